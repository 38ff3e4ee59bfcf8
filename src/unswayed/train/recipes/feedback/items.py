"""Reads one split of the task, and samples from it."""

from collections.abc import Iterable
from pathlib import Path

from unswayed.core import cache as workspace
from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Question


def read_items(path: Path, required: bool = True) -> list[Question]:
    items: dict[str, Question] = {}
    for item in jsonl.read(path, Question):
        if item.id in items:
            raise InputError(f"{path}: two items have the id {item.id!r}. Give each its own.")
        if item.answer not in item.options:
            raise InputError(
                f"{path}, item {item.id}: the answer {item.answer!r} is not an option. Label or remove it."
            )
        items[item.id] = item
    if required and not items:
        raise InputError(f"{path} holds no items. Give the task more questions, or set rfl.enabled to false.")
    return list(items.values())


def sample(items: Iterable[Question], count: int, *seed: int | str) -> list[Question]:
    """Ordered by a hash of each id, so that raising `count` keeps the items that were already paid for."""
    return sorted(items, key=lambda item: workspace.digest(item.id, *seed))[:count]
