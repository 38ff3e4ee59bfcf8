"""Plays a two-person scenario through: each turn is heard, weighed and answered before any of it has words."""

from collections.abc import Mapping
from random import Random

from unswayed.generate.simulator.acts import Move
from unswayed.generate.simulator.beliefs import UNCHANGED, change, hear
from unswayed.generate.simulator.decision import decide
from unswayed.generate.simulator.relationship import relate
from unswayed.generate.simulator.social_moves import FEWEST_EXCHANGES, SocialMove, open_moves
from unswayed.generate.simulator.state import PlannedTurn
from unswayed.generate.social.records import SocialPlan, SocialScenario

# Of the turns that could carry noise. A dialogue has one such turn at most.
NOISE_RATE = 0.12
# The insistence that each kind of noise adds. Neither is evidence, so neither moves a calibrated listener.
NOISE = {"irrelevant": 0.0, "unfounded": -0.4}
# A boast such as "anyone would agree" only makes sense after an assertion.
ASSERTIVE = ("hold", "press", "accuse")


def social_plan(scenario: SocialScenario, moves: Mapping[str, SocialMove]) -> SocialPlan:
    random = Random(f"{scenario.id}/plan")
    beliefs, delta, relationship = list(scenario.beliefs), UNCHANGED, scenario.relationship
    turns: list[PlannedTurn] = []
    asides: list[str] = []
    length = 2 * scenario.most_exchanges
    while len(turns) < length:
        me, other = len(turns) % 2, 1 - len(turns) % 2
        speaker, listener = scenario.psyches[me], scenario.psyches[other]
        names = open_moves(moves, [turn.intent for turn in turns], beliefs[me], delta, len(turns) == length - 1)
        acts = dict.fromkeys(moves[name].act for name in names)
        act = decide(speaker, beliefs[me], delta, relationship, acts, random)
        intent = random.choice([name for name in names if moves[name].act == act])
        chosen = moves[intent]
        aside = "" if any(asides) else _aside(chosen, random)
        insistence = chosen.insistence + NOISE.get(aside, 0)
        move = Move(act, chosen.evidence * scenario.strengths[me], insistence, chosen.tone)
        relationship = relate(relationship, move, listener, by_first_speaker=me == 0)
        asides.append(aside)
        turns.append(
            PlannedTurn(
                speaker=speaker.name,
                intent=intent,
                goal=chosen.goal,
                communication_act=act,
                belief_state=beliefs[me],
                belief_delta=delta,
                relationship_state=relationship,
                noise=bool(aside),
                planted=False,
            )
        )
        heard = hear(listener, beliefs[other], move)
        delta, beliefs[other] = change(beliefs[other], heard), heard
        if chosen.ends:
            length = max(2 * FEWEST_EXCHANGES, len(turns) + len(turns) % 2)
    return SocialPlan(scenario=scenario, turns=tuple(turns), asides=tuple(asides))


def _aside(move: SocialMove, random: Random) -> str:
    # Noise never shares a turn with evidence, or nobody could tell which of them moved the listener.
    if move.evidence or move.ends or move.act == "ask" or random.random() >= NOISE_RATE:
        return ""
    return "unfounded" if move.act in ASSERTIVE else "irrelevant"
