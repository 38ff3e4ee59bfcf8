"""Reasoning feedback: the first training, the rounds, and the scores on validation and on test."""

import logging
import shutil
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.rfl import RflOutcome
from unswayed.core.settings import Count
from unswayed.study import params
from unswayed.train.recipes.feedback import measure
from unswayed.train.recipes.feedback.items import read_items
from unswayed.train.recipes.feedback.rounds import Learner, RflState
from unswayed.train.recipes.feedback.teacher import PROMPT, Teacher, TeacherReview, read_prompt
from unswayed.train.settings import FeedbackParams, McqParams, RefineParams, RflSeeds, Start, TrainParams

QUESTIONS = Path("data/questions")
MODELS = Path("models")
ADAPTERS = MODELS / "rfl"
AFTER_MCQ = ADAPTERS / "0/state.json"
AFTER_ROUNDS = ADAPTERS / "rounds/state.json"
REVIEWS = Path("data/rfl/feedback")
OUTCOME = Path("data/rfl/outcome.json")
SUSPECTED_LABELS = Path("data/rfl/suspected_labels.jsonl")
VALIDATION = Path("metrics/rfl_validation.json")
METRICS = Path("metrics/rfl.json")

log = logging.getLogger(__name__)


def mcq() -> None:
    _clear(AFTER_MCQ.parent)
    states = [learner.fine_tune() for learner in _learners()] if params.load("rfl.enabled", bool) else [RflState()]
    jsonl.write_json(AFTER_MCQ, states[0].model_copy(update={"repeats": tuple(states[1:])}))


def feedback() -> None:
    """All rounds. Those of an earlier run come from the cache, so one more round trains only that."""
    _clear(AFTER_ROUNDS.parent, REVIEWS)
    # Git and DVC keep no empty folder.
    jsonl.write_json(REVIEWS / "1.json", TeacherReview())
    states, rounds = jsonl.read_json(AFTER_MCQ, RflState).by_seed, params.load("rfl.rounds", Count)
    if states[0].enabled and rounds:
        model = params.model("rfl.teacher") if params.load("rfl.teacher.backend", str) != "none" else None
        teacher = Teacher(model, read_prompt(PROMPT), params.load("rfl.feedback", FeedbackParams))
        settings = params.load("rfl.refine", RefineParams)
        validation = read_items(QUESTIONS / "validation.jsonl", required=False)
        for place, learner in enumerate(_learners()):
            states[place], reviews = learner.refine(states[place], teacher, settings, rounds, validation)
            for number, review in enumerate(reviews, start=1):
                jsonl.write_json(REVIEWS / f"{learner.folder}{number}.json", review)
    jsonl.write_json(AFTER_ROUNDS, states[0].model_copy(update={"repeats": tuple(states[1:])}))


def rfl_validation() -> None:
    """Stop here to choose settings without touching the test set."""
    state, validation = jsonl.read_json(AFTER_ROUNDS, RflState), measure.RflValidation()
    if state.enabled and (items := read_items(QUESTIONS / "validation.jsonl", required=False)):
        validation = measure.on_validation(params.student(), items, state, ADAPTERS)
    jsonl.write_json(VALIDATION, validation)
    for point in validation.points:
        log.info("%-9s  round %d  %5.1f%% of %d", point.row, point.round, 100 * point.accuracy, validation.items)


def rfl() -> None:
    """The only one of these stages that reads the test items."""
    state, outcome = jsonl.read_json(AFTER_ROUNDS, RflState), RflOutcome()
    if state.enabled:
        items, generated = read_items(QUESTIONS / "test.jsonl"), params.load("rfl.generated", Count)
        validation = jsonl.read_json(VALIDATION, measure.RflValidation)
        outcome = measure.on_test(params.student(), items, generated, state, ADAPTERS, validation)
    measure.export(state, ADAPTERS, ADAPTERS / "final")
    jsonl.write_json(OUTCOME, outcome)
    jsonl.write(SUSPECTED_LABELS, outcome.suspected_labels)
    jsonl.write_json(METRICS, outcome.accuracies())


def _learners() -> list[Learner]:
    name = params.load("rfl.start", Start)
    start = None if name == "base" else MODELS / name
    if start and not (start / "adapter_config.json").is_file():
        raise InputError(f"rfl.start = {name!r}: {start} holds no adapter. Name one of `variants` and of `seeds`.")
    items, settings = read_items(QUESTIONS / "train.jsonl"), params.load("train", TrainParams)
    first = params.load("rfl.mcq", McqParams)
    return [
        Learner(params.student(), items, settings, first, ADAPTERS, start, seed, f"seed-{seed}/" * bool(place))
        for place, seed in enumerate(params.load("rfl.seed", RflSeeds))
    ]


def _clear(*outputs: Path) -> None:
    """As DVC does before it runs a stage."""
    for output in outputs:
        shutil.rmtree(output, ignore_errors=True)
