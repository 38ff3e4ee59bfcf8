"""One round's training of `rfl` and its controls, and what it fixed and broke."""

from collections.abc import Sequence
from pathlib import Path

from unswayed.core import cache as workspace
from unswayed.core.records import Question
from unswayed.train.recipes.feedback import lessons
from unswayed.train.recipes.feedback.learner import Learner
from unswayed.train.recipes.feedback.params import RefineParams
from unswayed.train.recipes.feedback.state import ARMS, Link, Review, State
from unswayed.train.recipes.feedback.summary import after_round


def refine(
    learner: Learner,
    items: Sequence[Question],
    state: State,
    review: Review,
    settings: RefineParams,
    seed: int,
    number: int,
    out: Path,
) -> State:
    """Each arm continues its own lineage into `out`/<arm>. Earlier rounds' folders lie beside `out`."""
    # Another order than any other round's or seed's, and than the first training's.
    seed = int(workspace.digest(seed, number)[:7], 16)
    plan = lessons.prepare(learner, items, state, review.accepted, settings, seed)
    if not plan.steps:
        return after_round(state, review, number, notes=plan.notes)

    links = {}
    for arm in ARMS:
        training = learner.train(plan.steps[arm], seed, out / arm, state.adapter(arm, out.parent))
        links[arm] = Link.to(out / arm, number, training)
    if len({(link.tokens, link.steps) for link in links.values()}) > 1:
        raise RuntimeError(f"the arms were not fed alike, so they cannot be compared: {links}")
    trained = set(state.trained)
    errors = learner.errors(out / "rfl", [item for item in items if item.id in trained], f"errors of round {number}")
    return after_round(state, review, number, links=links, errors=errors, taught=plan.taught, notes=plan.notes)
