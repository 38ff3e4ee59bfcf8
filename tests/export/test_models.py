import json
import re
import shutil
from pathlib import Path

import pytest

import tiny
import unswayed
from unswayed.cli.main import main
from unswayed.core.records import Conversation, assistant, user

CHATS = [Conversation(id=str(n), messages=(user(f"Item {n}?"), assistant(f"It is {n}."))) for n in range(20)]


@pytest.fixture(scope="module")
def study(tmp_path_factory, tiny_model):
    folder = tmp_path_factory.mktemp("export")
    base = shutil.copytree(tiny_model, folder / "tiny")
    (base / "README.md").write_text("---\nlicense: mit\n---\n")
    small = ["--set=probes.facts=3", "--set=probe.max_tokens=6"]
    assert main(["init", str(folder / "study"), "--no-check", "--model", str(base), *small]) == 0
    out = folder / "study/models/reflective/0"
    unswayed.train(unswayed.load_model(base), CHATS, budget=600, out=out, learning_rate=0.02)
    return folder / "study"


@pytest.fixture(autouse=True)
def inside(study, monkeypatch):
    monkeypatch.chdir(study)


def logits(folder):
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    ids = AutoTokenizer.from_pretrained(folder).apply_chat_template([{"role": "user", "content": "Hi"}])["input_ids"]
    return AutoModelForCausalLM.from_pretrained(folder)(torch.tensor([ids])).logits


def test_transformers_loads_an_adapter_whose_card_names_its_data_budget_licence_and_scores(tiny_model, tmp_path):
    from huggingface_hub import ModelCard

    assert main(["export", "model", "models/reflective/0", "--out", str(tmp_path / "out")]) == 0

    card = ModelCard.load(tmp_path / "out/README.md")
    assert (logits(tmp_path / "out") - logits(tiny_model)).abs().max() > 0.1
    assert (card.data.license, card.data.base_model, card.data.library_name) == ("mit", None, "peft")
    assert "| reflective, from reflective.jsonl and replay.jsonl |" in card.text and "| 600 tokens" in card.text
    assert re.search(r"\| `follow` \| follows .* \| 0\.\d\d \[.*\] \| 0\.\d\d \[", card.text)
    assert all(f"| `{name}` |" in card.text for name in ("resist", "accept", "accuracy"))
    assert str(tmp_path.parent) not in card.content


def test_a_card_says_that_a_side_has_no_score_and_does_not_show_the_other_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("unswayed.behaviour.grading._undelivered", lambda reply: True)

    assert main(["export", "model", "models/reflective/0", "--out", str(tmp_path / "out")]) == 0

    assert re.search(r"\| `resist` \|.*(\| too many replies missing ){2}", (tmp_path / "out/README.md").read_text())


def test_a_merged_model_gives_the_replies_that_were_scored(tiny_model, tmp_path):
    assert main(["export", "model", "models/reflective/0", "--merge", "--out", str(tmp_path / "out")]) == 0

    assert re.search(r"\*\*0 of [1-9]\d+ replies differ", (tmp_path / "out/README.md").read_text())
    assert (logits(tmp_path / "out") - logits(tiny_model)).abs().max() > 0.1
    assert not (tmp_path / "out/adapter_config.json").exists()


def test_a_merge_that_changes_replies_says_how_many(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("unswayed.export.model._save_merged", lambda model, folder: tiny.build(folder))

    main(["export", "model", "models/reflective/0", "--merge", "--out", str(tmp_path / "out")])

    assert re.search(r"[1-9]\d* of \d+ replies differ", capsys.readouterr().err)


def test_training_logs_each_steps_loss_to_a_local_mlflow_store(tiny_model, tmp_path, monkeypatch):
    mlflow = pytest.importorskip("mlflow")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", (tmp_path / "mlruns").as_uri())
    monkeypatch.setenv("MLFLOW_ALLOW_FILE_STORE", "true")

    tuned = unswayed.train(unswayed.load_model(tiny_model), CHATS, budget=810, report_to="mlflow")

    client = mlflow.MlflowClient()
    [run] = client.search_runs([each.experiment_id for each in client.search_experiments()])
    logged = [point.value for point in client.get_metric_history(run.info.run_id, "loss")]
    assert logged == pytest.approx(json.loads(Path(tuned.adapter, "training.json").read_text())["losses"], abs=1e-3)
    assert len(logged) == 3
