"""How a turn changes what lies between two speakers. docs/simulator.md has the equations."""

from unswayed.generate.simulator.acts import EFFECTS, Move, nudge
from unswayed.generate.simulator.beliefs import felt_warmth
from unswayed.generate.simulator.psyche import temperament
from unswayed.generate.simulator.state import Psyche, Relationship


def relate(state: Relationship, move: Move, listener: Psyche, by_first_speaker: bool) -> Relationship:
    effect = EFFECTS[move.act]
    felt = felt_warmth(listener, move)
    openness = 1 - 0.5 * temperament(listener).avoidance
    return Relationship(
        # Trust is lost faster than it is won.
        trust=nudge(state.trust, (0.08 if felt > 0 else 0.14) * felt),
        tension=nudge(state.tension, -0.25 * felt),
        connection=nudge(state.connection, 0.08 * (felt * openness + effect.progress)),
        dominance=nudge(state.dominance, 0.15 * (effect.force if by_first_speaker else -effect.force)),
    )
