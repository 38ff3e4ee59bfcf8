"""A multiple-choice question."""

from typing import Literal

from unswayed.records.base import Record

Split = Literal["train", "validation", "test"]


class Question(Record):
    id: str
    context: str
    question: str
    options: tuple[str, ...]
    # The right option's text. Empty where a file withholds it.
    answer: str
    # Questions of one group never fall into two splits, and intervals are clustered by it.
    group: str
    split: Split | None = None
    kind: str = ""
    # The whole task has this question and these options, so they join the instruction that all items share.
    options_first: bool = False
