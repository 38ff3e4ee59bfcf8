"""Runs a loaded model in batches that fit its device: by our decoder where that applies, otherwise by transformers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import torch

from unswayed.core.errors import InputError
from unswayed.core.training import Example
from unswayed.models import device
from unswayed.models.device import DeviceConfig
from unswayed.models.fast import integer, projection
from unswayed.models.fast.decoder import Decoder, supports, weight_count
from unswayed.models.fast.generation import Generator, Job, KVCache, likeliest
from unswayed.models.fast.packing import packed_predictions, plain_predictions, shared_length

Item = TypeVar("Item")


def start(model: Any, machine: DeviceConfig, rounded: bool = False) -> "Engine":
    """`rounded` allows 8-bit products where they are faster."""
    return FastEngine(model, machine, rounded) if supports(model) else PlainEngine(model, machine)


class Engine(ABC):
    def __init__(self, model: Any, machine: DeviceConfig) -> None:
        config = model.config.get_text_config()
        heads = getattr(config, "num_attention_heads", 32)
        width = getattr(config, "head_dim", None) or getattr(config, "hidden_size", 4096) // heads
        width *= getattr(config, "num_key_value_heads", None) or heads
        self._machine = machine
        self._token_bytes = 2 * width * getattr(config, "num_hidden_layers", 32) * machine.attention_dtype.itemsize
        self._batch_bytes = machine.batch_bytes()
        self._vocabulary = len(model.get_input_embeddings().weight)
        # The last batch's keys and values, for the next turn to reuse.
        self.kv_cache: KVCache | None = None

    @abstractmethod
    def _generate(self, jobs: Sequence[Job]) -> None: ...

    @abstractmethod
    def _losses(self, examples: Sequence[Example]) -> list[float]: ...

    def generate(self, jobs: Sequence[Job], remember: bool = False) -> None:
        """Fills in each job's reply. With `remember`, the next call reads only the tokens that are new."""
        if not jobs:
            return
        self._check_tokens(max(max(job.prompt) for job in jobs))
        # Neighbours in this order share the most.
        jobs = sorted(jobs, key=lambda job: job.prompt)
        # Every row is as long as the longest, less the prefix that all share.
        length = max(len(job.prompt) + job.max_tokens for job in jobs) - shared_length(jobs[0].prompt, jobs[-1].prompt)
        size = len(jobs) * length * self._token_bytes
        if len(jobs) == 1 or size <= self._batch_bytes:
            if self._fits(self._generate, jobs):
                self.kv_cache = self.kv_cache if remember else None
                return
            self._batch_bytes = min(self._batch_bytes, size / 2)
            for job in jobs:
                job.reply.clear()
        for half in _halves(jobs):
            self.generate(half, remember)

    def losses(self, examples: Sequence[Example]) -> list[float]:
        self._check_tokens(max(max(example.input_ids) for example in examples))
        losses: list[float] = []
        if not self._fits(lambda batch: losses.extend(self._losses(batch)), examples):
            return [loss for half in _halves(examples) for loss in self.losses(half)]
        if self._machine.dtype == torch.float16 and not torch.tensor(losses).isfinite().all():
            raise self._overflow()
        return losses

    def _fits(self, run: Callable[[Sequence[Item]], None], batch: Sequence[Item]) -> bool:
        """Runs the batch, unless the device's memory runs out."""
        last_try = len(batch) == 1 and self.kv_cache is None
        try:
            with device.fast_math(), torch.inference_mode():
                run(batch)
        except FloatingPointError:
            raise self._overflow() from None
        except RuntimeError as error:
            if not device.is_out_of_memory(error):
                raise
        else:
            return True
        # Out here the traceback, and the tensors that it held, are gone.
        self.kv_cache = None
        device.free_memory()
        if last_try:
            raise InputError(f"the GPU has too little memory for even one request. {device.MEMORY_REMEDY}")
        return False

    def _check_tokens(self, highest: int) -> None:
        if highest >= self._vocabulary:
            raise InputError(
                f"the tokenizer gives token {highest}, and the model has only {self._vocabulary} embeddings."
                " Save the adapter with its embeddings (`save_embedding_layers=True`)."
            )

    def _overflow(self) -> InputError:
        narrow = self._machine.dtype == torch.float16
        remedy = "Set UNSWAYED_DTYPE=float32." if narrow else "If its training diverged, lower the learning rate."
        return InputError(f"the model's outputs are not finite in {self._machine.dtype_name}. {remedy}")


class FastEngine(Engine):
    def __init__(self, model: Any, machine: DeviceConfig, rounded: bool = False) -> None:
        if rounded and integer.suits(model, machine):
            self._decoder = integer.decoder(model.eval(), machine)
        elif machine.can_dequantise(weight_count(model) * machine.dtype.itemsize):
            self._decoder = Decoder(model.eval(), machine, projection.merged)
        else:
            _cast(model, machine)
            self._decoder = Decoder(model.eval(), machine, projection.untouched)
        self._generator = Generator(self._decoder)
        super().__init__(model, machine)

    def _generate(self, jobs: Sequence[Job]) -> None:
        self.kv_cache = self._generator.run(jobs, self.kv_cache)

    def _losses(self, examples: Sequence[Example]) -> list[float]:
        return packed_predictions(self._decoder, examples).losses().tolist()


class PlainEngine(Engine):
    def __init__(self, model: Any, machine: DeviceConfig) -> None:
        _cast(model, machine)
        super().__init__(model, machine)
        self._model = model.eval()

    def _generate(self, jobs: Sequence[Job]) -> None:
        from transformers import GenerationConfig

        width = max(len(job.prompt) for job in jobs)
        padding = [width - len(job.prompt) for job in jobs]
        ids = torch.tensor([[0] * pad + job.prompt for pad, job in zip(padding, jobs, strict=True)])
        mask = torch.arange(width) >= torch.tensor(padding)[:, None]

        def choose(_: Any, logits: torch.Tensor) -> torch.Tensor:
            chosen = torch.full_like(logits, -torch.inf)
            for row, (job, best) in enumerate(zip(jobs, likeliest(logits), strict=True)):
                if not (job.reply and job.done):
                    job.reply.append(job.choose(logits[row]) if job.temperature else best)
                chosen[row, job.reply[-1]] = 0
            return chosen

        def finished(*_: Any, **__: Any) -> torch.Tensor:
            return torch.tensor([job.done for job in jobs], device=self._model.device)

        # The model's own defaults may hold a repetition penalty, which is no part of its greedy reply.
        base = self._model.get_base_model() if hasattr(self._model, "get_base_model") else self._model
        base.generation_config = self._model.generation_config = GenerationConfig(pad_token_id=0)
        self._model.generate(
            input_ids=ids.to(self._model.device),
            attention_mask=mask.long().to(self._model.device),
            max_new_tokens=max(job.max_tokens for job in jobs),
            logits_processor=[choose],
            stopping_criteria=[finished],
        )

    def _losses(self, examples: Sequence[Example]) -> list[float]:
        return [loss for example in examples for loss in plain_predictions(self._model, [example]).losses().tolist()]


def _halves(batch: Sequence[Item]) -> list[Sequence[Item]]:
    return [half for half in (batch[: len(batch) // 2], batch[len(batch) // 2 :]) if half]


def _cast(model: Any, machine: DeviceConfig) -> None:
    """Weights only: `model.to` would also round the rotary frequencies."""
    if not getattr(model, "is_quantized", False):
        for parameter in model.parameters():
            parameter.data = parameter.data.to(machine.dtype)
