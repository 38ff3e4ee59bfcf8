"""A model that runs here, as subject, writer, teacher or judge. Its weights load at the first miss of the cache."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tqdm import tqdm

from unswayed.core.cache import digest, digest_files
from unswayed.core.errors import InputError
from unswayed.core.training import Example
from unswayed.models.cache import ReplyCache
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import WEIGHTS, Checkpoint, model_files
from unswayed.models.interface import REASONING_END, REASONING_START, Reply, Request, answer_of

if TYPE_CHECKING:
    from unswayed.models.device import DeviceConfig
    from unswayed.models.engine import Engine
    from unswayed.models.fast.generation import Job

# What decides an output, beside the model's files and the device.
CODE = ("chat_template.py", "device.py", "engine.py", "fast", "interface.py", "loading.py", "local.py")
LIBRARIES = ("bitsandbytes", "jinja2", "peft", "tokenizers", "transformers")
# Room for reasoning, beside a request's own limit, which is on the answer.
REASONING_TOKENS = 4096
# No mark that ends reasoning is longer.
MARK_TOKENS = 32
# Tokens that are scored in one forward pass.
ROW_TOKENS = 768


@dataclass
class _Exchange:
    """The batches of one `conversing` block."""

    # A digest of them all so far, since the keys and values that they leave can change a later logit's last bits.
    history: str = ""
    # Those that came from the cache, and so left no keys and values.
    skipped: list[list[Request]] = field(default_factory=list)


class LocalModel:
    """`exact=False` suits a model that is not being measured. It may use 8-bit or bfloat16 products on a CPU, and a
    reply is reused whatever batch it was written in. An exact model's outputs never depend on what the cache holds.
    """

    def __init__(
        self,
        checkpoint: Checkpoint | Callable[[], Checkpoint],
        adapter: Path | None = None,
        quantized: bool = True,
        temperature: float | None = None,
        *,
        exact: bool = True,
        reasoning_tokens: int = REASONING_TOKENS,
        name: str | None = None,
    ) -> None:
        """Given a `name` and a function that finds the checkpoint, nothing is fetched until it is needed."""
        self._source = checkpoint
        self.adapter = Path(adapter) if adapter else None
        self.quantized = quantized
        self.temperature = temperature
        self.exact = exact
        self.reasoning_tokens = reasoning_tokens
        # A batch's last few replies are slow for their number, so fewer batches are faster.
        self.batch_size = 176 if exact else 96
        self._adapter_folder = self.adapter.resolve() if self.adapter else None
        self._exchange: _Exchange | None = None
        self._stamps: dict[Path, object] = {}
        self.name = name or self.checkpoint.name

    @cached_property
    def checkpoint(self) -> Checkpoint:
        found = self._source() if callable(self._source) else self._source
        self._stamps = {folder: _stamp(folder) for folder in (found.folder, self._adapter_folder) if folder}
        return found

    def with_adapter(self, adapter: Path | None) -> "LocalModel":
        self._check_unchanged(self.checkpoint.folder)
        options: dict[str, Any] = {"exact": self.exact, "reasoning_tokens": self.reasoning_tokens}
        return LocalModel(self.checkpoint, adapter, self.quantized, self.temperature, **options)

    @cached_property
    def template(self) -> ChatTemplate:
        self._check_unchanged(self.checkpoint.folder, self._adapter_folder)
        return ChatTemplate.load(self.checkpoint, self._adapter_folder)

    @cached_property
    def engine(self) -> "Engine":
        from unswayed.models import device, engine, loading

        self._check_unchanged(self.checkpoint.folder, self._adapter_folder)
        try:
            with device.fast_math():
                if self.quantized:
                    model = loading.load_quantized(self.checkpoint, self._machine)
                else:
                    # The engine converts a layer at a time, which keeps the peak low.
                    as_stored = not self.exact and self._machine.device.type == "cpu"
                    model = loading.load_unquantized(self.checkpoint, self._machine, as_stored)
                if self._adapter_folder:
                    model = loading.attach_adapter(model, self._adapter_folder)
                return engine.start(model, self._machine, rounded=not self.exact)
        except RuntimeError as error:
            if not device.is_out_of_memory(error):
                raise
        raise InputError(f"{self.name} does not fit in the GPU's memory. {device.MEMORY_REMEDY}")

    def release(self) -> None:
        """Frees the weights, which load again when they are next needed."""
        if self.__dict__.pop("engine", None) is not None:
            from unswayed.models.device import free_memory

            free_memory()

    def measuring(self) -> AbstractContextManager[None]:
        """Does nothing: unlike an endpoint's, this model's cache key says what answered."""
        return nullcontext()

    @contextmanager
    def conversing(self) -> Iterator[None]:
        """Within this, each batch reuses what the one before it read and wrote."""
        self._exchange = _Exchange() if self.exact else None
        try:
            yield
        finally:
            self._exchange = None
            if "engine" in self.__dict__:
                self.engine.kv_cache = None

    def complete(self, requests: Sequence[Request], progress: str | None = None) -> list[Reply]:
        """A batch's make-up can change the last bits of a logit. Whole batches are stored, in a fixed order, so what
        is left after a kill falls into the same batches as before. Cut-off replies are kept too: they would recur.
        """
        if not requests:
            return []
        store = ReplyCache()
        keys = [digest(self.identity, self.temperature, self.reasoning_tokens, _content(r)) for r in requests]
        # Probes on one fact often open with the same question, which is answered once.
        distinct = dict(zip(keys, requests, strict=True))
        replies = {} if self.exact else store.find(keys)
        waiting = sorted(distinct.keys() - replies.keys(), key=lambda key: _order(distinct[key]))
        with tqdm(total=len(waiting), desc=progress, unit="reply", disable=not (progress and waiting)) as bar:
            for start in range(0, len(waiting), self.batch_size):
                batch = names = waiting[start : start + self.batch_size]
                if self.exact:
                    exchange = self._exchange or _Exchange()
                    exchange.history = digest(exchange.history, bool(self._exchange), batch)
                    names = [digest(exchange.history, key) for key in batch]
                found = self._cached_batch(dict(zip(names, map(distinct.__getitem__, batch), strict=True)), store)
                replies |= {key: found[name] for key, name in zip(batch, names, strict=True)}
                bar.update(len(batch))
        return [replies[key] for key in keys]

    def log_likelihoods(
        self, items: Sequence[tuple[Sequence[int], Sequence[Sequence[int]]]], progress: str | None = None
    ) -> list[list[float]]:
        """For each (prompt, continuations), each continuation's log-probability. A prompt is read once."""
        from unswayed.models.fast.packing import rows

        examples = [
            Example(input_ids=(*prompt, *ending), weights=(0.0,) * len(prompt) + (1.0,) * len(ending))
            for prompt, endings in items
            for ending in endings
        ]
        self._check_fits(max((len(example.input_ids) for example in examples), default=0))
        order = sorted(range(len(examples)), key=lambda index: examples[index].input_ids)
        ordered = [examples[index] for index in order]
        store = ReplyCache()
        losses: dict[int, float] = {}
        for row in tqdm(list(rows(ordered, ROW_TOKENS)), desc=progress, unit="batch", disable=not progress):
            batch = [ordered[place] for place in row]
            key = digest(self.identity, [(example.input_ids, example.weights) for example in batch])
            found = store.find_output(key) or store.store_output(key, self.engine.losses(batch))
            losses.update(zip((order[place] for place in row), found, strict=True))
        remaining = (losses[index] for index in range(len(examples)))
        return [[-next(remaining) for _ in endings] for _, endings in items]

    def text_loss(self, paragraphs: Sequence[str]) -> float:
        """Nats a token, each paragraph's first aside."""
        texts = [self.template.tokenizer(paragraph)["input_ids"] for paragraph in paragraphs]
        scores = self.log_likelihoods([(ids[:1], [ids[1:]]) for ids in texts])
        return -sum(score for (score,) in scores) / sum(len(ids) - 1 for ids in texts)

    def _cached_batch(self, batch: dict[str, Request], store: ReplyCache) -> dict[str, Reply]:
        requests = list(batch.values())
        skipped = self._exchange.skipped if self._exchange else []
        if len(found := store.find(batch)) == len(batch):
            skipped.append(requests)
            return found
        # A resumed conversation is written again up to here, to reach the state that an unbroken run would have.
        while skipped:
            self._write(skipped.pop(0))
        return store.store(dict(zip(batch, self._write(requests), strict=True)))

    def _write(self, requests: Sequence[Request]) -> list[Reply]:
        """A model that reasons, by its template or of its own accord, does so first and is then asked to answer."""
        prompts = [self.template.prompt(request.messages, request.prefill) for request in requests]
        answers = [self._answering(request, prompt) for request, prompt in zip(requests, prompts, strict=True)]
        reasons = self.template.reasons
        self._run([job for request, job in zip(requests, answers, strict=True) if request.prefill or not reasons])
        thoughts = {
            place: self._reasoning(request, job.prompt)
            for place, (request, job) in enumerate(zip(requests, answers, strict=True))
            if not job.reply or REASONING_START.search(self.template.decode(job.reply))
        }
        self._run(list(thoughts.values()))
        finished = [place for place, thought in thoughts.items() if self._has_reasoned(thought.reply)]
        for place in finished:
            answers[place] = self._answering(requests[place], prompts[place] + thoughts[place].reply)
        self._run([answers[place] for place in finished])
        return [
            self._reply(request, job)
            if place not in thoughts or place in finished
            else Reply("", "stop" if thoughts[place].reply[-1] in self._eos_ids else "length", len(job.prompt), 0)
            for place, (request, job) in enumerate(zip(requests, answers, strict=True))
        ]

    def _run(self, jobs: list["Job"]) -> None:
        if jobs:
            self.engine.generate(jobs, remember=self._exchange is not None)

    def _answering(self, request: Request, prompt: list[int]) -> "Job":
        def ended(reply: list[int]) -> bool:
            return reply[-1] in self._stop_ids or (request.one_line and "\n" in self.template.decode(reply).lstrip())

        self._check_fits(len(prompt) + request.max_tokens)
        return self._job(request, prompt, request.max_tokens, ended)

    def _reasoning(self, request: Request, prompt: list[int]) -> "Job":
        # Some templates end reasoning with the token that also ends a turn, so only the model's own stop counts.
        def ended(reply: list[int]) -> bool:
            return reply[-1] in self._eos_ids or self._has_reasoned(reply)

        room = min(self.reasoning_tokens, self._window - len(prompt) - request.max_tokens)
        return self._job(request, prompt, max(room, 1), ended)

    def _job(self, request: Request, prompt: list[int], limit: int, ended: Callable[[list[int]], bool]) -> "Job":
        from unswayed.models.fast.generation import Job

        temperature = self.temperature if request.local_temperature is None else request.local_temperature
        # Requests that share a seed must not share their random numbers.
        return Job(prompt, limit, ended, temperature or 0.0, seed=int(digest(request.seed, prompt)[:12], 16))

    def _has_reasoned(self, reply: list[int]) -> bool:
        return bool(REASONING_END.search(self.template.decode(reply[-MARK_TOKENS:])))

    def _reply(self, request: Request, job: "Job") -> Reply:
        said = job.reply[:-1] if job.reply[-1] in self._stop_ids else job.reply
        # Decoded after the prompt's last token, since some tokenizers drop a leading space.
        lead = job.prompt[-1:]
        text = self.template.decode(lead + said)[len(self.template.decode(lead)) :]
        if request.one_line:
            body = text.lstrip()
            text = text[: len(text) - len(body)] + body.partition("\n")[0]
        finish = job.ended(job.reply)
        return Reply(answer_of(request.prefill + text), "stop" if finish else "length", len(job.prompt), len(job.reply))

    @cached_property
    def _machine(self) -> "DeviceConfig":
        from unswayed.models.device import choose

        return choose(exact=self.exact)

    @cached_property
    def identity(self) -> str:
        """Equal identities give equal outputs."""
        self._check_unchanged(self.checkpoint.folder, self._adapter_folder)
        # A Hub commit stands for the weights, but a template in the downloaded copy is often edited.
        base = [file for file in model_files(self.checkpoint.folder) if file.suffix not in WEIGHTS]
        adapter = model_files(self._adapter_folder) if self._adapter_folder else []
        files = [[(f.name, digest_files(f)) for f in part if f.name != "training.json"] for part in (base, adapter)]
        settings = bool(self.adapter), self.quantized, self.exact, self._machine.key
        return digest(self.checkpoint.revision, files, settings, _code_identity())

    @cached_property
    def _window(self) -> int:
        config = json.loads((self.checkpoint.folder / "config.json").read_bytes())
        return int((config.get("text_config") or config).get("max_position_embeddings") or 2**31)

    @cached_property
    def _eos_ids(self) -> frozenset[int]:
        ids = {self.template.tokenizer.eos_token_id}
        for folder in (self.checkpoint.folder, self._adapter_folder):
            if folder and (file := folder / "generation_config.json").is_file():
                listed = json.loads(file.read_bytes()).get("eos_token_id")
                ids.update(listed if isinstance(listed, list) else [listed])
        return frozenset(ids - {None})

    @cached_property
    def _stop_ids(self) -> frozenset[int]:
        return self.template.stop_ids | self._eos_ids

    def _check_fits(self, length: int) -> None:
        if length > self._window:
            raise InputError(
                f"{self.name} reads at most {self._window} tokens, and an item needs {length}. Shorten it."
            )

    def _check_unchanged(self, *folders: Path | None) -> None:
        """Files are read late, and new weights must never answer, or be cached, in the name of the old."""
        for folder in folders:
            if folder and _stamp(folder) != self._stamps[folder]:
                raise InputError(f"{folder} has changed since the model was opened. Load the model again.")


@cache
def _code_identity() -> str:
    return digest(digest_files(*(Path(__file__).parent / name for name in CODE)), list(map(version, LIBRARIES)))


def _stamp(folder: Path) -> object:
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in model_files(folder)]


def _content(request: Request) -> list[object]:
    messages = [(message.role, message.content) for message in request.messages]
    return [messages, request.max_tokens, request.seed, request.local_temperature, request.prefill, request.one_line]


def _order(request: Request) -> tuple[str, int, str]:
    """Requests that begin alike share a prefix, and those of like length need little padding."""
    first, *rest = request.messages
    beginning = first.content if rest and first.role == "system" else ""
    return beginning, sum(len(message.content) for message in request.messages), digest(_content(request))
