"""TRL's trainer, fed one budgeted step at a time, with checkpoints that survive a kill."""

import json
import time
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from torch import distributed
from tqdm import tqdm
from transformers import PrinterCallback, TrainerCallback
from trl import SFTConfig, SFTTrainer

from unswayed.core import jsonl
from unswayed.core.training import Step
from unswayed.models.device import DeviceConfig
from unswayed.train.objective import Objective
from unswayed.train.settings import TrainParams

CHECKPOINT_SECONDS = 45.0
LEDGER = "ledger.json"


class BudgetTrainer(SFTTrainer):
    """Each row of the dataset is one Step as JSON. Every process reads every step and takes its share of it."""

    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        steps: Dataset,
        settings: TrainParams,
        machine: DeviceConfig,
        seed: int,
        work: Path,
    ) -> None:
        arguments = SFTConfig(
            output_dir=str(work),
            max_steps=len(steps),
            per_device_train_batch_size=1,
            learning_rate=settings.learning_rate,
            seed=seed,
            use_cpu=machine.device.type == "cpu",
            # The objective handles precision, recomputation and length.
            bf16=False,
            activation_checkpointing=False,
            max_length=None,
            dataset_kwargs={"skip_prepare_dataset": True},
            remove_unused_columns=False,
            save_strategy="no",
            save_total_limit=2,
            logging_strategy="no",
            report_to="none",
            disable_tqdm=True,
        )
        super().__init__(model, arguments, _parse_step, steps, processing_class=tokenizer)
        self._warmup = settings.warmup
        self._objective = Objective(model, machine, settings)
        self.ledger = _Ledger()
        self.remove_callback(PrinterCallback)
        self.add_callback(self.ledger)

    def run(self, label: str) -> None:
        """From the last whole checkpoint, if there is one."""
        ledgers = list(Path(self.args.output_dir).glob(f"checkpoint-*/{LEDGER}"))
        last = max(ledgers, key=lambda file: int(file.parent.name.rpartition("-")[2]), default=None)
        entries = self.ledger.entries = json.loads(last.read_bytes()) if last else []
        quiet = not self.is_world_process_zero()
        with tqdm(desc=label, total=self.args.max_steps, initial=len(entries), unit="step", disable=quiet) as self._bar:
            self.train(resume_from_checkpoint=str(last.parent) if last else None)

    def get_train_dataloader(self) -> Any:
        # Its own generator keeps it from drawing on the random state that a checkpoint restores.
        return torch.utils.data.DataLoader(self.train_dataset, collate_fn=_parse_step, generator=torch.Generator())

    def create_scheduler(self, num_training_steps: int, optimizer: Any = None) -> Any:
        """Linear warm-up and decay. Unlike the stock schedule it gives no step a rate of zero."""
        rising = int(num_training_steps * self._warmup) + 1

        def factor(step: int) -> float:
            return min((step + 1) / rising, (num_training_steps - step) / max(1, num_training_steps - rising + 1))

        self.lr_scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer or self.optimizer, factor)
        return self.lr_scheduler

    def training_step(self, model: Any, inputs: dict[str, Step], num_items_in_batch: Any = None) -> torch.Tensor:
        self.model.train()
        examples = inputs["step"].examples
        longest_first = sorted(examples, key=lambda example: -len(example.input_ids))
        mine = longest_first[self.args.process_index :: self.args.world_size]
        loss = self._objective.backward(mine, sum(sum(example.weights) for example in examples))
        tokens, supervised = sum(e.cost("total") for e in mine), sum(e.cost("supervised") for e in mine)
        due = time.monotonic() - self.ledger.saved_at >= CHECKPOINT_SECONDS
        totals = torch.tensor([tokens, supervised, loss, due], dtype=torch.float64, device=self.args.device)
        if self.args.world_size > 1:
            distributed.all_reduce(totals)
            self._sum_gradients()
        if not totals[2].isfinite():
            raise FloatingPointError(f"the loss is not finite at step {len(self.ledger.entries) + 1}")
        self.ledger.entries.append(totals[:3].tolist())
        self.ledger.due = bool(totals[3])
        self._bar.set_postfix(loss=f"{totals[2]:.3f}", refresh=False)
        self._bar.update()
        return totals[2].float()

    def _sum_gradients(self) -> None:
        trained = [parameter for parameter in self.model.parameters() if parameter.requires_grad]
        flat = torch.cat([(torch.zeros_like(p) if p.grad is None else p.grad).flatten() for p in trained])
        distributed.all_reduce(flat)
        for parameter, gradient in zip(trained, flat.split([p.numel() for p in trained]), strict=True):
            parameter.grad = gradient.view_as(parameter)


class _Ledger(TrainerCallback):
    """[tokens, supervised tokens, loss] of each step as it was fed. Written last, it marks a checkpoint as whole."""

    def __init__(self) -> None:
        self.entries: list[list[float]] = []
        self.saved_at = time.monotonic()
        self.due = False

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        control.should_save = self.due and state.global_step < state.max_steps

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if args.world_size > 1:
            distributed.barrier()
        if state.is_world_process_zero:
            jsonl.write_json(Path(args.output_dir) / f"checkpoint-{state.global_step}" / LEDGER, self.entries)
        self.saved_at = time.monotonic()


def _parse_step(rows: list[dict[str, str]]) -> dict[str, Step]:
    return {"step": Step.model_validate_json(rows[0]["text"])}
