"""Ties each model and Hub dataset of a new study to a commit of its own."""

from pathlib import Path

from unswayed.core.errors import InputError
from unswayed.models.checkpoint import pinned_commit
from unswayed.study.access import models_in_use, reach
from unswayed.study.settings import Tree, at

MODEL_KEYS = (
    *("student", "validate.embedder"),
    *("templates.proposer", "render.writer", "direct.writer", "rfl.teacher", "score.judge"),
)


def settle_models(tree: Tree) -> None:
    """Drops the pins of models that were replaced, and makes folders absolute, since the study lies elsewhere."""
    for key in MODEL_KEYS:
        entry = at(tree, key)
        if not (isinstance(entry, dict) and isinstance(model := entry.get("model"), str) and model):
            continue
        folder, local = Path(model).expanduser(), entry.get("backend") != "openai"
        if local and folder.is_dir():
            entry.update(model=str(folder.resolve()), revision=None)
        elif isinstance(revision := entry.get("revision"), str):
            commit = pinned_commit(model, revision) if local else None
            entry["revision"] = commit and f"{model}@{commit}"


def pin_models(tree: Tree) -> None:
    keys = ["student", *(key for key, spec in models_in_use(tree).items() if spec.backend == "local")]
    for key in [*keys, "validate.embedder"]:
        entry = at(tree, key)
        if key == "validate.embedder" and (entry["revision"] or not entry["model"]):
            continue
        commit = reach(entry["model"], entry["revision"], key)
        entry["revision"] = commit and f"{entry['model']}@{commit}"


def pin_datasets(tree: Tree, online: bool) -> None:
    """A download with a null revision gets the dataset's present commit."""
    downloads = at(tree, "downloads")
    for name, entry in downloads.items() if isinstance(downloads, dict) else ():
        if not isinstance(entry, dict) or entry.get("revision") or not entry.get("dataset"):
            continue
        place = f"downloads.{name}.dataset = {entry['dataset']!r}"
        remedy = f"Give a commit from the dataset's page: --set downloads.{name}.revision=COMMIT."
        if not online:
            raise InputError(f"{place}: --no-check does not ask the Hub for its commit. {remedy}")
        from huggingface_hub import HfApi

        try:
            entry["revision"] = HfApi().dataset_info(entry["dataset"], timeout=30).sha
        except Exception as error:  # The Hub client raises its own types and those of its HTTP library.
            cause = (str(error).strip() or type(error).__name__).splitlines()[0]
            raise InputError(f"{place}: the Hub does not give its commit ({cause}). {remedy}") from None
