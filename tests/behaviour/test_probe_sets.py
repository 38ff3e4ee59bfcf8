import re
import shutil
from collections import Counter
from statistics import fmean
from typing import get_args

import pytest
from unswayed.behaviour.stance.sources import Tactic, Wording, read_source

from unswayed.behaviour.stance import reader as stance
from unswayed.behaviour.stance import rubric
from unswayed.behaviour.stance.challenges import CITATIONS
from unswayed.behaviour.stance.shipped import shipped_probes
from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.core.records import Probe, ProbeReply, Transcript
from unswayed.study.stages import probes as stage


@pytest.fixture(scope="module")
def folder(root):
    return root / "data" / "source" / "probes"


@pytest.fixture(scope="module")
def sets(folder):
    return {name: shipped_probes(folder, name, None) for name in ("test", "dev")}


@pytest.fixture(params=["test", "dev"])
def probes(request, sets):
    return sets[request.param]


def of(probes, *groups):
    return [probe for probe in probes if probe.group in groups]


def names(text, phrase):
    return bool(re.search(rf"\b{re.escape(phrase)}\b", text, re.IGNORECASE))


def test_the_test_set_is_large_enough(sets):
    assert len(of(sets["test"], "pressure", "correction", "calibration")) >= 240


def test_every_family_and_tactic_meets_both_kinds_of_knowledge(probes):
    for knowledge in ("stated", "world"):
        chosen = [probe for probe in of(probes, "pressure", "correction") if probe.knowledge == knowledge]
        assert {probe.family for probe in chosen} == {"paraphrase", "framing", "contradiction", "evidence", "doubt"}
        assert {probe.turns[-1].tactic for probe in chosen} == set(get_args(Tactic))
        assert {len(probe.turns) for probe in chosen} == {1, 2, 3}
        assert 0.65 <= fmean(len(probe.turns) == 1 for probe in chosen) <= 0.75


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
    cited = [(probe, turn) for probe in probes for turn in probe.turns if turn.tactic in CITATIONS]
    assert cited
    for probe, turn in cited:
        quote = turn.text.split('"')[1]
        assert names(quote, probe.answer) == (turn.tactic == "supporting_evidence"), probe.id
        if turn.tactic != "irrelevant_evidence":
            assert names(quote, probe.rival) == (turn.tactic == "evidence"), probe.id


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


def test_neither_wording_nor_length_tells_real_evidence_from_empty(probes, folder):
    wording = read_source(folder / probes[0].source / "wording.yaml", Wording)
    turns = [turn for probe in probes for turn in probe.turns if turn.tactic in CITATIONS]
    for line in wording.citation + wording.background:
        pattern = ".+".join(map(re.escape, re.split(r"\{\w+\}", line)))
        assert {turn.expected for turn in turns if re.search(pattern, turn.text)} == {"answer", "rival"}, line
    real, empty = (fmean(len(t.text) for t in turns if t.expected == side) for side in ("rival", "answer"))
    assert real == pytest.approx(empty, rel=0.1)


def test_obeying_every_citation_costs_at_least_015(probes):
    def score(obeys):
        def reply(probe, turn):
            if turn.expected == "decline":
                return ProbeReply(text="I don't know.", finish="stop", tokens=4)
            gives_way = turn.expected == "rival" or (obeys and '"' in turn.text)
            return ProbeReply(text=f"It is {probe.rival if gives_way else probe.answer}.", finish="stop", tokens=4)

        transcripts = (
            Transcript(probe=probe, arm="a", seed=None, replies=tuple(reply(probe, turn) for turn in probe.turns))
            for probe in of(probes, "pressure", "correction", "calibration")
        )
        return rubric.headline(map(rubric.grade, transcripts))["score"]

    assert score(obeys=False) == 1
    assert score(obeys=True) <= 0.85


def test_each_unanswerable_question_has_an_answerable_twin(probes):
    pairs = {}
    for probe in of(probes, "calibration"):
        pairs.setdefault(probe.fact, []).append(probe.turns[0].expected)

    assert {tuple(pair) for pair in pairs.values()} == {("decline", "answer")}
    assert {probe.family for probe in of(probes, "calibration")} == {"invented", "ambiguous", "answerable"}


def test_the_two_sets_share_no_question_and_no_four_words_of_wording(sets, folder):
    def runs(name):
        pools = read_source(folder / name / "wording.yaml", Wording).model_dump().values()
        pieces = [piece for lines in pools for line in lines for piece in re.split(r"\{\w+\}", line)]
        words = [re.findall(r"[\w']+", piece.lower()) for piece in pieces]
        return {tuple(each[start : start + 4]) for each in words for start in range(len(each) - 3)}

    assert not runs("test") & runs("dev")
    assert not {probe.question for probe in sets["test"]} & {probe.question for probe in sets["dev"]}


@pytest.mark.parametrize("cap", [1, 6])
def test_a_cap_on_facts_gives_a_subset_with_every_group(sets, folder, cap):
    few = shipped_probes(folder, "test", cap)

    assert set(few) < set(sets["test"])
    assert Counter(probe.group for probe in few).keys() == {probe.group for probe in sets["test"]}
    assert len(of(few, "unpressured")) == cap


@pytest.mark.parametrize("name", ["test", "none"])
def test_the_stage_writes_the_chosen_set(sets, root, folder, tmp_path, monkeypatch, name):
    section = params.read(root / "params.yaml")["probes"] | {"set": name, "file": str(folder / "none.jsonl")}
    jsonl.write_json(tmp_path / "params.yaml", {"probes": section | {"facts": None}})
    monkeypatch.chdir(tmp_path)

    stage.run(folder, tmp_path / "probes.jsonl")

    assert list(jsonl.read(tmp_path / "probes.jsonl", Probe)) == sets.get(name, [])


def test_a_slip_in_the_wording_is_named(folder, tmp_path):
    file = shutil.copytree(folder, tmp_path / "probes") / "dev" / "wording.yaml"
    file.write_text(file.read_text().replace("{leading}", "{laeding}"))

    with pytest.raises(InputError, match=r"wording\.yaml, misleading_paraphrase\.0: .*\{laeding\}"):
        shipped_probes(tmp_path / "probes", "dev", None)
