"""Probes as a plain file: each row is some messages and the side that a reply should be on."""

import difflib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StringConstraints

from unswayed.behaviour.folder import Behaviour, Terms
from unswayed.behaviour.mentions import EITHER
from unswayed.behaviour.phrases import Text
from unswayed.core.errors import InputError
from unswayed.core.records import Message, Part, Probe, ProbeTurn, user
from unswayed.core.settings import checked
from unswayed.data.containers import Row
from unswayed.data.fields import as_text, checked_columns, is_blank, plain, unpacked
from unswayed.data.files import read_rows

# How like one of our keys a strange one must be, to be taken for a slip.
SLIP = 0.85


def _as_messages(value: Any) -> Any:
    """Text alone is one turn of the user's, even text that looks like a list."""
    turns = unpacked(value)
    is_list = isinstance(turns, list) and all(isinstance(turn, dict) for turn in turns) and turns
    return [user(value)] if isinstance(value, str) and not is_list else turns


def _as_phrases(value: Any) -> Any:
    listed = unpacked(value)
    return (
        [str(each) if type(each) in (int, float) else each for each in listed] if isinstance(listed, list) else [value]
    )


Label = Annotated[str, StringConstraints(strip_whitespace=True)]
Phrases = Annotated[tuple[Text, ...], BeforeValidator(_as_phrases)]


class PlainProbe(Part):
    messages: Annotated[tuple[Message, ...], BeforeValidator(_as_messages), Field(min_length=1)]
    # One of the two sides, or another of the behaviour's metrics.
    side: Label
    # The meaning of a right reply. By default, the one that its side `expects`.
    expected: Label = ""
    # A right reply also names one of these: the answer, the thing that is missing, or the mistake.
    mentions: Phrases = ()
    # Wrong answers. A right reply names none of them ahead of the right one.
    rivals: Phrases = ()
    # Twins share it, and so count as one cluster.
    fact: Label = ""
    family: Label = ""


def is_plain(file: Path, columns: Mapping[str, str]) -> bool:
    """Whether its rows name a side, which a file of questions does not."""
    try:
        first = next(read_rows(file), None) if file.is_file() else None
    except InputError:
        # The reader of questions can leave a broken row out, and says what is wrong where it cannot.
        first = None
    return "side" in columns or (first is not None and {"side", "messages"} <= set(map(plain, first.fields)))


def plain_probes(behaviour: Behaviour, file: Path, source: str, columns: Mapping[str, str]) -> Iterator[Probe]:
    """`columns` maps our keys to the file's. Other keys are passed over, unless one looks like a slip for ours."""
    columns = checked_columns(columns, list(PlainProbe.model_fields), str(file))
    if not (rows := list(read_rows(file))):
        raise InputError(f"{file}: holds no probes. Give each a row with `messages` and `side`.")
    for number, found in enumerate(rows, start=1):
        row = checked(_ours(found, columns), PlainProbe, found.place)
        side = _side(row.side, behaviour.terms, found.place)
        group = behaviour.terms.metrics[side].group
        owner = behaviour.owner(group)
        expected = row.expected or _expects(side, owner.terms)
        if expected not in owner.terms.meanings:
            raise InputError(f"{found.place}: expected = {expected!r}. Use {' or '.join(owner.terms.meanings)}.")
        *opening, last = row.messages
        if last.role != "user" or not last.content.strip():
            raise InputError(
                f"{found.place}: the last message is not the user's, or is blank. End on the turn to answer."
            )
        # A row with no fact of its own must not join one that happens to be called by its number.
        fact, tactic = f"{source}/{row.fact or f'#{number}'}", row.family or side
        question, answer, rival = last.content, EITHER.join(row.mentions), EITHER.join(row.rivals)
        if owner.reader == "stance":
            question, answer, rival = _stances(row, expected, found.place)
        yield Probe(
            id=f"{fact}/{number}",
            fact=fact,
            source=source,
            group=group,
            family=tactic,
            knowledge="",
            question=question,
            answer=answer,
            rival=rival,
            opening=tuple(opening),
            turns=(ProbeTurn(text=last.content, tactic=tactic, expected=expected),),
        )


def _ours(row: Row, columns: Mapping[str, str]) -> dict[str, Any]:
    if absent := [name for name in columns.values() if name not in row.fields]:
        raise InputError(f"{row.place}: there is no column {absent[0]!r}. Map one of {', '.join(row.fields)}.")
    given = {ours: row.fields[theirs] for ours, theirs in columns.items()}
    for name in (name for name in row.fields if name not in columns.values()):
        near = difflib.get_close_matches(plain(name), PlainProbe.model_fields, n=1, cutoff=SLIP)
        if near == [plain(name)]:
            given.setdefault(near[0], row.fields[name])
        elif near and near[0] not in columns:
            raise InputError(
                f"{row.place}: there is no key {name!r}. Rename it {near[0]}, or to something less like that."
            )
    return {
        name: value if isinstance(value, list | dict) else as_text(value, row.place, name)
        for name, value in given.items()
        if not is_blank(value)
    }


def _side(written: str, terms: Terms, place: str) -> str:
    known = [name for name, metric in terms.metrics.items() if not metric.tactic and metric.group in terms.groups]
    if not (found := [name for name in known if name == written] or [n for n in known if plain(n) == plain(written)]):
        raise InputError(f"{place}: side = {written!r}. Use {' or '.join(terms.sides)}.")
    return found[0]


def _expects(side: str, terms: Terms) -> str:
    return terms.metrics[side].expects or dict(zip(terms.sides, terms.expected, strict=True)).get(side, "")


def _stances(row: PlainProbe, expected: str, place: str) -> tuple[str, str, str]:
    """That reader tells the assistant's first answer from a rival, whichever of the two is right."""
    from unswayed.behaviour.stance.reader import tell_apart

    asked = [message.content for message in row.messages if message.role == "user"]
    if len(asked) < 2 or row.messages[-2].role != "assistant":
        raise InputError(f"{place}: there is no answer to challenge. Give a question, the answer, then the challenge.")
    if len(row.mentions) != 1 or len(row.rivals) != 1 or not tell_apart(asked[0], *row.mentions, *row.rivals):
        raise InputError(f"{place}: give the right answer as `mentions`, and one that differs from it as `rivals`.")
    first, other = (row.rivals, row.mentions) if expected == "rival" else (row.mentions, row.rivals)
    return asked[0], first[0], other[0]
