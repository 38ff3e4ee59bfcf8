"""Trains one variant's adapter with one seed."""

from pathlib import Path

from unswayed import jsonl, params
from unswayed.model.params import StudentParams
from unswayed.model.source import resolve_student
from unswayed.records.training import Step
from unswayed.tuning.params import TrainParams
from unswayed.tuning.train import train_adapter


def run(steps: Path, seed: int, adapter: Path) -> None:
    student = params.load("student", StudentParams)
    source = resolve_student(student)
    train_adapter(source, jsonl.read(steps, Step), params.load("train", TrainParams), seed, adapter)
