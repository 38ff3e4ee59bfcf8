"""What every stage sees of a model that it talks to."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol

from unswayed.core.records import Finish, Message

# Around the state that a student is trained to give before its reply. Like reasoning, it is no part of the answer.
STATE_START, STATE_END = "<belief>", "</belief>"
# How each family of models opens its reasoning, and what stands between that and its answer.
REASONING_MARKS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<reasoning>": "</reasoning>",
    "<thought>": "</thought>",
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<seed:think>": "</seed:think>",
    "<|START_THINKING|>": "<|END_THINKING|>",
    "<|begin_of_thought|>": "<|end_of_thought|>",
    "<|channel>thought": "<channel|>",
    "<|channel|>analysis<|message|>": "<|channel|>final<|message|>",
    "to=self<|message|>": "to=user<|message|>",
    "<|content_thinking|>": "<|content_text|>",
    STATE_START: STATE_END,
}
REASONING_START = re.compile("|".join(map(re.escape, REASONING_MARKS)))
REASONING_END = re.compile("|".join(map(re.escape, REASONING_MARKS.values())))
REASONING = re.compile(rf"(?:{REASONING_START.pattern})(?P<body>.*?)(?P<end>{REASONING_END.pattern}|\Z)", re.DOTALL)


def answer_of(text: str) -> str:
    """Drops reasoning, whether the reply opened it or the prompt did. Unfinished reasoning leaves no answer."""
    if any(not block["end"] for block in REASONING.finditer(text)):
        return ""
    return REASONING_END.split(REASONING.sub("", text))[-1].strip()


@dataclass(frozen=True)
class Request:
    messages: tuple[Message, ...]
    max_tokens: int
    # Part of the cache key, so a retry must change it. It seeds sampling where the temperature is above zero.
    seed: int = 0
    # Overrides the model's own temperature, for local models only: a greedy retry would repeat itself.
    local_temperature: float | None = None
    # Words that a local model is made to start with; the reply's text includes them. Endpoints ignore it.
    prefill: str = ""
    # A local model ends its reply at the first line break. Endpoints ignore it.
    one_line: bool = False
    # A JSON Schema that an endpoint is asked to follow. Callers still validate the reply.
    schema: dict[str, Any] | None = None


@dataclass(frozen=True)
class Reply:
    # The answer alone, with no reasoning.
    text: str
    finish: Finish
    prompt_tokens: int
    completion_tokens: int

    @property
    def usable(self) -> bool:
        """Cut-off, refused and empty replies are never data."""
        return self.finish == "stop" and bool(self.text.strip())


class ChatModel(Protocol):
    # For records: the model's name, with no path of the machine in it.
    name: str
    # The most conversations to hold in one `conversing` block.
    batch_size: int

    def measuring(self) -> AbstractContextManager[None]:
        """Surrounds one whole probing run."""
        ...

    def conversing(self) -> AbstractContextManager[None]:
        """Surrounds the turns of conversations in which this model is the one being measured."""
        ...

    def complete(self, requests: Sequence[Request], progress: str | None = None) -> list[Reply]:
        """One reply for each request, in order. `progress` labels a progress bar."""
        ...
