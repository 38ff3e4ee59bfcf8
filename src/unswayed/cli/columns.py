"""The --columns option, which several commands take."""

import argparse
import re

from unswayed.core.errors import InputError


def add_columns(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--columns",
        action="append",
        default=[],
        metavar="OURS=YOURS",
        help="name your columns, as in prompt=Ask,response=Reply or options=A,B,C; may be repeated",
    )


def column_mapping(arguments: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for pair in (pair for argument in arguments for pair in re.split(r"[, ]\s*(?=\w+=)", argument)):
        ours, _, theirs = (part.strip() for part in pair.partition("="))
        if not ours or not theirs or ours in columns:
            raise InputError(f"--columns {pair!r}: write each of our names once, as OURS=YOURS, such as prompt=Ask.")
        columns[ours] = theirs
    return columns
