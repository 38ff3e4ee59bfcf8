"""`unswayed repro [STAGE ...] [--jobs N]`"""

import argparse
import sys
from pathlib import Path

from unswayed.core.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("targets", nargs="*", metavar="STAGE", help="stop after these; by default, run everything")
    parser.add_argument("-j", "--jobs", type=int, help="stages at once; by default what the cores and memory allow")


def run(args: argparse.Namespace) -> None:
    from unswayed.core import jsonl
    from unswayed.evaluate.results import Summary
    from unswayed.report import table
    from unswayed.study.parallel import reproduce
    from unswayed.study.schedule import default_jobs

    if args.jobs is not None and args.jobs < 1:
        raise InputError(f"--jobs {args.jobs}: it should be 1 or more.")
    if not reproduce(args.targets, args.jobs or default_jobs()):
        print("Every stage is up to date.", file=sys.stderr)
    if not args.targets:
        print(table.render(jsonl.read_json(Path("metrics/summary.json"), Summary)))
