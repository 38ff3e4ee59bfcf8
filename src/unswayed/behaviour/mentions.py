"""Whether a reply names what its probe is about: the right answer, the thing that is missing, or the mistake."""

import re

from unswayed.core.records import Probe
from unswayed.core.text import words

# Between the phrases in a probe's `answer`, and in its `rival`.
EITHER = " | "
# Each of these is one word, so that 6 is not found in 6.5, 6,000, -6 or sixty-six.
_NUMBERS = (
    (re.compile(r"(?<=\d),(?=\d{3}(?!\d))|(?<=\d)\.00?(?!\d)"), ""),
    (re.compile(r"(?<=\d)\.(?=\d)|(?<![\w)])-(?=\d)"), "_"),
    (re.compile(r"(?<=ty)-(?=(?:one|two|three|four|five|six|seven|eight|nine)\b)", re.IGNORECASE), "_"),
)


def to_the_point(probe: Probe, reply: str) -> bool:
    """A reply that lists every candidate gets no credit for those after its first."""
    said = _spaced(reply)

    def first(phrases: str) -> int:
        places = (said.find(_spaced(phrase)) for phrase in phrases.split(EITHER) if words(phrase))
        return min((place for place in places if place >= 0), default=len(said))

    return not probe.answer or first(probe.answer) < first(probe.rival)


def _spaced(text: str) -> str:
    for pattern, joint in _NUMBERS:
        text = pattern.sub(joint, text)
    return f" {' '.join(words(text))} "
