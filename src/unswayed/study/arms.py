"""Finds the files of the arms that params.yaml lists, and clears away those of arms that it no longer does."""

import shutil
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from statistics import fmean

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import ArmFacts, Transcript
from unswayed.core.training import MixAudit, Training
from unswayed.evaluate.results import Budget

UNSEEDED = ("base", "prompted", "rfl")


def read_replies(
    replies: Path, variants: Sequence[str], seeds: Sequence[int]
) -> tuple[list[Transcript], list[ArmFacts]]:
    """In the order of every table. `rfl` has no transcripts where reasoning feedback is off."""
    trained = [replies / variant / str(seed) for variant in variants for seed in seeds]
    transcripts: list[Transcript] = []
    facts = []
    for folder in (replies / "base", replies / "prompted", *trained, replies / "rfl"):
        if found := list(jsonl.read(folder / "transcripts.jsonl", Transcript)):
            transcripts += found
            facts.append(jsonl.read_json(folder / "facts.json", ArmFacts))
        elif transcripts and folder in trained:
            raise InputError(f"{folder} holds no replies, though other arms do. Run `dvc repro --force` on its probe.")
    return transcripts, facts


def remove_unlisted(replies: Path, mixes: Path, models: Path, variants: Collection[str], seeds: Sequence[int]) -> None:
    """DVC leaves them behind, and a fresh clone, which lacks them, would then see these folders as changed.

    Only what a stage wrote is removed: a model that the user keeps under models/ stays.
    """
    listed = {(variant, str(seed)) for variant in variants for seed in seeds}
    stale = [audit.parent for audit in mixes.glob("*/audit.json") if audit.parent.name not in variants]
    for root, marker in ((replies, "transcripts.jsonl"), (models, "training.json")):
        for found in root.glob(f"*/[0-9]*/{marker}"):
            variant, seed = found.parts[-3:-1]
            if variant not in UNSEEDED and seed.isdigit() and (variant, seed) not in listed:
                stale.append(found.parent)
    for folder in sorted(stale):
        print(f"Removing {folder}, which params.yaml no longer lists.", file=sys.stderr)
        shutil.rmtree(folder)
        if folder.parent != mixes and not any(folder.parent.iterdir()):
            folder.parent.rmdir()


def budget(audit: MixAudit, adapters: Path, seeds: Sequence[int]) -> Budget:
    """Tokens and steps are the trainer's own count, not the plan's."""
    if missing := [seed for seed in seeds if seed not in audit.draws]:
        raise InputError(f"the mix of {audit.variant} has no draw for seed {missing[0]}. Run `dvc repro`.")
    trainings = [jsonl.read_json(adapters / str(seed) / "training.json", Training) for seed in seeds]
    return Budget(
        tokens=_mean([training.tokens for training in trainings]),
        supervised_tokens=_mean([training.supervised_tokens for training in trainings]),
        steps=_mean([training.steps for training in trainings]),
        passes=_mean([audit.draws[seed].passes for seed in seeds]),
    )


def _mean(values: Sequence[float]) -> int | float:
    mean = round(fmean(values), 4)
    return int(mean) if mean.is_integer() else mean
