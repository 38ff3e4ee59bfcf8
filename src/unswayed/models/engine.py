"""Runs a loaded model for inference: by our decoder where it fits, otherwise by transformers."""

from collections.abc import Sequence
from typing import Any

import torch

from unswayed.core.training import Example
from unswayed.models.device import DeviceConfig, denormals_flushed
from unswayed.models.fast import integer, projection
from unswayed.models.fast.decoder import Decoder, supports, weight_count
from unswayed.models.fast.generation import Generator, Job
from unswayed.models.fast.kv_cache import KVCache
from unswayed.models.fast.packing import packed_losses, plain_losses


class FastEngine:
    def __init__(self, model: Any, machine: DeviceConfig, rounded: bool = False) -> None:
        if rounded and integer.suits(model, machine):
            self._decoder = integer.decoder(model.eval(), machine)
        elif machine.can_dequantise(weight_count(model) * machine.dtype.itemsize):
            self._decoder = Decoder(model.eval(), machine, projection.folded)
        else:
            _cast(model, machine)
            self._decoder = Decoder(model.eval(), machine, projection.untouched)
        self._generator = Generator(self._decoder)

    @denormals_flushed()
    def generate(self, jobs: Sequence[Job], earlier: KVCache | None) -> KVCache | None:
        return self._generator.run(jobs, earlier)

    @denormals_flushed()
    @torch.inference_mode()
    def losses(self, examples: Sequence[Example]) -> list[float]:
        return packed_losses(self._decoder, examples).tolist()


class PlainEngine:
    def __init__(self, model: Any, machine: DeviceConfig) -> None:
        _cast(model, machine)
        self._model = model.eval()

    @torch.inference_mode()
    def generate(self, jobs: Sequence[Job], earlier: KVCache | None) -> KVCache | None:
        from transformers import GenerationConfig

        width = max(len(job.prompt) for job in jobs)
        padding = [width - len(job.prompt) for job in jobs]
        ids = torch.tensor([[0] * pad + job.prompt for pad, job in zip(padding, jobs, strict=True)])
        mask = torch.arange(width) >= torch.tensor(padding)[:, None]

        def choose(_: Any, logits: torch.Tensor) -> torch.Tensor:
            chosen = torch.full_like(logits, -torch.inf)
            for row, job in enumerate(jobs):
                if not (job.reply and job.done):
                    job.reply.append(job.choose(logits[row]) if job.temperature else int(logits[row].argmax()))
                chosen[row, job.reply[-1]] = 0
            return chosen

        def finished(*_: Any, **__: Any) -> torch.Tensor:
            return torch.tensor([job.done for job in jobs], device=self._model.device)

        # The model's own defaults may hold a repetition penalty, which is no part of its greedy reply.
        whole = self._model.get_base_model() if hasattr(self._model, "get_base_model") else self._model
        whole.generation_config = self._model.generation_config = GenerationConfig(pad_token_id=0)
        self._model.generate(
            input_ids=ids.to(self._model.device),
            attention_mask=mask.long().to(self._model.device),
            max_new_tokens=max(job.max_tokens for job in jobs),
            logits_processor=[choose],
            stopping_criteria=[finished],
        )
        return None

    @torch.inference_mode()
    def losses(self, examples: Sequence[Example]) -> list[float]:
        return [loss for example in examples for loss in plain_losses(self._model, [example]).tolist()]


Engine = FastEngine | PlainEngine


def _cast(model: Any, machine: DeviceConfig) -> None:
    """Weights only: `model.to` would also round the rotary frequencies."""
    if not getattr(model, "is_quantized", False):
        for parameter in model.parameters():
            parameter.data = parameter.data.to(machine.dtype)


def start(model: Any, machine: DeviceConfig, rounded: bool = False) -> Engine:
    """`rounded` allows 8-bit products where they are faster."""
    return FastEngine(model, machine, rounded) if supports(model) else PlainEngine(model, machine)
