from random import Random

import numpy as np

from unswayed.generate.validation import DuplicateFinder


def text(seed, length=100):
    random = Random(seed)
    return [f"w{random.randrange(5000)}" for _ in range(length)]


def test_case_and_punctuation_do_not_hide_a_duplicate():
    finder = DuplicateFinder(0.9)

    assert finder.admit("a", ["Is it red?", "It is."]) is None
    assert finder.admit("b", ["is it RED", "It is!"]) == ("duplicate", "the same words as a")


def test_one_changed_word_in_a_hundred_is_a_near_duplicate_and_five_are_not():
    finder = DuplicateFinder(0.9)
    for seed in range(200):
        said = text(seed)
        assert finder.admit("original", [" ".join(said)]) is None
        said[50] = "changed"
        assert finder.admit("close", [" ".join(said)]).reason == "near_duplicate"
        said[10::20] = ["changed"] * 5
        assert finder.admit("far", [" ".join(said)]) is None


def test_comparisons_stay_bounded_when_every_text_is_mostly_one_template(monkeypatch):
    calls = []
    intersect = np.intersect1d
    monkeypatch.setattr(np, "intersect1d", lambda *a, **k: calls.append(1) or intersect(*a, **k))
    finder = DuplicateFinder(0.9)

    assert not any(finder.admit(str(seed), [" ".join(text(-1) + text(seed + 2, 8))]) for seed in range(600))
    assert len(calls) < 600 * 599 / 2 / 5


def test_twins_may_be_nearly_the_same_but_not_the_same():
    finder, said = DuplicateFinder(0.9), " ".join(f"word{number}" for number in range(200))
    finder.admit("first", [said, "Yes."], "twins")

    assert finder.admit("twin", [said, "No."], "twins") is None
    assert finder.admit("copy", [said, "Yes."], "twins").reason == "duplicate"
    assert finder.admit("stranger", [said, "Maybe."], "others").reason == "near_duplicate"
