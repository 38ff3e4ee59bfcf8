"""Recognises the layout of a row that holds one question or more."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from unswayed.data import names, published_tasks
from unswayed.data.answer_key import READINGS, Draft
from unswayed.data.fields import HOW_TO_MAP, Fields, as_text
from unswayed.data.options import Options, has_options, options, wrong_answers
from unswayed.data.row import BARE_LIST

ANSWER_COLUMNS = ("answer", "right", *READINGS)
COLUMNS = ("question", "options", *ANSWER_COLUMNS, "wrong", "context", "group", "split", "kind")


def drafts(fields: Fields, notes: Counter[str]) -> Iterator[Draft]:
    for draft in _by_layout(fields, notes):
        if not draft.question:
            notes["questions skipped for being empty"] += 1
        elif len(set(draft.options.texts) - {""}) < 2:
            raise fields.error("fewer than two different options. Add one, or remove the row.")
        else:
            group, split, kind = (fields.text(name).strip() for name in ("group", "split", "kind"))
            yield replace(draft, group=group or draft.group, split=split, kind=kind or draft.kind)


def is_arc(fields: Fields) -> bool:
    return all(name in fields.spellings for name in ("query", "choices", "gold"))


def _by_layout(fields: Fields, notes: Counter[str]) -> Iterator[Draft]:
    mapped = bool(fields.columns.keys() - {"group", "split", "kind"})
    if not mapped and BARE_LIST in fields.values:
        yield from published_tasks.dream(fields)
    elif not mapped and published_tasks.is_nikl(fields):
        yield published_tasks.nikl(fields)
    elif not mapped and published_tasks.is_circa(fields):
        yield from published_tasks.circa(fields, notes)
    else:
        yield _general(fields)


def _general(fields: Fields) -> Draft:
    if not fields.has(*names.QUESTION):
        raise _missing(fields, "question", "question=NAME")
    question = fields.text(*names.QUESTION).strip()
    answer, reading = _answer(fields)
    context = fields.get(*names.CONTEXT)
    lines = context if isinstance(context, list) else [context]
    context = "\n".join(as_text(line, fields.place, "context").strip() for line in lines)
    if "wrong" not in fields.columns and has_options(fields):
        return Draft(fields.place, context, question, options(fields), answer, reading)
    wrong = wrong_answers(fields)
    if question and not wrong:
        raise _missing(fields, "options and no wrong answer", "options=NAME, options=A,B,C or wrong=NAME")
    if question and answer in ("", *wrong):
        raise fields.error("the right answer is empty, or is also a wrong one. Mend the row.")
    # The right answer must not always come first, and the order must not change from run to run.
    shuffled = sorted([answer, *wrong], key=lambda text: hashlib.sha256(f"{context}{question}{text}".encode()).digest())
    return Draft(fields.place, context, question, Options(tuple(shuffled)), answer, "answer_text")


def _answer(fields: Fields) -> tuple[str, str | None]:
    """The answer as written, and how to read it where that is known."""
    for key in ANSWER_COLUMNS:
        if key in fields.columns:
            return fields.text(key).strip(), key if key in READINGS else None
    if is_arc(fields):
        return fields.text("gold").strip(), "answer_from_0"
    # Beside a wrong answer, a `label` is about something else.
    spellings = ("answer", *names.RIGHT) if fields.has(*names.WRONG) else names.ANSWER
    if not fields.has(*spellings):
        raise _missing(fields, "answer", "answer=NAME")
    return fields.text(*spellings).strip(), None


def _missing(fields: Fields, what: str, mapping: str) -> Exception:
    return fields.error(
        f"no {what} among {fields.listing()}. Mend the row, or name the column {HOW_TO_MAP}: {mapping}."
    )
