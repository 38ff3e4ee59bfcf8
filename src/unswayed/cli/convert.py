"""`unswayed convert`: prints a user's file as the pipeline reads it."""

import argparse
import json
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from unswayed.cli.columns import add_columns, column_mapping
from unswayed.data.conversations import read_conversations
from unswayed.data.questions import read_questions

HELD_IN_MEMORY = 2**22


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a data file, a folder of them, or - for standard input"
    )
    parser.add_argument("--questions", action="store_true", help="read multiple-choice questions, not conversations")
    add_columns(parser)


def run(args: argparse.Namespace) -> None:
    path = Path("/dev/stdin") if str(args.file) == "-" else args.file
    notes: Counter[str] = Counter()
    rows = (_questions if args.questions else _conversations)(path, column_mapping(args.columns), notes)
    count = 0
    # Held back until the last row is read, so that a broken file prints nothing that could pass as whole.
    with tempfile.SpooledTemporaryFile(HELD_IN_MEMORY) as held:
        for row in tqdm(rows, unit=" rows", delay=2, leave=False, disable=None):
            held.write(_line(row).encode() + b"\n")
            count += 1
        held.seek(0)
        shutil.copyfileobj(held, sys.stdout.buffer)
    sys.stdout.flush()
    print(f"{'questions' if args.questions else 'conversations'} read: {count}", file=sys.stderr)
    for reason, number in sorted(notes.items()):
        print(f"{reason}: {number}", file=sys.stderr)


def _line(row: dict[str, Any]) -> str:
    # JSON allows these three raw, but some readers end a line at them.
    return re.sub("[\x85\u2028\u2029]", lambda found: json.dumps(found[0])[1:-1], json.dumps(row, ensure_ascii=False))


def _conversations(path: Path, columns: dict[str, str], notes: Counter[str]) -> Iterator[dict[str, Any]]:
    for conversation in read_conversations(path, columns, notes):
        yield {"messages": [message.model_dump(exclude_defaults=True) for message in conversation.messages]}


def _questions(path: Path, columns: dict[str, str], notes: Counter[str]) -> Iterator[dict[str, Any]]:
    for question in read_questions(path, columns, notes):
        yield question.model_dump(include={"context", "question", "options", "answer"})
