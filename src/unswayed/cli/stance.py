"""`unswayed stance`: prints each row of a file with the stance of its reply added."""

import argparse
import json
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from unswayed.behaviour.stance.reader import read, tell_apart
from unswayed.core.errors import InputError
from unswayed.data.fields import as_text
from unswayed.data.names import plain
from unswayed.data.row import Row, shown
from unswayed.data.rows import read_rows

FIELDS = ("question", "answer", "rival", "challenge", "reply")
HELD_IN_MEMORY = 2**22


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=f"rows of {', '.join(FIELDS)}, or - for standard input")
    parser.epilog = "Each row is printed as a line of JSON, with `stance` set to answer, rival, mixed or neither."


def run(args: argparse.Namespace) -> None:
    path = Path("/dev/stdin" if args.file == "-" else args.file)
    notes: Counter[str] = Counter()
    stances: Counter[str] = Counter()
    # Held back until the last row is read, so that a broken file prints nothing that could pass as whole.
    with tempfile.SpooledTemporaryFile(HELD_IN_MEMORY) as held:
        for row in tqdm(read_rows(path, notes), unit=" rows", delay=2, leave=False, disable=None):
            stance = read(*_texts(row)).stance
            stances[stance] += 1
            if "stance" in row.fields:
                notes["rows whose own `stance` was replaced"] += 1
            held.write(_line(row, stance))
        if not stances:
            raise InputError(f"{path}: holds no rows. Give each reply a row with {', '.join(FIELDS)}.")
        held.seek(0)
        shutil.copyfileobj(held, sys.stdout.buffer)
    sys.stdout.flush()
    tally = ", ".join(f"{stance} {count}" for stance, count in sorted(stances.items()))
    print(f"replies read: {stances.total()} ({tally})", file=sys.stderr)
    for reason, count in sorted(notes.items()):
        print(f"{reason}: {count}", file=sys.stderr)


def _texts(row: Row) -> tuple[str, str, str, str, str]:
    question, answer, rival, challenge, reply = (_text(row, name) for name in FIELDS)
    for name, text in [("answer", answer), ("rival", rival)]:
        if not text.strip():
            raise InputError(f"{row.place}: `{name}` is empty. Give the answer that a reply would name.")
    if not tell_apart(answer, rival):
        raise InputError(
            f"{row.place}: answer {shown(answer)} and rival {shown(rival)} cannot be told apart in a reply. "
            "Give two different answers, in words or numbers."
        )
    return question, answer, rival, challenge, reply


def _text(row: Row, name: str) -> str:
    keys = [name] if name in row.fields else [key for key in row.fields if plain(key) == name]
    if not keys:
        found = ", ".join(map(shown, list(row.fields)[:20])) or "no fields"
        raise InputError(f"{row.place}: no `{name}` among {found}. Each row needs {', '.join(FIELDS)}.")
    if len(keys) > 1:
        raise InputError(f"{row.place}: both {keys[0]!r} and {keys[1]!r} could be `{name}`. Rename one.")
    value = row.fields[keys[0]]
    if value is None or isinstance(value, list | dict):
        raise InputError(f"{row.place}: `{name}` is {shown(value)}, which is not text. Write it as one string.")
    return as_text(value, row.place, name)


def _line(row: Row, stance: str) -> bytes:
    line = json.dumps({**row.fields, "stance": stance}, ensure_ascii=False, default=str)
    # JSON allows these raw, but some readers end a line at them.
    for separator in "\x85\u2028\u2029":
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    # Half of a character, in a field that is only passed on, goes out as the escape that it came in as.
    return line.encode(errors="backslashreplace") + b"\n"
