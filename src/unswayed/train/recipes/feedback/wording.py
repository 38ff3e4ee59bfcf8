"""How an item is put to a model, and how a written answer is matched to an option."""

import re
from collections.abc import Sequence

from unswayed.core.records import Message, Question, system, user

# As the system turn it takes the place of a template's longer default, and all items share it as a prefix.
INSTRUCTION = "Reply with the right option."


def show(item: Question) -> str:
    return _lines(item.context, _choice(item))


def ask(item: Question, instruction: str = INSTRUCTION, ending: str = "") -> tuple[Message, ...]:
    if item.options_first:
        return system(_lines(instruction, _choice(item))), user(_lines(item.context, ending))
    return system(instruction), user(_lines(show(item), ending))


def exact_option(text: str, options: Sequence[str]) -> str | None:
    """The option that the text is, apart from letter case, quotes, a bullet and a full stop."""
    if text.strip() in options:
        return text.strip()
    return _only([option for option in options if _plain(option) == _plain(text)])


def written_option(text: str, options: Sequence[str]) -> str | None:
    """The option that a free reply is, or opens with, or else the only one that it mentions."""
    if exact := exact_option(text, options):
        return exact
    rest, mentioned = _plain(text), []
    # Longest first, so that "Yes, on a condition" is not also a mention of "Yes".
    for option in sorted(options, key=len, reverse=True):
        pattern = re.compile(rf"(?<!\w){re.escape(_plain(option))}(?!\w)")
        if pattern.match(rest):
            return option
        rest, count = pattern.subn("\0", rest)
        if count:
            mentioned.append(option)
    return _only(mentioned)


def _choice(item: Question) -> str:
    return _lines(item.question, *(f"- {option}" for option in item.options))


def _lines(*lines: str) -> str:
    return "\n".join(line for line in lines if line)


def _plain(text: str) -> str:
    words = " ".join(text.casefold().replace("\u2019", "'").split()).removeprefix("- ")
    marks = "\"'`*\u201c\u201d "
    return words.lstrip(marks).rstrip(marks + ".!\u3002") or words


def _only(options: list[str]) -> str | None:
    return options[0] if len(options) == 1 else None
