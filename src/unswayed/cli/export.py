"""`unswayed export`: datasets, models and probes for other tools."""

import logging
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from unswayed.cli.columns import Columns, column_mapping
from unswayed.cli.probe import BehaviourName, Facts, Limit, ProbeSet, Questions

log = logging.getLogger(__name__)
app = Typer(help="Write datasets, models and probes for other tools.", rich_markup_mode=None)

Out = Annotated[Path, Option(metavar="DIR", help="A new folder.")]


@app.command()
def data(
    file: Annotated[Path, Argument(metavar="FILE", help="Conversations, such as data/corpus/reflective.jsonl.")],
    out: Out,
    columns: Columns = None,
    licence: Annotated[str, Option("--license", metavar="ID", help="The data's, as the Hub names it.")] = "unknown",
) -> None:
    """Conversations as prompts and completions, with masked turns kept out of the loss."""
    from unswayed.data.conversations import read_conversations
    from unswayed.export.datasets import export_completions

    notes: Counter[str] = Counter()
    count = export_completions(read_conversations(file, column_mapping(columns), notes), file.stem, out, licence)
    for reason, number in sorted(notes.items()):
        log.info("%s: %d", reason, number)
    log.info("%s: %s rows.", out, f"{count:,}")


@app.command()
def pairs(out: Out) -> None:
    """The study's corpus as preference pairs: each decision against its opposite."""
    from unswayed.export.datasets import export_pairs
    from unswayed.generate.pairs import balanced
    from unswayed.generate.sources import Sources
    from unswayed.study import params, pipeline
    from unswayed.study.stages.pairing import decisions_of

    pipeline.check_makes_corpus()
    sources = Sources(params.behaviour("corpus"), params.source(Path()))
    names = [each.datasets.main for each in sources.each]
    made = (pair for name in names for pair in balanced(decisions_of(name, sources), name))
    count = export_pairs(made, " and ".join(names), out)
    log.info("%s: %s pairs.", out, f"{count:,}")


@app.command()
def model(
    adapter: Annotated[Path, Argument(metavar="ADAPTER", help="Its folder, such as models/reflective/0.")],
    out: Out,
    merge: Annotated[bool, Option("--merge", help="Write a whole model, and count the replies that differ.")] = False,
    licence: Annotated[str | None, Option("--license", metavar="ID", help="By default the base model's.")] = None,
) -> None:
    """An adapter or a merged model, with its tokenizer and a card of its data, budget and scores."""
    from unswayed.export.folder import check_new
    from unswayed.study.adapters import export_adapter

    check_new(out)
    export_adapter(adapter, out, merge, licence)
    log.info("The %s is in %s.", "model" if merge else "adapter", out)


@app.command()
def inspect(
    out: Out,
    behaviour: BehaviourName = None,
    probe_set: ProbeSet = None,
    facts: Facts = None,
    file: Questions = None,
    columns: Columns = None,
    limit: Limit = None,
) -> None:
    """The probes as an Inspect task that scores with our reader."""
    from unswayed.export.probes import export_task
    from unswayed.study.probing import examination

    exam = examination(behaviour, file, column_mapping(columns), set=probe_set, facts=facts, limit=limit)
    export_task(exam.behaviour, exam.probes, exam.max_tokens, out)
    log.info("%d probes. Next, in %s: inspect eval task.py --model MODEL", len(exam.probes), out)
