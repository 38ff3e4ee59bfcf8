"""Gets one reply from an OpenAI-compatible endpoint, through rate limits and passing faults."""

import os
import random
import re
import sys
import threading
import time
from concurrent.futures import CancelledError
from dataclasses import replace
from typing import Any

import openai
from pydantic import ValidationError
from tqdm import tqdm

from unswayed.core.errors import InputError
from unswayed.models import faults, wire
from unswayed.models.interface import Reply, Request
from unswayed.models.settings import ApiParams
from unswayed.models.spending import TokenCap

FIRST_WAIT_SECONDS = 0.5
LONGEST_BACK_OFF_SECONDS = 30.0
LONGEST_RETRY_AFTER_SECONDS = 900.0
# Fields that a request can do without, where a server refuses them by name.
OPTIONAL_FIELDS = ("max_completion_tokens", "max_tokens", "response_format", "seed")
LIMITS = {"max_completion_tokens", "max_tokens"}
# A shorter key is a placeholder such as "none", and may well be a word of a reply.
SHORTEST_SECRET = 12


class RetryableError(Exception):
    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Caller:
    """Safe to share between threads."""

    def __init__(self, url: str, is_openai: bool, api: ApiParams, params_key: str) -> None:
        self._api = api
        self._params_key = params_key
        self._place = f"{params_key} ({re.sub(r'(?<=//)[^/]*@|[?#].*', '', url)})"
        self._key = self._read_key(required=is_openai)
        self._cap = TokenCap(api.token_cap)
        self._lock = threading.Lock()
        self._not_before = 0.0
        # OpenAI refuses the old name of the limit, and some other servers silently ignore the new one.
        self._left_out = {"max_tokens"} if is_openai else set()
        try:
            self._client = openai.OpenAI(
                base_url=url, api_key=self._key or "none", max_retries=0, timeout=api.timeout_seconds
            )
        except Exception:
            raise InputError(f"{self._place}: not a valid address. Correct {params_key}.base_url.") from None

    def call(self, request: Request, body: dict[str, Any], stop: threading.Event) -> Reply:
        """Raises CancelledError once `stop` is set."""
        limit = request.max_tokens + self._api.reasoning_tokens
        body = body | {"max_completion_tokens": limit, "max_tokens": limit}
        worst_case = wire.most_prompt_tokens(request) + limit
        failures = 0
        while True:
            try:
                if reply := self._attempt(body, worst_case, stop):
                    return reply
            except RetryableError as fault:
                failures += 1
                self._back_off(fault, failures, stop)

    def _attempt(self, body: dict[str, Any], worst_case: int, stop: threading.Event) -> Reply | None:
        """None where the request should be sent again without a field that the server refused."""
        self._cap.reserve(worst_case)
        spent = 0
        try:
            while (pause := self._not_before - time.monotonic()) > 0 and not stop.is_set():
                stop.wait(pause)
            if stop.is_set():
                raise CancelledError
            sent = {name: value for name, value in body.items() if name not in self._left_out}
            headers = {} if self._key else {"Authorization": openai.omit}
            text = self._client.chat.completions.with_raw_response.create(**sent, extra_headers=headers).text
            spent = worst_case
            reply, billed = wire.decode(text)
            spent = billed or worst_case
            secret = len(self._key) >= SHORTEST_SECRET
            return replace(reply, text=reply.text.replace(self._key, "[key]")) if secret else reply
        except openai.APIStatusError as error:
            return self._on_status(error, sent)
        except openai.APITimeoutError:
            # The server may have done the work, and billed it.
            spent = worst_case
            raise RetryableError(f"no reply within api.timeout_seconds = {self._api.timeout_seconds:g}") from None
        except openai.APIConnectionError:
            raise RetryableError("the connection failed") from None
        except ValidationError:
            raise RetryableError(f"the answer is not a chat completion: {faults.redact(text, self._key)!r}") from None
        finally:
            self._cap.settle(worst_case, spent)

    def _on_status(self, error: openai.APIStatusError, sent: dict[str, Any]) -> Reply | None:
        status, text, variable = error.status_code, error.response.text, self._api.key_variable
        if faults.is_out_of_quota(status, text):
            raise InputError(
                f"{self._place}: the account's quota is exhausted (HTTP {status}). Add credit, or put another key in"
                f" {variable}, and run again; the good replies so far are cached."
            ) from None
        if status in (401, 403):
            cause = f"the key in {variable} was refused" if self._key else f"a key is needed and {variable} is not set"
            remedy = f"Set {variable} to a key that may use {sent['model']!r}."
            raise InputError(f"{self._place}: {cause} (HTTP {status}). {remedy}") from None
        if faults.is_filtered(status, text):
            return Reply("", "refused", 0, 0)
        said = f"HTTP {status}: {faults.redact(text, self._key)}"
        if faults.is_passing(status):
            raise RetryableError(said, faults.retry_after(error.response.headers)) from None
        if status in (400, 422) and self._leave_out(text, sent):
            return None
        key = self._params_key
        raise InputError(
            f"{self._place}: the request for {sent['model']!r} was refused ({said}). Check {key}.model,"
            f" {key}.temperature and {key}.base_url, which usually ends in /v1."
        ) from None

    def _leave_out(self, complaint: str, sent: dict[str, Any]) -> bool:
        named = [name for name in OPTIONAL_FIELDS if name in sent and re.search(rf"\b{name}\b", complaint)]
        if not (sent.keys() >= LIMITS and faults.UNKNOWN_FIELD.search(complaint)):
            # Never send a request with no limit, nor drop a limit that the server only finds too high.
            named = [name for name in named if name not in LIMITS]
        if not named:
            return False
        # "Use max_completion_tokens instead" names both, and the old name is then the one to drop.
        field = "max_tokens" if "max_tokens" in named else named[0]
        with self._lock:
            if field not in self._left_out and not (field in LIMITS and self._left_out & LIMITS):
                self._left_out.add(field)
                tqdm.write(f"{self._place}: the server refuses {field}, so it is left out.", file=sys.stderr)
        return True

    def _back_off(self, fault: RetryableError, failures: int, stop: threading.Event) -> None:
        if failures > self._api.retries:
            raise InputError(
                f"{self._place}: gave up after {failures} tries ({fault}). Check that the server is up and"
                f" {self._params_key}.base_url is right, or raise api.retries; the good replies so far are cached."
            ) from None
        if fault.retry_after is None:
            longest = min(FIRST_WAIT_SECONDS * 2 ** min(failures - 1, 16), LONGEST_BACK_OFF_SECONDS)
            stop.wait(random.SystemRandom().uniform(longest / 2, longest))
            return
        if fault.retry_after > LONGEST_RETRY_AFTER_SECONDS:
            raise InputError(
                f"{self._place}: the server asks for a wait of {fault.retry_after:.0f} s. Run again after that;"
                " the good replies so far are cached."
            ) from None
        if fault.retry_after >= 10:
            tqdm.write(f"{self._place}: waiting {fault.retry_after:.0f} s, as the server asks.", file=sys.stderr)
        # A rate limit is the account's, so every thread waits.
        with self._lock:
            self._not_before = max(self._not_before, time.monotonic() + fault.retry_after)

    def _read_key(self, required: bool) -> str:
        variable = self._api.key_variable
        if not re.fullmatch(r"[A-Za-z_]\w*", variable):
            raise InputError("api.key_variable should be the name of an environment variable, never the key itself.")
        key = os.environ.get(variable, "").strip()
        if required and not key:
            raise InputError(f"{self._place}: {variable} is not set. Put your API key in that environment variable.")
        if not re.fullmatch(r"[!-~]*", key):
            raise InputError(f"{self._place}: {variable} holds a space or a character that no key has. Set it again.")
        return key
