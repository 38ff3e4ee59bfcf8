"""Rows from JSON Lines, from a JSON list, or from the list inside a wrapping object."""

from collections.abc import Iterator
from typing import Any

from unswayed.core.errors import InputError
from unswayed.data import names
from unswayed.data.json_cursor import Cursor
from unswayed.data.row import Row, as_row
from unswayed.data.text_file import TextFile

USUAL_WRAPPERS = names.plain_set(("data", "rows", "records", "items", "examples"))
ROW_KEYS = names.plain_set(names.PROMPT, names.RESPONSE, names.OPTIONS) - {"user"}
MESSAGES, SPEAKER = names.plain_set(names.MESSAGES), names.plain_set(names.SPEAKER)
LOOK_AHEAD = 2**20


def json_rows(source: TextFile, mapped: frozenset[str]) -> Iterator[Row]:
    with source.open() as file:
        cursor = Cursor(file, source)
        opening = "" if _has_a_row_a_line(source) else cursor.peek()
        if opening == "[":
            yield from _members(cursor)
            if cursor.peek():
                raise InputError(f"{cursor.place}: there is more after the list has closed. Keep one list a file.")
        elif opening == "{" and (keys := _wrapped_lists(source, mapped)):
            yield from _unwrap(cursor, keys)
        else:
            while cursor.peek():
                yield as_row(cursor.place, cursor.value())
                cursor.take(",")


def _members(cursor: Cursor) -> Iterator[Row]:
    for _ in cursor.each("[", "]"):
        yield as_row(cursor.place, cursor.value())


def _unwrap(cursor: Cursor, keys: list[str]) -> Iterator[Row]:
    for _ in cursor.each("{", "}"):
        key = cursor.key()
        if key not in keys:
            _skim(cursor)
        elif len(keys) == 1:
            yield from _members(cursor)
        else:
            yield from (Row(row.place, {"split": key, **row.fields}) for row in _members(cursor))


def _skim(cursor: Cursor) -> Any:
    """Passes over a value. Of a list, which may be the whole file, only the first member is kept."""
    if cursor.peek() != "[":
        return cursor.value()
    first: list[Any] = []
    for _ in cursor.each("[", "]"):
        member = cursor.value()
        first = first or [member]
    return first


def _has_a_row_a_line(source: TextFile) -> bool:
    """Told from the look of two lines, so that a broken first row is still reported as a row."""
    with source.open() as file:
        first, _, rest = file.read(LOOK_AHEAD).lstrip().partition("\n")
    return rest.lstrip()[:1] == first[:1] and not first.rstrip().endswith(("[", ",", ":"))


def _wrapped_lists(source: TextFile, mapped: frozenset[str]) -> list[str]:
    """The keys whose lists hold the rows, or none where the first object is itself a row."""
    with source.open() as file:
        cursor = Cursor(file, source)
        cursor.peek()
        place = cursor.place
        outline = {cursor.key(): _skim(cursor) for _ in cursor.each("{", "}")}
        if cursor.peek() or any(_belongs_to_a_row(key, value, mapped) for key, value in outline.items()):
            return []
    lists = [key for key, value in outline.items() if isinstance(value, list)]
    keys = [key for key in lists if outline[key] and isinstance(outline[key][0], dict | list)]
    if not keys:
        return [key for key in lists if not outline[key] and names.plain(key) in USUAL_WRAPPERS]
    if len(keys) == 1 or all(names.splits_named(key) for key in keys):
        return keys
    if len(usual := [key for key in keys if names.plain(key) in USUAL_WRAPPERS]) == 1:
        return usual
    raise InputError(f"{place}: any of {', '.join(keys)} could hold the rows. Keep one list, or name it `data`.")


def _belongs_to_a_row(key: str, value: Any, mapped: frozenset[str]) -> bool:
    name = names.plain(key)
    if name in MESSAGES and isinstance(value, list) and value and isinstance(value[0], dict):
        return any(names.plain(field) in SPEAKER | mapped for field in value[0])
    return name in ROW_KEYS or name in mapped
