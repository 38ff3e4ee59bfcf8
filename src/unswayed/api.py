"""What `import unswayed` offers. Objects go in and come out; progress goes to the `unswayed` logger."""

import os
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, cast

from unswayed.behaviour.coach import Coach
from unswayed.behaviour.folder import Behaviour, load_behaviour, shipped_names
from unswayed.behaviour.grade import Grade
from unswayed.behaviour.grading import grade_all, scorer
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.behaviour.readers import open_reader
from unswayed.core import bundle, jsonl
from unswayed.core.cache import cache_folder
from unswayed.core.entry import no_telemetry
from unswayed.core.errors import InputError
from unswayed.core.records import ArmFacts, Conversation, HeldOutLosses, Probe, Transcript
from unswayed.core.settings import Positive, checked
from unswayed.core.training import BUDGET, BudgetUnit, MixAudit, StateUse, Training, conditions
from unswayed.data import conversations
from unswayed.data.screening import ScreenParams
from unswayed.evaluate import judge as judging
from unswayed.evaluate.asking import MAX_TOKENS, ask, measure_losses
from unswayed.evaluate.metrics import BASE
from unswayed.evaluate.results import Budget, Summary
from unswayed.evaluate.summary import Experiment, summarise
from unswayed.evaluate.verdict import PROMPTED
from unswayed.generate.corpus import generate
from unswayed.models.connect import load_model
from unswayed.models.interface import ChatModel
from unswayed.models.local import LocalModel
from unswayed.report import table

__all__ = ["compare", "generate", "load_behaviour", "load_model", "probe", "read_conversations", "train"]

FilePath = str | os.PathLike[str]
Data = FilePath | Iterable[Conversation]

no_telemetry()


@dataclass(frozen=True, repr=False)
class Result:
    """Replies, their grades and what is concluded from them. Print it for the table and the verdict."""

    behaviour: Behaviour
    transcripts: Sequence[Transcript]
    grades: Sequence[Grade]
    facts: Sequence[ArmFacts]
    experiment: Experiment

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.behaviour, self.transcripts, self.grades, self.facts, self.experiment)

    def save(self, folder: FilePath) -> None:
        jsonl.write(Path(folder, "transcripts.jsonl"), self.transcripts)
        jsonl.write(Path(folder, "scores.jsonl"), self.grades)
        jsonl.write_json(Path(folder, "summary.json"), self.summary)

    def __repr__(self) -> str:
        return table.render(self.summary)


@dataclass(frozen=True, repr=False)
class Probing(Result):
    """One model's replies."""

    model: ChatModel
    system: str | None
    max_tokens: int

    @property
    def metrics(self) -> dict[str, float]:
        return self.summary.behaviour()["model"]


@dataclass(frozen=True, repr=False)
class Contrast(Result):
    """Several arms against a base."""

    @property
    def metrics(self) -> dict[str, dict[str, float]]:
        return self.summary.behaviour()

    @property
    def calls(self) -> dict[str, str]:
        """By arm: better, worse, trade-off or no clear change. An arm with fewer than three seeds has none."""
        return self.summary.calls()


def read_conversations(path: FilePath, columns: Mapping[str, str] | None = None) -> list[Conversation]:
    """A file in any layout that `unswayed convert` reads. `columns` maps our names to the file's."""
    return list(conversations.read_conversations(Path(path), dict(columns or {}) or None))


def train(
    model: LocalModel,
    data: Data | Sequence[Mapping[str, Any]],
    *,
    recipe: Literal["sft", "dpo", "feedback"] = "sft",
    state: StateUse = "none",
    replay: float | Mapping[str, Any] = 0,
    behaviour: Behaviour | None = None,
    teacher: ChatModel | None = None,
    rounds: int = 1,
    budget: int = BUDGET,
    seed: int = 0,
    out: FilePath | None = None,
    unit: BudgetUnit = "total",
    probes: Sequence[Probe] | None = None,
    screen: Mapping[str, Any] | None = None,
    **settings: Any,
) -> LocalModel:
    """The model with a new QLoRA adapter, kept in `out` or else in the cache. `settings` are the params `train`.

    A mixture is a list of {"path" or "conversations", "share"}. `replay` is the share of the budget for the model's own
    replies to ordinary prompts, or {"share", "prompts", "max_tokens"}; `data` gets the rest.

    `state` also trains on each reply's cognitive state: `before` the reply, or as a `side_task`.

    `dpo` takes a preference file, or `generate(..., pairs=True)`. `feedback` trains, probes `behaviour` on dev, and
    trains again with lessons on the misses, for `rounds`. With no `teacher`, the behaviour's own reasons explain them.

    A gain on probes that the data holds would be memory, so such conversations are left out. `probes` are by default
    the whole test of every shipped behaviour, and of `behaviour`.
    """
    from unswayed.train.recipes import sft
    from unswayed.train.recipes.feedback.conduct import Coaching
    from unswayed.train.recipes.feedback.teacher import PROMPT, Teacher, read_prompt
    from unswayed.train.settings import FeedbackParams, Recipe, TrainParams
    from unswayed.train.sources import gather, with_replay

    if not isinstance(model, LocalModel):
        raise InputError(f"{getattr(model, 'name', model)!r} cannot be trained. Pass a local model from load_model.")
    chosen, units = checked(settings, TrainParams, "train"), cast(Any, BudgetUnit)
    budget, unit = checked(budget, Positive, "train", "budget"), checked(unit, units, "train", "unit")
    recipe, behaviour = checked(recipe, cast(Any, Recipe), "train", "recipe"), behaviour or load_behaviour()
    if checked(state, cast(Any, StateUse), "train", "state") != "none" and recipe != "sft":
        raise InputError("train: `state` is for the recipe sft. Remove one of them.")
    if recipe == "dpo" and replay:
        raise InputError("train: replay holds no pairs. Train by SFT with replay first, and go on from that model.")
    limits = checked(screen or {}, ScreenParams, "train", "screen")
    if probes is None:
        tested = [load_behaviour(shipped_names()), *(own for own in behaviour.each if own.name not in shipped_names())]
        probes = [probe for each in tested for probe in build_probes(each, ProbeSetParams(facts=None))]
    coaching = None
    if recipe == "feedback":
        coach = Coach(behaviour, lambda student, asked: ask(student, asked, "dev"), probes, limits.overlap_words)
        explainer = Teacher(teacher, read_prompt(bundle.root() / PROMPT), FeedbackParams())
        coaching = Coaching(coach.examine, explainer, checked(rounds, Positive, "train", "rounds"))
    sources = with_replay(gather(data, pairs=recipe == "dpo"), replay, model, budget, unit)
    if "step_tokens" not in settings:
        template = model.template.stating(state)
        rooms = (sft.with_room_for(list(source.conversations), template, unit, chosen) for source in sources)
        chosen = max(rooms, key=lambda room: room.step_tokens)
    return sft.train(
        model,
        sources,
        budget=budget,
        seed=seed,
        settings=chosen,
        out=Path(out or tempfile.mkdtemp(prefix=f"seed{seed}-", dir=cache_folder("adapters"))),
        unit=unit,
        limits=limits,
        probes=probes,
        recipe=recipe,
        coaching=coaching,
        state=state,
    )


def probe(
    model: ChatModel,
    behaviour: Behaviour | str | Path | Sequence[str | Path] | None = None,
    *,
    system: str | None = None,
    max_tokens: int = MAX_TOKENS,
    judge: ChatModel | None = None,
    probes: Sequence[Probe] | None = None,
    **settings: Any,
) -> Probing:
    """Asks `probes`, or those that `settings` choose, as the params `probes` do: set, facts, file, columns, limit."""
    if not isinstance(behaviour, Behaviour):
        behaviour = load_behaviour() if behaviour is None else load_behaviour(behaviour)
    if judge and any(each.reader == "judge" and not each.judge for each in behaviour.each):
        behaviour, judge = behaviour.read_by(judge, instead=False), None
    # Now, lest the replies be paid for and then find no reader.
    for each in behaviour.each:
        open_reader(each)
    if probes is None:
        probes = build_probes(behaviour, checked(settings, ProbeSetParams, "probe"))
    if not probes:
        raise InputError("the set `none` leaves nothing to ask. Name your own questions with `file` (--file).")
    # Until this ends, an endpoint's replies are kept, so a judge's failure does not cost them.
    with model.measuring():
        transcripts = ask(model, probes, "model", None, checked(max_tokens, Positive, "probe", "max_tokens"), system)
        facts = measure_losses(model, bundle.root() / "data/source", "model")
        facts = facts.model_copy(update={"held_out": _beside_adapter(model, "held_out_losses.json", HeldOutLosses)})
        if isinstance(model, LocalModel):
            # A list of results would otherwise hold a copy of the weights for each.
            model.release()
        grades = grade_all(behaviour, transcripts)
        if judge:
            grades = judging.judge(behaviour, transcripts, grades, judge)
    experiment = Experiment(judge=judge.name if judge else None)
    return Probing(behaviour, transcripts, grades, [facts], experiment, model, system, max_tokens)


def compare(base: Probing, tuned: Probing | Sequence[Probing] | Mapping[str, Probing | Sequence[Probing]]) -> Contrast:
    """`tuned` is one arm's results, one for each seed, or several such arms by name, which are also compared."""
    named = tuned if isinstance(tuned, Mapping) else {"tuned": tuned}
    arms = {name: [runs] if isinstance(runs, Probing) else list(runs) for name, runs in named.items()}
    if BASE in arms or not arms or not all(arms.values()):
        raise InputError(f"compare needs at least one result for each arm, and no arm named {BASE!r}.")
    labelled: list[tuple[str, int | None, Probing]] = [(BASE, None, base)]
    audits, caveats = {}, []
    for name, runs in arms.items():
        if any([each.probe for each in run.transcripts] != [each.probe for each in base.transcripts] for run in runs):
            raise InputError(f"{name} and {BASE} faced different probes. Probe both with the same settings.")
        if any(scorer(run.behaviour) != scorer(base.behaviour) for run in runs):
            raise InputError(f"{name} and {BASE} had different readers. Probe both with the same one.")
        if any(run.max_tokens != base.max_tokens or run.system != runs[0].system for run in runs):
            raise InputError(
                f"{name}: its results differ in `system`, or from {BASE} in `max_tokens`. Probe them alike."
            )
        if runs[0].system != base.system and not _is_only_prompted(runs[0], base):
            caveats.append(f"{name} had another system prompt than {BASE}, so a gap may be the prompt's.")
        if len({run.model.quantized for run in (base, *runs) if isinstance(run.model, LocalModel)}) > 1:
            caveats.append(f"Only one of {name} and {BASE} was quantized, which alone changes replies.")
        seeds = _seeds(name, runs)
        labelled += [(name, seed, run) for seed, run in zip(seeds, runs, strict=True)]
        if audit := _beside_adapter(runs[0].model, "audit.json", MixAudit):
            fed = [each for run in runs if (each := _beside_adapter(run.model, "training.json", Training))]
            audits[name] = audit.model_copy(update={"conditions": conditions(audit.conditions, fed)})

    def relabelled(key: str) -> list[Any]:
        rows = ((row, {"arm": arm, "seed": seed}) for arm, seed, run in labelled for row in getattr(run, key))
        return [row.model_copy(update=label) for row, label in rows]

    experiment = Experiment(
        untrained=[name for name, runs in arms.items() if _is_only_prompted(runs[0], base)],
        rivals=[name for name in arms if name != PROMPTED],
        caveats=caveats,
        judge=base.experiment.judge,
        audits=audits,
        budgets={
            name: Budget(**draw.model_dump(include=set(Budget.model_fields)))
            for name, audit in audits.items()
            for draw in audit.draws.values()
        },
    )
    return Contrast(base.behaviour, relabelled("transcripts"), relabelled("grades"), relabelled("facts"), experiment)


def _seeds(arm: str, runs: Sequence[Probing]) -> list[int | None]:
    """Repeats of one training would pass for seeds that agree, and make a false call."""
    trainings = [_beside_adapter(run.model, "training.json", Training) for run in runs]
    recorded = [training.seed for training in trainings if training]
    if len({_weights(run.model) for run in runs}) < len(runs) or len(set(recorded)) < len(recorded):
        raise InputError(f"{arm}: two of its results are of one model or one seed. Train each with its own seed.")
    if len(recorded) == len(runs):
        return list(recorded)
    return [None] if len(runs) == 1 else list(range(len(runs)))


def _is_only_prompted(run: Probing, base: Probing) -> bool:
    return _weights(run.model) == _weights(base.model) and run.system != base.system


def _weights(model: ChatModel) -> object:
    """An endpoint's name says nothing of the checkpoint that is served under it."""
    return model.identity if isinstance(model, LocalModel) else id(model)


def _beside_adapter(model: ChatModel, name: str, shape: type[jsonl.Row]) -> jsonl.Row | None:
    adapter = model.adapter if isinstance(model, LocalModel) else None
    return jsonl.read_json(adapter / name, shape) if adapter and (adapter / name).is_file() else None
