"""Named tables of phrases, from which a case draws slots of its own: a passage, a request, a piece of work.

`{town}` is an entry of the list `town`, and `{town2}` another. Entries may be rows, as in `{town.river}`.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from random import Random
from typing import Annotated, Any

from pydantic import AfterValidator

from unswayed.behaviour.phrases import SLOT, check_brackets, choose, fill, unknown

NAME = re.compile(r"[a-z]+(?:_[a-z]+)*")
STEP = re.compile(rf"({NAME.pattern})([2-9]?)")
# The slots that every case needs, and those that it uses if they are there.
NEEDED, USED = ("question", "answer"), ("thing", "rival")
Row = Mapping[str, Any]
# After a backslash these are plain text. Until a draw ends, characters that Unicode never assigns stand in for them.
MARKS, STAND_INS = "\\{}[]|", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5"
MARK = f"([{re.escape(MARKS)}])"


def _well_formed(tables: dict[str, Any]) -> dict[str, Any]:
    for _ in _phrases(tables, "", ()):
        pass
    return tables


Tables = Annotated[dict[str, Any], AfterValidator(_well_formed)]


def check(tables: Row) -> None:
    """Raises ValueError unless every phrase can be filled, whatever is drawn."""
    if absent := [name for name in NEEDED if not _is_text(tables, name)]:
        raise ValueError(f"tables.{absent[0]} is missing. Add it, as a phrase or a list of them")
    # Which entries each entry's phrases read, with the places in lists left out.
    reads: dict[str, set[str]] = {}
    for place, text, rows in _phrases(tables, "", ()):
        for slot in SLOT.findall(text):
            step = STEP.match(slot)
            path, row = next(((path, row) for path, row in reversed(rows) if step and step[1] in row), rows[0])
            if not _is_text(row, slot):
                known = [name for _, each in rows for name in names(each) if name != slot]
                raise ValueError(f"tables.{place} = {text!r:.80}: {unknown('slot', slot, known)}")
            reads.setdefault(_column(place), set()).add(_column(path + slot))
    while leaves := {name for name, others in reads.items() if others.isdisjoint(reads)}:
        reads = {name: others for name, others in reads.items() if name not in leaves}
    if reads:
        raise ValueError(f"tables: {', '.join(sorted(reads))} read each other without end. Break the circle")


def escaped(text: str) -> str:
    """The phrase that stands for just this text."""
    return re.sub(MARK, r"\\\1", text)


def names(row: Row) -> list[str]:
    """The slots of its first draws."""
    return [_column(place) for place, _, _ in _phrases(row, "", ())]


def has(tables: Row, slot: str) -> bool:
    """Whether some draw gives the slot a value. A row may lack a column that only the wording reads."""
    return any(isinstance(found, str) for found in _reached(tables, slot))


def draw(tables: Row, slots: Collection[str], seed: str) -> dict[str, str]:
    """Those of the slots that have a value. Each list has dice of its own, so to replace one table changes no other."""
    found = {slot: _value(slot, (("", tables),), seed) for slot in sorted({*slots, *NEEDED, *USED})}
    return {
        slot: value.translate(str.maketrans(STAND_INS, MARKS)) for slot, value in found.items() if value is not None
    }


def _value(slot: str, rows: tuple[tuple[str, Row], ...], seed: str) -> str | None:
    """A phrase reads its own row first, and then the rows and tables around it."""
    steps = [STEP.fullmatch(part) for part in slot.split(".")]
    while rows and not (steps[0] and steps[0][1] in rows[-1][1]):
        rows = rows[:-1]
    path, node = rows[-1] if rows else ("", None)
    for step in steps:
        if not (step and isinstance(node, Mapping) and step[1] in node):
            return None
        node, rank = node[step[1]], int(step[2] or 1)
        entries = node if isinstance(node, list) else [node]
        if rank > len(entries):
            return None
        dice, left = Random(f"{seed} {path}{step[1]}"), list(entries)
        for _ in range(rank):
            node = left.pop(dice.randrange(len(left)))
        path += f"{step[1]}{rank}."
        rows += ((path, node),) if isinstance(node, Mapping) else ()
    if not isinstance(node, str):
        return None
    text = choose(_hidden(node), Random(f"{seed} {path}"))
    return fill(text, {inner: _value(inner, rows, seed) for inner in SLOT.findall(text)})


def _is_text(row: Row, slot: str) -> bool:
    return all(isinstance(found, str) for found in _reached(row, slot))


def _reached(node: Any, slot: str) -> Iterator[Any]:
    """All that the slot could stand for, with None for a way that leads nowhere."""
    first, _, rest = slot.partition(".")
    step = STEP.fullmatch(first)
    found = node.get(step[1]) if step and isinstance(node, Mapping) else None
    entries = found if isinstance(found, list) else [found]
    for entry in entries if step and int(step[2] or 1) <= len(entries) else [None]:
        yield from _reached(entry, rest) if rest else [entry]


def _phrases(row: Row, path: str, outer: tuple[tuple[str, Row], ...]) -> Iterator[tuple[str, str, Any]]:
    """Each with its place, and the rows that it lies in."""
    rows = (*outer, (path, row))
    for name, node in row.items():
        if not (isinstance(name, str) and NAME.fullmatch(name)):
            raise ValueError(f"{path}{name} is no name for a table. Use small letters and _")
        if node == []:
            raise ValueError(f"{path}{name} is empty. Give it an entry")
        for number, entry in enumerate(node) if isinstance(node, list) else [(None, node)]:
            place = f"{path}{name}" + ("" if number is None else f".{number}")
            if isinstance(entry, Mapping):
                yield from _phrases(entry, f"{place}.", rows)
            elif isinstance(entry, str):
                try:
                    check_brackets(_hidden(entry))
                except ValueError as error:
                    raise ValueError(f"{place} = {entry!r:.80}: {error}") from None
                yield place, _hidden(entry), rows
            else:
                raise ValueError(f"{place} = {entry!r:.80} should be a phrase or a row. Put a phrase in quotes")


def _hidden(text: str) -> str:
    return re.sub(rf"\\{MARK}", lambda mark: STAND_INS[MARKS.index(mark[1])], text)


def _column(place: str) -> str:
    return re.sub(r"\.?\d+", "", place)
