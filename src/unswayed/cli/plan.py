"""`unswayed plan [-S KEY=VALUE]`"""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-S",
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="plan as if params.yaml said this, as `dvc exp run -S`; may be repeated",
    )


def run(args: argparse.Namespace) -> None:
    from unswayed.study.plan import describe_run

    print(describe_run(args.set))
