"""The ask-check-retry loop of every writer, teacher and judge."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from unswayed.core.errors import InputError
from unswayed.models.interface import ChatModel, Reply, Request

Asked = TypeVar("Asked")
Accepted = TypeVar("Accepted")

FEWEST_TO_JUDGE = 8
MOST_FAILED_SHARE = 0.9


@dataclass(frozen=True)
class Rejected:
    reason: str


@dataclass
class Attempts(Generic[Accepted]):
    """What came of one item."""

    # None where no reply was accepted.
    value: Accepted | None = None
    # Why the last reply was rejected; empty where it was accepted.
    fault: str = ""
    replies: list[Reply] = field(default_factory=list)


def ask_until_accepted(
    model: ChatModel,
    items: Sequence[Asked],
    request: Callable[[Asked, int], Request],
    check: Callable[[Asked, Reply], Accepted | Rejected],
    retries: int,
    progress: str | None = None,
) -> list[Attempts[Accepted]]:
    """Asks about every item, then up to `retries` more times about those still rejected. One result an item, in order.

    `request(item, attempt)` counts attempts from 0 and is sent unchanged, so it must vary its own seed. Equal requests
    of one attempt share a reply. `check(item, reply)` sees every reply, unusable ones too, in the items' order.
    Raises InputError where the model said nothing about nearly every item.
    """
    results: list[Attempts[Accepted]] = [Attempts() for _ in items]
    waiting = list(zip(items, results, strict=True))
    for attempt in range(retries + 1):
        if not waiting:
            break
        requests = [request(item, attempt) for item, _ in waiting]
        # A request that holds a schema cannot be hashed.
        distinct = {repr(one): one for one in requests}
        label = f"{progress}, try {attempt + 1}" if progress and attempt else progress
        replies = dict(zip(distinct, model.complete(list(distinct.values()), label), strict=True))
        rejected = []
        for (item, result), asked in zip(waiting, requests, strict=True):
            result.replies.append(replies[repr(asked)])
            verdict = check(item, result.replies[-1])
            if isinstance(verdict, Rejected):
                result.fault = verdict.reason
                rejected.append((item, result))
            else:
                result.value, result.fault = verdict, ""
        waiting = rejected
    silent = sum(not any(reply.text.strip() for reply in result.replies) for result in results)
    if nearly_all(silent, len(results)):
        raise InputError(
            f"{model.name} gave no text for {silent} of {len(results)} items. Choose another model, or, if this one"
            " reasons before it answers, raise its limit of tokens."
        )
    return results


def nearly_all(failed: int, asked: int) -> bool:
    return asked >= FEWEST_TO_JUDGE and failed >= MOST_FAILED_SHARE * asked
