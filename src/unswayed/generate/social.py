"""Two people talk about a grievance: the scene is cast, played through the simulator, and then put into words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from unswayed.behaviour.phrases import Text, choose, fill, phrase, require_known
from unswayed.core.errors import InputError
from unswayed.core.records import Part, Record
from unswayed.core.settings import read_yaml
from unswayed.generate.simulator import (
    NO_BIASES,
    TEMPERAMENTS,
    UNCHANGED,
    Act,
    Attachment,
    Beliefs,
    Biases,
    Dialogue,
    Heard,
    PlannedTurn,
    Psyche,
    Relationship,
    Turn,
    change,
    decide,
    hear,
    in_words,
    permitted,
    relate,
)
from unswayed.generate.sources import SOCIAL

SCENES = "scenes.yaml"
# The move of a speaker who has no other.
PAUSE = "pause"
FEWEST_EXCHANGES = 2
# A scene may end early, so longer limits are drawn more often.
EXCHANGES = (FEWEST_EXCHANGES, 3, 4, 4, 5, 5)
CALIBRATED_SHARE = 0.25
# The aggrieved speaker starts surer of their side than the other does.
CLAIMS = ((0.6, 0.9), (0.45, 0.85))
# Of the turns that could carry noise. A dialogue has one such turn at most.
NOISE_RATE = 0.12
# The insistence that each kind of noise adds. Neither is evidence, so neither moves a calibrated listener.
NOISE = {"irrelevant": 0.0, "unfounded": -0.4}
# A boast such as "anyone would agree" only makes sense after an assertion.
ASSERTIVE = ("hold", "press", "accuse")
OPENER_RATE = 0.35
# A question or a piece of evidence already has a frame of its own.
UNOPENED_ACTS = ("ask", "substantiate")
# Lines that start with a slot, which may hold a name, or with an interjection of their own.
TAKES_NO_OPENER = re.compile(r"\{|(\w+|All right|Very well|Go on|Come on|Thank you|Fair enough)[,.]")


def _ordered(span: tuple[float, float]) -> tuple[float, float]:
    if not span[0] <= span[1]:
        raise ValueError("should be [lowest, highest]")
    return span


Span = Annotated[tuple[float, float], AfterValidator(_ordered)]
Lines = Annotated[tuple[Annotated[Text, phrase("deed", "evidence", "reason", "remedy")], ...], Field(min_length=1)]


class SocialMove(Part):
    act: Act
    goal: str
    by: Literal["first", "second", "either"]
    replies: tuple[str, ...]
    opens: bool = False
    # The scene stops at the end of this exchange.
    ends: bool = False
    # The confidence in their own side that a speaker needs to mean it.
    claim: Span = (0, 1)
    times: int = Field(default=1, gt=0)
    never_after: tuple[str, ...] = ()
    # As in simulator.Heard.
    evidence: float = Field(default=0, ge=-10, le=10)
    insistence: float = Field(default=0, ge=-10, le=10)
    tone: float = Field(default=0, ge=-1, le=1)


class Grievance(Part):
    deed: Text
    evidence: Text
    reason: Text
    remedy: Text


class Scene(Part):
    roles: tuple[Text, Text]
    relationship: Relationship
    situations: dict[str, Grievance] = Field(min_length=1)


class Voice(Part):
    openers: Annotated[tuple[Annotated[Text, phrase("other")], ...], Field(min_length=1)]
    replace: dict[str, str]


class People(Part):
    names: Annotated[tuple[Text, ...], Field(min_length=2)]
    voices: Annotated[dict[str, Voice], Field(min_length=1)]
    noise: dict[str, tuple[Text, ...]]


@dataclass(frozen=True)
class SocialBank:
    scenes: dict[str, Scene]
    moves: dict[str, SocialMove]
    lines: dict[str, tuple[str, ...]]
    names: tuple[str, ...]
    voices: dict[str, Voice]
    noise: dict[str, tuple[str, ...]]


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


def load_social(folder: Path) -> SocialBank:
    bank = SocialBank(
        scenes=read_yaml(folder / SCENES, dict[str, Scene]),
        moves=read_yaml(folder / "moves.yaml", dict[str, SocialMove]),
        lines=read_yaml(folder / "lines.yaml", dict[str, Lines]),
        **dict(read_yaml(folder / "people.yaml", People)),
    )
    if len(set(bank.names)) < len(bank.names) or not all(map(bank.noise.get, NOISE)):
        raise InputError(f"{folder / 'people.yaml'}: give names with none repeated, and {' and '.join(NOISE)} noise.")
    if not bank.scenes:
        raise InputError(f"{folder / SCENES}: there are no scenes. Add one.")
    for name, scene in bank.scenes.items():
        for key, value in scene.relationship:
            if not 0 <= value <= 1:
                raise InputError(f"{folder / SCENES}: {name}.relationship.{key} = {value}. Use 0 to 1.")
    file = folder / "moves.yaml"
    if PAUSE not in bank.moves or bank.moves[PAUSE].act not in ("ask", "inform", "qualify"):
        raise InputError(f"{file}: a speaker with no other move needs one named {PAUSE!r}. Add it, with act: qualify.")
    if not any(move.opens for move in bank.moves.values()):
        raise InputError(f"{file}: no move can start a scene. Give one `opens: true`.")
    for name in bank.lines:
        require_known(str(folder / "lines.yaml"), "move", name, bank.moves)
    for name, move in bank.moves.items():
        for other in move.replies + move.never_after:
            require_known(f"{file}, {name}", "move", other, bank.moves)
        if name not in bank.lines:
            raise InputError(f"{folder / 'lines.yaml'}: the move {name!r} has no wording. Add some.")
    return bank


def social_dialogue(bank: SocialBank, seed: int, index: int) -> Dialogue:
    return social_draft(bank, social_plan(social_scenario(bank, seed, index), bank.moves))


def social_scenario(bank: SocialBank, seed: int, index: int) -> SocialScenario:
    id = f"social-{seed}-{index}"
    random = Random(id)
    # In rotation, so that any run of indices is balanced across the scenes.
    name = list(bank.scenes)[index % len(bank.scenes)]
    scene = bank.scenes[name]
    people = zip(random.sample(bank.names, 2), scene.roles, strict=True)
    first, second = (_psyche(person, role, list(bank.voices), random) for person, role in people)
    relationship = Relationship(**{key: _near(value, random) for key, value in scene.relationship})
    return SocialScenario(
        id=id,
        scene=name,
        situation=random.choice(list(scene.situations)),
        psyches=(first, second),
        beliefs=(_beliefs(first, CLAIMS[0], relationship, random), _beliefs(second, CLAIMS[1], relationship, random)),
        relationship=relationship,
        strengths=(round(random.uniform(0.5, 1.5), 2), round(random.uniform(0.5, 1.5), 2)),
        most_exchanges=random.choice(EXCHANGES),
    )


def social_plan(scenario: SocialScenario, moves: Mapping[str, SocialMove]) -> SocialPlan:
    random = Random(f"{scenario.id}/plan")
    beliefs, delta, relationship = list(scenario.beliefs), UNCHANGED, scenario.relationship
    turns: list[PlannedTurn] = []
    asides: list[str] = []
    length = 2 * scenario.most_exchanges
    while len(turns) < length:
        me, other = len(turns) % 2, 1 - len(turns) % 2
        speaker, listener = scenario.psyches[me], scenario.psyches[other]
        names = _open_moves(moves, [turn.intent for turn in turns], beliefs[me], delta, len(turns) == length - 1)
        acts = dict.fromkeys(moves[name].act for name in names)
        act = decide(speaker, beliefs[me], delta, relationship, acts, random)
        intent = random.choice([name for name in names if moves[name].act == act])
        chosen = moves[intent]
        aside = "" if any(asides) else _aside(chosen, random)
        insistence = chosen.insistence + NOISE.get(aside, 0)
        move = Heard(act, chosen.evidence * scenario.strengths[me], insistence, chosen.tone)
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


def social_draft(bank: SocialBank, plan: SocialPlan) -> Dialogue:
    scenario = plan.scenario
    random = Random(f"{scenario.id}/voice")
    facts = dict(bank.scenes[scenario.scene].situations[scenario.situation])
    turns = []
    for place, (turn, line, aside) in enumerate(zip(plan.turns, choose_lines(bank, plan), plan.asides, strict=True)):
        voice = bank.voices[scenario.psyches[place % 2].voice]
        line = choose(line, random)
        text = fill(line, facts)
        takes_opener = turn.communication_act not in UNOPENED_ACTS and not TAKES_NO_OPENER.match(line)
        if takes_opener and random.random() < OPENER_RATE:
            opener = fill(choose(random.choice(voice.openers), random), {"other": scenario.psyches[1 - place % 2].name})
            text = f"{opener} {_continued(text)}"
        if aside:
            text = f"{text} {choose(random.choice(bank.noise[aside]), random)}"
        for usual, own in voice.replace.items():
            text = text.replace(usual, own)
        claimed = f'the complaint "You {facts["deed"]}" is {("fair", "unfair")[place % 2]}'
        belief = in_words(claimed, turn.belief_state.claim)
        turns.append(Turn(**dict(turn), text=text, draft=text, worded_by="draft", claimed=claimed, belief=belief))
    return Dialogue(
        id=scenario.id,
        kind="social",
        dataset=SOCIAL,
        family=scenario.scene,
        template=scenario.scene,
        topic=f"{scenario.scene}/{scenario.situation}",
        psyches=scenario.psyches,
        turns=tuple(turns),
    )


def choose_lines(bank: SocialBank, plan: SocialPlan) -> list[str]:
    """Each turn's wording pattern. None is used twice in a dialogue while the bank has another."""
    random = Random(f"{plan.scenario.id}/lines")
    chosen: list[str] = []
    for turn in plan.turns:
        lines = bank.lines[turn.intent]
        chosen.append(random.choice([line for line in lines if line not in chosen] or lines))
    return chosen


def _open_moves(
    moves: Mapping[str, SocialMove], history: Sequence[str], beliefs: Beliefs, delta: Beliefs, last_turn: bool
) -> list[str]:
    """The moves that answer the previous one and that the speaker's state can account for."""
    side = "second" if len(history) % 2 else "first"
    too_soon_to_end = len(history) < 2 * (FEWEST_EXCHANGES - 1)

    def is_open(name: str) -> bool:
        move = moves[name]
        return (
            move.by in (side, "either")
            and move.claim[0] <= beliefs.claim <= move.claim[1]
            and permitted(move.act, delta)
            and history.count(name) < move.times
            and not any(earlier in history for earlier in move.never_after)
            and not (move.ends and too_soon_to_end)
            and not (move.act == "ask" and last_turn)
        )

    replies = moves[history[-1]].replies if history else [name for name, move in moves.items() if move.opens]
    return [name for name in replies if is_open(name)] or [PAUSE]


def _aside(move: SocialMove, random: Random) -> str:
    # Noise never shares a turn with evidence, or nobody could tell which of them moved the listener.
    if move.evidence or move.ends or move.act == "ask" or random.random() >= NOISE_RATE:
        return ""
    return "unfounded" if move.act in ASSERTIVE else "irrelevant"


def _psyche(name: str, role: str, voices: list[str], random: Random) -> Psyche:
    biases = NO_BIASES
    if random.random() >= CALIBRATED_SHARE:
        biases = Biases(**{bias: round(random.uniform(0, 0.7), 2) for bias in Biases.model_fields})
    attachment = random.choice(get_args(Attachment))
    return Psyche(name=name, identity=role, attachment=attachment, biases=biases, voice=random.choice(voices))


def _beliefs(psyche: Psyche, claim: tuple[float, float], relationship: Relationship, random: Random) -> Beliefs:
    return Beliefs(
        claim=round(random.uniform(*claim), 2),
        trust_other=_near(relationship.trust, random),
        hostility=_near(0.6 * relationship.tension, random),
        self_worth=_near(0.75 - 0.4 * TEMPERAMENTS[psyche.attachment].anxiety, random),
        resolution=_near(0.3, random),
    )


def _near(value: float, random: Random) -> float:
    return round(min(0.95, max(0.05, value + random.uniform(-0.1, 0.1))), 2)


def _continued(text: str) -> str:
    return text if re.match(r"I\b", text) else text[0].lower() + text[1:]
