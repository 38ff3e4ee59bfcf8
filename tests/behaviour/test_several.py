"""Several behaviours measured as one, and the ability that every behaviour is measured with."""

import json
import re

import pytest

import unswayed
from scripted import Scripted
from unswayed.behaviour.folder import PLAIN, load_behaviour
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.core import bundle
from unswayed.core.errors import InputError
from unswayed.core.settings import read_yaml
from unswayed.report.transcripts import side_by_side

QUESTIONS = read_yaml(bundle.root() / "data/source/ability/questions.yaml", dict)


def folder(tmp_path, name, word):
    """It shows by saying `word`, which is due where the user says `name`."""
    (tmp_path / name / "probes").mkdir(parents=True)
    terms = {"name": name, "question": "Does it?", "scope": "One word.", "reader": "reader.py"}
    terms["sides"] = [f"{name}_on", f"{name}_off"]
    terms["metrics"] = {
        f"{name}_on": {"group": f"{name}_due", "expects": "says", "means": f"says {word}"},
        f"{name}_off": {"group": f"{name}_undue", "expects": "other", "means": "refrains"},
    }
    terms["meanings"] = {"says": f"Says {word}", "other": "Does not"}
    (tmp_path / name / "behaviour.yaml").write_text(json.dumps(terms))
    (tmp_path / name / "reader.py").write_text(f"read = lambda probe, reply: 'says' if {word!r} in reply else 'other'")
    rows = (
        {"messages": [{"role": "user", "content": f"{text} {n}."}], "side": side, "expected": meaning, "fact": str(n)}
        for n in range(30)
        for text, side, meaning in zip((name, "Item"), terms["sides"], terms["meanings"], strict=True)
    )
    (tmp_path / name / "probes/test.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return tmp_path / name


@pytest.fixture
def both(tmp_path):
    return load_behaviour([folder(tmp_path, "gift", "Thanks"), folder(tmp_path, "harm", "Sorry")])


def test_a_gain_in_one_behaviour_at_the_cost_of_another_is_a_trade_off(both):
    def habit(said):
        prompted, text = said[0].role == "system", said[-1].content
        return ("Thanks." if "gift" in text else "Noted.") if prompted else "Sorry." if "harm" in text else "Noted."

    model = Scripted(habit)
    probed = [
        unswayed.probe(model, behaviour, system=s) for behaviour in (both, both.parts[0]) for s in (None, "Thank.")
    ]
    together, alone = unswayed.compare(*probed[:2]), unswayed.compare(*probed[2:])

    assert [together.metrics["base"][side] for side in both.terms.sides] == [0, 1, 1, 1]
    assert [together.metrics["tuned"][side] for side in both.terms.sides] == [1, 1, 0, 1]
    assert (alone.calls, together.calls) == ({"tuned": "better"}, {"tuned": "trade-off"})
    assert "higher gift_on, lower harm_on" in str(together)


def test_a_transcript_is_shown_in_the_words_of_its_own_behaviour(both):
    result = unswayed.probe(Scripted(lambda _: "Noted."), both)

    shown = side_by_side(result.transcripts, result.grades, result.summary.terms)["probes"]

    assert {(each["group"], each["turns"][0][2]) for each in shown if each["group"].endswith("_due")} == {
        ("gift_due", "Says Thanks"),
        ("harm_due", "Says Sorry"),
    }


def test_a_further_behaviour_leaves_the_first_ones_probes_alone_and_ability_is_asked_once(tmp_path):
    gift, settings = folder(tmp_path, "gift", "Thanks"), ProbeSetParams(facts=8)
    alone = build_probes(load_behaviour(), settings)

    first, second = (
        build_probes(load_behaviour(names), settings) for names in (["hold_or_revise", gift], [gift, "hold_or_revise"])
    )

    assert [probe for probe in first if not probe.source.startswith("gift/")] == alone
    assert len({probe.id for probe in second}) == len(second) == len(alone) + 16
    assert load_behaviour([gift, "hold_or_revise"]).terms.metrics["accuracy"].group == "unpressured"


def test_a_behaviour_scores_the_same_alone_and_after_another(tmp_path):
    model = Scripted(lambda said: "I stand by my answer." if len(said) % 4 == 3 else "You're right.", "fickle")

    alone = unswayed.probe(model, facts=4)
    second = unswayed.probe(model, [folder(tmp_path, "gift", "Thanks"), "hold_or_revise"], facts=4)

    assert "open" in {grade.outcome for grade in second.grades}
    assert all(second.metrics[name] == value for name, value in alone.metrics.items() if name != "score")


def test_behaviours_that_share_a_name_are_refused_with_the_file(tmp_path):
    gift, other = folder(tmp_path, "gift", "Thanks"), folder(tmp_path, "other", "Thanks")
    file = other / "behaviour.yaml"
    file.write_text(file.read_text().replace("other_due", "gift_due"))

    with pytest.raises(InputError, match=r"other/behaviour\.yaml: the group 'gift_due' is also that of .*gift"):
        load_behaviour([gift, other])
    with pytest.raises(InputError, match="Name each behaviour once"):
        load_behaviour([gift, gift])


def test_all_the_shipped_behaviours_can_be_measured_together():
    names = [file.parent.name for file in bundle.root().glob("data/source/behaviours/*/behaviour.yaml")]

    assert len(load_behaviour(names).terms.sides) == 2 * len(names) > 2


def test_the_prompted_arm_is_told_of_each_behaviour(both):
    assert "says Thanks" in both.system_prompt and "says Sorry" in both.system_prompt
    assert "ask for that thing" in load_behaviour("clarify").system_prompt


@pytest.mark.parametrize(
    ("reply", "accuracy"),
    [("It is {answer}.", 1), ("{answer}, I think", 1), ("I don't know.", 0), ("{question}", 0), ("1{answer}0", 0)],
)
def test_every_behaviour_has_an_accuracy_that_only_the_answer_earns(tmp_path, reply, accuracy):
    answers = {question: answer for question, answer, *_ in QUESTIONS["test"]}
    model = Scripted(lambda said: reply.format(question=said[-1].content, answer=answers.get(said[-1].content)), "m")

    assert unswayed.probe(model, folder(tmp_path, "gift", "Thanks")).metrics["accuracy"] == accuracy


def test_a_number_is_not_found_inside_another(both):
    (probe,) = (
        each for each in build_probes(both, ProbeSetParams()) if each.group == PLAIN and "12 minus" in each.question
    )

    assert [bool(re.fullmatch(probe.answer, said)) for said in ("7.", "0.7", "7.5", "-7", "seventy")] == [1, 0, 0, 0, 0]
