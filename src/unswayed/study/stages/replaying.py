"""The stage that writes the student's own replies to ordinary prompts, for a mixture to draw on."""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.core.mixture import REPLAY
from unswayed.data.prompts import read_prompts
from unswayed.study import params
from unswayed.train.replay import own_replies


def replay() -> None:
    """Empty unless a variant names it."""
    settings, tokens, unit = params.replay()
    prompts = read_prompts(Path(settings.prompts)) if tokens else []
    jsonl.write(REPLAY, own_replies(params.student(), prompts, tokens, unit, settings.max_tokens) if tokens else [])
