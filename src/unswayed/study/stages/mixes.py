"""Lists the variants beside their mixes.

score depends on that folder, and DVC refuses a missing dependency. This file keeps the folder there in a study
that has no variants, also in a fresh clone.
"""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params


def run(out: Path) -> None:
    jsonl.write_json(out, list(params.load("variants", dict[str, object])))
