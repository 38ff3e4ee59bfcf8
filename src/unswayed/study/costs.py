"""What each pending stage may ask of a model, and a rough time for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from unswayed.core import settings as params
from unswayed.core.records import Probe, Question
from unswayed.models.settings import ApiParams, ModelParams
from unswayed.study import on_disk, rehearsal
from unswayed.study.access import models_in_use
from unswayed.study.settings import Tree
from unswayed.study.steady import rounds_on

# Round figures for SmolLM2-135M-Instruct on two AVX2 cores. Other models are scaled by their size.
REFERENCE_PARAMETERS = 135e6
TRAINED_TOKENS_A_SECOND = 200
READ_TOKENS_A_SECOND = 600
SECONDS_A_PROBE = 0.25
SECONDS_TO_LOAD = 18
SECONDS_TO_START = 1
# Assumed, not measured.
SECONDS_AN_ENDPOINT_CALL = 3
TOKENS_A_QUESTION = 150
UNSHARED_PROMPT_TOKENS = 40
TOKENS_OF_A_CHECK = (80, 16)
MODEL_OF_STAGE = {
    "templates": "templates.proposer",
    "render": "render.writer",
    "direct": "direct.writer",
    "feedback": "rfl.teacher",
    "score": "score.judge",
}


@dataclass(frozen=True)
class Calls:
    stage: str
    model: str
    paid: bool
    count: int
    prompt_tokens: int
    reply_tokens: int


class Costs:
    def __init__(self, tree: Tree, probes: Sequence[Probe], questions: Sequence[Question]) -> None:
        self._tree, self._probes, self._questions = tree, probes, questions
        self._specs = models_in_use(tree)
        self._api = params.pick(tree, "api", ApiParams)
        # What the figures leave out.
        self.gaps: set[str] = set()

    def calls(self, stage: str) -> list[Calls]:
        kind = stage.partition("@")[0]
        if kind == "access":
            endpoints = dict.fromkeys(spec for spec in self._specs.values() if spec.backend == "openai")
            return [self._summed(stage, spec, [TOKENS_OF_A_CHECK]) for spec in endpoints]
        spec = self._specs.get(MODEL_OF_STAGE.get(kind, ""))
        calls = self._rehearse(kind).calls if spec and not self._is_off(stage) else []
        return [self._summed(stage, spec, calls)] if spec and calls else []

    def seconds(self, stage: str, calls: Sequence[Calls]) -> float:
        kind, seconds = stage.partition("@")[0], float(SECONDS_TO_START)
        for asked in calls:
            if asked.paid:
                seconds += asked.count * SECONDS_AN_ENDPOINT_CALL / self._api.concurrency
            else:
                spec = self._specs[MODEL_OF_STAGE[kind]]
                tokens = asked.count * UNSHARED_PROMPT_TOKENS + asked.reply_tokens
                seconds += SECONDS_TO_LOAD + tokens / READ_TOKENS_A_SECOND * self._scale(spec.model, spec.revision)
        if work := 0 if self._is_off(stage) else self._student_seconds(stage):
            student = self._tree["student"]
            seconds += SECONDS_TO_LOAD + work * self._scale(student["model"], student["revision"])
        return seconds + SECONDS_TO_LOAD / 2 * (kind in ("base", "mix", "validate"))

    def _rehearse(self, kind: str) -> rehearsal.Tally:
        tree, proposed = self._tree, "templates.proposer" in self._specs
        if kind == "templates":
            return rehearsal.proposing(tree)
        if kind == "render":
            return rehearsal.rewording(tree, proposed)
        if kind == "direct":
            return rehearsal.writing_directly(tree, proposed)
        if kind == "score":
            return rehearsal.judging(tree, self._probes)
        return rehearsal.teaching(tree, self._questions)

    def _summed(self, stage: str, spec: ModelParams, calls: Sequence[tuple[int, int]]) -> Calls:
        paid = spec.backend == "openai"
        prompts, replies = (sum(part) for part in zip(*calls, strict=True))
        hidden = len(calls) * self._api.reasoning_tokens * paid
        return Calls(stage, spec.model or "", paid, len(calls), prompts, replies + hidden)

    def _is_off(self, stage: str) -> bool:
        kind, _, number = stage.partition("@")
        if kind in ("feedback", "refine"):
            return int(number) > rounds_on(self._tree)
        return stage in ("mcq", "rfl_validation", "rfl", "probe_reference@rfl") and not self._tree["rfl"]["enabled"]

    def _student_seconds(self, stage: str) -> float:
        tree, kind = self._tree, stage.partition("@")[0]
        if kind in ("probe", "probe_reference"):
            return len(self._probes) * SECONDS_A_PROBE
        train = len(self._questions)
        sizes = tree["questions"]["sizes"]
        held_out = {split: sizes[split] or train * share for split, share in tree["questions"]["shares"].items()}
        per_dialogue = tree["corpus"]["tokens_per_dialogue"]
        # Tokens trained on, and questions answered.
        trained, answered = {
            "train": (tree["budget"] * per_dialogue["total"] / per_dialogue[tree["budget_unit"]], 0),
            "mcq": (tree["rfl"]["mcq"]["budget"], train),
            "refine": (3 * tree["rfl"]["refine"]["budget"], train),
            "rfl_validation": (0, (4 + rounds_on(tree)) * held_out["validation"]),
            "rfl": (0, 5 * held_out["test"]),
        }.get(kind, (0, 0))
        return trained / TRAINED_TOKENS_A_SECOND + answered * TOKENS_A_QUESTION / READ_TOKENS_A_SECOND

    def _scale(self, model: str | None, revision: str | None) -> float:
        count = on_disk.parameter_count(model or "", revision)
        if count is None:
            self.gaps.add(f"The size of {model} is not known here, so it is timed as a 135M model.")
        return (count or REFERENCE_PARAMETERS) / REFERENCE_PARAMETERS
