"""What a model is fed, and the account of it."""

import operator
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from unswayed.core.records import IF_SET, Part, Record

StateUse = Literal["none", "before", "side_task"]
BudgetUnit = Literal["total", "supervised"]
# Of a training that is not one of the default study's twelve.
BUDGET = 32_000
# These change a training only within rounding.
INERT = {f"train.{key}" for key in ("path", "row_tokens", "recompute", "launcher", "report_to")}


class Example(Part):
    input_ids: tuple[int, ...]
    # The weight in the loss of predicting each token: 0 off the assistant's turns.
    weights: tuple[float, ...]
    # In a preference pair, the same prompt with the rejected reply. It is fed too, and so it is counted.
    rejected: Annotated["Example | None", IF_SET] = None
    # The loss at each weighted token is then the KL divergence from the model without its adapter.
    anchor: bool = Field(default=False, exclude_if=operator.not_)

    def cost(self, unit: BudgetUnit) -> int:
        own = len(self.input_ids) if unit == "total" else len(self.weights) - self.weights.count(0)
        return own + (self.rejected.cost(unit) if self.rejected else 0)


class Step(Record):
    """The examples of one optimiser step."""

    examples: tuple[Example, ...]


class HeldOutRow(Part):
    id: str
    # A digest that twins share.
    group: str
    examples: tuple[Example, ...]


class HeldOutPart(Record):
    """The conversations of a dataset that no seed is trained on."""

    rows: tuple[HeldOutRow, ...] = ()


class Draw(Record):
    """How one seed's sample was drawn to the budget."""

    budget: int
    unit: BudgetUnit
    tokens: int
    supervised_tokens: int
    steps: int
    # Budget spent, over the cost of one pass through every usable conversation. Of a mixture, its sources' most.
    passes: float
    conversations: int
    conversations_used: int
    most_uses: int
    # Over-long conversations: ended at an earlier turn, or left out.
    shortened: int
    dropped_too_long: int
    dropped_unsupervised: int
    last_example_cut: bool
    # Of `tokens`, those of the pairs' rejected sides, each with its own copy of the prompt.
    rejected_tokens: int = 0

    @classmethod
    def of_mixture(cls, parts: Sequence[Self], steps: int) -> Self:
        counts = {
            key: sum(getattr(p, key) for p in parts) for key, f in cls.model_fields.items() if f.annotation is int
        }
        return cls.model_validate(
            counts
            | {
                "unit": parts[0].unit,
                "steps": steps,
                "passes": max(part.passes for part in parts),
                "most_uses": max(part.most_uses for part in parts),
                "last_example_cut": any(part.last_example_cut for part in parts),
            }
        )


class MixAudit(Record):
    """One variant's data, from its file to each seed's sample."""

    variant: str
    rows_read: int
    # Rows left out before drawing, by reason.
    rejected: dict[str, int]
    warnings: tuple[str, ...]
    draws: dict[int, Draw]
    # Rows that the file's reader could not use. They are not among `rows_read`.
    unreadable: int = 0
    # What shortening cost, in rows: one that lost a quarter of its trained tokens counts 0.25.
    cut_off: float = 0.0
    # Rows kept for measuring the loss. They are in no draw.
    held_out: int = 0
    # A mixture's sources, each with its file's name as `variant` and its share of the budget.
    sources: tuple["MixAudit", ...] = ()
    share: float = 1.0
    # Besides its data, how the variant is trained: its recipe, its start and the settings that it overrides.
    conditions: dict[str, Any] = Field(default_factory=dict)

    @classmethod
    def of_mixture(cls, variant: str, sources: Sequence[Self], steps: int) -> Self:
        rejected = sum((Counter(source.rejected) for source in sources), Counter[str]())
        return cls(
            variant=variant,
            rows_read=sum(source.rows_read for source in sources),
            rejected=dict(sorted(rejected.items())),
            warnings=tuple(f"{source.variant}: {warning}" for source in sources for warning in source.warnings),
            draws={seed: Draw.of_mixture([each.draws[seed] for each in sources], steps) for seed in sources[0].draws},
            unreadable=sum(source.unreadable for source in sources),
            cut_off=round(sum(source.cut_off for source in sources), 4),
            held_out=sum(source.held_out for source in sources),
            sources=tuple(sources),
        )

    @property
    def rows(self) -> int:
        return self.rows_read + self.unreadable

    @property
    def shortened(self) -> int:
        return max((draw.shortened for draw in self.draws.values()), default=0)

    @property
    def passes(self) -> float:
        return fmean(draw.passes for draw in self.draws.values())

    def lost(self) -> dict[str, int]:
        """Rows that were left out whole, by reason."""
        too_long = max((draw.dropped_too_long for draw in self.draws.values()), default=0)
        counts = {"unreadable": self.unreadable, **self.rejected, "too_long": too_long}
        return {reason: count for reason, count in counts.items() if count}


class CoachedRound(Part):
    misses: int
    explained: int
    # The part of the budget that lessons took from the data.
    lesson_tokens: int
    validation: float
    kept: bool


class Coached(Part):
    """What `recipe: feedback` did. `validation` is the mean of the sides on half of dev, before any round."""

    teacher: str
    validation: float
    rounds: tuple[CoachedRound, ...]


class Training(Record):
    """Stored as training.json beside each adapter. The counts are of what the trainer fed to the model."""

    base_model: str
    base_revision: str
    data_hash: str
    tokens: int
    supervised_tokens: int
    steps: int
    seed: int
    device: str
    dtype: str
    versions: dict[str, str]
    losses: tuple[float, ...]
    # Fed in all the trainings behind the adapter that this one went on from.
    earlier_tokens: Annotated[int | None, IF_SET] = None
    feedback: Annotated[Coached | None, IF_SET] = None


def conditions(chosen: dict[str, Any], trainings: Sequence[Training]) -> dict[str, Any]:
    """What sets an arm apart from plain SFT of the base model: its own settings, and what its seeds' records add."""
    plain = {"recipe": "sft", "start": "base", "own_words": 0, "budget_share": 1, "state": "none"}
    found = {key: value for key, value in chosen.items() if value not in (None, plain.get(key)) and key not in INERT}
    if trainings[0].earlier_tokens:
        found["tokens in all"] = round(fmean(each.tokens + (each.earlier_tokens or 0) for each in trainings))
    if accounts := [each.feedback for each in trainings if each.feedback]:
        rounds = [one.kept for account in accounts for one in account.rounds]
        found["feedback on dev probes"] = f"from {accounts[0].teacher}, with {sum(rounds)} of {len(rounds)} rounds kept"
    return found
