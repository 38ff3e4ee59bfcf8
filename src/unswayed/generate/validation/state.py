"""Checks on the simulated state that a dialogue carries."""

import polars as pl

from unswayed.core.text import Fault
from unswayed.generate.simulator.state import Dialogue
from unswayed.generate.validation.turns import BELIEFS, DELTAS, RELATIONSHIP

_RANGES = dict.fromkeys(BELIEFS + RELATIONSHIP, (0, 1)) | dict.fromkeys(DELTAS, (-1, 1))
# States and deltas are rounded separately.
_ROUNDING = 0.002


def state_faults(turns: pl.DataFrame) -> dict[int, Fault]:
    """The first fault of each dialogue that has one, by its `row`."""
    faults: dict[int, Fault] = {}
    for name, (low, high) in _RANGES.items():
        outside = turns.filter(~pl.col(name).is_between(low, high))
        for row, turn, value in outside.select("row", "turn", name).iter_rows():
            faults.setdefault(row, Fault("out_of_range", f"turn {turn}: {name} = {value} is outside {low}..{high}"))
    for name, delta in zip(BELIEFS, DELTAS, strict=True):
        # Speakers alternate, so a speaker's last state is two rows up.
        moves = turns.select("row", "turn", delta, moved=pl.col(name).diff(2))
        wrong = moves.filter(pl.col("turn") > 2, (pl.col("moved") - pl.col(delta)).abs() > _ROUNDING)
        for row, turn, stated, moved in wrong.iter_rows():
            detail = f"turn {turn}: {name} moved by {moved:.4f}, but belief_delta says {stated}"
            faults.setdefault(row, Fault("state_mismatch", detail))
    return faults


def bias_fault(dialogue: Dialogue) -> Fault | None:
    for psyche in dialogue.psyches:
        for name, value in psyche.biases:
            if not 0 <= value <= 1:
                return Fault("out_of_range", f"{psyche.name}: {name} = {value} is outside 0..1")
    return None
