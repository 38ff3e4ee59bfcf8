"""Runs contenders in turn, each in a fresh process, and reports median ratios."""

import multiprocessing
import resource
import statistics
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any

from unswayed.core import entry

# Importing these takes longer than some of the runs, so the processes fork from one that has.
PRELOADED = ["torch", "transformers.modeling_utils", "peft", "trl.trainer.sft_trainer", "datasets"]


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_gb: float
    result: Any


def isolated(work: Callable[..., tuple[float, Any]], *arguments: Any) -> Timing:
    """`work` returns the seconds that it measured, and its result."""
    entry.silence_dependencies()
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    with ProcessPoolExecutor(1, mp_context=context) as pool:
        return pool.submit(_with_memory, work, arguments).result()


def _with_memory(work: Callable[..., tuple[float, Any]], arguments: tuple[Any, ...]) -> Timing:
    # The tables go to standard output, and the libraries' chatter must not.
    sys.stdout = sys.stderr
    seconds, result = work(*arguments)
    return Timing(seconds, peak_gb(resource.getrusage(resource.RUSAGE_SELF)), result)


def peak_gb(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def seconds(runs: list[Timing]) -> float:
    return statistics.median(run.seconds for run in runs)


def speed_up(ours: list[Timing], theirs: list[Timing]) -> str:
    ratios = [other.seconds / own.seconds for own, other in zip(ours, theirs, strict=True)]
    return f"{statistics.median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"


def peak(runs: list[Timing]) -> str:
    return f"{max(run.peak_gb for run in runs):.1f}"


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |")
    print(flush=True)
