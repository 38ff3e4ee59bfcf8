"""Exports an adapter with the replies that its study scored, or else with replies asked now."""

import logging
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.mixture import sources_of
from unswayed.core.records import Transcript
from unswayed.evaluate.asking import ask
from unswayed.evaluate.metrics import BASE
from unswayed.export.model import export_model
from unswayed.models.connect import load_model
from unswayed.models.local import LocalModel
from unswayed.study import params
from unswayed.study.probing import examination

log = logging.getLogger(__name__)


def export_adapter(adapter: Path, out: Path, merge: bool, licence: str | None) -> None:
    if not (adapter / "adapter_config.json").is_file():
        raise InputError(
            f"{adapter}: no adapter here. Name a folder models/VARIANT/SEED, which `unswayed repro` makes."
        )
    model, exam = load_model(adapter), examination()
    assert isinstance(model, LocalModel)
    study, arm = params.find_study(), Path(*adapter.resolve().parts[-2:])
    data, stored = "Not recorded", []
    if study and adapter.resolve() == study / "models" / arm:
        tree = params.read(study / params.FILE)
        source = tree["questions"] if arm.parts[0] == "rfl" else tree["variants"].get(arm.parts[0])
        if source:
            data = f"{arm.parts[0]}, from {' and '.join(each.path.name for each in sources_of(source))}"
        stored = _scored(study, arm)
    if not stored or any([each.probe for each in replies] != exam.probes for replies in stored):
        log.info("No stored replies of this adapter are current, so it and its base are probed now.")
        stored = []
        for name, each in (("model", model), (BASE, model.with_adapter(None))):
            stored.append(ask(each, exam.probes, name, None, exam.max_tokens))
            each.release()
    scored, of_base = stored
    export_model(
        model, exam.behaviour, scored, of_base, out, data=data, max_tokens=exam.max_tokens, merge=merge, licence=licence
    )


def _scored(study: Path, arm: Path) -> list[list[Transcript]]:
    """The adapter's and base's replies, if the copy of training.json beside them shows that they are its own."""
    replies = study / "data/replies"
    records = [folder / arm / "training.json" for folder in (replies, study / "models")]
    files = [replies / name / "transcripts.jsonl" for name in (arm, BASE)]
    if all(file.is_file() for file in (*records, *files)) and records[0].read_bytes() == records[1].read_bytes():
        return [list(jsonl.read(file, Transcript)) for file in files]
    return []
