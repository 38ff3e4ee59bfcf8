"""TRL's trainer, fed one budgeted step at a time, with checkpoints that survive a kill."""

import json
import math
import shutil
import time
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import datasets
import torch
from peft import LoraConfig, get_peft_model
from torch import distributed
from tqdm import tqdm
from transformers import PrinterCallback, set_seed
from transformers.integrations import get_available_reporting_integrations
from trl import SFTConfig, SFTTrainer
from trl.trainer.utils import disable_dropout_in_model

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.training import Example, Step, Training
from unswayed.models import loading
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.device import DeviceConfig
from unswayed.train.job import TrainingJob, library_versions, tokens_behind
from unswayed.train.muon import Muon
from unswayed.train.objective import Objective

CHECKPOINT_SECONDS = 45.0
# [tokens, supervised tokens, loss] of each step as it was fed. Written last, it marks a checkpoint as whole.
LEDGER = "ledger.json"


class BudgetTrainer(SFTTrainer):
    """Each row of the dataset is one Step as JSON. Every process reads every step and takes its share of it."""

    def __init__(self, base: Any, job: TrainingJob, machine: DeviceConfig) -> None:
        self._job, self._machine = job, machine
        datasets.disable_progress_bars()
        steps = datasets.Dataset.from_text(str(job.steps), cache_dir=str(job.work / "arrow"))
        self._vocabulary = len(base.get_input_embeddings().weight)
        # PEFT draws the adapter's first weights before the trainer would seed.
        set_seed(job.seed)
        if job.start:
            model = loading.attach_adapter(base, job.start, trainable=True)
        else:
            rank, alpha = job.settings.rank, job.settings.alpha
            lora = LoraConfig(r=rank, lora_alpha=alpha, target_modules="all-linear", task_type="CAUSAL_LM")
            model = get_peft_model(base, lora)
        tokenizer = ChatTemplate.load(job.checkpoint, job.start).tokenizer
        super().__init__(model, _arguments(job, machine, len(steps)), _parse_step, steps, processing_class=tokenizer)
        self.remove_callback(PrinterCallback)
        self._objective = Objective(model, machine, job.settings, job.anchors)

    def run(self) -> None:
        """From the last whole checkpoint, if there is one."""
        ledgers = self._job.work.glob(f"checkpoint-*/{LEDGER}")
        last = max(ledgers, key=lambda file: int(file.parent.name.rpartition("-")[2]), default=None)
        self._ledger: list[list[float]] = json.loads(last.read_bytes()) if last else []
        self.model.train()
        # Before a checkpoint is loaded over the weights that training began with.
        self._read_reference()
        self._saved_at = time.monotonic()
        label, quiet = f"train {self._job.name}", not self.is_world_process_zero()
        with tqdm(desc=label, total=self.args.max_steps, initial=len(self._ledger), disable=quiet) as self._bar:
            self.train(resume_from_checkpoint=str(last.parent) if last else None)

    def _read_reference(self) -> None:
        for step in islice(jsonl.read(self._job.steps, Step), len(self._ledger), None):
            if any(example.rejected for example in step.examples):
                disable_dropout_in_model(self.model)
                self._objective.set_reference(self._share_of(step.examples))

    def _share_of(self, examples: Sequence[Example]) -> list[Example]:
        longest_first = sorted(examples, key=lambda example: -len(example.input_ids))
        return longest_first[self.args.process_index :: self.args.world_size]

    def save_adapter(self) -> None:
        if not self.is_world_process_zero():
            return
        job, checkpoint = self._job, self._job.checkpoint
        tokens, supervised, losses = zip(*self._ledger, strict=True)
        training = Training(
            base_model=checkpoint.name,
            base_revision=checkpoint.revision,
            data_hash=job.data_hash,
            tokens=round(sum(tokens)),
            supervised_tokens=round(sum(supervised)),
            steps=len(losses),
            seed=job.seed,
            device=self._machine.device.type,
            dtype=self._machine.dtype_name,
            versions=library_versions(),
            losses=tuple(round(loss, 5) for loss in losses),
            earlier_tokens=tokens_behind(job.start) or None,
        )
        model: Any = self.model
        config = model.peft_config["default"]
        config.base_model_name_or_path = checkpoint.location
        config.revision = checkpoint.revision if checkpoint.on_hub else None
        if isinstance(config.target_modules, set):
            # PEFT would write it in hash order, and equal adapters would differ.
            config.target_modules = sorted(config.target_modules)
        with jsonl.atomic_folder(job.adapter) as folder:
            # What a starting adapter brought along, added tokens or a chat template, the new one needs too.
            resized = len(model.get_input_embeddings().weight) != self._vocabulary
            model.save_pretrained(str(folder), save_embedding_layers=resized)
            if job.start and any([*job.start.glob("tokenizer*"), *job.start.glob("chat_template*")]):
                self.processing_class.save_pretrained(folder)
            jsonl.write_json(folder / "training.json", training)

    def get_train_dataloader(self) -> Any:
        # Its own generator keeps it from drawing on the random state that a checkpoint restores.
        return torch.utils.data.DataLoader(self.train_dataset, collate_fn=_parse_step, generator=torch.Generator())

    def create_optimizer(self, model: Any = None) -> Any:
        if self._job.settings.optimizer == "adamw":
            return super().create_optimizer(model)
        trained = [parameter for parameter in self.model.parameters() if parameter.requires_grad]
        self.optimizer = Muon(trained, self._job.settings.learning_rate)
        return self.optimizer

    def create_scheduler(self, num_training_steps: int, optimizer: Any = None) -> Any:
        """Linear warm-up and decay. Unlike the stock schedule it gives no step a rate of zero."""
        rising = int(num_training_steps * self._job.settings.warmup) + 1

        def factor(step: int) -> float:
            return min((step + 1) / rising, (num_training_steps - step) / max(1, num_training_steps - rising + 1))

        self.lr_scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer or self.optimizer, factor)
        return self.lr_scheduler

    def training_step(self, model: Any, inputs: dict[str, Step], num_items_in_batch: Any = None) -> torch.Tensor:
        examples = inputs["step"].examples
        mine = self._share_of(examples)
        loss = self._objective.backward(mine, sum(1 if one.rejected else sum(one.weights) for one in examples))
        due = time.monotonic() - self._saved_at >= CHECKPOINT_SECONDS
        totals = [float(sum(example.cost(unit) for example in mine)) for unit in ("total", "supervised")] + [loss, due]
        if self.args.world_size > 1:
            summed = torch.tensor(totals, dtype=torch.float64, device=self.args.device)
            distributed.all_reduce(summed)
            self._objective.sum_gradients()
            totals = summed.tolist()
        loss = totals[2]
        if not math.isfinite(loss):
            wider = ", or set train.dtype to float32" if self._machine.dtype == torch.float16 else ""
            raise InputError(
                f"train {self._job.name}: the loss is not finite at step {len(self._ledger) + 1}. "
                f"Lower the learning rate, {self._job.settings.learning_rate}{wider}."
            )
        self._ledger.append(totals[:3])
        # The trainer saves once it has applied this step.
        self.control.should_save = bool(totals[3]) and len(self._ledger) < self.args.max_steps
        self._bar.set_postfix(loss=f"{loss:.3f}", refresh=False)
        self._bar.update()
        return torch.tensor(loss, device=self.args.device)

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        """An older checkpoint goes only once this one is whole, so neither a kill nor a full disk loses both."""
        super()._save_checkpoint(model, trial)
        if self.args.world_size > 1:
            distributed.barrier()
        if self.is_world_process_zero():
            newest = Path(self._job.work, f"checkpoint-{self.state.global_step}")
            jsonl.write_json(newest / LEDGER, self._ledger)
            for older in set(self._job.work.glob("checkpoint-*")) - {newest}:
                shutil.rmtree(older)
        self._saved_at = time.monotonic()

    def _send_telemetry(self) -> None:
        """TRL would report each trainer that is built to the Hub."""


def _arguments(job: TrainingJob, machine: DeviceConfig, steps: int) -> SFTConfig:
    trackers = job.settings.trackers
    if trackers and (missing := set(trackers) - set(get_available_reporting_integrations())):
        raise InputError(
            f"train.report_to = {job.settings.report_to!r}: {', '.join(sorted(missing))} is not installed, or is not "
            "a tracker that transformers knows, such as mlflow, tensorboard or wandb. Install it, or set this to none."
        )
    arguments = SFTConfig(
        output_dir=str(job.work),
        max_steps=steps,
        per_device_train_batch_size=1,
        learning_rate=job.settings.learning_rate,
        seed=job.seed,
        use_cpu=machine.device.type == "cpu",
        # The objective handles precision, recomputation and length.
        bf16=False,
        activation_checkpointing=False,
        max_length=None,
        dataset_kwargs={"skip_prepare_dataset": True},
        remove_unused_columns=False,
        save_strategy="no",
        logging_strategy="steps" if trackers else "no",
        logging_steps=1,
        report_to=trackers or "none",
        run_name=job.name,
        disable_tqdm=True,
    )
    # A process trains on one GPU. Seeing several, the trainer would use DataParallel, which TRL refuses.
    arguments._n_gpu = min(arguments.n_gpu, 1)
    return arguments


def _parse_step(rows: list[dict[str, str]]) -> dict[str, Step]:
    return {"step": Step.model_validate_json(rows[0]["text"])}
