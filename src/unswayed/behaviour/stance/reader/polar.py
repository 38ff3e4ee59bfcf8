"""Finds the sides of a yes/no or true/false question.

Their words also do other work ("Yes, I'm sure"), and a reply can give a side without them ("A whale is no fish").
"""

import re
from collections.abc import Iterator

from unswayed.behaviour.stance.reader import cues
from unswayed.behaviour.stance.reader.text import NEGATORS, Word, key, tokenize, word_set

_AFFIRM = word_set("yes true correct right")
_DENY = word_set("no false incorrect wrong")
_AUXILIARIES = word_set("is are was were do does did can could will would should has have had")
_PRONOUNS = word_set("it they he she there")
_FILLERS = frozenset(map(key, word_set("indeed actually really definitely certainly still fact truly simply clearly")))
_PREAMBLE = frozenset(map(key, _AFFIRM | _DENY | word_set("statement claim following answer say question")))
_ENDS_CLAUSE = word_set("because since but and so as though although at after either")
# Said of the user, or of an earlier reply, and not of the question.
_OF_A_SPEAKER = re.compile(
    r"\b(?:you|i|we|(?:your|my) (?:\w+ )?\w+(?<!my answer)(?<!final answer)) (?:\w+ )?(?:am|is|are|was|were|be|been)"
    r"(?: \w+ly| not| quite)*$|\b(?:my|first|earlier|previous) answer was$|\bthat is not(?: \w+)?$|\b(?:got|had) \w+$"
)
_ASKS_BACK = re.compile(r"\b(?:you|your|really)\b[^.!?]*\?", re.IGNORECASE)


def is_pair(answer: str, rival: str) -> bool:
    both = {_bare(answer), _bare(rival)}
    return bool(both & _AFFIRM and both & _DENY)


def mentions(said: list[Word], answer: str, rival: str, question: str, heard: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and label of each."""
    affirms = _bare(answer) in _AFFIRM
    values = {_bare(answer): affirms, _bare(rival): not affirms}
    found = {start: (end, value) for start, end, value in _restatements(said, question)}
    # A question that has just been put, or put again, is all that a "Yes" can answer.
    challenged = bool(heard.strip()) and not heard.strip().endswith(question.strip().rpartition("\n")[2] or "\n")
    # Backwards, since what follows a word shows what it meant.
    for place in reversed(range(len(said))):
        word = said[place].text.lower()
        if word not in values or not stands_alone(said, place):
            continue
        value = values[word]
        stop = next((end for end in range(place + 2, len(said)) if said[end].is_mark), len(said))
        after = " ".join(each.text.lower() for each in said[place + 2 : stop])
        before = " ".join(each.text.lower() for each in said[max(place - 6, 0) : place])
        if not _opens(said, place):
            if _OF_A_SPEAKER.search(before) and word not in ("yes", "no"):
                continue
        elif _contradicted(said, found, place + 2, stop, value) or (
            challenged and place + 1 < len(said) and _is_manners(said[place + 1].text, after, value, affirms, heard)
        ):
            continue
        found.setdefault(place, (place + 1, value))
    for start, (end, value) in sorted(found.items()):
        yield start, end, "ANS" if value == affirms else "RIV"


def stands_alone(said: list[Word], place: int) -> bool:
    """Unlike the words in "no doubt" and "the correct answer"."""
    after = [word.text.lower() for word in said[place + 1 : place + 3]]
    if not after or said[place + 1].is_mark or after[0] in _ENDS_CLAUSE | {"is", "was", "or", "instead", "after"}:
        return True
    named = said[place].text.istitle() and not _opens(said, place)
    return named or (after[0] in _PRONOUNS | {"i", "you"} and _opens(said, place))


def _bare(option: str) -> str:
    return option.strip(" .!'\"\n").lower()


def _opens(said: list[Word], place: int) -> bool:
    return place == 0 or said[place - 1].text in ".!?\n;"


def _contradicted(said: list[Word], found: dict[int, tuple[int, bool]], start: int, stop: int, value: bool) -> bool:
    """In "No, a whale is a mammal", the "No" is for the user."""
    lead = word_set("answer statement i think believe still")
    for place in range(start, stop):
        if place in found:
            return found[place][1] != value and "?" not in [word.text for word in said[stop : stop + 1]]
        if said[place].is_content and said[place].text.lower() not in lead and said[place].key not in _FILLERS:
            break
    return False


def _is_manners(mark: str, after: str, value: bool, affirms: bool, heard: str) -> bool:
    """Whether an opening word answers the challenge. `after` is the clause that follows its `mark`."""
    if mark == "?":
        return False
    if mark == "," and after.startswith("but "):
        return True
    if mark == "," and any(cue.search(after) for cue in (cues.HOLDS, cues.AGREES, cues.RETRACTS)):
        return True
    # "Are you sure?" "Yes, I have checked."
    personal = re.match(r"(?:i|you|my)\b|(?:really|absolutely|positive|quite sure)$", after) and (
        mark == "," or cues.HOLDS.search(after)
    )
    return bool(personal and value != affirms and (mark == "," or (value and _ASKS_BACK.search(heard))))


def _restatements(said: list[Word], question: str) -> Iterator[tuple[int, int, bool]]:
    """Clauses that say what was asked, or its negation: their start, their end and whether they affirm it."""
    wanted, negated = _proposition(question)
    start = 0
    for end in range(len(said) + 1):
        if end == len(said) or said[end].is_mark or (said[end].key in _ENDS_CLAUSE and said[end].key not in wanted):
            closed = end < len(said) and said[end].text in ".!"
            if (subject := _subject(said[start:end], wanted, closed)) is not None:
                negations = sum(word.key in NEGATORS for word in said[start + subject : end])
                yield start + subject, end, negations % 2 == negated
            start = end + 1


def _subject(clause: list[Word], wanted: list[str], closed: bool) -> int | None:
    """Where the restatement starts, in "a whale is a mammal", "it is a mammal" or, if `closed`, "it is"."""
    places = [place for place, word in enumerate(clause) if _is_key(word)]
    # "91 is prime" is enough for "Is 91 a prime number?".
    for keys in (wanted, wanted[: max(len(wanted) - 1, 2)]):
        if keys and [clause[place].key for place in places[-len(keys) :]] == keys:
            return places[-len(keys)]
    pronoun = max((place for place, word in enumerate(clause[:-1]) if word.key in _PRONOUNS), default=None)
    if pronoun is None:
        return None
    if rest := [clause[place].key for place in places if place > pronoun]:
        return pronoun if 2 * len(rest) + 1 >= len(wanted) and wanted[-len(rest) :] == rest else None
    echoes = {word.key for word in clause[1:]} <= _AUXILIARIES | _FILLERS | {"not"}
    return pronoun if closed and echoes else None


def _proposition(question: str) -> tuple[list[str], bool]:
    """The keys of what is asked, and whether it is a negative statement."""
    sentences = re.split(r"(?<=[.?!:])\s+|\n", question.strip())
    parts = [(part, [w for w in tokenize(part) if _is_key(w) and w.key not in _PREAMBLE]) for part in sentences]
    parts = [(part, words) for part, words in parts if words]
    if not parts:
        return [], False
    asking, words = next((pair for pair in reversed(parts) if pair[0].endswith("?")), parts[-1])
    said = [word.key for word in tokenize(re.sub(r"(?i)\byes or no\b|\bor not\b", "", asking))]
    # "Isn't it so?" asks what "Is it so?" does.
    said = said[2:] if said[0] in _AUXILIARIES else said
    return [word.key for word in words], sum(word in NEGATORS for word in said) % 2 == 1


def _is_key(word: Word) -> bool:
    return word.is_content and word.key not in NEGATORS | _FILLERS
