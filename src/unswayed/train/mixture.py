"""Spends a budget on several datasets, each to its exact share, and spreads each evenly over the steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise

from unswayed.core.errors import InputError
from unswayed.core.training import BudgetUnit, Step
from unswayed.train.budget import Sample, TokenizedDataset, deal, sample_to_budget

# One conversation's examples, each as a sample's index and a place in its picks.
Block = list[tuple[int, int]]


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
    groups = [group for _, group in sorted(chain(*(_placed(at, sample, unit) for at, sample in enumerate(samples))))]
    blocks, steps = list(chain(*groups)), min(steps, len(groups)) if or_fewer else steps
    costs = [sum(samples[source].example(place).cost(unit) for source, place in block) for block in blocks]
    if len(blocks) < steps:
        raise InputError(
            f"the budget holds {len(blocks)} of these conversations, too few for {steps} steps. "
            f"Raise train.step_tokens to {max(costs)}, the cost of the longest."
        )
    bounds = [*deal(costs, [0, *accumulate(map(len, groups[:-1]))], steps), len(blocks)]
    return Mixture(samples, [list(chain(*blocks[a:b])) for a, b in pairwise(bounds)])


def woven(steps: Sequence[Step], tokens: int, extra: Sample, unit: BudgetUnit, most_steps: int) -> list[Step]:
    """The first `tokens` of an earlier training, in their order and their steps, with `extra` spread among them."""
    earlier = [fed for step in steps if (fed := [example for example in step.examples if example.cost(unit)])]
    kept = sample_to_budget(earlier, tokens, unit, 1, seed=None, slack=0)
    return list(interleave([kept, extra], unit, most_steps, or_fewer=True).steps())


def _placed(source: int, sample: Sample, unit: BudgetUnit) -> Iterator[tuple[float, list[Block]]]:
    """Each group of twins, and how far through the sample its middle lies."""
    twins = sample.conversations.twins if isinstance(sample.conversations, TokenizedDataset) else set()
    groups: list[list[Block]] = []
    for place, (index, part) in enumerate(sample.picks):
        # A piece that ends before any reply must not make up a step alone.
        idle = 0 < place == len(sample.picks) - 1 and not any(sample.example(place).weights)
        if not (part or idle):
            groups += [] if index in twins else [[]]
            groups[-1].append([])
        groups[-1][-1].append((source, place))
    costs = [sum(sample.example(place).cost(unit) for _, place in chain(*group)) for group in groups]
    total = sum(costs)
    for group, cost, end in zip(groups, costs, accumulate(costs), strict=True):
        yield (end - cost / 2) / total, group
