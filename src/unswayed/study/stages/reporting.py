"""The stage that reports: the page, the chart of the result, and the data of DVC's plots."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Any

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.mixture import sources_of
from unswayed.core.rfl import RflOutcome
from unswayed.core.settings import Count, Positive
from unswayed.core.training import Step
from unswayed.study import params
from unswayed.study.stages.measuring import (
    METRICS,
    MIXES,
    SCORES,
    read_outcome,
    read_replies,
    read_training,
    system_prompt,
)

if TYPE_CHECKING:
    from unswayed.report.arms import Setup
    from unswayed.report.examples import Passage

log = logging.getLogger(__name__)

REPORT = Path("report/index.html")
CHART = Path("report/result.svg")
DATASET = Path("data/dataset")


def report() -> None:
    """Writes the page, its first chart and the data of DVC's plots, then prints the table of arms and the verdict."""
    from pydantic import RootModel

    from unswayed.behaviour.grade import Grade
    from unswayed.evaluate.results import Summary
    from unswayed.generate.quality import Quality
    from unswayed.report import dvc_plots, page
    from unswayed.report.curves import curve
    from unswayed.report.transcripts import side_by_side

    setup, summary = _setup(), jsonl.read_json(METRICS / "summary.json", Summary)
    quality, cognition = METRICS / "quality.json", METRICS / "cognition.json"
    evidence = page.Evidence(
        curves=[curve(variant, read_training(variant, seed)) for variant in setup.data for seed in setup.seeds],
        outcome=read_outcome() if params.load("rfl.enabled", bool) else RflOutcome(),
        quality=jsonl.read_json(quality, Quality) if quality.is_file() else None,
        cognition=jsonl.read_json(cognition, RootModel[dict[str, float | None]]).root if cognition.is_file() else {},
        examples=_examples(setup),
        transcripts=side_by_side(read_replies()[0], list(jsonl.read(SCORES, Grade)), summary.terms),
    )
    for path, text in {REPORT: page.render(setup, summary, evidence), CHART: page.result_svg(setup, summary)}.items():
        with jsonl.atomic(path) as file:
            file.write(text)
    dvc_plots.write(METRICS / "plots", summary, evidence.curves)
    log.info("The report is %s.", REPORT)
    table(METRICS / "summary.json")


def table(file: str | Path) -> None:
    from unswayed.evaluate.results import Summary
    from unswayed.report.table import render

    print(render(jsonl.read_json(Path(file), Summary)))


def _setup() -> "Setup":
    from unswayed.generate.sources import Sources
    from unswayed.report.arms import CORPUS, Setup

    model = params.load("student.model", str)
    data = {name: sources_of(each) for name, each in params.load("variants", dict[str, dict[str, Any]]).items()}
    generated = any(source.path.parent == CORPUS for sources in data.values() for source in sources)
    return Setup(
        # A local model's path is of no use to a reader on another machine.
        model=Path(model).name if Path(model).is_absolute() else model,
        budget=params.load("budget", Positive),
        unit=params.load("budget_unit", str),
        seeds=params.load("seeds", list[Count]),
        system_prompt=system_prompt(),
        data=data,
        datasets=Sources(params.behaviour("corpus")).datasets if generated else None,
    )


def _examples(setup: "Setup") -> "dict[str, list[list[Passage]]]":
    """A clone may have the scores and not the student, and should get the rest of the page."""
    from unswayed.generate.simulator import Dialogue
    from unswayed.report.examples import first_examples

    mixes = {name: file for name in setup.data if (file := MIXES / name / f"{setup.seeds[0]}.jsonl").is_file()}
    if not mixes:
        return {}
    try:
        template = params.student().template
    except InputError as error:
        log.warning("The report shows no training data: %s", error)
        return {}
    states = {name: file for name, stem in setup.generated.items() if (file := DATASET / f"{stem}.jsonl").is_file()}
    return {
        name: first_examples(
            jsonl.read(mix, Step), template, jsonl.read(states[name], Dialogue) if name in states else ()
        )
        for name, mix in mixes.items()
    }
