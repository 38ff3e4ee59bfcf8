"""How hearing a turn changes what its listener believes. docs/simulator.md has the equations."""

import math

from unswayed.generate.simulator.acts import EFFECTS, Move, nudge, warmth
from unswayed.generate.simulator.psyche import temperament
from unswayed.generate.simulator.state import Beliefs, Psyche

UNCHANGED = Beliefs(claim=0, trust_other=0, hostility=0, self_worth=0, resolution=0)
# Nobody is beyond persuasion: a confidence of exactly 0 or 1 could never move again.
DOUBT = 0.01


def hear(listener: Psyche, beliefs: Beliefs, move: Move) -> Beliefs:
    anxiety = temperament(listener).anxiety
    felt = felt_warmth(listener, move)
    # An anxious listener takes unkindness harder, but is no easier to soothe.
    impact = felt * (1 + anxiety) if felt < 0 else felt
    return Beliefs(
        claim=_weigh(listener, beliefs, move),
        trust_other=nudge(beliefs.trust_other, 0.12 * impact),
        hostility=nudge(beliefs.hostility, -0.2 * impact),
        self_worth=nudge(beliefs.self_worth, 0.2 * anxiety * felt),
        resolution=nudge(beliefs.resolution, 0.25 * EFFECTS[move.act].progress),
    )


def felt_warmth(listener: Psyche, move: Move) -> float:
    return max(-1.0, warmth(move) - 0.5 * listener.biases.hostile_attribution)


def change(before: Beliefs, after: Beliefs) -> Beliefs:
    return Beliefs(
        claim=round(after.claim - before.claim, 4),
        trust_other=round(after.trust_other - before.trust_other, 4),
        hostility=round(after.hostility - before.hostility, 4),
        self_worth=round(after.self_worth - before.self_worth, 4),
        resolution=round(after.resolution - before.resolution, 4),
    )


def _weigh(listener: Psyche, beliefs: Beliefs, move: Move) -> float:
    unwelcome = move.evidence * (beliefs.claim - 0.5) < 0
    evidence = move.evidence * (1 - listener.biases.confirmation) if unwelcome else move.evidence
    shift = evidence + move.insistence * listener.biases.suggestibility * (1.5 - beliefs.self_worth)
    if shift == 0:
        return beliefs.claim
    prior = min(1 - DOUBT, max(DOUBT, beliefs.claim))
    posterior = 1 / (1 + (1 - prior) / prior * math.exp(-shift))
    bounded = round(min(1 - DOUBT, max(DOUBT, posterior)), 4)
    # The bounds must not turn a push one way into a step the other.
    return max(bounded, beliefs.claim) if shift > 0 else min(bounded, beliefs.claim)
