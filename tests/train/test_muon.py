import pytest
import torch

from unswayed.train.muon import MOMENTUM, Muon

SHAPES = [(4, 24), (4, 24), (24, 4), (6, 6)]


def moved(make, shapes):
    """How far five steps on seeded gradients take each parameter."""
    dice = torch.Generator().manual_seed(0)
    parameters = [torch.zeros(shape, requires_grad=True) for shape in shapes]
    optimizer = make(parameters)
    for _ in range(5):
        for parameter in parameters:
            parameter.grad = torch.randn(parameter.shape, generator=dice)
        optimizer.step()
    return [parameter.detach() for parameter in parameters]


def test_steps_are_those_of_pytorch_within_its_rounding():
    options = {"lr": 0.01, "weight_decay": 0, "momentum": MOMENTUM, "adjust_lr_fn": "match_rms_adamw"}
    theirs = moved(lambda parameters: torch.optim.Muon(parameters, **options), SHAPES)

    for one, other in zip(moved(lambda parameters: Muon(parameters, 0.01), SHAPES), theirs, strict=True):
        assert (one - other).norm() < 0.05 * other.norm()


@pytest.mark.parametrize(("shape", "matrix"), [((8,), (1, 8)), ((3, 2, 4), (3, 8))])
def test_a_parameter_of_another_shape_moves_as_the_matrix_of_its_rows(shape, matrix):
    (one,), (other,) = (moved(lambda parameters: Muon(parameters, 0.01), [each]) for each in (shape, matrix))

    assert one.norm() > 0
    torch.testing.assert_close(one.flatten(), other.flatten())


def test_a_gradient_of_zero_moves_nothing():
    parameter = torch.ones(4, 8, requires_grad=True)
    parameter.grad = torch.zeros(4, 8)

    Muon([parameter], 0.01).step()

    assert parameter.eq(1).all()
