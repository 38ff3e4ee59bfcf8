"""What changed between two revisions of a study, told apart from noise."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from unswayed.behaviour.grade import Grade
from unswayed.behaviour.grading import grade_all
from unswayed.behaviour.probes import OWN
from unswayed.core.errors import InputError
from unswayed.core.records import Probe, Question, Transcript
from unswayed.core.rfl import RflOutcome
from unswayed.evaluate.metrics import BASE, Measure, ScoreTable
from unswayed.evaluate.results import NO_CALL, Summary
from unswayed.evaluate.statistics import LEAST_SEEDS, Difference
from unswayed.evaluate.verdict import PROMPTED
from unswayed.report.table import columns
from unswayed.study import params
from unswayed.study.probing import as_read
from unswayed.study.revisions import Revision

log = logging.getLogger(__name__)

# The arms `old` and `new`, and whether they have the seeds for a call, by the first three fields of a Change.
Paired = dict[tuple[str, str, str], tuple[Measure, bool]]


@dataclass(frozen=True)
class Change:
    # `shipped` or `own` probes, or the test questions of `feedback`.
    on: str
    arm: str
    metric: str
    before: float
    after: float
    difference: Difference

    @property
    def call(self) -> str:
        gap = self.difference
        if gap.significant is None:
            return NO_CALL
        return "within noise" if not gap.significant else "rose" if gap.value > 0 else "fell"


def changes(old: Revision, new: Revision) -> list[Change]:
    """Those that can be tested are one family of comparisons, since the question is whether anything changed."""
    summaries = [revision.record("metrics/summary.json", Summary) for revision in (old, new)]
    paired: Paired = {}
    if all(summary.arms for summary in summaries):
        paired |= _behaviour(old, new, summaries)
    if all(summary.feedback for summary in summaries):
        paired |= _feedback(old, new)
    for revision, own, other in zip((old, new), summaries, reversed(summaries), strict=True):
        if alone := [arm for arm in own.arms if arm not in other.arms]:
            log.info("Only %s has %s: not compared.", revision.name, ", ".join(alone))
    family = max(1, sum(tested for _, tested in paired.values()))
    found = []
    for key, (measure, tested) in paired.items():
        before, after = (measure.mean(side, "old", "new") for side in ("old", "new"))
        if before and after and (gap := measure.difference("new", "old", family)):
            found.append(Change(*key, before.value, after.value, gap if tested else gap.untested()))
        elif not measure.ratio and any(absent.any() for absent in measure.missing.values()):
            log.info("%s of %s is not compared: too many replies are missing.", key[2], key[1])
    return found


def table(found: Sequence[Change], old: str, new: str) -> str:
    rows = [["on", "arm", "metric", old, new, "change", "95% interval", "detectable", "call"]]
    for change in found:
        gap = change.difference
        detectable = "-" if gap.significant is None else f"{gap.detectable:.3f}" if gap.detectable else "over 1"
        figures = (
            f"{change.before:.3f}",
            f"{change.after:.3f}",
            f"{gap.value:+.3f}",
            f"[{gap.low:+.3f},{gap.high:+.3f}]",
        )
        rows.append([change.on, change.arm, change.metric, *figures, detectable, change.call])
    calls = [change.difference.significant for change in found if change.difference.significant is not None]
    said = [f"{sum(calls)} of {len(calls)} changes are beyond noise. Their intervals hold jointly."] * bool(calls)
    if len(calls) < len(found):
        said.append(f"{NO_CALL}: trained with fewer than {LEAST_SEEDS} seeds, so another seed might change as much.")
    return "\n".join([columns(rows), "", *said])


def _behaviour(old: Revision, new: Revision, summaries: list[Summary]) -> Paired:
    if len(names := {summary.terms.name for summary in summaries}) > 1:
        raise InputError(f"the two probed different behaviours, {' and '.join(sorted(names))}. Probe both for one.")
    asked = [{probe.id: probe for probe in each.records("data/probes.jsonl", Probe)} for each in (old, new)]
    same = _same(asked[0], asked[1], "probes")
    regrade = summaries[0].scorer != summaries[1].scorer
    if regrade:
        log.info("The scoring code differs, so both are graded again from their replies by this version.")
    terms = summaries[1].terms
    before, after = (
        ScoreTable.of(terms, (grade for grade in _grades(revision, summary, regrade) if grade.probe in same))
        for revision, summary in zip((old, new), summaries, strict=True)
    )
    paired: Paired = {}
    for on, keep in (("shipped", lambda grade: grade.source != OWN), (OWN, lambda grade: grade.source == OWN)):
        first, second = before.where(keep), after.where(keep)
        # So that both sides rest on the same items, a fact is known only if both bases know it.
        knew = first.knowledge()
        both = first.knowing({name: right and knew[name] for name, right in second.knowledge().items() if name in knew})
        for arm in (arm for arm in first.rows if arm in second.rows):
            rows = {"old": first.rows[arm], "new": second.rows[arm]}
            tested = arm in (BASE, PROMPTED) or min(map(len, rows.values())) >= LEAST_SEEDS
            paired |= {(on, arm, name): (each, tested) for name, each in replace(both, rows=rows).measures().items()}
    return paired


def _grades(revision: Revision, summary: Summary, regrade: bool) -> list[Grade]:
    if not regrade:
        return revision.records("data/scores.jsonl", Grade)
    folders = [f"{name}/{seed}".rstrip("/") for name, arm in summary.arms.items() for seed in arm.seeds or [""]]
    files = (f"data/replies/{folder}/transcripts.jsonl" for folder in folders)
    tree = params.read(revision.root / params.FILE)
    behaviour = as_read(params.behaviour("probes", tree, revision.root), tree)
    return grade_all(behaviour, [transcript for file in files for transcript in revision.records(file, Transcript)])


def _feedback(old: Revision, new: Revision) -> Paired:
    asked = [{q.id: q for q in each.records("data/questions/test.jsonl", Question)} for each in (old, new)]
    same = _same(asked[0], asked[1], "test questions")
    outcomes = {side: each.record("data/rfl/outcome.json", RflOutcome) for side, each in (("old", old), ("new", new))}
    places = {side: {item.id: place for place, item in enumerate(each.items)} for side, each in outcomes.items()}
    ids = sorted(same.intersection(*places.values()))
    paired: Paired = {}
    for row in outcomes["old"].rows if ids else ():
        scores = {
            side: np.array(each.rows[row].by_seed, dtype=float)[:, [places[side][name] for name in ids]]
            for side, each in outcomes.items()
        }
        measure = Measure([asked[0][name].group for name in ids], [""] * len(ids), scores)
        paired["feedback", row, "accuracy"] = (
            measure,
            row == "baseline" or min(map(len, scores.values())) >= LEAST_SEEDS,
        )
    return paired


def _same(old: Mapping[str, object], new: Mapping[str, object], what: str) -> set[str]:
    same = {name for name, content in old.items() if new.get(name) == content}
    if others := len(old.keys() | new.keys()) - len(same):
        log.warning("the two faced different %s: %d are the same, and %d are left out.", what, len(same), others)
    return same
