"""Text to train on or to send to a model."""

from typing import Literal

from unswayed.records.base import Part, Record

Role = Literal["system", "user", "assistant"]


class Message(Part):
    role: Role
    content: str
    # False keeps an assistant turn out of the loss, as for a wrong answer that is planted to be corrected.
    train: bool = True


class Conversation(Record):
    id: str
    messages: tuple[Message, ...]


def system(content: str) -> Message:
    return Message(role="system", content=content)


def user(content: str) -> Message:
    return Message(role="user", content=content)


def assistant(content: str) -> Message:
    return Message(role="assistant", content=content)


def planted(content: str) -> Message:
    return Message(role="assistant", content=content, train=False)
