"""Words each plan: a draft, then the writer's rewording wherever it passes the gate."""

import sys
from pathlib import Path
from typing import Any

from tqdm import tqdm

from unswayed import jsonl, params
from unswayed.dialogue.params import RenderParams, SocialShare
from unswayed.dialogue.rendering import draft_groups, render
from unswayed.dialogue.rewording import Reworder
from unswayed.dialogue.social import load_social
from unswayed.dialogue.wording import Wording
from unswayed.llm.connect import open_model
from unswayed.llm.params import ApiParams
from unswayed.records.plan import Plan

SHARE: Any = SocialShare


def run(plans: Path, source: Path, dialogues: Path) -> None:
    settings = params.load("render", RenderParams)
    share = params.load("corpus.social_share", SHARE)
    social = load_social(source / "social") if share else None
    groups = draft_groups(jsonl.read(plans, Plan), Wording(source / "wording"), social, share)
    reworder = None
    if settings.writer.backend != "none" and settings.max_dialogues and plans.stat().st_size:
        model = open_model(settings.writer, params.load("api", ApiParams), "render.writer")
        reworder = Reworder(model, source / "prompts/writer_lines.yaml", settings.max_words, settings.retries)
    rows = render(groups, reworder, settings.max_dialogues)
    jsonl.write(dialogues, tqdm(rows, desc="render", unit="dialogue", delay=2))
    if reworder:
        counts = ", ".join(f"{outcome} {count}" for outcome, count in (+reworder.outcomes).most_common())
        print(f"render: lines by outcome: {counts}.", file=sys.stderr)
