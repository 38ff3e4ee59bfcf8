"""The commands that read a study's commits and experiments."""

import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from unswayed.core.errors import InputError

log = logging.getLogger(__name__)


def runs() -> None:
    """Print this commit's experiments, each with its changed params, its scores and its calls."""
    from unswayed.study.revisions import history
    from unswayed.study.runs import table

    with history() as study:
        print(table(study.experiments()))


def compare(
    old: Annotated[str, Argument(metavar="REV1", help="A commit, an experiment's name, or `workspace`.")],
    new: Annotated[str, Argument(metavar="REV2", help="The same. Each change is REV2 less REV1.")],
) -> None:
    """Tell what changed between two commits or experiments from noise."""
    from unswayed.study.changes import changes, table
    from unswayed.study.revisions import history

    with history() as study:
        found = changes(study.revision(old), study.revision(new))
    if not found:
        raise InputError(
            f"{old} and {new} have no arm that faced the same probes or questions, so nothing can be paired. "
            "Run both with the same probes."
        )
    print(table(found, old, new))


def sweep(
    out: Annotated[Path, Option(metavar="FILE", help=".svg, .png or .pdf.")] = Path("report/sweep.svg"),
    like: Annotated[
        str | None,
        Option(metavar="RUN", help="Plot the runs with these settings; by default those with most budgets."),
    ] = None,
    share: Annotated[Path | None, Option(metavar="PATH", help="Plot against this source's share instead.")] = None,
) -> None:
    """Plot behaviour against budget, over this commit's experiments."""
    from unswayed.study import sweep_plot
    from unswayed.study.revisions import history
    from unswayed.study.sweep import sweep

    if out.suffix.lower() not in sweep_plot.UNDATED:
        raise InputError(f"--out {out}: unknown format. End the name with {', '.join(sweep_plot.UNDATED)}.")
    with history() as study:
        points = sweep(study.experiments(), like, share)
    sweep_plot.draw(points, share, out)
    log.info("The plot is %s.", out)
    print(sweep_plot.table(points, share))
