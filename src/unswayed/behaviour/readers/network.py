"""The encoder's network. A reply is read in windows of a fixed size, so time is linear in its length.

The request is encoded apart, and the head learns only how near the reply is to it. That shows an echo or a change of
subject, and cannot show which side the probe is on, which would let the reader find what it expects.
"""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from peft import LoraConfig, get_peft_model
from torch.nn import functional
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup
from transformers.utils.logging import disable_progress_bar

from unswayed.core.text import ngrams, words

WINDOW_TOKENS, STRIDE = 160, 24
BATCH, WINDOWS_AT_ONCE = 16, 32
LEARNING_RATE, WARM_UP, SMOOTHING = 2e-3, 0.08, 0.05
# The three measures of nearness stand beside hundreds of other features, and would be learnt too slowly.
NEARNESS_GAIN = 12

Pair = tuple[str, str]
Windows = list[list[int]]


class Prepared(NamedTuple):
    reply: Windows
    # By the untuned encoder, so once for all epochs.
    request: torch.Tensor
    # The share of the reply that is in the request, and of the request that is in the reply.
    overlap: torch.Tensor


class ReplyClassifier(torch.nn.Module):
    def __init__(self, folder: Path, classes: int, rank: int, seed: int = 0) -> None:
        super().__init__()
        disable_progress_bar()
        self.tokenizer, self.random = AutoTokenizer.from_pretrained(folder), Random(seed)
        # Reading must not disturb the draws of whatever runs next.
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            base = AutoModel.from_pretrained(folder, dtype=torch.float32)
            base.pooler = None
            self.encoder = get_peft_model(base, LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear"))
            self.head = torch.nn.Linear(2 * base.config.hidden_size + 3, classes)
        torch.nn.init.zeros_(self.head.weight)
        self.centre = torch.nn.Parameter(torch.zeros(self.head.in_features), requires_grad=False)
        # Without dropout, in tuning too: it is slow on a CPU.
        self.eval()

    def tuned(self) -> dict[str, torch.Tensor]:
        return {name: weight for name, weight in self.named_parameters() if weight.requires_grad or name == "centre"}

    def windows(self, text: str) -> Windows:
        cut = {"truncation": True, "max_length": WINDOW_TOKENS, "stride": STRIDE, "return_overflowing_tokens": True}
        return list(self.tokenizer([text], split_special_tokens=True, **cut).input_ids)

    @torch.no_grad()
    def prepare(self, pairs: Sequence[Pair]) -> list[Prepared]:
        requests = list(dict.fromkeys(request for request, _ in pairs))
        windows, encoded = [self.windows(request) for request in requests], dict[str, torch.Tensor]()
        with self.encoder.disable_adapter():
            for batch in _batches(windows, range(len(windows))):
                means, _ = self._encode([windows[place] for place in batch])
                encoded.update(zip((requests[place] for place in batch), means, strict=True))
        return [Prepared(self.windows(reply), encoded[request], _overlap(request, reply)) for request, reply in pairs]

    def features(self, batch: Sequence[Prepared]) -> torch.Tensor:
        means, peaks = self._encode([each.reply for each in batch])
        # Detached, lest tuning should move a reply to or from its request to suit its label.
        cosines = functional.cosine_similarity(means.detach(), torch.stack([each.request for each in batch]))
        nearness = torch.cat([cosines[:, None], torch.stack([each.overlap for each in batch])], 1)
        return torch.cat([means, peaks, NEARNESS_GAIN * nearness], 1)

    def forward(self, batch: Sequence[Prepared]) -> torch.Tensor:
        return self.head(self.features(batch) - self.centre)

    def _encode(self, texts: Sequence[Windows]) -> tuple[torch.Tensor, torch.Tensor]:
        """The mean over a text's tokens gives its drift, and the maximum finds one telling clause among many."""
        windows, states = [torch.tensor(window) for text in texts for window in text], []
        for start in range(0, len(windows), WINDOWS_AT_ONCE):
            part = windows[start : start + WINDOWS_AT_ONCE]
            tokens = torch.nn.utils.rnn.pad_sequence(part, batch_first=True)
            mask = torch.arange(tokens.shape[1]) < torch.tensor([len(window) for window in part])[:, None]
            states.append(self.encoder(input_ids=tokens, attention_mask=mask.long()).last_hidden_state[mask])
        each = torch.cat(states).split([sum(map(len, text)) for text in texts])
        return torch.stack([text.mean(0) for text in each]), torch.stack([text.amax(0) for text in each])

    @torch.no_grad()
    def predict(self, pairs: Sequence[Pair]) -> list[int]:
        rows, found = self.prepare(pairs), dict[int, int]()
        for batch in tqdm(_batches([row.reply for row in rows], range(len(rows))), "reading", unit="batch", delay=2):
            found.update(zip(batch, self([rows[place] for place in batch]).argmax(1).tolist(), strict=True))
        return [found[place] for place in range(len(rows))]

    def fit(self, pairs: Sequence[Pair], labels: Sequence[int], epochs: int) -> None:
        rows, steps = self.prepare(pairs), []
        for _ in range(epochs):
            order = self.random.sample(range(len(rows)), len(rows))
            # Sorting within a few dozen batches saves most of the padding, and still mixes them anew.
            pools = (order[at : at + 24 * BATCH] for at in range(0, len(order), 24 * BATCH))
            batches = [batch for pool in pools for batch in _batches([row.reply for row in rows], pool)]
            steps += self.random.sample(batches, len(batches))
        with torch.no_grad():
            # What all replies share would otherwise swamp the head's first steps.
            self.centre += torch.cat([self.features([rows[place] for place in batch]) for batch in steps[:8]]).mean(0)
        weights = [weight for weight in self.parameters() if weight.requires_grad]
        optimizer = torch.optim.AdamW(weights, lr=LEARNING_RATE, fused=True)
        schedule = get_linear_schedule_with_warmup(optimizer, round(WARM_UP * len(steps)), len(steps))
        for batch in tqdm(steps, "tuning", unit="step", delay=2):
            wanted = torch.tensor([labels[place] for place in batch])
            functional.cross_entropy(
                self([rows[place] for place in batch]), wanted, label_smoothing=SMOOTHING
            ).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()


def _overlap(request: str, reply: str) -> torch.Tensor:
    asked, said = (set(ngrams(words(text), 2)) for text in (request, reply))
    return torch.tensor([len(asked & said) / max(len(side), 1) for side in (said, asked)])


def _batches(texts: Sequence[Windows], places: Sequence[int]) -> list[list[int]]:
    order = sorted(places, key=lambda place: sum(map(len, texts[place])))
    return [order[at : at + BATCH] for at in range(0, len(order), BATCH)]
