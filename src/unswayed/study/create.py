"""Makes a study: the defaults, then a profile, then a short route, then single settings."""

import itertools
import json
import logging
import math
import re
import tempfile
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, chdir, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.core import bundle
from unswayed.core.errors import InputError
from unswayed.core.records import Probe
from unswayed.core.settings import Positive
from unswayed.core.training import BUDGET
from unswayed.data.conversations import read_conversations
from unswayed.data.questions import read_questions
from unswayed.data.screening import Screening, ScreenParams, screen
from unswayed.data.splits import QuestionParams, split_questions
from unswayed.generate.sources import Sources
from unswayed.models.checkpoint import pinned_commit
from unswayed.models.settings import ApiParams
from unswayed.study import behaviours, folder, overrides, params
from unswayed.study.access import check_endpoints, models_in_use, reach
from unswayed.study.inputs import HELPERS
from unswayed.study.params import Tree
from unswayed.study.pipeline import GENERATED, OWN
from unswayed.study.preflight import check_params
from unswayed.train.budget import TokenizedDataset, cost, length, sample_to_budget, step_count
from unswayed.train.held_out import Splitter
from unswayed.train.settings import RESERVED_ARMS, McqParams, TrainParams

log = logging.getLogger(__name__)

EMBEDDER = "validate.embedder"
NO_MODEL = {"backend": "none", "model": None, "revision": None}
# For a model whose config does not state its context.
USUAL_CONTEXT = 4096


@dataclass(frozen=True)
class Order:
    """What the user asked for."""

    profile: str | None
    behaviours: Sequence[str]
    overrides: Sequence[str]
    model: str | None
    budget: int | None
    compare: Sequence[Path]
    rfl: Path | None
    teacher: str | None
    teacher_url: str | None
    columns: Mapping[str, str]
    check: bool


def create(path: Path, order: Order) -> None:
    with folder.new_folder(path) as study:
        folder.lay_out(study)
        tree = _choose(study, order)
        with chdir(study):
            _pin_datasets(tree, order.check)
            check_params(tree)
            if order.behaviours:
                build_probes(params.behaviour("probes", tree), params.pick(tree, "probes", ProbeSetParams))
            if order.rfl:
                _read_task(tree)
            if order.check:
                _pin_models(tree)
                check_endpoints(models_in_use(tree), params.pick(tree, "api", ApiParams))
            overrides.write(tree, params.FILE)
            if order.compare:
                _fit_to_data(tree, order)
                overrides.write(tree, params.FILE)
        folder.trim(study, tree)
        folder.commit(study)


def variant_names(files: Sequence[Path]) -> dict[str, Path]:
    """After each file, with its folder's name too where two files are called alike."""
    if len({file.resolve() for file in files}) < len(files):
        raise InputError("--compare names one file twice. Give each once.")
    stems = [_as_name(file.resolve().stem if file.is_dir() else file.stem) for file in files]
    named: dict[str, Path] = {}
    for file, stem in zip(files, stems, strict=True):
        name = first = stem if stems.count(stem) == 1 else _as_name(f"{file.absolute().parent.name}_{stem}")
        number = 1
        while name in named:
            number += 1
            name = f"{first}_{number}"
        named[name] = file
    return named


def _as_name(text: str) -> str:
    name = re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")
    # YAML would read some of these as a switch or as nothing.
    usable = name[:1].isalpha() and name not in (*RESERVED_ARMS, "true", "false", "null")
    return name if usable else f"data_{name}".rstrip("_")


def _choose(study: Path, order: Order) -> Tree:
    tree = params.read(study / params.FILE)
    if order.compare or order.rfl or order.behaviours:
        # The default study cuts these to afford its twelve trainings. One with few arms need not.
        tree["budget"], tree["probes"]["facts"] = BUDGET, ProbeSetParams().facts
    if order.rfl:
        tree["questions"]["sizes"], tree["rfl"]["mcq"]["budget"] = dict(QuestionParams().sizes), McqParams().budget
    if order.profile:
        profiles = {file.stem: file for file in sorted((bundle.root() / "data/source/profiles").glob("*.yaml"))}
        if order.profile not in profiles:
            raise InputError(f"--profile {order.profile}: no such profile. Use {', '.join(profiles)}.")
        profile = params.read(profiles[order.profile])
        # The sections under `replace` keep none of their default entries.
        tree = overrides.merged(tree | {key: {} for key in profile.pop("replace", ())}, profile)
    if order.compare or order.rfl:
        _narrow(tree, study, order)
    if order.behaviours:
        _study_behaviours(tree, study, order)
    if order.model is not None:
        tree["student"]["model"] = order.model
    if order.teacher is not None:
        backend = "openai" if order.teacher_url else "local"
        tree["rfl"]["teacher"].update(backend=backend, model=order.teacher, base_url=order.teacher_url)
    if order.budget:
        (tree["rfl"]["mcq"] if order.rfl and not order.compare else tree)["budget"] = order.budget
    tree = overrides.overridden(tree, order.overrides)
    _settle_models(tree)
    _bring_in_named_files(tree, study)
    for entry in (_entry(tree, section) for section in ("corpus", "probes")):
        if isinstance(named := entry.get("behaviour"), str):
            entry["behaviour"] = behaviours.bring_in(named, study)
        elif isinstance(named, list):
            entry["behaviour"] = [behaviours.bring_in(str(name), study) for name in named]
    return tree


def _narrow(tree: Tree, study: Path, order: Order) -> None:
    """The short routes: the user's datasets, or reasoning feedback, and nothing else."""
    tree.update(variants={}, downloads={})
    tree["templates"]["proposer"].update(NO_MODEL)
    tree["rfl"]["enabled"] = order.rfl is not None
    for name, file in variant_names(order.compare).items():
        columns = {"columns": dict(order.columns)} if order.columns else {}
        tree["variants"][name] = {"data": folder.bring_in(file, study, name), **columns}
    if order.rfl:
        tree["questions"].update(data=folder.bring_in(order.rfl, study, "rfl"), columns=dict(order.columns))
    if not order.compare:
        tree["probes"]["set"] = "none"
        tree["score"]["judge"].update(NO_MODEL)


def _study_behaviours(tree: Tree, study: Path, order: Order) -> None:
    """They are probed for. Outside the short routes, their dialogues also take the place of the default variants."""
    names = [behaviours.bring_in(name, study) for name in order.behaviours]
    chosen = tree["probes"]["behaviour"] = names[0] if len(names) == 1 else names
    if order.compare or order.rfl:
        tree["probes"]["set"] = ProbeSetParams().set
    elif chosen != tree["corpus"]["behaviour"]:
        if any(variant.keys() - {"data"} for variant in tree["variants"].values()):
            raise InputError(
                f"--profile {order.profile} has variants of its own, which --behaviour would replace. "
                "Leave the profile out, and add such variants with --set."
            )
        tree["corpus"]["behaviour"], tree["downloads"] = chosen, {}
        tree["rfl"]["enabled"] = order.teacher is not None
        with chdir(study):
            sources = Sources(params.behaviour("corpus", tree), params.SOURCE)
            tree["corpus"]["tokens_per_dialogue"] = behaviours.tokens_per_dialogue(sources)
            if not behaviours.needs_writer(sources):
                tree["render"]["writer"].update(NO_MODEL)
            tree["variants"] = behaviours.variants(sources.datasets, like=next(iter(tree["variants"].values())))


def _entry(tree: Tree, key: str) -> Tree:
    """The tree's own mapping at a key. Nothing is checked yet, so what is no mapping is passed over."""
    found: Any = tree
    for part in key.split("."):
        found = found.get(part) if isinstance(found, dict) else None
    return found if isinstance(found, dict) else {}


def _bring_in_named_files(tree: Tree, study: Path) -> None:
    """A path given with --set is relative to where the user stands, which the study will not be."""
    keys = [(f"variants.{name}", "data") for name in _entry(tree, "variants")]
    keys += [("questions", "data"), ("probes", "file"), ("replay", "prompts")]
    places = [(key, _entry(tree, key), field) for key, field in keys]
    for key, entry, field in places:
        if isinstance(listed := entry.get(field), list):
            places += [(f"{key}.data.{at}", each, "path") for at, each in enumerate(listed) if isinstance(each, dict)]
        if not (isinstance(path := entry.get(field), str) and path) or any(map(Path(path).is_relative_to, GENERATED)):
            continue
        if not (path.startswith("data/") and (study / path).exists()):
            try:
                entry[field] = folder.bring_in(Path(path).expanduser(), study, re.sub(r"\W", "_", key))
            except InputError as error:
                raise InputError(f"{key}.{field} = {error}") from None


def _settle_models(tree: Tree) -> None:
    """Drops the pins of models that were replaced, and makes folders absolute, since the study lies elsewhere."""
    for entry in (_entry(tree, key) for key in ("student", EMBEDDER, *HELPERS)):
        if not (isinstance(model := entry.get("model"), str) and model):
            continue
        path, local = Path(model).expanduser(), entry.get("backend") != "openai"
        if local and path.is_dir():
            entry.update(model=str(path.resolve()), revision=None)
        elif isinstance(revision := entry.get("revision"), str):
            commit = pinned_commit(model, revision) if local else None
            entry["revision"] = commit and f"{model}@{commit}"


def _pin_models(tree: Tree) -> None:
    keys = ["student", *(key for key, spec in models_in_use(tree).items() if spec.backend == "local")]
    embedder = _entry(tree, EMBEDDER)
    for key in keys + [EMBEDDER] * bool(embedder.get("model") and not embedder.get("revision")):
        entry = _entry(tree, key)
        commit = reach(entry["model"], entry.get("revision"), key)
        entry["revision"] = commit and f"{entry['model']}@{commit}"


def _pin_datasets(tree: Tree, online: bool) -> None:
    """A download with a null revision gets the dataset's present commit."""
    for name, entry in _entry(tree, "downloads").items():
        if not isinstance(entry, dict) or entry.get("revision") or not entry.get("dataset"):
            continue
        place = f"downloads.{name}.dataset = {entry['dataset']!r}"
        remedy = f"Give a commit from the dataset's page: --set downloads.{name}.revision=COMMIT."
        if not online:
            raise InputError(f"{place}: --no-check does not ask the Hub for its commit. {remedy}")
        from huggingface_hub import HfApi

        try:
            entry["revision"] = HfApi().dataset_info(entry["dataset"], timeout=30).sha
        except Exception as error:  # The Hub client raises its own types and those of its HTTP library.
            cause = (str(error).strip() or type(error).__name__).splitlines()[0]
            raise InputError(f"{place}: the Hub does not give its commit ({cause}). {remedy}") from None


def _read_task(tree: Tree) -> None:
    task = params.pick(tree, "questions", QuestionParams)
    notes: Counter[str] = Counter()
    splits = split_questions(read_questions(task.data, task.columns or None, notes), task, notes)
    for reason, count in sorted(notes.items()):
        log.info("%s: %d", reason, count)
    sizes = ", ".join(f"{len(rows):,} {split}" for split, rows in splits.items())
    log.info("Questions: %s. questions.sizes caps each split.", sizes)


def _fit_to_data(tree: Tree, order: Order) -> None:
    """Sets budget, train.max_length and train.step_tokens, bar those that were given, to suit the user's datasets."""
    given = {override.partition("=")[0].lstrip("+") for override in order.overrides}
    names = [name for name, variant in tree["variants"].items() if _is_one_own_file(variant["data"])]
    if not names:
        raise InputError("--set removed every variant that --compare named. Keep one or more.")
    student, train, unit = params.student(), params.pick(tree, "train", TrainParams), tree["budget_unit"]
    config = json.loads((student.checkpoint.folder / "config.json").read_bytes())
    context = config.get("text_config", config).get("max_position_embeddings") or USUAL_CONTEXT
    limit = train.max_length if "train.max_length" in given else context
    probes = build_probes(params.behaviour("probes", tree), params.pick(tree, "probes", ProbeSetParams), params.SOURCE)
    with ExitStack() as files:
        datasets = {
            name: TokenizedDataset(files.enter_context(tempfile.TemporaryFile()), student.template, limit)
            for name in names
        }
        held = []
        for name, dataset in datasets.items():
            splitter = Splitter(student.template, limit, params.pick(tree, "screen", ScreenParams).max_held_out)
            _fill(dataset, splitter, name, tree, probes)
            held += [length(row.examples) for row in splitter.rows]
        totals = {name: sum(cost(examples, unit) for examples in dataset) for name, dataset in datasets.items()}
        if "budget" not in given and not order.budget:
            tree["budget"] = min(totals.values())
        budget = params.pick(tree, "budget", Positive)
        if "train.max_length" not in given:
            longest = max(length(examples) for dataset in datasets.values() for examples in dataset)
            tree["train"]["max_length"] = min(limit, max(train.max_length, longest, *held))
        if "train.step_tokens" not in given:
            # Two average conversations to a step leave room for the chance of other seeds and budgets.
            step = max(train.step_tokens, *(math.ceil(2 * totals[name] / len(datasets[name])) for name in names))
            # Every step needs a conversation of its own, in every variant's sample.
            draws = itertools.product(datasets.values(), tree["seeds"])
            fewest = min(len(sample_to_budget(dataset, budget, unit, 1, seed).picks) for dataset, seed in draws)
            tree["train"]["step_tokens"] = step if step_count(budget, step) <= fewest else math.ceil(budget / fewest)
    for name, total in totals.items():
        log.info("%s: %s tokens; the budget is %.2f passes.", name, f"{total:,}", budget / total)


def _is_one_own_file(data: object) -> bool:
    return isinstance(data, str) and Path(data).is_relative_to(OWN)


def _fill(dataset: TokenizedDataset, splitter: Splitter, name: str, tree: Tree, probes: Sequence[Probe]) -> None:
    """With the conversations that `mix` will train on."""
    variant, limits = tree["variants"][name], params.pick(tree, "screen", ScreenParams)
    rows = read_conversations(Path(variant["data"]), variant.get("columns"), Counter())
    try:
        sound = splitter.rest(screen(rows, probes, [], limits, Screening()))
        for conversation in tqdm(sound, f"measuring {name}", delay=2):
            # `mix` counts and names a conversation that the chat template refuses.
            with suppress(InputError):
                dataset.add(conversation)
    except InputError as error:
        raise InputError(f"variants.{name}: {error}") from None
    if not dataset:
        raise InputError(
            f"{variant['data']}: no conversation has an assistant turn within the model's context or "
            "train.max_length. Check the file with `unswayed convert`."
        )
