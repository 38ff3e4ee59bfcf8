"""`unswayed init DIR [--profile NAME] [--set KEY=VALUE] [--compare FILE...] [--rfl FILE]`"""

import argparse
import shlex
import sys
from pathlib import Path

from unswayed.cli.columns import add_columns, column_mapping
from unswayed.core.errors import InputError
from unswayed.study.create import Order, create, profiles


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="a new or empty folder")
    add("--profile", choices=list(profiles()), help="start from these settings")
    add("-S", "--set", action="append", default=[], metavar="KEY=VALUE", help="as `dvc exp run -S`; may be repeated")
    add("--model", metavar="M", help="the student: a Hub name or a folder")
    add("--budget", type=_tokens, metavar="N", help="tokens for each variant; with --rfl alone, for the first training")
    add("--compare", type=Path, nargs="+", default=[], metavar="FILE", help="study just these datasets against base")
    add("--rfl", type=Path, metavar="FILE", help="run just reasoning feedback, on these multiple-choice questions")
    add("--teacher", metavar="M", help="a Hub name or a folder; with --teacher-url, the endpoint's name of a model")
    add("--teacher-url", metavar="URL", help="an OpenAI-compatible endpoint, such as http://127.0.0.1:8000/v1")
    add_columns(parser)
    add("--no-check", action="store_true", help="neither check nor pin models, and call no endpoint")


def run(args: argparse.Namespace) -> None:
    if args.teacher_url and not args.teacher:
        raise InputError("--teacher-url needs --teacher, the endpoint's name of the model.")
    if args.teacher and args.compare and not args.rfl:
        raise InputError("--compare has no use for a teacher. Remove --teacher, or add --rfl FILE.")
    if args.columns and bool(args.compare) == bool(args.rfl):
        raise InputError("--columns goes with either --compare or --rfl. Otherwise give each mapping with --set.")
    order = Order(
        profile=args.profile,
        overrides=args.set,
        model=args.model,
        budget=args.budget,
        compare=args.compare,
        rfl=args.rfl,
        teacher=args.teacher,
        teacher_url=args.teacher_url,
        columns=column_mapping(args.columns),
        check=not args.no_check,
    )
    create(args.folder, order)
    print(f"Ready. Next: cd {shlex.quote(str(args.folder))} && unswayed plan && dvc repro", file=sys.stderr)


def _tokens(text: str) -> int:
    try:
        number = float(text)
    except ValueError:
        number = 0.0
    if number < 1 or not number.is_integer():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of tokens, such as 32000 or 2e6")
    return int(number)
