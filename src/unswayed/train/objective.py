"""The loss of one optimiser step and its gradients, by the fast path or the plain one."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch

from unswayed.core.training import Example
from unswayed.models.device import DeviceConfig
from unswayed.models.fast import projection
from unswayed.models.fast.decoder import Decoder, supports, weight_count
from unswayed.models.fast.packing import packed_losses, plain_losses, rows
from unswayed.train.settings import TrainParams


class Objective:
    def __init__(self, model: Any, machine: DeviceConfig, settings: TrainParams) -> None:
        self._model = model
        self._machine = machine
        self._row_tokens = settings.row_tokens
        self._decoder = None
        if settings.path != "plain" and supports(model):
            # Each weight is held twice, laid out for the forward and the backward product.
            whole = settings.path == "auto" and machine.can_dequantise(2 * weight_count(model) * machine.dtype.itemsize)
            project = projection.trainable if whole else projection.untouched
            self._decoder = Decoder(model, machine, project, settings.recompute)
        elif settings.recompute:
            model.activation_checkpointing_enable({"use_reentrant": False})

    def backward(self, examples: Sequence[Example], step_weight: float) -> float:
        """Adds these examples' part of the step's mean loss to the gradients, and returns it.

        Dividing by the whole step's weight makes the result the same however the step is split.
        """
        ordered = sorted(examples, key=lambda example: example.input_ids)
        total = 0.0
        for row in rows(ordered, self._row_tokens) if self._decoder else self._padded_rows(ordered):
            loss = self._losses([ordered[index] for index in row]).sum() / (step_weight or 1.0)
            loss.backward()
            total += loss.item()
        return total

    def _losses(self, examples: Sequence[Example]) -> torch.Tensor:
        if self._decoder:
            return packed_losses(self._decoder, examples)
        device, dtype = self._machine.device.type, self._machine.dtype
        with torch.autocast(device, dtype=torch.bfloat16, enabled=dtype == torch.bfloat16):
            return plain_losses(self._model, examples)

    def _padded_rows(self, examples: Sequence[Example]) -> Iterator[list[int]]:
        row: list[int] = []
        for index in sorted(range(len(examples)), key=lambda index: len(examples[index].input_ids)):
            if row and (len(row) + 1) * len(examples[index].input_ids) > self._row_tokens:
                yield row
                row = []
            row.append(index)
        if row:
            yield row
