import re
import shutil
import sys

from fake_endpoint import FakeEndpoint, fault


def repro(study, *arguments, status=0):
    return study.call(sys.executable, "-m", "unswayed.cli.main", "repro", "--jobs", 2, *arguments, status=status)


def test_stages_run_side_by_side_leave_the_files_and_lock_of_dvc_repro(study, copy):
    for folder in (".cache", ".dvc/cache", "models/identity", "data/replies/base", "data/replies/identity"):
        shutil.rmtree(copy.path / folder)

    done = repro(copy, "probe@identity-0", "probe_reference@base")

    assert {"train@identity-0", "probe@identity-0", "probe_reference@base"} <= set(
        re.findall(r"(\S+): done", done.stderr)
    )
    assert copy.files("data", "models", "metrics") == study.files("data", "models", "metrics")
    assert copy.call("git", "status", "--porcelain").stdout == ""


def test_with_nothing_to_run_the_result_is_printed_once(study):
    done = repro(study)

    assert done.stderr == "Every stage is up to date.\n"
    assert done.stdout == study.call(sys.executable, "src/run.py", "table", "metrics/summary.json").stdout


def test_after_a_failure_its_cause_is_shown_and_nothing_more_starts(copy):
    with FakeEndpoint(lambda body: fault(401)) as server:
        copy.set("budget=3000", f"score.judge={{backend: openai, model: fake, base_url: '{server.url}'}}")
        done = repro(copy, status=1)

    assert "access: FAILED" in done.stderr and "HTTP 401" in done.stderr
    assert ": done" not in done.stderr and "Traceback" not in done.stderr


def test_an_unknown_stage_is_named(study):
    assert "trian" in repro(study, "trian", status=2).stderr
