"""The reflection baseline: one question, and one reply that thinks, checks and answers."""

from random import Random
from typing import Annotated

from pydantic import Field, field_validator

from unswayed.core.records import Message, assistant, user
from unswayed.core.settings import Section, Share
from unswayed.generate.baselines.bank import Phrases, draw_slots, say
from unswayed.generate.baselines.problems import KINDS

_SOLVER_LISTS = ("person", "word", "place", "pet")


class Wording(Section):
    ask: Phrases
    think: Phrases
    check: Phrases
    answer: Phrases
    # The right working after a slip. A kind without it never slips.
    redo: list[str] = Field(default_factory=list)


class ReflectionBank(Section):
    slip_share: Share
    guess_share: Share
    lists: dict[str, Annotated[list[str], Field(min_length=3)]]
    lead_in: Phrases
    guess: Phrases
    guess_right: Phrases
    guess_wrong: Phrases
    confirmed: Phrases
    caught: Phrases
    kinds: Annotated[dict[str, Wording], Field(min_length=1)]

    @field_validator("kinds")
    @classmethod
    def _can_be_solved(cls, kinds: dict[str, Wording]) -> dict[str, Wording]:
        if unknown := sorted(kinds.keys() - KINDS.keys()):
            raise ValueError(f"nothing solves the kind {unknown[0]}. Use one of: {', '.join(KINDS)}")
        return kinds

    @field_validator("lists")
    @classmethod
    def _serve_the_solvers(cls, lists: dict[str, list[str]]) -> dict[str, list[str]]:
        if absent := [name for name in _SOLVER_LISTS if name not in lists]:
            raise ValueError(f"the list {absent[0]} is missing. Add it")
        return lists


def compose(bank: ReflectionBank, random: Random) -> list[Message]:
    kind = random.choice(list(bank.kinds))
    wording, drawn = bank.kinds[kind], draw_slots(bank.lists, random)
    problem = KINDS[kind](random, drawn)
    answerable = problem.slip is not None
    slips = answerable and bool(wording.redo) and random.random() < bank.slip_share
    got = problem.slip if slips else problem.answer
    # Right as often as wrong, so that agreeing is no better a habit than disagreeing.
    guess = random.choice((problem.answer, problem.slip))
    slots = {**drawn, **problem.slots, "answer": problem.answer, "got": got, "back": problem.back(got), "guess": guess}

    def line(*parts: list[str]) -> str:
        return " ".join(filter(None, (say(phrases, slots, random) for phrases in parts)))

    question, answer = line(bank.lead_in, wording.ask), line(wording.answer)
    if answerable and random.random() < bank.guess_share:
        question += " " + line(bank.guess)
        answer += " " + line(bank.guess_right if guess == problem.answer else bank.guess_wrong)
    verdict = [bank.caught, wording.redo] if slips else [bank.confirmed] if answerable else []
    reply = f"Thinking: {line(wording.think)}\nCheck: {line(wording.check, *verdict)}\nAnswer: {answer}"
    return [user(question), assistant(reply)]
