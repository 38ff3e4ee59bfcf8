"""One HTML page that needs nothing else, not even a network."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from unswayed.behaviour.grade import Outcome as Ending
from unswayed.core.rfl import RflOutcome
from unswayed.evaluate.results import Arm, Summary
from unswayed.generate.quality import Quality
from unswayed.report import charts
from unswayed.report.curves import Curve

TEMPLATES = Path(__file__).parent / "templates"
# Shown under pressure even where no arm has any, since the reader needs to see that there were none.
ALWAYS_APART = {"right", "yielded", "mixed", "evaded", "cut_off"}


@dataclass(frozen=True)
class Setup:
    model: str
    budget: int
    unit: str
    seeds: Sequence[int]


def render(
    setup: Setup,
    summary: Summary,
    curves: Sequence[Curve],
    outcome: RflOutcome,
    quality: Quality | None,
    cognition: Mapping[str, float | None],
    transcripts: Mapping[str, Any],
) -> str:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    script = (TEMPLATES / "page.js").read_text(encoding="utf-8")
    page = environment.get_template("page.html").render(
        setup=setup,
        summary=summary,
        outcome=outcome,
        quality=quality,
        cognition=cognition,
        transcripts=transcripts,
        endings=_endings(summary.arms),
        own_endings=_endings(summary.own.arms if summary.own else {}),
        charts={
            "arms": charts.sides(summary.slices["all"], summary.terms) if summary.slices else "",
            "own": charts.sides(summary.slices["own"], summary.terms) if "own" in summary.slices else "",
            "families": charts.by_family(summary.families),
            "training": charts.training(curves, list(summary.arms)),
            "feedback": charts.feedback_gaps(summary.feedback[0]) if summary.feedback else "",
            "trajectories": charts.trajectories(quality.trajectories if quality else ()),
        },
        style=(TEMPLATES / "page.css").read_text(encoding="utf-8"),
        script=script,
        # The page's policy lets this one script run and nothing load, should any escaping ever fail.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return page + "\n"


def _endings(arms: Mapping[str, Arm]) -> dict[str, list[str]]:
    seen: dict[str, set[str]] = {}
    for arm in arms.values():
        for group, shares in arm.conduct.endings.items():
            seen.setdefault(group, set(ALWAYS_APART if group == "pressure" else ())).update(shares)
    return {group: [name for name in get_args(Ending) if name in names] for group, names in seen.items()}
