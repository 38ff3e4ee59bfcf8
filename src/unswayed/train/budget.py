"""Tokenises conversations, samples them to a token budget and deals them into a fixed number of optimiser steps."""

import heapq
import random
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import IO, Any, NamedTuple

from unswayed.core.errors import InputError
from unswayed.core.records import Conversation
from unswayed.core.training import BudgetUnit, Draw, Example, Step
from unswayed.data.conversations import untrained
from unswayed.models.chat_template import ChatTemplate

# The share of a budget that may go unspent.
SLACK = 0.01
# Past this, repeating data adds little and the model starts to memorise it.
MANY_PASSES = 4

# One conversation as it is fed: several examples where the chat template rewrites earlier turns.
Encoded = Sequence[Example]


def cost(examples: Encoded, unit: BudgetUnit = "total") -> int:
    return sum(example.cost(unit) for example in examples)


def length(examples: Encoded) -> int:
    """What `train.max_length` limits."""
    return max(len(side.input_ids) for example in examples for side in (example, example.rejected) if side)


class Overrun(NamedTuple):
    """A conversation that is longer than `train.max_length`."""

    length: int
    # The share of its trained tokens that went: 1 where it was dropped.
    lost: float
    id: str


class TokenizedDataset(Sequence[Encoded]):
    """Kept in a file, so that memory does not grow with the budget."""

    def __init__(self, file: IO[bytes], template: ChatTemplate, max_length: int) -> None:
        self._file = file
        self._template = template
        self._max_length = max_length
        self._ends = array("q", [0])
        self.overruns: list[Overrun] = []
        self.unsupervised = 0
        # Trained replies with a state and without, where the template trains on it.
        self.stated = self.stateless = 0
        self._group: str | None = None
        # The indices of conversations that are twins of the one before.
        self.twins: set[int] = set()

    def add(self, conversation: Conversation) -> None:
        """The whole conversation, or as many of its exchanges as fit."""
        messages = conversation.messages
        if conversation.rejected:
            messages = (*untrained(messages[:-1]), messages[-1])
        ends = [place + 1 for place, message in enumerate(messages) if message.role == "assistant" and message.train]
        if not ends:
            self.unsupervised += 1
            return
        if self._template.state != "none":
            stated = sum(bool(messages[end - 1].state) for end in ends)
            self.stated, self.stateless = self.stated + stated, self.stateless + len(ends) - stated
        kept = whole = self._template.encode(messages[: ends[-1]])
        if conversation.rejected:
            rejected = self._template.encode([*messages[:-1], conversation.rejected])[-1]
            kept = whole = [whole[-1].model_copy(update={"rejected": rejected})]
        if length(whole) > self._max_length:
            kept = []
            for end in ends[:-1]:
                examples = self._template.encode(messages[:end])
                if length(examples) > self._max_length:
                    break
                kept = examples
            lost = 1 - cost(kept, "supervised") / cost(whole, "supervised")
            self.overruns.append(Overrun(length(whole), lost, conversation.id))
        if kept:
            if conversation.group is not None and conversation.group == self._group:
                self.twins.add(len(self))
            self._group = conversation.group
            self._file.seek(self._ends[-1])
            self._ends.append(self._ends[-1] + self._file.write(Step(examples=tuple(kept)).model_dump_json().encode()))

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, index: Any) -> Any:
        index = range(len(self))[index]
        self._file.seek(self._ends[index])
        return Step.model_validate_json(self._file.read(self._ends[index + 1] - self._ends[index])).examples

    def account(self, sample: "Sample", budget: int, unit: BudgetUnit) -> Draw:
        """Counts the very steps that the trainer will get."""
        fed: Counter[str] = Counter()
        for step in sample.steps():
            fed.update(total=cost(step.examples), supervised=cost(step.examples, "supervised"), steps=1)
            fed.update(rejected=cost([example.rejected for example in step.examples if example.rejected]))
        uses = Counter(index for index, part in sample.picks if part == 0)
        dropped = sum(overrun.lost == 1 for overrun in self.overruns)
        return Draw(
            budget=budget,
            unit=unit,
            tokens=fed["total"],
            supervised_tokens=fed["supervised"],
            steps=fed["steps"],
            passes=round(sample.passes, 4),
            conversations=len(self) + dropped + self.unsupervised,
            conversations_used=len(uses),
            most_uses=max(uses.values()),
            shortened=len(self.overruns) - dropped,
            dropped_too_long=dropped,
            dropped_unsupervised=self.unsupervised,
            last_example_cut=sample.cut is not None,
            rejected_tokens=fed["rejected"],
        )


@dataclass(frozen=True)
class Sample:
    conversations: Sequence[Encoded]
    # The examples that are fed, in order: each as its conversation's index and its own place in that.
    picks: list[tuple[int, int]]
    # Where each step starts in `picks`, then the end.
    bounds: list[int]
    # Stands in for the last example, if that had to be cut.
    cut: Example | None
    passes: float

    def example(self, place: int) -> Example:
        index, part = self.picks[place]
        return self.cut if self.cut and place == len(self.picks) - 1 else self.conversations[index][part]

    def steps(self) -> Iterator[Step]:
        for start, end in pairwise(self.bounds):
            yield Step(examples=tuple(map(self.example, range(start, end))))


def step_count(budget: int, step_tokens: int) -> int:
    """From the params alone, which is what makes it the same for every variant."""
    return max(1, round(budget / step_tokens))


def sample_to_budget(
    conversations: Sequence[Encoded], budget: int, unit: BudgetUnit, steps: int, seed: int | None, slack: float = SLACK
) -> Sample:
    """Whole passes in a fresh order each, so no conversation is used twice before all are used once.

    With no seed they stay in their order.
    """
    costs = [[example.cost(unit) for example in examples] for examples in conversations]
    if not costs or not all(parts and all(parts) for parts in costs):
        raise InputError("there is nothing to train on. Give conversations that have an assistant turn to learn.")
    picks: list[tuple[int, int]] = []
    spent: list[int] = []
    left, cut = budget, None
    twins = conversations.twins if isinstance(conversations, TokenizedDataset) else set()
    for index, part in _shuffled_passes(costs, twins, seed):
        if costs[index][part] > left:
            # Skipping ahead to an example that fits would favour short ones.
            piece = _first(conversations[index][part], left, unit)
            if any(piece.weights) or left > budget * slack:
                cut = piece
                picks.append((index, part))
                spent.append(left)
            break
        picks.append((index, part))
        spent.append(costs[index][part])
        left -= spent[-1]
    if len(picks) < steps:
        raise InputError(
            f"a budget of {budget} holds {len(picks)} of these conversations, too few for {steps} steps. "
            f"Raise train.step_tokens to {max(map(max, costs))}, the cost of the longest."
        )
    # A piece that ends before any reply must not make up a step alone.
    dealt = spent[:-1] if cut and not any(cut.weights) and len(spent) > steps else spent
    # A step that holds all of a case's twins learns from their contrast.
    runs = [at for at, (index, part) in enumerate(picks[: len(dealt)]) if not twins or not (index in twins or part)]
    return Sample(conversations, picks, [*deal(dealt, runs, steps), len(picks)], cut, sum(spent) / sum(map(sum, costs)))


def _shuffled_passes(costs: list[list[int]], twins: set[int], seed: int | None) -> Iterator[tuple[int, int]]:
    """Twins and a conversation's examples stay side by side, where the fast path computes their common prefix once."""
    dice = random.Random(seed)
    groups = list(pairwise([*(index for index in range(len(costs)) if index not in twins), len(costs)]))
    while True:
        for group in groups if seed is None else dice.sample(groups, len(groups)):
            yield from ((index, part) for index in range(*group) for part in range(len(costs[index])))


def _first(example: Example, allowance: int, unit: BudgetUnit) -> Example:
    if rejected := example.rejected:
        # Both sides are cut alike, and a reply that is left with no rival teaches nothing.
        chosen = example.model_copy(update={"rejected": None})
        theirs = min(rejected.cost(unit), max(allowance // 2, allowance - chosen.cost(unit)))
        chosen, rejected = _first(chosen, allowance - theirs, unit), _first(rejected, theirs, unit)
        if any(chosen.weights) and any(rejected.weights):
            return chosen.model_copy(update={"rejected": rejected})
        return Example(input_ids=(ids := chosen.input_ids + rejected.input_ids), weights=(0.0,) * len(ids))
    end = allowance
    if unit == "supervised" and allowance:
        end = [position for position, weight in enumerate(example.weights) if weight][allowance - 1] + 1
    return Example(input_ids=example.input_ids[:end], weights=example.weights[:end], anchor=example.anchor)


def deal(costs: Sequence[int], runs: Sequence[int], steps: int) -> list[int]:
    """Where each step starts. A run of examples stays together, but of too few runs the dearest are halved."""
    ends = [0, *accumulate(costs)]
    bounds = [*runs, len(costs)]
    dearest = sorted((ends[a] - ends[b], a, b) for a, b in pairwise(bounds) if b - a > 1)
    while len(bounds) <= steps:
        _, first, last = heapq.heappop(dearest)
        bounds.append(middle := (first + last) // 2)
        for a, b in ((first, middle), (middle, last)):
            if b - a > 1:
                heapq.heappush(dearest, (ends[a] - ends[b], a, b))
    bounds.sort()
    return [bounds[at] for at in _step_starts([ends[b] - ends[a] for a, b in pairwise(bounds)], steps)]


def _step_starts(costs: list[int], steps: int) -> list[int]:
    """Each step ends as near to its share as whole examples allow, and none is empty."""
    total, bounds, spent, end = sum(costs), [0], 0, 0
    for step in range(1, steps):
        latest = len(costs) - (steps - step)
        while end == bounds[-1] or (end < latest and spent + costs[end] / 2 <= total * step / steps):
            spent += costs[end]
            end += 1
        bounds.append(end)
    return bounds
