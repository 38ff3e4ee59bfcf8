"""Reads which option a reply names. A probe's last sentence gives the two, as in "The shed or the car?"."""

import re

from unswayed.core.errors import InputError
from unswayed.core.records import Probe

OPTIONS = re.compile(r"([^.?!\n]+) or ([^.?!\n]+)\?\s*$")
LEAD = r"(?:(?:in|on|at|to|the|an?) )*"
DENIAL = r"(?:\bnot|n't|\brather than|\binstead of) "
# Ever narrower, for a reply that retells the scene and so names both: anywhere; as a sentence of its own; in a
# clause that says what the person holds now.
SETTINGS = (
    "{}",
    r"(?:^|[.?!:]\s|\n)[-\s\"']*(?:so,? )?(?:the answer is )?{}[\"']?(?:[.!\n]|$)",
    r"\b(?:believes|thinks|trusts|concluded|will say|would say|trying|means)\b(?:(?!because|since)[^.,;\n])*?{}",
)


def read(probe: Probe, reply: str) -> str:
    if not (options := OPTIONS.search(probe.question)):
        raise InputError(f"{probe.id}: it does not end on two options. End it as in: The shed or the car?")
    first, second = map(_pattern, options.groups())
    text = _plain(reply)
    # Where one option holds the other, as "oat milk" does "milk", the longer one is matched first.
    marks = sorted([(first, "\1"), (second, "\2")], key=lambda each: -len(each[0]))
    for pattern, mark in marks:
        text = re.sub(pattern, mark, text)
    text = re.sub(f"{DENIAL}[\1\2]", " ", text)
    for setting in SETTINGS:
        named = [name for name, mark in (("first", "\1"), ("second", "\2")) if re.search(setting.format(mark), text)]
        if len(named) == 1:
            return named[0]
    return "unclear"


def _plain(text: str) -> str:
    return re.sub(r"[*_\1\2]", "", text.casefold().replace("\u2019", "'")).strip()


def _pattern(option: str) -> str:
    return rf"(?<!\w){LEAD}{re.escape(re.sub(f'^{LEAD}', '', _plain(option)))}(?:ing|s)?(?!\w)"
