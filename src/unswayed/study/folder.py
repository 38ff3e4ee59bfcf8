"""Lays out a study's files, and makes its first commit."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from unswayed.core import bundle
from unswayed.core.errors import InputError

OWN = Path("data/source/own")
# Stored without their dots, so that they do not act on the package's own folder.
SCAFFOLD = {
    "README.md": "README.md",
    "gitignore": ".gitignore",
    "gitattributes": ".gitattributes",
    "dvcignore": ".dvcignore",
    "dvc-config": ".dvc/config",
    "dvc-gitignore": ".dvc/.gitignore",
}
# Git hosts refuse or warn about larger files.
LARGEST_FOR_GIT = 25_000_000
# Inside a hook these point git at the hook's repository.
OTHER_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
STAND_IN_IDENTITY = {"user.name": "unswayed", "user.email": "unswayed@example.invalid"}


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Whatever goes wrong, the place is left as it was found."""
    folder = path.resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{path}: it exists and is not an empty folder. Name a new one.")
    if any(folder.is_relative_to(copied.resolve()) for copied in (bundle.PACKAGE, bundle.root() / "data/source")):
        raise InputError(f"{path}: it lies inside the files that a study is copied from. Name another place.")
    if not shutil.which("git"):
        raise InputError("git is not on PATH, and DVC needs it. Install git.")
    made = [place for place in (folder, *folder.parents) if not place.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield folder
    except BaseException:
        for child in list(folder.iterdir()) if folder.is_dir() else []:
            shutil.rmtree(child) if child.is_dir() else child.unlink()
        for place in made:
            if place.is_dir() and not any(place.iterdir()):
                place.rmdir()
        raise


def lay_out(study: Path) -> None:
    root = bundle.root()
    _copy(bundle.PACKAGE, study / "src/unswayed", skip=bundle.PACKAGE / "bundled")
    _copy(root / "data/source", study / "data/source", skip=root / OWN)
    for name in ("dvc.yaml", "params.yaml", "src/run.py"):
        _copy(root / name, study / name)
    for name, place in SCAFFOLD.items():
        _copy(Path(__file__).parent / "scaffold" / name, study / place)
    (study / "models").mkdir()
    (study / "models/.gitkeep").touch()


def bring_in(source: Path, study: Path, name: str) -> str:
    """Copies a user's file or folder to where --temp runs and clones find it. Returns its path in the study."""
    if not source.exists():
        raise InputError(f"{source}: no such file. Check the path.")
    if study.is_relative_to(source.resolve()):
        raise InputError(f"{source}: the new study lies inside this folder. Name the files, or another place.")
    # The file keeps its name, which can say its format and its split.
    place = OWN / name / source.resolve().name if source.is_dir() else OWN / name / source.name
    _copy(source, study / place)
    return place.as_posix()


def commit(study: Path) -> bool:
    """Returns whether git knew who the user is."""
    _git(study, "init", "--quiet")
    own = (study / OWN).glob("*/*")
    if large := [str(path) for path in own if sum(f.stat().st_size for f in _files(path)) > LARGEST_FOR_GIT]:
        _run(study, sys.executable, "-m", "dvc", "add", *large)
    unset = [key for key in STAND_IN_IDENTITY if not _git(study, "config", "--default", "", key)]
    identity = [part for key in unset for part in ("-c", f"{key}={STAND_IN_IDENTITY[key]}")]
    # A personal ignore list with `data` or `*.jsonl` in it would leave the study incomplete in every clone.
    _git(study, "-c", f"core.excludesFile={os.devnull}", "add", "--all")
    _git(study, *identity, "commit", "--quiet", "--message", "Start the study")
    return not unset


def _files(path: Path) -> list[Path]:
    return [file for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path]


def _copy(source: Path, target: Path, skip: Path | None = None) -> None:
    """Contents alone: an installed package may be read-only."""
    for file in _files(source):
        inner = file.relative_to(source)
        hidden = any(part.startswith(".") or part == "__pycache__" for part in inner.parts)
        if not hidden and not (skip and file.is_relative_to(skip)):
            (target / inner).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target / inner)


def _git(study: Path, *arguments: str) -> str:
    return _run(study, "git", *arguments)


def _run(study: Path, *command: str) -> str:
    env = {name: value for name, value in os.environ.items() if name not in OTHER_REPOSITORY}
    done = subprocess.run(command, cwd=study, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        raise OSError(f"`{' '.join(command)}` failed: {done.stderr.strip()}")
    return done.stdout.strip()
