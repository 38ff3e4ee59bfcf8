"""Trains one variant's adapter with one seed."""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.training import Step
from unswayed.models.checkpoint import resolve_student
from unswayed.models.settings import StudentParams
from unswayed.train.recipes.sft import train_adapter
from unswayed.train.settings import TrainParams


def run(steps: Path, seed: int, adapter: Path) -> None:
    student = params.load("student", StudentParams)
    source = resolve_student(student)
    train_adapter(source, jsonl.read(steps, Step), params.load("train", TrainParams), seed, adapter)
