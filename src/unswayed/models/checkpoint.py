"""Turns a model's name into its files on disk."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from unswayed.core.cache import digest, digest_files
from unswayed.core.errors import InputError

# Repositories often hold the same weights again in other formats.
NEEDED = ["*.json", "*.safetensors", "*.txt", "*.model", "*.jinja", "*.tiktoken"]
NOT_NEEDED = ["onnx/*", "original/*", "openvino/*", "consolidated*"]
COMMIT = re.compile(r"[0-9a-f]{40}")
WEIGHTS = (".safetensors", ".bin")
TEMPLATE_FOLDER = "additional_chat_templates"


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    # For records, so never an absolute path.
    name: str
    # A Hub commit, or `sha256:` and a digest of a folder's files.
    revision: str
    # Whether the name is itself a path to the folder.
    relative: bool = False

    @property
    def on_hub(self) -> bool:
        return not self.revision.startswith("sha256:")

    @property
    def location(self) -> str:
        """What `from_pretrained` takes, and so how an adapter names its base."""
        return self.name if self.on_hub or self.relative else str(self.folder)


def model_files(folder: Path) -> list[Path]:
    """The files of a model or an adapter that loading it may read."""
    patterns = [*NEEDED, "*.bin", f"{TEMPLATE_FOLDER}/*.jinja"]
    return sorted({file for pattern in patterns for file in folder.glob(pattern)})


def pinned_commit(model: str, revision: str | None) -> str | None:
    owner, at, commit = (revision or "").rpartition("@")
    return commit if commit and (not at or owner == model) else None


def record_name(model: str) -> str:
    path = Path(model).expanduser()
    return path.resolve().name if path.is_absolute() else path.as_posix()


def resolve(model: str, revision: str | None = None, params_key: str = "") -> Checkpoint:
    """Downloads the model if need be. `params_key` names the place to blame."""
    place = f"{params_key}.model = {model!r}" if params_key else f"model {model!r}"
    path = Path(model).expanduser()
    if path.is_dir():
        content = digest_files(*model_files(path))
        # Among these a file's name decides which template is used.
        if templates := sorted(file.name for file in path.glob(f"{TEMPLATE_FOLDER}/*.jinja")):
            content = digest(content, templates)
        checkpoint = Checkpoint(
            path.resolve(), record_name(model), f"sha256:{content[:40]}", relative=not path.is_absolute()
        )
    elif path.is_absolute() or model.startswith("."):
        raise InputError(f"{place}: no such folder. Give a model's folder or its name on the Hub.")
    else:
        folder = _download(model, pinned_commit(model, revision), place)
        checkpoint = Checkpoint(folder, model, folder.name)
    if not (checkpoint.folder / "config.json").is_file():
        raise InputError(f"{place}: it has no config.json. Name a whole model, not an adapter.")
    if not _has_weights(checkpoint.folder):
        raise InputError(f"{place}: it has no safetensors weights, or their download did not finish.")
    return checkpoint


def resolve_base(adapter: Path, revision: str | None = None) -> Checkpoint:
    """The model that an adapter's folder names as its base."""
    remedy = f"It is the adapter's base: name yours with `MODEL --adapter {adapter}`."
    config = _read_object(adapter / "adapter_config.json")
    if not (model := config.get("base_model_name_or_path")):
        raise InputError(f"{adapter}: adapter_config.json names no model. {remedy}")
    # A study names its student from its own root, which is above its adapters.
    beside = (parent / model for parent in adapter.resolve().parents if (parent / model / "config.json").is_file())
    try:
        base = resolve(str(next(beside, model)), revision or config.get("revision"))
    except InputError as error:
        raise InputError(f"{error} {remedy}") from None
    trained_on = _read_object(adapter / "training.json").get("base_revision", "")
    if trained_on.startswith("sha256:") and trained_on != base.revision:
        raise InputError(f"{model} has changed since {adapter} was trained on it. {remedy}")
    return base


def _read_object(file: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(file.read_bytes())) if file.is_file() else {}
    except (TypeError, ValueError) as error:
        raise InputError(f"{file}: not a JSON object ({error}). Save or fetch the adapter again.") from None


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
