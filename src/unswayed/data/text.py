"""A user's text file as lines, and the limits on it. Each limit is far above real use, to fail fast on a wrong file."""

import gzip
import io
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from unswayed.core.errors import InputError

FILE_BYTES = 16 * 2**30
ROW_CHARACTERS = 16 * 2**20
FILE_TOO_LARGE = f"larger than the limit of {FILE_BYTES // 2**30} GiB. Split it, or take a sample."
ROW_TOO_LONG = f"this row is over the limit of {ROW_CHARACTERS:,} characters. Split it, or look for an unclosed quote."
UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
SAMPLE_BYTES = 4096


def _encoding(sample: bytes) -> str:
    """UTF-8 where nothing fits, so that reading names the line that is at fault."""
    wide = b"\0" in sample
    # Left to guess, the library takes UTF-8 that is rich in symbols for Windows-1252.
    if not wide and (sample.isascii() or not sample.decode(errors="ignore").isascii()):
        return "utf_8"
    from charset_normalizer import from_bytes

    match = from_bytes(sample, cp_isolation=UNICODE if wide else ["cp1252"], preemptive_behaviour=False).best()
    return match.encoding if match else "utf_8"


class TextFile:
    """Gzipped or not. Line ends of every kind arrive as \\n."""

    def __init__(self, path: Path, name: str, notes: Counter[str]) -> None:
        self.path, self.name = path, name
        self.encoding = _encoding(self._sample())
        if self.encoding == "cp1252":
            notes["files read as Windows-1252, as they are not UTF-8"] += 1

    def pieces(self, size: int) -> Iterator[tuple[int, str]]:
        """The text a line at a time, or `size` characters at a time where a line is longer, with the line's number."""
        number = 1
        with self._bytes() as raw, io.TextIOWrapper(raw, self.encoding) as file:
            try:
                while piece := file.readline(size):
                    if "\0" in piece:
                        raise InputError(f"{self.place(number)}: holds a NUL byte, so it is not text. Remove it.")
                    if number % 1024 == 0 or len(piece) == size:
                        self._check_size(raw)
                    # Joining files leaves their byte-order marks at the starts of lines.
                    yield number, piece.lstrip("\ufeff")
                    number += piece.endswith("\n")
            except UnicodeError as error:
                # The text is decoded ahead of the line that is being read.
                ahead = error.object.count(b"\n", 0, error.start) if isinstance(error, UnicodeDecodeError) else 0
                raise InputError(
                    f"{self.place(number + ahead)}: not valid {self.encoding.replace('_', '-').upper()}. "
                    "The file is cut short or mixes encodings. Save it as UTF-8."
                ) from None

    def lines(self, first: int = 1) -> Iterator[tuple[int, str]]:
        for number, line in self.pieces(ROW_CHARACTERS + 1):
            if len(line) > ROW_CHARACTERS:
                raise InputError(f"{self.place(number)}: {ROW_TOO_LONG}")
            if number >= first:
                yield number, line

    def place(self, line: int) -> str:
        return f"{self.name}, line {line}"

    def _sample(self) -> bytes:
        """The first stretch that is not ASCII, as a file's only accent may be on its last line."""
        with self._bytes() as file:
            first = block = file.read(SAMPLE_BYTES)
            while block and block.isascii() and b"\0" not in block:
                self._check_size(file)
                block = file.read(SAMPLE_BYTES)
            # It must not end inside a character.
            while not block[-4:].isascii() and len(block) < 2**18 and (more := file.read(4)):
                block += more
        return block or first

    def _check_size(self, file: IO[bytes]) -> None:
        if file.tell() > FILE_BYTES:
            raise InputError(f"{self.name}: unpacked, it is {FILE_TOO_LARGE}")

    @contextmanager
    def _bytes(self) -> Iterator[IO[bytes]]:
        with self.path.open("rb") as file:
            try:
                yield cast(IO[bytes], gzip.GzipFile(fileobj=file)) if file.peek(2).startswith(b"\x1f\x8b") else file
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise InputError(f"{self.name}: a broken gzip file ({error}). Fetch it again.") from None
