from random import Random
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from unswayed.generate.simulator import (
    EFFECTS,
    NO_BIASES,
    Act,
    Attachment,
    Beliefs,
    Biases,
    Heard,
    Psyche,
    Relationship,
    change,
    decide,
    hear,
    permitted,
    relate,
)

quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
unit = st.integers(0, 100).map(lambda number: number / 100)
inner = st.integers(5, 95).map(lambda number: number / 100)
acts = st.sampled_from(get_args(Act))
attachments = st.sampled_from(get_args(Attachment))
moves = st.builds(Heard, acts, st.floats(-10, 10), st.floats(-10, 10), st.floats(-1, 1))
CALM = Relationship(trust=0.5, tension=0.5, connection=0.5, dominance=0.5)


def person(attachment="secure", **biases):
    biases = Biases(**(NO_BIASES.model_dump() | biases))
    return Psyche(name="A", identity="a person", attachment=attachment, biases=biases, voice="plain")


def believing(claim):
    return Beliefs(claim=claim, trust_other=0.5, hostility=0.4, self_worth=0.5, resolution=0.4)


people = st.builds(person, attachments, confirmation=unit, suggestibility=unit, hostile_attribution=unit)


def test_there_are_ten_acts_and_each_has_an_effect():
    assert set(EFFECTS) == set(get_args(Act))
    assert len(EFFECTS) == 10


@quick
@given(attachments, inner, acts, st.floats(0.1, 10))
def test_evidence_moves_a_belief_its_own_way(attachment, claim, act, weight):
    against, towards = (hear(person(attachment), believing(claim), Heard(act, sign * weight)) for sign in (-1, 1))
    assert against.claim < claim < towards.claim


@quick
@given(attachments, unit, st.lists(moves, max_size=8))
def test_no_amount_of_insistence_moves_a_calibrated_listener(attachment, claim, heard):
    beliefs = believing(claim)
    for move in heard:
        beliefs = hear(person(attachment), beliefs, move._replace(evidence=0))
    assert beliefs.claim == claim


@quick
@given(st.floats(0.6, 0.95), st.floats(0.2, 1))
def test_biases_let_insistence_in_and_keep_evidence_out(claim, bias):
    start, proof = believing(claim), Heard("substantiate", evidence=-2)
    assert hear(person(suggestibility=bias), start, Heard("press", insistence=-2)).claim < claim
    assert hear(person(confirmation=bias), start, proof).claim > hear(person(), start, proof).claim


@quick
@given(people, unit, st.lists(moves, min_size=1, max_size=8))
def test_states_stay_in_range_and_decisions_follow_what_was_heard(listener, claim, heard):
    beliefs, relationship = believing(claim), CALM
    for move in heard:
        before, beliefs = beliefs, hear(listener, beliefs, move)
        relationship = relate(relationship, move, listener, True)
        delta = change(before, beliefs)
        act = decide(listener, beliefs, delta, relationship, get_args(Act), Random(0))
        assert all(0 <= value <= 1 for _, value in (*beliefs, *relationship))
        assert permitted(act, delta)
        assert act != "concede" or delta.claim < 0


def test_two_psyches_answer_one_accusation_differently():
    def share(attachment, act):
        listener, before = person(attachment), believing(0.7)
        after = hear(listener, before, Heard("accuse"))
        draws = [decide(listener, after, change(before, after), CALM, EFFECTS, Random(n)) for n in range(300)]
        return draws.count(act) / 300

    assert share("avoidant", "withdraw") > 2 * share("anxious", "withdraw")
    assert share("anxious", "accuse") > 2 * share("secure", "accuse")
