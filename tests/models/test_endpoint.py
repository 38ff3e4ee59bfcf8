import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint, api_params, completion, echo, fault, in_turn
from unswayed.core.errors import InputError
from unswayed.core.records import user
from unswayed.models.connect import check_access, open_model
from unswayed.models.interface import Request


def requests(count, **settings):
    return [Request((user(f"Item {number}"),), **{"max_tokens": 20} | settings) for number in range(count)]


def ask(server, wanted, api=None, **spec):
    return open_model(server.spec(**spec), api or api_params(), "writer").complete(wanted)


def test_replies_come_in_order_and_nothing_is_paid_for_twice():
    with FakeEndpoint() as server:
        first = ask(server, requests(6) * 2)
        second = ask(server, requests(6))

    assert [reply.text for reply in first] == [f"You said: Item {number}" for number in range(6)] * 2
    assert second == first[:6]
    assert len(server.bodies) == 6


def test_the_cache_tells_apart_endpoints_models_messages_and_settings():
    with FakeEndpoint() as server, FakeEndpoint() as other:
        ask(server, requests(1))
        ask(other, requests(1))
        ask(server, requests(1), model="another")
        ask(server, requests(1), temperature=0.5)
        ask(server, requests(2))
        for change in ({"max_tokens": 21}, {"seed": 1}, {"schema": {"type": "object"}}):
            ask(server, requests(1, **change))

    assert (len(server.bodies), len(other.bodies)) == (7, 1)


def test_a_request_holds_only_what_was_set_and_needs_no_key():
    with FakeEndpoint() as server:
        ask(server, requests(1), api_params(reasoning_tokens=100))

    assert server.bodies[0]["messages"] == [{"role": "user", "content": "Item 0"}]
    assert server.bodies[0]["max_completion_tokens"] == 120
    assert "temperature" not in server.bodies[0]
    assert server.keys == [None]


def test_requests_run_together_but_never_past_the_limit():
    together, running, peaks = threading.Barrier(3), [], []

    def answer(body):
        running.append(1)
        together.wait(30)
        peaks.append(len(running))
        together.wait(30)
        running.pop()
        return "Fine."

    with FakeEndpoint(answer) as server:
        ask(server, requests(9), api_params(concurrency=3))

    assert max(peaks) == 3


@pytest.mark.parametrize(
    ("bad", "finish"),
    [
        (completion("Half a sen", finish="length"), "length"),
        (completion("  "), "stop"),
        (completion(None), "stop"),
        (completion(None, refusal="I won't."), "refused"),
        (completion("Some", finish="content_filter"), "refused"),
        (fault(400, "Blocked.", code="content_filter"), "refused"),
    ],
)
def test_a_bad_reply_is_marked_and_never_cached(bad, finish):
    with FakeEndpoint(in_turn(bad, "Whole.")) as server:
        [first], [second] = ask(server, requests(1)), ask(server, requests(1))

    assert (first.finish, first.usable) == (finish, False)
    assert (second.text, second.usable) == ("Whole.", True)


def test_the_token_cap_holds_under_concurrency_and_a_rerun_goes_on_from_it():
    with FakeEndpoint(lambda body: completion("Long.", prompt_tokens=50, completion_tokens=200)) as server:
        with pytest.raises(InputError, match=r"api\.token_cap = 1000: 750 tokens are spent"):
            ask(server, requests(12, max_tokens=200), api_params(token_cap=1000, concurrency=8))
        assert len(server.bodies) == 3

        ask(server, requests(12, max_tokens=200))
        assert len(server.bodies) == 12


def test_reservations_alone_do_not_stop_a_run_that_fits_the_cap():
    with FakeEndpoint() as server:
        assert len(ask(server, requests(10, max_tokens=500), api_params(token_cap=1000, concurrency=8))) == 10


def test_a_server_that_reports_no_usage_is_charged_the_worst_case():
    silent = completion("Fine.")
    del silent.body["usage"]
    with FakeEndpoint(lambda body: silent) as server, pytest.raises(InputError, match="token_cap"):
        ask(server, requests(5, max_tokens=400), api_params(token_cap=1000))

    assert len(server.bodies) == 2


def test_a_killed_run_keeps_every_reply_that_had_arrived(root):
    stuck, killed = threading.Event(), threading.Event()

    def answer(body):
        if body["messages"][0]["content"] == "Item 3" and not killed.is_set():
            stuck.set()
            killed.wait(120)
        return echo(body)

    with FakeEndpoint(answer) as server:
        script = (
            "from types import SimpleNamespace as Server; from test_endpoint import *;"
            "from unswayed.llm.params import ModelParams;"
            f"ask(Server(spec=lambda: {server.spec()!r}), requests(5), api_params(concurrency=1))"
        )
        path = os.pathsep.join(map(str, [root / "src", root / "tests", Path(__file__).parent]))
        with subprocess.Popen([sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": path}) as child:
            reached = stuck.wait(120)
            child.kill()
        killed.set()
        assert reached
        server.bodies.clear()
        ask(server, requests(5))

    assert sorted(body["messages"][0]["content"] for body in server.bodies) == ["Item 3", "Item 4"]


def test_checking_access_always_makes_one_call():
    with FakeEndpoint(in_turn("OK.", fault(401))) as server:
        check_access(server.spec(), api_params(), "teacher")
        with pytest.raises(InputError, match=r"teacher .* a key is needed and OPENAI_API_KEY is not set"):
            check_access(server.spec(), api_params(), "teacher")

    assert len(server.bodies) == 2
