"""The `downloads` section: Hub datasets that become files."""

from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from unswayed.core.settings import Section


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
