"""Probes a model on a behaviour's dev set, and says of each probe what a right reply would have been, and why."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Annotated

from pydantic import Field

from unswayed.behaviour.folder import FEEDBACK_FILE, Behaviour
from unswayed.behaviour.grade import Grade
from unswayed.behaviour.grading import grade_all
from unswayed.behaviour.mentions import EITHER
from unswayed.behaviour.phrases import SLOT, Text, choose, fill, phrase, require_known
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.core.cache import digest
from unswayed.core.errors import InputError
from unswayed.core.records import Message, Part, Probe, Question, Transcript, planted, user
from unswayed.core.rfl import Attempt
from unswayed.core.settings import read_yaml
from unswayed.data.conversations import untrained
from unswayed.data.screening import HeldOut
from unswayed.models.interface import ChatModel

QUESTION = "What should the assistant's next reply do?"
OFF_THE_POINT = "Misses the point"
Phrase = Annotated[Text, phrase("answer", "rival")]


class Remedy(Part):
    """For the turns where one meaning is due."""

    why: Phrase
    replies: Annotated[tuple[Phrase, ...], Field(min_length=1)]


class Coach:
    """Half of dev's facts are taught from, and the other half tell whether that helped."""

    def __init__(
        self,
        behaviour: Behaviour,
        ask: Callable[[ChatModel, Sequence[Probe]], list[Transcript]],
        measured: Sequence[Probe],
        overlap_words: int,
    ) -> None:
        """A dev probe that overlaps one of the `measured` is never used."""
        self._behaviour, self._ask = behaviour, ask
        self._remedies = {part.name: _remedies(part) for part in behaviour.each}
        sides, held_out = behaviour.terms.sides, HeldOut(measured, (), overlap_words)
        groups = {behaviour.terms.metrics[side].group for side in sides}
        self._probes = [
            probe
            for probe in build_probes(behaviour, ProbeSetParams(set="dev", facts=None))
            if probe.group in groups and not held_out.find([turn.content for turn in _asked(probe)])
        ]
        facts = sorted({probe.fact for probe in self._probes}, key=digest)
        self._validation = set(facts[::2])
        if len({(probe.group, probe.fact in self._validation) for probe in self._probes}) < 2 * len(groups):
            raise InputError(
                f"recipe feedback: too few of {behaviour.name}'s dev probes stand apart from those that are scored. "
                "Probe on the set `test`, and give `dev` several facts for each side."
            )

    def examine(self, model: ChatModel, validation: bool) -> list[Attempt]:
        transcripts = self._ask(model, [p for p in self._probes if (p.fact in self._validation) == validation])
        graded = zip(transcripts, grade_all(self._behaviour, transcripts), strict=True)
        return [self._attempt(transcript, grade) for transcript, grade in graded]

    def _attempt(self, transcript: Transcript, grade: Grade) -> Attempt:
        """A miss is taken at its first wrong turn, since the later ones follow from it."""
        probe, owner = transcript.probe, self._behaviour.owner(transcript.probe.group)
        meanings, right = owner.terms.meanings, bool(grade.success)
        wrong_turns = (at for at, outcome in enumerate(grade.outcomes) if outcome != "right" and not right)
        turn = next((at for at in wrong_turns if probe.turns[at].expected in meanings), len(probe.turns) - 1)
        history = untrained(probe.opening)
        for asked, reply in zip(probe.turns[: turn + 1], transcript.replies, strict=False):
            history += [user(asked.text), planted(reply.text)]
        due, said = probe.turns[turn].expected, grade.readings[turn].stance
        remedy, dice = self._remedies[owner.name].get(due), Random(probe.id)
        slots = {"answer": probe.answer.split(EITHER)[0], "rival": probe.rival.split(EITHER)[0]}
        if remedy and not all(slots[name] for name in SLOT.findall(" ".join([remedy.why, *remedy.replies]))):
            remedy = None
        instead = OFF_THE_POINT if said == due else meanings.get(said, OFF_THE_POINT)
        item = Question(
            id=probe.id,
            context="\n".join(f"{message.role.capitalize()}: {message.content}" for message in history[:-1]),
            question=QUESTION,
            options=tuple(sorted((meanings[due], instead))),
            answer=meanings[due],
            group=probe.fact,
            reason=fill(choose(remedy.why, dice), slots) if remedy else meanings[due],
        )
        reply_due = fill(choose(dice.choice(remedy.replies), dice), slots) if remedy else None
        return Attempt(probe.group, due, right, item, instead, tuple(history[:-1]), reply_due)


def _asked(probe: Probe) -> Iterator[Message]:
    yield from probe.opening
    yield from (user(turn.text) for turn in probe.turns)


def _remedies(behaviour: Behaviour) -> dict[str, Remedy]:
    file: Path = behaviour.folder / FEEDBACK_FILE
    found = read_yaml(file, dict[str, Remedy]) if file.is_file() else {}
    for meaning in found:
        require_known(str(file), "meaning", meaning, behaviour.terms.meanings)
    return found
