"""A turn's cognitive state, nested or flat, as the short text that a student can be taught to say."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from unswayed.data.fields import HALF_CHARACTER, Fields, is_blank, unpacked

ACTS = ("communication_act", "speech_act", "intent")
# Matched against a field's path in snake case, so that `belief_state.trust_other` is `belief_trust_other`.
PARTS = {
    "Change": re.compile(r"(?:beliefs?_)?deltas?_(.+)"),
    "Belief": re.compile(r"beliefs?_(?:state_)?(?!deltas?_)(.+)"),
    "Relationship": re.compile(r"rel(?:ationship)?_(?:state_)?(.+)"),
}


def state_text(parts: Mapping[str, str]) -> str | None:
    return " ".join(f"{name}: {text.rstrip('.')}." for name, text in parts.items() if text) or None


def read_state(turn: Fields) -> str | None:
    """A belief in words stands for all the numbers. Nothing here makes a row unusable, as most variants ignore it."""
    found = dict(_leaves(turn.values))
    if "state" in found:
        return _text(found["state"]) or None
    found = {name.removeprefix("state_"): value for name, value in found.items()}
    decision = next(filter(None, (_text(found.get(name)) for name in ACTS)), "")
    if belief := _text(found.get("belief")):
        return state_text({"Belief": belief, "Decision": decision})
    parts = {}
    for part in ("Belief", "Change", "Relationship"):
        values = sorted(
            (name[1], _text(value, part)) for key, value in found.items() if (name := PARTS[part].match(key))
        )
        parts[part] = ", ".join(f"{name.replace('_', ' ')} {text}" for name, text in values if text)
    return state_text(parts | {"Decision": decision})


def _leaves(values: Mapping[Any, Any], path: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        name = path + re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", "_", str(key).strip()).lower()
        if name.startswith(("belief", "rel", "delta", "state")) and isinstance(inner := unpacked(value), dict):
            yield from _leaves(inner, f"{name}_")
        elif not is_blank(value):
            yield name, value


def _text(value: Any, part: str = "") -> str:
    """Levels get one decimal, which is all that a student could learn. A change of nothing is left out."""
    if not isinstance(value, str | int | float) or HALF_CHARACTER.search(str(value)):
        return ""
    with suppress(ValueError):
        if part and math.isfinite(number := float(str(value).replace(",", ".").replace("\u2212", "-"))):
            return f"{number:.1f}" if part != "Change" else f"{number:+.2f}" if round(number, 2) else ""
    return " ".join(str(value).split())
