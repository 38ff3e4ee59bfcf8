"""Runs the pending stages side by side, each through DVC. A small model makes poor use of many threads."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from unswayed.core import settings as params
from unswayed.core.cache import cache_folder
from unswayed.study.pending import pending_stages
from unswayed.study.preflight import check_params
from unswayed.study.schedule import Schedule, usable_cores

POLL_SECONDS = 0.2
PROGRESS = re.compile(r"^(.*?\d+%)\|.*\| ")
# How tqdm moves between its lines.
CURSOR_UP = "\x1b[A"


class _Run:
    def __init__(self, stage: str, threads: int) -> None:
        self.stage, self._started = stage, time.monotonic()
        self._log = cache_folder("logs") / f"{stage.replace('/', '-')}.log"
        # Stages call `python`, which must be this one.
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
        env = os.environ | {"OMP_NUM_THREADS": str(threads), "MKL_NUM_THREADS": str(threads), "PATH": path}
        command = [sys.executable, "-m", "dvc", "--wait-for-lock", "repro", "--single-item", stage]
        with self._log.open("wb") as log:
            # Errors, warnings and progress are on standard error. The rest is DVC's advice, repeated for every stage.
            self.process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=log)

    def progress(self) -> str:
        found = PROGRESS.match(self._lines()[-1])
        return f"{self.stage} ({' '.join(found[1].split())})" if found else self.stage

    def account(self) -> str:
        outcome = "FAILED after" if self.process.returncode else "done in"
        said = [line for line in self._lines() if line.strip() and not PROGRESS.match(line)]
        return "\n".join([f"{self.stage}: {outcome} {time.monotonic() - self._started:.0f} s", *said])

    def _lines(self) -> list[str]:
        """As a terminal would show them."""
        text = self._log.read_bytes().decode(errors="replace").replace("\r\n", "\n").replace(CURSOR_UP, "")
        return [line.rpartition("\r")[2] for line in text.rstrip().split("\n")]


def reproduce(targets: Sequence[str], jobs: int) -> list[str]:
    """Returns the stages that ran. After a failure nothing new starts, and what is running is left to finish."""
    check_params()
    pending = pending_stages(params.FILE, lambda stage, keys: (), targets)
    schedule = Schedule(pending, jobs, usable_cores())
    running: list[_Run] = []
    failed: list[str] = []
    with tqdm(total=len(pending), bar_format="{n}/{total} {elapsed} {desc}", disable=None, leave=False) as bar:
        try:
            while True:
                while not failed and (chosen := schedule.start()):
                    running.append(_Run(*chosen))
                if not running:
                    break
                time.sleep(POLL_SECONDS)
                for run in [run for run in running if run.process.poll() is not None]:
                    running.remove(run)
                    schedule.finish(run.stage)
                    failed += [run.stage] if run.process.returncode else []
                    bar.write(run.account(), file=sys.stderr)
                    bar.update()
                if not bar.disable:
                    bar.set_description_str(", ".join(run.progress() for run in running))
        finally:
            # Ctrl-C reaches them too. Returning first would leave DVC's locks held.
            for run in running:
                run.process.wait()
    if failed:
        raise ChildProcessError(f"{' and '.join(failed)} failed, as shown above. Run this again to go on from there.")
    return [stage.name for stage in pending]
