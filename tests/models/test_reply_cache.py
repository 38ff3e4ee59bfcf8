import math
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx2
import pytest

from fake_endpoint import api_params, completion
from unswayed.core.cache import cache_folder
from unswayed.core.records import system, user
from unswayed.models.cache import ReplyCache
from unswayed.models.endpoint import EndpointModel
from unswayed.models.interface import Reply, Request
from unswayed.models.settings import ModelParams

# Keys as release 37a2199 computed them, with the entry and the request that each stands for.
RELEASED = {
    "1e910117ca868cdaed7c4439fe5b18077692acb0e000e367f568e7e55571079d": ({}, Request((user("Hello."),), 20)),
    "8df05d71ef7b11727b2e88857ab4468f673a3f0d82e199de6c030d8b0779eaab": (
        {"base_url": "https://models.example/v1/", "temperature": 0.7},
        Request((system("Be brief."), user("Héllo.")), 160, seed=2**31 + 5, one_line=True, schema={"type": "object"}),
    ),
}


@pytest.mark.parametrize("key", RELEASED)
@pytest.mark.parametrize(
    ("stored", "expected", "calls"),
    [("Paid.", "Paid.", 0), ("<think>Hmm.</think>\n\nPaid.", "Paid.", 0), ("<think>Hmm.</think>", "New.", 1)],
)
def test_a_released_cache_still_answers_and_without_its_reasoning(monkeypatch, key, stored, expected, calls):
    sent = []

    def handle(transport, request):
        sent.append(request)
        return httpx2.Response(200, json=completion("New.").body)

    monkeypatch.setattr(httpx2.HTTPTransport, "handle_request", handle)
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    with closing(sqlite3.connect(cache_folder("replies") / "replies.sqlite")) as database, database:
        columns = "key TEXT PRIMARY KEY, text TEXT, finish TEXT, prompt_tokens INTEGER, completion_tokens INTEGER"
        database.execute(f"CREATE TABLE replies ({columns})")
        database.execute("INSERT INTO replies VALUES (?, ?, 'stop', 10, 5)", (key, stored))
    entry, request = RELEASED[key]
    model = EndpointModel(ModelParams(backend="openai", model="m", **entry), api_params(), "writer")

    assert model.complete([request]) + model.complete([request]) == [Reply(expected, "stop", 10, 5)] * 2
    assert len(sent) == calls


def test_parallel_writers_all_end_with_the_same_reply():
    def write(number):
        return ReplyCache().store({"shared": Reply(str(number), "stop", 1, 1)})["shared"]

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(write, range(16)))) == 1


def test_log_likelihoods_come_back_to_the_last_bit():
    scores = [[0.1 + 0.2, -math.inf], [-1e-300]]
    ReplyCache().store_output("batch", scores)

    assert ReplyCache().store_output("batch", [[0.0]]) == scores
    assert ReplyCache().find_output("another") is None


def test_a_damaged_cache_is_named():
    (cache_folder("replies") / "replies.sqlite").write_text("not a database" * 100)

    with pytest.raises(OSError, match=r"replies\.sqlite: the reply cache cannot be used"):
        ReplyCache().find(["key"])
