"""Decides how many dialogues to make, so that later stages depend on the count and not on what set it."""

from pathlib import Path
from typing import Any, Literal

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.generate.settings import CorpusParams
from unswayed.generate.size import Size
from unswayed.generate.sizing import CORPUS, DIRECT, dialogues_for, is_used

UNIT: Any = Literal["total", "supervised"]


def run(size: Path, direct_size: Path) -> None:
    corpus = params.load("corpus", CorpusParams)
    data = [str(variant.get("data")) for variant in params.load("variants", dict[str, dict[str, Any]]).values()]
    count = corpus.size
    if count is None:
        budget = params.load("budget", params.Positive)
        count = dialogues_for(budget, params.load("budget_unit", UNIT), corpus.tokens_per_dialogue)
    jsonl.write_json(size, Size(dialogues=count if is_used(CORPUS, data) else 0))
    jsonl.write_json(direct_size, Size(dialogues=count if is_used(DIRECT, data) else 0))
