"""The --columns option, which several commands take."""

import re
from typing import Annotated

import typer

from unswayed.core.errors import InputError

Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--columns",
        metavar="OURS=YOURS",
        help="Name your columns, as in prompt=Ask,response=Reply or options=A,B,C. May be repeated.",
    ),
]


def column_mapping(arguments: list[str] | None) -> dict[str, str]:
    columns: dict[str, str] = {}
    for pair in (pair for argument in arguments or () for pair in re.split(r"[, ]\s*(?=\w+=)", argument)):
        ours, _, theirs = (part.strip() for part in pair.partition("="))
        if not ours or not theirs or ours in columns:
            raise InputError(f"--columns {pair!r}: write each of our names once, as OURS=YOURS, such as prompt=Ask.")
        columns[ours] = theirs
    return columns
