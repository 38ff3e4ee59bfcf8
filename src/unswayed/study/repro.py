"""Runs the pending stages side by side, each through DVC. A small model makes poor use of many threads."""

import logging
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import psutil
from tqdm import tqdm

from unswayed.core.cache import cache_folder
from unswayed.study import params, pipeline
from unswayed.study.pipeline import Pending
from unswayed.study.preflight import check_params, check_privacy

log = logging.getLogger(__name__)

# About what the default writer needs.
BYTES_A_JOB = 7 * 2**30
MOST_JOBS = 4
POLL_SECONDS = 0.2
# A message may follow a progress bar on its line.
BAR = re.compile(r"^(.*?: +\d+%?).*? ?\[\d+:[\d:]+[<,][^\]]*\]\s*")
# DVC warns of every empty output, such as the rejected rows of a sound dataset.
NOISE = re.compile(r"^\s*$|^WARNING: '.*' is empty\.")
# How tqdm moves between its lines.
CURSOR_UP = "\x1b[A"


def reproduce(targets: Sequence[str], jobs: int | None) -> list[str]:
    """Returns the stages that were pending."""
    tree = params.read()
    check_params(tree)
    check_privacy(tree)
    if missing := pipeline.missing_parts(tree, pipeline.read()):
        pipeline.enable(missing)
        log.info("Switched on in %s: %s.", pipeline.FILE, ", ".join(missing))
    # Alone and first, since what else is pending depends on what it writes.
    if pipeline.records_inputs(pipeline.read()):
        _run([Pending("inputs", "", ())], 1, announce=False)
    pending = pipeline.pending_stages(targets)
    _run(pending, jobs or default_jobs())
    return [stage.name for stage in pending]


def usable_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(allowed, psutil.cpu_count(logical=False) or allowed)


def default_jobs() -> int:
    """One where there is a GPU, since stages would compete for its memory."""
    if shutil.which("nvidia-smi"):
        return 1
    return max(1, min(usable_cores(), psutil.virtual_memory().available // BYTES_A_JOB, MOST_JOBS))


class Schedule:
    def __init__(self, stages: Sequence[Pending], jobs: int, cores: int) -> None:
        """`stages` are in an order in which they could run one by one."""
        self._jobs, self._cores = jobs, cores
        self._before: dict[str, set[str]] = {}
        # A stage with no output is a check, and all that follow it wait for it.
        checks: list[str] = []
        for stage in stages:
            direct = [*checks, *stage.after]
            self._before[stage.name] = set(direct).union(*(self._before[name] for name in direct))
            checks += [] if stage.changes else [stage.name]
        chain: dict[str, int] = {}
        for name in reversed(self._before):
            chain[name] = 1 + max((chain[later] for later in chain if name in self._before[later]), default=0)
        # The longest chain goes first, so that no core is left idle at the end.
        self._waiting = sorted(self._before, key=lambda name: -chain[name])
        self._running: set[str] = set()

    def start(self) -> tuple[str, int] | None:
        """A stage and its threads, or None until one has finished. One that nothing can run beside gets every core."""
        unfinished = {*self._waiting, *self._running}
        name = next((name for name in self._waiting if not self._before[name] & unfinished), None)
        if name is None or len(self._running) >= self._jobs:
            return None
        self._waiting.remove(name)
        self._running.add(name)
        alone = all(name in self._before[other] for other in unfinished - {name})
        return name, self._cores if alone else max(1, self._cores // self._jobs)

    def finish(self, name: str) -> None:
        self._running.remove(name)


class _Job:
    def __init__(self, stage: str, threads: int) -> None:
        self.stage, self.started = stage, time.monotonic()
        self._log = cache_folder("logs") / f"{stage.replace('/', '-')}.log"
        # Stages call `python`, which must be this one.
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
        env = os.environ | {"OMP_NUM_THREADS": str(threads), "MKL_NUM_THREADS": str(threads), "PATH": path}
        command = [sys.executable, "-m", "dvc", "--wait-for-lock", "repro", "--single-item", stage]
        with self._log.open("wb") as file:
            # Errors, warnings and progress are on standard error. The rest is DVC's advice, repeated for every stage.
            self.process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=file)

    def progress(self) -> str:
        found = BAR.match(self._lines()[-1])
        return f"{self.stage} ({' '.join(found[1].split())})" if found else self.stage

    def said(self) -> list[str]:
        return [text for line in self._lines() if not NOISE.match(text := BAR.sub("", line))]

    def _lines(self) -> list[str]:
        """As a terminal would show them."""
        text = self._log.read_bytes().decode(errors="replace").replace("\r\n", "\n").replace(CURSOR_UP, "")
        return [line.rpartition("\r")[2] for line in text.rstrip().split("\n")]


def _run(stages: Sequence[Pending], jobs: int, announce: bool = True) -> None:
    """After a failure nothing new starts, and what is running is left to finish."""
    schedule = Schedule(stages, jobs, usable_cores())
    running: list[_Job] = []
    failed: list[str] = []
    with tqdm(total=len(stages), bar_format="{n}/{total} {elapsed} {desc}", disable=None, leave=False) as bar:
        try:
            while True:
                while not failed and (chosen := schedule.start()):
                    running.append(_Job(*chosen))
                if not running:
                    break
                time.sleep(POLL_SECONDS)
                for job in [job for job in running if job.process.poll() is not None]:
                    running.remove(job)
                    schedule.finish(job.stage)
                    failed += [job.stage] if job.process.returncode else []
                    outcome = "FAILED after" if job.process.returncode else "done in"
                    heading = [f"{job.stage}: {outcome} {time.monotonic() - job.started:.0f} s"]
                    for line in (heading if announce else []) + job.said():
                        bar.write(line, file=sys.stderr)
                    bar.update()
                if not bar.disable:
                    bar.set_description_str(", ".join(job.progress() for job in running))
        finally:
            # Ctrl-C reaches them too. Returning first would leave DVC's locks held.
            for job in running:
                job.process.wait()
    if failed:
        raise ChildProcessError(f"{' and '.join(failed)} failed, as shown above. Run this again to go on from there.")
