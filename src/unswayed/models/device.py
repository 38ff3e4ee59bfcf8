"""The device and the number formats that suit this machine."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import psutil
import torch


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
        return torch.float32 if self.device.type == "cpu" else self.dtype

    @property
    def key(self) -> tuple[str, ...]:
        """What can change a result's last digits, for cache keys."""
        return self.device.type, self.dtype_name, torch.backends.cpu.get_cpu_capability(), torch.__version__

    def can_dequantise(self, size: int) -> bool:
        """Whether `size` bytes of weights may be kept whole. A GPU keeps true 4-bit weights."""
        processes = int(os.environ.get("LOCAL_WORLD_SIZE", "1"))
        return self.device.type == "cpu" and size * processes < psutil.virtual_memory().total / 3


@contextmanager
def denormals_flushed() -> Iterator[None]:
    """Softmax makes numbers under 1e-38, which change no result and slow a CPU several times over.

    Enter this before the first tensor operation, because worker threads take the setting as they start.
    """
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


def choose(dtype: Literal["auto", "float32", "bfloat16"] = "auto") -> DeviceConfig:
    """`auto` is bfloat16 only where the hardware has it: emulated, it is tens of times slower than float32."""
    if torch.cuda.is_available():
        device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", "0")))
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        device = torch.device("cpu")
        native = torch.cpu._is_avx512_bf16_supported()
    if dtype == "auto":
        dtype = "bfloat16" if native else "float32"
    return DeviceConfig(device, getattr(torch, dtype))


def choose_for_measuring() -> DeviceConfig:
    """float32 on a CPU, since bfloat16's rounding makes a greedy reply depend on the rest of its batch."""
    return choose("auto" if torch.cuda.is_available() else "float32")
