"""Finds a row's fields under their usual names, or under the user's mapping, and reads their values."""

import ast
import datetime
import math
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from unswayed.core.errors import InputError
from unswayed.data import limits
from unswayed.data.json_cursor import DECODER, TypedNumber, too_deep
from unswayed.data.names import plain
from unswayed.data.row import shown

HOW_TO_MAP = "with `columns` in params.yaml or --columns on the command line"
HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")
ABSENT: Any = object()


def checked_columns(columns: Mapping[str, str] | None, known: Sequence[str], place: str) -> dict[str, str]:
    for ours, theirs in (columns or {}).items():
        if ours not in known:
            hint = f"Did you mean {theirs}={ours}?" if theirs in known else f"Use one of {', '.join(known)}."
            raise InputError(f"{place}: the column mapping has no key {ours!r}. {hint}")
    return dict(columns or {})


def mapped_names(columns: Mapping[str, str]) -> frozenset[str]:
    parts = (part for theirs in columns.values() for part in (theirs, *theirs.split(","), theirs.partition(".")[0]))
    return frozenset(map(plain, parts))


class Fields:
    def __init__(self, values: Mapping[str, Any], place: str, columns: Mapping[str, str] | None = None) -> None:
        self.values, self.place, self.columns = values, place, columns or {}
        self.spellings: dict[str, list[str]] = {}
        for name in values:
            self.spellings.setdefault(plain(str(name)), []).append(name)

    def has(self, *names: str) -> bool:
        return names[0] in self.columns or any(plain(name) in self.spellings for name in names)

    def get(self, *names: str) -> Any:
        """The value under the mapping for the first name, or else under any of the names. None where there is none."""
        if names[0] in self.columns:
            return self.column(self.columns[names[0]])
        keys = [key for name in names for key in self.spellings.get(plain(name), ())]
        keys = [key for key in keys if key not in self.columns.values()]
        filled = [key for key in keys if not is_blank(self.values[key])]
        for other in filled[1:]:
            if self.values[other] != self.values[filled[0]]:
                raise self.error(
                    f"both {filled[0]!r} and {other!r} could be the {names[0]}. "
                    f"Remove one, or choose {HOW_TO_MAP}: {names[0]}={filled[0]}."
                )
        return self.values[(filled or keys)[0]] if keys else None

    def text(self, *names: str) -> str:
        return as_text(self.get(*names), self.place, names[0])

    def column(self, name: str) -> Any:
        """A column that the user named. Dots lead into nested fields."""
        value = self._find(name)
        if value is ABSENT:
            raise self.error(f"no column {name!r} among {self.listing()}. Mend the row or the column mapping.")
        return value

    def listing(self) -> str:
        return ", ".join(shown(name) for name in list(self.values)[:20]) or "no fields at all"

    def error(self, message: str) -> InputError:
        return InputError(f"{self.place}: {message}")

    def _find(self, name: str) -> Any:
        if name in self.values:
            return self.values[name]
        if len(keys := self.spellings.get(plain(name), [])) == 1:
            return self.values[keys[0]]
        outer, dot, inner = name.rpartition(".")
        parent = unpacked(self._find(outer), self.place) if dot else None
        if isinstance(parent, list) and inner.isdecimal() and int(inner) < len(parent):
            return parent[int(inner)]
        return Fields(parent, self.place)._find(inner) if isinstance(parent, dict) else ABSENT


def is_blank(value: Any) -> bool:
    if isinstance(value, str):
        return not value or value.isspace()
    return value is None or value in ([], {}) or (isinstance(value, float) and math.isnan(value))


def as_text(value: Any, place: str, what: str) -> str:
    if isinstance(value, str):
        if not value.isascii() and HALF_CHARACTER.search(value):
            raise InputError(f"{place}: the {what} holds half of a character, as of a cut emoji. Remove it.")
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if is_blank(value):
        return ""
    if isinstance(value, TypedNumber | int | float | Decimal | datetime.date):
        return str(value)
    raise InputError(f"{place}: the {what} is {shown(value)}, which is not text. Name a field of text {HOW_TO_MAP}.")


def unpacked(value: Any, place: str) -> Any:
    """A list or object that a table keeps as text, in JSON or as pandas writes it. Anything else is unchanged."""
    if not isinstance(value, str) or not value.lstrip().startswith(("[", "{")):
        return value
    try:
        try:
            parsed = DECODER.decode(value)
        except ValueError:
            parsed = ast.literal_eval(value.strip())
    except (RecursionError, MemoryError):
        raise InputError(f"{place}: {limits.TOO_DEEP}") from None
    except (ValueError, SyntaxError, TypeError):
        return value
    if too_deep(parsed):
        raise InputError(f"{place}: {limits.TOO_DEEP}")
    return parsed
