"""Finds evaluation items in training text, in time linear in the text. Case and punctuation do not count."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from unswayed.core.records import Probe, Question
from unswayed.core.text import Fault, ngrams, words

Words = tuple[str, ...]

# A shorter question turns up inside other text by chance, so it counts only where it is a whole turn.
_SHORTEST = 4
# Wording that more groups of test items share than this is their template ("What does the man mean?").
_STOCK_GROUPS = 2


class HeldOut:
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
            if len(turn) < _SHORTEST and tuple(turn) in self._passages:
                return _quoting(self._passages[tuple(turn)], turn)
            text += turn
        if not self._lengths_by_opening.keys().isdisjoint(ngrams(text, _SHORTEST)):
            for start, opening in enumerate(ngrams(text, _SHORTEST)):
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
                if len(part) >= _SHORTEST:
                    parts[part].setdefault(item.group, fault)
                for run in ngrams(part, self._run_length):
                    runs[run].setdefault(item.group, fault)
        for part, groups in parts.items():
            if len(groups) <= _STOCK_GROUPS:
                self._add_passage(part, min(groups.values()))
        for run, groups in runs.items():
            if len(groups) <= _STOCK_GROUPS:
                self._runs.setdefault(run, min(groups.values()))

    def _add_passage(self, passage: Words, fault: Fault) -> None:
        if passage:
            self._passages.setdefault(passage, fault)
        if len(passage) >= _SHORTEST:
            self._lengths_by_opening[passage[:_SHORTEST]].add(len(passage))


def _quoting(fault: Fault, shared: Sequence[str]) -> Fault:
    return Fault(fault.reason, f"shares {' '.join(shared[:20])!r} with {fault.detail}")
