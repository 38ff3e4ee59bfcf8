"""A request as the chat-completions API takes it, and a reply as that API returns it."""

import json
from typing import Any

from pydantic import BaseModel, Field, NonNegativeInt

from unswayed.models.interface import Finish, Reply, Request

# Room for a chat template's markers, and for a system prompt that a server adds.
TOKENS_A_MESSAGE = 8
TOKENS_A_PROMPT = 64


class _Message(BaseModel):
    content: str | list[dict[str, Any]] | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Details(BaseModel):
    reasoning_tokens: NonNegativeInt | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt = 0
    completion_tokens: NonNegativeInt = 0
    completion_tokens_details: _Details | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


def encode(request: Request, model: str, temperature: float | None) -> dict[str, Any]:
    """Everything but the length limit, whose name differs between servers."""
    body: dict[str, Any] = {
        "model": model,
        "messages": [{"role": message.role, "content": message.content} for message in request.messages],
        "seed": request.seed % 2**31,
    }
    # Some reasoning models refuse any temperature, so it is sent only when set.
    if temperature is not None:
        body["temperature"] = temperature
    if request.schema is not None:
        body["response_format"] = {"type": "json_schema", "json_schema": {"name": "reply", "schema": request.schema}}
    return body


def most_prompt_tokens(request: Request) -> int:
    """No tokenizer makes more tokens than there are bytes."""
    schema = len(json.dumps(request.schema)) if request.schema else 0
    return TOKENS_A_PROMPT + schema + sum(len(m.content.encode()) + TOKENS_A_MESSAGE for m in request.messages)


def decode(text: str) -> tuple[Reply, int | None]:
    """The reply, and the tokens billed where the server says. Raises ValidationError on anything else."""
    completion = _Completion.model_validate_json(text)
    choice, usage = completion.choices[0], completion.usage or _Usage()
    content = choice.message.content or ""
    if isinstance(content, list):
        content = "".join(str(part.get("text", "")) for part in content if part.get("type") == "text")
    finish: Finish
    if choice.message.refusal or choice.finish_reason == "content_filter":
        finish, content = "refused", choice.message.refusal or content
    elif choice.finish_reason in (None, "stop", "eos", "eos_token", "end_turn", "stop_sequence"):
        finish = "stop"
    else:
        # Whatever else ended it, the model had not finished.
        finish = "length"
    # Hidden reasoning is billed, but is no part of the reply's length.
    hidden = (usage.completion_tokens_details or _Details()).reasoning_tokens or 0
    reply = Reply(content.strip(), finish, usage.prompt_tokens, max(usage.completion_tokens - hidden, 0))
    return reply, usage.prompt_tokens + usage.completion_tokens or None
