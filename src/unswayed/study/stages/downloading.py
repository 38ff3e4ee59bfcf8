"""Writes a Hub dataset, at a pinned revision, as JSON Lines."""

import datetime
import json
import logging
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StringConstraints
from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.settings import Section
from unswayed.study import params

log = logging.getLogger(__name__)


def _pinned(revision: str) -> str:
    if revision.lower() in ("", "main", "master", "head", "latest") or revision.startswith("refs/"):
        raise ValueError("is not a pin, so the data could change unnoticed. Give a commit hash from the dataset's page")
    return revision


class DownloadParams(Section):
    dataset: Annotated[str, Field(min_length=1)]
    revision: Annotated[str, AfterValidator(_pinned)]
    config: str | None = None
    # Without one, every split is written, and each row says which it came from.
    split: str | None = None


# The name becomes part of a file's name and of a stage's.
Downloads = dict[Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$")], DownloadParams]


def download(name: str) -> None:
    key, out = f"downloads.{name}", Path(f"data/downloads/{name}.jsonl")
    wanted = params.load(f"downloads.{name}", DownloadParams)
    count = 0
    with jsonl.atomic(out) as file:
        for count, row in enumerate(tqdm(_rows(wanted, key), desc=name, unit=" rows", disable=None), start=1):
            try:
                file.write(json.dumps(row, ensure_ascii=False, default=_as_text) + "\n")
            except TypeError as error:
                raise InputError(
                    f"{key}: row {count} of {wanted.dataset} holds {error}. Choose a text dataset."
                ) from None
        if not count:
            raise InputError(f"{key}: {wanted.dataset} has no rows. Check its config and split.")
    log.info("%s: %s rows", out, f"{count:,}")


def _rows(wanted: DownloadParams, key: str) -> Iterator[dict[str, Any]]:
    import datasets

    try:
        loaded = datasets.load_dataset(wanted.dataset, wanted.config, split=wanted.split, revision=wanted.revision)
        splits = {wanted.split: loaded} if wanted.split else loaded
        for split in sorted(splits):
            # Some sets call their only split `train`, which says nothing about how to divide it.
            label = {"split": split} if len(splits) > 1 else {}
            yield from ({**label, **row} for row in splits[split])
    # The library's faults, from the network, the Hub and the files, share no narrower class.
    except Exception as error:
        raise InputError(
            f"{key}: could not load {wanted.dataset} at {wanted.revision} ({type(error).__name__}: {error}). "
            "Check the name, revision, config and split, and the network. A gated dataset needs HF_TOKEN."
        ) from None


def _as_text(value: Any) -> str:
    if isinstance(value, datetime.date | datetime.time | Decimal):
        return str(value)
    raise TypeError(f"a value of type {type(value).__name__}, which is not text")
