"""The account of a set of questions: its size, and how far a guesser that never reads them would get."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

from unswayed.core.records import Part, Question, Record, Split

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
