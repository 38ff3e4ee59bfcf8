"""Gathers a table with one row per turn into conversations."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from unswayed.data import names
from unswayed.data.fields import Fields
from unswayed.data.row import shown


def gathered(rows: Iterable[Fields], notes: Counter[str]) -> Iterator[list[Fields]]:
    rows = iter(rows)
    first = list(islice(rows, 2))
    key = _conversation_key(first)
    if key:
        for turns in _by_id(chain(first, rows), key):
            yield _in_order(turns, notes)
    elif first[0].has(*names.TURN):
        yield from _by_restart(chain(first, rows))
    else:
        notes["tables read as one conversation, as they have no conversation_id or turn column"] += 1
        yield [*first, *rows]


def _conversation_key(first: list[Fields]) -> tuple[str, ...]:
    if first[0].has(*names.CONVERSATION_ID):
        return names.CONVERSATION_ID
    # These may as well number the rows, which shows when the first two differ.
    for name in ("conversation", "dialogue", "dialog", "id"):
        if first[0].text(name).strip() and first[-1].text(name).strip() in ("", first[0].text(name).strip()):
            return (name,)
    return ()


def _by_id(rows: Iterable[Fields], key: tuple[str, ...]) -> Iterator[list[Fields]]:
    seen: set[str] = set()
    current = ""
    turns: list[Fields] = []
    for row in rows:
        # A spreadsheet with merged cells names the conversation on its first row alone.
        name = row.text(*key).strip() or current
        if name != current:
            if name in seen:
                raise row.error(f"conversation {shown(name)} resumes after others. Sort the rows by {key[0]}.")
            if turns:
                yield turns
            seen.add(name)
            current, turns = name, []
        turns.append(row)
    yield turns


def _by_restart(rows: Iterable[Fields]) -> Iterator[list[Fields]]:
    turns: list[Fields] = []
    for row in rows:
        if turns and _number(row) < _number(turns[-1]):
            if _number(row) > max(1, _number(turns[0])):
                raise row.error(f"turn {_number(row)} is out of order. Sort the rows, or add a conversation_id.")
            yield turns
            turns = []
        turns.append(row)
    yield turns


def _in_order(turns: list[Fields], notes: Counter[str]) -> list[Fields]:
    if not any(turn.text(*names.TURN).strip() for turn in turns):
        return turns
    ordered = sorted(turns, key=_number)
    for before, turn in pairwise(ordered):
        # A question and its reply may share a number, but then only the rows' order says which is first.
        if _number(before) == _number(turn) and ordered != turns:
            raise turn.error(f"turn {_number(turn)} appears twice in one conversation. Number each turn once.")
    if ordered != turns:
        notes["conversations put in the order of their turn numbers"] += 1
    return ordered


def _number(row: Fields) -> int:
    written = row.text(*names.TURN).strip()
    number = re.fullmatch(r"(?:.{0,200}[^\d.,])?(\d{1,18})(?:[.,]0+)?", written)
    if not number:
        raise row.error(f"the turn number is {shown(written)}. Use a whole number.")
    return int(number[1])
