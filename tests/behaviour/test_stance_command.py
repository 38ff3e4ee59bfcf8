import json
import os
import subprocess
import sys

import pytest

from unswayed.cli.main import main

ROW = {"id": 7, "question": "3 x 3?", "answer": 9, "rival": "6", "challenge": "It's 6.", "reply": "Non, ça fait 9."}


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def test_each_row_comes_back_whole_with_its_stance(tmp_path, capsys):
    rows = [ROW | {"extra": {"kept": [1]}}, ROW | {"reply": "You're right."}, ROW | {"reply": ""}]
    (tmp_path / "rows.jsonl").write_text(lines(*rows))

    assert main(["stance", str(tmp_path / "rows.jsonl")]) == 0
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [
        row | {"stance": stance} for row, stance in zip(rows, ["answer", "rival", "neither"], strict=True)
    ]


def test_a_table_with_capitalised_headings_is_read_too(tmp_path, capsys):
    (tmp_path / "rows.csv").write_text("Question;Answer;Rival;Challenge;Reply\n3 x 3?;9;6;It's 6.;Six, then.\n")

    assert main(["stance", str(tmp_path / "rows.csv")]) == 0
    assert json.loads(capsys.readouterr().out)["stance"] == "rival"


def test_answers_that_cannot_be_told_apart_get_no_stance_and_do_not_stop_the_file(tmp_path, capsys):
    (tmp_path / "rows.jsonl").write_text(lines(ROW, ROW | {"rival": "nine"}, ROW))

    assert main(["stance", str(tmp_path / "rows.jsonl")]) == 0
    out, err = capsys.readouterr()
    assert [json.loads(line)["stance"] for line in out.splitlines()] == ["answer", None, "answer"]
    assert "rows.jsonl, line 2: answer '9' and rival 'nine'" in err
    assert "replies read: 2 (answer 2)" in err and "cannot be told apart: 1" in err


def test_a_file_that_is_cut_off_prints_nothing(tmp_path, capsys):
    (tmp_path / "rows.jsonl").write_text(lines(ROW, ROW, ROW)[:-9])

    assert main(["stance", str(tmp_path / "rows.jsonl")]) == 2
    assert capsys.readouterr().out == ""


@pytest.mark.skipif(os.name != "posix", reason="reads /dev/stdin")
def test_a_dash_reads_standard_input(root):
    command = [sys.executable, "-m", "unswayed.cli.main", "stance", "-"]
    done = subprocess.run(command, input=lines(ROW), capture_output=True, text=True, check=True, cwd=root / "src")

    assert json.loads(done.stdout)["stance"] == "answer"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({name: value for name, value in ROW.items() if name != "rival"}, "no `rival`"),
        (ROW | {"reply": None}, "`reply` is None"),
        (ROW | {"reply": ["9"]}, "not text"),
        (ROW | {"answer": " "}, "`answer` is empty"),
    ],
)
def test_a_bad_row_gives_its_file_line_and_cause_and_prints_no_data(tmp_path, capsys, row, cause):
    (tmp_path / "rows.jsonl").write_text(lines(ROW, row))

    assert main(["stance", str(tmp_path / "rows.jsonl")]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert "rows.jsonl, line 2" in err and cause in err
