"""Turns a model's name into its files on disk."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from unswayed.core.cache import digest_files
from unswayed.core.errors import InputError
from unswayed.models.settings import StudentParams

# Repositories often hold the same weights again in other formats.
NEEDED = ["*.json", "*.safetensors", "*.txt", "*.model", "*.jinja", "*.tiktoken"]
NOT_NEEDED = ["onnx/*", "original/*", "openvino/*", "consolidated*"]
COMMIT = re.compile(r"[0-9a-f]{40}")
STUDENT_RECORD = Path("models/base/source.json")


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    # For records, so never an absolute path.
    name: str
    # A Hub commit, or `sha256:` and a digest of a folder's files.
    revision: str

    @property
    def on_hub(self) -> bool:
        return not self.revision.startswith("sha256:")


def pinned_commit(model: str, revision: str | None) -> str | None:
    owner, at, commit = (revision or "").rpartition("@")
    return commit if commit and (not at or owner == model) else None


def resolve(model: str, revision: str | None, params_key: str) -> Checkpoint:
    """Downloads the model if need be. `params_key` names the place to blame."""
    place = f"{params_key}.model = {model!r}"
    path = Path(model).expanduser()
    if path.is_dir():
        name = path.resolve().name if path.is_absolute() else path.as_posix()
        files = sorted({file for pattern in [*NEEDED, "*.bin"] for file in path.glob(pattern)})
        source = Checkpoint(path.resolve(), name, f"sha256:{digest_files(*files)[:40]}")
    elif path.is_absolute() or model.startswith("."):
        raise InputError(f"{place}: no such folder. Give a model's folder or its name on the Hub.")
    else:
        folder = _download(model, pinned_commit(model, revision), place)
        source = Checkpoint(folder, model, folder.name)
    if not (source.folder / "config.json").is_file():
        raise InputError(f"{place}: it has no config.json. Name a whole model, not an adapter.")
    if not _has_weights(source.folder):
        raise InputError(f"{place}: it has no safetensors weights, or their download did not finish.")
    return source


def resolve_student(student: StudentParams) -> Checkpoint:
    """An unpinned student keeps the commit that the `base` stage found, so every arm has the same weights."""
    revision = student.revision
    if STUDENT_RECORD.is_file():
        recorded = json.loads(STUDENT_RECORD.read_bytes())
        pinned = COMMIT.fullmatch(pinned_commit(student.model, revision) or "")
        if not pinned and recorded["model"] == student.model and COMMIT.fullmatch(recorded["revision"]):
            revision = recorded["revision"]
    return resolve(student.model, revision, "student")


def _download(model: str, commit: str | None, place: str) -> Path:
    from huggingface_hub import snapshot_download

    wanted = {"revision": commit, "allow_patterns": NEEDED, "ignore_patterns": NOT_NEEDED}
    if commit and COMMIT.fullmatch(commit):
        # A commit never changes, so a whole copy needs no request. A partial one raises.
        with suppress(OSError, ValueError):
            folder = Path(snapshot_download(model, local_files_only=True, **wanted))
            if _has_weights(folder):
                return folder
    try:
        return Path(snapshot_download(model, **wanted))
    except Exception as error:  # The Hub client raises its own types and those of its HTTP library.
        cause = str(error).strip().splitlines()[0]
        raise InputError(
            f"{place}: could not fetch it{f' at {commit}' if commit else ''} ({cause}). "
            "Check the name and the revision, and run `hf auth login` for a gated model."
        ) from None


def _has_weights(folder: Path) -> bool:
    return any(folder.glob("*.safetensors")) or any(folder.glob("pytorch_model*.bin"))
