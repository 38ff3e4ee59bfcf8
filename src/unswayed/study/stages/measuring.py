"""The stages that measure: the probes, each arm's raw replies, and their scores."""

import logging
import shutil
from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import Any

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.mixture import REPLAY, DataSource, sources_of
from unswayed.core.records import ArmFacts, Probe, Transcript
from unswayed.core.rfl import RflOutcome
from unswayed.core.settings import Count, Positive
from unswayed.core.training import HeldOutPart, MixAudit, Training, conditions
from unswayed.study import params

log = logging.getLogger(__name__)

SOURCE = Path("data/source")
PROBES = Path("data/probes.jsonl")
MODELS = Path("models")
REPLIES = Path("data/replies")
MIXES = Path("data/mixes")
OUTCOME = Path("data/rfl/outcome.json")
SCORES = Path("data/scores.jsonl")
METRICS = Path("metrics")
DIRECT = Path("data/direct.jsonl")
# What the pipeline writes itself. Any other data is the user's.
GENERATED = ("data/corpus", "data/baselines", str(DIRECT), str(REPLAY))


def probes() -> None:
    """Writes the probes that every arm faces."""
    from unswayed.behaviour.probes import ProbeSetParams, build_probes

    built = build_probes(params.behaviour("probes"), params.load("probes", ProbeSetParams), SOURCE)
    jsonl.write(PROBES, built)
    groups = ", ".join(f"{count} {group}" for group, count in Counter(each.group for each in built).items())
    log.info("Probes: %s.", groups or "none")


def probe(variant: str, seed: str) -> None:
    _ask(variant, int(seed), MODELS / variant / seed)


def probe_reference(arm: str) -> None:
    """`arm` is base, prompted or rfl."""
    prompt = system_prompt() if arm == "prompted" else None
    _ask(arm, None, MODELS / "rfl/final" if arm == "rfl" else None, prompt)


def system_prompt() -> str:
    return params.load("probe", params.Tree).get("system_prompt") or params.behaviour("probes").system_prompt


def _ask(arm: str, seed: int | None, adapter: Path | None, prompt: str | None = None) -> None:
    """Replies are stored raw, so a change in scoring asks nothing again."""
    from unswayed.evaluate.asking import ask, measure_losses
    from unswayed.models.losses import held_out_losses

    asked = list(jsonl.read(PROBES, Probe))
    max_tokens = params.load("probe.max_tokens", Positive)
    transcripts, facts = [], ArmFacts(arm=arm, seed=seed, neutral_loss=None)
    feedback_is_off = arm == "rfl" and adapter is not None and not (adapter / "adapter_config.json").is_file()
    if asked and not feedback_is_off:
        model = params.student().with_adapter(adapter)
        model.reasoning_tokens = params.load("api.reasoning_tokens", Count) or model.reasoning_tokens
        transcripts = ask(model, asked, arm, seed, max_tokens, prompt)
        facts = measure_losses(model, SOURCE, arm, seed)
        # A mix of release 0.1.0 holds nothing out.
        if seed is not None and (file := MIXES / arm / "held_out.json").is_file():
            facts = facts.model_copy(update={"held_out": held_out_losses(model, jsonl.read_json(file, HeldOutPart))})
    with jsonl.atomic_folder(_replies(arm, seed)) as folder:
        jsonl.write(folder / "transcripts.jsonl", transcripts)
        jsonl.write_json(folder / "facts.json", facts)
        # Scoring then needs nothing under models/, which is large and may hold a user's own files.
        if adapter and seed is not None:
            shutil.copyfile(adapter / "training.json", folder / "training.json")


def score() -> None:
    """Grades every listed arm's replies, and writes the metrics, the intervals and the verdict."""
    from unswayed.behaviour.grading import grade_all
    from unswayed.evaluate.judge import ScoreParams, judge
    from unswayed.evaluate.results import Budget
    from unswayed.evaluate.summary import Experiment, summarise

    behaviour = params.behaviour("probes")
    variants, seeds = params.load("variants", dict[str, dict[str, Any]]), params.load("seeds", list[Count])
    transcripts, facts = read_replies()
    scoring = params.load("score", ScoreParams)
    if scoring.reads(behaviour):
        behaviour = behaviour.read_by(params.model("score.judge"), scoring.judge_reads)
    grades, judge_name = grade_all(behaviour, transcripts), None
    if scoring.judge.backend != "none" and transcripts and not behaviour.judge:
        model = params.model("score.judge")
        grades, judge_name = judge(behaviour, transcripts, grades, model), model.name

    audits = {variant: jsonl.read_json(MIXES / variant / "audit.json", MixAudit) for variant in variants}
    budgets = {}
    for variant, audit in audits.items():
        if missing := [seed for seed in seeds if seed not in audit.draws]:
            raise InputError(f"the mix of {variant} has no draw for seed {missing[0]}. Run `dvc repro`.")
        # Tokens and steps are the trainer's own count, not the plan's.
        fed = [read_training(variant, seed) for seed in seeds]
        counts = {key: _mean([getattr(each, key) for each in fed]) for key in ("tokens", "supervised_tokens", "steps")}
        budgets[variant] = Budget(**counts, passes=_mean([audit.draws[seed].passes for seed in seeds]))
        audits[variant] = audit.model_copy(update={"conditions": _conditions(variants[variant], fed)})
    rivals = _rivals(variants)
    experiment = Experiment(rivals=rivals, judge=judge_name, budgets=budgets, audits=audits, feedback=read_outcome())
    summary = summarise(behaviour, transcripts, grades, facts, experiment)
    jsonl.write(SCORES, grades)
    jsonl.write_json(METRICS / "behaviour.json", summary.behaviour())
    jsonl.write_json(METRICS / "verdict.json", summary.calls())
    jsonl.write_json(METRICS / "budget.json", {variant: budget.model_dump() for variant, budget in budgets.items()})
    jsonl.write_json(METRICS / "summary.json", summary)


def _conditions(variant: dict[str, Any], fed: list[Training]) -> dict[str, Any]:
    found = {key: value for key, value in variant.items() if key not in ("data", "columns", "train")}
    for key, value in variant.get("train", {}).items():
        found |= {f"train.{key}": value} if value != params.load("train", params.Tree).get(key) else {}
    return conditions(found, fed)


def _rivals(variants: dict[str, dict[str, Any]]) -> list[str]:
    """The user's own data; arms that train on the same data in other ways; and beside one with state, `direct`."""
    paths = {name: {source.path for source in sources_of(each)} for name, each in variants.items()}
    stated = any(each.get("state", "none") != "none" for each in variants.values())
    special = [
        paths[name]
        for name, each in variants.items()
        if (each.get("state", "none"), each.get("recipe", "sft"), each.get("start")) != ("none", "sft", None)
    ]
    return [
        name
        for name, each in variants.items()
        if not all(map(_is_generated, sources_of(each))) or paths[name] in special or (stated and DIRECT in paths[name])
    ]


def _is_generated(source: DataSource) -> bool:
    return any(source.path.is_relative_to(place) for place in GENERATED)


def _replies(arm: str, seed: int | None) -> Path:
    return REPLIES / arm / ("" if seed is None else str(seed))


def read_replies() -> tuple[list[Transcript], list[ArmFacts]]:
    """Of the arms that params.yaml lists, in the order of every table. A study of feedback alone probes none."""
    variants, seeds = params.load("variants", dict[str, Any]), params.load("seeds", list[Count])
    arms = [("base", None), ("prompted", None), *((variant, seed) for variant in variants for seed in seeds)]
    transcripts: list[Transcript] = []
    facts = []
    for arm, seed in [*arms, ("rfl", None)] if params.load("rfl.enabled", bool) else arms:
        file = _replies(arm, seed) / "transcripts.jsonl"
        if (file.is_file() or seed is not None) and (found := list(jsonl.read(file, Transcript))):
            transcripts += found
            facts.append(jsonl.read_json(file.with_name("facts.json"), ArmFacts))
        elif transcripts and arm != "rfl":
            raise InputError(f"{file} holds no replies, though other arms do. Run `dvc repro --force` on its probe.")
    return transcripts, facts


def read_training(variant: str, seed: int) -> Training:
    """Replies of format 1 have no copy beside them."""
    beside = _replies(variant, seed) / "training.json"
    return jsonl.read_json(beside if beside.is_file() else MODELS / variant / str(seed) / beside.name, Training)


def read_outcome() -> RflOutcome:
    on = params.load("rfl.enabled", bool) and OUTCOME.is_file()
    return jsonl.read_json(OUTCOME, RflOutcome) if on else RflOutcome()


def _mean(values: list[float]) -> int | float:
    mean = round(fmean(values), 4)
    return int(mean) if mean.is_integer() else mean
