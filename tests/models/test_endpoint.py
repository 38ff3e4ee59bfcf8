import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint, api_params, completion, echo, fault, in_turn
from unswayed.core.errors import InputError
from unswayed.core.records import user
from unswayed.models.endpoint import EndpointModel
from unswayed.models.interface import Request
from unswayed.models.settings import ModelParams


def requests(count, **settings):
    return [Request((user(f"Item {number}"),), **{"max_tokens": 20} | settings) for number in range(count)]


def ask(server, wanted, api=None, **spec):
    return EndpointModel(server.spec(**spec), api or api_params(), "writer").complete(wanted)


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
        ask(server, requests(1), extra_body={"reasoning_effort": "low"})
        ask(server, requests(2))
        for change in ({"max_tokens": 21}, {"seed": 1}, {"schema": {"type": "object"}}):
            ask(server, requests(1, **change))

    assert (len(server.bodies), len(other.bodies)) == (8, 1)


def test_a_request_holds_only_what_was_set_and_needs_no_key():
    with FakeEndpoint() as server:
        ask(server, requests(1), api_params(reasoning_tokens=100))

    assert server.bodies[0]["messages"] == [{"role": "user", "content": "Item 0"}]
    assert server.bodies[0]["max_completion_tokens"] == 120
    assert "temperature" not in server.bodies[0]
    assert server.keys == [None]


def measure(server, **spec):
    model = EndpointModel(server.spec(**spec), api_params(concurrency=1), "model")
    with model.measuring():
        return model.complete(requests(2))


@pytest.mark.parametrize(
    ("spec", "sent"), [({}, 0), ({"temperature": 0.5}, 0.5), ({"extra_body": {"temperature": 1}}, 1)]
)
def test_a_measured_endpoint_is_asked_greedily_as_a_local_model_is_unless_the_user_says_otherwise(spec, sent):
    with FakeEndpoint() as server:
        measure(server, **spec)

    assert [body["temperature"] for body in server.bodies] == [sent, sent]


def test_a_model_that_refuses_to_be_greedy_is_still_measured_but_a_chosen_temperature_is_never_dropped():
    def answer(body):
        return fault(400, "Unsupported value: 'temperature' must be 1.") if "temperature" in body else "Fine."

    with FakeEndpoint(answer) as server:
        assert [reply.text for reply in measure(server)] == ["Fine.", "Fine."]
        assert len(server.bodies) == 3
        for spec in ({"temperature": 0.5}, {"extra_body": {"temperature": 0.5}}):
            with pytest.raises(InputError, match="temperature"):
                measure(server, **spec)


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
        (completion("Half a sen", finish="tool_calls"), "length"),
        (completion("  "), "stop"),
        (completion(None), "stop"),
        (completion(None, refusal="I won't."), "refused"),
        (completion("Some", finish="content_filter"), "refused"),
        (fault(400, "Blocked.", code="content_filter"), "refused"),
        (fault(403, 'openai/gpt-4o requires moderation on OpenAI. Your input was flagged for "violence"'), "refused"),
    ],
)
def test_a_bad_reply_is_marked_and_never_cached(bad, finish):
    with FakeEndpoint(in_turn(bad)) as server:
        [first] = ask(server, requests(1))
        server.answer = in_turn("Whole.")
        [second] = ask(server, requests(1))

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
        ask(server, requests(5, max_tokens=300), api_params(token_cap=1000))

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


def test_checking_access_never_trusts_an_earlier_check():
    with FakeEndpoint(in_turn("OK.", fault(401))) as server:
        EndpointModel(server.spec(), api_params(), "teacher").check()
        with pytest.raises(InputError, match="a key is needed"):
            EndpointModel(server.spec(), api_params(), "teacher").check()

    assert len(server.bodies) == 2


def test_a_schema_is_strict_and_further_fields_are_sent_as_given():
    extra = {"reasoning_effort": "low", "chat_template_kwargs": {"enable_thinking": False}}
    with FakeEndpoint() as server:
        ask(server, requests(1, schema={"type": "object"}), extra_body=extra)

    [body] = server.bodies
    assert body["response_format"]["json_schema"] == {"name": "reply", "schema": {"type": "object"}, "strict": True}
    assert {name: body[name] for name in extra} == extra


def test_further_fields_cannot_lift_the_limit_that_the_token_cap_counts_on():
    with pytest.raises(ValueError, match=r"max_tokens is set for each request\. Set api\.reasoning_tokens"):
        ModelParams(backend="openai", model="fake", extra_body={"max_tokens": 9000})


def with_reasoning_field(answer):
    response = completion(answer)
    response.body["choices"][0]["message"]["reasoning_content"] = "Hmm. " * 99
    return response


def hidden(tokens):
    return {"completion_tokens": tokens + 2, "completion_tokens_details": {"reasoning_tokens": tokens}}


# How each kind of server answers when the limit is too low, and when it is not.
REASONERS = {
    "hidden": (completion("", "length", **hidden(18)), completion("Paris.", **hidden(600))),
    "hidden, cut in the answer": (completion("Par", "length", **hidden(18)), completion("Paris.", **hidden(600))),
    "in the total alone": (completion("Par", "length", total_tokens=30), completion("Paris.", total_tokens=615)),
    "an error": (fault(400, "Could not finish the message because max_tokens was reached."), completion("Paris.")),
    "a field": (completion(None, "length"), with_reasoning_field("Paris.")),
    "inline": (completion("<think>Lyon, or", "length"), completion("<think>Lyon, or no.</think>\n\nParis.")),
    "opened by the template": (completion("Lyon, or", "length"), completion("Lyon, or no.\n</think>\n\nParis.")),
}


def reasoner(kind, needs=600):
    return lambda body: REASONERS[kind][body["max_completion_tokens"] >= needs]


@pytest.mark.parametrize("kind", REASONERS)
def test_a_reasoning_model_gives_its_answer_with_no_setting_changed(kind):
    with FakeEndpoint(reasoner(kind)) as server:
        EndpointModel(server.spec(), api_params(), "writer").check()
        server.bodies.clear()
        replies = ask(server, requests(10), api_params(concurrency=1))

    assert [(reply.text, reply.finish) for reply in replies] == [("Paris.", "stop")] * 10
    # Only the first request is wasted.
    assert sum(body["max_completion_tokens"] == 20 for body in server.bodies) == 1


@pytest.mark.parametrize("kind", ["hidden", "an error", "a field", "inline"])
def test_a_model_that_needs_still_more_room_fails_the_check_with_the_remedy(kind):
    with FakeEndpoint(reasoner(kind, needs=6000)) as server:
        with pytest.raises(InputError, match=r"no answer .*cut off.*raise api\.reasoning_tokens"):
            EndpointModel(server.spec(), api_params(), "writer").check()
        EndpointModel(server.spec(), api_params(reasoning_tokens=6000), "writer").check()


def test_room_that_the_user_chose_is_never_exceeded():
    with FakeEndpoint(reasoner("hidden")) as server:
        [reply] = ask(server, requests(1), api_params(reasoning_tokens=100))

    assert (reply.finish, [body["max_tokens"] for body in server.bodies]) == ("length", [120])


def test_a_model_that_merely_talks_too_long_keeps_its_limit():
    with FakeEndpoint(in_turn(completion("On and", "length"))) as server:
        assert [reply.text for reply in ask(server, requests(3))] == ["On and"] * 3

    limits = [body["max_tokens"] for body in server.bodies if body["messages"][0]["content"] != "Say OK."]
    assert (limits, len(server.bodies)) == ([20] * 3, 4)


def test_reasoning_is_no_part_of_the_length_of_a_reply():
    inline = completion(f"<think>{'x' * 75}</think>{'y' * 10}", completion_tokens=50)
    with FakeEndpoint(in_turn(completion("Paris.", **hidden(600)), inline)) as server:
        replies = ask(server, requests(2), api_params(concurrency=1))

    assert [reply.completion_tokens for reply in replies] == [2, 5]


@pytest.mark.parametrize("bad", [completion("On and", "length"), completion(""), completion(None, refusal="No.")])
@pytest.mark.parametrize("count", [12, 400])
def test_a_writer_whose_replies_nearly_all_fail_stops_the_run_before_paying_for_all(bad, count):
    def answer(body):
        return "Fine." if body["messages"][0]["content"] == "Item 5" else bad

    with FakeEndpoint(answer) as server, pytest.raises(InputError, match=r"writer .* got no usable reply"):
        ask(server, requests(count), api_params(concurrency=2))

    assert len(server.bodies) < 200


def test_retrying_the_few_that_fail_does_not_stop_a_sound_writer():
    with FakeEndpoint(lambda body: "" if len(body["messages"][0]["content"]) == 6 else "Fine.") as server:
        model = EndpointModel(server.spec(), api_params(), "writer")
        model.complete(requests(14))
        for attempt in range(1, 5):
            assert not any(reply.usable for reply in model.complete(requests(10, seed=attempt)))
