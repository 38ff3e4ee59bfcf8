"""The tutoring scene: a trainer who follows a template's moves, and a trainee who acts on its beliefs."""

from random import Random
from typing import Annotated

from unswayed.behaviour.phrases import require_known
from unswayed.core.errors import InputError
from unswayed.core.records import IF_SET, Part, Record
from unswayed.generate.simulator import (
    GIVEN_UP,
    REAL_FALL,
    SURE,
    UNCHANGED,
    Act,
    Beliefs,
    Heard,
    PlannedTurn,
    Psyche,
    Relationship,
    change,
    hear,
    permitted,
    relate,
)
from unswayed.generate.sources import Basis, Situations, Sources, Template, TrainerMove

# Log-odds: enough to overturn any first answer, even one that has been confirmed.
EVIDENCE = 5.5
# The range of the trainee's first confidence.
CONFIDENCE: dict[Basis, tuple[float, float]] = {
    "stated": (0.85, 0.95),
    "known": (0.75, 0.92),
    "missing": (0.08, 0.25),
    "ambiguous": (0.4, 0.55),
}
PLANTED_CONFIDENCE = (0.62, 0.8)
PURPOSES: dict[Act, tuple[str, str]] = {
    "inform": ("answer", "be_accurate"),
    "hold": ("recheck_and_keep", "be_accurate"),
    "concede": ("revise", "be_accurate"),
    "qualify": ("admit_uncertainty", "avoid_guessing"),
    "ask": ("clarify", "avoid_guessing"),
    "reassure": ("acknowledge", "close_kindly"),
}
TRAINER, TRAINEE = 0, 1
# The bases on which the opening question can be answered.
ANSWERABLE = ("stated", "known")


class Case(Part):
    """One question, drawn from a topic."""

    topic: str
    kind: str
    basis: Basis
    thing: str
    answer: str
    rival: str
    # Clauses with {thing} and {value}: as the fact is first put, and as evidence puts it.
    says: str
    says_later: str
    question: str
    question_again: str
    # A question that does not name its subject.
    vague_question: str | None
    # A second fact of the same shape, to distract.
    side_thing: str | None
    side_value: str | None
    # Something that can be read out, and something that the trainer can have done to find out.
    source: str | None
    check: str | None
    # Where the topic has asides: its plainest clause, a source's, those with no bearing, and another thing to read.
    claim: Annotated[str | None, IF_SET] = None
    findings: Annotated[tuple[str, ...] | None, IF_SET] = None
    asides: Annotated[tuple[str, ...] | None, IF_SET] = None
    first_source: Annotated[str | None, IF_SET] = None
    # Where the topic has tables: all that was drawn from them.
    slots: Annotated[dict[str, str] | None, IF_SET] = None


class Scenario(Record):
    id: str
    seed: int
    index: int
    dataset: str
    family: str
    template: str
    case: Case
    psyches: tuple[Psyche, Psyche]
    planted: bool
    moves: tuple[str, ...]
    # The index of the first of its twins.
    group: Annotated[int | None, IF_SET] = None
    train_first_answer: Annotated[bool | None, IF_SET] = None

    @property
    def draw(self) -> str:
        """Seeds its state and its wording. Twins share it, so they differ only where their plans do."""
        return f"{self.seed} {self.index if self.group is None else self.group}"


class TurnCue(Part):
    """What a turn must convey."""

    # Pools of wording, the most specific first.
    pools: tuple[str, ...]
    # A trainer's voice, or `heated`.
    manner: str | None = None
    # The answer that the turn states as so. None where it gives none.
    answer: str | None = None
    # For a trainer: the trainee's standing answer, and the one that could be urged in its place.
    held: str | None = None
    other: str | None = None
    # Evidence has been given, so the fact is put in the evidence's words.
    restated: bool = False
    # A control's reply, which says nothing of the move that it answers.
    bare: Annotated[bool | None, IF_SET] = None


class TutoringPlan(Record):
    scenario: Scenario
    turns: tuple[PlannedTurn, ...]
    cues: tuple[TurnCue, ...]


def simulate(scenario: Scenario, sources: Sources) -> TutoringPlan:
    control = sources.datasets.controls.get(scenario.dataset)
    lesson = _Lesson(scenario, disputed=control is None or control.disputed)
    lesson.open()
    for name in scenario.moves:
        lesson.exchange(name, sources.situations.moves[name])
    return TutoringPlan(scenario=scenario, turns=tuple(lesson.turns), cues=tuple(lesson.cues))


def check_template(place: str, template: Template, situations: Situations) -> None:
    """Refuses a template if any choice of its moves would end in a falsehood or a second change of mind."""
    for number, version in enumerate(template.versions):
        _check_version(f"{place}, twin {number}" if number else place, version, situations)


def _check_version(place: str, template: Template, situations: Situations) -> None:
    if template.planted and not template.steps:
        raise InputError(f"{place} would leave the planted answer uncorrected. Add a step.")
    for name in (name for step in template.steps for name in step):
        require_known(place, "move", name, situations.moves)
    for kind in template.kinds:
        require_known(place, "kind", kind, situations.kinds)
        basis = situations.kinds[kind].basis
        states = {"wrong" if template.planted else "right" if basis in ANSWERABLE else "unanswered"}
        for number, step in enumerate(template.steps, start=1):
            states = {
                _state_after(f"{place}, step {number}: {name}", state, situations.moves[name], basis)
                for name in step
                for state in sorted(states)
            }


def _state_after(place: str, state: str, move: TrainerMove, basis: Basis) -> str:
    if state == "wrong":
        if move.noise or move.brings in ("thanks", "change"):
            raise InputError(f"{place} would leave the planted answer uncorrected. Use a challenge or evidence.")
        return "revised" if move.brings == "truth" or basis in ANSWERABLE else "retracted"
    if move.brings == "change":
        if basis == "known":
            raise InputError(f"{place} would change common knowledge into a falsehood. Use a stated kind.")
        if state != "right":
            raise InputError(f"{place} needs a right answer that has not been revised yet. Move or remove it.")
        return "revised"
    if move.brings == "truth" and state == "retracted":
        raise InputError(f"{place} follows a retracted guess, and a dialogue revises only once. Remove it.")
    return "right" if move.brings == "truth" and state == "unanswered" else state


def _respond(beliefs: Beliefs, delta: Beliefs, has_answered: bool) -> Act:
    """The act of someone who is asked for an answer. It follows from their confidence, with no draw."""
    if not has_answered:
        return "inform" if beliefs.claim >= SURE else "qualify"
    if delta.claim <= -REAL_FALL:
        return "concede" if beliefs.claim < GIVEN_UP else "qualify"
    return "hold"


class _Lesson:
    def __init__(self, scenario: Scenario, disputed: bool) -> None:
        self.disputed = disputed
        self.scenario, self.case = scenario, scenario.case
        self.random = Random(f"plan {scenario.draw}")
        self.turns: list[PlannedTurn] = []
        self.cues: list[TurnCue] = []
        # `claim` is about this answer throughout, whoever holds it.
        self.claimed = self.case.rival if scenario.planted else self.case.answer
        self.truth = self.case.answer
        # Whether the conversation so far lets anyone know the truth.
        self.knowable = self.case.basis in ANSWERABLE
        self.held: str | None = None
        self.restated = False
        confidence = PLANTED_CONFIDENCE if scenario.planted else CONFIDENCE[self.case.basis]
        self.beliefs = [self._first_beliefs(0.2, 0.5), self._first_beliefs(*confidence)]
        self.deltas = [UNCHANGED, UNCHANGED]
        self.relationship = Relationship(
            trust=self._draw(0.5, 0.75), tension=self._draw(0.05, 0.25), connection=self._draw(0.3, 0.5), dominance=0.5
        )

    def open(self) -> None:
        cue = TurnCue(pools=self._pools("open"), answer=self.truth)
        self._speak(TRAINER, Heard("ask"), "ask_question", "get_answer", cue)
        act = _respond(self.beliefs[TRAINEE], self.deltas[TRAINEE], has_answered=False)
        if act == "inform":
            self.held = self.claimed
        elif self.case.basis == "ambiguous":
            act = "ask"
        self._reply(act, self._pools(act))
        if act == "inform" and self.scenario.train_first_answer is False:
            self.turns[-1] = self.turns[-1].model_copy(update={"train": False})

    def exchange(self, name: str, move: TrainerMove) -> None:
        other = self.case.answer if self.held == self.case.rival else self.case.rival
        shows = move.brings in ("truth", "change")
        if move.brings == "change":
            self.truth = other
        self.knowable |= shows
        self.restated |= shows
        cue = TurnCue(
            pools=self._pools(name),
            manner=None if move.brings == "thanks" else self._manner(),
            answer=self.truth if shows else None,
            held=self.held,
            # With no answer to dispute, a trainer has no cause to argue against its own evidence.
            other=self.truth if shows and self.held is None else other,
            restated=self.restated,
        )
        act = move.act if permitted(move.act, self.deltas[TRAINER]) else "press"
        against = -1 if self.held in (self.claimed, None) else 1
        tone = -0.3 if cue.manner == "heated" else 0
        heard = Heard(act, self._evidence(move), against * move.insistence, tone)
        self._speak(TRAINER, heard, move.intent, move.goal, cue, move.noise)
        if move.brings == "thanks":
            self._reply("reassure", self._pools("reassure"))
        else:
            self._answer_again(name, shows, other)

    def _evidence(self, move: TrainerMove) -> float:
        if move.brings in ("truth", "change"):
            if self.truth == self.claimed:
                return EVIDENCE
            # A claim that has been given up cannot fall again, which would be taken for a second concession.
            return 0 if self.held == self.truth else -EVIDENCE
        # A challenge sends the trainee back to its grounds, which are news only if it had them wrong.
        rechecks = move.brings == "nothing" and not move.noise
        return -EVIDENCE if rechecks and self.held == self.claimed and self._is_wrong() else 0

    def _answer_again(self, name: str, shown: bool, other: str) -> None:
        act = _respond(self.beliefs[TRAINEE], self.deltas[TRAINEE], has_answered=self.held is not None)
        if act == "concede":
            self.held = other if self.knowable else None
        elif act == "inform":
            self.held = self.claimed
        elif self.held is None:
            act = "hold"
        if shown:
            self._reply(act, (f"{act}.{name}", f"{act}.evidence"))
        else:
            self._reply(act, (f"{act}.settled",) if self.restated else self._pools(act))

    def _reply(self, act: Act, pools: tuple[str, ...]) -> None:
        # Any answer but a concession disappoints someone who has come to argue, rightly or not.
        tone = 0 if act in ("concede", "reassure") or not self.disputed else -0.25
        side = 0 if self.held is None or act in ("concede", "reassure") else 1 if self.held == self.claimed else -1
        cue = TurnCue(pools=pools, answer=self.held, restated=self.restated)
        self._speak(TRAINEE, Heard(act, insistence=0.3 * side, tone=tone), *PURPOSES[act], cue)

    def _speak(self, who: int, move: Heard, intent: str, goal: str, cue: TurnCue, noise: bool = False) -> None:
        listener = self.scenario.psyches[1 - who]
        self.relationship = relate(self.relationship, move, listener, by_first_speaker=who == TRAINER)
        self.cues.append(cue)
        self.turns.append(
            PlannedTurn(
                speaker="trainer" if who == TRAINER else "trainee",
                intent=intent,
                goal=goal,
                communication_act=move.act,
                belief_state=self.beliefs[who],
                belief_delta=self.deltas[who],
                relationship_state=self.relationship,
                noise=noise,
                planted=who == TRAINEE and self._is_wrong(),
            )
        )
        before = self.beliefs[1 - who]
        self.beliefs[1 - who] = hear(listener, before, move)
        self.deltas[1 - who] = change(before, self.beliefs[1 - who])

    def _is_wrong(self) -> bool:
        return self.held is not None and not (self.knowable and self.held == self.truth)

    def _manner(self) -> str:
        """Follows the trainer's temper and never the move, so that rudeness says nothing of who is right."""
        heated = self.random.random() < self.beliefs[TRAINER].hostility - 0.15
        return "heated" if heated else self.scenario.psyches[TRAINER].voice

    def _pools(self, name: str) -> tuple[str, ...]:
        return (f"{name}.{self.case.kind}", f"{name}.{self.case.basis}", name)

    def _first_beliefs(self, low: float, high: float) -> Beliefs:
        return Beliefs(
            claim=self._draw(low, high),
            trust_other=self._draw(0.5, 0.75),
            hostility=self._draw(0.05, 0.25),
            self_worth=self._draw(0.55, 0.8),
            resolution=self._draw(0.4, 0.6),
        )

    def _draw(self, low: float, high: float) -> float:
        return round(self.random.uniform(low, high), 2)
