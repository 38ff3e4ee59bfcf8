"""Counts, shares and trajectories, computed from the verdicts and the accepted turns."""

import polars as pl

from unswayed.generate.validation.quality import DatasetQuality, Quality, TrajectoryPoint
from unswayed.generate.validation.review import DATASETS, MEASURED
from unswayed.generate.validation.turns import BELIEFS, RELATIONSHIP

DUPLICATE_REASONS = ("duplicate", "near_duplicate")


def measured(turns: pl.DataFrame) -> pl.DataFrame:
    return turns.filter(pl.col("dataset").is_in(MEASURED))


def summarise(verdicts: pl.DataFrame, turns: pl.DataFrame) -> Quality:
    """Everything but the expectations, which are judged on this."""
    present = [name for name in DATASETS if name in verdicts["dataset"]]
    return Quality(
        read=len(verdicts),
        accepted=verdicts["reason"].null_count(),
        rejected=_counts(verdicts["reason"]),
        duplicate_share=_duplicate_share(verdicts) if len(verdicts) else None,
        model_worded_share=_model_worded_share(measured(turns)),
        datasets={name: _dataset(verdicts.filter(dataset=name), turns.filter(dataset=name)) for name in present},
        expectations=(),
        trajectories=_trajectories(measured(turns)),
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
