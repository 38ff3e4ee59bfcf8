"""Checks one variant's data, tokenises it and draws each seed's sample to the budget."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from unswayed import jsonl, params
from unswayed.checks.params import ScreenParams
from unswayed.checks.screening import Screening, screen
from unswayed.errors import InputError
from unswayed.formats.conversations import read_conversations
from unswayed.model.chat import Chat
from unswayed.model.params import StudentParams
from unswayed.model.source import resolve_student
from unswayed.records.probe import Probe
from unswayed.records.question import Question
from unswayed.records.training import MixAudit
from unswayed.tuning.budget import step_count
from unswayed.tuning.mixing import warnings_about, write_sample
from unswayed.tuning.params import TrainParams, VariantParams, load_budget
from unswayed.tuning.pool import Pool
from unswayed.workspace import cache_folder


def run(name: str, probes: Path, test_questions: Path, out: Path) -> None:
    variant = params.load(f"variants.{name}", VariantParams)
    student = params.load("student", StudentParams)
    train = params.load("train", TrainParams)
    budget = load_budget(params.read())
    notes: Counter[str] = Counter()
    screening = Screening()
    conversations = screen(
        read_conversations(Path(variant.data), variant.columns, notes),
        jsonl.read(probes, Probe),
        jsonl.read(test_questions, Question),
        params.load("screen", ScreenParams),
        screening,
    )
    chat = Chat.load(resolve_student(student))
    steps = step_count(budget.budget, train.step_tokens)
    with tempfile.TemporaryFile(dir=cache_folder("mix")) as spill, jsonl.atomic_folder(out) as folder:
        pool = Pool(spill, chat, train.max_length)
        try:
            pool.fill(tqdm(conversations, desc=f"mix {name}", unit=" conversations", delay=2), variant.data)
            draws = {
                seed: write_sample(pool, budget.budget, budget.budget_unit, steps, seed, folder / f"{seed}.jsonl")
                for seed in budget.seeds
            }
        except InputError as error:
            raise InputError(f"variants.{name}: {error}") from None
        warnings = [f"{reason}: {count}" for reason, count in sorted(notes.items())]
        warnings += [*screening.warnings, *warnings_about(draws[budget.seeds[0]])]
        rejected = dict(sorted(screening.rejected.items()))
        audit = MixAudit(
            variant=name, rows_read=screening.rows_read, rejected=rejected, warnings=tuple(warnings), draws=draws
        )
        jsonl.write_json(folder / "audit.json", audit)
        jsonl.write(folder / "rejected.jsonl", screening.rejected_rows)
    for warning in warnings:
        print(f"warning: {name}: {warning}", file=sys.stderr)
