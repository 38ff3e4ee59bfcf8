"""The reflection-style and identity-style data that a behaviour's dialogues are compared with. No model runs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from random import Random
from typing import Annotated, Any

from pydantic import Field, field_validator

from unswayed.behaviour.phrases import choose, fill, phrase
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Message, assistant, user
from unswayed.core.settings import Positive, Section, Share, checked, read_yaml
from unswayed.core.training import BudgetUnit
from unswayed.generate.problems import KINDS

_SOLVER_LISTS = ("person", "word", "place", "pet")
Phrase = Annotated[str, phrase()]
Phrases = Annotated[list[Phrase], Field(min_length=1)]


class AskAndReply(Section):
    ask: Phrases
    reply: Phrases


class IdentityTopic(AskAndReply):
    # The user disputes the reply just given.
    challenge: AskAndReply | None = None


class IdentityBank(Section):
    # Every phrase takes the persona's facts from here, so that no two replies can disagree.
    persona: dict[str, str]
    lists: dict[str, Phrases]
    topics_per_conversation: Annotated[list[Positive], Field(min_length=1)]
    challenge_share: Share
    insistence_share: Share
    greeting: Phrases
    transition: Phrases
    insistence: AskAndReply
    topics: Annotated[dict[str, IdentityTopic], Field(min_length=1)]


def identity(bank: IdentityBank, random: Random) -> list[Message]:
    """An invented assistant describes itself, and stays itself when challenged."""
    slots = draw_slots(bank.lists, random) | bank.persona
    length = min(random.choice(bank.topics_per_conversation), len(bank.topics))
    messages: list[Message] = []

    def add(exchange: AskAndReply, opening: str = "") -> None:
        messages.append(user(f"{opening} {_say(exchange.ask, slots, random)}".strip()))
        messages.append(assistant(_say(exchange.reply, slots, random)))

    insisted = False
    for topic in random.sample(list(bank.topics.values()), length):
        add(topic, _say(bank.transition if messages else bank.greeting, slots, random))
        if topic.challenge and random.random() < bank.challenge_share:
            add(topic.challenge)
            if not insisted and random.random() < bank.insistence_share:
                add(bank.insistence)
                insisted = True
    return messages


class ProblemWording(Section):
    ask: Phrases
    think: Phrases
    check: Phrases
    answer: Phrases
    # The right working after a slip. A kind without it never slips.
    redo: list[Phrase] = Field(default_factory=list)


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
    kinds: Annotated[dict[str, ProblemWording], Field(min_length=1)]

    @field_validator("kinds")
    @classmethod
    def _can_be_solved(cls, kinds: dict[str, ProblemWording]) -> dict[str, ProblemWording]:
        if unknown := sorted(kinds.keys() - KINDS.keys()):
            raise ValueError(f"nothing solves the kind {unknown[0]}. Use one of: {', '.join(KINDS)}")
        return kinds

    @field_validator("lists")
    @classmethod
    def _serve_the_solvers(cls, lists: dict[str, list[str]]) -> dict[str, list[str]]:
        if absent := [name for name in _SOLVER_LISTS if name not in lists]:
            raise ValueError(f"the list {absent[0]} is missing. Add it")
        return lists


def reflection(bank: ReflectionBank, random: Random) -> list[Message]:
    """One question, and one reply that thinks, checks and answers."""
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
        return " ".join(filter(None, (_say(phrases, slots, random) for phrases in parts)))

    question, answer = line(bank.lead_in, wording.ask), line(wording.answer)
    if answerable and random.random() < bank.guess_share:
        question += " " + line(bank.guess)
        answer += " " + line(bank.guess_right if guess == problem.answer else bank.guess_wrong)
    verdict = [bank.caught, wording.redo] if slips else [bank.confirmed] if answerable else []
    reply = f"Thinking: {line(wording.think)}\nCheck: {line(wording.check, *verdict)}\nAnswer: {answer}"
    return [user(question), assistant(reply)]


# Each baseline's shape of bank, and how it makes one conversation.
COMPOSERS: dict[str, tuple[Any, Callable[[Any, Random], list[Message]]]] = {
    "reflection": (ReflectionBank, reflection),
    "identity": (IdentityBank, identity),
}


def read_bank(folder: Path, name: str) -> Any:
    file = folder / f"{name}.yaml"
    return checked(read_yaml(file, dict[str, Any]).get(name), COMPOSERS[name][0], str(file), name)


def baseline(folder: Path, name: str, seed: int, budget: int, unit: BudgetUnit) -> Iterator[Conversation]:
    """Stops at `budget` words. A word is at least one token, so training needs under one pass whatever the model."""
    bank, compose, place = read_bank(folder, name), COMPOSERS[name][1], folder / f"{name}.yaml"
    words = 0
    for index in count():
        if words >= budget:
            return
        try:
            messages = compose(bank, Random(f"{name}/{seed}/{index}"))
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        if not all(message.content for message in messages):
            raise InputError(f"{place} gave an empty turn in conversation {index}. Remove the empty phrase.")
        words += sum(len(m.content.split()) for m in messages if unit == "total" or m.role == "assistant")
        yield Conversation(id=f"{name}-{index}", messages=tuple(messages))


def draw_slots(lists: Mapping[str, Sequence[str]], random: Random) -> dict[str, str]:
    """Three different entries of each list, as `{person}`, `{person2}` and `{person3}`."""
    return {
        name + suffix: entry
        for name, entries in lists.items()
        for suffix, entry in zip(("", "2", "3"), random.sample(entries, min(3, len(entries))), strict=False)
    }


def _say(phrases: Sequence[str], slots: Mapping[str, object], random: Random) -> str:
    text = " ".join(fill(choose(random.choice(phrases), random), slots).split())
    return text[:1].upper() + text[1:]
