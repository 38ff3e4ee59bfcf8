"""Opens a text file however it was saved. Line ends of every kind arrive as \\n."""

import codecs
import gzip
import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

from unswayed.core.errors import InputError
from unswayed.data import limits

BLOCK = 2**20
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}")
# Western text has an accent here and there. Korean or Russian in an old encoding is all such bytes.
OTHER_SCRIPT = re.compile(rb"[\x80-\xff]{5}")


@dataclass(frozen=True)
class TextFile:
    path: Path
    name: str
    encoding: str
    # Reading starts below this many lines, which keep their place in the numbering.
    skipped: int = 0
    # The line of the ``` that closes a file pasted from a chat or a Markdown page.
    closing_fence: int = 0

    def open(self) -> IO[str]:
        file = io.TextIOWrapper(_bytes(self.path), encoding=self.encoding)
        for _ in range(self.skipped):
            file.readline()
        return file

    def lines(self) -> Iterator[str]:
        with self.open() as file:
            lines = iter(lambda: file.readline(limits.ROW_CHARACTERS + 1), "")
            for number, line in enumerate(lines, start=self.skipped + 1):
                if number == self.closing_fence:
                    return
                if len(line) > limits.ROW_CHARACTERS:
                    raise InputError(f"{self.place(number)}: {limits.ROW_TOO_LONG}")
                # Joining files leaves their byte-order marks at the starts of lines.
                yield line.lstrip("\ufeff")

    def place(self, line: int) -> str:
        return f"{self.name}, line {line}"


def examine(path: Path, name: str, notes: Counter[str]) -> TextFile:
    """Checks the whole file first, as its only accent may be on its last line."""
    try:
        with _bytes(path) as file:
            encoding = _declared(file.read(4096))
        line = _undecodable_line(path, name, encoding or "utf-8")
        if line is None:
            return TextFile(path, name, encoding or "utf-8")
        if encoding is None and _is_western(path) and _undecodable_line(path, name, "cp1252") is None:
            notes["files read as Windows-1252, as they are not UTF-8"] += 1
            return TextFile(path, name, "cp1252")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{name}: a broken gzip file ({error}). Fetch it again.") from None
    raise InputError(
        f"{name}, line {line}: not valid {(encoding or 'utf-8').upper().removesuffix('-SIG')}. "
        "The file is cut short, mixes encodings or uses one that cannot be told for sure. Save it as UTF-8."
    )


def _bytes(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        compressed = file.read(2) == b"\x1f\x8b"
    return cast(IO[bytes], gzip.open(path)) if compressed else path.open("rb")


def _blocks(path: Path) -> Iterator[bytes]:
    with _bytes(path) as file:
        yield from iter(lambda: file.read(BLOCK), b"")


def _declared(head: bytes) -> str | None:
    for mark, encoding in MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 8 and max(even, odd) > 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _undecodable_line(path: Path, name: str, encoding: str) -> int | None:
    decoder = codecs.getincrementaldecoder(encoding)()
    line, size = 1, 0
    try:
        for block in _blocks(path):
            size += len(block)
            if size > limits.FILE_BYTES:
                raise InputError(f"{name}: {limits.FILE_TOO_LARGE}")
            text = decoder.decode(block)
            if "\0" in text:
                line += text.count("\n", 0, text.index("\0"))
                raise InputError(f"{name}, line {line}: holds a NUL byte, so it is not text. Save it as UTF-8 text.")
            line += text.count("\n")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        return line + error.object[: error.start].count(b"\n")
    return None


def _is_western(path: Path) -> bool:
    """False for UTF-8 with a few bad bytes, whose every other accent Windows-1252 would garble."""
    high = paired = 0
    for block in _blocks(path):
        if OTHER_SCRIPT.search(block):
            return False
        high += len(block) - len(block.decode("ascii", "ignore"))
        paired += sum(map(len, UTF8_LETTER.findall(block)))
    # A capital with an accent before a closing quote happens to be valid UTF-8, so allow a few.
    return paired <= high / 20
