"""Recognises the pipeline's own rows among users' files."""

from typing import TypeVar

from pydantic import ValidationError

from unswayed.core.errors import InputError
from unswayed.core.records import Record
from unswayed.data.row import Row

Stored = TypeVar("Stored", bound=Record)


def stored(row: Row, record: type[Stored]) -> Stored | None:
    """None for anything else, an edited copy included, which is then read like any user's row."""
    version = row.fields.get("format")
    if type(version) is not int or "id" not in row.fields:
        return None
    if version != 1 and row.fields.keys() <= record.model_fields.keys():
        raise InputError(f"{row.place}: format {version} is not one this version reads. Upgrade.")
    try:
        return record.model_validate(row.fields)
    except ValidationError:
        return None
