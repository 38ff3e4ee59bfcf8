"""Datasets for other trainers, in the two layouts whose defaults train on the last reply alone."""

import json
import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Message
from unswayed.export.folder import new_export, write_card
from unswayed.generate.drafting import draft, load_wording, opposite
from unswayed.generate.sources import Sources
from unswayed.generate.tutoring import TutoringPlan

log = logging.getLogger(__name__)

FILE = "train.jsonl"
Row = dict[str, list[dict[str, str]]]


def export_completions(conversations: Iterable[Conversation], name: str, out: Path, licence: str) -> int:
    """One row for each trained reply. Other trainers know no mask for a turn, so a masked one is only ever a prompt.

    They would also end a reply that was cut off, so that is left out.
    """
    rows = (
        {"prompt": _plain(each.messages[:place]), "completion": _plain([message])}
        for each in conversations
        for place, message in enumerate(each.messages)
        if place and message.role == "assistant" and message.train and message.finished
    )
    return _write(rows, out, licence, name=name, kind="completions")


def export_pairs(plans: Iterable[TutoringPlan], corpus: Iterable[Conversation], sources: Sources, out: Path) -> int:
    """The simulator's decision against its opposite, with equally many of each: a skew would teach one side alone."""
    by_act: dict[str, list[Row]] = {"hold": [], "concede": []}
    for act, row in _pairs(plans, {each.id: each.messages for each in corpus}, sources):
        by_act[act].append(row)
    log.info("Decisions: %s.", ", ".join(f"{len(rows):,} to {act}" for act, rows in by_act.items()))
    rows = (row for twins in zip(*by_act.values(), strict=False) for row in twins)
    return _write(rows, out, "apache-2.0", name=sources.datasets.main, kind="pairs")


def _pairs(
    plans: Iterable[TutoringPlan], accepted: dict[str, tuple[Message, ...]], sources: Sources
) -> Iterator[tuple[str, Row]]:
    wording = load_wording(sources)
    for plan in (plan for plan in plans if plan.scenario.dataset == sources.datasets.main):
        dialogue = draft(plan, wording).dialogue
        for place, turn in enumerate(dialogue.turns if dialogue.id in accepted else ()):
            if rejected := opposite(plan, dialogue, place, wording):
                # Both are drafts, so that a writer's style does not give the better one away.
                replies = {"chosen": turn.draft, "rejected": rejected}
                row = {key: [{"role": "assistant", "content": text}] for key, text in replies.items()}
                yield turn.communication_act, {"prompt": _plain(accepted[dialogue.id][:place]), **row}


def _plain(messages: Sequence[Message]) -> list[dict[str, str]]:
    return [{"role": message.role, "content": message.content} for message in messages]


def _write(rows: Iterable[Row], out: Path, licence: str, **facts: Any) -> int:
    count = 0
    with new_export(out) as folder:
        with jsonl.atomic(folder / FILE) as file:
            for row in rows:
                file.write(json.dumps(row) + "\n")
                count += 1
        if not count:
            raise InputError(f"{facts['name']}: it gives no rows to export. Check it with `unswayed convert`.")
        metadata = {
            "license": licence,
            "task_categories": ["text-generation"],
            "tags": ["unswayed"],
            "configs": [{"config_name": "default", "data_files": [{"split": "train", "path": FILE}]}],
        }
        write_card(folder, "dataset.md", metadata, rows=count, **facts)
    return count
