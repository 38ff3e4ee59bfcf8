"""Times the real `mix` and `train` stages at a budget and at a tenth of it, each with its peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import peak_gb, print_table
from simulator import drafts

from unswayed.core import jsonl
from unswayed.core.training import MixAudit
from unswayed.generate.settings import TokensPerDialogue, dialogues_for
from unswayed.study import folder, overrides, params


def _stage(study: Path, *arguments: str) -> tuple[float, float]:
    """Seconds and gigabytes."""
    started = time.perf_counter()
    env = os.environ | {"UNSWAYED_CACHE": str(study / ".cache")}
    with subprocess.Popen([sys.executable, "src/run.py", *arguments], cwd=study, env=env) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise ChildProcessError(f"the stage {arguments[0]} failed, as shown above.")
    return time.perf_counter() - started, peak_gb(usage)


def _measure(stage: str, budget: int) -> list[str]:
    """In a new study, on a drafted corpus of the size that this budget asks for."""
    with tempfile.TemporaryDirectory() as place:
        study = Path(place)
        folder.lay_out(study)
        base = params.student().checkpoint
        student = params.read()["student"] if base.on_hub else {"model": str(base.folder)}
        changes = {"budget": budget, "budget_unit": "total", "seeds": [0], "student": student}
        overrides.write(overrides.merged(params.read(study / params.FILE), changes), study / params.FILE)
        count = dialogues_for(budget, "total", params.load("corpus.tokens_per_dialogue", TokensPerDialogue))
        jsonl.write(study / "data/corpus/reflective.jsonl", (each.conversation() for each in drafts(count)))
        _stage(study, "probes")
        mixing = _stage(study, "mix", "reflective")
        seconds, peak = mixing if stage == "mix" else _stage(study, "train", "reflective", "0")
        drawn = jsonl.read_json(study / "data/mixes/reflective/audit.json", MixAudit).draws[0]
    return [stage, f"{drawn.tokens:,}", f"{count:,}", f"{drawn.passes:.2f}", f"{seconds:.0f}", f"{peak:.2f}"]


def main(mix_budget: int, train_budget: int) -> None:
    budgets = {"mix": mix_budget, "train": train_budget}
    rows = [_measure(stage, size) for stage, budget in budgets.items() for size in (budget // 10, budget)]
    print_table(["Stage", "Tokens", "Dialogues", "Passes", "Seconds", "Peak GB"], rows)
