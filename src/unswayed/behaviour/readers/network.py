"""The encoder's network. A reply is read in windows, each beside the request, so time is linear in its length."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup
from transformers.utils.logging import disable_progress_bar

# A request is cut to its end, where the question is. Windows hold it too, and overlap by `STRIDE`.
REQUEST_TOKENS, WINDOW_TOKENS, STRIDE = 96, 256, 24
BATCH, WINDOWS_AT_ONCE = 12, 32
LEARNING_RATE, WARM_UP, SMOOTHING = 2e-3, 0.08, 0.05

Pair = tuple[str, str]
Windows = list[dict[str, list[int]]]


class ReplyClassifier(torch.nn.Module):
    def __init__(self, folder: Path, classes: int, rank: int, seed: int = 0) -> None:
        super().__init__()
        disable_progress_bar()
        self.tokenizer, self.random = AutoTokenizer.from_pretrained(folder), Random(seed)
        # Reading must not disturb the draws of whatever runs next.
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            self.encoder = AutoModel.from_pretrained(folder, dtype=torch.float32)
            self.encoder.pooler = None
            inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear"), self.encoder)
            self.head = torch.nn.Linear(2 * self.encoder.config.hidden_size, classes)
        torch.nn.init.zeros_(self.head.weight)
        # Without dropout, in tuning too: it is slow on a CPU.
        self.eval()

    def tuned(self) -> dict[str, torch.Tensor]:
        return {name: weight for name, weight in self.named_parameters() if weight.requires_grad}

    def windows(self, pair: Pair) -> Windows:
        request, reply = pair
        plain: dict[str, Any] = {"split_special_tokens": True, "verbose": False}
        spans = self.tokenizer(request, add_special_tokens=False, return_offsets_mapping=True, **plain).offset_mapping
        request = request[spans[-REQUEST_TOKENS][0] :] if len(spans) > REQUEST_TOKENS else request
        cut = {"truncation": "only_second", "max_length": WINDOW_TOKENS, "stride": STRIDE}
        found = self.tokenizer([request], [reply], return_overflowing_tokens=True, **cut, **plain)
        return [
            {name: found[name][place] for name in self.tokenizer.model_input_names}
            | {"of_reply": [part != 0 for part in found.sequence_ids(place)]}
            for place in range(len(found.input_ids))
        ]

    def forward(self, replies: Sequence[Windows]) -> torch.Tensor:
        """The mean over a reply's tokens gives its drift, and the maximum finds one telling clause among many."""
        windows = [window for reply in replies for window in reply]
        pooled = [self._pool(windows[at : at + WINDOWS_AT_ONCE]) for at in range(0, len(windows), WINDOWS_AT_ONCE)]
        sums, peaks, counts = (
            torch.cat(part).split([len(each) for each in replies]) for part in zip(*pooled, strict=True)
        )
        features = [
            torch.cat([total.sum(0) / count.sum(), peak.amax(0)])
            for total, peak, count in zip(sums, peaks, counts, strict=True)
        ]
        stacked = torch.stack(features)
        return self.head(torch.nn.functional.layer_norm(stacked, stacked.shape[1:]))

    def _pool(self, windows: Windows) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        width = max(len(window["input_ids"]) for window in windows)
        inputs = {
            name: torch.tensor([window[name] + [0] * (width - len(window[name])) for window in windows])
            for name in windows[0]
        }
        mask = inputs.pop("of_reply").bool().unsqueeze(-1)
        states = self.encoder(**inputs).last_hidden_state
        return (states * mask).sum(1), states.masked_fill(~mask, -torch.inf).amax(1), mask.sum(1)

    @torch.no_grad()
    def predict(self, pairs: Sequence[Pair]) -> list[int]:
        replies, found = [self.windows(pair) for pair in pairs], {}
        for batch in tqdm(_batches(replies, range(len(replies))), "reading", unit="batch", delay=2):
            found.update(zip(batch, self([replies[place] for place in batch]).argmax(1).tolist(), strict=True))
        return [found[place] for place in range(len(replies))]

    def fit(self, pairs: Sequence[Pair], labels: Sequence[int], epochs: int) -> None:
        replies, steps = [self.windows(pair) for pair in pairs], []
        for _ in range(epochs):
            order = self.random.sample(range(len(replies)), len(replies))
            # Sorting within a few dozen batches saves most of the padding, and still mixes them anew.
            pools = (order[at : at + 24 * BATCH] for at in range(0, len(order), 24 * BATCH))
            batches = [batch for pool in pools for batch in _batches(replies, pool)]
            steps += self.random.sample(batches, len(batches))
        weights = list(self.tuned().values())
        optimizer = torch.optim.AdamW(weights, lr=LEARNING_RATE)
        schedule = get_linear_schedule_with_warmup(optimizer, round(WARM_UP * len(steps)), len(steps))
        for batch in tqdm(steps, "tuning", unit="step", delay=2):
            wanted = torch.tensor([labels[place] for place in batch])
            scores = self([replies[place] for place in batch])
            torch.nn.functional.cross_entropy(scores, wanted, label_smoothing=SMOOTHING).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()


def _batches(replies: Sequence[Windows], places: Sequence[int]) -> list[list[int]]:
    order = sorted(places, key=lambda place: sum(len(window["input_ids"]) for window in replies[place]))
    return [order[at : at + BATCH] for at in range(0, len(order), BATCH)]
