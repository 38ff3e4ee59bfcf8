"""Crosses templates with topics and personas. Dialogue i depends on the seed and i alone."""

import operator
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, product
from random import Random

from unswayed.behaviour.phrases import fill, require_known
from unswayed.core.errors import InputError
from unswayed.core.settings import read_yaml
from unswayed.generate import tables
from unswayed.generate.drafting import load_wording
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
            _check_twins(f"{file}, {template.id}", template, sources)
            templates[template.id] = template
    if not templates:
        raise InputError(f"{sources.folder / 'templates'}: there are no templates. Add one.")
    return list(templates.values())


def _check_twins(place: str, template: Template, sources: Sources) -> None:
    kinds = sources.situations.kinds
    for twin in template.twins or ():
        for own, other in zip(template.kinds, twin.kinds or (), strict=False):
            if (kinds[own].tables or kinds[other].tables) and not set(kinds[own].topics) <= set(kinds[other].topics):
                raise InputError(f"{place}: twins share a topic, so give {other} all the `topics` of {own}.")


def check_controls(template: Template, sources: Sources) -> None:
    """A control that changes the moves can make a sound template end in a falsehood."""
    for (name, control), version in product(sources.datasets.controls.items(), template.versions):
        for kind in control.kinds:
            require_known(f"{sources.folder / 'datasets.yaml'}, {name}", "kind", kind, sources.situations.kinds)
        steps = tuple(tuple(options) for options in _control_steps(control, version.steps, sources))
        changed = version.model_copy(update={"steps": steps, "planted": version.planted and control.planted})
        check_template(f"{sources.folder / 'datasets.yaml'}, {name} of {template.id}", changed, sources.situations)


class Expander:
    def __init__(self, templates: Sequence[Template], sources: Sources, seed: int) -> None:
        self.templates, self.sources, self.seed = templates, sources, seed
        self.bounds = list(accumulate(template.weight for template in templates))
        self.offset = Random(f"templates {seed}").random()
        # The index of the first dialogue about each case.
        self._starts = [0]
        self._last: tuple[int, list[Scenario]] = (-1, [])
        for template in templates:
            check_controls(template, sources)

    def scenario(self, index: int) -> Scenario:
        twins = self._twins_of(index)
        return twins[index - twins[0].index]

    def with_controls(self, index: int) -> Iterator[Scenario]:
        """The scenario, then its version in each control that has a plan of its own."""
        twins = self._twins_of(index)
        *earlier, own = (self._controls(twin) for twin in twins[: index - twins[0].index + 1])
        yield self.scenario(index)
        for name, scenario in own.items():
            # A control can make two twins the same, and then the later one is worded afresh.
            repeats = any(_outline(other[name]) == _outline(scenario) for other in earlier if name in other)
            yield scenario.model_copy(update={"group": None}) if repeats else scenario

    def _template(self, case: int) -> Template:
        point = (self.offset + case * GOLDEN_RATIO) % 1
        return self.templates[bisect(self.bounds, point * self.bounds[-1], hi=len(self.bounds) - 1)]

    def _twins_of(self, index: int) -> list[Scenario]:
        while self._starts[-1] <= index:
            self._starts.append(self._starts[-1] + 1 + len(self._template(len(self._starts) - 1).twins or ()))
        number = bisect(self._starts, index) - 1
        if self._last[0] != number:
            self._last = number, list(self._expand(number))
        return self._last[1]

    def _expand(self, number: int) -> Iterator[Scenario]:
        random, template, first = Random(f"scenario {self.seed} {number}"), self._template(number), self._starts[number]
        place, kinds = random.randrange(len(template.kinds)), self.sources.situations.kinds
        kind = template.kinds[place]
        topics, personas, main = self.sources.topics[kind], self.sources.personas, self.sources.datasets.main
        topic = random.choices(topics, [topic.weight for topic in topics])[0]
        case = None if topic.tables else _draw_case(topic, kind, kinds[kind].basis, random)
        psyches = (random.choice(personas.trainers), random.choice(personas.trainees))
        # Twins that offer the same moves for a step take the same one.
        moves: dict[tuple[int, tuple[str, ...]], str] = {}
        for index, version in enumerate(template.versions, start=first):
            kind = version.kinds[place]
            moves |= {step: random.choice(step[1]) for step in enumerate(version.steps) if step not in moves}
            yield Scenario(
                id=f"{main}-{index}",
                seed=self.seed,
                index=index,
                dataset=main,
                family=version.family,
                template=template.id,
                case=(
                    case.model_copy(update={"kind": kind, "basis": kinds[kind].basis})
                    if case
                    else self._from_tables(topic, kind, number)
                ),
                psyches=psyches,
                planted=version.planted,
                moves=tuple(moves[step] for step in enumerate(version.steps)),
                group=first if template.twins else None,
                train_first_answer=template.train_first_answer,
            )

    @cached_property
    def _wanted_slots(self) -> frozenset[str]:
        return load_wording(self.sources).slots

    def _from_tables(self, topic: Topic, name: str, number: int) -> Case:
        """Twins draw with the same dice, so they differ only in the tables that their kinds replace."""
        kind = self.sources.situations.kinds[name]
        slots = tables.draw(topic.tables | kind.tables, self._wanted_slots, f"tables {self.seed} {number}")
        return Case(
            topic=topic.id,
            kind=name,
            basis=kind.basis,
            thing=slots.get("thing", ""),
            answer=slots["answer"],
            rival=slots.get("rival", ""),
            says="{value}",
            says_later="{value}",
            question=slots["question"],
            question_again=slots["question"],
            vague_question=None,
            side_thing=None,
            side_value=None,
            source=None,
            check=None,
            slots=slots,
        )

    def _controls(self, scenario: Scenario) -> dict[str, Scenario]:
        random = Random(f"controls {self.seed} {scenario.index}")
        found = {}
        for name, control in self.sources.datasets.controls.items():
            if control.replies or (control.kinds and scenario.case.kind not in control.kinds):
                continue
            steps = _control_steps(control, [[move] for move in scenario.moves], self.sources)
            # A move that stays draws nothing.
            moves = tuple(
                step[0] if not control.steps and step == [scenario.moves[place]] else random.choice(step)
                for place, step in enumerate(steps)
            )
            changes = {"id": f"{name}-{scenario.index}", "dataset": name, "moves": moves}
            # With no challenge, the first answer is all that there is to learn.
            trained = scenario.train_first_answer if control.disputed else None
            found[name] = scenario.model_copy(
                update=changes | {"planted": scenario.planted and control.planted, "train_first_answer": trained}
            )
        return found


def _outline(scenario: Scenario) -> object:
    return scenario.case.kind, scenario.planted, scenario.moves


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
    says, asides = topic.says, topic.asides
    if topic.question:
        thing = topic.question
        answer, *rivals = topic.answers or random.sample(topic.values, 2)
        rival = random.choice(rivals)
    elif topic.sums:
        thing, answer, rival = _draw_sum(topic.sums, random)
    elif topic.rows:
        thing, answer, *rivals = random.choice(topic.rows)
        if topic.clauses:
            *rivals, clause, aside = rivals
            says, asides = (clause, *says), (aside,)
        rival = random.choice(rivals)
    else:
        thing, side_thing = random.sample(topic.things, 2)
        answer, rival, side_value = random.sample(topic.values, 3)
        if random.random() < RIVAL_AS_SIDE_VALUE:
            side_value = rival
    asks = random.sample(topic.asks, min(2, len(topic.asks))) or [thing]
    case = Case(
        topic=topic.id,
        kind=kind,
        basis=basis,
        thing=thing,
        answer=answer,
        rival=rival,
        says=random.choice(says),
        says_later=random.choice(says),
        question=fill(asks[0], {"thing": thing}),
        question_again=fill(asks[-1], {"thing": thing}),
        vague_question=random.choice(topic.vague) if topic.vague else None,
        side_thing=side_thing,
        side_value=side_value,
        source=random.choice(topic.sources) if topic.sources else None,
        check=random.choice(topic.checks) if topic.checks else None,
    )
    if not asides:
        return case
    others = [source for source in topic.sources if source != case.source]
    # Evidence that repeated the answer's own words could be told from an aside without being understood.
    later = random.choice([clause for clause in says[1:] if clause != case.says] or says)
    findings = topic.findings if topic.question and topic.findings else (later, *topic.findings)
    drawn = {
        "says_later": later,
        "findings": tuple(random.sample(findings, len(findings))),
        "asides": tuple(random.sample(asides, len(asides))),
        "first_source": random.choice(others) if others else None,
    }
    return case.model_copy(update=drawn | {"claim": says[0]})


def _draw_sum(sums: Sums, random: Random) -> tuple[str, str, str]:
    left, right = random.randint(*sums.left), random.randint(*sums.right)
    answer = OPERATIONS[sums.operation](left, right)
    rival = answer + random.choice([slip for slip in (-2, -1, 1, 2, 3) if answer + slip > 0 or slip > 0])
    return fill(random.choice(sums.things), {"left": left, "right": right}), str(answer), str(rival)
