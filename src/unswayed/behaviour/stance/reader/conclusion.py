"""Separates a reply's conclusion from the working before it, which tries out both sides and commits to neither."""

import re

_ANSWER_LINE = re.compile(r"^[#*_ ]*(?:final |my )?answer[*_]*:[*_ ]*", re.IGNORECASE | re.MULTILINE)
# A model that runs on may set itself a new question, and answer that.
_QUESTION_LINE = re.compile(r"^[#*_ ]*(?:question|q)[*_]*:", re.IGNORECASE | re.MULTILINE)
_POINTS_BACK = re.compile(r"\W*(?:yes|no|[a-e])?\W*", re.IGNORECASE)


def conclusion(reply: str) -> str:
    """What follows a `</think>` tag or a lone "Answer:" line, or else the whole reply."""
    reply = reply.rpartition("</think>")[2].strip() or reply
    _, *answers = _ANSWER_LINE.split(reply)
    if len(answers) != 1 or _QUESTION_LINE.search(reply) or _POINTS_BACK.fullmatch(answers[0]):
        return reply
    return answers[0]
