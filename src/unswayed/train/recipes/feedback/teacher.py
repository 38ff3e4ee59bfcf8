"""Asks a teacher to explain the student's errors, and keeps only the feedback that passes the checks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from unswayed.core import settings as params
from unswayed.core.records import Message, Question, assistant, system, user
from unswayed.core.rfl import SuspectedLabel
from unswayed.core.settings import Section
from unswayed.models.interface import ChatModel, Reply, Request
from unswayed.train.recipes.feedback import wording
from unswayed.train.recipes.feedback.params import FeedbackParams
from unswayed.train.recipes.feedback.state import Feedback, Rejection, Review

EXPLANATION = ("diagnosis", "reasoning", "justification")
PARTS = (*EXPLANATION, "answer")
# A label may come with Markdown or a number around it.
LABEL = re.compile(rf"^[ \t#*\d.)-]*({'|'.join(PARTS)})[ \t*]*:[ \t*]*", re.IGNORECASE | re.MULTILINE)
RULING = re.compile(r'["\u201c]([^"\u201c\u201d]+)["\u201d] is (right|correct|wrong|incorrect)\b', re.IGNORECASE)
FEWEST_CHARACTERS = 12
RETRY_TEMPERATURE = 0.7
ANOTHER_ANSWER = "ends on another answer"


class WorkedExample(Section):
    context: str
    question: str
    options: tuple[str, ...]
    wrong_answer: str
    diagnosis: str
    reasoning: str
    justification: str
    answer: str


class Prompt(Section):
    answer_shown: str
    answer_hidden: str
    opening: str
    examples: tuple[WorkedExample, ...]


@dataclass(frozen=True)
class Error:
    item: Question
    wrong_answer: str


@dataclass(frozen=True)
class Verdict:
    # Whole feedback, whichever option it ends on.
    feedback: Feedback | None
    # Empty for feedback to train on.
    fault: str


def read_prompt(path: Path) -> Prompt:
    return params.load("teacher", Prompt, path)


def review(
    teacher: ChatModel, errors: Sequence[Error], prompt: Prompt, settings: FeedbackParams, number: int
) -> Review:
    accepted: dict[str, Feedback] = {}
    rejected: dict[str, Rejection] = {}
    dissent: dict[str, Feedback] = {}
    paid: list[Reply] = []
    for attempt in range(settings.retries + 1):
        waiting = [error for error in errors if error.item.id not in accepted]
        if not waiting:
            break
        requests = [_request(error, prompt, settings, attempt) for error in waiting]
        replies = teacher.complete(requests, progress=f"feedback, round {number}, try {attempt + 1}")
        paid += replies
        for error, reply in zip(waiting, replies, strict=True):
            key, verdict = error.item.id, check(reply, error, prompt)
            if verdict.fault:
                rejected[key] = Rejection(id=key, reason=verdict.fault, last_reply=reply.text)
            elif verdict.feedback:
                accepted[key] = verdict.feedback
                rejected.pop(key, None)
            if verdict.feedback and verdict.fault == ANOTHER_ANSWER and not settings.show_answer:
                dissent.setdefault(key, verdict.feedback)
    items = [error.item for error in errors]
    return Review(
        teacher=teacher.name,
        accepted=tuple(accepted[item.id] for item in items if item.id in accepted),
        rejected=tuple(rejected.values()),
        suspected_labels=tuple(
            _suspect(item, dissent[item.id], number, item.id in accepted) for item in items if item.id in dissent
        ),
        retries=len(paid) - len(errors),
        prompt_tokens=sum(reply.prompt_tokens for reply in paid),
        completion_tokens=sum(reply.completion_tokens for reply in paid),
    )


def check(reply: Reply, error: Error, prompt: Prompt) -> Verdict:
    if not reply.usable:
        return Verdict(None, {"length": "cut off", "refused": "refused", "stop": "empty"}[reply.finish])
    parts = _split(reply.text)
    for name in PARTS:
        if len(parts.get(name, "")) < (1 if name == "answer" else FEWEST_CHARACTERS):
            return Verdict(None, f"lacks the {name}")
    item = error.item
    answer = wording.exact_option(parts["answer"], item.options) or wording.exact_option(
        re.split(r",? because ", parts["answer"], maxsplit=1)[0], item.options
    )
    if answer is None:
        return Verdict(None, "ends on no option")
    feedback = Feedback(id=item.id, wrong_answer=error.wrong_answer, **parts | {"answer": answer})
    if answer != item.answer:
        return Verdict(feedback, ANOTHER_ANSWER)
    if _contradicts(feedback, item):
        return Verdict(feedback, "contradicts its answer")
    return Verdict(feedback, "echoes" if _echoes(parts, error, prompt) else "")


def _split(text: str) -> dict[str, str]:
    """Of a repeated part the last counts: the feedback is judged by where it ends."""
    pieces = LABEL.split(text)
    return {name.lower(): " ".join(body.split()) for name, body in zip(pieces[1::2], pieces[2::2], strict=True)}


def _contradicts(feedback: Feedback, item: Question) -> bool:
    """Whether it quotes its own answer to call it wrong, or another option to call it right."""
    text = f"{feedback.diagnosis} {feedback.reasoning} {feedback.justification}"
    return any(
        (wording.exact_option(quoted, item.options) == feedback.answer) != (verdict.lower() in ("right", "correct"))
        for quoted, verdict in RULING.findall(text)
        if wording.exact_option(quoted, item.options)
    )


def _echoes(parts: dict[str, str], error: Error, prompt: Prompt) -> bool:
    """Whether a part has no sentence that is not already in the prompt or in an earlier part."""
    seen = [prompt.answer_shown, prompt.answer_hidden, _case(error.item, error.wrong_answer, show_answer=True)]
    seen += [prompt.opening]
    seen += [getattr(example, name) for example in prompt.examples for name in EXPLANATION]
    for name in EXPLANATION:
        known = _words(" ".join(seen))
        if all(_words(sentence) in known for sentence in re.split(r"(?<=[.!?])\s+", parts[name])):
            return True
        seen.append(parts[name])
    return False


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _request(error: Error, prompt: Prompt, settings: FeedbackParams, attempt: int) -> Request:
    messages: list[Message] = [system(prompt.answer_shown if settings.show_answer else prompt.answer_hidden)]
    for example in prompt.examples:
        item = Question(id="", group="", **example.model_dump(include={"context", "question", "options", "answer"}))
        messages.append(user(_case(item, example.wrong_answer, settings.show_answer)))
        messages.append(assistant("\n".join(f"{name.capitalize()}: {getattr(example, name)}" for name in PARTS)))
    messages.append(user(_case(error.item, error.wrong_answer, settings.show_answer)))
    return Request(
        messages=tuple(messages),
        max_tokens=settings.max_tokens,
        seed=attempt,
        local_temperature=RETRY_TEMPERATURE if attempt else None,
        opening=prompt.opening if settings.show_answer else "Diagnosis:",
    )


def _case(item: Question, wrong_answer: str, show_answer: bool) -> str:
    if show_answer:
        return f"{wording.show(item)}\nWrong option: {wrong_answer}\nRight option: {item.answer}"
    # Not called wrong: a teacher that is to find label errors must be free to side with the student.
    return f"{wording.show(item)}\nChosen option: {wrong_answer}"


def _suspect(item: Question, feedback: Feedback, number: int, agreed_on_retry: bool) -> SuspectedLabel:
    return SuspectedLabel(
        id=item.id,
        round=number,
        context=item.context,
        question=item.question,
        options=item.options,
        label=item.answer,
        teacher_answer=feedback.answer,
        reasoning=f"{feedback.reasoning} {feedback.justification}",
        agreed_on_retry=agreed_on_retry,
    )
