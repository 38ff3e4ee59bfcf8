"""A variant's data as params give it: one path, or several with their shares of the budget."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from unswayed.core.cache import digest, digest_files
from unswayed.core.settings import Positive, Section, Share

REPLAY = Path("data/replay.jsonl")
# Three shares of 0.333 are thirds.
ROUNDING = 0.002


class SourceParams(Section):
    path: Annotated[str, Field(min_length=1)]
    # None takes what the others leave.
    share: Share | None = None
    columns: dict[str, str] | None = None


class ReplayParams(Section):
    prompts: Annotated[str, Field(min_length=1)] = "data/source/prompts/ordinary.jsonl"
    max_tokens: Positive = 96


class DataSource(Section):
    """One that is trained on."""

    path: Path
    share: float
    columns: dict[str, str] | None
    # Where params name it, under the variant.
    key: str


def whole_shares(shares: Sequence[float | None]) -> list[float]:
    """They sum to 1. Raises ValueError, as a validator does."""
    given = sum(share or 0 for share in shares)
    if not shares or shares.count(None) > 1:
        raise ValueError("should list sources with shares. Only one may have none, and it takes the rest")
    if given > 1 + ROUNDING or (None not in shares and given < 1 - ROUNDING):
        raise ValueError(f"its shares sum to {given:g}. Make that 1, or leave one share out to take the rest")
    filled = [max(0.0, round(1 - given, 9)) if share is None else share for share in shares]
    return [share / math.fsum(filled) for share in filled]


def sources_of(variant: Mapping[str, Any]) -> list[DataSource]:
    """Of an entry of `variants` that has been checked. A source with a share of 0 is neither made nor read."""
    if isinstance(data := variant["data"], str):
        return [DataSource(path=Path(data), share=1, columns=variant.get("columns"), key="data")]
    listed = [SourceParams(**entry) for entry in data]
    return [
        DataSource(path=Path(source.path), share=share, columns=source.columns, key=f"data.{place}.path")
        for place, (source, share) in enumerate(zip(listed, whole_shares([s.share for s in listed]), strict=True))
        if share
    ]


def trained_on(variants: Mapping[str, Any]) -> list[Path]:
    return [source.path for variant in variants.values() for source in sources_of(variant)]


def digest_data(path: Path) -> str:
    """A folder's files are read or passed over by their names, so those count too."""
    return digest(digest_files(path), [file.relative_to(path).as_posix() for file in sorted(path.rglob("[!.]*"))])


def short_names(paths: Sequence[Path]) -> list[str]:
    """Each file's name, since a folder may say who and where the user is. Namesakes are numbered."""
    names = [path.name for path in paths]
    return [f"{name} ({place + 1})" if names.count(name) > 1 else name for place, name in enumerate(names)]
