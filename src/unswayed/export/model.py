"""An adapter, or the model with the adapter merged in, as a folder for transformers and the Hub."""

import json
import logging
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from unswayed.behaviour.folder import Behaviour
from unswayed.behaviour.grading import grade_all
from unswayed.core import jsonl
from unswayed.core.records import Transcript
from unswayed.core.training import Training
from unswayed.evaluate.asking import ask
from unswayed.evaluate.metrics import BASE
from unswayed.evaluate.summary import summarise
from unswayed.export.folder import new_export, write_card
from unswayed.models.checkpoint import Checkpoint, model_files
from unswayed.models.connect import load_model
from unswayed.models.local import LocalModel

log = logging.getLogger(__name__)


def export_model(
    model: LocalModel,
    behaviour: Behaviour,
    scored: Sequence[Transcript],
    of_base: Sequence[Transcript],
    out: Path,
    *,
    data: str,
    max_tokens: int,
    merge: bool = False,
    licence: str | None = None,
) -> None:
    """`scored` and `of_base` are the replies of the adapter and of its base, to the same probes."""
    adapter, base = Path(model.adapter or ""), model.checkpoint
    both = [*_as("model", scored), *_as(BASE, of_base)]
    summary = summarise(behaviour, both, grade_all(behaviour, both))
    record, lineage = adapter / "training.json", adapter / "lineage.json"
    facts: dict[str, Any] = {
        "base": base,
        "licence": licence or _licence(base),
        "data": data,
        "training": jsonl.read_json(record, Training) if record.is_file() else None,
        "lineage": json.loads(lineage.read_bytes())["tokens"] if lineage.is_file() else None,
        "terms": summary.terms,
        "probes": summary.probes,
        "scores": summary.slices["all"].arms,
        "unscored": {name: arm.delivery.unscored for name, arm in summary.arms.items()},
    }
    with new_export(out) as folder:
        if merge:
            _save_merged(model, folder)
        else:
            for file in model_files(adapter):
                if file.name.startswith("adapter_"):
                    shutil.copyfile(file, folder / file.name)
        model.template.tokenizer.save_pretrained(folder)
        if merge:
            again = ask(
                load_model(folder, quantized=False), [each.probe for each in scored], "merged", None, max_tokens
            )
            pairs = [
                pair for a, b in zip(scored, again, strict=True) for pair in zip(a.replies, b.replies, strict=True)
            ]
            facts |= {"asked": len(pairs), "differing": sum(old.text != new.text for old, new in pairs)}
            log.info("%d of %d replies differ from those that were scored.", facts["differing"], facts["asked"])
        metadata = {
            "license": facts["licence"],
            "library_name": "transformers" if merge else "peft",
            "pipeline_tag": "text-generation",
            "tags": ["unswayed", "qlora"],
        }
        # The Hub refuses a card whose base_model is not one of its repositories.
        write_card(
            folder, "model.md", metadata | ({"base_model": base.name} if base.on_hub else {}), merged=merge, **facts
        )


def _as(arm: str, transcripts: Sequence[Transcript]) -> list[Transcript]:
    return [each.model_copy(update={"arm": arm, "seed": None}) for each in transcripts]


def _save_merged(model: LocalModel, folder: Path) -> None:
    """Into the dequantised weights. Merged into the original ones, or quantised again, it would be another model."""
    from unswayed.models import device, loading

    model.release()
    weights = loading.load_quantized(model.checkpoint, device.choose(exact=True)).dequantize()
    loading.attach_adapter(weights, Path(model.adapter or "")).merge_and_unload().save_pretrained(folder)


def _licence(base: Checkpoint) -> str:
    """The base's, which binds what is made from it."""
    from huggingface_hub import ModelCard, hf_hub_download

    with suppress(OSError, ValueError):
        file = base.folder / "README.md"
        if base.on_hub:
            file = Path(hf_hub_download(base.name, file.name, revision=base.revision))
        # `other` is valid only beside the licence's own name and text.
        if (found := ModelCard(file.read_text(encoding="utf-8")).data.license) and found != "other":
            return str(found)
    log.warning("the card of %s gives no standard licence, so this one says `unknown`. Pass --license.", base.name)
    return "unknown"
