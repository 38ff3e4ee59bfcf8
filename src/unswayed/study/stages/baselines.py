"""Writes the project's own reflection-style and identity-style data, each only if a variant trains on it."""

import sys
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.training import BudgetUnit
from unswayed.generate.baselines import identity, reflection
from unswayed.generate.baselines.bank import read_bank
from unswayed.generate.baselines.params import BaselinesParams
from unswayed.generate.baselines.sizing import Compose, fill_budget


def run(source: Path, folder: Path) -> None:
    tree = params.read()
    seed = params.pick(tree, "baselines", BaselinesParams).seed
    budget = params.pick(tree, "budget", params.Positive)
    unit = params.pick(tree, "budget_unit", BudgetUnit)  # type: ignore[arg-type, var-annotated]
    variants = params.pick(tree, "variants", dict[str, dict[str, Any]])
    used = {Path(str(variant.get("data"))).resolve() for variant in variants.values()}
    for name in ("reflection", "identity"):
        file = folder / f"{name}.jsonl"
        if used.isdisjoint({file.resolve(), folder.resolve()}):
            jsonl.write(file, [])
            continue
        conversations = fill_budget(name, _composer(source / f"{name}.yaml"), seed, budget, unit)
        written = jsonl.write(file, tqdm(conversations, desc=name, unit=" conversations", delay=2))
        print(f"baselines: {written} {name} conversations", file=sys.stderr)


def _composer(bank: Path) -> Compose:
    if bank.stem == "reflection":
        return partial(reflection.compose, read_bank(bank, reflection.ReflectionBank))
    return partial(identity.compose, read_bank(bank, identity.IdentityBank))
