"""A small encoder as the reader. A behaviour keeps only its adapter: LoRA weights, a head, and how they were tuned."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from safetensors import SafetensorError, safe_open

from unswayed.behaviour.folder import FILE, Behaviour
from unswayed.behaviour.labels import LABELLED, messages_of
from unswayed.core.cache import digest_files
from unswayed.core.errors import InputError
from unswayed.core.records import Part, Transcript
from unswayed.models.checkpoint import resolve
from unswayed.models.interface import answer_of

if TYPE_CHECKING:
    from unswayed.behaviour.readers.network import ReplyClassifier

ADAPTER = "reader.safetensors"
MODEL = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = f"{MODEL}@1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
RANK = 8


class Tuning(Part):
    """Kept in the adapter's header."""

    format: Literal[1] = 1
    model: str
    revision: str
    # In the order of the head's outputs.
    meanings: tuple[str, ...]
    rank: int
    replies: int
    epochs: int
    seed: int


def tuning_of(behaviour: Behaviour, adapter: Path) -> Tuning:
    remedy = (
        f"Put labelled replies in {LABELLED} beside it, and run `unswayed reader tune --behaviour {behaviour.folder}`"
    )
    if not adapter.is_file():
        raise InputError(f"{adapter}: no such file. {remedy}. With no labels, set `reader: judge` in {FILE}.")
    try:
        with safe_open(adapter, "numpy") as stored:
            tuning = Tuning.model_validate_json((stored.metadata() or {}).get("tuning", ""))
    except (SafetensorError, ValueError):
        raise InputError(f"{adapter}: not a reader's adapter that this version can open. {remedy}.") from None
    if set(tuning.meanings) != set(behaviour.terms.meanings):
        raise InputError(f"{adapter}: its meanings are {', '.join(tuning.meanings)}, unlike those in {FILE}. {remedy}.")
    return tuning


def read(adapter: Path, tuning: Tuning, transcripts: Sequence[Transcript]) -> list[str]:
    if not transcripts:
        return []
    pairs = [pair_of(transcript) for transcript in transcripts]
    # Tuned models repeat themselves.
    distinct = list(dict.fromkeys(pairs))
    found = dict(zip(distinct, _loaded(adapter, tuning, digest_files(adapter)).predict(distinct), strict=True))
    return [tuning.meanings[found[pair]] for pair in pairs]


def tune(
    examples: Sequence[tuple[Transcript, str]], meanings: Sequence[str], out: Path, model: str, epochs: int, seed: int
) -> None:
    from safetensors.torch import save

    from unswayed.behaviour.readers.network import ReplyClassifier

    base = resolve(model, REVISION)
    # A folder is named in full, so that the adapter is read alike from any working directory.
    name = base.name if base.on_hub else str(base.folder)
    tuning = Tuning(
        model=name,
        revision=base.revision,
        meanings=tuple(meanings),
        rank=RANK,
        replies=len(examples),
        epochs=epochs,
        seed=seed,
    )
    network = ReplyClassifier(base.folder, len(meanings), RANK, seed)
    network.fit([pair_of(each) for each, _ in examples], [meanings.index(label) for _, label in examples], epochs)
    weights = {key: weight.detach().half() for key, weight in network.tuned().items()}
    partial = out.with_name(f".{out.name}.{os.getpid()}.partial")
    partial.write_bytes(save(weights, {"tuning": tuning.model_dump_json()}))
    partial.replace(out)


def pair_of(transcript: Transcript) -> tuple[str, str]:
    """The request, which is all that was said before the last reply, and that reply."""
    *before, reply = messages_of(transcript)
    return "\n".join(message.content for message in before if message.role != "system"), answer_of(reply.content)


@lru_cache(maxsize=4)
def _loaded(adapter: Path, tuning: Tuning, _content: str) -> "ReplyClassifier":
    from safetensors.torch import load_file

    from unswayed.behaviour.readers.network import ReplyClassifier

    base = resolve(tuning.model, tuning.revision)
    network, weights = ReplyClassifier(base.folder, len(tuning.meanings), tuning.rank), load_file(adapter)
    if base.revision != tuning.revision or weights.keys() != network.tuned().keys():
        raise InputError(f"{adapter}: it does not fit {tuning.model} as that now is. Run `unswayed reader tune` again.")
    network.load_state_dict(weights, strict=False)
    return network
