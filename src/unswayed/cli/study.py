"""The commands that make, estimate, run and maintain a study."""

import logging
import math
import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from unswayed.cli.columns import Columns, column_mapping
from unswayed.core.errors import InputError

log = logging.getLogger(__name__)

Overrides = Annotated[
    list[str] | None, Option("--set", "-S", metavar="KEY=VALUE", help="As `dvc exp run -S`. May be repeated.")
]


def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    profile: Annotated[str | None, Option(metavar="NAME", help="Start from a profile, such as quick or gpu.")] = None,
    behaviour: Annotated[
        list[str] | None, Option(metavar="NAME_OR_FOLDER", help="What to train and probe for. May be repeated.")
    ] = None,
    overrides: Overrides = None,
    model: Annotated[str | None, Option(metavar="M", help="The student: a Hub name or a folder.")] = None,
    budget: Annotated[
        float | None, Option(metavar="N", help="Tokens for each variant; with --rfl alone, for the first training.")
    ] = None,
    compare: Annotated[list[Path] | None, Option(metavar="FILE...", help="Study just these datasets.")] = None,
    rfl: Annotated[
        Path | None, Option(metavar="FILE", help="Run just reasoning feedback, on these multiple-choice questions.")
    ] = None,
    teacher: Annotated[
        str | None, Option(metavar="M", help="A Hub name or a folder; with --teacher-url, the endpoint's name for it.")
    ] = None,
    teacher_url: Annotated[
        str | None, Option(metavar="URL", help="An OpenAI-compatible endpoint, such as http://127.0.0.1:8000/v1.")
    ] = None,
    columns: Columns = None,
    no_check: Annotated[bool, Option("--no-check", help="Neither check nor pin models, and call no endpoint.")] = False,
) -> None:
    """Make a self-contained study, ready to run."""
    if budget is not None and not (1 <= budget < math.inf and budget.is_integer()):
        raise InputError(f"--budget {budget:g}: it should be a whole number of tokens, such as 32000 or 2e6.")
    if teacher_url and not teacher:
        raise InputError("--teacher-url needs --teacher, the endpoint's name of the model.")
    if teacher and compare and not rfl:
        raise InputError("--compare has no use for a teacher. Remove --teacher, or add --rfl FILE.")
    if columns and bool(compare) == bool(rfl):
        raise InputError("--columns goes with either --compare or --rfl. Otherwise give each mapping with --set.")
    from unswayed.study.create import Order, create

    order = Order(
        profile=profile,
        behaviours=behaviour or [],
        overrides=overrides or [],
        model=model,
        budget=int(budget) if budget else None,
        compare=compare or [],
        rfl=rfl,
        teacher=teacher,
        teacher_url=teacher_url,
        columns=column_mapping(columns),
        check=not no_check,
    )
    create(folder, order)
    log.info("Ready. Next: cd %s && unswayed plan && unswayed repro", shlex.quote(str(folder)))


def plan(overrides: Overrides = None) -> None:
    """Estimate a run before anything is spent."""
    from unswayed.study.plan import describe_run

    print(describe_run(overrides or []))


def repro(
    targets: Annotated[list[str] | None, Argument(metavar="[STAGE]...", help="Stop after these.")] = None,
    jobs: Annotated[
        int | None, Option("--jobs", "-j", min=1, help="Stages at once; by default what the cores and memory allow.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="A Dask scheduler whose workers share this disk: tcp://HOST:8786.")
    ] = None,
) -> None:
    """Run the pipeline as `dvc repro` does, several stages at once."""
    if scheduler is not None and not scheduler.strip():
        raise InputError("--scheduler is empty. Give the address that `dask scheduler` printed.")
    if scheduler and jobs:
        raise InputError("--jobs is for this machine alone. With --scheduler each worker runs one stage: remove it.")
    from unswayed.study.repro import reproduce

    if not reproduce(targets or [], jobs, scheduler):
        log.info("Every stage is up to date.")
    if not targets:
        from unswayed.study.stages.reporting import table

        table("metrics/summary.json")


def add(files: Annotated[list[Path], Argument(metavar="FILE...", help="Files or folders.")]) -> None:
    """Copy your data into the study, for DVC to track, and commit its hash alone."""
    from unswayed.study import folder

    print(*folder.add(files, _study()), sep="\n")


def enable(parts: Annotated[list[str], Argument(metavar="PART...", help="corpus, baselines, rfl or probing.")]) -> None:
    """Switch on stages that this study did not need when it was made."""
    from unswayed.study import pipeline

    if unknown := [part for part in parts if part not in pipeline.PARTS]:
        raise InputError(f"{unknown[0]}: no such part. Use {', '.join(pipeline.PARTS)}.")
    pipeline.enable(parts, _study())


def upgrade() -> None:
    """Merge the installed code and sources into the study, keeping your edits."""
    from unswayed.study import folder

    if folder.upgrade(_study()):
        log.info("Upgraded, as a merge commit. `unswayed plan` shows what would run again.")
    else:
        log.info("The study already has these files.")


def _study() -> Path:
    from unswayed.study.params import find_study

    if not (study := find_study()):
        raise InputError("this is no study. Run this in one, or make one with `unswayed init DIR`.")
    return study
