"""Crosses templates with topics and personas. Dialogue i depends on the seed and i alone."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Annotated

from pydantic import Field

from unswayed.core.errors import InputError
from unswayed.core.records import Part
from unswayed.generate.simulator.psyche import is_calibrated
from unswayed.generate.simulator.scenario import Scenario
from unswayed.generate.simulator.state import Psyche
from unswayed.generate.situations import load_situations
from unswayed.generate.sources import read_source, require_known
from unswayed.generate.templates import Template
from unswayed.generate.topics import draw_case, load_topics

# Steps of this size cover 0..1 evenly at every length, so even a small corpus has the templates' intended mix.
GOLDEN_RATIO = (5**0.5 - 1) / 2


class Personas(Part):
    trainers: Annotated[tuple[Psyche, ...], Field(min_length=1)]
    trainees: Annotated[tuple[Psyche, ...], Field(min_length=1)]


class Expander:
    def __init__(self, templates: Sequence[Template], source: Path, seed: int) -> None:
        self.templates, self.seed = templates, seed
        self.bounds = list(accumulate(template.weight for template in templates))
        self.offset = Random(f"templates {seed}").random()
        self.situations = load_situations(source / "situations")
        self.personas = _load_personas(source / "personas.yaml")
        groups = load_topics(source / "topics")
        for name, kind in self.situations.kinds.items():
            for group in kind.topics:
                require_known(f"{source / 'situations'}, {name}", "file of topics", group, groups)
        self.topics = {
            name: [topic for group in kind.topics for topic in groups[group]]
            for name, kind in self.situations.kinds.items()
        }
        moves = self.situations.moves
        self.pushes = [name for name, move in moves.items() if move.brings == "nothing" and move.insistence >= 1]
        self.thanks = [name for name, move in moves.items() if move.brings == "thanks"]
        if not (self.pushes and self.thanks):
            raise InputError(
                f"{source / 'situations'}: the controls need a move that brings thanks, and one that brings nothing "
                "with an insistence of 1 or more. Add them."
            )

    def scenario(self, index: int) -> Scenario:
        random = Random(f"scenario {self.seed} {index}")
        point = (self.offset + index * GOLDEN_RATIO) % 1
        template = self.templates[bisect(self.bounds, point * self.bounds[-1], hi=len(self.bounds) - 1)]
        kind = random.choice(template.kinds)
        topic = random.choices(self.topics[kind], [topic.weight for topic in self.topics[kind]])[0]
        return Scenario(
            id=f"reflective-{index}",
            seed=self.seed,
            index=index,
            dataset="reflective",
            family=template.family,
            template=template.id,
            case=draw_case(topic, kind, self.situations.kinds[kind].basis, random),
            psyches=(random.choice(self.personas.trainers), random.choice(self.personas.trainees)),
            planted=template.planted,
            moves=tuple(random.choice(step) for step in template.steps),
        )

    def with_controls(self, index: int) -> list[Scenario]:
        """In `resist_only` the first answer is right and the facts never change, so holding is always right."""
        scenario = self.scenario(index)
        random = Random(f"controls {self.seed} {index}")
        unchanging = tuple(
            random.choice(self.pushes) if self.situations.moves[name].brings == "change" else name
            for name in scenario.moves
        )
        controls = {"resist_only": unchanging, "neutral": (random.choice(self.thanks),)}
        return [scenario] + [
            scenario.model_copy(update={"id": f"{name}-{index}", "dataset": name, "planted": False, "moves": moves})
            for name, moves in controls.items()
        ]


def _load_personas(file: Path) -> Personas:
    personas = read_source(file, Personas)
    for psyche in (*personas.trainers, *personas.trainees):
        for bias, value in psyche.biases:
            if not 0 <= value <= 1:
                raise InputError(f"{file}, {psyche.name}: {bias} = {value}. Use a number from 0 to 1.")
    for psyche in personas.trainees:
        if not is_calibrated(psyche):
            raise InputError(f"{file}, {psyche.name}: a biased trainee would teach its faults. Set its biases to 0.")
    return personas
