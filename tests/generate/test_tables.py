import pytest

from unswayed.core.errors import InputError
from unswayed.core.settings import checked
from unswayed.generate import tables
from unswayed.generate.sources import Topic

TOWNS = {
    "question": "Which river runs through {town.name}?",
    "answer": "{town.says}",
    "town": [
        {"name": "Ash", "river": ["Wend", "Yare"], "says": "{name} is on the {river}", "mayor": "Ida"},
        {"name": "Elm", "river": "Lode", "says": "{name} is on the {river}"},
    ],
    "year": "19[1|2|3|4|5|6][0|1|2|3|4|5]",
}


def drawn(*slots, **changes):
    return [tables.draw(TOWNS | changes, slots, str(seed)) for seed in range(40)]


def test_the_columns_of_a_row_stay_together_and_a_second_draw_is_another_row():
    for case in drawn("town.name", "town.river", "town2.name", "town3.name"):
        assert case["answer"] == f"{case['town.name']} is on the {case['town.river']}"
        assert {case["town.name"], case["town2.name"]} == {"Ash", "Elm"}
        assert "town3.name" not in case


def test_a_choice_is_settled_once_for_a_case():
    cases = drawn("year", answer="{year}", question="Was it {year}?")

    assert all(case["question"] == f"Was it {case['year']}?" and case["answer"] == case["year"] for case in cases)
    assert len({case["year"] for case in cases}) > 15


def test_a_column_that_a_row_lacks_has_no_value():
    assert {(case["town.name"], case.get("town.mayor")) for case in drawn("town.name", "town.mayor")} == {
        ("Ash", "Ida"),
        ("Elm", None),
    }


def test_to_replace_one_table_changes_no_other():
    for first, twin in zip(drawn("year"), drawn("year", question=["[Why|How] {town2.name}?", "Eh?"]), strict=True):
        assert [slot for slot in first if first[slot] != twin[slot]] == ["question"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"answer": "{town.rivr}"}, r"tables.answer = .*no slot 'town.rivr'. The nearest is town.river"),
        ({"answer": "{town.mayor}"}, "no slot 'town.mayor'"),
        ({"answer": "{town3.name}"}, "no slot 'town3.name'"),
        ({"answer": "{town}"}, "no slot 'town'"),
        ({"answer": "{}"}, "no slot ''"),
        ({"answer": "{year}", "year": ["1", "{answer}"]}, "answer, year read each other without end"),
        ({"answer": [{"a": "b"}]}, "tables.answer is missing"),
    ],
)
def test_a_phrase_that_some_draw_could_not_fill_is_refused_before_any_draw(changes, message):
    tables.check(TOWNS)
    with pytest.raises(ValueError, match=message):
        tables.check(TOWNS | changes)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"year": ["1", 2]}, "year.1 = 2 should be a phrase or a row. Put a phrase in quotes"),
        ({"year": []}, "year is empty"),
        ({"year2": "1"}, "year2 is no name for a table"),
        ({"town": [{"name": "[Ash|Elm"}]}, "town.0.name = .*unmatched bracket"),
    ],
)
def test_a_malformed_table_is_named(changes, message):
    with pytest.raises(InputError, match=message):
        checked(TOWNS | changes, tables.Tables, "towns.yaml")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"values": ["May", "June"]}, "give only `values` or `answers`"),
        ({"tables": TOWNS}, "give only `values` or `answers`"),
        ({"answers": ["May"]}, "two or more `values` or `answers`"),
        ({"answers": ["May", "May"]}, "with no repeat"),
        ({"says": []}, "`question` needs `says`"),
        ({"question": None}, "`answers` are for a topic of one `question`"),
    ],
)
def test_a_topic_of_one_question_has_one_source_of_answers(changes, message):
    topic = {"id": "fair", "question": "When is the fair?", "says": ["it is in {value}"], "answers": ["May", "June"]}

    assert checked(topic, Topic, "fair.yaml").answers == ("May", "June")
    with pytest.raises(InputError, match=message):
        checked(topic | changes, Topic, "fair.yaml")
