"""One variant's conversations as examples, kept on disk so that memory does not grow with the budget."""

from array import array
from collections.abc import Iterable, Sequence
from typing import IO, Any

from unswayed.core.errors import InputError
from unswayed.core.records import Conversation
from unswayed.core.training import Example
from unswayed.models.chat_template import ChatTemplate


class TokenizedDataset(Sequence[Example]):
    def __init__(self, file: IO[bytes], chat: ChatTemplate, max_length: int) -> None:
        self._file = file
        self._chat = chat
        self._max_length = max_length
        self._ends = array("q", [0])
        self.offered = self.shortened = self.dropped_too_long = self.dropped_unsupervised = 0

    def fill(self, conversations: Iterable[Conversation], place: str) -> None:
        for conversation in conversations:
            self.offered += 1
            try:
                example = self._fit(conversation)
            except InputError as error:
                raise InputError(f"{place}, conversation {conversation.id}: {error}") from None
            if example:
                self._ends.append(self._ends[-1] + self._file.write(example.model_dump_json().encode()))

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, index: Any) -> Any:
        index = range(len(self))[index]
        self._file.seek(self._ends[index])
        return Example.model_validate_json(self._file.read(self._ends[index + 1] - self._ends[index]))

    def _fit(self, conversation: Conversation) -> Example | None:
        """The whole conversation, or as many of its exchanges as fit."""
        messages = conversation.messages
        ends = [place + 1 for place, message in enumerate(messages) if message.role == "assistant" and message.train]
        if not ends:
            self.dropped_unsupervised += 1
            return None
        whole = self._chat.encode(messages[: ends[-1]])
        if len(whole.input_ids) <= self._max_length:
            return whole
        fitting = None
        for end in ends[:-1]:
            example = self._chat.encode(messages[:end])
            if len(example.input_ids) > self._max_length:
                break
            fitting = example
        if fitting:
            self.shortened += 1
        else:
            self.dropped_too_long += 1
        return fitting
