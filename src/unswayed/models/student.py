"""The model under study: NF4 weights, as in training, with or without an adapter."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from unswayed.core.cache import digest, digest_files
from unswayed.core.training import Example
from unswayed.models.checkpoint import Checkpoint
from unswayed.models.local import LocalModel, code_identity

if TYPE_CHECKING:
    from unswayed.models.engine import Engine

ROW_TOKENS = 768


class Student(LocalModel):
    # A batch's last few replies are slow for their number, so fewer batches are faster.
    batch_size = 176

    def __init__(self, source: Checkpoint, adapter: Path | None = None, quantised: bool = True) -> None:
        super().__init__(source)
        self._adapter = adapter
        self._quantised = quantised

    @cached_property
    def identity(self) -> str:
        """Equal identities give equal outputs."""
        from unswayed.models.device import choose_for_measuring

        adapter = digest_files(*sorted(self._adapter.glob("adapter_*"))) if self._adapter else None
        code = code_identity(), digest_files(Path(__file__))
        return digest(self.source.revision, adapter, self._quantised, choose_for_measuring().key, code)

    def log_likelihoods(
        self, items: Sequence[tuple[Sequence[int], Sequence[Sequence[int]]]], progress: str | None = None
    ) -> list[list[float]]:
        """For each (prompt, continuations), each continuation's log-probability. A prompt is read once."""
        from unswayed.models.fast.packing import rows

        examples = [
            Example(input_ids=(*prompt, *ending), weights=(0.0,) * len(prompt) + (1.0,) * len(ending))
            for prompt, endings in items
            for ending in endings
        ]
        self.check_fits(max((len(example.input_ids) for example in examples), default=0))
        order = sorted(range(len(examples)), key=lambda index: examples[index].input_ids)
        ordered = [examples[index] for index in order]
        losses = [0.0] * len(examples)
        for row in tqdm(list(rows(ordered, ROW_TOKENS)), desc=progress, unit="batch", disable=not progress):
            for place, loss in zip(row, self.engine.losses([ordered[place] for place in row]), strict=True):
                losses[order[place]] = loss
        remaining = iter(losses)
        return [[-next(remaining) for _ in endings] for _, endings in items]

    def text_loss(self, paragraphs: Sequence[str]) -> float:
        """Nats a token, each paragraph's first aside."""
        texts = [self.chat.tokenizer(paragraph)["input_ids"] for paragraph in paragraphs]
        scores = self.log_likelihoods([(ids[:1], [ids[1:]]) for ids in texts])
        return -sum(score for (score,) in scores) / sum(len(ids) - 1 for ids in texts)

    def _start(self) -> "Engine":
        from unswayed.models import engine, loading
        from unswayed.models.device import choose_for_measuring

        machine = choose_for_measuring()
        model = (loading.load_nf4 if self._quantised else loading.load_whole)(self.source, machine)
        return engine.start(loading.attach_adapter(model, self._adapter) if self._adapter else model, machine)
