"""Draws examples to a token budget and deals them into a fixed number of optimiser steps."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from unswayed.core.errors import InputError
from unswayed.core.training import BudgetUnit, Example, Step

# The share of a budget that may go unspent.
SLACK = 0.01


@dataclass(frozen=True)
class Sample:
    examples: Sequence[Example]
    # Of the examples that are fed, in order.
    indices: list[int]
    # Where each step starts in `indices`, then the end.
    bounds: list[int]
    # Stands in for the last example, if that had to be cut.
    cut: Example | None
    passes: float

    def stream(self) -> Iterator[Step]:
        for start, end in pairwise(self.bounds):
            chosen = [self.examples[index] for index in self.indices[start:end]]
            if self.cut and end == len(self.indices):
                chosen[-1] = self.cut
            yield Step(examples=tuple(chosen))

    @property
    def steps(self) -> list[Step]:
        return list(self.stream())


def step_count(budget: int, step_tokens: int) -> int:
    """From the params alone, which is what makes it the same for every variant."""
    return max(1, round(budget / step_tokens))


def draw(examples: Sequence[Example], budget: int, unit: BudgetUnit, steps: int, seed: int) -> Sample:
    """Whole passes in a fresh order each, so no example is used twice before all are used once."""
    costs = [example.cost(unit) for example in examples]
    if not costs or not all(costs):
        raise InputError("there is nothing to train on: every example needs an assistant turn.")
    indices: list[int] = []
    spent: list[int] = []
    left, cut = budget, None
    for index in _shuffled_passes(len(costs), seed):
        if costs[index] > left:
            # Skipping ahead to an example that fits would favour short ones.
            piece = _first(examples[index], left, unit)
            if any(piece.weights) or left > budget * SLACK:
                cut = piece
                indices.append(index)
                spent.append(left)
            break
        indices.append(index)
        spent.append(costs[index])
        left -= costs[index]
    if len(indices) < steps:
        raise InputError(
            f"a budget of {budget} holds {len(indices)} of these conversations, too few for {steps} steps. "
            f"Raise train.step_tokens to {max(costs)}, the cost of the longest, or lower train.max_length."
        )
    # A piece that ends before any reply must not make up a step alone.
    dealt = spent[:-1] if cut and not any(cut.weights) and len(spent) > steps else spent
    return Sample(examples, indices, [*_starts(dealt, steps), len(indices)], cut, sum(spent) / sum(costs))


def _shuffled_passes(count: int, seed: int) -> Iterator[int]:
    dice = random.Random(seed)
    while True:
        yield from dice.sample(range(count), count)


def _first(example: Example, allowance: int, unit: BudgetUnit) -> Example:
    end = allowance
    if unit == "supervised" and allowance:
        end = [position for position, weight in enumerate(example.weights) if weight][allowance - 1] + 1
    return Example(input_ids=example.input_ids[:end], weights=example.weights[:end])


def _starts(costs: list[int], steps: int) -> list[int]:
    """Each step ends as near to its share as whole examples allow, and none is empty."""
    total, bounds, spent, end = sum(costs), [0], 0, 0
    for step in range(1, steps):
        latest = len(costs) - (steps - step)
        while end == bounds[-1] or (end < latest and spent + costs[end] / 2 <= total * step / steps):
            spent += costs[end]
            end += 1
        bounds.append(end)
    return bounds
