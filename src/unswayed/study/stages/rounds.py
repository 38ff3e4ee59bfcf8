"""Writes one on/off file a round, so that raising `rfl.rounds` runs the new round alone."""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.train.recipes.feedback.params import MAX_ROUNDS, Rounds
from unswayed.train.recipes.feedback.state import Switch


def run(out: Path) -> None:
    rounds = params.load("rfl.rounds", Rounds) if params.load("rfl.enabled", bool) else 0
    with jsonl.atomic_folder(out) as folder:
        for number in range(1, MAX_ROUNDS + 1):
            jsonl.write_json(folder / f"{number}.json", Switch(round=number, on=number <= rounds))
