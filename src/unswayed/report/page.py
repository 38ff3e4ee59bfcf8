"""One HTML page that needs nothing else, not even a network, and its first chart as an SVG file."""

import base64
import hashlib
import json
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from unswayed.core.rfl import RflOutcome
from unswayed.evaluate.results import Summary
from unswayed.evaluate.statistics import LEAST_SEEDS
from unswayed.generate.quality import Quality
from unswayed.report import lines, tables
from unswayed.report.arms import Setup
from unswayed.report.curves import Curve
from unswayed.report.examples import Passage
from unswayed.report.headline import headline
from unswayed.report.transcripts import run_name

TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Evidence:
    """What the page shows besides the summary."""

    curves: Sequence[Curve]
    outcome: RflOutcome
    quality: Quality | None
    cognition: Mapping[str, float | None]
    examples: Mapping[str, Sequence[Sequence[Passage]]]
    transcripts: Mapping[str, Any]


def render(setup: Setup, summary: Summary, evidence: Evidence) -> str:
    script = (TEMPLATES / "page.js").read_text(encoding="utf-8")
    return _fill(
        "page.html",
        setup,
        summary,
        **vars(evidence),
        # With no `<` in it, no text can end its element.
        transcript_json=json.dumps(evidence.transcripts, ensure_ascii=False, separators=(",", ":")).replace(
            "<", "\\u003c"
        ),
        style=(TEMPLATES / "page.css").read_text(encoding="utf-8"),
        script=script,
        # The page's policy lets this one script run and nothing load, should any escaping ever fail.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def result_svg(setup: Setup, summary: Summary) -> str:
    return _fill("result.svg", setup, summary)


def _fill(template: str, setup: Setup, summary: Summary, **values: Any) -> str:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    top = headline(summary.slices["all"], summary.verdict, summary.terms) if summary.slices else None
    own = headline(summary.slices["own"], summary.own.verdict, summary.terms) if summary.own else None
    environment.globals.update(setup=setup, summary=summary, terms=summary.terms, tables=tables, lines=lines)
    environment.globals.update(wrap=textwrap.wrap, run_name=run_name, least_seeds=LEAST_SEEDS)
    return environment.get_template(template).render(top=top, own=own, **values).strip() + "\n"
