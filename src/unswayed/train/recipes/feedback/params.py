"""The `rfl` section."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StrictBool, model_validator

from unswayed.core.settings import Count, Positive, Rate, Section, Share
from unswayed.models.settings import ModelParams

# The length of `ladder` in dvc.yaml, which cannot make stages from a number.
MAX_ROUNDS = 4


def _on_the_ladder(rounds: int) -> int:
    if rounds > MAX_ROUNDS:
        raise ValueError(f"the pipeline has stages for {MAX_ROUNDS} rounds. Use 0 to {MAX_ROUNDS}")
    return rounds


def _names_a_start(start: str) -> str:
    if not re.fullmatch(r"base|(?!(base|rfl)/)[^/\s]+/\d+", start):
        raise ValueError("should be base, or a variant and one of its seeds, such as reflective/0")
    return start


Rounds = Annotated[Count, AfterValidator(_on_the_ladder)]
Start = Annotated[str, AfterValidator(_names_a_start)]


class McqParams(Section):
    budget: Positive
    learning_rate: Rate


class FeedbackParams(Section):
    max_errors: Positive
    show_answer: StrictBool
    retries: Count
    max_tokens: Positive


class RefineParams(Section):
    budget: Positive
    learning_rate: Rate
    mode: Literal["replace", "augment"]
    answer_position: Literal["before", "after"]
    answer_weight: Rate
    solved_share: Annotated[Share, Field(lt=1)]


class RflParams(Section):
    enabled: StrictBool
    start: Start
    rounds: Rounds
    seed: Count
    mcq: McqParams
    teacher: ModelParams
    feedback: FeedbackParams
    refine: RefineParams
    generated: Count

    @model_validator(mode="after")
    def _rounds_have_a_teacher(self) -> Self:
        if self.enabled and self.rounds and self.teacher.backend == "none":
            raise ValueError("rfl.teacher.backend is none, but rounds need a teacher. Name one, or set rfl.rounds to 0")
        return self
