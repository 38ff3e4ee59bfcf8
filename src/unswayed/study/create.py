"""Makes a study: the defaults, then a profile, then a short route, then single settings."""

import re
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path

from unswayed.core import bundle
from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.data.question_settings import QuestionParams
from unswayed.data.questions import read_questions
from unswayed.data.splits import split_questions
from unswayed.models.settings import ApiParams
from unswayed.study import folder, pins, routes, settings
from unswayed.study.access import check_endpoints, models_in_use
from unswayed.study.one_pass import fit_to_data
from unswayed.study.preflight import check_params
from unswayed.study.settings import Tree

GENERATED = ("data/corpus/", "data/baselines/", "data/downloads/", "data/direct.jsonl")


@dataclass(frozen=True)
class Order:
    """What the user asked for."""

    profile: str | None
    overrides: Sequence[str]
    model: str | None
    budget: int | None
    compare: Sequence[Path]
    rfl: Path | None
    teacher: str | None
    teacher_url: str | None
    columns: Mapping[str, str]
    check: bool


def profiles() -> dict[str, Path]:
    return {file.stem: file for file in sorted((bundle.root() / "data/source/profiles").glob("*.yaml"))}


def create(path: Path, order: Order) -> None:
    with folder.new_folder(path) as study:
        folder.lay_out(study)
        tree = _choose(study, order)
        with chdir(study):
            pins.pin_datasets(tree, order.check)
            settings.write(tree, params.FILE)
            check_params()
            if order.rfl:
                _read_task(tree)
            if order.check:
                pins.pin_models(tree)
                check_endpoints(models_in_use(tree), params.pick(tree, "api", ApiParams))
            if order.compare:
                _fit(tree, order)
            settings.write(tree, params.FILE)
            known = folder.commit(study)
    if not known:
        _say("note: git has no user.name or user.email here. Set both before you commit or run experiments.")


def _choose(study: Path, order: Order) -> Tree:
    tree = params.read(study / params.FILE)
    if order.profile:
        tree = settings.merged(tree, params.read(profiles()[order.profile]))
    if order.compare or order.rfl:
        routes.narrow(tree, study, order.compare, order.rfl, order.columns)
    if order.model is not None:
        tree["student"]["model"] = order.model
    if order.teacher is not None:
        backend = "openai" if order.teacher_url else "local"
        tree["rfl"]["teacher"].update(backend=backend, model=order.teacher, base_url=order.teacher_url)
    if order.budget:
        (tree["rfl"]["mcq"] if order.rfl and not order.compare else tree)["budget"] = order.budget
    tree = settings.overridden(tree, order.overrides)
    pins.settle_models(tree)
    _bring_in_named_files(tree, study)
    return tree


def _bring_in_named_files(tree: Tree, study: Path) -> None:
    """A path given with --set is relative to where the user stands, which the study will not be."""
    variants = settings.at(tree, "variants")
    places = [(f"variants.{name}", "data") for name in (variants if isinstance(variants, dict) else ())]
    for key, field in [*places, ("questions", "data"), ("probes", "file")]:
        entry = settings.at(tree, key)
        path = entry.get(field) if isinstance(entry, dict) else None
        if not (isinstance(path, str) and path) or path.startswith(GENERATED):
            continue
        if not (path.startswith("data/source/") and (study / path).exists()):
            try:
                entry[field] = folder.bring_in(Path(path).expanduser(), study, re.sub(r"\W", "_", key))
            except InputError as error:
                raise InputError(f"{key}.{field} = {error}") from None


def _read_task(tree: Tree) -> None:
    task = params.pick(tree, "questions", QuestionParams)
    notes: Counter[str] = Counter()
    splits = split_questions(read_questions(task.data, task.columns or None, notes), task, notes)
    for reason, count in sorted(notes.items()):
        _say(f"{reason}: {count:,}")
    sizes = ", ".join(f"{len(rows):,} {split}" for split, rows in splits.items())
    _say(f"Questions: {sizes}. questions.sizes caps each split.")


def _fit(tree: Tree, order: Order) -> None:
    given = [override.partition("=")[0].lstrip("+") for override in order.overrides] + ["budget"] * bool(order.budget)
    names = [name for name, variant in tree["variants"].items() if not variant["data"].startswith(GENERATED)]
    if not names:
        raise InputError("--set removed every variant that --compare named. Keep one or more.")
    totals = fit_to_data(tree, names, given)
    for name, total in totals.items():
        _say(f"{name}: {total:,} tokens; the budget is {tree['budget'] / total:.2f} passes.")


def _say(text: str) -> None:
    print(text, file=sys.stderr)
