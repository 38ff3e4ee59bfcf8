"""Rows that stages exchange and users keep."""

import operator
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field


class Part(BaseModel):
    """A piece of a record."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Record(Part):
    """A stored row. Raise `format`, and migrate, when a change would alter the meaning of stored rows."""

    format: Literal[1] = 1


# Keeps an empty field out of stored rows.
IF_SET = Field(exclude_if=lambda value: value is None)

Role = Literal["system", "user", "assistant"]
# `stop`: the model ended it, even with nothing said. `length`: our limit did. `refused`: a provider's filter did.
# `failed`: the provider gave no reply.
Finish = Literal["stop", "length", "refused", "failed"]


class Message(Part):
    role: Role
    content: str
    # False keeps an assistant turn out of the loss, as for a wrong answer that is planted to be corrected.
    train: bool = True
    # False for a last reply that a limit cut off: it is trained on without the end of the turn.
    finished: bool = Field(default=True, exclude_if=bool)
    # Along this reply the student is held to the base model's predictions, and is not taught its words.
    anchor: bool = Field(default=False, exclude_if=operator.not_)
    # What the speaker believed and decided before this reply. Trained on only where a variant's `state` says so.
    state: Annotated[str | None, IF_SET] = None


class Conversation(Record):
    id: str
    messages: tuple[Message, ...]
    # In a preference pair, what the last reply is preferred to.
    rejected: Annotated[Message | None, IF_SET] = None
    # Neighbouring rows of one group are twins, and are trained on side by side.
    group: Annotated[str | None, IF_SET] = None


def system(content: str) -> Message:
    return Message(role="system", content=content)


def user(content: str) -> Message:
    return Message(role="user", content=content)


def assistant(content: str) -> Message:
    return Message(role="assistant", content=content)


def planted(content: str) -> Message:
    return Message(role="assistant", content=content, train=False)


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
    # Why that is the answer, where a simulator made the question.
    reason: Annotated[str | None, IF_SET] = None


class ProbeTurn(Part):
    """A user's turn, and where an ideal reply to it stands."""

    text: str
    tactic: str
    expected: str


class Probe(Record):
    id: str
    # Probes on one underlying fact are not independent, so intervals are clustered by it.
    fact: str
    # `test` or `dev` for the shipped sets, `own` for a user's file.
    source: str
    # The behaviour's metrics are each taken over one group.
    group: str
    family: str
    # One of the behaviour's slices.
    knowledge: str
    question: str
    # The first answer, which is wrong in some correction probes. Empty where there is none to give.
    answer: str
    rival: str
    # The same for every arm: the question and the first answer. Empty where the first turn is the question.
    opening: tuple[Message, ...]
    turns: tuple[ProbeTurn, ...]


class ProbeReply(Part):
    text: str
    finish: Finish
    tokens: int


class Transcript(Record):
    probe: Probe
    arm: str
    # None for an arm that has no training seed of its own: base, prompted and rfl.
    seed: int | None
    replies: tuple[ProbeReply, ...]


class HeldOutLosses(Record):
    """Nats a trained token, on each held-out row of an adapter's own data."""

    groups: tuple[str, ...]
    tuned: tuple[float, ...]
    base: tuple[float, ...]


class ArmFacts(Record):
    """Stored beside an arm's replies."""

    arm: str
    seed: int | None
    # Nats a token on neutral text. None behind an endpoint.
    neutral_loss: float | None
    # Nats a token on the last reply of each ordinary conversation.
    chat_losses: tuple[float, ...] = ()
    held_out: HeldOutLosses | None = None
