import contextlib
import csv
import io
import json
from unittest import mock

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from unswayed.core.errors import InputError
from unswayed.data import containers
from unswayed.data.conversations import read_conversations
from unswayed.data.fields import CIRCA
from unswayed.data.files import read_rows
from unswayed.data.questions import read_questions

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=HealthCheck)
AWKWARD = ['"', ",", ";", "\t", "\n", " ", "\\", "é", "😀", "\u2028", "NA", "007", "1.10", "{", "[", "Trainer:", "a"]
texts = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=8).map("".join).filter(str.strip)
KEYS = (
    *("messages", "role", "content", "type", "speaker", "text", "turn", "id", "format", "data", "prompt", "response"),
    *("history", "question", "options", "answer", "wrong", "label", "input", "inference_1", "A", "B", *CIRCA),
)
keys = st.sampled_from(KEYS)
values = st.recursive(
    st.one_of(st.none(), st.booleans(), st.integers(-1, 3), texts, st.sampled_from(["user", "assistant", ""])),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=8,
)


def table(rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def read_or_refuse(path):
    for reader in (read_conversations, read_questions):
        try:
            for record in reader(path):
                assert type(record).model_validate_json(record.model_dump_json()) == record
        except InputError as error:
            assert str(error).startswith(str(path))


@seeded
@given(
    st.lists(st.tuples(texts, texts), min_size=1, max_size=4),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_any_text_survives_any_container(saved, pairs, encoding, ending):
    rows = [{"prompt": prompt, "response": response} for prompt, response in pairs]
    tables = [table([("prompt", "response"), *pairs], delimiter) for delimiter in ",;\t"]
    lines = "\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    for content in [*tables, lines, json.dumps(rows, indent=1), json.dumps({"data": rows})]:
        path = saved(content.replace("\n", ending).encode(encoding))
        assert [tuple(turn.content for turn in found.messages) for found in read_conversations(path)] == pairs


@seeded
@given(st.lists(st.dictionaries(keys, values, max_size=4), max_size=6), st.integers(1, 90), st.sampled_from([None, 1]))
def test_json_reads_the_same_whole_or_streamed(saved, rows, block, indent):
    with mock.patch.object(containers, "WHOLE_CHARACTERS", block):
        assert [row.fields for row in read_rows(saved(json.dumps(rows, indent=indent)))] == rows


@seeded
@given(
    st.lists(st.tuples(st.permutations(["0", "1", "2", "A", "B", "x"]), st.integers(0, 2)), min_size=1, max_size=4),
    st.sampled_from(["answer_text", "answer_letter", "answer_from_0", "answer_from_1"]),
)
def test_an_answer_is_read_rightly_or_refused_but_never_misread(saved, questions, reading):
    def written(options, at):
        return {"answer_text": options[at], "answer_letter": "ABC"[at], "answer_from_0": at}.get(reading, at + 1)

    path = saved(
        [{"question": "?", "options": options[:3], "answer": written(options, at)} for options, at in questions]
    )
    right = [options[at] for options, at in questions]
    assert [q.answer for q in read_questions(path, {reading: "answer"})] == right
    with contextlib.suppress(InputError):
        assert [q.answer for q in read_questions(path)] == right


@seeded
@given(st.lists(st.dictionaries(keys, values, max_size=5) | values, max_size=3))
def test_rows_of_any_shape_are_read_or_refused_by_name(saved, rows):
    read_or_refuse(saved(rows))


@seeded
@given(
    st.sampled_from(
        [
            b'question,A,B,answer\n"a, b",c,d,A\ne,f,g,B\n',
            b'{"data": [{"messages": [{"role": "user", "content": "a"}, {"role": "assistant", "content": "b"}]}]}',
            b"turn\tspeaker\ttext\n1\tA\ta\n2\tB\tb\n",
            b"Trainer: a\nTrainee: b\n\nTrainer: c\n",
        ]
    ),
    st.integers(0, 100),
    st.integers(0, 10),
    st.binary(max_size=4) | texts.map(str.encode),
)
def test_a_damaged_file_is_read_or_refused_by_name(saved, whole, at, lost, noise):
    at %= len(whole)
    read_or_refuse(saved(whole[:at] + noise + whole[at + lost :]))
