"""Samples each variant's data to the budget, and trains one adapter for each variant and seed."""

import shutil
from collections import Counter
from pathlib import Path
from typing import Any

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.mixture import short_names, sources_of
from unswayed.core.records import Probe, Question
from unswayed.core.settings import Positive, checked
from unswayed.core.training import BudgetUnit, Step
from unswayed.data.conversations import read_conversations
from unswayed.data.screening import ScreenParams
from unswayed.study import params
from unswayed.train.job import train_adapter
from unswayed.train.recipes import sft
from unswayed.train.settings import Seeds, TrainParams, VariantName

PROBES = Path("data/probes.jsonl")
TEST_QUESTIONS = Path("data/questions/test.jsonl")
MIXES = Path("data/mixes")
MODELS = Path("models")


def mix(variant: str) -> None:
    checked(variant, VariantName, "params.yaml", "variants")
    named = sources_of(params.load(f"variants.{variant}", params.Tree))
    rows = []
    for source, name in zip(named, short_names([source.path for source in named]), strict=True):
        notes = Counter[str]()
        rows.append(sft.SourceRows(read_conversations(source.path, source.columns, notes), name, source.share, notes))
    units: Any = BudgetUnit
    mixing = sft.mix(
        variant,
        rows,
        params.student().template,
        budget=params.load("budget", Positive),
        unit=params.load("budget_unit", units),
        seeds=params.load("seeds", Seeds),
        settings=TrainParams(
            max_length=params.load("train.max_length", int), step_tokens=params.load("train.step_tokens", int)
        ),
        limits=params.load("screen", ScreenParams),
        probes=list(jsonl.read(PROBES, Probe)),
        test_questions=list(jsonl.read(TEST_QUESTIONS, Question)) if TEST_QUESTIONS.is_file() else (),
    )
    try:
        with mixing as mixed, jsonl.atomic_folder(MIXES / variant) as folder:
            for seed, sample in mixed.samples.items():
                jsonl.write(folder / f"{seed}.jsonl", sample.steps())
            jsonl.write_json(folder / "audit.json", mixed.audit)
            jsonl.write_json(folder / "held_out.json", mixed.held_out)
            jsonl.write(folder / "rejected.jsonl", mixed.left_out)
    except InputError as error:
        raise InputError(f"variants.{variant}: {error}") from None


def train(variant: str, seed: str) -> None:
    checked(variant, VariantName, "params.yaml", "variants")
    number = checked(seed, int, "params.yaml", "seeds")
    steps, out = MIXES / variant / f"{number}.jsonl", MODELS / variant / str(number)
    if (out / "training.json").is_file():
        # As DVC does before it runs the stage.
        shutil.rmtree(out)
    settings = params.load("train", TrainParams)
    train_adapter(params.student().checkpoint, lambda: jsonl.read(steps, Step), settings, number, out)
