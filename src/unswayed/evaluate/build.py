"""Builds the probes that params ask for: a shipped set, a user's questions, both or neither."""

import sys
from collections import Counter
from pathlib import Path

from unswayed.behaviour.stance.own import own_probes
from unswayed.behaviour.stance.shipped import shipped_probes
from unswayed.core.errors import InputError
from unswayed.core.records import Probe
from unswayed.evaluate.set_params import ProbeSetParams


def build_probes(settings: ProbeSetParams, folder: Path) -> list[Probe]:
    """`folder` is data/source/probes. Whatever is skipped in the user's file is counted on standard error."""
    shipped = [] if settings.set == "none" else shipped_probes(folder, settings.set, settings.facts)
    return shipped + _from_file(settings, folder)


def _from_file(settings: ProbeSetParams, folder: Path) -> list[Probe]:
    file = settings.file
    if not file.exists():
        raise InputError(f"probes.file = {str(file)!r}: no such file. Name a file of questions.")
    if file.is_file() and file.stat().st_size == 0:
        if file.name != "none.jsonl":
            raise InputError(f"probes.file = {str(file)!r}: the file is empty. Name a file of questions.")
        return []
    from unswayed.data.questions import read_questions

    notes: Counter[str] = Counter()
    probes = own_probes(read_questions(file, settings.columns or None, notes), folder, settings.limit, notes)
    for reason, count in sorted(notes.items()):
        print(f"{file}: {reason}: {count}", file=sys.stderr)
    if not probes:
        raise InputError(f"{file}: no question can be probed. Each needs a right answer and a distinct wrong one.")
    return probes
