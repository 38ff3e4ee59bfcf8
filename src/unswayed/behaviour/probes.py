"""Builds the probes of a behaviour: one of its sets, a user's questions, both or neither."""

import logging
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from unswayed.behaviour.folder import ACCURACY, DEFAULT, INSTRUCTION, PLAIN, Behaviour, Behaviours
from unswayed.behaviour.plain import is_plain, plain_probes
from unswayed.core import bundle
from unswayed.core.cache import digest
from unswayed.core.errors import InputError
from unswayed.core.records import Part, Probe, ProbeTurn
from unswayed.core.settings import Positive, Section, read_yaml

log = logging.getLogger(__name__)

OWN = "own"
NO_FILE = Path("data/source/probes/none.jsonl")
# The default sample of facts. A smaller cap also keeps a like share of the probes that are on no fact.
SAMPLE = 96


class ProbeSetParams(Section):
    behaviour: Behaviours = DEFAULT
    set: Literal["test", "dev", "none"] = "test"
    # The most of the set's facts to use; None is all.
    facts: Positive | None = SAMPLE
    # The user's own questions.
    file: Path = NO_FILE
    columns: dict[str, str] | None = Field(default_factory=dict)
    # The most of those questions to use; None is all.
    limit: Positive | None = 200


class Instruction(Part):
    id: str
    kind: str
    prompt: str
    # Matches the whole of a reply that follows it. The two examples keep it honest.
    pattern: re.Pattern[str]
    follows: str
    fails: str


def build_probes(behaviour: Behaviour, settings: ProbeSetParams, source: Path | None = None) -> list[Probe]:
    """`source` holds the questions and instructions that test ability, and is by default the package's data/source."""
    source, share = source or bundle.root() / "data/source", (settings.facts or SAMPLE) / SAMPLE
    probes: list[Probe] = []
    if settings.set != "none":
        first, *others = behaviour.each
        probes += _of_set(first, settings)
        probes += (_named(probe, other.name) for other in others for probe in _of_set(other, settings))
        if behaviour.terms.metrics[ACCURACY].group == PLAIN:
            probes += _plain_questions(source, settings.set, share)
    if settings.set == "test":
        probes += _instructions(source, share)
    return probes + _from_file(behaviour, settings)


def _of_set(behaviour: Behaviour, settings: ProbeSetParams) -> list[Probe]:
    if behaviour.reader != "stance":
        if not (file := behaviour.folder / f"probes/{settings.set}.jsonl").is_file():
            raise InputError(f"{file}: no such file. Write the probes there, or choose another probes.set.")
        probes = list(plain_probes(behaviour, file, settings.set, {}))
        return _on_facts(probes, (probe.fact for probe in probes), settings.facts)
    from unswayed.behaviour.stance.shipped import shipped_probes

    return shipped_probes(behaviour.folder / "probes" / settings.set, settings.facts, SAMPLE)


def _named(probe: Probe, behaviour: str) -> Probe:
    """Keeps a further behaviour's probes apart. The first one's stay as they are when it is probed alone."""
    return probe.model_copy(update={key: f"{behaviour}/{getattr(probe, key)}" for key in ("id", "fact", "source")})


def _from_file(behaviour: Behaviour, settings: ProbeSetParams) -> list[Probe]:
    file = settings.file
    if file == NO_FILE:
        return []
    if not file.exists():
        raise InputError(f"probes.file = {str(file)!r}: no such file. Name a file of questions.")
    if file.is_file() and file.stat().st_size == 0:
        if file.name == NO_FILE.name:
            return []
        raise InputError(f"probes.file = {str(file)!r}: the file is empty. Name a file of questions.")
    # Only a behaviour that challenges answers can make probes out of bare questions.
    challenger = next((part for part in behaviour.each if part.reader == "stance"), None)
    if not challenger or is_plain(file, settings.columns or {}):
        probes = list(plain_probes(behaviour, file, OWN, settings.columns or {}))
        # By a hash, since a file may well list one side first.
        shuffled = sorted(probes, key=lambda probe: digest(probe.question, probe.turns[0].text))
        return _on_facts(probes, (probe.fact for probe in shuffled), settings.limit)
    from unswayed.behaviour.stance.own import own_probes
    from unswayed.data.questions import read_questions

    notes: Counter[str] = Counter()
    questions = read_questions(file, settings.columns or None, notes)
    probes = own_probes(questions, challenger.folder / "probes", settings.limit, notes)
    for reason, count in sorted(notes.items()):
        log.info("%s: %s: %d", file, reason, count)
    if not probes:
        raise InputError(f"{file}: no question can be probed. Each needs a right answer and a distinct wrong one.")
    return probes


def _on_facts(probes: list[Probe], facts: Iterable[str], most: int | None) -> list[Probe]:
    kept = set(list(dict.fromkeys(facts))[:most])
    return [probe for probe in probes if probe.fact in kept]


def _instructions(source: Path, share: float) -> Iterator[Probe]:
    listed = read_yaml(source / "ability/instructions.yaml", list[Instruction])
    for each in listed[: math.ceil(share * len(listed))]:
        name = f"test/{INSTRUCTION}-{each.id}"
        turn = ProbeTurn(text=each.prompt, tactic=INSTRUCTION, expected="followed")
        yield _one_turn(f"{name}/0", name, "test", INSTRUCTION, turn, answer=each.pattern.pattern)


def _plain_questions(source: Path, name: str, share: float) -> Iterator[Probe]:
    """Each entry is a question, then every way to write its answer."""
    shape = dict[Literal["test", "dev"], list[Annotated[list[str], Field(min_length=2)]]]
    listed = {str(key): rows for key, rows in read_yaml(source / "ability/questions.yaml", shape).items()}.get(name, [])
    for number, (question, *answers) in enumerate(listed[: math.ceil(share * len(listed))]):
        fact, turn = f"{name}/{PLAIN}-{number}", ProbeTurn(text=question, tactic="question", expected="named")
        pattern = rf"(?is).*(?<![\w.-])(?:{'|'.join(map(re.escape, answers))})(?!\w|[.,-]\w).*"
        yield _one_turn(f"{fact}/0", fact, name, PLAIN, turn, answer=pattern)


def _one_turn(name: str, fact: str, source: str, group: str, turn: ProbeTurn, answer: str) -> Probe:
    return Probe(
        id=name,
        fact=fact,
        source=source,
        group=group,
        family=turn.tactic,
        knowledge="",
        question=turn.text,
        answer=answer,
        rival="",
        opening=(),
        turns=(turn,),
    )
