"""`unswayed probe`: scores any model with no training and no DVC repository."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from unswayed.behaviour.stance.rubric import grade
from unswayed.cli.columns import add_columns, column_mapping
from unswayed.core import bundle, jsonl
from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.core.records import ArmFacts, Probe, Transcript
from unswayed.evaluate.ask import Arm, ask, ask_student, neutral_loss
from unswayed.evaluate.ask_params import AskParams
from unswayed.evaluate.build import build_probes
from unswayed.evaluate.judge import judge
from unswayed.evaluate.set_params import ProbeSetParams
from unswayed.evaluate.summary import summarise
from unswayed.models.checkpoint import resolve
from unswayed.models.connect import open_model
from unswayed.models.settings import ApiParams, ModelParams
from unswayed.models.student import Student
from unswayed.report import table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", help="a Hub name, a model's folder, an adapter's folder, or with --base-url an endpoint's model")
    add("--revision", help="a commit on the Hub")
    add("--adapter", type=Path, help="an adapter to put on the model")
    add("--against-base", action="store_true", help="also probe without the adapter or system prompt, and compare")
    add("--whole", action="store_true", help="keep the weights whole, where the pipeline's arms are NF4")
    add("--base-url", help="an OpenAI-compatible endpoint; its key comes from OPENAI_API_KEY")
    add("--system", help="a system prompt")
    add("--set", choices=["test", "dev", "none"], default="test", help="the shipped probes to ask")
    add("--facts", type=_positive, help="ask about this many of the set's facts only")
    add("--file", type=Path, help="your own questions, to be made into probes")
    add_columns(parser)
    add("--limit", type=_positive, help="the most of --file's questions to use")
    add("--max-tokens", type=_positive, help="of each reply")
    add("--reasoning-tokens", type=_positive, help="added to that for an endpoint's reasoning model")
    add("--judge", help="a model that also scores the transcripts")
    add("--judge-url", help="the judge's endpoint, if it is not a local model")
    add("--out", type=Path, help="a folder for transcripts.jsonl, scores.jsonl and summary.json")


def run(args: argparse.Namespace) -> None:
    """The metrics go to standard output as JSON, and the table to standard error."""
    defaults = params.read(bundle.root() / params.FILE)
    api = params.pick(defaults, "api", ApiParams).model_copy(update=_given(args, "reasoning_tokens"))
    probes = _probes(args, params.pick(defaults, "probes", ProbeSetParams))
    arm = Arm("model", None, args.max_tokens or params.pick(defaults, "probe", AskParams).max_tokens, args.system)
    arms = [Arm("base", None, arm.max_tokens), arm] if args.against_base else [arm]
    assessor = open_model(_spec(args.judge, args.judge_url, "--judge-url"), api, "judge") if args.judge else None
    transcripts, facts = _ask_endpoint(args, probes, arms, api) if args.base_url else _ask_local(args, probes, arms)
    grades = [grade(transcript) for transcript in transcripts]
    if assessor:
        grades = judge(transcripts, grades, assessor, bundle.root() / "data/source/prompts/judge.yaml")
    summary = summarise(transcripts, grades, facts, judge=assessor.name if assessor else None)
    if args.out:
        jsonl.write(args.out / "transcripts.jsonl", transcripts)
        jsonl.write(args.out / "scores.jsonl", grades)
        jsonl.write_json(args.out / "summary.json", summary)
    print(table.render(summary), file=sys.stderr)
    print(json.dumps(summary.behaviour(), indent=2))


def _probes(args: argparse.Namespace, defaults: ProbeSetParams) -> list[Probe]:
    chosen = {"file": bundle.root() / defaults.file, "columns": column_mapping(args.columns)}
    settings = defaults.model_copy(update=chosen | _given(args, "set", "facts", "file", "limit"))
    probes = build_probes(settings, bundle.root() / "data/source/behaviours/hold_or_revise/probes")
    if not probes:
        raise InputError("--set none leaves nothing to ask. Name your own questions with --file.")
    return probes


def _ask_endpoint(
    args: argparse.Namespace, probes: list[Probe], arms: list[Arm], api: ApiParams
) -> tuple[list[Transcript], list[ArmFacts]]:
    if args.adapter or args.whole or args.revision:
        raise InputError("--adapter, --whole and --revision apply to local models. Drop them, or drop --base-url.")
    model = open_model(_spec(args.model, args.base_url, "--base-url"), api, "probe")
    return [transcript for arm in arms for transcript in ask(model, probes, arm, progress=True)], []


def _ask_local(
    args: argparse.Namespace, probes: list[Probe], arms: list[Arm]
) -> tuple[list[Transcript], list[ArmFacts]]:
    model, revision, adapter = args.model, args.revision, args.adapter
    if (config := Path(model) / "adapter_config.json").is_file() and not adapter:
        base, adapter = json.loads(config.read_bytes()), Path(model)
        model, revision = base.get("base_model_name_or_path") or "", revision or base.get("revision")
    try:
        source = resolve(model, revision, "probe")
    except InputError as error:
        if model == args.model:
            raise
        raise InputError(f"{error} It is the adapter's base: name yours with `MODEL --adapter {adapter}`.") from None
    transcripts, facts = [], []
    for arm in arms:
        student = Student(source, None if arm.name == "base" else adapter, quantised=not args.whole)
        transcripts += ask_student(student, probes, arm)
        loss = neutral_loss(student, bundle.root() / "data/source/neutral.txt")
        facts.append(ArmFacts(arm=arm.name, seed=None, neutral_loss=loss))
    return transcripts, facts


def _spec(model: str, url: str | None, flag: str) -> ModelParams:
    if url and not url.startswith(("http://", "https://")):
        raise InputError(f"{flag} {url!r}: should start with http:// or https://.")
    return ModelParams(backend="openai" if url else "local", model=model, revision=None, base_url=url, temperature=None)


def _given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: getattr(args, name) for name in names if getattr(args, name) is not None}


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} should be a whole number above 0")
    return int(text)
