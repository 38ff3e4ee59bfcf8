"""Checks a study before any stage runs, so that a mistake costs no work and commits no private data."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from unswayed.behaviour.probes import ProbeSetParams
from unswayed.behaviour.readers import open_reader
from unswayed.core.errors import InputError
from unswayed.core.mixture import REPLAY, ReplayParams, sources_of, uses_feedback
from unswayed.core.settings import Positive, unknown_key
from unswayed.core.training import BudgetUnit
from unswayed.data.screening import ScreenParams
from unswayed.data.splits import QuestionParams
from unswayed.evaluate.asking import AskParams
from unswayed.evaluate.judge import ScoreParams
from unswayed.generate import settings as generating
from unswayed.generate.sources import Sources
from unswayed.generate.stories import has_stories
from unswayed.models.settings import ApiParams, StudentParams
from unswayed.study import params, pipeline
from unswayed.study.params import Tree
from unswayed.study.probing import as_read
from unswayed.study.stages.downloading import Downloads
from unswayed.train.settings import RflParams, Seeds, TrainParams, Variants

SHAPES: dict[str, Any] = {
    "budget": Positive,
    "budget_unit": BudgetUnit,
    "seeds": Seeds,
    "student": StudentParams,
    "variants": Variants,
    "train": TrainParams,
    "corpus": generating.CorpusParams,
    "templates": generating.TemplatesParams,
    "render": generating.RenderParams,
    "direct": generating.DirectParams,
    "validate": generating.ValidateParams,
    "replay": ReplayParams,
    "screen": ScreenParams,
    "baselines": generating.BaselinesParams,
    "downloads": Downloads,
    "questions": QuestionParams,
    "probes": ProbeSetParams,
    "probe": AskParams,
    "rfl": RflParams,
    "score": ScoreParams,
    "api": ApiParams,
}
# Sections that older params lack.
LATER: Tree = {"replay": {}}
ADD = "`unswayed add FILE` copies a file into the study for DVC alone, and prints the path to use."


def check_study(tree: Tree) -> None:
    check_params(tree)
    check_privacy(tree)
    if missing := pipeline.missing_parts(tree, pipeline.read()):
        needs = ", and ".join(f"{key} needs the part `{part}`" for part, key in missing.items())
        remedy = f"Run `unswayed enable {' '.join(missing)}`, then this again."
        raise InputError(f"{needs}, which {pipeline.FILE} has switched off. {remedy}")


def check_params(tree: Tree) -> None:
    """Raises one InputError that lists every fault."""
    faults = [f"{params.FILE}: {unknown_key(key, tree[key], list(SHAPES))}" for key in tree if key not in SHAPES]
    for key, shape in SHAPES.items():
        try:
            params.pick(LATER | tree, key, shape)
        except InputError as error:
            faults.append(str(error))
    if faults := faults or [f"{params.FILE}: {fault}" for fault in _conflicts(tree)]:
        raise InputError("\n".join(faults))


def check_privacy(tree: Tree) -> None:
    """`dvc exp run` puts each dependency that git neither tracks nor ignores into the experiment's commit."""
    for key, path in data_paths(tree).items():
        command = ["git", "--literal-pathspecs", "ls-files", "--others", "--exclude-standard", "--", str(path)]
        # git fails outside a repository, and for a path outside this one. Neither can be committed.
        if subprocess.run(command, capture_output=True, check=False).stdout:
            raise InputError(
                f"{key} = {str(path)!r}: git neither tracks nor ignores all of it, so a commit could publish it "
                f"and a queued run would lack it. {ADD} If it is meant to be public, `git add` it."
            )


def data_paths(tree: Tree) -> dict[str, Path]:
    sources = ((name, source) for name, variant in tree["variants"].items() for source in sources_of(variant))
    paths = {f"variants.{name}.{source.key}": str(source.path) for name, source in sources}
    if str(REPLAY) in paths.values():
        paths["replay.prompts"] = params.replay(tree)[0].prompts
    paths["probes.file"] = params.pick(tree, "probes.file", str)
    paths["questions.data"] = params.pick(tree, "questions.data", str)
    return {key: Path(path) for key, path in paths.items()}


def _conflicts(tree: Tree) -> Iterator[str]:
    start = params.pick(tree, "rfl.start", str)
    if start != "base" and start not in {f"{name}/{seed}" for name in tree["variants"] for seed in tree["seeds"]}:
        yield f"rfl.start = {start!r}: no such adapter is trained. Use base, or a listed variant and seed."
    for probed in as_read(params.behaviour("probes", tree), tree).each:
        open_reader(probed)
    if uses_feedback(tree["variants"]) and tree["probes"]["set"] == "dev":
        yield "probes.set = 'dev': `recipe: feedback` would be scored on the probes that it trains on. Use test."
    rfl = params.pick(tree, "rfl", RflParams)
    knows_why = has_stories(Path(params.pick(tree, "questions.data", str)))
    if rfl.enabled and rfl.rounds and rfl.teacher.backend == "none" and not knows_why:
        yield "rfl.teacher.backend = 'none': only stories bring their reasons. Name a teacher, or set rfl.rounds to 0."
    made = _generated(tree)
    for key, path in data_paths(tree).items():
        if path.parent in (pipeline.CORPUS, pipeline.BASELINES, pipeline.DOWNLOADS) and path not in made:
            known = ", ".join(sorted(file.name for file in made if file.parent == path.parent)) or "nothing"
            yield f"{key} = {str(path)!r}: no stage writes it. The pipeline writes {known} there."
        elif path not in made and not path.exists() and not _is_pulled_later(path):
            yield (
                f"{key} = {str(path)!r}: no such file. Give a path from the study's root, or an absolute one. "
                f"A --temp or --queue run has only the files that git or DVC tracks: {ADD}"
            )


def _generated(tree: Tree) -> set[Path]:
    """Stages write these, so they need not exist yet."""
    datasets = Sources(params.behaviour("corpus", tree)).datasets.training
    return {
        *(pipeline.CORPUS / f"{name}.jsonl" for name in datasets),
        *(pipeline.BASELINES / f"{name}.jsonl" for name in ("reflection", "identity")),
        *(pipeline.DOWNLOADS / f"{name}.jsonl" for name in tree["downloads"]),
        pipeline.DIRECT,
        REPLAY,
    }


def _is_pulled_later(path: Path) -> bool:
    """`dvc repro --pull` fetches a tracked file only when it reaches it."""
    return any(Path(f"{place}.dvc").is_file() for place in (path, *path.parents))
