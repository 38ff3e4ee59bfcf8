"""The thresholds in params.yaml as a Great Expectations suite, and the error that names a breach."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import polars as pl

from unswayed.core import entry
from unswayed.core.errors import InputError
from unswayed.generate.validation.metrics import Measure
from unswayed.generate.validation.quality import DatasetQuality, Expectation, Quality
from unswayed.generate.validation.settings import ValidateParams
from unswayed.generate.validation.summary import DUPLICATE_REASONS


class Threshold(NamedTuple):
    parameter: str
    subject: str
    observed: float
    minimum: float | None = None
    maximum: float | None = None


def thresholds(quality: Quality, metrics: Mapping[str, Measure], limits: ValidateParams) -> Iterator[Threshold]:
    """Broken rows always count. The rest vary by chance, so they are judged from `min_sample` observations on."""
    # A line too broken to name its dataset is counted only in the whole.
    parts: dict[str, Quality | DatasetQuality] = {"all rows": quality, **quality.datasets} if quality.read else {}
    for name, part in parts.items():
        broken = sum(count for reason, count in part.rejected.items() if reason not in DUPLICATE_REASONS)
        yield Threshold(
            "max_rejected_share", f"rejected share of {name}", broken / part.read, maximum=limits.max_rejected_share
        )
    for name, dataset in quality.datasets.items():
        if dataset.read >= limits.min_sample:
            share = sum(dataset.rejected.get(reason, 0) for reason in DUPLICATE_REASONS) / dataset.read
            yield Threshold(
                "max_duplicate_share", f"duplicate share of {name}", share, maximum=limits.max_duplicate_share
            )
        if dataset.accepted >= limits.min_sample:
            family = max(dataset.families, key=dataset.families.__getitem__)
            share = dataset.families[family] / dataset.accepted
            yield Threshold("max_family_share", f"share of {family} in {name}", share, maximum=limits.max_family_share)
    for name, measure in metrics.items():
        if measure.value is not None and measure.sample >= limits.min_sample:
            yield Threshold(f"floors.{name}", name, measure.value, minimum=getattr(limits.floors, name))


def run_suite(checks: list[Threshold]) -> tuple[Expectation, ...]:
    """Keeps only the verdicts: the library's own result holds timestamps and random ids."""
    if not checks:
        return ()
    entry.silence_dependencies()
    import great_expectations as gx
    from great_expectations.data_context.types.base import ProgressBarsConfig

    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("validate").add_dataframe_asset("measures")
    measures = pl.DataFrame({check.subject: [check.observed] for check in checks}).to_pandas()
    batch = asset.add_batch_definition_whole_dataframe("all").get_batch({"dataframe": measures})
    suite = gx.ExpectationSuite(
        name="dialogues",
        expectations=[
            gx.expectations.ExpectColumnValuesToBeBetween(
                column=check.subject, min_value=check.minimum, max_value=check.maximum
            )
            for check in checks
        ],
    )
    passed = {result.expectation_config.kwargs["column"]: result.success for result in batch.validate(suite).results}
    return tuple(
        Expectation(
            parameter=f"validate.{check.parameter}",
            subject=check.subject,
            observed=round(check.observed, 6),
            minimum=check.minimum,
            maximum=check.maximum,
            success=bool(passed[check.subject]),
        )
        for check in checks
    )


def enforce(quality: Quality, dialogues: Path, rejected: Path) -> None:
    breaches = [
        f"\n  {check.subject} is {check.observed:.4g}, "
        + (
            f"over {check.parameter} = {check.maximum}"
            if check.minimum is None
            else f"under {check.parameter} = {check.minimum}"
        )
        for check in quality.expectations
        if not check.success
    ]
    if breaches:
        reasons = ", ".join(f"{reason} {count}" for reason, count in quality.rejected.items())
        where = f"{rejected} holds the rejected rows ({reasons}). " if reasons else ""
        raise InputError(
            f"{dialogues} fails validation:{''.join(breaches)}\n"
            f"{where}Mend the data in data/source, or change the threshold in params.yaml."
        )
