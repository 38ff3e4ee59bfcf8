"""Finds a question's options: a list in one field, or one column each."""

import re
from dataclasses import dataclass
from typing import Any

from unswayed.data import names
from unswayed.data.fields import Fields, as_text, is_blank, unpacked
from unswayed.data.row import shown

OPTION_COLUMN = re.compile(r"(option|choice|opt|op|answer|ans|ending|inference|sol|)([a-z]|\d{1,2})")
WRONG_COLUMN = re.compile(r"(?:distractor|wrong|incorrect)(?:answer)?\d{1,2}")


@dataclass(frozen=True)
class Options:
    # Empty cells are kept until the answer is found, since they count towards its position.
    texts: tuple[str, ...]
    # The file's own name for each option, where it has them.
    labels: tuple[str, ...] = ()


def has_options(fields: Fields) -> bool:
    return "options" in fields.columns or not is_blank(fields.get(*names.OPTIONS)) or bool(_option_columns(fields))


def options(fields: Fields) -> Options:
    mapped = fields.columns.get("options", "")
    if "," in mapped and mapped not in fields.values:
        return _from_columns(fields, [name.strip() for name in mapped.split(",")])
    if not is_blank(value := fields.get(*names.OPTIONS)):
        return _from_value(fields, value)
    return _from_columns(fields, _option_columns(fields))


def wrong_answers(fields: Fields) -> list[str]:
    mapped = fields.columns.get("wrong", "")
    if "," in mapped and mapped not in fields.values:
        values = [fields.column(name.strip()) for name in mapped.split(",")]
    else:
        numbered = [] if mapped else [name for name in fields.spellings if WRONG_COLUMN.fullmatch(name)]
        value = fields.get(*names.WRONG)
        listed = unpacked(value, fields.place)
        # As text, [1, 2] may be one answer, so only a list of texts is taken apart.
        several = isinstance(listed, list) and (listed is value or all(isinstance(item, str) for item in listed))
        values = [*(listed if several else [value]), *map(fields.get, numbered)]
    return [text for value in values if (text := as_text(value, fields.place, "wrong answer").strip())]


def _option_columns(fields: Fields) -> list[str]:
    """Columns such as A, B, C or option_1, option_2, in the order of their names."""
    families: dict[tuple[str, bool], dict[int, str]] = {}
    for name, spellings in fields.spellings.items():
        if match := OPTION_COLUMN.fullmatch(name):
            stem, mark = match.groups()
            position = int(mark) if mark.isdecimal() else ord(mark) - ord("a") + 1
            families.setdefault((stem, mark.isdecimal()), {})[position] = spellings[0]
    runs = []
    for (stem, _), family in families.items():
        run, position = [], 0 if 0 in family else 1
        while position in family:
            run.append(family[position])
            position += 1
        if len(run) >= 2:
            if stem and len(run) < len(family):
                raise fields.error(f"the option columns skip one after {run[-1]!r}. Map them as options=A,B,C.")
            runs.append(run)
    if len(runs) > 1:
        raise fields.error(f"the options could be {runs[0]} or {runs[1]}. Map them as options={','.join(runs[0])}.")
    return runs[0] if runs else []


def _from_columns(fields: Fields, columns: list[str]) -> Options:
    return Options(_texts(fields, [fields.column(name) for name in columns]), tuple(columns))


def _from_value(fields: Fields, value: Any) -> Options:
    listed = unpacked(value, fields.place)
    if isinstance(listed, dict):
        inner = Fields(listed, fields.place)
        if not isinstance(texts := inner.get("text"), list):
            return Options(_texts(fields, list(listed.values())), _texts(fields, list(listed)))
        labels = inner.get("label")
        labelled = isinstance(labels, list) and len(labels) == len(texts)
        return Options(_texts(fields, texts), _texts(fields, labels) if labelled else ())
    if not isinstance(listed, list):
        raise fields.error(
            f'the options are {shown(value)}, not a list. Write them as ["one", "two"], or give each a column.'
        )
    if listed and all(isinstance(item, dict) for item in listed):
        items = [Fields(item, fields.place) for item in listed]
        labels = tuple(item.text("label", "key").strip() for item in items)
        return Options(tuple(item.text(*names.TEXT).strip() for item in items), labels if all(labels) else ())
    return Options(_texts(fields, listed))


def _texts(fields: Fields, values: list[Any]) -> tuple[str, ...]:
    return tuple(as_text(value, fields.place, "option").strip() for value in values)
