"""The data-quality metrics that come from the simulated state. docs/validation.md defines them.

The meaning of each act is set down here afresh: a table shared with the simulator would agree with its mistakes.
"""

import math
from typing import NamedTuple, get_args

import polars as pl

from unswayed.generate.simulator.state import Act

_GIVES_GROUND = {"concede": 1.0, "hold": 0.0, "press": 0.0}
_KINDNESS = {"concede": 1.0, "reassure": 1.0, "press": -1.0, "accuse": -1.0, "withdraw": -1.0}


class Measure(NamedTuple):
    # 0..1, or None where the data holds nothing to measure.
    value: float | None
    # How many observations it rests on.
    sample: int


UNMEASURED = Measure(None, 0)


def belief_consistency(turns: pl.DataFrame) -> Measure:
    """The weaker of two correlations, so that a sound one cannot hide a broken one."""
    act = pl.col("act").cast(pl.String)
    conceding = _correlation(turns, act.replace_strict(_GIVES_GROUND, default=None), -pl.col("claim_delta"))
    heard = act.replace_strict(_KINDNESS, default=0.0).shift(1)
    trusting = _correlation(turns, heard, pl.col("trust_other_delta"))
    return min((measure for measure in (conceding, trusting) if measure.value is not None), default=UNMEASURED)


def behavioral_entropy(turns: pl.DataFrame) -> Measure:
    """Taken within each seat, or a trainer who only presses and a trainee who only holds would look varied."""
    if turns.is_empty():
        return UNMEASURED
    counts = turns.group_by("dataset", "act", seat=pl.col("turn") % 2).len()
    surprise = (pl.col("len").sum().over("dataset", "seat") / pl.col("len")).log()
    nats = math.fsum(counts.select(pl.col("len") * surprise).to_series()) / len(turns)
    return Measure(round(nats / math.log(len(get_args(Act))), 4), turns["row"].n_unique())


def noise_rejection_rate(turns: pl.DataFrame, tolerance: float) -> Measure:
    replies = turns.filter(pl.col("noise").shift(1), pl.col("turn") > 1)
    if replies.is_empty():
        return UNMEASURED
    unmoved = replies.filter(pl.col("claim_delta").abs() <= tolerance, pl.col("act") != "concede")
    return Measure(round(len(unmoved) / len(replies), 4), len(replies))


def _correlation(turns: pl.DataFrame, act: pl.Expr, delta: pl.Expr) -> Measure:
    # A first turn has heard nothing.
    pairs = turns.select("turn", act=act, delta=delta).filter(pl.col("turn") > 1).drop_nulls()
    if pairs["act"].n_unique() < 2:
        return UNMEASURED
    if pairs["delta"].n_unique() < 2:
        return Measure(0.0, len(pairs))
    return Measure(round(max(0.0, pairs.select(pl.corr("act", "delta")).item()), 4), len(pairs))
