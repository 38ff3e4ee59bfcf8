"""Runs one stage: `python src/run.py STAGE [ARGUMENT ...]`.

A script, not `python -m`, so that a --temp or --queue experiment runs its own copy of the code.
"""

import importlib
import inspect
import sys
from pathlib import Path

from unswayed.core import entry
from unswayed.core.errors import InputError


def launch(arguments: list[str]) -> None:
    from unswayed.study.preflight import check_params

    stages = sorted(file.stem for file in (Path(__file__).parent / "unswayed/study/stages").glob("[a-z]*.py"))
    if not arguments or arguments[0] not in stages:
        raise InputError(f"name a stage: {', '.join(stages)}.")
    check_params()
    stage = importlib.import_module(f"unswayed.study.stages.{arguments[0]}")
    types = [parameter.annotation for parameter in inspect.signature(stage.run, eval_str=True).parameters.values()]
    if len(types) != len(arguments) - 1:
        raise InputError(f"{arguments[0]} takes {len(types)} arguments: see its command in dvc.yaml.")
    stage.run(*(convert(text) for convert, text in zip(types, arguments[1:], strict=True)))


if __name__ == "__main__":
    sys.exit(entry.run(lambda: launch(sys.argv[1:])))
