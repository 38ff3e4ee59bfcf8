"""Hands the pending stages to Dask, which runs them side by side on this machine or on a cluster's workers."""

import logging
import shutil
import sys
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

import psutil

from unswayed.core.cache import cache_folder
from unswayed.core.errors import InputError
from unswayed.core.memory import memory_limit
from unswayed.study import guard, params, pipeline, plan
from unswayed.study.pipeline import Pending
from unswayed.study.preflight import check_params, check_privacy
from unswayed.study.progress import StageGraph, StatusDisplay
from unswayed.study.worker import PipelineRun, StageReport, run_stage, run_task, usable_cores

if TYPE_CHECKING:
    from distributed import Client, Future

log = logging.getLogger(__name__)

# For this process and DVC's.
OWN_BYTES = 2**28
MOST_JOBS = 4
POLL_SECONDS = 0.5
# For a stage that was stopped from outside. One that fails is not tried again.
RETRIES = 2
LOCAL_CONFIG = {
    # Dask listens for HTTP even with no dashboard. This leaves it nothing to serve.
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    # A stage waits in the scheduler's queue, and not behind another on the worker.
    "distributed.scheduler.worker-saturation": 1.0,
    # A laptop may sleep.
    "distributed.scheduler.worker-ttl": None,
    # These wake up many times a second, on cores that the stages need.
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "1s",
    "distributed.admin.system-monitor.interval": "10s",
}


def reproduce(targets: Sequence[str], jobs: int | None = None, scheduler: str | None = None) -> list[str]:
    """Returns the stages that were pending."""
    tree = params.read()
    check_params(tree)
    check_privacy(tree)
    if missing := pipeline.missing_parts(tree, pipeline.read()):
        pipeline.enable(missing)
        log.info("Switched on in %s: %s.", pipeline.FILE, ", ".join(missing))
    run = PipelineRun(
        name=f"run-{uuid.uuid4().hex}",
        study=Path.cwd(),
        cache=cache_folder("logs").parent.resolve(),
        python=Path(sys.executable),
    )
    # Alone and first, since what else is pending depends on what it writes.
    if pipeline.records_inputs(pipeline.read()):
        report = run_stage(run, "inputs", usable_cores())
        StatusDisplay().say(report.said)
        _raise_for_failures({"inputs": report})
    if pending := pipeline.pending_stages(targets):
        jobs = None if scheduler else jobs or default_jobs(plan.rough_peaks(tree, pending))
        # A launcher divides the GPUs itself.
        run = replace(run, jobs=jobs, one_gpu_each=jobs != 1 and not tree["train"].get("launcher"))
        with _connect(scheduler, jobs) as client:
            _raise_for_failures(_run(client, run, graph_of(pending, plan.rough_seconds(tree, pending))))
        if scheduler:
            _check_current(targets)
    return [stage.name for stage in pending]


def default_jobs(needs: Sequence[int]) -> int:
    """As many as fit in memory if the largest stages meet. One where there is a GPU, whose memory they would share."""
    if shutil.which("nvidia-smi"):
        return 1
    memory = min(psutil.virtual_memory().available, memory_limit()) - OWN_BYTES
    fitting = sum(total <= memory for total in accumulate(sorted(needs, reverse=True)))
    return max(1, min(usable_cores(), fitting, MOST_JOBS))


def graph_of(stages: Sequence[Pending], rough_seconds: Mapping[str, float]) -> StageGraph:
    before: dict[str, set[str]] = {}
    # A stage with no output is a check, and all that follow it wait for it.
    checks: list[str] = []
    for stage in stages:
        direct = [*checks, *stage.after]
        before[stage.name] = set(direct).union(*(before[name] for name in direct))
        checks += [] if stage.changes else [stage.name]
    return StageGraph(before, rough_seconds)


@contextmanager
def _connect(scheduler: str | None, jobs: int | None) -> Iterator["Client"]:
    import dask
    from distributed import Client, LocalCluster
    from distributed.utils import silence_logging_cmgr

    with ExitStack() as stack:
        stack.enter_context(silence_logging_cmgr(logging.CRITICAL))
        if scheduler:
            try:
                client = stack.enter_context(Client(scheduler))
            except (OSError, ValueError, RuntimeError, TypeError) as error:
                raise InputError(
                    f"--scheduler {scheduler}: cannot connect ({error}). Give the address that `dask scheduler` "
                    "printed, such as tcp://HOST:8786."
                ) from None
            if any(threads > 1 for threads in client.nthreads().values()):
                log.warning("a worker runs one stage at a time. Start each with --nthreads 1, or some may sit idle.")
        else:
            stack.enter_context(dask.config.set(LOCAL_CONFIG))
            # In this process, so that nothing outlives it. Without a key, any user of the machine could send it code.
            cluster = LocalCluster(
                n_workers=1,
                threads_per_worker=jobs,
                processes=False,
                host="127.0.0.1",
                protocol="tls",
                security=True,
                dashboard_address=None,
                scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
                memory_limit=0,
                silence_logs=False,
            )
            client = stack.enter_context(Client(stack.enter_context(cluster)))
        yield client


def _submit(client: "Client", run: PipelineRun, graph: StageGraph) -> dict[str, "Future"]:
    from dask.highlevelgraph import HighLevelGraph, MaterializedLayer
    from dask.task_spec import Task, TaskRef

    keys = {name: (run.name, name) for name in graph.before}
    # Of the stages that wait for a worker, the longest chain goes first, so that little is left to run alone.
    chains, tasks = graph.chains(graph.rough_seconds), {}
    for name, key in keys.items():
        after = (TaskRef(keys[earlier]) for earlier in graph.before[name])
        beside = graph.beside(name)
        ahead = {other: graph.before[other] for other in beside if chains[other] > chains[name]}
        # The scheduler keeps a producer until a worker is free. Other tasks are dealt out at once.
        tasks[key] = Task(key, run_task, run, name, beside, ahead, *after, _data_producer=True)
    priorities = {keys[name]: seconds for name, seconds in chains.items()}
    layer = MaterializedLayer(tasks, annotations={"priority": priorities.get, "retries": RETRIES})
    futures = client.get(HighLevelGraph({run.name: layer}, {run.name: set()}), list(keys.values()), sync=False)
    return dict(zip(keys, futures, strict=True))


def _run(client: "Client", run: PipelineRun, graph: StageGraph) -> dict[str, StageReport]:
    """After a failure nothing new starts, and what is running is left to finish."""
    with run.lock as lock, StatusDisplay() as display:
        futures = _submit(client, run, graph)
        try:
            return _follow(client, run, graph, futures, display)
        finally:
            if client.status == "running":
                with suppress(OSError):
                    _stop(client, run, list(futures.values()))
            Path(lock.lock_file).unlink(missing_ok=True)


def _follow(
    client: "Client", run: PipelineRun, graph: StageGraph, futures: Mapping[str, "Future"], display: StatusDisplay
) -> dict[str, StageReport]:
    shown: dict[str, StageReport] = {}
    while True:
        ended = all(future.done() for future in futures.values())
        if client.status != "running" or any(future.cancelled() for future in futures.values()):
            raise ConnectionError("the scheduler has gone, or cancelled the run. Run this again to go on from there.")
        for name, future in futures.items():
            # Dask gives the same error to every task that follows.
            if future.status == "error" and all(futures[earlier].status != "error" for earlier in graph.before[name]):
                run.post(client, name, StageReport("failed", said=[f"error: {future.exception()}"]))
        board, slots = _board(client, run)
        for name, report in board.items():
            last = shown.get(name, replace(report, state="running"))
            if report.state != "stopped" and (report.state, report.worker) != (last.state, last.worker):
                display.say(_news(name, report))
        shown = board
        if ended:
            return board
        display.show(graph, board, slots)
        time.sleep(POLL_SECONDS)


def _board(client: "Client", run: PipelineRun) -> tuple[dict[str, StageReport], int]:
    """With the stages that can run at once. A worker that is killed leaves its last report behind."""
    board, workers = run.board(client), client.nthreads()
    lost = [name for name, report in board.items() if report.state == "running" and report.worker not in workers]
    return board | dict.fromkeys(lost, StageReport("stopped")), run.jobs or len(workers)


def _news(stage: str, report: StageReport) -> list[str]:
    heading = {
        "running": "started again, since its worker was lost or stopped",
        "done": f"done in {report.seconds:.0f} s",
        "failed": f"FAILED after {report.seconds:.0f} s",
    }
    return [f"{stage}: {heading[report.state]}", *report.said]


def _stop(client: "Client", run: PipelineRun, futures: Sequence["Future"]) -> None:
    """Waits for the stages, since to return first would leave DVC's locks held."""
    client.cancel(futures)
    deadline = time.monotonic() + 2 * guard.GRACE_SECONDS
    while time.monotonic() < deadline and any(report.state == "running" for report in _board(client, run)[0].values()):
        time.sleep(POLL_SECONDS)
    for key in (run.name, run.gave_way):
        client.set_metadata(key, {})


def _raise_for_failures(board: Mapping[str, StageReport]) -> None:
    if failed := [name for name, report in board.items() if report.state == "failed"]:
        raise ChildProcessError(f"{' and '.join(failed)} failed, as shown above. Run this again to go on from there.")


def _check_current(targets: Sequence[str]) -> None:
    """A network disk may show a worker an old file, and DVC would then skip a stage that ought to run."""
    pending = pipeline.pending_stages(targets)
    if stale := [stage for stage in pending if stage.changes and not stage.after and stage.reason != pipeline.ALWAYS]:
        raise OSError(
            f"{stale[0].name} is out of date after the run ({stale[0].reason}). A file changed meanwhile, or the "
            "shared disk was slow to show it. Run this again."
        )
