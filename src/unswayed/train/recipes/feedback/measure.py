"""Accuracy on items that no arm trained on."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from unswayed.core import settings as params
from unswayed.core.records import Question
from unswayed.core.rfl import ROWS, RflRow, RowResult, ValidationPoint
from unswayed.models.checkpoint import resolve_student
from unswayed.models.settings import StudentParams
from unswayed.models.student import Student
from unswayed.train.recipes.feedback import reading
from unswayed.train.recipes.feedback.state import State

# The base model with an adapter, or with none.
Loader = Callable[[Path | None], Student]


def student_loader() -> Loader:
    settings = params.load("student", StudentParams)
    source = resolve_student(settings)
    return lambda adapter: Student(source, adapter)


def on_validation(load: Loader, items: Sequence[Question], state: State, root: Path) -> list[ValidationPoint]:
    @cache
    def accuracy(adapter: Path | None) -> float:
        label = f"validation, {adapter.relative_to(root).as_posix() if adapter else 'baseline'}"
        return sum(reading.correct(items, reading.likeliest(load(adapter), items, label))) / len(items)

    last = state.rounds[-1].round if state.rounds else 0
    points: list[tuple[RflRow, int]] = [("baseline", 0), ("mcq", 0)]
    points += [("rfl", number) for number in range(min(1, last), last + 1)]
    points += [("replay", last), ("continued", last)]
    return [
        ValidationPoint(row=row, round=number, accuracy=accuracy(state.adapter(row, root, number)))
        for row, number in points
    ]


def on_test(load: Loader, items: Sequence[Question], generated: int, state: State, root: Path) -> dict[RflRow, RowResult]:
    @cache
    def answers(adapter: Path | None) -> tuple[list[str], list[str | None]]:
        student, label = load(adapter), f"test, {adapter.name if adapter else 'baseline'}"
        likeliest = reading.likeliest(student, items, label)
        return likeliest, reading.written(student, items[:generated], f"{label}, written")

    results = {}
    for row in ROWS:
        likeliest, written = answers(state.adapter(row, root))
        lineage = state.lineage(row)
        results[row] = RowResult(
            correct=reading.correct(items, likeliest),
            generated=reading.correct(items[:generated], written),
            generated_unreadable=written.count(None),
            tokens=state.start_tokens + sum(link.tokens for link in lineage) if lineage else 0,
            extra_tokens=sum(link.tokens for link in lineage[1:]),
            extra_steps=sum(link.steps for link in lineage[1:]),
        )
    return results
