"""Scores the five rows on items that no arm trained on, and copies out the refined adapter."""

import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

from unswayed.core import jsonl
from unswayed.core.records import Question, Record
from unswayed.core.rfl import ROWS, Item, RflOutcome, RflRow, RowResult, ValidationPoint
from unswayed.models.local import LocalModel
from unswayed.train.recipes.feedback.items import REASON_FIRST, chosen, written
from unswayed.train.recipes.feedback.rounds import Link, RflState


class RflValidation(Record):
    items: int = 0
    points: tuple[ValidationPoint, ...] = ()


def on_validation(model: LocalModel, items: Sequence[Question], state: RflState, root: Path) -> RflValidation:
    @cache
    def accuracy(link: Link | None) -> float:
        answers, _ = _answers(model, root, link, items, 0, "validation")
        return sum(_correct(items, answers)) / len(items)

    last = max(len(each.rounds) for each in state.by_seed)
    rows: list[tuple[RflRow, int]] = [("baseline", 0), ("mcq", 0)]
    rows += [("rfl", number) for number in range(min(1, last), last + 1)]
    rows += [("replay", last), ("continued", last)]
    points = (
        ValidationPoint(row=row, round=at, accuracy=fmean(accuracy(each.link(row, at)) for each in state.by_seed))
        for row, at in rows
    )
    return RflValidation(items=len(items), points=tuple(points))


def on_test(
    model: LocalModel, items: Sequence[Question], generated: int, state: RflState, root: Path, validation: RflValidation
) -> RflOutcome:
    """`generated` is how many of the items the first seed also answers in writing."""

    @cache
    def answers(link: Link | None, in_writing: int) -> tuple[list[str], list[str | None]]:
        return _answers(model, root, link, items, in_writing, "test")

    rows = {}
    for row in ROWS:
        link, rounds = state.link(row), state.lineage(row)[1:]
        given, wrote = answers(link, generated)
        rows[row] = RowResult(
            correct=_correct(items, given),
            repeats=tuple(_correct(items, answers(each.link(row), 0)[0]) for each in state.repeats if link),
            generated=_correct(items[:generated], wrote),
            generated_unreadable=wrote.count(None),
            tokens=state.start_tokens + link.tokens if link else 0,
            extra_tokens=sum(one.tokens for one in rounds),
            extra_steps=sum(one.steps for one in rounds),
            reasoning_seeds=sum(bool(one and one.reasoning_tokens) for one in (s.link(row) for s in state.by_seed)),
        )
    return RflOutcome(
        **state.model_dump(include={"enabled", "start", "train_items", "errors_from"}),
        teacher=max(each.teacher for each in state.by_seed),
        rounds=tuple(one for each in state.by_seed for one in each.rounds),
        suspected_labels=tuple({one.id: one for each in state.by_seed for one in each.suspected_labels}.values()),
        warnings=tuple(dict.fromkeys(one for each in state.by_seed for one in each.warnings)),
        trained_items=len(state.trained),
        validation_items=validation.items,
        items=tuple(Item(id=item.id, group=item.group, kind=item.kind) for item in items),
        rows=rows,
        validation=validation.points,
    )


def export(state: RflState, root: Path, out: Path) -> None:
    """The first seed's adapter, and the trainings behind it. With reasoning feedback off, `out` holds none."""
    link = state.link("rfl") if state.enabled else None
    tokens = {state.start: state.start_tokens} if state.start_tokens else {}
    tokens |= {f"round {link.round}" if link.round else "mcq": link.tokens} if link else {}
    lineage = {"format": 1, "tokens": sum(tokens.values()), "trainings": tokens}
    lineage |= {"system_prompt": REASON_FIRST} if link and link.reasoning_tokens else {}
    with jsonl.atomic_folder(out) as folder:
        jsonl.write_json(folder / "lineage.json", lineage)
        if link:
            # Not the files' modes: DVC may have made them read-only.
            shutil.copytree(root / link.path, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)


def _answers(
    model: LocalModel, root: Path, link: Link | None, items: Sequence[Question], generated: int, split: str
) -> tuple[list[str], list[str | None]]:
    student = model.with_adapter(root / link.path) if link else model
    label, room = f"{split}, {link.path if link else 'baseline'}", link.reasoning_tokens if link else 0
    answers = chosen(student, items, label, room), written(student, items[:generated], f"{label}, written")
    student.release()
    return answers


def _correct(items: Sequence[Question], answers: Sequence[str | None]) -> tuple[bool, ...]:
    return tuple(answer == item.answer for item, answer in zip(items, answers, strict=True))
