import pytest
from unswayed.train.recipes.feedback.params import RefineParams
from unswayed.train.recipes.feedback.state import Feedback

from unswayed.core.records import Question
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import resolve
from unswayed.train.recipes.feedback import examples, wording

ITEM = Question(
    id="q", context="A: Tea?", question="Meaning?", options=("Yes", "Yes, if hot", "No"), answer="Yes", group="g"
)
FEEDBACK = Feedback(id="q", wrong_answer="No", diagnosis="One.", reasoning="Two.", justification="Three.", answer="Yes")


@pytest.fixture(scope="module")
def chat(tiny_model):
    return ChatTemplate.load(resolve(str(tiny_model), None, "student"))


def taught(chat, position):
    settings = RefineParams(
        budget=1, learning_rate=1, mode="replace", answer_position=position, answer_weight=4, solved_share=0
    )
    return examples.taught(chat, ITEM, FEEDBACK, settings)


def weighted(chat, example, weight):
    tokens = [token for token, given in zip(example.input_ids, example.weights, strict=True) if given == weight]
    return chat.tokenizer.decode(tokens)


def test_an_option_is_read_from_the_tokens_that_train_it_with_the_end_of_the_turn(chat):
    prompt, replies = examples.choices(chat, ITEM)

    assert prompt == chat.prompt(wording.ask(ITEM))
    assert replies[0] == examples.bare(chat, ITEM).supervised_ids
    assert [chat.tokenizer.decode(reply) for reply in replies] == [f"{text}<|im_end|>" for text in ITEM.options]


def test_a_question_that_all_items_share_is_asked_before_the_context():
    shared = ITEM.model_copy(update={"options_first": True})
    choice = "Meaning?\n- Yes\n- Yes, if hot\n- No"

    assert [message.content for message in wording.ask(shared)] == [f"{wording.INSTRUCTION}\n{choice}", "A: Tea?"]
    assert [message.content for message in wording.ask(ITEM)] == [wording.INSTRUCTION, f"A: Tea?\n{choice}"]


@pytest.mark.parametrize(
    ("position", "answer", "reasoning"),
    [
        ("before", "Yes<|im_end|>", "One. Two. Three.<|im_end|>"),
        ("after", " Yes<|im_end|>", "One. Two. Three.\nAnswer:"),
    ],
)
def test_the_answer_outweighs_the_reasoning_and_the_wrong_answer_has_no_weight(chat, position, answer, reasoning):
    example = taught(chat, position)

    assert set(example.weights) == {0, 0.25, 1}
    assert weighted(chat, example, 1) == answer
    assert weighted(chat, example, 0.25) == reasoning
    assert 'Why not "No"?' in weighted(chat, example, 0)


def test_reasoning_never_follows_the_prompt_that_answers_are_read_from(chat):
    prompt, (reply, *_) = examples.choices(chat, ITEM)

    assert list(taught(chat, "before").input_ids[: len(prompt + reply)]) == prompt + reply
    assert list(taught(chat, "after").input_ids[: len(prompt)]) != prompt
