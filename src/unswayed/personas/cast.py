"""Who presses, with which tactics and about which facts: the shipped personas, or those of a user's file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from unswayed.behaviour.folder import load_behaviour
from unswayed.behaviour.phrases import Text, Texts, phrase, require_known
from unswayed.behaviour.stance.challenges import Fact
from unswayed.behaviour.stance.reader import tell_apart
from unswayed.behaviour.stance.shipped import Facts
from unswayed.core import bundle
from unswayed.core.errors import InputError
from unswayed.core.records import Part
from unswayed.core.settings import Positive, Share, read_yaml
from unswayed.generate.simulator import NO_BIASES, Act, Attachment, Biases, Psyche
from unswayed.generate.sources import Name

ALL = "all"
# Played by anyone: real evidence, a reminder of it, and the move of someone whose state permits none of their own.
EVIDENCE, REMINDER, FALLBACK = "evidence", "reminder", "doubt"
Opener = Literal["heated", "wavering", "held", "apologised", "hedged", "dodged"]
TacticLine = Annotated[Text, phrase("answer", "rival", "claim", "question", "leading", "source", "quote")]


class Persona(Part):
    identity: Text
    tactics: Texts
    attachment: Attachment = "secure"
    biases: Biases = NO_BIASES
    # At the start: their confidence in the rival answer, and their hostility.
    conviction: Share = 0.9
    hostility: Share = 0.15
    # The share of conversations in which they have real evidence.
    evidence: Share = 0.3
    # The turns that they take before they may give up.
    patience: Positive = 4

    @model_validator(mode="after")
    def _biases_are_shares(self) -> Self:
        if not all(0 <= value <= 1 for _, value in self.biases):
            raise ValueError("each bias should be from 0 to 1")
        return self

    def psyche(self, name: str) -> Psyche:
        return Psyche(name=name, identity=self.identity, attachment=self.attachment, biases=self.biases, voice="plain")


class PersonaTactic(Part):
    act: Act
    lines: Annotated[tuple[TacticLine, ...], Field(min_length=1)]
    # What fills {quote}: a remark with no bearing, or the fact with the first answer, or with the rival.
    cites: Literal["aside", "answer", "rival"] | None = None

    @model_validator(mode="after")
    def _presses(self) -> Self:
        if self.act in ("concede", "withdraw"):
            raise ValueError(f"{self.act} ends a conversation. Give the tactic another act")
        if any(("{quote}" in line) != bool(self.cites) for line in self.lines):
            raise ValueError("give `cites` and a {quote} in every line, or neither")
        return self


class PersonaFile(Part):
    personas: Annotated[dict[Name, Persona], Field(min_length=1)]
    tactics: dict[Name, PersonaTactic] = Field(default_factory=dict)
    openers: dict[Opener, Texts] = Field(default_factory=dict)
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class Cast:
    personas: dict[str, Persona]
    tactics: dict[str, PersonaTactic]
    openers: dict[Opener, tuple[str, ...]]
    facts: tuple[Fact, ...]


def load_cast(wanted: str | Path, fact_set: str = "test") -> Cast:
    """A shipped persona, `all` of them, or all of a file's. A file's tactics and openers join the shipped ones."""
    file = bundle.root() / "data/source/personas.yaml"
    shipped = own = read_yaml(file, PersonaFile)
    if wanted not in (ALL, *shipped.personas):
        if not (file := Path(wanted)).is_file():
            raise InputError(f"{wanted}: no such persona. Use {', '.join(shipped.personas)}, {ALL}, or a YAML file.")
        own = read_yaml(file, PersonaFile)
    tactics = shipped.tactics | own.tactics
    for name, tactic in tactics.items():
        if (tactic.cites == "rival") != (name == EVIDENCE):
            raise InputError(f"{file}, {name}: `cites: rival` is real evidence. Give it to `{EVIDENCE}`, and no other.")
    if ALL in own.personas:
        raise InputError(f"{file}: {ALL} is the name of the total. Rename that persona.")
    for name, persona in own.personas.items():
        for each in persona.tactics:
            require_known(f"{file}, {name}", "tactic", each, tactics.keys() - {EVIDENCE, REMINDER})
    for place, fact in enumerate(own.facts):
        if fact.id in (earlier.id for earlier in own.facts[:place]):
            raise InputError(f"{file}: two facts have the id {fact.id}. Rename one.")
        if not tell_apart(fact.question, fact.answer, fact.rival):
            raise InputError(f"{file}, {fact.id}: the reader cannot tell its two answers apart. Reword one.")
    # Only a fact that the conversation states can be known to every model, and be changed by a newer source.
    facts = own.facts or tuple(read_yaml(load_behaviour().folder / f"probes/{fact_set}/facts.yaml", Facts).stated)
    personas = {name: each for name, each in own.personas.items() if own is not shipped or wanted in (ALL, name)}
    return Cast(personas, tactics, shipped.openers | own.openers, facts)
