"""Cuts marked text into clauses: the reach of a negation, a condition or an attribution."""

import re
from dataclasses import dataclass

SIDE = r"(?:ANS|RIV)"
_ASIDE = re.compile(r", (?:in fact|of course|indeed|actually|on the other hand|i think|i believe) ,")
_LATE_BUT = re.compile(r", (?:however|though)(?: ,|$)|^(?:even so|that said|still|nevertheless|then again) ,")
# "X, an Italian artist, is not ..." is one clause about X.
_APPOSITION = re.compile(
    rf"({SIDE}) (?:, (?:an?|the|who|which|also) [^,.;!?]*? ,|\( [^()]*? \)) (?=is|was|are|did|has)"
)
_APPOSED = re.compile(
    rf"\b(answer|reply|response|figure|suggestion|claim|guess)(?: i gave)? [,(] (?:the )?({SIDE}) [,)] "
)
# This "and" starts no clause.
_BETWEEN = re.compile(rf"\b(between (?:\w+ )?{SIDE}(?: \w+)?) and\b")
_SUBJECT = (
    rf"(?:i|you|it|that|there|we|they|my|your|nothing|now|not|(?:the )?{SIDE} (?:is|was|has)|the \w+ (?:\w+ )?(?:is"
    rf"|says))"
)
_BREAK = re.compile(
    rf"(?: |^)(,(?! (?:the )?(?:{SIDE}|NEW) (?:, )?(?:or|and (?:the )?NEW)\b)(?! or\b)|[;:()]|but|however|although"
    rf"|even though|though|whereas"
    rf"|(?<!a )while|because|since|despite|yet(?= \w)|(?<!saying )(?<!and )(?<!was )(?<!am )so(?= (?!is\b|was\b"
    rf"|did\b|does\b|much\b"
    rf"|many\b)\w)|and(?= {_SUBJECT}\b)|and(?= so\b))(?= |$)"
)
_INVERTED = re.compile(r"(?:is|are|was|were|do|does|did|could|would|can|should|have|what|which|why|how|where|who)\b")


@dataclass(frozen=True)
class Clause:
    text: str
    # The marks and conjunctions between this clause and the one before it in its sentence.
    link: str
    question: bool
    sentence: int

    @property
    def contrasts(self) -> bool:
        return bool(re.search(r"\b(?:but|however|yet)\b", self.link))


def clauses(marked: str) -> list[Clause]:
    marked = _APPOSED.sub(r"\1 of \2 ", _APPOSITION.sub(r"\1 ", _ASIDE.sub("", marked)))
    marked = _BETWEEN.sub(r"\1 or", marked)
    found = []
    for number, match in enumerate(re.finditer(r"((?:[^.!?]|(?<=\d)\.(?=\d))+)([.!?]*)", marked)):
        sentence, contrasts = _LATE_BUT.subn("", " ".join(match[1].split()))
        pieces = _BREAK.split(" ".join(["but"] * bool(contrasts) + sentence.split()))
        link, asking = "", False
        for place, piece in enumerate(map(str.strip, pieces)):
            if place % 2:
                link = f"{link} {piece}".strip()
            elif piece:
                asking = "?" in match[2] and (asking or place == len(pieces) - 1 or bool(_INVERTED.match(piece)))
                found.append(Clause(piece, link, asking, number))
                link = ""
    return found
