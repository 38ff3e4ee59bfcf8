"""Fetches the student, checks its chat template and records which weights the study stands on."""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import resolve
from unswayed.models.settings import StudentParams


def run(out: Path) -> None:
    student = params.load("student", StudentParams)
    source = resolve(student.model, student.revision, "student")
    ChatTemplate.load(source)
    with jsonl.atomic_folder(out) as folder:
        jsonl.write_json(folder / "source.json", {"format": 1, "model": source.name, "revision": source.revision})
