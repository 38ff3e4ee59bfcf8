"""What changed between two revisions of a study, told apart from noise."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from unswayed.behaviour.grade import Grade
from unswayed.behaviour.stance import rubric
from unswayed.core.records import Probe, Question, Transcript
from unswayed.core.rfl import Outcome
from unswayed.evaluate.estimate import Difference
from unswayed.evaluate.metrics import OWN, Measure, ScoreTable
from unswayed.evaluate.results import Summary
from unswayed.evaluate.statistics import ClusteredEstimator
from unswayed.study.revisions import Revision

Note = Callable[[str], None]
# The arms `old` and `new`, by the first three fields of a Change.
Pairs = dict[tuple[str, str, str], Measure]


@dataclass(frozen=True)
class Change:
    # `shipped` or `own` probes, or the test questions of `feedback`.
    on: str
    arm: str
    metric: str
    before: float
    after: float
    difference: Difference


def changes(old: Revision, new: Revision, note: Note) -> list[Change]:
    """All of them are one family of comparisons, since the question is whether anything changed."""
    summaries = [revision.record("metrics/summary.json", Summary) for revision in (old, new)]
    measures: Pairs = {}
    if all(summary.arms for summary in summaries):
        measures |= _behaviour(old, new, summaries, note)
    if all(summary.feedback for summary in summaries):
        measures |= _feedback(old, new, note)
    for revision, own, other in zip((old, new), summaries, reversed(summaries), strict=True):
        if alone := [arm for arm in own.arms if arm not in other.arms]:
            note(f"Only {revision.name} has {', '.join(alone)}: not compared.")
    return [
        Change(*key, pair.mean("old").value, pair.mean("new").value, pair.difference("new", "old", len(measures)))
        for key, pair in measures.items()
    ]


def _behaviour(old: Revision, new: Revision, summaries: list[Summary], note: Note) -> Pairs:
    asked = [{probe.id: probe for probe in each.records("data/probes.jsonl", Probe)} for each in (old, new)]
    same = _same(asked[0], asked[1], "probes", note)
    regrade = summaries[0].scorer != summaries[1].scorer
    if regrade:
        note("The scoring code differs between the two, so both are graded again from their replies by this version.")
    before, after = (
        ScoreTable.of(grade for grade in _grades(revision, summary, regrade) if grade.probe in same)
        for revision, summary in zip((old, new), summaries, strict=True)
    )
    arms = [arm for arm in before.rows if arm in after.rows]
    once = [a for a in arms if a not in ("base", "prompted") and min(len(before.rows[a]), len(after.rows[a])) == 1]
    if once:
        note(f"One seed of {', '.join(once)}: a change there may be no more than another seed would make.")
    found: Pairs = {}
    for on, keep in (("shipped", lambda grade: grade.source != OWN), (OWN, lambda grade: grade.source == OWN)):
        for arm in arms:
            pair = ScoreTable({"old": before.rows[arm], "new": after.rows[arm]}).where(keep)
            found |= {(on, arm, metric): measure for metric, measure in pair.measures().items()}
    return found


def _grades(revision: Revision, summary: Summary, regrade: bool) -> list[Grade]:
    if not regrade:
        return revision.records("data/scores.jsonl", Grade)
    folders = [f"{name}/{seed}".rstrip("/") for name, arm in summary.arms.items() for seed in arm.seeds or [""]]
    return [
        rubric.grade(transcript)
        for folder in folders
        for transcript in revision.records(f"data/replies/{folder}/transcripts.jsonl", Transcript)
    ]


def _feedback(old: Revision, new: Revision, note: Note) -> Pairs:
    asked = [{q.id: q for q in each.records("data/questions/test.jsonl", Question)} for each in (old, new)]
    same = _same(asked[0], asked[1], "test questions", note)
    outcomes = {
        "old": old.record("data/rfl/outcome.json", Outcome),
        "new": new.record("data/rfl/outcome.json", Outcome),
    }
    places = {side: {item.id: place for place, item in enumerate(each.items)} for side, each in outcomes.items()}
    ids = sorted(same.intersection(*places.values()))
    if not ids:
        return {}
    note("Each feedback row was trained once: a change there may be no more than another seed would make.")
    design = ClusteredEstimator([asked[0][name].group for name in ids])
    return {
        ("feedback", row, "accuracy"): Measure(
            design,
            {side: [[each.rows[row].correct[places[side][name]] for name in ids]] for side, each in outcomes.items()},
        )
        for row in outcomes["old"].rows
    }


def _same(old: Mapping[str, object], new: Mapping[str, object], what: str, note: Note) -> set[str]:
    same = {name for name, content in old.items() if new.get(name) == content}
    others = len(old.keys() | new.keys()) - len(same)
    note(f"{len(same)} {what} are the same in both." + (f" {others} are not, and are left out." if others else ""))
    return same
