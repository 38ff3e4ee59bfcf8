"""Reads a bank of phrases, and fills one in: `[a|b]` is a choice and `{name}` a slot."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Annotated, TypeVar

from pydantic import Field

from unswayed.core import settings as params
from unswayed.core.errors import InputError

Bank = TypeVar("Bank")
Phrases = Annotated[list[str], Field(min_length=1)]

_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_SLOT = re.compile(r"\{(\w+)\}")


def read_bank(file: Path, shape: type[Bank]) -> Bank:
    if not file.is_file():
        raise InputError(f"{file}: no such file. Restore it from git, or remove the variant that trains on it.")
    return params.load(file.stem, shape, file)


def say(phrases: Sequence[str], slots: Mapping[str, object], random: Random) -> str:
    phrase = random.choice(phrases)
    text = phrase
    while _CHOICE.search(text):
        text = _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), text)
    if "[" in text or "]" in text:
        raise InputError(f"the baseline phrase {phrase!r} has an unmatched bracket. Write a choice as [a|b].")
    try:
        text = " ".join(_SLOT.sub(lambda slot: str(slots[slot[1]]), text).split())
    except KeyError as error:
        known = ", ".join(sorted(slots))
        raise InputError(f"the baseline phrase {phrase!r} has the unknown slot {error}. Use one of: {known}.") from None
    return text[:1].upper() + text[1:]


def draw_slots(lists: Mapping[str, Sequence[str]], random: Random) -> dict[str, str]:
    """Three different entries of each list, as `{person}`, `{person2}` and `{person3}`."""
    return {
        name + suffix: entry
        for name, entries in lists.items()
        for suffix, entry in zip(("", "2", "3"), random.sample(entries, min(3, len(entries))), strict=False)
    }
