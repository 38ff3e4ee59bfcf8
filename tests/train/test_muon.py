import pytest
import torch

from unswayed.train.muon import ITERATIONS, MOMENTUM, NEWTON_SCHULZ, Muon, _orthogonal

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


@pytest.mark.parametrize("faintest", [0, -3, -30])
def test_faint_directions_get_the_iterations_exact_value(faintest):
    noise = torch.randn(16, 576, generator=torch.Generator().manual_seed(0), dtype=torch.float64)
    left, _, right = torch.linalg.svd(noise, full_matrices=False)
    values = torch.logspace(0, faintest, 16, dtype=torch.float64)
    (a, b, c), exact = NEWTON_SCHULZ, values / values.norm()
    for _ in range(ITERATIONS):
        exact = a * exact + b * exact**3 + c * exact**5

    (found,) = _orthogonal((left * values @ right).float()[None])

    assert (found - left * exact @ right).norm() < 0.01 * exact.norm()


def test_a_gradient_of_zero_moves_nothing():
    parameter = torch.ones(4, 8, requires_grad=True)
    parameter.grad = torch.zeros(4, 8)

    Muon([parameter], 0.01).step()

    assert parameter.eq(1).all()
