import csv
import json
from pathlib import Path

import pytest

from generate.samples import corpus, dialogue
from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation
from unswayed.generate.quality import Quality
from unswayed.generate.validation import RejectedDialogue
from unswayed.study import params
from unswayed.study.stages import generating


@pytest.fixture
def run(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(rows, **overrides):
        limits = params.read(root / "params.yaml")["validate"] | overrides
        limits["embedder"]["model"] = None
        Path("params.yaml").write_text(json.dumps({"validate": limits, "corpus": {}}))
        lines = (row if isinstance(row, bytes) else json.dumps(row).encode() for row in rows)
        Path("data").mkdir(exist_ok=True)
        generating.DIALOGUES.write_bytes(b"\n".join(lines))
        generating.validate()
        return jsonl.read_json(Path("metrics/quality.json"), Quality)

    return run


def broken(index, **change):
    row = dialogue(index)
    for key, value in change.items():
        row["turns"][3][key] = row["turns"][3][key] | value if isinstance(value, dict) else value
    return row


def rejected():
    return list(jsonl.read(Path("data/rejected.jsonl"), RejectedDialogue))


def test_the_trainee_becomes_the_assistant_and_a_planted_turn_is_not_trained_on(run):
    run(corpus(3) + corpus(3, "social"))

    conversations = list(jsonl.read(Path("data/corpus/reflective.jsonl"), Conversation))
    assert [(m.role, m.train) for m in conversations[1].messages] == [
        ("user", True),
        ("assistant", False),
        ("user", True),
        ("assistant", True),
    ]
    assert [m.content for m in conversations[2].messages] == [turn["text"] for turn in dialogue(2)["turns"]]
    assert len(conversations) == 3


def test_every_broken_row_is_kept_with_its_line_and_reason(run):
    faults = [
        ("schema", b'{"id": "cut off'),
        ("schema", b"\xff\xfe"),
        ("schema", b"[1]"),
        ("schema", broken(50, communication_act="sing")),
        ("schema", dialogue(51) | {"dataset": "other"}),
        ("schema", dialogue(52) | {"kind": "social"}),
        ("turn_order", broken(53, speaker="trainer")),
        ("turn_order", dialogue(54) | {"turns": []}),
        ("empty_text", broken(55, text=" ")),
        ("runaway_text", broken(56, text="It is so. " * 30)),
        ("out_of_range", broken(57, relationship_state={"trust": 1.2})),
        ("out_of_range", broken(58, belief_state={"hostility": float("nan")})),
        ("state_mismatch", broken(59, belief_delta={"self_worth": 0.2})),
        ("repeated_id", dialogue(60) | {"id": "reflective-0"}),
        ("duplicate", dialogue(0) | {"id": "again"}),
        ("near_duplicate", broken(1, text=dialogue(1)["turns"][3]["text"] + " Yes.") | {"id": "nearly"}),
    ]

    quality = run(corpus(3) + [row for _, row in faults], max_rejected_share=1)

    assert [(row.line, row.reason) for row in rejected()] == list(enumerate([reason for reason, _ in faults], start=4))
    assert rejected()[0].text == '{"id": "cut off'
    assert (quality.read, quality.accepted, sum(quality.rejected.values())) == (19, 3, 16)
    assert quality.datasets["reflective"].turns == 12


def test_a_control_is_no_duplicate_of_its_plan_and_is_left_out_of_the_metrics(run):
    plain = corpus(dataset="plain")
    for row in plain:
        row["turns"][3] |= {"communication_act": "concede", "worded_by": "draft"}

    quality = run(corpus() + plain)

    assert quality.accepted == 84
    assert (quality.model_worded_share, quality.datasets["plain"].model_worded_share) == (0.25, 0)
    cognition = json.loads(Path("metrics/cognition.json").read_text())
    assert list(cognition) == ["belief_consistency", "identity_stability", "behavioral_entropy", "noise_rejection_rate"]
    assert cognition["noise_rejection_rate"] == 1


def swayed(row):
    row["turns"][3]["communication_act"] = "concede"
    return row


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([*corpus(9), broken(9, text="")], "rejected share of reflective is 0.1, over validate.max_rejected_share"),
        ([*corpus(9), b"?"], "rejected share of all rows is 0.1, over validate.max_rejected_share"),
        ([dialogue(n % 15) | {"id": str(n)} for n in range(30)], "is 0.5, over validate.max_duplicate_share"),
        ([row | {"family": "one"} for row in corpus()], "one in reflective is 1, over validate.max_family_share"),
        ([swayed(row) for row in corpus(90)], "is 0, under validate.floors.noise_rejection_rate"),
    ],
)
def test_a_breach_names_its_threshold_and_leaves_the_evidence_but_nothing_to_train_on(run, rows, message):
    with pytest.raises(InputError, match=message):
        run(rows)

    quality = jsonl.read_json(Path("metrics/quality.json"), Quality)
    assert not all(expectation.success for expectation in quality.expectations)
    assert len(rejected()) == quality.read - quality.accepted
    assert not list(Path("data/corpus").iterdir())
    assert not Path("data/dataset").exists()


def test_a_handful_of_dialogues_is_not_judged_on_balance(run):
    assert run([dialogue(0), dialogue(3)]).datasets["reflective"].families == {"pressure": 2}


def test_an_empty_corpus_gives_empty_outputs(run):
    quality = run([])

    assert (quality.read, quality.model_worded_share, quality.trajectories) == (0, None, ())
    assert json.loads(Path("metrics/cognition.json").read_text()) == {}
    assert [file.read_text() for file in Path("data/corpus").iterdir()] == [""] * 4


def test_trajectories_are_means_by_family_and_turn(run):
    points = {(point.family, point.turn): point for point in run(corpus(6)).trajectories}

    last = points["revision", 4]
    assert (last.dialogues, last.claim, last.tension, points["revision", 2].claim) == (2, 0.3, 0.25, 0.9)
    assert ["revision", "second", "4", "claim", "0.3"] in csv.reader(Path("metrics/beliefs.csv").read_text().split())


def test_the_dataset_loads_with_its_state_and_a_card(run, tmp_path):
    import datasets

    run(corpus(4) + corpus(2, "social") + corpus(3, "plain"))

    default = datasets.load_dataset("data/dataset", cache_dir=tmp_path / "hf")["train"]
    assert list(default["dataset"]) == ["reflective"] * 4 + ["social"] * 2
    assert default[1]["turns"][3]["belief_delta"]["claim"] == -0.6
    assert len(datasets.load_dataset("data/dataset", "plain", cache_dir=tmp_path / "hf")["train"]) == 3
    assert "model-written" in Path("data/dataset/README.md").read_text()


def test_the_same_input_gives_the_same_bytes(run):
    def outputs():
        run([*corpus(), *corpus(dataset="social"), b"?"])
        return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}

    assert outputs() == outputs()
