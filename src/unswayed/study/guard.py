"""`python -m unswayed.study.guard STAGE` is `dvc repro --single-item STAGE`, made safe to abandon and to run again.

It kills the stage when its standard input closes, as it does however the worker that started it ends.
"""

import json
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import psutil
from filelock import FileLock, Timeout

LOCKS = Path(".dvc/tmp/unswayed")
# Where DVC lists the paths that each process is reading and writing.
CLAIMS = Path(".dvc/tmp/rwlock")
COMMAND = "unswayed repro"
# For DVC to finish writing dvc.lock and to let go of its locks.
GRACE_SECONDS = 30
POLL_SECONDS = 0.1


def main(stage: str) -> int:
    # Ctrl-C is for the stage. DVC rewrites dvc.lock in place, and would leave half of it.
    signal.signal(signal.SIGINT, lambda *_: None)
    abandoned = _watch_input()
    lock = _lock(stage)
    # An earlier attempt may not have ended yet, here or on another machine.
    while not acquired(lock, POLL_SECONDS):
        if abandoned.is_set():
            return 1
    from dvc.cli import main as dvc

    try:
        _drop_dead_claims(stage)
        # DVC signs its claims with this.
        sys.argv = [COMMAND, stage]
        return 1 if abandoned.is_set() else int(dvc(["--wait-for-lock", "repro", "--single-item", stage]))
    finally:
        lock.release()


def acquired(lock: FileLock, seconds: float = 0) -> bool:
    try:
        lock.acquire(seconds)
    except Timeout:
        return False
    return True


def is_held(lock: FileLock) -> bool:
    free = acquired(lock)
    lock.release()
    return not free


def descendants(pid: int) -> list[psutil.Process]:
    with suppress(psutil.NoSuchProcess):
        return list(psutil.Process(pid).children(recursive=True))
    return []


def kill(processes: Iterable[psutil.Process]) -> None:
    """A stage resumes after a kill at any moment, so it is given no notice."""
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def _lock(stage: str) -> FileLock:
    return FileLock(LOCKS / f"{quote(stage, safe='@')}.lock")


def _watch_input() -> threading.Event:
    abandoned, lifeline = threading.Event(), os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch() -> None:
        os.read(lifeline, 1)
        abandoned.set()
        deadline = time.monotonic() + GRACE_SECONDS
        # Again and again, since DVC may be about to start the stage.
        while time.monotonic() < deadline:
            kill(descendants(os.getpid()))
            time.sleep(POLL_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    return abandoned


def _drop_dead_claims(stage: str) -> None:
    """DVC judges a claim by its process number, which on another machine may belong to anything."""
    from dvc.repo import Repo

    def live(claim: dict[str, Any]) -> bool:
        owner = claim["cmd"].removeprefix(f"{COMMAND} ")
        return owner == claim["cmd"] or (owner != stage and is_held(_lock(owner)))

    if not CLAIMS.is_file():
        return
    # DVC edits the file only while it holds this lock, so an empty one was left by a kill.
    with Repo(_wait_for_lock=True) as repo, repo.lock:
        claims = json.loads(CLAIMS.read_bytes() or "{}")
        writers = {path: claim for path, claim in claims.get("write", {}).items() if live(claim)}
        readers = {path: list(filter(live, held)) for path, held in claims.get("read", {}).items()}
        CLAIMS.write_text(
            json.dumps({"write": writers, "read": {path: held for path, held in readers.items() if held}})
        )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
