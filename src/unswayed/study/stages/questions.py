"""Writes the train, validation and test questions, from the simulator or from a user's file."""

import sys
from collections import Counter
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.records import Question, Split
from unswayed.data.question_settings import QuestionParams
from unswayed.data.question_summary import summarise
from unswayed.data.questions import read_questions
from unswayed.data.splits import SPLITS, split_questions
from unswayed.generate.social.bank import SCENES
from unswayed.generate.social.simulated import simulate_questions


def run(folder: Path) -> None:
    settings = params.load("questions", QuestionParams)
    notes: Counter[str] = Counter()
    splits: dict[Split, list[Question]]
    if not params.load("rfl.enabled", bool):
        splits = {split: [] for split in SPLITS}
    elif (settings.data / SCENES).is_file():
        splits = simulate_questions(settings)
    else:
        splits = split_questions(read_questions(settings.data, settings.columns or None, notes), settings, notes)
    summary = summarise(splits, notes)
    with jsonl.atomic_folder(folder) as partial:
        for split, rows in splits.items():
            jsonl.write(partial / f"{split}.jsonl", rows)
        jsonl.write_json(partial / "summary.json", summary)
    for reason, count in summary.notes.items():
        print(f"{reason}: {count:,}", file=sys.stderr)
    for split, rows in splits.items():
        if rows and len(rows) < (size := getattr(settings.sizes, split) or 0):
            print(f"warning: questions.sizes.{split} is {size:,}, but there are {len(rows):,} to use.", file=sys.stderr)
