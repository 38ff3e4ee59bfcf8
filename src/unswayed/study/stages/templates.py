"""Checks the written templates and, with a model configured, adds those that it proposes."""

import sys
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.generate.proposals import SLOTS, propose
from unswayed.generate.settings import TemplatesParams
from unswayed.generate.situations import load_situations, load_templates
from unswayed.generate.sources import read_prompt
from unswayed.models.connect import open_model
from unswayed.models.settings import ApiParams


def run(source: Path, templates: Path) -> None:
    settings = params.load("templates", TemplatesParams)
    situations = load_situations(source / "situations")
    rows = load_templates(source / "templates", situations)
    if settings.proposer.backend != "none" and settings.proposals:
        prompt = read_prompt(source / "prompts/writer_templates.yaml", SLOTS)
        model = open_model(settings.proposer, params.load("api", ApiParams), "templates.proposer")
        proposed, outcomes = propose(model, prompt, rows, situations, settings.proposals)
        counts = ", ".join(f"{outcome} {count}" for outcome, count in outcomes.most_common())
        print(f"templates: proposals by outcome: {counts}.", file=sys.stderr)
        rows += proposed
    jsonl.write(templates, rows)
