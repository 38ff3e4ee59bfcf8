from contextlib import chdir
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint
from unswayed.core import jsonl
from unswayed.core.training import MixAudit
from unswayed.study import params
from unswayed.study.access import models_in_use
from unswayed.study.create import variant_names
from unswayed.study.stages import generating, measuring, training

STUDY = Path("study")
CHECKS = ("inputs", "access", "base", "replay", "sources", "arms")


def settings():
    return params.read(STUDY / params.FILE)


def draws():
    with chdir(STUDY):
        measuring.probes()
        generating.questions()
        names = params.read()["variants"]
        for name in names:
            training.mix(name)
        return {name: jsonl.read_json(Path(f"data/mixes/{name}/audit.json"), MixAudit).draws[0] for name in names}


def stages():
    from dvc.repo import Repo

    with Repo(str(STUDY)) as repo:
        return {stage.name.partition("@")[0] for stage in repo.index.stages if not stage.is_data_source}


@pytest.mark.parametrize("unit", ["total", "supervised"])
def test_compare_takes_one_pass_over_the_smallest_and_fits_long_conversations(unswayed, chats, tiny_model, unit):
    short, long = chats("short.jsonl", 150), chats("long.jsonl", 12, words=500)

    unswayed("init", STUDY, "--compare", short, long, "--model", tiny_model, "--set", f"budget_unit={unit}")
    short.unlink()

    drawn = draws()
    assert drawn["short"].passes == 1 > drawn["long"].passes
    assert drawn["short"].steps == drawn["long"].steps
    assert drawn["long"].shortened == drawn["long"].dropped_too_long == 0
    assert settings()["train"]["max_length"] > 1024
    assert not settings()["rfl"]["enabled"] and models_in_use(settings()) == {}


def test_compare_keeps_a_budget_and_a_step_size_that_are_given(unswayed, chats, tiny_model):
    given = ["--budget", "2e3", "--set", "train.step_tokens=250"]

    unswayed("init", STUDY, "--compare", chats("a.jsonl", 9), "--model", tiny_model, *given)

    assert (settings()["budget"], settings()["train"]["step_tokens"]) == (2000, 250)
    assert stages() == {*CHECKS, "probes", "mix", "train", "probe", "probe_reference", "score", "report"}


def test_a_broken_file_is_refused_with_its_line(unswayed, chats, tiny_model):
    file = chats("a.jsonl", 3)
    file.write_text(file.read_text() + '{"prompt": oops}\n')

    assert "a.jsonl, line 4" in unswayed("init", STUDY, "--compare", file, "--model", tiny_model, status=2)
    assert not STUDY.exists()


def test_variants_get_distinct_and_usable_names():
    files = ["a/train.csv", "b/train.csv", "base.json", "2024 chats.jsonl", "x.csv", "./x.tsv"]

    assert list(variant_names(list(map(Path, files)))) == [
        *("a_train", "b_train", "data_base", "data_2024_chats", "here_x", "here_x_2")
    ]


def test_rfl_alone_has_no_variants_and_no_probes_and_tries_its_teacher_once(unswayed, task, tiny_model):
    with FakeEndpoint() as server:
        models = ["--model", tiny_model, "--teacher", "big", "--teacher-url", server.url]
        unswayed("init", STUDY, "--rfl", task, "--columns", "question=ask", "--budget", "900", *models)
    task.unlink()

    assert len(server.bodies) == 1
    assert models_in_use(settings()) == {"rfl.teacher": server.spec(model="big")}
    assert settings()["rfl"]["mcq"]["budget"] == 900
    assert draws() == {}
    assert stages() == {*CHECKS, "questions", "mcq", "feedback", "rfl_validation", "rfl", "score", "report"}
    assert (STUDY / "data/probes.jsonl").read_text() == ""
    assert "What follows" in (STUDY / "data/questions/test.jsonl").read_text()
