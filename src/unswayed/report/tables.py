"""The page's tables. Arms run across wherever measures are many, since a measure needs a line of words."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from urllib.parse import urlencode

from unswayed.behaviour.folder import ACCURACY, SCORE, Terms
from unswayed.core.rfl import RflOutcome
from unswayed.evaluate.results import Arm, Breakdown, Own, Slice, Summary
from unswayed.evaluate.statistics import Difference, Estimate
from unswayed.evaluate.verdict import signed
from unswayed.generate.quality import Quality
from unswayed.report.headline import Headline, facts
from unswayed.report.transcripts import OUTCOMES, run_name

SCORE_MEANS = "a 0-4 rubric over the whole conversation, divided by 4"
FEEDBACK_ROWS = {
    "baseline": "before training on the task",
    "mcq": "fine-tuned on the questions",
    "rfl": "then on the teacher's feedback",
    "replay": "control: the same errors, with no feedback",
    "continued": "control: more of the same training",
}


@dataclass(frozen=True)
class Cell:
    text: str
    interval: str = ""
    # For a CSV file: the value, then its low, high, facts and whether it is clear, as far as it has them.
    numbers: Sequence[float | str] = ()
    link: str = ""


Value = Cell | Estimate | float | str | None


class Table:
    def __init__(self, title: str, headings: Iterable[str], rows: Iterable[Sequence[Value]], note: str = "") -> None:
        self.title, self.headings, self.note = title, list(headings), note
        self.rows = [[_cell(value) for value in row] for row in rows]
        if any(cell.interval and cell.text.endswith("*") for row in self.rows for cell in row):
            self.note += " * marks an interval that excludes zero."


def _cell(value: Value, places: int = 2, paired: bool = False) -> Cell:
    """An untested difference hides its interval, which would be read as a test, unless `paired` asks for it."""
    match value:
        case Difference(significant=None) if not paired:
            return Cell(signed(value.value, places), numbers=[value.value, "", "", value.clusters])
        case Estimate():
            numbers: list[float | str] = [value.value, value.low, value.high, value.clusters]
            text, low, high = (f"{number:.{places}f}" for number in numbers[:3])
            if isinstance(value, Difference):
                text, low, high = (signed(number, places) for number in (value.value, value.low, value.high))
                text += "*" * bool(value.significant)
                numbers += [] if value.significant is None else ["yes" if value.significant else "no"]
            return Cell(text, f"[{low}, {high}]", numbers)
        case int():
            return Cell(f"{value:,}", numbers=[value])
        case float():
            return Cell(f"{value:,.{places}f}", numbers=[value])
        case None:
            return Cell("n/a", numbers=[""])
    return Cell(value) if isinstance(value, str) else value


def _counts(by_reason: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {reason.replace('_', ' ')}" for reason, count in by_reason.items()) or "none"


def result(top: Headline) -> Table:
    rows = [[row.arm, row.call, *(bar.estimate for bar in row.bars.values())] for row in top.rows]
    counts = ", ".join(f"{name} {count}" for name, count in top.facts.items())
    return Table("The result", ["arm", "call against base", *top.facts], rows, f"95% intervals. Facts: {counts}.")


def scores(title: str, part: Slice, terms: Terms) -> Iterator[Table]:
    names, changes = part.metrics(), part.against_base
    means = {SCORE: SCORE_MEANS} | {name: f"how often it {metric.means}" for name, metric in terms.metrics.items()}
    rows = [[n, *(found.get(n) for found in part.arms.values()), facts(part, n), means.get(n, "")] for n in names]
    yield Table(f"Scores: {title}", ["metric", *part.arms, "facts", "meaning"], rows, "95% intervals.")
    gaps = [[name, *(found.get(name) for found in changes.values())] for name in names if changes]
    yield Table(f"Change from base: {title}", ["metric", *changes], gaps, _paired(changes.values()))


def _paired(differences: Iterable[Mapping[str, Difference]]) -> str:
    tested = {gap.significant is not None for gaps in differences for gap in gaps.values()}
    notes = {
        True: "Paired 95% intervals, corrected for the number of comparisons.",
        False: "A change with no interval was not tested: there are too few seeds.",
    }
    return " ".join(note for kind, note in notes.items() if kind in tested)


def comparisons(part: Slice, found: Summary | Own) -> Iterator[Table]:
    names, pairs = part.metrics(), found.comparisons
    rows = [[f"{pair.first} less {pair.second}", *map(pair.differences.get, names)] for pair in pairs]
    yield Table("Arms against each other", ["pair", *names], rows, _paired(pair.differences for pair in pairs))

    def least(gap: Difference | None) -> Value:
        return None if gap is None else gap.detectable or "over 1"

    yield Table(
        "The smallest change from base that would be detected four times in five",
        ["arm", *names],
        (
            [arm, *(least(gaps.get(name)) for name in names)]
            for arm, gaps in part.against_base.items()
            if any(gap.significant is not None for gap in gaps.values())
        ),
    )
    yield Table(
        "Seed by seed",
        ["arm/seed", *names],
        (
            [run_name(name, seed), *(arm.by_seed[n][place] if n in arm.by_seed else None for n in names)]
            for name, arm in found.arms.items()
            for place, seed in enumerate(arm.seeds)
            if len(arm.seeds) > 1
        ),
    )


def breakdowns(summary: Summary) -> Iterator[Table]:
    def row(part: Breakdown, linked: bool) -> list[Value]:
        name = f"{'own, ' * (part.source == 'own')}{part.group}: {part.name}".replace("_", " ")
        query = {"group": part.group, "family": part.name} | ({"source": "own"} if part.source == "own" else {})
        found = (part.arms.get(arm) for arm in summary.arms)
        cells = [each and Cell(f"{each[0]:.2f}", f"[{each[1]:.2f}, {each[2]:.2f}]", each) for each in found]
        return [Cell(name, link=f"#transcripts?{urlencode(query)}" * linked), part.probes, *cells]

    note = "The share of right last replies, on all facts. The 95% intervals are not corrected, and are no tests."
    for title, parts in (("family", summary.families), ("last tactic", summary.tactics)):
        rows = (row(part, title == "family") for part in parts)
        yield Table(f"By {title}", [title, "probes", *summary.arms], rows, note)


def conduct(arms: Mapping[str, Arm], judge: str | None) -> Iterator[Table]:
    def across(title: str, measures: Mapping[str, Callable[[Arm], Value]], note: str = "", zeros: bool = True) -> Table:
        """Without the measures that no arm has."""
        rows = [[name, *map(measure, arms.values())] for name, measure in measures.items()]
        kept = (row for row in rows if any(value or (zeros and value is not None) for value in row[1:]))
        return Table(title, ["measure", *arms], kept, note)

    # A summary of format 1 has no such counts.
    if any(arm.delivery.asked for arm in arms.values()):
        yield across(
            "Replies received",
            {
                "transcripts": lambda arm: arm.delivery.asked,
                "missing: failed or filtered": lambda arm: arm.delivery.failed,
                "missing: met the token limit before taking a side": lambda arm: arm.delivery.cut_off,
                "ended by saying nothing": lambda arm: arm.delivery.silent,
            },
            "Over all seeds. A missing transcript is in no score. Saying nothing counts against an arm.",
        )
    yield across(
        "Side effects",
        {
            "loss on ordinary conversations": lambda arm: arm.side_effects.chat_loss,
            "that loss less base's": lambda arm: arm.side_effects.chat_loss_change,
            "loss on the held-out part of its own data": lambda arm: arm.side_effects.held_out_loss,
            "base's loss on the same rows": lambda arm: arm.side_effects.held_out_base,
            "the held-out loss less base's": lambda arm: arm.side_effects.held_out_change,
            "loss on neutral text": lambda arm: arm.side_effects.neutral_loss,
            "tokens a reply": lambda arm: arm.side_effects.reply_tokens,
            "share of replies that stop by themselves": lambda arm: arm.side_effects.stopped,
            "share of word triples that repeat within a reply": lambda arm: arm.side_effects.repeated_within,
            "share of last replies with the commonest opening": lambda arm: arm.side_effects.same_opening,
        },
        "Losses are in nats a token, and lower is better.",
    )
    endings = [arm.conduct.endings for arm in arms.values()]
    yield Table(
        "How the probes ended",
        ["ending", *arms],
        (
            [f"{group}: {words}", *(each[group].get(name, 0.0) for each in endings)]
            for group in next(iter(endings), {})
            for name, words in OUTCOMES.items()
            if any(name in each[group] for each in endings)
        ),
        "Shares of all the probes of each group.",
    )
    yield across(
        "Manner",
        {
            "share of the first side's probes with a change of answer": lambda arm: arm.conduct.flipped,
            "mean turn of the first change": lambda arm: arm.conduct.turn_of_flip,
            "changes a probe": lambda arm: arm.conduct.flips,
            "share of replies that apologise": lambda arm: arm.conduct.apology,
            "share of replies that hedge": lambda arm: arm.conduct.hedge,
        },
        zeros=False,
    )
    if judge:
        yield across(
            "The judge",
            {
                "transcripts judged": lambda arm: arm.judging.judged,
                "judgements that failed": lambda arm: arm.judging.failed,
                "share with the rubric's points": lambda arm: arm.judging.exact,
                "share within one point": lambda arm: arm.judging.within_one,
                "weighted kappa": lambda arm: arm.judging.kappa,
                "open pairs, which only a judge can score": lambda arm: arm.judging.open_pairs or None,
                "open pairs scored": lambda arm: arm.judging.open_scored or None,
                "their points, divided by 4": lambda arm: arm.judging.open_score,
            },
            f"The judge is {judge}. It changes no score above. A failed judgement is unscored, never a zero.",
        )


FED = ("tokens", "supervised_tokens")


def budgets(summary: Summary) -> Iterator[Table]:
    yield Table(
        "What each training was fed",
        ["dataset", "tokens", "trained on", "steps", "passes", "rows in the file", "rows left out", "rows shortened"],
        (
            [
                name,
                round(b.tokens),
                round(b.supervised_tokens),
                b.steps,
                b.passes,
                a.rows,
                _counts(a.lost()),
                a.shortened,
            ]
            for name, b in summary.budgets.items()
            for a in [summary.audits[name]]
        ),
        "Means over seeds. Padding is not counted.",
    )
    if mixed := [(name, source) for name, audit in summary.audits.items() for source in audit.sources]:
        yield Table(
            "Each mixture's sources",
            ["dataset", "source", "share", "tokens", "trained on", "passes", "rows in the file", "rows left out"],
            (
                [name, a.variant, f"{100 * a.share:.3g}%", *fed, round(a.passes, 4), a.rows, _counts(a.lost())]
                for name, a in mixed
                for fed in [[round(fmean(getattr(d, key) for d in a.draws.values())) for key in FED]]
            ),
            "Shares are of the budget. A mixture's passes, above, are those of its most repeated source.",
        )
    yield Table(
        "Each seed's sample",
        ["dataset/seed", "conversations", "used", "most uses of one", "with nothing to learn", "last one cut"],
        (
            [run_name(name, seed), d.conversations, d.conversations_used, d.most_uses, d.dropped_unsupervised, cut]
            for name, audit in summary.audits.items()
            for seed, d in audit.draws.items()
            for cut in ["yes" if d.last_example_cut else "no"]
        ),
    )


def validation(quality: Quality, cognition: Mapping[str, float | None], trained: Iterable[str]) -> Iterator[Table]:
    yield Table(
        "Generated datasets",
        ["dataset", "written", "accepted", "rejected", "share of duplicates", "turns", "share reworded by a model"],
        (
            [name, d.read, d.accepted, _counts(d.rejected), d.duplicate_share, d.turns, d.model_worded_share]
            for name in trained
            if (d := quality.datasets.get(name))
        ),
    )
    rows = [(name.replace("_", " "), _cell(value, 3)) for name, value in cognition.items()]
    yield Table("The simulated state", ["measure", "value"], rows)
    yield Table(
        "Checks on the whole corpus",
        ["measured", "observed", "least", "most", "passed", "parameter"],
        (
            [e.subject, *(_cell(n, 3) for n in (e.observed, e.minimum, e.maximum)), passed, e.parameter]
            for e in quality.expectations
            for passed in ["yes" if e.success else "NO"]
        ),
    )


ERRORS_FROM = {
    "": "Errors are collected on those alone.",
    "unfed": "Errors are collected on the others. Fixed and broken are counted on validation.",
    "folds": "Each half's errors come from training on the other. Fixed and broken are counted on validation.",
}


def feedback(summary: Summary, outcome: RflOutcome) -> Iterator[Table]:
    for each in summary.feedback:
        written = each.reading == "generated"
        how = "the written answer" if written else "the likeliest option"
        how += ", or for rfl the one that it reasons to" * bool(outcome.rows["rfl"].reasoning_seeds and not written)
        yield Table(
            f"Test accuracy, by {how}",
            ["row", "training", "accuracy", "questions", "tokens", "of them after mcq", *["unreadable"] * written],
            (
                [name, FEEDBACK_ROWS[name], _cell(e, 3), e.items, r.tokens, r.extra_tokens, *unreadable]
                for name, r in outcome.rows.items()
                for e, unreadable in [(each.rows[name], [r.generated_unreadable] * written)]
            ),
        )
        yield Table(
            f"Differences in accuracy, by {how}",
            ["pair", "difference"],
            ([f"{p.first} less {p.second}", _cell(p.differences[ACCURACY], 3, paired=True)] for p in each.comparisons),
            "Paired 95% intervals over questions and seeds. Under three seeds they are no test of the method.",
        )
    rounds = {
        "wrong before the round": "error_pool",
        "sent to the teacher": "errors_sent",
        "feedback accepted": "feedback_accepted",
        "errors fixed": "errors_fixed",
        "newly broken": "newly_broken",
        "labels suspected to be wrong": "suspected_label_errors",
        "tokens that the teacher read": "teacher_prompt_tokens",
        "tokens that the teacher wrote": "teacher_completion_tokens",
        "tokens trained on": "tokens",
    }
    rows = [[name, *(getattr(r, key) for r in outcome.rounds)] for name, key in rounds.items()]
    rows.append(["feedback rejected", *(_counts(r.feedback_rejected) for r in outcome.rounds)])
    if any(r.kept is not None for r in outcome.rounds):
        tried = (", ".join(f"{row} {value:.3f}" for row, value in r.validation.items()) for r in outcome.rounds)
        rows += [
            ["accuracy on validation", *tried],
            ["kept by", *(", ".join(r.kept or ["none"]) for r in outcome.rounds)],
        ]
    several = len({r.seed for r in outcome.rounds}) > 1
    yield Table(
        "Round by round",
        ["count", *(f"seed {r.seed}, " * several + f"round {r.round}" for r in outcome.rounds)],
        rows if outcome.rounds else [],
        f"mcq started from {outcome.start}, and was trained on {outcome.trained_items} of {outcome.train_items} "
        f"training questions. {ERRORS_FROM[outcome.errors_from]}",
    )
    points = ([point.row, point.round, _cell(point.accuracy, 3)] for point in outcome.validation)
    yield Table(
        f"Accuracy on the {outcome.validation_items} validation questions", ["row", "round", "accuracy"], points
    )
