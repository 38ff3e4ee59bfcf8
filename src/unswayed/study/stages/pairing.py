"""The stage that turns the corpus into preference pairs, for the variants that train on it by DPO."""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.mixture import PAIRS, sources_of
from unswayed.generate.pairs import Decision, balanced, decisions, in_own_words
from unswayed.generate.simulator import Dialogue
from unswayed.generate.sources import Sources
from unswayed.generate.tutoring import TutoringPlan
from unswayed.study import params

PLANS, DATASET = Path("data/plans.jsonl"), Path("data/dataset")


def pairs() -> None:
    wanted = {
        source.file: (name, source.path.stem, int(variant.get("own_words", 0)))
        for name, variant in params.load("variants", params.Tree).items()
        for source in sources_of(variant)
        if source.file != source.path
    }
    with jsonl.atomic_folder(PAIRS) as folder:
        # DVC keeps no empty folder.
        jsonl.write_json(folder / "_format.json", 1)
        for file, (name, dataset, samples) in wanted.items():
            try:
                found = decisions_of(dataset, Sources(params.behaviour("corpus")))
                own = in_own_words(found, params.student(), samples) if samples else found
                jsonl.write(folder / file.name, balanced(own, dataset + " in the student's words" * bool(samples)))
            except InputError as error:
                raise InputError(f"variants.{name}: {error}") from None


def decisions_of(dataset: str, sources: Sources) -> list[Decision]:
    (owner,) = (each for each in sources.each if dataset in each.datasets.training)
    return decisions(jsonl.read(DATASET / f"{dataset}.jsonl", Dialogue), jsonl.read(PLANS, TutoringPlan), owner)
