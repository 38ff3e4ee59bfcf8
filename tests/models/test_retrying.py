import pytest

from unswayed.core.errors import InputError
from unswayed.core.records import user
from unswayed.models.interface import Reply, Request
from unswayed.models.retrying import Rejected, ask_until_accepted


class Scripted:
    name = "scripted"

    def __init__(self, answer):
        self.answer, self.batches = answer, []

    def complete(self, requests, progress=None):
        self.batches.append([(request.messages[0].content, request.seed) for request in requests])
        return [Reply(self.answer(*asked), "stop", 1, 1) for asked in self.batches[-1]]


def request(item, attempt):
    return Request((user(str(item)),), 8, seed=attempt)


def test_only_rejected_items_are_asked_again_and_equal_requests_share_a_reply():
    model = Scripted(lambda text, seed: str(seed))

    def check(item, reply):
        return item if int(reply.text) >= item else Rejected(f"too soon at {reply.text}")

    results = ask_until_accepted(model, [1, 0, 9, 1], request, check, retries=2)

    assert model.batches == [[("1", 0), ("0", 0), ("9", 0)], [("1", 1), ("9", 1)], [("9", 2)]]
    outcomes = [(result.value, result.fault, len(result.replies)) for result in results]
    assert outcomes == [(1, "", 2), (0, "", 1), (None, "too soon at 2", 3), (1, "", 2)]


def test_a_model_that_says_nothing_stops_the_run_and_one_that_is_merely_rejected_does_not():
    def run(answer):
        return ask_until_accepted(Scripted(answer), range(10), request, lambda *_: Rejected("poor"), retries=1)

    assert [result.fault for result in run(lambda text, seed: "Words." * seed)] == ["poor"] * 10
    with pytest.raises(InputError, match="scripted gave no text for 9 of 10 items"):
        run(lambda text, seed: "Words." * (text == "0"))
