"""Picks the experiments that differ in their budget and in nothing else."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from unswayed.core.errors import InputError
from unswayed.core.settings import Positive
from unswayed.evaluate.results import Summary
from unswayed.evaluate.statistics import LEAST_SEEDS
from unswayed.study import params
from unswayed.study.revisions import Revision

log = logging.getLogger(__name__)

# `api` says how endpoints are called, and changes no result.
FREE = ("budget", "api")
CODE = ("src", "data/source")


@dataclass(frozen=True)
class Run:
    name: str
    budget: int
    unit: str
    settings: Mapping[str, Any]
    summary: Summary


def sweep(revisions: Sequence[Revision], like: str | None) -> list[Run]:
    """One run for each budget, in order. Whatever is left out is noted, with the reason."""
    runs = []
    for revision in revisions:
        try:
            runs.append(_read(revision))
        except InputError as error:
            log.info("Left out %s", error)
    candidates = [run for run in runs if like in (None, run.name)]
    if like and not candidates:
        raise InputError(f"--like {like}: no such run. Choose from: {', '.join(run.name for run in runs) or 'none'}.")
    if not candidates:
        raise InputError("this commit has no scored runs. Make some with `dvc exp run -S budget=N`, or `dvc exp pull`.")
    model = max(candidates, key=lambda run: len({other.budget for other in runs if other.settings == run.settings}))
    chosen: dict[int, Run] = {}
    for run in runs:
        keys = sorted(run.settings.keys() | model.settings.keys())
        if others := [key for key in keys if run.settings.get(key) != model.settings.get(key)]:
            log.info("Left out %s: it differs from %s in %s. See --like.", run.name, model.name, ", ".join(others))
        elif chosen.setdefault(run.budget, run) is not run:
            log.info("Left out %s: %s has the same budget and settings.", run.name, chosen[run.budget].name)
    if len(chosen) == 1:
        log.info("There is only one budget. Add another with `dvc exp run -S budget=N`, or `dvc exp pull`.")
    if (seeds := len(model.settings.get("seeds", ()))) < LEAST_SEEDS:
        log.info("With %d of the %d seeds that a call needs, the points describe adapters alone.", seeds, LEAST_SEEDS)
    return [chosen[budget] for budget in sorted(chosen)]


def _read(revision: Revision) -> Run:
    tree = revision.params()
    summary = revision.record("metrics/summary.json", Summary)
    if not summary.budgets or not summary.slices:
        raise InputError(f"{revision.name}: it has no variant that was trained and probed.")
    budget, unit = params.pick(tree, "budget", Positive), params.pick(tree, "budget_unit", str)
    trained = {(draw.budget, draw.unit) for audit in summary.audits.values() for draw in audit.draws.values()}
    if trained != {(budget, unit)}:
        raise InputError(f"{revision.name}: its metrics are not from its budget of {budget}. Run `dvc repro` there.")
    settings = {key: value for key, value in tree.items() if key.partition(".")[0] not in FREE}
    settings |= {f"the files of {folder}": revision.tree(folder) for folder in CODE}
    return Run(revision.name, budget, unit, settings, summary)
