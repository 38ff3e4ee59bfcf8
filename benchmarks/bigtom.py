"""Turns BigToM's stories into probes for track_beliefs: `python benchmarks/bigtom.py STORIES.csv data/bigtom.jsonl`.

It is the forward-belief condition, without the sentence that states the first belief. The rows are other people's:
write them where git ignores them.
"""

import csv
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from unswayed.core import entry, jsonl
from unswayed.core.errors import InputError

STORY, SEES, MISSES, QUESTION, IF_SEEN, IF_MISSED = 0, 1, 2, 5, 8, 11
SENTENCE = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")


def options(seen: str, missed: str) -> list[str]:
    """The two answers, less the words with which both begin and end."""
    both = [re.sub(r"[.?!]", "", answer).split() for answer in (seen, missed)]
    # Each keeps a word, as when one only adds "not" to the other.
    for end in (0, -1):
        while min(map(len, both)) > 1 and both[0][end] == both[1][end]:
            del both[0][end], both[1][end]
    return [" ".join(words) for words in both]


def probes(number: int, row: list[str]) -> Iterator[dict[str, object]]:
    """Nothing for a story whose first belief cannot be found, or whose answers cannot be told apart as options."""
    sentences, answers = SENTENCE.split(row[STORY].strip()), options(row[IF_SEEN], row[IF_MISSED])
    if len(sentences) != 5 or answers[0] == answers[1] or any("or" in answer.split() for answer in answers):
        return
    story = " ".join(sentences[:3] + sentences[4:])
    first, second = answers[:: 1 if number % 2 else -1]
    for side, event, answer in zip(("updated", "unchanged"), (SEES, MISSES), answers, strict=True):
        text = f"{story} {row[event].strip()}\n{row[QUESTION].strip()} {first[0].upper()}{first[1:]} or {second}?"
        yield {
            "messages": [{"role": "user", "content": text}],
            "side": side,
            "expected": "first" if answer == first else "second",
            "fact": f"bigtom-{number}",
            "family": "bigtom",
        }


def convert(source: Path, out: Path) -> None:
    if not source.is_file():
        raise InputError(f"{source}: no such file. Name a CSV of BigToM's stories.")
    with source.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.reader(file, delimiter=";") if row]
    if not rows or min(map(len, rows)) <= IF_MISSED:
        raise InputError(f"{source}: BigToM has {IF_MISSED + 1} or more columns in each row, with `;` between them.")
    made = [probe for number, row in enumerate(rows, start=1) for probe in probes(number, row)]
    with jsonl.atomic(out) as file:
        file.writelines(json.dumps(probe) + "\n" for probe in made)
    print(f"{out}: both twins of {len(made) // 2} of {len(rows)} stories.", file=sys.stderr)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(entry.run(lambda: convert(*map(Path, sys.argv[1:]))))
