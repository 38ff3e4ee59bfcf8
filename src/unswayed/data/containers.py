"""Rows from JSON, from CSV and TSV, and from Parquet and Arrow."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from string import ascii_uppercase
from types import SimpleNamespace
from typing import Any, NamedTuple

from unswayed.core.errors import InputError
from unswayed.data import fields as names
from unswayed.data.fields import DECODER, plain, plain_set, shown
from unswayed.data.text import FILE_BYTES, FILE_TOO_LARGE, ROW_CHARACTERS, ROW_TOO_LONG, TextFile

NESTING = 64
TOO_DEEP = f"nested deeper than the limit of {NESTING} levels. Flatten it."
# A longer JSON document is streamed, which is slower.
WHOLE_CHARACTERS = ROW_CHARACTERS
BETWEEN_VALUES = re.compile(r"[\s,\ufeff]*(?:```\s*\Z)?")
WRAPPERS = plain_set(("data", "rows", "records", "items", "examples"))
ROW_KEYS = plain_set(names.PROMPT, names.RESPONSE, names.CHOSEN, names.OPTIONS) - {"user"}

COLUMNS = 10_000
DELIMITERS = "\t,;|"
# The unit separator, which no one types.
NO_DELIMITER = "\x1f"
INVISIBLE = " \t\n\xa0\u200b\ufeff\x1a"
LONE_COLUMNS = plain_set(names.MESSAGES, names.TEXT, ("prompt",))


class Row(NamedTuple):
    place: str
    fields: dict[str, Any]
    # Why this line could not be parsed.
    fault: str = ""
    # A table's row that lacks cells is often the rest of the row above, or the end of a file that was cut off.
    short: bool = False


class Header(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]
    # As in `a, b, c`, where the space belongs to the delimiter.
    spaced: bool = False


def json_lines(source: TextFile, first: int) -> Iterator[Row]:
    row = Row("", {})
    for number, line in source.lines(first):
        place = source.place(number)
        try:
            rows = [_row(place, value, line) for _, value in _values(line, source, number)]
        except InputError as error:
            rows = [Row(place, {}, fault=str(error))]
        for row in rows:
            yield row
    if row.fault:
        raise InputError(f"{row.fault} It is the last, so the file may be cut off.")


def json_document(source: TextFile, first: int, mapped: frozenset[str]) -> Iterator[Row]:
    """A list of rows, an object that holds one, or rows one after another."""
    head, size = [], 0
    for number, piece in source.pieces(2**16):
        head += [piece] * (number >= first)
        if (size := size + len(piece)) > WHOLE_CHARACTERS:
            yield from _streamed(source, first, "".join(head))
            return
    values = list(_values("".join(head), source, first))
    document = values[0][1]
    if isinstance(document, list):
        if len(values) > 1:
            raise InputError(f"{values[1][0]}: there is more after the list has closed. Keep one list a file.")
        yield from _members(document, source)
    elif len(values) == 1 and (keys := _wrapped_lists(document, source, mapped)):
        for key in keys:
            yield from _members(document[key], source, key if len(keys) > 1 else "")
    else:
        yield from (_row(place, value) for place, value in values)


def _values(text: str, source: TextFile, line: int) -> Iterator[tuple[str, Any]]:
    start = end = 0
    while (gap := BETWEEN_VALUES.match(text, end)) and gap.end() < len(text):
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        try:
            value, end = DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            line += text.rstrip().count("\n", start, error.pos)
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            cause = cause.replace("Invalid control character", "a line break or tab inside quotes")
            cause = cause if error.pos < len(text.rstrip()) else "it ends too soon, as if cut off"
            raise InputError(f"{source.place(line)}: broken JSON ({cause}). Mend or remove this row.") from None
        except RecursionError:
            raise InputError(f"{source.place(line)}: {TOO_DEEP}") from None
        except ValueError as error:
            raise InputError(f"{source.place(line)}: {str(error).partition(';')[0]}. Mend this row.") from None
        yield source.place(line), value


def _streamed(source: TextFile, first: int, head: str) -> Iterator[Row]:
    import ijson

    # The C parser turns half a character into a question mark.
    parser = ijson.get_backend("python")
    line = unread = 0

    def stream() -> SimpleNamespace:
        def blocks() -> Iterator[bytes]:
            nonlocal line, unread
            for line, piece in source.pieces(2**16):
                if (unread := unread + len(piece)) > ROW_CHARACTERS:
                    raise InputError(f"{source.place(line)}: {ROW_TOO_LONG}")
                if line >= first and piece.strip() != "```":
                    # The parser drops what it has read only where a block ends between two values.
                    cut = max(piece.rfind('",'), piece.rfind('"}')) + 1
                    yield from (piece[:cut].encode(), piece[cut:].encode())

        feed = filter(None, blocks())
        return SimpleNamespace(read=lambda size: next(feed, b"") if size else b"")

    def fresh(values: Iterable[Any]) -> Iterator[Any]:
        nonlocal unread
        for value in values:
            unread = 0
            yield value

    try:
        if head.lstrip().startswith("["):
            yield from _members(fresh(parser.items(stream(), "item")), source)
            return
        lists: dict[str, list[Any]] = {}
        for number, (prefix, event, _) in enumerate(fresh(parser.parse(stream(), multiple_values=True))):
            if event == "start_map" and not prefix and number:
                yield from _members(fresh(parser.items(stream(), "", multiple_values=True)), source)
                return
            if event in ("start_map", "start_array") and prefix.partition(".")[2] == "item":
                lists[prefix.removesuffix(".item")] = [{}]
        keys = _wrapped_lists(lists, source, frozenset())
        for key in keys:
            yield from _members(fresh(parser.items(stream(), f"{key}.item")), source, key if len(keys) > 1 else "")
        if not keys:
            raise InputError(f"{source.place(first)}: {ROW_TOO_LONG}")
    except ijson.JSONError as error:
        raise InputError(f"{source.place(line)}: broken JSON ({error}). Mend it, or fetch the file again.") from None


def _members(values: Iterable[Any], source: TextFile, split: str = "") -> Iterator[Row]:
    for number, value in enumerate(values, start=1):
        row = _row(f"{source.name}, {split} row {number}" if split else f"{source.name}, row {number}", value)
        yield row._replace(fields={"split": split, **row.fields}) if split else row


def _row(place: str, value: Any, text: str | None = None) -> Row:
    if not isinstance(value, dict | list):
        return Row(place, {}, f"{place}: {shown(value)} is not a row. Write each row as an object with named fields.")
    level = [value] if text is None or text.count("[") + text.count("{") > NESTING else []
    for _ in range(NESTING):
        inside = chain.from_iterable(item.values() if isinstance(item, dict) else item for item in level)
        if not (level := [item for item in inside if isinstance(item, dict | list)]):
            return Row(place, value if isinstance(value, dict) else {names.BARE_LIST: value})
    raise InputError(f"{place}: {TOO_DEEP}")


def _wrapped_lists(document: dict[str, Any], source: TextFile, mapped: frozenset[str]) -> list[str]:
    """The keys whose lists hold the rows, or none where the object is itself a row."""
    lists = {key: value for key, value in document.items() if isinstance(value, list)}
    keys = [key for key, value in lists.items() if value and isinstance(value[0], dict | list)]
    turns = [lists[key][0] for key in keys if plain(key) in plain_set(names.MESSAGES) | mapped]
    if plain_set(document) & (ROW_KEYS | mapped) or any(
        isinstance(turn, dict) and plain_set(turn) & (plain_set(names.SPEAKER) | mapped) for turn in turns
    ):
        return []
    if not keys:
        return [key for key, value in lists.items() if not value and plain(key) in WRAPPERS]
    if len(keys) == 1 or all(map(names.splits_named, keys)):
        return keys
    if len(usual := [key for key in keys if plain(key) in WRAPPERS]) == 1:
        return usual
    raise InputError(f"{source.name}: any of {', '.join(keys)} could hold the rows. Keep one list, or name it `data`.")


def find_header(head: list[str], mapped: frozenset[str]) -> tuple[Header | None, bool]:
    """The first line with two names that we know, or else the first that is as wide as most. True for the former."""
    tables = {delimiter: _head_rows(head, delimiter) for delimiter in DELIMITERS}
    widths = Counter((row.delimiter, len(row.cells)) for row in chain(*tables.values()) if len(row.cells) > 1)
    delimiter, width = max(widths, key=lambda shape: (widths[shape], shape[1]), default=(",", 0))
    body = [row for row in tables[delimiter] if len(row.cells) == width and sum(map(bool, row.cells)) > 1]
    known = names.HEADINGS | mapped
    # MMLU has no header: a question, its options and the letter of the answer. A header may end in a letter too.
    letters = list(ascii_uppercase[: width - 2])
    lettered = [row for row in body if row.cells[-1] in letters and plain(row.cells[0]) not in known]
    if width > 3 and 2 * len(lettered) > len(body) and lettered[0] is body[0] and not mapped & plain_set(body[0].cells):
        return body[0]._replace(line=body[0].line - 1, cells=["question", *letters, "answer"]), False
    for number, line in enumerate(head, start=1):
        splits = (row._replace(line=number) for mark in DELIMITERS for row in _head_rows([line], mark))
        best = max(splits, key=lambda row: len(plain_set(row.cells) & known), default=None)
        if best and sum(plain(cell) in known for cell in best.cells) >= 2:
            return best, True
    for at, row in enumerate(tables[","]):
        if plain(row.cells[0]) in LONE_COLUMNS | mapped and not any(row.cells[1:]):
            # In a column that stands alone a comma is text, unless every row has one.
            typed = len(row.cells) == 1 and any(len(below.cells) == 1 for below in tables[","][at + 1 :])
            return row._replace(delimiter=NO_DELIMITER) if typed else row, True
        if body and row.line >= body[0].line:
            break
    # A lone sentence with a comma in it is no table.
    return (body[0] if body and body[0] is not tables[delimiter][-1] else None), False


def _head_rows(head: list[str], delimiter: str) -> list[Header]:
    csv.field_size_limit(max(csv.field_size_limit(), ROW_CHARACTERS))
    reader = csv.reader(head, delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        spaced = delimiter != "\t" and 0 < head[line - 1].count(delimiter) == head[line - 1].count(delimiter + " ")
        if any(cells := [cell.strip(INVISIBLE) for cell in cells[: COLUMNS + 1]]):
            rows.append(Header(line, delimiter, cells, spaced))
        line = reader.line_num + 1
    return rows


def table_rows(source: TextFile, header: Header, notes: Counter[str]) -> Iterator[Row]:
    """Every cell stays text."""
    width, place = len(header.cells), source.place(header.line)
    if width > COLUMNS:
        raise InputError(f"{place}: more than the limit of {COLUMNS:,} columns. Keep the ones that matter.")
    for name, count in Counter(header.cells).items():
        if name and count > 1:
            raise InputError(f"{place}: {count} columns are named {shown(name)}. Give each its own name.")
    for line, cells in _records(source, header, quoted=header.delimiter != "\t" or _quotes_cells(source, header)):
        if any(cell.strip() for cell in cells[width:]):
            raise InputError(
                f"{source.place(line)}: {len(cells)} cells under a header of {width}. "
                f"Put quotes around text that holds {header.delimiter!r}."
            )
        if cells[0].strip(INVISIBLE) == header.cells[0] and [cell.strip(INVISIBLE) for cell in cells] == header.cells:
            notes["repeated headers skipped"] += 1
        elif cells != ["```"]:
            pairs = enumerate(zip(header.cells, cells, strict=False), start=1)
            values = {name or f"column {number}": cell for number, (name, cell) in pairs if name or cell}
            yield Row(source.place(line), values, short=any(header.cells[len(cells) :]))


def _records(source: TextFile, header: Header, quoted: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        (line for _, line in source.lines(header.line + 1)),
        delimiter=header.delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=header.spaced,
        strict=True,
    )
    line = header.line + 1
    try:
        for cells in reader:
            if any(cell.strip(INVISIBLE) for cell in cells):
                yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        cause = f'a quote in this row is not closed, or text follows it ({error}). Write a quote in a cell as "".'
        raise InputError(f"{source.place(line)}: {ROW_TOO_LONG if 'field limit' in str(error) else cause}") from None


def _quotes_cells(source: TextFile, header: Header) -> bool:
    """Spreadsheets quote TSV cells, and scripts such as Circa's do not. The reading that fills every row wins."""

    def full_rows(quoted: bool) -> int | None:
        try:
            widths = Counter(len(cells) for _, cells in _records(source, header, quoted))
        except InputError:
            return None
        return widths.total() if set(widths) <= {len(header.cells)} else None

    if plain_set(names.CIRCA) <= plain_set(header.cells) and '"' not in next(source.lines(header.line))[1]:
        return False
    if not any(line.startswith('"') or '\t"' in line for _, line in source.lines()):
        return False
    return (bare := full_rows(False)) is None or bare == full_rows(True)


def columnar_rows(path: Path, name: str, kind: str) -> Iterator[Row]:
    import pyarrow.parquet

    number = 0
    try:
        with pyarrow.OSFile(str(path)) as file:
            if kind == "Parquet":
                table = pyarrow.parquet.ParquetFile(file, pre_buffer=False, buffer_size=2**20)
                if sum(table.metadata.row_group(n).total_byte_size for n in range(table.num_row_groups)) > FILE_BYTES:
                    raise InputError(f"{name}: unpacked, it is {FILE_TOO_LARGE}")
                batches = table.iter_batches(512, use_threads=False)
            else:
                batches = pyarrow.ipc.open_stream(file)
            for batch in batches:
                if len(set(batch.schema.names)) < batch.num_columns:
                    raise InputError(f"{name}: two columns have the same name. Give each its own.")
                heavy = batch.nbytes > ROW_CHARACTERS
                for index, values in enumerate(batch.to_pylist()):
                    number += 1
                    if heavy and batch.slice(index, 1).nbytes > ROW_CHARACTERS:
                        raise InputError(f"{name}, row {number}: {ROW_TOO_LONG}")
                    yield Row(f"{name}, row {number}", values)
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise InputError(f"{name}, row {number + 1}: broken {kind} ({error}). Fetch or export it again.") from None
