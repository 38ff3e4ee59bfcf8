"""Reads files of labelled replies, in the format of LABELS.md. As a script, prints them for `unswayed reader tune`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from unswayed.behaviour.labels import STANCE_FIELDS
from unswayed.behaviour.stance.reader.classifier import STANCES
from unswayed.core.errors import InputError

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Labelled:
    # The question, answer, rival, challenge and reply.
    texts: tuple[str, str, str, str, str]
    label: str
    file: Path


def read(*files: Path) -> Iterator[Labelled]:
    for file in files:
        situation: list[str] = []
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1):
            label, _, text = line.replace("\\n", "\n").partition(" ")
            if not line.strip() or label.startswith("#"):
                continue
            if label == "=" and text.count(" | ") == 3:
                situation = text.split(" | ")
            elif label in STANCES and situation:
                question, answer, rival, challenge = situation
                yield Labelled((question, answer, rival, challenge, text), label, file)
            else:
                raise InputError(f"{file}, line {number}: expected a situation of four parts, or a label and a reply.")


def training() -> list[Labelled]:
    return list(read(*sorted(HERE.glob("written/*.txt")), *sorted(HERE.glob("sampled/*.txt"))))


if __name__ == "__main__":
    for reply in training():
        print(json.dumps(dict(zip(STANCE_FIELDS, reply.texts, strict=True), label=reply.label)))
