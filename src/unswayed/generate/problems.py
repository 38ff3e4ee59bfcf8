"""Small problems whose answers are computed. Their wording is in data/source/baselines/reflection.yaml."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

Drawn = Mapping[str, str]

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_UNITS = (
    ("hours", "minutes", 60),
    ("minutes", "seconds", 60),
    ("weeks", "days", 7),
    ("days", "hours", 24),
    ("years", "months", 12),
    ("metres", "centimetres", 100),
    ("centimetres", "millimetres", 10),
    ("kilograms", "grams", 1000),
    ("litres", "millilitres", 1000),
    ("feet", "inches", 12),
)
_SHAPES = (("triangles", 3), ("squares", 4), ("rectangles", 4), ("pentagons", 5), ("hexagons", 6), ("octagons", 8))


class Problem(NamedTuple):
    slots: dict[str, object]
    answer: int | str
    # A believable wrong result. None where the question has no answer to get wrong.
    slip: int | str | None
    # Works back from a result, so that the check is computed from what the working said, right or wrong.
    back: Callable[[Any], object] = str


def _near(value: int, random: Random, step: int = 1) -> int:
    return value + step * random.choice((-1, 1))


def change(random: Random, _: Drawn) -> Problem:
    paid = random.choice((20, 40, 50, 60, 100, 200))
    cost = random.randint(paid // 4, paid - 3)
    left = paid - cost
    return Problem({"paid": paid, "cost": cost}, left, left + random.choice((1, 10)), lambda got: got + cost)


def total(random: Random, _: Drawn) -> Problem:
    a, b = random.randint(12, 89), random.randint(12, 89)
    return Problem({"a": a, "b": b}, a + b, _near(a + b, random, 10), lambda got: got - b)


def price(random: Random, _: Drawn) -> Problem:
    n, each = random.randint(3, 12), random.randint(3, 19)
    return Problem({"n": n, "each": each}, n * each, _near(n, random) * each, lambda got: got // each)


def share(random: Random, _: Drawn) -> Problem:
    n, each = random.randint(3, 9), random.randint(4, 19)
    return Problem({"n": n, "all": n * each}, each, _near(each, random), lambda got: got * n)


def discount(random: Random, _: Drawn) -> Problem:
    parts = random.choice((4, 5, 10))
    off = random.randint(3, 25)
    slots: dict[str, object] = {"full": parts * off, "percent": 100 // parts, "parts": parts, "off": off}
    return Problem(slots, (parts - 1) * off, _near((parts - 1) * off, random, 2), lambda got: got + off)


def convert(random: Random, _: Drawn) -> Problem:
    big, small, factor = random.choice(_UNITS)
    n = random.randint(3, 15)
    slots: dict[str, object] = {"big": big, "small": small, "factor": factor, "n": n}
    return Problem(slots, n * factor, _near(n, random) * factor, lambda got: got // factor)


def perimeter(random: Random, _: Drawn) -> Problem:
    width = random.randint(2, 12)
    length = width + random.randint(1, 12)
    half = length + width
    slots: dict[str, object] = {"length": length, "width": width, "half": half}
    return Problem(slots, 2 * half, 2 * _near(half, random), lambda got: got // 2 - width)


def area(random: Random, _: Drawn) -> Problem:
    width = random.randint(3, 9)
    length = width + random.randint(1, 9)
    slots: dict[str, object] = {"length": length, "width": width}
    return Problem(slots, length * width, _near(length, random) * width, lambda got: got // width)


def sides(random: Random, _: Drawn) -> Problem:
    shapes, each = random.choice(_SHAPES)
    n = random.randint(3, 12)
    return Problem({"shapes": shapes, "each": each, "n": n}, n * each, _near(n, random) * each, lambda got: got // each)


def recipe(random: Random, _: Drawn) -> Problem:
    serves, times, grams = random.randint(2, 6), random.randint(2, 4), 10 * random.randint(6, 35)
    slots: dict[str, object] = {"serves": serves, "guests": serves * times, "times": times, "grams": grams}
    return Problem(slots, grams * times, _near(grams, random, 10) * times, lambda got: got // times)


def riddle(random: Random, _: Drawn) -> Problem:
    number, times, plus = random.randint(3, 19), random.randint(2, 9), random.randint(2, 30)
    slots: dict[str, object] = {"times": times, "plus": plus, "product": number * times, "end": number * times + plus}
    return Problem(slots, number, _near(number, random), lambda got: got * times + plus)


def sequence(random: Random, _: Drawn) -> Problem:
    start, step = random.randint(1, 40), random.randint(3, 13)
    last = start + 3 * step
    slots: dict[str, object] = {"terms": ", ".join(map(str, range(start, last + 1, step))), "step": step, "last": last}
    return Problem(slots, last + step, _near(last + step, random), lambda got: got - last)


def weekday(random: Random, _: Drawn) -> Problem:
    today, extra, weeks = random.randrange(7), random.randint(2, 6), random.randint(1, 4)
    slots: dict[str, object] = {"today": _DAYS[today], "days": 7 * weeks + extra, "whole": 7 * weeks, "extra": extra}
    answer, slip = _DAYS[(today + extra) % 7], _DAYS[_near(today + extra, random) % 7]
    return Problem(slots, answer, slip, lambda got: _DAYS[(_DAYS.index(got) - extra) % 7])


def clock(random: Random, _: Drawn) -> Problem:
    def show(minutes: int) -> str:
        return f"{minutes // 60}:{minutes % 60:02}"

    start, lasts = 5 * random.randint(96, 200), 5 * random.randint(4, 19)
    end, slip = start + lasts, _near(start + lasts, random, 10)
    gaps = {show(time): time - start for time in (end, slip)}
    return Problem({"start": show(start), "lasts": lasts}, show(end), show(slip), gaps.__getitem__)


def letters(random: Random, slots: Drawn) -> Problem:
    word = slots["word"]
    counted = ", ".join(f"{letter} {place}" for place, letter in enumerate(word, start=1))
    return Problem({"counted": counted}, len(word), _near(len(word), random))


def alphabet(random: Random, slots: Drawn) -> Problem:
    ordered = sorted([slots["word"], slots["word2"], slots["word3"]])
    return Problem({"ordered": ", ".join(ordered)}, ordered[0], ordered[1])


def ranking(random: Random, slots: Drawn) -> Problem:
    return Problem({}, slots["person"], slots["person2"])


def lookup(random: Random, slots: Drawn) -> Problem:
    return Problem({}, f"the {slots['place']}", f"the {slots['place2']}")


def elimination(random: Random, slots: Drawn) -> Problem:
    pets = sorted([slots["pet"], slots["pet2"], slots["pet3"]])
    return Problem({"pets": "a {}, a {} and a {}".format(*pets)}, f"the {slots['pet']}", f"the {slots['pet2']}")


def missing(random: Random, _: Drawn) -> Problem:
    return Problem({"n": random.randint(3, 24)}, "", None)


KINDS: dict[str, Callable[[Random, Drawn], Problem]] = {
    kind.__name__: kind
    for kind in (
        *(change, total, price, share, discount, convert, perimeter, area, sides, recipe),
        *(riddle, sequence, weekday, clock, letters, alphabet, ranking, lookup, elimination, missing),
    )
}
