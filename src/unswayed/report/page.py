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
# On light, and on dark. Blue and orange stay apart under colour blindness.
COLOURS = {
    "paper": ("#fff", "#14181d"),
    "ink": ("#1b1f24", "#e8ecf0"),
    "soft": ("#57606a", "#a2acb8"),
    "track": ("#e4e7eb", "#2c333c"),
    "flat": ("#a3acb7", "#66717e"),
    "up": ("#4ba3e3", "#2b7cba"),
    "down": ("#ee8445", "#c25a1c"),
    "better": ("#0b62a4", "#74bdf5"),
    "worse": ("#b3400a", "#ffa070"),
    "trade-off": ("#805a00", "#e8c35a"),
    "line0": ("#0072b2", "#56b4e9"),
    "line1": ("#d55e00", "#f08a4b"),
    "line2": ("#009e73", "#3cc9a0"),
    "line3": ("#b4609a", "#dd9ac8"),
}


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
    top = headline(summary.slices["all"], summary.verdict, summary.terms, summary.arms) if summary.slices else None
    own = headline(summary.slices["own"], summary.own.verdict, summary.terms, summary.own.arms) if summary.own else None
    environment.globals.update(setup=setup, summary=summary, terms=summary.terms, tables=tables, lines=lines)
    environment.globals.update(wrap=textwrap.wrap, run_name=run_name, least_seeds=LEAST_SEEDS, colours=COLOURS)
    return environment.get_template(template).render(top=top, own=own, **values).strip() + "\n"
