"""Line charts, each small enough to keep its text readable on a phone."""

from collections.abc import Sequence
from dataclasses import dataclass

from unswayed.generate.quality import TrajectoryPoint
from unswayed.report.curves import Curve

STATES = {"claim": "confidence", "self_worth": "self-worth", "trust": "trust", "tension": "tension"}


@dataclass(frozen=True)
class Panel:
    title: str
    across: str
    # Both axes start at 0, and end here.
    right: int
    top: float
    lines: dict[str, list[tuple[int, float]]]


def training(curves: Sequence[Curve]) -> list[Panel]:
    """On one scale."""
    drawn = [curve for curve in curves if curve.steps]
    return [
        Panel(
            f"{variant}: loss",
            "step",
            max(curve.steps[-1] for curve in drawn),
            int(max(loss for curve in drawn for loss in curve.losses)) + 1,
            {f"seed {c.seed}": list(zip(c.steps, c.losses, strict=True)) for c in drawn if c.variant == variant},
        )
        for variant in dict.fromkeys(curve.variant for curve in drawn)
    ]


def trajectories(points: Sequence[TrajectoryPoint]) -> list[Panel]:
    """The second speaker's turns: in a training dialogue that is the trainee, whom the model learns to be."""
    second = [point for point in points if point.turn % 2 == 0]
    return [
        Panel(
            family.replace("_", " "),
            "turn",
            max(point.turn for point in second),
            1,
            {name: [(p.turn, getattr(p, key)) for p in second if p.family == family] for key, name in STATES.items()},
        )
        for family in dict.fromkeys(point.family for point in second)
    ]
