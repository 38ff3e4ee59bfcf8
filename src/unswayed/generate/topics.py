"""Topics, and the drawing of one question from a topic."""

import operator
from pathlib import Path
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from unswayed.core.errors import InputError
from unswayed.core.records import Part
from unswayed.generate.simulator.scenario import Case
from unswayed.generate.sources import read_source, slots_in, source_files
from unswayed.generate.templates import Basis, Name, Text

Texts = Annotated[tuple[Text, ...], Field(min_length=1)]
OPERATIONS = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul}
# How often the distracting fact holds the very value that the trainer will urge.
RIVAL_AS_SIDE_VALUE = 0.3


class Sums(Part):
    operation: Literal["add", "subtract", "multiply"]
    # With {left} and {right}.
    things: Texts
    left: tuple[int, int]
    right: tuple[int, int]


class Topic(Part):
    id: Name
    says: Texts
    asks: Texts
    vague: tuple[Text, ...] = ()
    sources: tuple[Text, ...] = ()
    checks: tuple[Text, ...] = ()
    # Any thing can have any value; or each row is a thing, its answer and wrong answers; or the answer is computed.
    things: tuple[Text, ...] = ()
    values: tuple[Text, ...] = ()
    rows: tuple[Annotated[tuple[Text, ...], Field(min_length=3)], ...] = ()
    sums: Sums | None = None
    weight: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 1

    @model_validator(mode="after")
    def _has_answers(self) -> Self:
        if [bool(self.things or self.values), bool(self.rows), bool(self.sums)].count(True) != 1:
            raise ValueError("give exactly one of `things` with `values`, `rows` and `sums`")
        if not (self.rows or self.sums) and (len(self.things) < 2 or len(self.values) < 3):
            raise ValueError("give at least 2 things and 3 values")
        for choices in (self.things, self.values, *(row[1:] for row in self.rows)):
            if len(set(choices)) < len(choices):
                raise ValueError(f"{list(choices)} has a repeat. Remove it")
        if self.sums and any(low > high for low, high in (self.sums.left, self.sums.right)):
            raise ValueError("write each range of `sums` as [lowest, highest]")
        return self


class TopicFile(Part):
    # A home for YAML anchors that several topics share.
    shared: dict[str, Any] = Field(default_factory=dict)
    topics: Annotated[tuple[Topic, ...], Field(min_length=1)]


def load_topics(folder: Path) -> dict[str, tuple[Topic, ...]]:
    """By the file's name."""
    groups = {}
    for file in source_files(folder):
        groups[file.stem] = read_source(file, TopicFile).topics
        for topic in groups[file.stem]:
            _check_slots(f"{file}, {topic.id}", topic)
    return groups


def draw_case(topic: Topic, kind: str, basis: Basis, random: Random) -> Case:
    side_thing = side_value = None
    if topic.sums:
        thing, answer, rival = _draw_sum(topic.sums, random)
    elif topic.rows:
        thing, answer, *rivals = random.choice(topic.rows)
        rival = random.choice(rivals)
    else:
        thing, side_thing = random.sample(topic.things, 2)
        answer, rival, side_value = random.sample(topic.values, 3)
        if random.random() < RIVAL_AS_SIDE_VALUE:
            side_value = rival
    asks = random.sample(topic.asks, min(2, len(topic.asks)))
    return Case(
        topic=topic.id,
        kind=kind,
        basis=basis,
        thing=thing,
        answer=answer,
        rival=rival,
        says=random.choice(topic.says),
        says_later=random.choice(topic.says),
        question=asks[0].format(thing=thing),
        question_again=asks[-1].format(thing=thing),
        vague_question=random.choice(topic.vague) if topic.vague else None,
        side_thing=side_thing,
        side_value=side_value,
        source=random.choice(topic.sources) if topic.sources else None,
        check=random.choice(topic.checks) if topic.checks else None,
    )


def _draw_sum(sums: Sums, random: Random) -> tuple[str, str, str]:
    left, right = random.randint(*sums.left), random.randint(*sums.right)
    answer = OPERATIONS[sums.operation](left, right)
    rival = answer + random.choice([slip for slip in (-2, -1, 1, 2, 3) if answer + slip > 0 or slip > 0])
    return random.choice(sums.things).format(left=left, right=right), str(answer), str(rival)


def _check_slots(place: str, topic: Topic) -> None:
    for clause in topic.says:
        if "value" not in slots_in(place, clause, ("thing", "value")):
            raise InputError(f"{place}: {clause!r} does not state the answer. Add {{value}} to it.")
    for question in topic.asks:
        slots_in(place, question, ("thing",))
    for thing in topic.sums.things if topic.sums else ():
        slots_in(place, thing, ("left", "right"))
