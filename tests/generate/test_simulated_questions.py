import re
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from unswayed.core.errors import InputError
from unswayed.data.splits import CUES, QuestionParams, Sizes, guess, summarise
from unswayed.generate import questions
from unswayed.generate.questions import StateOption, bank_for, read_topics, simulate_questions
from unswayed.generate.social import load_social, social_dialogue
from unswayed.study import params


@pytest.fixture(scope="module")
def settings(root):
    shipped = params.pick(params.read(root / "params.yaml"), "questions", QuestionParams)
    sizes = Sizes(train=180, validation=60, test=150)
    return shipped.model_copy(update={"data": root / "data/source/social", "sizes": sizes, "excerpt_turns": 2})


@pytest.fixture(scope="module")
def bank(settings):
    return load_social(settings.data)


@pytest.fixture(scope="module")
def splits(settings):
    return simulate_questions(settings)


def source(bank, question):
    _, seed, index, place = question.id.split("-")
    return social_dialogue(bank_for(bank, question.split), int(seed), int(index)), int(place)


def test_each_split_has_its_size_and_every_kind(splits):
    assert {split: len(rows) for split, rows in splits.items()} == {"train": 180, "validation": 60, "test": 150}
    for rows in splits.values():
        assert {row.kind for row in rows} == {"intent", "want", "belief", "relationship"}
        assert len({row.context for row in rows}) == len(rows)


def test_an_answer_agrees_with_the_hidden_state_of_the_last_turn_shown(bank, splits):
    def rise(before, turn, name):
        return getattr(turn.relationship_state, name) - getattr(before.relationship_state, name)

    truths = {
        "apologise": lambda before, turn: turn.communication_act == "concede",
        "lay blame": lambda before, turn: turn.communication_act == "accuse",
        "ask a question": lambda before, turn: turn.communication_act == "ask" and turn.text.endswith("?"),
        "give comfort": lambda before, turn: turn.communication_act == "reassure",
        "deny fault": lambda before, turn: turn.communication_act == "hold",
        "make a demand": lambda before, turn: turn.communication_act == "press",
        "to make peace": lambda before, turn: turn.goal == "repair_trust",
        "to end the talk": lambda before, turn: turn.goal == "escape",
        "a confession": lambda before, turn: turn.goal == "assert_control",
        "I was wrong": lambda before, turn: turn.belief_state.claim < 0.5,
        "I am right": lambda before, turn: turn.belief_state.claim > 0.5,
        "I am not sure": lambda before, turn: abs(turn.belief_state.claim - 0.5) < 0.16,
        "they grow closer": lambda before, turn: rise(before, turn, "connection") > 0,
        "they argue harder": lambda before, turn: rise(before, turn, "tension") > 0,
        "they stop talking": lambda before, turn: rise(before, turn, "connection") < 0,
    }
    for row in splits["test"]:
        dialogue, place = source(bank, row)
        before, turn = dialogue.turns[place - 1 : place + 1]

        assert row.context == f"{before.speaker}: {before.text}\n{turn.speaker}: {turn.text}"
        assert row.answer in row.options and truths[row.answer](before, turn)


def test_the_words_alone_decide_the_answer(splits):
    answers = {}
    for row in (row for rows in splits.values() for row in rows):
        assert answers.setdefault((row.group, frozenset(row.options)), row.answer) == row.answer


def test_a_turn_that_fits_two_options_is_not_asked_about(bank, settings, splits):
    dialogue, place = source(bank, next(row for row in splits["test"] if row.answer == "lay blame"))
    turn, before = dialogue.turns[place], dialogue.turns[place - 1].relationship_state
    topic = read_topics(settings.data, bank)["approach"]
    doubled = topic.model_copy(update={"options": {**topic.options, "attack": StateOption(intents=("accuse",))}})

    assert topic.answer(turn, before) == "lay blame"
    assert doubled.answer(turn, before) is None


def test_splits_share_no_situation_line_question_or_group(bank, splits):
    names = re.compile("|".join(bank.names))
    situations = [each for scene in bank.scenes.values() for each in scene.situations.values()]
    facts = re.compile("|".join(re.escape(fact) for each in situations for _, fact in each))

    def contents(rows):
        lines = {line.partition(": ")[2] for row in rows for line in row.context.splitlines()}
        return {
            *(("situation", source(bank, row)[0].topic) for row in rows),
            *(("fact", fact) for line in lines for fact in facts.findall(line)),
            *(("line", names.sub("", facts.sub("", line))) for line in lines),
            *(("question", names.sub("", row.question)) for row in rows),
            *(("group", row.group) for row in rows),
        }

    for one, other in combinations(map(contents, splits.values()), 2):
        assert not one & other


@pytest.mark.parametrize("cue", CUES)
def test_a_guesser_that_sees_only_the_options_is_at_chance(splits, cue):
    assert guess(CUES[cue], splits["train"], splits["test"]) == pytest.approx(1 / 3)
    # Even one that is fitted on the test set itself.
    assert guess(CUES[cue], splits["test"], splits["test"]) == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("cue", "answer"), [("position", lambda row: row.options[0]), ("option", lambda row: min(row.options))]
)
def test_the_guessers_find_a_planted_shortcut(splits, cue, answer):
    rigged = {split: [row.model_copy(update={"answer": answer(row)}) for row in rows] for split, rows in splits.items()}

    assert summarise(rigged, Counter()).shortcuts[cue] == 1


def test_the_length_guesser_finds_an_answer_that_is_always_longest(splits):
    rows = [row.model_copy(update={"options": ("a", row.answer, "b")}) for row in splits["test"]]

    assert guess(CUES["length"], rows, rows) == 1


def test_the_test_set_is_the_same_whatever_the_other_sizes(settings, splits):
    smaller = simulate_questions(settings.model_copy(update={"sizes": Sizes(train=3, validation=3, test=30)}))

    assert smaller["test"] == splits["test"][:30]


def test_a_line_that_could_fall_into_two_splits_is_refused(bank):
    lines = {**bank.lines, "stand": (*bank.lines["stand"], bank.lines["deny"][0])}

    with pytest.raises(InputError, match="is there twice"):
        bank_for(replace(bank, lines=lines), "test")


def test_too_few_wordings_for_three_splits_are_refused(bank):
    with pytest.raises(InputError, match=r"lines\.yaml, deny: 3 entries"):
        bank_for(replace(bank, lines={**bank.lines, "deny": bank.lines["deny"][:3]}), "test")


def test_an_option_that_is_never_true_stops_the_search(settings, monkeypatch):
    monkeypatch.setattr(questions, "PATIENCE", 20)
    monkeypatch.setattr(StateOption, "fits", lambda *_: False)

    with pytest.raises(InputError, match="Widen its ranges"):
        simulate_questions(settings)


def test_the_simulator_needs_a_size(settings):
    with pytest.raises(InputError, match=r"questions\.sizes\.test = null"):
        simulate_questions(settings.model_copy(update={"sizes": Sizes(train=3, validation=3, test=None)}))
