"""Whether the feedback did more than the extra training that came with it."""

from collections.abc import Iterator, Mapping, Sequence

from unswayed.core.rfl import Outcome
from unswayed.evaluate.estimate import Difference
from unswayed.evaluate.results import Feedback


def feedback_sentences(readings: Sequence[Feedback], outcome: Outcome) -> Iterator[str]:
    if not readings:
        return
    gaps = {pair.second: pair.differences["accuracy"] for pair in readings[0].comparisons}
    yield f"On {gaps['baseline'].items} test questions, mcq is {_standing('baseline', gaps['baseline'])}."
    if outcome.start != "base":
        yield f"mcq started from {outcome.start}, so that gap includes its training too."
    if outcome.rows["rfl"].extra_tokens:
        yield from _against_controls(gaps)
    else:
        yield "No feedback round trained anything, so rfl and its controls are the mcq adapter."
    yield "Each row was trained once: these intervals leave out the variance between trainings."


def _against_controls(gaps: Mapping[str, Difference]) -> Iterator[str]:
    rivals = ("mcq", "replay", "continued")
    for rival in rivals:
        yield f"rfl is {_standing(rival, gaps[rival])}."
    if all(gaps[rival].low > 0 for rival in rivals):
        yield "The feedback did more than the same tokens spent without it."
    else:
        yield "The feedback is not shown to do more than the same tokens spent without it."


def _standing(rival: str, gap: Difference) -> str:
    word = "not clearly different from" if not gap.significant else "ahead of" if gap.value > 0 else "behind"
    points = f"{100 * gap.value:+.1f} points, 95% interval {100 * gap.low:+.1f} to {100 * gap.high:+.1f}"
    return f"{word} {rival} ({points})"
