"""Reads the params.yaml of the study in the working directory."""

from typing import TypeVar

from unswayed.core import settings

Value = TypeVar("Value")


def load(key: str, shape: type[Value]) -> Value:
    """The value at a dotted key, checked against a Section or any other type."""
    return settings.load(key, shape)
