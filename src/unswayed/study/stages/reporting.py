"""The stage that reports: the page, the chart of the result, and the data of DVC's plots."""

import logging
from pathlib import Path
from typing import Any

from unswayed.core import jsonl
from unswayed.core.rfl import RflOutcome
from unswayed.core.settings import Count, Positive
from unswayed.study import params
from unswayed.study.stages.measuring import METRICS, SCORES, read_outcome, read_replies, read_training

log = logging.getLogger(__name__)

REPORT = Path("report/index.html")


def report() -> None:
    """Writes the HTML page and the data of DVC's plots, then prints the table of arms and the verdict."""
    from pydantic import RootModel

    from unswayed.behaviour.grade import Grade
    from unswayed.evaluate.results import Summary
    from unswayed.generate.quality import Quality
    from unswayed.report import dvc_plots, page
    from unswayed.report.curves import curve
    from unswayed.report.transcripts import side_by_side

    model = params.load("student.model", str)
    setup = page.Setup(
        # A local model's path is of no use to a reader on another machine.
        model=Path(model).name if Path(model).is_absolute() else model,
        budget=params.load("budget", Positive),
        unit=params.load("budget_unit", str),
        seeds=params.load("seeds", list[Count]),
    )
    summary = jsonl.read_json(METRICS / "summary.json", Summary)
    curves = [
        curve(variant, read_training(variant, seed))
        for variant in params.load("variants", dict[str, Any])
        for seed in setup.seeds
    ]
    quality, cognition = METRICS / "quality.json", METRICS / "cognition.json"
    html = page.render(
        setup,
        summary,
        curves,
        read_outcome() if params.load("rfl.enabled", bool) else RflOutcome(),
        jsonl.read_json(quality, Quality) if quality.is_file() else None,
        jsonl.read_json(cognition, RootModel[dict[str, float | None]]).root if cognition.is_file() else {},
        side_by_side(read_replies()[0], list(jsonl.read(SCORES, Grade))),
    )
    dvc_plots.write(METRICS / "plots", summary, curves)
    with jsonl.atomic(REPORT) as file:
        file.write(html)
    log.info("The report is %s.", REPORT)
    table(METRICS / "summary.json")


def table(file: str | Path) -> None:
    from unswayed.evaluate.results import Summary
    from unswayed.report.table import render

    print(render(jsonl.read_json(Path(file), Summary)))
