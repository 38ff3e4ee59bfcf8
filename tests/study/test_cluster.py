"""`unswayed repro` with real Dask and DVC processes on loopback, over a pipeline of shell scripts."""

import json
import os
import shutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from ruamel.yaml import YAML

from unswayed.study import guard, worker

PIPELINE = """
stages:
  mix: {cmd: sh step.sh step.sh mix.txt, deps: [step.sh], outs: [mix.txt]}
  train:
    foreach: [a, b]
    do: {cmd: 'sh step.sh mix.txt ${item}.txt', deps: [mix.txt], outs: ['${item}.txt']}
  score: {cmd: 'sh step.sh "a.txt b.txt" score.txt', deps: [a.txt, b.txt], outs: [score.txt]}
"""
# A test holds or fails a stage by a file beside the study. A stage that ran twice at once would double its lines.
STEP = """
echo "$DVC_STAGE" >> "$2"
echo "$DVC_STAGE $$ ${CUDA_VISIBLE_DEVICES:--} $OMP_NUM_THREADS" >> ../starts
while [ -e "../hold-$DVC_STAGE" ]; do sleep 0.2; done
if [ -e "../fail-$DVC_STAGE" ]; then echo "error: no luck" >&2; exit 2; fi
cat $1 >> "$2"
"""
TRAININGS = ("train@a", "train@b")
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def until(condition):
    deadline = time.monotonic() + 180
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return value


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


class Bench:
    """A study, and the processes that a test starts around it."""

    def __init__(self, home, root):
        self.home, self.study, self.processes = home, home / "study", []
        (self.study / ".dvc").mkdir(parents=True)
        (self.study / ".dvc/config").write_text("[core]\nno_scm = true\nanalytics = false\ncheck_update = false\n")
        (self.study / "data").mkdir()
        (self.study / "data/source").symlink_to(root / "data/source")
        (self.study / "dvc.yaml").write_text(PIPELINE)
        (self.study / "step.sh").write_text(STEP)
        shutil.copy(root / "params.yaml", self.study)
        (home / "starts").touch()
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("DASK_", "DVC_"))} | {
            "PYTHONPATH": str(root / "src"),
            "DVC_SITE_CACHE_DIR": str(home / "dvc-state"),
            "DASK_TEMPORARY_DIRECTORY": str(home),
            "CUDA_VISIBLE_DEVICES": "3,5",
        }

    def start(self, name, module, *arguments, cwd=None, **env):
        with (self.home / f"{name}.log").open("w") as log:
            command = [sys.executable, "-m", module, *map(str, arguments)]
            options = {"stdout": log, "stderr": log, "start_new_session": True}
            self.processes.append(psutil.Popen(command, cwd=cwd or self.home, env=self.env | env, **options))
        return self.processes[-1]

    def repro(self, *arguments, **env):
        return self.start("repro", "unswayed.cli.main", "repro", "score", *arguments, cwd=self.study, **env)

    def cluster(self, port, workers):
        self.start("scheduler", "distributed.cli.dask_scheduler", "--port", port, *LOOPBACK)
        address = f"tcp://127.0.0.1:{port}"
        options = (address, "--nthreads", 1, "--no-nanny", *LOOPBACK)
        return address, [self.start(f"worker{n}", "distributed.cli.dask_worker", *options) for n in range(workers)]

    @property
    def said(self):
        return (self.home / "repro.log").read_text()

    def mark(self, how, *stages):
        for stage in stages:
            (self.home / f"{how}-{stage}").touch()

    def release(self):
        for file in self.home.glob("hold-*"):
            file.unlink()

    def starts(self):
        return [line.split() for line in (self.home / "starts").read_text().splitlines()]

    def running(self, *stages):
        """Waits until all have started, and returns their shells."""
        until(lambda: {start[0] for start in self.starts()} >= set(stages))
        pids = {stage: int(pid) for stage, pid, *_ in self.starts()}
        return [psutil.Process(pids[stage]) for stage in stages]

    def outputs(self):
        lock = YAML(typ="safe").load(self.study / "dvc.lock")
        return {file.name: file.read_text() for file in self.study.glob("*.txt")} | {"dvc.lock": lock}

    def claims(self):
        return [path for held in json.loads((self.study / guard.CLAIMS).read_bytes()).values() for path in held]


@pytest.fixture
def bench(tmp_path, root):
    made = Bench(tmp_path, root)
    yield made
    made.release()
    for process in made.processes:
        guard.kill([*guard.descendants(process.pid), process] if alive(process) else [])
        process.wait()


@pytest.fixture(scope="module")
def serial(tmp_path_factory, root):
    made = Bench(tmp_path_factory.mktemp("serial"), root)
    assert made.start("dvc", "dvc", "repro", cwd=made.study).wait(180) == 0
    assert made.outputs()["score.txt"].count("mix\n") == 2
    return made.outputs()


def test_a_local_run_gives_each_stage_a_gpu_listens_on_loopback_and_equals_a_serial_one(bench, serial):
    bench.mark("hold", *TRAININGS)
    run = bench.repro("--jobs", 2)
    bench.running(*TRAININGS)
    hosts = {socket.laddr.ip for socket in run.net_connections() if socket.status == psutil.CONN_LISTEN}
    bench.release()

    assert run.wait(180) == 0, bench.said
    assert bench.outputs() == serial
    assert hosts == {"127.0.0.1"}
    assert {gpu for stage, _, gpu, _ in bench.starts() if stage in TRAININGS} == {"3", "5"}
    cores = worker.usable_cores()
    assert [int(start[3]) for start in bench.starts()] == [cores, max(1, cores // 2), max(1, cores // 2), cores]
    assert " of 4 stages done, about " in bench.said and "; to come: " in bench.said
    assert all(": done in " in line or " stages done, " in line for line in bench.said.splitlines()), bench.said


@pytest.mark.parametrize("cluster", [False, True])
def test_a_queued_training_goes_before_a_probe_that_has_just_become_ready(cluster, bench, free_port):
    probes = """  probe:
    foreach: [a, b]
    do: {cmd: 'sh step.sh ${item}.txt ${item}.said', deps: ['${item}.txt'], outs: ['${item}.said']}
  score: {cmd: 'sh step.sh "a.said b.said" score.txt', deps: [a.said, b.said], outs: [score.txt]}
"""
    (bench.study / "dvc.yaml").write_text(PIPELINE.partition("  score:")[0] + probes)

    run = bench.repro(*(("--scheduler", bench.cluster(free_port, 1)[0]) if cluster else ("--jobs", 1)))

    assert run.wait(180) == 0, bench.said
    kinds = [start[0].partition("@")[0] for start in bench.starts()]
    assert kinds == ["mix", "train", "train", "probe", "probe", "score"]
    assert "started again" not in bench.said


def test_after_a_failure_what_is_running_finishes_and_nothing_more_starts(bench):
    bench.mark("hold", "train@b")
    bench.mark("fail", "train@a")
    run = bench.repro("--jobs", 2)
    bench.running("train@b")
    until(lambda: "train@a: FAILED" in bench.said)
    bench.release()

    assert run.wait(180) == 1
    assert "error: no luck" in bench.said and "train@b: done" in bench.said and "Traceback" not in bench.said
    assert "score" not in [start[0] for start in bench.starts()]


@pytest.mark.parametrize("how", ["ctrl-c", "ctrl-c with a cluster", "kill -9"])
def test_stopping_a_run_leaves_no_process_and_no_lock(how, bench, free_port):
    options = ("--scheduler", bench.cluster(free_port, 1)[0]) if "cluster" in how else ("--jobs", 1)
    bench.mark("hold", "mix")
    run = bench.repro(*options)
    [shell] = bench.running("mix")
    family = [shell, shell.parent()]

    if how == "kill -9":
        run.kill()
        until(lambda: not any(map(alive, family)))
    else:
        os.killpg(run.pid, signal.SIGINT)
        assert run.wait(180) == 130

    assert not any(map(alive, family))
    assert bench.claims() == []
    assert len(bench.starts()) == 1 and "Traceback" not in bench.said


@pytest.mark.parametrize("lost", [None, "worker", "machine"])
def test_two_workers_leave_what_a_serial_run_does_even_if_one_is_killed(lost, bench, serial, free_port):
    address, workers = bench.cluster(free_port, 2)
    bench.mark("hold", *TRAININGS)
    run = bench.repro("--scheduler", address)
    shells = bench.running(*TRAININGS)
    victim = workers[0]
    [shell] = [shell for shell in shells if victim in shell.parents()]
    assert any(workers[1] in other.parents() for other in shells)

    if lost == "worker":
        victim.kill()
    elif lost == "machine":
        # Not the shell's parent: where DVC starts it through dash, another shell lies between them.
        [dvc] = [process.pid for process in shell.parents() if process.ppid() == victim.pid]
        claims = bench.study / guard.CLAIMS
        os.killpg(victim.pid, signal.SIGKILL)
        # On the machine that takes over, the dead process's number belongs to a live one.
        claims.write_text(claims.read_text().replace(f'"pid": {dvc},', f'"pid": {os.getpid()},'))
        assert str(os.getpid()) in claims.read_text()
    if lost:
        until(lambda: not alive(shell))
        other = TRAININGS[1 - shells.index(shell)]
        (bench.home / f"hold-{other}").unlink()
        until(lambda: "started again" in bench.said)
    bench.release()

    assert run.wait(180) == 0, bench.said
    assert bench.outputs() == serial
    assert len(bench.starts()) == 4 + bool(lost)
    assert bench.claims() == []


def test_a_stage_that_is_out_of_date_after_a_clusters_run_is_an_error(bench, free_port):
    bench.mark("hold", "score")
    run = bench.repro("--scheduler", bench.cluster(free_port, 1)[0])
    bench.running("score")
    (bench.study / "mix.txt").write_text("another")
    bench.release()

    assert run.wait(180) == 1
    assert "error: mix is out of date after the run" in bench.said


def test_a_worker_must_see_the_study_and_its_locks(tmp_path):
    run = worker.PipelineRun("run", tmp_path, tmp_path, Path(sys.executable), None, True)

    assert "a disk that every worker has" in worker.unshared(run)
    with run.lock:
        assert worker.unshared(run) is None
    assert "does not see the locks" in worker.unshared(run)


def test_a_scheduler_that_does_not_answer_is_named(bench, free_port):
    address = f"tcp://127.0.0.1:{free_port}"

    assert bench.repro("--scheduler", address, DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT="0.2s").wait(180) == 2
    assert bench.said.startswith(f"error: --scheduler {address}: cannot connect"), bench.said


def test_jobs_do_not_go_with_a_scheduler(unswayed):
    assert "--jobs is for this machine" in unswayed("repro", "--scheduler", "tcp://127.0.0.1:1", "--jobs", 2, status=2)
