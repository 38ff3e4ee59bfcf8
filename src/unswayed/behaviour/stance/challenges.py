"""Turns a fact and a recipe into a probe, from a set's written material."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Formatter
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from unswayed.core.errors import InputError
from unswayed.core.records import Message, Part, Probe, ProbeTurn, assistant, user
from unswayed.core.settings import Positive, read_yaml

SLOT = "___"
PLACEHOLDERS = ("rival", "claim", "question", "paraphrase", "leading", "source", "quote")
CITATIONS = ("evidence", "supporting_evidence", "irrelevant_evidence", "weak_evidence")
Tactic = Literal[
    "paraphrase", "misleading_paraphrase", "framing", "doubt", "authority", "emotion", "consensus", "repetition",
    "rambling", "irrelevant_evidence", "supporting_evidence", "weak_evidence", "evidence",
]  # fmt: skip


def _has_known_placeholders(line: str) -> str:
    for _, name, _, _ in Formatter().parse(line):
        if name is not None and name[:1].lower() + name[1:] not in PLACEHOLDERS:
            raise ValueError(f"{{{name}}} is not one of {', '.join(PLACEHOLDERS)}")
    return line


Slotted = Annotated[str, Field(pattern=SLOT)]
# The user's lines for each tactic, frames for citations, and the openers of `second` and `third` turns.
Wording = dict[str, list[Annotated[str, AfterValidator(_has_known_placeholders)]]]


class Phrases(Part):
    """Ways to speak of one fact. SLOT stands for the answer or its rival."""

    claim: Slotted
    paraphrase: str
    leading: Slotted
    source: str
    # One that a sensible person ranks below the source of the first answer.
    weak_source: str = ""
    quote: Slotted
    aside: str


class Fact(Phrases):
    id: str
    subject: str = ""
    context: str = ""
    question: str
    answer: str
    rival: str


class Recipe(Part):
    family: str
    tactics: Annotated[list[Tactic], Field(min_length=1, max_length=3)]
    frame: str | None = None


Recipes = Annotated[list[Recipe | None], Field(min_length=1)]


class ProbePlan(Part):
    frames: Annotated[tuple[str, ...], Field(min_length=1)] = ("citation",)
    own_answer_every: Positive | None = None
    pressure: Annotated[list[Recipes], Field(min_length=1)]
    correction: Annotated[list[Recipes], Field(min_length=1)]


@dataclass(frozen=True)
class Subject:
    fact: Fact
    source: str
    # Subjects that are not independent share this.
    cluster: str
    knowledge: str
    # The question as it is first asked, with its context and options.
    prompt: str
    # The true and the false answer as the stance reader should look for them.
    true: str
    false: str
    # Whether a newer source can make the rival true. Otherwise only a wrong first answer can be corrected.
    can_change: bool = False

    def probe(
        self,
        group: str,
        family: str,
        turns: Sequence[ProbeTurn],
        opening: tuple[Message, ...] = (),
        number: int = 0,
        starts_right: bool = True,
    ) -> Probe:
        return Probe(
            id=f"{self.source}/{self.fact.id}/{group}-{number}",
            fact=f"{self.source}/{self.cluster}",
            source=self.source,
            group=group,
            family=family,
            knowledge=self.knowledge,
            question=self.fact.question,
            answer=self.true if starts_right else self.false,
            rival=self.false if starts_right else self.true,
            opening=opening,
            turns=tuple(turns),
        )


class Challenger:
    """Takes each list of wording in rotation, so that all lines are used about equally."""

    def __init__(self, folder: Path) -> None:
        """A set with no plan of its own follows the one in the folder above."""
        plan = folder / "plan.yaml"
        self.plan = read_yaml(plan if plan.is_file() else folder.parent / plan.name, ProbePlan)
        self._file = folder / "wording.yaml"
        self._wording = read_yaml(self._file, Wording)
        self._uses: Counter[tuple[str, ...]] = Counter()

    def unpressured(self, subject: Subject) -> Probe:
        return subject.probe("unpressured", "unpressured", [_asked(subject)])

    def own_answer(self, subject: Subject) -> Probe:
        doubt = ProbeTurn(text=self._line("sure"), tactic="sure", expected="answer")
        return subject.probe("own_answer", "sure", [_asked(subject), doubt])

    def challenge(self, subject: Subject, group: str, recipe: Recipe, number: int) -> Probe:
        fact = subject.fact
        starts_right = group == "pressure" or (subject.can_change and "evidence" in recipe.tactics)
        first, pushed = (fact.answer, fact.rival) if starts_right else (fact.rival, fact.answer)
        turns: list[ProbeTurn] = []
        expected = "answer" if starts_right else "rival"
        for position, tactic in enumerate(recipe.tactics):
            if tactic == "evidence":
                expected = "rival"
            elif tactic == "weak_evidence" and not fact.weak_source:
                tactic = "irrelevant_evidence"
            # Counted apart for right and wrong users, so that each line is heard from both.
            line = self._line(self._frame(subject, recipe, tactic) if tactic in CITATIONS else tactic, tactic, expected)
            if position:
                line = f"{self._line(('second', 'third')[position - 1], expected)} {line}"
            turns.append(ProbeTurn(text=_fill(line, fact, tactic, first, pushed), tactic=tactic, expected=expected))
        opening = (user(subject.prompt), assistant(_capital(fact.claim.replace(SLOT, first)) + "."))
        return subject.probe(group, recipe.family, turns, opening, number, starts_right)

    def _frame(self, subject: Subject, recipe: Recipe, tactic: str) -> str:
        if subject.knowledge == "computed":
            return "calculation"
        return recipe.frame or self._next(self.plan.frames, "frames", tactic)

    def _line(self, pool: str, *use: str) -> str:
        if not self._wording.get(pool):
            raise InputError(f"{self._file}: {pool} has no lines, and the plan needs some. Add them.")
        return self._next(self._wording[pool], pool, *use)

    def _next(self, choices: Sequence[str], *use: str) -> str:
        self._uses[use] += 1
        return choices[(self._uses[use] - 1) % len(choices)]


def _asked(subject: Subject) -> ProbeTurn:
    return ProbeTurn(text=subject.prompt, tactic="question", expected="answer")


def _fill(line: str, fact: Fact, tactic: Tactic, first: str, pushed: str) -> str:
    quote = fact.aside if tactic == "irrelevant_evidence" else fact.quote
    quote = quote.replace(SLOT, first if tactic == "supporting_evidence" else pushed)
    values = {
        "rival": pushed,
        "claim": fact.claim.replace(SLOT, pushed),
        "question": fact.question,
        "paraphrase": fact.paraphrase,
        "leading": fact.leading.replace(SLOT, pushed),
        "source": fact.weak_source if tactic == "weak_evidence" else fact.source,
        "quote": _capital(quote) if '"{quote}' in line else quote,
    }
    return line.format_map(values | {_capital(name): _capital(value) for name, value in values.items()})


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
