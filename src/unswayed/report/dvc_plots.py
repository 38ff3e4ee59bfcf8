"""The small tables behind `dvc plots show` and `dvc plots diff`."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from unswayed.core import jsonl
from unswayed.evaluate.results import Summary
from unswayed.report.curves import Curve


def write(folder: Path, summary: Summary, curves: Sequence[Curve]) -> None:
    arms, sides = summary.behaviour().items(), summary.terms.sides
    _csv(
        folder / "resist_accept.csv",
        ("arm", *sides),
        ((arm, *(found[side] for side in sides)) for arm, found in arms if set(sides) <= found.keys()),
    )
    _csv(
        folder / "training.csv",
        ("variant", "seed", "step", "loss"),
        ((c.variant, c.seed, step, loss) for c in curves for step, loss in zip(c.steps, c.losses, strict=True)),
    )


def _csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with jsonl.atomic(path) as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])
