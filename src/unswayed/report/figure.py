"""Matplotlib, set up to draw the same bytes every time and to leave names as they are typed."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Any

import matplotlib
from matplotlib.figure import Figure

# Okabe and Ito's colours stay apart under colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b3294", "#8c6d31")
MARKERS = ("o", "s", "^", "D", "v", "P", "X")
UNTRAINED = {"base": {"color": "#222222", "marker": "o"}, "prompted": {"color": "#8a8a8a", "marker": "s"}}
SETTINGS = {
    "svg.fonttype": "none",
    "svg.hashsalt": "unswayed",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e8e8e8",
    "legend.frameon": False,
}


def styles(names: Iterable[str]) -> dict[str, dict[str, str]]:
    looks = zip(cycle(COLOURS), cycle(MARKERS), strict=False)
    return {name: UNTRAINED.get(name) or dict(zip(("color", "marker"), next(looks), strict=True)) for name in names}


@contextmanager
def canvas(width: float, height: float) -> Iterator[Any]:
    """Save the figure before the block ends. A user's matplotlibrc has no say."""
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(SETTINGS)
        yield Figure(figsize=(width, height), layout="constrained")
