"""Samples each variant's data to the budget, and trains one adapter for each variant and seed."""

import shutil
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from unswayed.core import jsonl
from unswayed.core.cache import cache_folder, digest_files
from unswayed.core.errors import InputError
from unswayed.core.mixture import short_names, sources_of
from unswayed.core.records import Part, Probe, Question, Record
from unswayed.core.settings import Positive, checked
from unswayed.core.training import BudgetUnit, Step
from unswayed.data.conversations import read_conversations
from unswayed.data.pairs import read_pairs
from unswayed.data.screening import ScreenParams
from unswayed.study import params
from unswayed.train.recipes import sft
from unswayed.train.settings import Recipe, Seeds, TrainParams, VariantName, VariantParams

PROBES = Path("data/probes.jsonl")
TEST_QUESTIONS = Path("data/questions/test.jsonl")
MIXES = Path("data/mixes")
DIGESTS = Path("data/digests")
MODELS = Path("models")


class Leg(Part):
    """One training."""

    variant: str
    recipe: Recipe
    unit: BudgetUnit
    overrides: dict[str, Any]
    # Under the mix's folder.
    steps: str
    # Of the steps, and of all else that the recipe reads.
    inputs: str


class Route(Record):
    """The trainings that make one adapter, in order. `train` depends on this, and so on the variants before its own."""

    legs: tuple[Leg, ...]


def mix(variant: str) -> None:
    """Also samples the data of the variants that this one starts from, whose own mixes DVC may not have made yet."""
    checked(variant, VariantName, "params.yaml", "variants")
    routes: dict[int, list[Leg]] = {seed: [] for seed in params.load("seeds", Seeds)}
    with jsonl.atomic_folder(MIXES / variant) as folder:
        for name, entry in _chain(variant):
            place = folder if name == variant else folder / "start" / name
            try:
                spec, unit = _mix(name, entry, place)
            except InputError as error:
                raise InputError(f"variants.{name}: {error}") from None
            for seed, legs in routes.items():
                steps, more = (
                    place / f"{seed}.jsonl",
                    [DIGESTS / f"{variant}.json", PROBES] * (spec.recipe == "feedback"),
                )
                legs.append(
                    Leg(
                        variant=name,
                        recipe=spec.recipe,
                        unit=unit,
                        overrides=spec.train.model_dump(exclude_unset=True),
                        steps=steps.relative_to(folder).as_posix(),
                        inputs=digest_files(steps, *more),
                    )
                )
        for seed, legs in routes.items():
            jsonl.write_json(folder / f"{seed}.json", Route(legs=tuple(legs)))


def _chain(name: str) -> list[tuple[str, params.Tree]]:
    """Its digest holds the params of the variants before it, so DVC watches them too."""
    entry = params.load(f"variants.{name}", params.Tree)
    return [*(_chain(start) if (start := entry.get("start") or "base") != "base" else []), (name, entry)]


def _mix(name: str, entry: params.Tree, folder: Path) -> tuple[VariantParams, BudgetUnit]:
    spec, named, rows = VariantParams(**entry), sources_of(entry), []
    read = read_pairs if spec.recipe == "dpo" else read_conversations
    for source, label in zip(named, short_names([source.path for source in named]), strict=True):
        notes = Counter[str]()
        rows.append(sft.SourceRows(read(source.file, source.columns, notes), label, source.share, notes))
    units: Any = BudgetUnit
    unit, limits = params.load("budget_unit", units), params.load("screen", ScreenParams)
    usual = TrainParams(
        max_length=params.load("train.max_length", int), step_tokens=params.load("train.step_tokens", int)
    )
    with sft.mix(
        name,
        rows,
        params.student().template.stating(spec.state),
        budget=round(params.load("budget", Positive) * spec.budget_share),
        unit=unit,
        seeds=params.load("seeds", Seeds),
        settings=usual.overridden(spec.train),
        # A row that is held out here may have been trained on by the start.
        limits=limits if spec.start in (None, "base") else limits.model_copy(update={"max_held_out": 0}),
        probes=list(jsonl.read(PROBES, Probe)),
        test_questions=list(jsonl.read(TEST_QUESTIONS, Question)) if TEST_QUESTIONS.is_file() else (),
        pairs=spec.recipe == "dpo",
    ) as mixed:
        for seed, sample in mixed.samples.items():
            jsonl.write(folder / f"{seed}.jsonl", sample.steps())
        jsonl.write_json(folder / "audit.json", mixed.audit)
        jsonl.write_json(folder / "held_out.json", mixed.held_out)
        jsonl.write(folder / "rejected.jsonl", mixed.left_out)
    return spec, unit


def train(variant: str, seed: str) -> None:
    """DVC cannot depend on a start that most variants lack. It is asked of the trainer, whose cache has or makes it."""
    checked(variant, VariantName, "params.yaml", "variants")
    number = checked(seed, int, "params.yaml", "seeds")
    out, model = MODELS / variant / str(number), params.student()
    if (out / "training.json").is_file():
        # As DVC does before it runs the stage.
        shutil.rmtree(out)
    with tempfile.TemporaryDirectory(dir=cache_folder("starts")) as scratch:
        for leg in jsonl.read_json(MIXES / variant / f"{number}.json", Route).legs:
            place = out if leg.variant == variant else Path(scratch, leg.variant, str(number))
            settings = params.load("train", TrainParams).overridden(TrainParams(**leg.overrides))
            steps = partial(jsonl.read, MIXES / variant / leg.steps, Step)
            sft.fit(model, steps, leg.unit, settings, number, place, _coaching() if leg.recipe == "feedback" else None)
            model = model.with_adapter(place)


def _coaching() -> Any:
    from unswayed.study.coaching import coaching

    return coaching()
