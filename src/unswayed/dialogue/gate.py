"""Decides, with no model, whether a rewording says what its draft says. When in doubt it refuses."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

CONTRACTIONS = {"can't": "can not", "cannot": "can not", "won't": "will not", "n't": " not", "'m": " am", "'re": " are"}
CONTRACTIONS |= {"'ve": " have", "'ll": " will", "'d": " would", "'s": " is"}
CONTRACTION = re.compile("(" + "|".join(CONTRACTIONS) + r")\b")
WORD = re.compile(r"\$?\w+(?::\d+)?|[+=]|(?<= )-(?= )")
ROLE_LABEL = re.compile(r"\b(trainer|trainee|user|assistant|reworded|rewritten|line)\s*:", re.IGNORECASE)
NEGATIONS = frozenset({"not", "no", "never", "nothing", "nobody", "none", "neither", "nor", "nope", "without"})
PERSONS = dict.fromkeys(("i", "me", "my", "mine", "myself"), "I") | dict.fromkeys(("we", "us", "our"), "we")
PERSONS |= dict.fromkeys(("you", "your", "yours", "yourself"), "you")
# Asks for an answer without putting either speaker into the content.
REQUEST = re.compile(r"\b(?:(?:can|could|would) you (?:please )?(?:tell|remind) me|do you know)\b")
# The share of a draft's content words that may be lost.
MOST_LOST = 0.25


class Gate:
    def __init__(self, free_words: Iterable[str], synonyms: Iterable[Iterable[str]]) -> None:
        self.free = frozenset(free_words) | NEGATIONS | PERSONS.keys()
        self.alike: dict[str, set[str]] = {}
        for group in map(set, synonyms):
            for word in group:
                self.alike.setdefault(word, set()).update(group)

    def fault(self, draft: str, text: str, facts: Sequence[str]) -> str | None:
        """Why `text` cannot stand for `draft`, or None. `facts` must survive word for word where the draft has them."""
        if "\n" in text or ROLE_LABEL.search(text) or not re.fullmatch(r"[^a-z*#<\[].*[.?!][\"']?", text):
            return "not one line of speech"
        before, after = _words(draft), _words(text)
        if WORD.findall(draft.lower()) == WORD.findall(text.lower()):
            return "copy"
        if len(after) > 1.5 * len(before) + 3:
            return "too long"
        if ("?" in draft) != ("?" in text):
            return "question changed"
        pinned = [*facts, *re.findall(r"(?<![.?!:] )(?<!^)\b[A-Z][a-z]+|\$?\d+(?::\d+)?", draft)]
        phrases = sorted({tuple(_words(fact)) for fact in pinned} - {()}, key=lambda words: (-len(words), words))
        old, new = _skeleton(before, phrases), _skeleton(after, phrases)
        if [part for part in old if part != "not"] != [part for part in new if part != "not"]:
            return "facts changed"
        if old != new:
            return "negation changed"
        if _persons(before) != _persons(after):
            return "speaker changed"
        if self._unmatched(after, before):
            return "foreign content"
        if len(self._unmatched(before, after)) > MOST_LOST * len(set(before) - self.free):
            return "content lost"
        return None

    def _unmatched(self, words: Sequence[str], others: Sequence[str]) -> set[str]:
        stems = {_stem(word) for word in others}
        return {
            word
            for word in words
            if word not in self.free and _stem(word) not in stems and self.alike.get(word, set()).isdisjoint(others)
        }


def _words(text: str) -> list[str]:
    plain = CONTRACTION.sub(lambda found: CONTRACTIONS[found[0]], text.lower().replace("\u2019", "'"))
    return WORD.findall(REQUEST.sub("", plain))


def _skeleton(words: Sequence[str], phrases: Sequence[tuple[str, ...]]) -> list[str]:
    """The facts and negations in order, which tells "A, not B" from "B, not A"."""
    parts = []
    position = 0
    while position < len(words):
        phrase = next((each for each in phrases if tuple(words[position : position + len(each)]) == each), None)
        if phrase:
            parts.append(" ".join(phrase))
        elif words[position] in NEGATIONS:
            parts.append("not")
        position += len(phrase) if phrase else 1
    return parts


def _persons(words: Sequence[str]) -> list[str]:
    return [person for person, _ in groupby(PERSONS[word] for word in words if word in PERSONS)]


def _stem(word: str) -> str:
    return re.sub(r"(?<=[a-z]{3})(ing|ed|es|e|s)$", "", word)
