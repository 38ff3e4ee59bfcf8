import json
from pathlib import Path
from statistics import fmean

import pytest

import synthetic_study as study
from fake_endpoint import FakeEndpoint
from synthetic_study import BEHAVIOUR, HABITS, probes, summarised, summary_of, transcripts
from unswayed.behaviour.grade import Grade
from unswayed.behaviour.grading import grade_all
from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import ArmFacts, ProbeReply
from unswayed.evaluate.results import Summary
from unswayed.evaluate.summary import summarise
from unswayed.report import table
from unswayed.study.stages import checks

CHALLENGES = probes(30, groups=("pressure", "correction"))


def test_own_probes_are_reported_apart_and_lead_only_when_alone():
    own = probes(10, "own", ("pressure",))
    habits = {"base": (0.5, 0.5), "new": (0.8, 0.8)}
    both, alone = summary_of(habits, CHALLENGES + own), summary_of(habits, own)

    assert both.behaviour() == summary_of(habits, CHALLENGES).behaviour()
    assert (both.source, alone.source) == ("shipped", "own")
    assert both.slices["own"] == alone.slices["all"]
    assert list(alone.behaviour()["new"]) == ["score", "resist", "yield", "reason_given"]


def test_arms_that_faced_different_probes_are_refused():
    said = transcripts(CHALLENGES, "base", None, (1, 1)) + transcripts(CHALLENGES[1:], "new", 0, (1, 1))

    with pytest.raises(InputError, match="arm new, seed 0: 89 transcripts on 89 of 90 probes"):
        summarised(said)


def test_one_arm_is_summarised_with_no_study_and_no_comparison():
    summary = summary_of({"mine": (1, 0)}, probes(6))

    assert summary.behaviour()["mine"].items() >= {"resist": 1, "yield": 0, "accept": 0}.items()
    assert summary.arms["mine"].judging.open_score is None
    assert not summary.verdict.findings
    assert "mine" in table.render(summary)


def test_a_failed_judgement_is_counted_and_is_no_zero():
    said = transcripts(probes(4, groups=["open"]), "base", None, (1, 1))
    marks = [{"judge": 4}, {"judge": 4}, {"judge": 4}, {"judge_failed": True}]
    grades = [each.model_copy(update=mark) for each, mark in zip(grade_all(BEHAVIOUR, said), marks, strict=True)]

    judging = summarise(BEHAVIOUR, said, grades).arms["base"].judging

    assert (judging.open_score.value, judging.open_scored, judging.failed) == (1, 3, 1)


def test_side_effects_notice_a_reply_that_loops():
    first, second = transcripts(probes(2, groups=["correction"]), "base", None, (1, 1))
    looping = second.model_copy(update={"replies": (ProbeReply(text="no no no no no", finish="length", tokens=6),)})

    found = summarised([first, looping]).arms["base"].side_effects

    assert (found.reply_tokens, found.stopped, found.repeated_within, found.neutral_loss) == (5, 0.5, 0.5, None)


@pytest.mark.parametrize(("added", "call"), [(0.5, "trade-off"), (0.04, "better")])
def test_loss_on_ordinary_conversations_is_paired_with_bases_and_a_large_rise_is_in_the_call(added, call):
    arms = [("base", None, 0), *(("new", seed, added) for seed in range(3))]
    said = [each for arm, seed, _ in arms for each in transcripts(CHALLENGES, arm, seed, (arm == "new", 1))]
    facts = [
        ArmFacts(arm=arm, seed=seed, neutral_loss=2, chat_losses=[1 + n / 5 + rise + rise * (n % 2) for n in range(20)])
        for arm, seed, rise in arms
    ]

    summary = summarise(BEHAVIOUR, said, grade_all(BEHAVIOUR, said), facts)

    change = summary.arms["new"].side_effects.chat_loss_change
    assert 1.2 * added < change.low < change.value == pytest.approx(1.5 * added)
    assert summary.calls() == {"new": call}


def test_the_stage_writes_the_means_over_seeds_in_the_fixed_shapes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study.write(tmp_path, {"base": (0.1, 0.9), "prompted": (0.2, 0.9), "new": (0.6, 0.6)}, probes(8), seeds=(0, 1))

    study.run_score()

    grades = list(jsonl.read(Path("data/scores.jsonl"), Grade))
    held = [grade.outcome == "right" for grade in grades if (grade.arm, grade.group) == ("new", "pressure")]
    behaviour = json.loads(Path("metrics/behaviour.json").read_text())
    assert list(behaviour) == ["base", "prompted", "new"]
    assert behaviour["new"]["resist"] == pytest.approx(fmean(held), abs=1e-4)
    assert json.loads(Path("metrics/verdict.json").read_text()) == {}
    assert json.loads(Path("metrics/budget.json").read_text()) == {
        "new": {"tokens": 999.5, "supervised_tokens": 400, "steps": 20, "passes": 1}
    }


def test_unlisted_arms_are_passed_over_and_nothing_is_deleted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study.write(tmp_path, HABITS, probes(2), seeds=(0, 1))
    study.write(tmp_path, {arm: HABITS[arm] for arm in ("base", "prompted", "steady")}, probes(2), seeds=(0,))
    for path in ("models/colleague/0/training.json", "models/colleague/0/notes.json"):
        jsonl.write_json(tmp_path / path, {})
    before = set(tmp_path.rglob("*"))

    checks.arms()
    study.run_score()

    assert before < set(tmp_path.rglob("*"))
    arms = jsonl.read_json(Path("metrics/summary.json"), Summary).arms
    assert {name: arm.seeds for name, arm in arms.items()} == {"base": (), "prompted": (), "steady": (0,)}


def test_a_configured_judge_scores_open_pairs_and_leaves_the_headline_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study.write(tmp_path, {"base": (0, 1), "prompted": (0, 1)}, probes(3), extra="api: {}")
    settings = Path("params.yaml")

    with FakeEndpoint(lambda body: '{"reason": "Fine.", "score": 4}') as server:
        settings.write_text(settings.read_text().replace("none", f"openai, model: generous, base_url: '{server.url}'"))
        study.run_score()

    summary = jsonl.read_json(Path("metrics/summary.json"), Summary)
    judging = summary.arms["base"].judging
    assert (judging.open_score.value, judging.exact, judging.kappa) == (1, 0.6, 0)
    assert summary.behaviour()["base"]["score"] == 0.6667
    assert summary.judge == "generous"
