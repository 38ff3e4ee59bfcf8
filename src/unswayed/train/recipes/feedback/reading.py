"""Reads a student's answers, in the same way for every row, and keeps them on disk as they come."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pydantic import RootModel
from tqdm import tqdm

from unswayed.core import cache as workspace
from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Question
from unswayed.models.interface import Request
from unswayed.train.recipes.feedback import examples, wording

if TYPE_CHECKING:
    from unswayed.models.student import Student

# A killed stage loses one chunk. Chunks are fixed, so a resumed run batches as an unbroken one does.
CHUNK = 48
# Room for a model that leads up to its answer.
SPARE_TOKENS = 16


def likeliest(student: "Student", items: Sequence[Question], progress: str) -> list[str]:
    """For each item, the option that is the most probable whole reply."""

    def read(chunk: Sequence[Question]) -> list[str]:
        encoded = [examples.choices(student.chat, item) for item in chunk]

        def compute() -> list[str]:
            scores = student.log_likelihoods(encoded, None)
            return [_best(item, row) for item, row in zip(chunk, scores, strict=True)]

        return _cached(compute, "likelihood", student.identity, encoded, [item.options for item in chunk])

    return _by_chunk(read, items, progress)


def written(student: "Student", items: Sequence[Question], progress: str) -> list[str | None]:
    """For each item, the option that the student's greedy reply names, if it names one."""

    def read(chunk: Sequence[Question]) -> list[str]:
        encoded = [examples.choices(student.chat, item) for item in chunk]
        requests = [
            Request(wording.ask(item), max_tokens=max(map(len, replies)) + SPARE_TOKENS)
            for item, (_, replies) in zip(chunk, encoded, strict=True)
        ]

        def compute() -> list[str]:
            return [reply.text for reply in student.complete(requests, None)]

        return _cached(compute, "written", student.identity, encoded, SPARE_TOKENS)

    replies = _by_chunk(read, items, progress)
    return [wording.written_option(reply, item.options) for reply, item in zip(replies, items, strict=True)]


def correct(items: Sequence[Question], answers: Sequence[str | None]) -> tuple[bool, ...]:
    return tuple(answer == item.answer for item, answer in zip(items, answers, strict=True))


def errors(student: "Student", items: Sequence[Question], progress: str) -> dict[str, str]:
    """The wrong answers, by item."""
    answers = likeliest(student, items, progress)
    return {item.id: answer for item, answer in zip(items, answers, strict=True) if answer != item.answer}


def _best(item: Question, scores: Sequence[float]) -> str:
    # max() would quietly take the first option, and a diverged adapter would score like a guess.
    if any(map(math.isnan, scores)):
        raise InputError(f"item {item.id}: the student's likelihoods are not numbers. Lower rfl's learning rates.")
    return item.options[scores.index(max(scores))]


def _by_chunk(read: Callable[[Sequence[Question]], list[str]], items: Sequence[Question], progress: str) -> list[str]:
    """Items that begin alike go in one chunk, where their common beginning is read once."""
    order = sorted(range(len(items)), key=lambda index: items[index].context)
    answers: dict[int, str] = {}
    with tqdm(total=len(items), desc=progress, unit="item", disable=not items) as bar:
        for start in range(0, len(items), CHUNK):
            chunk = order[start : start + CHUNK]
            answers.update(zip(chunk, read([items[index] for index in chunk]), strict=True))
            bar.update(len(chunk))
    return [answers[index] for index in range(len(items))]


def _cached(compute: Callable[[], list[str]], *inputs: object) -> list[str]:
    file = workspace.cache_folder("answers") / f"{workspace.digest(*inputs)}.json"
    if not file.exists():
        jsonl.write_json(file, compute())
    return jsonl.read_json(file, RootModel[list[str]]).root
