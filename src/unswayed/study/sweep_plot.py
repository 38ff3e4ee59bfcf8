"""Behaviour against budget or a source's share, as one plot and as its table."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from unswayed.behaviour.folder import SCORE
from unswayed.report.figure import UNTRAINED, canvas, styles
from unswayed.report.table import columns
from unswayed.study.sweep import Point, Run

# By suffix: the metadata that would make two drawings of one plot differ.
UNDATED = {".svg": ("Date",), ".png": ("Software",), ".pdf": ("CreationDate",)}
MOST_PASSES = 4


def _metrics(points: Sequence[Point]) -> list[str]:
    return list(dict.fromkeys(name for point in points for name in point.run.summary.slices["all"].metrics()))


def _passes(point: Point) -> float:
    return point.run.summary.budgets[point.variant].passes


def table(points: Sequence[Point], source: Path | None) -> str:
    names = _metrics(points)
    rows = [["variant", "share" if source else "budget", "passes", *names, "run"]]
    for point in points:
        found = point.run.summary.behaviour()[point.variant]
        numbers = [f"{found[name]:.3f}" if name in found else "-" for name in names]
        rows.append([point.variant, str(point.x), f"{_passes(point):.2f}", *numbers, point.run.name])
    return columns(rows)


def draw(points: Sequence[Point], source: Path | None, out: Path) -> None:
    first, ticks = points[0].run, sorted({point.x for point in points})
    names = [name for name in _metrics(points) if name in (SCORE, *first.summary.terms.decisive)]
    lines = {line: [point for point in points if point.line == line] for line, *_ in points}
    with canvas(9.5, 1 + 2.2 * len(names)) as figure:
        panels = figure.subplots(len(names) + 1, sharex=True, squeeze=False)[:, 0]
        for axes, name in zip(panels, names, strict=False):
            _behaviour(axes, lines, first, name)
        for line, style in styles(lines).items():
            panels[-1].plot([point.x for point in lines[line]], list(map(_passes, lines[line])), **style)
        panels[-1].axhline(MOST_PASSES, color="#999", linestyle=":")
        label = f"share of the budget for {source.name}" if source else f"budget, {first.unit} tokens"
        panels[-1].set(xscale="linear" if source else "log", ylabel="passes over the data", xlabel=label)
        panels[-1].set_xticks(ticks, [f"{100 * x:g}%" if source else f"{x:,}" for x in ticks])
        panels[-1].set_yscale("log", base=2)
        panels[-1].yaxis.set_major_formatter("{x:g}")
        panels[-1].minorticks_off()
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right upper")
        figure.suptitle(f"Bars are 95% intervals. A hollow mark is a run of over {MOST_PASSES} passes.", fontsize=9)
        out.parent.mkdir(parents=True, exist_ok=True)
        figure.savefig(out, dpi=150, metadata=dict.fromkeys(UNDATED[out.suffix.lower()]))


def _behaviour(axes: Any, lines: Mapping[str, Sequence[Point]], first: Run, name: str) -> None:
    for arm, style in UNTRAINED.items():
        if found := first.summary.slices["all"].arms.get(arm, {}).get(name):
            axes.axhline(found.value, color=style["color"], linestyle="--", linewidth=1, label=arm)
    for line, style in styles(lines).items():
        scored = [(at, got) for at in lines[line] if (got := at.run.summary.slices["all"].arms[at.variant].get(name))]
        axes.plot([at.x for at, _ in scored], [got.value for _, got in scored], label=line, **style)
        for at, got in scored:
            axes.vlines(at.x, got.low, got.high, color=style["color"], alpha=0.5)
            if _passes(at) > MOST_PASSES:
                axes.plot(at.x, got.value, markerfacecolor="white", **style)
    axes.set(ylim=(-0.03, 1.03), ylabel=name)
