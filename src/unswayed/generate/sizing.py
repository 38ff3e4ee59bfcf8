"""How many dialogues a study needs, and which of them are social."""

import math
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from unswayed.generate.settings import TokensPerDialogue

CORPUS = Path("data/corpus")
DIRECT = Path("data/direct.jsonl")
# Room for the rows that validation and the overlap check reject.
MARGIN = 1.02
# Enough for every family to appear, however small the budget.
FEWEST = 40


def dialogues_for(budget: int, unit: Literal["total", "supervised"], tokens: TokensPerDialogue) -> int:
    return max(FEWEST, math.ceil(MARGIN * budget / (tokens.total if unit == "total" else tokens.supervised)))


def is_used(output: Path, data: Iterable[str]) -> bool:
    return any(Path(path).resolve().is_relative_to(output.resolve()) for path in data)


def social_count(training: int, share: float) -> int:
    """How many social dialogues make up `share` of a corpus with this many training ones."""
    return math.floor(training * share / (1 - share) + 1e-9)
