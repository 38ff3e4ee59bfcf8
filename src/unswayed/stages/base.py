"""Fetches the student, checks its chat template and records which weights the study stands on."""

from pathlib import Path

from unswayed import jsonl, params
from unswayed.model.chat import Chat
from unswayed.model.params import StudentParams
from unswayed.model.source import resolve


def run(out: Path) -> None:
    student = params.load("student", StudentParams)
    source = resolve(student.model, student.revision, "student")
    Chat.load(source)
    with jsonl.atomic_folder(out) as folder:
        jsonl.write_json(folder / "source.json", {"format": 1, "model": source.name, "revision": source.revision})
