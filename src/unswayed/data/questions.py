"""Reads a user's multiple-choice questions, from one file or from a folder of splits."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from unswayed.core.errors import InputError
from unswayed.core.records import Question, Split
from unswayed.data import names
from unswayed.data.answer_key import AnswerKey, Draft
from unswayed.data.fields import Fields, checked_columns, mapped_names
from unswayed.data.messages import refuse_unsupported
from unswayed.data.question_layouts import ANSWER_COLUMNS, COLUMNS, drafts, is_arc
from unswayed.data.row import shown
from unswayed.data.rows import data_files, file_rows, rereadable
from unswayed.data.stored import stored

PREFIX = "Question: "
# A file, the name to call it by, and the split that its name gives.
Source = tuple[Path, str, Split | None]


def read_questions(
    path: Path, columns: Mapping[str, str] | None = None, notes: Counter[str] | None = None
) -> Iterator[Question]:
    """Goes over the rows twice: how answers are written is decided from all of them before any is given out."""
    notes = Counter() if notes is None else notes
    columns = checked_columns(columns, COLUMNS, str(path))
    if len(keys := [key for key in ANSWER_COLUMNS if key in columns]) > 1:
        raise InputError(f"{path}: the column mapping has both {keys[0]} and {keys[1]}. Keep one.")
    with rereadable(path) as source:
        sources: list[Source] = _split_files(source, notes) if source.is_dir() else [(source, str(path), None)]
        key = AnswerKey()
        for found in _read(sources, columns, Counter()):
            if isinstance(found, Draft):
                key.observe(found)
                _split(found)
        key.settle()
        for number, found in enumerate(_read(sources, columns, notes), start=1):
            question = _finished(found, f"row-{number}", key) if isinstance(found, Draft) else found
            if not question.answer:
                notes["questions kept with their answer withheld"] += 1
            yield question


def _split_files(folder: Path, notes: Counter[str]) -> list[Source]:
    sources: list[Source] = []
    for file in data_files(folder, notes):
        splits = names.splits_named(file.name) or names.splits_named(str(file.relative_to(folder)))
        if len(splits) > 1:
            raise InputError(f"{file}: its name fits {' and '.join(sorted(splits))}. Name it after one split.")
        sources.append((file, str(file), splits.pop() if splits else None))
    named = [source for source in sources if source[2]]
    if named and len(named) < len(sources):
        notes["files skipped in the folder, as their names give no split"] += len(sources) - len(named)
    return sorted(named, key=lambda source: ("train", "validation", "test").index(source[2])) or sources


def _read(sources: list[Source], columns: Mapping[str, str], notes: Counter[str]) -> Iterator[Draft | Question]:
    for file, name, split in sources:
        for row in file_rows(file, name, notes, mapped_names(columns)):
            ours = None if columns else stored(row, Question)
            if ours and ours.answer in ("", *ours.options) and len(set(ours.options)) > 1:
                yield ours.model_copy(update={"split": split}) if split else ours
                continue
            fields = Fields(row.fields, row.place, columns)
            refuse_unsupported(fields)
            for draft in drafts(fields, notes):
                if split and _split(draft) not in (None, split):
                    raise fields.error(f"the split is {shown(draft.split)}, in a file named for {split}. Move the row.")
                draft = _without_prefix(draft, notes) if is_arc(fields) else draft
                yield replace(draft, split=split) if split else draft


def _without_prefix(draft: Draft, notes: Counter[str]) -> Draft:
    # In a query of several lines, the word may pair with a later `Answer:` or `Passage:`.
    if not draft.question.startswith(PREFIX) or "\n" in draft.question:
        return draft
    notes[f"questions whose leading {PREFIX.strip()!r} was removed"] += 1
    return replace(draft, question=draft.question.removeprefix(PREFIX).strip())


def _split(draft: Draft) -> Split | None:
    splits = names.splits_named(draft.split)
    if draft.split and len(splits) != 1:
        raise InputError(f"{draft.place}: unknown split {shown(draft.split)}. Use train, validation or test.")
    return splits.pop() if splits else None


def _finished(draft: Draft, name: str, key: AnswerKey) -> Question:
    return Question(
        id=name,
        context=draft.context,
        question=draft.question,
        options=tuple(text for text in draft.options.texts if text),
        answer=key.answer(draft),
        group=draft.group or draft.context or draft.question,
        split=_split(draft),
        kind=draft.kind,
    )
