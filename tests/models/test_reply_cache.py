from concurrent.futures import ThreadPoolExecutor

import pytest

from fake_endpoint import api_params
from unswayed.core import cache as workspace
from unswayed.core.errors import InputError
from unswayed.core.records import user
from unswayed.models import writer as local
from unswayed.models.cache import ReplyCache
from unswayed.models.connect import check_access, open_model
from unswayed.models.interface import Reply, Request
from unswayed.models.settings import ModelParams

REQUESTS = [Request((user("Word " * number),), max_tokens=4) for number in (5, 1, 7, 3, 2, 6, 4, 8)]


def spec(folder, temperature=None):
    return ModelParams(backend="local", model=str(folder), revision=None, base_url=None, temperature=temperature)


@pytest.fixture
def scripted(monkeypatch, tmp_path):
    """Stands in for the weights. Its replies show the batch that they were made in, and are all cut off."""

    class Scripted:
        batch_size = 3
        calls_left = 99
        weights = "first"
        folder = tmp_path / "model"

        def __init__(self, source, temperature):
            pass

        def complete(self, requests):
            if not Scripted.calls_left:
                raise KeyboardInterrupt
            Scripted.calls_left -= 1
            sizes = [len(request.messages[0].content) for request in requests]
            return [Reply(f"{size} in {sizes}", "length", 1, 1) for size in sizes]

    Scripted.folder.mkdir()
    for name in ("config.json", "model.safetensors"):
        (Scripted.folder / name).write_text("{}")
    monkeypatch.setattr(local, "Writer", Scripted)
    monkeypatch.setattr(local, "identity", lambda source: Scripted.weights)
    return Scripted


def test_an_interrupted_local_run_resumes_with_the_same_batches(scripted, monkeypatch, tmp_path):
    model = open_model(spec(scripted.folder), api_params(), "writer")
    whole = model.complete(REQUESTS * 2)
    assert [reply.text.split()[0] for reply in whole] == [str(len(r.messages[0].content)) for r in REQUESTS * 2]

    monkeypatch.setenv("UNSWAYED_CACHE", str(tmp_path / "other"))
    scripted.calls_left = 1
    with pytest.raises(KeyboardInterrupt):
        model.complete(REQUESTS[::-1])
    scripted.calls_left = 2

    assert model.complete(REQUESTS * 2) == whole


def test_other_weights_or_another_temperature_never_reuse_a_reply(scripted):
    for weights, temperature in [("first", None), ("first", None), ("first", 0.7), ("second", None)]:
        scripted.weights = weights
        open_model(spec(scripted.folder, temperature), api_params(), "writer").complete(REQUESTS[:1])

    assert scripted.calls_left == 99 - 3


def test_a_local_model_is_looked_for_only_when_needed(tmp_path):
    model = open_model(spec(tmp_path / "absent"), api_params(), "writer")

    assert (model.name, model.complete([])) == ("absent", [])
    with pytest.raises(InputError, match=r"writer\.model"):
        check_access(spec(tmp_path / "absent"), api_params(), "writer")


def test_a_real_local_model_answers_through_the_cache(tiny_model):
    replies = open_model(spec(tiny_model), api_params(), "writer").complete(REQUESTS[:2])

    assert all(0 < reply.completion_tokens <= 4 for reply in replies)
    assert replies[0].prompt_tokens > replies[1].prompt_tokens


def test_parallel_writers_all_end_with_the_same_reply():
    def write(number):
        return ReplyCache().store({"shared": Reply(str(number), "stop", 1, 1)})["shared"]

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(write, range(16)))) == 1


def test_a_damaged_cache_is_named():
    (workspace.cache_folder("replies") / "replies.sqlite").write_text("not a database" * 100)

    with pytest.raises(OSError, match=r"replies\.sqlite: the reply cache cannot be used"):
        ReplyCache().find(["key"])
