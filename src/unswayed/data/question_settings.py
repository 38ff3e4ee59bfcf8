"""The `questions` section of params.yaml."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, field_validator, model_validator

from unswayed.core.settings import Count, Positive, Section, Share


class Sizes(Section):
    train: Positive | None
    validation: Positive | None
    test: Positive | None


class Shares(Section):
    validation: Share
    test: Share

    @model_validator(mode="after")
    def _leave_room_for_every_split(self) -> "Shares":
        if not (self.validation and self.test and self.validation + self.test < 1):
            raise ValueError("each should be above 0, and their sum below 1 to leave questions to train on")
        return self


class QuestionParams(Section):
    data: Path
    columns: dict[str, str]
    seed: Count
    sizes: Sizes
    shares: Shares
    balance: bool
    excerpt_turns: Annotated[Positive, Field(le=10)]

    @field_validator("data", mode="before")
    @classmethod
    def _is_named(cls, value: Any) -> Any:
        if not isinstance(value, str | Path) or value == "":
            raise ValueError("should be the path of a file of questions, or data/source/social")
        return value
