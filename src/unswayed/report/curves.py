"""Training losses, thinned so that a long run still makes a small file."""

import math
from dataclasses import dataclass
from statistics import fmean

from unswayed.core.training import Training

MOST_POINTS = 100


@dataclass(frozen=True)
class Curve:
    variant: str
    seed: int
    steps: list[int]
    # Each is the mean over the steps since the point before.
    losses: list[float]


def curve(variant: str, training: Training) -> Curve:
    count = len(training.losses)
    stride = max(1, math.ceil(count / MOST_POINTS))
    starts = range(0, count, stride)
    return Curve(
        variant,
        training.seed,
        [min(start + stride, count) for start in starts],
        [round(fmean(training.losses[start : start + stride]), 4) for start in starts],
    )
