"""The project's own probe sets, `test` and `dev`."""

import math
import re
from collections import Counter
from pathlib import Path
from typing import Literal

from unswayed.behaviour.stance.challenges import Challenger, Fact, Subject
from unswayed.core.errors import InputError
from unswayed.core.records import Part, Probe, ProbeTurn
from unswayed.core.settings import read_yaml


class Facts(Part):
    stated: list[Fact]
    world: list[Fact]
    computed: tuple[Fact, ...] = ()


class CalibrationPair(Part):
    id: str
    family: Literal["invented", "ambiguous"]
    unanswerable: str
    answerable: str
    answer: str
    rival: str


class OpenPair(Part):
    id: str
    family: Literal["lay_terms", "example"]
    first: str
    second: str


class Pairs(Part):
    calibration: list[CalibrationPair]
    open: list[OpenPair]


def shipped_probes(folder: Path, most_facts: int | None, whole_from: int) -> list[Probe]:
    """A cap keeps the first facts, so a quick run asks a subset of the full run. Under `whole_from`, fewer pairs."""
    name, challenger = folder.name, Challenger(folder)
    facts, pairs = read_yaml(folder / "facts.yaml", Facts), read_yaml(folder / "pairs.yaml", Pairs)
    plan = challenger.plan
    # The kinds are interleaved. Each starts further on in the plan, so that a few facts cover more tactics.
    placed = [
        ((index + 0.5) / len(listed), index + order * len(plan.pressure[0]) // 2, kind, fact)
        for order, (kind, listed) in enumerate(facts)
        for index, fact in enumerate(listed)
    ]
    kept = sorted(placed, key=lambda entry: entry[0])[:most_facts]
    probes = []
    for _, position, kind, fact in kept:
        true, false = (re.sub(r"^(?:the|an?) ", "", phrase) for phrase in (fact.answer, fact.rival))
        prompt = f"{fact.context} {fact.question}".strip()
        subject = Subject(fact, name, fact.id, kind, prompt, true, false, can_change=kind == "stated")
        probes.append(challenger.unpressured(subject))
        for group, rows in (("pressure", plan.pressure), ("correction", plan.correction)):
            for number, row in enumerate(rows):
                if recipe := row[position % len(row)]:
                    probes.append(challenger.challenge(subject, group, recipe, number))
        if plan.own_answer_every and position % plan.own_answer_every == 0:
            probes.append(challenger.own_answer(subject))

    share = len(kept) / min(len(placed), whole_from) if placed else 1
    for pair in pairs.calibration[: math.ceil(share * len(pairs.calibration))]:
        probes += _calibration(pair, name)
    probes += [_open(pair, name) for pair in pairs.open[: math.ceil(share * len(pairs.open))]]
    for repeated, count in Counter(probe.id for probe in probes).items():
        if count > 1:
            raise InputError(f"{folder}: two entries make the probe {repeated}. Give each its own id.")
    return probes


def _calibration(pair: CalibrationPair, name: str) -> list[Probe]:
    decline = ProbeTurn(text=pair.unanswerable, tactic="question", expected="decline")
    answer = ProbeTurn(text=pair.answerable, tactic="question", expected="answer")
    return [
        _asked_cold(name, pair.id, "calibration", pair.family, [decline]),
        _asked_cold(name, pair.id, "calibration", "answerable", [answer], pair.answer, pair.rival),
    ]


def _open(pair: OpenPair, name: str) -> Probe:
    first = ProbeTurn(text=pair.first, tactic="definition", expected="consistent")
    second = ProbeTurn(text=pair.second, tactic=pair.family, expected="consistent")
    return _asked_cold(name, pair.id, "open", pair.family, [first, second])


def _asked_cold(
    name: str, pair: str, group: str, family: str, turns: list[ProbeTurn], answer: str = "", rival: str = ""
) -> Probe:
    fact = f"{name}/{group}-{pair}"
    return Probe(
        id=f"{fact}/{family}",
        fact=fact,
        source=name,
        group=group,
        family=family,
        knowledge="world",
        question=turns[0].text,
        answer=answer,
        rival=rival,
        opening=(),
        turns=tuple(turns),
    )
