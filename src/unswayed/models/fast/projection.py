"""A layer's linear maps, dequantised once and fused, with LoRA beside them or merged in."""

import platform
from collections.abc import Callable, Sequence
from typing import Any

import torch

from unswayed.models.loading import import_bitsandbytes

Projection = Callable[[torch.Tensor], torch.Tensor]
ONE_DNN = torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64")
# Without AVX-512, PyTorch's own kernel is a tenth faster than oneDNN's from about 100 rows up, and slower under 64.
PLAIN_WINS_ON_MANY_ROWS = torch.backends.mkl.is_available() and torch.backends.cpu.get_cpu_capability() == "AVX2"


class Product:
    """x @ weight.T + bias, for a weight that never changes, so oneDNN can lay it out once."""

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None = None, many_rows: bool = False) -> None:
        self.dtype = weight.dtype
        self._bias = bias
        self._laid_out = (
            ONE_DNN
            and weight.device.type == "cpu"
            and not (many_rows and PLAIN_WINS_ON_MANY_ROWS)
            and _one_dnn_takes(weight.dtype)
        )
        self._weight = torch.ops.mkldnn._reorder_linear_weight(weight.contiguous(), 256) if self._laid_out else weight

    def __call__(self, x: torch.Tensor) -> torch.Tensor:
        x = x.to(self.dtype)
        if self._laid_out:
            return torch.ops.mkldnn._linear_pointwise(x.contiguous(), self._weight, self._bias, "none", [], "")
        return torch.nn.functional.linear(x, self._weight, self._bias)


def _one_dnn_takes(dtype: torch.dtype) -> bool:
    """Many processors have one 16-bit format and not the other."""
    if dtype == torch.float16:
        return bool(torch.ops.mkldnn._is_mkldnn_fp16_supported())
    return dtype == torch.float32 or bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())


def merged(modules: Sequence[Any], dtype: torch.dtype) -> Projection:
    """For inference. LoRA is added to the dequantised weights and nothing is quantised again, so outputs hold."""
    return Product(*merged_weights(modules, dtype))


def merged_weights(modules: Sequence[Any], dtype: torch.dtype) -> tuple[torch.Tensor, torch.Tensor | None]:
    """The weight and bias of the modules side by side, with their LoRA added."""
    weights = []
    for module in modules:
        weight = _weight(module)
        if _has_lora(module):
            down, up, scale = _lora(module)
            weight = torch.addmm(weight.float(), (up * scale).detach().float(), down.detach().float())
        weights.append(weight.to(dtype))
    return torch.cat(weights), _bias(modules, dtype)


def trainable(modules: Sequence[Any], dtype: torch.dtype) -> Projection:
    """For training. Gradients reach the very LoRA parameters that PEFT holds and saves."""
    # Stored by input, which suits the forward product: replay's reference runs that alone, and on few rows.
    weight = torch.cat([_weight(module).to(dtype).T for module in modules], dim=1).T
    forward, backward = Product(weight, _bias(modules, dtype), many_rows=True), Product(weight.T, many_rows=True)
    if not any(map(_has_lora, modules)):
        return lambda x: _Linear.apply(x.to(dtype), forward, backward, None)

    def project(x: torch.Tensor) -> torch.Tensor:
        if modules[0].disable_adapters:
            return forward(x)
        downs, ups, scales = zip(*map(_lora, modules), strict=True)
        down = torch.cat([part * scale for part, scale in zip(downs, scales, strict=True)])
        return _Linear.apply(x.to(dtype), forward, backward, down.to(dtype), *(up.to(dtype) for up in ups))

    return project


def untouched(modules: Sequence[Any], dtype: torch.dtype) -> Projection:
    """The true 4-bit path: bitsandbytes and PEFT do the work."""
    return lambda x: torch.cat([module(x.to(dtype)) for module in modules], dim=-1)


class _Linear(torch.autograd.Function):
    """A frozen product plus LoRA, summed in place both ways. Each of `ups` writes its own columns."""

    @staticmethod
    def forward(context: Any, x: Any, product: Product, transposed: Product, down: Any, *ups: Any) -> Any:
        context.transposed = transposed
        result = product(x)
        if ups:
            low = x @ down.T
            context.save_for_backward(x, low, down, *ups)
            for up, narrow, wide in _by_module(ups, low, result):
                wide.addmm_(narrow, up.T)
        return result

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        gradient = gradient.contiguous()
        saved = context.saved_tensors
        if not saved:
            return context.transposed(gradient), None, None, None
        x, low, down, *ups = saved
        parts = _by_module(ups, low, gradient)
        at_low = torch.cat([wide @ up for up, _, wide in parts], dim=1)
        at_x = context.transposed(gradient).addmm_(at_low, down) if context.needs_input_grad[0] else None
        return at_x, None, None, at_low.T @ x, *((narrow.T @ wide).T for _, narrow, wide in parts)


def _by_module(ups: Sequence[Any], low: Any, output: Any) -> list[tuple[Any, Any, Any]]:
    widths, ranks = zip(*(up.shape for up in ups), strict=True)
    return list(zip(ups, low.split(ranks, dim=1), output.split(widths, dim=1), strict=True))


def _has_lora(module: Any) -> bool:
    return hasattr(module, "lora_A")


def _lora(module: Any) -> tuple[torch.Tensor, torch.Tensor, float]:
    (name,) = module.active_adapters
    return module.lora_A[name].weight, module.lora_B[name].weight, module.scaling[name]


def _weight(module: Any) -> torch.Tensor:
    weight = getattr(module, "base_layer", module).weight
    if getattr(weight, "quant_state", None) is None:
        return weight.detach()
    return import_bitsandbytes().functional.dequantize_4bit(weight.data, weight.quant_state)


def _bias(modules: Sequence[Any], dtype: torch.dtype) -> torch.Tensor | None:
    biases = [getattr(module, "base_layer", module).bias for module in modules]
    return None if biases[0] is None else torch.cat(biases).detach().to(dtype)
