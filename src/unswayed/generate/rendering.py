"""Turns plans into the dialogues of every dataset, a batch at a time so that memory stays flat."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from unswayed.generate.drafting import Draft, draft, draft_plain
from unswayed.generate.rewording import Reworder
from unswayed.generate.simulator.plan import Plan
from unswayed.generate.simulator.state import Dialogue
from unswayed.generate.sizing import social_count
from unswayed.generate.social.bank import SocialBank
from unswayed.generate.social.scenes import social_dialogue
from unswayed.generate.wording import Wording

BATCH = 500


class Group(NamedTuple):
    """A dialogue that the writer may be asked about, and the controls that borrow its wording."""

    number: int
    lead: Draft
    controls: tuple[Dialogue, ...] = ()


def draft_groups(plans: Iterable[Plan], wording: Wording, social: SocialBank | None, share: float) -> Iterator[Group]:
    """Social scenes are spread among the others, so a larger corpus begins with a smaller one."""
    for index, group in groupby(plans, key=lambda plan: plan.scenario.index):
        plan, *others = group
        lead = draft(plan, wording)
        controls = (*(draft(other, wording) for other in others), draft_plain(plan, lead, wording))
        yield Group(index, lead, tuple(control.dialogue for control in controls))
        for number in range(social_count(index, share), social_count(index + 1, share)):
            if social:
                scene = social_dialogue(social, plan.scenario.seed, number)
                yield Group(index, Draft(scene, tuple(psyche.name for psyche in scene.psyches)))


def render(groups: Iterable[Group], reworder: Reworder | None, max_dialogues: int) -> Iterator[Dialogue]:
    remaining = iter(groups)
    while batch := list(islice(remaining, BATCH)):
        chosen = [group.lead for group in batch if group.number < max_dialogues]
        passed = reworder.reword(chosen) if reworder and chosen else []
        for position, group in enumerate(batch):
            for dialogue in (group.lead.dialogue, *group.controls):
                yield reworder.apply(dialogue, passed[position]) if reworder and position < len(passed) else dialogue
