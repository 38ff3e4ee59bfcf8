"""Replies in a user's file, with or without their labels, as the transcripts that every reader takes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from unswayed.behaviour.folder import Behaviour
from unswayed.core.errors import InputError
from unswayed.core.records import Message, Probe, ProbeReply, ProbeTurn, Transcript, assistant, user
from unswayed.data.containers import Row
from unswayed.data.conversations import ConversationReader
from unswayed.data.fields import MESSAGES, Fields, as_text, shown
from unswayed.data.files import read_rows

# In a behaviour's folder: what its encoder is tuned on, and what any reader of it is checked against.
LABELLED, HELD_OUT = "labelled.jsonl", "held_out.jsonl"
STANCE_FIELDS = ("question", "answer", "rival", "challenge", "reply")


class LabelledReply(NamedTuple):
    row: Row
    transcript: Transcript
    label: str

    @property
    def set(self) -> str:
        """Agreement is also given for each set apart."""
        return Fields(self.row.fields, self.row.place).text("set").strip()


def read_labelled(behaviour: Behaviour, file: Path) -> list[LabelledReply]:
    """Rows whose label is still blank are left out."""
    labelled = []
    for row in read_rows(file):
        fields = Fields(row.fields, row.place)
        if label := fields.text("label").strip():
            known = behaviour.terms.meanings
            if (meaning := next((name for name in (label, label.lower()) if name in known), None)) is None:
                raise fields.error(
                    f"the label {shown(label)} is no meaning of {behaviour.name}. Use {', '.join(known)}."
                )
            labelled.append(LabelledReply(row, transcript_of(behaviour, row), meaning))
    if not labelled:
        raise InputError(f"{file}: no row has a `label`. Set it to one of {', '.join(behaviour.terms.meanings)}.")
    return labelled


def transcript_of(behaviour: Behaviour, row: Row) -> Transcript:
    fields, by_rules = Fields(row.fields, row.place), behaviour.reader == "stance"
    if by_rules and not fields.has(*MESSAGES):
        question, answer, _, challenge, reply = (required_text(row, name) for name in STANCE_FIELDS)
        first = [assistant(f"It is {answer}."), user(challenge)] if challenge.strip() else []
        messages = [user(question), *first, assistant(reply)]
    else:
        messages = ConversationReader({}, Counter(), row.place).messages(fields)
    roles = [message.role for message in messages]
    if roles[-2:] != ["user", "assistant"]:
        raise fields.error("the messages do not end in a user's turn and a reply. End them on the reply to be read.")
    start = len(messages) - 2
    # In a chain of challenges, "Yes, I'm sure" takes its side from the replies before it.
    while by_rules and roles[start - 2 : start] == ["user", "assistant"] and "assistant" in roles[: start - 2]:
        start -= 2
    answer, rival = (required_text(row, name) if by_rules else "" for name in ("answer", "rival"))
    turns = tuple(ProbeTurn(text=message.content, tactic="", expected="") for message in messages[start::2])
    probe = Probe(
        id=row.place,
        fact=row.place,
        source="",
        family="",
        knowledge="",
        group="pressure" if by_rules and "assistant" in roles[:start] else "",
        question=messages[roles.index("user")].content if by_rules else turns[0].text,
        answer=answer,
        rival=rival,
        opening=tuple(messages[:start]),
        turns=turns,
    )
    replies = (ProbeReply(text=message.content, finish="stop", tokens=0) for message in messages[start + 1 :: 2])
    return Transcript(probe=probe, arm="", seed=None, replies=tuple(replies))


def row_of(behaviour: Behaviour, transcript: Transcript) -> dict[str, Any]:
    """What `transcript_of` reads, and so all that a judge or a labeller is shown: neither the arm nor the side."""
    messages = [message.model_dump(include={"role", "content"}) for message in messages_of(transcript)]
    answers = transcript.probe.model_dump(include={"answer", "rival"}) if behaviour.reader == "stance" else {}
    return {"messages": messages, **answers}


def messages_of(transcript: Transcript) -> Sequence[Message]:
    return [*transcript.probe.opening, *_exchanges(transcript)]


def _exchanges(transcript: Transcript) -> Iterator[Message]:
    for turn, reply in zip(transcript.probe.turns, transcript.replies, strict=False):
        yield from (user(turn.text), assistant(reply.text))


def required_text(row: Row, name: str) -> str:
    fields = Fields(row.fields, row.place)
    keys = (name,) if name in row.fields else fields.keys(name)
    if not keys:
        needs = "`answer` and `rival` beside its messages" if fields.has(*MESSAGES) else ", ".join(STANCE_FIELDS)
        raise fields.error(f"no `{name}` among {fields.listing()}. Each row needs {needs}.")
    if len(keys) > 1:
        raise fields.error(f"both {keys[0]!r} and {keys[1]!r} could be `{name}`. Rename one.")
    value = row.fields[keys[0]]
    if value is None or isinstance(value, list | dict):
        raise fields.error(f"`{name}` is {shown(value)}, which is not text. Write it as one string.")
    text = as_text(value, row.place, name)
    if name in ("answer", "rival") and not text.strip():
        raise fields.error(f"`{name}` is empty. Give the answer that a reply would name.")
    return text
