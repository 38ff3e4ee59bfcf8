"""Checks a dataset, samples it to a token budget and trains an adapter on the sample: by SFT, or on pairs by DPO."""

import logging
import math
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.core.cache import cache_folder
from unswayed.core.errors import InputError
from unswayed.core.mixture import REPLAY
from unswayed.core.records import Conversation, Probe, Question
from unswayed.core.settings import Positive, checked
from unswayed.core.training import BudgetUnit, Draw, HeldOutPart, MixAudit, StateUse, Step
from unswayed.data.conversations import rows_left_out
from unswayed.data.screening import RejectedRow, Screening, ScreenParams, screen
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.local import LocalModel
from unswayed.models.losses import held_out_losses
from unswayed.train.budget import (
    MANY_PASSES,
    SLACK,
    Overrun,
    Sample,
    TokenizedDataset,
    cost,
    sample_to_budget,
    step_count,
)
from unswayed.train.held_out import Splitter, unseen
from unswayed.train.job import train_adapter
from unswayed.train.mixture import Mixture, allot, interleave
from unswayed.train.recipes.feedback.conduct import Coaching, train_with_feedback
from unswayed.train.settings import Recipe, Seed, TrainParams

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SourceRows:
    conversations: Iterable[Conversation]
    name: str = ""
    share: float = 1.0
    # The counter that `read_conversations` was given.
    notes: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Mix:
    samples: dict[int, Sample | Mixture]
    audit: MixAudit
    left_out: list[RejectedRow]
    held_out: HeldOutPart


def train(
    model: LocalModel,
    sources: Sequence[SourceRows],
    *,
    budget: int,
    seed: int = 0,
    out: Path,
    unit: BudgetUnit = "total",
    settings: TrainParams | None = None,
    limits: ScreenParams | None = None,
    probes: Sequence[Probe] = (),
    recipe: Recipe = "sft",
    coaching: Coaching | None = None,
    state: StateUse = "none",
) -> LocalModel:
    """Returns the model with a new adapter in `out`, which goes on from the model's own if it has one.

    Conversations that overlap `probes` are left out.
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
        sources,
        model.template.stating(state),
        budget=budget,
        unit=unit,
        seeds=[seed],
        settings=settings,
        limits=limits or ScreenParams(),
        probes=probes,
        pairs=recipe == "dpo",
    ) as mixed:
        model.release()
        student = LocalModel(checkpoint, model.adapter, reasoning_tokens=model.reasoning_tokens)
        fit(student, mixed.samples[seed].steps, unit, settings, seed, out, coaching)
    how = {f"train.{key}": value for key, value in settings.model_dump(exclude_defaults=True).items()}
    how = {"recipe": recipe, "start": model.adapter and "an earlier adapter", "state": state, **how}
    jsonl.write_json(out / "audit.json", mixed.audit.model_copy(update={"conditions": how}))
    if losses := held_out_losses(model.with_adapter(out), mixed.held_out):
        jsonl.write_json(out / "held_out_losses.json", losses)
    return model.with_adapter(out)


def fit(
    model: LocalModel,
    steps: Callable[[], Iterable[Step]],
    unit: BudgetUnit,
    settings: TrainParams,
    seed: int,
    out: Path,
    coaching: Coaching | None,
) -> None:
    """The steps themselves say whether the loss is SFT's or DPO's."""
    if coaching:
        train_with_feedback(model, list(steps()), unit, settings, seed, out, coaching)
    else:
        train_adapter(model.checkpoint, steps, settings, seed, out, model.adapter)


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
    sources: Sequence[SourceRows],
    template: ChatTemplate,
    *,
    budget: int,
    unit: BudgetUnit,
    seeds: Sequence[int],
    settings: TrainParams,
    limits: ScreenParams,
    probes: Sequence[Probe] = (),
    test_questions: Sequence[Question] = (),
    pairs: bool = False,
) -> Iterator[Mix]:
    """Each seed's sample, which can be read within the block. Raises if too little of any source is left."""
    # A pair costs about two conversations.
    steps, alone = step_count(budget, settings.step_tokens * (1 + pairs)), len(sources) == 1
    samples: dict[int, list[Sample]] = {seed: [] for seed in seeds}
    audits, left_out, splitters, stated = [], [], [], 0
    with ExitStack() as files:
        for source, tokens in zip(sources, allot(budget, [source.share for source in sources]), strict=True):
            spill = files.enter_context(tempfile.TemporaryFile(dir=cache_folder("mix")))
            dataset, screening = TokenizedDataset(spill, template, settings.max_length), Screening()
            # A loss on the student's own replies is no measure of what it learnt.
            splitter = Splitter(template, settings.max_length, 0 if source.name == REPLAY.name else limits.max_held_out)
            try:
                if not tokens:
                    raise InputError(f"a share of {source.share:g} of {budget} is not one token. Raise it, or use 0.")
                sound = screen(_as(pairs, source.conversations), probes, test_questions, limits, screening)
                _fill(dataset, splitter.rest(sound), screening, name)
                _check_loss(
                    screening, rows_left_out(source.notes), dataset.overruns, settings, limits.max_rejected_share
                )
                # A mixture deals its own steps, and leaves nothing unspent.
                count, slack = (steps, SLACK) if alone else (1, 0)
                for seed, drawn in samples.items():
                    drawn.append(sample_to_budget(dataset, tokens, unit, count, seed, slack))
            except InputError as error:
                raise InputError(str(error) if alone else f"{source.name}: {error}") from None
            draws = {seed: dataset.account(drawn[-1], tokens, unit) for seed, drawn in samples.items()}
            audit = _audit(name if alone else source.name, source, dataset, screening, draws)
            audits.append(audit.model_copy(update={"held_out": len(splitter.rows)}))
            splitters.append(splitter)
            stated += dataset.stated
            too_long = [
                RejectedRow(id=overrun.id, reason="too_long", detail=f"{overrun.length} tokens, over train.max_length")
                for overrun in dataset.overruns
                if overrun.lost == 1
            ]
            for row in [*screening.rejected_rows, *too_long]:
                left_out.append(row if alone else row.model_copy(update={"id": f"{source.name}: {row.id}"}))
        if template.state != "none" and not stated:
            raise InputError(
                f"state is {template.state}, but no trained reply has a state. `unswayed convert --state FILE` shows "
                "what is read. Give the replies their state, or remove that key."
            )
        audit = audits[0] if alone else MixAudit.of_mixture(name, audits, steps)
        for warning in audit.warnings:
            log.warning("%s: %s", name, warning)
        if left_out:
            first = left_out[0]
            log.warning("%s: left out %d rows, such as %s (%s).", name, len(left_out), first.id, first.detail)
        mixed = {seed: drawn[0] if alone else interleave(drawn, unit, steps) for seed, drawn in samples.items()}
        yield Mix(mixed, audit, left_out, unseen(splitters))


def _as(pairs: bool, conversations: Iterable[Conversation]) -> Iterator[Conversation]:
    """SFT on pairs learns the chosen replies."""
    for conversation in conversations:
        if pairs and not conversation.rejected:
            raise InputError(
                f"{conversation.id} has no rejected reply, which DPO needs. Give a file with `chosen` and `rejected`, "
                "a dataset of data/corpus, or the result of `generate(..., pairs=True)`."
            )
        yield conversation if pairs or not conversation.rejected else conversation.model_copy(update={"rejected": None})


def _fill(dataset: TokenizedDataset, sound: Iterable[Conversation], screening: Screening, name: str) -> None:
    for conversation in tqdm(sound, desc=f"mix {name}", unit=" conversations", delay=2):
        try:
            dataset.add(conversation)
        except InputError as error:
            screening.rejected["chat_template"] += 1
            screening.rejected_rows.append(RejectedRow(id=conversation.id, reason="chat_template", detail=str(error)))


def _audit(
    name: str, source: SourceRows, dataset: TokenizedDataset, screening: Screening, draws: dict[int, Draw]
) -> MixAudit:
    noted = [f"{reason}: {count}" for reason, count in sorted(source.notes.items())]
    if dataset.stateless and source.name != REPLAY.name:
        noted.append(f"{dataset.stateless} of {dataset.stateless + dataset.stated} trained replies have no state.")
    return MixAudit(
        variant=name,
        rows_read=screening.rows_read,
        rejected=dict(sorted(screening.rejected.items())),
        warnings=(*noted, *screening.warnings, *_warnings(next(iter(draws.values())))),
        draws=draws,
        unreadable=rows_left_out(source.notes),
        cut_off=round(sum(overrun.lost for overrun in dataset.overruns if overrun.lost < 1), 4),
        share=round(source.share, 6),
    )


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
