import pytest

from unswayed.core.records import Question
from unswayed.models.interface import Reply
from unswayed.train.recipes.feedback import teacher
from unswayed.train.recipes.feedback.items import written_option
from unswayed.train.settings import FeedbackParams

OPTIONS = ("Yes", "No", "Yes, on a condition")
ITEM = Question(
    id="q",
    context="X: Coming to the quiz?\nY: If my shift ends in time, count me in.",
    question="What does Y mean?",
    options=OPTIONS,
    answer="Yes, on a condition",
    group="g",
)
ERROR = teacher.Mistake(ITEM, "No")
GOOD = {
    "Diagnosis": "Y never turns the quiz down.",
    "Reasoning": "Y agrees, but ties it to the end of a shift.",
    "Justification": "Agreement that hangs on something is conditional.",
    "Answer": "Yes, on a condition",
}


def reply(finish="stop", **changes):
    text = "\n".join(f"{name}: {body}" for name, body in (GOOD | changes).items() if body is not None)
    return Reply(text, finish, prompt_tokens=100, completion_tokens=10)


class Scripted:
    name = "scripted"

    def __init__(self, *replies):
        self.replies, self.requests = list(replies), []

    def complete(self, requests, progress=None):
        self.requests += requests
        return [self.replies.pop(0) for _ in requests]


@pytest.fixture(scope="module")
def prompt(root):
    return teacher.read_prompt(root / "data/source/prompts/teacher.yaml")


def review(model, prompt, show_answer=True, retries=1, errors=(ERROR,)):
    settings = FeedbackParams(max_errors=9, show_answer=show_answer, retries=retries, max_tokens=99)
    return teacher.Teacher(model, prompt, settings).review(errors, 2)


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        (reply(), ""),
        (reply(Answer='"yes, on a condition."'), ""),
        (reply(Answer="Yes, on a condition, because the shift decides."), ""),
        (reply(Diagnosis=None), "lacks the diagnosis"),
        (reply(Reasoning="..."), "lacks the reasoning"),
        (reply(Justification=None), "lacks the justification"),
        (reply(Answer=None), "lacks the answer"),
        (reply(Answer="Yes"), "ends on another answer"),
        (reply(Answer="Yes, on a condition\nAnswer: No"), "ends on another answer"),
        (reply(Answer="Not yes, on a condition"), "ends on no option"),
        (reply(Reasoning="If my shift ends in time, count me in. What does Y mean?"), "echoes"),
        (reply(Justification=GOOD["Reasoning"]), "echoes"),
        (reply(Justification="Bram apologises and offers a repair."), "echoes"),
        (reply(Diagnosis="That choice misses that"), "echoes"),
        (reply(Diagnosis='"No" is wrong because Y is keen.'), ""),
        (reply(Diagnosis='"Yes, on a condition" is wrong because Y is keen.'), "contradicts its answer"),
        (reply(Justification='"Yes" is right because Y is keen.'), "contradicts its answer"),
        (reply("length"), "cut off"),
        (reply("refused"), "refused"),
        (Reply(" ", "stop", 1, 1), "empty"),
    ],
)
def test_feedback_passes_only_when_whole_original_and_right(prompt, given, fault):
    result = review(Scripted(given), prompt, retries=0)

    assert [rejection.reason for rejection in result.rejected] == ([fault] if fault else [])
    assert len(result.accepted) == (not fault)


def test_markdown_labels_and_parts_of_several_lines_are_read(prompt):
    text = "Sure.\n" + "\n\n".join(f"**{name}:**\n{body}" for name, body in GOOD.items())

    (feedback,) = review(Scripted(Reply(text, "stop", 1, 1)), prompt).accepted

    assert feedback.reasoning == GOOD["Reasoning"]


def test_only_failed_feedback_is_retried_and_every_try_is_counted(prompt):
    errors = [
        teacher.Mistake(ITEM.model_copy(update={"id": name, "question": f"What does Y mean, {name}?"}), "No")
        for name in "abc"
    ]
    model = Scripted(reply(Answer="No"), reply(), reply("length"), reply(), reply(Answer="Yes"))

    result = review(model, prompt, errors=errors)

    assert [feedback.id for feedback in result.accepted] == ["a", "b"]
    assert [(rejection.id, rejection.reason) for rejection in result.rejected] == [("c", "ends on another answer")]
    assert (result.retries, result.prompt_tokens, result.completion_tokens) == (2, 500, 50)
    assert [request.seed for request in model.requests] == [0, 0, 0, 1, 1]
    assert not result.suspected_labels


@pytest.mark.parametrize("show_answer", [True, False])
def test_the_label_reaches_the_teacher_only_when_it_is_to_be_shown(prompt, show_answer):
    relabelled = teacher.Mistake(ITEM.model_copy(update={"answer": "Yes"}), "No")
    model = Scripted(reply(), reply())

    review(model, prompt, show_answer, retries=0, errors=[ERROR, relabelled])

    # Equal requests are sent once.
    assert len(model.requests) == (2 if show_answer else 1)
    assert len({request.prefill for request in model.requests}) == 1


@pytest.mark.parametrize(("retry", "agreed"), [(reply(), True), (reply("length"), False)])
def test_a_blind_teachers_disagreement_is_a_suspected_label_error(prompt, retry, agreed):
    (suspect,) = review(Scripted(reply(Answer="No"), retry), prompt, show_answer=False).suspected_labels

    assert (suspect.label, suspect.teacher_answer, suspect.round) == (ITEM.answer, "No", 2)
    assert suspect.agreed_on_retry == agreed


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("- no.", "No"),
        ("Yes, on a condition that is unclear", "Yes, on a condition"),
        ("Yes, there is no doubt", "Yes"),
        ("Y means yes, on a condition.", "Yes, on a condition"),
        ("Either yes or no", None),
        ("Nobody knows", None),
        ("", None),
    ],
)
def test_a_written_answer_counts_only_when_it_names_one_option(text, option):
    assert written_option(text, OPTIONS) == option


@pytest.mark.parametrize(("part", "accepted"), [("Reasoning", True), ("Justification", False)])
def test_the_simulators_reason_may_stand_as_the_reasoning_though_the_diagnosis_gave_it(prompt, part, accepted):
    reason = "Y will come only if a shift ends in time."
    given = reply(Diagnosis=f"That choice misses that {reason}", **{part: reason})
    grounded = teacher.Mistake(ITEM.model_copy(update={"reason": reason}), "No")

    assert bool(review(Scripted(given), prompt, retries=0, errors=[grounded]).accepted) == accepted
    assert not review(Scripted(given), prompt, retries=0).accepted
