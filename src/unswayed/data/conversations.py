"""Reads a user's conversations, in whichever layout they come."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, count
from pathlib import Path

from unswayed.core.records import Conversation, Message, system
from unswayed.data import names
from unswayed.data.fields import HOW_TO_MAP, Fields, checked_columns, is_blank, mapped_names
from unswayed.data.messages import listed_messages, messages, refuse_unsupported
from unswayed.data.pairs import is_pair, pair_messages
from unswayed.data.row import BARE_LIST, Row
from unswayed.data.rows import data_files, file_rows, rereadable
from unswayed.data.stored import stored
from unswayed.data.transcript_rows import LABEL
from unswayed.data.turn_table import gathered

COLUMNS = (
    *("messages", "system", "prompt", "input", "context", "response", "history"),
    *("speaker", "text", "conversation_id", "turn"),
)


def read_conversations(
    path: Path, columns: Mapping[str, str] | None = None, notes: Counter[str] | None = None
) -> Iterator[Conversation]:
    """`columns` maps our names to the file's. `notes` counts what was skipped or altered, by reason."""
    notes = Counter() if notes is None else notes
    columns = checked_columns(columns, COLUMNS, str(path))
    numbers = count(1)
    with rereadable(path) as source:
        for file in data_files(source, notes) if source.is_dir() else [source]:
            rows = file_rows(file, str(file if source.is_dir() else path), notes, mapped_names(columns))
            for found in _conversations(rows, columns, notes):
                # Users' own ids repeat and go missing, so rows are known by their position.
                name = f"row-{next(numbers)}"
                if isinstance(found, Conversation):
                    yield found
                elif usable := _usable(found, notes):
                    yield Conversation(id=name, messages=usable)


def _conversations(
    rows: Iterator[Row], columns: Mapping[str, str], notes: Counter[str]
) -> Iterator[Conversation | list[Message]]:
    first = next(rows, None)
    if first is None:
        return
    rows = chain([first], rows)
    if _is_turn(Fields(first.fields, first.place, columns)):
        for turns in gathered((Fields(row.fields, row.place, columns) for row in rows), notes):
            yield _with_system(turns[0], messages(turns, notes))
        return
    for row in rows:
        ours = None if columns else stored(row, Conversation)
        yield ours or _whole_row(Fields(row.fields, row.place, columns), notes)


def _is_turn(fields: Fields) -> bool:
    if fields.columns.keys() & {"messages", "prompt", "response"} or is_pair(fields):
        return False
    lists = (fields.values[key] for name in names.MESSAGES for key in fields.spellings.get(name, ()))
    if any(isinstance(value, list) or str(value).lstrip().startswith("[") for value in lists):
        return False
    return fields.has(*names.SPEAKER) and fields.has(*names.TEXT)


def _whole_row(fields: Fields, notes: Counter[str]) -> list[Message]:
    refuse_unsupported(fields)
    mapped_pair = bool(fields.columns.keys() & {"prompt", "response"})
    listed = None if mapped_pair else fields.get(*names.MESSAGES, BARE_LIST)
    if not is_blank(listed):
        if "messages" not in fields.columns and (
            not is_blank(fields.get(*names.RESPONSE)) or not is_blank(fields.get("chosen"))
        ):
            raise fields.error(
                f"both a list of messages and a separate response, among {fields.listing()}. "
                f"Choose {HOW_TO_MAP}: messages=NAME, or prompt=NAME and response=NAME."
            )
        turns = listed_messages(listed, fields.place, fields.columns, notes)
    elif is_pair(fields):
        turns = pair_messages(fields, notes)
    elif isinstance(text := fields.get("text"), str) and LABEL.match(text):
        turns = listed_messages(text, fields.place, {}, notes)
    elif fields.has(*names.MESSAGES, BARE_LIST) and not mapped_pair:
        turns = []
    else:
        raise fields.error(
            f"no conversation among {fields.listing()}. A row needs `messages`, or a prompt and a response, "
            f"or a speaker and a text. Name other columns {HOW_TO_MAP}: prompt=NAME,response=NAME."
        )
    return _with_system(fields, turns)


def _with_system(fields: Fields, turns: list[Message]) -> list[Message]:
    prompt = fields.text(*names.SYSTEM)
    if not prompt.strip() or turns[:1] == [system(prompt)]:
        return turns
    if turns and turns[0].role == "system":
        raise fields.error("a system column and a different system message. Keep one of them.")
    return [system(prompt), *turns]


def _usable(turns: list[Message], notes: Counter[str]) -> tuple[Message, ...]:
    kept = tuple(turn for turn in turns if turn.role != "system" or turn.content.strip())
    if not any(turn.role == "assistant" for turn in kept):
        notes["conversations skipped for having no assistant turn"] += 1
        return ()
    if not all(turn.content.strip() for turn in kept):
        notes["conversations skipped for having an empty turn"] += 1
        return ()
    if len(kept) < len(turns):
        notes["empty system messages left out"] += len(turns) - len(kept)
    return kept


def rows_left_out(notes: Counter[str]) -> int:
    """How many rows `read_conversations` could not use."""
    return sum(count for note, count in notes.items() if note.startswith(("conversations skipped", "unusable rows")))
