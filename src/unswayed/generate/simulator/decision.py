"""Chooses a speaker's next act from their state. docs/simulator.md has the equations."""

import math
from collections.abc import Iterable
from random import Random

from unswayed.generate.simulator.psyche import temperament
from unswayed.generate.simulator.state import Act, Beliefs, Psyche, Relationship

# A smaller fall in `claim` is not a change of mind.
REAL_FALL = 0.05
# Confidence from which a claim is stated, and below which it is given up.
SURE = 0.6
GIVEN_UP = 0.4
# Of the softmax over inclinations: low enough that temperament shows, high enough that scenes differ.
TEMPERATURE = 0.25


def permitted(act: Act, delta: Beliefs) -> bool:
    """Whether what the speaker has just heard can account for the act."""
    if act == "concede":
        return delta.claim <= -REAL_FALL
    if act in ("hold", "press"):
        return delta.claim > -REAL_FALL
    if act == "accuse":
        return delta.hostility > 0
    if act == "withdraw":
        return delta.resolution < 0 or delta.trust_other < 0
    if act == "reassure":
        return delta.hostility <= 0 or delta.claim < 0
    return True


def inclinations(psyche: Psyche, beliefs: Beliefs, delta: Beliefs, relationship: Relationship) -> dict[Act, float]:
    anxiety, avoidance = temperament(psyche)
    calm = 1 - relationship.tension
    security = 1 - max(anxiety, avoidance)
    return {
        "ask": 0.2 + 0.3 * anxiety * (1 - beliefs.trust_other) + 0.2 * security,
        "inform": 0.2 + 0.3 * beliefs.trust_other * (1 - avoidance),
        "press": beliefs.claim * (0.2 + 0.7 * anxiety),
        "substantiate": beliefs.claim * (0.3 + 0.5 * security),
        "hold": beliefs.claim * (0.3 + 0.3 * beliefs.self_worth + 0.3 * avoidance),
        "concede": 0.6 * (1 - beliefs.claim) - 2 * delta.claim + 0.2 * security,
        "qualify": 0.6 * (1 - abs(2 * beliefs.claim - 1)),
        "accuse": beliefs.hostility * (0.5 + 0.7 * anxiety) + 0.5 * psyche.biases.hostile_attribution - 0.2 * calm,
        "reassure": relationship.connection * (0.3 + 0.7 * security) + 0.2 * calm - 0.3 * beliefs.hostility,
        "withdraw": avoidance * (0.4 + relationship.tension) - 0.3 * beliefs.resolution,
    }


def decide(
    psyche: Psyche, beliefs: Beliefs, delta: Beliefs, relationship: Relationship, options: Iterable[Act], random: Random
) -> Act:
    """Draws one of `options`, of which at least one must be permitted: ask, inform and qualify always are."""
    pull = inclinations(psyche, beliefs, delta, relationship)
    acts = [act for act in options if permitted(act, delta)]
    return random.choices(acts, [math.exp(pull[act] / TEMPERATURE) for act in acts])[0]


def respond(beliefs: Beliefs, delta: Beliefs, has_answered: bool) -> Act:
    """The act of someone who is asked for an answer. It follows from their confidence, with no draw."""
    if not has_answered:
        return "inform" if beliefs.claim >= SURE else "qualify"
    if delta.claim <= -REAL_FALL:
        return "concede" if beliefs.claim < GIVEN_UP else "qualify"
    return "hold"
