"""Finds the pipeline, default params and written sources that ship with the package."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def root() -> Path:
    """A wheel carries them inside the package; an editable install and a study have them beside src/."""
    bundled = PACKAGE / "bundled"
    return bundled if bundled.is_dir() else PACKAGE.parents[1]
