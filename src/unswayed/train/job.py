"""One training, described fully enough for another process to run it."""

from pathlib import Path

from pydantic import BaseModel

from unswayed.models.checkpoint import Checkpoint
from unswayed.train.settings import TrainParams


class TrainingJob(BaseModel):
    source: Checkpoint
    settings: TrainParams
    seed: int
    start: Path | None
    data_hash: str
    label: str
    # Holds steps.jsonl, the checkpoints and, at the end, the adapter.
    work: Path

    @property
    def steps(self) -> Path:
        return self.work / "steps.jsonl"

    @property
    def adapter(self) -> Path:
        return self.work / "adapter"
