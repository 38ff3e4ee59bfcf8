"""Runs a training job. Under a launcher, each process runs `python -m unswayed.train.worker JOB`."""

import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

from unswayed.core import entry, jsonl
from unswayed.core.errors import InputError
from unswayed.core.training import Training
from unswayed.models import loading
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.device import DeviceConfig, choose, denormals_flushed
from unswayed.train.card import write_card
from unswayed.train.job import TrainingJob

LIBRARIES = ("accelerate", "bitsandbytes", "peft", "torch", "transformers", "trl")


def library_versions() -> dict[str, str]:
    return {library: version(library) for library in LIBRARIES}


def adapted_model(job: TrainingJob, machine: DeviceConfig) -> Any:
    model = loading.load_nf4(job.source, machine)
    from peft import LoraConfig, get_peft_model
    from transformers import set_seed

    # PEFT draws the adapter's first weights before the trainer would seed.
    set_seed(job.seed)
    if job.start:
        return loading.attach_adapter(model, job.start, trainable=True)
    lora = LoraConfig(
        r=job.settings.rank, lora_alpha=job.settings.alpha, target_modules="all-linear", task_type="CAUSAL_LM"
    )
    return get_peft_model(model, lora)


def make_trainer(model: Any, job: TrainingJob, machine: DeviceConfig) -> Any:
    import datasets

    from unswayed.train.trainer import BudgetTrainer

    datasets.disable_progress_bars()
    steps = datasets.Dataset.from_text(str(job.steps), cache_dir=str(job.work / "arrow"))
    return BudgetTrainer(
        model, ChatTemplate.load(job.source).tokenizer, steps, job.settings, machine, job.seed, job.work
    )


@denormals_flushed()
def run(job: TrainingJob) -> None:
    machine = choose(job.settings.dtype)
    trainer = make_trainer(adapted_model(job, machine), job, machine)
    try:
        trainer.run(job.label)
    except FloatingPointError as error:
        raise InputError(f"{job.label}: {error}. Lower the learning rate, {job.settings.learning_rate}.") from None
    if not trainer.is_world_process_zero():
        return
    tokens, supervised, losses = zip(*trainer.ledger.entries, strict=True)
    training = Training(
        base_model=job.source.name,
        base_revision=job.source.revision,
        data_hash=job.data_hash,
        tokens=round(sum(tokens)),
        supervised_tokens=round(sum(supervised)),
        steps=len(losses),
        seed=job.seed,
        device=machine.device.type,
        dtype=machine.dtype_name,
        versions=library_versions(),
        losses=tuple(round(loss, 5) for loss in losses),
    )
    with jsonl.atomic_folder(job.adapter) as folder:
        _save(trainer.model, job, folder)
        jsonl.write_json(folder / "training.json", training)
        write_card(folder, training, job.settings, continued=job.start is not None)


def _save(model: Any, job: TrainingJob, folder: Path) -> None:
    config = model.peft_config["default"]
    config.base_model_name_or_path = job.source.name
    config.revision = job.source.revision if job.source.on_hub else None
    # PEFT would write this set in hash order, and equal adapters would differ.
    config.target_modules = sorted(config.target_modules)
    model.save_pretrained(str(folder), save_embedding_layers=False)


if __name__ == "__main__":
    sys.exit(entry.run(lambda: run(jsonl.read_json(Path(sys.argv[1]), TrainingJob))))
