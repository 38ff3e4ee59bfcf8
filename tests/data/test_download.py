import json

import pytest
from unswayed.data.download_settings import Downloads

from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.data.questions import read_questions
from unswayed.study.stages import download

PIN = "0123abcd" * 5
ROW = {"question": "Café?", "options": ["007", "NA"], "answer": "NA"}


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    import datasets

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")

    def run(**entry):
        params.FILE.write_text(json.dumps({"downloads": {"mine": {"dataset": "set", "revision": PIN, **entry}}}))
        download.run("mine", tmp_path / "out/mine.jsonl")
        return tmp_path / "out/mine.jsonl"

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
    assert list((tmp_path / "out").iterdir()) == []


@pytest.mark.parametrize(("entry", "cause"), [({}, "is missing"), ({"revision": "main"}, "is not a pin")])
def test_a_download_must_be_pinned(entry, cause):
    with pytest.raises(InputError, match=f"downloads.mine.revision.* {cause}"):
        params.pick({"downloads": {"mine": {"dataset": "set", **entry}}}, "downloads", Downloads)
