"""The books of a round. Light, since a round with nothing to train on loads no model."""

from collections import Counter
from collections.abc import Mapping, Sequence

from unswayed.core.rfl import RoundSummary, RflRow
from unswayed.train.recipes.feedback.state import Link, Review, State


def after_round(
    state: State,
    review: Review,
    number: int,
    links: Mapping[RflRow, Link] | None = None,
    errors: dict[str, str] | None = None,
    taught: frozenset[str] = frozenset(),
    notes: Sequence[str] = (),
) -> State:
    """Without `links` and `errors` nothing was trained, and the adapters pass on as they are."""
    if state.rounds and not state.rounds[-1].error_pool:
        return state
    errors = state.errors if errors is None else errors
    fixed = state.errors.keys() - errors.keys()
    if not state.errors:
        notes = [*notes, "no training item is still wrong, so the rounds end."]
    elif not links:
        notes = [*notes, "there was no feedback to train on, so neither rfl nor its controls trained."]
    summary = RoundSummary(
        round=number,
        error_pool=len(state.errors),
        errors_sent=len(review.accepted) + len(review.rejected),
        feedback_accepted=len(review.accepted),
        feedback_rejected=dict(sorted(Counter(rejection.reason for rejection in review.rejected).items())),
        retries=review.retries,
        errors_fixed=len(fixed),
        taught_fixed=len(fixed & taught),
        newly_broken=len(errors.keys() - state.errors.keys()),
        teacher_prompt_tokens=review.prompt_tokens,
        teacher_completion_tokens=review.completion_tokens,
        suspected_label_errors=len(review.suspected_labels),
        tokens=links["rfl"].tokens if links else 0,
        steps=links["rfl"].steps if links else 0,
    )
    return state.model_copy(
        update={
            "lineages": {arm: (*past, links[arm]) if links else past for arm, past in state.lineages.items()},
            "errors": errors,
            "teacher": review.teacher or state.teacher,
            "rounds": (*state.rounds, summary),
            "suspected_labels": (*state.suspected_labels, *review.suspected_labels),
            "warnings": (*state.warnings, *(f"Round {number}: {note}" for note in notes)),
        }
    )
