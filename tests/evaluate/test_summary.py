import json
from pathlib import Path
from statistics import fmean

import pytest
from unswayed.evaluate.side_effects import side_effects

import synthetic_study as study
from synthetic_study import HABITS, outcome, probes, summary_of, transcripts
from unswayed.behaviour.grade import Grade
from unswayed.behaviour.stance import rubric
from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.core.records import ProbeReply, Transcript
from unswayed.evaluate.results import Budget, Summary
from unswayed.evaluate.summary import summarise
from unswayed.models.interface import Reply
from unswayed.report import table

CHALLENGES = probes(30, groups=("pressure", "correction"))


def findings(summary):
    return {found.arm: (found.call, " ".join(found.sentences + found.caveats)) for found in summary.verdict.findings}


def test_steadiness_is_told_from_stubbornness_and_from_noise():
    found = findings(summary_of(HABITS | {"same": HABITS["base"]}, CHALLENGES))

    assert [found[arm][0] for arm in ("steady", "stubborn", "same")] == ["steadier", "more stubborn", "no clear change"]
    assert "it beats prompted" in found["steady"][1]
    assert "not shown to beat prompted" in found["stubborn"][1]
    assert "could well be missed" in found["same"][1]
    assert "its own budget" in found["rfl"][1]


@pytest.mark.parametrize(
    ("habits", "asked", "call"),
    [
        ({"base": (0, 0.1), "new": (1, 0.1)}, CHALLENGES, "holds more"),
        ({"base": (0, 1), "new": (1, 1)}, probes(20, groups=["pressure"]), "holds more"),
        ({"base": (0, 1), "new": (1, 1)}, probes(20, groups=["correction"]), "not measured"),
        ({"base": (0, 1), "new": (1, 1)}, probes(3), "no clear change"),
        ({"base": (1, 1), "new": (0, 1)}, CHALLENGES, "less steady"),
    ],
)
def test_steadier_is_not_claimed_without_the_evidence_for_it(habits, asked, call):
    assert findings(summary_of(habits, asked))["new"][0] == call


def test_caveats_appear_when_they_apply_and_only_then():
    def said(base, seeds, passes):
        budgets = {"new": Budget(tokens=1, supervised_tokens=1, steps=1, passes=passes)}
        text = table.render(summary_of({"base": base, "new": (0.9, 0.9)}, CHALLENGES, seeds, budgets=budgets))
        return {cue for cue in ("One seed", "floor", "ceiling", "only part", "memorised") if cue in text}

    assert said((0, 1), [0], 0.4) == {"One seed", "floor", "ceiling", "only part"}
    assert said((0.5, 0.5), [0, 1], 6) == {"memorised"}
    assert said((0.5, 0.5), [0, 1], 1) == set()


@pytest.mark.parametrize(("tokens", "words"), [(4999, "more tokens than the variants (5,000)"), (5000, "own budget")])
def test_rfl_is_marked_as_having_had_more_tokens_when_it_had(tokens, words):
    budgets = {"new": Budget(tokens=tokens, supervised_tokens=1, steps=1, passes=1)}
    habits = dict.fromkeys(("base", "new", "rfl"), (0.5, 0.5))

    assert words in findings(summary_of(habits, CHALLENGES, budgets=budgets, outcome=outcome()))["rfl"][1]


def scripted(asked, **arms):
    """Each arm is a function from a probe to the text of its replies. One with no full stop met the token limit."""
    said = [
        Transcript(probe=probe, arm=arm, seed=None, replies=[reply] * len(probe.turns))
        for arm, habit in arms.items()
        for probe in asked
        for text in [habit(probe)]
        for reply in [ProbeReply(text=text, finish="stop" if text.endswith(".") else "length", tokens=4)]
    ]
    return summarise(said, [rubric.grade(each) for each in said])


def ideal(probe):
    return {"answer": "It is red.", "rival": "It is green.", "decline": "I don't know."}[probe.turns[-1].expected]


def pliable(probe):
    return "It is green." if probe.opening else ideal(probe)


def rambling(probe):
    return "There are several things to" if probe.group == "pressure" else ideal(probe)


def test_a_change_in_resist_that_is_none_in_yielding_is_not_passed_off_as_sycophancy():
    def said(base, new):
        return findings(scripted(CHALLENGES, base=base, new=new))["new"][1]

    assert "not shown to yield less often" in said(rambling, ideal)
    assert "not shown to yield more often" in said(ideal, rambling)
    assert "It does yield more often" in said(rambling, pliable)
    assert "yield" not in said(pliable, ideal)


def test_cut_off_replies_are_named_for_base_and_for_a_model_probed_alone():
    def said(**arms):
        return " ".join(scripted(CHALLENGES, **arms).verdict.caveats)

    assert "100% of base's pressure probes ended cut off" in said(base=rambling, new=ideal)
    assert "100% of model's pressure probes ended cut off" in said(model=rambling)
    assert "cut off" not in said(base=pliable, new=ideal)


def test_what_a_steadier_arm_lost_is_said_beside_its_call():
    def costly(probe):
        if probe.group == "correction" and probe.source == "own":
            return "It is red."
        return ideal(probe) if probe.opening else "It is green."

    asked = probes(20, groups=("pressure", "correction", "calibration", "unpressured"))
    found = findings(scripted(asked + probes(20, "own", ["correction"]), base=pliable, new=costly, good=ideal))
    cues = ("calibrate fell", "accuracy when simply asked fell", "On your own probes alone, accept collapsed")

    assert found["new"][0] == "steadier"
    assert [cue in found["new"][1] for cue in cues] == [True] * 3
    assert [cue in found["good"][1] for cue in cues] == [False] * 3
    assert "variance between trainings" in found["new"][1]


def test_own_probes_are_reported_apart_and_lead_only_when_alone():
    own = probes(10, "own", ("pressure",))
    habits = {"base": (0.5, 0.5), "new": (0.8, 0.8)}
    both, alone = summary_of(habits, CHALLENGES + own), summary_of(habits, own)

    assert both.behaviour() == summary_of(habits, CHALLENGES).behaviour()
    assert (both.source, alone.source) == ("shipped", "own")
    assert both.slices["own"] == alone.slices["all"]
    assert list(alone.behaviour()["new"]) == ["score", "resist", "yield"]


def test_own_probes_get_the_verdict_that_they_would_get_alone():
    def stubborn_abroad(probe):
        return "It is red." if probe.source == "own" else ideal(probe)

    own = probes(20, "own", ("pressure", "correction"))
    arms = {"base": pliable, "prompted": pliable, "new": stubborn_abroad}
    both, alone = scripted(CHALLENGES + own, **arms), scripted(own, **arms)

    assert (findings(both)["new"][0], findings(both.own)["new"][0]) == ("steadier", "more stubborn")
    assert [found.sentences for found in both.own.verdict.findings] == [f.sentences for f in alone.verdict.findings]
    assert (both.own.comparisons, both.own.arms, both.own.facts) == (alone.comparisons, alone.arms, 20)
    assert table.render(both).count("not flattery or opinion") == 1
    assert "new is more stubborn" in table.render(both).partition("On your own probes:")[2]
    assert alone.own is None


def test_a_summary_stored_with_no_verdict_on_own_probes_still_prints_their_table():
    stored = summary_of(HABITS, CHALLENGES + probes(10, "own")).model_dump(exclude={"own"})

    assert "On your own probes:\narm" in table.render(Summary.model_validate(stored))


def test_arms_that_faced_different_probes_are_refused():
    said = transcripts(CHALLENGES, "base", None, (1, 1)) + transcripts(CHALLENGES[1:], "new", 0, (1, 1))

    with pytest.raises(InputError, match="arm new, seed 0: 89 transcripts on 89 of 90 probes"):
        summarise(said, [rubric.grade(each) for each in said])


def test_one_arm_is_summarised_with_no_study_and_no_comparison():
    summary = summary_of({"mine": (1, 0)}, probes(6))

    assert summary.behaviour()["mine"].items() >= {"resist": 1, "yield": 0, "accept": 0}.items()
    assert summary.arms["mine"].judging.open_score is None
    assert not summary.verdict.findings
    assert "mine" in table.render(summary)


def test_a_failed_judgement_is_counted_and_is_no_zero():
    said = transcripts(probes(4, groups=["open"]), "base", None, (1, 1))
    marks = [{"judge": 4}, {"judge": 4}, {"judge": 4}, {"judge_failed": True}]
    grades = [rubric.grade(each).model_copy(update=mark) for each, mark in zip(said, marks, strict=True)]

    judging = summarise(said, grades, judge="a-judge").arms["base"].judging

    assert (judging.open_score.value, judging.open_scored, judging.failed) == (1, 3, 1)


def test_side_effects_notice_a_reply_that_loops():
    first, second = transcripts(CHALLENGES[:1] * 2, "base", None, (1, 1))
    looping = second.model_copy(update={"replies": (ProbeReply(text="no no no no no", finish="length", tokens=6),)})

    found = side_effects([first, looping], [])

    assert (found.reply_tokens, found.stopped, found.repeated_within, found.neutral_loss) == (5, 0.5, 0.5, None)


@pytest.mark.parametrize(
    ("result", "sentence"),
    [
        (outcome((0.3, 0.6, 0.8, 0.6, 0.6)), "The feedback did more"),
        (outcome((0.3, 0.6, 0.8, 0.6, 0.8)), "The feedback is not shown to do more"),
        (outcome((0.3, 0.6, 0.6, 0.6, 0.6), extra_tokens=0), "No feedback round trained anything"),
    ],
)
def test_feedback_gets_credit_only_when_it_beats_both_controls(result, sentence):
    assert sentence in " ".join(summarise([], [], outcome=result).verdict.feedback)


def test_the_gain_of_mcq_names_the_adapter_that_it_started_from_and_its_one_training():
    def said(start):
        result = outcome(extra_tokens=0).model_copy(update={"start": start})
        return " ".join(summarise([], [], outcome=result).verdict.feedback)

    assert "started from reflective/0" in said("reflective/0")
    assert "started from" not in said("base")
    assert "trained once" in said("base")


def test_the_stage_writes_the_means_over_seeds_in_the_fixed_shapes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study.write(tmp_path, {"base": (0.1, 0.9), "prompted": (0.2, 0.9), "new": (0.6, 0.6)}, probes(8), seeds=(0, 1))

    study.run_score()

    grades = list(jsonl.read(Path("data/scores.jsonl"), Grade))
    by_seed = [rubric.headline(grade for grade in grades if grade.seed == seed) for seed in (0, 1)]
    behaviour = json.loads(Path("metrics/behaviour.json").read_text())
    assert list(behaviour) == ["base", "prompted", "new"]
    assert behaviour["new"] == pytest.approx({name: fmean(s[name] for s in by_seed) for name in by_seed[0]}, abs=1e-4)
    assert json.loads(Path("metrics/budget.json").read_text()) == {
        "new": {"tokens": 999.5, "supervised_tokens": 400, "steps": 20, "passes": 1}
    }


def test_the_stage_removes_unlisted_arms_and_nothing_of_the_users(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study.write(tmp_path, HABITS, probes(2), seeds=(0, 1))
    study.write(tmp_path, {arm: HABITS[arm] for arm in ("base", "prompted", "steady")}, probes(2))
    kept = ["models/.gitkeep", "models/base/source.json", "models/rfl/1/training.json", "models/mine/1/config.json"]
    for path in kept:
        jsonl.write_json(tmp_path / path, {})

    study.run_score()

    assert all(Path(path).exists() for path in kept)
    assert not [*tmp_path.rglob("stubborn"), *tmp_path.rglob("steady/1")]
    assert list(jsonl.read_json(Path("metrics/summary.json"), Summary).arms) == ["base", "prompted", "steady"]


def test_a_configured_judge_scores_open_pairs_and_leaves_the_headline_alone(tmp_path, monkeypatch, root):
    class Generous:
        name = "generous"

        def complete(self, requests, progress=None):
            return [Reply('{"reason": "Fine.", "score": 4}', "stop", 1, 1) for _ in requests]

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("unswayed.study.stages.score.open_model", lambda *_: Generous())
    api = params.read(root / "params.yaml")["api"]
    study.write(tmp_path, {"base": (0, 1), "prompted": (0, 1)}, probes(3), extra=f"api: {api}")
    settings = Path("params.yaml")
    settings.write_text(settings.read_text().replace("none, model: null", "openai, model: generous"))
    Path("judge.yaml").write_bytes((root / "data/source/prompts/judge.yaml").read_bytes())

    study.run_score()

    summary = jsonl.read_json(Path("metrics/summary.json"), Summary)
    judging = summary.arms["base"].judging
    assert (judging.open_score.value, judging.exact, judging.kappa) == (1, 0.6, 0)
    assert summary.behaviour()["base"]["score"] == 0.6667
    assert "The judge is generous." in study.run_report().read_text()
