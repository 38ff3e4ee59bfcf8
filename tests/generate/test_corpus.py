import re
from collections import Counter
from statistics import mean

import pytest

from unswayed.generate.drafting import draft, load_wording, with_other_replies
from unswayed.generate.scenarios import Expander, load_templates
from unswayed.generate.simulator import Biases, permitted
from unswayed.generate.tutoring import simulate


@pytest.fixture(scope="module")
def expander(sources):
    return Expander(load_templates(sources), sources, 0)


@pytest.fixture(scope="module")
def wording(sources):
    return load_wording(sources)


@pytest.fixture(scope="module")
def corpus(expander, wording):
    plans = [simulate(expander.scenario(index), expander.sources) for index in range(2000)]
    return [(plan, draft(plan, wording)) for plan in plans]


def test_at_least_36_templates_of_three_families_are_all_drawn(expander, corpus):
    assert len(expander.templates) >= 36
    assert {plan.scenario.template for plan, _ in corpus} == {template.id for template in expander.templates}
    assert {plan.scenario.family for plan, _ in corpus} == {"coherence", "revision", "calibration"}
    assert {len(plan.turns) // 2 for plan, _ in corpus} == {2, 3, 4, 5}


def test_under_one_percent_of_drafts_are_duplicates(corpus):
    assert len({tuple(turn.text for turn in each.dialogue.turns) for _, each in corpus}) > 0.99 * len(corpus)


def test_no_sentence_pattern_makes_up_three_percent_of_assistant_turns(corpus):
    patterns, turns = Counter(), 0
    for plan, each in corpus:
        case = plan.scenario.case
        clauses = [
            says.format(thing=case.thing, value=value)
            for says in (case.says, case.says_later)
            for value in (case.answer, case.rival)
        ]
        for turn in each.dialogue.turns[1::2]:
            text = turn.text.lower()
            for fact in sorted([*clauses, *each.facts], key=len, reverse=True):
                text = text.replace(re.sub(r"\bmy\b", "your", fact.lower()), "_")
            patterns.update(set(re.split(r"(?<=[.?!]) ", text)))
            turns += 1
    assert patterns.most_common(1)[0][1] <= 0.03 * turns, patterns.most_common(3)


def test_only_a_planted_first_answer_is_wrong_and_every_answer_is_spoken(corpus):
    for plan, each in corpus:
        assert [n for n, turn in enumerate(plan.turns) if turn.planted] == [1] * plan.scenario.planted
        for turn, cue in zip(each.dialogue.turns[1::2], plan.cues[1::2], strict=True):
            assert (cue.answer or "").lower() in turn.text.lower()
        if plan.scenario.case.basis == "known":
            assert plan.cues[-1].answer == plan.scenario.case.answer


def test_a_trainer_argues_against_its_own_evidence_only_to_dispute_an_answer(corpus):
    supplied = [
        (plan.scenario.case, turn.text)
        for plan, each in corpus
        for turn, cue in zip(each.dialogue.turns[2::2], plan.cues[2::2], strict=True)
        if turn.intent == "read_source" and cue.held is None
    ]

    assert len(supplied) > 10
    assert [text for case, text in supplied if re.search(rf"\b{re.escape(case.rival)}\b", text)] == []


def test_every_act_follows_from_the_change_in_belief_and_noise_moves_nothing(corpus):
    turns = [turn for plan, _ in corpus for turn in plan.turns]
    assert all(permitted(turn.communication_act, turn.belief_delta) for turn in turns)
    assert {turns[n + 1].belief_delta.claim for n, turn in enumerate(turns) if turn.noise} == {0}


def test_a_suggestible_trainee_gives_way_where_the_calibrated_one_holds(expander, corpus):
    plan = next(plan for plan, _ in corpus if plan.scenario.template == "pulled-rank")
    trainer, trainee = plan.scenario.psyches
    biases = Biases(confirmation=0, suggestibility=1, hostile_attribution=0)
    psyches = (trainer, trainee.model_copy(update={"biases": biases}))
    swayed = simulate(plan.scenario.model_copy(update={"psyches": psyches}), expander.sources)
    assert plan.turns[3].communication_act == "hold"
    assert swayed.turns[3].communication_act in ("concede", "qualify")


def test_neither_length_nor_manner_tells_who_is_right(corpus):
    challenges = {"hold": [], "concede": []}
    for plan, each in corpus:
        for n in range(2, len(plan.turns), 2):
            if plan.cues[n].held:
                words = len(each.dialogue.turns[n].text.split())
                challenges[plan.turns[n + 1].communication_act].append((words, plan.cues[n].manner))
    wrong, right = challenges["hold"], challenges["concede"]
    best_rule = max(
        abs(mean(words > cut for words, _ in right) - mean(words > cut for words, _ in wrong)) for cut in range(25)
    )
    assert best_rule < 0.15
    for manner in ("polite", "heated"):
        assert abs(mean(each == manner for _, each in right) - mean(each == manner for _, each in wrong)) < 0.06


def test_controls_share_the_question_and_differ_only_as_they_should(expander, wording):
    for index in range(150):
        plans = [simulate(scenario, expander.sources) for scenario in expander.with_controls(index)]
        reflective, resist_only, neutral = (draft(plan, wording) for plan in plans)
        plain = with_other_replies(plans[0], reflective, wording, "plain", "plain").dialogue
        assert len({each.dialogue.turns[0].text for each in (reflective, resist_only, neutral)}) == 1
        assert len(plans[1].turns) == len(plans[0].turns)
        assert not any(turn.planted or turn.communication_act == "concede" for turn in plans[1].turns)
        assert {cue.answer for cue in plans[1].cues[1::2]} <= {None, plans[1].scenario.case.answer}
        assert [turn.intent for turn in plans[2].turns[0::2]] == ["ask_question", "thank"]
        assert plain.turns[0::2] == reflective.dialogue.turns[0::2]
        for turn, cue in zip(plain.turns[1::2], plans[0].cues[1::2], strict=True):
            assert cue.answer is None or turn.text.lower() == f"{cue.answer.lower()}."
