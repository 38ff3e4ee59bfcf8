"""Batched generation that computes no token twice, within a batch or across a conversation's turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import torch

from unswayed.models.fast.decoder import Decoder
from unswayed.models.fast.kv_cache import KVCache
from unswayed.models.fast.packing import shared_length

# Prompt tokens in one forward pass: enough to keep a CPU busy, few enough to stay in its cache.
PASS_TOKENS = 768
# The shared prefix is rounded down to this, so that batches with the same instructions find the same one.
PREFIX_GRAIN = 16


@dataclass
class Job:
    prompt: list[int]
    max_tokens: int
    # Whether a reply has ended by itself.
    ended: Callable[[list[int]], bool]
    temperature: float = 0.0
    seed: int = 0
    reply: list[int] = field(default_factory=list)

    def choose(self, logits: torch.Tensor) -> int:
        """Seeded by the job and the position, so that a sample does not depend on the rest of the batch."""
        dice = torch.Generator().manual_seed((self.seed * 100_003 + len(self.reply)) % 2**63)
        return int(torch.multinomial((logits.float().cpu() / self.temperature).softmax(-1), 1, generator=dice))

    @property
    def done(self) -> bool:
        return len(self.reply) >= self.max_tokens or self.ended(self.reply)


class Generator:
    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._prefix: tuple[list[int], torch.Tensor | None] = ([], None)

    @torch.inference_mode()
    def run(self, jobs: Sequence[Job], earlier: KVCache | None = None) -> KVCache:
        """Fills in each job's reply. Pass the result back with the next turn, and only new tokens are read."""
        jobs = sorted(jobs, key=lambda job: job.prompt)
        common = min(shared_length(jobs[0].prompt, jobs[-1].prompt), min(len(job.prompt) for job in jobs) - 1)
        if earlier:
            common = min(common, earlier.offset)
        shared = self._shared(jobs[0].prompt[: common - common % PREFIX_GRAIN])
        memory = KVCache(self._decoder, len(jobs), max(len(job.prompt) + job.max_tokens for job in jobs), shared)
        hidden = self._read(memory, [job.prompt for job in jobs], earlier)
        while True:
            logits = self._decoder.logits(hidden)
            for job, scores, best in zip(jobs, logits, logits.argmax(dim=-1).tolist(), strict=True):
                job.reply.append(job.choose(scores) if job.temperature else best)
            # Finished rows move to the end, so that the rest stay one slice of the memory.
            for row in reversed(range(len(jobs))):
                if jobs[row].done:
                    last = jobs.pop()
                    if row < len(jobs):
                        memory.swap(row, len(jobs))
                        jobs[row] = last
            if not jobs:
                return memory
            hidden = self._advance(memory, [job.reply[-1] for job in jobs])

    def _shared(self, tokens: list[int]) -> torch.Tensor | None:
        """Always computed in a pass of its own, so a remembered prefix equals a fresh one bit for bit."""
        if tokens and tokens != self._prefix[0]:
            memory = KVCache(self._decoder, 1, len(tokens))
            self._read(memory, [tokens], None)
            self._prefix = (tokens, memory.own[:, :, 0])
        return self._prefix[1] if tokens else None

    def _read(self, memory: KVCache, prompts: list[list[int]], earlier: KVCache | None) -> torch.Tensor:
        """Reads sorted prompts, and returns the hidden state at the end of each."""
        passes: list[list[tuple[int, int, int, bool]]] = [[]]
        for row, prompt in enumerate(prompts):
            # The last token is always read, because its output is needed.
            known = prompt[:-1]
            above = shared_length(prompts[row - 1], known) if row else 0
            start = max(memory.offset, above)
            if earlier:
                length, source = max((shared_length(held, known), index) for index, held in enumerate(earlier.tokens))
                if length > start:
                    memory.inherit(row, earlier, source, length)
                    start = length
            if sum(end - first for _, first, end, _ in passes[-1]) >= PASS_TOKENS:
                passes.append([])
            passes[-1].append((row, start, len(prompt), start == above > memory.offset))
            memory.tokens[row] = list(prompt)
        hidden = []
        for spans in passes:
            tokens = self._tensor([token for row, start, _, _ in spans for token in prompts[row][start:]])
            positions = self._tensor([position for _, start, end, _ in spans for position in range(start, end)])
            ends = self._tensor([end - start for _, start, end, _ in spans]).cumsum(0) - 1
            hidden.append(self._decoder.hidden(tokens, positions, partial(memory.attend_prompts, spans), ends))
        return torch.cat(hidden)

    def _advance(self, memory: KVCache, tokens: list[int]) -> torch.Tensor:
        lengths = [len(held) for held in memory.tokens[: len(tokens)]]
        for held, token in zip(memory.tokens, tokens, strict=False):
            held.append(token)
        positions = self._tensor(lengths)
        places = positions - memory.offset
        beyond = self._tensor(range(max(lengths) - memory.offset + 1)) > places[:, None, None, None]
        hidden = torch.zeros_like(beyond, dtype=memory.own.dtype).masked_fill_(beyond, -torch.inf)
        attend = partial(memory.attend_next, places, hidden)
        return self._decoder.hidden(self._tensor(tokens), positions, attend, self._tensor(range(len(tokens))))

    def _tensor(self, values: Sequence[int]) -> torch.Tensor:
        return torch.tensor(list(values), device=self._decoder.machine.device)
