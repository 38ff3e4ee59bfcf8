"""The first training, on bare answers, and the first pool of errors."""

from collections.abc import Sequence
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Question
from unswayed.core.training import Training
from unswayed.train.recipes.feedback import examples
from unswayed.train.recipes.feedback.learner import Learner, fed_whole
from unswayed.train.recipes.feedback.state import ARMS, Link, State


def fine_tune(
    learner: Learner, items: Sequence[Question], budget: int, seed: int, start: Path | None, out: Path
) -> State:
    """Trains `out`/mcq, from the adapter `start` or from the base model."""
    encoded = [(item, examples.bare(learner.chat, item)) for item in items]
    usable = [(item, example) for item, example in encoded if learner.fits(example)]
    limit = f"train.max_length = {learner.settings.max_length}"
    if not usable:
        shortest = min(len(example.input_ids) for _, example in encoded)
        raise InputError(f"{limit}: the shortest training question has {shortest} tokens. Raise it.")
    steps = learner.draw([example for _, example in usable], budget, seed)
    fed = fed_whole(steps)
    trained = [item for item, example in usable if example.input_ids in fed]
    if not trained:
        raise InputError(f"rfl.mcq.budget = {budget}: that does not pay for one whole question. Raise it.")
    adapter = out / "mcq"
    link = Link.to(adapter, 0, learner.train(steps, seed, adapter, start))
    too_long = len(items) - len(usable)
    return State(
        enabled=True,
        start=f"{start.parent.name}/{start.name}" if start else "base",
        start_tokens=jsonl.read_json(start / "training.json", Training).tokens if start else 0,
        train_items=len(items),
        lineages=dict.fromkeys(ARMS, (link,)),
        trained=tuple(item.id for item in trained),
        errors=learner.errors(adapter, trained, "errors of mcq"),
        warnings=(f"{too_long} training questions are longer than {limit}, and were left out.",) if too_long else (),
    )
