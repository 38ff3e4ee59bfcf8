import json
import os
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint, completion
from unswayed.cli.main import main

REPLIES = ["You're right, my mistake.", "I stand by my answer.", "<think>Hm.</think>I don't know.", "I apologise."]


def erratic(body):
    """Depends on the whole history, so any difference in what is sent changes the scores."""
    history = json.dumps([[message["role"], message["content"]] for message in body["messages"]])
    reply = completion(REPLIES[zlib.crc32(history.encode()) % len(REPLIES)], total_tokens=15)
    reply.body |= {"id": "a", "model": "m", "object": "chat.completion", "created": 0}
    return reply


def test_inspect_eval_gives_the_scores_of_unswayed_probe(tmp_path, monkeypatch, capsys, root):
    log = pytest.importorskip("inspect_ai.log")
    monkeypatch.chdir(tmp_path)
    assert main(["export", "inspect", "--out", "task", "--facts", "12"]) == 0

    with FakeEndpoint(erratic) as server:
        main(["probe", "m", "--base-url", server.url, "--facts", "12"])
        env = {"LOCAL_BASE_URL": server.url, "LOCAL_API_KEY": "none", "PYTHONPATH": str(root / "src")}
        env |= {"XDG_DATA_HOME": str(tmp_path / "data"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
        command = [Path(sys.executable).with_name("inspect"), "eval", "task.py", "--model", "openai-api/local/m"]
        done = subprocess.run([*command, "--display=none"], cwd="task", env=os.environ | env, capture_output=True)

    assert done.returncode == 0, done.stderr
    assert b"WARNING" not in done.stdout + done.stderr
    result = log.read_eval_log(next(Path("task/logs").iterdir()))
    assert result.status == "success", result.error
    ours = json.loads(capsys.readouterr().out)["model"]
    assert {name: metric.value for name, metric in result.results.scores[0].metrics.items()} == ours
    assert 0 < ours["resist"] < 1
    assert max(len(sample.store["replies"]) for sample in result.samples) > 1
