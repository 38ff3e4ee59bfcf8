"""Tells an endpoint's passing faults from lasting ones, and words them without giving away a key."""

import math
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

QUOTA = re.compile(r"insufficient_quota|exceeded your current quota|billing_hard_limit|credit balance|out of credits")
FILTERED = re.compile(r"content_filter|content_policy|invalid_prompt")
UNKNOWN_FIELD = re.compile(r"unsupported|not supported|unexpected|unknown|unrecogni|not permitted|both|same time", re.I)
# Servers echo keys, whole or partly masked.
KEY_LIKE = re.compile(r"\b(?:sk-|hf_|Bearer\s+)[\w*.\-]+|\S*\*{3,}\S*")
SHOWN_CHARACTERS = 300


def is_passing(status: int) -> bool:
    return status in (408, 409, 429) or status >= 500


def is_out_of_quota(status: int, body: str) -> bool:
    return status == 402 or (status < 500 and bool(QUOTA.search(body.lower())))


def is_filtered(status: int, body: str) -> bool:
    return status == 400 and bool(FILTERED.search(body))


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds. The header holds either a number or a date."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        value = headers.get(name, "")
        try:
            seconds = float(value) * unit
        except ValueError:
            try:
                seconds = parsedate_to_datetime(value).timestamp() - time.time()
            except ValueError:
                continue
        if math.isfinite(seconds):
            return max(seconds, 0.0)
    return None


def redact(text: str, key: str) -> str:
    hidden = KEY_LIKE.sub("[key]", (text.replace(key, "[key]") if key else text)[: 10 * SHOWN_CHARACTERS])
    return " ".join(hidden.split())[:SHOWN_CHARACTERS]
