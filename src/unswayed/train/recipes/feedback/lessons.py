"""What `rfl` and its two controls are fed in one round."""

from collections.abc import Sequence
from dataclasses import dataclass

from unswayed.core.errors import InputError
from unswayed.core.records import Question
from unswayed.core.rfl import RflRow
from unswayed.core.training import Example, Step
from unswayed.train.recipes.feedback import examples
from unswayed.train.recipes.feedback.items import sample
from unswayed.train.recipes.feedback.learner import Learner, fed_whole
from unswayed.train.recipes.feedback.params import RefineParams
from unswayed.train.recipes.feedback.state import Feedback, State

MANY_PASSES = 4


@dataclass(frozen=True)
class Lessons:
    # Empty where there is no feedback to train on.
    steps: dict[RflRow, list[Step]]
    # The errors whose feedback is fed whole.
    taught: frozenset[str]
    notes: list[str]


def prepare(
    learner: Learner,
    items: Sequence[Question],
    state: State,
    accepted: Sequence[Feedback],
    settings: RefineParams,
    seed: int,
) -> Lessons:
    by_id = {item.id: item for item in items}
    bare = {item.id: example for item in items if learner.fits(example := examples.bare(learner.chat, item))}
    explained = {
        feedback.id: example
        for feedback in accepted
        if learner.fits(example := examples.taught(learner.chat, by_id[feedback.id], feedback, settings))
    }
    notes = []
    if too_long := len(accepted) - len(explained):
        notes.append(f"{too_long} accepted feedbacks are longer than train.max_length, and were left out.")
    if not explained:
        return Lessons({}, frozenset(), notes)

    wanted = round(len(explained) * settings.solved_share / (1 - settings.solved_share))
    solved = sample((by_id[key] for key in state.trained if key not in state.errors), wanted, "solved", seed)
    pool = [*explained.items(), *((item.id, bare[item.id]) for item in solved)]
    if settings.mode == "augment":
        pool += [(key, bare[key]) for key in explained]
    refined = [example for _, example in pool]
    fed = fed_whole(learner.draw(refined, settings.budget, seed))
    taught = frozenset(key for key, example in explained.items() if example.input_ids in fed)
    if not taught:
        raise InputError(f"rfl.refine.budget = {settings.budget}: it ends before one whole feedback. Raise it.")
    if unreached := len(explained) - len(taught):
        notes.append(f"rfl.refine.budget ended before {unreached} of {len(explained)} feedbacks.")
    if (passes := settings.budget / sum(len(example.input_ids) for example in refined)) > MANY_PASSES:
        notes.append(f"rfl made {passes:.1f} passes over its {len(pool)} examples. Consider a lower rfl.refine.budget.")

    pools: dict[RflRow, list[Example]] = {
        "rfl": refined,
        # Bare items are shorter, so on the whole pool `replay` would reach items that `rfl` never saw.
        "replay": [bare[key] for key, example in pool if example.input_ids in fed],
        "continued": list(bare.values()),
    }
    count = min(len(learner.draw(given, settings.budget, seed)) for given in pools.values())
    steps = {arm: learner.draw(given, settings.budget, seed, count) for arm, given in pools.items()}
    return Lessons(steps, taught, notes)
