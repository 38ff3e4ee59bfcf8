"""Names a model that writes, teaches or judges."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from unswayed.core.settings import Count, Positive, Rate, Section


class ModelParams(Section):
    backend: Literal["local", "openai", "none"]
    # A Hub name or a folder for `local`; the endpoint's name of the model for `openai`.
    model: str | None
    # `NAME@COMMIT` pins NAME alone, so changing the model never keeps another model's commit.
    revision: str | None
    # None is OpenAI itself.
    base_url: Annotated[str, Field(pattern=r"^https?://")] | None
    # None leaves it to the back end: greedy for a local model, the endpoint's default otherwise.
    temperature: Annotated[float, Field(ge=0, le=2)] | None

    @model_validator(mode="after")
    def _names_a_model(self) -> Self:
        if self.backend != "none" and not self.model:
            raise ValueError(f"backend {self.backend} needs a model. Name one, or set backend to none")
        return self


class ApiParams(Section):
    """How endpoints are called. Only `reasoning_tokens` can change a reply, so stages track no other key."""

    key_variable: str
    concurrency: Positive
    retries: Count
    timeout_seconds: Rate
    # Uncached tokens that one stage may spend.
    token_cap: Positive
    # Added to each reply's limit, since a reasoning model's hidden tokens count against it.
    reasoning_tokens: Count


class StudentParams(Section):
    model: Annotated[str, Field(min_length=1)]
    # `NAME@COMMIT` pins NAME alone, so changing the model never keeps another model's commit.
    revision: str | None
