import json
import shutil

from ruamel.yaml import YAML

from fake_endpoint import FakeEndpoint, fault

ARMS = {"base", "prompted", "reflective", "identity", "rfl"}


def trainings(stages):
    return {stage for stage in stages if stage.startswith(("train@", "mcq", "feedback"))}


def test_every_stage_runs_as_planned_with_the_access_check_first(first_run):
    study, planned, ran = first_run

    assert {"inputs", *ran} == set(YAML(typ="safe").load(study.path / "dvc.lock")["stages"])
    assert set(ran) == set(planned)
    assert ran[0] == "access"


def test_the_metrics_have_their_documented_shapes(study):
    behaviour, rfl = study.json("metrics/behaviour.json"), study.json("metrics/rfl.json")

    assert set(behaviour) == ARMS
    for arm in behaviour.values():
        assert set(arm) >= {"score", "resist", "yield", "accept", "calibrate", "accuracy", "follow"}
        assert all(0 <= value <= 1 for value in arm.values())
    assert study.json("metrics/verdict.json") == {}
    assert set(rfl) == {"baseline", "mcq", "rfl", "replay", "continued"}
    assert all(0 <= value <= 1 for value in rfl.values())
    assert set(study.json("metrics/cognition.json")) == {
        *("belief_consistency", "identity_stability", "behavioral_entropy", "noise_rejection_rate")
    }
    assert "reflective" in (study.path / "report/index.html").read_text(encoding="utf-8")


def test_every_variant_is_fed_the_same_budget_in_the_same_steps(study):
    budgets = study.json("metrics/budget.json")

    assert set(budgets) == {"reflective", "identity"}
    for fed in budgets.values():
        assert set(fed) == {"tokens", "supervised_tokens", "steps", "passes"}
        assert 3960 <= fed["tokens"] <= 4000
        assert fed["steps"] == 5


def test_only_an_adapters_config_names_a_path_of_this_machine(study, tiny_model):
    outputs = study.files("data", "models", "metrics", "report")
    places = (str(study.path).encode(), str(tiny_model.parent).encode())

    assert "models/rfl/rounds/1/rfl/adapter_model.safetensors" in outputs
    naming = {name.rpartition("/")[2] for name, content in outputs.items() if any(p in content for p in places)}
    assert naming == {"adapter_config.json"}


def test_a_second_repro_runs_nothing(study):
    assert study.repro() == []
    assert study.planned() == []
    assert study.call("git", "status", "--porcelain").stdout == ""


def test_a_wrong_parameter_stops_the_run_before_any_model_loads(copy):
    copy.set("train.rank=-3")

    done = copy.call("dvc", "repro", status=None, PYTHONPROFILEIMPORTTIME="1")

    assert done.returncode
    assert "train.rank = -3" in done.stderr
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "unswayed.study.preflight" in imported
    assert imported.isdisjoint({"torch", "transformers"})


def test_a_refused_key_for_the_judge_stops_the_run_before_any_training(copy):
    with FakeEndpoint(lambda body: fault(401)) as server:
        copy.set("budget=3000", f"score.judge={{backend: openai, model: fake, base_url: '{server.url}'}}")
        done = copy.call("dvc", "repro", status=None)

    assert done.returncode
    assert "score.judge" in done.stderr and "HTTP 401" in done.stderr
    assert done.stdout.count("Running stage") == 2


def test_editing_the_rubric_scores_again_and_neither_trains_nor_asks(copy):
    with (copy.path / "src/unswayed/behaviour/stance/rubric.py").open("a") as rubric:
        rubric.write(
            "\n_grade = grade\n\n\ndef grade(*given):\n    found = _grade(*given)\n"
            "    return found if found.rubric is None else found.model_copy(update={'rubric': 4})\n"
        )

    assert copy.repro() == ["probes", "score", "report"]
    assert {arm["score"] for arm in copy.json("metrics/behaviour.json").values()} == {1}


def test_adding_a_variant_retrains_no_other(copy):
    added = "+variants.plain={data: data/corpus/plain.jsonl}"
    planned = copy.planned("-S", added)
    assert copy.call("git", "status", "--porcelain").stdout == ""
    copy.set(added)

    copy.repro("mix@plain", "baselines")

    stale = json.loads(copy.call("dvc", "status", "--json").stdout)
    assert trainings(stale) == trainings(planned) == {"train@plain-0"}
    assert not [stage for stage in stale if stage.startswith("mix@")]


def test_new_weights_or_a_new_template_in_a_local_student_make_every_arm_stale(copy, tiny_model, tmp_path):
    student = shutil.copytree(tiny_model, tmp_path / "tiny")
    copy.set(f"student.model={student}")
    copy.repro("base")
    records = [copy.json("models/base/source.json")]

    for name, old, new in (("chat_template.jinja", b"Be brief", b"Be blunt"), ("model.safetensors", b"\x3d", b"\x3c")):
        (student / name).write_bytes((student / name).read_bytes().replace(old, new))
        assert copy.repro("base") == ["base"]
        records.append(copy.json("models/base/source.json"))

    assert len({record["revision"] for record in records}) == 3


def test_with_no_rounds_every_refined_row_is_the_first_training(copy, teacher):
    copy.set("rfl.rounds=0")
    calls = len(teacher.bodies)

    ran = copy.repro("rfl")

    found = copy.json("metrics/rfl.json")
    assert "mcq" not in ran and len(teacher.bodies) == calls
    assert found["rfl"] == found["replay"] == found["continued"] == found["mcq"]
    weights = "adapter_model.safetensors"
    assert copy.files("models")[f"models/rfl/final/{weights}"] == copy.files("models")[f"models/rfl/0/mcq/{weights}"]
