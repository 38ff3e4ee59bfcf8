"""The model card beside an adapter."""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.core.training import Training
from unswayed.train.settings import TrainParams


def write_card(folder: Path, training: Training, settings: TrainParams, continued: bool) -> None:
    facts = {
        "Base model": training.base_model,
        "Base revision": training.base_revision,
        "Started from": "an earlier adapter, whose tokens are not counted below" if continued else "the base model",
        "Data hash (SHA-256 of the steps)": training.data_hash,
        "Tokens": training.tokens,
        "Supervised tokens": training.supervised_tokens,
        "Optimiser steps": training.steps,
        "Learning rate": settings.learning_rate,
        "Seed": training.seed,
        "Device": training.device,
        "Dtype": training.dtype,
        "Libraries": ", ".join(f"{name} {number}" for name, number in training.versions.items()),
    }
    table = "\n".join(f"| {name} | {value} |" for name, value in facts.items())
    with jsonl.atomic(folder / "README.md") as file:
        file.write(
            f"---\nbase_model: {training.base_model}\nlibrary_name: peft\ntags: [lora, qlora, unswayed]\n---\n\n"
            f"# QLoRA adapter for {training.base_model}\n\n"
            "Load it with `PeftModel.from_pretrained`. It was trained over NF4 weights with double quantisation, "
            "so its replies differ a little over any other.\n\n"
            f"| | |\n|---|---|\n{table}\n"
        )
