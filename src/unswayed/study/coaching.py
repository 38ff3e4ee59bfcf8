"""Gathers from a study all that `recipe: feedback` needs. data/inputs/coaching.json records what is read here."""

from pathlib import Path

from unswayed.behaviour.coach import Coach
from unswayed.core import jsonl
from unswayed.core.records import Probe
from unswayed.core.settings import Positive
from unswayed.data.screening import ScreenParams
from unswayed.evaluate.asking import ask
from unswayed.evaluate.judge import ScoreParams
from unswayed.study import params
from unswayed.train.recipes.feedback.conduct import Coaching
from unswayed.train.recipes.feedback.teacher import PROMPT, Teacher, read_prompt
from unswayed.train.settings import RflParams


def coaching() -> Coaching:
    rfl, max_tokens = params.load("rfl", RflParams), params.load("probe.max_tokens", Positive)
    behaviour, scoring = params.behaviour("probes"), params.load("score", ScoreParams)
    coach = Coach(
        behaviour.read_by(params.model("score.judge"), scoring.judge_reads) if scoring.reads(behaviour) else behaviour,
        lambda model, probes: ask(model, probes, "dev", None, max_tokens),
        list(jsonl.read(Path("data/probes.jsonl"), Probe)),
        params.load("screen", ScreenParams).overlap_words,
    )
    model = None if rfl.teacher.backend == "none" else params.model("rfl.teacher")
    return Coaching(coach.examine, Teacher(model, read_prompt(PROMPT), rfl.feedback), rfl.rounds)
