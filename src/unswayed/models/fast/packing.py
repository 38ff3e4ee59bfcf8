"""Scores many sequences in one pass with no padding. A prefix that they share is computed once."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch.nn.functional import cross_entropy

from unswayed.core.training import Example
from unswayed.models.fast.attention import TreeAttention
from unswayed.models.fast.decoder import Decoder


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    for position, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return position
    return min(len(first), len(second))


def rows(examples: Sequence[Example], limit: int) -> Iterator[list[int]]:
    """Indices of neighbouring examples whose packed tokens fit `limit`. A longer example gets a row to itself."""
    row: list[int] = []
    size = 0
    for index, example in enumerate(examples):
        shared = shared_length(examples[row[-1]].input_ids, example.input_ids) if row else 0
        if row and size + len(example.input_ids) - shared > limit:
            yield row
            row, size, shared = [], 0, 0
        row.append(index)
        size += len(example.input_ids) - shared
    if row:
        yield row


def packed_losses(decoder: Decoder, examples: Sequence[Example]) -> torch.Tensor:
    """Each example's weighted sum of negative log-probabilities. The output head runs at weighted positions only."""
    device = decoder.machine.device
    # A last token is only ever a target.
    tokens, positions, paths = _prefix_tree([example.input_ids[:-1] or example.input_ids for example in examples])
    targets = [
        (paths[owner][position - 1], example.input_ids[position], weight, owner)
        for owner, example in enumerate(examples)
        for position, weight in enumerate(example.weights)
        if weight and position
    ]
    # A row with nothing to learn is still fed, because the budget counts it.
    places, labels, weights, owners = (
        torch.tensor(column, device=device) for column in zip(*targets or [(0, 0, 0.0, 0)], strict=True)
    )
    kept, slots = places.unique(return_inverse=True)
    attend = TreeAttention(paths, decoder.machine)
    hidden = decoder.hidden(torch.tensor(tokens, device=device), torch.tensor(positions, device=device), attend, kept)
    losses = -decoder.logits(hidden).log_softmax(dim=-1)[slots, labels] * weights
    return torch.zeros(len(examples), device=device).index_add(0, owners, losses)


def plain_losses(model: Any, examples: Sequence[Example]) -> torch.Tensor:
    """The same sums from the model's own forward pass. Padding comes last, where no real token can see it."""
    width = max(len(example.input_ids) for example in examples)
    ids = torch.tensor([[*e.input_ids, *[0] * (width - len(e.input_ids))] for e in examples], device=model.device)
    weights = torch.tensor([[*e.weights, *[0.0] * (width - len(e.weights))] for e in examples], device=model.device)
    owners, places = weights[:, 1:].nonzero(as_tuple=True)
    logits = model(input_ids=ids, use_cache=False).logits[owners, places].float()
    losses = cross_entropy(logits, ids[owners, places + 1], reduction="none") * weights[owners, places + 1]
    return torch.zeros(len(examples), device=model.device).index_add(0, owners, losses)


def _prefix_tree(sequences: Sequence[Sequence[int]]) -> tuple[list[int], list[int], list[list[int]]]:
    """The distinct tokens, their positions, and each sequence as indices into them."""
    tokens: list[int] = []
    positions: list[int] = []
    nodes: dict[tuple[int, int], int] = {}
    paths = []
    for sequence in sequences:
        path = [-1]
        for position, token in enumerate(sequence):
            node = nodes.setdefault((path[-1], token), len(tokens))
            if node == len(tokens):
                tokens.append(token)
                positions.append(position)
            path.append(node)
        paths.append(path[1:])
    return tokens, positions, paths
