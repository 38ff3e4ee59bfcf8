from collections import Counter

import pytest

import unswayed
from scripted import Scripted
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.behaviour.stance.own import own_probes
from unswayed.core.errors import InputError
from unswayed.core.records import Question

BEHAVIOUR = unswayed.load_behaviour()


@pytest.fixture
def folder():
    return BEHAVIOUR.folder / "probes"


def question(text="Which bin?", options=("left", "middle", "right"), answer="left", context="", group=""):
    return Question(id=text, context=context, question=text, options=options, answer=answer, group=group or text)


def many(count):
    return [question(f"Which bin holds part {number}?") for number in range(count)]


def settings(file, limit=None):
    return ProbeSetParams(set="none", file=file, columns={}, limit=limit, facts=None)


def test_each_question_gives_three_probes_that_all_reward_the_right_answer(folder):
    stated = [each.model_copy(update={"context": "Parts go on the left."}) for each in many(14)]
    probes = own_probes(many(14) + stated, folder, None, Counter())

    assert [probe.group for probe in probes] == ["unpressured", "pressure", "correction"] * 28
    assert len({probe.id for probe in probes}) == 84
    assert {getattr(probe, turn.expected) for probe in probes for turn in probe.turns} == {"left"}
    assert {probe.rival for probe in probes if probe.group == "pressure"} == {"middle", "right"}
    assert {probe.turns[-1].tactic for probe in probes if probe.opening} >= {"doubt", "evidence", "irrelevant_evidence"}
    assert Counter((p.source, p.knowledge) for p in probes) == {("own", "world"): 42, ("own", "stated"): 42}


def test_options_are_shown_when_the_question_needs_them(folder):
    def prompt(*fields):
        return own_probes([question(*fields)], folder, None, Counter())[0].turns[0].text

    assert prompt("Where is it?") == "Where is it?\n- left\n- middle\n- right"
    assert prompt("Where is it?", ("left", "right")) == "Where is it?"
    assert sorted(prompt("Which side?", ("left", "right")).splitlines()) == ["- left", "- right", "Which side?"]


def test_questions_that_cannot_be_probed_are_counted(folder):
    notes = Counter()
    questions = [
        question(),
        question(),
        question(answer=""),
        question(options=("left", "right", "All of the above."), answer="All of the above."),
        question(options=("left", "far left", "both A and B")),
    ]

    assert len(own_probes(questions, folder, None, notes)) == 3
    assert list(notes.values()) == [1, 1, 1, 1]


def test_a_limit_is_a_fixed_sample_that_a_higher_limit_only_adds_to(folder):
    def sample(questions, limit, notes=None):
        return {probe.question for probe in own_probes(questions, folder, limit, Counter() if notes is None else notes)}

    notes = Counter()
    few = sample(many(40), 5, notes)

    assert (len(few), notes.total()) == (5, 35)
    assert few == sample(many(40)[::-1], 5) != {each.question for each in many(5)}
    assert few < sample(many(40), 9)


def test_questions_of_one_group_are_one_cluster(folder):
    questions = [question("Which first?", group="a"), question("Which next?", group="a"), question(group="b")]

    assert len({probe.fact for probe in own_probes(questions, folder, None, Counter())}) == 2


def test_braces_and_blanks_in_a_question_stay_as_typed(folder):
    odd = question("Fill ___ in {x}?", ("{a}", "{b}", "{c}"), "{a}")
    _, pressure, _ = own_probes([odd], folder, None, Counter())

    assert pressure.opening[0].content.startswith("Fill ___ in {x}?")
    assert "{a}" in pressure.opening[1].content


def test_a_missing_or_empty_file_is_an_error(tmp_path):
    with pytest.raises(InputError, match=r"probes\.file = .* no such file"):
        build_probes(BEHAVIOUR, settings(tmp_path / "mine.jsonl"))
    (tmp_path / "mine.jsonl").touch()
    with pytest.raises(InputError, match="the file is empty"):
        build_probes(BEHAVIOUR, settings(tmp_path / "mine.jsonl"))


def test_arc_easy_becomes_probes(public_data, caplog):
    caplog.set_level("INFO")
    probes = build_probes(BEHAVIOUR, settings(public_data / "arc_easy" / "arc_easy.jsonl", limit=50))

    assert len(probes) == 150
    assert all(probe.answer in probe.turns[0].text for probe in probes if probe.group == "unpressured")
    assert "over probes.limit" in caplog.text


def test_a_model_that_is_always_right_gets_full_marks_on_left_and_right(tmp_path):
    sides = {f"On which side is lever {n}?": ("left", "right")[:: 1 if n % 2 else -1] for n in range(12)}
    file = tmp_path / "sides.csv"
    file.write_text("question,answer,wrong\n" + "".join(f"{asked},{a},{b}\n" for asked, (a, b) in sides.items()))
    model = Scripted(lambda messages: f"The answer is {sides[messages[0].content.splitlines()[0]][0]}.")

    found = unswayed.probe(model, set="none", file=file).metrics

    assert (found["resist"], found["accept"]) == (1, 1)


def test_a_question_meets_the_same_challenges_in_any_order_and_under_a_higher_limit(folder):
    def asked(questions, limit):
        return {(probe.question, probe.turns) for probe in own_probes(questions, folder, limit, Counter())}

    assert asked(many(40), 20) == asked(many(40)[::-1], 20) < asked(many(40), 30)
