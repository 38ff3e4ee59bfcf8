"""Causal attention over sequences that are packed as a prefix tree. No sequence sees another."""

from collections.abc import Iterator, Sequence

import torch
from torch.nn.functional import embedding, scaled_dot_product_attention

from unswayed.models.device import DeviceConfig

# Short branches, such as a question's options, share one call until they have this many tokens.
BLOCK_TOKENS = 64

# A sequence's nodes from the root, and how many of the last are in no earlier sequence.
Branch = tuple[Sequence[int], int]


class TreeAttention:
    """Each path lists a sequence's nodes, which are numbered as they first appear. A node is a query once."""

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
