"""The budget, the variants and the trainer's settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from unswayed.core.settings import Count, Positive, Rate, Section, Share, pick
from unswayed.core.training import BudgetUnit

RESERVED_ARMS = ("base", "prompted", "rfl")


def _usable_name(name: str) -> str:
    if name.lower() in RESERVED_ARMS:
        raise ValueError(f"{', '.join(RESERVED_ARMS)} are reserved for other arms. Choose another name")
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", name):
        raise ValueError("a variant's name is a letter followed by letters, digits, _ or -. Rename it")
    return name


def _distinct(seeds: list[int]) -> list[int]:
    if not seeds or len(set(seeds)) < len(seeds):
        raise ValueError("should list one seed or more, each once, such as [0, 1, 2]")
    return seeds


class VariantParams(Section):
    data: Annotated[str, Field(min_length=1)]
    columns: dict[str, str] | None = None


Variants = dict[Annotated[str, AfterValidator(_usable_name)], VariantParams]
# Strict, since DVC would name a stage and a folder after `1.0` as it is typed.
Seeds = Annotated[list[Annotated[int, Field(strict=True, ge=0, lt=2**32)]], AfterValidator(_distinct)]


@dataclass(frozen=True)
class Budget:
    budget: int
    budget_unit: BudgetUnit
    seeds: list[int]


def load_budget(tree: Mapping[str, Any]) -> Budget:
    """These three keys stand at the top level, so they have no Section."""
    shapes: dict[str, Any] = {"budget": Positive, "budget_unit": BudgetUnit, "seeds": Seeds}
    return Budget(**{key: pick(tree, key, shape) for key, shape in shapes.items()})


class TrainParams(Section):
    rank: Positive
    alpha: Rate
    learning_rate: Rate
    warmup: Share
    step_tokens: Positive
    max_length: Annotated[Count, Field(ge=16)]
    dtype: Literal["auto", "float32", "bfloat16"]
    path: Literal["auto", "4bit", "plain"]
    row_tokens: Positive
    recompute: bool
    launcher: str | None
