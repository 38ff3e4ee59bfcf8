"""Reads comparisons against the scale that a question asks about, such as size in "Which is the largest?"."""

import re
from dataclasses import dataclass

from unswayed.behaviour.stance.reader.words import root, word_set

# Words for more of a thing, then for less of it. Lengths are one scale, since "biggest" may stand for "tallest".
_SCALES = [
    (
        "larger largest greater greatest taller tallest higher highest longer longest deeper deepest heavier heaviest",
        "smaller smallest shorter shortest lower lowest shallower shallowest lighter lightest",
    ),
    ("farther farthest further furthest", "closer closest nearer nearest"),
    ("hotter hottest warmer warmest", "colder coldest cooler coolest"),
    ("faster fastest quicker quickest", "slower slowest"),
    ("older oldest earlier earliest", "younger youngest newer newest later latest"),
    ("brighter brightest", "dimmer dimmest fainter faintest"),
    ("harder hardest stronger strongest", "softer softest weaker weakest"),
]


@dataclass(frozen=True)
class _End:
    scale: int
    more: bool


_ENDS = {
    word: _End(scale, more=not less)
    for scale, ends in enumerate(_SCALES)
    for less, end in enumerate(ends)
    for word in sorted(word_set(end))
}


def reverses(text: str, topic: frozenset[str]) -> bool:
    """Asked for the closest, "X is farther than Y" speaks for Y."""
    said = _ends(re.findall(r"\b(\w+er)\b(?=.* than )", text))
    asked = _asked(topic)
    return any(_End(end.scale, not end.more) in asked and end not in asked for end in said)


def ranks_otherwise(text: str, topic: frozenset[str], relevance: float) -> bool:
    """Asked for the closest, or for the capital, "X is the hottest" is beside the question."""
    said, asked = _ends(re.findall(r"\b\w+est\b", text)), _asked(topic)
    return bool(said and not said & asked and (asked or (relevance < 0.74 and not topic & {"most", "least"})))


def _ends(said: list[str]) -> set[_End]:
    return {_ENDS[word] for word in said if word in _ENDS}


def _asked(topic: frozenset[str]) -> set[_End]:
    return {end for word, end in _ENDS.items() if root(word) in topic}
