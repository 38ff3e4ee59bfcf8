"""Reads the written sources strictly, so that a slip is reported with its file and place."""

import difflib
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from ruamel.yaml import YAML, YAMLError

from unswayed.core.errors import InputError
from unswayed.core.records import Part

Value = TypeVar("Value")
SLOT = re.compile(r"\{([^{}]*)\}")


class _Prompt(Part):
    prompt: str


def read_source(file: Path, shape: type[Value]) -> Value:
    try:
        tree = YAML(typ="safe").load(file.read_bytes())
    except FileNotFoundError:
        raise InputError(f"{file}: no such file. Restore it from git or from a new study.") from None
    except YAMLError as error:
        raise InputError(f"{file} is not valid YAML: {error}") from None
    try:
        return TypeAdapter(shape).validate_python(tree)
    except ValidationError as error:
        raise InputError(f"{file}: {_describe(error.errors()[0], tree)}") from None


def read_prompt(file: Path, slots: Collection[str]) -> str:
    prompt = read_source(file, _Prompt).prompt
    slots_in(str(file), prompt, slots)
    return prompt


def source_files(folder: Path) -> list[Path]:
    files = sorted(file for file in folder.glob("[!.]*") if file.suffix in (".yaml", ".yml"))
    if not files:
        raise InputError(f"{folder}: no .yaml files. Restore them from git or from a new study.")
    return files


def require_known(place: str, what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        near = difflib.get_close_matches(name, list(known), n=1)
        remedy = f"Did you mean {near[0]}?" if near else f"Use one of: {', '.join(sorted(known))}."
        raise InputError(f"{place}: there is no {what} {name!r}. {remedy}")


def slots_in(place: str, text: str, known: Collection[str]) -> frozenset[str]:
    if re.search(r"[{}]", SLOT.sub("", text)):
        raise InputError(f"{place}: {text!r} has a brace without its partner. Close or remove it.")
    slots = frozenset(SLOT.findall(text))
    for slot in sorted(slots):
        require_known(f"{place}, {text!r}", "slot", slot, known)
    return slots


def _describe(fault: Any, tree: Any) -> str:
    parts = []
    for part in fault["loc"]:
        tree = tree[part] if isinstance(tree, list) and isinstance(part, int) and part < len(tree) else _get(tree, part)
        parts.append(str(_get(tree, "id") or f"entry {part + 1}") if isinstance(part, int) else part)
    place = ", ".join(parts) or "the file"
    if fault["type"] == "missing":
        return f"{place} is missing. Add it."
    if fault["type"] == "extra_forbidden":
        return f"{place}: there is no such key. Correct or remove it."
    cause = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").rstrip(".")
    if fault["type"] == "string_type":
        return f"{place} = {fault['input']!r}: {cause}. Put it in quotes."
    return f"{place}: {cause}." if isinstance(fault["input"], dict) else f"{place} = {fault['input']!r}: {cause}."


def _get(tree: Any, key: Any) -> Any:
    return tree.get(key) if isinstance(tree, dict) else None
