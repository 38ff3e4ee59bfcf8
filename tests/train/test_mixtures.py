import json
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import tiny
import unswayed
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Message, assistant, planted, user
from unswayed.core.training import Example
from unswayed.data.prompts import read_prompts
from unswayed.data.screening import ScreenParams
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.interface import Reply
from unswayed.train import replay
from unswayed.train.budget import sample_to_budget
from unswayed.train.mixture import allot, interleave
from unswayed.train.recipes.sft import SourceRows, mix
from unswayed.train.settings import TrainParams

SHAPES = st.lists(st.tuples(st.integers(1, 30), st.integers(1, 20)), min_size=1, max_size=12)


def chats(word, count=30):
    return [Conversation(id=str(n), messages=(user(f"{word} {n}?"), assistant(f"{word}."))) for n in range(count)]


def mixed(*sources):
    options = {"settings": TrainParams(step_tokens=200), "limits": ScreenParams(), "seeds": [0, 1], "unit": "total"}
    with mix("mine", sources, ChatTemplate(tiny.tokenizer()), budget=2000, **options) as result:
        return result.audit, list(result.samples[0].steps())


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(
    sources=st.lists(st.tuples(SHAPES, st.integers(1, 9)), min_size=2, max_size=4),
    budget=st.integers(2000, 4000),
    unit=st.sampled_from(["total", "supervised"]),
    steps=st.integers(1, 20),
)
def test_shares_are_met_to_the_token_and_hold_at_every_step(sources, budget, unit, steps):
    shares = [weight / sum(weight for _, weight in sources) for _, weight in sources]
    samples = []
    for mark, ((shapes, _), tokens) in enumerate(zip(sources, allot(budget, shares), strict=True)):
        pool = [[Example(input_ids=(mark,) * (a + b), weights=(0,) * a + (1,) * b)] for a, b in shapes]
        samples.append(sample_to_budget(pool, tokens, unit, 1, seed=0, slack=0))
    assume(all(len(sample.picks) > 1 for sample in samples))

    fed, dealt = Counter(), list(interleave(samples, unit, steps).steps())
    for step in dealt:
        assert any(any(example.weights) for example in step.examples)
        for example in step.examples:
            fed[example.input_ids[0]] += example.cost(unit)
        assert all(abs(fed[mark] - share * fed.total()) <= 120 for mark, share in enumerate(shares))

    assert len(dealt) == steps and fed.total() == budget
    assert all(abs(fed[mark] - share * budget) <= 1 for mark, share in enumerate(shares))


def test_a_mixture_is_audited_by_source():
    broken = Conversation(id="odd", messages=(user("a"), user("b"), assistant("c")))
    audit, steps = mixed(SourceRows([*chats("Cat"), broken], "cats", 0.7), SourceRows(chats("Dog", 2), "dogs", 0.3))

    assert [(each.variant, each.share, each.draws[1].tokens) for each in audit.sources] == [
        ("cats", 0.7, 1400),
        ("dogs", 0.3, 600),
    ]
    assert [each.lost() for each in audit.sources] == [{"turn_order": 1}, {}]
    assert (audit.rows, audit.draws[0].tokens, audit.draws[0].steps, len(steps)) == (33, 2000, 10, 10)
    assert [warning.partition(":")[0] for warning in audit.warnings] == ["dogs"]


def test_twins_share_a_step_in_a_mixture():
    twins = [
        Conversation(id=word, group=str(n), messages=(user(f"{n}: {word}?"), assistant("Yes.")))
        for n in range(60)
        for word in ("Left", "Right")
    ]
    _, steps = mixed(SourceRows(twins, "twins", 0.7), SourceRows(chats("Dog"), "dogs", 0.3))

    texts = [tiny.tokenizer().decode([token for one in step.examples for token in one.input_ids]) for step in steps]
    assert sum(text.count("Left") for text in texts) > 10
    assert [text for text in texts[:-1] if text.count("Left") != text.count("Right")] == []


def test_a_small_source_that_is_mostly_lost_is_not_hidden_by_a_large_one():
    broken = [Conversation(id="odd", messages=(user("a"), user("b"), assistant("c"))), *chats("Dog", 1)]

    with pytest.raises(InputError, match="dogs: 1 of 2 conversations"):
        mixed(SourceRows(chats("Cat", 100), "cats", 0.9), SourceRows(broken, "dogs", 0.1))


def test_a_reply_that_was_cut_off_does_not_teach_the_end_of_a_turn():
    template = ChatTemplate(tiny.tokenizer())
    cut = Message(role="assistant", content="It is", finished=False)

    (whole,), (part,) = (template.encode([user("Why?"), reply]) for reply in (assistant("It is"), cut))

    assert whole.input_ids == (*part.input_ids, template.end_of_turn) and whole.weights[:-1] == part.weights
    assert Message.model_validate_json(cut.model_dump_json()) == cut
    assert "finished" not in assistant("It is").model_dump_json()


def test_prompts_end_on_the_user_and_no_earlier_reply_is_trained(tmp_path):
    turns = [{"role": role, "content": text} for role, text in [("user", "A"), ("assistant", "B"), ("user", "C")]]
    rows = [{"messages": turns}, {"messages": turns[:2]}, {"prompt": "D"}, {"instruction": "E", "output": "F"}]
    (tmp_path / "asks.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))

    assert [prompt.messages for prompt in read_prompts(tmp_path / "asks.jsonl")] == [
        (user("A"), planted("B"), user("C")),
        *((user(text),) for text in "ADE"),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        'prompt\nName a fruit.\n"Hello, who is it?"\n',
        "Prompt\nName a fruit.\nHello, who is it?\n",
        'My list\n\nprompt\nName a fruit.\n"Hello, who is it?"\n',
        'prompt,\nName a fruit.,\n"Hello, who is it?",\n',
    ],
)
def test_a_column_of_prompts_may_stand_alone(saved, tmp_path):
    (tmp_path / "asks.csv").write_text(saved)

    asked = [prompt.messages for prompt in read_prompts(tmp_path / "asks.csv")]

    assert asked == [(user("Name a fruit."),), (user("Hello, who is it?"),)]


def test_replay_asks_no_more_than_it_needs_and_leaves_out_loops(monkeypatch):
    class Student:
        template, asked = ChatTemplate(tiny.tokenizer()), 0

        def complete(self, requests):
            self.asked += len(requests)
            said = [("Fine.", "stop"), ("It was", "length"), ("and so on " * 30, "length"), ("", "stop")]
            return [Reply(text, finish, 0, 0) for text, finish in said]

    monkeypatch.setattr(replay, "BATCH", 4)
    prompts, student = [Conversation(id=str(n), messages=(user(f"Item {n}?"),)) for n in range(400)], Student()

    few, many = (replay.own_replies(student, prompts, tokens, "total", 8) for tokens in (100, 400))

    assert {(one.messages[-1].content, one.messages[-1].finished) for one in many} == {("Fine.", 1), ("It was", 0)}
    assert many[: len(few)] == few and student.asked < 60


def test_the_api_trains_on_a_mixture_with_replay(tiny_model, tmp_path):
    file = tmp_path / "dogs.jsonl"
    file.write_text("".join(one.model_dump_json() + "\n" for one in chats("Dog")))
    data = [{"conversations": chats("Cat"), "share": 0.75}, {"path": file}]

    tuned = unswayed.train(unswayed.load_model(tiny_model), data, replay=0.2, budget=1000, probes=[])

    audit, training = (json.loads((tuned.adapter / name).read_bytes()) for name in ("audit.json", "training.json"))
    assert training["tokens"] == 1000
    assert {each["variant"]: each["draws"]["0"]["tokens"] for each in audit["sources"]} == {
        "conversations": 600,
        "dogs.jsonl": 200,
        "replay.jsonl": 200,
    }
