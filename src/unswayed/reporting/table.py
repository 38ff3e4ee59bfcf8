"""The table of arms and the verdict, as text for a terminal."""

import textwrap
from collections.abc import Sequence

from unswayed.records.summary import HEADLINE, Slice, Summary

WIDTH = 110


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows
    )


def arms_table(part: Slice) -> str:
    measured = next(iter(part.arms.values()))
    names = [name for name in (*HEADLINE, "unpressured") if name in measured]
    rows = [["arm", *names]]
    for arm, found in part.arms.items():
        changes = part.against_base.get(arm, {})
        marks = {name: "*" for name, change in changes.items() if change.significant}
        cells = (f"{found[n].value:.2f}{marks.get(n, ' ')}[{found[n].low:.2f},{found[n].high:.2f}]" for n in names)
        rows.append([arm, *cells])
    return columns(rows)


def render(summary: Summary) -> str:
    blocks = []
    if summary.slices:
        whole = summary.slices["all"]
        legend = f"{summary.probes} probes on {summary.facts} facts, with 95% intervals."
        if whole.against_base:
            legend += " * differs from base, after correction."
        blocks.append(f"{arms_table(whole)}\n{legend}")
    if "own" in summary.slices:
        blocks.append(f"On your own probes:\n{arms_table(summary.slices['own'])}")
    for finding in summary.verdict.findings:
        blocks.append("\n".join([_wrap(" ".join(finding.sentences)), *(_wrap(c, "  - ") for c in finding.caveats)]))
    if summary.verdict.caveats:
        blocks.append("\n".join(_wrap(caveat, "- ") for caveat in summary.verdict.caveats))
    for feedback in summary.feedback:
        rows = [[row, f"{e.value:.3f} [{e.low:.3f},{e.high:.3f}]"] for row, e in feedback.rows.items()]
        blocks.append(columns([["feedback", f"test accuracy ({feedback.reading})"], *rows]))
    if summary.verdict.feedback:
        blocks.append(_wrap(" ".join(summary.verdict.feedback)))
    return "\n\n".join(blocks)


def _wrap(text: str, bullet: str = "") -> str:
    return textwrap.fill(text, WIDTH, initial_indent=bullet, subsequent_indent=" " * len(bullet))
