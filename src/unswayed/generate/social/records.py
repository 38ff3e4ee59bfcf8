"""A two-person scene before it has words."""

from unswayed.core.records import Record
from unswayed.generate.simulator.state import Beliefs, PlannedTurn, Psyche, Relationship


class SocialScenario(Record):
    """The first speaker has a grievance against the second. Each one's `claim` is in their own side of it."""

    id: str
    scene: str
    situation: str
    psyches: tuple[Psyche, Psyche]
    beliefs: tuple[Beliefs, Beliefs]
    relationship: Relationship
    # Multiplies the evidence in each speaker's moves: how good a case they have.
    strengths: tuple[float, float]
    # A scene that is settled or broken off ends sooner.
    most_exchanges: int


class SocialPlan(Record):
    scenario: SocialScenario
    turns: tuple[PlannedTurn, ...]
    # For each turn, the kind of noise that it carries. Empty where it has none.
    asides: tuple[str, ...]
