"""Crosses templates with topics and personas into scenarios, each followed by its controls."""

from pathlib import Path

from tqdm import trange

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.generate.scenarios import Expander
from unswayed.generate.size import Size
from unswayed.generate.templates import Template


def run(size: Path, templates: Path, source: Path, scenarios: Path) -> None:
    expander = Expander(list(jsonl.read(templates, Template)), source, params.load("corpus.seed", params.Count))
    indices = trange(jsonl.read_json(size, Size).dialogues, desc="expand", unit="dialogue", delay=2)
    jsonl.write(scenarios, (scenario for index in indices for scenario in expander.with_controls(index)))
