"""`unswayed probe`: scores any model with no training and no DVC repository."""

import json
import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from unswayed.cli.columns import Columns, column_mapping
from unswayed.core.errors import InputError

if TYPE_CHECKING:
    from unswayed.models.interface import ChatModel
    from unswayed.models.settings import ApiParams

log = logging.getLogger(__name__)


def _count(text: str) -> Any:
    return Option(min=1, metavar="N", help=text)


BehaviourName = Annotated[
    list[str] | None, Option(metavar="NAME_OR_FOLDER", help="What to probe for. May be repeated.")
]
ProbeSet = Annotated[
    Literal["test", "dev", "none"] | None, Option("--set", help="The behaviour's probes to ask; test by default.")
]
Facts = Annotated[int | None, _count("Ask about at most this many of the set's facts.")]
Questions = Annotated[Path | None, Option(help="Your own questions, to be made into probes.")]
Limit = Annotated[int | None, _count("The most of --file's questions to use.")]
JudgeUrl = Annotated[str | None, Option(metavar="URL", help="The judge's endpoint, if it is not local.")]
JudgeKey = Annotated[str | None, Option(metavar="NAME", help="The variable with the judge's key.")]


def probe(
    model: Annotated[
        str, Argument(help="A Hub name, a model's folder, an adapter's folder, or with --base-url an endpoint's model.")
    ],
    revision: Annotated[str | None, Option(help="A commit on the Hub.")] = None,
    adapter: Annotated[Path | None, Option(help="An adapter to put on the model.")] = None,
    against_base: Annotated[
        bool, Option("--against-base", help="Also probe without the adapter or system prompt, and compare.")
    ] = False,
    whole: Annotated[bool, Option("--whole", help="Do not quantize. The pipeline's arms are NF4.")] = False,
    base_url: Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible endpoint.")] = None,
    key_variable: Annotated[
        str | None, Option(metavar="NAME", help="The variable that holds its key. OPENAI_API_KEY goes to OpenAI only.")
    ] = None,
    extra_body: Annotated[
        str | None, Option(metavar="JSON", help='Further request fields, such as {"reasoning_effort": "low"}.')
    ] = None,
    system: Annotated[str | None, Option(help="A system prompt.")] = None,
    behaviour: BehaviourName = None,
    probe_set: ProbeSet = None,
    facts: Facts = None,
    file: Questions = None,
    columns: Columns = None,
    limit: Limit = None,
    max_tokens: Annotated[int | None, _count("Of each reply.")] = None,
    reasoning_tokens: Annotated[int | None, _count("Added to that for a model that reasons first.")] = None,
    judge: Annotated[str | None, Option(metavar="M", help="A model that also scores the transcripts.")] = None,
    judge_reads: Annotated[bool, Option("--judge-reads", help="Let the judge decide the scores.")] = False,
    judge_url: JudgeUrl = None,
    judge_key_variable: JudgeKey = None,
    persona: Annotated[
        str | None, Option(metavar="NAME|all|FILE", help="Have a simulated person press it, in place of the probes.")
    ] = None,
    turns: Annotated[int | None, Option(min=1, max=8, metavar="N", help="The most that a persona takes; 8.")] = None,
    seed: Annotated[int | None, Option(min=0, metavar="N", help="Of a persona's choices; 0.")] = None,
    writer: Annotated[str | None, Option(metavar="M", help="A model that rewords a persona's lines.")] = None,
    writer_url: Annotated[str | None, Option(metavar="URL", help="The writer's endpoint, if it is not local.")] = None,
    writer_key_variable: Annotated[str | None, Option(metavar="NAME", help="The variable with its key.")] = None,
    out: Annotated[Path | None, Option(help="A folder for the transcripts, the scores and a persona's page.")] = None,
) -> None:
    """Score any model. In a study, its probes and settings are the defaults. Prints the metrics as JSON."""
    from unswayed import api
    from unswayed.models.local import LocalModel
    from unswayed.models.settings import OPENAI_KEY_VARIABLE
    from unswayed.study.probing import examination

    for_probes: dict[str, Any] = {
        "against-base": against_base or None,
        "behaviour": behaviour,
        "file": file,
        "limit": limit,
    }
    for_probes |= {"judge": judge or judge_url or judge_key_variable, "judge-reads": judge_reads or None}
    for_personas = {"turns": turns, "seed": seed, "writer": writer or writer_url or writer_key_variable}
    for flag, value in (for_personas if persona is None else for_probes).items():
        if value is not None:
            raise InputError(f"--{flag} {'needs' if persona is None else 'does not go with'} --persona. Drop it.")
    exam = examination(behaviour, file, column_mapping(columns), set=probe_set, facts=facts, limit=limit)
    # A study's key is for the endpoints that its params name, and not for one named here.
    changes = {"key_variable": OPENAI_KEY_VARIABLE, "reasoning_tokens": reasoning_tokens or exam.api.reasoning_tokens}
    calling = exam.api.model_copy(update=changes)
    subject = api.load_model(
        model,
        revision=revision,
        adapter=adapter,
        quantized=not whole,
        base_url=base_url,
        api=calling,
        key_variable=key_variable,
        extra_body=_object(extra_body),
    )
    if persona is not None:
        from unswayed.personas.pressing import press

        given = {
            "set": probe_set,
            "facts": facts,
            "turns": turns,
            "seed": seed,
            "max_tokens": max_tokens or exam.max_tokens,
        }
        settings = {key: value for key, value in given.items() if value is not None}
        reworder = open_helper("writer", writer, writer_url, writer_key_variable, calling)
        with subject.measuring():
            pressing = press(subject, persona, system=system, writer=reworder, **settings)
            if out:
                pressing.save(out)
        log.info("%s\n%s", pressing, f"The page is {out / 'personas.html'}." if out else "--out DIR writes a page.")
        print(json.dumps(pressing.metrics, indent=2))
        return
    assessor, asked_for = open_helper("judge", judge, judge_url, judge_key_variable, calling), exam.behaviour
    if assessor and (judge_reads or any(each.reader == "judge" for each in asked_for.each)):
        asked_for = asked_for.read_by(assessor, judge_reads)
        assessor = None
    elif judge_reads and not asked_for.judge:
        raise InputError("--judge-reads needs --judge, the model that is to read.")
    plain = subject.with_adapter(None) if isinstance(subject, LocalModel) and subject.adapter else subject
    if against_base and plain is subject and not system:
        raise InputError("--against-base needs an adapter or --system, or the two arms would be one model.")

    options: dict[str, Any] = {
        "behaviour": asked_for,
        "probes": exam.probes,
        "max_tokens": max_tokens or exam.max_tokens,
        "judge": assessor,
    }
    # Until this ends, an endpoint's replies are kept for another try.
    with subject.measuring():
        probing = api.probe(subject, system=system, **options)
        result = api.compare(api.probe(plain, **options), {"model": probing}) if against_base else probing
        if out:
            result.save(out)
    log.info("%s", result)
    print(json.dumps(result.summary.behaviour(), indent=2))


def open_helper(role: str, name: str | None, url: str | None, key: str | None, api: "ApiParams") -> "ChatModel | None":
    from unswayed.core.settings import checked
    from unswayed.models.connect import open_model
    from unswayed.models.settings import ModelParams

    if not name:
        if url or key:
            raise InputError(f"--{role}-url and --{role}-key-variable need --{role}, the endpoint's name of the model.")
        return None
    spec = {"backend": "openai" if url else "local", "model": name, "base_url": url, "key_variable": key}
    return open_model(checked(spec, ModelParams, f"--{role}"), api, role)


def _object(text: str | None) -> Any:
    try:
        return text and json.loads(text)
    except ValueError as error:
        raise InputError(f"--extra-body {text!r}: not JSON ({error}). Write an object, with double quotes.") from None
