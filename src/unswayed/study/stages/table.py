"""Prints the table of arms and the verdict again. Not a DVC stage: it writes nothing."""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.evaluate.results import Summary
from unswayed.report import table


def run(summary: Path) -> None:
    print(table.render(jsonl.read_json(summary, Summary)))
