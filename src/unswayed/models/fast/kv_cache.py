"""The keys and values of a batch that is being generated, and attention over them."""

from collections.abc import Sequence

import torch
from torch.nn.functional import scaled_dot_product_attention

from unswayed.models.fast.decoder import Decoder


def memory_dtype(decoder: Decoder) -> torch.dtype:
    return decoder.machine.attention_dtype


class KVCache:
    """The prefix that all rows share is held once. Tensors run [layer, key or value, (row,) head, position, width]."""

    def __init__(self, decoder: Decoder, rows: int, length: int, shared: torch.Tensor | None = None) -> None:
        def blank(*middle: int) -> torch.Tensor:
            shape = (decoder.depth, 2, *middle, decoder.head_width)
            return torch.zeros(shape, dtype=memory_dtype(decoder), device=decoder.machine.device)

        self.shared = blank(decoder.key_heads, 0) if shared is None else shared
        self.offset = self.shared.shape[-2]
        self.own = blank(rows, decoder.key_heads, length - self.offset)
        # The tokens whose keys and values each row holds, the shared ones included.
        self.tokens: list[list[int]] = [[] for _ in range(rows)]

    def inherit(self, row: int, earlier: "KVCache", earlier_row: int, length: int) -> None:
        """Takes the first `length` positions from a row of an earlier turn."""
        split = min(max(earlier.offset, self.offset), length)
        self.own[:, :, row, :, : split - self.offset] = earlier.shared[:, :, :, self.offset : split]
        if length > split:
            rest = earlier.own[:, :, earlier_row, :, split - earlier.offset : length - earlier.offset]
            self.own[:, :, row, :, split - self.offset : length - self.offset] = rest

    def swap(self, one: int, other: int) -> None:
        used = max(len(self.tokens[one]), len(self.tokens[other])) - self.offset
        first, second = self.own[:, :, one, :, :used], self.own[:, :, other, :, :used]
        held = first.clone()
        first.copy_(second)
        second.copy_(held)
        self.tokens[one], self.tokens[other] = self.tokens[other], self.tokens[one]

    def attend_prompts(
        self, spans: Sequence[tuple[int, int, int, bool]], layer: int, *heads: torch.Tensor
    ) -> torch.Tensor:
        """Each span is (row, start, end, whether what precedes `start` is copied from the row above)."""
        own, mixed = self.own[layer], []
        # The rows take turns after one copy of the shared prefix, which can be far longer than they are.
        seen = torch.cat([self.shared[layer], own[:, 0]], dim=2)
        pieces = (part.to(own.dtype).split([end - start for _, start, end, _ in spans]) for part in heads)
        for (row, start, end, from_above), queries, keys, values in zip(spans, *pieces, strict=True):
            first, last = start - self.offset, end - self.offset
            if from_above:
                own[:, row, :, :first] = own[:, row - 1, :, :first]
            own[0, row, :, first:last] = keys.transpose(0, 1)
            own[1, row, :, first:last] = values.transpose(0, 1)
            seen[:, :, self.offset : end] = own[:, row, :, :last]
            visible = torch.ones(end - start, end, dtype=torch.bool, device=own.device).tril_(start)
            attended = scaled_dot_product_attention(
                queries.transpose(0, 1)[None], seen[:1, :, :end], seen[1:, :, :end], attn_mask=visible, enable_gqa=True
            )
            mixed.append(attended[0].transpose(0, 1))
        return torch.cat(mixed)

    def attend_next(
        self, places: torch.Tensor, hidden: torch.Tensor, layer: int, queries: torch.Tensor, *new: torch.Tensor
    ) -> torch.Tensor:
        """One new token in each of the first rows, at `places`. `hidden` is -inf past each row's end."""
        rows, heads, width = queries.shape
        own = self.own[layer, :, :rows, :, : hidden.shape[-1]]
        index = torch.arange(rows, device=own.device)
        for half, part in zip(own, new, strict=True):
            half[index, :, places] = part.to(own.dtype)
        grouped = (queries * width**-0.5).to(own.dtype).reshape(rows, own.shape[2], -1, width)
        shared_keys, shared_values = self.shared[layer]
        on_shared = torch.einsum("rhgw,hpw->rhgp", grouped, shared_keys)
        on_own = (grouped @ own[0].transpose(-1, -2)).add_(hidden)
        weights = torch.cat([on_shared, on_own], dim=-1).softmax(dim=-1)
        mixed = weights[..., self.offset :] @ own[1]
        mixed += torch.einsum("rhgp,hpw->rhgw", weights[..., : self.offset], shared_values)
        return mixed.view(rows, heads, width)
