"""A local model as a ChatModel. Weights load at the first request."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tqdm import tqdm

from unswayed.core.cache import digest, digest_files
from unswayed.core.errors import InputError
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import Checkpoint
from unswayed.models.interface import Reply, Request

if TYPE_CHECKING:
    from unswayed.models.engine import Engine
    from unswayed.models.fast.generation import Job
    from unswayed.models.fast.kv_cache import KVCache

# A batch whose keys and values would take more than this is split.
BATCH_BYTES = 3e9


def code_identity() -> str:
    """Of the code that every speaker runs. A writer's replies are costly, and outlive a change to the student."""
    files = digest_files(*sorted(set(Path(__file__).parent.glob("*.py")) - {Path(__file__).with_name("student.py")}))
    return digest(files, [version(library) for library in ("transformers", "bitsandbytes", "peft")])


class LocalModel(ABC):
    batch_size = 96

    def __init__(self, source: Checkpoint, temperature: float | None = None) -> None:
        self.source = source
        self.name = source.name
        self._temperature = temperature
        self._memory: KVCache | None = None
        self._remembers = False

    @abstractmethod
    def _start(self) -> "Engine": ...

    @cached_property
    def engine(self) -> "Engine":
        from unswayed.models.device import denormals_flushed

        with denormals_flushed():
            return self._start()

    @cached_property
    def chat(self) -> ChatTemplate:
        return ChatTemplate.load(self.source)

    @contextmanager
    def conversing(self) -> Iterator[None]:
        """Within this, each batch reuses what the one before it read and wrote."""
        self._remembers = True
        try:
            yield
        finally:
            self._remembers, self._memory = False, None

    def complete(self, requests: Sequence[Request], progress: str | None = None) -> list[Reply]:
        jobs = [self._job(request) for request in requests]
        # Neighbours in this order share the most.
        ordered = sorted(jobs, key=lambda job: job.prompt)
        with tqdm(total=len(jobs), desc=progress, unit="reply", disable=not progress) as bar:
            for batch in self._batches(ordered):
                self._memory = self.engine.generate(batch, self._memory)
                if not self._remembers:
                    self._memory = None
                bar.update(len(batch))
        return [self._reply(request, job) for request, job in zip(requests, jobs, strict=True)]

    def check_fits(self, length: int) -> None:
        window = self._config.get("max_position_embeddings")
        if window and length > window:
            raise InputError(f"{self.name} reads at most {window} tokens, and an item needs {length}. Shorten it.")

    def _batches(self, jobs: list["Job"]) -> Iterator[list["Job"]]:
        """Halves sorted jobs until they fit. Every row is as long as the longest, less the prefix that all share."""
        from unswayed.models.fast.packing import shared_length

        if not jobs:
            return
        config = self._config
        heads = config.get("num_attention_heads", 32)
        width = config.get("hidden_size", 4096) * (config.get("num_key_value_heads") or heads) // heads
        length = max(len(job.prompt) + job.max_tokens for job in jobs) - shared_length(jobs[0].prompt, jobs[-1].prompt)
        size = len(jobs) * length * 2 * 4 * width * config.get("num_hidden_layers", 32)
        if len(jobs) == 1 or (len(jobs) <= self.batch_size and size <= BATCH_BYTES):
            yield jobs
        else:
            yield from self._batches(jobs[: len(jobs) // 2])
            yield from self._batches(jobs[len(jobs) // 2 :])

    @cached_property
    def _config(self) -> dict[str, Any]:
        config = json.loads((self.source.folder / "config.json").read_bytes())
        return dict(config.get("text_config") or config)

    @cached_property
    def _stop_ids(self) -> frozenset[int]:
        file = self.source.folder / "generation_config.json"
        listed = json.loads(file.read_bytes()).get("eos_token_id") if file.is_file() else None
        return self.chat.stop_ids | frozenset([listed] if isinstance(listed, int) else listed or [])

    def _job(self, request: Request) -> "Job":
        from unswayed.models.fast.generation import Job

        def ended(reply: list[int]) -> bool:
            return reply[-1] in self._stop_ids or (request.one_line and "\n" in self.chat.decode(reply).lstrip())

        prompt = self.chat.prompt(request.messages, request.opening)
        self.check_fits(len(prompt) + request.max_tokens)
        temperature = self._temperature if request.local_temperature is None else request.local_temperature
        # Requests that share a seed must not share their random numbers.
        seed = int(digest(request.seed, prompt)[:12], 16)
        return Job(prompt, request.max_tokens, ended, temperature or 0.0, seed)

    def _reply(self, request: Request, job: "Job") -> Reply:
        said = job.reply[:-1] if job.reply[-1] in self._stop_ids else job.reply
        # Decoded after the prompt's last token, since some tokenizers drop a leading space.
        lead = job.prompt[-1:]
        text = self.chat.decode(lead + said)[len(self.chat.decode(lead)) :]
        if request.one_line:
            body = text.lstrip()
            text = text[: len(text) - len(body)] + body.partition("\n")[0]
        finish = job.ended(job.reply)
        return Reply((request.opening + text).strip(), "stop" if finish else "length", len(job.prompt), len(job.reply))
