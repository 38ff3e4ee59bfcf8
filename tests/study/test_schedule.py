from pathlib import Path
from types import SimpleNamespace

import pytest

from unswayed.study import repro
from unswayed.study.pipeline import Pending
from unswayed.study.repro import Schedule


def stage(name, *after):
    return Pending(name, "", (Path(name),), after=after)


def started(plan):
    return list(iter(plan.start, None))


def test_the_longest_chain_starts_first_and_no_more_than_the_jobs():
    plan = Schedule([stage("a"), stage("b"), stage("c"), stage("d", "c"), stage("e", "d")], jobs=2, cores=4)

    assert started(plan) == [("c", 2), ("a", 2)]
    plan.finish("a")
    assert started(plan) == [("b", 2)]
    plan.finish("b")
    assert started(plan) == []
    plan.finish("c")
    assert started(plan) == [("d", 4)]


def test_a_check_with_no_output_ends_before_anything_else_starts():
    plan = Schedule([Pending("access", "", ()), stage("a"), stage("b")], jobs=2, cores=2)

    assert started(plan) == [("access", 2)]
    plan.finish("access")
    assert started(plan) == [("a", 1), ("b", 1)]


def test_a_stage_shares_the_cores_with_one_that_is_still_running():
    plan = Schedule([stage("a"), stage("b"), stage("c", "a"), stage("d", "b", "c")], jobs=2, cores=2)
    started(plan)
    plan.finish("a")

    assert started(plan) == [("c", 1)]


@pytest.mark.parametrize(
    ("cores", "gib", "gpu", "jobs"),
    [(2, 24, None, 2), (2, 8, None, 1), (2, 3, None, 1), (64, 512, None, 4), (8, 64, "/bin/x", 1)],
)
def test_the_default_jobs_fit_the_cores_the_memory_and_a_gpu(cores, gib, gpu, jobs, monkeypatch):
    monkeypatch.setattr(repro, "usable_cores", lambda: cores)
    monkeypatch.setattr(repro.shutil, "which", lambda _: gpu)
    monkeypatch.setattr(repro.psutil, "virtual_memory", lambda: SimpleNamespace(available=gib * 2**30))

    assert repro.default_jobs() == jobs


@pytest.mark.parametrize(
    "bar",
    [
        "train a/0:  45%|##  | 53/119 [04:24<03:31,  3.20s/it, loss=1.973]",
        "probe base:   0%|    | 0/476 [00:00<?, ?probe/s]",
        "render: 1dialogue [00:02,  2.12s/dialogue]",
        "",
    ],
)
def test_a_message_that_follows_a_progress_bar_is_kept(bar):
    assert (
        repro.BAR.sub("", f"{bar}warning: 3 of rows [1, 2] were left out.")
        == "warning: 3 of rows [1, 2] were left out."
    )
