"""Loads a model's weights, whole or as NF4."""

import logging
import sys
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock

from unswayed.core import jsonl
from unswayed.core.cache import cache_folder, digest, digest_files
from unswayed.core.errors import InputError
from unswayed.models.checkpoint import Checkpoint
from unswayed.models.device import DeviceConfig


def import_bitsandbytes() -> Any:
    """On some processors the import would fetch and run a kernel from the Hub. We use none, so hide the fetcher."""
    if "bitsandbytes" not in sys.modules:
        logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)
        fetcher = sys.modules.get("kernels")
        sys.modules["kernels"] = None  # type: ignore[assignment]
        try:
            import bitsandbytes  # noqa: F401
        finally:
            del sys.modules["kernels"]
            if fetcher:
                sys.modules["kernels"] = fetcher
    return sys.modules["bitsandbytes"]


def load_nf4(source: Checkpoint, machine: DeviceConfig) -> Any:
    bitsandbytes = import_bitsandbytes()
    if machine.device.type == "cpu":
        model = _load(replace(source, folder=_stored_as_nf4(source, machine)), machine, dtype=machine.dtype)
    else:
        model = _quantise(source, machine)
    for module in model.modules():
        if isinstance(module, bitsandbytes.nn.Linear4bit):
            # Otherwise the first evaluation repacks and rounds the weights, and they are no longer those trained on.
            module.support_avx512bf16_for_cpu = False
    return model


def load_whole(source: Checkpoint, machine: DeviceConfig, as_stored: bool = False) -> Any:
    return _load(source, machine, dtype="auto" if as_stored else machine.dtype)


def attach_adapter(model: Any, adapter: Path, trainable: bool = False) -> Any:
    from peft import PeftModel

    if not (adapter / "adapter_config.json").is_file():
        raise InputError(f"{adapter}: no adapter here. Train it with `dvc repro` or fetch it with `dvc pull`.")
    try:
        return PeftModel.from_pretrained(model, str(adapter), is_trainable=trainable)
    except (RuntimeError, ValueError) as error:
        cause = " ".join(str(error).split())[:300]
        raise InputError(f"{adapter}: this adapter does not fit the model ({cause}).") from None


def _stored_as_nf4(source: Checkpoint, machine: DeviceConfig) -> Path:
    """A CPU takes several times as long to quantise a model as to read it, and a run loads it dozens of times."""
    libraries = [version(library) for library in ("transformers", "bitsandbytes")]
    folder = cache_folder("nf4") / digest(source.revision, machine.key, libraries, digest_files(Path(__file__)))
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            with jsonl.atomic_folder(folder) as partial:
                _quantise(source, machine).save_pretrained(partial)
    return folder


def _quantise(source: Checkpoint, machine: DeviceConfig) -> Any:
    from transformers import BitsAndBytesConfig

    quantisation = BitsAndBytesConfig(
        load_in_4bit=True,
        bnb_4bit_quant_type="nf4",
        bnb_4bit_use_double_quant=True,
        bnb_4bit_compute_dtype=machine.dtype,
    )
    return _load(source, machine, dtype=machine.dtype, quantization_config=quantisation)


def _load(source: Checkpoint, machine: DeviceConfig, **options: Any) -> Any:
    from transformers import AutoModelForCausalLM
    from transformers.utils import logging as transformers_logging

    transformers_logging.disable_progress_bar()
    try:
        return AutoModelForCausalLM.from_pretrained(source.folder, device_map={"": machine.device}, **options)
    except (OSError, ValueError) as error:
        raise InputError(f"{source.name} does not load as a causal language model: {error}") from None
