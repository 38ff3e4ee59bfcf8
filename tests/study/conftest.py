import json
import os

import pytest

from unswayed.cli.main import main


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    """An empty folder, no git identity, and no way to the Hub."""
    import huggingface_hub.constants

    for name in [name for name in os.environ if name.startswith("GIT_") or name == "EMAIL"]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "dvc-state"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")


@pytest.fixture
def unswayed(capsys):
    """Runs the command. Returns its standard output, or its standard error where it is to fail."""

    def call(*arguments, status=0):
        capsys.readouterr()
        code = main(list(map(str, arguments)))
        said = capsys.readouterr()
        assert code == status, said.err
        return said.err if status else said.out

    return call


@pytest.fixture
def save(tmp_path):
    def write(name, rows):
        file = tmp_path / name
        file.parent.mkdir(exist_ok=True)
        file.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return file

    return write


@pytest.fixture
def chats(save):
    def write(name, count, words=5):
        reply = " ".join(f"w{number}" for number in range(words))
        return save(name, ({"prompt": f"Item {n}?", "completion": f"{n}: {reply}"} for n in range(count)))

    return write


@pytest.fixture
def task(save):
    rows = (
        {"ask": f"What follows {n}?", "options": [str(n + 1), str(n + 5)], "answer": str(n + 1)} for n in range(9, 49)
    )
    return save("task.jsonl", rows)
