"""Reads params.yaml. Each topic owns the model of its own section, and the defaults live in the file alone."""

import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError
from ruamel.yaml import YAML, YAMLError

from unswayed.errors import InputError

FILE = Path("params.yaml")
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


def read(file: Path = FILE) -> dict[str, Any]:
    """ruamel.yaml is DVC's own reader: unlike PyYAML it takes `2e6` as a number."""
    try:
        tree = YAML(typ="safe").load(file.read_bytes())
    except FileNotFoundError:
        raise InputError(f"{file}: no such file. Run this in a study, or make one with `unswayed init DIR`.") from None
    except YAMLError as error:
        raise InputError(f"{file} is not valid YAML: {error}") from None
    if not isinstance(tree, dict):
        raise InputError(f"{file} should hold keys and values.")
    return tree


def load(key: str, shape: type[Value], file: Path = FILE) -> Value:
    """The value at a dotted key, checked against a Section or any other type."""
    return pick(read(file), key, shape, file)


def pick(tree: Mapping[str, Any], key: str, shape: type[Value], file: Path = FILE) -> Value:
    value: Any = tree
    for part in key.split("."):
        if not isinstance(value, Mapping) or part not in value:
            raise InputError(f"{file}: {key} is missing. Add it.")
        value = value[part]
    try:
        return TypeAdapter(shape).validate_python(value)
    except ValidationError as error:
        faults = (_describe(key, fault, value) for fault in error.errors())
        raise InputError("\n".join(f"{file}: {fault}" for fault in faults)) from None


def unknown_key(key: str, value: Any, known: list[str]) -> str:
    near = difflib.get_close_matches(key.rpartition(".")[2], known, n=1)
    return f"{key} = {value!r}: there is no such parameter. " + (f"Did you mean {near[0]}?" if near else "Remove it.")


def _describe(key: str, fault: Mapping[str, Any], section: Any) -> str:
    path = [part for part in fault["loc"] if part != "[key]"]
    place = ".".join([key, *map(str, path)])
    if fault["type"] == "missing":
        return f"{place} is missing. Add it."
    if fault["type"] == "extra_forbidden":
        for part in path[:-1]:
            section = section.get(part, {}) if isinstance(section, Mapping) else {}
        return unknown_key(place, fault["input"], [str(name) for name in section if name != path[-1]])
    cause = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").rstrip(".")
    return f"{place} = {fault['input']!r}: {cause}."
