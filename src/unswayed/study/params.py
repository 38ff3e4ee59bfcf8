"""Reads the params.yaml of the study in the working directory, and opens what it names."""

import json
import math
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from unswayed.core import bundle
from unswayed.core.errors import InputError
from unswayed.core.mixture import REPLAY, ReplayParams, sources_of
from unswayed.core.settings import checked, read_yaml
from unswayed.core.training import BudgetUnit

if TYPE_CHECKING:
    from unswayed.behaviour.folder import Behaviour
    from unswayed.models.interface import ChatModel
    from unswayed.models.local import LocalModel

FILE = Path("params.yaml")
SOURCE = Path("data/source")
BEHAVIOURS = SOURCE / "behaviours"
STUDENT_RECORD = Path("models/base/source.json")
Tree = dict[str, Any]
Value = TypeVar("Value")


def find_study() -> Path | None:
    """The study that holds the working directory, if one does."""
    here = Path.cwd()
    marks = (FILE, "dvc.yaml", "src/unswayed")
    return next((place for place in (here, *here.parents) if all((place / mark).exists() for mark in marks)), None)


def use_study_cache() -> None:
    """DVC_ROOT is the original checkout even in a queued run, so all of a study's experiments share one cache."""
    if study := os.environ.get("DVC_ROOT") or find_study():
        os.environ.setdefault("UNSWAYED_CACHE", str(Path(study) / ".cache"))


def read(file: Path = FILE) -> Tree:
    if not file.is_file():
        raise InputError(f"{file}: no such file. Run this in a study's root, or make one with `unswayed init DIR`.")
    return read_yaml(file, Tree)


def pick(tree: Mapping[str, Any], key: str, shape: type[Value]) -> Value:
    value: Any = tree
    for part in key.split("."):
        if not isinstance(value, Mapping) or part not in value:
            raise InputError(f"{FILE}: {key} is missing. Add it.")
        value = value[part]
    return checked(value, shape, str(FILE), key)


def load(key: str, shape: type[Value]) -> Value:
    """The value at a dotted key, checked against a Section or any other type."""
    return pick(read(), key, shape)


def student() -> "LocalModel":
    """An unpinned student keeps the commit that the `base` stage found, so every arm has the same weights."""
    from unswayed.models.checkpoint import resolve
    from unswayed.models.local import LocalModel
    from unswayed.models.settings import StudentParams

    chosen = load("student", StudentParams)
    revision = chosen.revision
    if STUDENT_RECORD.is_file() and not _is_commit(revision, chosen.model):
        recorded = json.loads(STUDENT_RECORD.read_bytes())
        if recorded["model"] == chosen.model and _is_commit(recorded["revision"], chosen.model):
            revision = recorded["revision"]
    return LocalModel(resolve(chosen.model, revision, "student"))


def model(key: str) -> "ChatModel":
    """The proposer, writer, teacher or judge at a key. Nothing is loaded or called until it is asked."""
    from unswayed.models.connect import open_model
    from unswayed.models.settings import ApiParams, ModelParams

    return open_model(load(key, ModelParams), load("api", ApiParams), key)


def replay(tree: Mapping[str, Any] | None = None) -> tuple[ReplayParams, int, BudgetUnit]:
    """The section, which older params lack, and the tokens of the largest share that a variant gives to replay."""
    tree = tree or read()
    sources = (
        (each.get("budget_share", 1), source) for each in tree["variants"].values() for source in sources_of(each)
    )
    share = max((part * source.share for part, source in sources if source.path == REPLAY), default=0)
    settings = checked(tree.get("replay", {}), ReplayParams, str(FILE), "replay")
    return settings, math.ceil(share * pick(tree, "budget", int)), tree["budget_unit"]


def source(study: Path) -> Path:
    """A study of release 0.1 has no behaviour folders, and is measured with the package's."""
    return (study if (study / BEHAVIOURS).is_dir() else bundle.root()) / SOURCE


def behaviour(
    section: Literal["corpus", "probes"],
    tree: Mapping[str, Any] | None = None,
    study: Path = Path(),
    chosen: Sequence[str] = (),
) -> "Behaviour":
    """The one that the section names, or its several taken as one, unless others are `chosen`."""
    from unswayed.behaviour.folder import DEFAULT, Behaviours, load_behaviour

    shipped = source(study) / BEHAVIOURS.name
    if chosen:
        return load_behaviour(chosen, shipped)
    shape: Any = Behaviours
    names = checked(
        pick(tree or read(), section, Tree).get("behaviour", DEFAULT), shape, str(FILE), f"{section}.behaviour"
    )
    try:
        listed = [names] if isinstance(names, str) else names
        return load_behaviour([name if (shipped / name).is_dir() else study / name for name in listed], shipped)
    except InputError as error:
        raise InputError(f"{FILE}: {section}.behaviour = {error}") from None


def _is_commit(revision: str | None, model: str) -> bool:
    from unswayed.models.checkpoint import COMMIT, pinned_commit

    return bool(COMMIT.fullmatch(pinned_commit(model, revision) or ""))
