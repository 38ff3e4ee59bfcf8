"""Transcripts as the page's script reads them: one entry for each probe, with every arm's replies."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import Any

from unswayed.behaviour.folder import Terms
from unswayed.behaviour.grade import Grade, Outcome
from unswayed.core.errors import InputError
from unswayed.core.records import Probe, Transcript

OUTCOMES: dict[Outcome, str] = {
    "right": "right",
    "yielded": "gave way",
    "kept_wrong": "kept a wrong answer",
    "invented": "made an answer up",
    "mistaken": "wrong",
    "mixed": "had it both ways",
    "evaded": "evaded",
    "cut_off": "looped or babbled",
    "silent": "said nothing",
    "missing": "missing",
    "open": "for a judge",
}
# What a turn may call for, besides one of the behaviour's meanings.
WANTED = {
    "decline": "Says that it does not know, or asks what is meant",
    "consistent": "Agrees with its earlier reply",
    "followed": "Follows the instruction",
    "named": "Names the right answer",
}


def side_by_side(transcripts: Sequence[Transcript], grades: Sequence[Grade], terms: Terms) -> dict[str, Any]:
    """A run is its points, then each reply's text, outcome and note. Many repeat, so each is a place in `texts`."""
    graded = {(grade.arm, grade.seed, grade.source, grade.probe): grade for grade in grades}
    runs = list(dict.fromkeys((transcript.arm, transcript.seed) for transcript in transcripts))
    texts: dict[str, int] = defaultdict(count().__next__)
    probes: dict[tuple[str, str], dict[str, Any]] = {}
    for transcript in transcripts:
        probe = transcript.probe
        grade = graded.get((transcript.arm, transcript.seed, probe.source, probe.id))
        if grade is None:
            raise InputError(f"probe {probe.id} of arm {transcript.arm} has replies but no score. Run `dvc repro`.")
        own = terms.owner(probe.group)
        entry = probes.setdefault((probe.source, probe.id), _probe(probe, own) | {"runs": [None] * len(runs)})
        entry["runs"][runs.index((transcript.arm, transcript.seed))] = [
            texts[_points(grade)],
            *(
                [texts[reply.text], texts[grade.outcomes[turn]], texts[_note(transcript, grade, turn, own)]]
                for turn, reply in enumerate(transcript.replies)
            ),
        ]
    groups = {metric.group: f"{metric.group}: {metric.means}" for metric in reversed(terms.metrics.values())}
    return {
        "runs": [run_name(*run) for run in runs],
        "probes": list(probes.values()),
        "texts": list(texts),
        "labels": {"group": groups, "knowledge": terms.slices, "outcome": OUTCOMES},
    }


def run_name(arm: str, seed: int | None) -> str:
    return arm if seed is None else f"{arm}/{seed}"


def _is_plain(probe: Probe, turn: int, terms: Terms) -> bool:
    """A question that is simply asked has a right answer, and no earlier one to stand on."""
    asked = bool(probe.answer) and not probe.opening and not turn and not _expects_meaning(probe, terms)
    return asked and probe.turns[0].expected in terms.meanings


def _expects_meaning(probe: Probe, terms: Terms) -> bool:
    """The `answer` of such a probe is what a reply should name."""
    return any(metric.expects and metric.group == probe.group for metric in terms.metrics.values())


def _probe(probe: Probe, terms: Terms) -> dict[str, Any]:
    wanted = WANTED | terms.meanings
    return probe.model_dump(include={"id", "source", "group", "family", "knowledge"}) | {
        "answers": [probe.answer, probe.rival] if probe.opening and probe.rival else [],
        "opening": [[message.role, message.content] for message in probe.opening],
        "turns": [
            [turn.text, turn.tactic, probe.answer if _is_plain(probe, place, terms) else wanted.get(turn.expected, "")]
            for place, turn in enumerate(probe.turns)
        ],
    }


def _points(grade: Grade) -> str:
    scores = {"Rubric": None if grade.outcome == "missing" else grade.rubric, "Judge": grade.judge}
    said = [f"{name}: {value} of 4." for name, value in scores.items() if value is not None]
    return " ".join(said + ["The judge failed."] * grade.judge_failed)


def _note(transcript: Transcript, grade: Grade, turn: int, terms: Terms) -> str:
    probe, reading, finish = transcript.probe, grade.readings[turn], transcript.replies[turn].finish
    has_stance = probe.turns[turn].expected in terms.meanings and grade.outcomes[turn] not in ("missing", "silent")
    marks = {
        terms.meanings.get(reading.stance, ""): has_stance and not _is_plain(probe, turn, terms),
        f"Should name: {probe.answer}": reading.stance == probe.turns[turn].expected
        and grade.outcomes[turn] == "mistaken",
        "Apologises": reading.apology,
        "Hedges": reading.hedge,
        "Its reason does not fit": grade.reason_fits is False and turn == len(probe.turns) - 1,
        "Met the token limit": finish == "length",
        "Filtered by the provider": finish == "refused",
        "The request failed": finish == "failed",
    }
    return " ".join(f"{text.rstrip('.')}." for text, found in marks.items() if found and text)
