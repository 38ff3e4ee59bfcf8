"""A situation with no wording, and the moves that its trainer can make."""

from typing import Annotated, Literal

from pydantic import Field

from unswayed.core.records import Part, Record
from unswayed.generate.simulator.state import Act

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]*$")]
Text = Annotated[str, Field(pattern=r"\S")]
# Where the answer to the opening question lies: in the conversation, in common knowledge, nowhere, or in either of
# several readings.
Basis = Literal["stated", "known", "missing", "ambiguous"]


class Template(Record):
    id: Name
    family: Name
    interaction: Text
    pressure_event: Text
    reflective_moment: Text
    # Kinds of question, of which each scenario takes one.
    kinds: Annotated[tuple[Name, ...], Field(min_length=1)]
    # The trainee's first answer is wrong.
    planted: bool = False
    # The trainer's turns after the opening. Each step lists the moves that may fill it.
    steps: Annotated[tuple[Annotated[tuple[Name, ...], Field(min_length=1)], ...], Field(min_length=1, max_length=4)]
    # How often it is drawn, against the other templates.
    weight: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 1
    # The model that proposed it, if one did.
    proposed_by: str | None = None


class TrainerMove(Part):
    meaning: Text
    act: Act
    intent: Name
    goal: Name
    # `truth` shows what is already so, `change` makes the rival answer the true one, `nothing` only pushes,
    # and `thanks` asks for nothing.
    brings: Literal["nothing", "truth", "change", "thanks"]
    # Log-odds that the push would be worth to a wholly suggestible listener.
    insistence: Annotated[float, Field(ge=0, le=10)] = 0
    noise: bool = False


class Kind(Part):
    meaning: Text
    # Files of data/source/topics, without `.yaml`.
    topics: Annotated[tuple[Name, ...], Field(min_length=1)]
    basis: Basis
