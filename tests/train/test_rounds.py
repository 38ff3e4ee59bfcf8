"""The stages in order, as dvc.yaml runs them."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from ruamel.yaml import YAML

from unswayed.behaviour.folder import load_behaviour
from unswayed.core import jsonl
from unswayed.core.cache import digest_files
from unswayed.core.errors import InputError
from unswayed.core.records import Question
from unswayed.core.rfl import ROWS, RflOutcome
from unswayed.core.training import Training
from unswayed.evaluate.summary import Experiment, summarise
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.interface import Reply
from unswayed.models.local import LocalModel
from unswayed.report import tables
from unswayed.study import params
from unswayed.study.stages import feedback
from unswayed.train.recipes.feedback import rounds
from unswayed.train.recipes.feedback.items import REASON_FIRST, answered
from unswayed.train.recipes.feedback.teacher import PROMPT
from unswayed.train.settings import McqParams, TrainParams

MODELS, TRAIN = Path("models/rfl"), Path("data/questions/train.jsonl")
SPLITS = {"train": range(100, 124), "validation": range(20, 24), "test": range(30, 35)}


def item(number):
    return Question(
        id=str(number),
        context=f"Box {number}.",
        question="Open?",
        options=("no", "yes"),
        answer="yes",
        group=str(number // 2),
    )


def box(text):
    return int(re.findall(r"Box (\d+)\.", text)[-1])


def configure(changes):
    tree = params.read()
    for key, value in changes.items():
        *path, last = key.split(".")
        section = tree
        for part in path:
            section = section[part]
        section[last] = value
    YAML(typ="safe").dump(tree, params.FILE)


def run_all():
    for stage in (feedback.mcq, feedback.feedback, feedback.rfl_validation, feedback.rfl):
        stage()
    return jsonl.read_json(feedback.OUTCOME, RflOutcome)


@pytest.fixture
def teacher(root, tiny_model, tmp_path, monkeypatch):
    """A study in the current folder, with a teacher who ends on the wrong answer for the boxes in `fails`."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(root / "params.yaml", ".")
    shutil.copytree(root / PROMPT.parent, PROMPT.parent)
    configure(
        {
            "student.model": str(tiny_model),
            "train.step_tokens": 200,
            "rfl.rounds": 2,
            "rfl.mcq.budget": 700,
            "rfl.feedback": {"max_errors": 3, "show_answer": True, "retries": 0, "max_tokens": 99},
            "rfl.refine.budget": 1200,
            "rfl.refine.solved_share": 0.5,
            "rfl.refine.mode": "replace",
        }
    )
    for name, numbers in SPLITS.items():
        jsonl.write((feedback.QUESTIONS / f"{name}.jsonl"), map(item, numbers))

    def complete(requests, progress=None):
        boxes = [box(request.messages[-1].content) for request in requests]
        model.asked.append(set(boxes))
        text = "Diagnosis: It is not shut.\nReasoning: The lid is up.\nJustification: So it is open.\nAnswer: "
        return [Reply(text + ("no" if number in model.fails else "yes"), "stop", 7, 3) for number in boxes]

    model = SimpleNamespace(name="scripted", complete=complete, asked=[], fails=set())
    monkeypatch.setattr("unswayed.models.connect.open_model", lambda *_: model)
    return model


@pytest.fixture
def script(teacher, monkeypatch):
    """A student whose errors are `wrong[adapter]`, and a trainer that notes what it is fed."""
    script = SimpleNamespace(wrong={}, fed={}, starts={}, scored=[], teacher=teacher)

    def name(adapter):
        return re.sub(r"^models/(rfl/)?(rounds/)?", "", adapter.as_posix()) if adapter else "base"

    def train(source, steps, settings, seed, out, start):
        steps = list(steps())
        fed = [example for step in steps for example in step.examples]
        script.fed[name(out)] = [ChatTemplate.load(source).tokenizer.decode(example.input_ids) for example in fed]
        script.starts[name(out)] = name(start), seed, settings.learning_rate
        counts = {"tokens": sum(len(example.input_ids) for example in fed), "steps": len(steps), "seed": seed}
        texts = dict.fromkeys(["base_model", "base_revision", "device", "dtype"], "")
        training = Training(data_hash=name(out), supervised_tokens=0, versions={}, losses=(), **counts, **texts)
        jsonl.write_json(out / "training.json", training)
        return training

    def log_likelihoods(student, items, progress):
        boxes, arm = [box(student.template.decode(prompt)) for prompt, _ in items], name(student.adapter)
        script.scored += [(arm, number) for number in boxes]
        return [[-1, -2] if number in script.wrong.get(arm, ()) else [-2, -1] for number in boxes]

    def complete(student, requests, progress):
        texts = {30: "Yes.", 31: "no", 32: "perhaps"}
        return [Reply(texts[box(request.messages[-1].content)], "stop", 1, 1) for request in requests]

    monkeypatch.setattr(rounds, "train_adapter", train)
    monkeypatch.setattr(LocalModel, "log_likelihoods", log_likelihoods)
    monkeypatch.setattr(LocalModel, "complete", complete)
    return script


def whole_boxes(texts):
    return {box(text) for text in texts if "yes<|im_end|>" in text.partition("assistant")[2]}


TRAINING = set(SPLITS["train"])
EVEN = {number for number in TRAINING if number % 2 == 0}


def test_each_row_keeps_a_round_only_if_validation_does_not_fall(script):
    script.wrong = {
        "base": {20, 21, 22, 30, 31, 32, 33},
        "0/mcq": EVEN | {20, 21, 30, 31, 32},
        "1/rfl": TRAINING | {22, 30},
        "2/rfl": {20, 21},
        "1/replay": {20, 21, 22},
        "2/replay": {20, 23, 30, 34},
        "1/continued": {20, 21, 22},
        "2/continued": {20, 21, 22},
    }
    configure({"rfl.generated": 3})

    outcome = run_all()

    accuracies = {"baseline": 0.2, "mcq": 0.4, "rfl": 0.8, "replay": 0.6, "continued": 0.4}
    assert json.loads(feedback.METRICS.read_text()) == accuracies
    assert (outcome.rows["mcq"].generated, outcome.rows["mcq"].generated_unreadable) == ((True, False, False), 1)
    assert [(point.row, point.round, point.accuracy) for point in outcome.validation] == [
        ("baseline", 0, 0.25),
        ("mcq", 0, 0.5),
        ("rfl", 1, 0.75),
        ("rfl", 2, 0.75),
        ("replay", 2, 0.5),
        ("continued", 2, 0.5),
    ]
    first, second = outcome.rounds
    assert (first.kept, first.errors_fixed, first.newly_broken) == (("rfl",), 2, 1)
    assert (second.kept, second.validation["rfl"]) == (("replay",), 0.5)
    assert first.teacher_prompt_tokens + first.teacher_completion_tokens == 30
    assert jsonl.read_json(MODELS / "final/training.json", Training).data_hash == "1/rfl"
    assert "not kept" in outcome.warnings[-1]


@pytest.mark.parametrize("mode", ["replace", "augment"])
def test_a_round_trains_on_the_whole_set_from_the_same_start_and_so_do_its_controls(script, mode):
    script.wrong = {"0/mcq": EVEN, "1/rfl": TRAINING}
    configure({"rfl.refine.mode": mode})

    outcome = run_all()

    (sent, later), fed = script.teacher.asked, script.fed
    first = whole_boxes(fed["0/mcq"])
    twins = {number + 1 for number in sent}
    assert len(sent) == 3 and sent <= EVEN - first and not later & (sent | twins | first)
    assert {box(text) for text in fed["1/rfl"] if "The lid is up" in text} == sent
    assert {box(text) for text in fed["2/rfl"] if "The lid is up" in text} == sent | later
    assert whole_boxes(fed["1/rfl"]) == whole_boxes(fed["1/replay"]) == first | sent | twins
    assert whole_boxes(fed["1/continued"]) > first | sent | twins
    assert not any("Explain" in text for text in fed["1/replay"] + fed["1/continued"])
    assert set(script.starts.values()) == {("base", 0, 1e-3)}
    assert [one.tokens for one in outcome.rounds] == [700 + 1200, 700 + 2400]
    assert len({(outcome.rows[arm].extra_tokens, outcome.rows[arm].extra_steps) for arm in rounds.ARMS}) == 1
    assert json.loads((MODELS / "final/lineage.json").read_text())["tokens"] == outcome.rows["rfl"].tokens == 3100


def test_where_every_item_was_fed_errors_come_from_folds_that_did_not_see_them(script):
    script.wrong = {"0/mcq": {100}, "folds/0": TRAINING}
    configure({"rfl.mcq.budget": 2400, "rfl.rounds": 1})

    outcome = run_all()

    halves = [whole_boxes(script.fed[f"folds/{fold}"]) for fold in (0, 1)]
    assert outcome.errors_from == "folds" and halves[0] ^ halves[1] == TRAINING
    assert {number // 2 for number in halves[0]}.isdisjoint(number // 2 for number in halves[1])
    assert outcome.rounds[0].error_pool == 12 and script.teacher.asked[0] <= halves[1]


def test_three_seeds_are_averaged_and_get_a_call(script):
    script.wrong = {f"0/{folder}mcq": EVEN | {30, 31} for folder in ("", "seed-5/", "seed-6/")} | {"seed-6/1/rfl": {30}}
    configure({"rfl.seed": [4, 5, 6], "rfl.rounds": 1})

    outcome = run_all()

    assert outcome.accuracies() == {"baseline": 1, "mcq": 0.6, "rfl": 14 / 15, "replay": 1, "continued": 1}
    assert script.starts["seed-5/1/replay"][1] == script.starts["0/seed-5/mcq"][1] == 5
    summary = summarise(load_behaviour(), [], [], experiment=Experiment(feedback=outcome))
    assert all(pair.differences["accuracy"].significant is not None for pair in summary.feedback[0].comparisons)
    assert "not shown to help" in summary.verdict.feedback[-1]
    assert "The feedback is scripted's" in " ".join(summary.verdict.feedback)
    assert "seed 6, round 1" in str(vars(list(tables.feedback(summary, outcome))[-2]))


def test_the_simulators_reason_grounds_a_teacher_or_stands_in_for_one(script):
    jsonl.write(TRAIN, (item(number).model_copy(update={"reason": "Ann saw it."}) for number in TRAINING))
    script.wrong, prompts, complete = {"0/mcq": EVEN}, [], script.teacher.complete
    script.teacher.complete = lambda asked, progress: prompts.append(asked[0].messages[-1].content) or complete(asked)
    configure({"rfl.rounds": 1})

    assert run_all().teacher == "scripted, grounded by the simulator"
    configure({"rfl.feedback.show_answer": False})
    assert run_all().teacher == "scripted"
    configure({"rfl.teacher.backend": "none"})
    assert run_all().teacher == "the simulator"

    assert ["Known: Ann saw it." in prompt for prompt in prompts] == [True, False]
    assert any('"no" does not fit. Ann saw it. So "yes" is right.' in text for text in script.fed["1/rfl"])


@pytest.mark.parametrize(("misreasoned", "reasons"), [({22}, True), ({22, 23}, False)])
def test_a_student_taught_to_reason_first_does_so_only_if_validation_gains(script, monkeypatch, misreasoned, reasons):
    def complete(student, requests, progress):
        assert student.adapter.name == "rfl" and all(REASON_FIRST in one.messages[0].content for one in requests)
        ends = {31: "\nAnswer: no", 32: ", and yes, and so on"} | dict.fromkeys(misreasoned, "\nAnswer: no")
        said = (ends.get(box(one.messages[-1].content), "\nAnswer: yes") for one in requests)
        return [Reply(f"It says no{end}", "stop", 1, 1) for end in said]

    monkeypatch.setattr(LocalModel, "complete", complete)
    jsonl.write(TRAIN, (item(number).model_copy(update={"reason": "Ann saw it."}) for number in TRAINING))
    script.wrong = {"0/mcq": EVEN | {20, 21, 22}, "1/rfl": {20, 21, 30, 32, 33}}
    configure({"rfl.rounds": 1, "rfl.teacher.backend": "none", "rfl.refine.answer_position": "after"})

    outcome = run_all()

    # Box 32 reasons to no answer, and so gets the likeliest.
    expected = (True, False, False, True, True) if reasons else (False, True, False, False, True)
    assert (outcome.rows["rfl"].correct, outcome.rows["rfl"].reasoning_seeds) == (expected, reasons)
    assert ("system_prompt" in json.loads((MODELS / "final/lineage.json").read_text())) == reasons
    verdict = summarise(load_behaviour(), [], [], experiment=Experiment(feedback=outcome)).verdict
    assert ("writes its reasoning" in " ".join(verdict.feedback)) == reasons
    worked = {box(text) for text in script.fed["1/rfl"] if "Ann saw it.\nAnswer: yes" in text}
    assert len(worked & EVEN) == len(worked - EVEN) == 3


def test_the_search_for_errors_ends_once_it_has_enough(script):
    script.wrong = {"0/mcq": TRAINING}
    configure({"rfl.rounds": 1, "rfl.refine.solved_share": 0})

    run_all()

    assert len({number for _, number in script.scored} & TRAINING) == 4


def test_the_search_goes_on_until_the_solved_share_can_be_met(script):
    script.wrong = {"0/mcq": EVEN}
    configure({"rfl.rounds": 1, "rfl.refine.solved_share": 2 / 3, "rfl.refine.budget": 2000})

    run_all()

    assert len(whole_boxes(script.fed["1/rfl"]) - whole_boxes(script.fed["0/mcq"]) - EVEN) == 6


def test_every_budget_is_met_to_the_token_even_by_items_longer_than_a_step(teacher):
    learner = rounds.Learner(params.student(), [item(1), item(1000)], TrainParams(step_tokens=20), McqParams(), MODELS)
    pool = [(one.id, [answered(learner.model.template, one, "yes")]) for one in learner.items]

    for budget in range(600, 700):
        steps = learner.draw(pool, budget)
        assert sum(len(example.input_ids) for step in steps for example in step.examples) == budget
        assert all(any(any(example.weights) for example in step.examples) for step in steps)


def test_feedback_that_is_too_long_or_out_of_the_budgets_reach_is_counted_and_not_replayed(script):
    script.wrong = {"0/mcq": EVEN}
    configure({"rfl.rounds": 1, "rfl.refine.budget": 250, "rfl.refine.solved_share": 0})

    assert "ended before 2 of 3 feedbacks" in run_all().warnings[0]
    assert len(whole_boxes(script.fed["1/replay"]) - whole_boxes(script.fed["0/mcq"])) == 1
    configure({"train.max_length": 90})
    assert "3 accepted feedbacks are longer" in run_all().warnings[0]


def test_a_third_round_leaves_the_first_two_as_they_were(script):
    script.wrong = dict.fromkeys(["0/mcq", "1/rfl", "2/rfl"], TRAINING)
    kept = [feedback.REVIEWS / "1.json", feedback.REVIEWS / "2.json", MODELS / "rounds/1", MODELS / "rounds/2"]
    run_all()
    before = digest_files(*kept)
    configure({"rfl.rounds": 3})

    assert len(run_all().rounds) == 3
    assert digest_files(*kept) == before


@pytest.mark.parametrize(("count", "pools"), [(0, []), (4, [0])])
def test_with_no_rounds_or_no_errors_every_trained_row_is_the_mcq_adapter(script, count, pools):
    script.wrong = {"0/mcq": {30}}
    configure({"rfl.rounds": count})

    outcome = run_all()

    assert [summary.error_pool for summary in outcome.rounds] == pools
    assert (list(script.fed), script.teacher.asked) == (["0/mcq"], [])
    assert [outcome.accuracies()[row] for row in ROWS] == [1, 0.8, 0.8, 0.8, 0.8]
    assert jsonl.read_json(MODELS / "final/training.json", Training).data_hash == "0/mcq"


def test_a_round_without_usable_feedback_trains_no_arm_and_says_so(script):
    script.wrong, script.teacher.fails = {"0/mcq": TRAINING}, TRAINING
    configure({"rfl.rounds": 1, "rfl.feedback.show_answer": False})

    outcome = run_all()

    assert list(script.fed) == ["0/mcq"]
    assert "no feedback to train on" in outcome.warnings[0]
    assert outcome.rounds[0].feedback_rejected == {"ends on another answer": 3}
    assert len(feedback.SUSPECTED_LABELS.read_text().splitlines()) == 3


def test_every_training_starts_from_the_variants_adapter_whose_tokens_are_counted(script):
    configure({"rfl.rounds": 0})
    run_all()
    shutil.copytree(MODELS / "0/mcq", "models/reflective/0")
    configure({"rfl.start": "reflective/0", "rfl.rounds": 1})
    with pytest.raises(InputError, match="holds no adapter"):
        feedback.mcq()
    Path("models/reflective/0/adapter_config.json").write_text("{}")
    script.wrong = {"0/mcq": EVEN}

    outcome = run_all()

    assert {start for start, *_ in script.starts.values()} == {outcome.start} == {"reflective/0"}
    assert (outcome.rows["baseline"].tokens, outcome.rows["mcq"].tokens) == (0, 1400)


def test_with_rfl_off_every_output_is_empty(script):
    configure({"rfl.enabled": False})
    for name in SPLITS:
        (feedback.QUESTIONS / f"{name}.jsonl").write_text("")

    assert run_all() == RflOutcome()
    assert json.loads(feedback.METRICS.read_text()) == {}
    assert [file.name for file in (MODELS / "final").iterdir()] == ["lineage.json"]
    assert not script.fed
    assert not script.scored


def test_a_stage_with_nothing_to_do_has_imported_no_heavy_library(root):
    code = (
        "import sys; from unswayed.study.stages import feedback, training;"
        "print({'torch', 'transformers', 'openai'} & set(sys.modules))"
    )

    assert subprocess.check_output([sys.executable, "-c", code], cwd=root / "src", text=True).strip() == "set()"


def test_a_real_student_learns_the_task_and_its_final_adapter_loads_with_peft(teacher, tiny_model, monkeypatch):
    from peft import PeftModel
    from transformers import AutoModelForCausalLM

    # An untrained model prefers the shorter option. Some items have that label, so errors remain for the round.
    items = [item(number).model_copy(update={"options": ("You may not", "yes")}) for number in range(40)]
    items = [one.model_copy(update={"answer": "You may not"}) if int(one.id) % 8 else one for one in items]
    jsonl.write(TRAIN, items)
    for split in ("validation", "test"):
        jsonl.write(feedback.QUESTIONS / f"{split}.jsonl", items[1:2])
    configure({"train.step_tokens": 100, "rfl.rounds": 1, "rfl.mcq.learning_rate": 0.01, "rfl.generated": 1})
    configure({"train.optimizer": "adamw", "rfl.mcq.budget": 1400, "rfl.refine.budget": 400})

    outcome = run_all()

    assert (outcome.accuracies()["baseline"], outcome.accuracies()["mcq"], outcome.rounds[0].tokens) == (0, 1, 1800)
    adapters = [
        MODELS / name / "adapter_model.safetensors" for name in ("0/mcq", "rounds/1/replay", "rounds/1/rfl", "final")
    ]
    first, replay, refined, final = (file.read_bytes() for file in adapters)
    assert final == (refined if "rfl" in outcome.rounds[0].kept else first)
    assert len({first, replay, refined}) == 3
    assert PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(tiny_model), MODELS / "final").peft_config

    # A rerun, as after a kill or for one more round, trains and scores nothing again.
    monkeypatch.setattr("unswayed.models.loading.load_quantized", None)
    assert run_all() == outcome
