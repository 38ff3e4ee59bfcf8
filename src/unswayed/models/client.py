"""Gets one reply from an OpenAI-compatible endpoint: the key, the token cap, and the meaning of each answer.

The `openai` library does the retrying. It judges by status and headers, so `_MeteredHttp` sets those from the body.
"""

import json
import logging
import os
import re
import threading
from concurrent.futures import CancelledError
from dataclasses import replace
from typing import Any

import httpx2
import openai
from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from unswayed.core.errors import InputError
from unswayed.core.records import Finish
from unswayed.models.interface import Reply, answer_of
from unswayed.models.settings import OPENAI_KEY_VARIABLE, ApiParams, ModelParams, is_openai

log = logging.getLogger(__name__)

# Added to the limit of a model that is seen to reason, where api.reasoning_tokens is 0.
REASONING_TOKENS = 4096
GREETING = {"messages": [{"role": "user", "content": "Say OK."}]}
# Room for a system prompt that a server adds.
TOKENS_A_PROMPT = 64
LIMITS = {"max_completion_tokens", "max_tokens"}
# Fields that a request can do without, and how a server names each when it refuses it.
OPTIONAL_FIELDS = {name: name for name in ("max_tokens", "max_completion_tokens", "seed", "temperature")} | {
    "response_format": "response_format|json_schema|strict"
}
KEY_FLAGS = {"probe": "--key-variable", "model": "--key-variable", "judge": "--judge-key-variable"}
# The library adds other headers from OPENAI_* variables, and those belong to the OpenAI account.
NEUTRAL_HEADER = re.compile(r"host|connection|user-agent|accept.*|content-.*|x-stainless-.*")

FINISHED = (None, "stop", "eos", "eos_token", "end_turn", "stop_sequence")
BROKEN_OFF = ("error", "abort", "insufficient_system_resource")
# Not "exceeded your current quota": Gemini says that of a rate limit.
NO_CREDIT = re.compile(r"insufficient_quota|billing_hard_limit|credit balance|out of credits", re.I)
FILTERED = re.compile(r"content_filter|content_policy|invalid_prompt|requires moderation|input was flagged", re.I)
CUT_OFF = re.compile(r"could not finish the message", re.I)
WAIT = re.compile(r'(?:retry in |"retryDelay":\s*")(\d+(?:\.\d+)?)s', re.I)
UNKNOWN_FIELD = re.compile(r"unsupported|not supported|unexpected|unknown|unrecogni|not permitted|both|same time", re.I)
# Servers echo keys, whole or partly masked.
KEY_LIKE = re.compile(r"\b(?:sk-|hf_|Bearer\s+)[\w*.\-]+|\S*\*{3,}\S*")
# A shorter key is a placeholder such as "none", and may well be a word of a reply.
SHORTEST_SECRET = 12
SHOWN_CHARACTERS = 300


class NoReplyError(InputError):
    """This request got no reply, though others may."""


class Client:
    """Safe to share between threads. Once `stop` is set nothing more is sent, and `ask` raises CancelledError."""

    def __init__(self, url: str, spec: ModelParams, api: ApiParams, params_key: str) -> None:
        self.place = f"{params_key} ({re.sub(r'(?<=//)[^/]*@|[?#].*', '', url)})"
        self.stop = threading.Event()
        self._spec, self._api, self._params_key = spec, api, params_key
        self._variable = spec.key_variable or api.key_variable
        if self._variable == OPENAI_KEY_VARIABLE and not (spec.key_variable or is_openai(url)):
            self._variable = ""
        self._key = self._read_key(required=is_openai(url))
        # OpenAI refuses the old name of the limit, and some other servers silently ignore the new one.
        self._left_out = {"max_tokens"} if is_openai(url) else set()
        self._room = api.reasoning_tokens
        self._has_answered = False
        self._unmarked_reasoning: bool | None = None
        self._lock = threading.RLock()
        trusted = is_openai(url) or self._variable == OPENAI_KEY_VARIABLE
        http = _MeteredHttp(self._key, trusted, TokenCap(api.token_cap), self.stop)
        try:
            self._openai = openai.OpenAI(
                base_url=url, api_key="unused", max_retries=api.retries, timeout=api.timeout_seconds, http_client=http
            )
        except httpx2.InvalidURL:
            raise InputError(f"{self.place}: not a valid address. Correct {params_key}.base_url.") from None

    def ask(self, body: dict[str, Any], max_tokens: int) -> Reply:
        """The answer alone. A model that spends its limit on reasoning is given room, and keeps it."""
        room = self._room
        reply, reasoned = self._call(body, max_tokens + room)
        if reply.finish != "length":
            return reply
        if reply.text and not reasoned and self._reasons_unmarked():
            reply = replace(reply, text="")
        if room or (reply.text and not reasoned):
            return reply
        with self._lock:
            if not self._room:
                self._room = REASONING_TOKENS
                log.info("%s: the model reasons first, so each reply gets %d more tokens.", self.place, self._room)
        return self.ask(body, max_tokens)

    def _reasons_unmarked(self) -> bool:
        """Where the chat template opens the reasoning, only its end is marked: a cut-off reply shows no sign of it."""
        with self._lock:
            if self._unmarked_reasoning is None:
                try:
                    _, self._unmarked_reasoning = self._call(GREETING | {"model": self._spec.model}, 1024)
                except NoReplyError:
                    self._unmarked_reasoning = False
            return self._unmarked_reasoning

    def _call(self, body: dict[str, Any], limit: int) -> tuple[Reply, bool]:
        """The reply, and whether the model reasoned."""
        whole: dict[str, Any] = body | dict.fromkeys(LIMITS, limit)
        sent = {name: value for name, value in whole.items() if name not in self._left_out}
        try:
            raw = self._openai.chat.completions.with_raw_response.create(**sent, extra_body=self._spec.extra_body)
        except openai.APITimeoutError:
            raise NoReplyError(self._gave_up(f"api.timeout_seconds = {self._api.timeout_seconds:g} passed")) from None
        except openai.APIConnectionError:
            kind = NoReplyError if self._has_answered else InputError
            raise kind(self._gave_up("the connection failed")) from None
        except openai.APIStatusError as error:
            status, text = error.status_code, error.response.text
            if status in (400, 403) and FILTERED.search(text):
                return Reply("", "refused", 0, 0), False
            if status == 400 and CUT_OFF.search(text):
                return Reply("", "length", 0, 0), True
            if status in (400, 422) and self._leave_out(text, sent):
                return self._call(body, limit)
            raise self._explain(error.response) from None
        self._has_answered = True
        reply, reasoned = _Completion.model_validate_json(raw.text).read()
        if len(self._key) >= SHORTEST_SECRET:
            reply = replace(reply, text=reply.text.replace(self._key, "[key]"))
        return reply, reasoned

    def _leave_out(self, complaint: str, sent: dict[str, Any]) -> bool:
        named = [
            name for name, words in OPTIONAL_FIELDS.items() if name in sent and re.search(rf"\b({words})\b", complaint)
        ]
        if self._spec.temperature is not None:
            # The user chose it, so its refusal is an error.
            named = [name for name in named if name != "temperature"]
        if not (sent.keys() >= LIMITS and UNKNOWN_FIELD.search(complaint)):
            # Never send a request with no limit, nor drop a limit that the server only finds too high.
            named = [name for name in named if name not in LIMITS]
        with self._lock:
            # "Use max_completion_tokens instead" names both, and the first, the old name, is then the one to drop.
            if named and named[0] not in self._left_out and not (named[0] in LIMITS and self._left_out & LIMITS):
                self._left_out.add(named[0])
                log.info("%s: the server refuses %s, so it is left out.", self.place, named[0])
        return bool(named)

    def _explain(self, response: httpx2.Response) -> InputError:
        status, key = response.status_code, self._params_key
        text = response.text.replace(self._key, "[key]") if self._key else response.text
        said = f"HTTP {status}: {' '.join(KEY_LIKE.sub('[key]', text[: 10 * SHOWN_CHARACTERS]).split())}"
        said = said[:SHOWN_CHARACTERS]
        if _has_no_credit(response):
            return InputError(
                f"{self.place}: the account's quota is exhausted (HTTP {status}). Add credit or use another key, and"
                " run again; the good replies so far are kept."
            )
        if status in (401, 403) and self._variable:
            cause = "holds a key that was refused" if self._key else "is not set"
            return InputError(
                f"{self.place}: {self._variable} {cause} ({said}). Set it to a key that may use {self._spec.model!r}."
            )
        if status in (401, 403):
            setting = f"{KEY_FLAGS[key]} NAME (key_variable in Python)" if key in KEY_FLAGS else f"{key}.key_variable"
            return InputError(
                f"{self.place}: a key is needed (HTTP {status}), and {OPENAI_KEY_VARIABLE} goes to OpenAI only. Name"
                f" the environment variable that holds this endpoint's key, with {setting}."
            )
        if status in (408, 409, 429) or status >= 500:
            # The library waits for two minutes at most.
            if (wait := response.headers.get("retry-after", "")).isdecimal() and int(wait) > 120:
                return InputError(
                    f"{self.place}: the server asks for a wait of {wait} s. Run again after that; the good replies"
                    " so far are kept."
                )
            return NoReplyError(self._gave_up(said))
        # Once others were answered, the fault is in this request: it may be too long, say.
        kind = NoReplyError if self._has_answered and status in (400, 413, 422) else InputError
        room = f" If {self._room} more tokens do not fit, set api.reasoning_tokens lower." if self._room else ""
        return kind(
            f"{self.place}: the request for {self._spec.model!r} was refused ({said}). Check {key}.model,"
            f" {key}.temperature (a reasoning model may need null), {key}.extra_body and {key}.base_url, which usually"
            f" ends in /v1.{room}"
        )

    def _gave_up(self, cause: str) -> str:
        return (
            f"{self.place}: gave up with api.retries = {self._api.retries} ({cause}). Check that the server is up and"
            f" {self._params_key}.base_url is right, or raise api.retries; the good replies so far are kept."
        )

    def _read_key(self, required: bool) -> str:
        variable = self._variable
        if variable and not re.fullmatch(r"[A-Za-z_]\w*", variable):
            raise InputError(f"{self.place}: key_variable should name an environment variable, never the key itself.")
        key = os.environ.get(variable, "").strip()
        if required and not key:
            raise InputError(f"{self.place}: {variable} is not set. Put your API key in that environment variable.")
        if not re.fullmatch(r"[!-~]*", key):
            raise InputError(f"{self.place}: {variable} holds a space or a character that no key has. Set it again.")
        return key


class TokenCap:
    """A request reserves its worst case before it is sent, so concurrency cannot overshoot."""

    def __init__(self, cap: int) -> None:
        self._cap, self._spent, self._reserved = cap, 0, 0
        self._changed = threading.Condition()

    def reserve(self, tokens: int) -> None:
        with self._changed:
            # Requests in flight usually cost far less than they reserved, so wait for them before giving up.
            self._changed.wait_for(lambda: not self._reserved or self._spent + self._reserved + tokens <= self._cap)
            if self._spent + tokens > self._cap:
                raise InputError(
                    f"api.token_cap = {self._cap}: {self._spent} tokens are spent and the next request could take"
                    f" {tokens} more. Raise api.token_cap to go on; the good replies so far are kept."
                )
            self._reserved += tokens

    def settle(self, reserved: int, spent: int) -> None:
        with self._changed:
            self._reserved -= reserved
            self._spent += spent
            self._changed.notify_all()


class _MeteredHttp(openai.DefaultHttpxClient):
    """Sees every try, the library's retries included."""

    def __init__(self, key: str, trusted: bool, cap: TokenCap, stop: threading.Event) -> None:
        super().__init__()
        self._key, self._trusted, self._cap, self._stop = key, trusted, cap, stop

    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        for name in list(request.headers):
            if name == "authorization" or not (self._trusted or NEUTRAL_HEADER.fullmatch(name)):
                del request.headers[name]
        if self._key:
            request.headers["authorization"] = f"Bearer {self._key}"
        body = json.loads(request.content)
        # No tokenizer makes more tokens than there are bytes, and JSON's punctuation stands for a template's markers.
        worst_case = TOKENS_A_PROMPT + len(request.content) + max(body.get(name, 0) for name in LIMITS)
        self._cap.reserve(worst_case)
        spent = 0
        try:
            if self._stop.is_set():
                raise CancelledError
            response = super().send(request, **options)
            response.read()
            if response.is_success or CUT_OFF.search(response.text):
                spent = _billed(response) or worst_case
            _set_status_from_body(response)
            return response
        except (httpx2.ReadTimeout, httpx2.ReadError, httpx2.RemoteProtocolError):
            # The server may have done the work, and billed it.
            spent = worst_case
            raise
        finally:
            self._cap.settle(worst_case, spent)


def _set_status_from_body(response: httpx2.Response) -> None:
    if response.is_success:
        try:
            failed = _Completion.model_validate_json(response.text).choices[0].finish_reason in BROKEN_OFF
        except ValidationError:
            failed = True
        if failed:
            # OpenRouter has sent its 200 by the time that a provider fails, and gives the real status in the body.
            stated = re.search(r'"code":\s*(40[23]|429)\b', response.text)
            response.status_code = int(stated[1]) if stated else 502
    if _has_no_credit(response):
        response.headers["x-should-retry"] = "false"
    elif response.status_code == 429 and (wait := WAIT.search(response.text)):
        response.headers.setdefault("retry-after", wait[1])


def _has_no_credit(response: httpx2.Response) -> bool:
    return response.status_code == 402 or (response.is_client_error and bool(NO_CREDIT.search(response.text)))


def _billed(response: httpx2.Response) -> int:
    try:
        return (_Completion.model_validate_json(response.text).usage or _Usage()).billed
    except ValidationError:
        return 0


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt = 0
    completion_tokens: NonNegativeInt = 0
    # Gemini counts its reasoning here alone.
    total_tokens: NonNegativeInt | None = None
    completion_tokens_details: dict[str, Any] | None = None

    @property
    def billed(self) -> int:
        return max(self.total_tokens or 0, self.prompt_tokens + self.completion_tokens)


class _ChoiceMessage(BaseModel):
    content: str | list[dict[str, Any]] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None


class _Choice(BaseModel):
    message: _ChoiceMessage
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None

    def read(self) -> tuple[Reply, bool]:
        """The reply, and whether the model reasoned."""
        message, reason, usage = self.choices[0].message, self.choices[0].finish_reason, self.usage or _Usage()
        content = message.refusal or message.content or ""
        if isinstance(content, list):
            content = "".join(str(part.get("text", "")) for part in content if part.get("type") == "text")
        # Whatever else ended it, the model had not finished.
        finish: Finish = "stop" if reason in FINISHED else "length"
        if message.refusal or (reason or "").startswith(("content_filter", "refusal")):
            finish = "refused"
        answer = answer_of(content)
        written = len(content.strip()) + len(str(message.reasoning_content or message.reasoning or ""))
        hidden = int((usage.completion_tokens_details or {}).get("reasoning_tokens") or 0)
        # Reasoning is billed, but is no part of the reply's length. Where it is not counted, its share of text tells.
        tokens = max(usage.completion_tokens - hidden, 0)
        if written and not hidden:
            tokens = round(tokens * len(answer) / written)
        reasoned = hidden > 0 or written > len(answer) or usage.billed > usage.prompt_tokens + usage.completion_tokens
        return Reply(answer, finish, usage.prompt_tokens, tokens), reasoned
