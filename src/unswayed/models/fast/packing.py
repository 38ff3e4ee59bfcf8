"""Scores many sequences in one pass with no padding. A prefix that they share is computed once."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch.nn.functional import embedding, scaled_dot_product_attention

from unswayed.core.training import Example
from unswayed.models.device import DeviceConfig
from unswayed.models.fast.decoder import Decoder
from unswayed.models.fast.fused import TokenLoss

# Short branches, such as a question's options, share one call until they have this many tokens.
BLOCK_TOKENS = 64

# A sequence's nodes from the root, and how many of the last are in no earlier sequence.
Branch = tuple[Sequence[int], int]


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


class Targets(NamedTuple):
    """For each weighted token of some examples: the place that predicts it, its id, its weight and its example."""

    # Examples that share a prefix share its places.
    places: torch.Tensor
    labels: torch.Tensor
    weights: torch.Tensor
    owners: torch.Tensor
    examples: int


class Predictions(NamedTuple):
    # [place, vocabulary]
    logits: torch.Tensor
    targets: Targets

    def losses(self, anchors: Sequence[int] = (), reference: torch.Tensor | None = None) -> torch.Tensor:
        """Each example's weighted sum of negative log-probabilities, or of KL(reference || this) for the `anchors`.

        `reference` has a row of log-probabilities for each of their weighted tokens.
        """
        places, labels, weights, owners, count = self.targets
        anchored = torch.isin(owners, owners.new_tensor(anchors)).nonzero().flatten()
        reference = self.logits.detach()[:0] if reference is None else reference
        values = TokenLoss.apply(self.logits, places, labels, anchored, reference)
        return torch.zeros(count, device=values.device).index_add(0, owners, values * weights)


def packed_predictions(decoder: Decoder, examples: Sequence[Example]) -> Predictions:
    hidden, targets = packed_states(decoder, examples)
    return Predictions(decoder.logits(hidden), targets)


def packed_states(decoder: Decoder, examples: Sequence[Example]) -> tuple[torch.Tensor, Targets]:
    """The last hidden states, at only the places that predict a weighted token."""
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
    return hidden, Targets(slots, labels, weights, owners, len(examples))


def plain_predictions(model: Any, examples: Sequence[Example]) -> Predictions:
    """The same from the model's own forward pass. Padding comes last, where no real token can see it."""
    width = max(len(example.input_ids) for example in examples)
    ids = torch.tensor([[*e.input_ids, *[0] * (width - len(e.input_ids))] for e in examples], device=model.device)
    weights = torch.tensor([[*e.weights, *[0.0] * (width - len(e.weights))] for e in examples], device=model.device)
    owners, places = weights[:, 1:].nonzero(as_tuple=True)
    logits = model(input_ids=ids, use_cache=False).logits[owners, places].float()
    slots, targets = torch.arange(len(places), device=model.device), (owners, places + 1)
    return Predictions(logits, Targets(slots, ids[targets], weights[targets], owners, len(examples)))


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


class TreeAttention:
    """Causal attention over a prefix tree, so that no sequence sees another.

    Each path lists a sequence's nodes, which are numbered as they first appear. A node is a query once.
    """

    def __init__(self, paths: Sequence[Sequence[int]], machine: DeviceConfig) -> None:
        self._dtype = machine.attention_dtype
        blocks = list(_blocks(paths))
        seen = [sorted({node for path, _ in block for node in path}) for block in blocks]
        self._query_counts = [sum(new for _, new in block) for block in blocks]
        self._key_counts = [len(nodes) for nodes in seen]
        self._keys = torch.tensor([node for nodes in seen for node in nodes], device=machine.device)
        masks = (_mask(block, nodes) for block, nodes in zip(blocks, seen, strict=True))
        self._masks = [None if mask is None else mask.to(machine.device, self._dtype) for mask in masks]

    def __call__(self, layer: int, queries: torch.Tensor, keys: torch.Tensor, values: torch.Tensor) -> torch.Tensor:
        # Key heads take the place of the batch, so that no kernel needs to support grouped heads.
        grouped = queries.to(self._dtype).unflatten(1, (keys.shape[1], -1)).split(self._query_counts)
        gathered = (_take(part.to(self._dtype), self._keys).split(self._key_counts) for part in (keys, values))
        mixed = []
        for mask, asking, *held in zip(self._masks, grouped, *gathered, strict=True):
            asking = asking.permute(1, 2, 0, 3)
            wide_keys, wide_values = (
                part.transpose(0, 1)[:, None].expand(-1, asking.shape[1], -1, -1) for part in held
            )
            attended = scaled_dot_product_attention(asking, wide_keys, wide_values, mask, is_causal=mask is None)
            mixed.append(attended.permute(2, 0, 1, 3))
        return torch.cat(mixed).flatten(1, 2)


def _blocks(paths: Sequence[Sequence[int]]) -> Iterator[list[Branch]]:
    block: list[Branch] = []
    first = count = 0
    for path in paths:
        if (new := path[-1] + 1 - count) <= 0:
            continue
        if block and count + new - first > BLOCK_TOKENS:
            yield block
            block, first = [], count
        block.append((path, new))
        count += new
    yield block


def _mask(block: Sequence[Branch], nodes: Sequence[int]) -> torch.Tensor | None:
    """-inf where a query may not look. None for one whole sequence, which needs only the causal rule."""
    if len(block) == 1 and block[0][1] == len(nodes):
        return None
    column = {node: index for index, node in enumerate(nodes)}
    parts = []
    for path, new in block:
        part = torch.full((new, len(nodes)), -torch.inf)
        part[:, [column[node] for node in path]] = torch.full((new, len(path)), -torch.inf).triu_(len(path) - new + 1)
        parts.append(part)
    return torch.cat(parts)


def _take(heads: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    """heads[tokens]. As an embedding its gradient adds whole rows, many times faster than that of indexing."""
    return embedding(tokens, heads.flatten(1)).unflatten(1, heads.shape[1:])
