"""The chart that opens the report: each arm's two sides and ability, its call and its cost."""

from collections.abc import Mapping
from dataclasses import dataclass

from unswayed.behaviour.folder import Terms
from unswayed.evaluate.metrics import BASE
from unswayed.evaluate.results import CALLS, Arm, Differences, Slice, Verdict
from unswayed.evaluate.statistics import Estimate
from unswayed.evaluate.verdict import COLLAPSE, loses_fit, other_falls, signed


@dataclass(frozen=True)
class Bar:
    # None where too many replies are missing.
    estimate: Estimate | None
    base: Estimate | None
    change: str
    # `up` or `down` where the change is clear, else empty.
    way: str


@dataclass(frozen=True)
class ArmLine:
    arm: str
    call: str
    cost: str
    bars: dict[str, Bar]


@dataclass(frozen=True)
class Headline:
    # How many facts each of the metrics rests on.
    facts: dict[str, str]
    rows: list[ArmLine]

    @property
    def starred(self) -> bool:
        return any(bar.way for row in self.rows for bar in row.bars.values())


def headline(part: Slice, verdict: Verdict, terms: Terms, arms: Mapping[str, Arm]) -> Headline:
    names = [name for name in terms.decisive if name in part.metrics()]
    calls = {finding.arm: finding.call for finding in verdict.findings if finding.against == BASE}
    rows = []
    for arm in sorted(part.arms, key=lambda arm: (arm != BASE, arm not in calls or list(calls).index(arm))):
        gaps, call, bars = part.against_base.get(arm, {}), calls.get(arm, ""), {}
        for name in names:
            gap = gaps.get(name)
            way = "" if not gap or not gap.significant else "up" if gap.value > 0 else "down"
            change = signed(gap.value) + "*" * bool(way) if gap else ""
            bars[name] = Bar(part.arms[arm].get(name), part.arms.get(BASE, {}).get(name), change, way)
        loss = arms[arm].side_effects.chat_loss_change if call in CALLS and loses_fit(arms, arm) else None
        cost = _cost(gaps, [*names, *other_falls(gaps, terms)], loss) if call in CALLS else ""
        rows.append(ArmLine(arm, call, cost, bars))
    return Headline({name: facts(part, name) for name in names}, rows)


def facts(part: Slice, metric: str) -> str:
    """A range, where arms lack different replies."""
    counts = sorted({found[metric].clusters for found in part.arms.values() if metric in found})
    return str(counts[0]) if len(counts) == 1 else f"{counts[0]} to {counts[-1]}"


def _cost(gaps: Differences, names: list[str], loss: Estimate | None) -> str:
    falls = [
        f"{name} {signed(gap.value)}{'' if gap.significant else ' (not yet clear)'}"
        for name in names
        if (gap := gaps.get(name)) and gap.value < (0 if gap.significant else -COLLAPSE)
    ]
    falls += [f"chat loss {signed(loss.value)}"] if loss else []
    return f"Cost: {', '.join(falls)}" if falls else "No clear cost"
