"""What every stage sees of a model that it talks to."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol

from unswayed.core.records import Finish, Message


@dataclass(frozen=True)
class Request:
    messages: tuple[Message, ...]
    max_tokens: int
    # Part of the cache key, so a retry must change it. It seeds sampling where the temperature is above zero.
    seed: int = 0
    # Overrides the model's own temperature, for local models only: a greedy retry would repeat itself.
    local_temperature: float | None = None
    # Words that a local model is made to start with; the reply's text includes them. Endpoints ignore it.
    opening: str = ""
    # A local model ends its reply at the first line break. Endpoints ignore it.
    one_line: bool = False
    # A JSON Schema that an endpoint is asked to follow. Callers still validate the reply.
    schema: dict[str, Any] | None = None


@dataclass(frozen=True)
class Reply:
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

    def conversing(self) -> AbstractContextManager[None]:
        """Surrounds the turns of conversations in which this model is the one being measured."""
        ...

    def complete(self, requests: Sequence[Request], progress: str | None = None) -> list[Reply]:
        """One reply for each request, in order. `progress` labels a progress bar."""
        ...
