"""Foresees the outputs of the small stages that exist to keep a change from spreading."""

from collections.abc import Iterator
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.generate.settings import CorpusParams
from unswayed.generate.size import Size
from unswayed.generate.sizing import CORPUS, DIRECT, dialogues_for, is_used
from unswayed.study.settings import Tree
from unswayed.train.recipes.feedback.params import MAX_ROUNDS, RflParams
from unswayed.train.recipes.feedback.state import Switch
from unswayed.train.settings import load_budget

BASELINES = (Path("data/baselines/reflection.jsonl"), Path("data/baselines/identity.jsonl"))
SIZES = {Path("data/size.json"): CORPUS, Path("data/direct_size.json"): DIRECT}


def is_trained_on(output: Path, tree: Tree) -> bool:
    return is_used(output, [variant["data"] for variant in tree["variants"].values()])


def dialogue_count(output: Path, tree: Tree) -> int:
    corpus, budget = params.pick(tree, "corpus", CorpusParams), load_budget(tree)
    if not is_trained_on(output, tree):
        return 0
    if corpus.size is None:
        return dialogues_for(budget.budget, budget.budget_unit, corpus.tokens_per_dialogue)
    return corpus.size


def rounds_on(tree: Tree) -> int:
    rfl = params.pick(tree, "rfl", RflParams)
    return rfl.rounds if rfl.enabled else 0


def steady_outputs(tree: Tree, stage: str, changed_keys: set[str]) -> Iterator[Path]:
    if stage == "size":
        for file, output in SIZES.items():
            if file.is_file() and jsonl.read_json(file, Size).dialogues == dialogue_count(output, tree):
                yield file
    elif stage == "rounds":
        for number in range(1, MAX_ROUNDS + 1):
            file = Path(f"data/rfl/rounds/{number}.json")
            if file.is_file() and jsonl.read_json(file, Switch).on == (number <= rounds_on(tree)):
                yield file
    elif stage == "baselines":
        for file in filter(Path.is_file, BASELINES):
            was_used, used = file.stat().st_size > 0, is_trained_on(file, tree)
            if was_used == used and (changed_keys == {"variants"} or not used):
                yield file
