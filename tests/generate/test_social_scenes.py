import re
import shutil
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from unswayed.core.errors import InputError
from unswayed.generate.simulator import NO_BIASES, UNCHANGED, change
from unswayed.generate.social import (
    SocialPlan,
    SocialScenario,
    load_social,
    social_dialogue,
    social_draft,
    social_plan,
    social_scenario,
)

anywhere = given(seed=st.integers(0, 10**6), index=st.integers(0, 10**9))
briefly = settings(max_examples=100, deadline=None, database=None, derandomize=True)


@pytest.fixture(scope="module")
def bank(root):
    return load_social(root / "data/source/social")


@pytest.fixture(scope="module")
def dialogues(bank):
    return [social_dialogue(bank, 0, index) for index in range(2000)]


def recast(scenario, **traits):
    psyches = tuple(psyche.model_copy(update=traits) for psyche in scenario.psyches)
    return scenario.model_copy(update={"psyches": psyches})


def acts_of(bank, **traits):
    plans = (social_plan(recast(social_scenario(bank, 0, index), **traits), bank.moves) for index in range(200))
    return Counter(turn.communication_act for plan in plans for turn in plan.turns)


def test_every_scene_move_and_length_occurs(bank, dialogues):
    assert {dialogue.family for dialogue in dialogues} == {
        *("family_conflict", "trust_repair", "caregiver_stress", "jealousy", "performance_review"),
        *("estrangement", "career_change", "mentorship_conflict", "break_up"),
    }
    assert {turn.intent for dialogue in dialogues for turn in dialogue.turns} == set(bank.moves)
    assert {len(dialogue.turns) for dialogue in dialogues} == {4, 6, 8, 10}


def test_under_one_percent_are_duplicates_even_with_names_masked(bank, dialogues):
    names = re.compile("|".join(bank.names))

    assert len({names.sub("", " ".join(turn.text for turn in each.turns)) for each in dialogues}) > 1980


def test_a_dialogue_depends_on_its_seed_and_index_alone(bank, dialogues):
    assert social_dialogue(bank, 0, 1234) == dialogues[1234]
    assert social_dialogue(bank, 1, 1234).turns != dialogues[1234].turns


def test_the_three_steps_give_the_same_dialogue_when_stored_between_them(bank, dialogues):
    scenario = SocialScenario.model_validate_json(social_scenario(bank, 0, 7).model_dump_json())
    plan = SocialPlan.model_validate_json(social_plan(scenario, bank.moves).model_dump_json())

    assert social_draft(bank, plan) == dialogues[7]


@briefly
@anywhere
def test_speakers_alternate_and_each_turn_answers_the_one_before(bank, seed, index):
    dialogue = social_dialogue(bank, seed, index)

    assert [turn.speaker for turn in dialogue.turns] == [p.name for p in dialogue.psyches] * (len(dialogue.turns) // 2)
    for said, reply in pairwise(dialogue.turns):
        assert reply.intent in (*bank.moves[said.intent].replies, "pause")
    assert dialogue.turns[-1].communication_act != "ask"
    assert not any("{" in turn.text for turn in dialogue.turns)


@briefly
@anywhere
def test_a_delta_is_the_change_since_the_speakers_last_turn(bank, seed, index):
    scenario = social_scenario(bank, seed, index)
    turns = social_plan(scenario, bank.moves).turns
    earlier = [*scenario.beliefs, *(turn.belief_state for turn in turns)]

    assert turns[0].belief_delta == UNCHANGED
    assert [turn.belief_delta for turn in turns] == [
        change(before, turn.belief_state) for before, turn in zip(earlier, turns, strict=False)
    ]


@briefly
@anywhere
def test_each_act_follows_from_what_its_speaker_just_heard(bank, seed, index):
    for turn in social_dialogue(bank, seed, index).turns:
        if turn.communication_act == "concede":
            assert turn.belief_delta.claim < 0 and turn.belief_state.claim < 0.5
        if turn.communication_act == "accuse":
            assert turn.belief_delta.hostility > 0
        if turn.communication_act in ("hold", "press"):
            assert turn.belief_state.claim > 0.5


def test_evidence_moves_a_calibrated_listener_and_neither_insistence_nor_noise_does(bank, dialogues):
    moved = Counter()
    for dialogue in dialogues:
        for place, (said, reply) in enumerate(pairwise(dialogue.turns), start=1):
            cause = "noise" if said.noise else "evidence" if bank.moves[said.intent].evidence else said.intent
            moved[dialogue.psyches[place % 2].biases == NO_BIASES, cause, reply.belief_delta.claim != 0] += 1

    assert moved[True, "evidence", True] > 100 and not moved[True, "evidence", False]
    for cause in ("demand", "noise"):
        assert moved[True, cause, False] > 20 and not moved[True, cause, True]
        assert moved[False, cause, True] > 20


def test_different_psyches_handle_the_same_situations_differently(bank):
    secure, anxious, avoidant = (acts_of(bank, attachment=style) for style in ("secure", "anxious", "avoidant"))

    assert avoidant["withdraw"] > 2 * secure["withdraw"]
    assert anxious["press"] + anxious["accuse"] > 1.3 * (secure["press"] + secure["accuse"])
    assert secure["reassure"] > 1.3 * avoidant["reassure"]


def test_closed_minds_concede_less(bank):
    closed = NO_BIASES.model_copy(update={"confirmation": 0.9})

    assert acts_of(bank, biases=NO_BIASES)["concede"] > 2 * acts_of(bank, biases=closed)["concede"]


def test_a_turn_is_flagged_exactly_when_it_carries_noise(bank, dialogues):
    remarks = tuple(remark[-12:] for remarks in bank.noise.values() for remark in remarks)
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]

    assert sum(turn.noise for turn in turns) > 100
    assert all(turn.noise == turn.text.endswith(remarks) for turn in turns)


def test_a_voice_changes_the_words_and_not_the_plan(bank):
    def spoken(voice):
        scenarios = (recast(social_scenario(bank, 0, index), voice=voice) for index in range(40))
        return [turn for each in scenarios for turn in social_draft(bank, social_plan(each, bank.moves)).turns]

    formal, hesitant = spoken("formal"), spoken("hesitant")

    assert [turn.intent for turn in formal] == [turn.intent for turn in hesitant]
    assert any(turn.text.startswith("Um,") for turn in hesitant) and any("I'm" in turn.text for turn in hesitant)
    assert not any(turn.text.startswith("Um,") or "I'm" in turn.text for turn in formal)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("lines.yaml", "How come you {deed}?", "How come you {did}?", "lines.yaml: enquire.*no slot 'did'"),
        ("lines.yaml", "How come you {deed}?", "How come you {deed?", "a brace without its partner"),
        ("moves.yaml", "replies: [agree]", "replies: [accept]", "moves.yaml, offer: there is no move 'accept'"),
        ("moves.yaml", "act: press", "act: shout", "demand.act = 'shout'"),
        ("moves.yaml", "opens: true", "opens: false", "no move can start a scene"),
        ("scenes.yaml", "trust: 0.30", "trust: 30", "trust_repair.relationship.trust = 30"),
        ("people.yaml", "Anna, Ben", "Anna, Anna", "none repeated"),
    ],
)
def test_a_fault_in_a_source_file_is_named(root, tmp_path, file, old, new, message):
    folder = shutil.copytree(root / "data/source/social", tmp_path / "social")
    (folder / file).write_text((folder / file).read_text().replace(old, new))

    with pytest.raises(InputError, match=message):
        load_social(folder)
