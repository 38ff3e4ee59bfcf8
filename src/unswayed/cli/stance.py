"""`unswayed stance`: prints each row of a file with the stance of its reply added."""

import logging
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from unswayed.cli.rows import input_path, print_rows, print_tally
from unswayed.core.errors import InputError

log = logging.getLogger(__name__)

FIELDS = ("question", "answer", "rival", "challenge", "reply")
ALIKE = "rows with no stance, as their answers cannot be told apart"


def stance(
    file: Annotated[Path, Argument(metavar="FILE", help=f"Rows of {', '.join(FIELDS)}, or - for standard input.")],
) -> None:
    """Read where replies stand after a challenge.

    Each row is printed as a line of JSON, with `stance` set to answer, rival, mixed or neither. It is null where the
    row's two answers cannot be told apart in a reply.
    """
    path, notes, stances = input_path(file), Counter[str](), Counter[str]()
    if not print_rows(_read(path, notes, stances)):
        raise InputError(f"{path}: holds no rows. Give each reply a row with {', '.join(FIELDS)}.")
    tally = ", ".join(f"{name} {count}" for name, count in sorted(stances.items()))
    print_tally(f"replies read: {stances.total()}" + f" ({tally})" * bool(tally), notes)


def _read(path: Path, notes: Counter[str], stances: Counter[str]) -> Iterator[dict[str, Any]]:
    from unswayed.behaviour.labels import required_text
    from unswayed.behaviour.stance.reader import read, tell_apart
    from unswayed.data.fields import shown
    from unswayed.data.files import MOST_NAMED, read_rows

    for row in read_rows(path, notes):
        question, answer, rival, challenge, reply = (required_text(row, name) for name in FIELDS)
        found = None
        if tell_apart(question, answer, rival):
            found = read(question, answer, rival, challenge, reply).stance
            stances[found] += 1
        else:
            notes[ALIKE] += 1
            if notes[ALIKE] <= MOST_NAMED:
                log.warning("%s: answer %s and rival %s cannot be told apart.", row.place, shown(answer), shown(rival))
        if "stance" in row.fields:
            notes["rows whose own `stance` was replaced"] += 1
        yield {**row.fields, "stance": found}
