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
from unswayed.train.recipes.feedback.teacher import Teacher, TeacherReview, read_prompt
from unswayed.train.settings import FeedbackParams, McqParams, RefineParams, Start, TrainParams

QUESTIONS = Path("data/questions")
TEACHER_PROMPT = Path("data/source/prompts/teacher.yaml")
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
    state = RflState()
    if params.load("rfl.enabled", bool):
        name = params.load("rfl.start", Start)
        start = None if name == "base" else MODELS / name
        if start and not (start / "adapter_config.json").is_file():
            raise InputError(f"rfl.start = {name!r}: {start} holds no adapter. Name one of `variants` and of `seeds`.")
        state = _learner().fine_tune(params.load("rfl.mcq", McqParams), start)
    jsonl.write_json(AFTER_MCQ, state)


def feedback() -> None:
    """All rounds. Those of an earlier run come from the cache, so one more round trains only that."""
    _clear(AFTER_ROUNDS.parent, REVIEWS)
    # Git and DVC keep no empty folder.
    jsonl.write_json(REVIEWS / "1.json", TeacherReview())
    state, rounds = jsonl.read_json(AFTER_MCQ, RflState), params.load("rfl.rounds", Count)
    if state.enabled and rounds:
        learner, settings = _learner(), params.load("rfl.refine", RefineParams)
        prompt = read_prompt(TEACHER_PROMPT)
        teacher = Teacher(params.model("rfl.teacher"), prompt, params.load("rfl.feedback", FeedbackParams))
        while len(state.rounds) < rounds and not state.ended:
            review = learner.consult(teacher, state)
            jsonl.write_json(REVIEWS / f"{len(state.rounds) + 1}.json", review)
            state = learner.refine(state, review, settings)
    jsonl.write_json(AFTER_ROUNDS, state)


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


def _learner() -> Learner:
    items, settings = read_items(QUESTIONS / "train.jsonl"), params.load("train", TrainParams)
    return Learner(params.student(), items, settings, ADAPTERS, params.load("rfl.seed", Count))


def _clear(*outputs: Path) -> None:
    """As DVC does before it runs a stage."""
    for output in outputs:
        shutil.rmtree(output, ignore_errors=True)
