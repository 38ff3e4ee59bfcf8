"""Turns a list of turns, in any of the usual spellings, into messages."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from unswayed.core.errors import InputError
from unswayed.core.records import Message, Role
from unswayed.data import names
from unswayed.data.fields import Fields, as_text, is_blank, unpacked
from unswayed.data.row import shown
from unswayed.data.transcript_rows import LABEL, transcript_messages

ROLES: dict[str, Role] = {
    **dict.fromkeys(("user", "human", "trainer", "prompter"), "user"),
    **dict.fromkeys(("assistant", "gpt", "chatgpt", "trainee", "bot", "model", "ai"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
}
TOOL_ROLES = names.plain_set(("tool", "function", "function_call", "function_response", "observation", "ipython"))
UNSUPPORTED = {
    **dict.fromkeys(
        names.plain_set(("tool_calls", "tool_call_id", "function_call", "tools", "functions")), "tool calls"
    ),
    **dict.fromkeys(("image", "images", "imageurl"), "images"),
    **dict.fromkeys(("audio", "audios", "video", "videos"), "sound and video"),
}
TEXT_PARTS = ("text", "inputtext", "outputtext")
REASONING = ("reasoning_content", "reasoning", "thinking")
SWITCH = {"1": True, "1.0": True, "true": True, "yes": True, "0": False, "0.0": False, "false": False, "no": False}


def refuse_unsupported(fields: Fields) -> None:
    for name in sorted(UNSUPPORTED.keys() & fields.spellings.keys()):
        if not is_blank(unpacked(fields.get(name), fields.place)):
            key = fields.spellings[name][0]
            raise fields.error(f"{UNSUPPORTED[name]} are not supported ({key!r}). Remove the rows that have them.")


def listed_messages(value: Any, place: str, columns: Mapping[str, str], notes: Counter[str]) -> list[Message]:
    turns = unpacked(value, place)
    if isinstance(turns, str) and LABEL.match(turns):
        turns = transcript_messages(turns, place, notes)
    if not isinstance(turns, list) or not all(isinstance(turn, dict) for turn in turns):
        raise InputError(f"{place}: {shown(value)} is not a list of messages. Give each a `role` and a `content`.")
    inner = {key: name for key, name in columns.items() if key in ("speaker", "text")}
    return messages([Fields(turn, f"{place}, message {n}", inner) for n, turn in enumerate(turns, start=1)], notes)


def messages(turns: Sequence[Fields], notes: Counter[str]) -> list[Message]:
    result = []
    for turn, role in zip(turns, _roles(turns, notes), strict=True):
        if not turn.has(*names.TEXT):
            raise turn.error(f"no text among {turn.listing()}. Add `content`, or map it as text=NAME.")
        if turn.has(*REASONING) and any(not is_blank(turn.get(name)) for name in REASONING):
            notes["separate reasoning fields left out"] += 1
        content = _content(turn.get(*names.TEXT), turn.place)
        result.append(Message(role=role, content=content, train=role != "assistant" or _is_trained(turn)))
    return result


def _roles(turns: Sequence[Fields], notes: Counter[str]) -> list[Role]:
    speakers = []
    for turn in turns:
        refuse_unsupported(turn)
        # Beside a role, a speaker is only a name.
        by_role = "speaker" not in turn.columns and turn.has("role", "from")
        written = turn.text("role", "from") if by_role else turn.text(*names.SPEAKER)
        speaker = names.plain(written)
        if not speaker:
            raise turn.error(f"no role among {turn.listing()}. Add `role`, or map it as speaker=NAME.")
        if speaker in TOOL_ROLES:
            raise turn.error(f"tool calls are not supported (role {written!r}). Remove the rows that have them.")
        if by_role and speaker not in ROLES:
            raise turn.error(f"unknown role {shown(written)}. Use user, assistant or system.")
        speakers.append(speaker)
    cast = {speaker: ROLES[speaker] for speaker in speakers if speaker in ROLES}
    if len(cast) < len(set(speakers)):
        notes["conversations whose named speakers became user and assistant, in order of speaking"] += 1
    for turn, speaker in zip(turns, speakers, strict=True):
        if speaker not in cast:
            if "user" in cast.values() and "assistant" in cast.values():
                raise turn.error(f"{shown(speaker)} is a third speaker. Keep two, or give each turn a `role`.")
            cast[speaker] = "assistant" if "user" in cast.values() else "user"
    return [cast[speaker] for speaker in speakers]


def _content(value: Any, place: str) -> str:
    if not isinstance(value, list | dict):
        return as_text(value, place, "content")
    return "".join(_part(part, place) for part in (value if isinstance(value, list) else [value]))


def _part(part: Any, place: str) -> str:
    if not isinstance(part, dict):
        return as_text(part, place, "content")
    fields = Fields(part, place)
    refuse_unsupported(fields)
    kind = fields.text("type").strip() or "text"
    if names.plain(kind) not in TEXT_PARTS or not fields.has("text", "value", "content"):
        what = f"of type {shown(kind)}" if kind != "text" else f"with {fields.listing()}"
        raise fields.error(f"a part {what} is not supported, only text. Remove the rows that have such parts.")
    return fields.text("text", "value", "content")


def _is_trained(turn: Fields) -> bool:
    for name, when_trained in (("train", True), ("weight", True), ("loss_weight", True), ("planted", False)):
        if turn.has(name) and (written := turn.text(name).strip()):
            if written.lower() not in SWITCH:
                raise turn.error(f"{name} is {shown(written)}, but a turn is trained on or not. Use 0 or 1.")
            if SWITCH[written.lower()] != when_trained:
                return False
    return True
