"""Measures datasets as the mix stage will feed them, and fits the budget and the step size to them."""

import json
import math
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.core.records import Probe
from unswayed.core.training import BudgetUnit
from unswayed.data.conversations import read_conversations
from unswayed.data.screening import Screening, screen
from unswayed.evaluate.build import build_probes
from unswayed.evaluate.set_params import ProbeSetParams
from unswayed.generate.validation.settings import ScreenParams
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import Checkpoint, resolve
from unswayed.study.settings import Tree
from unswayed.train.budget import draw, step_count
from unswayed.train.dataset import TokenizedDataset
from unswayed.train.settings import TrainParams, Variants, load_budget

PROBE_SOURCES = Path("data/source/behaviours/hold_or_revise/probes")
# For a model whose config does not state its context.
USUAL_CONTEXT = 4096


def probes_of(tree: Tree) -> list[Probe]:
    return build_probes(params.pick(tree, "probes", ProbeSetParams), PROBE_SOURCES)


def pooled(
    name: str, tree: Tree, chat: ChatTemplate, max_length: int, probes: Iterable[Probe], files: ExitStack
) -> TokenizedDataset:
    variant = params.pick(tree, "variants", Variants)[name]
    limits = params.pick(tree, "screen", ScreenParams)
    conversations = screen(read_conversations(Path(variant.data), variant.columns), probes, [], limits, Screening())
    pool = TokenizedDataset(files.enter_context(tempfile.TemporaryFile()), chat, max_length)  # noqa: SIM115
    try:
        pool.fill(tqdm(conversations, desc=f"measuring {name}", unit=" conversations", delay=2), variant.data)
    except InputError as error:
        raise InputError(f"variants.{name}: {error}") from None
    if not pool:
        raise InputError(
            f"{variant.data}: none of its {pool.offered} conversations has an assistant turn within {max_length} "
            "tokens. Check the file with `unswayed convert`."
        )
    return pool


def fit_to_data(tree: Tree, names: Sequence[str], given: Iterable[str]) -> dict[str, int]:
    """Sets budget, train.max_length and train.step_tokens, bar those `given`. Returns the cost of each one pass."""
    given = set(given)
    train, unit = params.pick(tree, "train", TrainParams), load_budget(tree).budget_unit
    source = resolve(tree["student"]["model"], tree["student"]["revision"], "student")
    chat, probes = ChatTemplate.load(source), probes_of(tree)
    limit = train.max_length if "train.max_length" in given else _context(source)
    with ExitStack() as files:
        pools = {name: pooled(name, tree, chat, limit, probes, files) for name in names}
        totals = {name: sum(example.cost(unit) for example in pool) for name, pool in pools.items()}
        if "budget" not in given:
            tree["budget"] = min(totals.values())
        if "train.max_length" not in given:
            longest = max(len(example.input_ids) for pool in pools.values() for example in pool)
            tree["train"]["max_length"] = min(limit, max(train.max_length, longest))
        if "train.step_tokens" not in given:
            # Two average conversations to a step leave room for the chance of other seeds and budgets.
            usual = max(math.ceil(2 * totals[name] / len(pool)) for name, pool in pools.items())
            tree["train"]["step_tokens"] = _step_tokens(pools, tree, unit, max(train.step_tokens, usual))
    return totals


def _step_tokens(pools: Mapping[str, TokenizedDataset], tree: Tree, unit: BudgetUnit, least: int) -> int:
    """Every step needs a conversation of its own, in every variant's sample."""
    budget = load_budget(tree)
    samples = (draw(pool, budget.budget, unit, 1, seed) for pool in pools.values() for seed in budget.seeds)
    fewest = min(len(sample.indices) for sample in samples)
    return least if step_count(budget.budget, least) <= fewest else math.ceil(budget.budget / fewest)


def _context(source: Checkpoint) -> int:
    config = json.loads((source.folder / "config.json").read_bytes())
    return config.get("text_config", config).get("max_position_embeddings") or USUAL_CONTEXT
