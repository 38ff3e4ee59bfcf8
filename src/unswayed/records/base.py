"""Rows that stages exchange and users keep."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Part(BaseModel):
    """A piece of a record."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Record(Part):
    """A stored row. Raise `format`, and migrate, when a change would alter the meaning of stored rows."""

    format: Literal[1] = 1
