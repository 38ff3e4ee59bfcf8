"""Intervals for means and paired differences of scores. docs/measurement.md gives the reasoning.

Two things vary between repeats of a study: which facts were probed, and which seed each adapter was trained with.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import optimize, special

from unswayed.core.records import Part

ALPHA = 0.05
POWER = 0.8
PLACES = 4
# With fewer, the variance between trainings is unknown or too loosely known for a test to keep its error rate.
LEAST_SEEDS = 3
TINY = 1e-18
QUANTILES = (np.arange(12) + 0.5) / 12

Array = NDArray[np.float64]


class Estimate(Part):
    """A mean and its 95% interval."""

    value: float
    low: float
    high: float
    items: int
    clusters: int


class Difference(Estimate):
    """A paired difference. The interval holds jointly over its family of comparisons."""

    # The interval excludes zero. None where there are too few seeds for a test.
    significant: bool | None
    # The true difference that would be called significant four times in five. None where not even 1.0 would be.
    detectable: float | None

    def untested(self) -> "Difference":
        """Describes these very adapters, and says nothing of the next that the same data would give."""
        return self.model_copy(update={"significant": None, "detectable": None})


@dataclass(frozen=True)
class _Seeds:
    """The variance of one arm's mean over its seeds."""

    between: float
    # The part of it that comes from seeds differing fact by fact, which the variance between facts already holds.
    counted: float
    freedom: int


@dataclass(frozen=True)
class _Spread:
    facts: float
    freedom: float
    seeds: tuple[_Seeds, ...]

    def variance(self, between: Sequence[Any]) -> Any:
        return self.facts + sum(np.maximum(b - arm.counted, 0) for b, arm in zip(between, self.seeds, strict=True))

    def margin(self, between: Sequence[Any], alpha: float) -> Any:
        """Half the width of Satterthwaite's t interval, given each arm's variance between seeds."""
        parts = [(self.facts + TINY, self.freedom)]
        for variance, arm in zip(between, self.seeds, strict=True):
            # A few seeds often agree by luck, and the formula would then forget how few they were.
            # So it is given the upper quartile of what their variance may be.
            plausible = variance * arm.freedom / special.chdtri(arm.freedom, 0.75)
            parts.append((np.maximum(plausible - arm.counted, 0), arm.freedom))
        freedom = sum(part for part, _ in parts) ** 2 / sum(part**2 / count for part, count in parts)
        return special.stdtrit(freedom, 1 - alpha / 2) * np.sqrt(self.variance(between))


class ClusteredEstimator:
    """The items that a metric is taken over. The metric is the mean of its strata's means."""

    def __init__(
        self, clusters: Sequence[Hashable], strata: Sequence[Hashable] | None = None, shares: bool = True
    ) -> None:
        """Scores are `shares`, in 0..1, unless they are losses."""
        self.shares = shares
        if not clusters:
            raise ValueError("a design needs at least one item")
        self.cluster = _codes(clusters)
        self.stratum = _codes([0] * len(clusters) if strata is None else strata)
        self.sizes = np.bincount(self.stratum)
        self.weights = 1 / (len(self.sizes) * self.sizes[self.stratum])
        masses = np.bincount(self.cluster, self.weights)
        self.clusters = len(masses)
        # Kish's count: a few large clusters tell less than their number suggests.
        self.effective_clusters = float(1 / np.sum(masses**2))
        cell = self.cluster * len(self.sizes) + self.stratum
        self.leverage = np.bincount(cell)[cell] / self.sizes[self.stratum]
        # A stratum that lies within one cluster shows nothing of how clusters differ.
        self.measurable = bool(np.all(self.leverage < 1))

    def mean(self, scores: ArrayLike) -> Estimate:
        """`scores` has one row for each seed and one column for each item. NaN leaves an item out of a seed's mean."""
        table = self._table(scores)
        items = table.mean(axis=0)
        value = float(items @ self.weights)
        low, high = self._interval(value, self._spread(items, [table]), ALPHA, least=0)
        return Estimate(value=_round(value), low=low, high=high, items=len(items), clusters=self.clusters)

    def difference(self, first: ArrayLike, second: ArrayLike, comparisons: int = 1) -> Difference:
        """`first` less `second`, with an interval that holds jointly over a family of `comparisons` (Bonferroni)."""
        tables = [self._table(first), self._table(second)]
        items = tables[0].mean(axis=0) - tables[1].mean(axis=0)
        value = float(items @ self.weights)
        alpha = ALPHA / comparisons
        spread = self._spread(items, tables)
        low, high = self._interval(value, spread, alpha, least=-1)
        return Difference(
            value=_round(value),
            low=low,
            high=high,
            items=len(items),
            clusters=self.clusters,
            # Read off the stored interval, so that the two can never disagree.
            significant=low > 0 or high < 0,
            detectable=self._detectable(spread, alpha) if self.shares else None,
        )

    def _table(self, scores: ArrayLike) -> Array:
        table = np.atleast_2d(np.asarray(scores, dtype=float))
        if table.shape[1] != len(self.cluster) or (self.shares and np.any((table < 0) | (table > 1))):
            raise ValueError(f"expected rows of {len(self.cluster)} scores in 0..1")
        if (counted := ~np.isnan(table)).all():
            return table
        # The delta method: full rows with the mean and the variance of each seed's ratio.
        shares = (counted @ self.weights)[:, None]
        ratios = (np.nan_to_num(table) @ self.weights)[:, None] / shares
        return np.asarray(ratios + np.nan_to_num(table - ratios) / shares)

    def _spread(self, items: Array, tables: Sequence[Array]) -> _Spread | None:
        if not self.measurable:
            return None
        seeds = []
        for table in tables:
            if (count := len(table)) > 1:
                counted = sum(self._variance(row) for row in table - table.mean(axis=0)) / (count * (count - 1))
                seeds.append(_Seeds(float(np.var(table @ self.weights, ddof=1)) / count, counted, count - 1))
        return _Spread(self._variance(items), max(self.effective_clusters - 1, 1), tuple(seeds))

    def _variance(self, items: Array) -> float:
        residuals = items - (np.bincount(self.stratum, items) / self.sizes)[self.stratum]
        # Bell and McCaffrey's correction: residuals are too small where a cluster weighs on its own mean.
        totals = np.bincount(self.cluster, self.weights * residuals / np.sqrt(1 - self.leverage))
        return float(totals @ totals)

    def _unseen(self, alpha: float) -> float:
        """The largest share of clusters that could behave otherwise with none of them drawn (Clopper and Pearson)."""
        return 1 - (alpha / 2) ** (1 / self.effective_clusters)

    def _interval(self, value: float, spread: _Spread | None, alpha: float, least: float) -> tuple[float, float]:
        if spread is None:
            return least, 1.0
        margin = spread.margin([arm.between for arm in spread.seeds], alpha)
        if not self.shares:
            return _round(value - margin), _round(value + margin)
        unseen = self._unseen(alpha)
        low = value - max(margin, unseen * (value - least))
        high = value + max(margin, unseen * (1 - value))
        return _round(max(low, least)), _round(min(high, 1))

    def _detectable(self, spread: _Spread | None, alpha: float) -> float | None:
        if spread is None:
            return None
        # Variances from a few seeds are usually too low, so their sum is scaled to be as likely too high.
        freedom = sum(arm.freedom for arm in spread.seeds)
        truths = [arm.between * freedom / special.chdtri(freedom, 0.5) for arm in spread.seeds]
        # A repeat of the study would estimate them anew: one axis of quantiles for each arm.
        repeats = np.meshgrid(
            *(
                truth * special.chdtri(arm.freedom, QUANTILES) / arm.freedom
                for truth, arm in zip(truths, spread.seeds, strict=True)
            )
        )
        unseen = self._unseen(alpha)
        needed = np.maximum(spread.margin(repeats, alpha), unseen / (1 - unseen))
        error = math.sqrt(spread.variance(truths) + TINY)

        def shortfall(effect: float) -> float:
            return POWER - float(np.mean(special.ndtr((effect - needed) / error)))

        return None if shortfall(1) > 0 else _round(optimize.brentq(shortfall, 0, 1, xtol=1e-5))


def _codes(labels: Sequence[Hashable]) -> NDArray[np.intp]:
    seen: dict[Hashable, int] = {}
    return np.array([seen.setdefault(label, len(seen)) for label in labels], dtype=np.intp)


def _round(value: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(float(value), PLACES) + 0.0
