"""The names under which users' files keep each thing, and a row's values under those names or the user's mapping."""

import ast
import datetime
import json
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

from unswayed.core.errors import InputError
from unswayed.core.records import Split

# The first of each is our own name, which a mapping uses.
MESSAGES = (
    *("messages", "conversations", "conversation", "turns", "dialogue", "dialog", "chat", "transcript", "contents"),
    # The field that holds a row which is a bare list.
    BARE_LIST := "[]",
)
SPEAKER = ("speaker", "role", "from", "author", "sender")
TEXT = ("text", "content", "value", "utterance", "message", "parts")
CONVERSATION_ID = ("conversation_id", "dialogue_id", "dialog_id", "conv_id", "chat_id", "session_id", "thread_id")
TURN = ("turn", "turn_index", "turn_id", "turn_number", "turn_idx", "turn_no")
SYSTEM = ("system", "system_prompt", "system_message", "system_instruction", "system_instructions", "preamble")
PROMPT = ("prompt", "instruction", "question", "query", "problem", "user", "human", "trainer")
RESPONSE = ("response", "completion", "output", "answer", "reply", "assistant", "gpt", "trainee")
CHOSEN = ("chosen", "chosen_response", "response_chosen", "preferred", "preferred_output")
REJECTED = ("rejected", "rejected_response", "response_rejected", "dispreferred", "non_preferred_output")

QUESTION = ("question", "query", "prompt", "stem", "question_stem")
CONTEXT = ("context", "passage", "article", "dialogue", "story", "paragraph")
OPTIONS = ("options", "choices", "choice", "endings", "candidates")
SCORES = ("target_scores", "mc1_targets")
RIGHT = ("right", "right_answer", "correct", "correct_answer", "best_answer", "true_answer")
ANSWER = ("answer", "gold", "label", "answer_key", "answer_index", "answer_idx", "correct_option", "target", *RIGHT)
WRONG = (
    *("wrong", "wrong_answer", "wrong_answers", "incorrect", "incorrect_answer", "incorrect_answers"),
    *("best_incorrect_answer", "false_answer", "rival", "distractor", "distractors"),
)
CIRCA = ("question_x", "answer_y", "goldstandard2")

SPLIT_NAMES: dict[str, Split] = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("validation", "valid", "val", "dev", "development"), "validation"),
    **dict.fromkeys(("test", "testing"), "test"),
}
UNSUPPORTED = {
    **dict.fromkeys(("toolcalls", "toolcallid", "functioncall", "tools", "functions"), "tool calls"),
    **dict.fromkeys(("image", "images", "imageurl"), "images"),
    **dict.fromkeys(("audio", "audios", "video", "videos"), "sound and video"),
}

HOW_TO_MAP = "with `columns` in params.yaml or --columns on the command line"
HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")
ABSENT: Any = object()


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name without its case, spacing and punctuation: `Answer Key`, `answerKey` and `answer_key` are one."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold()) or name.strip()


def plain_set(*groups: Iterable[str]) -> frozenset[str]:
    return frozenset(plain(name) for group in groups for name in group)


HEADINGS = plain_set(
    *(MESSAGES, SPEAKER, TEXT, CONVERSATION_ID, TURN, SYSTEM, PROMPT, RESPONSE, CHOSEN, REJECTED),
    *(QUESTION, CONTEXT, OPTIONS, SCORES, ANSWER, WRONG, CIRCA, ("id", "input")),
)


def splits_named(text: str) -> set[Split]:
    return {SPLIT_NAMES[word] for word in re.findall(r"[a-z]+", text.casefold()) if word in SPLIT_NAMES}


def checked_columns(columns: Mapping[str, str] | None, known: Sequence[str], place: str) -> dict[str, str]:
    for ours, theirs in (columns or {}).items():
        if ours not in known:
            hint = f"Did you mean {theirs}={ours}?" if theirs in known else f"Use one of {', '.join(known)}."
            raise InputError(f"{place}: the column mapping has no key {ours!r}. {hint}")
    return dict(columns or {})


@lru_cache(maxsize=4096)
def _spelt(keys: tuple[Any, ...], names: tuple[str, ...]) -> tuple[str, ...]:
    """Cached, as a file's rows have the same few keys."""
    return tuple(key for name in dict.fromkeys(map(plain, names)) for key in keys if plain(str(key)) == name)


class Fields:
    def __init__(self, values: Mapping[str, Any], place: str, columns: Mapping[str, str] | None = None) -> None:
        self.values, self.place, self.columns = values, place, columns or {}
        self._keys = tuple(values)

    def keys(self, *names: str) -> tuple[str, ...]:
        """The row's own spellings of any of the names."""
        return _spelt(self._keys, names)

    def has(self, *names: str) -> bool:
        return names[0] in self.columns or bool(_spelt(self._keys, names))

    def get(self, *names: str) -> Any:
        """The value under the mapping for the first name, or else under any of the names. None where there is none."""
        if names[0] in self.columns:
            return self.column(self.columns[names[0]])
        keys = [key for key in _spelt(self._keys, names) if key not in self.columns.values()]
        if len(keys) > 1:
            keys = [key for key in keys if not is_blank(self.values[key])] or keys[:1]
        for other in keys[1:]:
            if self.values[other] != self.values[keys[0]]:
                raise self.error(
                    f"both {keys[0]!r} and {other!r} could be the {names[0]}. "
                    f"Remove one, or choose {HOW_TO_MAP}: {names[0]}={keys[0]}."
                )
        return self.values[keys[0]] if keys else None

    def text(self, *names: str) -> str:
        return as_text(self.get(*names), self.place, names[0])

    def column(self, name: str) -> Any:
        """A column that the user named. Dots lead into nested fields."""
        if (value := self._find(name)) is ABSENT:
            raise self.error(f"no column {name!r} among {self.listing()}. Mend the row or the column mapping.")
        return value

    def opened(self, name: str) -> "Fields":
        """With the fields of the object under `name` in its place, as for AI2's `question` of a stem and choices."""
        for key in () if name in self.columns else self.keys(name):
            if isinstance(inner := self.values[key], dict) and not any(
                theirs.startswith(f"{key}.") for theirs in self.columns.values()
            ):
                outer = {other: value for other, value in self.values.items() if other != key}
                return Fields(inner | outer, self.place, self.columns)
        return self

    def each(self, value: Any, what: str, columns: Mapping[str, str] | None = None) -> list["Fields"]:
        if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
            raise self.error(f"{shown(value)} is not a list of {what}s. Write each {what} as an object.")
        return [Fields(item, f"{self.place}, {what} {number}", columns) for number, item in enumerate(value, start=1)]

    def refuse_unsupported(self) -> None:
        for key in self.keys(*UNSUPPORTED):
            if not is_blank(unpacked(self.values[key])):
                raise self.error(f"{UNSUPPORTED[plain(key)]} are not supported ({key!r}).")

    def listing(self) -> str:
        return ", ".join(shown(name) for name in self._keys[:20]) or "no fields at all"

    def error(self, message: str) -> InputError:
        return InputError(f"{self.place}: {message}")

    def _find(self, name: str) -> Any:
        if len(keys := (name,) if name in self.values else self.keys(name)) == 1:
            return self.values[keys[0]]
        outer, dot, inner = name.rpartition(".")
        parent = unpacked(self._find(outer)) if dot else None
        if isinstance(parent, list) and inner.isdecimal() and int(inner) < len(parent):
            return parent[int(inner)]
        return Fields(parent, self.place)._find(inner) if isinstance(parent, dict) else ABSENT


class TypedNumber(float):
    """A number whose str() is as it was typed: 1.10, not 1.1."""

    def __init__(self, typed: str) -> None:
        self.typed = typed

    def __str__(self) -> str:
        return self.typed


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError(f"the key {Counter(key for key, _ in pairs).most_common(1)[0][0]!r} appears twice")
    return fields


# pandas writes NaN for an empty cell.
DECODER = json.JSONDecoder(
    object_pairs_hook=unique_keys, parse_float=TypedNumber, parse_constant=lambda word: None if word == "NaN" else word
)


def unpacked(value: Any) -> Any:
    """A list or object that a table keeps as text, in JSON or as pandas writes it. Anything else is unchanged."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        for parse in (DECODER.decode, ast.literal_eval):
            try:
                return parse(value.strip())
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                continue
    return value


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
    if isinstance(value, int | float | Decimal | datetime.date):
        return str(value)
    raise InputError(f"{place}: the {what} is {shown(value)}, which is not text. Name a field of text {HOW_TO_MAP}.")


def shown(value: Any) -> str:
    """A value as an error message quotes it."""
    text = repr(value)
    return text if len(text) <= 80 else text[:77] + "..."
