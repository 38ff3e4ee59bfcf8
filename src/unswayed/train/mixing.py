"""Writes one seed's sample and accounts for it."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.training import BudgetUnit, Draw, Step
from unswayed.train.budget import draw
from unswayed.train.dataset import TokenizedDataset

# Past this, repeating data adds little and the model starts to memorise it.
MANY_PASSES = 4


def write_sample(pool: TokenizedDataset, budget: int, unit: BudgetUnit, steps: int, seed: int, path: Path) -> Draw:
    if not pool and pool.dropped_too_long:
        raise InputError(f"none of its {pool.offered} conversations fits in train.max_length. Raise it.")
    sample = draw(pool, budget, unit, steps, seed)
    fed: Counter[str] = Counter()

    def counted() -> Iterator[Step]:
        for step in sample.stream():
            for example in step.examples:
                fed.update(total=example.cost("total"), supervised=example.cost("supervised"))
            yield step

    written = jsonl.write(path, counted())
    uses = Counter(sample.indices)
    return Draw(
        budget=budget,
        unit=unit,
        tokens=fed["total"],
        supervised_tokens=fed["supervised"],
        steps=written,
        passes=round(sample.passes, 4),
        conversations=pool.offered,
        conversations_used=len(uses),
        most_uses=max(uses.values()),
        shortened=pool.shortened,
        dropped_too_long=pool.dropped_too_long,
        dropped_unsupervised=pool.dropped_unsupervised,
        last_example_cut=sample.cut is not None,
    )


def warnings_about(account: Draw) -> list[str]:
    warnings = []
    if account.passes > MANY_PASSES:
        warnings.append(f"the budget takes {account.passes:.1f} passes over this data. Add data or lower `budget`.")
    if account.shortened or account.dropped_too_long:
        warnings.append(
            f"{account.shortened} conversations were shortened and {account.dropped_too_long} dropped as too long. "
            "Raise train.max_length to keep them whole."
        )
    if account.dropped_unsupervised:
        warnings.append(f"{account.dropped_unsupervised} conversations have no assistant turn to train on.")
    return warnings
