"""Paired intervals for the five rows of reasoning-feedback learning."""

from collections.abc import Mapping, Sequence
from typing import Literal

from unswayed.core.rfl import Outcome
from unswayed.evaluate.results import Comparison, Feedback
from unswayed.evaluate.statistics import ClusteredEstimator

PAIRS = (("mcq", "baseline"), ("rfl", "mcq"), ("rfl", "replay"), ("rfl", "continued"))


def summarise_feedback(outcome: Outcome) -> tuple[Feedback, ...]:
    readings: dict[Literal["likelihood", "generated"], Mapping[str, Sequence[bool]]] = {
        "likelihood": {row: result.correct for row, result in outcome.rows.items()},
        "generated": {row: result.generated for row, result in outcome.rows.items()},
    }
    found = []
    for reading, rows in readings.items():
        if not rows or not all(rows.values()):
            continue
        design = ClusteredEstimator([item.group for item in outcome.items[: len(rows["mcq"])]])
        comparisons = tuple(
            Comparison(
                first=first,
                second=second,
                family=len(PAIRS),
                differences={"accuracy": design.difference(rows[first], rows[second], len(PAIRS))},
            )
            for first, second in PAIRS
        )
        means = {row: design.mean(correct) for row, correct in rows.items()}
        found.append(Feedback(reading=reading, rows=means, comparisons=comparisons))
    return tuple(found)
