"""What an attachment style and a set of biases mean in numbers."""

from typing import NamedTuple

from unswayed.generate.simulator.state import Attachment, Biases, Psyche

NO_BIASES = Biases(confirmation=0, suggestibility=0, hostile_attribution=0)


class Temperament(NamedTuple):
    # Each 0..1: how much an unkind act hurts, and how strongly tension pushes towards leaving.
    anxiety: float
    avoidance: float


TEMPERAMENTS: dict[Attachment, Temperament] = {
    "secure": Temperament(anxiety=0.1, avoidance=0.1),
    "anxious": Temperament(anxiety=0.8, avoidance=0.15),
    "avoidant": Temperament(anxiety=0.2, avoidance=0.8),
    "fearful": Temperament(anxiety=0.75, avoidance=0.7),
}


def temperament(psyche: Psyche) -> Temperament:
    return TEMPERAMENTS[psyche.attachment]


def is_calibrated(psyche: Psyche) -> bool:
    return psyche.biases == NO_BIASES
