"""Supervised fine-tuning: checks a dataset, samples it to a token budget and trains an adapter on the sample."""

import logging
import math
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.core.cache import cache_folder
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Probe, Question
from unswayed.core.settings import Positive, checked
from unswayed.core.training import BudgetUnit, Draw, HeldOutPart, MixAudit
from unswayed.data.conversations import rows_left_out
from unswayed.data.screening import RejectedRow, Screening, ScreenParams, screen
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.local import LocalModel
from unswayed.models.losses import held_out_losses
from unswayed.train.budget import MANY_PASSES, Overrun, Sample, TokenizedDataset, cost, sample_to_budget, step_count
from unswayed.train.held_out import Splitter
from unswayed.train.job import train_adapter
from unswayed.train.settings import Seed, TrainParams

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Mix:
    samples: dict[int, Sample]
    audit: MixAudit
    left_out: list[RejectedRow]
    held_out: HeldOutPart


def train(
    model: LocalModel,
    conversations: Iterable[Conversation],
    *,
    budget: int,
    seed: int = 0,
    out: Path,
    unit: BudgetUnit = "total",
    settings: TrainParams | None = None,
    limits: ScreenParams | None = None,
    probes: Iterable[Probe] = (),
    notes: Counter[str] | None = None,
) -> LocalModel:
    """Returns the model with a new adapter in `out`, which goes on from the model's own if it has one.

    Conversations that overlap `probes` are left out. `notes` is the counter that `read_conversations` was given.
    """
    budget, seed = checked(budget, Positive, "train", "budget"), checked(seed, Seed, "train", "seed")
    units: Any = BudgetUnit
    unit, out, settings = checked(unit, units, "train", "unit"), Path(out).resolve(), settings or TrainParams()
    checkpoint = model.checkpoint
    if not checkpoint.on_hub:
        # PEFT takes a relative path from the working directory of whoever loads the adapter.
        checkpoint = replace(checkpoint, relative=False)
    with mix(
        out.name,
        conversations,
        model.template,
        budget=budget,
        unit=unit,
        seeds=[seed],
        settings=settings,
        limits=limits or ScreenParams(),
        probes=probes,
        notes=notes,
    ) as mixed:
        model.release()
        train_adapter(checkpoint, mixed.samples[seed].steps, settings, seed, out, model.adapter)
    jsonl.write_json(out / "audit.json", mixed.audit)
    if losses := held_out_losses(model.with_adapter(out), mixed.held_out):
        jsonl.write_json(out / "held_out_losses.json", losses)
    return model.with_adapter(out)


def with_room_for(
    conversations: Sequence[Conversation], template: ChatTemplate, unit: BudgetUnit, settings: TrainParams
) -> TrainParams:
    """Steps of two average conversations, where one would not fit: a step holds whole ones."""
    costs = []
    for conversation in conversations[:: max(1, len(conversations) // 200)]:
        # `mix` counts and names a conversation that the chat template refuses.
        with suppress(InputError):
            costs.append(min(cost(template.encode(conversation.messages), unit), settings.max_length))
    if (mean := sum(costs) / max(1, len(costs))) <= 0.8 * settings.step_tokens:
        return settings
    log.info("step_tokens is %d, for two average conversations.", math.ceil(2 * mean))
    return settings.model_copy(update={"step_tokens": math.ceil(2 * mean)})


@contextmanager
def mix(
    name: str,
    conversations: Iterable[Conversation],
    template: ChatTemplate,
    *,
    budget: int,
    unit: BudgetUnit,
    seeds: Sequence[int],
    settings: TrainParams,
    limits: ScreenParams,
    probes: Iterable[Probe] = (),
    test_questions: Iterable[Question] = (),
    notes: Counter[str] | None = None,
) -> Iterator[Mix]:
    """Each seed's sample, which can be read within the block. Raises if too little of the dataset is left."""
    screening, notes = Screening(), Counter() if notes is None else notes
    with tempfile.TemporaryFile(dir=cache_folder("mix")) as spill:
        dataset = TokenizedDataset(spill, template, settings.max_length)
        splitter = Splitter(template, settings.max_length, limits.max_held_out)
        sound = splitter.rest(screen(conversations, probes, test_questions, limits, screening))
        for conversation in tqdm(sound, desc=f"mix {name}", unit=" conversations", delay=2):
            try:
                dataset.add(conversation)
            except InputError as error:
                screening.rejected["chat_template"] += 1
                screening.rejected_rows.append(
                    RejectedRow(id=conversation.id, reason="chat_template", detail=str(error))
                )
        unreadable = rows_left_out(notes)
        _check_loss(screening, unreadable, dataset.overruns, settings, limits.max_rejected_share)

        steps = step_count(budget, settings.step_tokens)
        samples = {seed: sample_to_budget(dataset, budget, unit, steps, seed) for seed in seeds}
        draws = {seed: dataset.account(sample, budget, unit) for seed, sample in samples.items()}
        warnings = [f"{reason}: {count}" for reason, count in sorted(notes.items())]
        warnings += [*screening.warnings, *_warnings(draws[seeds[0]])]
        audit = MixAudit(
            variant=name,
            rows_read=screening.rows_read,
            rejected=dict(sorted(screening.rejected.items())),
            warnings=tuple(warnings),
            draws=draws,
            unreadable=unreadable,
            cut_off=round(sum(overrun.lost for overrun in dataset.overruns if overrun.lost < 1), 4),
            held_out=len(splitter.held_out.rows),
        )
        for warning in warnings:
            log.warning("%s: %s", name, warning)
        too_long = [
            RejectedRow(id=overrun.id, reason="too_long", detail=f"{overrun.length} tokens, over train.max_length")
            for overrun in dataset.overruns
            if overrun.lost == 1
        ]
        left_out = [*screening.rejected_rows, *too_long]
        if left_out:
            first = left_out[0]
            log.warning("%s: left out %d rows, such as %s (%s).", name, len(left_out), first.id, first.detail)
        yield Mix(samples, audit, left_out, splitter.held_out)


def _check_loss(
    screening: Screening, unreadable: int, overruns: list[Overrun], settings: TrainParams, limit: float
) -> None:
    """An arm is named after its dataset, so it must be trained on nearly all of it."""
    rows, faulty = screening.rows_read + unreadable, unreadable + screening.rejected.total()
    lost = faulty + sum(overrun.lost for overrun in overruns)
    if not lost or lost / rows <= limit:
        return
    causes = [f"{unreadable} could not be read"] if unreadable else []
    for row in {row.reason: row for row in reversed(screening.rejected_rows)}.values():
        causes.append(f"{screening.rejected[row.reason]} failed on {row.reason}, such as {row.id} ({row.detail})")
    if dropped := sum(overrun.lost == 1 for overrun in overruns):
        causes.append(f"{dropped} have no exchange that fits in train.max_length = {settings.max_length}")
    if cuts := [overrun.lost for overrun in overruns if overrun.lost < 1]:
        causes.append(f"{len(cuts)} were shortened, and lost {sum(cuts) / len(cuts):.0%} of their trained tokens")

    remedy = "Mend the data, or raise that threshold to train on the rest."
    if faulty / rows <= limit:
        # The longest are the dearest to keep, so they are the ones that the limit lets go.
        still_lost, longest_first = float(faulty), sorted(overruns, reverse=True)
        for needed, part, _ in longest_first:  # noqa: B007
            still_lost += part
            if still_lost / rows > limit:
                break
        remedy = f"Raise train.max_length to {needed}"
        if needed > settings.step_tokens:
            remedy += f" and train.step_tokens to {needed}, since a step holds whole conversations"
        remedy += "." if needed == longest_first[0].length else f". The longest has {longest_first[0].length} tokens."
    listed = "".join(f"\n  {cause}" for cause in causes)
    raise InputError(
        f"{lost / rows:.1%} of its {rows} conversations would be lost, over screen.max_rejected_share = {limit}, "
        f"so an adapter would not stand for this dataset. {remedy}{listed}"
    )


def _warnings(draw: Draw) -> Iterator[str]:
    if draw.passes > MANY_PASSES:
        yield f"the budget takes {draw.passes:.1f} passes over this data. Add data or lower `budget`."
    if draw.shortened or draw.dropped_too_long:
        yield (
            f"{draw.shortened} conversations were shortened and {draw.dropped_too_long} dropped as too long. "
            "Raise train.max_length to keep them whole."
        )
    if draw.dropped_unsupervised:
        yield f"{draw.dropped_unsupervised} conversations have no assistant turn to train on."
