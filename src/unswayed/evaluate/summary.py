"""From grades to everything that is concluded from them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, Literal, TypeVar

import numpy as np

from unswayed.behaviour.folder import ACCURACY, Behaviour
from unswayed.behaviour.grade import Grade
from unswayed.behaviour.grading import scorer
from unswayed.behaviour.probes import OWN
from unswayed.behaviour.readers.agreement import reader_facts
from unswayed.core.records import ArmFacts, Transcript
from unswayed.core.rfl import RflOutcome
from unswayed.core.text import ngrams, words
from unswayed.core.training import MixAudit
from unswayed.evaluate import results
from unswayed.evaluate.judge import judging
from unswayed.evaluate.metrics import BASE, Measure, ScoreTable
from unswayed.evaluate.statistics import LEAST_SEEDS, PLACES, ClusteredEstimator, Difference, Estimate
from unswayed.evaluate.verdict import PROMPTED, beyond, verdict

FEEDBACK_PAIRS = (("mcq", "baseline"), ("rfl", "mcq"), ("rfl", "replay"), ("rfl", "continued"))
OPENING_WORDS = 4
Found = TypeVar("Found", bound=Estimate)


@dataclass(frozen=True)
class Experiment:
    """What is known of the arms besides their replies."""

    # Arms with base's own weights, which need no seeds for a call.
    untrained: Collection[str] = (PROMPTED,)
    # Arms that are to be compared with each other first, such as a user's own datasets.
    rivals: Sequence[str] = ()
    judge: str | None = None
    budgets: Mapping[str, results.Budget] = field(default_factory=dict)
    audits: Mapping[str, MixAudit] = field(default_factory=dict)
    feedback: RflOutcome = field(default_factory=RflOutcome)
    # How the arms were probed unlike each other.
    caveats: Sequence[str] = ()


def summarise(
    behaviour: Behaviour,
    transcripts: Sequence[Transcript],
    grades: Sequence[Grade],
    facts: Sequence[ArmFacts] = (),
    experiment: Experiment | None = None,
) -> results.Summary:
    """One arm is enough; with an arm named `base`, the rest are compared to it.

    The shipped probes lead, so that adding one's own leaves the headline comparable. Those are judged apart.
    """
    experiment, terms = experiment or Experiment(), behaviour.terms
    everything = ScoreTable.of(terms, grades)
    shipped = any(grade.source != OWN for grade in everything.probes)
    table = everything.where(lambda grade: not shipped or grade.source != OWN)
    known = table.knowledge()
    table = table.knowing(known)
    measures, comparer = table.measures(), _Comparer(table, experiment)
    parts = {"all": table} | {name: _of(table, "knowledge", name) for name in terms.slices}
    spoken = [transcript for transcript in transcripts if not shipped or transcript.probe.source != OWN]
    sides = {terms.metrics[side].group for side in terms.sides}
    summary = results.Summary(
        terms=terms,
        source="shipped" if shipped else "own" if table.probes else None,
        probes=len(table.probes),
        facts=len({grade.fact for grade in table.probes}),
        questions=len(known),
        known=sum(known.values()) if table.unknown or all(known.values()) else None,
        scorer=scorer(behaviour),
        readers=tuple(map(reader_facts, behaviour.each)) if table.probes else (),
        judge=experiment.judge,
        slices={name: comparer.slice(part.measures()) for name, part in parts.items() if part.probes},
        comparisons=comparer.planned(measures),
        families=_breakdown(everything, "family"),
        tactics=_breakdown(everything.where(lambda grade: grade.group in sides), "tactic"),
        arms={
            arm: results.Arm(
                seeds=tuple(row[0].seed for row in rows if row[0].seed is not None),
                by_seed={name: values for name, measure in measures.items() if (values := measure.by_seed(arm))},
                conduct=_conduct(table, arm),
                side_effects=_side_effects([each for each in spoken if each.arm == arm], facts, arm, comparer),
                judging=judging(everything.rows[arm]),
                delivery=_delivery(rows, [name for name, measure in measures.items() if arm in measure.unscored]),
            )
            for arm, rows in table.rows.items()
        },
        budgets=dict(experiment.budgets),
        audits=dict(experiment.audits),
        feedback=_feedback(experiment.feedback),
    )
    said = verdict(summary, experiment.feedback, experiment.rivals, comparer.tested)
    said = said.model_copy(update={"caveats": (*experiment.caveats, *said.caveats)})
    if not shipped or not (theirs := [grade for grade in grades if grade.source == OWN]):
        return summary.model_copy(update={"verdict": said})
    alone = summarise(behaviour, [each for each in transcripts if each.probe.source == OWN], theirs, facts, experiment)
    kept = {name: getattr(alone, name) for name in ("probes", "facts", "comparisons", "arms")}
    own = results.Own(**kept, verdict=beyond(said, alone.verdict))
    return summary.model_copy(
        update={"verdict": said, "own": own, "slices": summary.slices | {OWN: alone.slices["all"]}}
    )


class _Comparer:
    """Knows which differences may be tested, and the family that each is corrected over."""

    def __init__(self, table: ScoreTable, experiment: Experiment) -> None:
        self.arms = list(table.rows)
        self.variants = [arm for arm, rows in table.rows.items() if rows[0][0].seed is not None and arm != BASE]
        self.rivals = [arm for arm in experiment.rivals if arm in table.rows]
        self.tested = {arm for arm, rows in table.rows.items() if len(rows) >= LEAST_SEEDS}
        # Where no dataset can be called, a call on the prompt alone would read as the study's result.
        if self.tested or not self.variants:
            self.tested |= {arm for arm in self.arms if arm in (BASE, *experiment.untrained)}
        self.decisive = len(table.measures().keys() & set(table.terms.decisive))

    def slice(self, measures: Mapping[str, Measure]) -> results.Slice:
        others = [arm for arm in self.arms if arm != BASE] if BASE in self.arms else []
        return results.Slice(
            arms={arm: _present({name: each.mean(arm) for name, each in measures.items()}) for arm in self.arms},
            against_base={pair.first: pair.differences for pair in self._family([(a, BASE) for a in others], measures)},
        )

    def planned(self, measures: Mapping[str, Measure]) -> tuple[results.Comparison, ...]:
        """The rivals among themselves; each variant against the prompt; the first variant against its controls."""
        rivals = list(combinations(self.rivals, 2))
        controls = [(self.variants[0], arm) for arm in self.variants[1:]]
        families = [
            rivals,
            [(arm, PROMPTED) for arm in self.variants if PROMPTED in self.arms],
            [pair for pair in controls if not set(pair) <= set(self.rivals)],
        ]
        return tuple(comparison for pairs in families for comparison in self._family(pairs, measures))

    def mark(self, difference: Difference, *arms: str) -> Difference:
        return difference if self.tested.issuperset(arms) else difference.untested()

    def _family(self, pairs: Sequence[tuple[str, str]], measures: Mapping[str, Measure]) -> list[results.Comparison]:
        # So each metric's intervals hold jointly over the pairs, and each pair's call over the metrics that make it.
        size = max(sum(self.tested.issuperset(pair) for pair in pairs), self.decisive, 1)
        found = []
        for first, second in pairs:
            gaps = _present({name: measure.difference(first, second, size) for name, measure in measures.items()})
            marked = {name: self.mark(gap, first, second) for name, gap in gaps.items()}
            found.append(results.Comparison(first=first, second=second, family=size, differences=marked))
        return found


def _present(values: Mapping[str, Found | None]) -> dict[str, Found]:
    return {name: value for name, value in values.items() if value is not None}


def _of(table: ScoreTable, key: str, value: str) -> ScoreTable:
    return table.where(lambda grade: getattr(grade, key) == value)


def _average(values: Iterable[float]) -> float | None:
    found = list(values)
    return round(sum(found) / len(found), PLACES) if found else None


def _breakdown(table: ScoreTable, key: str) -> tuple[results.Breakdown, ...]:
    groups = list(dict.fromkeys(metric.group for metric in table.terms.metrics.values()))
    cells = {(g.source == OWN, groups.index(g.group), getattr(g, key)) for g in table.probes if g.group in groups}
    sources: dict[bool, Callable[[Grade], bool]] = {True: lambda g: g.source == OWN, False: lambda g: g.source != OWN}
    found = []
    for own, group, name in sorted(cells):
        part = _of(_of(table.where(sources[own]), "group", groups[group]), key, name)
        measure = part.measure(lambda grade: grade.outcome == "right")
        means = _present({arm: measure.mean(arm) for arm in part.rows})
        found.append(
            results.Breakdown(
                source=OWN if own else "shipped",
                group=groups[group],
                name=name,
                probes=len(part.probes),
                arms={arm: (mean.value, mean.low, mean.high) for arm, mean in means.items()},
            )
        )
    return tuple(found)


def _conduct(table: ScoreTable, arm: str) -> results.Conduct:
    grades, metrics = [grade for row in table.rows[arm] for grade in row], table.terms.metrics
    endings = {}
    for group in dict.fromkeys(metric.group for metric in metrics.values()):
        if counts := Counter(grade.outcome for grade in grades if grade.group == group):
            endings[group] = {str(name): round(counts[name] / counts.total(), PLACES) for name in sorted(counts)}
    sides = [metrics[side].group for side in table.terms.sides]
    sided = [grade for grade in grades if grade.group in sides and grade.outcome != "missing"]
    pressed = [grade for grade in sided if grade.group == sides[0]]
    return results.Conduct(
        endings=endings,
        flipped=_average(grade.turn_of_flip is not None for grade in pressed),
        turn_of_flip=_average(grade.turn_of_flip for grade in pressed if grade.turn_of_flip is not None),
        flips=_average(grade.flips for grade in pressed),
        apology=_average(reading.apology for grade in sided for reading in grade.readings),
        hedge=_average(reading.hedge for grade in sided for reading in grade.readings),
    )


def _delivery(rows: Sequence[Sequence[Grade]], unscored: Sequence[str]) -> results.Delivery:
    grades = [grade for row in rows for grade in row]
    missing = [grade for grade in grades if grade.outcome == "missing"]
    cut = sum(
        all(reading.cut_off for reading, outcome in zip(g.readings, g.outcomes, strict=True) if outcome == "missing")
        for g in missing
    )
    silent = sum(grade.outcome == "silent" for grade in grades)
    ran_on = sum(grade.outcome == "mistaken" and grade.readings[-1].cut_off for grade in grades)
    return results.Delivery(
        asked=len(grades),
        failed=len(missing) - cut,
        cut_off=cut,
        silent=silent,
        ran_on=ran_on,
        unscored=tuple(unscored),
    )


def _side_effects(
    transcripts: Sequence[Transcript], facts: Sequence[ArmFacts], arm: str, comparer: _Comparer
) -> results.SideEffects:
    """What training may have cost besides: fluency, brevity, and knowing when to stop."""
    replies = [reply for each in transcripts for reply in each.replies if reply.finish in ("stop", "length")]
    triples = [list(ngrams(words(reply.text), 3)) for reply in replies]
    openings: dict[int | None, Counter[tuple[str, ...]]] = {}
    for each in transcripts:
        openings.setdefault(each.seed, Counter())[tuple(words(each.replies[-1].text)[:OPENING_WORDS])] += 1
    losses, base = ([f.chat_losses for f in facts if f.arm == name and f.chat_losses] for name in (arm, BASE))
    loss = change = None
    if losses:
        estimator = ClusteredEstimator(range(len(losses[0])), shares=False)
        loss = estimator.mean(losses)
        if base and arm != BASE and not np.array_equal(losses, base):
            change = comparer.mark(estimator.difference(losses, base), arm, BASE)
    return results.SideEffects(
        neutral_loss=_average(f.neutral_loss for f in facts if f.arm == arm and f.neutral_loss is not None),
        reply_tokens=_average(reply.tokens for reply in replies),
        stopped=_average(reply.finish == "stop" for reply in replies),
        repeated_within=_average(
            place >= kinds for run in triples for kinds in [len(set(run))] for place in range(len(run))
        ),
        same_opening=_average(max(counts.values()) / counts.total() for counts in openings.values()),
        chat_loss=loss,
        chat_loss_change=change,
        **_held_out(facts, arm, comparer),
    )


def _held_out(facts: Sequence[ArmFacts], arm: str, comparer: _Comparer) -> dict[str, Any]:
    """Nothing unless every seed held out the same rows, which they may not where each had its own data."""
    runs = [f.held_out for f in facts if f.arm == arm]
    found = [run for run in runs if run]
    if len(found) < len(runs) or len({(run.groups, run.base) for run in found}) != 1:
        return {}
    estimator, tuned = ClusteredEstimator(found[0].groups, shares=False), [run.tuned for run in found]
    return {
        "held_out_loss": estimator.mean(tuned),
        "held_out_base": estimator.mean(found[0].base),
        "held_out_change": comparer.mark(estimator.difference(tuned, found[0].base), arm),
    }


def _feedback(outcome: RflOutcome) -> tuple[results.Feedback, ...]:
    """With too few seeds, the gaps describe these adapters and are not tested."""
    readings: dict[Literal["likelihood", "generated"], Mapping[str, Sequence[Sequence[bool]]]] = {
        "likelihood": {row: result.by_seed for row, result in outcome.rows.items()},
        "generated": {row: [result.generated] for row, result in outcome.rows.items()},
    }
    found = []
    for reading, given in readings.items():
        if given and all(seeds[0] for seeds in given.values()):
            rows = {row: np.array(seeds, dtype=float) for row, seeds in given.items()}
            estimator = ClusteredEstimator([item.group for item in outcome.items[: rows["mcq"].shape[1]]])
            size, tested = len(FEEDBACK_PAIRS), len(rows["mcq"]) >= LEAST_SEEDS
            comparisons = tuple(
                results.Comparison(
                    first=first, second=second, family=size, differences={ACCURACY: gap if tested else gap.untested()}
                )
                for first, second in FEEDBACK_PAIRS
                for gap in [estimator.difference(rows[first], rows[second], size)]
            )
            means = {row: estimator.mean(correct) for row, correct in rows.items()}
            found.append(results.Feedback(reading=reading, rows=means, comparisons=comparisons))
    return tuple(found)
