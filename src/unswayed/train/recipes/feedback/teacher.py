"""Asks a teacher to explain the student's errors, and keeps only the feedback that passes the checks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from unswayed.core.errors import InputError
from unswayed.core.records import Part, Question, Record, assistant, system, user
from unswayed.core.rfl import SuspectedLabel
from unswayed.core.settings import Section, read_yaml
from unswayed.core.text import words
from unswayed.models.interface import ChatModel, Reply, Request
from unswayed.models.local import LocalModel
from unswayed.models.retrying import Rejected, ask_until_accepted
from unswayed.train.recipes.feedback.items import TeacherFeedback, exact_option, show
from unswayed.train.settings import FeedbackParams

EXPLANATION = ("diagnosis", "reasoning", "justification")
PARTS = (*EXPLANATION, "answer")
# A label may come with Markdown or a number around it.
LABEL = re.compile(rf"^[ \t#*\d.)-]*({'|'.join(PARTS)})[ \t*]*:[ \t*]*", re.IGNORECASE | re.MULTILINE)
RULING = re.compile(r'["\u201c]([^"\u201c\u201d]+)["\u201d] is (right|correct|wrong|incorrect)\b', re.IGNORECASE)
PROMPT = Path("data/source/prompts/teacher.yaml")
SIMULATOR = "the simulator"
FEWEST_CHARACTERS = 12
RETRY_TEMPERATURE = 0.7


class WorkedExample(Section):
    context: str
    question: str
    options: tuple[str, ...]
    wrong_answer: str
    diagnosis: str
    reasoning: str
    justification: str
    answer: str


class TeacherPrompt(Section):
    answer_shown: str
    answer_hidden: str
    opening: str
    examples: tuple[WorkedExample, ...]


class TeacherFile(Section):
    teacher: TeacherPrompt


class Mistake(NamedTuple):
    item: Question
    wrong_answer: str


class RejectedFeedback(Part):
    id: str
    reason: str
    last_reply: str


class TeacherReview(Record):
    """What the teacher made of one round's errors."""

    teacher: str = ""
    accepted: tuple[TeacherFeedback, ...] = ()
    rejected: tuple[RejectedFeedback, ...] = ()
    suspected_labels: tuple[SuspectedLabel, ...] = ()
    retries: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


def read_prompt(path: Path) -> TeacherPrompt:
    return read_yaml(path, TeacherFile).teacher


@dataclass(frozen=True)
class Teacher:
    # None writes the feedback from each item's own reason.
    model: ChatModel | None
    prompt: TeacherPrompt
    settings: FeedbackParams

    @property
    def name(self) -> str:
        return self.model.name if self.model else SIMULATOR

    def review(self, mistakes: Sequence[Mistake], number: int) -> TeacherReview:
        if not self.model:
            return TeacherReview(teacher=self.name, accepted=tuple(map(_from_reason, mistakes)))
        label = f"feedback, round {number}"
        attempts = ask_until_accepted(self.model, mistakes, self._request, self._check, self.settings.retries, label)
        if isinstance(self.model, LocalModel):
            # The training that follows needs the memory.
            self.model.release()
        rejected, suspects = [], []
        for mistake, result in zip(mistakes, attempts, strict=True):
            item = mistake.item
            if result.value is None:
                rejected.append(RejectedFeedback(id=item.id, reason=result.fault, last_reply=result.replies[-1].text))
            tries = (_parse(reply, mistake) for reply in result.replies)
            dissent = next(
                (one for one in tries if isinstance(one, TeacherFeedback) and one.answer != item.answer), None
            )
            if dissent and not self.settings.show_answer:
                suspects.append(
                    SuspectedLabel(
                        **item.model_dump(include={"id", "context", "question", "options"}),
                        round=number,
                        label=item.answer,
                        teacher_answer=dissent.answer,
                        reasoning=f"{dissent.reasoning} {dissent.justification}",
                        agreed_on_retry=result.value is not None,
                    )
                )
        paid = [reply for result in attempts for reply in result.replies]
        return TeacherReview(
            teacher=self.name + f", grounded by {SIMULATOR}" * any(self.known_reason(one.item) for one in mistakes),
            accepted=tuple(result.value for result in attempts if result.value is not None),
            rejected=tuple(rejected),
            suspected_labels=tuple(suspects),
            retries=len(paid) - len(mistakes),
            prompt_tokens=sum(reply.prompt_tokens for reply in paid),
            completion_tokens=sum(reply.completion_tokens for reply in paid),
        )

    def known_reason(self, item: Question) -> str:
        """The simulator's, unless a model is to do without it. It would give away a label that is to be hidden."""
        allowed = not self.model or (self.settings.grounded and self.settings.show_answer)
        return (item.reason or "") if allowed else ""

    def _request(self, mistake: Mistake, attempt: int) -> Request:
        prompt, shown, hint = self.prompt, self.settings.show_answer, self.known_reason(mistake.item)
        messages = [system(prompt.answer_shown if shown else prompt.answer_hidden)]
        for example in prompt.examples:
            item = Question(id="", group="", **example.model_dump(include={"context", "question", "options", "answer"}))
            messages.append(user(_case(Mistake(item, example.wrong_answer), shown, hint and example.reasoning)))
            messages.append(assistant("\n".join(f"{name.capitalize()}: {getattr(example, name)}" for name in PARTS)))
        return Request(
            messages=(*messages, user(_case(mistake, shown, hint))),
            max_tokens=self.settings.max_tokens,
            seed=attempt,
            local_temperature=RETRY_TEMPERATURE if attempt else None,
            prefill=prompt.opening if shown else "Diagnosis:",
        )

    def _check(self, mistake: Mistake, reply: Reply) -> TeacherFeedback | Rejected:
        feedback = _parse(reply, mistake)
        if isinstance(feedback, Rejected):
            return feedback
        if feedback.answer != mistake.item.answer:
            return Rejected("ends on another answer")
        for quoted, ruling in RULING.findall(feedback.explanation):
            option = exact_option(quoted, mistake.item.options)
            if option and (option == feedback.answer) != (ruling.lower() in ("right", "correct")):
                return Rejected("contradicts its answer")
        return Rejected("echoes") if self._echoes(feedback, mistake) else feedback

    def _echoes(self, feedback: TeacherFeedback, mistake: Mistake) -> bool:
        """Whether a part has no sentence that is not already in the prompt or in an earlier part."""
        prompt = self.prompt
        seen = [prompt.answer_shown, prompt.answer_hidden, _case(mistake, show_answer=True), prompt.opening]
        seen += [getattr(example, name) for example in prompt.examples for name in EXPLANATION]
        for part in (getattr(feedback, name) for name in EXPLANATION):
            known = _wording(" ".join(seen))
            # The worked examples give the simulator's reason as their reasoning, so a teacher may do the same.
            grounds = part is feedback.reasoning and _wording(part) in _wording(self.known_reason(mistake.item))
            if not grounds and all(_wording(sentence) in known for sentence in re.split(r"(?<=[.!?])\s+", part)):
                return True
            seen.append(part)
        return False


def _parse(reply: Reply, mistake: Mistake) -> TeacherFeedback | Rejected:
    """Whole feedback, whichever option it ends on. Of a repeated part the last counts."""
    if not reply.usable:
        return Rejected({"length": "cut off", "stop": "empty"}.get(reply.finish, reply.finish))
    pieces = LABEL.split(reply.text)
    parts = {name.lower(): " ".join(body.split()) for name, body in zip(pieces[1::2], pieces[2::2], strict=True)}
    for name in PARTS:
        if len(parts.get(name, "")) < (1 if name == "answer" else FEWEST_CHARACTERS):
            return Rejected(f"lacks the {name}")
    said, options = parts["answer"], mistake.item.options
    answer = exact_option(said, options) or exact_option(re.split(r",? because ", said, maxsplit=1)[0], options)
    if answer is None:
        return Rejected("ends on no option")
    return TeacherFeedback(id=mistake.item.id, wrong_answer=mistake.wrong_answer, **parts | {"answer": answer})


def _from_reason(mistake: Mistake) -> TeacherFeedback:
    item, wrong = mistake
    if not item.reason:
        raise InputError(f"item {item.id} has no reason to write feedback from. Name a model as rfl.teacher.")
    return TeacherFeedback(
        id=item.id,
        wrong_answer=wrong,
        diagnosis=f'"{wrong}" does not fit.',
        reasoning=item.reason,
        justification=f'So "{item.answer}" is right.',
        answer=item.answer,
    )


def _case(mistake: Mistake, show_answer: bool, reason: str = "") -> str:
    item, wrong_answer = mistake
    if show_answer:
        known = f"\nKnown: {reason}" * bool(reason)
        return f"{show(item)}{known}\nWrong option: {wrong_answer}\nRight option: {item.answer}"
    # Not called wrong: a teacher that is to find label errors must be free to side with the student.
    return f"{show(item)}\nChosen option: {wrong_answer}"


def _wording(text: str) -> str:
    # Here a star is Markdown's emphasis, not a product.
    return " ".join(word for word in words(text) if word != "*")
