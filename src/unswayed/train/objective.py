"""What a training step minimises: the loss on replies, the divergence along anchors, or DPO's loss on pairs."""

import logging
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import torch
from peft.tuners.tuners_utils import BaseTunerLayer
from safetensors.torch import load, save
from torch import distributed
from torch.nn.functional import logsigmoid

from unswayed.core import jsonl
from unswayed.core.cache import digest
from unswayed.core.training import Example
from unswayed.models.device import DeviceConfig, free_memory, is_out_of_memory
from unswayed.models.fast import projection
from unswayed.models.fast.decoder import Decoder, supports, weight_count
from unswayed.models.fast.packing import Predictions, packed_predictions, packed_states, plain_predictions, rows
from unswayed.train.settings import TrainParams

# What a token's loss is multiplied by in float16, where small gradients would round to zero.
FIRST_LOSS_SCALE = 256.0

log = logging.getLogger(__name__)


class Objective:
    """The loss of one optimiser step and its gradients, by the fast path or the plain one."""

    def __init__(self, model: Any, machine: DeviceConfig, settings: TrainParams, anchors: Path | None = None) -> None:
        """`anchors` is a folder for what the model with no adapter computes, which other trainings of it share."""
        self._model, self._machine, self._path = model, machine, settings.path
        # A GPU is quicker to take a row's anchors together than to take them one by one.
        self._anchors = anchors if machine.device.type == "cpu" else None
        self._tuned_layers = [layer for layer in model.modules() if isinstance(layer, BaseTunerLayer)]
        self._trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
        self._row_tokens, self._beta = settings.row_tokens, settings.beta
        # By a pair's hash: how much likelier the reference finds its chosen reply, in nats.
        self._reference: dict[int, float] = {}
        self._scale = FIRST_LOSS_SCALE if machine.dtype == torch.float16 else None
        self._prepare(settings.recompute)

    @torch.no_grad()
    def set_reference(self, examples: Sequence[Example]) -> None:
        """DPO's reference is the model as it stands now, so no second copy is held."""
        pairs = sorted((example for example in examples if example.rejected), key=lambda example: example.input_ids)
        for row in self._rows(pairs):
            self._reference.update(zip(map(hash, row), self._margins(row).tolist(), strict=True))

    def backward(self, examples: Sequence[Example], step_weight: float) -> float:
        """Sets the gradients to these examples' part of the step's mean loss, and returns that part.

        Dividing by the whole step's weight makes the result the same however the step is split. A step that
        overflows, or does not fit in memory, is taken again and never skipped: the budget counts it.
        """
        ordered = sorted(examples, key=lambda example: example.input_ids)
        while True:
            for parameter in self._trained:
                parameter.grad = None
            try:
                if (loss := self._attempt(ordered, step_weight or 1.0)) is not None:
                    return loss
                continue
            except RuntimeError as error:
                longest = max((len(example.input_ids) for example in examples), default=0)
                if not is_out_of_memory(error) or (self._row_tokens <= longest and self._recompute):
                    raise
            # Out here, the error no longer keeps the failed pass's tensors alive.
            free_memory()
            if self._row_tokens > longest:
                self._row_tokens = max(longest, self._row_tokens // 2)
                log.info("The GPU ran out of memory. Going on with rows of %d tokens.", self._row_tokens)
            else:
                self._prepare(recompute=True)
                log.info("The GPU ran out of memory. Going on with activations recomputed.")

    def sum_gradients(self) -> None:
        """Over all processes. One that had no example in this step has none of its own."""
        flat = torch.cat([(torch.zeros_like(p) if p.grad is None else p.grad).flatten() for p in self._trained])
        distributed.all_reduce(flat)
        for parameter, gradient in zip(self._trained, flat.split([p.numel() for p in self._trained]), strict=True):
            parameter.grad = gradient.view_as(parameter)

    def _prepare(self, recompute: bool) -> None:
        model, machine = self._model, self._machine
        self._recompute = recompute
        self._decoder: Decoder | None = None
        if self._path != "plain" and supports(model):
            # Each weight may be held twice, laid out for the forward and the backward product.
            size = 2 * weight_count(model) * machine.dtype.itemsize
            self._dequantised = self._path == "auto" and machine.can_dequantise(size)
            project = projection.trainable if self._dequantised else projection.untouched
            self._decoder = Decoder(model, machine, project, recompute)
        elif recompute:
            model.activation_checkpointing_enable({"use_reentrant": False})

    def _attempt(self, examples: Sequence[Example], step_weight: float) -> float | None:
        """None where the gradients overflowed, and the scale has been lowered."""
        total = 0.0
        for row in self._rows(examples):
            loss = (self._dpo_losses(row) if row[0].rejected else self._losses(row)).sum() / step_weight
            (loss * (self._scale * step_weight) if self._scale else loss).backward()
            total += loss.item()
        gradients = [parameter.grad for parameter in self._trained if parameter.grad is not None]
        if self._scale and gradients and math.isfinite(total):
            if not torch.stack([gradient.isfinite().all() for gradient in gradients]).all():
                self._scale /= 2
                return None if self._scale > 1 / FIRST_LOSS_SCALE else math.nan
            for gradient in gradients:
                gradient /= self._scale * step_weight
        return total

    def _rows(self, examples: Sequence[Example]) -> Iterator[list[Example]]:
        """Pairs have rows of their own. A pair's two sides go in one row, so they get half the room."""
        for paired in (False, True):
            kind = [one for one in examples if bool(one.rejected) == paired]
            limit = self._row_tokens // 2 if paired else self._row_tokens
            for row in rows(kind, limit) if self._decoder else self._padded_rows(kind, limit):
                yield [kind[index] for index in row]

    def _margins(self, pairs: Sequence[Example]) -> torch.Tensor:
        losses = self._losses([side for pair in pairs for side in (pair, pair.rejected) if side])
        return losses[1::2] - losses[::2]

    def _dpo_losses(self, pairs: Sequence[Example]) -> torch.Tensor:
        margins = self._margins(pairs)
        return -logsigmoid(self._beta * (margins - margins.new_tensor([self._reference[hash(one)] for one in pairs])))

    def _losses(self, examples: Sequence[Example]) -> torch.Tensor:
        anchors = [place for place, one in enumerate(examples) if one.anchor and any(one.weights[1:])]
        if not anchors:
            return self._predict(examples).losses()
        with torch.no_grad(), self._without_adapter():
            reference = self._logits_along([examples[place] for place in anchors]).log_softmax(dim=-1)
        return self._predict(examples).losses(anchors, reference)

    def _logits_along(self, anchors: Sequence[Example]) -> torch.Tensor:
        if self._decoder and self._anchors:
            return self._decoder.logits(torch.cat([self._states(self._decoder, self._anchors, one) for one in anchors]))
        logits, targets = self._predict(anchors)
        return logits[targets.places]

    def _states(self, decoder: Decoder, folder: Path, anchor: Example) -> torch.Tensor:
        """Computed alone, so that the bits are the same whichever training meets it first."""
        file = folder / f"{digest(anchor.input_ids, anchor.weights, self._dequantised)}.safetensors"
        with suppress(FileNotFoundError):
            return load(file.read_bytes())["states"]
        states, _ = packed_states(decoder, [anchor])
        with jsonl.atomic(file) as stream:
            stream.buffer.write(save({"states": states}))
        return states

    @contextmanager
    def _without_adapter(self) -> Iterator[None]:
        if not self._decoder:
            with self._model.disable_adapter():
                yield
            return
        # PEFT's own switch walks every module several times, and the fast path has only LoRA layers to switch.
        try:
            for layer in self._tuned_layers:
                layer._disable_adapters = True
            yield
        finally:
            for layer in self._tuned_layers:
                layer._disable_adapters = False

    def _predict(self, examples: Sequence[Example]) -> Predictions:
        if self._decoder:
            return packed_predictions(self._decoder, examples)
        if self._machine.dtype == torch.float32:
            return plain_predictions(self._model, examples)
        with torch.autocast(self._machine.device.type, dtype=self._machine.dtype):
            return plain_predictions(self._model, examples)

    @staticmethod
    def _padded_rows(examples: Sequence[Example], limit: int) -> Iterator[list[int]]:
        row: list[int] = []
        for index in sorted(range(len(examples)), key=lambda index: len(examples[index].input_ids)):
            if row and (len(row) + 1) * len(examples[index].input_ids) > limit:
                yield row
                row = []
            row.append(index)
        if row:
            yield row
