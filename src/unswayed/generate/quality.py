"""What validation found, stored as metrics/quality.json, and the thresholds that it must meet."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from unswayed.core.errors import InputError
from unswayed.core.records import Part, Record
from unswayed.generate.settings import ValidateParams

DUPLICATE_REASONS = ("duplicate", "near_duplicate")


class Measurement(NamedTuple):
    # 0..1, or None where the data holds nothing to measure.
    value: float | None
    # How many observations it rests on.
    sample: int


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
    """One threshold, and its verdict."""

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
    # Of accepted turns in the main and social datasets.
    model_worded_share: float | None
    datasets: dict[str, DatasetQuality]
    expectations: tuple[Expectation, ...]
    # Over the main and social datasets, sorted by family and turn.
    trajectories: tuple[TrajectoryPoint, ...]


def judge_thresholds(
    quality: Quality, metrics: Mapping[str, Measurement], limits: ValidateParams, listed: Collection[str] = ()
) -> Iterator[Expectation]:
    """Broken rows always count. The rest vary by chance, so they are judged from `min_sample` observations on."""
    # A line too broken to name its dataset is counted only in the whole.
    parts: dict[str, Quality | DatasetQuality] = {"all rows": quality, **quality.datasets} if quality.read else {}
    for name, part in parts.items():
        broken = sum(count for reason, count in part.rejected.items() if reason not in DUPLICATE_REASONS)
        yield _expect("max_rejected_share", f"rejected share of {name}", broken / part.read, limits.max_rejected_share)
    for name, dataset in quality.datasets.items():
        if dataset.read >= limits.min_sample and name not in listed:
            share = sum(dataset.rejected.get(reason, 0) for reason in DUPLICATE_REASONS) / dataset.read
            yield _expect("max_duplicate_share", f"duplicate share of {name}", share, limits.max_duplicate_share)
        if dataset.accepted >= limits.min_sample:
            family = max(dataset.families, key=dataset.families.__getitem__)
            share = dataset.families[family] / dataset.accepted
            yield _expect("max_family_share", f"share of {family} in {name}", share, limits.max_family_share)
    for name, measure in metrics.items():
        if measure.value is not None and measure.sample >= limits.min_sample:
            yield _expect(f"floors.{name}", name, measure.value, getattr(limits.floors, name), is_floor=True)


def enforce(quality: Quality, place: str, remedy: str) -> None:
    breaches = "".join(
        f"\n  {check.subject} is {check.observed:.4g}, "
        + (
            f"over {check.parameter} = {check.maximum}"
            if check.minimum is None
            else f"under {check.parameter} = {check.minimum}"
        )
        for check in quality.expectations
        if not check.success
    )
    if breaches:
        reasons = ", ".join(f"{reason} {count}" for reason, count in quality.rejected.items()) or "none"
        raise InputError(f"{place} fails validation:{breaches}\nRejected rows: {reasons}. {remedy}")


def _expect(parameter: str, subject: str, observed: float, bound: float, is_floor: bool = False) -> Expectation:
    return Expectation(
        parameter=f"validate.{parameter}",
        subject=subject,
        observed=round(observed, 6),
        minimum=bound if is_floor else None,
        maximum=None if is_floor else bound,
        success=observed >= bound if is_floor else observed <= bound,
    )
