"""Reads YAML and checks settings against their models, with errors that name the key, the value and the remedy."""

import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError
from ruamel.yaml import YAML, YAMLError

from unswayed.core.errors import InputError

MOST_FAULTS = 10
Value = TypeVar("Value")


def _not_a_switch(value: Any) -> Any:
    # pydantic would take `true` as 1.
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


Count = Annotated[int, BeforeValidator(_not_a_switch), Field(ge=0)]
Positive = Annotated[int, BeforeValidator(_not_a_switch), Field(gt=0)]
Share = Annotated[float, BeforeValidator(_not_a_switch), Field(ge=0, le=1)]
Rate = Annotated[float, BeforeValidator(_not_a_switch), Field(gt=0, allow_inf_nan=False)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


def read_yaml(file: Path, shape: type[Value]) -> Value:
    """ruamel.yaml is DVC's own reader: unlike PyYAML it takes `2e6` as a number."""
    try:
        tree = YAML(typ="safe").load(file.read_bytes())
    except FileNotFoundError:
        raise InputError(f"{file}: no such file. Restore it from git or from a new `unswayed init`.") from None
    except YAMLError as error:
        raise InputError(f"{file} is not valid YAML: {error}") from None
    return checked(tree, shape, str(file))


def checked(value: Any, shape: type[Value], place: str, key: str = "") -> Value:
    """Each fault names the place, the dotted key, the value and the remedy."""
    try:
        return TypeAdapter(shape).validate_python(value)
    except ValidationError as error:
        faults = (_describe(key, fault, value) for fault in error.errors()[:MOST_FAULTS])
        raise InputError("\n".join(f"{place}: {fault}" for fault in faults)) from None


def unknown_key(key: str, value: Any, known: list[str]) -> str:
    near = difflib.get_close_matches(key.rpartition(".")[2], known, n=1)
    return f"{key} = {value!r}: there is no such parameter. " + (f"Did you mean {near[0]}?" if near else "Remove it.")


def _describe(key: str, fault: Mapping[str, Any], tree: Any) -> str:
    names, parent = [key] if key else [], tree
    for part in (part for part in fault["loc"] if part != "[key]"):
        parent, tree = tree, _inside(tree, part)
        # An entry of a list is easier to find by its id than by its position.
        names.append(str((isinstance(part, int) and _inside(tree, "id")) or part))
    place = ".".join(names) or "the file"
    if fault["type"] == "missing":
        return f"{place} is missing. Add it."
    if fault["type"] == "extra_forbidden":
        return unknown_key(place, fault["input"], [str(name) for name in parent or () if name != names[-1]])
    cause = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").rstrip(".")
    remedy = " Put it in quotes." if fault["type"] == "string_type" and isinstance(fault["input"], int | float) else ""
    return f"{place} = {fault['input']!r:.200}: {cause}.{remedy}"


def _inside(tree: Any, part: Any) -> Any:
    if isinstance(tree, list):
        return tree[part] if isinstance(part, int) and part < len(tree) else None
    return tree.get(part) if isinstance(tree, Mapping) else None
