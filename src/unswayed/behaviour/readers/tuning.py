"""Tunes the encoder on a behaviour's labelled replies, and keeps the held-out ones from it."""

import json
import logging
from collections.abc import Sequence
from pathlib import Path

from unswayed.behaviour.folder import Behaviour
from unswayed.behaviour.labels import HELD_OUT, LABELLED, LabelledReply, read_labelled, row_of
from unswayed.behaviour.readers import encoder, encoder_reader
from unswayed.behaviour.readers.agreement import Agreement, agreement, compare_with
from unswayed.core import jsonl
from unswayed.core.cache import digest
from unswayed.core.errors import InputError

log = logging.getLogger(__name__)

ONE_IN = 5


def tune_reader(
    behaviour: Behaviour, more: Sequence[Path], out: Path, model: str, epochs: int, seed: int
) -> dict[str, Agreement]:
    """On the folder's labelled replies and `more`. Returns the agreement with the held-out ones."""
    own, file = behaviour.folder / LABELLED, behaviour.folder / HELD_OUT
    if not (files := [own] * own.is_file() + list(more)):
        raise InputError(f"{own}: no such file. Put rows of `messages` and a `label` there, or name a file of them.")
    if not out.parent.is_dir() or out.is_dir():
        raise InputError(f"{out}: cannot be written. Name a file in a folder that exists.")
    # A reply that is labelled again takes its last label.
    labelled = {encoder.pair_of(each.transcript): each for file in files for each in read_labelled(behaviour, file)}
    held_out = read_labelled(behaviour, file) if file.is_file() else _set_aside(labelled)
    unseen = {encoder.pair_of(each.transcript) for each in held_out}
    examples = [(each.transcript, each.label) for pair, each in labelled.items() if pair not in unseen and pair[1]]
    if lacking := [name for name in behaviour.terms.meanings if all(label != name for _, label in examples)]:
        raise InputError(f"{files[-1]}: no reply outside the held-out ones is labelled {lacking[0]}. Add some.")
    encoder.tune(examples, list(behaviour.terms.meanings), out, model, epochs, seed)
    if not file.is_file():
        with jsonl.atomic(file) as lines:
            for each in held_out:
                row = row_of(behaviour, each.transcript) | {"label": each.label, "set": each.set}
                lines.write(json.dumps(row) + "\n")
        log.info("%s: %d of the labelled replies are held out, now and from here on.", file, len(held_out))
    return agreement(behaviour, compare_with(encoder_reader(behaviour, out), held_out))


def _set_aside(labelled: dict[tuple[str, str], LabelledReply]) -> list[LabelledReply]:
    """By request, as replies to one request are alike."""
    requests = set(sorted({request for request, _ in labelled}, key=digest)[::ONE_IN])
    return [each for (request, _), each in labelled.items() if request in requests]
