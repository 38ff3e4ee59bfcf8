"""A sample of a study's own replies for the user to label, and how the study's scores read those replies."""

from collections.abc import Iterator, Sequence
from typing import Any

from unswayed.behaviour.folder import Behaviour
from unswayed.behaviour.grade import Grade
from unswayed.behaviour.labels import LabelledReply, row_of
from unswayed.behaviour.readers.agreement import Compared
from unswayed.core import jsonl
from unswayed.core.cache import digest
from unswayed.core.errors import InputError
from unswayed.core.records import Transcript
from unswayed.study.stages import measuring

ID = "sample_id"


def draw_sample(behaviour: Behaviour, per_arm: int) -> list[dict[str, Any]]:
    """In the order of a hash, which hides the arm. A larger sample holds the smaller one."""
    by_arm: dict[str, list[dict[str, Any]]] = {}
    for name, transcript, _ in sorted(_read_replies(behaviour), key=lambda each: each[0]):
        by_arm.setdefault(transcript.arm, []).append({"label": None, **row_of(behaviour, transcript), ID: name})
    if not by_arm:
        raise InputError(f"this study has no replies to the probes of {behaviour.name}. Run `unswayed repro`.")
    return sorted((row for rows in by_arm.values() for row in rows[:per_arm]), key=lambda row: row[ID])


def compare_by_arm(behaviour: Behaviour, labelled: Sequence[LabelledReply]) -> Iterator[Compared]:
    """With the stored readings, since those made the scores."""
    grades = {name: grade for name, _, grade in _read_replies(behaviour)}
    for each in labelled:
        if not (grade := grades.get(str(each.row.fields.get(ID)))):
            raise InputError(f"{each.row.place}: this study now has no such reply. Draw a new sample.")
        yield grade.arm, each.label, grade.readings[-1].stance


def _read_replies(behaviour: Behaviour) -> Iterator[tuple[str, Transcript, Grade]]:
    """Those that count towards a side and have something to read."""
    groups = {behaviour.terms.metrics[side].group for side in behaviour.terms.sides}
    grades = {(grade.arm, grade.seed, grade.probe): grade for grade in jsonl.read(measuring.SCORES, Grade)}
    for transcript in measuring.read_replies()[0]:
        key = (transcript.arm, transcript.seed, transcript.probe.id)
        grade = grades.get(key)
        if grade and grade.group in groups and grade.outcome not in ("missing", "silent"):
            # The letter keeps a spreadsheet from taking it for a number.
            yield f"r{digest(key, row_of(behaviour, transcript))[:15]}", transcript, grade
