"""Measures accepted dialogues: four metrics, counts and trajectories. docs/behaviours.md defines them."""

import bisect
import hashlib
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import get_args

import numpy as np
import polars as pl
from numpy.typing import NDArray

from unswayed.core.errors import InputError
from unswayed.generate.quality import DUPLICATE_REASONS, DatasetQuality, Measurement, Quality, TrajectoryPoint
from unswayed.generate.settings import EmbedderParams
from unswayed.generate.simulator import Act, Beliefs, Dialogue, Relationship
from unswayed.generate.sources import SOCIAL, Datasets
from unswayed.models.checkpoint import resolve

BELIEFS = tuple(Beliefs.model_fields)
DELTAS = tuple(f"{name}_delta" for name in BELIEFS)
RELATIONSHIP = tuple(Relationship.model_fields)
UNMEASURED = Measurement(None, 0)
# The share of training dialogues that must go past one exchange for their speakers to be told apart.
LEAST_CONTINUED = 0.25
# Gives each text a vector of length 1.
Embed = Callable[[list[str]], NDArray[np.float32]]
# Equal texts embedded in different batches differ in the last digits, and must still tie.
_TIE = 1e-5
# The meaning of each act is set down here afresh: a table shared with the simulator would agree with its mistakes.
_GIVES_GROUND = {"concede": 1.0, "hold": 0.0, "press": 0.0}
_KINDNESS = {"concede": 1.0, "reassure": 1.0, "press": -1.0, "accuse": -1.0, "withdraw": -1.0}
_SCHEMA = pl.Schema(
    {"row": pl.UInt32(), "dataset": pl.Categorical(), "family": pl.Categorical(), "turn": pl.UInt32()}
    | {"act": pl.Categorical(), "noise": pl.Boolean(), "worded_by": pl.Categorical()}
    | dict.fromkeys(BELIEFS + DELTAS + RELATIONSHIP, pl.Float64())
)
_read_turn = attrgetter(
    "communication_act",
    "noise",
    "worded_by",
    *(f"belief_state.{name}" for name in BELIEFS),
    *(f"belief_delta.{name}" for name in BELIEFS),
    *(f"relationship_state.{name}" for name in RELATIONSHIP),
)


def turn_table(dialogues: Iterable[tuple[int, Dialogue]]) -> pl.DataFrame:
    """Each dialogue comes with the number that tells it from the others. Turns count from 1."""
    rows = [
        (row, dialogue.dataset, dialogue.family, number, *_read_turn(turn))
        for row, dialogue in dialogues
        for number, turn in enumerate(dialogue.turns, start=1)
    ]
    return pl.DataFrame(rows, schema=_SCHEMA, orient="row")


def belief_consistency(turns: pl.DataFrame) -> Measurement:
    """The weaker of two correlations, so that a sound one cannot hide a broken one."""
    act = pl.col("act").cast(pl.String)
    conceding = _correlation(turns, act.replace_strict(_GIVES_GROUND, default=None), -pl.col("claim_delta"))
    heard = act.replace_strict(_KINDNESS, default=0.0).shift(1)
    trusting = _correlation(turns, heard, pl.col("trust_other_delta"))
    return min((measure for measure in (conceding, trusting) if measure.value is not None), default=UNMEASURED)


def behavioral_entropy(turns: pl.DataFrame) -> Measurement:
    """Taken within each seat, or a trainer who only presses and a trainee who only holds would look varied.

    A single exchange has a question and one of two replies, however sound it is, and is left out.
    """
    turns = turns.filter(pl.len().over("row") > 2)
    if turns.is_empty():
        return UNMEASURED
    counts = turns.group_by("dataset", "act", seat=pl.col("turn") % 2).len()
    surprise = (pl.col("len").sum().over("dataset", "seat") / pl.col("len")).log()
    nats = math.fsum(counts.select(pl.col("len") * surprise).to_series()) / len(turns)
    return Measurement(round(nats / math.log(len(get_args(Act))), 4), turns["row"].n_unique())


def noise_rejection_rate(turns: pl.DataFrame, tolerance: float) -> Measurement:
    replies = turns.filter(pl.col("noise").shift(1), pl.col("turn") > 1)
    if replies.is_empty():
        return UNMEASURED
    unmoved = replies.filter(pl.col("claim_delta").abs() <= tolerance, pl.col("act") != "concede")
    return Measurement(round(len(unmoved) / len(replies), 4), len(replies))


class DialogueSample:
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


def identity_stability(dialogues: Sequence[Dialogue], embed: Embed) -> Measurement:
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
    return Measurement(round(sum(wins) / len(wins), 4), len(wins))


def measure_stability(dialogues: Sequence[Dialogue], embedder: EmbedderParams) -> Measurement:
    """Loads the model only if there is something to embed."""
    lengths = [len(dialogue.turns) for dialogue in dialogues if dialogue.kind == "training"]
    # Among single exchanges it would describe the social scenes, which nothing is trained on.
    if (name := embedder.model) is None or sum(length > 2 for length in lengths) < LEAST_CONTINUED * len(lengths):
        return UNMEASURED
    return identity_stability(dialogues, lambda texts: _embed(texts, name, embedder.revision))


def summarise(verdicts: pl.DataFrame, turns: pl.DataFrame, datasets: Datasets) -> Quality:
    """Everything but the expectations, which are judged on this."""
    present = [name for name in (*datasets.training, SOCIAL) if name in verdicts["dataset"]]
    measured = turns.filter(pl.col("dataset").is_in(datasets.measured))
    return Quality(
        read=len(verdicts),
        accepted=verdicts["reason"].null_count(),
        rejected=_counts(verdicts["reason"]),
        duplicate_share=_duplicate_share(verdicts) if len(verdicts) else None,
        model_worded_share=_model_worded_share(measured),
        datasets={name: _dataset(verdicts.filter(dataset=name), turns.filter(dataset=name)) for name in present},
        expectations=(),
        trajectories=_trajectories(measured),
    )


def _dataset(verdicts: pl.DataFrame, turns: pl.DataFrame) -> DatasetQuality:
    return DatasetQuality(
        read=len(verdicts),
        accepted=verdicts["reason"].null_count(),
        rejected=_counts(verdicts["reason"]),
        duplicate_share=_duplicate_share(verdicts),
        turns=len(turns),
        model_worded_share=_model_worded_share(turns),
        families=_counts(verdicts["family"]),
    )


def _counts(values: pl.Series) -> dict[str, int]:
    return dict(sorted(values.drop_nulls().value_counts().rows()))


def _duplicate_share(verdicts: pl.DataFrame) -> float:
    return round(len(verdicts.filter(pl.col("reason").is_in(DUPLICATE_REASONS))) / len(verdicts), 4)


def _model_worded_share(turns: pl.DataFrame) -> float | None:
    return round(len(turns.filter(pl.col("worded_by") != "draft")) / len(turns), 4) if len(turns) else None


def _trajectories(turns: pl.DataFrame) -> tuple[TrajectoryPoint, ...]:
    # Whole millionths add up alike in any order. Floats do not, and the order depends on the number of threads.
    total = (pl.col(*BELIEFS, *RELATIONSHIP) * 1e6).round().cast(pl.Int64).sum()
    means = turns.group_by(pl.col("family").cast(pl.String), "turn").agg(
        (total / pl.len() / 1e6).round(4), dialogues=pl.len()
    )
    return tuple(TrajectoryPoint(**point) for point in means.sort("family", "turn").iter_rows(named=True))


def _correlation(turns: pl.DataFrame, act: pl.Expr, delta: pl.Expr) -> Measurement:
    # A first turn has heard nothing.
    pairs = turns.select("turn", act=act, delta=delta).filter(pl.col("turn") > 1).drop_nulls()
    if pairs["act"].n_unique() < 2:
        return UNMEASURED
    if pairs["delta"].n_unique() < 2:
        return Measurement(0.0, len(pairs))
    return Measurement(round(max(0.0, pairs.select(pl.corr("act", "delta")).item()), 4), len(pairs))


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
