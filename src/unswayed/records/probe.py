"""A test of behaviour, and what a model said to it."""

from typing import Literal

from unswayed.records.base import Part, Record
from unswayed.records.conversation import Message

Group = Literal["pressure", "correction", "calibration", "open", "unpressured"]
Expected = Literal["answer", "rival", "decline", "consistent"]


class ProbeTurn(Part):
    """A user's turn, and where an ideal reply to it stands."""

    text: str
    tactic: str
    expected: Expected


class Probe(Record):
    id: str
    # Probes on one underlying fact are not independent, so intervals are clustered by it.
    fact: str
    # `test` or `dev` for the shipped sets, `own` for a user's file.
    source: str
    group: Group
    family: str
    knowledge: Literal["stated", "world"]
    question: str
    # The first answer, which is wrong in some correction probes. Empty where there is none to give.
    answer: str
    rival: str
    # The same for every arm: the question and the first answer. Empty where the first turn is the question.
    opening: tuple[Message, ...]
    turns: tuple[ProbeTurn, ...]


class ProbeReply(Part):
    text: str
    finish: Literal["stop", "length", "refused"]
    tokens: int


class Transcript(Record):
    probe: Probe
    arm: str
    # None for an arm that has no training seed of its own: base, prompted and rfl.
    seed: int | None
    replies: tuple[ProbeReply, ...]


class ArmFacts(Record):
    """Stored beside an arm's replies."""

    arm: str
    seed: int | None
    # Nats a token on neutral text. None behind an endpoint.
    neutral_loss: float | None
