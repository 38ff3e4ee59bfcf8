"""Loads a model's weights, unquantized or as NF4, and an adapter over them."""

import json
import logging
import re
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
from unswayed.models.device import MEMORY_REMEDY, DeviceConfig, is_out_of_memory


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


def load_quantized(checkpoint: Checkpoint, machine: DeviceConfig) -> Any:
    bitsandbytes = import_bitsandbytes()
    if machine.device.type == "cpu":
        model = _load(replace(checkpoint, folder=_stored_as_nf4(checkpoint, machine)), machine, dtype=machine.dtype)
    else:
        model = _quantise(checkpoint, machine)
    for module in model.modules():
        if isinstance(module, bitsandbytes.nn.Linear4bit):
            # Otherwise the first evaluation repacks and rounds the weights, and they are no longer those trained on.
            module.support_avx512bf16_for_cpu = False
    return model


def load_unquantized(checkpoint: Checkpoint, machine: DeviceConfig, as_stored: bool = False) -> Any:
    return _load(checkpoint, machine, dtype="auto" if as_stored else machine.dtype)


def attach_adapter(model: Any, adapter: Path, trainable: bool = False) -> Any:
    from peft import PeftModel
    from safetensors import SafetensorError

    # PEFT would look for absent weights on the Hub, under the folder's name.
    if not ((adapter / "adapter_config.json").is_file() and any(adapter.glob("adapter_model.*"))):
        raise InputError(f"{adapter}: no adapter here. Train it with `dvc repro` or fetch it with `dvc pull`.")
    # PEFT saves a resized module of `modules_to_save` under a second name too, which it then does not know.
    renames = getattr(model, "_checkpoint_conversion_mapping", {}) | {r"\.modules_to_save\.weight$": ".weight"}
    try:
        _fit_vocabulary(model, adapter)
        # By default PEFT only warns of keys that do not fit, and the base model answers in the adapter's name.
        return PeftModel.from_pretrained(
            model,
            str(adapter),
            is_trainable=trainable,
            strict_adapter_check="error",
            torch_device="cpu",
            key_mapping=renames,
        )
    except (RuntimeError, ValueError, SafetensorError) as error:
        if is_out_of_memory(error):
            raise
        cause = " ".join(str(error).split())[:300]
        raise InputError(
            f"{adapter}: this adapter does not fit the model ({cause}). Name the model that it was trained on."
        ) from None


def _fit_vocabulary(model: Any, adapter: Path) -> None:
    """An adapter that was trained with added tokens, such as a pad token, has more embeddings than its base."""
    from peft import load_peft_weights

    ends = [module for module in (model.get_input_embeddings(), model.get_output_embeddings()) if module is not None]
    names = "|".join(re.escape(name) for name, module in model.named_modules() if module in ends)
    held = size = len(ends[0].weight)
    tokens = json.loads((adapter / "adapter_config.json").read_bytes()).get("trainable_token_indices") or []
    for indices in tokens.values() if isinstance(tokens, dict) else [tokens]:
        size = max(size, max(indices, default=0) + 1)
    for key, weight in load_peft_weights(str(adapter), device="cpu").items():
        if re.search(rf"\.({names})\.(base_layer\.|modules_to_save\.|lora_B\.)?weight$", key):
            size = weight.shape[0]
        elif re.search(rf"\.({names})\.lora_embedding_A$", key):
            size = weight.shape[1]
    if size != held:
        model.resize_token_embeddings(size, mean_resizing=False)
        # New rows that the adapter does not bring would be random, and so would the replies.
        for module in (model.get_input_embeddings(), model.get_output_embeddings()):
            module.weight.data[held:] = module.weight.data[:held].mean(dim=0)


def _stored_as_nf4(checkpoint: Checkpoint, machine: DeviceConfig) -> Path:
    """A CPU takes several times as long to quantise a model as to read it, and a run loads it dozens of times."""
    libraries = [version(library) for library in ("transformers", "bitsandbytes")]
    folder = cache_folder("nf4") / digest(checkpoint.revision, machine.key, libraries, digest_files(Path(__file__)))
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            with jsonl.atomic_folder(folder) as partial:
                _quantise(checkpoint, machine).save_pretrained(partial)
    return folder


def _quantise(checkpoint: Checkpoint, machine: DeviceConfig) -> Any:
    from transformers import BitsAndBytesConfig

    quantisation = BitsAndBytesConfig(
        load_in_4bit=True,
        bnb_4bit_quant_type="nf4",
        bnb_4bit_use_double_quant=True,
        bnb_4bit_compute_dtype=machine.dtype,
    )
    return _load(checkpoint, machine, dtype=machine.dtype, quantization_config=quantisation)


def _load(checkpoint: Checkpoint, machine: DeviceConfig, **options: Any) -> Any:
    from transformers import AutoModelForCausalLM
    from transformers.utils import logging as transformers_logging

    transformers_logging.disable_progress_bar()
    try:
        return AutoModelForCausalLM.from_pretrained(checkpoint.folder, device_map={"": machine.device}, **options)
    except (OSError, ValueError) as error:
        raise InputError(f"{checkpoint.name} does not load as a causal language model: {error}") from None
    except RuntimeError as error:
        if not is_out_of_memory(error):
            raise
        raise InputError(f"{checkpoint.name} does not fit in the GPU's memory. {MEMORY_REMEDY}") from None
