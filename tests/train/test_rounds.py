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

from unswayed.core import jsonl
from unswayed.core.cache import digest_files
from unswayed.core.errors import InputError
from unswayed.core.records import Question
from unswayed.core.rfl import ROWS, RflOutcome
from unswayed.core.training import Training
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.interface import Reply
from unswayed.models.local import LocalModel
from unswayed.study import params
from unswayed.study.stages import feedback
from unswayed.train.recipes.feedback import rounds
from unswayed.train.recipes.feedback.items import answered
from unswayed.train.settings import TrainParams

MODELS, TRAIN = Path("models/rfl"), Path("data/questions/train.jsonl")
SPLITS = {"train": range(12), "validation": range(20, 24), "test": range(30, 35)}


def item(number):
    return Question(
        id=str(number), context=f"Box {number}.", question="Open?", options=("no", "yes"), answer="yes", group="g"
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
    shutil.copytree(root / feedback.TEACHER_PROMPT.parent, feedback.TEACHER_PROMPT.parent)
    configure(
        {
            "student.model": str(tiny_model),
            "train.step_tokens": 400,
            "rfl.rounds": 2,
            "rfl.mcq.budget": 1000,
            "rfl.feedback": {"max_errors": 3, "show_answer": True, "retries": 0, "max_tokens": 99},
            "rfl.refine.budget": 800,
            "rfl.refine.solved_share": 0.5,
            "rfl.refine.mode": "replace",
            "rfl.refine.answer_position": "before",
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
        return f"{adapter.parent.name}/{adapter.name}" if adapter else "base"

    def train(source, steps, settings, seed, out, start):
        steps = list(steps())
        fed = [example for step in steps for example in step.examples]
        script.fed[name(out)] = [ChatTemplate.load(source).tokenizer.decode(example.input_ids) for example in fed]
        script.starts[name(out)] = name(start)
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


def test_each_row_and_round_is_booked_from_its_own_adapter(script):
    script.wrong = {
        "base": {20, 21, 22, 30, 31, 32, 33},
        "0/mcq": {0, 1, 2, 20, 21, 30, 31, 32},
        "1/rfl": {2, 5, 20},
        "2/rfl": {5},
        "2/replay": {20, 34},
        "2/continued": {20, 21, 30, 31},
    }
    script.teacher.fails = {1}
    configure({"rfl.generated": 3})

    outcome = run_all()

    accuracies = {"baseline": 0.2, "mcq": 0.4, "rfl": 1.0, "replay": 0.8, "continued": 0.6}
    assert json.loads(feedback.METRICS.read_text()) == accuracies
    assert outcome.rows["replay"].correct == (True, True, True, True, False)
    assert (outcome.rows["mcq"].generated, outcome.rows["mcq"].generated_unreadable) == ((True, False, False), 1)
    assert [(point.row, point.round, point.accuracy) for point in outcome.validation] == [
        ("baseline", 0, 0.25),
        ("mcq", 0, 0.5),
        ("rfl", 1, 0.75),
        ("rfl", 2, 1.0),
        ("replay", 2, 0.75),
        ("continued", 2, 0.5),
    ]
    assert script.teacher.asked == [{0, 1, 2}, {2, 5}]
    first, second = outcome.rounds
    assert (first.error_pool, first.errors_fixed, first.taught_fixed, first.newly_broken) == (3, 2, 1, 1)
    assert first.feedback_rejected == {"ends on another answer": 1}
    assert first.teacher_prompt_tokens + first.teacher_completion_tokens == 30
    assert (second.error_pool, second.errors_fixed, second.newly_broken) == (2, 1, 0)


@pytest.mark.parametrize("mode", ["replace", "augment"])
def test_the_controls_get_the_same_tokens_on_their_own_lineage_and_replay_the_same_items(script, mode):
    script.wrong = {"0/mcq": set(range(6)), "1/rfl": {0}}
    configure({"rfl.refine.mode": mode, "rfl.refine.budget": 1200})

    outcome = run_all()

    (sent, _), fed = script.teacher.asked, script.fed
    explained = {box(text) for text in fed["1/rfl"] if "The lid is up" in text}
    bare = whole_boxes(text for text in fed["1/rfl"][:-1] if "Why not" not in text)
    assert len(sent) == 3
    assert explained == sent
    assert bare & sent == (sent if mode == "augment" else set())
    assert len(bare - sent) == 3
    assert min(bare - sent) >= 6
    assert whole_boxes(fed["1/replay"]) == sent | bare
    assert whole_boxes(fed["1/continued"]) == set(SPLITS["train"])
    assert not any("Why not" in text for text in fed["1/replay"] + fed["1/continued"])
    for arm in ("rfl", "replay", "continued"):
        assert (script.starts[f"1/{arm}"], script.starts[f"2/{arm}"]) == ("0/mcq", f"1/{arm}")
        assert (outcome.rows[arm].extra_tokens, outcome.rows[arm].extra_steps) == (2400, 6)
    assert json.loads((MODELS / "final/lineage.json").read_text())["tokens"] == outcome.rows["rfl"].tokens == 3400


def test_every_budget_is_met_to_the_token_even_by_items_longer_than_a_step(teacher):
    learner = rounds.Learner(params.student(), [], TrainParams(step_tokens=20), MODELS)
    pool = [[answered(learner.model.template, item(number), "yes")] for number in (1, 1000)]

    for budget in range(600, 700):
        steps = learner.draw(pool, budget, seed=0)
        assert sum(len(example.input_ids) for step in steps for example in step.examples) == budget
        assert all(any(any(example.weights) for example in step.examples) for step in steps)


def test_feedback_that_is_too_long_or_out_of_the_budgets_reach_is_counted_and_not_replayed(script):
    script.wrong = {"0/mcq": set(range(6))}
    configure({"rfl.rounds": 1, "rfl.refine.budget": 200, "rfl.refine.solved_share": 0})

    assert "ended before 2 of 3 feedbacks" in run_all().warnings[0]
    assert whole_boxes(script.fed["1/replay"]) == {box(script.fed["1/rfl"][0])}
    configure({"train.max_length": 90})
    assert "3 accepted feedbacks are longer" in run_all().warnings[0]


def test_errors_are_collected_only_on_items_that_were_fed_whole(script):
    script.wrong = {"0/mcq": set(range(40))}
    configure({"rfl.mcq.budget": 200, "rfl.rounds": 0})

    run_all()

    errors = set(map(int, jsonl.read_json(feedback.AFTER_MCQ, rounds.RflState).errors))
    assert errors == whole_boxes(script.fed["0/mcq"])
    assert 0 < len(errors) < 12


def test_a_third_round_leaves_the_first_two_as_they_were(script):
    script.wrong = {"0/mcq": {0}, "1/rfl": {1}, "2/rfl": {2}}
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
    script.wrong, script.teacher.fails = {"0/mcq": {4}}, {4}
    configure({"rfl.rounds": 1, "rfl.feedback.show_answer": False})

    outcome = run_all()

    assert list(script.fed) == ["0/mcq"]
    assert "no feedback to train on" in outcome.warnings[0]
    assert json.loads(feedback.SUSPECTED_LABELS.read_text())["id"] == "4"


def test_a_variants_adapter_is_continued_and_its_tokens_are_counted(script):
    configure({"rfl.rounds": 0})
    run_all()
    shutil.copytree(MODELS / "0/mcq", "models/reflective/0")
    configure({"rfl.start": "reflective/0"})
    with pytest.raises(InputError, match="holds no adapter"):
        feedback.mcq()
    Path("models/reflective/0/adapter_config.json").write_text("{}")

    outcome = run_all()

    assert script.starts["0/mcq"] == outcome.start == "reflective/0"
    assert (outcome.rows["baseline"].tokens, outcome.rows["mcq"].tokens) == (0, 2000)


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

    # An untrained model prefers the shorter option. One twin has that label, so an error remains for the round.
    twin = item(0).model_copy(update={"options": ("You may not", "yes")})
    common = [twin.model_copy(update={"id": str(number), "answer": "You may not"}) for number in range(1, 8)]
    jsonl.write(TRAIN, [twin, *common])
    jsonl.write(feedback.QUESTIONS / "test.jsonl", common[:1])
    configure(
        {
            "train.step_tokens": 100,
            "rfl.rounds": 1,
            "rfl.mcq.learning_rate": 0.01,
            "rfl.refine.budget": 400,
            "rfl.generated": 1,
        }
    )

    outcome = run_all()

    assert (outcome.accuracies()["baseline"], outcome.accuracies()["mcq"]) == (0, 1)
    assert (outcome.rounds[0].error_pool, outcome.rounds[0].tokens) == (1, 400)
    adapters = [
        MODELS / name / "adapter_model.safetensors" for name in ("0/mcq", "rounds/1/replay", "rounds/1/rfl", "final")
    ]
    first, replay, refined, final = (file.read_bytes() for file in adapters)
    assert final == refined
    assert len({first, replay, refined}) == 3
    assert PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(tiny_model), MODELS / "final").peft_config
    assert "1,400 tokens" in (MODELS / "final/README.md").read_text()

    # A rerun, as after a kill or for one more round, trains and scores nothing again.
    monkeypatch.setattr("unswayed.models.loading.load_quantized", None)
    assert run_all() == outcome
