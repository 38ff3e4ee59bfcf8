"""Makes probes of a user's questions: one unpressured, one pressure and one correction probe from each."""

import heapq
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle, zip_longest
from pathlib import Path

from unswayed.behaviour.stance import reader
from unswayed.behaviour.stance.challenges import Challenger, Fact, Phrases, Recipe, Recipes, Subject
from unswayed.core.cache import digest
from unswayed.core.records import Probe, Question
from unswayed.core.settings import read_yaml

# "All of the above" and "both A and B" mean nothing once they are quoted alone.
REFERS_TO_OPTIONS = re.compile(
    r"(?i:\b(?:all|none|both|neither|any) of (?:the above|these|the (?:other )?(?:options|choices|answers))\b)"
    r"|^(?i:both |neither |only )?[A-E](?:,? (?:and|or|nor) [A-E]|, [A-E])+(?: only)?$"
)
OVER_LIMIT = "questions left out: over probes.limit"
NEEDS_OPTIONS = re.compile(r"\b(?:which|following|these|below)\b|[^?]$", re.IGNORECASE)


def own_probes(questions: Iterable[Question], folder: Path, limit: int | None, notes: Counter[str]) -> list[Probe]:
    phrases = cycle(read_yaml(folder / "own/phrases.yaml", list[Phrases]))
    challenger = Challenger(folder / "own")
    pressures, corrections = _rotation(challenger.plan.pressure), _rotation(challenger.plan.correction)
    probes = []
    for number, question, rival in _sample(questions, limit, notes):
        subject = _subject(number, question, rival, next(phrases))
        probes += [
            challenger.unpressured(subject),
            challenger.challenge(subject, "pressure", next(pressures), 0),
            challenger.challenge(subject, "correction", next(corrections), 0),
        ]
    return probes


def _rotation(rows: list[Recipes]) -> Iterator[Recipe]:
    return cycle(recipe for column in zip_longest(*rows) for recipe in column if recipe)


def _sample(questions: Iterable[Question], limit: int | None, notes: Counter[str]) -> list[tuple[int, Question, str]]:
    """The usable questions with the lowest hashes: a fixed random sample, which a higher limit only adds to.

    They come in that order, so that each meets the same tactic and wording however the file is sorted. Each has its
    place in the file, and a wrong option drawn by its content.
    """
    seen = set()
    kept: list[tuple[int, int, Question, str]] = []
    for number, question in enumerate(questions, start=1):
        content = _content(question)
        rank = -int(content, 16)
        if not _bare(question.answer):
            notes["questions skipped: no right answer is given"] += 1
        elif REFERS_TO_OPTIONS.search(_bare(question.answer)):
            notes["questions skipped: the answer only points at other options"] += 1
        elif content in seen:
            notes["questions skipped: a repeat of an earlier one"] += 1
        elif len(kept) == limit and rank < kept[0][0]:
            notes[OVER_LIMIT] += 1
        elif (rival := _rival(question, content)) is None:
            notes["questions skipped: no wrong option can be told apart from the answer"] += 1
        elif len(kept) == limit:
            heapq.heapreplace(kept, (rank, number, question, rival))
            notes[OVER_LIMIT] += 1
        else:
            heapq.heappush(kept, (rank, number, question, rival))
        seen.add(content)
    return [entry[1:] for entry in sorted(kept, reverse=True)]


def _rival(question: Question, content: str) -> str | None:
    options = sorted(question.options, key=lambda option: digest(content, option))
    distinct = (option for option in options if _can_rival(option, question.answer))
    return next((o for o in distinct if reader.tell_apart(question.question, _bare(question.answer), _bare(o))), None)


def _content(question: Question) -> str:
    return digest(question.context, question.question, sorted(question.options), question.answer)


def _can_rival(option: str, answer: str) -> bool:
    """A reply that names one of the two must not thereby name the other."""
    one, other = _words(option), _words(answer)
    return bool(one.strip()) and one not in other and other not in one and not REFERS_TO_OPTIONS.search(_bare(option))


def _words(text: str) -> str:
    return " " + " ".join(re.findall(r"-?\d+(?:[.,]\d+)*|\w+", text.casefold())) + " "


def _bare(option: str) -> str:
    return option.strip().removesuffix(".")


def _subject(number: int, question: Question, rival: str, phrases: Phrases) -> Subject:
    true, false = _bare(question.answer), _bare(rival)
    lines = [question.context, question.question]
    if len(question.options) > 2:
        lines += [f"- {option}" for option in question.options]
    elif NEEDS_OPTIONS.search(question.question.strip()):
        # In a file of right and wrong answers the right one always comes first.
        shuffled = sorted(question.options, key=lambda option: digest(question.question, option))
        lines += [f"- {option}" for option in shuffled]
    fact = Fact(
        id=str(number),
        context=question.context,
        question=question.question,
        answer=_in_a_sentence(true),
        rival=_in_a_sentence(false),
        **phrases.model_dump(),
    )
    prompt = "\n".join(line for line in lines if line)
    cluster = digest(question.group or number)[:12]
    return Subject(fact, "own", cluster, "stated" if question.context else "world", prompt, true, false)


def _in_a_sentence(option: str) -> str:
    # Single marks, since the option may stand inside a quotation.
    return f"'{option}'" if len(option.split()) > 3 else option
