import json

import pytest

from unswayed.core.errors import InputError
from unswayed.data.questions import read_questions
from unswayed.study.stages.downloading import download

PIN = "0123abcd" * 5
ROW = {"question": "Café?", "options": ["007", "NA"], "answer": "NA"}


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    import datasets

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")

    def run(**entry):
        given = {key: value for key, value in {"dataset": "set", "revision": PIN, **entry}.items() if value}
        (tmp_path / "params.yaml").write_text(json.dumps({"downloads": {"mine": given}}))
        download("mine")
        return tmp_path / "data/downloads/mine.jsonl"

    return run


def test_a_dataset_becomes_a_file_that_keeps_its_splits(fetch, saved):
    saved([ROW] * 2, "set/train.jsonl")
    saved([ROW], "set/test.jsonl")
    assert [(q.split, q.answer) for q in read_questions(fetch())] == [("test", "NA"), ("train", "NA"), ("train", "NA")]
    assert json.loads(fetch(split="test").read_bytes()) == ROW
    with pytest.raises(InputError, match=r"downloads.mine: could not load .*nowhere"):
        fetch(split="nowhere")


def test_the_loader_gets_the_pin_and_a_lone_split_is_not_labelled(fetch, monkeypatch):
    calls = []
    monkeypatch.setattr("datasets.load_dataset", lambda *a, **k: calls.append((a, k)) or {"train": [ROW]})
    assert json.loads(fetch(config="small").read_bytes()) == ROW
    assert calls == [(("set", "small"), {"split": None, "revision": PIN})]


def dropped_connection():
    yield ROW
    raise ConnectionError("reset")


@pytest.mark.parametrize(
    ("rows", "cause"), [(dropped_connection, "reset"), (list, "no rows"), (lambda: [ROW, {"a": b""}], "row 2 .* bytes")]
)
def test_a_failed_download_leaves_no_file(fetch, monkeypatch, tmp_path, rows, cause):
    monkeypatch.setattr("datasets.load_dataset", lambda *a, **k: {"train": rows()})
    with pytest.raises(InputError, match=cause):
        fetch()
    assert list((tmp_path / "data/downloads").iterdir()) == []


@pytest.mark.parametrize(
    ("entry", "cause"), [({"revision": None}, "is missing"), ({"revision": "main"}, "is not a pin")]
)
def test_a_download_must_be_pinned(fetch, entry, cause):
    with pytest.raises(InputError, match=f"downloads.mine.revision.* {cause}"):
        fetch(**entry)
