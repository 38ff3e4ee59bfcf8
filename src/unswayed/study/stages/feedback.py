"""Sends a round's errors to the teacher."""

import sys
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.models.settings import ApiParams, ModelParams
from unswayed.train.recipes.feedback import teacher
from unswayed.train.recipes.feedback.items import read_items, sample
from unswayed.train.recipes.feedback.params import FeedbackParams
from unswayed.train.recipes.feedback.state import Review, Switch, read_state


def run(switch_file: Path, before: Path, train: Path, prompt: Path, out: Path) -> None:
    switch, state = jsonl.read_json(switch_file, Switch), read_state(before)
    if not (switch.on and state.errors):
        jsonl.write_json(out, Review())
        return
    settings, seed = params.load("rfl.feedback", FeedbackParams), params.load("rfl.seed", int)
    wrong = (item for item in read_items(train) if item.id in state.errors)
    sent = sample(wrong, settings.max_errors, "errors", seed, switch.round)
    errors = [teacher.Error(item, state.errors[item.id]) for item in sent]

    from unswayed.models.connect import open_model

    model = open_model(params.load("rfl.teacher", ModelParams), params.load("api", ApiParams), "rfl.teacher")
    review = teacher.review(model, errors, teacher.read_prompt(prompt), settings, switch.round)
    jsonl.write_json(out, review)
    print(
        f"Round {switch.round}: sent {len(errors)} of {len(state.errors)} errors; "
        f"{len(review.accepted)} feedbacks accepted, {len(review.rejected)} rejected.",
        file=sys.stderr,
    )
