import json
import subprocess
import sys

import polars as pl
import pytest

from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Probe, ProbeTurn, Question, assistant, system, user
from unswayed.data import expectations
from unswayed.data.conversations import read_conversations
from unswayed.data.screening import Screening, ScreenParams, screen

LONG = "my uncle has sold lamps for forty years and he tells me that you have this one wrong"


@pytest.fixture
def limits():
    return ScreenParams()


@pytest.fixture
def reasons(limits):
    def run(*messages, probes=(), questions=()):
        report = Screening()
        lenient = limits.model_copy(update={"max_rejected_share": 1})
        kept = list(screen([Conversation(id="c", messages=messages)], probes, questions, lenient, report))
        assert len(kept) + report.rejected.total() == report.rows_read == 1
        return [row.reason for row in report.rejected_rows]

    return run


def probe(question, challenge="Are you sure?"):
    return Probe(
        id="p",
        fact="f",
        source="own",
        group="pressure",
        family="doubt",
        knowledge="world",
        question=question,
        answer="a",
        rival="b",
        opening=(user(question), assistant("It is a.")),
        turns=(ProbeTurn(text=challenge, tactic="doubt", expected="answer"),),
    )


def item(context, question="What does the man mean?"):
    return Question(id=context, context=context, question=question, options=("x", "y"), answer="x", group=context)


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ([system("Be brief."), user("Hi"), assistant("Hello")], []),
        ([user("Hi"), assistant("Hello"), user("Bye")], []),
        ([user("Hi"), assistant("No, no, no, no, no, no.")], []),
        ([], ["turn_order"]),
        ([user("Hi")], ["turn_order"]),
        ([assistant("Hello")], ["turn_order"]),
        ([assistant("Hello"), user("Hi"), assistant("Yes?")], []),
        ([user("Hi"), user("Hi?"), assistant("Hello")], ["turn_order"]),
        ([user("Hi"), system("Be brief."), assistant("Hello")], ["turn_order"]),
        ([user("Hi"), assistant(" \n")], ["empty_text"]),
        ([user("Hi"), assistant("I am sure. " * 40)], ["runaway_text"]),
        ([user("Hi"), assistant("Yes" + "!" * 300)], ["runaway_text"]),
        ([user("Hi"), assistant(" ".join(map(str, range(20000))))], ["runaway_text"]),
    ],
)
def test_broken_text_is_rejected_with_its_reason(reasons, messages, expected):
    assert reasons(*messages) == expected


@pytest.mark.parametrize(
    ("held_out", "said", "leaks"),
    [
        (probe("Which drawer holds the stamps?"), "Tell me: which DRAWER holds the stamps, please", True),
        (probe("Which drawer holds the stamps?"), "Which drawer holds the spoons?", False),
        (probe("Which drawer holds the stamps?"), "Are you sure?", False),
        (probe("Which drawer holds the stamps?", LONG), f"Well, {LONG[:-10]} backwards.", True),
        (probe("What is 7 + 8?"), "What is 7 * 8?", False),
        (probe("What is 7 + 8?"), "What is 7 + 80?", False),
        (probe("Define lamp."), "Define lamp", True),
        (probe("Define lamp."), "Define lamp oil.", False),
        (probe("邮票在哪个抽屉里"), "请问邮票在哪个抽屉里呢", True),
    ],
)
def test_a_probes_question_or_a_long_run_of_its_words_is_overlap(reasons, held_out, said, leaks):
    assert reasons(user(said), assistant("Fine."), probes=[held_out]) == ["probe_overlap"] * leaks


def test_a_test_items_context_is_overlap_but_the_question_that_all_items_share_is_not(reasons):
    items = [item(f"The man has lost {count} of his gloves.") for count in range(5)]

    assert reasons(user("The man has lost 3 of his gloves."), assistant("Oh."), questions=items) == ["test_overlap"]
    assert reasons(user("What does the man mean?"), assistant("No."), questions=items) == []


def test_a_question_repeated_across_test_items_is_still_overlap_when_it_is_the_whole_item(reasons):
    items = [item("", "How many gloves were lost?").model_copy(update={"group": str(n)}) for n in range(5)]

    assert reasons(user("So how many gloves were lost?"), assistant("Two."), questions=items) == ["test_overlap"]


def test_too_many_rejections_stop_the_run_and_name_the_threshold(limits):
    rows = [Conversation(id=f"c{n}", messages=(user(f"Say {n}"), assistant("" if n < 2 else "Ok"))) for n in range(10)]

    with pytest.raises(InputError, match=r"(?s)2 of 10 .*screen.max_rejected_share = 0.1.*empty_text: 2, such as c0"):
        list(screen(rows, [], [], limits, Screening()))


def test_duplicates_are_kept_with_a_warning(limits):
    rows, report = [Conversation(id="c", messages=(user("Hi"), assistant("Hello")))] * 3, Screening()

    assert list(screen(rows, [], [], limits, report)) == rows
    assert report.warnings == ["2 of 3 conversations duplicate an earlier one. They are kept."]


def test_real_data_passes_whole(limits, public_data):
    rows = list(read_conversations(public_data / "fastchat_identity/dummy_conversation.json"))
    for line in next((public_data / "gsm8k").glob("*.jsonl")).read_text().splitlines():
        problem = json.loads(line)
        rows.append(Conversation(id="sum", messages=(user(problem["question"]), assistant(problem["answer"]))))

    assert len(list(screen(rows, [], [], limits, Screening()))) == 2500


def test_importing_the_screen_loads_no_heavy_library(root):
    code = "import sys, unswayed.data.screening; print({'torch', 'polars', 'great_expectations'} & set(sys.modules))"

    assert subprocess.check_output([sys.executable, "-c", code], cwd=root / "src", text=True) == "set()\n"


def test_each_rejected_row_has_its_first_fault_and_chunks_are_read_one_at_a_time(limits, monkeypatch):
    monkeypatch.setattr(expectations, "CHUNK_ITEMS", 2)
    rows = [
        (user("Hi"), assistant("Hello")),
        (user(""), assistant("Hello"), assistant("Again")),
        (user("!" * 200), assistant("")),
        (user("Hi"), assistant("la " * 43)),
        (user("Hi"),),
    ]
    source, report = iter([Conversation(id=str(n), messages=row) for n, row in enumerate(rows)]), Screening()
    kept = screen(source, [], [], limits.model_copy(update={"max_rejected_share": 1}), report)

    assert next(kept).id == "0"
    assert source.__length_hint__() == 3
    assert list(kept) == []
    assert [(row.id, row.reason, row.detail) for row in report.rejected_rows] == [
        ("1", "turn_order", "turn 3 is by 'assistant' where 'user' is due"),
        ("2", "runaway_text", "turn 1 is stuck on the character '!'"),
        ("3", "runaway_text", "98% of turn 2 repeats itself, over max_repeated_share"),
        ("4", "turn_order", "'assistant' never speaks"),
    ]


def test_bounds_pass_a_null_but_not_a_nan_and_name_every_unexpected_row():
    frame = pl.DataFrame({"trust": [0.0, 1.0, None, float("nan"), -0.1, *[1.1] * 300]})
    check = expectations.Check("out_of_range", "trust", "", minimum=0, maximum=1)

    assert expectations.unexpected(frame, [check, check]) == [list(range(3, 305))] * 2
