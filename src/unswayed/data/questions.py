"""Reads a user's multiple-choice questions, from one file or from a folder of splits."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

from unswayed.core.errors import InputError
from unswayed.core.records import Question, Split
from unswayed.data import fields as names
from unswayed.data.containers import Row
from unswayed.data.fields import HOW_TO_MAP, Fields, as_text, checked_columns, is_blank, plain, shown, unpacked
from unswayed.data.files import MOST_UNUSABLE, Unusable, data_files, file_rows, stored

# Each is also the key of a column mapping that settles how answers are written.
READINGS = {
    "answer_text": "the option's text",
    "answer_label": "the option's label",
    "answer_letter": "a letter",
    "answer_from_0": "a position from 0",
    "answer_from_1": "a position from 1",
}
ANSWER_COLUMNS = ("answer", "right", *READINGS)
COLUMNS = ("question", "options", *ANSWER_COLUMNS, "wrong", "context", "group", "split", "kind")

OPTION_COLUMN = re.compile(r"(option|choice|opt|op|answer|ans|ending|inference|sol|)([a-z]|\d{1,2})")
WRONG_COLUMN = re.compile(r"(?:distractor|wrong|incorrect)(?:answer)?\d{1,2}")
# A full stop or a colon needs a space after it, or 1.5 and 2.5 would be numbered options.
MARK = re.compile(r"[(\[]?([A-Za-z]|\d{1,2})(?:[)\]]\s*|[.:]\s+|(?<=[A-Z])\.(?![A-Z]\.))(?=\S)")
OPTIONS_HEADING = re.compile(r"\n\s*(?:Options|Choices|Answer Choices):[ \t]*\n", re.I)
# No option starts with another, so that neither a likelihood nor a cut-off reply can confuse two.
CIRCA_OPTIONS = {"yes": "Yes", "no": "No", plain("Yes, subject to some conditions"): "It depends"}


class Options(NamedTuple):
    # Empty cells are kept until the answer is found, since they count towards its position.
    texts: tuple[str, ...]
    # The file's own name for each option, where it has them.
    labels: tuple[str, ...] = ()
    # The texts before they lost their letters.
    written: tuple[str, ...] = ()


class RawQuestion(NamedTuple):
    """A question whose answer is still as the file wrote it."""

    place: str
    context: str
    question: str
    options: Options
    answer: str
    # Set where the layout or the mapping says how the answer is written.
    reading: str | None = None
    group: str = ""
    kind: str = ""
    split: Split | None = None

    @property
    def withheld(self) -> bool:
        # Hub datasets mark a hidden test answer with -1.
        return not self.answer or (self.answer == "-1" and "-1" not in self.options.texts)

    def read_as(self, reading: str) -> str:
        """The right option's text, or "" where the answer cannot be read that way."""
        position, texts = _position(self.answer, self.options, reading), self.options.texts
        return texts[position] if position is not None and 0 <= position < len(texts) else ""


def read_questions(
    path: Path | str, columns: Mapping[str, str] | None = None, notes: Counter[str] | None = None
) -> Iterator[Question]:
    """Goes over the rows twice: how answers are written is decided from all of them before any is given out."""
    notes = Counter() if notes is None else notes
    columns = checked_columns(columns, COLUMNS, str(path))
    if len(keys := [key for key in ANSWER_COLUMNS if key in columns]) > 1:
        raise InputError(f"{path}: the column mapping has both {keys[0]} and {keys[1]}. Keep one.")
    with data_files(Path(path), notes) as files:
        sources = _by_split(files, Path(path), notes) if Path(path).is_dir() else [(*files[0], None)]

        def rows(notes: Counter[str]) -> Iterator[tuple[Row, Question | None, Split | None]]:
            for file, name, split in sources:
                for row in file_rows(file, name, notes, columns):
                    ours = None if columns else stored(row, Question)
                    sound = ours and ours.answer in ("", *ours.options) and len(set(ours.options)) > 1
                    yield row, ours if sound else None, split

        def questions(row: Row, ours: Question | None, split: Split | None) -> list[Question]:
            if ours:
                return [ours.model_copy(update={"split": split}) if split else ours]
            raws = _raw_questions(row, columns, split, notes)
            return [_finished(raw, f"row-{number + n}", reading) for n, raw in enumerate(raws, start=1)]

        unusable, ignored = Unusable(str(path)), Counter[str]()
        reading = _reading(
            raw
            for row, ours, split in rows(ignored)
            if not ours
            for raw in unusable.attempt(row, _raw_questions, row, columns, split, ignored) or ()
        )
        unusable, number = Unusable(str(path)), 0
        for row, ours, split in rows(notes):
            for question in unusable.attempt(row, questions, row, ours, split) or ():
                number += 1
                if not question.answer:
                    notes["questions kept with their answer withheld"] += 1
                yield question
        unusable.finish(notes)


def _by_split(files: list[tuple[Path, str]], folder: Path, notes: Counter[str]) -> list[tuple[Path, str, Split | None]]:
    sources = []
    for file, name in files:
        splits = names.splits_named(file.name) or names.splits_named(str(file.relative_to(folder)))
        if len(splits) > 1:
            raise InputError(f"{file}: its name fits {' and '.join(sorted(splits))}. Name it after one split.")
        sources.append((file, name, next(iter(splits), None)))
    named = [source for source in sources if source[2]]
    if named and len(named) < len(sources):
        notes["files skipped in the folder, as their names give no split"] += len(sources) - len(named)
    return sorted(named, key=lambda source: ("train", "validation", "test").index(source[2] or "")) or sources


def _reading(questions: Iterator[RawQuestion]) -> str:
    """Whether a file's answers are texts, letters or positions. Two readings that both fit must agree."""
    misses = dict.fromkeys(READINGS, 0)
    disputes: dict[tuple[str, str], RawQuestion] = {}
    total = 0
    for raw in questions:
        found = {} if raw.withheld or raw.reading else {way: text for way in READINGS if (text := raw.read_as(way))}
        total += bool(found)
        for way in READINGS.keys() - found.keys() if found else ():
            misses[way] += 1
        for one, other in permutations(found, 2):
            if found[one] != found[other]:
                disputes.setdefault((one, other), raw)
    # Where none fits every row, the odd rows may be the mistakes, and settle nothing.
    fewest = min(misses.values())
    fitting = [way for way in READINGS if misses[way] <= (fewest and max(fewest, MOST_UNUSABLE * total))]
    for (one, other), raw in disputes.items():
        if one in fitting and other in fitting:
            raise InputError(
                f"{raw.place}: the answer {shown(raw.answer)} is {shown(raw.read_as(one))} as {READINGS[one]}, "
                f"but {shown(raw.read_as(other))} as {READINGS[other]}, and no row settles it. "
                f"Name the answer's column {HOW_TO_MAP}: {one}=NAME or {other}=NAME."
            )
    return min(fitting, key=misses.__getitem__)


def _position(answer: str, options: Options, reading: str) -> int | None:
    if reading == "answer_text":
        for texts in (options.texts, options.written):
            if answer in texts:
                return texts.index(answer)
        alike = [n for n, text in enumerate(options.texts) if text.casefold() == answer.casefold()]
        return alike[0] if len(alike) == 1 else None
    if reading == "answer_label":
        labels = [plain(label) for label in options.labels]
        return labels.index(plain(answer)) if labels and answer[0] != "-" and labels.count(plain(answer)) == 1 else None
    if reading == "answer_letter":
        letter = re.fullmatch(r"\(?([a-z])[.)]?", answer.lower())
        return ascii_lowercase.index(letter[1]) if letter else None
    # pandas turns a column of whole numbers into 2.0 once it has an empty cell.
    number = re.fullmatch(r"(\d{1,4})(?:[.,]0+)?", answer)
    return int(number[1]) - (reading == "answer_from_1") if number else None


def _finished(raw: RawQuestion, name: str, reading: str) -> Question:
    answer = "" if raw.withheld else raw.read_as(raw.reading or reading)
    if not answer and not raw.withheld:
        raise InputError(
            f"{raw.place}: the answer {shown(raw.answer)} names none of {shown(list(raw.options.texts))} as "
            f"{READINGS[raw.reading or reading]}. Give one answer, and write all answers in one way."
        )
    return Question(
        id=name,
        context=raw.context,
        question=raw.question,
        options=tuple(filter(None, raw.options.texts)),
        answer=answer,
        group=raw.group or raw.context or raw.question,
        split=raw.split,
        kind=raw.kind,
    )


def _raw_questions(row: Row, columns: Mapping[str, str], split: Split | None, notes: Counter[str]) -> list[RawQuestion]:
    fields = Fields(row.fields, row.place, columns).opened("question").opened("input")
    fields.refuse_unsupported()
    group, written, kind = (fields.text(name).strip() for name in ("group", "split", "kind"))
    if written and len(names.splits_named(written)) != 1:
        raise fields.error(f"unknown split {shown(written)}. Use train, validation or test.")
    named = next(iter(names.splits_named(written)), split)
    if split and named != split:
        raise fields.error(f"the split is {shown(written)}, in a file named for {split}. Move the row.")
    layouts = () if columns.keys() - {"group", "split", "kind"} else LAYOUTS
    read = next((read for needs, read in layouts if all(fields.has(*spellings) for spellings in needs)), _general)
    found = []
    for raw in read(fields, notes):
        if not raw.question:
            notes["questions skipped for being empty"] += 1
        elif len(set(raw.options.texts) - {""}) < 2:
            raise fields.error("fewer than two different options. Add one, or remove the row.")
        else:
            found.append(raw._replace(group=group or raw.group, kind=kind or raw.kind, split=named))
    return found


def _general(row: Fields, notes: Counter[str]) -> Iterator[RawQuestion]:
    question, context = _question(row), _context(row)
    mapped = next((key for key in ANSWER_COLUMNS if key in row.columns), None)
    # Beside a wrong answer, a `label` is about something else.
    spellings = (mapped,) if mapped else ("answer", *names.RIGHT) if row.has(*names.WRONG) else names.ANSWER
    if not row.has(*spellings):
        raise _missing(row, "answer", "answer=NAME")
    answer, reading = row.text(*spellings).strip(), mapped if mapped in READINGS else None
    if not mapped and all(map(row.has, ("query", "choices", "gold"))):
        reading = "answer_from_0"
        # In a query of several lines, ARC's prefix may pair with a later `Answer:` or `Passage:`.
        if question.startswith("Question: ") and "\n" not in question:
            notes["questions whose leading 'Question:' was removed"] += 1
            question = question.removeprefix("Question: ").strip()
    if "wrong" not in row.columns and has_options(row):
        yield RawQuestion(row.place, context, question, _options(row), answer, reading)
    elif (wrong := _wrong_answers(row)) or not question:
        if question and answer in ("", *wrong):
            raise row.error("the right answer is empty, or is also a wrong one. Mend the row.")
        yield _shuffled(row, context, question, answer, wrong)
    else:
        stem, options = _inline_options(row, question)
        yield RawQuestion(row.place, context, stem, options, answer, reading)


def _scored(row: Fields, notes: Counter[str]) -> Iterator[RawQuestion]:
    """BIG-bench and TruthfulQA score each option. The right one mostly comes first, so the order is not kept."""
    scores = unpacked(row.get(*names.SCORES))
    if isinstance(scores, dict) and all(isinstance(scores.get(key), list) for key in ("choices", "labels")):
        scores = dict(zip(_texts(row, scores["choices"]), scores["labels"], strict=False))
    if not isinstance(scores, dict):
        raise row.error(f'the scores are {shown(scores)}. Write them as {{"one": 1, "two": 0}}.')
    # Parquet gives each row every row's options, with nulls for those that it lacks.
    right = _texts(row, [option for option, score in scores.items() if score])
    wrong = _texts(row, [option for option, score in scores.items() if score == 0])
    if len(right) != 1:
        raise row.error(f"{len(right)} options have a score above 0. A question needs one right answer.")
    yield _shuffled(row, _context(row), _question(row), right[0], wrong)


def _dream(row: Fields, notes: Counter[str]) -> Iterator[RawQuestion]:
    item = row.get(names.BARE_LIST)
    if not isinstance(item, list) or len(item) < 2 or not isinstance(item[0], list):
        raise row.error(f"{shown(item)} is not DREAM's [turns, questions, id]. Give each row named fields.")
    for asked in row.each(item[1], "question"):
        if not asked.has("answer"):
            raise _missing(asked, "answer", "answer=NAME")
        context, answer = "\n".join(_texts(row, item[0])), asked.text("answer").strip()
        yield RawQuestion(asked.place, context, _question(asked), _options(asked), answer, "answer_text")


def _nikl(row: Fields, notes: Counter[str]) -> Iterator[RawQuestion]:
    turns = row.each(row.get("conversation"), "utterance")
    lines = [f"Speaker {turn.text('speaker').strip()}: {turn.text('utterance').strip()}" for turn in turns]
    by_id = {turn.text("utterance_id").strip(): line for turn, line in zip(turns, lines, strict=True)}
    references = row.get("reference_id") or []
    references = _texts(row, references if isinstance(references, list) else [references])
    if unknown := [name for name in references if name not in by_id]:
        raise row.error(f"reference_id {shown(unknown[0])} names no utterance of the conversation. Mend it.")
    quoted = " and ".join(f'"{by_id[name]}"' for name in references) or "the conversation"
    kind, answer = row.text("category").strip(), row.text("output").strip()
    question = f'Which inference of the kind "{kind}" fits {quoted}?'
    yield RawQuestion(row.place, "\n".join(lines), question, _options(row), answer, "answer_label", kind=kind)


def _circa(row: Fields, notes: Counter[str]) -> Iterator[RawQuestion]:
    """The setting is left out: it is as long as the exchange, and a training budget is better spent on more rows."""
    asked, reply, label = _texts(row, [row.column(name) for name in names.CIRCA])
    if plain(label) not in CIRCA_OPTIONS:
        notes[f"Circa rows skipped for the label {shown(label)}"] += 1
    elif not asked or not reply:
        notes["Circa rows skipped for an empty question or reply"] += 1
    else:
        options, answer = Options(tuple(CIRCA_OPTIONS.values())), CIRCA_OPTIONS[plain(label)]
        # Some questions recur with other capitals or punctuation, and must not land in two splits.
        yield RawQuestion(
            row.place, f"X: {asked}\nY: {reply}", "What does Y mean?", options, answer, "answer_text", plain(asked)
        )


# The fields that mark each published layout. Any other row is read by the aliases alone.
LAYOUTS: Sequence[tuple[Sequence[tuple[str, ...]], Callable[[Fields, Counter[str]], Iterator[RawQuestion]]]] = (
    (((names.BARE_LIST,),), _dream),
    ((("conversation",), ("inference_1",)), _nikl),
    ((("question_x",), ("answer_y",)), _circa),
    ((names.SCORES,), _scored),
)


def _question(row: Fields) -> str:
    if not row.has(*names.QUESTION) and not row.has("input"):
        raise _missing(row, "question", "question=NAME")
    return (row.text(*names.QUESTION) if row.has(*names.QUESTION) else row.text("input")).strip()


def _context(row: Fields) -> str:
    lines = row.get(*names.CONTEXT)
    return "\n".join(_texts(row, lines if isinstance(lines, list) else [lines], "context"))


def _shuffled(row: Fields, context: str, question: str, answer: str, wrong: Sequence[str]) -> RawQuestion:
    """The right answer must not always come first, and the order must not change from run to run."""
    order = sorted([answer, *wrong], key=lambda text: hashlib.sha256(f"{context}{question}{text}".encode()).digest())
    return RawQuestion(row.place, context, question, Options(tuple(order)), answer, "answer_text")


def has_options(row: Fields) -> bool:
    return "options" in row.columns or not is_blank(row.get(*names.OPTIONS)) or bool(_option_columns(row))


def _options(row: Fields) -> Options:
    value = None if (columns := _mapped_columns(row, "options")) else row.get(*names.OPTIONS)
    listed = unpacked(value)
    labels: Sequence[Any] = ()
    if is_blank(value):
        labels = columns or _option_columns(row)
        listed = [row.column(name) for name in labels]
    elif isinstance(listed, dict):
        inner = Fields(listed, row.place)
        texts, given = inner.get("text"), inner.get("label")
        listed, labels = (texts, given) if isinstance(texts, list) else (list(listed.values()), list(listed))
    elif not isinstance(listed, list):
        raise row.error(f'the options are {shown(value)}, not a list. Write ["one", "two"], or give each a column.')
    elif listed and all(isinstance(item, dict) for item in listed):
        items = row.each(listed, "option")
        listed, labels = [item.get(*names.TEXT) for item in items], [item.get("label", "key") for item in items]
    labelled = isinstance(labels, list) and len(labels) == len(listed) and not any(map(is_blank, labels))
    return _unlettered(Options(_texts(row, listed), _texts(row, labels) if labelled else ()))


def _unlettered(options: Options) -> Options:
    """Options that all start with their own letter or number lose it. AQuA writes some twice."""
    marks = [MARK.match(text) for text in options.texts if text]
    found = [mark[1].lower() if mark else "" for mark in marks]
    if len(found) < 2 or found not in (list(ascii_lowercase[: len(found)]), [str(n + 1) for n in range(len(found))]):
        return options
    texts = tuple(MARK.sub("", text, count=1) for text in options.texts)
    labels = options.labels or (tuple(found) if len(found) == len(texts) else ())
    return _unlettered(Options(texts, labels, options.written or options.texts))


def _inline_options(row: Fields, question: str) -> tuple[str, Options]:
    """BBH ends a question with its options, a line each."""
    *before, listing = OPTIONS_HEADING.split(question)
    lines = [line.strip() for line in listing.splitlines() if line.strip()]
    if len(before) == 1 and all(line.startswith("- ") for line in lines):
        return before[0].strip(), Options(tuple(line[2:].strip() for line in lines))
    starts = [n for n, line in enumerate(lines) if (mark := MARK.match(line)) and mark[1] in "Aa"]
    if starts and (options := _unlettered(Options(tuple(lines[starts[-1] :])))).written:
        return OPTIONS_HEADING.sub("\n", question[: question.rindex(lines[starts[-1]])]).strip(), options
    raise _missing(row, "options and no wrong answer", "options=NAME, options=A,B,C or wrong=NAME")


def _wrong_answers(row: Fields) -> list[str]:
    columns = _mapped_columns(row, "wrong") or [row.columns.get("wrong", "")]
    if "wrong" not in row.columns:
        numbered = [key for key in row.values if WRONG_COLUMN.fullmatch(plain(key))]
        columns = [key for key in (*row.keys(*names.WRONG), *numbered) if key not in row.columns.values()]
    values: list[Any] = []
    for name in columns:
        listed = unpacked(value := row.column(name))
        # As text, [1, 2] may be one answer, so only a list of texts is taken apart.
        if isinstance(listed, list) and (listed is value or all(isinstance(item, str) for item in listed)):
            values += listed
        elif isinstance(value, str) and plain(name).endswith(("answers", "distractors")):
            values += value.split(next((mark for mark in ("\n", " | ", ";") if mark in value.strip()), "|"))
        else:
            values.append(value)
    return list(dict.fromkeys(filter(None, _texts(row, values, "wrong answer"))))


def _mapped_columns(row: Fields, ours: str) -> list[str]:
    mapped = row.columns.get(ours, "")
    return [name.strip() for name in mapped.split(",")] if "," in mapped and mapped not in row.values else []


def _option_columns(row: Fields) -> list[str]:
    runs, gap = _column_runs(tuple(row.values))
    if gap:
        raise row.error(f"the option columns skip one after {gap!r}. Map them as options=A,B,C.")
    if len(runs) > 1:
        raise row.error(f"the options could be {runs[0]} or {runs[1]}. Map them as options={','.join(runs[0])}.")
    return runs[0] if runs else []


@lru_cache(maxsize=256)
def _column_runs(keys: tuple[str, ...]) -> tuple[list[list[str]], str]:
    """Columns such as A, B, C or option_1, option_2, in the order of their names, and the last before any gap."""
    families: dict[tuple[str, bool], dict[int, str]] = {}
    for key in keys:
        if match := OPTION_COLUMN.fullmatch(plain(key)):
            stem, mark = match.groups()
            position = int(mark) if mark.isdecimal() else ascii_lowercase.index(mark) + 1
            families.setdefault((stem, mark.isdecimal()), {}).setdefault(position, key)
    runs = []
    for (stem, _), family in families.items():
        run, position = [], 0 if 0 in family else 1
        while position in family:
            run.append(family[position])
            position += 1
        if len(run) >= 2:
            if stem and len(run) < len(family):
                return [], run[-1]
            runs.append(run)
    return runs, ""


def _texts(row: Fields, values: Sequence[Any], what: str = "option") -> tuple[str, ...]:
    return tuple(as_text(value, row.place, what).strip() for value in values)


def _missing(row: Fields, what: str, mapping: str) -> InputError:
    return row.error(f"no {what} among {row.listing()}. Mend the row, or name the column {HOW_TO_MAP}: {mapping}.")
