"""What was done, and what each arm is, in words for someone who has not read the manual."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from unswayed.core.mixture import REPLAY, DataSource
from unswayed.generate.sources import Datasets

CORPUS = Path("data/corpus")
REFERENCES = {
    "base": "The model as it came, with no training.",
    "prompted": "A control: no training, only a system prompt.",
    "rfl": "Trained on another task: multiple-choice questions, then a teacher's feedback on its errors.",
}
SHIPPED = {
    "data/baselines/reflection.jsonl": "A model-written stand-in for public data on checking one's own work.",
    "data/baselines/identity.jsonl": "A model-written stand-in for public data on an assistant's identity.",
    "data/direct.jsonl": "A control: dialogues that a model wrote whole, with no simulated state.",
    REPLAY.as_posix(): "The model's own replies to ordinary prompts.",
}


@dataclass(frozen=True)
class Setup:
    model: str
    budget: int
    unit: str
    seeds: Sequence[int]
    system_prompt: str
    # Each variant's data.
    data: Mapping[str, Sequence[DataSource]]
    # None where no variant is trained on the corpus.
    datasets: Datasets | None

    @property
    def generated(self) -> dict[str, str]:
        """The corpus's name for the data of each variant that is trained on it."""
        return {
            arm: each.path.stem for arm, data in self.data.items() for each in data[::-1] if each.path.parent == CORPUS
        }

    @property
    def own(self) -> list[str]:
        """The variants with data that the pipeline did not write."""
        return [
            arm
            for arm, data in self.data.items()
            if any(each.path.parent != CORPUS and each.path.as_posix() not in SHIPPED for each in data)
        ]

    def about(self, arm: str) -> str:
        if arm not in self.data:
            return REFERENCES.get(arm, "")
        first, *others = self.data[arm]
        if not others:
            return self._about(first.path)
        return "A mixture. " + " ".join(f"{each.share:.0%}: {self._about(each.path)}" for each in self.data[arm])

    def _about(self, path: Path) -> str:
        for datasets in self.datasets.each if self.datasets and path.parent == CORPUS else ():
            if path.stem == datasets.main:
                return f"Generated dialogues. {datasets.about.rstrip('.')}."
            if control := datasets.controls.get(path.stem):
                return f"A control for {datasets.main}. {control.about.rstrip('.')}."
        # The name alone, since a folder may say who and where the user is.
        return SHIPPED.get(path.as_posix(), f"Trained on {path.name}.")
