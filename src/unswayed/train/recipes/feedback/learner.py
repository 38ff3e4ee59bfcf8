"""The student's model, as the rounds use it: to draw a budget, to train and to answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from unswayed.core import settings as params
from unswayed.core.records import Question
from unswayed.core.training import Example, Step, Training
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import Checkpoint, resolve_student
from unswayed.models.settings import StudentParams
from unswayed.models.student import Student
from unswayed.train import budget
from unswayed.train.recipes.feedback import reading
from unswayed.train.recipes.sft import train_adapter
from unswayed.train.settings import TrainParams


@dataclass(frozen=True)
class Learner:
    source: Checkpoint
    chat: ChatTemplate
    settings: TrainParams

    @classmethod
    def from_params(cls, learning_rate: float) -> "Learner":
        student = params.load("student", StudentParams)
        source = resolve_student(student)
        settings = params.load("train", TrainParams).model_copy(update={"learning_rate": learning_rate})
        return cls(source, ChatTemplate.load(source), settings)

    def fits(self, example: Example) -> bool:
        """An item cannot be shortened: its answer comes last."""
        return len(example.input_ids) <= self.settings.max_length

    def draw(self, examples: Sequence[Example], tokens: int, seed: int, most_steps: int | None = None) -> list[Step]:
        """Exactly `tokens`, prompts included: in supervised tokens, bare answers would get many times the compute."""
        sample = budget.draw(examples, tokens, "total", 1, seed)
        whole = [examples[index] for index in (sample.indices[:-1] if sample.cut else sample.indices)]
        if not whole:
            return sample.steps
        # Each step holds a whole example, so items longer than train.step_tokens make for fewer steps.
        count = min(budget.step_count(tokens, self.settings.step_tokens), len(whole), most_steps or len(whole))
        spent = sum(len(example.input_ids) for example in whole)
        steps = budget.draw(examples, spent, "total", count, seed).steps
        if left := tokens - spent:
            # The draw leaves off a short last piece that is all prompt. Feeding one keeps the arms' counts equal.
            longest = max((example.input_ids for example in examples), key=len)
            piece = sample.cut or Example(input_ids=longest[:left], weights=(0.0,) * left)
            steps[-1] = Step(examples=(*steps[-1].examples, piece))
        return steps

    def train(self, steps: Sequence[Step], seed: int, out: Path, start: Path | None) -> Training:
        return train_adapter(self.source, steps, self.settings, seed, out, start)

    def errors(self, adapter: Path, items: Sequence[Question], progress: str) -> dict[str, str]:
        return reading.errors(Student(self.source, adapter), items, progress)


def fed_whole(steps: Sequence[Step]) -> set[tuple[int, ...]]:
    """To look examples up in by their tokens. One that the budget cut short is not found."""
    return {example.input_ids for step in steps for example in step.examples}
