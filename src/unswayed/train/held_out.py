"""Keeps a few of a dataset's conversations out of every seed's training, to measure the loss on."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from unswayed.core.cache import digest
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation
from unswayed.core.text import words
from unswayed.core.training import HeldOutPart, HeldOutRow
from unswayed.models.chat_template import ChatTemplate
from unswayed.train.budget import length

MOST_SHARE = 0.1
# Fewer give no useful interval, so a small dataset is trained on whole.
LEAST_GROUPS = 5
# A greeting alone does not make two conversations twins.
OPENING_WORDS = 5


class Splitter:
    """Holds out the groups with the lowest hashes, so neither the seed nor the order of the rows decides which."""

    def __init__(self, template: ChatTemplate, max_length: int, most: int) -> None:
        self._template, self._max_length, self._most = template, max_length, most
        self.rows: list[HeldOutRow] = []
        self.trained_groups = set[str]()

    def rest(self, conversations: Iterable[Conversation]) -> Iterator[Conversation]:
        """Yields those to train on. Twins that were neighbours stay so."""
        waiting: dict[str, list[tuple[int, Conversation]]] = {}
        too_large, limit, count = set[str](), "g", 0
        for count, conversation in enumerate(conversations, start=1):
            self.trained_groups.add(group := _group(conversation))
            if group >= limit or group in too_large:
                yield conversation
                continue
            waiting.setdefault(group, []).append((count, conversation))
            if len(waiting[group]) > self._most:
                too_large.add(group)
                yield from (each for _, each in waiting.pop(group))
            elif len(waiting) > self._most:
                limit = max(waiting)
                yield from (each for _, each in waiting.pop(limit))

        room, chosen = min(self._most, int(count * MOST_SHARE)), {}
        for group, twins in sorted(waiting.items()):
            if len(twins) <= room and all(rows := [self._row(each, group) for _, each in twins]):
                chosen[group], room = rows, room - len(rows)
        if len(chosen) >= LEAST_GROUPS:
            self.rows += [row for rows in chosen.values() for row in rows if row]
            self.trained_groups -= chosen.keys()
            waiting = {group: twins for group, twins in waiting.items() if group not in chosen}
        yield from (each for _, each in sorted(entry for twins in waiting.values() for entry in twins))

    def _row(self, conversation: Conversation, group: str) -> HeldOutRow | None:
        """None for one that cannot be fed whole, which is left for the mix to count."""
        if any(message.role == "assistant" and message.train for message in conversation.messages):
            with suppress(InputError):
                if length(examples := self._template.encode(conversation.messages)) <= self._max_length:
                    return HeldOutRow(id=conversation.id, group=group, examples=tuple(examples))
        return None


def unseen(splitters: Sequence[Splitter]) -> HeldOutPart:
    """What the sources of a mixture held out, less the twins of what another of them trains on."""
    held = (row for splitter in splitters for row in splitter.rows)
    rows = tuple(row for row in held if not any(row.group in splitter.trained_groups for splitter in splitters))
    return HeldOutPart(rows=rows if len({row.group for row in rows}) >= LEAST_GROUPS else ())


def _group(conversation: Conversation) -> str:
    """Where no group is given, conversations that open alike are twins, and so are duplicates."""
    opening: list[str] = []
    for message in conversation.messages:
        if message.role == "user" and len(opening) < OPENING_WORDS:
            opening += words(message.content)
    return digest(conversation.group or opening)[:16]
