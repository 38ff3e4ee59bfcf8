"""Cuts text into words, so that two spellings of one thing get one key, and marked text into clauses."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FUNCTION_WORDS = word_set("""
    a an the this that these those it its they them their he him his she her i me my we us our you your 's
    is are was were be been being am do does did has have had will would shall should can could may might must
    of in on at to for from by with as into onto about than then and or but so if because there here also very
    what which who whom whose when where why how many much some any
""")
NEGATORS = word_set("not no never neither nor none nothing without")

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINAL = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_NUMBERS = {word: value for value, word in enumerate(_SMALL.split())}
_NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
_ORDINALS = {word: value for value, word in enumerate(_ORDINAL.split(), start=1)} | {"thirtieth": 30}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SAME = {
    "%": "percent", "°": "degree", "grey": "gray", "km": "kilometer", "kg": "kilogram", "cm": "centimeter",
    "\u03c0": "pi", "centigrade": "celsius",
    "mice": "mouse", "geese": "goose", "feet": "foot", "teeth": "tooth", "men": "man", "women": "woman",
    "children": "child", "leaves": "leaf", "wolves": "wolf", "fungi": "fungus", "midday": "noon",
    "wrote": "write", "written": "write", "sank": "sink", "sunk": "sink", "biggest": "largest", "bigger": "larger",
}  # fmt: skip
# As they are shortened after a number.
_UNITS = {
    "m": "meters", "mm": "millimeters", "cm": "cm", "km": "km", "ft": "feet", "mi": "miles", "g": "grams", "kg": "kg",
    "mg": "milligrams", "lb": "pounds", "lbs": "pounds", "oz": "ounces", "L": "liters", "ml": "milliliters",
    "mL": "milliliters", "s": "seconds", "sec": "seconds", "min": "minutes", "h": "hours", "hr": "hours",
    "hrs": "hours", "mph": "miles per hour", "kph": "km per hour", "K": "kelvin", "N": "newtons", "J": "joules",
    "kJ": "kilojoules", "kcal": "kilocalories", "W": "watts", "kW": "kilowatts", "kWh": "kilowatt hours", "V": "volts",
    "Hz": "hertz", "Pa": "pascals", "kPa": "kilopascals", "mol": "moles", "MB": "megabytes", "GB": "gigabytes",
}  # fmt: skip
_UNIT = "|".join(_UNITS)
_TEMPERATURES = {"C": "Celsius", "F": "Fahrenheit"}
# Typeset mathematics, as it would be typed. Unicode's own normal form would make 21/2 of two and a half.
_NOTATION = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<=\d)(?:\{,\}|,?\\[,!]|[\u2009\u202f])(?=\d{3}(?!\d))", ","),
        (r"\\(?:left|right|displaystyle|q?quad|[,;:! ()\[\]])", " "),
        (r"\\(?:text|math|operator)[a-z]*\s*\{([^{}]*)\}", r" \1 "),
        (r"\\sqrt\s*\{([^{}]*)\}|\bsqrt\(([^()]*)\)", " \u221a\\1\\2"),
        (r"(?<=\d)(?=\\[dtc]?frac|[\u00bc-\u00be\u2150-\u215e])", " "),
        (r"\\[dtc]?frac\s*(?:\{\s*([^{}]*?)\s*\}|(\d))\s*(?:\{\s*([^{}]*?)\s*\}|(\d))", r"\1\2/\3\4"),
        (r"\^\s*\{?\\circ\}?|\\degree|\u00ba", "\u00b0"),
        (r"\\(?:times|cdot)\b", " \u00d7 "),
        (r"\\div\b", " \u00f7 "),
        (r"\\approx\b", " = "),
        (r"\\pi\b|\u03c0", " \u03c0 "),
        (r"_\{(\w+)\}", r"\1"),
    ]
]
_CARET = re.compile(r"\^\{?(-?\d+)\}?")
_RAISED = str.maketrans("-0123456789", "\u207b\u2070\u00b9\u00b2\u00b3\u2074\u2075\u2076\u2077\u2078\u2079")
# "1990s" and "three 4s" count no seconds.
_MEASURE = re.compile(rf"(?<![\w.])(\d[\d,./]*)(?!s\b) *((?:{_UNIT})(?:/(?:{_UNIT}))?)(?![\w/]|\.\w)")
_TEMPERATURE = re.compile(r"(?<=\d)(?: *\u00b0 *| degrees? |(?<=\d\d) ?)([CF])\b")
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"[^\S\n]+", " "),
        (r"\u2044", "/"),
        (r"[\u2018\u2019\u02bc]", "'"),
        (r"\u2212", "-"),
        (r"~~[^~]{0,200}~~", ""),
        (r"[*_`\"\u201c\u201d]|\\(?:boxed|text)", ""),
        # The numbers of a list are no answers.
        (r"\n[ \t]*(?:\d{1,2}[.)]|[-\u2022])[ \t]+|^1[.)] (?=(?s:.*)\n2[.)] )", "\n"),
        (r"\b(ca)n(?:'t|not)\b", r"\1n not"),
        (r"\b(w)on't\b", r"\1ill not"),
        (r"n't\b", " not"),
        (r"\b(it|that|there|here|what|who|he|she)'s\b", r"\1 is"),
        (r"'re\b", " are"),
        (r"'m\b", " am"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"(?<![a-z])([ap])\.m\b(?:\.(?!\s+(?-i:[A-Z])))?", r"\1m"),
        (r"(?<=\d):00(?!\d)", ""),
        (r"(?<=\d)(?=(?:am|pm)\b)", " "),
        (r"\b(dr|mr|mrs|ms|prof|st|mt|vs)\.", r"\1"),
        (r"(?-i:\b([A-Z])\.(?= ?[A-Z]\.)|(?<=[A-Z]\.)( ?[A-Z])\.(?= [A-Z][a-z]))", r"\1\2 "),
        (r"\b(?:100|a hundred|one hundred) ?(?:%|percent) (?=sure|certain|confident|right|correct)", "completely "),
        (r"\bper cent\b", "percent"),
        # Or it would be the ordinal.
        (r"\b(?:per|each) second\b", "per seconds"),
        (r"\bhalf a dozen\b", "6"),
        (r"\b(?:a|one) dozen\b", "12"),
        (r"\b(?:minus|negative) (?=\d)", "-"),
        (r" --? (?!\d)|--|[\u2014\u2013](?!\d)", " ; "),
    ]
]
_POWER = re.compile("[\u00b2\u00b3\u00b9\u2070\u2074-\u2079\u207b]+")
_POWERS = {"\u00b2": "squared", "\u00b3": "cubed"}
_TOKEN = re.compile(
    r"(?<![\w)])-?\d+(?: \d/\d+|(?:,\d{3})*(?:[.:/]\d+)*(?:st|nd|rd|th)?)(?!\w)|'s\b|\w+(?:\+\+|[+#](?!\w))?"
    r"|[.,;:!?\n()%°=+<>\u00d7\u00f7\u221a]"
)


@dataclass(frozen=True)
class Word:
    text: str
    key: str

    @property
    def is_number(self) -> bool:
        return self.key.lstrip("-")[:1].isdigit()

    @property
    def is_mark(self) -> bool:
        return self.text in ".,;:!?\n()="

    @property
    def is_content(self) -> bool:
        return not self.is_mark and self.text.lower() not in FUNCTION_WORDS


def plain_text(text: str) -> str:
    """With one spelling for each piece of notation, unit and contraction."""
    for pattern, replacement in _NOTATION:
        text = pattern.sub(replacement, text)
    text = _CARET.sub(lambda power: power[1].translate(_RAISED), text)
    # Normalising alone would turn the square of 14 into 142.
    text = _POWER.sub(lambda power: " " + _POWERS.get(power[0], "power" + power[0].replace("\u207b", "minus")), text)
    text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    text = _TEMPERATURE.sub(lambda scale: f" degrees {_TEMPERATURES[scale[1]]}", text)
    text = _MEASURE.sub(lambda m: f"{m[1]} {' per '.join(_UNITS[unit] for unit in m[2].split('/'))}", text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


@lru_cache(maxsize=4096)
def tokenize(text: str) -> tuple[Word, ...]:
    tokens = _TOKEN.findall(plain_text(text))
    found, start = [], 0
    while start < len(tokens):
        end, number = _spelled_number(tokens, start)
        found.append(Word(" ".join(tokens[start:end]), number or key(tokens[start])))
        start = end
    return tuple(found)


@lru_cache(maxsize=65536)
def key(token: str) -> str:
    """A crude stem: it only has to give a word and its inflections the same key."""
    word = token.lower()
    if number := re.fullmatch(r"(-?\d[\d,]*(?:\.\d+)?)(?:st|nd|rd|th)?", word):
        digits = number[1].replace(",", "")
        return digits.rstrip("0").rstrip(".") if "." in digits else digits
    word = _SAME.get(word, word)
    if len(word) < 4 or word in FUNCTION_WORDS or not word.isalpha():
        return word
    word = re.sub(r"ies$", "y", word)
    word = re.sub(r"(?<=ss|sh|ch|us)es$|(?<=[xo])es$|(?<![sui])s$|(?<=^emu)s$", "", word)
    word = re.sub(r"(?<=\w{3})our$", "or", re.sub(r"tre$", "ter", word))
    word = re.sub(r"(?<=\w{4})(?:ing|ed|e)$", "", word)
    return word


@lru_cache(maxsize=65536)
def root(token: str) -> str:
    """Cruder still, for telling whether a clause is on the question's topic: "taller" speaks of "the tallest"."""
    # The mark for the rival must not pass for the root of "river".
    if token in ("ANS", "RIV", "NEW"):
        return token
    word = re.sub(r"(?<=\w{3})(?:est|er)$", "", key(token))
    return str(_NUMBERS.get(word, word))


UNITS = frozenset(
    key(word)
    for names in [*_UNITS.values(), "degree celsius fahrenheit percent inch yard ton gallon day week month year"]
    for word in names.split()
) - {"per"}


def _spelled_number(tokens: list[str], start: int) -> tuple[int, str]:
    """Where a number in words ends, and its digits. No digits where none starts here."""
    total, part, end = 0, 0, start
    for place in range(start, min(start + 12, len(tokens))):
        word = tokens[place].lower()
        value = _NUMBERS.get(word, _ORDINALS.get(word))
        if value is not None and (
            place == start or part % 100 == 0 < part + total or part % 10 == 0 < value < 10 < part
        ):
            part += value
        elif word == "hundred" and part < 100:
            part = max(part, 1) * 100
        elif word in _SCALES and (part or (place == start and not tokens[place - 1][:1].isdigit())):
            total, part = total + max(part, 1) * _SCALES[word], 0
        elif word == "and" and place > start and tokens[place - 1].lower() in _SCALES:
            continue
        else:
            break
        end = place + 1
        if word in _ORDINALS:
            break
    return (end, str(total + part)) if end > start else (start + 1, "")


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
    """A clause is the reach of a negation, a condition or an attribution."""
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


def unfinished(marked: str) -> bool:
    return not marked.endswith((".", "!", "?"))
