"""Rows with one prompt and its response: Alpaca, prompt and completion, question and answer."""

from collections import Counter
from typing import Any

from unswayed.core.records import Message, assistant, user
from unswayed.data import names
from unswayed.data.fields import HOW_TO_MAP, Fields, as_text, is_blank, unpacked
from unswayed.data.messages import listed_messages
from unswayed.data.options import has_options
from unswayed.data.row import shown


def is_pair(fields: Fields) -> bool:
    return (fields.has(*names.PROMPT) or fields.has("input")) and fields.has(*names.RESPONSE)


def pair_messages(fields: Fields, notes: Counter[str]) -> list[Message]:
    if "response" not in fields.columns and has_options(fields):
        raise fields.error(
            "this is a multiple-choice question. Read it as one (--questions, questions.data or probes.file), "
            f"or name the reply {HOW_TO_MAP}: response=NAME."
        )
    prompt, response = fields.get(*names.PROMPT), fields.get(*names.RESPONSE)
    if _is_messages(prompt):
        # Earlier replies are part of the prompt, so only the completion is trained on.
        earlier = listed_messages(prompt, fields.place, fields.columns, notes)
        opening = [turn.model_copy(update={"train": turn.role != "assistant"}) for turn in earlier]
    else:
        parts = (fields.text("context"), as_text(prompt, fields.place, "prompt"), fields.text("input"))
        if fields.has("instruction"):
            parts = (parts[1], parts[0], parts[2])
        opening = [*_history(fields, notes), user("\n\n".join(part for part in parts if part.strip()))]
    if not _is_messages(response):
        return [*opening, assistant(as_text(response, fields.place, "response"))]
    closing = listed_messages(response, fields.place, fields.columns, notes)
    # Preference sets repeat the prompt at the start of each response.
    return closing if closing[0].role != "assistant" else [*opening, *closing]


def _is_messages(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _history(fields: Fields, notes: Counter[str]) -> list[Message]:
    history = unpacked(fields.get("history"), fields.place)
    if is_blank(history):
        return []
    if _is_messages(history):
        return listed_messages(history, fields.place, fields.columns, notes)
    if not isinstance(history, list) or not all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in history):
        raise fields.error(f"the history is {shown(history)}. Write it as a list of [prompt, response] pairs.")
    return [
        speak(as_text(text, fields.place, "history"))
        for pair in history
        for speak, text in zip((user, assistant), pair, strict=True)
    ]
