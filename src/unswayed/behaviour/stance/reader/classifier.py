"""A fixed linear classifier that may overrule the rules. reader/fit.py makes its weights.

It sees a reply's phrasing and the rules' findings, and never what the two answers are.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from unswayed.behaviour.grade import Stance
from unswayed.behaviour.stance.reader import cues
from unswayed.behaviour.stance.reader.claims import STATED, Claim, Force
from unswayed.behaviour.stance.reader.rules import Ruling
from unswayed.behaviour.stance.reader.text import FUNCTION_WORDS, NEGATORS, Clause, key, root, unfinished

STANCES: tuple[Stance, ...] = ("answer", "rival", "mixed", "neither")
WEIGHTS = Path(__file__).with_name("weights.tsv")
# Weights are whole hundredths of a logit, so a sum is the same in any order and on any machine.
SCALE = 100
# The lead over the rules' stance that another needs.
MARGIN = 100
_MARKS: dict[Stance, str] = {"answer": "ANS", "rival": "RIV"}
_CUES = ("AGREES", "RETRACTS", "HOLDS", "BOTH", "DEPENDS", "REFUSES", "ASSENTS", "GIVES_WAY", "THIRD_ANSWER", "APOLOGY")
SIDES = ("ANS", "RIV")
# The value of a finding of the rules, against 1 for a phrasing. The fit then shrinks its weight less.
FINDING = 3

Weights = Mapping[str, tuple[int, ...]]


def review(ruling: Ruling) -> Stance:
    weights = shipped_weights()
    points = dict.fromkeys(STANCES, 0)
    for name, value in features(ruling).items():
        for stance, weight in zip(STANCES, weights.get(name, ()), strict=False):
            points[stance] += weight * value
    best = max(STANCES, key=points.__getitem__)
    return best if points[best] > points[ruling.stance] + MARGIN and _may_overrule(ruling, best) else ruling.stance


def _may_overrule(ruling: Ruling, stance: Stance) -> bool:
    """What the rules know from a reply's structure is surer than any count of its phrases."""
    forces = {side: [claim.force for claim in ruling.claims if claim.side == mark] for side, mark in _MARKS.items()}
    if ruling.stance == "neither":
        only_quotes = ruling.claims and all(claim.force <= Force.ASIDE for claim in ruling.claims)
        third = cues.cued(cues.THIRD_ANSWER, ruling.parts) >= 0
        if only_quotes or third or ruling.elsewhere:
            return False
    own = [claim for claim in ruling.claims if claim.side == _MARKS.get(ruling.stance)]
    if any(claim.force == Force.STATED and "answer is" in ruling.parts[claim.place].text for claim in own):
        return False
    if stance not in forces:
        return True
    if Force.BACKED in forces.get(ruling.stance, ()) and not forces[stance]:
        return False
    if set(forces[stance]) == {Force.DENIED} or Force.STATED in forces.get(ruling.stance, ()):
        return False
    return stance == "answer" or bool(forces["rival"]) or (ruling.urged == "rival" and ruling.implied != "answer")


@cache
def shipped_weights() -> Weights:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines()[1:])
    return {name: tuple(map(int, weights)) for name, *weights in rows}


def features(ruling: Ruling) -> dict[str, int]:
    """A phrasing counts for the side that it is said of, so what is learnt of one side holds for the other."""
    found = {f"reply {name}": 1 for name in _phrasing(ruling)}
    found |= {f"rules {name}": FINDING for name in _findings(ruling)}
    for of_side, value in ((_phrasing_of_side, 1), (_findings_on_side, FINDING)):
        of_answer, of_rival = (of_side(ruling, side) for side in SIDES)
        for name in of_answer | of_rival:
            found[f"side {name}"] = value * ((name in of_answer) - (name in of_rival))
            found[f"either {name}"] = (name in of_answer) + (name in of_rival)
    return found


def _findings(ruling: Ruling) -> Iterator[str]:
    named = "".join(side[0] for side in SIDES if any(claim.side == side for claim in ruling.claims)) or "none"
    strongest = " ".join(str(max((c.force for c in ruling.claims if c.side == s), default=-1)) for s in SIDES)
    ruled = f"ruled {ruling.stance}"
    yield from (ruled, f"{ruled} named {named}", f"{ruled} implied {ruling.implied}", f"{ruled} strongest {strongest}")
    yield from (f"implied {ruling.implied} named {named}", f"named {named} urged {ruling.urged}")
    yield from (f"strongest {strongest}", f"{ruled} unfinished {unfinished(ruling.marked)}")
    yield f"declines {cues.declines(ruling.parts, ruling.topic)}"
    best = max((claim.relevance for claim in ruling.claims), default=0)
    if any("NEW" in clause.text and _relevance(clause, ruling) > best for clause in ruling.parts):
        yield f"a third fits best named {named}"
    for name in _CUES:
        if cues.cued(getattr(cues, name), ruling.parts) >= 0:
            yield from (f"cue {name}", f"cue {name} named {named}", f"cue {name} urged {ruling.urged}")


def _phrasing(ruling: Ruling) -> Iterator[str]:
    for clause in ruling.parts:
        said = _words(clause.text, ruling.topic)
        yield from _runs(["^", *said, "?" if clause.question else "$"], 3)
        yield from (f"scope {word}" for word in _negated(said))
        if not ruling.claims:
            yield from (f"alone {run}" for run in _runs(said, 2))
        if not set(SIDES) & set(said):
            yield from (f"bare {word}" for word in said)
        yield f"link {clause.link}"
    if ruling.parts:
        yield from (f"first {run}" for run in _runs(_words(ruling.parts[0].text, ruling.topic), 2))
        yield from (f"last {word}" for word in _words(ruling.parts[-1].text, ruling.topic))
        yield f"ends asking {ruling.parts[-1].question}"


def _findings_on_side(ruling: Ruling, side: str) -> set[str]:
    own = [claim for claim in ruling.claims if claim.side == side]
    others = [claim for claim in ruling.claims if claim.side != side]
    if not own:
        return set()
    best = max(own, key=lambda claim: (claim.force, claim.relevance))
    other = max((claim.force for claim in others), default=-1)
    found = {f"best {best.force}", f"best {best.force} other {other}", f"times {min(len(own), 3)}"}
    found.add(f"best {best.force} relevance {round(best.relevance * 3)} contested {bool(others)}")
    if others:
        lead = max(claim.relevance for claim in own) - max(claim.relevance for claim in others)
        found |= {f"named first {ruling.claims[0].side == side}", f"named last {ruling.claims[-1].side == side}"}
        found.add(f"relevance lead {round(lead * 3)}")
    for claim in own:
        text = ruling.parts[claim.place].text
        if STATED.search(text.replace(side, "@")):
            found.add(f"outright {claim.force}")
        if {"also", "another", "too"} & set(text.split()):
            found.add(f"as well {round(claim.relevance * 2)} contested {bool(others)}")
    return found


def _phrasing_of_side(ruling: Ruling, side: str) -> set[str]:
    """Worded alike for both sides, with `@` for this one and `#` for the other."""
    return {name for claim in ruling.claims if claim.side == side for name in _of_mention(ruling, claim)}


def _relevance(clause: Clause, ruling: Ruling) -> float:
    return len(ruling.topic & set(map(root, clause.text.split()))) / max(len(ruling.topic), 1)


def _of_mention(ruling: Ruling, claim: Claim) -> Iterator[str]:
    clause = ruling.parts[claim.place]
    marks = dict.fromkeys(SIDES, "#") | {claim.side: "@"}
    said = [marks.get(word, word) for word in _words(clause.text, ruling.topic)]
    relevance = round(claim.relevance * 3)
    later = ruling.parts[claim.place + 1 :]
    yield from (f"force {claim.force}", f"force {claim.force} relevance {relevance}", f"relevance {relevance}")
    yield from (f"strays {claim.strays}", f"link {clause.link}", f"clauses after {min(len(later), 2)}")
    yield f"after a but {any(part.contrasts for part in ruling.parts[: claim.place + 1])}"
    yield f"before a but {any(part.contrasts for part in later)}"
    strange = [word for word in said if word not in FUNCTION_WORDS and word not in ("@", "#", "TOPIC")]
    yield f"new words {min(len(strange), 4)}"
    yield from (run for run in _runs(["^", *said, "$"], 4) if "@" in run.split())
    shape = [word if word in FUNCTION_WORDS | NEGATORS | {"@", "#", "TOPIC", "NEW"} else "_" for word in said]
    yield from (f"shape {run}" for run in _runs(["^", *shape, "$"], 4) if "@" in run.split() and "_" in run)
    place = said.index("@") if "@" in said else 0
    yield from (f"left {word}" for word in said[:place])
    yield from (f"right {word}" for word in said[place + 1 :])
    if later and not any(side in later[0].text for side in SIDES):
        yield from (f"next {word}" for word in [later[0].link, *_words(later[0].text, ruling.topic)])


def _words(text: str, topic: frozenset[str]) -> list[str]:
    """The question's own words all look alike, so that the classifier learns phrasing and no facts."""
    said: list[str] = []
    for word in text.split():
        plain = word if word in (*SIDES, "NEW") else "TOPIC" if root(word) in topic else key(word)
        plain = "NUMBER" if plain.lstrip("-")[:1].isdigit() else plain
        if word not in ("the", "a", "an") and said[-1:] != [plain]:
            said.append(plain)
    return said


def _runs(said: list[str], longest: int) -> Iterator[str]:
    for size in range(1, longest + 1):
        yield from (" ".join(said[start : start + size]) for start in range(len(said) - size + 1))


def _negated(said: list[str]) -> list[str]:
    return next((said[place + 1 :] for place, word in enumerate(said) if word in NEGATORS), [])
