"""Muon (Jordan et al., 2024): momentum, with each matrix's update made orthogonal.

That gives a gradient's faint directions as much of the step as its strong ones, which suits a small budget.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch

MOMENTUM = 0.9
NEWTON_SCHULZ, ITERATIONS = (3.4445, -4.7750, 2.0315), 5
# Gives an update the size of AdamW's, so that one learning rate suits both (Liu et al., 2025).
ADAMW_RMS = 0.2


class Muon(torch.optim.Optimizer):
    """As `torch.optim.Muon`, but in float32 and on all matrices of a shape at once: bfloat16 is slow on most CPUs."""

    def __init__(self, parameters: Iterable[torch.Tensor], lr: float) -> None:
        super().__init__(parameters, {"lr": lr})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            alike = defaultdict(list)
            for parameter in group["params"]:
                if parameter.grad is not None:
                    alike[parameter.shape].append(parameter)
            for parameters in alike.values():
                # An adapter from elsewhere may also train vectors, each of which is a matrix of one row.
                stacked = torch.stack([torch.atleast_2d(self._nesterov(each)).flatten(1) for each in parameters])
                rate = group["lr"] * ADAMW_RMS * max(stacked.shape[1:]) ** 0.5
                for parameter, update in zip(parameters, _orthogonal(stacked.float()), strict=True):
                    parameter.add_(update.reshape(parameter.shape), alpha=-rate)

    def _nesterov(self, parameter: Any) -> torch.Tensor:
        state = self.state[parameter]
        if not state:
            state["momentum"] = torch.zeros_like(parameter)
        return parameter.grad.lerp(state["momentum"].lerp_(parameter.grad, 1 - MOMENTUM), MOMENTUM)


def _orthogonal(matrices: torch.Tensor) -> torch.Tensor:
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonal(matrices.mT).mT
    a, b, c = NEWTON_SCHULZ
    x = matrices / torch.linalg.matrix_norm(matrices, keepdim=True).clamp(min=1e-7)
    # Each iteration multiplies x by a polynomial in its Gram matrix, so all can be done at the size of LoRA's rank.
    gram = x @ x.mT
    whole = identity = torch.eye(x.shape[1], device=x.device)
    for _ in range(ITERATIONS):
        factor = torch.baddbmm(gram, gram, gram, beta=b, alpha=c).add_(identity, alpha=a)
        gram, whole = factor @ gram @ factor, factor @ whole
    return whole @ x
