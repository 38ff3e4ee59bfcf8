"""A study as a git repository: its files, the user's own data in it, and upgrades of its copy of the code."""

import filecmp
import logging
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from unswayed import __version__
from unswayed.core import bundle
from unswayed.core.errors import InputError
from unswayed.study import params, pipeline
from unswayed.study.pipeline import OWN

log = logging.getLogger(__name__)

# Stored without their dots, so that they do not act on the package's own folder.
SCAFFOLD = {
    "README.md": "README.md",
    "gitignore": ".gitignore",
    "gitattributes": ".gitattributes",
    "dvcignore": ".dvcignore",
    "dvc-config": ".dvc/config",
    "dvc-gitignore": ".dvc/.gitignore",
}
# Inside a hook these point git at the hook's repository.
OTHER_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
STAND_IN_IDENTITY = {"user.name": "unswayed", "user.email": "unswayed@example.invalid"}
# A personal ignore list with `data` or `*.jsonl` in it would leave the study incomplete in every clone.
NO_PERSONAL_IGNORES = ("-c", f"core.excludesFile={os.devnull}")
# The commits with these subjects hold the package's files with no edits.
STARTED, UPGRADED = "Start the study", "Take the files of unswayed"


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
    copy(bundle.PACKAGE, study / "src/unswayed", skip=bundle.PACKAGE / "bundled")
    for name in ("data/source", "dvc.yaml", "params.yaml", "src/run.py"):
        copy(root / name, study / name)
    for name, place in SCAFFOLD.items():
        copy(Path(__file__).parent / "scaffold" / name, study / place)
    (study / "models").mkdir()
    (study / "models/.gitkeep").touch()


def trim(study: Path, tree: params.Tree) -> None:
    file = study / pipeline.FILE
    file.write_text(pipeline.trimmed(file.read_text(encoding="utf-8"), tree), encoding="utf-8", newline="\n")


def commit(study: Path) -> None:
    _git(study, "init", "--quiet")
    _track(study, sorted((study / OWN).glob("*")))
    _git(study, *NO_PERSONAL_IGNORES, "add", "--all")
    identity = _missing_identity(study)
    _git(study, *identity, "commit", "--quiet", "--message", STARTED)
    if identity:
        log.warning("git has no user.name or user.email here. Set both before you commit or run experiments.")


def bring_in(source: Path, study: Path, folder: str = "") -> str:
    """Copies a user's file or folder under data/own, which git ignores. Returns its path in the study."""
    if not source.exists():
        raise InputError(f"{source}: no such file. Check the path.")
    if study.resolve().is_relative_to(source.resolve()):
        raise InputError(f"{source}: the study lies inside this folder. Name the files, or another place.")
    # The file keeps its name, which can say its format and its split.
    place = OWN / folder / (source.resolve().name if source.is_dir() else source.name)
    target = study / place
    if not target.exists():
        copy(source, target)
    elif not (target.samefile(source) or (target.is_file() and filecmp.cmp(source, target, shallow=False))):
        raise InputError(
            f"{source}: the study has another {place}. Rename yours, or copy it over that one to update it."
        )
    return place.as_posix()


def add(sources: Sequence[Path], study: Path) -> list[str]:
    """DVC tracks the data and git only its hash, so that temporary runs and clones find it and no commit holds it."""
    if f"!/{OWN.as_posix()}/" not in (study / ".gitignore").read_text(encoding="utf-8"):
        raise InputError(f"{study / '.gitignore'} has no rules for {OWN}. Run `unswayed upgrade` first.")
    places = [bring_in(source, study) for source in sources]
    _track(study, [study / place for place in places])
    # Staging is not enough: `dvc exp run` unstages them, and a later queued run would lack the data.
    hashes = ["--", *(f":(literal){place}.dvc" for place in places)]
    if _git(study, "status", "--porcelain", *hashes):
        _git(study, *_missing_identity(study), "commit", "--quiet", "--message", f"Add {', '.join(places)}", *hashes)
    return places


def upgrade(study: Path) -> bool:
    """Merges the installed package's files into a study. Returns whether any differed from those that it last took.

    They are committed on top of the last unedited copy, so git carries edits over, even to files that have moved.
    """
    if _git(study, "status", "--porcelain", "--untracked-files=no"):
        raise InputError(f"{study} has changes that are not committed. Commit them, so that the upgrade can be undone.")
    subjects = (f"--grep=^{STARTED}$", f"--grep=^{UPGRADED} ")
    if not (base := _git(study, "log", "--topo-order", "--max-count=1", "--format=%H", *subjects)):
        raise InputError(
            f"{study}: no commit is called {STARTED!r}, so edits cannot be told from the package's files. "
            "In a shallow clone run `git fetch --unshallow`. A clone of unswayed itself is upgraded by `git pull`."
        )
    with tempfile.TemporaryDirectory() as scratch:
        files, index = Path(scratch) / "files", {"GIT_INDEX_FILE": str(Path(scratch) / "index")}
        lay_out(files)
        trim(files, params.read(study / params.FILE))
        for kept in (params.FILE, ".dvc/config"):
            (files / kept).unlink()
        _git(study, "read-tree", base, **index)
        # Release 0.1 kept users' files in data/source/own.
        _git(study, "rm", "-rfq", "--cached", "src", "data/source", ":!data/source/own", **index)
        repository = f"--git-dir={_git(study, 'rev-parse', '--absolute-git-dir')}"
        _git(files, repository, "--work-tree=.", "add", "--force", "--ignore-removal", ".", **index)
        tree = _git(study, "write-tree", **index)
    if tree == _git(study, "rev-parse", f"{base}^{{tree}}"):
        return False
    identity = _missing_identity(study)
    taken = _git(study, *identity, "commit-tree", tree, "-p", base, "-m", f"{UPGRADED} {__version__}")
    try:
        # A file that the user added to a folder goes where that folder has moved.
        _git(
            study,
            *identity,
            "-c",
            "merge.directoryRenames=true",
            "merge",
            "--no-ff",
            "--message",
            f"Upgrade to unswayed {__version__}",
            taken,
        )
    except OSError:
        if conflicts := _git(study, "diff", "--name-only", "--diff-filter=U"):
            raise OSError(
                f"you and the package have both changed these files:\n{conflicts}\n"
                "Settle each and run `git commit`, or run `git merge --abort` to keep the study as it was."
            ) from None
        raise
    return True


def _track(study: Path, paths: Sequence[Path]) -> None:
    if paths:
        _run(study, sys.executable, "-m", "dvc", "add", *map(str, paths))
        _git(study, "--literal-pathspecs", *NO_PERSONAL_IGNORES, "add", *(f"{path}.dvc" for path in paths))


def _missing_identity(study: Path) -> list[str]:
    unset = [key for key in STAND_IN_IDENTITY if not _git(study, "config", "--default", "", key)]
    return [part for key in unset for part in ("-c", f"{key}={STAND_IN_IDENTITY[key]}")]


def copy(source: Path, target: Path, skip: Path | None = None) -> None:
    """Contents alone: an installed package may be read-only."""
    for file in [file for file in source.rglob("*") if file.is_file()] if source.is_dir() else [source]:
        inner = file.relative_to(source)
        hidden = any(part.startswith(".") or part == "__pycache__" for part in inner.parts)
        if not hidden and not (skip and file.is_relative_to(skip)):
            (target / inner).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target / inner)


def _git(place: Path, *arguments: str, **env: str) -> str:
    return _run(place, "git", *arguments, **env)


def _run(place: Path, *command: str, **env: str) -> str:
    env = {name: value for name, value in os.environ.items() if name not in OTHER_REPOSITORY} | env
    done = subprocess.run(command, cwd=place, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        raise OSError(f"`{' '.join(command)}` failed: {done.stderr.strip()}")
    return done.stdout.strip()
