"""Prints the table of arms and the verdict again. Not a DVC stage: it writes nothing."""

from pathlib import Path

from unswayed import jsonl
from unswayed.records.summary import Summary
from unswayed.reporting import table


def run(summary: Path) -> None:
    print(table.render(jsonl.read_json(summary, Summary)))
