import os
import socket
import threading
import time
import traceback
from email.utils import formatdate
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint, Response, api_params, fault, in_turn
from unswayed.core.errors import InputError
from unswayed.core.records import user
from unswayed.models import caller, endpoint, faults
from unswayed.models.connect import open_model
from unswayed.models.interface import Request

KEY = "made-up-key-0123456789"


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(caller, "FIRST_WAIT_SECONDS", 0.001)


def ask(spec, count=1, schema=None, **api):
    wanted = [Request((user(f"Item {number}"),), 20, schema=schema) for number in range(count)]
    return open_model(spec, api_params(**api), "judge").complete(wanted)


@pytest.mark.parametrize("passing", [fault(429), fault(500), fault(503), Response("<html>"), Response({"choices": []})])
def test_a_passing_fault_is_retried(passing):
    with FakeEndpoint(in_turn(passing, passing, "Fine.")) as server:
        assert ask(server.spec())[0].text == "Fine."


def test_retries_run_out_with_the_cause():
    with FakeEndpoint(in_turn(fault(503, "Overloaded."))) as server:
        with pytest.raises(InputError, match=r"judge .* gave up after 3 tries .*503.*Overloaded"):
            ask(server.spec())
        assert len(server.bodies) == 3


def test_nothing_is_sent_before_retry_after_has_passed():
    arrivals, script = [], in_turn(fault(429, headers={"Retry-After": "0.3"}), "Fine.")

    def answer(body):
        arrivals.append(time.monotonic())
        return script(body)

    with FakeEndpoint(answer) as server:
        ask(server.spec())

    assert arrivals[1] - arrivals[0] >= 0.3


def test_retry_after_may_be_a_date_or_nonsense(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1000.0)

    assert faults.retry_after({"retry-after": formatdate(1060, usegmt=True)}) == 60
    assert faults.retry_after({"retry-after-ms": "250", "retry-after": "1"}) == 0.25
    assert faults.retry_after({"retry-after": "soon"}) is None
    assert faults.retry_after({"retry-after": "nan"}) is None


@pytest.mark.parametrize(
    ("lasting", "message"),
    [
        (fault(401), "the key in OPENAI_API_KEY was refused"),
        (fault(429, code="insufficient_quota"), "quota is exhausted"),
        (fault(402), "quota is exhausted"),
        (fault(404, "No such model."), r"No such model.*Check judge\.model"),
        (fault(400, "max_tokens is too large."), "too large"),
        (fault(429, headers={"Retry-After": "86400"}), "a wait of 86400 s"),
    ],
)
def test_a_lasting_fault_stops_at_once(monkeypatch, lasting, message):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with FakeEndpoint(in_turn(lasting)) as server, pytest.raises(InputError, match=message):
        ask(server.spec(), count=50, concurrency=2)

    assert 1 <= len(server.bodies) <= 2


@pytest.mark.parametrize("status", [400, 401, 500, 200])
def test_an_echoed_key_reaches_no_message_or_file(monkeypatch, capsys, status):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with FakeEndpoint(in_turn(f"Your key is {KEY}.", fault(status, f"Bad key {KEY}."))) as server:
        with pytest.raises(InputError) as caught:
            ask(server.spec(), count=2, concurrency=1)
        assert server.keys[0] == f"Bearer {KEY}"

    stored = b"".join(file.read_bytes() for file in Path(os.environ["UNSWAYED_CACHE"]).rglob("*") if file.is_file())
    assert b"Your key is" in stored
    assert KEY.encode() not in stored
    assert KEY not in "".join([*traceback.format_exception(caught.value), *capsys.readouterr()])


def test_the_default_endpoint_needs_a_key_unless_all_is_cached(monkeypatch):
    with FakeEndpoint() as server:
        monkeypatch.setattr(endpoint, "OPENAI_URL", server.url)
        with pytest.raises(InputError, match="OPENAI_API_KEY is not set"):
            ask(server.spec(base_url=None))
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        paid = ask(server.spec(base_url=None))
        monkeypatch.delenv("OPENAI_API_KEY")

        assert ask(server.spec(base_url=None)) == paid
        assert len(server.bodies) == 1
        assert "max_tokens" not in server.bodies[0]


@pytest.mark.parametrize("field", ["max_completion_tokens", "max_tokens", "response_format", "seed"])
def test_an_optional_field_that_a_server_refuses_is_left_out_but_a_limit_stays(field, capsys):
    with FakeEndpoint(lambda body: fault(400, f"Unknown field {field}") if field in body else "Fine.") as server:
        replies = ask(server.spec(), count=3, schema={"type": "object"}, concurrency=1)

    assert [reply.text for reply in replies] == ["Fine."] * 3
    assert len(server.bodies) == 4
    assert all(body.keys() & caller.LIMITS for body in server.bodies)
    assert f"refuses {field}" in capsys.readouterr().err


def test_a_server_that_never_answers_is_named_with_the_timeout():
    done = threading.Event()
    with FakeEndpoint(lambda body: done.wait(60) and "Late.") as server:
        with pytest.raises(InputError, match=r"api\.timeout_seconds = 0\.05"):
            ask(server.spec(), timeout_seconds=0.05, retries=0)
        done.set()


def test_a_server_that_is_down_is_named_without_its_password():
    with FakeEndpoint() as server, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="the connection failed") as caught:
            ask(server.spec(base_url=f"http://me:hush@127.0.0.1:{deaf.getsockname()[1]}/v1"))

    assert "hush" not in str(caught.value)
