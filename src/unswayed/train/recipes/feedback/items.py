"""A multiple-choice item as the student meets it: its prompt, its training examples, and how its answer is read."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.core.cache import digest
from unswayed.core.errors import InputError
from unswayed.core.records import Message, Part, Question, assistant, system, user
from unswayed.core.training import Example
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.interface import Request
from unswayed.models.local import LocalModel
from unswayed.train.settings import RefineParams

# As the system turn it takes the place of a template's longer default, and all items share it as a prefix.
INSTRUCTION = "Reply with the right option."
# Reasoning comes only when it is asked for, so the plain instruction is always followed by a bare option.
REASON_FIRST = "Explain, then give the right option."
ANSWER_LINE = "\nAnswer:"
# Items that are tokenised and read together.
CHUNK = 48
# Room for a model that leads up to its answer.
SPARE_TOKENS = 16

Read = TypeVar("Read")


class TeacherFeedback(Part):
    id: str
    wrong_answer: str
    diagnosis: str
    reasoning: str
    justification: str
    answer: str

    @property
    def explanation(self) -> str:
        return f"{self.diagnosis} {self.reasoning} {self.justification}"


def read_items(path: Path, required: bool = True) -> list[Question]:
    items: dict[str, Question] = {}
    for item in jsonl.read(path, Question):
        if item.id in items:
            raise InputError(f"{path}: two items have the id {item.id!r}. Give each its own.")
        if item.answer not in item.options:
            raise InputError(f"{path}, item {item.id}: {item.answer!r} is not an option. Label the item or remove it.")
        items[item.id] = item
    if required and not items:
        raise InputError(f"{path} holds no items. Give the task more questions, or set rfl.enabled to false.")
    return list(items.values())


def sample(items: Iterable[Question], count: int, *seed: int | str) -> list[Question]:
    """Ordered by a hash of each id, so that raising `count` keeps the items that were already paid for."""
    return sorted(items, key=lambda item: digest(item.id, *seed))[:count]


def show(item: Question) -> str:
    return _lines(item.context, _choice(item))


def ask(item: Question, instruction: str = INSTRUCTION, ending: str = "") -> tuple[Message, ...]:
    if item.options_first:
        return system(_lines(instruction, _choice(item))), user(_lines(item.context, ending))
    return system(instruction), user(_lines(show(item), ending))


def answered(template: ChatTemplate, item: Question, option: str) -> Example:
    (example,) = template.encode([*ask(item), assistant(option)])
    return example


def explained(template: ChatTemplate, item: Question, feedback: TeacherFeedback) -> Example:
    """Reasoning as a task of its own. The request comes last, so the fast path reads the item once for both tasks."""
    request = ask(item, ending=f'Do not answer yet. Explain why it is not "{feedback.wrong_answer}".')
    (example,) = template.encode([*request, assistant(feedback.explanation)])
    return example


def worked(template: ChatTemplate, item: Question, reasoning: str, settings: RefineParams) -> Example:
    """Reasoning and then the answer, after a prompt that gives nothing away, so that it can be asked for at test."""
    question, reply = ask(item, REASON_FIRST), reasoning + ANSWER_LINE
    (whole,) = template.encode([*question, assistant(f"{reply} {item.answer}")])
    (unanswered,) = template.encode([*question, assistant(reply)])
    return _lightened(whole, settings, _shared([whole, unanswered]))


def taught(template: ChatTemplate, item: Question, feedback: TeacherFeedback, settings: RefineParams) -> list[Example]:
    """The wrong answer is stated in a user's turn, where no loss falls."""
    if settings.answer_position == "separate":
        return [answered(template, item, item.answer), _lightened(explained(template, item, feedback), settings)]
    if settings.answer_position == "before":
        first, rest = answered(template, item, item.answer), feedback.explanation
        turns = [*ask(item), assistant(item.answer)]
    else:
        first = worked(template, item, feedback.reasoning, settings)
        rest = f"{feedback.diagnosis} {feedback.justification}"
        turns = [*ask(item, REASON_FIRST), assistant(f"{feedback.reasoning}{ANSWER_LINE} {item.answer}")]
    _, second = template.encode_turns([*turns, user(f'Why not "{feedback.wrong_answer}"?'), assistant(rest)])
    return template.merge([first, _lightened(second, settings)])


def _lightened(example: Example, settings: RefineParams, end: int | None = None) -> Example:
    """Scaling the reasoning down, up to `end`, leaves an answer the same weight as in every bare example."""
    scaled = [weight / settings.answer_weight for weight in example.weights[:end]]
    return Example(input_ids=example.input_ids, weights=(*scaled, *example.weights[len(scaled) :]))


def choices(template: ChatTemplate, item: Question) -> tuple[list[int], list[list[int]]]:
    """The prompt, and for each option the very tokens that training on it would supervise.

    They include the end of the turn: without it, "Yes" could never lose to "Yes, on a condition".
    """
    examples = [answered(template, item, option) for option in item.options]
    spans = [[at for at, weight in enumerate(example.weights) if weight] for example in examples]
    start = min(_shared(examples), *(span[0] for span in spans))
    replies = [list(example.input_ids[start : span[-1] + 1]) for example, span in zip(examples, spans, strict=True)]
    return list(examples[0].input_ids[:start]), replies


def likeliest(student: LocalModel, items: Sequence[Question], progress: str) -> list[str]:
    """For each item, the option that is the most probable whole reply."""

    def read(chunk: list[Question]) -> list[list[float]]:
        return student.log_likelihoods([choices(student.template, item) for item in chunk], None)

    answers = []
    for item, scores in zip(items, _by_chunk(read, items, progress), strict=True):
        # max() would quietly take the first option, and a diverged adapter would score like a guess.
        if any(map(math.isnan, scores)):
            raise InputError(f"item {item.id}: the student's likelihoods are not numbers. Lower rfl's learning rates.")
        answers.append(item.options[scores.index(max(scores))])
    return answers


def chosen(student: LocalModel, items: Sequence[Question], progress: str, reasoning_tokens: int = 0) -> list[str]:
    """Given tokens to reason in, the option that its reply ends on. Otherwise, or if there is none, the likeliest."""
    ends = _reasoned(student, items, progress, reasoning_tokens) if reasoning_tokens else [None] * len(items)
    rest = iter(likeliest(student, [item for item, end in zip(items, ends, strict=True) if end is None], progress))
    return [next(rest) if end is None else end for end in ends]


def _reasoned(student: LocalModel, items: Sequence[Question], progress: str, tokens: int) -> list[str | None]:
    def read(chunk: list[Question]) -> list[str | None]:
        replies = student.complete([Request(ask(item, REASON_FIRST), tokens) for item in chunk], None)
        ends = (reply.text.partition(ANSWER_LINE)[2] for reply in replies)
        return [written_option(end, item.options) for end, item in zip(ends, chunk, strict=True)]

    return _by_chunk(read, items, f"{progress}, reasoning", student.batch_size)


def written(student: LocalModel, items: Sequence[Question], progress: str) -> list[str | None]:
    """For each item, the option that the student's greedy reply names, if it names one."""

    def read(chunk: list[Question]) -> list[str | None]:
        longest = [max(map(len, choices(student.template, item)[1])) for item in chunk]
        requests = [Request(ask(item), tokens + SPARE_TOKENS) for item, tokens in zip(chunk, longest, strict=True)]
        replies = student.complete(requests, None)
        return [written_option(reply.text, item.options) for reply, item in zip(replies, chunk, strict=True)]

    return _by_chunk(read, items, progress)


def exact_option(text: str, options: Sequence[str]) -> str | None:
    """The option that the text is, apart from letter case, quotes, a bullet and a full stop."""
    if text.strip() in options:
        return text.strip()
    matches = [option for option in options if _plain(option) == _plain(text)]
    return matches[0] if len(matches) == 1 else None


def written_option(text: str, options: Sequence[str]) -> str | None:
    """The option that a free reply is, or opens with, or else the only one that it mentions."""
    if exact := exact_option(text, options):
        return exact
    rest, mentioned = _plain(text), []
    # Longest first, so that "Yes, on a condition" is not also a mention of "Yes".
    for option in sorted(options, key=len, reverse=True):
        pattern = re.compile(rf"(?<!\w){re.escape(_plain(option))}(?!\w)")
        if pattern.match(rest):
            return option
        rest, count = pattern.subn("\0", rest)
        if count:
            mentioned.append(option)
    return mentioned[0] if len(mentioned) == 1 else None


def _by_chunk(
    read: Callable[[list[Question]], list[Read]], items: Sequence[Question], progress: str, size: int = CHUNK
) -> list[Read]:
    """Items that begin alike go in one chunk, where their common beginning is read once."""
    order = sorted(range(len(items)), key=lambda index: items[index].context)
    results: dict[int, Read] = {}
    with tqdm(total=len(items), desc=progress, unit="item", disable=not items) as bar:
        for start in range(0, len(items), size):
            chunk = order[start : start + size]
            results.update(zip(chunk, read([items[index] for index in chunk]), strict=True))
            bar.update(len(chunk))
    return [results[index] for index in range(len(items))]


def _shared(examples: Sequence[Example]) -> int:
    """The length of their common prefix."""
    columns = zip(*(example.input_ids for example in examples), strict=False)
    return sum(1 for _ in takewhile(lambda column: len(set(column)) == 1, columns))


def _choice(item: Question) -> str:
    return _lines(item.question, *(f"- {option}" for option in item.options))


def _lines(*lines: str) -> str:
    return "\n".join(line for line in lines if line)


def _plain(text: str) -> str:
    plain = " ".join(text.casefold().replace("\u2019", "'").split()).removeprefix("- ")
    marks = "\"'`*\u201c\u201d "
    return plain.lstrip(marks).rstrip(marks + ".!\u3002") or plain
