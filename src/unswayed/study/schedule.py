"""Which stage to start next, and on how many cores."""

import os
import shutil
from collections.abc import Sequence

import psutil

from unswayed.study.pending import Pending

# About what the default writer needs.
BYTES_A_JOB = 7 * 2**30
# The default pipeline has no more long stages than this to run side by side.
MOST_JOBS = 4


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
