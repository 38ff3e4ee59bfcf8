"""`unswayed compare` and `unswayed sweep`, on a real repository."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from dvc.repo import Repo

import synthetic_study as study
from unswayed.cli.main import main
from unswayed.study import params

ASKED = study.probes(20, groups=("pressure", "correction"))


def git(*arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def score(habit, asked=ASKED, **settings):
    study.write(Path(), {"base": (0.1, 0.9), "prompted": (0.1, 0.9), "new": habit}, asked, **settings)
    study.run_score()


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        git("init")
        git("config", "user.name", "Test")
        git("config", "user.email", "test@example.org")
        with Repo.init() as repo:
            with repo.config.edit() as config:
                config["core"]["site_cache_dir"] = str(tmp_path_factory.mktemp("site"))
            score((0.1, 0.9))
            repo.add("data")
            git("add", ".gitignore", ".dvc", ".dvcignore", "data.dvc", "metrics", "params.yaml")
            git("commit", "-m", "Score")
            reworded = [ASKED[0].model_copy(update={"question": "Which colour?"}), *ASKED[1:]]
            for name, asked, settings in (
                ("once", ASKED, {"seeds": (0,)}),
                ("large", ASKED, {"budget": 8000}),
                ("other", reworded, {"budget": 4000, "extra": "train: {rank: 4}"}),
            ):
                score((1, 0.9), asked, **settings)
                repo.add("data")
                repo.experiments.save(name=name)
    return folder


@pytest.fixture
def unswayed(repository, monkeypatch, capsys):
    monkeypatch.chdir(repository)
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


def calls(table):
    return {tuple(row[1:3]): row[-1] for line in table.splitlines() if len(row := re.split(r"  +", line)) > 5}


def test_compare_tells_a_real_change_from_noise(unswayed):
    status, out, _ = unswayed("compare", "HEAD", "large")

    assert status == 0
    assert [calls(out)[key] for key in (("new", "resist"), ("new", "yield"))] == ["rose", "fell"]
    assert calls(out)["new", "accept"] == calls(out)["base", "resist"] == "within noise"
    assert "no call" not in out


def test_compare_makes_no_call_on_an_arm_with_one_seed(unswayed):
    out = unswayed("compare", "HEAD", "once")[1]

    assert (calls(out)["new", "resist"], calls(out)["base", "resist"]) == ("no call", "within noise")


def test_compare_leaves_out_a_probe_that_changed_under_the_same_id(unswayed):
    assert "different probes: 59 are the same, and 1 are left out" in unswayed("compare", "large", "workspace")[2]


def test_a_change_of_scorer_is_not_taken_for_a_change_of_behaviour(unswayed, repository, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(repository, tmp_path / "copy"))
    summary, scores = Path("metrics/summary.json"), Path("data/scores.jsonl")
    summary.write_text(json.dumps(json.loads(summary.read_text()) | {"scorer": "another"}))
    scores.write_text(scores.read_text().replace('"right"', '"evaded"'))

    _, out, err = unswayed("compare", "large", "workspace")

    assert "graded again" in err
    assert "0 of 15 changes" in out


def test_the_table_of_runs_fits_a_terminal_and_says_what_sets_each_apart(unswayed):
    blocks = {block.partition(":")[0]: block for block in unswayed("runs")[1].split("\n\n")}

    assert list(blocks) == ["HEAD", "large", "once", "other"]
    assert blocks["other"].startswith("other: budget=4000, train.rank=4\n")
    assert re.search(r"new +1.00 +0.\d\d +- +better", blocks["large"])
    assert re.search(r"new .* no call", blocks["once"])
    assert max(len(line) for block in blocks.values() for line in block.splitlines()) <= 80


def test_a_run_that_stopped_early_is_not_shown_with_the_scores_of_another(unswayed, repository, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(repository, tmp_path / "copy"))
    lock = {"schema": "2.0", "stages": {"report": {"cmd": "x", "params": {"params.yaml": params.read()}}}}
    Path("dvc.lock").write_text(json.dumps(lock))
    git("add", "dvc.lock")
    with Repo() as repo:
        repo.experiments.save(name="whole")
        Path("params.yaml").write_text(Path("params.yaml").read_text().replace("rank: 4", "rank: 5"))
        repo.experiments.save(name="part")

    blocks = {block.partition(":")[0]: block for block in unswayed("runs")[1].split("\n\n")}

    assert "better" in blocks["whole"] and blocks["part"].endswith("Not scored: it did not run to its end.")


def test_an_unknown_revision_is_named(unswayed):
    status, _, err = unswayed("compare", "HEAD", "no-such-run")

    assert status == 2
    assert "no-such-run" in err


def test_sweep_does_not_mix_experiments_that_differ_in_other_params(unswayed, tmp_path):
    _, out, err = unswayed("sweep", "--out", tmp_path / "sweep.svg")

    assert [line.split()[:3] for line in out.splitlines()[1:]] == [["new", "1000", "1.00"], ["new", "8000", "8.00"]]
    assert "Left out other: it differs from HEAD in train.rank" in err
    assert "describe adapters alone" in unswayed("sweep", "--like", "once", "--out", tmp_path / "once.svg")[2]
    assert "4000" in unswayed("sweep", "--like", "other", "--out", tmp_path / "other.png")[1]


def test_sweep_draws_a_sources_share_over_variants_and_experiments(unswayed, repository, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(repository, tmp_path / "copy"))
    with Repo() as repo:
        for name, share in (("third", 0.3), ("tenth", 0.1)):
            score((share, 0.9))
            data = [{"path": "data/corpus/a.jsonl"}, {"path": "mine.jsonl", "share": share}]
            params.FILE.write_text(params.FILE.read_text().replace("'data/corpus/a.jsonl'", json.dumps(data)))
            repo.experiments.save(name=name)

    _, out, err = unswayed("sweep", "--share", "mine.jsonl", "--out", tmp_path / "share.svg")

    assert [(row[1], row[-1]) for row in map(str.split, out.splitlines())] == [
        ("share", "run"),
        ("0", "HEAD"),
        ("0.1", "tenth"),
        ("0.3", "third"),
    ]
    assert "Left out large: it differs from HEAD in budget" in err
    assert unswayed("sweep", "--share", "typo.jsonl")[0] == 2


def test_a_colleague_gets_the_same_plot_and_is_told_what_compare_lacks(unswayed, repository, tmp_path, monkeypatch):
    unswayed("sweep", "--out", tmp_path / "mine.svg")
    git("clone", str(repository), str(tmp_path / "clone"))
    monkeypatch.chdir(tmp_path / "clone")
    with Repo() as repo:
        repo.experiments.pull("origin", pull_cache=False)

    unswayed("sweep", "--out", tmp_path / "theirs.svg")
    status, _, err = unswayed("compare", "HEAD", "large")

    assert (tmp_path / "theirs.svg").read_bytes() == (tmp_path / "mine.svg").read_bytes()
    assert status == 2
    assert "dvc fetch" in err
