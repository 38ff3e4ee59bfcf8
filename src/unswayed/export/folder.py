"""The folder of an export, and its card."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from unswayed.core import jsonl
from unswayed.core.errors import InputError

CARDS = Path(__file__).parent / "cards"


def check_new(out: Path) -> None:
    if out.is_file() or any(out.glob("*")):
        raise InputError(f"--out {out}: it exists and is not an empty folder. Name a new one.")
    if out.resolve() == Path.cwd():
        raise InputError(f"--out {out}: that is the working directory. Name a new folder.")


@contextmanager
def new_export(out: Path) -> Iterator[Path]:
    """It appears whole or not at all, and replaces nothing."""
    check_new(out)
    with jsonl.atomic_folder(out.resolve()) as folder:
        yield folder


def write_card(folder: Path, template: str, metadata: dict[str, Any], **facts: Any) -> None:
    from huggingface_hub import CardData, RepoCard

    card = RepoCard.from_template(CardData(**metadata), template_path=CARDS / template, **facts)
    card.save(folder / "README.md")
