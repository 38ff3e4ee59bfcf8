"""Picks the arms that differ in their budget, or in one source's share of it, and in nothing else."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from unswayed.core.errors import InputError
from unswayed.core.mixture import sources_of
from unswayed.core.settings import Positive
from unswayed.evaluate.results import Summary
from unswayed.evaluate.statistics import LEAST_SEEDS
from unswayed.study import params
from unswayed.study.revisions import Revision

log = logging.getLogger(__name__)

# `api` says how endpoints are called, and changes no result.
FREE = "api"
CODE = ("src", "data/source")


@dataclass(frozen=True)
class Run:
    name: str
    budget: int
    unit: str
    settings: Mapping[str, Any]
    summary: Summary
    variants: Mapping[str, Any]


class Point(NamedTuple):
    line: str
    # The budget, or the share.
    x: float
    variant: str
    run: Run


def sweep(revisions: Sequence[Revision], like: str | None, source: Path | None = None) -> list[Point]:
    """By line, then by budget or else by the share of `source`. Whatever is left out is noted, with the reason."""
    runs = []
    for revision in revisions:
        try:
            runs.append(_read(revision, "variants" if source else "budget"))
        except InputError as error:
            log.info("Left out %s", error)
    candidates = [run for run in runs if like in (None, run.name)]
    if like and not candidates:
        raise InputError(f"--like {like}: no such run. Choose from: {', '.join(run.name for run in runs) or 'none'}.")
    if not candidates:
        raise InputError("this commit has no scored runs. Make some with `dvc exp run -S budget=N`, or `dvc exp pull`.")

    def points(run: Run) -> list[Point]:
        return list(_shares(run, source)) if source else [Point(v, _spent(run, v), v, run) for v in run.summary.budgets]

    model = max(candidates, key=lambda run: len({p.x for r in runs if r.settings == run.settings for p in points(r)}))
    chosen: dict[tuple[str, float], Point] = {}
    for run in runs:
        keys = sorted(run.settings.keys() | model.settings.keys())
        if others := [key for key in keys if run.settings.get(key) != model.settings.get(key)]:
            log.info("Left out %s: it differs from %s in %s. See --like.", run.name, model.name, ", ".join(others))
        elif (firsts := [chosen.setdefault(point[:2], point).run for point in points(run)]) and run not in firsts:
            what = "shares" if source else "budget"
            log.info("Left out %s: %s has the same %s and settings.", run.name, firsts[0].name, what)
    lines = list(dict.fromkeys(line for line, x in chosen if x))
    if not lines:
        raise InputError(f"--share {source}: no scored variant mixes it with other data. Name a mixture's `path`.")
    if len({x for _, x in chosen}) == 1 and not source:
        log.info("There is only one budget. Add another with `dvc exp run -S budget=N`, or `dvc exp pull`.")
    if (seeds := len(model.settings.get("seeds", ()))) < LEAST_SEEDS:
        log.info("With %d of the %d seeds that a call needs, the points describe adapters alone.", seeds, LEAST_SEEDS)
    return [point for line in lines for key, point in sorted(chosen.items()) if key[0] == line]


def _spent(run: Run, name: str) -> int:
    """Its own part of the budget, and those of the variants that it went on from."""
    variant = run.variants[name]
    earlier = _spent(run, variant["start"]) if variant.get("start") else 0
    return earlier + round(run.budget * float(variant.get("budget_share", 1)))


def _shares(run: Run, wanted: Path) -> Iterator[Point]:
    """Variants are on one line if the rest of their data, and all their other keys, are the same."""
    for name, variant in run.variants.items():
        sources = sources_of(variant)
        share = sum(source.share for source in sources if source.path == wanted)
        if rest := [source for source in sources if source.path != wanted]:
            parts = [f"{each.share / (1 - share):.0%} " * (len(rest) > 1) + each.path.as_posix() for each in rest]
            keys = [f"{key} {value}" for key, value in sorted(variant.items()) if key not in ("data", "columns")]
            yield Point(", ".join([" + ".join(parts), *keys]), round(share, 6), name, run)


def _read(revision: Revision, swept: str) -> Run:
    tree = revision.params()
    summary = revision.record("metrics/summary.json", Summary)
    if not summary.budgets or not summary.slices:
        raise InputError(f"{revision.name}: it has no variant that was trained and probed.")
    budget, unit = params.pick(tree, "budget", Positive), params.pick(tree, "budget_unit", str)
    variants = YAML(typ="safe").load(revision.read(params.FILE.name))["variants"]
    due = {(name, round(budget * each.get("budget_share", 1)), unit) for name, each in variants.items()}
    if due != {(name, d.budget, d.unit) for name, audit in summary.audits.items() for d in audit.draws.values()}:
        raise InputError(f"{revision.name}: its metrics are not from its budget of {budget}. Run `dvc repro` there.")
    settings = {key: value for key, value in tree.items() if key.partition(".")[0] not in (FREE, swept)}
    settings |= {f"the files of {folder}": revision.tree(folder) for folder in CODE}
    return Run(revision.name, budget, unit, settings, summary, variants)
