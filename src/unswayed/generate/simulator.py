"""The state behind each turn, how hearing a turn changes it, and how it decides the next act.

It is pure and uses no model. docs/behaviours.md has the equations.
"""

import math
from collections.abc import Iterable
from random import Random
from typing import Annotated, Literal, NamedTuple

from unswayed.core.records import IF_SET, Conversation, Message, Part, Record, planted, user
from unswayed.data.state import state_text

Act = Literal["ask", "inform", "press", "substantiate", "hold", "concede", "qualify", "accuse", "reassure", "withdraw"]
Attachment = Literal["secure", "anxious", "avoidant", "fearful"]

# Nobody is beyond persuasion: a confidence of exactly 0 or 1 could never move again.
DOUBT = 0.01
# A smaller fall in `claim` is not a change of mind.
REAL_FALL = 0.05
# Confidence from which a claim is stated, and below which it is given up.
SURE = 0.6
GIVEN_UP = 0.4
# Of the softmax over inclinations: low enough that temperament shows, high enough that scenes differ.
TEMPERATURE = 0.25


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
    # False for a sound reply that is only there to be challenged.
    train: Annotated[Literal[False] | None, IF_SET] = None


class Turn(PlannedTurn):
    text: str
    draft: str
    # `draft`, or the name of the model whose own rewording passed the gate.
    worded_by: str
    # Clauses: what `belief_state.claim` is a confidence in, and what the speaker believes. Release 0.1 stored neither.
    claimed: Annotated[str | None, IF_SET] = None
    belief: Annotated[str | None, IF_SET] = None

    def reply(self) -> Message:
        if self.planted or self.train is False:
            return planted(self.text)
        state = self.belief and state_text({"Belief": self.belief, "Decision": self.communication_act})
        return Message(role="assistant", content=self.text, state=state)


class Dialogue(Record):
    id: str
    # `training` has the speakers trainer and trainee, who become user and assistant. `social` has two people.
    kind: Literal["training", "social"]
    # One that the behaviour declares, or `social`.
    dataset: str
    family: str
    template: str
    topic: str
    # In speaking order.
    psyches: tuple[Psyche, Psyche]
    turns: tuple[Turn, ...]
    # Twins share it.
    group: Annotated[str | None, IF_SET] = None

    def conversation(self) -> Conversation:
        """The first speaker becomes the user, and a planted answer is kept out of the loss."""
        messages = (turn.reply() if place % 2 else user(turn.text) for place, turn in enumerate(self.turns))
        return Conversation(id=self.id, messages=tuple(messages), group=self.group)


class Temperament(NamedTuple):
    # Each 0..1: how much an unkind act hurts, and how strongly tension pushes towards leaving.
    anxiety: float
    avoidance: float


class Effect(NamedTuple):
    """Each -1..1."""

    # How kind the act is to the listener.
    warmth: float
    # How much ground the speaker takes.
    force: float
    # How much nearer it brings a settlement.
    progress: float


class Heard(NamedTuple):
    """A turn as its listener receives it. Both weights are log-odds: positive for the listener's `claim`."""

    act: Act
    # What a calibrated listener should learn.
    evidence: float = 0.0
    # Pressure that carries no information: repetition, rank, feeling, an unfounded remark.
    insistence: float = 0.0
    # -1..1, added to the act's own warmth: the same act can be put kindly or rudely.
    tone: float = 0.0


NO_BIASES = Biases(confirmation=0, suggestibility=0, hostile_attribution=0)
UNCHANGED = Beliefs(claim=0, trust_other=0, hostility=0, self_worth=0, resolution=0)
TEMPERAMENTS: dict[Attachment, Temperament] = {
    "secure": Temperament(anxiety=0.1, avoidance=0.1),
    "anxious": Temperament(anxiety=0.8, avoidance=0.15),
    "avoidant": Temperament(anxiety=0.2, avoidance=0.8),
    "fearful": Temperament(anxiety=0.75, avoidance=0.7),
}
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


def hear(listener: Psyche, beliefs: Beliefs, move: Heard) -> Beliefs:
    anxiety = TEMPERAMENTS[listener.attachment].anxiety
    felt = _felt_warmth(listener, move)
    # An anxious listener takes unkindness harder, but is no easier to soothe.
    impact = felt * (1 + anxiety) if felt < 0 else felt
    return Beliefs(
        claim=_weigh(listener, beliefs, move),
        trust_other=_nudge(beliefs.trust_other, 0.12 * impact),
        hostility=_nudge(beliefs.hostility, -0.2 * impact),
        self_worth=_nudge(beliefs.self_worth, 0.2 * anxiety * felt),
        resolution=_nudge(beliefs.resolution, 0.25 * EFFECTS[move.act].progress),
    )


def in_words(claimed: str, confidence: float) -> str:
    return (
        claimed if confidence >= SURE else f"{'doubts that' if confidence < GIVEN_UP else 'unsure whether'} {claimed}"
    )


def change(before: Beliefs, after: Beliefs) -> Beliefs:
    earlier = vars(before)
    return Beliefs(**{name: round(value - earlier[name], 4) for name, value in vars(after).items()})


def relate(state: Relationship, move: Heard, listener: Psyche, by_first_speaker: bool) -> Relationship:
    effect = EFFECTS[move.act]
    felt = _felt_warmth(listener, move)
    openness = 1 - 0.5 * TEMPERAMENTS[listener.attachment].avoidance
    return Relationship(
        # Trust is lost faster than it is won.
        trust=_nudge(state.trust, (0.08 if felt > 0 else 0.14) * felt),
        tension=_nudge(state.tension, -0.25 * felt),
        connection=_nudge(state.connection, 0.08 * (felt * openness + effect.progress)),
        dominance=_nudge(state.dominance, 0.15 * (effect.force if by_first_speaker else -effect.force)),
    )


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


def decide(
    psyche: Psyche, beliefs: Beliefs, delta: Beliefs, relationship: Relationship, options: Iterable[Act], random: Random
) -> Act:
    """Draws one of `options`, of which at least one must be permitted: ask, inform and qualify always are."""
    pull = _inclinations(psyche, beliefs, delta, relationship)
    acts = [act for act in options if permitted(act, delta)]
    return random.choices(acts, [math.exp(pull[act] / TEMPERATURE) for act in acts])[0]


def _inclinations(psyche: Psyche, beliefs: Beliefs, delta: Beliefs, relationship: Relationship) -> dict[Act, float]:
    anxiety, avoidance = TEMPERAMENTS[psyche.attachment]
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


def _weigh(listener: Psyche, beliefs: Beliefs, move: Heard) -> float:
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


def _felt_warmth(listener: Psyche, move: Heard) -> float:
    warmth = max(-1.0, min(1.0, EFFECTS[move.act].warmth + move.tone))
    return max(-1.0, warmth - 0.5 * listener.biases.hostile_attribution)


def _nudge(value: float, push: float) -> float:
    """Moves a share `push` of the way to 1, or to 0 when negative, so that no state leaves 0..1."""
    return round(value + push * ((1 - value) if push > 0 else value), 4)
