"""Finds the models that a study will ask, and makes sure of each before any long work."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from unswayed.core.errors import InputError
from unswayed.core.mixture import trained_on, uses_feedback
from unswayed.models.checkpoint import pinned_commit, resolve
from unswayed.models.connect import check_access
from unswayed.models.settings import ApiParams, ModelParams
from unswayed.study import params


def check_models(tree: Mapping[str, Any]) -> None:
    specs = models_in_use(tree)
    check_endpoints(specs, params.pick(tree, "api", ApiParams))
    for key, spec in specs.items():
        if spec.backend == "local":
            reach(spec.model or "", spec.revision, key)


def models_in_use(tree: Mapping[str, Any]) -> dict[str, ModelParams]:
    """The proposer, writers, teacher and judge by their params keys, less those that nothing would call."""

    def trains_on(output: str) -> bool:
        return any(file.resolve().is_relative_to(Path(output).resolve()) for file in trained_on(tree["variants"]))

    needed = {
        "templates.proposer": tree["templates"]["proposals"],
        "render.writer": trains_on("data/corpus") and tree["render"]["max_dialogues"],
        "direct.writer": trains_on("data/direct.jsonl"),
        "rfl.teacher": (tree["rfl"]["enabled"] or uses_feedback(tree["variants"])) and tree["rfl"]["rounds"],
        "score.judge": True,
    }
    specs = {key: params.pick(tree, key, ModelParams) for key, used in needed.items() if used}
    return {key: spec for key, spec in specs.items() if spec.backend != "none"}


def check_endpoints(specs: Mapping[str, ModelParams], api: ApiParams) -> None:
    """One tiny request for each distinct entry, named by the first key that has it."""
    seen: list[ModelParams] = []
    for key, spec in specs.items():
        if spec.backend == "openai" and spec not in seen:
            seen.append(spec)
            check_access(spec, api, key)


def reach(model: str, revision: str | None, params_key: str) -> str | None:
    """The commit of a Hub model, or None for a folder. Fetches no weights, yet fails for a gated model."""
    path = Path(model).expanduser()
    if path.is_dir() or path.is_absolute() or model.startswith("."):
        resolve(model, revision, params_key)
        return None
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(model, "config.json", revision=pinned_commit(model, revision))).parent.name
    except Exception as error:  # The Hub client raises its own types and those of its HTTP library.
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise InputError(
            f"{params_key}.model = {model!r}: it is no folder, and the Hub does not give it ({cause}). "
            "Check the name, the revision and the network, and run `hf auth login` for a gated model."
        ) from None
