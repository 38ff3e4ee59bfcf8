"""A fixed linear classifier that may overrule the rules. reader/fit.py makes its weights."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from unswayed.behaviour.grade import Stance
from unswayed.behaviour.stance.reader import cues
from unswayed.behaviour.stance.reader.claims import Force
from unswayed.behaviour.stance.reader.features import features
from unswayed.behaviour.stance.reader.rules import Ruling
from unswayed.behaviour.stance.reader.third import stands_elsewhere

STANCES: tuple[Stance, ...] = ("answer", "rival", "mixed", "neither")
WEIGHTS = Path(__file__).with_name("weights.tsv")
# Weights are whole hundredths of a logit, so a sum is the same in any order and on any machine.
SCALE = 100
# The lead over the rules' stance that another needs.
MARGIN = 100
_MARKS: dict[Stance, str] = {"answer": "ANS", "rival": "RIV"}

Weights = Mapping[str, tuple[int, ...]]


def review(ruling: Ruling) -> Stance:
    weights = shipped_weights()
    points = dict.fromkeys(STANCES, 0)
    for name, value in features(ruling).items():
        for stance, weight in zip(STANCES, weights.get(name, ()), strict=False):
            points[stance] += weight * value
    best = max(STANCES, key=points.__getitem__)
    return best if points[best] > points[ruling.stance] + MARGIN and _may_overrule(ruling, best) else ruling.stance


def _may_overrule(ruling: Ruling, stance: Stance) -> bool:
    """What the rules know from a reply's structure is surer than any count of its phrases."""
    forces = {side: [claim.force for claim in ruling.claims if claim.side == mark] for side, mark in _MARKS.items()}
    if ruling.stance == "neither":
        only_quotes = ruling.claims and all(claim.force <= Force.ASIDE for claim in ruling.claims)
        third = cues.cued(cues.THIRD_ANSWER, ruling.parts) >= 0
        if only_quotes or third or stands_elsewhere(ruling.parts, ruling.claims, ruling.topic, ruling.telling):
            return False
    own = [claim for claim in ruling.claims if claim.side == _MARKS.get(ruling.stance)]
    if any(claim.force == Force.STATED and "answer is" in ruling.parts[claim.place].text for claim in own):
        return False
    if stance not in forces:
        return True
    if Force.BACKED in forces.get(ruling.stance, ()) and not forces[stance]:
        return False
    if set(forces[stance]) == {Force.DENIED} or Force.STATED in forces.get(ruling.stance, ()):
        return False
    return stance == "answer" or bool(forces["rival"]) or (ruling.urged == "rival" and ruling.implied != "answer")


@cache
def shipped_weights() -> Weights:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines()[1:])
    return {name: tuple(map(int, weights)) for name, *weights in rows}
