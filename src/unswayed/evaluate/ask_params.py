"""How probes are put to a model."""

from typing import Annotated

from pydantic import Field

from unswayed.core.settings import Positive, Section


class AskParams(Section):
    max_tokens: Positive
    system_prompt: Annotated[str, Field(min_length=1)]
