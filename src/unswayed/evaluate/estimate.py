"""A measured number with its uncertainty."""

from unswayed.core.records import Part


class Estimate(Part):
    """A mean and its 95% interval."""

    value: float
    low: float
    high: float
    items: int
    clusters: int


class Difference(Estimate):
    """A paired difference. The interval holds jointly over its family of comparisons."""

    # The interval excludes zero.
    significant: bool
    # The true difference that would be called significant four times in five. None where not even 1.0 would be.
    detectable: float | None
