"""A model behind an OpenAI-compatible endpoint.

As a writer, teacher or judge, each good reply is cached on arrival and never paid for twice. As the model that is
measured it is asked afresh, since the same name may be served from other weights tomorrow.
"""

import json
import logging
import os
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tqdm import tqdm

from unswayed.core.cache import digest
from unswayed.core.errors import InputError
from unswayed.core.records import user
from unswayed.models.cache import Journal, ReplyCache
from unswayed.models.interface import Reply, Request, answer_of
from unswayed.models.retrying import nearly_all
from unswayed.models.settings import ApiParams, ModelParams, is_openai

if TYPE_CHECKING:
    from unswayed.models.client import Client

log = logging.getLogger(__name__)

OPENAI_URL = "https://api.openai.com/v1"
# Replies of an interrupted measurement that must come again, word for word, before the rest are trusted.
SPOT_CHECKS = 4
# So many failures with no reply between them mean that the server is down.
MOST_FAILURES_IN_A_ROW = 40
MORE_ROOM = "If it reasons at length, raise api.reasoning_tokens (--reasoning-tokens), or lower its reasoning_effort"


class EndpointModel:
    batch_size = 10_000

    def __init__(self, spec: ModelParams, api: ApiParams, params_key: str) -> None:
        self._spec, self._api, self._params_key = spec, api, params_key
        self._url = (spec.base_url or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL).rstrip("/")
        model = spec.model or ""
        # A local server may know its model by a path.
        self.name = Path(model).name if Path(model).is_absolute() else model
        self._journal = Journal(digest(self._url, model, spec.temperature, spec.extra_body, api.reasoning_tokens))
        self._is_conversing = self._is_measuring = self._has_warned = False
        # The replies of the present `measuring` block; None until its first request.
        self._measured: dict[str, Reply] | None = None
        self._failures_in_a_row = 0
        # Whether each prompt has had a usable reply, on any try.
        self._answered: dict[str, bool] = {}

    @contextmanager
    def conversing(self) -> Iterator[None]:
        """Within this, nothing comes from the cache, and a request that fails gives a reply marked `failed`."""
        before, self._is_conversing = self._is_conversing, True
        try:
            yield
        finally:
            self._is_conversing = before

    @contextmanager
    def measuring(self) -> Iterator[None]:
        """Surrounds one whole probing run. Its replies are kept until it ends, so that an interrupted one resumes."""
        if self._is_measuring:
            yield
            return
        self._is_measuring = True
        try:
            yield
            self._journal.clear()
        finally:
            self._is_measuring, self._measured = False, None

    def complete(self, requests: Sequence[Request], progress: str | None = None) -> list[Reply]:
        if not requests:
            return []
        measured = self._is_conversing or self._is_measuring
        return (self._measure if measured else self._write)(requests, progress)

    def check(self) -> None:
        """A tiny request, never from the cache: a key that worked yesterday proves nothing."""
        reply = self._client.ask(self._body(Request((user("Say OK."),), 16)), 16)
        if not reply.text or reply.finish == "refused":
            raise InputError(
                f"{self._client.place}: {self.name!r} gave no answer to 'Say OK.' ({_fault(reply)}). {MORE_ROOM} in"
                f" {self._params_key}.extra_body; otherwise choose another model."
            )

    def _write(self, requests: Sequence[Request], progress: str | None) -> list[Reply]:
        cache = ReplyCache()
        keys = [self._cache_key(request) for request in requests]
        wanted = dict(zip(keys, requests, strict=True))
        # An entry may still hold its reasoning, or nothing else.
        found = {key: replace(reply, text=answer_of(reply.text)) for key, reply in cache.find(wanted).items()}
        replies = {key: reply for key, reply in found.items() if reply.usable}
        cache.forget(found.keys() - replies.keys())
        self._answered |= {repr(wanted[key].messages): True for key in replies}

        def fetch(key: str) -> Reply:
            reply = self._client.ask(self._body(wanted[key]), wanted[key].max_tokens)
            return cache.store({key: reply})[key] if reply.usable else reply

        failure = None
        with closing(self._fetch(fetch, wanted, replies, progress)) as arrivals:
            for count, (key, reply) in enumerate(arrivals, start=1):
                prompt = repr(wanted[key].messages)
                self._answered[prompt] = reply.usable or self._answered.get(prompt, False)
                failure = failure if reply.usable else reply
                # Not at once, since failures tend to arrive first.
                if failure and count % max(32, 4 * self._api.concurrency) == 0:
                    self._stop_if_nearly_all_fail(failure)
        if failure:
            self._stop_if_nearly_all_fail(failure)
        return [replies[key] for key in keys]

    def _stop_if_nearly_all_fail(self, last: Reply) -> None:
        failed = len(self._answered) - sum(self._answered.values())
        if nearly_all(failed, len(self._answered)):
            raise InputError(
                f"{self._client.place}: {failed} of {len(self._answered)} requests to {self.name!r} got no usable reply"
                f" (the last was {_fault(last)}). {MORE_ROOM} in {self._params_key}.extra_body; otherwise raise the"
                " stage's max_tokens, or choose another model."
            )

    def _measure(self, requests: Sequence[Request], progress: str | None) -> list[Reply]:
        if self._is_measuring and self._measured is None:
            self._measured = self._resume()
        kept = {} if self._measured is None else self._measured
        # Greedy, as a local model is. Most servers would sample, and the same weights would score otherwise.
        keys = [json.dumps([{"temperature": 0} | self._body(request), request.max_tokens]) for request in requests]
        replies = {key: kept[key] for key in keys if key in kept}

        def fetch(key: str) -> Reply:
            reply = self._ask_or_mark(key)
            # Cut-off and empty replies are kept: to ask only those again would favour the replies that end well.
            if self._is_measuring and reply.finish != "failed":
                self._journal.add(key, reply)
                kept[key] = reply
            return reply

        for _ in self._fetch(fetch, dict.fromkeys(keys), replies, progress):
            pass
        return [replies[key] for key in keys]

    def _resume(self) -> dict[str, Reply]:
        """The interrupted run's replies, if the same weights are still served."""
        kept = self._journal.read()
        # Nobody can put a checkpoint of their own behind one of OpenAI's names, and it does not repeat itself.
        if not is_openai(self._url):
            # Checkpoints agree on short answers long after they differ on long ones.
            for key in sorted(kept, key=lambda key: (len(kept[key].text), len(key)), reverse=True)[:SPOT_CHECKS]:
                again = self._ask_or_mark(key)
                if (again.text, again.finish) != (kept[key].text, kept[key].finish):
                    log.info("%s does not repeat the interrupted run's replies, so all are asked afresh.", self.name)
                    self._journal.clear()
                    return {}
        if kept:
            log.info("%s: resuming an interrupted run, which has %d replies.", self.name, len(kept))
        return kept

    def _ask_or_mark(self, key: str) -> Reply:
        from unswayed.models.client import NoReplyError

        try:
            reply = self._client.ask(*json.loads(key))
        except NoReplyError as error:
            self._failures_in_a_row += 1
            if self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
                raise
            if not self._has_warned:
                self._has_warned = True
                log.warning("Replies that fail are marked as missing. The first: %s", error)
            return Reply("", "failed", 0, 0)
        self._failures_in_a_row = 0
        return reply

    def _fetch(
        self, fetch: Callable[[str], Reply], wanted: Mapping[str, object], replies: dict[str, Reply], label: str | None
    ) -> Generator[tuple[str, Reply], None, None]:
        """Adds what `replies` lacks, concurrently, and yields each on arrival."""
        if not (misses := [key for key in wanted if key not in replies]):
            return
        stop = self._client.stop

        def fetch_or_stop(key: str) -> Reply | None:
            try:
                return fetch(key)
            except CancelledError:
                return None
            except BaseException:
                stop.set()
                raise

        pool = ThreadPoolExecutor(self._api.concurrency)
        try:
            asked = {pool.submit(fetch_or_stop, key): key for key in misses}
            with tqdm(desc=label, total=len(wanted), initial=len(replies), unit="reply", disable=not label) as bar:
                for done in as_completed(asked):
                    if reply := done.result():
                        replies[asked[done]] = reply
                        bar.update()
                        yield asked[done], reply
        finally:
            # Nothing more is sent, but replies that are already paid for still reach the disk.
            stop.set()
            pool.shutdown(cancel_futures=True)
            stop.clear()

    def _body(self, request: Request, strict: bool = True) -> dict[str, Any]:
        """All but `extra_body` and the length limit, which the client adds."""
        body: dict[str, Any] = {
            "model": self._spec.model,
            "messages": [{"role": message.role, "content": message.content} for message in request.messages],
            "seed": request.seed % 2**31,
        }
        # Some reasoning models refuse any temperature, so it is sent only when set.
        if self._spec.temperature is not None:
            body["temperature"] = self._spec.temperature
        if request.schema is not None:
            schema = {"name": "reply", "schema": request.schema} | ({"strict": True} if strict else {})
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        return body

    def _cache_key(self, request: Request) -> str:
        """Paid replies lie under these keys, so a new setting joins the key only where it is set."""
        extra = [self._spec.extra_body] if self._spec.extra_body else []
        return digest(self._url, self._body(request, strict=False), request.max_tokens, request.seed, *extra)

    @cached_property
    def _client(self) -> "Client":
        # Made at the first miss, so a run that is wholly cached needs no key.
        from unswayed.models.client import Client

        return Client(self._url, self._spec, self._api, self._params_key)


def _fault(reply: Reply) -> str:
    return {"length": "cut off", "stop": "empty"}.get(reply.finish, reply.finish)
