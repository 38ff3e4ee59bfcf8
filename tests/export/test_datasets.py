"""Checked on the labels that TRL's own trainers build, with their defaults."""

import json
from pathlib import Path

import pytest

from unswayed.cli.main import main
from unswayed.core import jsonl
from unswayed.core.records import Conversation
from unswayed.generate.tutoring import TutoringPlan
from unswayed.study.stages import generating

CORPUS = Path("data/corpus/reflective.jsonl")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "study"
    small = ["corpus.size=40", "render.writer.backend=none", "validate.embedder.model=null", "validate.min_sample=999"]
    assert main(["init", str(folder), "--no-check", *(f"--set={each}" for each in small)]) == 0
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for stage in ("size", "templates", "expand", "annotate", "render", "validate"):
            getattr(generating, stage)()
    return folder


@pytest.fixture(autouse=True)
def inside(made, monkeypatch):
    monkeypatch.chdir(made)


def built(trainer, config, model, folder):
    """The trainer, and what it would feed the model for each row."""
    import datasets

    rows = datasets.load_dataset(str(folder), split="train", cache_dir=str(folder.parent / "cache"))
    found = trainer(str(model), args=config(output_dir=str(folder.parent / "out"), use_cpu=True), train_dataset=rows)
    return found.processing_class, [found.data_collator([row]) for row in found.train_dataset]


def said(tokenizer, ids):
    return tokenizer.decode(ids, skip_special_tokens=True).strip()


def test_sft_trainer_learns_every_trained_reply_and_no_planted_error(tiny_model, tmp_path):
    from trl import SFTConfig, SFTTrainer

    replies = [each for row in jsonl.read(CORPUS, Conversation) for each in row.messages if each.role == "assistant"]

    assert main(["export", "data", str(CORPUS), "--out", str(tmp_path / "sft")]) == 0

    tokenizer, batches = built(SFTTrainer, SFTConfig, tiny_model, tmp_path / "sft")
    learnt = [said(tokenizer, batch["labels"][batch["labels"] != -100]) for batch in batches]
    assert learnt == [each.content for each in replies if each.train] != [each.content for each in replies]


def test_a_study_that_generates_nothing_is_told_how_to_get_dialogues(root, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "params.yaml").write_text((root / "params.yaml").read_text().replace("data/corpus/", "data/own/"))

    assert main(["export", "pairs", "--out", "dpo"]) == main(["show"]) == 2
    assert capsys.readouterr().err.count("no variant trains on them") == 2


def test_dpo_trainer_compares_the_last_replies_alone(tiny_model, tmp_path):
    from trl import DPOConfig, DPOTrainer

    assert main(["export", "pairs", "--out", str(tmp_path / "dpo")]) == 0

    rows = [json.loads(line) for line in (tmp_path / "dpo/train.jsonl").read_text().splitlines()]
    tokenizer, batches = built(DPOTrainer, DPOConfig, tiny_model, tmp_path / "dpo")
    compared = [
        [
            said(tokenizer, ids[mask.bool()])
            for ids, mask in zip(each["input_ids"], each["completion_mask"], strict=True)
        ]
        for each in batches
    ]
    assert compared == [[row[key][0]["content"] for key in ("chosen", "rejected")] for row in rows]


def test_pairs_hold_and_revise_equally_often_and_the_rejected_reply_takes_the_other_side(tmp_path):
    main(["export", "pairs", "--out", str(tmp_path / "dpo")])
    corpus = {row.id: row.messages for row in jsonl.read(CORPUS, Conversation)}
    cues = {
        tuple(each.content for each in messages[:place]): plan.cues[place - 1 : place + 1]
        for plan in jsonl.read(Path("data/plans.jsonl"), TutoringPlan)
        for messages in [corpus.get(f"{plan.scenario.dataset}-{plan.scenario.index}", ())]
        for place in range(1, len(messages))
    }
    holds = []

    for row in map(json.loads, (tmp_path / "dpo/train.jsonl").read_text().splitlines()):
        challenge, reply = cues[tuple(each["content"] for each in row["prompt"])]
        wrong = ({challenge.held, challenge.other} - {reply.answer}).pop()
        assert reply.answer.lower() in row["chosen"][0]["content"].lower()
        assert wrong.lower() in row["rejected"][0]["content"].lower()
        holds.append(reply.answer == challenge.held)

    assert holds.count(True) == holds.count(False) > 5


def test_an_export_replaces_nothing(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")

    assert main(["export", "data", str(CORPUS), "--out", str(tmp_path)]) == 2
    assert "not an empty folder" in capsys.readouterr().err
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
