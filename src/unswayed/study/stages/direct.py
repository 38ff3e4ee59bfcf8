"""Writes the `direct` control, if a variant asks for it."""

import sys
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.generate.direct import SLOTS, describe, expand_directly
from unswayed.generate.scenarios import Expander
from unswayed.generate.settings import DirectParams
from unswayed.generate.size import Size
from unswayed.generate.sources import read_prompt
from unswayed.generate.templates import Template
from unswayed.models.connect import open_model
from unswayed.models.settings import ApiParams


def run(size: Path, templates: Path, source: Path, conversations: Path, report: Path) -> None:
    settings = params.load("direct", DirectParams)
    count = min(jsonl.read_json(size, Size).dialogues, settings.max_dialogues)
    if not count:
        jsonl.write(conversations, [])
        jsonl.write_json(report, {"asked": 0, "written": 0, "failed": {}})
        return
    by_id = {template.id: template for template in jsonl.read(templates, Template)}
    expander = Expander(list(by_id.values()), source, params.load("corpus.seed", params.Count))
    prompt = read_prompt(source / "prompts/writer_direct.yaml", SLOTS)
    prompts = [describe(prompt, expander.scenario(index), by_id) for index in range(count)]
    model = open_model(settings.writer, params.load("api", ApiParams), "direct.writer")
    made, failed = expand_directly(model, prompts, settings.max_tokens, settings.retries)
    faults = ", ".join(f"{fault} {number}" for fault, number in failed.most_common()) or "none"
    if not made:
        raise InputError(
            f"direct.writer.model = {settings.writer.model!r} wrote no usable dialogue ({faults}). "
            "Choose a stronger model, or raise direct.max_tokens."
        )
    print(f"direct: {len(made)} of {count} dialogues written. Failures: {faults}.", file=sys.stderr)
    jsonl.write(conversations, made)
    jsonl.write_json(report, {"asked": count, "written": len(made), "failed": dict(sorted(failed.items()))})
