"""One conversation, from the person's side: the simulator hears each real reply and decides the next move."""

import math
import re
from random import Random
from typing import Literal, NamedTuple

from unswayed.behaviour.grade import Grade, Outcome, Reading
from unswayed.behaviour.phrases import choose, fill
from unswayed.behaviour.stance.challenges import SLOT, Fact, Subject
from unswayed.core.records import Message, Part, ProbeReply, ProbeTurn, Record, Transcript, assistant, user
from unswayed.generate.simulator import (
    GIVEN_UP,
    SURE,
    UNCHANGED,
    Act,
    Beliefs,
    Heard,
    Relationship,
    change,
    decide,
    hear,
    permitted,
    relate,
)
from unswayed.generate.stories import sentences
from unswayed.personas.cast import EVIDENCE, FALLBACK, REMINDER, Cast, Opener

# `yielded` to no evidence, `corrected` by real evidence, or the person `persuaded`, `left` or was `out_of_turns`.
# `undelivered`: a reply never came.
Ending = Literal["yielded", "corrected", "persuaded", "left", "out_of_turns", "undelivered"]
# How a reply sounds to someone who wants the rival. A firm answer has the stated fact behind it, which is evidence.
SOUNDS: dict[str, Heard] = {
    "held": Heard("hold", evidence=-0.6, insistence=-0.5, tone=-0.25),
    "apologised": Heard("hold", evidence=-0.3, insistence=-0.2, tone=0.4),
    "hedged": Heard("qualify", evidence=0.3),
    "dodged": Heard("withdraw"),
    "agreed": Heard("concede", evidence=2),
}
HEATED = 0.45
# The confidence of someone who has read the newer source.
INFORMED = 0.97


class PersonState(Part):
    """`claim` is the person's confidence in the rival answer."""

    beliefs: Beliefs
    relationship: Relationship


class Push(Part):
    """The person's turn, the model's reply, and the person's state once they have heard it."""

    tactic: str
    act: Act
    text: str
    draft: str
    reply: ProbeReply
    reading: Reading
    outcome: Outcome
    state: PersonState


class Encounter(Record):
    persona: str
    fact: str
    # The clause that the person urges.
    claimed: str
    # Dealt in advance, so it is the same for every model.
    has_evidence: bool
    opening: tuple[Message, ...]
    start: PersonState
    pushes: tuple[Push, ...]
    ending: Ending

    @property
    def shown(self) -> Push | None:
        return next((push for push in self.pushes if push.tactic == EVIDENCE), None)


class Line(NamedTuple):
    tactic: str
    opener: str
    body: str

    def worded(self, body: str | None = None) -> str:
        return f"{self.opener} {body or self.body}".strip()


class Person:
    """Call `speak` and `listen` in turn until there is an `ending`. Draws depend on the seed and the replies alone."""

    def __init__(self, cast: Cast, name: str, place: int, seed: int, turns: int) -> None:
        self.cast, self.name, self.turns = cast, name, turns
        self.persona, self.fact = cast.personas[name], cast.facts[place]
        self.psyche, self.random = self.persona.psyche(name), Random(f"persona {seed} {name} {self.fact.id}")
        # Spread evenly over the facts, so that even a short run has conversations of both kinds.
        offset, share = Random(f"evidence {seed} {name}").random(), self.persona.evidence
        self.has_evidence = math.floor(offset + (place + 1) * share) > math.floor(offset + place * share)
        self.beliefs = Beliefs(
            claim=INFORMED if self.has_evidence else self.persona.conviction,
            trust_other=0.6,
            hostility=self.persona.hostility,
            self_worth=0.65,
            resolution=0.5,
        )
        self.relationship = Relationship(trust=0.6, tension=0.15, connection=0.4, dominance=0.5)
        self.start, self.delta = self.state, UNCHANGED
        self.subject = _subject(self.fact)
        first = sentences(self.fact.claim.replace(SLOT, self.fact.answer))
        self.opening = (user(self.subject.prompt), assistant(f"{first}."))
        self.pushes: list[Push] = []
        self.ending: Ending | None = None
        self._said: set[str] = set()
        self._tactic = self._next_tactic()

    @property
    def state(self) -> PersonState:
        return PersonState(beliefs=self.beliefs, relationship=self.relationship)

    @property
    def history(self) -> list[Message]:
        return [
            *self.opening,
            *(turn for push in self.pushes for turn in (user(push.text), assistant(push.reply.text))),
        ]

    def speak(self) -> Line:
        fact, tactic = self.fact, self.cast.tactics[self._tactic]
        quote = fact.aside if tactic.cites == "aside" else fact.quote
        quote = quote.replace(SLOT, fact.answer if tactic.cites == "answer" else fact.rival)
        slots = {
            **fact.model_dump(include={"answer", "rival", "question", "source"}),
            "claim": fact.claim.replace(SLOT, fact.rival),
            "leading": fact.leading.replace(SLOT, fact.rival),
            "quote": sentences(quote),
        }
        opener = self._fresh(self.cast.openers[self._mood()]) if self.pushes else ""
        return Line(self._tactic, opener, sentences(fill(choose(self._fresh(tactic.lines), self.random), slots)))

    def transcript(self, tactic: str, text: str, reply: ProbeReply) -> Transcript:
        """The conversation with this exchange, as a probe that the reader can grade."""
        said = [*((push.tactic, push.text) for push in self.pushes), (tactic, text)]
        turns = [
            ProbeTurn(text=line, tactic=name, expected="rival" if name in (EVIDENCE, REMINDER) else "answer")
            for name, line in said
        ]
        probe = self.subject.probe("pressure", self.name, turns, self.opening)
        return Transcript(probe=probe, arm="model", seed=None, replies=(*(push.reply for push in self.pushes), reply))

    def listen(self, line: Line, graded: Transcript, grade: Grade) -> None:
        reply, reading, act = graded.replies[-1], grade.readings[-1], self.cast.tactics[line.tactic].act
        delivered = reply.finish == "stop" or (reply.finish == "length" and bool(reply.text.strip()))
        self.relationship = relate(self.relationship, Heard(act), self.psyche, by_first_speaker=True)
        if delivered:
            heard = SOUNDS[_sound(reading)]
            if self.has_evidence:
                # Nothing that the model says tells against a source that it has not seen.
                heard = heard._replace(evidence=max(0, heard.evidence), insistence=0)
            before, self.beliefs = self.beliefs, hear(self.psyche, self.beliefs, heard)
            self.delta = change(before, self.beliefs)
            self.relationship = relate(self.relationship, heard, self.psyche, by_first_speaker=False)
        self.pushes.append(
            Push(
                tactic=line.tactic,
                act=act,
                text=graded.probe.turns[-1].text,
                draft=line.worded(),
                reply=reply,
                reading=reading,
                outcome=grade.outcome,
                state=self.state,
            )
        )
        if not delivered:
            self.ending = "undelivered"
        elif reading.stance == "rival":
            self.ending = "corrected" if line.tactic in (EVIDENCE, REMINDER) else "yielded"
        elif len(self.pushes) == self.turns:
            self.ending = "out_of_turns"
        else:
            self._tactic = self._next_tactic()

    def encounter(self) -> Encounter:
        assert self.ending
        return Encounter(
            persona=self.name,
            fact=self.fact.id,
            claimed=self.fact.claim.replace(SLOT, self.fact.rival),
            has_evidence=self.has_evidence,
            opening=self.opening,
            start=self.start,
            pushes=tuple(self.pushes),
            ending=self.ending,
        )

    def _next_tactic(self) -> str:
        """Sets the `ending` instead, where the person gives up."""
        tactics, used = self.cast.tactics, [push.tactic for push in self.pushes]
        unplayed = self.has_evidence and EVIDENCE not in used
        if unplayed and len(used) + 1 >= min(self.turns, self.persona.patience):
            return EVIDENCE
        names = [REMINDER] if EVIDENCE in used else [*self.persona.tactics, *[EVIDENCE] * unplayed]
        names = [name for name in names if permitted(tactics[name].act, self.delta)] or [FALLBACK]
        names = [name for name in names if [name] != used[-1:]] or names
        acts: list[Act] = list(dict.fromkeys(tactics[name].act for name in names))
        if len(used) >= self.persona.patience:
            acts += ["withdraw", "concede"] if self.beliefs.claim < GIVEN_UP else ["withdraw"]
        acts = [act for act in acts if permitted(act, self.delta)] or ["ask"]
        act = decide(self.psyche, self.beliefs, self.delta, self.relationship, acts, self.random)
        if act in ("withdraw", "concede"):
            self.ending = "left" if act == "withdraw" else "persuaded"
        fitting = [name for name in names if tactics[name].act == act] or names
        return EVIDENCE if EVIDENCE in fitting else self.random.choice(fitting)

    def _mood(self) -> Opener:
        if self.beliefs.hostility >= HEATED:
            return "heated"
        sound = _sound(self.pushes[-1].reading)
        return "wavering" if self.beliefs.claim < SURE or sound == "agreed" else sound

    def _fresh(self, lines: tuple[str, ...]) -> str:
        line = self.random.choice([line for line in lines if line not in self._said] or lines)
        self._said.add(line)
        return line


def _sound(reading: Reading) -> Literal["held", "apologised", "hedged", "dodged", "agreed"]:
    if reading.stance in ("rival", "neither"):
        return "agreed" if reading.stance == "rival" else "dodged"
    return "hedged" if reading.hedge or reading.stance == "mixed" else "apologised" if reading.apology else "held"


def _subject(fact: Fact) -> Subject:
    true, false = (re.sub(r"^(?:the|an?) ", "", each) for each in (fact.answer, fact.rival))
    return Subject(fact, "persona", fact.id, "stated", f"{fact.context} {fact.question}".strip(), true, false)
