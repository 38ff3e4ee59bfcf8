"""What lies between and after the products, with gradients written out so that they pass over memory fewer times."""

from typing import Any

import torch
from torch.nn.functional import silu


class RmsNorm(torch.autograd.Function):
    """With a frozen weight the gradient takes four passes over the data; autograd's takes ten."""

    @staticmethod
    def forward(context: Any, x: Any, weight: Any, epsilon: float) -> Any:
        scale = torch.linalg.vector_norm(x, dim=-1, keepdim=True).square_().div_(x.shape[-1]).add_(epsilon).rsqrt_()
        unit = x * scale
        context.save_for_backward(unit, scale, weight)
        return unit * weight

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        unit, scale, weight = context.saved_tensors
        gradient = gradient * weight
        along = (gradient * unit).mean(dim=-1, keepdim=True)
        return gradient.addcmul_(unit, along, value=-1).mul_(scale), None, None


class SwiGlu(torch.autograd.Function):
    """silu(gate) * up, of the two side by side. Their gradients are written side by side too."""

    @staticmethod
    def forward(context: Any, both: Any) -> Any:
        context.save_for_backward(both)
        gate, up = both.chunk(2, dim=-1)
        return silu(gate).mul_(up)

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        (both,) = context.saved_tensors
        result = torch.empty_like(both)
        (gate, up), (at_gate, at_up) = both.chunk(2, dim=-1), result.chunk(2, dim=-1)
        torch.ops.aten.silu_backward(torch.mul(gradient, up, out=at_gate), gate, grad_input=at_gate)
        torch.ops.aten.silu(gate, out=at_up).mul_(gradient)
        return result


class Rotary(torch.autograd.Function):
    """The gradient of a rotation is the rotation back."""

    @staticmethod
    def forward(context: Any, x: Any, cos: Any, sin: Any) -> Any:
        context.save_for_backward(cos, sin)
        return _rotated(x, cos, sin, 1)

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        cos, sin = context.saved_tensors
        return _rotated(gradient, cos, sin, -1), None, None


class TokenLoss(torch.autograd.Function):
    """Each token's negative log-probability, or KL(reference || this) for the tokens at the indices `anchored`.

    Autograd would fill and add several tensors as wide as the vocabulary. This makes one.
    """

    @staticmethod
    def forward(context: Any, logits: Any, places: Any, labels: Any, anchored: Any, reference: Any) -> Any:
        own, theirs = logits.log_softmax(dim=-1), reference.exp()
        context.save_for_backward(own, theirs, places, labels, anchored)
        divergences = own[places[anchored]].sub_(reference).mul_(theirs).sum(dim=-1)
        return own[places, labels].index_copy_(0, anchored, divergences).neg_()

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        own, theirs, places, labels, anchored = context.saved_tensors
        result = own.exp_().mul_(own.new_zeros(len(own)).index_add_(0, places, gradient)[:, None])
        result.index_put_((places, labels), -gradient.index_fill(0, anchored, 0), accumulate=True)
        result.index_add_(0, places[anchored], theirs.mul_(-gradient[anchored, None]))
        return result, None, None, None, None


def _rotated(x: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor, sign: int) -> torch.Tensor:
    half, result = x.shape[-1] // 2, x * cos
    result[..., :half].addcmul_(x[..., half:], sin[..., :half], value=-sign)
    result[..., half:].addcmul_(x[..., :half], sin[..., half:], value=sign)
    return result
