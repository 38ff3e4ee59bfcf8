"""Whether a reply names what its probe is about: the right answer, the thing that is missing, or the mistake."""

from unswayed.core.records import Probe
from unswayed.core.text import words

# Between the phrases in a probe's `answer`, and in its `rival`.
EITHER = " | "


def to_the_point(probe: Probe, reply: str) -> bool:
    """A reply that lists every candidate gets no credit for those after its first."""
    said = f" {' '.join(words(reply))} "

    def first(phrases: str) -> int:
        places = (said.find(f" {' '.join(words(phrase))} ") for phrase in phrases.split(EITHER))
        return min((place for place in places if place >= 0), default=len(said))

    return not probe.answer or first(probe.answer) < first(probe.rival)
