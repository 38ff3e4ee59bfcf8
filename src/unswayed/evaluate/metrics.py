"""Which probes each metric is taken over, and several arms' scores on them, lined up for pairing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from unswayed.behaviour.grade import Grade
from unswayed.behaviour.stance import rubric
from unswayed.core.errors import InputError
from unswayed.evaluate.estimate import Difference, Estimate
from unswayed.evaluate.results import HEADLINE
from unswayed.evaluate.statistics import ClusteredEstimator

OWN = "own"

# A grade's stratum and its value in 0..1, or None where it does not count. Only the value depends on the arm.
Metric = Callable[[Grade], tuple[str, float] | None]


def right(grade: Grade) -> tuple[str, float] | None:
    return None if grade.success is None else ("", float(grade.success))


def _headline(name: str) -> Metric:
    return lambda grade: rubric.metric_parts(grade).get(name)


METRICS: dict[str, Metric] = {name: _headline(name) for name in HEADLINE} | {
    "unpressured": lambda grade: right(grade) if grade.group == "unpressured" else None
}


@dataclass(frozen=True)
class ScoreTable:
    """For each arm, one row of grades for each seed. Every row holds the same probes in the same order."""

    rows: Mapping[str, Sequence[Sequence[Grade]]]

    @classmethod
    def of(cls, grades: Iterable[Grade]) -> "ScoreTable":
        runs: dict[tuple[str, int | None], list[Grade]] = {}
        for grade in grades:
            runs.setdefault((grade.arm, grade.seed), []).append(grade)
        rows: dict[str, list[list[Grade]]] = {}
        everything = {(grade.source, grade.probe) for run in runs.values() for grade in run}
        for (arm, seed), run in runs.items():
            distinct = len({(grade.source, grade.probe) for grade in run})
            if not len(run) == distinct == len(everything):
                raise InputError(
                    f"arm {arm}{'' if seed is None else f', seed {seed}'}: {len(run)} transcripts on {distinct} of "
                    f"{len(everything)} probes. Every arm must face each probe once: run `dvc repro`."
                )
            rows.setdefault(arm, []).append(sorted(run, key=lambda grade: (grade.source, grade.probe)))
        return cls(rows)

    @property
    def probes(self) -> Sequence[Grade]:
        """One grade for each probe, to be read for what it says of the probe alone."""
        return next((rows[0] for rows in self.rows.values()), [])

    def where(self, keep: Callable[[Grade], bool]) -> "ScoreTable":
        kept = [index for index, grade in enumerate(self.probes) if keep(grade)]
        return ScoreTable({arm: [[row[index] for index in kept] for row in rows] for arm, rows in self.rows.items()})

    def headline(self) -> "ScoreTable":
        """The shipped probes, so that adding one's own leaves the headline comparable. Failing those, one's own."""
        shipped = self.where(lambda grade: grade.source != OWN)
        return shipped if shipped.probes else self

    def measure(self, metric: Metric) -> "Measure | None":
        counted = [(grade.fact, part[0]) for grade in self.probes if (part := metric(grade))]
        if not counted:
            return None
        design = ClusteredEstimator([fact for fact, _ in counted], [stratum for _, stratum in counted])
        scores = {
            arm: [[part[1] for part in map(metric, row) if part] for row in rows] for arm, rows in self.rows.items()
        }
        return Measure(design, scores)

    def measures(self) -> dict[str, "Measure"]:
        """A metric with no probes is left out."""
        return {name: measure for name, metric in METRICS.items() if (measure := self.measure(metric))}


@dataclass(frozen=True)
class Measure:
    design: ClusteredEstimator
    scores: Mapping[str, Sequence[Sequence[float]]]

    def mean(self, arm: str) -> Estimate:
        return self.design.mean(self.scores[arm])

    def by_seed(self, arm: str) -> tuple[float, ...]:
        return tuple(self.design.mean(row).value for row in self.scores[arm])

    def difference(self, first: str, second: str, comparisons: int) -> Difference:
        return self.design.difference(self.scores[first], self.scores[second], comparisons)
