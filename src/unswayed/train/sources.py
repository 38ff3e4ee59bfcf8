"""Turns what `unswayed.train` is given into sources of rows with their shares."""

import math
import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from unswayed.core import bundle
from unswayed.core.errors import InputError
from unswayed.core.mixture import REPLAY, ReplayParams, short_names, whole_shares
from unswayed.core.records import Conversation
from unswayed.core.settings import Positive, Section, Share, checked
from unswayed.core.training import BudgetUnit
from unswayed.data.conversations import read_conversations
from unswayed.data.pairs import read_pairs
from unswayed.data.prompts import read_prompts
from unswayed.models.local import LocalModel
from unswayed.train.recipes.sft import SourceRows
from unswayed.train.replay import own_replies


class GivenSource(Section):
    path: Path | None = None
    conversations: list[Conversation] | None = None
    share: Share | None = None
    columns: dict[str, str] | None = None


class GivenReplay(Section):
    share: Share
    prompts: Path = bundle.root() / ReplayParams().prompts
    max_tokens: Positive = ReplayParams().max_tokens


def gather(data: Any, pairs: bool = False) -> list[SourceRows]:
    """`data` is a path, conversations, or a list of either with their shares."""
    listed = [{"path": data}] if isinstance(data, str | os.PathLike) else list(data)
    if not listed or not isinstance(listed[0], Mapping):
        listed = [{"conversations": listed}]
    given = checked(listed, list[GivenSource], "train", "data")
    try:
        shares = whole_shares([source.share for source in given])
    except ValueError as error:
        raise InputError(f"train: data: {error}.") from None
    names = short_names([source.path or Path("conversations") for source in given])
    sources = []
    for source, name, share in zip(given, names, shares, strict=True):
        if (source.path is None) == (source.conversations is None):
            raise InputError(f"train: data: {name} needs a `path` or `conversations`. Give one of the two.")
        notes = Counter[str]()
        read = read_pairs if pairs else read_conversations
        rows = read(source.path, source.columns, notes) if source.path else source.conversations or []
        sources += [SourceRows(list(rows), name, share, notes)] if share else []
    return sources


def with_replay(
    sources: list[SourceRows], replay: Any, model: LocalModel, budget: int, unit: BudgetUnit
) -> list[SourceRows]:
    given = checked(replay if isinstance(replay, Mapping) else {"share": replay}, GivenReplay, "train", "replay")
    if not given.share:
        return sources
    own = own_replies(model, read_prompts(given.prompts), math.ceil(given.share * budget), unit, given.max_tokens)
    rest = [replace(source, share=source.share * (1 - given.share)) for source in sources if given.share < 1]
    return [*rest, SourceRows(own, REPLAY.name, given.share)]
