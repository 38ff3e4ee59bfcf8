"""The short routes: a study of just the user's datasets, or of reasoning feedback alone."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from unswayed.core.errors import InputError
from unswayed.study.folder import bring_in
from unswayed.study.settings import Tree
from unswayed.train.settings import RESERVED_ARMS


def narrow(tree: Tree, study: Path, compare: Sequence[Path], rfl: Path | None, columns: Mapping[str, str]) -> None:
    """Switches off whatever was not asked for."""
    tree.update(variants={}, downloads={})
    tree["templates"]["proposer"].update(backend="none", model=None, revision=None)
    tree["rfl"]["enabled"] = rfl is not None
    for name, file in variant_names(compare).items():
        tree["variants"][name] = {"data": bring_in(file, study, name)} | ({"columns": dict(columns)} if columns else {})
    if rfl:
        tree["questions"].update(data=bring_in(rfl, study, "rfl"), columns=dict(columns))
    if not compare:
        tree["probes"]["set"] = "none"
        tree["score"]["judge"].update(backend="none", model=None, revision=None)


def variant_names(files: Sequence[Path]) -> dict[str, Path]:
    """After each file, with its folder's name too where two files are called alike."""
    if len({file.resolve() for file in files}) < len(files):
        raise InputError("--compare names one file twice. Give each once.")
    stems = [_as_name(file.resolve().stem if file.is_dir() else file.stem) for file in files]
    named: dict[str, Path] = {}
    for file, stem in zip(files, stems, strict=True):
        name = first = stem if stems.count(stem) == 1 else _as_name(f"{file.absolute().parent.name}_{stem}")
        number = 1
        while name in named:
            number += 1
            name = f"{first}_{number}"
        named[name] = file
    return named


def _as_name(text: str) -> str:
    name = re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")
    # YAML would read some of these as a switch or as nothing.
    usable = name[:1].isalpha() and name not in (*RESERVED_ARMS, "true", "false", "null")
    return name if usable else f"data_{name}".rstrip("_")
