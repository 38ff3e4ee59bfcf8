"""Decides, with no model, whether a rewording says what its draft says. When in doubt it refuses."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

CONTRACTIONS = {"can't": "can not", "cannot": "can not", "won't": "will not", "n't": " not", "'m": " am", "'re": " are"}
CONTRACTIONS |= {"'ve": " have", "'ll": " will", "'d": " would", "unsure": "not sure", "'s": " is"}
CONTRACTION = re.compile("(" + "|".join(CONTRACTIONS) + r")\b")
# Finer than `core.text.words`: "$9" is not "9", "7:30" is one word, and a minus sign counts.
TOKEN = re.compile(r"\$?\w+(?::\d+)?|[+=]|(?<= )-(?= )")
# A number, or a capitalised word that does not open a sentence.
NAME = re.compile(r"(?<![.?!:] )(?<!^)\b[A-Z][a-z]+|\$?\d+(?::\d+)?")
ROLE_LABEL = re.compile(r"\b(trainer|trainee|user|assistant|reworded|rewritten|line)\s*:", re.IGNORECASE)
NEGATIONS = frozenset({"not", "no", "never", "nothing", "nobody", "none", "neither", "nor", "nope", "without"})
PERSONS = dict.fromkeys(("i", "me", "my", "mine", "myself"), "I") | dict.fromkeys(("we", "us", "our"), "we")
PERSONS |= dict.fromkeys(("you", "your", "yours", "yourself"), "you")
# Ways to ask for or give an answer that do not put either speaker into the content.
REQUEST = re.compile(
    r"\b(?:(?:can|could|would) you (?:please )?(?:tell|remind) me|do you know|(?<=thank )you|my(?= (?:new )?answer))\b"
)
# The share of a draft's content words that may be lost outright.
MOST_LOST = 0.25


class Gate:
    def __init__(
        self, free_words: Iterable[str], loaded_words: Iterable[str], synonyms: Iterable[Iterable[str]]
    ) -> None:
        self.loaded = frozenset(map(_stem, loaded_words))
        self.free = frozenset(free_words) | NEGATIONS | PERSONS.keys()
        self.alike: dict[str, set[str]] = {}
        for group in ({_stem(word) for word in group} for group in synonyms):
            for word in group:
                self.alike.setdefault(word, set()).update(group)

    def fault(self, draft: str, text: str, facts: Sequence[str], opening: str = "") -> str | None:
        """Why `text` cannot stand for `draft`, or None. `facts` must survive word for word where the draft has them."""
        if "\n" in text or ROLE_LABEL.search(text) or not re.fullmatch(r"[^a-z*#<\[].*[.?!][\"']?", text):
            return "not one line of speech"
        before, after = _tokens(draft), _tokens(text)
        if len(after) > 1.5 * len(before) + 3:
            return "too long"
        if ("?" in draft) != ("?" in text):
            return "question changed"
        pinned = [*facts, *NAME.findall(draft)]
        phrases = sorted({tuple(_tokens(fact)) for fact in pinned} - {()}, key=lambda words: (-len(words), words))
        old, new = _skeleton(before, phrases), _skeleton(after, phrases)
        if [part for part in old if part != "not"] != [part for part in new if part != "not"]:
            return "facts changed"
        if old != new:
            return "negation changed"
        if not _same_speakers(before, after):
            return "speaker changed"
        added, lost = self._unmatched(after, before), self._unmatched(before, after)
        # One plain word may take another's place. A name, a number or a word that takes a side may not.
        names = {name.lower() for name in NAME.findall(text)}
        risky = any(word in names or not word.isalpha() or _stem(word) in self.loaded for word in added)
        replaces_a_side = added and any(_stem(word) in self.loaded for word in lost)
        if risky or replaces_a_side or len(added) > min(1, len(lost)) or self._repeats(before, after):
            return "foreign content"
        if len(lost) - len(added) > MOST_LOST * len(set(before) - self.free):
            return "content lost"
        # Dropping words or changing punctuation is not rewording.
        if set(TOKEN.findall(text.lower())) <= set(TOKEN.findall(draft.lower())):
            return "copy"
        return None if text.startswith(opening) else "opening changed"

    def _repeats(self, before: Sequence[str], after: Sequence[str]) -> bool:
        return any(after.count(word) > max(1, before.count(word)) for word in set(after) - self.free)

    def _unmatched(self, words: Sequence[str], others: Sequence[str]) -> set[str]:
        stems = {_stem(word) for word in others}
        return {
            word
            for word in words
            if word not in self.free and stems.isdisjoint(self.alike.get(_stem(word), {_stem(word)}))
        }


def _tokens(text: str) -> list[str]:
    plain = CONTRACTION.sub(lambda found: CONTRACTIONS[found[0]], text.lower().replace("\u2019", "'"))
    return TOKEN.findall(REQUEST.sub("", plain))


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
    return [PERSONS[word] for word in words if word in PERSONS]


def _same_speakers(before: Sequence[str], after: Sequence[str]) -> bool:
    """A pronoun may come or go, but none may turn into another: "you said" is not "I said"."""
    # "As you mentioned" would credit the listener with something that the draft does not.
    if "you" in set(_persons(after)) - set(_persons(before)):
        return False
    shorter, longer = sorted((_persons(before), _persons(after)), key=len)
    rest = iter(longer)
    old, new = ({(PERSONS[one], two) for one, two in pairwise(words) if one in PERSONS} for words in (before, after))
    swapped = {word for _, word in old - new} & {word for _, word in new - old}
    return all(person in rest for person in shorter) and not swapped


def _stem(word: str) -> str:
    return re.sub(r"(?<=[a-z]{3})(ing|ed|es|e|s)$", "", word)
