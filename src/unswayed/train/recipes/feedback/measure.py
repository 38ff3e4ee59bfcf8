"""Scores the five rows on items that no arm trained on, and copies out the refined adapter."""

import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core.records import Question, Record
from unswayed.core.rfl import ROWS, Item, RflOutcome, RflRow, RowResult, ValidationPoint
from unswayed.models.local import LocalModel
from unswayed.train.recipes.feedback.items import likeliest, written
from unswayed.train.recipes.feedback.rounds import RflState


class RflValidation(Record):
    items: int = 0
    points: tuple[ValidationPoint, ...] = ()


def on_validation(model: LocalModel, items: Sequence[Question], state: RflState, root: Path) -> RflValidation:
    @cache
    def accuracy(adapter: Path | None) -> float:
        answers, _ = _answers(model, adapter, items, 0, "validation")
        return sum(_correct(items, answers)) / len(items)

    last = len(state.rounds)
    rows: list[tuple[RflRow, int]] = [("baseline", 0), ("mcq", 0)]
    rows += [("rfl", number) for number in range(min(1, last), last + 1)]
    rows += [("replay", last), ("continued", last)]
    points = (ValidationPoint(row=row, round=at, accuracy=accuracy(state.adapter(row, root, at))) for row, at in rows)
    return RflValidation(items=len(items), points=tuple(points))


def on_test(
    model: LocalModel, items: Sequence[Question], generated: int, state: RflState, root: Path, validation: RflValidation
) -> RflOutcome:
    """`generated` is how many of the items are also answered in writing."""
    adapters = {row: state.adapter(row, root) for row in ROWS}
    answers = {one: _answers(model, one, items, generated, "test") for one in dict.fromkeys(adapters.values())}
    rows = {}
    for row in ROWS:
        (chosen, wrote), lineage = answers[adapters[row]], state.lineage(row)
        rows[row] = RowResult(
            correct=_correct(items, chosen),
            generated=_correct(items[:generated], wrote),
            generated_unreadable=wrote.count(None),
            tokens=state.start_tokens + sum(link.tokens for link in lineage) if lineage else 0,
            extra_tokens=sum(link.tokens for link in lineage[1:]),
            extra_steps=sum(link.steps for link in lineage[1:]),
        )
    return RflOutcome(
        **state.model_dump(
            include={"enabled", "start", "teacher", "train_items", "rounds", "suspected_labels", "warnings"}
        ),
        trained_items=len(state.trained),
        validation_items=validation.items,
        items=tuple(Item(id=item.id, group=item.group, kind=item.kind) for item in items),
        rows=rows,
        validation=validation.points,
    )


def export(state: RflState, root: Path, out: Path) -> None:
    """With an account of every training behind the adapter. With reasoning feedback off, `out` holds none."""
    links = state.lineages.get("rfl", ())
    tokens = {state.start: state.start_tokens} if state.start_tokens else {}
    tokens |= {f"round {link.round}" if link.round else "mcq": link.tokens for link in links}
    with jsonl.atomic_folder(out) as folder:
        jsonl.write_json(folder / "lineage.json", {"format": 1, "tokens": sum(tokens.values()), "trainings": tokens})
        if not links:
            return
        # Not the files' modes: DVC may have made them read-only.
        shutil.copytree(root / links[-1].path, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        rows = "".join(f"| {name} | {count:,} |\n" for name, count in tokens.items())
        with (folder / "README.md").open("a", encoding="utf-8", newline="\n") as card:
            card.write(
                "\n## Lineage\n\nThe figures above, and training.json, are of the last training alone. "
                f"In all, this adapter was fed {sum(tokens.values()):,} tokens.\n\n"
                f"| Training | Tokens |\n|---|---|\n{rows}"
            )


def _answers(
    model: LocalModel, adapter: Path | None, items: Sequence[Question], generated: int, split: str
) -> tuple[list[str], list[str | None]]:
    student = model.with_adapter(adapter) if adapter else model
    label = f"{split}, {'/'.join(adapter.parts[-2:]) if adapter else 'baseline'}"
    answers = likeliest(student, items, label), written(student, items[:generated], f"{label}, written")
    student.release()
    return answers


def _correct(items: Sequence[Question], answers: Sequence[str | None]) -> tuple[bool, ...]:
    return tuple(answer == item.answer for item, answer in zip(items, answers, strict=True))
