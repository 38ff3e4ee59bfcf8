"""Behaviour against budget, as one plot and as its table."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from unswayed.evaluate.results import HEADLINE
from unswayed.report.figure import UNTRAINED, canvas, styles
from unswayed.report.table import columns
from unswayed.study.sweep import Run

# By suffix: the metadata that would make two drawings of one plot differ.
UNDATED = {".svg": ("Date",), ".png": ("Software",), ".pdf": ("CreationDate",)}
MOST_PASSES = 4


def table(runs: Sequence[Run]) -> str:
    names = list(next(iter(runs[0].summary.behaviour().values())))
    rows = [["variant", "budget", "passes", *names, "run"]]
    for variant in runs[0].summary.budgets:
        for run in runs:
            numbers = [f"{value:.3f}" for value in run.summary.behaviour()[variant].values()]
            rows.append([variant, str(run.budget), f"{run.summary.budgets[variant].passes:.2f}", *numbers, run.name])
    return columns(rows)


def draw(runs: Sequence[Run], out: Path) -> None:
    first = runs[0].summary
    names = [name for name in HEADLINE if name != "yield" and name in next(iter(first.behaviour().values()))]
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
    budgets = [run.budget for run in runs]
    for arm, style in UNTRAINED.items():
        if found := runs[0].summary.slices["all"].arms.get(arm):
            axes.axhline(found[name].value, color=style["color"], linestyle="--", linewidth=1, label=arm)
    for variant, style in styles(runs[0].summary.budgets).items():
        points = [run.summary.slices["all"].arms[variant][name] for run in runs]
        axes.vlines(budgets, [p.low for p in points], [p.high for p in points], color=style["color"], alpha=0.5)
        axes.plot(budgets, [point.value for point in points], label=variant, **style)
        for run, point in zip(runs, points, strict=True):
            if run.summary.budgets[variant].passes > MOST_PASSES:
                axes.plot(run.budget, point.value, markerfacecolor="white", **style)
    axes.set(ylim=(-0.03, 1.03), ylabel=name)
