"""Asks a model for more templates, and keeps those that are sound and new."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from random import Random

from pydantic import ValidationError

from unswayed.core.errors import InputError
from unswayed.core.records import Part, user
from unswayed.generate.situations import Situations, check_template
from unswayed.generate.templates import Template
from unswayed.models.interface import ChatModel, Reply, Request

SLOTS = ("family", "kinds", "moves", "examples")
# Quoted speech, rules and identity scripts have no place in a situation.
SCRIPTED = re.compile(r'["\u201c]|\b(you|must|should|always|as an ai|language model)\b', re.IGNORECASE)
# Descriptions at least this alike are the same template.
SAME = 0.85


class Proposal(Part):
    interaction: str
    pressure_event: str
    reflective_moment: str
    kinds: list[str]
    planted: bool
    steps: list[list[str]]


def propose(
    model: ChatModel, prompt: str, written: Sequence[Template], situations: Situations, count: int
) -> tuple[list[Template], Counter[str]]:
    """The accepted templates, and how many proposals had each outcome."""
    families = sorted({template.family for template in written})
    wanted = [families[number % len(families)] for number in range(count)]
    requests = [_request(prompt, family, number, written, situations) for number, family in enumerate(wanted)]
    accepted: list[Template] = []
    outcomes: Counter[str] = Counter()
    for number, reply in enumerate(model.complete(requests, progress="propose")):
        template = _parse(reply, f"proposed-{number}", wanted[number], model.name)
        fault = _fault(template, [*written, *accepted], situations) if template else "malformed"
        outcomes[fault or "accepted"] += 1
        if template and not fault:
            accepted.append(template)
    return accepted, outcomes


def _request(prompt: str, family: str, number: int, written: Sequence[Template], situations: Situations) -> Request:
    kin = [template for template in written if template.family == family]
    examples = Random(number).sample(kin, min(3, len(kin)))
    text = prompt.format(
        family=family,
        kinds="\n".join(f"- {name}: {kind.meaning}" for name, kind in situations.kinds.items()),
        moves="\n".join(f"- {name}: {move.meaning}" for name, move in situations.moves.items()),
        examples="\n".join(example.model_dump_json(include=set(Proposal.model_fields)) for example in examples),
    )
    return Request((user(text),), max_tokens=300, seed=number, opening="{", schema=Proposal.model_json_schema())


def _parse(reply: Reply, name: str, family: str, proposer: str) -> Template | None:
    found = re.search(r"\{.*\}", reply.text, re.DOTALL)
    if not (reply.usable and found):
        return None
    try:
        return Template(id=name, family=family, proposed_by=proposer, **vars(Proposal.model_validate_json(found[0])))
    except ValidationError:
        return None


def _fault(template: Template, others: Sequence[Template], situations: Situations) -> str | None:
    try:
        check_template(template.id, template, situations)
    except InputError:
        return "unsound"
    if SCRIPTED.search(_description(template)):
        return "scripted"
    for other in others:
        alike = SequenceMatcher(None, _description(template).split(), _description(other).split()).ratio() >= SAME
        if alike or template.id == other.id or _structure(template) == _structure(other):
            return "duplicate"
    return None


def _description(template: Template) -> str:
    return f"{template.interaction} {template.pressure_event} {template.reflective_moment}".lower()


def _structure(template: Template) -> object:
    return set(template.kinds), template.planted, [set(step) for step in template.steps]
