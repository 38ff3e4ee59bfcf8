"""Reads a study's files as they are in a commit, an experiment or the workspace."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML

from unswayed.core.errors import InputError
from unswayed.core.jsonl import Row

WORKSPACE = "workspace"


@dataclass(frozen=True)
class Revision:
    name: str
    root: Path
    # None for the workspace.
    commit: str | None
    files: Any

    def read(self, path: str) -> bytes:
        from dvc.exceptions import DvcException
        from dvc_data.index.index import DataIndexDirError

        try:
            return (self.root / path).read_bytes() if self.commit is None else self.files.read_bytes(f"/{path}")
        except (OSError, DvcException, DataIndexDirError):
            fetch = "`dvc pull`" if self.commit is None else "`dvc fetch --all-commits` or `dvc exp pull`"
            raise InputError(
                f"{self.name}: {path} was never made there, or is in neither the cache nor the remote. "
                f"Fetch it with {fetch}, or run the pipeline at that revision."
            ) from None

    def record(self, path: str, shape: type[Row]) -> Row:
        return self._parse(self.read(path), path, shape)

    def records(self, path: str, shape: type[Row]) -> list[Row]:
        return [self._parse(line, path, shape) for line in self.read(path).splitlines() if line.strip()]

    def params(self) -> dict[str, Any]:
        """By their dotted keys."""
        return dict(_flatten(YAML(typ="safe").load(self.read("params.yaml"))))

    def ran_to_its_end(self) -> bool:
        """A run that stopped at an earlier stage carries the scores of the run before it."""
        try:
            stages = YAML(typ="safe").load(self.read("dvc.lock"))["stages"]
        except InputError:
            # Not made by DVC, so there is no earlier run to mistake it for.
            return True
        return dict(_flatten(stages.get("report", {}).get("params", {}).get("params.yaml", {}))) == self.params()

    def tree(self, path: str) -> str:
        """Git's hash of a folder, or nothing where the commit lacks it."""
        command = ["git", "rev-parse", "--verify", "--quiet", f"{self.commit}:./{path}"]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True, check=False).stdout.strip()

    def _parse(self, text: bytes, path: str, shape: type[Row]) -> Row:
        try:
            return shape.model_validate_json(text)
        except ValidationError:
            raise InputError(
                f"{self.name}: {path} holds no {shape.__name__} record that this version reads. Score it again."
            ) from None


def _flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


class History:
    def __init__(self, repo: Any) -> None:
        self._repo = repo

    def revision(self, name: str) -> Revision:
        from dvc.api import DVCFileSystem
        from dvc.scm import RevError, resolve_rev

        root = Path(self._repo.root_dir)
        if name == WORKSPACE:
            return Revision(name, root, None, None)
        try:
            commit = resolve_rev(self._repo.scm, name)
        except RevError as error:
            raise InputError(f"{error}. Name a commit, an experiment from `dvc exp list`, or {WORKSPACE}.") from None
        return Revision(name, root, commit, DVCFileSystem(str(root), rev=commit))

    def experiments(self) -> list[Revision]:
        """The current commit, then its experiments by name."""
        head = self.revision("HEAD")
        found = sorted(self._repo.experiments.ls(rev=head.commit).get(head.commit, []))
        return [head, *(replace(self.revision(commit), name=name) for name, commit in found)]


@contextmanager
def history() -> Iterator[History]:
    from dvc.exceptions import DvcException
    from dvc.repo import Repo

    try:
        repo = Repo()
    except DvcException as error:
        raise InputError(f"{error}. Run this inside a study.") from None
    with repo:
        yield History(repo)
