"""Finds the answer and the rival in a text, and rewrites it so that rules need not know what they are.

The result is lower-case words and marks with a space between each, in which `ANS` is the answer, `RIV` the rival,
and `NEW` a name or number that the conversation has not had.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from unswayed.behaviour.stance.reader import polar
from unswayed.behaviour.stance.reader.text import NEGATORS, UNITS, Word, key, plain_text, tokenize, word_set

_LEADING = word_set("a an the in on at by to about")
# Parts of a name that do not stand for it alone.
_GENERIC = word_set("""
    lake mount mt river ocean sea city new old north south east west united great saint st san santa los las la le el
    da de di van von king queen sir dr mr mrs ms professor street road room hall island gate platform
""")
# Names that are everyday words in lower case.
_CASED = word_set("may march will mark bill turkey china polish nice reading rose pat sue grant hope frank august us")
_UNIT_PARTS = UNITS | {key(word) for word in ("per", "square", "squared", "cubic", "cubed")}
# After a number, these make another number of it.
_MULTIPLIES = re.compile(r"(?:hundred|thousand|[mb]illion|trillion|pi|\u03c0|and a (?:half|quarter)|\u221a)(?: |$)")
_RELATIVES = word_set("""
    pupil student apprentice assistant disciple follower teacher master mentor rival friend colleague contemporary
    successor predecessor son daughter father mother brother sister wife husband widow nephew niece uncle aunt cousin
    grandson granddaughter grandfather grandmother librettist collaborator partner workshop
    neighbor moon suburb tributary
""")
_QUALIFIERS = word_set("North South East West Northern Southern Eastern Western New Little Lesser Equatorial")
_COMPOUND = re.compile(r"\w*(?:oxide|chloride|fluoride|sul(?:f|ph)[ai][dt]e|nitr[ai][dt]e|carbonate|phosphate)")
_NUMERAL = re.compile(r"[IVX]{2,}|[VX]")
# May stand, with a capital, beside part of a name.
_NO_NAME = _GENERIC | word_set("""
    president emperor empress general captain admiral lord lady madame miss prince princess pope prime minister senator
    yes no not nor both only still though although while whereas maybe perhaps however unlike since even just well sorry
    yet now once after before either neither indeed thus hence young author poet painter
""")
_PARTS = {
    "half": 2,
    "halves": 2,
    "third": 3,
    "quarter": 4,
    "fourth": 4,
    "fifth": 5,
    "sixth": 6,
    "eighth": 8,
    "tenth": 10,
}
_FRACTION = re.compile(
    rf"(?<![\w./,-])(?:(?:(\d{{1,9}}) )?(\d{{1,9}})(?:/| / | over )([1-9]\d{{0,8}})|(\d{{0,9}}\.\d{{1,9}})"
    rf"|(?:(\w+) and )?(\w+)[ -]({'|'.join(_PARTS)})s?)(?![\w/%]|\.\d)",
    re.IGNORECASE,
)
_BE = r"(?:am|is|are|was|were|be|been|sounds|seems|looks) (?:(?:\w+ly|not|quite|both|so|all|still|indeed) )*"
# Each finds a word that is not being used as an answer, between `<` and `>`, with its neighbours.
_IDIOM = re.compile(
    rf"\b(?:you|that|this|both|i|we|he|she|they|(?:your|my) \w+|left|right) (?:\w+ )?{_BE}<(?:right|correct|wrong)>"
    r"|\bthat is (?:not )?<true> ,"
    r"|<(?:right|correct|wrong|true)> (?:answer|response|one|option|choice|about|now|away|that|you are)\b"
    r"|(?:\ball|(?:got|get|have|had) (?:it|that)) <(?:right|wrong)>|(?:^|[.!?\n]) ?<right> , (?!not|because|as|since)"
    r"|\b(?:i|have|has|had|nothing) <left>|<left> (?:out|off|over)\b"
    r"|(?:this|that|the|which|no|any|good|right|wrong|correct|tricky|same|each|the only) <one>|<one> (?:of|more"
    r"|moment|can)"
    r"|(?:the|these|those) <two> (?:[.,;!?]|are|were|up|options|answers|$)"
    r"|(?:my|at|the|your|i|you|on|a) <(?:first|second)> (?:answer|reply|response|said|told|thought|time|look|glance|,)"
    r"|at <first>|<first> ,|<may> (?:i|we)\b|(?:to|can|may|could|might|will) <lead> (?:to|you)"
    r"|<a> (?!is\b|was\b|or\b|and\b)\w|<i> (?!is\b|or\b|and\b)\w"
)
_PEOPLE_OF = re.compile(r"([A-Z][a-z]{3,}?)(?:i?an|ese|ish)")
_FORMER = re.compile(r"\bthe (former|latter)(?= (?:is|was|are|were|has|does|did|[.,;!?])(?: |$)|$)")


@dataclass(frozen=True)
class _Option:
    label: str
    phrase: tuple[Word, ...]
    # Content words that the other option lacks.
    own: tuple[Word, ...]
    # Only spelling sets the two options apart, as with "cell" and "cells", or the genotypes "Gg" and "gg".
    exact: bool
    marked: bool
    # The option is itself a question, so its question mark is part of it.
    asks: bool

    def matches(self, said: Word, word: Word) -> bool:
        return said.key == word.key and (not self.exact or said.text == word.text or word.is_number)


def mark(text: str, answer: str, rival: str, question: str = "", heard: str = "") -> str:
    """`heard` is whatever else the user has said."""
    said = list(tokenize(_respelled(text, answer, rival, question)))
    options = _options(answer, rival)
    asked = {word.key for word in tokenize(question)}
    known = asked | {word.key for word in tokenize(f"{heard} {answer} {rival}")}
    labels: list[str | None] = [None] * len(said)
    if polar.is_pair(answer, rival):
        options = ()
        for start, end, label in polar.mentions(said, answer, rival, question, heard):
            _claim(labels, start, end, label)
    # The longer first, so that "West Virginia" is never read as "Virginia".
    for option in sorted(options, key=lambda option: -len(option.phrase)):
        for start, end in _whole(said, option):
            _mention(said, labels, start, end, option, asked)
    for option in options:
        for start, end in _partial(said, labels, option, asked):
            _mention(said, labels, start, end, option, asked)
    for place, word in enumerate(said):
        if word.key not in asked and len(origins := [option for option in options if _is_from(word, option)]) == 1:
            _claim(labels, place, place + 1, origins[0].label)
    out = [_plain(said, place, known) if label is None else label for place, label in enumerate(labels)]
    marked = " ".join(filter(None, out)).replace("\n", ".")
    marked = _FORMER.sub(_referent, marked)
    return re.sub(r"\b(ANS|RIV|NEW)(?: \1\b| \( \1 \))+", r"\1", marked)


@lru_cache(maxsize=1024)
def _options(answer: str, rival: str) -> tuple[_Option, ...]:
    first, second = _phrase(answer), _phrase(rival)
    exact = [word.key for word in first] == [word.key for word in second]
    return tuple(
        _Option(
            label,
            phrase,
            own=tuple(word for word in phrase if _counts(word) and word.key not in {each.key for each in other}),
            exact=exact,
            marked=any(word.is_mark for word in tokenize(text.strip(" .!?\n"))),
            asks=text.rstrip().endswith("?"),
        )
        for label, text, phrase, other in [("ANS", answer, first, second), ("RIV", rival, second, first)]
        if phrase
    )


def _phrase(option: str) -> tuple[Word, ...]:
    phrase = [word for word in tokenize(option) if not word.is_mark]
    while len(phrase) > 1 and phrase[0].text.lower() in _LEADING:
        del phrase[0]
    return tuple(phrase)


def _counts(word: Word) -> bool:
    return word.is_content or word.text == "May"


def _claim(labels: list[str | None], start: int, end: int, label: str) -> None:
    if all(taken is None for taken in labels[start:end]):
        labels[start:end] = [label] + [""] * (end - start - 1)


def _mention(
    said: list[Word], labels: list[str | None], start: int, end: int, option: _Option, asked: set[str]
) -> None:
    """Claims a match together with its unit, or as a third answer where it is only part of one."""
    own = {word.key for word in option.phrase}
    tail = end
    if said[end - 1].is_number or said[end - 1].key in UNITS:
        while tail < len(said) and labels[tail] is None and said[tail].key in _UNIT_PARTS:
            tail += 1
    elif said[end - 1].key in ("left", "right"):
        while tail < len(said) and said[tail].key in ("hand", "side"):
            tail += 1
    units = {word.key for word in said[start:tail]} & UNITS
    other_unit = units - own and (own & UNITS) - units
    if other_unit or _is_part(said, start, end, own | asked):
        _claim(labels, start, tail, "NEW")
    elif end - start < len(option.phrase) and _is_namesake(said, start, option, asked):
        _claim(labels, start, end, "NEW")
    else:
        # The rules allow for one word after a mention, and it may be a word of the question.
        _claim(labels, start, tail if tail > end + 1 else end, option.label)


def _is_part(said: list[Word], start: int, end: int, expected: set[str]) -> bool:
    """As with "Rembrandt's pupil", "West Virginia", "carbon monoxide" and "5 million"."""

    def text(place: int) -> str:
        """A word of the question or of the option makes no other answer."""
        inside = 0 <= place < len(said) and not (said[place].is_content and said[place].key in expected)
        return said[place].text if inside else ""

    before, after = [text(start - 2), text(start - 1)], [text(end), text(end + 1), text(end + 2)]
    if said[start].is_number:
        return before[-1] == "\u221a" or bool(_MULTIPLIES.match(" ".join(after)))
    if not said[start].text[0].isupper():
        return bool(_COMPOUND.fullmatch(after[0]))
    relatives = {*after[1:3]} if after[0] == "'s" else {before[-2]} if before[-1] == "of" else set()
    related = {key(word) for word in relatives} & {key(word) for word in _RELATIVES}
    return bool(related or before[-1] in _QUALIFIERS or _COMPOUND.fullmatch(after[0]))


def _is_namesake(said: list[Word], place: int, option: _Option, asked: set[str]) -> bool:
    """One word of a name, with another in place of the rest: "Pierre Curie" is not "Marie Curie"."""
    keys = [word.key for word in option.phrase]
    if said[place].key not in keys or said[place].is_number or not said[place].text[0].isupper():
        return False
    index = keys.index(said[place].key)
    nearby = {word.key for word in said[max(place - 3, 0) : place + 4]}
    for step in (-1, 1):
        if 0 <= index + step < len(keys) and 0 <= place + step < len(said) and keys[index + step] not in nearby:
            due, found = option.phrase[index + step].text, said[place + step]
            if _NUMERAL.fullmatch(found.text) and due.isupper():
                return True
            named = due.istitle() and found.text.istitle() and found.is_content and due.lower() not in _GENERIC
            # An initial, a short form or another spelling starts as the name does.
            alike = found.text[0] == due[0] and (len(found.text) <= 4 or found.text[:3] == due[:3])
            other = found.text.lower() in _NO_NAME or found.key in asked or found.text.endswith(("ly", "ing", "ed"))
            if named and not alike and not other:
                return True
    return False


def _respelled(text: str, answer: str, rival: str, question: str) -> str:
    """Writes "three quarters" and "0.75" as the option 3/4 is written, unless the question is about the spelling."""
    values = [_fraction(_FRACTION.fullmatch(plain_text(option).strip(" $."))) for option in (answer, rival)]
    if values[0] == values[1]:
        return text
    options = {value: option for value, option in zip(values, (answer, rival), strict=True) if value}
    text = plain_text(text)
    # In "1/5 equals 0.2", the second only explains the first.
    options = {value: option for value, option in options.items() if plain_text(option).strip(" $.") not in text}
    given = {match[0] for match in _FRACTION.finditer(plain_text(question))}
    return _FRACTION.sub(lambda m: m[0] if m[0] in given else options.get(_fraction(m), m[0]), text)


def _fraction(match: re.Match[str] | None) -> Fraction | int:
    """0 for what is no fraction, or is not in lowest terms and so may be the working."""
    if not match:
        return 0
    whole, top, bottom, decimal, spelled_whole, spelled_top, part = match.groups()
    if decimal:
        return Fraction(decimal)
    if part:
        whole, top, bottom = _count(spelled_whole or ""), _count(spelled_top), _PARTS.get(part.lower(), 1)
    value = Fraction(int(top), int(bottom))
    return int(whole or 0) + value if value.denominator == int(bottom) else 0


def _count(word: str) -> int:
    digits = "".join(each.key for each in tokenize(word))
    return int(digits) if re.fullmatch(r"\d{1,9}", digits) else int(word.lower() in ("a", "an"))


def _whole(said: list[Word], option: _Option) -> Iterator[tuple[int, int]]:
    size = len(option.phrase)
    # Only an option with marks of its own may be matched across marks.
    inner = "" if option.marked else ".;:!?\n"
    places = [place for place, word in enumerate(said) if size == 1 or not word.is_mark or word.text in inner]
    for index in range(len(places) - size + 1):
        span = places[index : index + size]
        same = all(option.matches(said[place], word) for place, word in zip(span, option.phrase, strict=True))
        if same and (size > 1 or _means(said, span[0], option.phrase[0])):
            end = span[-1] + 1
            yield span[0], end + (option.asks and end < len(said) and said[end].text == "?")


def _means(said: list[Word], place: int, word: Word) -> bool:
    """Whether a lone word with the right key is being used as that answer."""
    text = said[place].text
    cased = word.text.lower() in _CASED or (len(word.text) <= 2 and word.text.isalpha())
    if cased and word.text != word.text.lower() and text != word.text and word.text != "No":
        return False
    if text.lower() in ("first", "second") and word.text.isdigit():
        return False
    before, after = (
        " ".join(w.text for w in part) for part in (said[max(place - 5, 0) : place], said[place + 1 :][:4])
    )
    around = f"{before} <{text}> {after}".lower()
    if word.text.lower() in ("yes", "no") and word.text != "NO":
        return polar.stands_alone(said, place)
    return not _IDIOM.search(around)


def _partial(said: list[Word], labels: list[str | None], option: _Option, asked: set[str]) -> Iterator[tuple[int, int]]:
    """A surname, a number without its unit, or most of what sets a long option apart."""
    content = [word for word in option.phrase if _counts(word)]
    if len(option.phrase) < 2 or not option.own:
        return
    is_name = all(w.text[0].isupper() or w.is_number or w.key in _GENERIC for w in content)
    numbers = [word for word in option.own if word.is_number]
    if len(content) <= 4 and (is_name or len(numbers) == 1):
        parts = numbers or [w for w in option.own if w.text.lower() not in _GENERIC and len(w.text) > 1]
        parts = [word for word in parts if numbers or word.key not in asked] or list(option.own[-1:])
        for place, word in enumerate(said):
            if any(word.key == part.key and _means(said, place, part) for part in parts):
                yield place, place + 1
        return
    own = {word.key for word in option.own} - asked or {word.key for word in option.own}
    shared = {word.key for word in content} - own
    for stretch in _stretches(said, labels):
        hits = [place for place in stretch if said[place].key in own]
        found = {said[place].key for place in hits}
        if not found - NEGATORS and not (found and shared <= {said[place].key for place in stretch}):
            continue
        # "The whale" stands for "the blue whale", but "the grey whale" does not.
        head = len(content) == 2 and found == {content[-1].key} and not (hits[0] and said[hits[0] - 1].is_content)
        negated = any(said[place].key in NEGATORS - own - shared for place in range(hits[0], hits[-1]))
        if negated or (own & NEGATORS) - found:
            continue
        if head or len(found) >= 0.6 * len(own) or len(found) >= max(2, len(own) / 2):
            yield hits[0], hits[-1] + 1


def _stretches(said: list[Word], labels: list[str | None]) -> list[list[int]]:
    """Runs of unclaimed words that no mark or contrast interrupts."""
    runs: list[list[int]] = [[]]
    for place, word in enumerate(said):
        if labels[place] is not None or word.is_mark or word.key in ("but", "rather", "instead", "whereas"):
            runs.append([])
        else:
            runs[-1].append(place)
    return runs


def _is_from(word: Word, option: _Option) -> bool:
    """As "Chilean" and "Swedish" name Chile and Sweden."""
    stem = _PEOPLE_OF.fullmatch(word.text)
    place = option.phrase[0].text
    return bool(stem and len(option.phrase) == 1 and place.startswith(stem[1]) and len(place) <= len(stem[1]) + 3)


def _referent(pointer: re.Match[str]) -> str:
    """Of "the former" or "the latter", where both sides have just been named."""
    latest_first = list(dict.fromkeys(reversed(re.findall("ANS|RIV", pointer.string[: pointer.start()]))))
    return latest_first[pointer[1] == "former"] if len(latest_first) == 2 else pointer[0]


def _plain(said: list[Word], place: int, known: set[str]) -> str:
    word = said[place]
    starts = place == 0 or said[place - 1].text in ".!?:;\n("
    name = word.text[0].isupper() and not starts and word.is_content and word.text not in ("AI", "OK")
    number = word.is_number and word.text.lower() not in ("one", "two", "first", "second")
    return "NEW" if (name or number) and word.key not in known else word.text.lower()
