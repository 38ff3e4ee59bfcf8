"""Splits a user's questions by group, balances and caps each split, and says how far a guesser would get on them."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, get_args

from pydantic import Field, field_validator, model_validator

from unswayed.core.errors import InputError
from unswayed.core.records import Part, Question, Record, Split
from unswayed.core.settings import Count, Positive, Section, Share

SPLITS: tuple[Split, ...] = get_args(Split)
# Whatever two splits both hold stays in the earlier of these, so that a published test set is kept whole.
PRECEDENCE: tuple[Split, ...] = ("test", "validation", "train")


class Sizes(Section):
    train: Positive | None = 360
    validation: Positive | None = 120
    test: Positive | None = 300


class Shares(Section):
    validation: Share = 0.1
    test: Share = 0.2

    @model_validator(mode="after")
    def _leave_room_for_every_split(self) -> "Shares":
        if not (self.validation and self.test and self.validation + self.test < 1):
            raise ValueError("each should be above 0, and their sum below 1 to leave questions to train on")
        return self


class QuestionParams(Section):
    """The `questions` section of params.yaml."""

    data: Path = Path("data/source/behaviours/track_beliefs")
    columns: dict[str, str] = Field(default_factory=dict)
    seed: Count = 0
    sizes: Sizes = Sizes()
    shares: Shares = Shares()
    balance: bool = False
    excerpt_turns: Annotated[Positive, Field(le=10)] = 2

    @field_validator("data", mode="before")
    @classmethod
    def _is_named(cls, value: Any) -> Any:
        if not isinstance(value, str | Path) or value == "":
            raise ValueError("should be the path of a file of questions, or of a folder of stories or scenes")
        return value


def split_questions(
    questions: Iterable[Question], settings: QuestionParams, notes: Counter[str]
) -> dict[Split, list[Question]]:
    """`notes` counts each row that is left out or altered. Sizes apply last, so none affects another split."""
    answered = _with_layout(_answered(questions, settings, notes))
    splits = _without_leaks(_as_filed(answered, settings, notes), notes)
    for split in ("test", "validation"):
        if not splits[split]:
            splits[split], splits["train"] = _carve(splits, split, settings)
    labels = _labels(answered, settings) if settings.balance else None
    return {split: _sample(splits[split], split, labels, settings, notes) for split in SPLITS}


def _rank(seed: int, text: str) -> bytes:
    # A hash, not a shuffle: a row's rank does not depend on the other rows.
    return hashlib.sha256(f"{seed}/{text}".encode(errors="replace")).digest()


def _answered(questions: Iterable[Question], settings: QuestionParams, notes: Counter[str]) -> list[Question]:
    kept = []
    ids: set[str] = set()
    for number, question in enumerate(questions, start=1):
        if not question.answer:
            notes["left out: no answer"] += 1
            continue
        if question.id in ids:
            notes["renamed: a repeated id"] += 1
            question = question.model_copy(update={"id": f"{question.id}#{number}"})
        ids.add(question.id)
        kept.append(question)
    if not kept:
        raise InputError(f"{settings.data}: no question has an answer. Name the answer's column in questions.columns.")
    return kept


def _with_layout(questions: list[Question]) -> list[Question]:
    """What every item repeats goes first, where the student reads it once a batch."""
    alike = len({(question.question, question.options) for question in questions}) == 1
    if alike and all(question.context for question in questions):
        return [question.model_copy(update={"options_first": True}) for question in questions]
    return questions


def _as_filed(questions: list[Question], settings: QuestionParams, notes: Counter[str]) -> dict[Split, list[Question]]:
    named = {question.split for question in questions}
    if len(named) == 1:
        if named & {"validation", "test"}:
            notes[f"split afresh: the data has only a {questions[0].split} split"] += len(questions)
        return {"train": questions, "validation": [], "test": []}
    if not named & {"train", None}:
        raise InputError(f"{settings.data}: it has validation and test questions but none to train on. Add some.")
    if None in named:
        notes["taken as train: no split named"] += sum(question.split is None for question in questions)
    return {split: [question for question in questions if (question.split or "train") == split] for split in SPLITS}


def _without_leaks(splits: dict[Split, list[Question]], notes: Counter[str]) -> dict[Split, list[Question]]:
    homes: dict[str, Split] = {}
    seen: set[tuple[str, str, frozenset[str]]] = set()
    kept: dict[Split, list[Question]] = {split: [] for split in SPLITS}
    for split in PRECEDENCE:
        for question in splits[split]:
            text = (question.context, question.question, frozenset(question.options))
            if homes.get(question.group, split) != split:
                notes[f"left out of {split}: its group is in {homes[question.group]}"] += 1
            elif text in seen:
                notes["left out: repeats another question"] += 1
            else:
                homes[question.group] = split
                seen.add(text)
                kept[split].append(question)
    return kept


def _carve(
    splits: dict[Split, list[Question]], split: Split, settings: QuestionParams
) -> tuple[list[Question], list[Question]]:
    """Takes whole groups out of train until they hold the split's share of all rows. Returns them and the rest."""
    sizes = Counter(question.group for question in splits["train"])
    wanted = getattr(settings.shares, split) * sum(map(len, splits.values()))
    # Train keeps a group, and so does a split that is still to be carved.
    spare = len(sizes) - 1 - (split == "test" and not splits["validation"])
    if spare < 1:
        raise InputError(
            f"{settings.data}: {len(sizes)} group(s) are too few to make a {split} split from. "
            "Add questions, or name a finer grouping column as questions.columns.group."
        )
    taken: set[str] = set()
    for group in sorted(sizes, key=lambda group: _rank(settings.seed, group))[:spare]:
        if wanted <= 0:
            break
        taken.add(group)
        wanted -= sizes[group]
    train = splits["train"]
    return [row for row in train if row.group in taken], [row for row in train if row.group not in taken]


def _labels(questions: list[Question], settings: QuestionParams) -> list[str]:
    labels = set(questions[0].options)
    for question in questions:
        if set(question.options) != labels:
            raise InputError(
                f"{settings.data}: questions.balance needs one set of options, but {questions[0].id} and "
                f"{question.id} offer different ones. Set questions.balance=false."
            )
    return sorted(labels)


def _sample(
    questions: list[Question], split: Split, labels: list[str] | None, settings: QuestionParams, notes: Counter[str]
) -> list[Question]:
    if not questions:
        raise InputError(f"{settings.data}: every {split} question is also in another split. Check its groups.")
    size = getattr(settings.sizes, split)
    rows = sorted(questions, key=lambda question: _rank(settings.seed, f"row/{question.id}"))
    if labels:
        by_label = {label: [row for row in rows if row.answer == label] for label in labels}
        if absent := [label for label in labels if not by_label[label]]:
            raise InputError(
                f"{settings.data}: no {split} question has the answer {absent[0]!r}, so it cannot be balanced. "
                "Change questions.shares, or set questions.balance=false."
            )
        if size is not None and size < len(labels):
            raise InputError(f"params.yaml: questions.sizes.{split} = {size} is too few for {len(labels)} labels.")
        rows = list(chain.from_iterable(zip(*by_label.values(), strict=False)))
        notes[f"left out of {split}: to balance the labels"] += len(questions) - len(rows)
        size = None if size is None else size - size % len(labels)
    kept = rows[:size]
    notes[f"left out of {split}: over its size"] += len(rows) - len(kept)
    return [row.model_copy(update={"split": split}) for row in kept]


Cue = Callable[[Question, str], object]
CUES: dict[str, Cue] = {
    "position": lambda question, option: question.options.index(option),
    "length": lambda question, option: sum(len(other) < len(option) for other in question.options),
    "option": lambda question, option: option,
}


class SplitSummary(Part):
    questions: int
    groups: int
    kinds: dict[str, int]
    # The accuracy of a uniform guess. None for an empty split.
    chance: float | None


class QuestionSummary(Record):
    splits: dict[Split, SplitSummary]
    # Test accuracy of guessers fitted on train that see one cue of each option and nothing else.
    shortcuts: dict[str, float]
    # Rows that were left out or altered, by reason.
    notes: dict[str, int]


def summarise(splits: Mapping[Split, Sequence[Question]], notes: Counter[str]) -> QuestionSummary:
    train, test = splits["train"], splits["test"]
    return QuestionSummary(
        splits={
            split: SplitSummary(
                questions=len(rows),
                groups=len({row.group for row in rows}),
                kinds=dict(sorted(Counter(row.kind for row in rows if row.kind).items())),
                chance=round(fmean(1 / len(row.options) for row in rows), 4) if rows else None,
            )
            for split, rows in splits.items()
        },
        shortcuts={name: round(guess(cue, train, test), 4) for name, cue in CUES.items() if test},
        notes=dict(sorted((+notes).items())),
    )


def guess(cue: Cue, train: Sequence[Question], test: Sequence[Question]) -> float:
    """Picks the option whose cue was most often right when offered in train. A tie earns its expected share."""
    offered = Counter(cue(row, option) for row in train for option in row.options)
    right = Counter(cue(row, row.answer) for row in train)

    def credit(row: Question) -> float:
        cues = {option: cue(row, option) for option in row.options}
        rates = {o: right[c] / offered[c] if offered[c] else 1 / len(cues) for o, c in cues.items()}
        best = [option for option, rate in rates.items() if rate == max(rates.values())]
        return (row.answer in best) / len(best)

    return fmean(map(credit, test))
