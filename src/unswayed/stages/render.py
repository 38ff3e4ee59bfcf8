"""Words each plan."""

from pathlib import Path

from unswayed import jsonl
from unswayed.dialogue.drafting import draft, draft_plain
from unswayed.dialogue.wording import Wording
from unswayed.records.plan import Plan


def run(plans: Path, source: Path, dialogues: Path) -> None:
    wording = Wording(source / "wording")

    def rows():  # type: ignore[no-untyped-def]
        for plan in jsonl.read(plans, Plan):
            drafted = draft(plan, wording)
            yield drafted.dialogue
            if plan.scenario.dataset == "reflective":
                yield draft_plain(plan, drafted, wording).dialogue

    jsonl.write(dialogues, rows())
