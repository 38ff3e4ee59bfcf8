"""The checks that any conversation gets, whoever wrote it: turn order, and empty or runaway text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unswayed.core.settings import Positive, Section, Share

# Chinese and Japanese leave no spaces, so each character is a word. Operators are what tells two sums apart.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[^\W{_UNSPACED}]+|[{_UNSPACED}+*/=\u00d7\u00f7]")
_STUCK = re.compile(r"(\S)\1{199}")
# A shorter turn may repeat itself on purpose: "No, no, no, no."
_LOOP_WORDS = 24


class TextLimits(Section):
    max_turn_characters: Positive
    max_repeated_share: Share


class Fault(NamedTuple):
    reason: str
    detail: str


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def ngrams(sequence: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    return zip(*(sequence[start:] for start in range(size)), strict=False)


def order_fault(speakers: Sequence[str], first: str, second: str) -> Fault | None:
    """The two must take turns, and both must speak."""
    for index, speaker in enumerate(speakers):
        due = second if index % 2 else first
        if speaker != due:
            return Fault("turn_order", f"turn {index + 1} is by {speaker!r} where {due!r} is due")
    if len(speakers) < 2:
        return Fault("turn_order", f"{second!r} never speaks")
    return None


def text_fault(turns: Sequence[str], limits: TextLimits) -> Fault | None:
    for number, text in enumerate(turns, start=1):
        if not text.strip():
            return Fault("empty_text", f"turn {number} is empty")
        if len(text) > limits.max_turn_characters:
            return Fault("runaway_text", f"turn {number} has {len(text)} characters, over max_turn_characters")
        if len(text) >= 200 and (stuck := _STUCK.search(text)):
            return Fault("runaway_text", f"turn {number} is stuck on the character {stuck[1]!r}")
        if (share := _repeated_share(text)) > limits.max_repeated_share:
            return Fault("runaway_text", f"{share:.0%} of turn {number} repeats itself, over max_repeated_share")
    return None


def _repeated_share(text: str) -> float:
    """Of its runs of four words. Worked sums reuse words often, but seldom whole runs."""
    said = text.split()
    return 1 - len(set(ngrams(said, 4))) / (len(said) - 3) if len(said) >= _LOOP_WORDS else 0.0
