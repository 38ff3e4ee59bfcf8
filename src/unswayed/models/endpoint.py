"""A model behind an OpenAI-compatible endpoint: concurrent requests, each good reply cached on arrival."""

import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tqdm import tqdm

from unswayed.core import cache as workspace
from unswayed.core.records import user
from unswayed.models import wire
from unswayed.models.cache import ReplyCache
from unswayed.models.interface import Reply, Request
from unswayed.models.settings import ApiParams, ModelParams

if TYPE_CHECKING:
    from unswayed.models.caller import Caller

OPENAI_URL = "https://api.openai.com/v1"


class EndpointModel:
    batch_size = 10_000

    @contextmanager
    def conversing(self) -> Iterator[None]:
        yield

    def __init__(self, spec: ModelParams, api: ApiParams, params_key: str) -> None:
        self._model = spec.model or ""
        self._temperature = spec.temperature
        self._url = (spec.base_url or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL).rstrip("/")
        self._api = api
        self._params_key = params_key
        # A local server may know its model by a path.
        self.name = Path(self._model).name if Path(self._model).is_absolute() else self._model

    def complete(self, requests: Sequence[Request], progress: str | None = None) -> list[Reply]:
        if not requests:
            return []
        cache = ReplyCache()
        keys = [workspace.digest(self._url, self._body(r), r.max_tokens, r.seed) for r in requests]
        wanted = dict(zip(keys, requests, strict=True))
        replies = cache.find(wanted)
        if misses := {key: request for key, request in wanted.items() if key not in replies}:
            with tqdm(
                desc=progress, total=len(wanted), initial=len(replies), unit="reply", disable=not progress
            ) as bar:
                replies |= self._fetch(misses, cache, bar)
        return [replies[key] for key in keys]

    def check(self) -> None:
        """One tiny call, never from the cache: a key that worked yesterday proves nothing."""
        request = Request((user("Say OK."),), max_tokens=16)
        self._caller.call(request, self._body(request), threading.Event())

    def _fetch(self, misses: dict[str, Request], cache: ReplyCache, bar: tqdm) -> dict[str, Reply]:
        caller, stop = self._caller, threading.Event()

        def fetch_one(key: str) -> dict[str, Reply]:
            try:
                reply = caller.call(misses[key], self._body(misses[key]), stop)
                return cache.store({key: reply}) if reply.usable else {key: reply}
            except CancelledError:
                return {}
            except BaseException:
                stop.set()
                raise

        replies: dict[str, Reply] = {}
        pool = ThreadPoolExecutor(self._api.concurrency)
        try:
            for done in as_completed([pool.submit(fetch_one, key) for key in misses]):
                replies |= done.result()
                bar.update()
        finally:
            # Nothing more is sent, but replies that are already paid for still reach the cache.
            stop.set()
            pool.shutdown(cancel_futures=True)
        return replies

    def _body(self, request: Request) -> dict[str, Any]:
        return wire.encode(request, self._model, self._temperature)

    @cached_property
    def _caller(self) -> "Caller":
        # Made at the first miss, so a run that is wholly cached needs no key.
        from unswayed.models.caller import Caller

        return Caller(self._url, self._url == OPENAI_URL, self._api, self._params_key)
