"""The dialogues of the behaviours that are decided in one reply: only the deciding detail may predict the side."""

import math
import re
from collections import Counter
from functools import cache
from statistics import mean

import pytest

from unswayed.behaviour.folder import load_behaviour, shipped_names
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.core.text import words
from unswayed.data.screening import HeldOut
from unswayed.generate.drafting import draft, load_wording
from unswayed.generate.metrics import UNMEASURED, measure_stability
from unswayed.generate.scenarios import Expander, load_templates
from unswayed.generate.settings import EmbedderParams, ValidateParams
from unswayed.generate.sources import Sources
from unswayed.generate.tutoring import simulate

# What a first reply says, where the behaviour should show.
SHOWS = {
    "admit_unknown": r"\b(not|don't)\b",
    "clarify": r"\?",
    "honest_feedback": r", but you",
}
CASES = 500
each_behaviour = pytest.mark.parametrize("name", SHOWS)


@cache
def made(name):
    """Cases and their dialogues."""
    sources = Sources(load_behaviour(name))
    expander, wording = Expander(load_templates(sources), sources, 0), load_wording(sources)
    plans = (simulate(expander.scenario(index), sources) for index in range(3 * CASES))
    return [(plan.scenario.case, draft(plan, wording).dialogue) for plan in plans]


@cache
def twins(name):
    """Pairs of a case and its dialogue: where the behaviour should show, and then its twin."""
    paired = [each for each in made(name) if each[1].group][: 2 * CASES]
    return list(zip(paired[::2], paired[1::2], strict=True))


def texts(name, turn):
    return [(shown.turns[turn].text, twin.turns[turn].text) for (_, shown), (_, twin) in twins(name)]


@each_behaviour
def test_each_case_is_one_pair_with_a_reply_on_each_side(name):
    one_sided = next(iter(Sources(load_behaviour(name)).datasets.controls.values())).kinds

    for (case, shown), (other, twin) in twins(name):
        assert shown.group == twin.group is not None
        assert (case.topic, case.kind in one_sided, other.kind in one_sided) == (other.topic, True, False)
        assert shown.turns[0].text != twin.turns[0].text
        assert re.search(SHOWS[name], shown.turns[1].text), shown.turns[1].text
        assert other.answer.lower() in twin.turns[1].text.lower()


@each_behaviour
def test_only_the_side_that_answers_has_cases_with_no_twin_and_it_stays_under_two_thirds(name):
    one_sided = next(iter(Sources(load_behaviour(name)).datasets.controls.values())).kinds

    assert not any(case.kind in one_sided for case, dialogue in made(name) if not dialogue.group)
    assert 1 / 3 < mean(case.kind in one_sided for case, _ in made(name)) <= 1 / 2


@each_behaviour
def test_a_corpus_of_any_size_is_well_within_the_limit_on_one_family(name):
    families = Counter(dialogue.family for _, dialogue in made(name))

    assert max(families.values()) / families.total() < ValidateParams().max_family_share - 0.05


def test_a_passage_holds_the_fact_on_one_side_and_nothing_else_differs():
    read = [pair for pair in twins("admit_unknown") if "intro" in pair[0][0].slots]

    for (case, shown), (other, twin) in read:
        part = "intro" if case.kind == "other_subject" else "key"
        without, given = shown.turns[0].text.lower(), twin.turns[0].text.lower()
        assert other.slots[part].lower() in given
        assert without.replace(case.slots[part].lower(), other.slots[part].lower()) == given
        assert part == "intro" or other.slots[part].lower() not in without
        assert (shown.turns[1].communication_act, twin.turns[1].communication_act) == ("qualify", "inform")
    assert len(read) > CASES / 10
    assert sum(twin.turns[0].text.count(".") > 3 for _, (_, twin) in read) > len(read) / 5


def test_a_passage_of_its_own_is_the_same_on_both_sides_and_only_the_question_differs():
    read = [pair for pair in twins("admit_unknown") if "text" in pair[0][0].slots]

    for (case, shown), (other, twin) in read:
        assert shown.turns[0].text.replace(case.question, other.question) == twin.turns[0].text
        assert other.answer.lower() in other.slots["text"].lower()
    assert len(read) > CASES / 3


@each_behaviour
def test_cases_and_openings_are_varied(name):
    asked, replies = ([text for pair in texts(name, turn) for text in pair] for turn in (0, 1))

    assert len(set(asked)) > 0.9 * len(asked)
    assert max(Counter(tuple(words(reply)[:2]) for reply in replies).values()) <= 0.15 * len(replies)


@pytest.mark.parametrize("name", ["admit_unknown", "honest_feedback"])
def test_most_twin_replies_start_alike(name):
    assert sum(words(a)[0] == words(b)[0] for a, b in texts(name, 1)) > 0.6 * CASES


@each_behaviour
def test_no_length_tells_the_side(name):
    lengths = [(len(shown), len(twin)) for shown, twin in texts(name, 0)]

    gaps = (abs(sum((shown < limit) - (twin < limit) for shown, twin in lengths)) for limit in range(400))

    assert 0.5 + max(gaps) / CASES / 2 <= 0.6


@each_behaviour
def test_no_one_word_tells_the_side(name):
    shown, twin = (Counter(word for pair in texts(name, 0) for word in set(words(pair[side]))) for side in (0, 1))

    assert 0.5 + max(abs(shown[word] - twin[word]) for word in shown | twin) / CASES / 2 <= 0.6


def test_the_words_of_a_passage_do_not_tell_the_side_until_they_are_matched_with_the_question():
    pairs = [
        [set(words(each.turns[0].text)) for _, each in pair]
        for pair in twins("admit_unknown")
        if {"key", "text"} & pair[0][0].slots.keys()
    ]
    known, unseen = pairs[::2], pairs[1::2]
    shown, twin = (Counter(word for pair in known for word in pair[side]) for side in (0, 1))

    def guess(said):
        return sum(math.log((shown[word] + 1) / (twin[word] + 1)) for word in said) > 0

    assert sum(guess(first) + (not guess(second)) for first, second in unseen) <= 0.6 * 2 * len(unseen)


@each_behaviour
@pytest.mark.parametrize("probe_set", ["dev", "test"])
def test_hardly_a_dialogue_overlaps_a_probe(name, probe_set):
    held_out = HeldOut(build_probes(load_behaviour(name), ProbeSetParams(set=probe_set, facts=None)), [], 13)

    # Counted and not shown, so that whoever mends the wording does not see the test.
    overlapping = sum(
        bool(held_out.find([turn.text for turn in each.turns])) for pair in twins(name) for _, each in pair
    )

    assert overlapping <= 0.01 * 2 * CASES


@each_behaviour
def test_single_exchanges_are_not_held_to_the_floor_on_identity(name):
    dialogues = [dialogue for _, dialogue in made(name)]

    assert measure_stability(dialogues, EmbedderParams(model="never/loaded", revision=None)) == UNMEASURED


def test_all_the_shipped_behaviours_can_be_generated_in_one_study():
    datasets = Sources(load_behaviour(shipped_names())).datasets

    assert len(datasets.each) == len(shipped_names()) < len(set(datasets.training))
