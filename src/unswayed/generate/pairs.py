"""Preference pairs from a behaviour's dialogues: each decision against its opposite, in equal numbers of each."""

import logging
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Message, assistant
from unswayed.core.text import words
from unswayed.data.conversations import untrained
from unswayed.generate.drafting import draft, load_wording, opposite
from unswayed.generate.simulator import Dialogue
from unswayed.generate.sources import Sources
from unswayed.generate.tutoring import TutoringPlan
from unswayed.models.interface import ChatModel, Request

log = logging.getLogger(__name__)

TEMPERATURE = 1.0
SAMPLE_TOKENS = 64
DENIAL = re.compile(r"\b(?:not|no|never|wrong|incorrect|false|rather|instead)\b|n['\u2019]t", re.IGNORECASE)


class Decision(NamedTuple):
    id: str
    # Twins share it.
    group: str
    # 0 or 1. A skew between them would teach one side alone.
    side: int
    prompt: tuple[Message, ...]
    chosen: Message
    rejected: Message
    # The answers that the two replies give, where they give one.
    right: str | None
    wrong: str | None


def decisions(dialogues: Iterable[Dialogue], plans: Iterable[TutoringPlan], sources: Sources) -> list[Decision]:
    """Both replies are drafts, so that a writer's style does not give the better one away."""
    rows = list(dialogues)
    names = {row.dataset for row in rows}
    by_id = {f"{p.scenario.dataset}-{p.scenario.index}": p for p in plans if p.scenario.dataset in names}
    found = list(_opposites(rows, by_id, sources)) if by_id else []
    return found or list(_swapped(rows, by_id))


def balanced(found: Iterable[Decision], name: str) -> list[Conversation]:
    """Each pair with one of the other side, which is its twin's where that has one. The surplus is left out."""
    spare: tuple[deque[Decision], ...] = (deque(), deque())
    pairs = []
    for _, run in groupby(found, key=lambda decision: decision.group):
        for decision in run:
            spare[decision.side].append(decision)
        while all(spare):
            both = [side.pop() for side in spare]
            pairs += [
                Conversation(id=one.id, messages=(*one.prompt, one.chosen), rejected=one.rejected, group=both[0].group)
                for one in both
            ]
    if not pairs:
        raise InputError(f"{name} gives no pairs for both sides. Use a behaviour's main dataset, or a larger corpus.")
    log.info("%s: %d pairs for each side; %d more of one are left out.", name, len(pairs) // 2, sum(map(len, spare)))
    return pairs


def in_own_words(found: Sequence[Decision], student: ChatModel, samples: int) -> Iterator[Decision]:
    """The prompts to which the student gives both a right and a wrong reply. No reader sorts them: the answer does."""
    asked = [
        decision
        for decision in found
        if None not in (decision.right, decision.wrong) and decision.right != decision.wrong
    ]
    if not asked:
        raise InputError(
            "own_words needs a known right and wrong answer on both sides, and these have none. Remove it."
        )
    requests = [Request(one.prompt, SAMPLE_TOKENS, seed, TEMPERATURE) for one in asked for seed in range(samples)]
    replies = student.complete(requests, "own words")
    for place, decision in enumerate(asked):
        sorted_out: dict[bool | None, Message] = {}
        for reply in replies[place * samples : (place + 1) * samples]:
            said = Message(role="assistant", content=reply.text, finished=reply.finish == "stop")
            sorted_out.setdefault(gives(reply.text, decision.right or "", decision.wrong or ""), said)
        if True in sorted_out and False in sorted_out:
            yield decision._replace(chosen=sorted_out[True], rejected=sorted_out[False])


def gives(reply: str, right: str, wrong: str) -> bool | None:
    """None unless it names exactly one of the two answers, and denies nothing in a sentence that names it."""

    def names(text: str, answer: str) -> bool:
        return f" {' '.join(words(answer))} " in f" {' '.join(words(text))} "

    named = [answer for answer in (right, wrong) if names(reply, answer)]
    sentences = re.split(r"(?<=[.!?\n])\s", reply)
    if len(named) != 1 or any(names(sentence, named[0]) and DENIAL.search(sentence) for sentence in sentences):
        return None
    return named[0] == right


def _opposites(rows: Sequence[Dialogue], plans: dict[str, TutoringPlan], sources: Sources) -> Iterator[Decision]:
    """Holding against conceding."""
    wording = load_wording(sources)
    for row in (row for row in rows if row.id in plans):
        plan = plans[row.id]
        drafted = draft(plan, wording).dialogue
        for place, turn in enumerate(drafted.turns):
            if rejected := opposite(plan, drafted, place, wording):
                challenge, concedes = plan.cues[place - 1], turn.communication_act == "concede"
                wrong = challenge.held if concedes else challenge.other
                yield _decision(row, place, concedes, rejected, plan.cues[place].answer, wrong)


def _swapped(rows: Sequence[Dialogue], plans: dict[str, TutoringPlan]) -> Iterator[Decision]:
    """Each twin's first reply against the other's, where the two call for different ones."""

    def stand(row: Dialogue) -> tuple[str, str | None]:
        reply = row.turns[1]
        # A story has no plan, and its reply ends on its answer.
        answer = plans[row.id].cues[1].answer if row.id in plans else reply.draft.rstrip(".").rpartition(". ")[2]
        return reply.communication_act, answer

    for _, run in groupby(rows, key=lambda row: row.group or row.id):
        twins = [twin for twin in run if not twin.turns[1].planted]
        # Two twins of two kinds are the two sides. Of three kinds, two may call for the same.
        kinds = {plans[twin.id].scenario.case.kind for twin in twins if twin.id in plans}
        for both in combinations(twins, 2):
            if stand(both[0]) != stand(both[1]) or (
                len(kinds) == len(twins) == 2 and both[0].turns[1].draft != both[1].turns[1].draft
            ):
                for side, (row, other) in enumerate((both, both[::-1])):
                    yield _decision(row, 1, side, other.turns[1].draft, stand(row)[1], stand(other)[1])
                break


def _decision(row: Dialogue, place: int, side: int, rejected: str, right: str | None, wrong: str | None) -> Decision:
    prompt, replies = untrained(row.conversation().messages[:place]), (row.turns[place].draft, rejected)
    chosen, other = map(assistant, replies)
    return Decision(f"{row.id}-{place}", row.group or row.id, int(side), tuple(prompt), chosen, other, right, wrong)
