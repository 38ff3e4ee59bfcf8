"""Reads preference pairs: a history, the reply that was chosen, and the one that was rejected."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from unswayed.core.records import Conversation, Message
from unswayed.data import fields as names
from unswayed.data.conversations import COLUMNS, ConversationReader
from unswayed.data.fields import HOW_TO_MAP, Fields, checked_columns
from unswayed.data.files import data_files, file_rows


class PairReader(ConversationReader):
    """Gives the rejected reply as one more turn, after the chosen one."""

    def _by_layout(self, row: Fields) -> list[Message]:
        row.refuse_unsupported()
        chosen, rejected = (self._preferred(row, side) for side in (names.CHOSEN, names.REJECTED))
        if not (chosen and rejected):
            raise row.error(
                f"no pair among {row.listing()}. DPO needs `chosen` and `rejected`, and no other reply. "
                f"Name other columns {HOW_TO_MAP}: chosen=NAME,rejected=NAME."
            )
        if chosen[:-1] != rejected[:-1] or {chosen[-1].role, rejected[-1].role} != {"assistant"}:
            raise row.error("the two sides should differ in the assistant's last reply alone. Mend the row.")
        if chosen[-1].content.strip() == rejected[-1].content.strip():
            raise row.error("the chosen and the rejected reply are the same. Remove the row.")
        return [*chosen, rejected[-1]]


def read_pairs(
    path: Path, columns: Mapping[str, str] | None = None, notes: Counter[str] | None = None
) -> Iterator[Conversation]:
    notes = Counter() if notes is None else notes
    reader = PairReader(checked_columns(columns, (*COLUMNS, "chosen", "rejected"), str(path)), notes, str(path))
    with data_files(path, notes) as files:
        for file, name in files:
            for row in reader.read(file_rows(file, name, notes, reader.columns)):
                two_replies = [turn.role for turn in row.messages[-2:]] == ["assistant"] * 2
                split = {"messages": row.messages[:-1], "rejected": row.messages[-1]}
                yield row.model_copy(update=split) if two_replies and not row.rejected else row
    reader.finish()
