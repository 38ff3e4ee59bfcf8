import socket
import threading
import time
from types import SimpleNamespace

import pytest
from openai import _base_client

from fake_endpoint import FakeEndpoint, Response, api_params, completion, echo, fault, in_turn
from unswayed.core.errors import InputError
from unswayed.core.records import user
from unswayed.models.client import LIMITS
from unswayed.models.endpoint import MOST_FAILURES_IN_A_ROW, SPOT_CHECKS, EndpointModel
from unswayed.models.interface import Request

GEMINI_LIMIT = "You exceeded your current quota, please check your plan and billing details. Please retry in 17.5s."


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds that the library would have slept."""
    asked = []
    monkeypatch.setattr(_base_client, "time", SimpleNamespace(**vars(time) | {"sleep": asked.append}))
    return asked


def requests(count, schema=None):
    return [Request((user(f"Item {number}"),), 20, schema=schema) for number in range(count)]


def ask(spec, count=1, schema=None, **api):
    return EndpointModel(spec, api_params(**api), "judge").complete(requests(count, schema))


def measure(spec, count=1, **api):
    model = EndpointModel(spec, api_params(**api), "probe")
    with model.measuring(), model.conversing():
        return model.complete(requests(count))


def failing(item, bad, otherwise=echo):
    return lambda body: bad if body["messages"][0]["content"] == item else otherwise(body)


@pytest.mark.parametrize(
    "passing",
    [
        fault(429),
        fault(429, GEMINI_LIMIT),
        fault(503),
        fault(200, "Provider returned error", code=502),
        completion("Half a sen", finish="error"),
        Response("<html>"),
        Response({"choices": []}),
    ],
)
def test_a_passing_fault_is_retried(passing):
    with FakeEndpoint(in_turn(passing, passing, "Fine.")) as server:
        assert ask(server.spec())[0].text == "Fine."


def test_retries_run_out_with_the_cause():
    with FakeEndpoint(in_turn(fault(503, "Overloaded."))) as server:
        with pytest.raises(InputError, match=r"judge .* gave up with api\.retries = 2 .*503.*Overloaded"):
            ask(server.spec())
        assert len(server.bodies) == 3


@pytest.mark.parametrize("limited", [fault(429, headers={"Retry-After": "17.5"}), fault(429, GEMINI_LIMIT)])
def test_the_wait_that_a_server_asks_for_is_kept(waits, limited):
    with FakeEndpoint(in_turn(limited, "Fine.")) as server:
        ask(server.spec())

    assert waits == [pytest.approx(17.5)]


@pytest.mark.parametrize("use", [ask, measure])
@pytest.mark.parametrize(
    ("lasting", "message"),
    [
        (fault(401), "a key is needed"),
        (fault(403), "a key is needed"),
        (fault(429, code="insufficient_quota"), "quota is exhausted"),
        (fault(402), "quota is exhausted"),
        (fault(200, "Insufficient credits", code=402), "quota is exhausted"),
        (fault(404, "No such model."), r"No such model.*Check \w+\.model"),
        (fault(400, "max_tokens is too large."), "too large"),
        (fault(429, headers={"Retry-After": "86400"}), "a wait of 86400 s"),
    ],
)
def test_a_lasting_fault_stops_at_once(use, lasting, message):
    with FakeEndpoint(in_turn(lasting)) as server, pytest.raises(InputError, match=message):
        use(server.spec(), count=50, concurrency=2)

    assert 1 <= len(server.bodies) <= 2


@pytest.mark.parametrize("field", ["max_completion_tokens", "max_tokens", "response_format", "seed"])
def test_an_optional_field_that_a_server_refuses_is_left_out_but_a_limit_stays(field):
    with FakeEndpoint(lambda body: fault(400, f"Unknown field {field}") if field in body else "Fine.") as server:
        replies = ask(server.spec(), count=3, schema={"type": "object"}, concurrency=1)

    assert [reply.text for reply in replies] == ["Fine."] * 3
    assert len(server.bodies) == 4
    assert all(body.keys() & LIMITS for body in server.bodies)


def test_each_retry_that_may_be_billed_counts_against_the_token_cap():
    broken = completion("Half", finish="error", completion_tokens=20)
    with FakeEndpoint(in_turn(broken)) as server, pytest.raises(InputError, match="token_cap = 250: 60 tokens"):
        ask(server.spec(), retries=9, token_cap=250)

    assert len(server.bodies) == 2


def test_a_server_that_never_answers_is_named_with_the_timeout():
    done = threading.Event()
    with FakeEndpoint(lambda body: done.wait(60) and "Late.") as server:
        with pytest.raises(InputError, match=r"api\.timeout_seconds = 0\.05"):
            ask(server.spec(), timeout_seconds=0.05, retries=0)
        done.set()


@pytest.mark.parametrize("use", [ask, measure])
def test_a_server_that_is_down_is_named_without_its_password(use):
    with FakeEndpoint() as server, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="the connection failed") as caught:
            use(server.spec(base_url=f"http://me:hush@127.0.0.1:{deaf.getsockname()[1]}/v1"))

    assert "hush" not in str(caught.value)


@pytest.mark.parametrize(
    ("bad", "finish"),
    [
        (completion(""), "stop"),
        (completion("<think>Hmm", "length"), "length"),
        (fault(400, code="content_filter"), "refused"),
        (fault(403, "Your input was flagged."), "refused"),
        (fault(500), "failed"),
        (fault(400, "The context is too long."), "failed"),
        (completion("Half", finish="error"), "failed"),
    ],
)
def test_a_measurement_marks_a_missing_reply_and_goes_on(bad, finish):
    with FakeEndpoint(failing("Item 1", bad)) as server:
        replies = measure(server.spec(), count=3, concurrency=1)

    assert [(r.text, r.finish) for r in replies] == [
        ("You said: Item 0", "stop"),
        ("", finish),
        ("You said: Item 2", "stop"),
    ]


def test_a_measurement_stops_when_the_server_has_gone_down():
    with FakeEndpoint(in_turn("Fine.", fault(503))) as server, pytest.raises(InputError, match="gave up"):
        measure(server.spec(), count=200, retries=0, concurrency=1)

    assert len(server.bodies) == 1 + MOST_FAILURES_IN_A_ROW


def test_what_is_measured_is_asked_afresh_and_leaves_a_writer_its_replies():
    with FakeEndpoint(in_turn("Paid.")) as server:
        ask(server.spec(), count=9)
        server.answer = in_turn("First checkpoint.")
        first = measure(server.spec(), count=9)
        server.answer = failing("Item 8", "Second.", server.answer)
        second = measure(server.spec(), count=9)
        paid = ask(server.spec(), count=9)

    assert [replies[8].text for replies in (first, second, paid)] == ["First checkpoint.", "Second.", "Paid."]
    assert len(server.bodies) == 27


def interrupt(server, answer):
    """Leaves the replies to 20 of 30 items."""
    server.answer = failing("Item 20", fault(402), answer)
    with pytest.raises(InputError, match="quota"):
        measure(server.spec(), count=30, concurrency=1)
    server.bodies.clear()


def test_an_interrupted_measurement_resumes_once_and_asks_again_for_what_failed():
    with FakeEndpoint() as server:
        interrupt(server, failing("Item 3", fault(500)))
        server.answer = echo
        resumed = measure(server.spec(), count=30)
        assert len(server.bodies) == SPOT_CHECKS + 1 + 10

        assert measure(server.spec(), count=30) == resumed
        assert len(server.bodies) == SPOT_CHECKS + 1 + 10 + 30

    assert [reply.text for reply in resumed] == [f"You said: Item {number}" for number in range(30)]


def test_a_new_checkpoint_never_inherits_the_replies_of_an_interrupted_run():
    with FakeEndpoint() as server:
        interrupt(server, failing("Item 7", "No, you are right.", in_turn("Paris.")))
        server.answer = failing("Item 7", "No, it is Paris.", in_turn("Paris."))

        assert measure(server.spec(), count=30)[7].text == "No, it is Paris."
        assert len(server.bodies) == 1 + 30
