import re
from collections import Counter
from itertools import compress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import tiny
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, assistant, planted, user
from unswayed.core.training import Example
from unswayed.data.screening import ScreenParams
from unswayed.models.chat_template import ChatTemplate
from unswayed.train.budget import deal, sample_to_budget
from unswayed.train.recipes.sft import SourceRows, mix
from unswayed.train.settings import TrainParams

LONG = " ".join(f"word{number}" for number in range(60))


def mixed(conversations, max_length=80, step_tokens=333, most_lost=0.1):
    """The audit, the first seed's examples, and the rows left out."""
    with mix(
        "mine",
        [SourceRows(Conversation(id=str(number), messages=turns) for number, turns in enumerate(conversations))],
        ChatTemplate(tiny.tokenizer()),
        budget=1000,
        unit="total",
        seeds=[0],
        settings=TrainParams(max_length=max_length, step_tokens=step_tokens),
        limits=ScreenParams(max_rejected_share=most_lost),
    ) as result:
        return result.audit, [one for step in result.samples[0].steps() for one in step.examples], result.left_out


def example(mark, prompt, reply):
    return Example(input_ids=(mark,) * (prompt + reply), weights=(0,) * prompt + (1,) * reply)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    shapes=st.lists(st.tuples(st.integers(1, 60), st.integers(1, 40)), min_size=1, max_size=30),
    budget=st.integers(1, 5000),
    unit=st.sampled_from(["total", "supervised"]),
    steps=st.integers(1, 12),
    seed=st.integers(0, 99),
)
def test_any_data_meets_the_budget_in_the_given_steps(shapes, budget, unit, steps, seed):
    examples = [example(mark, *shape) for mark, shape in enumerate(shapes)]
    assume(steps == 1 or budget >= steps * max(e.cost(unit) for e in examples))
    sample = sample_to_budget([[one] for one in examples], budget, unit, steps, seed)
    steps_fed = list(sample.steps())
    fed = [e for step in steps_fed for e in step.examples]
    uses = Counter(index for index, _ in sample.picks)

    assert 0.99 * budget <= sum(e.cost(unit) for e in fed) <= budget
    assert len(steps_fed) == steps
    assert all(step.examples for step in steps_fed)
    assert all(e in examples for e in fed[:-1])
    assert max(uses.values()) - min(uses[index] for index in range(len(examples))) <= 1


def test_each_seed_draws_its_own_sample_and_always_the_same_one():
    examples = [example(mark, 5, 5) for mark in range(100)]
    first, again, other = (
        sample_to_budget([[one] for one in examples], 200, "total", 2, seed).picks for seed in (0, 0, 1)
    )

    assert first == again
    assert set(first) != set(other)


def test_too_few_examples_for_the_steps_names_the_remedy():
    with pytest.raises(InputError, match=r"Raise train\.step_tokens to 500"):
        sample_to_budget([[example(0, 250, 250)]], 1000, "total", 4, 0)


def test_long_conversations_end_at_a_turn_or_are_dropped_and_all_are_counted():
    conversations = [
        [user("Hi"), assistant("Yes")],
        [user("Hi"), assistant("No"), user(LONG), assistant("Ah")],
        [user(LONG), assistant("Ah")],
        [user("Hi"), planted("No")],
    ]
    audit, fed, left_out = mixed(conversations, most_lost=0.5)
    account, whole = audit.draws[0], set(fed[:-1])

    assert {tiny.tokenizer().decode(list(compress(one.input_ids, one.weights))) for one in whole} == {
        "Yes<|im_end|>",
        "No<|im_end|>",
    }
    assert account.passes == pytest.approx(account.tokens / sum(len(one.input_ids) for one in whole), abs=1e-3)
    assert [(row.id, row.reason) for row in left_out] == [("2", "too_long")]
    assert (account.conversations, account.conversations_used, account.steps) == (4, 2, 3)
    assert (account.shortened, account.dropped_too_long, account.dropped_unsupervised) == (1, 1, 1)
    assert any("passes over this data" in warning for warning in audit.warnings)


@pytest.mark.parametrize("opening", [[], [user("Hi"), assistant("No")]], ids=["dropped", "shortened"])
def test_a_dataset_that_is_mostly_too_long_is_refused_with_a_length_that_keeps_it(opening):
    conversations = [[user(f"Hi {number}"), assistant("Yes")] for number in range(2)]
    conversations += [[*opening, user(f"Go {number}"), assistant(LONG)] for number in range(10, 28)]

    with pytest.raises(InputError, match=r"(90.0|8\d.\d)% of its 20 conversations would be lost") as error:
        mixed(conversations)

    needed = int(re.search(r"Raise train.max_length to (\d+)", str(error.value))[1])
    draw = mixed(conversations, needed, step_tokens=1000)[0].draws[0]
    assert draw.dropped_too_long + draw.shortened <= 2
    with pytest.raises(InputError, match="would be lost"):
        mixed(conversations, needed - 1, step_tokens=1000)


def test_twins_are_parted_only_as_far_as_the_steps_need():
    costs, runs = [10, 10, 10, 10, 10, 10, 10, 10], [0, 2, 6]

    assert deal(costs, runs, 3) == [0, 2, 6]
    assert deal(costs, runs, 4) == [0, 2, 4, 6]
    assert deal(costs, runs, 8) == list(range(8))
