"""`unswayed sweep [--out FILE] [--like RUN]`"""

import argparse
import sys
from pathlib import Path

from unswayed.core.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("report/sweep.svg"), metavar="FILE", help=".svg, .png or .pdf")
    parser.add_argument(
        "--like",
        metavar="RUN",
        help="plot the runs with this experiment's settings, or HEAD's (default: the settings with most budgets)",
    )


def run(args: argparse.Namespace) -> None:
    from unswayed.study import sweep_plot
    from unswayed.study.revisions import history
    from unswayed.study.sweep import sweep

    if args.out.suffix.lower() not in sweep_plot.UNDATED:
        raise InputError(f"--out {args.out}: unknown format. End the name with {', '.join(sweep_plot.UNDATED)}.")
    with history() as study:
        runs = sweep(study.experiments(), args.like, lambda text: print(text, file=sys.stderr))
    sweep_plot.draw(runs, args.out)
    print(f"The plot is {args.out}.", file=sys.stderr)
    print(sweep_plot.table(runs))
