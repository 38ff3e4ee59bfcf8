"""What a command asks when it is no stage: the study's probes inside a study, and the package's elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from unswayed.behaviour.folder import Behaviour
from unswayed.behaviour.probes import NO_FILE, ProbeSetParams, build_probes
from unswayed.core import bundle
from unswayed.core.errors import InputError
from unswayed.core.records import Probe
from unswayed.core.settings import Positive
from unswayed.evaluate.judge import ScoreParams
from unswayed.models.connect import open_model
from unswayed.models.settings import ApiParams
from unswayed.study import params


@dataclass(frozen=True)
class Examination:
    behaviour: Behaviour
    probes: list[Probe]
    max_tokens: int
    api: ApiParams


def examination(
    behaviours: Sequence[str] | None = None,
    file: Path | None = None,
    columns: dict[str, str] | None = None,
    **changes: Any,
) -> Examination:
    """`changes` are keys of the params `probes`. One that is None stays as it is."""
    root = params.find_study() or bundle.root()
    tree = params.read(root / params.FILE)
    settings = params.pick(tree, "probes", ProbeSetParams)
    changes = {key: value for key, value in changes.items() if value is not None}
    if file:
        changes |= {"file": file, "columns": columns}
    elif columns:
        raise InputError("--columns describes --file. Give that too.")
    elif settings.file != NO_FILE:
        changes["file"] = root / settings.file
    chosen = params.behaviour("probes", tree, root, behaviours or ())
    if not (probes := build_probes(chosen, settings.model_copy(update=changes), params.source(root))):
        raise InputError("--set none leaves nothing to ask. Name your own questions with --file.")
    return Examination(
        as_read(chosen, tree),
        probes,
        params.pick(tree, "probe.max_tokens", Positive),
        params.pick(tree, "api", ApiParams),
    )


def as_read(behaviour: Behaviour, tree: params.Tree) -> Behaviour:
    """With the judge of these params as its reader, where they make it that."""
    scoring = params.pick(tree, "score", ScoreParams)
    if not scoring.reads(behaviour):
        return behaviour
    judge = open_model(scoring.judge, params.pick(tree, "api", ApiParams), "score.judge")
    return behaviour.read_by(judge, scoring.judge_reads)
