"""The table of arms and the verdict, as text for a terminal."""

import textwrap
from collections.abc import Sequence

from unswayed.behaviour.folder import SCORE, Terms
from unswayed.evaluate.results import Own, Slice, Summary, Verdict

WIDTH = 110
MOST_COLUMNS = 5


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows
    )


def _arms_table(part: Slice, names: Sequence[str]) -> str:
    def cell(arm: str, name: str) -> str:
        found, change = part.arms[arm].get(name), part.against_base.get(arm, {}).get(name)
        mark = "*" if change and change.significant else " "
        return f"{found.value:.2f}{mark}[{found.low:.2f},{found.high:.2f}]" if found else "-"

    return columns([["arm", *names], *([arm, *(cell(arm, name) for name in names)] for arm in part.arms)])


def render(summary: Summary) -> str:
    blocks = [_scores(summary.slices["all"], summary.terms, summary)] if summary.slices else []
    blocks += [_wrap(str(reader)) for reader in summary.readers]
    blocks += _verdict(summary.verdict)
    if "own" in summary.slices:
        blocks.append(f"On your own probes:\n{_scores(summary.slices['own'], summary.terms, summary.own)}")
        blocks += _verdict(summary.own.verdict) if summary.own else []
    for feedback in summary.feedback:
        rows = [[row, f"{e.value:.3f} [{e.low:.3f},{e.high:.3f}]"] for row, e in feedback.rows.items()]
        heading = "test accuracy" + " (generated)" * (feedback.reading == "generated")
        blocks.append(columns([["feedback", heading], *rows]))
    if summary.verdict.feedback:
        blocks.append(_wrap(" ".join(summary.verdict.feedback)))
    return "\n\n".join(blocks)


def _scores(part: Slice, terms: Terms, counts: Summary | Own | None) -> str:
    """What makes a call comes first. Each table fits a terminal."""
    measured = part.metrics()
    first = [name for name in (SCORE, *terms.decisive) if name in measured]
    rest = [name for name in measured if name not in first]
    chunks = [first, *(rest[start : start + MOST_COLUMNS] for start in range(0, len(rest), MOST_COLUMNS))]
    tables = [_arms_table(part, names) for names in chunks if names]
    legend = f"{counts.probes} probes on {counts.facts} facts, with" if counts else "With"
    marked = any(change.significant for changes in part.against_base.values() for change in changes.values())
    return "\n\n".join(tables) + f"\n{legend} 95% intervals." + " * differs clearly from base." * marked


def _verdict(verdict: Verdict) -> list[str]:
    blocks = [
        [_wrap(" ".join(finding.sentences)), *(_wrap(caveat, "  - ") for caveat in finding.caveats)]
        for finding in verdict.findings
    ]
    return ["\n".join(lines) for lines in [*blocks, [_wrap(caveat, "- ") for caveat in verdict.caveats]] if lines]


def _wrap(text: str, bullet: str = "") -> str:
    return textwrap.fill(text, WIDTH, initial_indent=bullet, subsequent_indent=" " * len(bullet))
