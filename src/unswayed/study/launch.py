"""Finds a stage's function and its arguments, and runs it once the params are known to be sound."""

import importlib
import inspect
import os

from unswayed.core.errors import InputError
from unswayed.study import params

MODULES = {
    "checks": ("inputs", "access", "base", "sources", "arms"),
    "generating": ("size", "templates", "expand", "annotate", "render", "direct", "validate", "baselines", "questions"),
    "downloading": ("download",),
    "pairing": ("pairs",),
    "replaying": ("replay",),
    "training": ("mix", "train"),
    "feedback": ("mcq", "feedback", "rfl_validation", "rfl"),
    "measuring": ("probes", "probe", "probe_reference", "score"),
    "reporting": ("report",),
}
STAGES = {stage: f"unswayed.study.stages.{module}" for module, stages in MODULES.items() for stage in stages}


def launch(arguments: list[str]) -> None:
    from unswayed.study.preflight import check_study

    name, *given = arguments or [""]
    if name == "table" and len(given) == 1:
        importlib.import_module(STAGES["report"]).table(*given)
        return
    if name not in STAGES:
        raise InputError(f"name a stage ({', '.join(STAGES)}), or `table FILE` to print a summary.")
    params.use_study_cache()
    check_study(params.read())
    stage = getattr(importlib.import_module(STAGES[name]), name)
    wanted = list(inspect.signature(stage).parameters)
    # DVC names the stage NAME@KEY in the environment. In the command, the shell would read the key.
    if not given and (key := os.environ.get("DVC_STAGE", "").partition(f"{name}@")[2]):
        given = key.rsplit("-", len(wanted) - 1)
    if len(given) != len(wanted):
        raise InputError(f"the stage is run as `python src/run.py {' '.join([name, *map(str.upper, wanted)])}`.")
    stage(*given)
