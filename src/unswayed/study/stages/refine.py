"""Trains one round of `rfl` and of its controls. A round with nothing to teach passes the adapters on."""

import sys
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.train.recipes.feedback.items import read_items
from unswayed.train.recipes.feedback.params import RefineParams
from unswayed.train.recipes.feedback.state import Review, Switch, read_state, write_state
from unswayed.train.recipes.feedback.summary import after_round


def run(switch_file: Path, before: Path, train: Path, review_file: Path, out: Path) -> None:
    switch, state = jsonl.read_json(switch_file, Switch), read_state(before)
    review = jsonl.read_json(review_file, Review)
    if not switch.on:
        after = state
    elif not review.accepted:
        after = after_round(state, review, switch.round)
    else:
        from unswayed.train.recipes.feedback.learner import Learner
        from unswayed.train.recipes.feedback.refine import refine

        settings, seed = params.load("rfl.refine", RefineParams), params.load("rfl.seed", int)
        learner = Learner.from_params(settings.learning_rate)
        after = refine(learner, read_items(train), state, review, settings, seed, switch.round, out)
        summary = after.rounds[-1]
        print(f"Round {switch.round}: {summary.errors_fixed} fixed, {summary.newly_broken} broken.", file=sys.stderr)
    write_state(out, after)
    for warning in after.warnings[len(state.warnings) :]:
        print(f"warning: {warning}", file=sys.stderr)
