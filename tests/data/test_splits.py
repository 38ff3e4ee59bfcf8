from collections import Counter
from itertools import combinations

import pytest
from pydantic import ValidationError

from unswayed.core.errors import InputError
from unswayed.core.records import Question
from unswayed.data.splits import QuestionParams, split_questions


def question(number, **changes):
    fields = {"id": str(number), "context": f"Text {number}.", "question": "Well?", "options": ("yes", "no")}
    return Question(**{**fields, "answer": "no" if number % 4 else "yes", "group": f"g{number // 5}", **changes})


def configured(train=None, test=None, **changes):
    fields = {"data": "mine.csv", "columns": {}, "seed": 0, "balance": False, "excerpt_turns": 2}
    sizes = {"train": train, "validation": None, "test": test}
    return QuestionParams(**{**fields, "sizes": sizes, "shares": {"validation": 0.1, "test": 0.2}, **changes})


def split(rows, **changes):
    notes = Counter()
    splits = split_questions(rows, configured(**changes), notes)
    left_out = sum(count for reason, count in notes.items() if reason.startswith("left out"))
    assert sum(map(len, splits.values())) + left_out == len(rows)
    return splits, +notes


ROWS = [question(number) for number in range(200)]


def test_a_file_with_no_splits_is_split_by_group_in_the_given_shares():
    splits, notes = split(ROWS)

    assert {name: len(rows) for name, rows in splits.items()} == {"train": 140, "validation": 20, "test": 40}
    assert all(row.split == name for name, rows in splits.items() for row in rows) and not notes
    for one, other in combinations(splits.values(), 2):
        assert not {row.group for row in one} & {row.group for row in other}


def test_the_split_follows_the_seed_and_not_the_order_of_the_rows():
    assert split(ROWS[::-1]) == split(ROWS)
    assert split(ROWS, seed=1)[0]["test"] != split(ROWS)[0]["test"]


@pytest.mark.parametrize("balance", [False, True])
def test_the_train_size_leaves_the_test_set_alone(balance):
    small, large = (split(ROWS, train=size, test=10, balance=balance)[0] for size in (10, 50))

    assert small["test"] == large["test"] and len(small["test"]) == 10
    assert small["train"] == large["train"][:10]


def test_balancing_makes_the_labels_equally_common_in_each_split():
    splits, _ = split(ROWS, balance=True, train=21)

    assert len(splits["train"]) == 20
    for rows in splits.values():
        assert sum(row.answer == "yes" for row in rows) == len(rows) / 2 > 0


def test_a_files_own_test_set_is_kept_and_validation_comes_out_of_train():
    splits, _ = split([question(number, split="test" if number < 50 else "train") for number in range(200)])

    assert {int(row.id) for row in splits["test"]} == set(range(50))
    assert len(splits["validation"]) == 20


def test_a_test_set_whose_answers_are_withheld_is_counted_and_replaced():
    withheld = [question(number, split="test", answer="") for number in range(200, 230)]
    filed = [question(number, split="validation" if number < 20 else "train") for number in range(200)]
    splits, notes = split(filed + withheld)

    assert notes == {"left out: no answer": 30}
    assert {int(row.id) for row in splits["validation"]} == set(range(20)) and len(splits["test"]) == 40


def test_what_a_files_train_split_shares_with_its_test_split_leaves_train():
    rows = [question(number, split="test" if number < 12 else "train") for number in range(100)]
    splits, notes = split([*rows, question(500, context="Text 0.", split="train")])

    assert len(splits["test"]) == 12
    assert notes == {"left out of train: its group is in test": 3, "left out: repeats another question": 1}


def test_a_lone_test_file_is_split_afresh_with_a_note():
    splits, notes = split([question(number, split="test") for number in range(200)])

    assert len(splits["train"]) == 140
    assert notes == {"split afresh: the data has only a test split": 200}


@pytest.mark.parametrize(
    ("odd_one", "first"),
    [({}, True), ({"question": "So?"}, False), ({"options": ("no", "yes")}, False), ({"context": ""}, False)],
)
def test_the_options_go_first_only_where_the_context_alone_differs(odd_one, first):
    splits, _ = split([*ROWS, question(200, **odd_one)])

    assert {row.options_first for rows in splits.values() for row in rows} == {first}


def test_repeated_ids_are_made_distinct():
    splits, notes = split([question(number, id="same") for number in range(30)])

    assert len({row.id for rows in splits.values() for row in rows}) == 30
    assert notes == {"renamed: a repeated id": 29}


@pytest.mark.parametrize(
    ("rows", "changes", "message"),
    [
        ([], {}, "no question has an answer"),
        (ROWS[:10], {}, "too few to make a test split"),
        ([question(0, split="test"), question(9, split="validation")], {}, "none to train on"),
        ([*ROWS, question(900, options=("no", "maybe", "yes"))], {"balance": True}, "needs one set of options"),
        ([question(number, answer="no") for number in range(50)], {"balance": True}, "has the answer 'yes'"),
        (ROWS, {"balance": True, "test": 1}, "too few for 2 labels"),
    ],
)
def test_data_that_cannot_be_split_as_asked_is_refused(rows, changes, message):
    with pytest.raises(InputError, match=message):
        split(rows, **changes)


@pytest.mark.parametrize("changes", [{"data": None}, {"shares": {"validation": 0.5, "test": 0.5}}, {"test": 0}])
def test_impossible_settings_are_refused(changes):
    with pytest.raises(ValidationError):
        configured(**changes)
