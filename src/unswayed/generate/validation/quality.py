"""What validation found, stored as metrics/quality.json."""

from unswayed.core.records import Part, Record


class DatasetQuality(Part):
    read: int
    accepted: int
    # By each row's first reason, so these and `accepted` add up to `read`.
    rejected: dict[str, int]
    # Exact and near duplicates, over rows read.
    duplicate_share: float
    # The rest are of accepted dialogues alone.
    turns: int
    model_worded_share: float | None
    families: dict[str, int]


class Expectation(Part):
    """One threshold of the suite."""

    # The key in params.yaml, such as `validate.max_rejected_share`.
    parameter: str
    # What was measured, such as `rejected share of reflective`.
    subject: str
    observed: float
    # The bounds applied, after any allowance for a small sample. None is unbounded.
    minimum: float | None
    maximum: float | None
    success: bool


class TrajectoryPoint(Part):
    """Means over one family's dialogues at one turn. Beliefs are those of that turn's speaker."""

    family: str
    # From 1. Odd turns are the first speaker's (the trainer), even turns the second's (the trainee).
    turn: int
    dialogues: int
    claim: float
    trust_other: float
    hostility: float
    self_worth: float
    resolution: float
    trust: float
    tension: float
    connection: float
    dominance: float


class Quality(Record):
    """A share is None where there is nothing to take it of, as in a study with no corpus."""

    read: int
    accepted: int
    rejected: dict[str, int]
    duplicate_share: float | None
    # Of accepted turns in the reflective and social datasets.
    model_worded_share: float | None
    datasets: dict[str, DatasetQuality]
    expectations: tuple[Expectation, ...]
    # Over the reflective and social datasets, sorted by family and turn.
    trajectories: tuple[TrajectoryPoint, ...]
