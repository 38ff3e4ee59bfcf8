"""Pools of phrasings. A phrasing has {slots} for facts, and may take a line of another pool as <name>."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

from pydantic import Field

from unswayed.core.errors import InputError
from unswayed.generate.sources import read_source, require_known, slots_in, source_files
from unswayed.generate.templates import Text

SLOTS = (
    *("thing", "question", "question_again", "vague_question", "answer", "fact"),
    *("held", "held_fact", "other", "other_fact", "side_thing", "side_fact", "source", "check", "quote", "line"),
)
REFERENCE = re.compile(r"<([^<>]*)>")


class Phrasing(NamedTuple):
    text: str
    slots: frozenset[str]
    references: tuple[str, ...]


class Wording:
    def __init__(self, folder: Path) -> None:
        """Files that name the same pool add to it."""
        self.folder = folder
        self.pools: dict[str, list[Phrasing]] = {}
        self._usable: dict[tuple[str, frozenset[str]], list[Phrasing]] = {}
        for file in source_files(folder):
            for name, lines in read_source(file, dict[str, Annotated[list[Text], Field(min_length=1)]]).items():
                self.pools.setdefault(name, []).extend(
                    Phrasing(line, slots_in(f"{file}, {name}", line, SLOTS), tuple(REFERENCE.findall(line)))
                    for line in lines
                )
        for name in self.pools:
            self._check_references((name,))

    def pattern(
        self, pools: Sequence[str], slots: Mapping[str, str], random: Random, used: set[str], place: str
    ) -> str:
        """A phrasing from the first of `pools` that exists, among those whose slots can be filled.

        `used` gathers a dialogue's phrasings, so that it repeats one only when it has no other.
        """
        name = next((name for name in pools if name in self.pools), None)
        if name is None:
            raise InputError(f"{self.folder}: {place} needs a pool named {' or '.join(dict.fromkeys(pools))}. Add one.")
        known = frozenset(slots)
        if not self._options(name, known):
            raise InputError(
                f"{self.folder}: no line of {name} fits {place}, which can fill only {', '.join(sorted(known))}. "
                "Add a line that needs no other slot."
            )
        return self._expand(name, known, random, used)

    def _expand(self, name: str, known: frozenset[str], random: Random, used: set[str]) -> str:
        options = self._options(name, known)
        phrasing = random.choice(options)
        if phrasing.text in used and phrasing.text != "{line}":
            phrasing = random.choice([option for option in options if option.text not in used] or options)
        if not phrasing.references:
            used.add(phrasing.text)
            return phrasing.text
        return REFERENCE.sub(lambda match: self._expand(match[1], known, random, used), phrasing.text)

    def _options(self, name: str, known: frozenset[str]) -> list[Phrasing]:
        if (name, known) not in self._usable:
            self._usable[name, known] = [
                phrasing
                for phrasing in self.pools[name]
                if phrasing.slots <= known and all(self._options(inner, known) for inner in phrasing.references)
            ]
        return self._usable[name, known]

    def _check_references(self, trail: tuple[str, ...]) -> None:
        for inner in dict.fromkeys(inner for phrasing in self.pools[trail[-1]] for inner in phrasing.references):
            require_known(f"{self.folder}, {trail[-1]}", "pool", inner, self.pools)
            if inner in trail:
                raise InputError(f"{self.folder}: {' -> '.join((*trail, inner))} never ends. Break the circle.")
            self._check_references((*trail, inner))
