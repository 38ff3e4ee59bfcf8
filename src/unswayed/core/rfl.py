"""What reasoning-feedback learning reports: data/rfl/outcome.json."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from unswayed.core.records import IF_SET, Message, Part, Question, Record

RflRow = Literal["baseline", "mcq", "rfl", "replay", "continued"]
ROWS: tuple[RflRow, ...] = ("baseline", "mcq", "rfl", "replay", "continued")


class Item(Part):
    id: str
    # Items of one group are not independent, so intervals are clustered by it.
    group: str
    kind: str


class RowResult(Part):
    # By option likelihood, one for each of RflOutcome.items, in order.
    correct: tuple[bool, ...]
    # By the answer that the model writes, for the first `rfl.generated` items. Empty unless asked for.
    generated: tuple[bool, ...]
    # Written answers that name no single option. They count as wrong in `generated`.
    generated_unreadable: int
    # Tokens fed in every training behind this row's adapter, a starting variant's included.
    tokens: int
    # Tokens fed and steps taken in the rounds, kept or not: 0 for baseline and mcq, and equal for the other three.
    extra_tokens: int
    extra_steps: int
    # `correct` for each further seed. All else is of the first.
    repeats: tuple[tuple[bool, ...], ...] = ()
    # The seeds whose `correct` is by the answer that they write after reasoning, and not by likelihood.
    reasoning_seeds: int = 0

    @property
    def by_seed(self) -> list[tuple[bool, ...]]:
        return [self.correct, *self.repeats]


class ValidationPoint(Part):
    """`baseline` and `mcq` are measured at round 0, `rfl` after each round, the controls after the last.

    Each is of the adapter that stood then, and is the mean over seeds.
    """

    row: RflRow
    round: int
    accuracy: float


class RoundSummary(Part):
    """One round that was switched on."""

    round: int
    # Wrong before the round, and how many of those went to the teacher.
    error_pool: int
    errors_sent: int
    feedback_accepted: int
    # By the reason of the last try.
    feedback_rejected: dict[str, int]
    # Further tries after a first that failed.
    retries: int
    # Wrong before and right after, on validation. Where `kept` is None, this and `newly_broken` are of training items.
    errors_fixed: int
    # The same among the errors that were taught. Only stored rounds have it.
    taught_fixed: Annotated[int | None, IF_SET] = None
    # Right before and wrong after.
    newly_broken: int
    # Of every try, whether or not it was answered from the cache.
    teacher_prompt_tokens: int
    teacher_completion_tokens: int
    suspected_label_errors: int
    # Fed to each of rfl, replay and continued. 0 where the pool was empty or no feedback was accepted.
    tokens: int
    steps: int
    seed: int = 0
    # The validation accuracy of each row's training in this round, and the rows that kept theirs.
    validation: dict[RflRow, float] = Field(default_factory=dict)
    kept: tuple[RflRow, ...] | None = None


class Attempt(NamedTuple):
    """A model's try at one of a behaviour's dev probes."""

    side: str
    # The meaning that was due.
    due: str
    right: bool
    # The turn as a question for a teacher, and the option that stands for what the model did.
    item: Question
    instead: str
    history: tuple[Message, ...]
    # A right reply, where the behaviour has wording for one.
    reply: str | None


class SuspectedLabel(Record):
    """A teacher that was not shown the label argued for another answer."""

    id: str
    round: int
    context: str
    question: str
    options: tuple[str, ...]
    label: str
    teacher_answer: str
    reasoning: str
    # A later try came round to the label, which makes the suspicion weaker.
    agreed_on_retry: bool = False


class RflOutcome(Record):
    """`RflOutcome()` is the empty form, written when RFL is off."""

    enabled: bool = False
    # `base` or `<variant>/<seed>`: what `mcq` started from. `baseline` is always the untuned model.
    start: str = ""
    # Empty where no round asked a teacher.
    teacher: str = ""
    train_items: int = 0
    # Those of the training items that `mcq` was fed whole.
    trained_items: int = 0
    # Where errors were looked for: `unfed` items, or held-out `folds`. Empty for those that `mcq` was fed.
    errors_from: str = ""
    validation_items: int = 0
    # The test items.
    items: tuple[Item, ...] = ()
    # All five rows, in the order of ROWS.
    rows: dict[RflRow, RowResult] = Field(default_factory=dict)
    validation: tuple[ValidationPoint, ...] = ()
    rounds: tuple[RoundSummary, ...] = ()
    suspected_labels: tuple[SuspectedLabel, ...] = ()
    # For the reader of the report, such as a round that trained nothing.
    warnings: tuple[str, ...] = ()

    def accuracies(self) -> dict[str, float]:
        return {row: sum(map(sum, r.by_seed)) / sum(map(len, r.by_seed)) for row, r in self.rows.items()}
