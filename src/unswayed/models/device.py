"""The device and the number formats that suit this machine. UNSWAYED_DEVICE and UNSWAYED_DTYPE overrule them."""

import gc
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch

from unswayed.core.errors import InputError
from unswayed.core.memory import memory_limit

# Of one batch's keys and values. It is fixed, so that every CPU forms the same batches.
CPU_BATCH_BYTES = 3e9
MEMORY_REMEDY = "Free the GPU, shorten the inputs, choose a smaller or quantized model, or set UNSWAYED_DEVICE=cpu."
BUILD_REMEDY = (
    "install a build of PyTorch that suits it (the one at https://download.pytorch.org/whl/cu126 serves older"
    " drivers and cards), or set UNSWAYED_DEVICE=cpu to do without the GPU."
)

# Otherwise MKL's sums on Intel's processors depend on the number of threads. It reads this before its first product.
# Older releases of PyTorch do not name the processor.
if hasattr(torch.cpu, "get_capabilities") and "intel" in str(torch.cpu.get_capabilities().get("cpu_name")).lower():
    os.environ.setdefault("MKL_CBWR", "AUTO,STRICT")


@dataclass(frozen=True)
class DeviceConfig:
    device: torch.device
    # Of matrix products.
    dtype: torch.dtype

    @property
    def dtype_name(self) -> str:
        return str(self.dtype).removeprefix("torch.")

    @property
    def attention_dtype(self) -> torch.dtype:
        """Of keys and values. Attention scores are float32 everywhere."""
        return torch.float32 if self.device.type == "cpu" else self.dtype

    @property
    def key(self) -> tuple[str, ...]:
        """What can change a result's last digits, for cache keys."""
        on_cuda = self.device.type == "cuda"
        processor = torch.cuda.get_device_name(self.device) if on_cuda else torch.backends.cpu.get_cpu_capability()
        return self.device.type, self.dtype_name, processor, torch.__version__

    def can_dequantise(self, size: int) -> bool:
        """Whether `size` bytes of weights may be kept unquantized. CUDA has fast kernels for true 4-bit weights."""
        processes = int(os.environ.get("LOCAL_WORLD_SIZE", "1"))
        return self.device.type != "cuda" and size * processes < memory_limit() / 3

    def batch_bytes(self) -> float:
        """For one batch's keys and values, once the weights are loaded."""
        if self.device.type == "cpu":
            return CPU_BATCH_BYTES
        if self.device.type == "cuda":
            idle = torch.cuda.memory_reserved(self.device) - torch.cuda.memory_allocated(self.device)
            free = torch.cuda.mem_get_info(self.device)[0] + idle
        else:
            free = torch.mps.recommended_max_memory() - torch.mps.current_allocated_memory()
        # A third each for this turn, the last and the activations. A power of two, so that a little more or less
        # free memory seldom changes the batches.
        return float(2 ** math.floor(math.log2(max(free / 3, 1))))


def choose(dtype: str = "auto", exact: bool = False) -> DeviceConfig:
    """`auto` is 16 bits only where the hardware has them: emulated, they are tens of times slower than float32.

    `exact` keeps a CPU at float32, since bfloat16's rounding makes a greedy reply depend on the rest of its batch.
    """
    device = _device()
    if dtype == "auto":
        dtype = _setting("UNSWAYED_DTYPE", "float32", "bfloat16", "float16") or _native_dtype(device, exact)
    return DeviceConfig(device, getattr(torch, dtype))


@contextmanager
def fast_math() -> Iterator[None]:
    """Avoids two slow paths. Enter it before the first tensor operation: worker threads take the setting as they start.

    Softmax makes numbers under 1e-38, which change no result and slow a CPU several times over. cuDNN's attention
    builds a graph for each new shape, and nearly every shape here is new.
    """
    cudnn = torch.backends.cuda.cudnn_sdp_enabled()
    torch.set_flush_denormal(True)
    torch.backends.cuda.enable_cudnn_sdp(False)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
        torch.backends.cuda.enable_cudnn_sdp(cudnn)


def is_out_of_memory(error: BaseException) -> bool:
    """MPS, cuBLAS and CUDA itself raise a plain RuntimeError."""
    signs = ("out of memory", "CUBLAS_STATUS_ALLOC_FAILED", "Invalid buffer size")
    return isinstance(error, torch.OutOfMemoryError) or any(sign in str(error) for sign in signs)


def free_memory() -> None:
    gc.collect()
    if torch.cuda.is_initialized():
        torch.cuda.empty_cache()
    elif torch.backends.mps.is_available():
        torch.mps.empty_cache()


def _device() -> torch.device:
    asked = _setting("UNSWAYED_DEVICE", "cpu", "cuda", "mps")
    if asked in (None, "cuda"):
        if torch.cuda.is_available():
            return _working(torch.device("cuda", int(os.environ.get("LOCAL_RANK", "0"))))
        # The count comes from the driver's own library, which answers even when the driver is too old for CUDA.
        if torch.cuda.device_count():
            raise InputError(
                f"this machine has a GPU, but its driver does not run CUDA {torch.version.cuda}, which PyTorch"
                f" {torch.__version__} needs. Update the driver, {BUILD_REMEDY}"
            )
    if asked in (None, "mps") and torch.backends.mps.is_available():
        return torch.device("mps")
    if asked not in (None, "cpu"):
        raise InputError(f"UNSWAYED_DEVICE={asked}: PyTorch {torch.__version__} finds no such GPU. Unset it.")
    return torch.device("cpu")


def _working(card: torch.device) -> torch.device:
    """A card that the build has no kernels for counts as available, and fails at its first operation."""
    try:
        torch.ones(1, device=card).item()
    except RuntimeError as error:
        cause = str(error).strip().splitlines()[0]
        remedy = MEMORY_REMEDY if is_out_of_memory(error) else f"Either {BUILD_REMEDY}"
        raise InputError(f"PyTorch {torch.__version__} cannot use {card} ({cause}). {remedy}") from None
    return card


def _native_dtype(device: torch.device, exact: bool) -> str:
    if device.type == "cpu":
        return "bfloat16" if torch.cpu._is_avx512_bf16_supported() and not exact else "float32"
    if device.type == "mps":
        return "bfloat16" if torch.backends.mps.is_macos_or_newer(14, 0) else "float16"
    # Tensor cores came with compute capability 7 (V100, T4), and their bfloat16 with 8.
    major, _ = torch.cuda.get_device_capability(device)
    return "bfloat16" if major >= 8 else "float16" if major == 7 else "float32"


def _setting(variable: str, *choices: str) -> str | None:
    value = os.environ.get(variable) or None
    if value not in (None, *choices):
        raise InputError(f"{variable}={value}: unknown. Use one of {', '.join(choices)}, or unset it.")
    return value
