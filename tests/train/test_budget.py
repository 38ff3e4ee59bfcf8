import tempfile
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from unswayed.train.dataset import TokenizedDataset
from unswayed.train.mixing import warnings_about, write_sample

import tiny
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, assistant, planted, user
from unswayed.core.training import Example
from unswayed.models.chat_template import ChatTemplate
from unswayed.train.budget import draw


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
    sample = draw(examples, budget, unit, steps, seed)
    fed = [e for step in sample.steps for e in step.examples]
    uses = Counter(sample.indices)

    assert 0.99 * budget <= sum(e.cost(unit) for e in fed) <= budget
    assert len(sample.steps) == steps
    assert all(step.examples for step in sample.steps)
    assert all(e in examples for e in fed[:-1])
    assert max(uses.values()) - min(uses[index] for index in range(len(examples))) <= 1


def test_each_seed_draws_its_own_sample_and_always_the_same_one():
    examples = [example(mark, 5, 5) for mark in range(100)]
    first, again, other = (draw(examples, 200, "total", 2, seed).indices for seed in (0, 0, 1))

    assert first == again
    assert set(first) != set(other)


def test_too_few_examples_for_the_steps_names_the_remedy():
    with pytest.raises(InputError, match=r"Raise train\.step_tokens to 500"):
        draw([example(0, 250, 250)], 1000, "total", 4, 0)


def test_long_conversations_end_at_a_turn_or_are_dropped_and_all_are_counted(tmp_path):
    chat, long = ChatTemplate(tiny.tokenizer()), "word " * 200
    conversations = [
        [user("Hi"), assistant("Yes")],
        [user("Hi"), assistant("No"), user(long), assistant("Ah")],
        [user(long), assistant("Ah")],
        [user("Hi"), planted("No")],
    ]
    with tempfile.TemporaryFile() as spill:
        pool = TokenizedDataset(spill, chat, max_length=80)
        pool.fill((Conversation(id=str(i), messages=m) for i, m in enumerate(conversations)), "file")
        account = write_sample(pool, 1000, "total", 3, 0, tmp_path / "0.jsonl")

        assert [chat.decode(e.supervised_ids) for e in pool] == ["Yes<|im_end|>", "No<|im_end|>"]
        assert account.passes == pytest.approx(account.tokens / sum(len(e.input_ids) for e in pool), abs=1e-3)
    assert (account.conversations, account.conversations_used, account.steps) == (4, 2, 3)
    assert (account.shortened, account.dropped_too_long, account.dropped_unsupervised) == (1, 1, 1)
    assert "passes over this data" in warnings_about(account)[0]
