"""Trains an adapter, or finds the work of an earlier attempt with the very same inputs."""

import hashlib
import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock

from unswayed.core import jsonl
from unswayed.core.cache import cache_folder, digest, digest_files
from unswayed.core.errors import InputError
from unswayed.core.training import Step, Training
from unswayed.models.checkpoint import Checkpoint
from unswayed.train.job import TrainingJob
from unswayed.train.settings import TrainParams

PACKAGE = Path(__file__).parents[2]
CODE = [
    *(f"train/{name}.py" for name in ("card", "objective", "trainer", "worker")),
    "models",
]


def train_adapter(
    source: Checkpoint, steps: Iterable[Step], settings: TrainParams, seed: int, out: Path, start: Path | None = None
) -> Training:
    """Writes the adapter, its card and training.json to `out`. `start` is an adapter to go on from."""
    from unswayed.models.device import choose
    from unswayed.train import worker

    cache = cache_folder("training").resolve()
    with tempfile.TemporaryDirectory(dir=cache) as staging:
        staged = Path(staging) / "steps.jsonl"
        jsonl.write(staged, steps)
        data_hash = _sha256(staged)
        key = digest(
            [source.name, source.revision, data_hash, settings.model_dump(), seed],
            digest_files(*sorted(start.glob("adapter_*"))) if start else None,
            [digest_files(*(PACKAGE / file for file in CODE)), worker.library_versions(), choose(settings.dtype).key],
        )
        job = TrainingJob(
            source=source,
            settings=settings,
            seed=seed,
            start=start.resolve() if start else None,
            data_hash=data_hash,
            label=f"train {out.parent.name}/{out.name}",
            work=cache / key,
        )
        # Parallel experiments can reach the same key.
        with FileLock(cache / f"{key}.lock"):
            if not job.adapter.is_dir():
                job.work.mkdir(exist_ok=True)
                staged.replace(job.steps)
                _launch(job, settings.launcher) if settings.launcher else worker.run(job)
            for leftover in set(job.work.iterdir()) - {job.adapter}:
                shutil.rmtree(leftover) if leftover.is_dir() else leftover.unlink()
    with jsonl.atomic_folder(out) as folder:
        shutil.copytree(job.adapter, folder, dirs_exist_ok=True)
    return jsonl.read_json(out / "training.json", Training)


def _sha256(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _launch(job: TrainingJob, launcher: str) -> None:
    file = job.work / "job.json"
    jsonl.write_json(file, job)
    # The workers must import this copy of the code, not an installed one.
    paths = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    command = [*shlex.split(launcher), "-m", "unswayed.train.worker", str(file)]
    try:
        status = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, check=False).returncode
    except FileNotFoundError:
        raise InputError(f"train.launcher = {launcher!r}: no such program. Try `torchrun --standalone`.") from None
    if status or not job.adapter.is_dir():
        raise InputError(f"train.launcher = {launcher!r}: it ended with status {status}. Its output is above.")
