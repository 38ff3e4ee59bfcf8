"""The estimate of a run, as text."""

import shutil
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.report.table import columns
from unswayed.study import settings
from unswayed.study.costs import Calls, Costs
from unswayed.study.one_pass import probes_of
from unswayed.study.passes import Passes, passes, training_questions
from unswayed.study.pending import pending_stages
from unswayed.study.preflight import check_params
from unswayed.study.settings import Tree
from unswayed.study.steady import steady_outputs
from unswayed.train.mixing import MANY_PASSES


def describe_run(overrides: Sequence[str]) -> str:
    tree = settings.overridden(params.read(), overrides)
    # Beside params.yaml, since its paths are checked from there.
    with tempfile.NamedTemporaryFile(dir=".", prefix=".params.", suffix=".partial") as held:
        file = Path(held.name)
        shutil.copyfile(params.FILE, file)
        settings.write(tree, file)
        try:
            check_params(file)
        except InputError as error:
            raise InputError(str(error).replace(str(file), str(params.FILE))) from None
        pending = pending_stages(file, partial(steady_outputs, tree))
    if not pending:
        return "Nothing would run: every stage is up to date."

    gaps = _awaited_files(tree)
    probes = probes_of(tree if Path(tree["probes"]["file"]).exists() else _without_own_probes(tree))
    questions = training_questions(tree, pending)
    costs = Costs(tree, probes, questions)
    calls = {stage.name: costs.calls(stage.name) for stage in pending}
    seconds = {name: costs.seconds(name, asked) for name, asked in calls.items()}
    stages = [[stage.name, _duration(seconds[stage.name]), stage.reason] for stage in pending]
    blocks = [
        columns([["stage", "rough time", "why"], *stages]),
        f"At most {len(pending)} stages would run: DVC skips one whose inputs come out the same.\n"
        f"Rough time on two CPU cores: {_duration(sum(seconds.values()))}. A GPU takes far less.",
        _calls_table([asked for each in calls.values() for asked in each], int(tree["api"]["token_cap"])),
        _passes_table(list(passes(tree, pending, probes, questions))),
        "\n".join([*gaps, *sorted(costs.gaps)]),
    ]
    return "\n\n".join(filter(None, blocks))


def _awaited_files(tree: Tree) -> list[str]:
    paths = [tree["probes"]["file"], *([tree["questions"]["data"]] if tree["rfl"]["enabled"] else [])]
    return [
        f"{path} is not made yet, so the calls and time that it adds are NOT counted. Run `dvc repro download` first."
        for path in paths
        if not Path(path).exists()
    ]


def _without_own_probes(tree: Tree) -> Tree:
    return settings.merged(tree, {"probes": {"file": "data/source/probes/none.jsonl"}})


def _calls_table(calls: Sequence[Calls], token_cap: int) -> str:
    paid = [asked for asked in calls if asked.paid]
    lines = []
    if calls:
        rows = [["upper bounds", "model", "where", "calls", "prompt tokens", "reply tokens"]]
        for asked in calls:
            counts = (f"{count:,}" for count in (asked.count, asked.prompt_tokens, asked.reply_tokens))
            rows.append([asked.stage, asked.model, "endpoint" if asked.paid else "local", *counts])
        lines.append(columns(rows))
    if not paid:
        return "\n".join([*lines, "No endpoint would be called."])
    count, tokens = sum(a.count for a in paid), sum(a.prompt_tokens + a.reply_tokens for a in paid)
    lines.append(f"Endpoints: at most {count:,} calls and {tokens:,} tokens, with every retry and nothing cached.")
    if over := [asked.stage for asked in paid if asked.prompt_tokens + asked.reply_tokens > token_cap]:
        lines.append(f"{', '.join(over)} could reach api.token_cap = {token_cap:,}, which stops a stage.")
    return "\n".join(lines)


def _passes_table(found: Sequence[Passes]) -> str:
    rows = [[row.dataset, "?" if row.passes is None else f"{row.passes:.2f}", row.basis] for row in found]
    warnings = [
        f"{row.dataset} would be repeated more than {MANY_PASSES} times. Add data or lower its budget."
        for row in found
        if (row.passes or 0) > MANY_PASSES
    ]
    return "\n".join([columns([["dataset", "passes", "basis"], *rows]), *warnings]) if rows else ""


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:,.0f} h"
