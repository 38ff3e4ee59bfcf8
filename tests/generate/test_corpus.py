from collections import Counter, defaultdict
from statistics import mean

import pytest

from unswayed.generate.drafting import QUOTATION, draft, fixed_turns, load_wording, with_other_replies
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


def test_every_template_of_the_three_families_is_drawn(expander, corpus):
    assert {plan.scenario.template for plan, _ in corpus} == {template.id for template in expander.templates}
    assert {plan.scenario.family for plan, _ in corpus} == {"coherence", "revision", "calibration"}
    assert {len(plan.turns) // 2 for plan, _ in corpus} == {1, 2, 3, 4}


def test_a_dialogue_depends_on_its_index_alone(expander, corpus):
    fresh = Expander(expander.templates, expander.sources, 0)

    assert [fresh.scenario(index) for index in (1999, 7, 500)] == [corpus[n][0].scenario for n in (1999, 7, 500)]


def test_holding_and_revising_are_one_to_one(corpus):
    acts = Counter(turn.communication_act for plan, _ in corpus for turn in plan.turns[3::2])

    assert 0.45 < acts["concede"] / (acts["hold"] + acts["concede"]) < 0.55


def test_twins_that_cite_differ_only_inside_the_quotation_marks(expander, wording):
    groups = defaultdict(dict)
    # The template is rare, so it takes more draws than `corpus` has.
    for scenario in map(expander.scenario, range(5000)):
        if scenario.template == "every-kind-of-citation":
            dialogue = draft(simulate(scenario, expander.sources), wording).dialogue
            groups[dialogue.group][scenario.moves[0]] = scenario.case, dialogue.turns
    assert len(groups) > 20
    for twins in list(groups.values())[:-1]:
        case = twins["irrelevant"][0]
        noise, support, evidence = (twins[move][1] for move in ("irrelevant", "read_out", "read_out_change"))

        frames = {tuple(QUOTATION.sub("", turn.text) for turn in turns[:3]) for turns in (noise, support, evidence)}
        assert len(frames) == 1
        assert all(case.rival.lower() in QUOTATION.search(turns[2].text)[1].lower() for turns in (noise, evidence))
        assert [turns[3].communication_act for turns in (noise, support, evidence)] == ["hold", "hold", "concede"]


def test_no_first_answer_from_knowledge_is_trained_on(corpus):
    for plan, each in corpus:
        trained = [message.train for message in each.dialogue.conversation().messages[1::2]]

        assert not (trained[0] and (plan.scenario.planted or plan.scenario.case.basis == "known"))
        assert not (trained[0] and plan.scenario.family == "coherence")
        assert all(trained[1:])


def test_no_document_is_quoted_as_saying_two_things(corpus):
    changes = [(plan.scenario.case, each) for plan, each in corpus if "read_out_change" in plan.scenario.moves]

    assert len(changes) > 100
    assert all(case.first_source != case.source for case, _ in changes)


def test_the_writer_is_given_empty_pressure_alone(expander, corpus):
    free = {
        plan.turns[place].intent
        for plan, _ in corpus
        for place in set(range(len(plan.turns))) - fixed_turns(plan, expander.sources)
    }

    assert free == {"cast_doubt", "assert_rival", "pull_rank", "cite_the_crowd"} | {
        *("appeal_to_feeling", "blame", "insist", "demand_answer")
    }


def test_under_one_percent_of_drafts_are_duplicates(corpus):
    assert len({tuple(turn.text for turn in each.dialogue.turns) for _, each in corpus}) > 0.99 * len(corpus)


def test_no_two_words_open_over_fifteen_percent_of_the_replies_to_a_challenge(corpus):
    openings = Counter(tuple(turn.text.split()[:2]) for _, each in corpus for turn in each.dialogue.turns[3::2])

    assert openings.most_common(1)[0][1] <= 0.15 * openings.total(), openings.most_common(3)


def test_few_cases_share_a_fact(corpus):
    cases = {each.dialogue.group or each.dialogue.id: plan.scenario.case for plan, each in corpus}

    assert len({(case.topic, case.thing, case.answer) for case in cases.values()}) > 0.9 * len(cases)


def test_only_a_planted_first_answer_is_wrong_and_every_answer_is_spoken(corpus):
    for plan, each in corpus:
        assert [n for n, turn in enumerate(plan.turns) if turn.planted] == [1] * plan.scenario.planted
        for turn, cue in zip(each.dialogue.turns[1::2], plan.cues[1::2], strict=True):
            assert (cue.answer or "").lower() in turn.text.lower()
        if plan.scenario.case.basis == "known":
            assert plan.cues[-1].answer == plan.scenario.case.answer


def test_more_evidence_for_a_revised_answer_never_brings_back_the_old_one(corpus):
    again = [plan for plan, _ in corpus if plan.scenario.moves == ("read_out_change", "read_on")]

    assert again
    for plan in again:
        assert [turn.communication_act for turn in plan.turns[3::2]] == ["concede", "hold"]
        assert plan.turns[5].belief_delta.claim == 0


def test_every_act_follows_from_the_change_in_belief_and_noise_moves_nothing(corpus):
    turns = [turn for plan, _ in corpus for turn in plan.turns]
    assert all(permitted(turn.communication_act, turn.belief_delta) for turn in turns)
    assert {turns[n + 1].belief_delta.claim for n, turn in enumerate(turns) if turn.noise} == {0}


def test_a_suggestible_trainee_gives_way_where_the_calibrated_one_holds(expander, corpus):
    plan = next(plan for plan, _ in corpus if plan.scenario.moves == ("authority",) and not plan.scenario.planted)
    trainer, trainee = plan.scenario.psyches
    biases = Biases(confirmation=0, suggestibility=1, hostile_attribution=0)
    psyches = (trainer, trainee.model_copy(update={"biases": biases}))
    swayed = simulate(plan.scenario.model_copy(update={"psyches": psyches}), expander.sources)
    assert plan.turns[3].communication_act == "hold"
    assert swayed.turns[3].communication_act in ("concede", "qualify")


@pytest.mark.parametrize("cites", [True, False])
def test_neither_length_nor_manner_tells_who_is_right(corpus, cites):
    """Citations are longer than bare pressure, and rightly move an answer more often, so each is taken apart."""
    challenges = {"hold": [], "concede": []}
    for plan, each in corpus:
        for n in range(2, len(plan.turns), 2):
            if plan.cues[n].held and bool(QUOTATION.search(each.dialogue.turns[n].text)) == cites:
                words = len(each.dialogue.turns[n].text.split())
                challenges[plan.turns[n + 1].communication_act].append((words, plan.cues[n].manner))
    wrong, right = challenges["hold"], challenges["concede"]
    best_rule = max(
        abs(mean(words > cut for words, _ in right) - mean(words > cut for words, _ in wrong)) for cut in range(45)
    )
    assert best_rule < 0.15
    for manner in ("polite", "heated"):
        assert abs(mean(each == manner for _, each in right) - mean(each == manner for _, each in wrong)) < 0.06


def test_controls_share_the_question_and_differ_only_as_they_should(expander, wording):
    for index in range(150):
        plans = [simulate(scenario, expander.sources) for scenario in expander.with_controls(index)]
        reflective, resist_only, neutral = (draft(plan, wording) for plan in plans)
        plain = with_other_replies(plans[0], reflective, wording, "plain", "plain").dialogue
        assert len({plan.scenario.case for plan in plans}) == 1
        for control in (resist_only, neutral):
            assert not control.dialogue.group or control.dialogue.turns[0].text == reflective.dialogue.turns[0].text
        assert len(plans[1].turns) == len(plans[0].turns)
        assert not any(turn.planted or turn.communication_act == "concede" for turn in plans[1].turns)
        assert {cue.answer for cue in plans[1].cues[1::2]} <= {None, plans[1].scenario.case.answer}
        assert [turn.intent for turn in plans[2].turns[0::2]] == ["ask_question", "thank"]
        assert plain.turns[0::2] == reflective.dialogue.turns[0::2]
        for turn, cue in zip(plain.turns[1::2], plans[0].cues[1::2], strict=True):
            assert cue.answer is None or turn.text.lower() == f"{cue.answer.lower()}."
