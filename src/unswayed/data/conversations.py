"""Reads a user's conversations, in whichever layout they come."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count, islice, pairwise
from pathlib import Path
from typing import Any

from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Message, Role, assistant, system, user
from unswayed.data import fields as names
from unswayed.data.containers import Row
from unswayed.data.fields import HOW_TO_MAP, Fields, as_text, checked_columns, is_blank, plain, shown, unpacked
from unswayed.data.files import UNUSABLE, Unusable, data_files, file_rows, stored
from unswayed.data.questions import has_options
from unswayed.data.state import read_state
from unswayed.data.transcripts import text_turns

COLUMNS = (
    *("messages", "system", "prompt", "input", "context", "response", "history"),
    *("speaker", "text", "conversation_id", "turn", "user", "assistant", "train", "masked"),
)
USERS = ("user", "human", "trainer", "prompter", "usr", "customer", "client", "caller", "visitor", "patient", "seeker")
ASSISTANTS = (
    *("assistant", "gpt", "chatgpt", "trainee", "bot", "chatbot", "model", "ai"),
    *("agent", "operator", "support", "supporter", "advisor", "doctor", "therapist", "counselor", "counsellor"),
)
ROLES: dict[str, Role] = {
    **dict.fromkeys(USERS, "user"),
    **dict.fromkeys(ASSISTANTS, "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
}
TOOL_ROLES = names.plain_set(("tool", "function", "function_call", "function_response", "observation", "ipython"))
# Such names say only who came first.
PLACEHOLDER = re.compile(r"(?:speaker|person|participant|[ps])?[abxy012]")
# Simulated people are peers, so either may be the assistant.
STATE = ("belief_state", "belief_delta", "relationship_state", "belief_trust_other", "rel_trust")
REASONING = ("reasoning_content", "reasoning", "thinking")

# Other trainers' spellings of a flag, each with the value that means "train on this".
FLAGS = {
    **dict.fromkeys(("train", "training", "trainable", "weight", "loss", "loss_weight", "loss_scale"), True),
    **dict.fromkeys(("loss_mask", "step_loss_mask", "kto_tag", "desirable", "label"), True),
    **dict.fromkeys(("masked", "planted"), False),
}
ABOUT_TRAINING = re.compile(r"train(?!e[er])|loss|mask|weight|learn|supervis|ignore|skip|exclude", re.I)
NOT_FLAGS = names.HEADINGS | names.plain_set(FLAGS, ("noise", "format", "name"))
SWITCH = {"1": True, "1.0": True, "true": True, "yes": True, "0": False, "0.0": False, "false": False, "no": False}

NO_REPLY = "conversations skipped for having no assistant turn"
EMPTY_TURN = "conversations skipped for having an empty turn"
UNWANTED = "conversations that the file marks as not to be trained on"


def read_conversations(
    path: Path | str, columns: Mapping[str, str] | None = None, notes: Counter[str] | None = None
) -> Iterator[Conversation]:
    """`columns` maps our names to the file's. `notes` counts what was skipped or altered, by reason."""
    notes = Counter() if notes is None else notes
    reader = ConversationReader(checked_columns(columns, COLUMNS, str(path)), notes, str(path))
    with data_files(Path(path), notes) as files:
        for file, name in files:
            yield from reader.read(file_rows(file, name, notes, reader.columns))
    reader.finish()


def rows_left_out(notes: Counter[str]) -> int:
    """How many rows `read_conversations` could not use. Those that the file itself sets aside are no loss."""
    return notes[UNUSABLE] + notes[NO_REPLY] + notes[EMPTY_TURN]


class ConversationReader:
    # A row with no turn of this role is skipped.
    needs: Role = "assistant"

    def __init__(self, columns: dict[str, str], notes: Counter[str], name: str) -> None:
        self._roles = ROLES.copy()
        for role in ("user", "assistant"):
            self._roles |= dict.fromkeys(map(plain, columns.pop(role).split(",")), role) if role in columns else {}
        self.columns, self._notes, self._name = columns, notes, name
        self._of_turns = {ours: key for ours, key in columns.items() if ours in ("speaker", "text", "train", "masked")}
        self._unusable = Unusable(name)
        self._numbers = count(1)
        self._placeholders: dict[str, Role] = {}
        self._swapped = ""
        self._labels: set[str] = set()
        # The fields that each layout needs. The first layout that finds any turns wins.
        self._layouts: list[tuple[tuple[Sequence[str], ...], Callable[[Fields], list[Message]]]] = [
            ((names.CHOSEN, names.REJECTED), self._preferred),
            ((names.MESSAGES,), self._listed),
            ((names.PROMPT, names.RESPONSE), self._pair),
            ((("input",), names.RESPONSE), self._pair),
            ((("text",),), lambda row: self._messages(row, row.get("text"))),
        ]

    def read(self, rows: Iterator[Row]) -> Iterator[Conversation]:
        first = list(islice(rows, 1))
        by_turn = bool(first) and _is_turn(Fields(first[0].fields, first[0].place, self.columns))
        rows = chain(first, rows)
        for group in _gathered(rows, self.columns, self._notes) if by_turn else ([row] for row in rows):
            # Users' own ids repeat and go missing, so rows are known by their position.
            name, row = f"row-{next(self._numbers)}", group[0]
            if not by_turn and not self.columns and (ours := stored(row, Conversation)):
                self._unusable.attempt(row, bool)
                yield ours
            elif messages := self._unusable.attempt(row, self._conversation, group, by_turn):
                yield Conversation(id=name, messages=messages)
            if self._swapped:
                raise InputError(self._swapped)

    def messages(self, row: Fields) -> list[Message]:
        """As they stand, empty turns and all, and whatever the row says of training."""
        return self._messages(row, row.get(*names.MESSAGES)) if row.has(*names.MESSAGES) else self._by_layout(row)

    def finish(self) -> None:
        self._unusable.finish(self._notes)
        if "0" in self._labels and (others := sorted(self._labels - SWITCH.keys())):
            raise InputError(
                f"{self._name}: a `label` of 0 marks an unwanted reply, but there is also a label {shown(others[0])}. "
                "If it is a category, rename the column."
            )

    def _conversation(self, group: list[Row], by_turn: bool) -> tuple[Message, ...]:
        rows = [Fields(row.fields, row.place, self.columns) for row in group]
        row = rows[0].opened("input")
        turns = self._turns(rows) if by_turn else self._by_layout(row)
        if not by_turn and self._is_unwanted(row):
            self._notes[UNWANTED] += 1
            return ()
        if (prompt := self._content(row, row.get(*names.SYSTEM))).strip() and turns[:1] != [system(prompt)]:
            if turns and turns[0].role == "system":
                raise row.error("a system column and a different system message. Keep one of them.")
            turns = [system(prompt), *turns]
        kept = tuple(turn for turn in turns if turn.role != "system" or turn.content.strip())
        if not any(turn.role == self.needs for turn in kept):
            self._notes[NO_REPLY] += 1
            return ()
        if not all(turn.content.strip() for turn in kept):
            self._notes[EMPTY_TURN] += 1
            return ()
        if len(kept) < len(turns):
            self._notes["empty system messages left out"] += len(turns) - len(kept)
        return kept

    def _by_layout(self, row: Fields) -> list[Message]:
        row.refuse_unsupported()
        mapped_pair = "prompt" in self.columns or "response" in self.columns
        fitting = [
            read
            for needs, read in self._layouts
            if all(row.has(*spellings) for spellings in needs) and not (mapped_pair and len(needs) == 1)
        ]
        if not fitting:
            raise row.error(
                f"no conversation among {row.listing()}. A row needs `messages`, or a prompt and a response, "
                f"or a speaker and a text. Name other columns {HOW_TO_MAP}: prompt=NAME,response=NAME."
            )
        return next(filter(None, (read(row) for read in fitting)), [])

    def _preferred(self, row: Fields, side: Sequence[str] = names.CHOSEN) -> list[Message]:
        if not is_blank(row.get(*names.RESPONSE)) or is_blank(unpacked(chosen := row.get(*side))):
            return []
        opening = self._messages(row, row.get(*names.MESSAGES))
        if opening and opening[-1].role == "assistant" and "messages" in self.columns:
            return []
        if not opening and (row.has(*names.PROMPT) or row.has("input")):
            opening = self._opening(row)
        closing = self._reply(row, chosen) if opening else self._messages(row, chosen)
        turns = [*opening, *closing] if closing[0].role == "assistant" else closing
        # The rejected side has the same history, so only the last reply is the preferred one.
        return [*untrained(turns[:-1]), turns[-1]]

    def _listed(self, row: Fields) -> list[Message]:
        turns = self._messages(row, row.get(*names.MESSAGES))
        separate = not is_blank(row.get(*names.RESPONSE)) or not is_blank(row.get("chosen"))
        if turns and separate and "messages" not in self.columns:
            raise row.error(
                f"both a list of messages and a separate response, among {row.listing()}. "
                f"Choose {HOW_TO_MAP}: messages=NAME, or prompt=NAME and response=NAME."
            )
        return turns

    def _pair(self, row: Fields) -> list[Message]:
        if "response" not in self.columns and has_options(row):
            raise row.error(
                "this is a multiple-choice question. Read it as one (--questions, questions.data or probes.file), "
                f"or name the reply {HOW_TO_MAP}: response=NAME."
            )
        closing = self._reply(row, row.get(*names.RESPONSE))
        # Preference sets repeat the prompt at the start of each response.
        return [*self._opening(row), *closing] if closing[0].role == "assistant" else closing

    def _opening(self, row: Fields) -> list[Message]:
        prompt = row.get(*names.PROMPT)
        if _is_messages(unpacked(prompt)):
            return untrained(self._messages(row, prompt))
        parts = [row.text("context"), as_text(prompt, row.place, "prompt"), row.text("input")]
        if row.has("instruction"):
            parts[:2] = parts[1], parts[0]
        history = unpacked(row.get("history"))
        if isinstance(history, list) and all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in history):
            history = [{"role": r, "text": t} for pair in history for r, t in zip(("user", "gpt"), pair, strict=True)]
        return [*self._messages(row, history), user("\n\n".join(part for part in parts if part.strip()))]

    def _reply(self, row: Fields, value: Any) -> list[Message]:
        if _is_messages(listed := [value] if isinstance(value, dict) else unpacked(value)):
            return self._messages(row, listed)
        return [assistant(as_text(value, row.place, "response"))]

    def _messages(self, row: Fields, value: Any) -> list[Message]:
        if is_blank(turns := unpacked(value)):
            return []
        if isinstance(turns, str):
            return self._turns(row.each(text_turns(turns, row.place, self._notes), "message"))
        # A mapped flag may be the whole row's, and then its turns lack it.
        mapping = {ours: key for ours, key in self._of_turns.items() if ours not in FLAGS or not row.keys(key)}
        return self._turns(row.each(turns, "message", mapping))

    def _turns(self, turns: Sequence[Fields]) -> list[Message]:
        messages = []
        for turn, role in zip(turns, self._cast(turns), strict=True):
            if not turn.has(*names.TEXT):
                raise turn.error(f"no text among {turn.listing()}. Add `content`, or map it as text=NAME.")
            if any(not is_blank(turn.values[key]) for key in turn.keys(*REASONING)):
                self._notes["separate reasoning fields left out"] += 1
            content = self._content(turn, turn.get(*names.TEXT), role)
            train = role != "assistant" or self._is_trained(turn)
            state = read_state(turn) if train and role == "assistant" else None
            messages.append(Message(role=role, content=content, train=train, state=state))
        return messages

    def _cast(self, turns: Sequence[Fields]) -> list[Role]:
        speakers = [self._speaker(turn) for turn in turns]
        cast = {plain(name): self._roles[plain(name)] for name in speakers if plain(name) in self._roles}
        by_order = not {"user", "assistant"} & set(cast.values())
        for turn, name in zip(turns, speakers, strict=True):
            if plain(name) in cast:
                continue
            if {"user", "assistant"} <= set(cast.values()):
                raise turn.error(f"{shown(name)} is a third speaker. Keep two, or give each turn a `role`.")
            role = cast[plain(name)] = "assistant" if "user" in cast.values() else "user"
            if by_order and not turn.has(*STATE):
                remedy = f"Name the assistant {HOW_TO_MAP}: assistant=NAME."
                if not PLACEHOLDER.fullmatch(plain(name)):
                    raise turn.error(f"nothing says whether {shown(name)} is the user or the assistant. {remedy}")
                if self._placeholders.setdefault(plain(name), role) != role:
                    self._swapped = f"{turn.place}: {shown(name)} speaks first in only some conversations. {remedy}"
        if by_order and any(role != "system" for role in cast.values()):
            self._notes["conversations whose named speakers became user and assistant, in order of speaking"] += 1
        return [cast[plain(name)] for name in speakers]

    def _speaker(self, turn: Fields) -> str:
        turn.refuse_unsupported()
        # Beside a role, a speaker is only a name.
        by_role = "speaker" not in turn.columns and turn.has("role", "from")
        name = turn.text("role", "from") if by_role else turn.text(*names.SPEAKER)
        if not plain(name):
            raise turn.error(f"no role among {turn.listing()}. Add `role`, or map it as speaker=NAME.")
        if plain(name) in TOOL_ROLES:
            raise turn.error(f"tool calls are not supported (role {name!r}).")
        if by_role and plain(name) not in self._roles:
            raise turn.error(
                f"unknown role {shown(name)}. Use user, assistant or system, or say which it is {HOW_TO_MAP}: "
                "user=NAME,assistant=NAME."
            )
        return name

    def _content(self, turn: Fields, value: Any, role: Role = "system") -> str:
        """Text, or parts of text."""
        if isinstance(value, list):
            return "".join(self._content(turn, part, role) for part in value)
        if not isinstance(value, dict):
            return as_text(value, turn.place, "content")
        part = Fields(value, turn.place)
        part.refuse_unsupported()
        if part.get("thought") is True:
            self._notes["separate reasoning fields left out"] += 1
            return ""
        kind = part.text("type").strip() or "text"
        if plain(kind) not in ("text", "inputtext", "outputtext") or not part.has(*names.TEXT):
            what = f"of type {shown(kind)}" if kind != "text" else f"with {part.listing()}"
            raise part.error(f"a part {what} is not supported, only text.")
        if role == "assistant" and not self._is_trained(part):
            raise part.error("a part of this turn is masked, but a turn is trained on whole or not. Flag the turn.")
        return self._content(turn, part.get(*names.TEXT), role)

    def _is_trained(self, turn: Fields) -> bool:
        self._check_unknown_flags(turn)
        if not turn.keys(*FLAGS) and not turn.columns:
            return True
        for name, when_trained in FLAGS.items():
            written = _switch(turn.get(name)) if turn.has(name) else ""
            # A turn's `label` is more often its dialogue act.
            if not written or (name == "label" and written not in ("true", "false")):
                continue
            if written not in SWITCH:
                raise turn.error(f"{name} is {shown(written)}, but a turn is trained on or not. Use 0 or 1.")
            if SWITCH[written] != when_trained:
                return False
        return True

    def _is_unwanted(self, row: Fields) -> bool:
        """Unpaired preferences mark whole rows."""
        self._check_unknown_flags(row)
        mapped = {name: row.keys(key) for name, key in self.columns.items() if name in FLAGS}
        if not mapped and not row.keys(*FLAGS):
            return False
        unwanted = False
        for name, when_trained in FLAGS.items():
            for key in mapped.get(name, [key for key in row.keys(name) if key not in self.columns.values()]):
                written = _switch(row.values[key])
                unwanted |= SWITCH.get(written, when_trained) != when_trained
                if name == "label" and written and len(self._labels) < 100:
                    self._labels.add(written)
                if written and written not in SWITCH:
                    self._notes[f"values of {shown(key)} that were not read, as they are neither 0 nor 1"] += 1
        return unwanted

    def _check_unknown_flags(self, fields: Fields) -> None:
        for key, value in fields.values.items():
            if plain(str(key)) in NOT_FLAGS or key in self.columns.values() or str(key).startswith(("belief", "rel_")):
                continue
            # Axolotl masks a part of a turn with a list of offsets.
            is_flag = _switch(value) in SWITCH or (str(key).endswith("_detail") and not is_blank(value))
            if is_flag and ABOUT_TRAINING.search(str(key)):
                raise fields.error(
                    f"{shown(key)} may say what to train on, and is not a flag that we know. Remove it, "
                    f"or say what true means {HOW_TO_MAP}: train={key} or masked={key}."
                )
            if is_flag:
                self._notes[f"values of the unknown flag {shown(key)} that were not read"] += 1


def _switch(value: Any) -> str:
    return "" if is_blank(value) else "a list" if isinstance(value, list | dict) else str(value)[:80].strip().lower()


def untrained(turns: Iterable[Message]) -> list[Message]:
    return [turn.model_copy(update={"train": turn.role != "assistant"}) for turn in turns]


def _is_messages(value: Any) -> bool:
    if not (isinstance(value, list) and value and isinstance(value[0], dict)):
        return False
    first = Fields(value[0], "")
    return first.has(*names.SPEAKER) and first.has(*names.TEXT)


def _is_turn(row: Fields) -> bool:
    if row.columns.keys() & {"messages", "prompt", "response"}:
        return False
    if (row.has(*names.PROMPT) or row.has("input")) and row.has(*names.RESPONSE):
        return False
    if any(isinstance(unpacked(row.values[key]), list) for key in row.keys(*names.MESSAGES)):
        return False
    return row.has(*names.SPEAKER) and row.has(*names.TEXT)


def _gathered(rows: Iterator[Row], columns: Mapping[str, str], notes: Counter[str]) -> Iterator[list[Row]]:
    """The conversations of a table with one row a turn."""
    first = list(islice(rows, 2))
    key = _conversation_key([Fields(row.fields, row.place, columns) for row in first])
    if not key and not Fields(first[0].fields, "", columns).has(*names.TURN):
        notes["tables read as one conversation, as they have no conversation_id or turn column"] += 1
    seen: set[str] = set()
    current = ""
    held: list[tuple[int | None, Row]] = []
    for row in chain(first, rows):
        # Which conversation has lost the turn cannot be told.
        if row.fault:
            raise InputError(row.fault)
        fields = Fields(row.fields, row.place, columns)
        if row.short and not fields.has(*names.TEXT):
            raise fields.error("the row lacks cells. Look for a line break outside quotes.")
        number = _turn_number(fields)
        # A spreadsheet with merged cells names the conversation on its first row alone.
        name = (fields.text(*key).strip() if key else "") or current
        restarts = not key and bool(held) and number is not None and number < (held[-1][0] or 0)
        if restarts and (number or 0) > max(1, held[0][0] or 0):
            raise fields.error(f"turn {number} is out of order. Sort the rows, or add a conversation_id.")
        if name != current and name in seen:
            raise fields.error(f"conversation {shown(name)} resumes after others. Sort the rows by {key[0]}.")
        if held and (restarts or name != current):
            yield _in_order(held, notes)
            held = []
        seen.add(current := name)
        held.append((number, row))
    yield _in_order(held, notes)


def _conversation_key(first: list[Fields]) -> tuple[str, ...]:
    if first[0].has(*names.CONVERSATION_ID):
        return names.CONVERSATION_ID
    # These may as well number the rows, which shows when the first two differ.
    for name in ("conversation", "dialogue", "dialog", "id"):
        if first[0].text(name).strip() and first[-1].text(name).strip() in ("", first[0].text(name).strip()):
            return (name,)
    return ()


def _in_order(turns: list[tuple[int | None, Row]], notes: Counter[str]) -> list[Row]:
    if 0 < len(unnumbered := [row for number, row in turns if number is None]) < len(turns):
        raise InputError(f"{unnumbered[0].place}: the turn has no number, and others have. Number each turn.")
    ordered = sorted(turns, key=lambda turn: turn[0] or 0)
    if ordered != turns:
        notes["conversations put in the order of their turn numbers"] += 1
        # A question and its reply may share a number, but then only the rows' order says which is first.
        for (before, _), (number, row) in pairwise(ordered):
            if before == number:
                raise InputError(f"{row.place}: turn {number} appears twice in one conversation. Number each once.")
    return [row for _, row in ordered]


def _turn_number(row: Fields) -> int | None:
    written = row.text(*names.TURN).strip()
    number = re.fullmatch(r"(?:.{0,200}[^\d.,])?(\d{1,18})(?:[.,]0+)?", written)
    if written and not number:
        raise row.error(f"the turn number is {shown(written)}. Use a whole number.")
    return int(number[1]) if number else None
