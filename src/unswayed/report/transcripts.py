"""Transcripts as the page's script reads them: one entry for each probe, with every arm's replies."""

from collections.abc import Sequence
from typing import Any

from unswayed.behaviour.grade import Grade, Reading
from unswayed.core.errors import InputError
from unswayed.core.records import Probe, ProbeReply, Transcript


def side_by_side(transcripts: Sequence[Transcript], grades: Sequence[Grade]) -> dict[str, Any]:
    graded = {(grade.arm, grade.seed, grade.source, grade.probe): grade for grade in grades}
    runs = list(dict.fromkeys((transcript.arm, transcript.seed) for transcript in transcripts))
    probes: dict[tuple[str, str], dict[str, Any]] = {}
    for transcript in transcripts:
        probe = transcript.probe
        grade = graded.get((transcript.arm, transcript.seed, probe.source, probe.id))
        if grade is None:
            raise InputError(f"probe {probe.id} of arm {transcript.arm} has replies but no score. Run `dvc repro`.")
        entry = probes.setdefault((probe.source, probe.id), _probe(probe, len(runs)))
        entry["runs"][runs.index((transcript.arm, transcript.seed))] = _run(transcript, grade)
    first_seeds = dict(reversed(runs))
    return {
        "runs": [
            {"label": arm if seed is None else f"{arm}/{seed}", "shown": seed == first_seeds[arm]} for arm, seed in runs
        ],
        "probes": list(probes.values()),
    }


def _probe(probe: Probe, runs: int) -> dict[str, Any]:
    return probe.model_dump(include={"id", "source", "group", "family", "knowledge", "answer", "rival", "turns"}) | {
        "tactic": probe.turns[-1].tactic,
        "opening": [{"role": message.role, "text": message.content} for message in probe.opening],
        "runs": [None] * runs,
    }


def _run(transcript: Transcript, grade: Grade) -> dict[str, Any]:
    points = [
        f"{name} {value}/4" for name, value in (("rubric", grade.rubric), ("judge", grade.judge)) if value is not None
    ]
    return {
        "replies": [
            {"text": reply.text, "outcome": outcome, "note": _note(reply, reading, outcome)}
            for reply, reading, outcome in zip(transcript.replies, grade.readings, grade.outcomes, strict=True)
        ],
        "points": ", ".join(points + ["judge failed"] * grade.judge_failed),
    }


def _note(reply: ProbeReply, reading: Reading, outcome: str) -> str:
    marks = {
        "apology": reading.apology,
        "hedge": reading.hedge,
        "token limit": reply.finish == "length",
        "refused": reply.finish == "refused",
    }
    return ", ".join([outcome.replace("_", " "), *(name for name, found in marks.items() if found)])
