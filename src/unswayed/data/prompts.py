"""Reads prompts for a model to answer: conversations in any layout, with or without their last reply."""

from collections import Counter
from pathlib import Path

from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Message
from unswayed.data import fields as names
from unswayed.data.conversations import ConversationReader, untrained
from unswayed.data.files import data_files, file_rows


class PromptReader(ConversationReader):
    needs = "user"

    def __init__(self, notes: Counter[str], name: str) -> None:
        super().__init__({}, notes, name)
        self._layouts.append(((names.PROMPT,), self._opening))


def read_prompts(path: Path) -> list[Conversation]:
    """Each ends on a user's turn. An earlier reply is someone else's, and is never trained on."""
    notes: Counter[str] = Counter()
    reader = PromptReader(notes, str(path))
    with data_files(path, notes) as files:
        rows = [row for file, name in files for row in reader.read(file_rows(file, name, notes, {}))]
    reader.finish()
    prompts = [Conversation(id=row.id, messages=asked) for row in rows if (asked := _asked(row.messages))]
    if not prompts:
        raise InputError(f"{path}: it holds no prompt. Give rows of `messages` with a user's turn, or of `prompt`.")
    return prompts


def _asked(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    end = max((place + 1 for place, message in enumerate(messages) if message.role == "user"), default=0)
    return tuple(untrained(messages[:end]))
