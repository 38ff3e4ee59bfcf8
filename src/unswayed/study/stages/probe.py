"""Stores one arm's raw replies. Scoring comes later, so changing it asks nothing again."""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.records import ArmFacts, Probe, Transcript
from unswayed.evaluate.ask import Arm, ask_student, neutral_loss
from unswayed.evaluate.ask_params import AskParams
from unswayed.models.checkpoint import resolve_student
from unswayed.models.settings import StudentParams
from unswayed.models.student import Student


def run(label: str, weights: Path, probe_file: Path, neutral_text: Path, out: Path) -> None:
    """`label` is VARIANT/SEED, base, prompted or rfl."""
    name, _, seed = label.partition("/")
    settings = params.load("probe", AskParams)
    prompt = settings.system_prompt if name == "prompted" else None
    arm = Arm(name, int(seed) if seed else None, settings.max_tokens, prompt)
    probes = list(jsonl.read(probe_file, Probe))
    rfl_is_off = name == "rfl" and not (weights / "adapter_config.json").is_file()
    transcripts: list[Transcript] = []
    loss = None
    if probes and not rfl_is_off:
        chosen = params.load("student", StudentParams)
        adapter = None if name in ("base", "prompted") else weights
        student = Student(resolve_student(chosen), adapter)
        transcripts = ask_student(student, probes, arm)
        loss = neutral_loss(student, neutral_text)
    with jsonl.atomic_folder(out) as folder:
        jsonl.write(folder / "transcripts.jsonl", transcripts)
        jsonl.write_json(folder / "facts.json", ArmFacts(arm=name, seed=arm.seed, neutral_loss=loss))
