"""Reads any container as rows. The content decides which it is, never the file's name."""

import re
import tempfile
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path

from unswayed.core.errors import InputError
from unswayed.data import limits, names, text_file
from unswayed.data.json_rows import json_rows
from unswayed.data.parquet_rows import parquet_rows
from unswayed.data.row import Row
from unswayed.data.table_rows import INVISIBLE, named_header, table_rows
from unswayed.data.transcript_rows import LABEL, transcript_rows

SUFFIXES = {".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".parquet", ".txt"}
NOT_DATA = ("readme", "license", "licence", "dataset_info", "dataset_dict")
UNREADABLE = {
    b"PK\x03\x04": "a workbook or a zip archive. Save the sheet as CSV, or unpack the archive",
    b"\xd0\xcf\x11\xe0": "an old Office file. Save it as CSV",
    b"%PDF-": "a PDF. Save its text as a transcript or a table",
    b"version https://git-lfs": "a Git LFS pointer, not the data. Fetch it with `git lfs pull`",
}
# Not a title in brackets, such as [Draft].
JSON_START = re.compile(r'\{|\[\s*(?:[\[\]{"]|$)')
JSON_LINE = re.compile(r'[\[{\s]*(?:[\[{]\s*$|\{\s*"[^"]*"\s*:)')


def read_rows(path: Path, notes: Counter[str] | None = None) -> Iterator[Row]:
    with rereadable(path) as file:
        yield from file_rows(file, str(path), Counter() if notes is None else notes)


@contextmanager
def rereadable(path: Path) -> Iterator[Path]:
    """Readers go over a file more than once, which a pipe does not allow."""
    if not path.exists():
        raise InputError(f"{path}: no such file. Check the path, which is relative to the working folder.")
    if path.is_file() or path.is_dir():
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "piped"
        with path.open("rb") as pipe, copy.open("wb") as file:
            while file.tell() <= limits.FILE_BYTES and (block := pipe.read(text_file.BLOCK)):
                file.write(block)
        yield copy


def data_files(folder: Path, notes: Counter[str]) -> list[Path]:
    files: dict[Path, Path] = {}
    for file in sorted(folder.rglob("*")):
        if not file.is_file() or any(part.startswith(".") for part in file.relative_to(folder).parts):
            continue
        unpacked = Path(str(file).removesuffix(".gz"))
        if unpacked.suffix.lower() not in SUFFIXES or file.name.lower().startswith(NOT_DATA):
            notes["files skipped in the folder, as they are not data"] += 1
        elif (twin := files.setdefault(unpacked.with_suffix(""), file)) != file:
            raise InputError(f"{folder}: {twin.name} and {file.name} look like the same rows twice. Keep one.")
    if not files:
        raise InputError(f"{folder}: holds no file ending in {', '.join(sorted(SUFFIXES))}. Name the file itself.")
    return list(files.values())


def file_rows(path: Path, name: str, notes: Counter[str], mapped: frozenset[str] = frozenset()) -> Iterator[Row]:
    """`mapped` holds the user's own column names, which help to find the header."""
    if _is_parquet(path, name):
        return parquet_rows(path, name)
    source = text_file.examine(path, name, notes)
    with source.open() as file:
        while (block := file.read(4096)) and not block.strip(INVISIBLE):
            pass
        start = (block + file.read(4096)).lstrip(INVISIBLE)
    if not start:
        return iter(())
    if JSON_START.match(start):
        return json_rows(source, mapped)
    if start.startswith("```"):
        source = _unfenced(source, notes)
    head = _head(source)
    header = named_header(head, mapped)
    for number, line in enumerate(head[: header.line if header else None]):
        if not line.strip(INVISIBLE) or _in_a_cell(head[:number]):
            continue
        if LABEL.match(line):
            return transcript_rows(source, notes)
        if JSON_LINE.match(line[:200]) and not (number and _is_one_column(head[number - 1])):
            notes["lines skipped above the JSON"] += sum(bool(title.strip()) for title in head[:number])
            return json_rows(replace(source, skipped=number), mapped)
    return table_rows(source, head, header, notes)


def _unfenced(source: text_file.TextFile, notes: Counter[str]) -> text_file.TextFile:
    """The opening fence is skipped like any title. The closing one is the last line with anything on it."""
    filled = deque(((number, line) for number, line in enumerate(source.lines(), start=1) if line.strip()), maxlen=2)
    if len(filled) < 2 or filled[-1][1].strip() != "```":
        return source
    notes["closing code fences skipped"] += 1
    return replace(source, closing_fence=filled[-1][0])


def _is_one_column(line: str) -> bool:
    return names.plain(line) in names.plain_set(names.MESSAGES, names.TEXT)


def _is_parquet(path: Path, name: str) -> bool:
    if path.is_dir():
        raise InputError(f"{name} is a folder. Name a file in it.")
    if path.stat().st_size > limits.FILE_BYTES:
        raise InputError(f"{name}: {limits.FILE_TOO_LARGE}")
    try:
        with path.open("rb") as file:
            start = file.read(32)
    except PermissionError:
        raise InputError(f"{name}: no permission to read it. Change its permissions.") from None
    for mark, what in UNREADABLE.items():
        if start.startswith(mark):
            raise InputError(f"{name} is {what}.")
    return start.startswith(b"PAR1")


def _head(source: text_file.TextFile) -> list[str]:
    head, filled = [], 0
    for line in islice(source.lines(), 1000 * limits.TITLE_LINES):
        head.append(line)
        if (filled := filled + bool(line.strip(INVISIBLE))) > limits.TITLE_LINES:
            break
    if not filled:
        raise InputError(f"{source.place(len(head))}: still only blank lines. Remove them.")
    return head


def _in_a_cell(above: list[str]) -> bool:
    return sum(line.count('"') for line in above) % 2 == 1
