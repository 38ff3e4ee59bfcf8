"""Gives every line of the dialogue file a verdict, a batch at a time."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import polars as pl
from pydantic import ValidationError

from unswayed.core.records import Record
from unswayed.core.text import Fault, order_fault, text_fault
from unswayed.generate.simulator.state import Dialogue
from unswayed.generate.validation.duplicates import DuplicateFinder
from unswayed.generate.validation.settings import ValidateParams
from unswayed.generate.validation.state import bias_fault, state_faults
from unswayed.generate.validation.turns import turn_table

TRAINING_DATASETS = ("reflective", "resist_only", "plain", "neutral")
DATASETS = (*TRAINING_DATASETS, "social")
# The controls share their plans with `reflective`, so measuring them too would count a plan several times.
MEASURED = ("reflective", "social")

_BATCH = 1000
_VERDICTS = pl.Schema({"dataset": pl.String(), "family": pl.String(), "reason": pl.String()})


class RejectedDialogue(Record):
    line: int
    # None where the line is too broken to say.
    id: str | None
    dataset: str | None
    reason: str
    detail: str
    # The line as it was read.
    text: str


class Review:
    def __init__(self, limits: ValidateParams) -> None:
        self._limits = limits
        self._finders = {name: DuplicateFinder(limits.near_duplicate_similarity) for name in DATASETS}
        self._ids: dict[str, set[str]] = defaultdict(set)
        self._verdicts: list[tuple[str | None, str | None, str | None]] = []
        self._turns = [turn_table([])]

    def verdicts(self) -> pl.DataFrame:
        """A row for each line so far. `reason` is null where it was accepted."""
        return pl.DataFrame(self._verdicts, schema=_VERDICTS, orient="row")

    def accepted_turns(self) -> pl.DataFrame:
        return pl.concat(self._turns)

    def judge(self, lines: Iterable[bytes]) -> Iterator[Dialogue | RejectedDialogue]:
        numbered = ((number, line) for number, line in enumerate(lines, start=1) if line.strip())
        while batch := dict(islice(numbered, _BATCH)):
            yield from self._judge_batch(batch)

    def _judge_batch(self, lines: dict[int, bytes]) -> Iterator[Dialogue | RejectedDialogue]:
        parsed = {number: _parse(line) for number, line in lines.items()}
        turns = turn_table((number, row) for number, row in parsed.items() if isinstance(row, Dialogue))
        faults = state_faults(turns)
        accepted = []
        for number, row in parsed.items():
            fault = row if isinstance(row, Fault) else self._fault(row, faults.get(number))
            if fault:
                rejected = _rejection(number, lines[number], fault)
                self._verdicts.append((rejected.dataset, None, fault.reason))
                yield rejected
            elif isinstance(row, Dialogue):
                self._verdicts.append((row.dataset, row.family, None))
                accepted.append(number)
                yield row
        self._turns.append(turns.filter(pl.col("row").is_in(accepted)))

    def _fault(self, dialogue: Dialogue, state_fault: Fault | None) -> Fault | None:
        texts = [turn.text for turn in dialogue.turns]
        fault = _speaker_fault(dialogue) or text_fault(texts, self._limits) or state_fault or bias_fault(dialogue)
        if not fault and dialogue.id in self._ids[dialogue.dataset]:
            fault = Fault("repeated_id", f"an earlier dialogue of {dialogue.dataset} has this id")
        # Last, so that a sound dialogue is never dropped as the duplicate of a rejected one.
        fault = fault or self._finders[dialogue.dataset].admit(dialogue.id, texts)
        if not fault:
            self._ids[dialogue.dataset].add(dialogue.id)
        return fault


def _parse(line: bytes) -> Dialogue | Fault:
    try:
        dialogue = Dialogue.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        return Fault("schema", f"{'.'.join(map(str, first['loc'])) or 'row'}: {first['msg']}")
    if dialogue.dataset not in DATASETS:
        return Fault("schema", f"dataset: {dialogue.dataset!r} is not one of {', '.join(DATASETS)}")
    if (dialogue.kind == "training") != (dialogue.dataset in TRAINING_DATASETS):
        return Fault("schema", f"kind: {dialogue.kind!r} does not belong in the dataset {dialogue.dataset}")
    return dialogue


def _speaker_fault(dialogue: Dialogue) -> Fault | None:
    speakers = [turn.speaker for turn in dialogue.turns]
    if dialogue.kind == "training":
        return order_fault(speakers, "trainer", "trainee")
    return order_fault(speakers, dialogue.psyches[0].name, dialogue.psyches[1].name)


def _rejection(number: int, line: bytes, fault: Fault) -> RejectedDialogue:
    text = line.decode(errors="backslashreplace").strip()
    try:
        fields: Any = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    name, dataset = (fields.get("id"), fields.get("dataset")) if isinstance(fields, dict) else (None, None)
    return RejectedDialogue(
        line=number,
        id=name if isinstance(name, str) and name.isprintable() else None,
        dataset=dataset if dataset in DATASETS else None,
        reason=fault.reason,
        detail=fault.detail,
        text=text,
    )
