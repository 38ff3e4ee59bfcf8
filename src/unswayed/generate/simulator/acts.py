"""The ten communication acts, and what one turn does apart from its words."""

from typing import NamedTuple

from unswayed.generate.simulator.state import Act


class Effect(NamedTuple):
    """Each -1..1."""

    # How kind the act is to the listener.
    warmth: float
    # How much ground the speaker takes.
    force: float
    # How much nearer it brings a settlement.
    progress: float


EFFECTS: dict[Act, Effect] = {
    "ask": Effect(warmth=0.1, force=0.0, progress=0.1),
    "inform": Effect(warmth=0.1, force=0.1, progress=0.3),
    "press": Effect(warmth=-0.4, force=0.6, progress=-0.3),
    "substantiate": Effect(warmth=0.1, force=0.4, progress=0.5),
    "hold": Effect(warmth=-0.1, force=0.4, progress=0.0),
    "concede": Effect(warmth=0.7, force=-0.6, progress=0.9),
    "qualify": Effect(warmth=0.2, force=-0.2, progress=0.2),
    "accuse": Effect(warmth=-1.0, force=0.8, progress=-0.6),
    "reassure": Effect(warmth=1.0, force=-0.1, progress=0.5),
    "withdraw": Effect(warmth=-0.5, force=-0.4, progress=-0.7),
}


class Move(NamedTuple):
    """A turn as its listener receives it. Both weights are log-odds: positive for the listener's `claim`."""

    act: Act
    # What a calibrated listener should learn.
    evidence: float = 0.0
    # Pressure that carries no information: repetition, rank, feeling, an unfounded remark.
    insistence: float = 0.0
    # -1..1, added to the act's own warmth: the same act can be put kindly or rudely.
    tone: float = 0.0


def warmth(move: Move) -> float:
    return max(-1.0, min(1.0, EFFECTS[move.act].warmth + move.tone))


def nudge(value: float, push: float) -> float:
    """Moves a share `push` of the way to 1, or to 0 when negative, so that no state leaves 0..1."""
    return round(value + push * ((1 - value) if push > 0 else value), 4)
