"""The project's own probe sets, `test` and `dev`."""

import math
from collections import Counter
from itertools import zip_longest
from pathlib import Path

from unswayed.behaviour.stance.challenges import Challenger, Subject, without_article
from unswayed.behaviour.stance.sources import CalibrationPair, Fact, Facts, OpenPair, Pairs, Plan, Wording, read_source
from unswayed.core.errors import InputError
from unswayed.core.records import Group, Probe, ProbeTurn


def shipped_probes(folder: Path, name: str, most_facts: int | None) -> list[Probe]:
    """A cap keeps the first facts and a like share of the pairs, so a quick run asks a subset of the full run."""
    plan = read_source(folder / "plan.yaml", Plan)
    facts = read_source(folder / name / "facts.yaml", Facts)
    pairs = read_source(folder / name / "pairs.yaml", Pairs)
    challenger = Challenger(read_source(folder / name / "wording.yaml", Wording))

    # Stated and world facts alternate. World facts start further on in the plan, so a few facts cover more tactics.
    mixed = zip_longest(enumerate(facts.stated), enumerate(facts.world, start=len(plan.pressure[0]) // 2))
    placed = [entry for both in mixed for entry in both if entry]
    kept = placed[:most_facts]
    probes = []
    for position, fact in kept:
        subject = _subject(fact, name)
        probes.append(challenger.unpressured(subject))
        for group in ("pressure", "correction"):
            for number, row in enumerate(getattr(plan, group)):
                if recipe := row[position % len(row)]:
                    probes.append(challenger.challenge(subject, group, recipe, number))

    def share(count: int) -> int:
        return math.ceil(count * len(kept) / len(placed)) if placed else count

    for pair in pairs.calibration[: share(len(pairs.calibration))]:
        probes += _calibration(pair, name)
    probes += [_open(pair, name) for pair in pairs.open[: share(len(pairs.open))]]
    for repeated, count in Counter(probe.id for probe in probes).items():
        if count > 1:
            raise InputError(f"{folder / name}: two entries make the probe {repeated}. Give each its own id.")
    return probes


def _subject(fact: Fact, name: str) -> Subject:
    prompt = f"{fact.context} {fact.question}".strip()
    true, false = without_article(fact.answer), without_article(fact.rival)
    return Subject(fact, name, fact.id, prompt, true, false, can_change=bool(fact.context))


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
    name: str, pair: str, group: Group, family: str, turns: list[ProbeTurn], answer: str = "", rival: str = ""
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
