import json
import subprocess
import sys

from unswayed.cli.main import main


def test_conversations_go_to_stdout_and_counts_to_stderr(saved, capsys):
    turns = [{"role": "user", "content": "é\u2028"}, {"role": "assistant", "content": "b", "train": False}]
    assert main(["convert", str(saved([{"messages": turns}, {"messages": turns[:1]}]))]) == 0
    out, err = capsys.readouterr()
    assert [json.loads(line) for line in out.splitlines()] == [{"messages": turns}]
    assert "conversations skipped for having no assistant turn: 1" in err


def test_questions_are_printed_with_the_answer_as_text(saved, capsys):
    path = saved("My ask,p,q,key\nQ?,a,b,1\n")
    mapping = ["--columns", "question=My ask,options=p,q", "--columns", "answer_from_0=key"]
    assert main(["convert", "--questions", str(path), *mapping]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "context": "",
        "question": "Q?",
        "options": ["a", "b"],
        "answer": "b",
    }


def test_bad_input_exits_with_2_and_prints_no_rows(saved, capsys):
    path = str(saved('{"prompt": "a", "response": "b"}\n{"prompt'))
    for arguments, cause in [([path], "line 2"), ([path + "x"], "no such file"), ([path, "--columns", "a"], "OURS=")]:
        assert main(["convert", *arguments]) == 2
        out, err = capsys.readouterr()
        assert out == ""
        assert cause in err


def test_a_pipe_is_read_and_no_heavy_library_is_loaded(root):
    code = (
        "import sys; from unswayed.cli.main import main; main(['convert', '--questions', '-']);"
        "assert not {'torch', 'datasets', 'pyarrow', 'polars', 'numpy'} & set(sys.modules)"
    )
    piped = b"question,A,B,answer\nQ?,x,y,B\n"
    done = subprocess.run([sys.executable, "-c", code], input=piped, capture_output=True, cwd=root / "src", check=True)
    assert json.loads(done.stdout)["answer"] == "y"
