"""Spends a budget on several datasets, each to its exact share, and spreads each evenly over the steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from unswayed.core.errors import InputError
from unswayed.core.training import BudgetUnit, Step
from unswayed.train.budget import Sample, TokenizedDataset, sample_to_budget, step_starts


def allot(budget: int, shares: Sequence[float]) -> list[int]:
    """Whole tokens that sum to the budget, each within one of its share."""
    return [end - start for start, end in pairwise([0, *(round(budget * part) for part in accumulate(shares))])]


@dataclass(frozen=True)
class Mixture:
    samples: Sequence[Sample]
    # Each step's examples, as a sample's index and a place in its picks.
    dealt: list[list[tuple[int, int]]]

    def steps(self) -> Iterator[Step]:
        for step in self.dealt:
            yield Step(examples=tuple(self.samples[source].example(place) for source, place in step))


def interleave(samples: Sequence[Sample], unit: BudgetUnit, steps: int, or_fewer: bool = False) -> Mixture:
    """Ordered by how far each conversation is through its own sample, so any stretch of training has the shares."""
    placed = _placed(samples, unit, twins_together=True)
    steps = min(steps, len(placed)) if or_fewer else steps
    if len(placed) < steps:
        placed = _placed(samples, unit, twins_together=False)
    if len(placed) < steps:
        raise InputError(
            f"the budget holds {len(placed)} of these conversations, too few for {steps} steps. "
            f"Raise train.step_tokens to {max(cost for *_, cost in placed)}, the cost of the longest."
        )
    bounds = [*step_starts([cost for *_, cost in placed], steps), len(placed)]
    return Mixture(samples, [[pick for _, block, _ in placed[a:b] for pick in block] for a, b in pairwise(bounds)])


def woven(steps: Sequence[Step], tokens: int, extra: Sample, unit: BudgetUnit, most_steps: int) -> list[Step]:
    """The first `tokens` of an earlier training, in their order and their steps, with `extra` spread among them."""
    earlier = [fed for step in steps if (fed := [example for example in step.examples if example.cost(unit)])]
    kept = sample_to_budget(earlier, tokens, unit, 1, seed=None, slack=0)
    return list(interleave([kept, extra], unit, most_steps, or_fewer=True).steps())


def _placed(
    samples: Sequence[Sample], unit: BudgetUnit, twins_together: bool
) -> list[tuple[float, list[tuple[int, int]], int]]:
    placed = []
    for source, sample in enumerate(samples):
        blocks = _blocks(sample, twins_together)
        costs = [sum(sample.example(place).cost(unit) for place in block) for block in blocks]
        total = sum(costs)
        for block, cost, end in zip(blocks, costs, accumulate(costs), strict=True):
            placed.append(((end - cost / 2) / total, [(source, place) for place in block], cost))
    return sorted(placed)


def _blocks(sample: Sample, twins_together: bool) -> list[list[int]]:
    """The places of the picks that stay side by side."""
    data = sample.conversations
    twins = data.twins if twins_together and isinstance(data, TokenizedDataset) else set()
    starts = accumulate(not part and index not in twins for index, part in sample.picks)
    blocks = [[place for place, _ in run] for _, run in groupby(enumerate(starts), key=lambda pair: pair[1])]
    # A piece that ends before any reply must not make up a step alone.
    if len(blocks) > 1 and not any(sample.example(blocks[-1][0]).weights):
        blocks[-2:] = [blocks[-2] + blocks[-1]]
    return blocks
