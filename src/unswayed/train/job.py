"""Runs one training, here or under a launcher, or finds the work of an earlier attempt with the very same inputs.

A launcher's processes each run `python -m unswayed.train.job FILE`.
"""

import errno
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel

from unswayed.core import entry, jsonl
from unswayed.core.cache import cache_folder, digest, digest_files
from unswayed.core.errors import InputError
from unswayed.core.training import Step, Training
from unswayed.models.checkpoint import Checkpoint
from unswayed.train.settings import TrainParams

PACKAGE = Path(__file__).parents[1]
# All that turns steps into weights. An edit to any other code finds the finished adapter in the cache.
CODE = (
    "train/trainer.py",
    "train/objective.py",
    "train/muon.py",
    "models/device.py",
    "models/loading.py",
    "models/fast",
)
LIBRARIES = ("accelerate", "bitsandbytes", "peft", "torch", "transformers", "trl")
CACHE_BYTES = 5 * 10**9
WEIGHTS = "adapter_model.safetensors"
# safetensors, torch and datasets each have their own type of error for a failed write.
FAILED_WRITE = re.compile(
    "No space left|quota exceeded|File too large|[Nn]ot enough (disk )?space"
    "|PytorchStreamWriter failed|unexpected pos|iostream error"
)


class TrainingJob(BaseModel):
    """Enough for another process to run it."""

    checkpoint: Checkpoint
    settings: TrainParams
    seed: int
    start: Path | None
    data_hash: str
    name: str
    # Holds the steps, the trainer's last checkpoint and, at the end, the adapter alone.
    work: Path
    # Shared by the trainings that begin from the same weights.
    anchors: Path | None = None

    @property
    def steps(self) -> Path:
        return self.work / "steps.jsonl"

    @property
    def adapter(self) -> Path:
        return self.work / "adapter"

    @property
    def finished(self) -> bool:
        return (self.adapter / "training.json").is_file()


def library_versions() -> dict[str, str]:
    return {library: version(library) for library in LIBRARIES}


def tokens_behind(adapter: Path | None) -> int:
    """Fed in every training that led to it. An adapter from elsewhere has no record."""
    if not (adapter and (adapter / "training.json").is_file()):
        return 0
    training = jsonl.read_json(adapter / "training.json", Training)
    return training.tokens + (training.earlier_tokens or 0)


def train_adapter(
    checkpoint: Checkpoint,
    steps: Callable[[], Iterable[Step]],
    settings: TrainParams,
    seed: int,
    out: Path,
    start: Path | None = None,
) -> Training:
    """Writes the adapter, its card and training.json to `out`. `start` is an adapter to go on from."""
    from unswayed.models.device import choose, free_memory

    data = hashlib.sha256()
    for step in steps():
        data.update(f"{step.model_dump_json()}\n".encode())
    beginning = digest(
        [checkpoint.name, checkpoint.location, checkpoint.revision],
        digest_files(*(file for file in sorted(start.glob("*.*")) if file.suffix != ".md")) if start else None,
        [digest_files(*(PACKAGE / path for path in CODE)), library_versions(), choose(settings.dtype).key],
    )
    # The two that are left out have had their effect on the steps.
    key = digest(beginning, data.hexdigest(), seed, settings.model_dump(exclude={"max_length", "step_tokens"}))
    cache = cache_folder("training").resolve()
    job = TrainingJob(
        checkpoint=checkpoint,
        settings=settings,
        seed=seed,
        start=start.resolve() if start else None,
        data_hash=data.hexdigest(),
        name=f"{out.parent.name}/{out.name}",
        work=cache / key,
        anchors=cache / f"anchors-{beginning}",
    )
    # Parallel experiments can reach the same key.
    with _machine_faults(job), FileLock(cache / f"{key}.lock"):
        if out.is_file() or any(out.glob("*")):
            # Models load lazily, so replacing an adapter would also change every model that was opened from it.
            if not job.finished or digest_files(out / WEIGHTS) != digest_files(job.adapter / WEIGHTS):
                raise InputError(f"{out} already holds other files. Train into another folder, or delete this one.")
            return jsonl.read_json(out / "training.json", Training)
        if not job.finished:
            jsonl.write(job.steps, steps())
            _launch(job, settings.launcher) if settings.launcher else run(job)
            # The trainer refers to itself, and would keep its weights while the next model loads.
            free_memory()
        for leftover in set(job.work.iterdir()) - {job.adapter}:
            shutil.rmtree(leftover) if leftover.is_dir() else leftover.unlink()
        job.work.touch()
        _trim(cache)
        training = jsonl.read_json(job.adapter / "training.json", Training)
        with jsonl.atomic_folder(out) as folder:
            shutil.copytree(job.adapter, folder, dirs_exist_ok=True)
            (folder / "README.md").write_text(_card(job, training), encoding="utf-8", newline="\n")
    return training


def run(job: TrainingJob) -> None:
    from unswayed.models import loading
    from unswayed.models.device import choose, fast_math

    with _machine_faults(job), fast_math():
        machine = choose(job.settings.dtype)
        # First, since the trainer's imports would bring in bitsandbytes without the loader's precautions.
        model = loading.load_quantized(job.checkpoint, machine)
        from unswayed.train.trainer import BudgetTrainer

        trainer = BudgetTrainer(model, job, machine)
        trainer.run()
        trainer.save_adapter()


def _launch(job: TrainingJob, launcher: str) -> None:
    file = job.work / "job.json"
    jsonl.write_json(file, job)
    # The workers must import this copy of the code, not an installed one.
    paths = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    command = [*shlex.split(launcher), "-m", "unswayed.train.job", str(file)]
    try:
        status = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, check=False).returncode
    except FileNotFoundError:
        raise InputError(f"train.launcher = {launcher!r}: no such program. Try `torchrun --standalone`.") from None
    if status or not job.finished:
        raise InputError(f"train.launcher = {launcher!r}: it ended with status {status}. Its output is above.")


@contextmanager
def _machine_faults(job: TrainingJob) -> Iterator[None]:
    """A full disk or a full GPU becomes an error with a remedy, whichever library met it."""
    from unswayed.models.device import is_out_of_memory

    try:
        yield
    except InputError:
        raise
    except Exception as error:
        if FAILED_WRITE.search(f"{error} {error.__cause__}"):
            raise OSError(
                errno.ENOSPC,
                f"No space left to train {job.name}, whose work is in {job.work.parent}. Free some disk space and "
                "run it again: it goes on from its last checkpoint.",
            ) from None
        if is_out_of_memory(error):
            raise InputError(
                f"train {job.name}: the GPU ran out of memory. Lower train.max_length, now {job.settings.max_length}, "
                f"or train.rank, now {job.settings.rank}; or end other work on the GPU; or choose a smaller model."
            ) from None
        raise


def _trim(cache: Path) -> None:
    """Keeps the trainings that were used last, and any that is running."""
    size = 0
    # Another process may be removing the same folders.
    with suppress(FileNotFoundError):
        for work in sorted(filter(Path.is_dir, cache.iterdir()), key=os.path.getmtime, reverse=True):
            size += sum(file.stat().st_size for file in work.rglob("*") if file.is_file())
            if size > CACHE_BYTES:
                with suppress(Timeout), FileLock(f"{work}.lock", timeout=0):
                    # First, so that what a kill leaves behind is never taken for a whole adapter or checkpoint.
                    for marker in [*work.glob("*/training.json"), *work.glob("*/ledger.json")]:
                        marker.unlink()
                    shutil.rmtree(work)


def _card(job: TrainingJob, training: Training) -> str:
    from huggingface_hub import ModelCard, ModelCardData

    facts = {
        "Base model": training.base_model,
        "Base revision": training.base_revision,
        "Started from": "an earlier adapter, whose tokens are not counted below" if job.start else "the base model",
        "Data hash (SHA-256 of the steps)": training.data_hash,
        "Tokens": training.tokens,
        "Supervised tokens": training.supervised_tokens,
        "Optimiser steps": training.steps,
        "Tokens behind the adapter that it started from": training.earlier_tokens
        or ("not recorded" if job.start else 0),
        "Optimiser": job.settings.optimizer,
        "Learning rate": job.settings.learning_rate,
        "Seed": training.seed,
        "Device": training.device,
        "Dtype": training.dtype,
        "Libraries": ", ".join(f"{name} {number}" for name, number in training.versions.items()),
    }
    # The Hub refuses a card whose base_model is not one of its repositories.
    base = training.base_model if job.checkpoint.on_hub else None
    card = ModelCard.from_template(
        ModelCardData(base_model=base, library_name="peft", tags=["lora", "qlora", "unswayed"]),
        template_str=(
            "---\n{{ card_data }}\n---\n\n# QLoRA adapter for {{ name }}\n\n"
            "Load it with `AutoPeftModelForCausalLM.from_pretrained`. It was trained over NF4 weights with double "
            "quantisation, so its replies differ a little over any other.\n\n| | |\n|---|---|\n"
            "{% for fact, value in facts.items() %}| {{ fact }} | {{ value }} |\n{% endfor %}"
        ),
        name=training.base_model,
        facts=facts,
    )
    return str(card)


if __name__ == "__main__":
    sys.exit(entry.run(lambda: run(jsonl.read_json(Path(sys.argv[1]), TrainingJob))))
