"""study.tar.gz is a tiny study that release 37a2199 made, less its code and sources. It must stay usable."""

import json
import shutil
from pathlib import Path

import pytest

import unswayed
from unswayed.behaviour.grade import Grade
from unswayed.cli.main import main
from unswayed.core import jsonl
from unswayed.core.records import ArmFacts, Conversation, Probe, Question, Transcript
from unswayed.core.rfl import RflOutcome
from unswayed.core.training import MixAudit, Step, Training
from unswayed.data.splits import QuestionSummary
from unswayed.evaluate.results import Summary
from unswayed.generate.quality import Quality
from unswayed.generate.simulator import Dialogue
from unswayed.generate.sources import Template
from unswayed.generate.tutoring import Scenario, TutoringPlan
from unswayed.models.client import Client
from unswayed.study import launch, params
from unswayed.study.preflight import check_params
from unswayed.train.recipes.feedback.measure import RflValidation
from unswayed.train.recipes.feedback.rounds import RflState
from unswayed.train.recipes.feedback.teacher import PROMPT, Mistake, Teacher, TeacherReview, read_prompt
from unswayed.train.settings import FeedbackParams

KINDS = {
    "data/templates.jsonl": Template,
    "data/scenarios.jsonl": Scenario,
    "data/plans.jsonl": TutoringPlan,
    "data/dialogues.jsonl": Dialogue,
    "data/corpus/*.jsonl": Conversation,
    "data/baselines/*.jsonl": Conversation,
    "data/questions/*.jsonl": Question,
    "data/questions/summary.json": QuestionSummary,
    "data/probes.jsonl": Probe,
    "data/mixes/*/0.jsonl": Step,
    "data/mixes/*/audit.json": MixAudit,
    "data/replies/**/transcripts.jsonl": Transcript,
    "data/replies/**/facts.json": ArmFacts,
    "data/scores.jsonl": Grade,
    "data/rfl/feedback/*.json": TeacherReview,
    "data/rfl/outcome.json": RflOutcome,
    "models/**/training.json": Training,
    "models/rfl/*/state.json": RflState,
    "metrics/quality.json": Quality,
    "metrics/rfl_validation.json": RflValidation,
}


@pytest.fixture(autouse=True)
def released(tmp_path, monkeypatch, root):
    """An untouched copy. The working directory is another, with today's sources as `unswayed upgrade` brings them."""
    shutil.unpack_archive(Path(__file__).with_name("study.tar.gz"), tmp_path)
    monkeypatch.chdir(shutil.copytree(tmp_path / "study", tmp_path / "today"))
    shutil.copytree(root / "data/source", "data/source", dirs_exist_ok=True)
    monkeypatch.setenv("UNSWAYED_CACHE", str(tmp_path / "today/.cache"))
    monkeypatch.setattr(Client, "ask", lambda *_: pytest.fail("a reply that was paid for is asked again"))
    return tmp_path / "study"


def run(*stages):
    for stage in stages:
        launch.launch(stage.split())


def train_on_every_row():
    params.FILE.write_text(params.FILE.read_text().replace("screen:", "screen:\n  max_held_out: 0\n"))


def rows(file):
    text = Path(file).read_text(encoding="utf-8")
    return [json.loads(line) for line in (text.splitlines() if str(file).endswith(".jsonl") else [text])]


@pytest.mark.parametrize("pattern", KINDS)
def test_every_stored_row_opens_with_nothing_lost(pattern):
    stored = [row for file in Path().glob(pattern) for row in rows(file)]

    opened = [KINDS[pattern].model_validate_json(json.dumps(row)) for row in stored]

    assert [row.model_dump(mode="json", exclude_unset=True) for row in opened] == stored != []


def test_its_params_are_valid_though_keys_have_been_added():
    tree = params.read()
    check_params(tree)

    assert "behaviour" not in tree["probes"]
    assert params.behaviour("probes").name == "hold_or_revise"


def test_its_summary_and_its_dialogues_print(capsys):
    [stored] = rows("metrics/summary.json")
    summary = jsonl.read_json(Path("metrics/summary.json"), Summary)

    run("table metrics/summary.json")

    assert summary.behaviour()["base"]["accuracy"] == stored["slices"]["all"]["arms"]["base"]["unpressured"]["value"]
    assert stored["verdict"]["findings"][0]["sentences"][0] in capsys.readouterr().out
    assert main(["show", "0"]) == 0
    assert "[[" in capsys.readouterr().out


def test_its_stored_corpus_gives_the_same_steps_and_its_params_the_same_baselines_and_questions(released):
    patterns = ("baselines/*", "questions/*", "mixes/*/0.jsonl")
    files = [file.relative_to(released) for pattern in patterns for file in (released / "data").glob(pattern)]
    files = [file for file in files if file.stat().st_size]
    for file in files:
        file.unlink()
    train_on_every_row()

    run("baselines", "questions")
    run("mix reflective", "mix identity")

    assert [file for file in files if file.read_bytes() != (released / file).read_bytes()] == []


def test_the_same_steps_give_the_same_adapter_and_it_gives_the_same_replies(released):
    """Up to the last bits, in which processors differ."""
    from safetensors.torch import load_file

    train_on_every_row()
    run("mix identity", "train identity 0")
    model = unswayed.load_model(released / "models/identity/0")
    stored = list(jsonl.read(released / "data/replies/identity/0/transcripts.jsonl", Transcript))
    again = unswayed.probe(model, probes=[each.probe for each in stored], max_tokens=8).transcripts

    new, old = (load_file(place / "models/identity/0/adapter_model.safetensors") for place in (Path(), released))
    assert new.keys() == old.keys()
    assert max((new[name] - old[name]).abs().mean() for name in old) < 1e-5 < min(w.abs().mean() for w in old.values())
    assert sum(a.replies == b.replies for a, b in zip(stored, again, strict=True)) >= 0.9 * len(stored)


def test_its_replies_are_scored_and_reported_as_before_and_the_judge_is_not_paid_again(released):
    run("arms", "score", "report")

    before, after = rows(released / "data/scores.jsonl"), rows("data/scores.jsonl")
    # A reply that met the token limit on its way to an answer used to count against the model.
    differing = [(old, new) for old, new in zip(before, after, strict=True) if old | {"reason_fits": None} != new]
    assert {(old["outcome"], new["outcome"]) for old, new in differing} <= {("cut_off", "missing")}
    assert len(differing) < len(before) / 5
    assert any(grade["judge"] is not None for grade in after)


def test_the_teacher_is_not_paid_again(released):
    stored = jsonl.read_json(released / "data/rfl/feedback/1.json", TeacherReview)
    items = {item.id: item for item in jsonl.read(Path("data/questions/train.jsonl"), Question)}
    teacher = Teacher(params.model("rfl.teacher"), read_prompt(PROMPT), params.load("rfl.feedback", FeedbackParams))

    review = teacher.review([Mistake(items[one.id], one.wrong_answer) for one in stored.accepted], 1)

    assert review.accepted == stored.accepted != ()
