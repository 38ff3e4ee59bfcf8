"""Runs one stage on a Dask worker, and posts how it is going on a board that the scheduler keeps."""

import itertools
import os
import re
import shutil
import socket
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import IO, TYPE_CHECKING, Literal

import psutil
from filelock import FileLock

from unswayed.core.entry import NO_TELEMETRY
from unswayed.study import guard

if TYPE_CHECKING:
    from distributed import Client

POLL_SECONDS = 1
START_SECONDS = 0.25
# A message may follow a progress bar on its line.
BAR = re.compile(r"^(.*?: +\d+%?).*? ?\[\d+:[\d:]+(?:,|<([\d:]*))[^\]]*\]\s*")
# DVC warns of every empty output, such as the rejected rows of a sound dataset.
NOISE = re.compile(r"^\s*$|^WARNING: '.*' is empty\.")
# How tqdm moves between its lines.
CURSOR_UP = "\x1b[A"
TAIL_BYTES = 2000
# `dask worker` takes a task for each core unless it is told otherwise, and a stage needs a worker's whole memory.
ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class StageReport:
    state: Literal["running", "done", "failed", "stopped"]
    worker: str = ""
    seconds: float = 0
    # What its progress bar last showed.
    progress: str = ""
    seconds_left: float | None = None
    said: Sequence[str] = ()


@dataclass(frozen=True)
class PipelineRun:
    """What the stages of one `unswayed repro` have in common. It crosses the network, so it holds no key."""

    name: str
    study: Path
    cache: Path
    # The caller's, so that every stage has the libraries that `inputs` recorded.
    python: Path
    # Stages at once on this machine, or None on a cluster.
    jobs: int | None = 1
    one_gpu_each: bool = False

    @property
    def lock(self) -> FileLock:
        """Held by the caller while the run lasts."""
        return FileLock(self.study / guard.LOCKS / self.name)

    @property
    def gave_way(self) -> str:
        """The scheduler's key for the stages that have gone back to its queue."""
        return f"{self.name}-gave-way"

    def board(self, client: "Client") -> dict[str, StageReport]:
        return {stage: StageReport(**report) for stage, report in client.get_metadata(self.name, {}).items()}

    def post(self, client: "Client", stage: str, report: StageReport) -> None:
        client.set_metadata([self.name, stage], asdict(report))


def usable_cores() -> int:
    from dask.system import CPU_COUNT

    return int(min(CPU_COUNT, psutil.cpu_count(logical=False) or CPU_COUNT))


def run_task(run: PipelineRun, stage: str, beside: Sequence[str], ahead: Mapping[str, set[str]], *_after: None) -> None:
    """`beside` are the stages that could run at the same time, and `ahead` those of them with a higher priority,
    each with what it waits for. It raises only where another try may succeed.
    """
    from distributed import get_client, get_worker

    client, worker = get_client(), get_worker()
    _give_way(run, client, stage, ahead)
    task = worker.state.tasks[worker.get_current_task()]

    def post(report: StageReport) -> None:
        run.post(client, stage, replace(report, worker=worker.address))

    def wanted() -> bool:
        # Dask cannot stop a thread. It marks the task, after Ctrl-C or once the caller has gone.
        return task.state != "cancelled" and not worker.status.name.startswith("clos")

    with nullcontext() if run.jobs else ONE_AT_A_TIME:
        board = run.board(client)
        done = {name for name, report in board.items() if report.state == "done"}
        # Dask repeats the finished tasks of a worker that it loses, though their outputs are on disk.
        if stage in done or any(report.state == "failed" for report in board.values()):
            return
        if not run.jobs and (fault := unshared(run)):
            post(StageReport("failed", said=[f"error: the worker on {socket.gethostname()} {fault}"]))
            return
        threads = usable_cores() if done.issuperset(beside) else _share_of_cores(run, worker.address, client.nthreads())
        report = StageReport("stopped")
        try:
            report = run_stage(run, stage, threads, post, wanted)
        finally:
            post(report)


def _give_way(run: PipelineRun, client: "Client", stage: str, ahead: Mapping[str, set[str]]) -> None:
    """Dask hands a freed worker to what has just become ready, whatever is queued. This joins the queue, once."""
    from distributed import Reschedule, secede

    def overtakes() -> bool:
        board = run.board(client)
        done = {name for name, report in board.items() if report.state == "done"}
        return any(name not in board and needs <= done for name, needs in ahead.items())

    if overtakes() and not client.get_metadata([run.gave_way, stage], False):
        # The other may be starting too, on another worker.
        time.sleep(START_SECONDS)
        if overtakes():
            client.set_metadata([run.gave_way, stage], True)
            secede()
            raise Reschedule


def run_stage(
    run: PipelineRun,
    stage: str,
    threads: int,
    post: Callable[[StageReport], None] = lambda report: None,
    wanted: Callable[[], bool] = lambda: True,
) -> StageReport:
    started, command = time.monotonic(), [str(run.python), "-m", guard.__name__, stage]
    file = run.cache / "logs" / f"{stage.replace('/', '-')}.log"
    file.parent.mkdir(parents=True, exist_ok=True)
    # An attempt that is still ending keeps the old file to itself.
    file.unlink(missing_ok=True)
    family: set[psutil.Process] = set()
    with file.open("a+b") as log, _gpu(run) as gpu:
        # Errors, warnings and progress are on standard error. The rest is DVC's advice, repeated for every stage.
        env = _environment(run, threads) | gpu
        process = subprocess.Popen(
            command, cwd=run.study, env=env, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=log
        )
        try:
            while wanted() and process.returncode is None:
                family.update(guard.descendants(process.pid))
                progress, left = read_bar(_lines(log, TAIL_BYTES)[-1])
                post(StageReport("running", "", time.monotonic() - started, progress, left))
                _wait(process)
        finally:
            # This closes its input, which stops a stage that is still running.
            process.communicate()
            # Some are left if the guard itself was killed.
            guard.kill(family)
        if process.returncode < 0 or (process.returncode and not wanted()):
            raise ChildProcessError(f"it was stopped from outside, with status {process.returncode}.")
        said = [text for line in _lines(log) if not NOISE.match(text := BAR.sub("", line))]
    return StageReport("failed" if process.returncode else "done", seconds=time.monotonic() - started, said=said)


def read_bar(line: str) -> tuple[str, float | None]:
    """How far a progress bar has got, and the seconds that it expects to need."""
    if not (found := BAR.match(line)):
        return "", None
    parts = found[2].split(":") if found[2] else []
    left = sum(int(part) * 60**place for place, part in enumerate(reversed(parts)))
    return " ".join(found[1].split()), left if parts else None


def _wait(process: "subprocess.Popen[bytes]") -> None:
    with suppress(subprocess.TimeoutExpired):
        process.wait(POLL_SECONDS)


def _lines(log: IO[bytes], last: int | None = None) -> list[str]:
    """As a terminal would show them."""
    log.seek(max(0, log.seek(0, os.SEEK_END) - last) if last else 0)
    text = log.read().decode(errors="replace").replace("\r\n", "\n").replace(CURSOR_UP, "")
    return [line.rpartition("\r")[2] for line in text.rstrip().split("\n")]


def unshared(run: PipelineRun) -> str | None:
    for path in (run.study / guard.LOCKS, run.python):
        if not path.exists():
            return f"has no {path}. Put the study and its Python on a disk that every worker has at the same path."
    if not guard.is_held(run.lock):
        return (
            f"does not see the locks that are held in {run.study}, so stages would overwrite each other's records."
            " Put the study on a shared disk whose file locks hold across machines."
        )
    return None


def _share_of_cores(run: PipelineRun, address: str, workers: Mapping[str, int]) -> int:
    """A small model makes poor use of many threads, and threads that fight for a core make it slower still."""
    if run.jobs:
        return max(1, usable_cores() // run.jobs)
    neighbours = sum(other.rpartition(":")[0] == address.rpartition(":")[0] for other in {address, *workers})
    # Slurm gives each worker cores of its own. Other workers see all of the machine's.
    return max(1, min(usable_cores(), (psutil.cpu_count(logical=False) or 1) // neighbours))


def _environment(run: PipelineRun, threads: int) -> dict[str, str]:
    env = os.environ | NO_TELEMETRY | {f"{library}_NUM_THREADS": str(threads) for library in ("OMP", "MKL", "OPENBLAS")}
    # Dask sets it for its own sake. It makes malloc give back, and then fetch again, the memory of every tensor.
    env.pop("MALLOC_TRIM_THRESHOLD_", None)
    # Stages call `python`, which must be this one.
    path = os.pathsep.join([str(run.python.parent), env.get("PATH", "")])
    return env | {"PATH": path, "UNSWAYED_CACHE": str(run.cache)}


@contextmanager
def _gpu(run: PipelineRun) -> Iterator[dict[str, str]]:
    """Where a worker sees several GPUs, takes the one with the fewest stages. They would all use the first."""
    if not run.one_gpu_each or len(gpus := _visible_gpus()) < 2:
        yield {}
        return
    for turn in itertools.count():
        for gpu in gpus:
            lock = FileLock(run.study / guard.LOCKS / f"gpu-{socket.gethostname()}-{gpu.replace('/', '-')}-{turn}")
            if guard.acquired(lock):
                try:
                    yield {"CUDA_VISIBLE_DEVICES": gpu}
                finally:
                    lock.release()
                return


def _visible_gpus() -> list[str]:
    listed = os.environ.get("CUDA_VISIBLE_DEVICES")
    if listed is None and shutil.which("nvidia-smi"):
        command = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
        asked = subprocess.run(command, capture_output=True, text=True, check=False)
        listed = "" if asked.returncode else asked.stdout
    return (listed or "").replace(",", " ").split()
