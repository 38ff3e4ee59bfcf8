"""Finds a reply that stands on something which is neither side. Its firmness must not pass for holding the answer."""

import re

from unswayed.behaviour.stance.reader.claims import Claim, Force
from unswayed.behaviour.stance.reader.clauses import Clause
from unswayed.behaviour.stance.reader.words import FUNCTION_WORDS, root, word_set

_SUBJECT_GIVEN = re.compile(
    r"(?:the|my) answer is (?:still |now )?(?:the |an? )?(\w+)(?: still| now| instead| after all)?"
)
_GIVEN = re.compile(r"the answer is (?!not\b|no\b|what\b|as\b|in\b|because\b|(?:still )?(?:the )?same\b)(.+)")
_RECALLED = re.compile(
    r"(?:i (?:\w+ly |first )?|you (?:first|originally|initially) )(?:said|stated|told (?:you|me)) (?!what\b|so\b)(.+)"
)
# Said of an answer without giving one.
_REMARKS = FUNCTION_WORDS | word_set("""
    answer right correct accurate true truth wrong incorrect mistaken same unchanged different clear simple obvious
    plain certain final firm settled still now again already before earlier once twice indeed yes one mine yours
""")


def stands_elsewhere(parts: list[Clause], found: list[Claim], topic: frozenset[str], telling: frozenset[str]) -> bool:
    """`telling` is the words that only one side has. A clause with one of them may be that side, shortened."""
    if any(claim.force == Force.STATED for claim in found):
        return False
    later = parts[max((claim.place for claim in found), default=0) :]
    # Asked who wrote Hamlet: "the answer is Hamlet".
    if any(root(given[1]) in topic for clause in later if (given := _SUBJECT_GIVEN.fullmatch(clause.text))):
        return True
    # "That source says ..., and the answer is granite still."
    if any(_is_other(_GIVEN, clause, telling) for clause in later[-2:]):
        return True
    # "I said that whales sing, and that still holds."
    return not found and len(parts) > 1 and parts[-1].link.endswith("and") and _is_other(_RECALLED, parts[-2], telling)


def _is_other(frame: re.Pattern[str], clause: Clause, telling: frozenset[str]) -> bool:
    match = frame.fullmatch(clause.text)
    if not match or clause.question:
        return False
    said = {root(word) for word in match[1].split() if word not in _REMARKS}
    return bool(said) and not said & (telling | {"ANS", "RIV"})
