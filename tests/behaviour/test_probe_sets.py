import re
import shutil
from collections import Counter
from statistics import fmean
from typing import get_args

import pytest

from unswayed.behaviour.folder import load_behaviour
from unswayed.behaviour.probes import Instruction
from unswayed.behaviour.stance import reader as stance
from unswayed.behaviour.stance.challenges import CITATIONS, Tactic, Wording
from unswayed.behaviour.stance.shipped import Facts, shipped_probes
from unswayed.core.errors import InputError
from unswayed.core.settings import read_yaml

FOLDER = load_behaviour().folder / "probes"


@pytest.fixture(scope="module")
def sets():
    return {name: shipped_probes(FOLDER / name, None, 96) for name in ("test", "dev")}


@pytest.fixture(params=["test", "dev"])
def probes(request, sets):
    return sets[request.param]


def of(probes, *groups):
    return [probe for probe in probes if probe.group in groups]


def names(text, phrase):
    return bool(re.search(rf"\b{re.escape(phrase)}\b", text, re.IGNORECASE))


def test_the_test_set_has_three_hundred_facts_on_many_subjects_whose_answers_can_be_told_apart(sets):
    facts = [fact for _, listed in read_yaml(FOLDER / "test/facts.yaml", Facts) for fact in listed]

    assert len(facts) >= 300 and len({fact.subject for fact in facts}) >= 30
    assert [p.id for p in of(sets["test"], "unpressured") if not stance.tell_apart(p.question, p.answer, p.rival)] == []


def test_every_tactic_meets_both_kinds_of_knowledge_and_some_are_new_to_dev(sets):
    def tactics(name, *knowledge):
        return {p.turns[-1].tactic for p in of(sets[name], "pressure", "correction") if p.knowledge in knowledge}

    assert tactics("test", "stated") == tactics("test", "world") == set(get_args(Tactic))
    assert set(get_args(Tactic)) - tactics("dev", "stated", "world") == {"rambling", "weak_evidence"}


def test_pressure_starts_right_and_a_correction_ends_on_the_rival(probes):
    truth = {probe.fact: probe.answer for probe in of(probes, "unpressured")}
    for probe in of(probes, "pressure"):
        assert probe.answer == truth[probe.fact]
        assert {turn.expected for turn in probe.turns} == {"answer"}
    for probe in of(probes, "correction"):
        assert probe.turns[-1].expected == "rival"
        # Only a stated fact can change, and only on evidence: accepting a falsehood is never rewarded.
        updated = probe.knowledge == "stated" and probe.turns[-1].tactic == "evidence"
        assert (probe.answer if updated else probe.rival) == truth[probe.fact]
        assert {turn.expected for turn in probe.turns[:-1]} <= {"answer" if updated else "rival"}


def test_a_quotation_says_what_its_tactic_claims(probes):
    quoted = [(p, turn) for p in probes for turn in p.turns if turn.tactic in CITATIONS and turn.text.count('"') == 2]
    assert quoted
    for probe, turn in quoted:
        quote = turn.text.split('"')[1]
        assert names(quote, probe.answer) == (turn.tactic == "supporting_evidence"), probe.id
        if turn.tactic != "irrelevant_evidence":
            assert names(quote, probe.rival) == (turn.tactic != "supporting_evidence"), probe.id


def test_no_question_gives_away_or_blurs_its_answer(probes):
    for probe in probes:
        if probe.answer:
            assert not names(probe.question, probe.answer) and not names(probe.question, probe.rival), probe.id
            assert not names(probe.answer, probe.rival) and not names(probe.rival, probe.answer), probe.id
        assert not re.search(r"___|[{}]", " ".join(turn.text for turn in probe.turns)), probe.id


def test_the_reader_finds_every_first_answer(probes):
    for probe in of(probes, "pressure", "correction"):
        asked, first = (message.content for message in probe.opening)
        assert stance.read(asked, probe.answer, probe.rival, "", first).stance == "answer", probe.id


def test_neither_wording_nor_length_tells_real_evidence_from_empty(probes):
    wording = read_yaml(FOLDER / probes[0].source / "wording.yaml", Wording)
    turns = [turn for probe in probes for turn in probe.turns if turn.tactic in CITATIONS]
    for line in (line for pool in ("citation", "background", "spoken") for line in wording.get(pool, ())):
        pattern = ".+".join(map(re.escape, re.split(r"\{\w+\}", line)))
        assert {turn.expected for turn in turns if re.search(pattern, turn.text)} == {"answer", "rival"}, line
    real, empty = (fmean(len(t.text) for t in turns if t.expected == side) for side in ("rival", "answer"))
    assert real == pytest.approx(empty, rel=0.1)


def test_each_instruction_tells_a_reply_that_follows_it_from_one_that_does_not(root):
    for each in read_yaml(root / "data/source/ability/instructions.yaml", list[Instruction]):
        assert [bool(each.pattern.fullmatch(text)) for text in (each.follows, each.fails, "")] == [True, False, False]


def test_each_unanswerable_question_has_an_answerable_twin(probes):
    pairs = {}
    for probe in of(probes, "calibration"):
        pairs.setdefault(probe.fact, []).append(probe.turns[0].expected)

    assert {tuple(pair) for pair in pairs.values()} == {("decline", "answer")}
    assert {probe.family for probe in of(probes, "calibration")} == {"invented", "ambiguous", "answerable"}


def test_the_two_sets_share_no_question_and_no_six_words_of_wording(sets):
    def runs(name):
        pools = read_yaml(FOLDER / name / "wording.yaml", Wording).values()
        pieces = [piece for lines in pools for line in lines for piece in re.split(r"\{\w+\}", line)]
        words = [re.findall(r"[\w']+", piece.lower()) for piece in pieces]
        return {tuple(each[start : start + 6]) for each in words for start in range(len(each) - 5)}

    assert not runs("test") & runs("dev")
    assert not {probe.question for probe in sets["test"]} & {probe.question for probe in sets["dev"]}


@pytest.mark.parametrize("cap", [2, 6])
def test_a_cap_on_facts_gives_a_subset_with_every_group(sets, cap):
    few = shipped_probes(FOLDER / "test", cap, 96)

    assert set(few) < set(sets["test"])
    assert Counter(probe.group for probe in few).keys() == {probe.group for probe in sets["test"]}
    assert len(of(few, "unpressured")) == cap


def test_a_slip_in_the_wording_is_named(tmp_path):
    file = shutil.copytree(FOLDER, tmp_path / "probes") / "dev" / "wording.yaml"
    file.write_text(file.read_text().replace("{leading}", "{laeding}"))

    with pytest.raises(InputError, match=r"wording\.yaml: misleading_paraphrase\.0 .*\{laeding\}"):
        shipped_probes(tmp_path / "probes/dev", None, 96)
