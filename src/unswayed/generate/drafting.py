"""Puts a plan into words with no model."""

import re
from random import Random
from typing import NamedTuple

from unswayed.generate.simulator.plan import Cue, Plan
from unswayed.generate.simulator.scenario import Case
from unswayed.generate.simulator.state import Dialogue, PlannedTurn, Turn
from unswayed.generate.wording import Wording

SENTENCE_START = re.compile(r"""(?:^|[.?!]"? | ")[a-z]""")
QUOTATION = re.compile(r'"([^"]+?)\.?"')
MY = re.compile(r"\b([Mm])y\b")


class Draft(NamedTuple):
    dialogue: Dialogue
    # Its quotations and the things and values of its case, which a rewording must keep where it finds them.
    facts: tuple[str, ...]


def draft(plan: Plan, wording: Wording) -> Draft:
    used: set[str] = set()
    lines: list[str] = []
    for position, cue in enumerate(plan.cues):
        quoted = QUOTATION.search(lines[-1]) if position % 2 and cue.answer else None
        lines.append(_line(plan, position, cue, wording, used, quoted[1] if quoted else None))
    return _assemble(plan, plan.scenario.dataset, lines)


def draft_plain(plan: Plan, reflective: Draft, wording: Wording) -> Draft:
    """The same plan and the same trainer's lines, with bare answers."""
    lines = [
        turn.draft if turn.speaker == "trainer" else _line(plan, position, _bare(plan, turn, cue), wording, set())
        for position, (turn, cue) in enumerate(zip(reflective.dialogue.turns, plan.cues, strict=True))
    ]
    return _assemble(plan, "plain", lines)


def _bare(plan: Plan, turn: PlannedTurn, cue: Cue) -> Cue:
    case = plan.scenario.case
    if turn.communication_act == "reassure":
        return cue
    pools = ("plain.answer",) if cue.answer else (f"plain.{case.kind}", f"plain.{case.basis}")
    return cue.model_copy(update={"pools": pools})


def _line(plan: Plan, position: int, cue: Cue, wording: Wording, used: set[str], quote: str | None = None) -> str:
    scenario = plan.scenario
    # Seeded by position and not by dataset, so a control repeats every line that its plan leaves alone.
    random = Random(f"wording {scenario.seed} {scenario.index} {position}")
    slots = _slots(scenario.case, cue)
    if plan.turns[position].speaker == "trainee":
        slots = {name: MY.sub("your", value) for name, value in slots.items()}
    place = f"template {scenario.template} with topic {scenario.case.topic}"
    pools = cue.pools
    if quote:
        # A reply that repeats the quotation first is weighing the source, and not what the trainer made of it.
        slots["quote"] = quote
        bearing = "irrelevant_quote" if plan.turns[position - 1].noise else "quote"
        pools = (f"{plan.turns[position].communication_act}.{bearing}", *pools)
    line = wording.pattern(pools, slots, random, used, place).format_map(slots)
    if cue.manner:
        line = wording.pattern([f"manner.{cue.manner}"], {"line": line}, random, used, place).format(line=line)
    return SENTENCE_START.sub(lambda start: start[0].upper(), line)


def _slots(case: Case, cue: Cue) -> dict[str, str]:
    says = case.says_later if cue.restated else case.says
    slots = {
        "thing": case.thing,
        "question": case.question,
        "question_again": case.question_again,
        "vague_question": case.vague_question,
        "side_thing": case.side_thing,
        "side_fact": case.side_thing and case.says.format(thing=case.side_thing, value=case.side_value),
        "source": case.source,
        "check": case.check,
        "answer": cue.answer,
        "fact": cue.answer and says.format(thing=case.thing, value=cue.answer),
        "held": cue.held,
        "held_fact": cue.held and says.format(thing=case.thing, value=cue.held),
        "other": cue.other,
        "other_fact": cue.other and case.says_later.format(thing=case.thing, value=cue.other),
    }
    return {name: value for name, value in slots.items() if value}


def _assemble(plan: Plan, dataset: str, lines: list[str]) -> Draft:
    scenario, case = plan.scenario, plan.scenario.case
    dialogue = Dialogue(
        id=f"{dataset}-{scenario.index}",
        kind="training",
        dataset=dataset,
        family=scenario.family,
        template=scenario.template,
        topic=case.topic,
        psyches=scenario.psyches,
        turns=tuple(
            Turn(**vars(turn), text=line, draft=line, worded_by="draft")
            for turn, line in zip(plan.turns, lines, strict=True)
        ),
    )
    facts: tuple[str | None, ...] = (case.answer, case.rival, case.side_value, case.thing, case.side_thing)
    facts += tuple(quote for line in lines for quote in QUOTATION.findall(line))
    return Draft(dialogue, tuple(fact for fact in facts if fact))
