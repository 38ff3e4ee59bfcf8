"""identity_stability: can a speaker be recognised later in a dialogue from what they said earlier?

A bare cosine between a speaker's turns is high for any English, so it is ranked against other speakers' turns.
"""

import bisect
import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from unswayed.core.errors import InputError
from unswayed.generate.simulator.state import Dialogue
from unswayed.generate.validation.metrics import UNMEASURED, Measure
from unswayed.generate.validation.settings import EmbedderParams
from unswayed.models.checkpoint import resolve

# Gives each text a vector of length 1.
Embed = Callable[[list[str]], NDArray[np.float32]]

# Equal texts embedded in different batches differ in the last digits, and must still tie.
_TIE = 1e-5


class Sample:
    """The dialogues whose ids hash lowest: fixed in size, and the same in whatever order they come."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._ranked: list[tuple[bytes, Dialogue]] = []

    def offer(self, dialogue: Dialogue) -> None:
        rank = hashlib.sha256(f"{dialogue.dataset}/{dialogue.id}".encode()).digest()
        bisect.insort(self._ranked, (rank, dialogue), key=lambda entry: entry[0])
        del self._ranked[self._size :]

    @property
    def dialogues(self) -> list[Dialogue]:
        return [dialogue for _, dialogue in self._ranked]


def identity_stability(dialogues: Sequence[Dialogue], embed: Embed) -> Measure:
    """How often a speaker's early turns lie nearer their own late turns than another's. Chance is 0.5."""
    # Rivals have the same seat and dataset, or telling a trainer from a trainee would count as recognition.
    seats: dict[tuple[str, int], list[tuple[str, str]]] = defaultdict(list)
    for dialogue in dialogues:
        for seat in (0, 1):
            said = [turn.text for turn in dialogue.turns[seat::2]]
            if half := len(said) // 2:
                seats[dialogue.dataset, seat].append((" ".join(said[:half]), " ".join(said[half:])))
    groups = [speakers for speakers in seats.values() if len(speakers) > 1]
    if not groups:
        return UNMEASURED
    texts = sorted({text for speakers in groups for halves in speakers for text in halves})
    vectors = dict(zip(texts, embed(texts), strict=True))
    wins: list[float] = []
    for speakers in groups:
        early, late = (np.stack([vectors[text] for text in half]) for half in zip(*speakers, strict=True))
        cosines = early @ late.T
        lead = cosines.diagonal()[:, None] - cosines
        # The diagonal ties with itself: take that half away.
        scores = (lead > _TIE).sum(axis=1) + 0.5 * (abs(lead) <= _TIE).sum(axis=1) - 0.5
        wins += (scores / (len(speakers) - 1)).tolist()
    return Measure(round(sum(wins) / len(wins), 4), len(wins))


def measure_stability(dialogues: Sequence[Dialogue], embedder: EmbedderParams) -> Measure:
    """Loads the model only if there is something to embed."""
    if (name := embedder.model) is None:
        return UNMEASURED
    return identity_stability(dialogues, lambda texts: _embed(texts, name, embedder.revision))


def _embed(texts: list[str], name: str, revision: str | None) -> NDArray[np.float32]:
    source = resolve(name, revision, "validate.embedder")

    from sentence_transformers import SentenceTransformer

    try:
        model = SentenceTransformer(str(source.folder), device="cpu")
    except (OSError, ValueError) as error:
        raise InputError(
            f"params.yaml: validate.embedder.model = {name!r} does not load: {error} "
            "Name a sentence-transformers model, or null to leave identity_stability unmeasured."
        ) from None
    if model.tokenizer.pad_token is None:
        model.tokenizer.pad_token = model.tokenizer.eos_token
    return model.encode(texts, normalize_embeddings=True, show_progress_bar=True)
