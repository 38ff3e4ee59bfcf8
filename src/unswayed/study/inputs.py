"""Records of what decides a stage's output and is no fixed path: libraries, local models and the chosen behaviours.

Each is a small file that stages depend on. None names a path or a build of this machine, so a clone gets the same.
"""

import json
import logging
from collections.abc import Callable, Iterable
from importlib import metadata
from pathlib import Path
from typing import Any

from unswayed.behaviour.folder import FILE, Behaviour
from unswayed.core import bundle, jsonl
from unswayed.core.cache import digest, digest_files
from unswayed.core.mixture import digest_data, short_names, trained_on, uses_feedback
from unswayed.evaluate.judge import ScoreParams
from unswayed.models.checkpoint import resolve
from unswayed.study import params
from unswayed.study.access import models_in_use
from unswayed.study.pipeline import GENERATED, OWN

log = logging.getLogger(__name__)

FOLDER = Path("data/inputs")
TOKENIZER = ("transformers", "tokenizers", "jinja2")
INFERENCE = (*TOKENIZER, "torch", "bitsandbytes", "peft")
ENCODER = ("transformers", "tokenizers", "torch", "peft")
LIBRARIES = {
    "datasets": ("datasets",),
    "tables": ("charset-normalizer", "ijson", "pyarrow", "polars", "great-expectations"),
    "tokenizer": TOKENIZER,
    "inference": INFERENCE,
    "training": (*INFERENCE, "trl", "accelerate"),
    "statistics": ("numpy", "scipy"),
    "plots": ("jinja2",),
}
HELPERS = ("templates.proposer", "render.writer", "direct.writer", "rfl.teacher", "score.judge")
COACHING_CODE = ("study/coaching.py", "behaviour", "evaluate")
WATCHED = (*GENERATED, OWN)
Record = dict[str, Any]


def changed_records(tree: params.Tree) -> dict[Path, Record]:
    """Those that are not on disk as they now stand."""
    records = {FOLDER / f"{name}.json": record for name, record in _records(tree).items()}
    return {file: record for file, record in records.items() if record != _stored(file)}


def write_records(tree: params.Tree) -> None:
    for file, record in changed_records(tree).items():
        if (before := _stored(file)) is not None:
            log.info("%s has changed: %s.", file, ", ".join(differences(before, record)))
        jsonl.write_json(file, record)


def differences(before: Record, after: Record) -> list[str]:
    return [key for key in before | after if before.get(key) != after.get(key)]


def _records(tree: params.Tree) -> dict[str, Record]:
    records = {name: _versions(libraries) for name, libraries in LIBRARIES.items()}
    records["student"] = _weights(tree, "student")
    # Whether a stage will call a model is no part of its record, lest one more variant should rerun the writer.
    used = models_in_use(tree)
    for key in HELPERS:
        local = params.pick(tree, f"{key}.backend", str) == "local"
        records[key] = _versions(INFERENCE) | _weights(tree, key, needed=key in used) if local else {}
    embedder = "validate.embedder"
    records[embedder] = _versions([*INFERENCE, "sentence-transformers"]) | _weights(tree, embedder)

    # `sources` depends on the folders that DVC fills. These files lie elsewhere.
    paths = sorted({path for path in trained_on(tree["variants"]) if not any(map(path.is_relative_to, WATCHED))})
    records["sources"] = {name: digest_data(path) for name, path in zip(short_names(paths), paths, strict=True)}
    settings, tokens, unit = params.replay(tree)
    asked = {"prompts": digest_data(Path(settings.prompts)), "max_tokens": settings.max_tokens}
    records["replay"] = asked | {"tokens": tokens, "unit": unit} if tokens else {}

    written, probed = (params.behaviour(section, tree) for section in ("corpus", "probes"))
    records["coaching"] = _coaching(tree, probed, records) if uses_feedback(tree["variants"]) else {}
    records["corpus"] = _digests(written, lambda one: {*one.folder.iterdir()} - {*_scoring(one), one.folder / "probes"})
    records["probes"] = _digests(probed, lambda one: [one.folder / FILE, one.folder / "probes"])
    records["scoring"] = _digests(probed, _scoring)
    if any(each.reader == "encoder" for each in probed.each):
        records["scoring"] |= _versions(ENCODER)
    return records


def _coaching(tree: params.Tree, behaviour: Behaviour, records: dict[str, Record]) -> Record:
    """All that `recipe: feedback` reads. As dependencies of `train`, it would rerun every variant's training."""
    settings = [tree["rfl"][key] for key in ("teacher", "feedback", "rounds")]
    settings += [tree["probe"]["max_tokens"], tree["screen"], tree["api"]["reasoning_tokens"], records["rfl.teacher"]]
    if params.pick(tree, "score", ScoreParams).reads(behaviour):
        settings += [tree["score"], records["score.judge"]]
    return {
        "params": digest(settings),
        "behaviour": digest_files(*(part.folder for part in behaviour.each), params.SOURCE / "prompts/teacher.yaml"),
        "code": digest_files(*(bundle.PACKAGE / path for path in COACHING_CODE)),
    }


def _versions(libraries: Iterable[str]) -> Record:
    """Without the build (`+cpu`, `+cu126`), which, like the hardware, is the machine's."""
    return {library: metadata.version(library).partition("+")[0] for library in libraries}


def _weights(tree: params.Tree, key: str, needed: bool = True) -> Record:
    """Nothing for a Hub model, whose commit is a param. A clone that lacks the folder keeps the record it pulled."""
    model = params.pick(tree, key, params.Tree).get("model")
    folder = Path(model or "").expanduser()
    if model and needed and folder.is_dir():
        return {"folder": folder.name, "weights": resolve(model, None, key).revision}
    stored = _stored(FOLDER / f"{key}.json") or {}
    return {name: stored[name] for name in ("folder", "weights")} if stored.get("folder") == folder.name else {}


def _scoring(behaviour: Behaviour) -> list[Path]:
    return [behaviour.folder / FILE, *behaviour.folder.glob("judge.yaml"), *behaviour.reader_files]


def _digests(behaviour: Behaviour, files: Callable[[Behaviour], Iterable[Path]]) -> Record:
    """Of several behaviours the order counts too, since the first has a place of its own."""
    return {
        f"{place}/" * bool(place) + file.name: digest_files(file)
        for place, part in enumerate(behaviour.each)
        for file in sorted(files(part))
        if not file.name.startswith((".", "__"))
    }


def _stored(file: Path) -> Record | None:
    return json.loads(file.read_bytes()) if file.is_file() else None
