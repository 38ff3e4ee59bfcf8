"""Picks the experiments that differ in their budget and in nothing else."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML

from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.evaluate.results import Summary
from unswayed.study.revisions import Revision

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


def sweep(revisions: Sequence[Revision], like: str | None, note: Callable[[str], None]) -> list[Run]:
    """One run for each budget, in order. Whatever is left out is noted, with the reason."""
    runs = []
    for revision in revisions:
        try:
            runs.append(_read(revision))
        except InputError as error:
            note(f"Left out {error}")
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
            note(f"Left out {run.name}: it differs from {model.name} in {', '.join(others)}. See --like.")
        elif chosen.setdefault(run.budget, run) is not run:
            note(f"Left out {run.name}: {chosen[run.budget].name} has the same budget and settings.")
    if len(chosen) == 1:
        note("There is only one budget. Add another with `dvc exp run -S budget=N`, or `dvc exp pull`.")
    return [chosen[budget] for budget in sorted(chosen)]


def _read(revision: Revision) -> Run:
    tree = YAML(typ="safe").load(revision.read("params.yaml"))
    summary = revision.record("metrics/summary.json", Summary)
    if not summary.budgets or not summary.slices:
        raise InputError(f"{revision.name}: it has no variant that was trained and probed.")
    budget, unit = params.pick(tree, "budget", params.Positive), params.pick(tree, "budget_unit", str)
    trained = {(draw.budget, draw.unit) for audit in summary.audits.values() for draw in audit.draws.values()}
    if trained != {(budget, unit)}:
        raise InputError(f"{revision.name}: its metrics are not from its budget of {budget}. Run `dvc repro` there.")
    settings = dict(_flatten({key: value for key, value in tree.items() if key not in FREE}))
    settings |= {f"the files of {folder}": revision.tree(folder) for folder in CODE}
    return Run(revision.name, budget, unit, settings, summary)


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
