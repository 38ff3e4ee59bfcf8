"""Words a social plan from the bank, in each speaker's voice."""

import re
from random import Random

from unswayed.generate.simulator.state import Dialogue, Turn
from unswayed.generate.social.bank import SocialBank, Voice
from unswayed.generate.social.records import SocialPlan

OPENER_RATE = 0.35
# A question or a piece of evidence already has a frame of its own.
UNOPENED_ACTS = ("ask", "substantiate")
# Lines that start with a slot, which may hold a name, or with an interjection of their own.
TAKES_NO_OPENER = re.compile(r"\{|(\w+|All right|Very well|Go on|Come on|Thank you|Fair enough)[,.]")


def choose_lines(bank: SocialBank, plan: SocialPlan) -> list[str]:
    """Each turn's wording pattern. None is used twice in a dialogue while the bank has another."""
    random = Random(f"{plan.scenario.id}/lines")
    chosen: list[str] = []
    for turn in plan.turns:
        lines = bank.lines[turn.intent]
        chosen.append(random.choice([line for line in lines if line not in chosen] or lines))
    return chosen


def social_draft(bank: SocialBank, plan: SocialPlan) -> Dialogue:
    scenario = plan.scenario
    random = Random(f"{scenario.id}/voice")
    facts = dict(bank.scenes[scenario.scene].situations[scenario.situation])
    turns = []
    for place, (turn, line, aside) in enumerate(zip(plan.turns, choose_lines(bank, plan), plan.asides, strict=True)):
        voice = bank.voices[scenario.psyches[place % 2].voice]
        text = line.format(**facts)
        takes_opener = turn.communication_act not in UNOPENED_ACTS and not TAKES_NO_OPENER.match(line)
        if takes_opener and random.random() < OPENER_RATE:
            opener = random.choice(voice.openers).format(other=scenario.psyches[1 - place % 2].name)
            text = f"{opener} {_continued(text)}"
        if aside:
            text = f"{text} {random.choice(bank.noise[aside])}"
        text = _in_voice(text, voice)
        turns.append(Turn(**dict(turn), text=text, draft=text, worded_by="draft"))
    return Dialogue(
        id=scenario.id,
        kind="social",
        dataset="social",
        family=scenario.scene,
        template=scenario.scene,
        topic=f"{scenario.scene}/{scenario.situation}",
        psyches=scenario.psyches,
        turns=tuple(turns),
    )


def _continued(text: str) -> str:
    return text if re.match(r"I\b", text) else text[0].lower() + text[1:]


def _in_voice(text: str, voice: Voice) -> str:
    for usual, own in voice.replace.items():
        text = text.replace(usual, own)
    return text
