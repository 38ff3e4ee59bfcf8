"""An item as tokens: to train on bare, to train on with its feedback, and to read an answer from."""

from collections.abc import Sequence
from itertools import takewhile

from unswayed.core.records import Question, assistant, user
from unswayed.core.training import Example
from unswayed.models.chat_template import ChatTemplate
from unswayed.train.recipes.feedback import wording
from unswayed.train.recipes.feedback.params import RefineParams
from unswayed.train.recipes.feedback.state import Feedback

# Reasoning comes only when it is asked for, so the plain instruction is always followed by a bare option.
REASON_FIRST = "Explain, then give the right option."


def bare(chat: ChatTemplate, item: Question) -> Example:
    return _answered(chat, item, item.answer)


def taught(chat: ChatTemplate, item: Question, feedback: Feedback, settings: RefineParams) -> Example:
    """The wrong answer is stated in a user's turn, where no loss falls."""
    why_not = f'Why not "{feedback.wrong_answer}"?'
    reasoning = f"{feedback.diagnosis} {feedback.reasoning} {feedback.justification}"
    if settings.answer_position == "before":
        whole = chat.encode([*wording.ask(item), assistant(item.answer), user(why_not), assistant(reasoning)])
        answer = range(_shared([whole.input_ids, bare(chat, item).input_ids]))
    else:
        question = wording.ask(item, REASON_FIRST, why_not)
        whole = chat.encode([*question, assistant(f"{reasoning}\nAnswer: {item.answer}")])
        unanswered = chat.encode([*question, assistant(f"{reasoning}\nAnswer:")])
        answer = range(_shared([whole.input_ids, unanswered.input_ids]), len(whole.input_ids))
    # Scaling the reasoning down leaves an answer the same weight here as in every bare example.
    weights = (weight if at in answer else weight / settings.answer_weight for at, weight in enumerate(whole.weights))
    return Example(input_ids=whole.input_ids, weights=tuple(weights))


def choices(chat: ChatTemplate, item: Question) -> tuple[list[int], list[list[int]]]:
    """The prompt, and for each option the very tokens that training on it would supervise.

    They include the end of the turn: without it, "Yes" could never lose to "Yes, on a condition".
    """
    examples = [_answered(chat, item, option) for option in item.options]
    spans = [[at for at, weight in enumerate(example.weights) if weight] for example in examples]
    start = min(_shared([example.input_ids for example in examples]), *(span[0] for span in spans))
    replies = [list(example.input_ids[start : span[-1] + 1]) for example, span in zip(examples, spans, strict=True)]
    return list(examples[0].input_ids[:start]), replies


def _answered(chat: ChatTemplate, item: Question, option: str) -> Example:
    return chat.encode([*wording.ask(item), assistant(option)])


def _shared(rows: Sequence[Sequence[int]]) -> int:
    """The length of the rows' common prefix."""
    return sum(1 for _ in takewhile(lambda column: len(set(column)) == 1, zip(*rows, strict=False)))
