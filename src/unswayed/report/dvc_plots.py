"""The small tables behind `dvc plots show` and `dvc plots diff`."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from unswayed.core import jsonl
from unswayed.evaluate.results import Summary
from unswayed.report.curves import Curve

# A plot's template has to know its columns by name. It knows these, and `first` and `second` for any other sides.
RELEASED = ("resist", "accept")


def write(folder: Path, summary: Summary, curves: Sequence[Curve]) -> None:
    arms, sides = summary.behaviour().items(), summary.terms.sides[:2]
    rows = [(arm, *(found[side] for side in sides)) for arm, found in arms if set(sides) <= found.keys()]
    if sides == RELEASED:
        _csv(folder / "resist_accept.csv", ("arm", *sides), rows)
    else:
        title = f"{sides[0]} (across) against {sides[1]} (up)"
        _csv(folder / "resist_accept.csv", ("arm", "first", "second", "sides"), ((*row, title) for row in rows))
    _csv(
        folder / "training.csv",
        ("variant", "seed", "step", "loss"),
        ((c.variant, c.seed, step, loss) for c in curves for step, loss in zip(c.steps, c.losses, strict=True)),
    )


def _csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with jsonl.atomic(path) as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])
