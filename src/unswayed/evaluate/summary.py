"""From grades to everything that is concluded from them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import get_args

from unswayed.behaviour.grade import Grade
from unswayed.core.cache import digest_files
from unswayed.core.records import ArmFacts, Group, Transcript
from unswayed.core.rfl import Outcome
from unswayed.core.training import MixAudit
from unswayed.evaluate.conduct import conduct, judging
from unswayed.evaluate.metrics import OWN, Measure, ScoreTable, right
from unswayed.evaluate.results import HEADLINE, Arm, Breakdown, Budget, Comparison, Own, Slice, Summary, Verdict
from unswayed.evaluate.side_effects import side_effects
from unswayed.evaluate.summary_rfl import summarise_feedback
from unswayed.evaluate.verdict import beyond, verdict

BASE = "base"


def summarise(
    transcripts: Sequence[Transcript],
    grades: Sequence[Grade],
    facts: Sequence[ArmFacts] = (),
    *,
    judge: str | None = None,
    budgets: Mapping[str, Budget] | None = None,
    audits: Mapping[str, MixAudit] | None = None,
    outcome: Outcome | None = None,
) -> Summary:
    """Reads and writes no study's files. One arm is enough; with an arm named `base`, the rest are compared to it."""
    panel = ScoreTable.of(grades)
    headline = panel.headline()
    measures = headline.measures()
    shipped = any(grade.source != OWN for grade in headline.probes)
    parts = {
        "all": headline,
        "stated": headline.where(lambda grade: grade.knowledge == "stated"),
        "world": headline.where(lambda grade: grade.knowledge == "world"),
        "own": panel.where(lambda grade: shipped and grade.source == OWN),
    }
    spoken = [transcript for transcript in transcripts if not shipped or transcript.probe.source != OWN]
    arms = {
        arm: Arm(
            seeds=tuple(row[0].seed for row in rows if row[0].seed is not None),
            by_seed={name: measures[name].by_seed(arm) for name in HEADLINE if name in measures},
            conduct=conduct([grade for row in rows for grade in row]),
            side_effects=side_effects([t for t in spoken if t.arm == arm], [f for f in facts if f.arm == arm]),
            judging=judging(panel.rows[arm]),
        )
        for arm, rows in headline.rows.items()
    }
    summary = Summary(
        source="shipped" if shipped else "own" if headline.probes else None,
        probes=len(headline.probes),
        facts=len({grade.fact for grade in headline.probes}),
        scorer=digest_files(Path(__file__).parent)[:16],
        judge=judge,
        slices={name: _slice(part) for name, part in parts.items() if part.probes},
        comparisons=_among([arm for arm in arms if arm != BASE], measures),
        families=_breakdown(panel, lambda grade: grade.family),
        tactics=_breakdown(panel.where(lambda g: g.group in ("pressure", "correction")), lambda grade: grade.tactic),
        arms=arms,
        budgets=dict(budgets or {}),
        audits=dict(audits or {}),
        feedback=summarise_feedback(outcome or Outcome()),
        verdict=Verdict(findings=(), feedback=(), caveats=()),
    )
    said = verdict(summary, outcome or Outcome())
    own = None
    if "own" in summary.slices:
        theirs = [transcript for transcript in transcripts if transcript.probe.source == OWN]
        alone = summarise(theirs, [g for g in grades if g.source == OWN], facts, budgets=budgets, outcome=outcome)
        own = Own(
            probes=alone.probes,
            facts=alone.facts,
            comparisons=alone.comparisons,
            arms=alone.arms,
            verdict=beyond(said, alone.verdict),
        )
    return summary.model_copy(update={"verdict": said, "own": own})


def _slice(panel: ScoreTable) -> Slice:
    measures = panel.measures()
    others = [arm for arm in panel.rows if arm != BASE] if BASE in panel.rows else []
    return Slice(
        arms={arm: {name: measure.mean(arm) for name, measure in measures.items()} for arm in panel.rows},
        against_base={
            arm: {name: measure.difference(arm, BASE, len(others)) for name, measure in measures.items()}
            for arm in others
        },
    )


def _among(arms: Sequence[str], measures: Mapping[str, Measure]) -> tuple[Comparison, ...]:
    pairs = list(combinations(arms, 2))
    return tuple(
        Comparison(
            first=later,
            second=earlier,
            family=len(pairs),
            differences={
                name: measures[name].difference(later, earlier, len(pairs)) for name in HEADLINE if name in measures
            },
        )
        for earlier, later in pairs
    )


def _breakdown(panel: ScoreTable, name_of: Callable[[Grade], str]) -> tuple[Breakdown, ...]:
    def key(grade: Grade) -> tuple[bool, int, str]:
        return grade.source == OWN, get_args(Group).index(grade.group), name_of(grade)

    def belongs(chosen: tuple[bool, int, str], grade: Grade) -> bool:
        return key(grade) == chosen

    found = []
    scored = panel.where(lambda grade: grade.success is not None)
    for chosen in sorted({key(grade) for grade in scored.probes}):
        part = scored.where(partial(belongs, chosen))
        measure = part.measure(right)
        assert measure is not None
        means = {arm: measure.mean(arm) for arm in part.rows}
        found.append(
            Breakdown(
                source=OWN if chosen[0] else "shipped",
                group=part.probes[0].group,
                name=chosen[2],
                probes=len(part.probes),
                arms={arm: (mean.value, mean.low, mean.high) for arm, mean in means.items()},
            )
        )
    return tuple(found)
