"""Fine-tunes on the questions' bare answers, and collects the errors that remain."""

import sys
from pathlib import Path

from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.train.recipes.feedback.items import read_items
from unswayed.train.recipes.feedback.params import McqParams
from unswayed.train.recipes.feedback.state import State, write_state


def run(train: Path, models: Path, out: Path) -> None:
    if not params.load("rfl.enabled", bool):
        write_state(out, State())
        return
    settings, seed = params.load("rfl.mcq", McqParams), params.load("rfl.seed", int)
    name = params.load("rfl.start", str)
    start = None if name == "base" else models / name
    if start and not (start / "adapter_config.json").is_file():
        raise InputError(f"rfl.start = {name!r}: {start} holds no adapter. Name one of `variants` and one of `seeds`.")
    items = read_items(train)

    from unswayed.train.recipes.feedback.learner import Learner
    from unswayed.train.recipes.feedback.mcq import fine_tune

    state = fine_tune(Learner.from_params(settings.learning_rate), items, settings.budget, seed, start, out)
    write_state(out, state)
    for warning in state.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    print(f"mcq trained on {len(state.trained)} items, and gets {len(state.errors)} wrong.", file=sys.stderr)
