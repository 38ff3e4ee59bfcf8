"""Datasets for other trainers, in the two layouts whose defaults train on the last reply alone."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Message
from unswayed.export.folder import new_export, write_card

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


def export_pairs(pairs: Iterable[Conversation], name: str, out: Path) -> int:
    rows = (
        {
            "prompt": _plain(each.messages[:-1]),
            "chosen": _plain(each.messages[-1:]),
            "rejected": _plain([each.rejected]),
        }
        for each in pairs
        if each.rejected
    )
    return _write(rows, out, "apache-2.0", name=name, kind="pairs")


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
