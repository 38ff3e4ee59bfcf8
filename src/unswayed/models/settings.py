"""The params that name a model, and those that say how endpoints are called."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, field_validator, model_validator

from unswayed.core.settings import Count, Positive, Rate, Section

OPENAI_KEY_VARIABLE = "OPENAI_API_KEY"
# Fields that `extra_body` may not replace, with what to do instead. The token cap and the cache rest on them.
OWN_FIELDS = {
    "model": "Set `model` beside it",
    "max_tokens": "Set api.reasoning_tokens or the stage's own limit",
    "max_completion_tokens": "Set api.reasoning_tokens or the stage's own limit",
} | dict.fromkeys(("messages", "n", "stream"), "Remove it")


class ModelParams(Section):
    """A writer, teacher or judge, or an endpoint that is probed."""

    backend: Literal["local", "openai", "none"] = "none"
    # A Hub name or a folder for `local`; the endpoint's name of the model for `openai`.
    model: str | None = None
    # `NAME@COMMIT` pins NAME alone, so changing the model never keeps another model's commit.
    revision: str | None = None
    # None is $OPENAI_BASE_URL, or else OpenAI itself.
    base_url: Annotated[str, Field(pattern=r"^https?://")] | None = None
    # None leaves it to the back end: greedy for a local model, the endpoint's default otherwise.
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    # The environment variable that holds this endpoint's key. None leaves it to `api.key_variable`.
    key_variable: str | None = None
    # Further fields of each request to an endpoint, such as `reasoning_effort`.
    extra_body: dict[str, JsonValue] = Field(default_factory=dict)

    @field_validator("extra_body")
    @classmethod
    def _adds_only(cls, fields: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for name in sorted(fields.keys() & OWN_FIELDS.keys()):
            raise ValueError(f"{name} is set for each request. {OWN_FIELDS[name]}")
        return fields

    @model_validator(mode="after")
    def _names_a_model(self) -> Self:
        if self.backend != "none" and not self.model:
            raise ValueError(f"backend {self.backend} needs a model. Name one, or set backend to none")
        return self


class ApiParams(Section):
    """How endpoints are called. Only `reasoning_tokens` can change a reply, so stages track no other key."""

    # The default goes to OpenAI alone. Any other goes to each endpoint that names no key of its own.
    key_variable: Annotated[str, Field(min_length=1)] = OPENAI_KEY_VARIABLE
    concurrency: Positive = 8
    retries: Count = 6
    timeout_seconds: Rate = 120
    # Uncached tokens that one stage may spend.
    token_cap: Positive = 2_000_000
    # Added to each reply's limit. At 0, a model that is seen to reason gets a few thousand.
    reasoning_tokens: Count = 0


class StudentParams(Section):
    model: Annotated[str, Field(min_length=1)] = "HuggingFaceTB/SmolLM2-135M-Instruct"
    # `NAME@COMMIT` pins NAME alone, so changing the model never keeps another model's commit.
    revision: str | None = "HuggingFaceTB/SmolLM2-135M-Instruct@12fd25f77366fa6b3b4b768ec3050bf629380bac"


def is_openai(url: str) -> bool:
    """OpenAI's own address or one of its regions, over TLS. The whole is matched, so that no look-alike passes."""
    return bool(re.fullmatch(r"https://([a-z]+\.)?api\.openai\.com(:443)?(/[\w/]*)?", url, re.ASCII | re.IGNORECASE))
