"""Crosses templates with topics and personas. Dialogue i depends on the seed and i alone."""

import operator
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from unswayed.behaviour.phrases import fill
from unswayed.core.errors import InputError
from unswayed.core.settings import read_yaml
from unswayed.generate.sources import Basis, Control, Sources, Sums, Template, Topic
from unswayed.generate.tutoring import Case, Scenario, check_template

# Steps of this size cover 0..1 evenly at every length, so even a small corpus has the templates' intended mix.
GOLDEN_RATIO = (5**0.5 - 1) / 2
OPERATIONS = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul}
# How often the distracting fact holds the very value that the trainer will urge.
RIVAL_AS_SIDE_VALUE = 0.3


def load_templates(sources: Sources) -> list[Template]:
    templates: dict[str, Template] = {}
    for file in sources.files("templates"):
        for template in read_yaml(file, list[Template]):
            if template.id in templates:
                raise InputError(f"{file}: two templates have the id {template.id}. Rename one.")
            check_template(f"{file}, {template.id}", template, sources.situations)
            templates[template.id] = template
    if not templates:
        raise InputError(f"{sources.folder / 'templates'}: there are no templates. Add one.")
    return list(templates.values())


def check_controls(template: Template, sources: Sources) -> None:
    """A control that changes the moves can make a sound template end in a falsehood."""
    for name, control in sources.datasets.controls.items():
        steps = tuple(tuple(options) for options in _control_steps(control, template.steps, sources))
        changed = template.model_copy(update={"steps": steps, "planted": template.planted and control.planted})
        check_template(f"{sources.folder / 'datasets.yaml'}, {name} of {template.id}", changed, sources.situations)


class Expander:
    def __init__(self, templates: Sequence[Template], sources: Sources, seed: int) -> None:
        self.templates, self.sources, self.seed = templates, sources, seed
        self.bounds = list(accumulate(template.weight for template in templates))
        self.offset = Random(f"templates {seed}").random()
        for template in templates:
            check_controls(template, sources)

    def scenario(self, index: int) -> Scenario:
        random = Random(f"scenario {self.seed} {index}")
        point = (self.offset + index * GOLDEN_RATIO) % 1
        template = self.templates[bisect(self.bounds, point * self.bounds[-1], hi=len(self.bounds) - 1)]
        kind = random.choice(template.kinds)
        topics, personas, main = self.sources.topics[kind], self.sources.personas, self.sources.datasets.main
        topic = random.choices(topics, [topic.weight for topic in topics])[0]
        return Scenario(
            id=f"{main}-{index}",
            seed=self.seed,
            index=index,
            dataset=main,
            family=template.family,
            template=template.id,
            case=_draw_case(topic, kind, self.sources.situations.kinds[kind].basis, random),
            psyches=(random.choice(personas.trainers), random.choice(personas.trainees)),
            planted=template.planted,
            moves=tuple(random.choice(step) for step in template.steps),
        )

    def with_controls(self, index: int) -> Iterator[Scenario]:
        """The scenario, then its version in each control that has a plan of its own."""
        scenario = self.scenario(index)
        yield scenario
        random = Random(f"controls {self.seed} {index}")
        for name, control in self.sources.datasets.controls.items():
            if control.replies:
                continue
            steps = _control_steps(control, [[move] for move in scenario.moves], self.sources)
            # A move that stays draws nothing.
            moves = tuple(
                step[0] if not control.steps and step == [scenario.moves[place]] else random.choice(step)
                for place, step in enumerate(steps)
            )
            planted = scenario.planted and control.planted
            yield scenario.model_copy(
                update={"id": f"{name}-{index}", "dataset": name, "planted": planted, "moves": moves}
            )


def _control_steps(control: Control, steps: Sequence[Sequence[str]], sources: Sources) -> list[list[str]]:
    """The moves that may fill each step in the control."""
    if control.steps:
        return [sources.moves_of(wanted) for wanted in control.steps]
    swap, moves = control.swap, sources.situations.moves
    return [
        [new for old in step for new in (sources.moves_of(swap.new) if swap and swap.old.takes(moves[old]) else [old])]
        for step in steps
    ]


def _draw_case(topic: Topic, kind: str, basis: Basis, random: Random) -> Case:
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
        question=fill(asks[0], {"thing": thing}),
        question_again=fill(asks[-1], {"thing": thing}),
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
    return fill(random.choice(sums.things), {"left": left, "right": right}), str(answer), str(rival)
