"""Asks DVC which stages would run under given params, without changing or locking the study."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from unswayed.core import settings as params
from unswayed.core.errors import InputError

# Given a stage's name and the params that alone make it run, the outputs that will come out as they are.
Steady = Callable[[str, set[str]], Iterable[Path]]


@dataclass(frozen=True)
class Pending:
    name: str
    reason: str
    # The outputs that may change, relative to the study.
    changes: tuple[Path, ...]
    keeps: tuple[Path, ...] = ()
    # The pending stages whose outputs it reads.
    after: tuple[str, ...] = ()

    def touches(self, path: Path) -> bool:
        overlap = any(path.is_relative_to(out) or out.is_relative_to(path) for out in self.changes)
        return overlap and path not in self.keeps


def pending_stages(params_file: Path, steady: Steady, targets: Sequence[str] = ()) -> list[Pending]:
    """In running order: the stages that changed, and those whose inputs they may change."""
    from dvc.exceptions import DvcException
    from dvc.repo import Repo
    from dvc.repo.reproduce import get_active_graph, plan_repro

    found: list[Pending] = []
    try:
        with Repo(".", fs=_showing(params_file)) as repo:
            wanted = [stage for target in targets for stage in repo.stage.collect(target)] or list(repo.index.stages)
            for stage in plan_repro(get_active_graph(repo.index.graph), wanted):
                inputs = [] if stage.frozen else [_relative(dep) for dep in stage.deps]
                before = [earlier.name for earlier in found if any(map(earlier.touches, inputs))]
                keys, others = _changes(stage)
                if stage.frozen or not (keys or others or before):
                    continue
                causes = [*sorted(keys), *others]
                reason = _listed(causes) if causes else f"after {_listed(before)}"
                keeps = () if others or before else tuple(steady(stage.addressing, keys))
                changes = tuple(out for out in map(_relative, stage.outs) if out not in keeps)
                found.append(Pending(stage.addressing, reason, changes, keeps, tuple(before)))
    except DvcException as error:
        raise InputError(f"DVC cannot read this study: {error}") from None
    return found


def _changes(stage: Any) -> tuple[set[str], list[str]]:
    """The params that differ from dvc.lock, and every other cause."""
    if not any(part.hash_info for part in (*stage.deps, *stage.outs)):
        return set(), ["not run yet"]
    keys: set[str] = set()
    others = ["its command"] if stage.changed_stage() else []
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


def _showing(params_file: Path) -> Any:
    """The local file system, but with this file in the place of params.yaml."""
    from dvc.fs import LocalFileSystem

    real = params.FILE.resolve()

    class Overlay(LocalFileSystem):
        def open(self, path: str, *args: Any, **kwargs: Any) -> Any:
            return super().open(str(params_file) if Path(path).resolve() == real else path, *args, **kwargs)

    return Overlay()
