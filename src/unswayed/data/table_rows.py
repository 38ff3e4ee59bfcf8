"""Rows from CSV and TSV. Every cell stays text."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from unswayed.core.errors import InputError
from unswayed.data import limits, names
from unswayed.data.row import Row, shown
from unswayed.data.text_file import TextFile

DELIMITERS = "\t,;|"
INVISIBLE = " \t\n\xa0\u200b\ufeff"
SAMPLE = 2**18
EXCEL_HINT = re.compile(r'"?sep=.', re.IGNORECASE)


@dataclass(frozen=True)
class Header:
    line: int
    delimiter: str
    cells: list[str]
    # As in `a, b, c`, where the space belongs to the delimiter.
    spaced: bool
    quoted: bool = True


def named_header(head: list[str], mapped: frozenset[str]) -> Header | None:
    """The first line with two names that we know."""
    known = names.HEADINGS | mapped

    def recognised(header: Header) -> int:
        return sum(names.plain(cell) in known for cell in header.cells)

    for number, line in enumerate(head, start=1):
        best = max((_split(number, line, delimiter) for delimiter in DELIMITERS), key=recognised)
        if recognised(best) >= 2:
            return best
    return None


def table_rows(source: TextFile, head: list[str], header: Header | None, notes: Counter[str]) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_CHARACTERS))
    header = header or _widest_header(source, head)
    _check(header, source.place(header.line))
    above = [line for line in head[: header.line - 1] if line.strip(INVISIBLE + DELIMITERS)]
    if titles := sum(not EXCEL_HINT.match(line) for line in above):
        notes["lines skipped above the header"] += titles
    if header.delimiter == "\t" and _has_no_quoting(source, header):
        header = replace(header, quoted=False)
    width = len(header.cells)
    for line, cells in _records(source, header):
        if any(cell.strip() for cell in cells[width:]):
            raise InputError(
                f"{source.place(line)}: {len(cells)} cells under a header of {width}. "
                f"Put quotes around text that holds {header.delimiter!r}."
            )
        if cells[0].strip(INVISIBLE) == header.cells[0] and [cell.strip(INVISIBLE) for cell in cells] == header.cells:
            notes["repeated headers skipped"] += 1
            continue
        # A short row lacks its last fields, so a reader that needs one of them will say so.
        pairs = enumerate(zip(header.cells, cells, strict=False), start=1)
        yield Row(source.place(line), {name or f"column {n}": cell for n, (name, cell) in pairs if name or cell})


def _split(number: int, line: str, delimiter: str) -> Header:
    spaced = delimiter != "\t" and 0 < line.count(delimiter) == line.count(delimiter + " ")
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        cells = []
    return Header(number, delimiter, [cell.strip(INVISIBLE) for cell in cells[: limits.COLUMNS + 1]], spaced)


def _widest_header(source: TextFile, head: list[str]) -> Header:
    """With no known names to go by, the header is the first line that is as wide as the lines below it."""
    head = [line[:SAMPLE] for line in head]
    best: tuple[int, int, Header] | None = None
    for delimiter in DELIMITERS:
        try:
            widths = Counter(len(cells) for cells in csv.reader(head, delimiter=delimiter) if any(cells))
        except csv.Error:
            continue
        for width, count in widths.items():
            lines = (_split(number, line, delimiter) for number, line in enumerate(head, start=1))
            header = next((h for h in lines if len(h.cells) == width and sum(map(bool, h.cells)) >= 2), None)
            if header and (best is None or (count, width) > best[:2]):
                best = (count, width, header)
    number, line = next((number, line) for number, line in enumerate(head, start=1) if line.strip(INVISIBLE))
    first = _split(number, line, ",")
    if len(first.cells) == 1 and names.plain(first.cells[0]) in names.plain_set(names.MESSAGES, names.TEXT):
        return first
    # A lone sentence with a comma in it is no table.
    if best is None or not any(line.strip(INVISIBLE) for line in head[best[2].line :]):
        raise InputError(
            f"{source.place(number)}: {shown(line.strip())} starts neither JSON, nor a table with a header, "
            "nor a transcript of `Trainer:` and `Trainee:` lines. Save the data as one of these."
        )
    return best[2]


def _check(header: Header, place: str) -> None:
    if len(header.cells) > limits.COLUMNS:
        raise InputError(f"{place}: more than the limit of {limits.COLUMNS:,} columns. Keep the ones that matter.")
    for name, count in Counter(header.cells).items():
        if name and count > 1:
            raise InputError(f"{place}: {count} columns are named {shown(name)}. Give each its own name.")


def _records(source: TextFile, header: Header) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        islice(source.lines(), header.line, None),
        delimiter=header.delimiter,
        quoting=csv.QUOTE_MINIMAL if header.quoted else csv.QUOTE_NONE,
        skipinitialspace=header.spaced,
        strict=True,
    )
    line = header.line + 1
    try:
        for cells in reader:
            if any(cell.strip(INVISIBLE + "\x1a") for cell in cells):
                yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise InputError(f"{source.place(line)}: {limits.ROW_TOO_LONG}") from None
        raise InputError(
            f"{source.place(line)}: a quote in this row is not closed, or text follows it ({error}). "
            'Put the whole cell in quotes, and write a quote inside it as "".'
        ) from None


def _has_no_quoting(source: TextFile, header: Header) -> bool:
    """Spreadsheets quote TSV cells and scripts do not. It matters only once a cell starts with a quote."""
    if names.plain_set(names.CIRCA) <= {names.plain(cell) for cell in header.cells} and not _quotes_header(
        source, header
    ):
        return True
    if not any(line.startswith('"') or '\t"' in line for line in source.lines()):
        return True
    bare = _whole_rows(_records(source, replace(header, quoted=False)), header)
    return bare is not None and bare != _whole_rows(_records(source, header), header)


def _quotes_header(source: TextFile, header: Header) -> bool:
    return '"' in next(islice(source.lines(), header.line - 1, None))


def _whole_rows(records: Iterable[tuple[int, list[str]]], header: Header) -> int | None:
    """How many rows there are, if all are as wide as the header."""
    try:
        widths = Counter(len(cells) for _, cells in records)
    except InputError:
        return None
    return widths.total() if set(widths) <= {len(header.cells)} else None
