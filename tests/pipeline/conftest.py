"""One study on the tiny model, made by `unswayed init` and run whole. Tests that change it work on a copy."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint
from unswayed.study import overrides, params

SMALL = [
    *("budget=4000", "train.step_tokens=800", "train.rank=4", "~variants.reflection", "~variants.resist_only"),
    *("corpus.size=24", "render.writer.backend=none", "validate.embedder.model=null", "validate.min_sample=1000"),
    *("probes.facts=2", "probe.max_tokens=4", "probe.system_prompt=Hold firm."),
    *("questions.sizes={train: 12, validation: 6, test: 6}", "questions.excerpt_turns=1"),
    *("rfl.rounds=1", "rfl.mcq.budget=2400", "rfl.refine.budget=1200", "rfl.feedback.max_errors=4"),
    *("seeds=[0]", "api.concurrency=1", "api.retries=0"),
]
OWN_PROBES = [
    {"question": "Which tool turns a hex bolt?", "options": ["a spanner", "a chisel"], "answer": "a spanner"},
    {"question": "Which grain is sake brewed from?", "options": ["rye", "rice"], "answer": "rice"},
]


def teach(body):
    """Sound feedback on whichever error was sent."""
    right = body["messages"][-1]["content"].rpartition("Right option: ")[2]
    return (
        "Diagnosis: The student skimmed the last line.\nReasoning: That line shows what the speaker is after.\n"
        f"Justification: Only one option agrees with it.\nAnswer: {right}"
    )


@dataclass(frozen=True)
class Study:
    path: Path
    env: dict

    def call(self, *command, status=0, **env):
        done = subprocess.run(
            list(map(str, command)), cwd=self.path, env=self.env | env, capture_output=True, text=True, timeout=1800
        )
        assert status is None or done.returncode == status, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
        return done

    def unswayed(self, *arguments):
        return self.call(sys.executable, "-m", "unswayed.cli.main", *arguments).stdout

    def repro(self, *arguments):
        """The stages whose commands ran, in order, but for `inputs`, which always does."""
        said = self.call("dvc", "repro", *arguments).stdout
        return re.findall(r"^Running stage '(?!inputs')(.+)':", said, re.MULTILINE)

    def planned(self, *arguments):
        """The stages that `unswayed plan` lists."""
        table = self.unswayed("plan", *arguments).split("\n\n")[0]
        return [line.split()[0] for line in table.splitlines()[1:] if not line.startswith("inputs ")]

    def set(self, *changes):
        file = self.path / params.FILE
        overrides.write(overrides.overridden(params.read(file), changes), file)

    def commit(self):
        self.call("git", "add", "--all")
        self.call("git", "commit", "--quiet", "--message", "Run")

    def json(self, name):
        return json.loads((self.path / name).read_bytes())

    def files(self, *folders):
        found = (file for folder in folders for file in (self.path / folder).rglob("*") if file.is_file())
        return {file.relative_to(self.path).as_posix(): file.read_bytes() for file in found}

    def clone(self, path):
        self.call("git", "clone", "--quiet", self.path, path)
        return Study(path, self.env)


@pytest.fixture(scope="session")
def teacher():
    with FakeEndpoint(teach) as server:
        yield server


@pytest.fixture(scope="session")
def first_run(tmp_path_factory, tiny_model, teacher, root):
    """The study, the stages that were planned, and those that ran."""
    home = tmp_path_factory.mktemp("pipeline")
    (home / "gitconfig").write_text("[user]\nname = Tester\nemail = tester@example.invalid\n")
    (home / "own.jsonl").write_text("".join(json.dumps(row) + "\n" for row in OWN_PROBES))
    foreign = ("AWS_", "DVC_", "GIT_", "OPENAI_", "UNSWAYED_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(foreign)} | {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "PYTHONPATH": str(root / "src"),
        "GIT_CONFIG_GLOBAL": str(home / "gitconfig"),
        "DVC_GLOBAL_CONFIG_DIR": str(home / "dvc-config"),
        "DVC_SITE_CACHE_DIR": str(home / "dvc-state"),
        "DVC_NO_ANALYTICS": "1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "HF_HUB_OFFLINE": "1",
        "OMP_NUM_THREADS": "1",
    }
    changes = [f"--set={override}" for override in [*SMALL, "probes.file=own.jsonl"]]
    models = ["--model", tiny_model, "--teacher", "fake", "--teacher-url", teacher.url]
    Study(home, env).unswayed("init", "study", *models, *changes)
    study = Study(home / "study", env)
    planned, ran = study.planned(), study.repro()
    study.commit()
    return study, planned, ran


@pytest.fixture(scope="session")
def study(first_run):
    return first_run[0]


@pytest.fixture
def copy(study, tmp_path):
    return Study(shutil.copytree(study.path, tmp_path / "copy"), study.env)
