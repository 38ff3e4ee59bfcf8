"""Checks every parameter before a stage runs, so that a mistake costs no work."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.core.training import BudgetUnit
from unswayed.data.download_settings import Downloads
from unswayed.data.question_settings import QuestionParams
from unswayed.evaluate.ask_params import AskParams
from unswayed.evaluate.params import ScoreParams
from unswayed.evaluate.set_params import ProbeSetParams
from unswayed.generate.baselines.params import BaselinesParams
from unswayed.generate.settings import CorpusParams, DirectParams, RenderParams, TemplatesParams
from unswayed.generate.validation.settings import ScreenParams, ValidateParams
from unswayed.models.settings import ApiParams, StudentParams
from unswayed.train.recipes.feedback.params import RflParams
from unswayed.train.settings import Seeds, TrainParams, Variants

SHAPES: dict[str, Any] = {
    "budget": params.Positive,
    "budget_unit": BudgetUnit,
    "seeds": Seeds,
    "student": StudentParams,
    "variants": Variants,
    "train": TrainParams,
    "corpus": CorpusParams,
    "templates": TemplatesParams,
    "render": RenderParams,
    "direct": DirectParams,
    "validate": ValidateParams,
    "screen": ScreenParams,
    "baselines": BaselinesParams,
    "downloads": Downloads,
    "questions": QuestionParams,
    "probes": ProbeSetParams,
    "probe": AskParams,
    "rfl": RflParams,
    "score": ScoreParams,
    "api": ApiParams,
}
# Stages write these, so they need not exist yet.
GENERATED = (
    *(f"data/corpus/{name}.jsonl" for name in ("reflective", "resist_only", "plain", "neutral")),
    *(f"data/baselines/{name}.jsonl" for name in ("reflection", "identity")),
    "data/direct.jsonl",
)


def check_params(file: Path = params.FILE) -> None:
    """Raises one InputError that lists every fault."""
    tree = params.read(file)
    faults = [f"{file}: {params.unknown_key(str(key), tree[key], list(SHAPES))}" for key in tree if key not in SHAPES]
    checked = {}
    for key, shape in SHAPES.items():
        try:
            checked[key] = params.pick(tree, key, shape, file)
        except InputError as error:
            faults.append(str(error))
    if not faults:
        faults = [f"{file}: {fault}" for fault in _conflicts(checked, file.parent)]
    if faults:
        raise InputError("\n".join(faults))


def _conflicts(checked: Mapping[str, Any], study: Path) -> Iterator[str]:
    variants, start = checked["variants"], checked["rfl"].start
    if start != "base" and start not in {f"{name}/{seed}" for name in variants for seed in checked["seeds"]}:
        yield f"rfl.start = {start!r}: no such adapter is trained. Use base, or a listed variant and seed."
    generated = {*GENERATED, *(f"data/downloads/{name}.jsonl" for name in checked["downloads"])}
    paths = {f"variants.{name}.data": variant.data for name, variant in variants.items()}
    paths |= {"questions.data": checked["questions"].data, "probes.file": checked["probes"].file}
    for key, path in paths.items():
        if Path(path).as_posix() not in generated and not (study / path).exists():
            yield f"{key} = {str(path)!r}: no such file. Give a path from the study's root, or an absolute one."
