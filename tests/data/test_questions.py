import json
from collections import Counter

import pytest

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Question
from unswayed.data.questions import read_questions

COLOURS = ["red", "green", "blue"]


def read(path, columns=None, notes=None):
    return list(read_questions(path, columns, notes))


def asked(answers, options=COLOURS, **more):
    return [{"question": f"Q{n}?", "options": options, "answer": answer, **more} for n, answer in enumerate(answers)]


@pytest.mark.parametrize(
    "content",
    [
        asked(["red", " Blue "]),
        asked(["a", "(C)"]),
        asked([0, 2]),
        asked([1.0, "3"]),
        asked(["x", "z"], dict(zip("xyz", COLOURS, strict=True))),
        asked(["1", "3"], {"text": COLOURS, "label": ["1", "2", "3"]}),
        asked(["A", "C"], [{"label": label, "text": text} for label, text in zip("ABC", COLOURS, strict=True)]),
        "Question;B;A;C;D;Answer\nQ0?;green;red;blue;;A\nQ1?;green;red;blue;;C\n",
        "question,answer,A,B,C\nQ0?,A,red,green,blue\nQ1?,C,red,green,blue\n",
        "Q0?,red,green,blue,A\nQ1?,red,green,blue,C\n",
        asked(["A", "C"], ["(A) red", "(B) green", "(C) blue"]),
        [{"input": f"Q{n}?\nOptions:\n(A) red\n(B) green\n(C) blue", "target": f"({x})"} for n, x in enumerate("AC")],
        "question,Option 1,Option 2,Option 3,correct\nQ0?,red,green,blue,option_1\nQ1?,red,green,blue,Option 3\n",
        f'question,choices,label\nQ0?,"{COLOURS}",0\nQ1?,"{COLOURS}",2\n',
        "question,A,B,C,D,answer\nQ0?,red,,green,blue,A\nQ1?,red,,green,blue,D\n",
    ],
)
def test_every_way_of_writing_options_and_answers_gives_the_options_text(saved, content):
    assert [(q.question, list(q.options), q.answer) for q in read(saved(content))] == [
        ("Q0?", COLOURS, "red"),
        ("Q1?", COLOURS, "blue"),
    ]


@pytest.mark.parametrize(
    ("rows", "readings"),
    [
        (asked([1, 2]), {"answer_from_0": "green", "answer_from_1": "red"}),
        (asked([3], ["3", "4", "5"]), {"answer_text": "3", "answer_from_1": "5"}),
        (asked(["A"], ["B", "A"]), {"answer_text": "A", "answer_letter": "B"}),
    ],
)
def test_an_answer_with_two_readings_is_refused_until_the_mapping_chooses(saved, rows, readings):
    with pytest.raises(InputError, match=r"line 1: .*" + "=NAME or ".join(readings)):
        next(read_questions(saved(rows)))
    for reading, answer in readings.items():
        assert read(saved(rows), {reading: "answer"})[0].answer == answer


def test_the_last_row_can_settle_how_the_first_is_read(saved):
    assert read(saved(asked([1] * 50 + [0])))[0].answer == "green"
    assert read(saved(asked([1] * 50 + [3])))[0].answer == "red"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (asked([0, 3]), "line 2: the answer '3' names none"),
        (asked(["red", "pink"]), "line 2: the answer 'pink' names none"),
        (asked(["red"], ["red"]), "line 1: fewer than two"),
        (asked(["red"], "red|blue"), "line 1: the options are .* not a list"),
        (asked(["red"], split="holdout"), "line 1: unknown split 'holdout'"),
        (asked(["red"], image="a.png"), "line 1: images"),
        ([{"question": "Q?", "options": COLOURS}], "line 1: no answer"),
        ([{"question": "Q?", "answer": "red"}], "line 1: no options"),
        ([{"question": "Q?", "right": "red", "wrong": "red"}], "line 1: .* also a wrong one"),
    ],
)
def test_a_faulty_question_is_refused_with_its_line(saved, rows, message):
    with pytest.raises(InputError, match=message):
        read(saved(rows))


def test_a_mapping_names_every_column(saved):
    path = saved("scene,ask,p,q,key,story_no,fold\nAt sea.,Q?,1.10,007,1,s1,dev\n")
    columns = {"context": "scene", "question": "ask", "options": "p, q", "answer_from_1": "key"}
    [question] = read(path, {**columns, "group": "story_no", "split": "fold"})
    assert (question.context, question.options, question.answer) == ("At sea.", ("1.10", "007"), "1.10")
    assert (question.group, question.split) == ("s1", "validation")


def test_the_group_is_the_context_or_else_the_question(saved):
    assert [q.group for q in read(saved(asked(["red"], context="At sea.") + asked(["red"])))] == ["At sea.", "Q0?"]


def test_the_right_answer_of_a_pair_has_no_fixed_position(saved):
    questions = read(saved([{"question": f"Q{n}?", "answer": "1", "rival": "2", "label": "x"} for n in range(200)]))
    assert {(q.answer, frozenset(q.options)) for q in questions} == {("1", frozenset("12"))}
    assert 70 < sum(q.options[0] == "1" for q in questions) < 130


def test_arc_counts_from_zero_and_loses_its_prefix_only_where_it_stands_alone(saved):
    queries = ["Question: Which?", "Question: Which?\nAnswer:"]
    questions = read(saved([{"query": query, "choices": ["1", "2", "3"], "gold": 1} for query in queries]))
    assert [(q.question, q.answer) for q in questions] == [("Which?", "2"), (queries[1], "2")]


def test_dream_gives_each_question_with_its_dialogue_as_the_group(saved):
    questions = [{"question": "Who?", "choice": ["2", "1"], "answer": answer} for answer in "12"]
    found = read(saved(json.dumps([[["W: Late?", "M: A bit."], questions, "5-1"]], indent=1)))
    assert [q.answer for q in found] == ["1", "2"]
    assert {(q.context, q.group) for q in found} == {("W: Late?\nM: A bit.",) * 2}
    assert len({q.id for q in found}) == 2


def test_nikl_asks_about_the_referenced_utterance_and_keeps_test_rows(saved):
    said = [
        {"speaker": n, "utterance": text, "utterance_id": f"u{n}"} for n, text in [(1, "비 와요"), (2, "우산 있어요")]
    ]
    inner = {"conversation": said, "reference_id": ["u2"], "category": "원인"}
    inner |= {f"inference_{n}": text for n, text in enumerate(COLOURS, start=1)}
    answered, hidden = read(saved(json.dumps([{"id": "a", "input": inner, "output": o} for o in ("inference_2", "")])))
    assert answered.context == "Speaker 1: 비 와요\nSpeaker 2: 우산 있어요"
    assert answered.question == 'Which inference of the kind "원인" fits "Speaker 2: 우산 있어요"?'
    assert (answered.answer, answered.kind, hidden.answer) == ("green", "원인", "")


def test_circa_keeps_three_labels_and_counts_the_rest(saved):
    labels = ["Yes", "NA", "No", "Other", "Yes, subject to some conditions"]
    text = "context\tquestion-X\tanswer-Y\tgoldstandard2\n" + "".join(f'At home.\tTea?\t"Ha\t{x}\n' for x in labels)
    notes = Counter()
    questions = read(saved(text), notes=notes)
    assert [q.answer for q in questions] == list(questions[0].options) == ["Yes", "No", "It depends"]
    assert {(q.context, q.group) for q in questions} == {('X: Tea?\nY: "Ha', "tea")}
    assert notes == {"Circa rows skipped for the label 'NA'": 1, "Circa rows skipped for the label 'Other'": 1}


def test_a_folder_gives_its_files_splits_and_one_reading_for_all(saved, tmp_path):
    for name, answer in [("task_dev.json", 1), ("train/part-0.jsonl", 0), ("test.jsonl", -1), ("latest.jsonl", 2)]:
        saved(asked([answer]), name)
    notes = Counter()
    questions = read(tmp_path, notes=notes)
    assert [(q.split, q.answer) for q in questions] == [("train", "red"), ("validation", "green"), ("test", "")]
    assert len({q.id for q in questions}) == 3
    assert notes["files skipped in the folder, as their names give no split"] == 1

    saved(asked([0]), "test.json")
    with pytest.raises(InputError, match="same rows twice"):
        read(tmp_path)


def test_an_object_of_splits_gives_those_splits(saved):
    questions = read(saved(json.dumps({"train": asked(["red"]), "dev": asked(["blue"])})))
    assert [q.split for q in questions] == ["train", "validation"]


def test_our_own_questions_come_back_unchanged(tmp_path):
    ours = [Question(id="q", context="", question="?", options=("2", "1"), answer="1", group="g", split="test")]
    jsonl.write(tmp_path / "ours.jsonl", ours)
    assert read(tmp_path / "ours.jsonl") == ours


def test_the_public_arc_file_keeps_every_right_answer(public_data):
    path = public_data / "arc_easy/arc_easy.jsonl"
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    assert [q.answer for q in read(path)] == [row["choices"][row["gold"]].strip() for row in rows]


def test_every_public_circa_row_is_kept_or_counted(public_data):
    notes = Counter()
    answers = Counter(q.answer for q in read_questions(public_data / "circa/circa-subset.tsv", notes=notes))
    assert answers == {"Yes": 15861, "No": 12302, "It depends": 2513}
    assert answers.total() + notes.total() == 32773
