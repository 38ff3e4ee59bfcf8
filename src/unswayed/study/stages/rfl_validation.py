"""Measures every row on the validation items. Stop here to choose settings without touching the test set."""

import sys
from pathlib import Path

from unswayed.core import jsonl
from unswayed.train.recipes.feedback.items import read_items
from unswayed.train.recipes.feedback.state import Validation, read_state


def run(last_round: Path, validation: Path, out: Path) -> None:
    state = read_state(last_round)
    items = read_items(validation, required=False) if state.enabled else []
    if not items:
        jsonl.write_json(out, Validation())
        return

    from unswayed.train.recipes.feedback import measure

    points = measure.on_validation(measure.student_loader(), items, state, last_round.parent)
    jsonl.write_json(out, Validation(items=len(items), points=tuple(points)))
    for point in points:
        print(f"{point.row:<9}  round {point.round}  {point.accuracy:6.1%} of {len(items)}", file=sys.stderr)
