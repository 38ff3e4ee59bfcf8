"""Behaviour against budget, as one plot and as its table."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from unswayed.behaviour.folder import SCORE
from unswayed.report.figure import UNTRAINED, canvas, styles
from unswayed.report.table import columns
from unswayed.study.sweep import Run

# By suffix: the metadata that would make two drawings of one plot differ.
UNDATED = {".svg": ("Date",), ".png": ("Software",), ".pdf": ("CreationDate",)}
MOST_PASSES = 4


def _metrics(runs: Sequence[Run]) -> list[str]:
    return list(dict.fromkeys(name for run in runs for name in run.summary.slices["all"].metrics()))


def table(runs: Sequence[Run]) -> str:
    names = _metrics(runs)
    rows = [["variant", "budget", "passes", *names, "run"]]
    for variant in runs[0].summary.budgets:
        for run in runs:
            found = run.summary.behaviour()[variant]
            numbers = [f"{found[name]:.3f}" if name in found else "-" for name in names]
            rows.append([variant, str(run.budget), f"{run.summary.budgets[variant].passes:.2f}", *numbers, run.name])
    return columns(rows)


def draw(runs: Sequence[Run], out: Path) -> None:
    first = runs[0].summary
    names = [name for name in _metrics(runs) if name in (SCORE, *first.terms.decisive)]
    with canvas(9.5, 1 + 2.2 * len(names)) as figure:
        panels = figure.subplots(len(names) + 1, sharex=True, squeeze=False)[:, 0]
        for axes, name in zip(panels, names, strict=False):
            _behaviour(axes, runs, name)
        for variant, style in styles(first.budgets).items():
            panels[-1].plot(
                [run.budget for run in runs], [run.summary.budgets[variant].passes for run in runs], **style
            )
        panels[-1].axhline(MOST_PASSES, color="#999", linestyle=":")
        panels[-1].set(xscale="log", ylabel="passes over the data", xlabel=f"budget, {runs[0].unit} tokens")
        panels[-1].set_xticks([run.budget for run in runs], [f"{run.budget:,}" for run in runs])
        panels[-1].set_yscale("log", base=2)
        panels[-1].yaxis.set_major_formatter("{x:g}")
        panels[-1].minorticks_off()
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right upper")
        figure.suptitle(f"Bars are 95% intervals. A hollow mark is a run of over {MOST_PASSES} passes.", fontsize=9)
        out.parent.mkdir(parents=True, exist_ok=True)
        figure.savefig(out, dpi=150, metadata=dict.fromkeys(UNDATED[out.suffix.lower()]))


def _behaviour(axes: Any, runs: Sequence[Run], name: str) -> None:
    for arm, style in UNTRAINED.items():
        if found := runs[0].summary.slices["all"].arms.get(arm, {}).get(name):
            axes.axhline(found.value, color=style["color"], linestyle="--", linewidth=1, label=arm)
    for variant, style in styles(runs[0].summary.budgets).items():
        points = [(run, point) for run in runs if (point := run.summary.slices["all"].arms[variant].get(name))]
        axes.plot([run.budget for run, _ in points], [point.value for _, point in points], label=variant, **style)
        for run, point in points:
            axes.vlines(run.budget, point.low, point.high, color=style["color"], alpha=0.5)
            if run.summary.budgets[variant].passes > MOST_PASSES:
                axes.plot(run.budget, point.value, markerfacecolor="white", **style)
    axes.set(ylim=(-0.03, 1.03), ylabel=name)
