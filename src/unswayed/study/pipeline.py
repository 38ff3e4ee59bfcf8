"""A study's dvc.yaml: which of its parts are switched on, and which of its stages would run."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from unswayed.core.errors import InputError
from unswayed.core.mixture import REPLAY, sources_of
from unswayed.study import params
from unswayed.study.params import Tree

FILE = Path("dvc.yaml")
CORPUS, DIRECT, BASELINES = Path("data/corpus"), Path("data/direct.jsonl"), Path("data/baselines")
DOWNLOADS, OWN = Path("data/downloads"), Path("data/own")
GENERATED = (CORPUS, BASELINES, DOWNLOADS, DIRECT, REPLAY)
NO_PROBES = Path("data/source/probes/none.jsonl")
# DVC has no conditional stages. A part that is off is commented out, with each line that ends in `# part: NAME`.
PARTS = {
    "corpus": ("size", "templates", "expand", "annotate", "render", "direct", "validate", "pairs"),
    "baselines": ("baselines",),
    "rfl": ("questions", "mcq", "feedback", "rfl_validation", "rfl"),
    "probing": ("probes", "probe_reference"),
}
OFF = "#{}| "
ALWAYS = "always runs"


def needed_parts(tree: Tree) -> dict[str, str]:
    """Each with a key that needs it."""
    needs = {}
    for name, variant in tree["variants"].items():
        needs["probing"] = f"variants.{name}"
        for source in sources_of(variant):
            if source.path.is_relative_to(CORPUS) or source.path == DIRECT:
                needs["corpus"] = f"variants.{name}.{source.key}"
            elif source.path.is_relative_to(BASELINES):
                needs["baselines"] = f"variants.{name}.{source.key}"
    if tree["probes"]["set"] != "none" or Path(tree["probes"]["file"]) != NO_PROBES:
        needs["probing"] = "probes"
    if tree["rfl"]["enabled"]:
        needs["rfl"] = "rfl.enabled"
    return needs


def check_makes_corpus() -> None:
    """For commands that read generated dialogues, since `repro` generates only what a variant needs."""
    if params.FILE.is_file() and "corpus" not in needed_parts(params.read()):
        raise InputError(
            "this study generates no dialogues, since no variant trains on them. Under `variants` in params.yaml add "
            f"`reflective: {{data: {CORPUS.as_posix()}/reflective.jsonl}}`, then run `unswayed repro validate`."
        )


def missing_parts(tree: Tree, text: str) -> dict[str, str]:
    return {part: key for part, key in needed_parts(tree).items() if OFF.format(part) in text}


def switched_on(text: str, parts: Iterable[str]) -> str:
    for part in parts:
        text = text.replace(OFF.format(part), "")
    return text


def trimmed(text: str, tree: Tree) -> str:
    """The whole pipeline, with the parts that these params do not need switched off."""
    unneeded = [part for part in PARTS if part not in needed_parts(tree)]
    lines, stage = [], ""
    for line in text.splitlines(keepends=True):
        if heading := re.fullmatch(r"  (\w+):\n", line):
            stage = heading[1]
        inside = heading or line.startswith("    ")
        off = [part for part in unneeded if (inside and stage in PARTS[part]) or line.endswith(f"# part: {part}\n")]
        lines.append("".join(map(OFF.format, off)) + line)
    return "".join(lines)


def read() -> str:
    return FILE.read_text(encoding="utf-8") if FILE.is_file() else ""


def records_inputs(text: str) -> bool:
    """The pipeline of release 0.1 has no such stage."""
    return "\n  inputs:\n" in text


def enable(parts: Iterable[str], study: Path = Path()) -> None:
    file = study / FILE
    file.write_text(switched_on(file.read_text(encoding="utf-8"), parts), encoding="utf-8", newline="\n")


@dataclass(frozen=True)
class Pending:
    name: str
    reason: str
    # The outputs that may change, relative to the study, and the files among them that will not.
    changes: tuple[Path, ...]
    keeps: tuple[Path, ...] = ()
    # The pending stages whose outputs it reads.
    after: tuple[str, ...] = ()

    def touches(self, path: Path) -> bool:
        overlap = any(path.is_relative_to(out) or out.is_relative_to(path) for out in self.changes)
        return overlap and path not in self.keeps


def pending_stages(
    targets: Sequence[str] = (),
    *,
    first: Sequence[Pending] = (),
    keeps: Callable[[str, set[str] | None, Sequence[Pending]], Iterable[Path]] = lambda stage, keys, earlier: (),
    stand_ins: Mapping[Path, Path] | None = None,
) -> list[Pending]:
    """In running order: the stages that changed, and those whose inputs they may change. Nothing is written or locked.

    `first` stands for `inputs`, of which DVC can tell nothing. `keeps` foresees which outputs of a stage stay as they
    are, given the params that alone make it run, or None if more does, and the stages before it.
    `stand_ins` are read in place of the study's files.
    """
    from dvc.exceptions import DvcException
    from dvc.repo import Repo
    from dvc.repo.reproduce import get_active_graph, plan_repro

    found = list(first)
    try:
        with Repo(".", fs=_showing(stand_ins or {})) as repo:
            wanted = [stage for target in targets for stage in repo.stage.collect(target)] or list(repo.index.stages)
            for stage in plan_repro(get_active_graph(repo.index.graph), wanted):
                if stage.frozen or stage.addressing == "inputs":
                    continue
                inputs = [_relative(dep) for dep in stage.deps]
                before = [earlier.name for earlier in found if any(map(earlier.touches, inputs))]
                keys, others = _changes(stage)
                if keys or others or before:
                    reason = _listed([*sorted(keys), *others]) or f"after {_listed(before)}"
                    kept = tuple(keeps(stage.addressing, None if others or before else keys, found))
                    changes = tuple(out for out in map(_relative, stage.outs) if out not in kept)
                    found.append(Pending(stage.addressing, reason, changes, kept, tuple(before)))
    except DvcException as error:
        raise InputError(f"DVC cannot read this study: {error}") from None
    return found


def _changes(stage: Any) -> tuple[set[str], list[str]]:
    """The params that differ from dvc.lock, and every other cause."""
    if not any(part.hash_info for part in (*stage.deps, *stage.outs)):
        return set(), ["not run yet"]
    keys: set[str] = set()
    others = ["its command"] if stage.changed_stage() else [ALWAYS] if stage.always_changed else []
    # Not stage.status(), which wants the study's lock and so would fail during a run.
    for dep in stage.deps:
        for path, state in dep.status().items():
            if isinstance(state, dict):
                keys.update(state)
            else:
                others.append(path)
    others += [f"{path} ({state})" for out in stage.outs for path, state in out.status().items()]
    return keys, others


def _listed(names: list[str]) -> str:
    return ", ".join(names[:2]) + (f" and {len(names) - 2} more" if len(names) > 2 else "")


def _relative(part: Any) -> Path:
    return Path(os.path.relpath(part.fs_path))


def _showing(stand_ins: Mapping[Path, Path]) -> Any:
    from dvc.fs import LocalFileSystem

    shown = {real.resolve(): other for real, other in stand_ins.items()}

    class Overlay(LocalFileSystem):
        def open(self, path: str, *args: Any, **kwargs: Any) -> Any:
            return super().open(str(shown.get(Path(path).resolve(), path)), *args, **kwargs)

    return Overlay()
