"""Our prober against batched `generate` on the 4-bit model, which reads each turn's whole history again."""

import os
import tempfile
import time
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from harness import isolated, peak, print_table, seconds, speed_up

from unswayed.core import jsonl
from unswayed.core.records import Probe, Transcript
from unswayed.evaluate.asking import ask
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import Checkpoint
from unswayed.models.interface import ChatModel, Reply, Request
from unswayed.models.local import LocalModel


class StockModel:
    name = "stock"
    batch_size = 96
    measuring = conversing = nullcontext

    def __init__(self, source: Checkpoint, adapter: Path | None) -> None:
        from unswayed.models import loading
        from unswayed.models.device import choose

        model = loading.load_quantized(source, choose(exact=True))
        self._model = (loading.attach_adapter(model, adapter) if adapter else model).eval()
        self._chat = ChatTemplate.load(source, adapter)
        self._chat.tokenizer.pad_token = self._chat.tokenizer.pad_token or self._chat.tokenizer.eos_token

    def complete(self, requests: Sequence[Request], progress: str | None = None) -> list[Reply]:
        chat = self._chat
        prompts = {"input_ids": [chat.prompt(request.messages) for request in requests]}
        batch = chat.tokenizer.pad(prompts, padding_side="left", return_tensors="pt").to(self._model.device)
        output = self._model.generate(**batch, max_new_tokens=requests[0].max_tokens, do_sample=False)
        replies = []
        for ids in output[:, batch["input_ids"].shape[1] :].tolist():
            end = next((place for place, token in enumerate(ids) if token in chat.stop_ids), len(ids))
            replies.append(Reply(chat.decode(ids[:end]).strip(), "stop" if end < len(ids) else "length", 0, end))
        return replies


def ours(source: Checkpoint, adapter: Path | None, probes: list[Probe], limit: int) -> tuple[float, list[Transcript]]:
    model = LocalModel(source, adapter)
    _ = model.engine, model.template, model.identity
    with tempfile.TemporaryDirectory() as cache:
        # Or every run but the first would time the reply cache.
        os.environ["UNSWAYED_CACHE"] = cache
        return _timed(model, probes, limit)


def peer(source: Checkpoint, adapter: Path | None, probes: list[Probe], limit: int) -> tuple[float, list[Transcript]]:
    return _timed(StockModel(source, adapter), probes, limit)


def _timed(model: ChatModel, probes: list[Probe], limit: int) -> tuple[float, list[Transcript]]:
    started = time.perf_counter()
    transcripts = ask(model, probes, "benchmark", max_tokens=limit)
    return time.perf_counter() - started, transcripts


def main(source: Checkpoint, adapter: Path | None, probe_file: Path, max_tokens: int, count: int, pairs: int) -> None:
    """One batch as the probe stage would form it: whole facts, in order."""
    tested = [probe for probe in jsonl.read(probe_file, Probe) if probe.group not in ("calibration", "instruction")]
    probes = sorted(tested, key=lambda probe: (probe.fact, probe.id))[-count:]
    arguments = (source, adapter, probes, max_tokens)
    runs = [(isolated(ours, *arguments), isolated(peer, *arguments)) for _ in range(pairs)]
    own, stock = map(list, zip(*runs, strict=True))
    ours_said, stock_said = ([r.text for t in side[0].result for r in t.replies] for side in (own, stock))
    same = sum(one == other for one, other in zip(ours_said, stock_said, strict=True))
    row = [
        f"{adapter or 'base'}, {len(probes)} probes",
        f"{seconds(own):.1f} / {seconds(stock):.1f}",
        speed_up(own, stock),
        f"{same} of {len(ours_said)}",
        f"{peak(own)} / {peak(stock)}",
    ]
    print_table(["Arm", "Seconds: ours / generate", "Against generate", "Same replies", "Peak GB"], [row])
