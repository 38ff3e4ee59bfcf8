"""A variant's data as params give it: one path, or several with their shares of the budget."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from unswayed.core.cache import digest, digest_files
from unswayed.core.settings import Positive, Section, Share

REPLAY, CORPUS, PAIRS = Path("data/replay.jsonl"), Path("data/corpus"), Path("data/pairs")
# Three shares of 0.333 are thirds.
ROUNDING = 0.002


class SourceParams(Section):
    path: Annotated[str, Field(min_length=1)]
    # None takes what the others leave.
    share: Share | None = None
    columns: dict[str, str] | None = None


class ReplayParams(Section):
    prompts: Annotated[str, Field(min_length=1)] = "data/source/prompts/ordinary.jsonl"
    max_tokens: Positive = 40


class DataSource(Section):
    """One that is trained on."""

    path: Path
    # What is read: `path`, or the pairs that are made from it.
    file: Path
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

    def source_at(path: Path, share: float, columns: dict[str, str] | None, key: str) -> DataSource:
        paired, samples = variant.get("recipe") == "dpo" and path.parent == CORPUS, int(variant.get("own_words", 0))
        file = PAIRS / f"{path.stem}{f'.own{samples}' * bool(samples)}.jsonl" if paired else path
        return DataSource(path=path, file=file, share=share, columns=columns, key=key)

    if isinstance(data := variant["data"], str):
        return [source_at(Path(data), 1, variant.get("columns"), "data")]
    listed = [SourceParams(**entry) for entry in data]
    return [
        source_at(Path(source.path), share, source.columns, f"data.{place}.path")
        for place, (source, share) in enumerate(zip(listed, whole_shares([s.share for s in listed]), strict=True))
        if share
    ]


def chain_of(variants: Mapping[str, Any], name: str) -> list[str]:
    """The variants that are trained in turn to make this one, which is the last."""
    start = variants[name].get("start")
    return [*(chain_of(variants, start) if start and start != "base" else []), name]


def uses_feedback(variants: Mapping[str, Any]) -> bool:
    return any(variant.get("recipe") == "feedback" for variant in variants.values())


def trained_on(variants: Mapping[str, Any]) -> list[Path]:
    return [source.path for variant in variants.values() for source in sources_of(variant)]


def digest_data(path: Path) -> str:
    """A folder's files are read or passed over by their names, so those count too."""
    return digest(digest_files(path), [file.relative_to(path).as_posix() for file in sorted(path.rglob("[!.]*"))])


def short_names(paths: Sequence[Path]) -> list[str]:
    """Each file's name, since a folder may say who and where the user is. Namesakes are numbered."""
    names = [path.name for path in paths]
    return [f"{name} ({place + 1})" if names.count(name) > 1 else name for place, name in enumerate(names)]
