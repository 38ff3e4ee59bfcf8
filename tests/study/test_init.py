import re
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import huggingface_hub
import pytest

from fake_endpoint import FakeEndpoint, fault
from unswayed.study import params
from unswayed.study.access import models_in_use

STUDY = Path("study")
COMMIT = "c0ffee" + "0" * 34


def settings():
    return params.read(STUDY / params.FILE)


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=STUDY, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def hub(monkeypatch):
    """A Hub where everything is at COMMIT. Records the revision asked of each model."""
    asked = {}

    def download(model, file, revision):
        asked[model] = revision
        return f"snapshots/{revision or COMMIT}/{file}"

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    monkeypatch.setattr(huggingface_hub.HfApi, "dataset_info", lambda *_, **__: SimpleNamespace(sha=COMMIT))
    return asked


def test_a_study_is_committed_whole_even_with_no_git_identity(unswayed, root):
    unswayed("init", STUDY, "--no-check", "--set", "budget=2e6")

    tracked = set(git("ls-files").splitlines())
    code = {file.relative_to(root).as_posix() for file in (root / "src").rglob("*.py")}
    assert code | {"dvc.yaml", "README.md", ".gitattributes", "data/source/prompts/teacher.yaml"} <= tracked
    assert git("status", "--porcelain", "--ignored") == ""
    assert settings() == params.read(root / params.FILE) | {"budget": 2_000_000}
    for name in (".dvc/config", ".dvcignore", "dvc.yaml"):
        assert (STUDY / name).read_bytes() == (root / name).read_bytes()
    ours, theirs = (re.findall(r"# .*", (place / params.FILE).read_text()) for place in (STUDY, root))
    assert ours == theirs != []


def test_a_folder_with_files_in_it_is_refused_and_left_alone(unswayed):
    STUDY.mkdir()
    (STUDY / "notes.txt").write_text("mine")

    assert "not an empty folder" in unswayed("init", STUDY, "--no-check", status=2)
    assert [file.name for file in STUDY.iterdir()] == ["notes.txt"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--set", "train.rnak=4"], "train.rnak=4"),
        (["--set", "budget"], "KEY=VALUE"),
        (["--set", "train.rank=0"], "train.rank = 0"),
        (["--set", "+variants.mine={data: absent.jsonl}"], "variants.mine.data = absent.jsonl: no such file"),
        (["--compare", "absent.jsonl"], "absent.jsonl: no such file"),
        (["--model", "nobody/nothing"], "student.model = 'nobody/nothing'"),
        (["--teacher-url", "http://127.0.0.1:1/v1"], "needs --teacher"),
        (["--profile", "recipes", "--behaviour", "clarify"], "has variants of its own"),
        (["--profile", "original", "--no-check"], "--set downloads.reflection.revision=COMMIT"),
    ],
)
def test_a_mistake_is_named_and_leaves_nothing_behind(unswayed, arguments, said):
    assert said in unswayed("init", "deep/study", *arguments, status=2)
    assert list(Path().iterdir()) == []


def test_a_new_model_gets_its_own_pin_and_the_others_keep_theirs(unswayed, hub, root):
    unswayed("init", STUDY, "--model", "some/student", "--set", "render.writer.model=some/writer")

    assert settings()["student"]["revision"] == f"some/student@{COMMIT}"
    assert settings()["render"]["writer"]["revision"] == f"some/writer@{COMMIT}"
    assert hub["some/student"] is hub["some/writer"] is None
    assert settings()["rfl"]["teacher"] == params.read(root / params.FILE)["rfl"]["teacher"]


def test_the_gpu_profile_keeps_no_pin_of_the_small_models(unswayed):
    unswayed("init", STUDY, "--profile", "gpu", "--no-check")

    assert "8B" in settings()["student"]["model"]
    assert settings()["student"]["revision"] is settings()["rfl"]["teacher"]["revision"] is None


def test_the_quick_profile_asks_no_model_but_the_student(unswayed, hub):
    unswayed("init", STUDY, "--profile", "quick")

    assert models_in_use(settings()) == {}
    assert list(hub) == ["HuggingFaceTB/SmolLM2-135M-Instruct"]


def test_the_admit_profile_has_three_seeds_and_data_for_its_budget(unswayed, hub):
    unswayed("init", STUDY, "--profile", "admit")
    unswayed("init", "fitted", "--behaviour", "admit_unknown")

    tree, fitted = settings(), params.read(Path("fitted/params.yaml"))
    assert len(tree["seeds"]) == 3 and models_in_use(tree) == {}
    assert tree["corpus"] == fitted["corpus"]
    assert (fitted["budget"], fitted["probes"]["facts"]) == (32000, 96)


def test_the_original_profile_pins_its_models_and_datasets_and_tries_its_endpoint(unswayed, hub, monkeypatch):
    with FakeEndpoint() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        unswayed("init", STUDY, "--profile", "original", "--set", "downloads.identity.revision=abc123")

    tree = settings()
    assert [body["model"] for body in server.bodies] == ["gpt-5"]
    assert tree["student"]["revision"] == f"microsoft/Phi-3-mini-4k-instruct@{COMMIT}"
    assert {key: spec.model for key, spec in models_in_use(tree).items()} == {
        "templates.proposer": "gpt-5",
        "render.writer": "TinyLlama/TinyLlama-1.1B-Chat-v1.0",
        "score.judge": "gpt-5",
    }
    assert tree["downloads"] == {
        "reflection": {"dataset": "mahiatlinux/Reflection-Dataset-v2", "revision": COMMIT},
        "identity": {"dataset": "sayan1101/identity_finetune_data_2", "revision": "abc123"},
    }
    from dvc.repo import Repo

    with Repo(str(STUDY)) as repo:
        edges = {(later.name, earlier.name) for later, earlier in repo.index.graph.edges}
    assert {("mix@identity", "sources"), ("sources", "download@reflection"), ("sources", "download@identity")} <= edges


def test_a_refused_key_stops_init(unswayed, task, tiny_model):
    with FakeEndpoint(lambda body: fault(401)) as server:
        models = ["--model", tiny_model, "--teacher", "big", "--teacher-url", server.url]
        said = unswayed("init", STUDY, "--rfl", task, "--columns", "question=ask", *models, status=2)

    assert "rfl.teacher" in said and "HTTP 401" in said
    assert not STUDY.exists()


def test_a_users_file_goes_to_dvc_and_only_its_hash_to_git(unswayed, chats):
    file = chats("mine.jsonl", 3)

    unswayed("init", STUDY, "--no-check", f"--set=+variants.mine={{data: {file}}}")

    path = settings()["variants"]["mine"]["data"]
    assert (STUDY / path).read_bytes() == file.read_bytes()
    assert [name for name in git("ls-files").splitlines() if name.startswith("data/own")] == [
        "data/own/variants_mine.dvc"
    ]


def test_add_commits_the_hash_alone_so_that_unstaging_cannot_hide_the_file(unswayed, monkeypatch, tmp_path):
    def git(*arguments):
        return subprocess.run(["git", *arguments], capture_output=True, text=True, check=True).stdout.split()

    unswayed("init", STUDY, "--no-check")
    (file := tmp_path / "my[1].csv").write_text("prompt,response\nHi,Hello\n")
    monkeypatch.chdir(STUDY)
    Path("notes.md").write_text("Unfinished")
    git("add", "notes.md")

    unswayed("add", file)
    unswayed("add", file)

    assert git("show", "--name-only", "--format=") == ["data/own/my[1].csv.dvc"]
    assert git("status", "--porcelain") == ["A", "notes.md"]


def test_an_upgrade_brings_the_new_code_and_keeps_edits_and_additions_in_files_that_moved(unswayed, root, monkeypatch):
    unswayed("init", STUDY, "--no-check", "--set", "budget=9000")
    topics, earlier = STUDY / "data/source/behaviours/hold_or_revise/topics", STUDY / "data/source/topics"

    def commit(*how):
        git("add", "--all")
        git("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", *how)

    topics.rename(earlier)
    (STUDY / "src/unswayed/api.py").write_text("old")
    commit("--amend", "--no-edit")
    (earlier / "mine.yaml").write_text("[]\n")
    (earlier / "everyday.yaml").write_text((earlier / "everyday.yaml").read_text() + "# Mine.\n")
    commit("--message=Edit")

    with monkeypatch.context() as inside:
        inside.chdir(STUDY)
        unswayed("upgrade")

    assert (STUDY / "src/unswayed/api.py").read_bytes() == (root / "src/unswayed/api.py").read_bytes()
    assert (topics / "mine.yaml").is_file() and (topics / "everyday.yaml").read_text().endswith("# Mine.\n")
    assert settings()["budget"] == 9000
    assert git("status", "--porcelain") == ""


def test_the_wheel_makes_the_same_study_as_the_checkout(unswayed, root, tmp_path):
    from hatchling.builders.wheel import WheelBuilder

    [wheel] = WheelBuilder(str(root)).build(directory=str(tmp_path / "dist"), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); from unswayed.core import bundle; "
        "from unswayed.cli.main import main; "
        "assert bundle.root().is_relative_to(sys.argv[1]); sys.exit(main(['init', 'installed', '--no-check']))"
    )

    subprocess.run([sys.executable, "-c", script, tmp_path / "site"], check=True)
    unswayed("init", STUDY, "--no-check")

    assert git("-C", "../installed", "ls-files", "--stage") == git("ls-files", "--stage")
