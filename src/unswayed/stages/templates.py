"""Checks the written templates and, with a model configured, adds those that it proposes."""

from pathlib import Path

from unswayed import jsonl
from unswayed.dialogue.situations import load_situations, load_templates


def run(source: Path, templates: Path) -> None:
    situations = load_situations(source / "situations")
    jsonl.write(templates, load_templates(source / "templates", situations))
