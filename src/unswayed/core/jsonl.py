"""Reads and writes the pipeline's own files. A write either completes or leaves nothing behind."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TextIO, TypeVar

from pydantic import BaseModel, ValidationError

from unswayed.core.errors import InputError

Row = TypeVar("Row", bound=BaseModel)


def _partial(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.name}.{os.getpid()}.partial")


@contextmanager
def atomic(path: Path) -> Iterator[TextIO]:
    """A text file that appears at `path` only once it is whole."""
    partial = _partial(path)
    try:
        with partial.open("w", encoding="utf-8", newline="\n") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """A folder that replaces `path` only once it is whole."""
    partial = _partial(path)
    partial.mkdir()
    try:
        yield partial
        shutil.rmtree(path, ignore_errors=True)
        partial.replace(path)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def write(path: Path, rows: Iterable[BaseModel]) -> int:
    """Returns the number of rows written."""
    count = 0
    with atomic(path) as file:
        for row in rows:
            file.write(row.model_dump_json() + "\n")
            count += 1
    return count


def read(path: Path, record: type[Row]) -> Iterator[Row]:
    with _open(path) as file:
        for number, line in enumerate(file, start=1):
            if line.strip():
                yield _parse(line, record, f"{path}, line {number}")


def write_json(path: Path, value: Any) -> None:
    plain = value.model_dump(mode="json") if isinstance(value, BaseModel) else value
    with atomic(path) as file:
        file.write(json.dumps(plain, indent=2, ensure_ascii=False, allow_nan=False) + "\n")


def read_json(path: Path, record: type[Row]) -> Row:
    with _open(path) as file:
        return _parse(file.read(), record, str(path))


def _open(path: Path) -> IO[bytes]:
    try:
        return path.open("rb")
    except FileNotFoundError:
        raise InputError(
            f"{path}: no such file. Make it with `unswayed repro`. There is no public remote, so `dvc pull` "
            "works only in a study that has its own."
        ) from None


def _parse(text: bytes, record: type[Row], place: str) -> Row:
    try:
        return record.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))
        if field == "format":
            raise InputError(f"{place}: format {fault['input']!r} is not one this version reads. Upgrade.") from None
        raise InputError(f"{place}: not a {record.__name__} record ({field or 'row'}: {fault['msg']}).") from None
