"""One row of a user's file, whatever the container."""

from dataclasses import dataclass
from typing import Any

from unswayed.core.errors import InputError

# The field that holds a row which is a bare list, as in DREAM.
BARE_LIST = "[]"


@dataclass(frozen=True, slots=True)
class Row:
    place: str
    fields: dict[str, Any]


def as_row(place: str, value: Any) -> Row:
    if isinstance(value, dict):
        return Row(place, value)
    if isinstance(value, list):
        return Row(place, {BARE_LIST: value})
    raise InputError(f"{place}: {shown(value)} is not a row. Write each row as an object with named fields.")


def shown(value: Any) -> str:
    """A value as an error message quotes it."""
    text = repr(value)
    return text if len(text) <= 80 else text[:77] + "..."
