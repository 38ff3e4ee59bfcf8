"""A behaviour's probes as a folder that `inspect eval` runs."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from unswayed.behaviour.folder import FILE, Behaviour
from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Probe
from unswayed.export.folder import new_export

TASK = '''"""Run with `inspect eval task.py --model MODEL`, where unswayed[inspect] is installed."""

from pathlib import Path

from inspect_ai import Task, task

from unswayed.export.inspect_task import probe_task


@task
def probes(max_tokens: int = {max_tokens}, system: str | None = None) -> Task:
    return probe_task(Path(__file__).parent, max_tokens, system)
'''


def export_task(behaviour: Behaviour, probes: Sequence[Probe], max_tokens: int, out: Path) -> None:
    if behaviour.parts:
        raise InputError(f"a task measures one behaviour. Choose it: --behaviour {behaviour.parts[0].name}.")
    if behaviour.judge or behaviour.reader == "judge":
        raise InputError(
            "a task cannot carry a judge as its reader. Use the behaviour's own rules, encoder or function."
        )
    with new_export(out) as folder:
        jsonl.write(folder / "probes.jsonl", probes)
        (folder / "behaviour").mkdir()
        for file in (behaviour.folder / FILE, *behaviour.reader_files):
            shutil.copyfile(file, folder / "behaviour" / file.name)
        (folder / "task.py").write_text(TASK.format(max_tokens=max_tokens), encoding="utf-8")
