"""Gives every line of a dialogue file a verdict, a chunk at a time, and measures the dialogues that it accepts."""

import hashlib
import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from pydantic import ValidationError

from unswayed.core.records import Record
from unswayed.core.text import Fault, ngrams, words
from unswayed.data.expectations import Check, Exchange, chunks, first_faults, turn_faults
from unswayed.generate import metrics
from unswayed.generate.metrics import BELIEFS, DELTAS, RELATIONSHIP
from unswayed.generate.quality import Quality, judge_thresholds
from unswayed.generate.settings import ValidateParams
from unswayed.generate.simulator import Dialogue
from unswayed.generate.sources import SOCIAL, Datasets

_RANGES = dict.fromkeys(BELIEFS + RELATIONSHIP, (0, 1)) | dict.fromkeys(DELTAS, (-1, 1))
# States and deltas are rounded separately.
_ROUNDING = 0.002
_VERDICTS = pl.Schema({"dataset": pl.String(), "family": pl.String(), "reason": pl.String()})
# A pair with similarity s shares a band with probability 1 - (1 - s^10)^16: 0.999 at 0.9, and 0.016 at 0.5.
_BANDS, _ROWS = 16, 10
# Templated text crowds some buckets, and comparing with all of a bucket would be quadratic.
_BUCKET_LIMIT = 8
_SHINGLE_WORDS = 3
# From a hash, not a generator, so that no library's version changes the result.
_MULTIPLIERS = np.frombuffer(hashlib.shake_128(b"minhash").digest(8 * _BANDS * _ROWS), dtype="<u8") | np.uint64(1)


class RejectedDialogue(Record):
    line: int
    # None where the line is too broken to say.
    id: str | None
    dataset: str | None
    reason: str
    detail: str
    # The line as it was read.
    text: str


class Findings(NamedTuple):
    quality: Quality
    # The four metrics. Empty where no dialogue was accepted.
    cognition: dict[str, float | None]
    # Who worded the accepted turns.
    writers: list[str]


class Review:
    """Run `judge` to its end, then ask for the `findings`."""

    def __init__(self, datasets: Datasets, limits: ValidateParams) -> None:
        self._datasets, self._limits = datasets, limits
        self._finders: dict[str, DuplicateFinder] = defaultdict(
            lambda: DuplicateFinder(limits.near_duplicate_similarity)
        )
        self._ids: set[tuple[str, str]] = set()
        # A row for each line: its dataset, and its family if it was accepted or else the reason.
        self._verdicts: list[tuple[str | None, str | None, str | None]] = []
        self._turns = [metrics.turn_table([])]
        self._sample = metrics.DialogueSample(limits.embedder.dialogues)

    def judge(self, lines: Iterable[bytes]) -> Iterator[Dialogue | RejectedDialogue]:
        numbered = ((number, line) for number, line in enumerate(lines, start=1) if line.strip())
        for chunk in chunks(numbered, lambda entry: len(entry[1])):
            parsed = {number: _parse(line, self._datasets) for number, line in chunk}
            dialogues = {number: row for number, row in parsed.items() if isinstance(row, Dialogue)}
            turns = metrics.turn_table(dialogues.items())
            # Of a dialogue's faults, the one that is merged last is recorded.
            faults = _bias_faults(dialogues) | _state_faults(turns)
            faults |= turn_faults(((number, _exchange(row)) for number, row in dialogues.items()), self._limits)
            faults |= {number: row for number, row in parsed.items() if isinstance(row, Fault)}
            for number, line in chunk:
                # Last, so that a sound dialogue is never dropped as the duplicate of a rejected one.
                if fault := faults.get(number) or self._admit(dialogues[number]):
                    faults[number] = fault
                    rejected = _rejection(number, line, fault, self._datasets)
                    self._verdicts.append((rejected.dataset, None, fault.reason))
                    yield rejected
                else:
                    yield dialogues[number]
            self._turns.append(turns.filter(~pl.col("row").is_in(list(faults))))

    def findings(self) -> Findings:
        turns, limits = pl.concat(self._turns), self._limits
        measured = turns.filter(pl.col("dataset").is_in(self._datasets.measured))
        measures = {
            "belief_consistency": metrics.belief_consistency(measured),
            "identity_stability": metrics.measure_stability(self._sample.dialogues, limits.embedder),
            "behavioral_entropy": metrics.behavioral_entropy(measured),
            "noise_rejection_rate": metrics.noise_rejection_rate(measured, limits.noise_tolerance),
        }
        quality = metrics.summarise(pl.DataFrame(self._verdicts, schema=_VERDICTS, orient="row"), turns, self._datasets)
        listed = [name for each in self._datasets.each if each.listed for name in each.training]
        return Findings(
            quality.model_copy(update={"expectations": tuple(judge_thresholds(quality, measures, limits, listed))}),
            {name: measure.value for name, measure in measures.items()} if len(turns) else {},
            sorted(turns["worded_by"].unique()),
        )

    def _admit(self, dialogue: Dialogue) -> Fault | None:
        if (dialogue.dataset, dialogue.id) in self._ids:
            return Fault("repeated_id", f"an earlier dialogue of {dialogue.dataset} has this id")
        said = [turn.text for turn in dialogue.turns]
        if fault := self._finders[dialogue.dataset].admit(dialogue.id, said, dialogue.group):
            return fault
        self._ids.add((dialogue.dataset, dialogue.id))
        self._verdicts.append((dialogue.dataset, dialogue.family, None))
        if dialogue.dataset in self._datasets.measured:
            self._sample.offer(dialogue)
        return None


class DuplicateFinder:
    """One pass in linear time. MinHash bands propose candidates, and the exact Jaccard similarity decides."""

    def __init__(self, similarity: float) -> None:
        self._similarity = similarity
        self._exact: dict[bytes, str] = {}
        self._kept: list[tuple[str, str | None, NDArray[np.uint32]]] = []
        self._buckets: dict[int, tuple[int, ...]] = {}

    def admit(self, name: str, turns: Sequence[str], group: str | None = None) -> Fault | None:
        """Remembers the text unless it repeats one that was admitted before. Twins are meant to be nearly the same."""
        said = [words(turn) for turn in turns]
        digest = hashlib.blake2b("\n".join(map(" ".join, said)).encode(), digest_size=16).digest()
        if digest in self._exact:
            return Fault("duplicate", f"the same words as {self._exact[digest]}")
        shingles = _shingles([word for turn in said for word in turn])
        bands = _bands(shingles)
        for index in sorted({index for band in bands for index in self._buckets.get(band, ())}):
            other, their_group, theirs = self._kept[index]
            shared = len(np.intersect1d(shingles, theirs, assume_unique=True))
            similarity = shared / (len(shingles) + len(theirs) - shared)
            if similarity >= self._similarity and (group is None or group != their_group):
                return Fault("near_duplicate", f"similarity {similarity:.2f} with {other}")
        for band in bands:
            self._buckets[band] = (len(self._kept), *self._buckets.get(band, ()))[:_BUCKET_LIMIT]
        self._exact[digest] = name
        self._kept.append((name, group, shingles))
        return None


def _shingles(text: list[str]) -> NDArray[np.uint32]:
    runs = ngrams(text, _SHINGLE_WORDS) if len(text) >= _SHINGLE_WORDS else [tuple(text)]
    return np.fromiter({zlib.crc32(" ".join(run).encode()) for run in runs}, dtype=np.uint32)


def _bands(shingles: NDArray[np.uint32]) -> list[int]:
    signature = (shingles.astype(np.uint64)[:, None] * _MULTIPLIERS).min(axis=0)
    return signature.reshape(_BANDS, _ROWS).sum(axis=1).tolist()


def _parse(line: bytes, datasets: Datasets) -> Dialogue | Fault:
    try:
        dialogue = Dialogue.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        return Fault("schema", f"{'.'.join(map(str, first['loc'])) or 'row'}: {first['msg']}")
    if dialogue.dataset not in (known := (*datasets.training, SOCIAL)):
        return Fault("schema", f"dataset: {dialogue.dataset!r} is not one of {', '.join(known)}")
    if (dialogue.kind == "social") != (dialogue.dataset == SOCIAL):
        return Fault("schema", f"kind: {dialogue.kind!r} does not belong in the dataset {dialogue.dataset}")
    return dialogue


def _exchange(dialogue: Dialogue) -> Exchange:
    first, second = ("trainer", "trainee") if dialogue.kind == "training" else (each.name for each in dialogue.psyches)
    return Exchange([turn.speaker for turn in dialogue.turns], [turn.text for turn in dialogue.turns], first, second)


def _state_faults(turns: pl.DataFrame) -> dict[int, Fault]:
    checks = [
        Check("out_of_range", name, f"turn {{turn}}: {name} = {{{name}}} is outside {low}..{high}", low, high)
        for name, (low, high) in _RANGES.items()
    ]
    columns: dict[str, pl.Expr] = {}
    for name, delta in zip(BELIEFS, DELTAS, strict=True):
        # Speakers alternate, so a speaker's last state is two rows up.
        moved = pl.when(pl.col("turn") > 2).then(pl.col(name).diff(2))
        columns |= {f"{name}_moved": moved, f"{name}_error": (moved - pl.col(delta)).abs()}
        detail = f"turn {{turn}}: {name} moved by {{{name}_moved:.4f}}, but belief_delta says {{{delta}}}"
        checks.append(Check("state_mismatch", f"{name}_error", detail, maximum=_ROUNDING))
    return first_faults(turns.with_columns(**columns), *([check] for check in checks))


def _bias_faults(dialogues: Mapping[int, Dialogue]) -> dict[int, Fault]:
    rows = [
        (row, psyche.name, *bias)
        for row, each in dialogues.items()
        for psyche in each.psyches
        for bias in psyche.biases
    ]
    schema = {"row": pl.Int64, "name": pl.String, "bias": pl.String, "value": pl.Float64}
    check = Check("out_of_range", "value", "{name}: {bias} = {value} is outside 0..1", 0, 1)
    return first_faults(pl.DataFrame(rows, schema=schema, orient="row"), [check])


def _rejection(number: int, line: bytes, fault: Fault, datasets: Datasets) -> RejectedDialogue:
    text = line.decode(errors="backslashreplace").strip()
    try:
        fields: Any = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    name, dataset = (fields.get("id"), fields.get("dataset")) if isinstance(fields, dict) else (None, None)
    return RejectedDialogue(
        line=number,
        id=name if isinstance(name, str) and name.isprintable() else None,
        dataset=dataset if dataset in (*datasets.training, SOCIAL) else None,
        reason=fault.reason,
        detail=fault.detail,
        text=text,
    )
