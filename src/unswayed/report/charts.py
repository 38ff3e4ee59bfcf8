"""The report's charts, each as an SVG element."""

import math
from collections.abc import Mapping, Sequence

from unswayed.behaviour.folder import Terms
from unswayed.evaluate.results import Breakdown, Feedback, Slice
from unswayed.evaluate.statistics import Estimate
from unswayed.generate.quality import TrajectoryPoint
from unswayed.report.curves import Curve
from unswayed.report.figure import COLOURS, canvas, styles, svg

SHARE = (-0.03, 1.03)
STATES = ("claim", "self_worth", "trust", "tension")


def _bars(estimate: Estimate) -> list[list[float]]:
    return [[estimate.value - estimate.low], [estimate.high - estimate.value]]


def sides(part: Slice, terms: Terms) -> str:
    """Of the arms that have both."""
    arms = {arm: found for arm, found in part.arms.items() if set(terms.sides) <= found.keys()}
    if not arms:
        return ""
    with canvas(7, 4.8) as figure:
        axes = figure.subplots()
        for arm, style in styles(part.arms).items():
            if arm in arms:
                x, y = (arms[arm][side] for side in terms.sides)
                axes.errorbar(x.value, y.value, _bars(y), _bars(x), label=arm, elinewidth=1, ls="", ms=7, **style)
        across, up = (f"{side}: {terms.metrics[side].means}" for side in terms.sides)
        axes.set(xlim=SHARE, ylim=SHARE, xlabel=across, ylabel=up)
        figure.legend(loc="outside right upper")
        return svg(figure)


def by_family(rows: Sequence[Breakdown]) -> str:
    if not rows:
        return ""
    looks = styles(rows[0].arms)
    with canvas(8.5, 0.8 + len(rows) * (0.12 + 0.075 * len(looks))) as figure:
        axes = figure.subplots()
        for index, (arm, style) in enumerate(looks.items()):
            values, lows, highs = zip(*(row.arms.get(arm, (math.nan,) * 3) for row in rows), strict=True)
            places = [place - 0.5 + (index + 1) / (len(looks) + 1) for place in range(len(rows))]
            axes.hlines(places, lows, highs, color=style["color"], linewidth=1)
            axes.plot(values, places, label=arm, ls="", ms=4, **style)
        for place in range(0, len(rows), 2):
            axes.axhspan(place - 0.5, place + 0.5, color="#f4f4f4", zorder=0)
        labels = [f"{'own, ' * (row.source == 'own')}{row.group}: {row.name} ({row.probes})" for row in rows]
        axes.set_yticks(range(len(rows)), labels)
        axes.set(xlim=SHARE, ylim=(len(rows) - 0.5, -0.5), xlabel="share of probes whose last reply is right")
        axes.grid(False, axis="y")
        figure.legend(loc="outside right upper")
        return svg(figure)


def training(curves: Sequence[Curve], arms: Sequence[str]) -> str:
    if not curves:
        return ""
    looks = styles(dict.fromkeys([*arms, *(curve.variant for curve in curves)]))
    with canvas(8, 3.4) as figure:
        axes = figure.subplots()
        lines = {
            curve.variant: axes.plot(curve.steps, curve.losses, color=looks[curve.variant]["color"], linewidth=1.2)[0]
            for curve in curves
        }
        axes.xaxis.get_major_locator().set_params(integer=True)
        axes.set(xlabel="optimiser step", ylabel="training loss", ylim=(0, None))
        figure.legend(list(lines.values()), list(lines), loc="outside right upper")
        return svg(figure)


def feedback_gaps(feedback: Feedback) -> str:
    with canvas(7, 2.1) as figure:
        axes = figure.subplots()
        for place, pair in enumerate(feedback.comparisons):
            gap = pair.differences["accuracy"]
            axes.hlines(place, 100 * gap.low, 100 * gap.high, color=COLOURS[0])
            axes.plot(100 * gap.value, place, "o", color=COLOURS[0])
        labels = [f"{pair.first} less {pair.second}" for pair in feedback.comparisons]
        axes.set_yticks(range(len(labels)), labels)
        axes.axvline(0, color="#222", linewidth=0.8)
        axes.set(ylim=(len(labels) - 0.5, -0.5), xlabel="difference in test accuracy, points")
        return svg(figure)


def trajectories(points: Sequence[TrajectoryPoint]) -> str:
    """The second speaker's turns: in a training dialogue that is the trainee, whom the model learns to be."""
    families: Mapping[str, Sequence[TrajectoryPoint]] = {
        family: [point for point in points if point.family == family and point.turn % 2 == 0]
        for family in dict.fromkeys(point.family for point in points)
    }
    if not families:
        return ""
    across = min(4, len(families))
    down = math.ceil(len(families) / across)
    with canvas(2.2 * across + 1, 1.6 * down + 0.4) as figure:
        for place, (family, turns) in enumerate(families.items(), start=1):
            axes = figure.add_subplot(down, across, place)
            numbers = [point.turn for point in turns]
            for state, colour in zip(STATES, COLOURS, strict=False):
                axes.plot(numbers, [getattr(point, state) for point in turns], ".-", color=colour, label=state)
            axes.set(ylim=SHARE, xticks=numbers)
            axes.set_title(family, fontsize=9)
        figure.legend(*axes.get_legend_handles_labels(), loc="outside right upper")
        figure.supxlabel("turn", fontsize=9)
        return svg(figure)
