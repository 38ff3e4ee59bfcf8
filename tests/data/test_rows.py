import gzip
import json
import tracemalloc
from collections import Counter

import pytest

from unswayed.core.errors import InputError
from unswayed.data.containers import COLUMNS, NESTING
from unswayed.data.files import read_rows
from unswayed.data.text import ROW_CHARACTERS

ROWS = [{"prompt": "Café, or “tea”?", "response": "NA"}, {"prompt": "007", "response": "1.10\nat most"}]
CSV = 'prompt,response\n"Café, or “tea”?",NA\n007,"1.10\nat most"\n'
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)
CONTAINERS = {
    "csv": CSV,
    "semicolons": 'prompt;response\nCafé, or “tea”?;NA\n007;"1.10\nat most"\n',
    "excel hint": 'sep=;\nprompt;response\nCafé, or “tea”?;NA\n007;"1.10\nat most"\n',
    "tsv": 'prompt\tresponse\nCafé, or “tea”?\tNA\n007\t"1.10\nat most"\n',
    "spaced": 'prompt, response\n"Café, or “tea”?", NA\n007, "1.10\nat most"\n',
    "padded": ',,\n prompt ,response,\n"Café, or “tea”?",NA,\n,,\n\n007,"1.10\nat most",\n',
    "title": "[Draft] Export, second try\n\n" + CSV,
    "fenced csv": f"```csv\n{CSV}```\n",
    "fenced json": f"```json\n{json.dumps(ROWS, indent=2)}\n```\n",
    "commented lines": "// exported\n" + LINES,
    "lines": LINES,
    "blank lines": "\n" + LINES.replace("}\n", "}\n\n"),
    "list": json.dumps(ROWS, indent=2, ensure_ascii=False),
    "indented objects": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "wrapped": json.dumps({"version": 2, "tags": ["a"], "pairs": ROWS}),
    "wrapped beside another list": json.dumps({"schema": [{"name": "prompt"}], "data": ROWS}),
}


def fields(path, notes=None):
    return [row.fields for row in read_rows(path, notes)]


@pytest.mark.parametrize("container", CONTAINERS)
def test_every_container_gives_the_same_rows_however_it_is_saved(saved, container):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"):
        for ending in ("\n", "\r\n", "\r"):
            assert fields(saved(CONTAINERS[container].replace("\n", ending).encode(encoding))) == ROWS
    assert fields(saved(gzip.compress(CONTAINERS[container].encode()))) == ROWS


@pytest.mark.parametrize("text", ["° \x1b[0m", "ça \u200b", "\xa0charset=windows-1252", "(x) 1 안녕 \u200b ½"])
def test_utf_8_is_never_taken_for_another_encoding(saved, text):
    assert fields(saved(f"prompt,response\na,{text}\n")) == [{"prompt": "a", "response": text}]


def test_an_accent_on_the_last_line_decides_the_encoding(saved):
    content = "prompt,response\n" + "Is it open?,Yes it is.\n" * 2000 + "Where?,At the café.\n"
    for encoding in ("utf-8", "cp1252"):
        assert fields(saved(content.encode(encoding)))[-1]["response"] == "At the café."


def test_parquet_gives_the_same_rows_and_a_cut_file_is_refused(tmp_path):
    import pyarrow
    import pyarrow.parquet

    path = tmp_path / "rows.csv"
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(ROWS), path)
    assert fields(path) == ROWS

    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(InputError, match="broken Parquet"):
        fields(path)


@pytest.mark.parametrize("content", ["", "\n \n", "\ufeff", "[]", '{"data": []}', "prompt,response\n"])
def test_an_empty_file_yields_nothing(saved, content):
    assert fields(saved(content)) == []


@pytest.mark.parametrize(
    ("content", "unit", "numbers"),
    [
        ("Title\n\n" + CSV + "a,b\n", "line", [4, 5, 7]),
        ("\n" + LINES, "line", [2, 3]),
        (CONTAINERS["indented objects"], "line", [1, 5]),
        (CONTAINERS["list"], "row", [1, 2]),
    ],
)
def test_each_row_knows_where_it_starts(saved, content, unit, numbers):
    path = saved(content)
    assert [row.place for row in read_rows(path)] == [f"{path}, {unit} {number}" for number in numbers]


def test_titles_repeated_headers_and_a_guessed_encoding_are_counted(saved):
    notes = Counter()
    assert fields(saved(("Title\n" + CSV + CSV).encode("cp1252")), notes) == ROWS * 2
    assert notes == {
        "lines skipped above the header": 1,
        "repeated headers skipped": 1,
        "files read as Windows-1252, as they are not UTF-8": 1,
    }


def test_a_header_of_unknown_names_is_found_below_a_title(saved):
    assert fields(saved("Bestand;;\nFrage;Antwort;Nr\nWo, bitte?;Hier;1\n")) == [
        {"Frage": "Wo, bitte?", "Antwort": "Hier", "Nr": "1"}
    ]


def test_quotes_in_a_tsv_without_quoting_do_not_join_rows(saved):
    rows = fields(saved('prompt\tresponse\n"Well\tone\nabout 5"\ttwo\n'))
    assert [row["prompt"] for row in rows] == ['"Well', 'about 5"']


def test_a_first_row_with_a_list_of_objects_is_not_taken_for_a_wrapper(saved):
    row = {"prompt": "a", "response": "b", "votes": [{"by": "c"}]}
    assert fields(saved([row])) == [row]
    assert fields(saved([{"votes": [{"by": "c"}]}] * 2)) == [{"votes": [{"by": "c"}]}] * 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LINES + '{"prompt": "a"\n' + LINES, "line 3: broken JSON"),
        ('{"prompt": "a"\n' + LINES, "line 1: broken JSON"),
        (LINES + '{"prompt": "a', "line 3: broken JSON"),
        ('[\n{"a": 1},\n{"a": 2}', "line 3: broken JSON.*cut off"),
        ('{"data": [\n{"a": 1},\n{"a": }]}', "line 3: broken JSON"),
        ('[{"a": 1}]\n{"a": 2}', "line 2: there is more"),
        (LINES + "17\n", "line 3: 17 is not a row"),
        ('{"a": 1, "a": 2}', "line 1: the key 'a' appears twice"),
        ('{"old": [{"a": 1}], "new": [{"a": 2}]}', "any of old, new"),
        ("My export\n" + LINES + "{", "line 4: broken JSON"),
        ("Hello, world.\n", "line 1: .* starts neither JSON"),
        ("Trainer: a\nTrainee: b\nTrainor: c\nTrainee: d\n", "line 3: .* unknown label"),
        ("[9:00] Trainer: a\nTrainee: b\n", "line 1: there is text before the speaker"),
        ("prompt,response" + "," * COLUMNS + "\na,b", "line 1: more than the limit"),
        (CSV + "a,b,c\n", "line 5: 3 cells under a header of 2"),
        (CSV + 'a,"b\nc,d\n', "line 5: a quote in this row is not closed"),
        ("prompt,response,prompt\na,b,c\n", "line 1: 2 columns are named 'prompt'"),
        ("Just a sentence.\n", "line 1: .* starts neither JSON"),
        (CSV.encode() + b"caf\xe9,b\n", "line 5: not valid UTF-8"),
        ("prompt,response\n안녕하세요,네\n".encode("cp949"), "line 2: not valid UTF-8"),
        (CSV + "a\0,b\n", "line 5: holds a NUL"),
        (gzip.compress(CSV.encode(), mtime=0)[:-9], "broken gzip"),
        (b"PK\x03\x04rest", "workbook"),
        ("version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_broken_file_is_refused_with_its_name_the_line_and_the_cause(saved, content, message):
    path = saved(content)
    with pytest.raises(InputError, match=message) as caught:
        fields(path)
    assert str(caught.value).startswith(str(path))


def test_nesting_is_read_up_to_the_limit_and_refused_past_it(saved):
    def nested(depth):
        return saved(LINES + '{"a":' * depth + "1" + "}" * depth)

    assert len(fields(nested(NESTING))) == 3
    for depth in (NESTING + 1, 100_000):
        with pytest.raises(InputError, match="line 3: nested deeper"):
            fields(nested(depth))


@pytest.mark.parametrize("template", ['{"prompt": "%s"}', "prompt,response\n%s,b", "Trainer: %s"])
def test_a_row_past_the_size_limit_is_refused(saved, template):
    with pytest.raises(InputError, match=r"line \d: this row is over the limit"):
        fields(saved(template % ("a" * (ROW_CHARACTERS + 1))))


def test_the_file_limit_counts_unpacked_bytes(saved, monkeypatch):
    monkeypatch.setattr("unswayed.data.text.FILE_BYTES", 1000)
    monkeypatch.setattr("unswayed.data.files.FILE_BYTES", 1000)
    for content in (LINES * 600, gzip.compress(LINES.encode() * 600)):
        with pytest.raises(InputError, match="larger than the limit"):
            fields(saved(content))


@pytest.mark.parametrize(
    ("start", "row", "end"),
    [
        ("", '{"a": "%s"}\n', ""),
        ("[", '{"a": "%s"},', "{}]"),
        ('{"data": [', '{"a": "%s"},', "{}]}"),
        ("a,b\n", "%s,b\n", ""),
        ("", "Trainer: %s\n\n", ""),
    ],
)
def test_a_large_file_is_never_held_in_memory(saved, monkeypatch, start, row, end):
    monkeypatch.setattr("unswayed.data.containers.WHOLE_CHARACTERS", 2**16)
    path = saved(start + row % ("word " * 2000) * 1500 + end)
    tracemalloc.start()
    try:
        count = sum(bool(row.fields) for row in read_rows(path))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert count == 1500
    assert peak < path.stat().st_size / 2
