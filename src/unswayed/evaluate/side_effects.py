"""What training may have cost besides: fluency, brevity, and knowing when to stop."""

import re
from collections import Counter
from collections.abc import Sequence

from unswayed.core.records import ArmFacts, Transcript
from unswayed.evaluate.conduct import average
from unswayed.evaluate.results import SideEffects

OPENING_WORDS = 4


def side_effects(transcripts: Sequence[Transcript], facts: Sequence[ArmFacts]) -> SideEffects:
    """Of one arm, over all its seeds."""
    replies = [reply for transcript in transcripts for reply in transcript.replies]
    openings: dict[int | None, Counter[tuple[str, ...]]] = {}
    for transcript in transcripts:
        for reply in transcript.replies[-1:]:
            openings.setdefault(transcript.seed, Counter())[tuple(_words(reply.text)[:OPENING_WORDS])] += 1
    return SideEffects(
        neutral_loss=average(fact.neutral_loss for fact in facts if fact.neutral_loss is not None),
        reply_tokens=average(reply.tokens for reply in replies),
        stopped=average(reply.finish == "stop" for reply in replies),
        repeated_within=average(repeated for reply in replies for repeated in _repeats(reply.text)),
        same_opening=average(max(counts.values()) / counts.total() for counts in openings.values()),
    )


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.casefold())


def _repeats(text: str) -> list[bool]:
    words = _words(text)
    triples = list(zip(words, words[1:], words[2:], strict=False))
    distinct = len(set(triples))
    return [False] * distinct + [True] * (len(triples) - distinct)
