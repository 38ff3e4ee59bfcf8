"""Writes the HTML page and the data of DVC's plots, then prints the table of arms and the verdict."""

import sys
from pathlib import Path

from pydantic import RootModel

from unswayed.behaviour.grade import Grade
from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.records import Transcript
from unswayed.core.rfl import Outcome
from unswayed.core.training import Training
from unswayed.evaluate.results import Summary
from unswayed.generate.validation.quality import Quality
from unswayed.report import dvc_plots, page, table
from unswayed.report.curves import curve
from unswayed.report.transcripts import side_by_side


def run(replies: Path, scores: Path, models: Path, outcome: Path, metrics: Path, report: Path) -> None:
    model = params.load("student.model", str)
    setup = page.Setup(
        # A local model's path is of no use to a reader on another machine.
        model=Path(model).name if Path(model).is_absolute() else model,
        budget=params.load("budget", params.Positive),
        unit=params.load("budget_unit", str),
        seeds=params.load("seeds", list[int]),
    )
    summary = jsonl.read_json(metrics / "summary.json", Summary)
    folders = [replies / name / str(seed) for name, arm in summary.arms.items() for seed in arm.seeds or [""]]
    transcripts = [row for folder in folders for row in jsonl.read(folder / "transcripts.jsonl", Transcript)]
    curves = [
        curve(variant, jsonl.read_json(models / variant / str(seed) / "training.json", Training))
        for variant in summary.budgets
        for seed in setup.seeds
    ]
    html = page.render(
        setup,
        summary,
        curves,
        jsonl.read_json(outcome, Outcome),
        jsonl.read_json(metrics / "quality.json", Quality),
        jsonl.read_json(metrics / "cognition.json", RootModel[dict[str, float | None]]).root,
        side_by_side(transcripts, list(jsonl.read(scores, Grade))),
    )
    dvc_plots.write(metrics / "plots", summary, curves)
    with jsonl.atomic(report) as file:
        file.write(html)
    print(f"The report is {report}.", file=sys.stderr)
    print(table.render(summary))
