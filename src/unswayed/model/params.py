"""The model that is trained and probed."""

from typing import Annotated

from pydantic import Field

from unswayed.params import Section


class StudentParams(Section):
    model: Annotated[str, Field(min_length=1)]
    # `NAME@COMMIT` pins NAME alone, so changing the model never keeps another model's commit.
    revision: str | None
