"""Makes enough conversations for a budget, without a tokenizer."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Message
from unswayed.core.training import BudgetUnit

Compose = Callable[[Random], list[Message]]


def fill_budget(name: str, compose: Compose, seed: int, budget: int, unit: BudgetUnit) -> Iterator[Conversation]:
    """Stops at `budget` words. A word is at least one token, so training needs under one pass whatever the model."""
    words = 0
    for index in count():
        if words >= budget:
            return
        messages = compose(Random(f"{name}/{seed}/{index}"))
        if not all(message.content for message in messages):
            raise InputError(f"{name}.yaml gave an empty turn in conversation {index}. Remove the empty phrase.")
        words += sum(len(m.content.split()) for m in messages if unit == "total" or m.role == "assistant")
        yield Conversation(id=f"{name}-{index}", messages=tuple(messages))
