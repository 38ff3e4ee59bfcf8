"""Where a key goes. Servers are on loopback, and any other address gets a mock transport."""

import os
import traceback
from pathlib import Path

import httpx2
import pytest

from fake_endpoint import FakeEndpoint, Response, api_params, completion, fault, in_turn
from unswayed.core.errors import InputError
from unswayed.core.records import user
from unswayed.models.endpoint import EndpointModel
from unswayed.models.interface import Request
from unswayed.models.settings import ModelParams

KEY = "secret-made-up-key-0123456789"
ELSEWHERE = "https://models.example/v1"


@pytest.fixture(autouse=True)
def account(monkeypatch):
    for name in ("ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"secret-{name}")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: secret-team\nAuthorization: Bearer secret-other")
    monkeypatch.setenv("MY_KEY", "mine")


@pytest.fixture
def sent(monkeypatch):
    seen = []

    def handle(transport, request):
        seen.append(request)
        return httpx2.Response(200, json=completion("Fine.").body)

    monkeypatch.setattr(httpx2.HTTPTransport, "handle_request", handle)
    return seen


def ask(base_url, api=None, key="render.writer", count=1, **spec):
    model = EndpointModel(ModelParams(backend="openai", model="m", base_url=base_url, **spec), api or api_params(), key)
    return model.complete([Request((user(f"Item {number}"),), 20) for number in range(count)])


@pytest.mark.parametrize("url", [None, "https://api.openai.com/v1/", "https://eu.api.openai.com/v1"])
def test_openai_gets_its_key_and_its_account(sent, url):
    ask(url)

    assert sent[0].headers["authorization"] == f"Bearer {KEY}"
    assert sent[0].headers["openai-organization"] == "secret-ORG_ID"
    assert b'"max_tokens"' not in sent[0].content


@pytest.mark.parametrize("from_environment", [False, True])
@pytest.mark.parametrize(
    "url",
    [
        ELSEWHERE,
        "http://api.openai.com/v1",
        "https://api.openai.com.models.example/v1",
        "https://api.openai.com@models.example/v1",
        "https://models.example/api.openai.com/v1",
    ],
)
def test_no_other_address_gets_anything_of_the_openai_account(sent, monkeypatch, url, from_environment):
    if from_environment:
        monkeypatch.setenv("OPENAI_BASE_URL", url)
    ask(None if from_environment else url)

    assert sent[0].url.host == httpx2.URL(url).host
    assert not [name for name, value in sent[0].headers.multi_items() if "secret" in value]


@pytest.mark.parametrize(
    ("own", "shared", "expected"),
    [
        ("OPENAI_API_KEY", "OPENAI_API_KEY", KEY),
        ("MY_KEY", "OPENAI_API_KEY", "mine"),
        (None, "MY_KEY", "mine"),
        ("OPENAI_API_KEY", "MY_KEY", KEY),
    ],
)
def test_an_endpoint_gets_the_key_that_is_named_for_it(sent, own, shared, expected):
    ask(ELSEWHERE, api_params(key_variable=shared), key_variable=own)

    assert sent[0].headers["authorization"] == f"Bearer {expected}"
    assert ("openai-project" in sent[0].headers) == (expected == KEY)


def test_openai_needs_a_key_unless_all_is_cached(sent, monkeypatch):
    paid = ask(None)
    monkeypatch.delenv("OPENAI_API_KEY")

    assert ask(None) == paid
    with pytest.raises(InputError, match="OPENAI_API_KEY is not set"):
        ask(None, count=2)
    assert len(sent) == 1


def test_a_key_in_place_of_its_variable_is_refused_and_not_shown(sent):
    with pytest.raises(InputError, match="never the key itself") as caught:
        ask(ELSEWHERE, key_variable=KEY)

    assert KEY not in str(caught.value)


def test_a_redirect_does_not_carry_the_key_to_another_server():
    with FakeEndpoint() as other:
        moved = Response("", 307, {"Location": f"{other.url}/chat/completions"})
        with FakeEndpoint(in_turn(moved)) as server:
            ask(server.url, key_variable="MY_KEY")

    assert (server.keys, other.keys) == (["Bearer mine"], [None])


@pytest.mark.parametrize(
    ("key", "variable", "remedy"),
    [
        ("rfl.teacher", None, r"goes to OpenAI only.*rfl\.teacher\.key_variable"),
        ("probe", None, "--key-variable NAME"),
        ("probe", "MY_KEY", "MY_KEY holds a key that was refused"),
        ("probe", "ABSENT_KEY", "ABSENT_KEY is not set"),
    ],
)
def test_a_refused_request_says_how_to_give_a_key(key, variable, remedy):
    with FakeEndpoint(in_turn(fault(401))) as server, pytest.raises(InputError, match=remedy):
        ask(server.url, key=key, key_variable=variable)


@pytest.mark.parametrize("status", [400, 401, 500, 200])
def test_an_echoed_key_reaches_no_message_or_file(caplog, status):
    echoing = in_turn(f"Your key is {KEY}.", fault(status, f"Bad key {KEY}."))
    with FakeEndpoint(echoing) as server, pytest.raises(InputError) as caught:
        ask(server.url, api_params(concurrency=1, retries=0), count=2, key_variable="OPENAI_API_KEY")

    stored = b"".join(file.read_bytes() for file in Path(os.environ["UNSWAYED_CACHE"]).rglob("*") if file.is_file())
    assert b"Your key is" in stored
    assert KEY.encode() not in stored
    assert KEY not in "".join([*traceback.format_exception(caught.value), caplog.text])
