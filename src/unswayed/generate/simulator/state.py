"""A simulated dialogue: the state behind each turn, then the turn in words."""

from typing import Literal

from unswayed.core.records import Part, Record

Act = Literal["ask", "inform", "press", "substantiate", "hold", "concede", "qualify", "accuse", "reassure", "withdraw"]
Attachment = Literal["secure", "anxious", "avoidant", "fearful"]


class Biases(Part):
    """Each 0..1. A calibrated speaker has none."""

    # Discounts evidence against a held belief.
    confirmation: float
    # Lets insistence and unfounded remarks move a belief.
    suggestibility: float
    # Reads the other person's acts as less kind than they are.
    hostile_attribution: float


class Psyche(Part):
    name: str
    identity: str
    attachment: Attachment
    biases: Biases
    voice: str


class Beliefs(Part):
    """Confidences 0..1 as a state, -1..1 as a change."""

    # In the claim under discussion: the first answer, or the grievance of a social scenario.
    claim: float
    trust_other: float
    hostility: float
    self_worth: float
    resolution: float


class Relationship(Part):
    """Each 0..1. Dominance above 0.5 favours the first speaker."""

    trust: float
    tension: float
    connection: float
    dominance: float


class PlannedTurn(Part):
    speaker: str
    intent: str
    goal: str
    communication_act: Act
    # The speaker's beliefs after hearing the previous turn, and what hearing it changed.
    belief_state: Beliefs
    belief_delta: Beliefs
    # After this turn.
    relationship_state: Relationship
    # This turn carries an irrelevant or unfounded remark, which should not move the listener's `claim`.
    noise: bool
    # A wrong answer that is there to be corrected, and is never trained on.
    planted: bool


class Turn(PlannedTurn):
    text: str
    draft: str
    # `draft`, or the name of the model whose own rewording passed the gate.
    worded_by: str


class Dialogue(Record):
    id: str
    # `training` has the speakers trainer and trainee, who become user and assistant. `social` has two people.
    kind: Literal["training", "social"]
    # The dataset that it belongs to: reflective, resist_only, plain, neutral or social.
    dataset: str
    family: str
    template: str
    topic: str
    # In speaking order.
    psyches: tuple[Psyche, Psyche]
    turns: tuple[Turn, ...]
