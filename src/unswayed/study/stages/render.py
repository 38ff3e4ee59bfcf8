"""Words each plan: a draft, then the writer's rewording wherever it passes the gate."""

import sys
from pathlib import Path
from typing import Any

from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.generate.rendering import draft_groups, render
from unswayed.generate.rewording import Reworder
from unswayed.generate.settings import RenderParams, SocialShare
from unswayed.generate.simulator.plan import Plan
from unswayed.generate.social.scenes import load_social
from unswayed.generate.wording import Wording
from unswayed.models.connect import open_model
from unswayed.models.settings import ApiParams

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
