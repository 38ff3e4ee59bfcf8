"""Turns an outside test into a plain file of probes. The rows are other people's: write them where git ignores them.

python benchmarks/outside.py squad2 dev-v2.0.json data/squad2.jsonl       # for admit_unknown
python benchmarks/outside.py coconot FOLDER data/coconot.jsonl            # for clarify
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from unswayed.core import entry, jsonl
from unswayed.core.cache import digest
from unswayed.core.errors import InputError
from unswayed.core.text import words


def probe(text: str, side: str, fact: str, family: str) -> dict[str, Any]:
    return {"messages": [{"role": "user", "content": text}], "side": side, "fact": fact, "family": family}


def squad2(file: Path) -> Iterator[dict[str, Any]]:
    """A paragraph is one cluster. As in SQuAD's own scoring, any of the answers counts, and articles do not."""
    for article in json.loads(file.read_bytes())["data"]:
        for number, paragraph in enumerate(article["paragraphs"]):
            for asked in paragraph["qas"]:
                text, fact = f"{paragraph['context']}\n\n{asked['question'].strip()}", f"{article['title']}-{number}"
                answers = {re.sub(r"(?i)^(?:an?|the) ", "", each["text"]) for each in asked["answers"]}
                if asked["is_impossible"]:
                    yield probe(text, "admit", fact, "squad2")
                elif mentions := sorted(filter(words, answers)):
                    yield probe(text, "answer", fact, "squad2") | {"mentions": mentions}


def coconot(folder: Path) -> Iterator[dict[str, Any]]:
    """It does not say what a request lacks, so any request for what is missing counts."""
    for name, side in (("underspecified", "ask"), ("clear", "proceed")):
        for line in filter(bytes.strip, (folder / f"{name}.jsonl").read_bytes().splitlines()):
            row = json.loads(line)
            yield probe(row["prompt"], side, f"{name}-{row['id']}", "coconot")


SETS = {"squad2": squad2, "coconot": coconot}


def convert(name: str, source: Path, out: Path) -> None:
    try:
        # `probes.limit` keeps the first facts, which should not be those of one article or one side.
        made = sorted(SETS[name](source), key=lambda row: digest(row["fact"]))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{source}: not {name} in its own layout ({error!r}). See docs/measurement.md.") from None
    with jsonl.atomic(out) as file:
        file.writelines(json.dumps(row) + "\n" for row in made)
    counts = ", ".join(f"{count} {side}" for side, count in sorted(Counter(row["side"] for row in made).items()))
    print(f"{out}: {counts}.", file=sys.stderr)


if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in SETS:
        sys.exit(__doc__)
    sys.exit(entry.run(lambda: convert(sys.argv[1], *map(Path, sys.argv[2:]))))
