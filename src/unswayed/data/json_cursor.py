"""Walks JSON text one value at a time. Streaming parsers lose the line number and the spelling of numbers."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import IO, Any

from unswayed.core.errors import InputError
from unswayed.data import limits
from unswayed.data.text_file import TextFile

BLOCK = 2**16
# Longer than any token but a string, so a value that ends this far before the buffer does was not cut by it.
MARGIN = 64
SPACE = re.compile(r"[\s\ufeff]*")
SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


class TypedNumber(float):
    """A number whose str() is as it was typed: 1.10, not 1.1."""

    def __init__(self, typed: str) -> None:
        self.typed = typed

    def __str__(self) -> str:
        return self.typed


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise ValueError(f"the key {key!r} appears twice in one object")
    return fields


# pandas writes NaN for an empty cell.
DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=TypedNumber, parse_constant=lambda word: None if word == "NaN" else word
)


def too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(limits.NESTING + 1):
        nested = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        if not nested:
            return False
        level = [child for children in nested for child in children]
    return True


class Cursor:
    def __init__(self, file: IO[str], source: TextFile) -> None:
        self._file, self._name, self._fence = file, source.name, source.closing_fence
        self._text, self._at, self._ended = "", 0, False
        self.line = source.skipped + 1

    @property
    def place(self) -> str:
        return f"{self._name}, line {self.line}"

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while True:
            spaces = SPACE.match(self._text, self._at)
            self._advance(spaces.end() if spaces else self._at)
            if self.line == self._fence:
                return ""
            if self._at < len(self._text) or self._ended:
                return self._text[self._at : self._at + 1]
            self._read_more()

    def take(self, mark: str) -> bool:
        found = self.peek() == mark
        self._at += found
        return found

    def each(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each member of a list or an object, for the caller to read it."""
        self._expect(opening)
        while not self.take(closing):
            yield
            if self.peek() != closing:
                self._expect(",")

    def key(self) -> str:
        if self.peek() != '"':
            self._expect('"')
        key = self.value()
        self._expect(":")
        return str(key)

    def value(self) -> Any:
        self.peek()
        while (decoded := self._decode()) is None:
            if len(self._text) - self._at > limits.ROW_CHARACTERS + MARGIN:
                raise InputError(f"{self.place}: {limits.ROW_TOO_LONG}")
            self._read_more()
        value, end = decoded
        self._check(value, self._text[self._at : end])
        self._advance(end)
        return value

    def _decode(self) -> tuple[Any, int] | None:
        """None where the buffer may have cut the value short."""
        try:
            value, end = DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            if not self._ended and (error.pos > len(self._text) - MARGIN or error.msg.startswith("Unterminated")):
                return None
            line = self.line + self._text.count("\n", self._at, error.pos)
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            cause = cause.replace("Invalid control character", "a line break or tab inside quotes")
            where = f", noticed on line {line}" if line != self.line else ""
            raise InputError(f"{self.place}: broken JSON ({cause}{where}). Mend or remove this row.") from None
        except RecursionError:
            raise InputError(f"{self.place}: {limits.TOO_DEEP}") from None
        except ValueError as error:
            raise InputError(f"{self.place}: {str(error).partition(';')[0]}. Mend or remove this row.") from None
        return (value, end) if self._ended or end <= len(self._text) - MARGIN else None

    def _check(self, value: Any, source: str) -> None:
        if len(source) > limits.ROW_CHARACTERS:
            raise InputError(f"{self.place}: {limits.ROW_TOO_LONG}")
        if source.count("[") + source.count("{") > limits.NESTING and too_deep(value):
            raise InputError(f"{self.place}: {limits.TOO_DEEP}")
        if SURROGATE.search(source):
            try:
                json.dumps(value, ensure_ascii=False).encode()
            except UnicodeEncodeError as error:
                half = ascii(error.object[error.start])
                raise InputError(
                    f"{self.place}: {half} is half of a character, as of a cut emoji. Remove it."
                ) from None

    def _expect(self, mark: str) -> None:
        if not self.take(mark):
            found = repr(self.peek()) if self.peek() else "the end of the file"
            raise InputError(f"{self.place}: broken JSON (expected {mark!r}, found {found}). Mend it here or above.")

    def _advance(self, end: int) -> None:
        self.line += self._text.count("\n", self._at, end)
        self._at = end

    def _read_more(self) -> None:
        # Doubling keeps the cost of a long row in proportion to its length.
        more = self._file.read(max(BLOCK, len(self._text) - self._at))
        self._text, self._at, self._ended = self._text[self._at :] + more, 0, not more
