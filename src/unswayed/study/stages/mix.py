"""Checks one variant's data, tokenises it and draws each seed's sample to the budget."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.cache import cache_folder
from unswayed.core.errors import InputError
from unswayed.core.records import Probe, Question
from unswayed.core.training import MixAudit
from unswayed.data.conversations import read_conversations
from unswayed.data.screening import Screening, screen
from unswayed.generate.validation.settings import ScreenParams
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import resolve_student
from unswayed.models.settings import StudentParams
from unswayed.train.budget import step_count
from unswayed.train.dataset import TokenizedDataset
from unswayed.train.mixing import warnings_about, write_sample
from unswayed.train.settings import TrainParams, VariantParams, load_budget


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
    chat = ChatTemplate.load(resolve_student(student))
    steps = step_count(budget.budget, train.step_tokens)
    with tempfile.TemporaryFile(dir=cache_folder("mix")) as spill, jsonl.atomic_folder(out) as folder:
        pool = TokenizedDataset(spill, chat, train.max_length)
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
