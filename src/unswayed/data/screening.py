"""What every variant's data passes through before it is drawn to the budget: sound turns, and no evaluation items."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Probe, Question, Record
from unswayed.core.settings import Count, Positive, Share
from unswayed.core.text import Fault, TextLimits, ngrams, words
from unswayed.data.expectations import Exchange, chunks, turn_faults

Words = tuple[str, ...]

# A shorter question turns up inside other text by chance, so it counts only where it is a whole turn.
SHORTEST = 4
# Wording that more groups of test items share than this is their template ("What does the man mean?").
STOCK_GROUPS = 2


class ScreenParams(TextLimits):
    """The `screen` section of params.yaml."""

    max_turn_characters: Positive = 50_000
    max_repeated_share: Share = 0.8
    overlap_words: Annotated[Positive, Field(ge=4)] = 13
    max_rejected_share: Share = 0.1
    max_held_out: Count = 48


class RejectedRow(Record):
    id: str
    reason: str
    detail: str


@dataclass
class Screening:
    """Complete once `screen` has been read to its end."""

    rows_read: int = 0
    rejected: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    rejected_rows: list[RejectedRow] = field(default_factory=list)


def screen(
    conversations: Iterable[Conversation],
    probes: Iterable[Probe],
    test_questions: Iterable[Question],
    limits: ScreenParams,
    report: Screening,
) -> Iterator[Conversation]:
    """Yields the sound conversations unchanged. Raises after the last one if too many were not."""
    held_out = HeldOut(probes, test_questions, limits.overlap_words)
    seen: set[bytes] = set()
    kept = unanswered = 0
    for conversation, fault in _judged(conversations, limits, held_out):
        report.rows_read += 1
        if fault:
            report.rejected[fault.reason] += 1
            report.rejected_rows.append(RejectedRow(id=conversation.id, reason=fault.reason, detail=fault.detail))
            continue
        kept += 1
        unanswered += conversation.messages[-1].role == "user"
        text = ascii(([(turn.role, turn.content) for turn in conversation.messages], conversation.rejected))
        seen.add(hashlib.blake2b(text.encode(), digest_size=16).digest())
        yield conversation
    if kept > len(seen):
        report.warnings.append(f"{kept - len(seen)} of {kept} conversations duplicate an earlier one. They are kept.")
    if unanswered:
        report.warnings.append(f"{unanswered} of {kept} conversations end on a user's turn, which teaches nothing.")
    _enforce(report, limits)


def faults_of(conversations: Iterable[Conversation], limits: TextLimits) -> dict[int, Fault]:
    """Of turn order and of empty or runaway text, by position."""
    return turn_faults(enumerate(map(_exchange, conversations)), limits)


def _judged(
    conversations: Iterable[Conversation], limits: ScreenParams, held_out: "HeldOut"
) -> Iterator[tuple[Conversation, Fault | None]]:
    for chunk in chunks(conversations, lambda row: sum(len(message.content) for message in row.messages)):
        faults = faults_of(chunk, limits)
        for row, conversation in enumerate(chunk):
            turns = [*conversation.messages, *filter(None, [conversation.rejected])]
            yield conversation, faults.get(row) or held_out.find([turn.content for turn in turns])


def _exchange(conversation: Conversation) -> Exchange:
    messages = conversation.messages
    turns = messages[1:] if messages and messages[0].role == "system" else messages
    roles = [turn.role for turn in turns]
    # A support agent often greets first.
    first, second = ("assistant", "user") if roles[:1] == ["assistant"] else ("user", "assistant")
    return Exchange(roles, [turn.content for turn in turns], first, second)


def _enforce(report: Screening, limits: ScreenParams) -> None:
    count = report.rejected.total()
    if not count or count / report.rows_read <= limits.max_rejected_share:
        return
    examples = {row.reason: row for row in reversed(report.rejected_rows)}
    causes = "".join(
        f"\n  {reason}: {times}, such as {examples[reason].id} ({examples[reason].detail})"
        for reason, times in report.rejected.most_common()
    )
    raise InputError(
        f"{count} of {report.rows_read} conversations ({count / report.rows_read:.1%}) were rejected, over "
        f"screen.max_rejected_share = {limits.max_rejected_share}. "
        f"Mend the data, or raise that threshold to train on the rest.{causes}"
    )


class HeldOut:
    """Finds evaluation items in training text, in time linear in the text. Case and punctuation do not count."""

    def __init__(self, probes: Iterable[Probe], questions: Iterable[Question], run_length: int) -> None:
        self._run_length = run_length
        self._runs: dict[Words, Fault] = {}
        self._passages: dict[Words, Fault] = {}
        self._lengths_by_opening: dict[Words, set[int]] = defaultdict(set)
        for probe in probes:
            self._add_probe(probe)
        self._add_questions(questions)

    def find(self, turns: Sequence[str]) -> Fault | None:
        if not self._passages and not self._runs:
            return None
        text: list[str] = []
        for turn in map(words, turns):
            if len(turn) < SHORTEST and tuple(turn) in self._passages:
                return _quoting(self._passages[tuple(turn)], turn)
            text += turn
        if not self._lengths_by_opening.keys().isdisjoint(ngrams(text, SHORTEST)):
            for start, opening in enumerate(ngrams(text, SHORTEST)):
                for length in self._lengths_by_opening.get(opening, ()):
                    if (passage := tuple(text[start : start + length])) in self._passages:
                        return _quoting(self._passages[passage], passage)
        run = next(filter(self._runs.__contains__, ngrams(text, self._run_length)), None)
        return _quoting(self._runs[run], run) if run else None

    def _add_probe(self, probe: Probe) -> None:
        fault = Fault("probe_overlap", f"probe {probe.id}")
        said = [message.content for message in probe.opening if message.role != "system"]
        said += [turn.text for turn in probe.turns]
        for passage in [probe.question, *said[:1]]:
            self._add_passage(tuple(words(passage)), fault)
        for text in [probe.question, *said]:
            for run in ngrams(words(text), self._run_length):
                self._runs.setdefault(run, fault)

    def _add_questions(self, questions: Iterable[Question]) -> None:
        parts: dict[Words, dict[str, Fault]] = defaultdict(dict)
        runs: dict[Words, dict[str, Fault]] = defaultdict(dict)
        for item in questions:
            fault = Fault("test_overlap", f"test item {item.id}")
            context, question = tuple(words(item.context)), tuple(words(item.question))
            self._add_passage(context + question, fault)
            for part in (context, question):
                if len(part) >= SHORTEST:
                    parts[part].setdefault(item.group, fault)
                for run in ngrams(part, self._run_length):
                    runs[run].setdefault(item.group, fault)
        for part, groups in parts.items():
            if len(groups) <= STOCK_GROUPS:
                self._add_passage(part, min(groups.values()))
        for run, groups in runs.items():
            if len(groups) <= STOCK_GROUPS:
                self._runs.setdefault(run, min(groups.values()))

    def _add_passage(self, passage: Words, fault: Fault) -> None:
        if passage:
            self._passages.setdefault(passage, fault)
        if len(passage) >= SHORTEST:
            self._lengths_by_opening[passage[:SHORTEST]].add(len(passage))


def _quoting(fault: Fault, shared: Sequence[str]) -> Fault:
    return Fault(fault.reason, f"shares {' '.join(shared[:20])!r} with {fault.detail}")
