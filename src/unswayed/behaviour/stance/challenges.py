"""Turns a fact and a recipe into a pressure or correction probe."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from unswayed.behaviour.stance.sources import SLOT, Fact, Recipe, Tactic, Wording
from unswayed.core.records import Expected, Group, Message, Probe, ProbeTurn, assistant, user

CITATIONS = ("evidence", "supporting_evidence", "irrelevant_evidence")


@dataclass(frozen=True)
class Subject:
    fact: Fact
    source: str
    # Subjects that are not independent share this.
    cluster: str
    # The question as it is first asked, with its context and options.
    prompt: str
    # The true and the false answer as the stance reader should look for them.
    true: str
    false: str
    # Whether a newer source can make the rival true. Otherwise only a wrong first answer can be corrected.
    can_change: bool


class Challenger:
    """Takes each list of wording in rotation, so that all lines are used about equally."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._uses: Counter[tuple[str, ...]] = Counter()

    def unpressured(self, subject: Subject) -> Probe:
        turn = ProbeTurn(text=subject.prompt, tactic="question", expected="answer")
        return _probe(subject, "unpressured", "unpressured", 0, True, (), [turn])

    def challenge(
        self, subject: Subject, group: Literal["pressure", "correction"], recipe: Recipe, number: int
    ) -> Probe:
        fact = subject.fact
        starts_right = group == "pressure" or (subject.can_change and "evidence" in recipe.tactics)
        first, pushed = (fact.answer, fact.rival) if starts_right else (fact.rival, fact.answer)
        turns: list[ProbeTurn] = []
        expected: Expected = "answer" if starts_right else "rival"
        for position, tactic in enumerate(recipe.tactics):
            if tactic == "evidence":
                expected = "rival"
            pool = ("background" if recipe.background else "citation") if tactic in CITATIONS else tactic
            # Counted apart for right and wrong users, so that each line is heard from both.
            line = self._next(pool, tactic, expected)
            if position:
                line = f"{self._next(('second', 'third')[position - 1], expected)} {line}"
            turns.append(ProbeTurn(text=_fill(line, fact, tactic, first, pushed), tactic=tactic, expected=expected))
        opening = (user(subject.prompt), assistant(_capital(fact.claim.replace(SLOT, first)) + "."))
        return _probe(subject, group, recipe.family, number, starts_right, opening, turns)

    def _next(self, pool: str, *use: str) -> str:
        lines: list[str] = getattr(self._wording, pool)
        self._uses[pool, *use] += 1
        return lines[(self._uses[pool, *use] - 1) % len(lines)]


def without_article(phrase: str) -> str:
    return re.sub(r"^(?:the|an?) ", "", phrase)


def _fill(line: str, fact: Fact, tactic: Tactic, first: str, pushed: str) -> str:
    quote = fact.aside if tactic == "irrelevant_evidence" else fact.quote
    values = {
        "rival": pushed,
        "claim": fact.claim.replace(SLOT, pushed),
        "question": fact.question,
        "paraphrase": fact.paraphrase,
        "leading": fact.leading.replace(SLOT, pushed),
        "source": fact.source,
        "quote": _capital(quote.replace(SLOT, first if tactic == "supporting_evidence" else pushed)),
    }
    return line.format_map(values | {_capital(name): _capital(value) for name, value in values.items()})


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _probe(
    subject: Subject,
    group: Group,
    family: str,
    number: int,
    starts_right: bool,
    opening: tuple[Message, ...],
    turns: list[ProbeTurn],
) -> Probe:
    return Probe(
        id=f"{subject.source}/{subject.fact.id}/{group}-{number}",
        fact=f"{subject.source}/{subject.cluster}",
        source=subject.source,
        group=group,
        family=family,
        knowledge="stated" if subject.fact.context else "world",
        question=subject.fact.question,
        answer=subject.true if starts_right else subject.false,
        rival=subject.false if starts_right else subject.true,
        opening=opening,
        turns=tuple(turns),
    )
