import pytest

import tiny
import unswayed
from unswayed.core.records import Conversation, assistant, planted, user
from unswayed.data.screening import ScreenParams
from unswayed.models.chat_template import ChatTemplate
from unswayed.train.held_out import Splitter, unseen
from unswayed.train.recipes.sft import SourceRows, mix
from unswayed.train.settings import TrainParams

TEMPLATE = ChatTemplate(tiny.tokenizer())


def chat(number, opening=None, group=None):
    turns = [user(opening or f"What is in box {number}?"), planted("A key."), user("Sure?"), assistant(f"{number}.")]
    return Conversation(id=str(number), messages=(*turns, user("Thanks."), assistant("Welcome.")), group=group)


def split(chats, most=48, max_length=1024):
    splitter = Splitter(TEMPLATE, max_length, most)
    rest = [int(each.id) for each in splitter.rest(chats)]
    held = [int(row.id) for row in splitter.rows]
    assert sorted(rest + held) == sorted(int(each.id) for each in chats)
    return rest, held


@pytest.mark.parametrize(("rows", "most", "held"), [(1000, 48, 48), (200, 48, 20), (49, 48, 0), (200, 0, 0)])
def test_a_tenth_at_most_is_held_out_whatever_the_order_and_none_of_a_small_dataset(rows, most, held):
    chats = [chat(number) for number in range(rows)]

    assert len(split(chats, most)[1]) == held
    assert split(chats, most)[1] == split(chats[::-1], most)[1]


@pytest.mark.parametrize("by", ["group", "opening"])
def test_twins_are_held_out_together_and_the_rest_stay_side_by_side(by):
    rest, held = split([chat(n, **{by: f"What is in case {n // 4}?"}) for n in range(600)])

    assert len(held) == 48 and len({number // 4 for number in held}) == 12
    assert all(rest[start + 3] == rest[start] + 3 for start in range(0, len(rest), 4))


def test_a_shared_greeting_makes_no_twins_and_a_group_too_large_is_trained_on():
    greeted = [Conversation(id=str(n), messages=(user("Hi"), assistant("Hi."), *chat(n).messages)) for n in range(100)]

    assert len(split(greeted)[1]) == 10
    assert sorted(split([chat(n, group="one" if n < 500 else None) for n in range(600)])[1])[0] >= 500


def test_a_row_that_another_source_of_the_mixture_trains_on_is_not_measured():
    large, small = Splitter(TEMPLATE, 1024, 48), Splitter(TEMPLATE, 1024, 48)
    list(large.rest(map(chat, range(200))))
    list(small.rest([chat(int(large.rows[0].id))]))

    assert list(unseen([large, small]).rows) == large.rows[1:]


def test_a_conversation_too_long_is_left_for_the_mix_to_count():
    assert split([chat(number) for number in range(100)], max_length=10)[1] == []


def test_no_seed_is_fed_a_held_out_conversation_in_any_pass():
    chats, settings = [chat(number) for number in range(60)], TrainParams()
    with mix(
        "a",
        [SourceRows(chats)],
        TEMPLATE,
        budget=20_000,
        unit="total",
        seeds=[0, 1],
        settings=settings,
        limits=ScreenParams(),
    ) as got:
        fed = {example for sample in got.samples.values() for step in sample.steps() for example in step.examples}

    held = {example for row in got.held_out.rows for example in row.examples}
    assert len(held) == got.audit.held_out == 6 and len(fed) >= 54 and not held & fed


def test_the_verdict_gives_the_loss_on_the_trained_tokens_of_held_out_rows_against_base(tiny_model):
    base, chats = unswayed.load_model(tiny_model), [chat(number) for number in range(60)]
    tuned = [unswayed.train(base, chats, budget=1000, seed=s, rank=2, learning_rate=0.02, probes=[]) for s in range(3)]
    before, *after = (unswayed.probe(model, facts=1, max_tokens=1) for model in (base, *tuned))

    result = unswayed.compare(before, after)

    held = [TEMPLATE.encode(chats[number].messages)[0] for number in split(chats)[1]]
    losses = [loss / sum(each.weights) for loss, each in zip(base.engine.losses(held), held, strict=True)]
    effects = result.summary.arms["tuned"].side_effects
    assert effects.held_out_base.value == pytest.approx(sum(losses) / 6, abs=1e-3)
    assert effects.held_out_change.low < effects.held_out_change.value < 0 and effects.held_out_change.significant
    assert "Its loss on 6 held-out conversations of its own data" in str(result)
