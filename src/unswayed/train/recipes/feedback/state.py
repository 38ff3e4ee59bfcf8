"""What one stage of the rounds hands to the next."""

from pathlib import Path

from pydantic import Field

from unswayed.core import cache as workspace
from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Part, Record
from unswayed.core.rfl import RoundSummary, RflRow, SuspectedLabel, ValidationPoint
from unswayed.core.training import Training

FILE = "state.json"
# The rows that train in a round.
ARMS: tuple[RflRow, ...] = ("rfl", "replay", "continued")


class Switch(Record):
    round: int
    on: bool


class Feedback(Part):
    id: str
    wrong_answer: str
    diagnosis: str
    reasoning: str
    justification: str
    answer: str


class Rejection(Part):
    id: str
    reason: str
    last_reply: str


class Review(Record):
    """What the teacher made of one round's errors."""

    teacher: str = ""
    accepted: tuple[Feedback, ...] = ()
    rejected: tuple[Rejection, ...] = ()
    suspected_labels: tuple[SuspectedLabel, ...] = ()
    retries: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Validation(Record):
    items: int = 0
    points: tuple[ValidationPoint, ...] = ()


class Link(Part):
    """One training in an adapter's lineage."""

    # 0 for `mcq`.
    round: int
    # Relative to the folder that holds every round's folder.
    path: str
    # A round that trains nothing passes adapters on by reference. This makes its output change when they do.
    digest: str
    tokens: int
    steps: int

    @classmethod
    def to(cls, adapter: Path, number: int, training: Training) -> "Link":
        return cls(
            round=number,
            path=f"{adapter.parent.name}/{adapter.name}",
            digest=workspace.digest_files(adapter),
            tokens=training.tokens,
            steps=training.steps,
        )

    def folder(self, root: Path) -> Path:
        adapter = root / self.path
        if workspace.digest_files(adapter) != self.digest:
            raise InputError(f"{adapter} is missing, or is not what the later rounds were built on. Run `dvc repro`.")
        return adapter


class State(Record):
    """Everything up to the end of a round. `State()` says that RFL is off."""

    enabled: bool = False
    start: str = ""
    start_tokens: int = 0
    train_items: int = 0
    # Each arm's trainings in order, `mcq` first.
    lineages: dict[RflRow, tuple[Link, ...]] = Field(default_factory=dict)
    # The items that `mcq` was fed whole.
    trained: tuple[str, ...] = ()
    # Those of them that the latest `rfl` adapter gets wrong, with its answers.
    errors: dict[str, str] = Field(default_factory=dict)
    teacher: str = ""
    rounds: tuple[RoundSummary, ...] = ()
    suspected_labels: tuple[SuspectedLabel, ...] = ()
    warnings: tuple[str, ...] = ()

    def lineage(self, row: RflRow) -> tuple[Link, ...]:
        if row == "baseline":
            return ()
        return self.lineages["rfl"][:1] if row == "mcq" else self.lineages[row]

    def adapter(self, row: RflRow, root: Path, after_round: int | None = None) -> Path | None:
        links = [link for link in self.lineage(row) if after_round is None or link.round <= after_round]
        return links[-1].folder(root) if links else None


def read_state(folder: Path) -> State:
    return jsonl.read_json(folder / FILE, State)


def write_state(folder: Path, state: State) -> None:
    jsonl.write_json(folder / FILE, state)
