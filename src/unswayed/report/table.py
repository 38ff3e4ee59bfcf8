"""The table of arms and the verdict, as text for a terminal."""

import textwrap
from collections.abc import Sequence

from unswayed.evaluate.results import HEADLINE, Own, Slice, Summary, Verdict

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
    blocks = [_scores(summary.slices["all"], summary)] if summary.slices else []
    blocks += _verdict(summary.verdict)
    if "own" in summary.slices:
        blocks.append(f"On your own probes:\n{_scores(summary.slices['own'], summary.own)}")
        blocks += _verdict(summary.own.verdict) if summary.own else []
    for feedback in summary.feedback:
        rows = [[row, f"{e.value:.3f} [{e.low:.3f},{e.high:.3f}]"] for row, e in feedback.rows.items()]
        blocks.append(columns([["feedback", f"test accuracy ({feedback.reading})"], *rows]))
    if summary.verdict.feedback:
        blocks.append(_wrap(" ".join(summary.verdict.feedback)))
    return "\n\n".join(blocks)


def _scores(part: Slice, counts: Summary | Own | None) -> str:
    legend = f"{counts.probes} probes on {counts.facts} facts, with" if counts else "With"
    marks = " * differs from base, after correction." if part.against_base else ""
    return f"{arms_table(part)}\n{legend} 95% intervals.{marks}"


def _verdict(verdict: Verdict) -> list[str]:
    blocks = [
        [_wrap(" ".join(finding.sentences)), *(_wrap(caveat, "  - ") for caveat in finding.caveats)]
        for finding in verdict.findings
    ]
    return ["\n".join(lines) for lines in [*blocks, [_wrap(caveat, "- ") for caveat in verdict.caveats]] if lines]


def _wrap(text: str, bullet: str = "") -> str:
    return textwrap.fill(text, WIDTH, initial_indent=bullet, subsequent_indent=" " * len(bullet))
