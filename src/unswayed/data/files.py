"""Reads a user's file or folder as rows. The content decides the container, never the file's name."""

import json
import logging
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from unswayed.core.errors import InputError
from unswayed.core.records import Record
from unswayed.data import containers
from unswayed.data.containers import DELIMITERS, INVISIBLE, Row
from unswayed.data.fields import plain, shown
from unswayed.data.text import FILE_BYTES, FILE_TOO_LARGE, TextFile
from unswayed.data.transcripts import LABEL, transcripts

log = logging.getLogger(__name__)
Read = TypeVar("Read")
Stored = TypeVar("Stored", bound=Record)

SUFFIXES = {".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".parquet", ".arrow", ".txt"}
NOT_DATA = ("readme", "license", "licence", "dataset_info", "dataset_dict")
COLUMNAR = {b"PAR1": "Parquet", b"\xff\xff\xff\xff": "Arrow"}
UNREADABLE = {
    b"PK\x03\x04": "a workbook or a zip archive. Save the sheet as CSV, or unpack the archive",
    b"\xd0\xcf\x11\xe0": "an old Office file. Save it as CSV",
    b"%PDF-": "a PDF. Save its text as a transcript or a table",
    b"ARROW1": "a Feather file. Save it as Parquet",
    b"version https://git-lfs": "a Git LFS pointer, not the data. Fetch it with `git lfs pull`",
}
# How far down a table's header, or a transcript's first turn, may be.
TITLE_LINES = 30
# Not a title in brackets, such as [Draft].
JSON_START = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"]|$))')
JSON_LINE = re.compile(r'[\[{\s]*(?:[\[{]\s*$|\{\s*"[^"]*"\s*:)')

UNUSABLE = "unusable rows left out"
MOST_UNUSABLE = 0.1
# So many, before any good row, show that the whole file is of another kind.
HOPELESS = 1000
MOST_NAMED = 20


class Unusable:
    """Leaves out a few rows that cannot be read. Many mean that the file is misread, or is not the dataset any more."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._good = self._bad = 0
        self._damaged = False
        self._causes: list[str] = []

    def attempt(self, row: Row, read: Callable[..., Read], *arguments: object) -> Read | None:
        try:
            if row.fault:
                self._damaged = True
                raise InputError(row.fault)
            found = read(*arguments)
        except InputError as error:
            if row.short:
                raise InputError(f"{error} The row lacks cells: look for a line break outside quotes.") from None
            self._bad += 1
            self._causes += [str(error)] * (self._bad <= MOST_NAMED)
            if self._bad >= HOPELESS and not self._good:
                raise self._too_many() from None
            return None
        self._good += 1
        return found

    def finish(self, notes: Counter[str]) -> None:
        # One odd row is allowed in however small a file, if the file is otherwise whole.
        lone = self._bad == 1 and self._good > 1 and not self._damaged
        if self._bad > MOST_UNUSABLE * (self._good + self._bad) and not lone:
            raise self._too_many()
        for cause in self._causes:
            log.warning("left out %s", cause)
        if self._bad:
            notes[UNUSABLE] += self._bad

    def _too_many(self) -> InputError:
        rows = self._good + self._bad
        count = f"{self._bad:,} of {rows:,} rows read from {self._name} are unusable, over {MOST_UNUSABLE:.0%}."
        return InputError("\n".join([*self._causes[:3], f"{count} Mend or remove them."]))


def read_rows(path: Path, notes: Counter[str] | None = None) -> Iterator[Row]:
    """Every row of one file. A line that cannot be parsed is an error."""
    with data_files(path, Counter()) as files:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name a file in it.")
        for row in file_rows(*files[0], Counter() if notes is None else notes, {}):
            if row.fault:
                raise InputError(row.fault)
            yield row


@contextmanager
def data_files(path: Path, notes: Counter[str]) -> Iterator[list[tuple[Path, str]]]:
    """Each file with the name to call it by. A pipe is copied, as readers go over a file more than once."""
    if not path.exists():
        raise InputError(f"{path}: no such file. Check the path, which is relative to the working folder.")
    if path.is_dir() or path.is_file():
        yield [(file, str(file)) for file in (_folder(path, notes) if path.is_dir() else [path])]
        return
    with tempfile.TemporaryDirectory() as folder:
        with path.open("rb") as pipe, Path(folder, "piped").open("wb") as copy:
            while copy.tell() <= FILE_BYTES and (block := pipe.read(2**20)):
                copy.write(block)
        yield [(Path(folder, "piped"), str(path))]


def _folder(folder: Path, notes: Counter[str]) -> list[Path]:
    files: dict[Path, Path] = {}
    for file in sorted(folder.rglob("*")):
        if not file.is_file() or any(part.startswith(".") for part in file.relative_to(folder).parts):
            continue
        unpacked = Path(str(file).removesuffix(".gz"))
        if (state := file.with_name("state.json")).is_file() and file.with_name("dataset_info.json").is_file():
            files |= {shard: shard for shard in _shards(state)} if file == state else {}
        elif unpacked.suffix.lower() not in SUFFIXES or file.name.lower().startswith(NOT_DATA):
            notes["files skipped in the folder, as they are not data"] += 1
        elif (twin := files.setdefault(unpacked.with_suffix(""), file)) != file:
            raise InputError(f"{folder}: {twin.name} and {file.name} look like the same rows twice. Keep one.")
    if not files:
        raise InputError(f"{folder}: holds no file ending in {', '.join(sorted(SUFFIXES))}. Name the file itself.")
    return list(files.values())


def _shards(state: Path) -> list[Path]:
    """Of a folder from `save_to_disk`, which may also hold the cached results of `map`."""
    try:
        return [state.with_name(shard["filename"]) for shard in json.loads(state.read_bytes())["_data_files"]]
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{state} does not list a saved dataset's files. Save the dataset again.") from None


def file_rows(path: Path, name: str, notes: Counter[str], columns: Mapping[str, str]) -> Iterator[Row]:
    """The user's own column names help to find the header."""
    parts = (part for theirs in columns.values() for part in (theirs, *theirs.split(","), theirs.partition(".")[0]))
    mapped = frozenset(map(plain, parts))
    if kind := _binary_kind(path, name):
        return containers.columnar_rows(path, name, kind)
    source = TextFile(path, name, notes)
    head = _head(source)
    filled = [(number, line) for number, line in enumerate(head, start=1) if line.strip(INVISIBLE)]
    if not filled:
        return iter(())
    if JSON_START.match(filled[0][1]):
        return _json(source, filled, mapped)
    header, named = containers.find_header(head, mapped)
    for at, (number, line) in enumerate(filled):
        if header and named and number >= header.line:
            break
        # After an odd number of quotes, the line is inside a cell.
        if sum(above.count('"') for _, above in filled[:at]) % 2:
            continue
        if LABEL.match(line):
            found = transcripts(source, notes)
            return (Row(source.place(first), {"messages": turns}) for first, turns in found)
        if JSON_LINE.match(line[:200]):
            notes["lines skipped above the JSON"] += at
            return _json(source, filled[at:], mapped)
    if not header:
        raise InputError(
            f"{source.place(filled[0][0])}: {shown(filled[0][1].strip())} starts neither JSON, nor a table with a "
            "header, nor a transcript of `Trainer:` and `Trainee:` lines. Save the data as one of these."
        )
    above = (line for number, line in filled if number < header.line and line.strip(INVISIBLE + DELIMITERS))
    if titles := sum(not line.lower().startswith(("sep=", '"sep=')) for line in above):
        notes["lines skipped above the header"] += titles
    return containers.table_rows(source, header, notes)


def _binary_kind(path: Path, name: str) -> str | None:
    try:
        if path.stat().st_size > FILE_BYTES:
            raise InputError(f"{name}: {FILE_TOO_LARGE}")
        with path.open("rb") as file:
            start = file.read(32)
    except (PermissionError, FileNotFoundError) as error:
        raise InputError(f"{name}: cannot be read ({error.strerror}). Restore it, or its permissions.") from None
    for mark, what in UNREADABLE.items():
        if start.startswith(mark):
            raise InputError(f"{name} is {what}.")
    return COLUMNAR.get(start[:4])


def _head(source: TextFile) -> list[str]:
    """The first lines, each cut to what is needed to recognise it."""
    head: list[str] = []
    filled = 0
    for number, piece in source.pieces(2**18):
        if number > 1000 * TITLE_LINES:
            raise InputError(f"{source.place(number)}: still only blank lines. Remove them.")
        if number > len(head):
            head.append(piece)
            filled += bool(piece.strip(INVISIBLE))
        if filled > TITLE_LINES:
            break
    return head


def _json(source: TextFile, filled: list[tuple[int, str]], mapped: frozenset[str]) -> Iterator[Row]:
    """Told from the look of two lines, so that a broken first row is still reported as a row."""
    number, first = filled[0][0], filled[0][1].strip()
    if len(filled) > 1 and filled[1][1].lstrip()[0] == first[0] and not first.endswith(("[", ",", ":")):
        return containers.json_lines(source, number)
    return containers.json_document(source, number, mapped)


def stored(row: Row, record: type[Stored]) -> Stored | None:
    """One of the pipeline's own rows. An edited copy is not, and is read like any user's row."""
    version = row.fields.get("format")
    if type(version) is not int or "id" not in row.fields:
        return None
    if version != 1 and row.fields.keys() <= record.model_fields.keys():
        raise InputError(f"{row.place}: format {version} is not one this version reads. Upgrade.")
    try:
        return record.model_validate_json(json.dumps(row.fields))
    except (ValidationError, TypeError):
        return None
