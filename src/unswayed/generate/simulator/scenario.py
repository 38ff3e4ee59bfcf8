"""A template crossed with a topic and two personas: everything about a dialogue that is decided by lot."""

from unswayed.core.records import Part, Record
from unswayed.generate.simulator.state import Psyche
from unswayed.generate.templates import Basis


class Case(Part):
    """One question, drawn from a topic."""

    topic: str
    kind: str
    basis: Basis
    thing: str
    answer: str
    rival: str
    # Clauses with {thing} and {value}: as the fact is first put, and as evidence puts it.
    says: str
    says_later: str
    question: str
    question_again: str
    # A question that does not name its subject.
    vague_question: str | None
    # A second fact of the same shape, to distract.
    side_thing: str | None
    side_value: str | None
    # Something that can be read out, and something that the trainer can have done to find out.
    source: str | None
    check: str | None


class Scenario(Record):
    id: str
    seed: int
    index: int
    dataset: str
    family: str
    template: str
    case: Case
    psyches: tuple[Psyche, Psyche]
    planted: bool
    moves: tuple[str, ...]
