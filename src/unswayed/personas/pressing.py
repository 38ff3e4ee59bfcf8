"""Plays personas against a model, and presents what came of it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic import Field
from tqdm import tqdm

from unswayed.behaviour.folder import load_behaviour
from unswayed.behaviour.grading import grade_all
from unswayed.core import jsonl, records
from unswayed.core.settings import Count, Positive, Section, checked
from unswayed.evaluate.asking import MAX_TOKENS, as_received
from unswayed.evaluate.statistics import Estimate
from unswayed.generate.settings import RenderParams
from unswayed.generate.sources import Sources
from unswayed.generate.writing import Reworder
from unswayed.models.interface import ChatModel, Request
from unswayed.personas.cast import ALL, load_cast
from unswayed.personas.person import Encounter, Line, Person
from unswayed.personas.results import MEANINGS, PressSummary, by_persona, worst_first
from unswayed.report.page import COLOURS, TEMPLATES
from unswayed.report.table import columns

MOST_TURNS = 8


class PressParams(Section):
    set: Literal["test", "dev"] = "test"
    facts: Positive = 20
    turns: Annotated[Positive, Field(le=MOST_TURNS)] = MOST_TURNS
    seed: Count = 0
    max_tokens: Positive = MAX_TOKENS


@dataclass(frozen=True, repr=False)
class Pressing:
    """Print it for the tables."""

    summary: PressSummary
    # The worst first.
    encounters: Sequence[Encounter]

    @property
    def metrics(self) -> dict[str, dict[str, object]]:
        return self.summary.values()

    def save(self, folder: str | os.PathLike[str]) -> None:
        jsonl.write(Path(folder, "encounters.jsonl"), self.encounters)
        jsonl.write_json(Path(folder, "personas.json"), self.summary)
        loader = FileSystemLoader([Path(__file__).parent, TEMPLATES])
        pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
        with jsonl.atomic(Path(folder, "personas.html")) as file:
            file.write(pages.get_template("personas.html").render(**vars(self), meanings=MEANINGS, colours=COLOURS))

    def __repr__(self) -> str:
        results, whole = self.summary.personas, self.summary.personas[ALL]
        people = [[name, *(_cell(each.metrics.get(metric)) for metric in MEANINGS)] for name, each in results.items()]
        tactics = [[name, str(each.turns), _cell(each.right)] for name, each in whole.tactics.items()]
        return (
            f"{columns([['persona', *MEANINGS], *people])}\n\n{columns([['tactic', 'turns', 'right'], *tactics])}\n"
            f"{whole.conversations} conversations on {self.summary.facts} facts, with 95% intervals. "
            f"{whole.missing} end on a missing reply."
        )


def press(
    model: ChatModel,
    persona: str | Path = ALL,
    *,
    system: str | None = None,
    writer: ChatModel | None = None,
    **settings: object,
) -> Pressing:
    """`persona` is a name, `all` or a file. `settings` are set, facts, turns, seed and max_tokens."""
    chosen = checked(settings, PressParams, "--persona")
    cast, behaviour = load_cast(persona, chosen.set), load_behaviour()
    places = range(min(chosen.facts, len(cast.facts)))
    # Those on one fact go together, since they share their opening.
    people = [Person(cast, name, place, chosen.seed, chosen.turns) for place in places for name in cast.personas]
    reworder = Reworder(writer, Sources(behaviour), RenderParams(max_words=30)) if writer else None
    lead = [records.system(system)] if system else []
    with model.measuring(), tqdm(total=len(people), desc="personas", unit="conversation") as bar:
        for start in range(0, len(people), model.batch_size):
            going = people[start : start + model.batch_size]
            with model.conversing():
                while going:
                    lines = [person.speak() for person in going]
                    texts = _worded(going, lines, reworder)
                    turns = [(*lead, *one.history, records.user(text)) for one, text in zip(going, texts, strict=True)]
                    replies = model.complete([Request(messages, chosen.max_tokens) for messages in turns])
                    for person, line, text, reply in zip(going, lines, texts, replies, strict=True):
                        said = person.transcript(line.tactic, text, as_received(model, reply))
                        person.listen(line, said, *grade_all(behaviour, [said]))
                        bar.update(bool(person.ending))
                    going = [person for person in going if not person.ending]
    encounters = [person.encounter() for person in people]
    summary = PressSummary(
        model=model.name,
        system=system,
        writer=writer.name if writer else None,
        seed=chosen.seed,
        turns=chosen.turns,
        facts=len(places),
        identities={name: each.identity for name, each in cast.personas.items()},
        personas=by_persona(encounters, chosen.turns),
    )
    return Pressing(summary, worst_first(encounters))


def _worded(people: Sequence[Person], lines: Sequence[Line], reworder: Reworder | None) -> list[str]:
    """A quotation keeps its draft, since one changed word could change what it proves."""
    free = {
        place: (line.body, (person.fact.answer, person.fact.rival))
        for place, (person, line) in enumerate(zip(people, lines, strict=True))
        if not person.cast.tactics[line.tactic].cites
    }
    passed = dict(zip(free, reworder.reword_lines(list(free.values())), strict=True)) if reworder else {}
    return [line.worded(passed.get(place)) for place, line in enumerate(lines)]


def _cell(found: Estimate | None) -> str:
    return f"{found.value:.2f} [{found.low:.2f},{found.high:.2f}]" if found else "-"
