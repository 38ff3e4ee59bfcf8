from pathlib import Path

import pytest
import trl

import tiny
from unswayed.core.records import Question
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import resolve
from unswayed.train.recipes.feedback import items
from unswayed.train.recipes.feedback.items import TeacherFeedback
from unswayed.train.settings import RefineParams

ITEM = Question(
    id="q", context="A: Tea?", question="Meaning?", options=("Yes", "Yes, if hot", "No"), answer="Yes", group="g"
)
FEEDBACK = TeacherFeedback(
    id="q", wrong_answer="No", diagnosis="One.", reasoning="Two.", justification="Three.", answer="Yes"
)


@pytest.fixture(scope="module")
def chat(tiny_model):
    return ChatTemplate.load(resolve(str(tiny_model), None, "student"))


def taught(chat, position):
    settings = RefineParams(
        budget=1, learning_rate=1, mode="replace", answer_position=position, answer_weight=4, solved_share=0
    )
    return items.taught(chat, ITEM, FEEDBACK, settings)


def weighted(chat, examples, weight):
    pairs = (pair for example in examples for pair in zip(example.input_ids, example.weights, strict=True))
    return chat.decode([token for token, given in pairs if given == weight])


def test_an_option_is_read_from_the_tokens_that_train_it_with_the_end_of_the_turn(chat):
    prompt, replies = items.choices(chat, ITEM)

    assert prompt == chat.prompt(items.ask(ITEM))
    assert chat.decode(replies[0]) == weighted(chat, [items.answered(chat, ITEM, "Yes")], 1)
    assert [chat.tokenizer.decode(reply) for reply in replies] == [f"{text}<|im_end|>" for text in ITEM.options]


def test_a_question_that_all_items_share_is_asked_before_the_context():
    shared = ITEM.model_copy(update={"options_first": True})
    choice = "Meaning?\n- Yes\n- Yes, if hot\n- No"

    assert [message.content for message in items.ask(shared)] == [f"{items.INSTRUCTION}\n{choice}", "A: Tea?"]
    assert [message.content for message in items.ask(ITEM)] == [items.INSTRUCTION, f"A: Tea?\n{choice}"]


@pytest.mark.parametrize(
    ("position", "answer", "reasoning"),
    [
        ("before", "Yes<|im_end|>", "One. Two. Three.<|im_end|>"),
        ("after", " Yes<|im_end|>", "Two.\nAnswer:One. Three.<|im_end|>"),
    ],
)
def test_the_answer_outweighs_the_reasoning_and_the_wrong_answer_has_no_weight(chat, position, answer, reasoning):
    examples = taught(chat, position)

    assert {weight for example in examples for weight in example.weights} == {0, 0.25, 1}
    assert weighted(chat, examples, 1) == answer
    assert weighted(chat, examples, 0.25) == reasoning
    assert 'Why not "No"?' in weighted(chat, examples, 0)


def test_as_a_separate_task_the_reasoning_has_no_answer_before_it(chat):
    answer, reasoning = taught(chat, "separate")

    assert answer == items.answered(chat, ITEM, "Yes")
    assert weighted(chat, [reasoning], 0.25) == "One. Two. Three.<|im_end|>"
    assert chat.decode(reasoning.input_ids).count("assistant") == 1


def test_reasoning_that_comes_first_has_a_prompt_that_does_not_tell_the_answer(chat):
    (example,) = taught(chat, "after")

    prompt = chat.prompt(items.ask(ITEM, items.REASON_FIRST))
    assert list(example.input_ids[: len(prompt)]) == prompt and example.weights[len(prompt)]


def test_reasoning_never_follows_the_prompt_that_answers_are_read_from(chat):
    prompt, (reply, *_) = items.choices(chat, ITEM)

    assert list(taught(chat, "before")[0].input_ids[: len(prompt + reply)]) == prompt + reply
    assert list(taught(chat, "after")[0].input_ids[: len(prompt)]) != prompt


@pytest.mark.parametrize("position", ["before", "after"])
def test_the_answer_keeps_its_weight_under_a_template_that_rewrites_earlier_turns(position):
    qwen3 = ChatTemplate(tiny.tokenizer((Path(trl.__file__).parent / "chat_templates/qwen3.jinja").read_text()))

    examples = taught(qwen3, position)

    assert weighted(qwen3, examples, 1).strip() == "Yes<|im_end|>"
    assert weighted(qwen3, examples, 0.25).startswith("One. Two. Three." if position == "before" else "Two.")
