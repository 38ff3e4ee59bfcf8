"""Prints rows as JSON Lines, for the commands that read a user's file."""

import json
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

HELD_IN_MEMORY = 2**22
# JSON allows these raw, but some readers end a line at them.
LINE_ENDS = re.compile("[\x85\u2028\u2029]")


def input_path(file: Path) -> Path:
    return Path("/dev/stdin") if str(file) == "-" else file


def print_rows(rows: Iterable[dict[str, Any]]) -> int:
    """Holds them back until the last is read, so that a broken file prints nothing that could pass as whole."""
    from tqdm import tqdm

    count = 0
    with tempfile.SpooledTemporaryFile(HELD_IN_MEMORY) as held:
        for row in tqdm(rows, unit=" rows", delay=2, leave=False, disable=None):
            line = LINE_ENDS.sub(lambda end: f"\\u{ord(end[0]):04x}", json.dumps(row, ensure_ascii=False, default=str))
            # Half of a character, in a field that is only passed on, goes out as the escape that it came in as.
            held.write(line.encode(errors="backslashreplace") + b"\n")
            count += 1
        held.seek(0)
        shutil.copyfileobj(held, sys.stdout.buffer)
    sys.stdout.flush()
    return count


def print_tally(headline: str, notes: Counter[str]) -> None:
    print(headline, *(f"{reason}: {count}" for reason, count in sorted(notes.items())), sep="\n", file=sys.stderr)
