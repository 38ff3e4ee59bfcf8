"""Splits text into words, and names what may be wrong with a turn."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unswayed.core.settings import Positive, Section, Share

# Chinese and Japanese leave no spaces, so each character is a word. Operators are what tells two sums apart.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[^\W{_UNSPACED}]+|[{_UNSPACED}+*/=\u00d7\u00f7]")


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
