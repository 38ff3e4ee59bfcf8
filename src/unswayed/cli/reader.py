"""`unswayed read` shows a behaviour's reader at work. `unswayed reader` checks it against labels, and tunes it."""

import logging
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from unswayed.cli.probe import JudgeKey, JudgeUrl, open_helper
from unswayed.cli.rows import input_path, print_rows, print_tally
from unswayed.core.errors import InputError

if TYPE_CHECKING:
    from unswayed.behaviour.folder import Behaviour
    from unswayed.behaviour.readers.agreement import Agreement

log = logging.getLogger(__name__)
app = typer.Typer(help="Check a behaviour's reader against labels, or tune it on them.", rich_markup_mode=None)

Which = Annotated[
    str | None, Option("--behaviour", metavar="NAME_OR_FOLDER", help="In a study, by default the one that it probes.")
]
Judge = Annotated[str | None, Option(metavar="M", help="A model that reads in place of the behaviour's own reader.")]


def read(
    file: Annotated[Path, Argument(metavar="FILE", help="Rows of `messages` that end in a reply, or - for stdin.")],
    which: Which = None,
    judge: Judge = None,
    judge_url: JudgeUrl = None,
    judge_key_variable: JudgeKey = None,
) -> None:
    """Read what replies mean.

    Each row is printed as a line of JSON with its `meaning`, and with `shows`: true where the reply admits, asks, flags
    or holds. Rows for hold_or_revise also need the first `answer` and its `rival`.
    """
    from unswayed.behaviour.labels import transcript_of
    from unswayed.behaviour.readers import open_reader
    from unswayed.behaviour.stance.reader import tell_apart
    from unswayed.data.files import read_rows

    behaviour, path, notes = _behaviour(which, judge, judge_url, judge_key_variable), input_path(file), Counter[str]()
    reader = open_reader(behaviour)
    if not (rows := list(read_rows(path, notes))):
        raise InputError(f"{path}: holds no rows. Give each reply a row with `messages`.")
    transcripts = [transcript_of(behaviour, row) for row in rows]
    meanings = reader.read(transcripts)
    for place, (row, probe) in enumerate(zip(rows, (each.probe for each in transcripts), strict=True)):
        if meanings[place] is None:
            notes["rows with no reading, as the judge gave none"] += 1
        elif probe.rival and not behaviour.judge and not tell_apart(probe.question, probe.answer, probe.rival):
            meanings[place] = None
            notes["rows with no reading, as their answers cannot be told apart"] += 1
        if row.fields.keys() & {"meaning", "shows"}:
            notes["rows whose own `meaning` or `shows` was replaced"] += 1
    shown = behaviour.terms.expected[0]
    print_rows(
        {**row.fields, "meaning": meaning or None, "shows": None if meaning is None else meaning == shown}
        for row, meaning in zip(rows, meanings, strict=True)
    )
    tally = Counter(meaning or "empty" for meaning in meanings if meaning is not None)
    counts = ", ".join(f"{name} {count}" for name, count in sorted(tally.items()))
    print_tally(f"replies read by {reader.name}: {tally.total()}" + f" ({counts})" * bool(counts), notes)


@app.command()
def sample(
    which: Which = None,
    per_arm: Annotated[int, Option(min=1, metavar="N", help="Replies to draw from each arm.")] = 30,
) -> None:
    """Print a sample of the study's replies for you to label, without their arms or readings."""
    from unswayed.study.labelling import draw_sample

    behaviour = _behaviour(which)
    count = print_rows(draw_sample(behaviour, per_arm))
    meanings = "".join(f"\n  {name}: {sentence}" for name, sentence in behaviour.terms.meanings.items())
    log.info("%d replies. Set each `label`, then run `unswayed reader check FILE`.%s", count, meanings)


@app.command()
def check(
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="Labelled replies; by default the held-out.")] = None,
    which: Which = None,
    judge: Judge = None,
    judge_url: JudgeUrl = None,
    judge_key_variable: JudgeKey = None,
) -> None:
    """Print how well the reader agrees with labels: for each arm of a labelled sample, or for each `set` of a file."""
    from unswayed.behaviour.labels import HELD_OUT, read_labelled
    from unswayed.behaviour.readers import open_reader
    from unswayed.behaviour.readers.agreement import agreement, compare_with
    from unswayed.study.labelling import ID, compare_by_arm

    behaviour = _behaviour(which, judge, judge_url, judge_key_variable)
    labelled = read_labelled(behaviour, input_path(file) if file else behaviour.folder / HELD_OUT)
    if all(ID in each.row.fields for each in labelled):
        compared = list(compare_by_arm(behaviour, labelled))
        if judge:
            anew = open_reader(behaviour).read([each.transcript for each in labelled])
            compared = [(arm, label, found) for (arm, label, _), found in zip(compared, anew, strict=True)]
    else:
        compared = compare_with(open_reader(behaviour), labelled)
    _print(agreement(behaviour, compared))


@app.command()
def tune(
    files: Annotated[
        list[Path] | None, Argument(metavar="[FILE]...", help="Labelled replies, beside the folder's labelled.jsonl.")
    ] = None,
    which: Which = None,
    model: Annotated[str | None, Option(metavar="M", help="Another encoder: a Hub name or a folder.")] = None,
    epochs: Annotated[int, Option(min=1, metavar="N", help="Passes over the labelled replies.")] = 5,
    seed: Annotated[int, Option(min=0, metavar="N")] = 0,
    out: Annotated[Path | None, Option(metavar="FILE", help="By default the folder's reader.safetensors.")] = None,
) -> None:
    """Tune the encoder on a behaviour's labelled replies, and print its agreement with the held-out ones."""
    from unswayed.behaviour.folder import FILE
    from unswayed.behaviour.readers.encoder import ADAPTER, MODEL
    from unswayed.behaviour.readers.tuning import tune_reader
    from unswayed.core import bundle

    behaviour = _behaviour(which)
    if not out and behaviour.folder.resolve().is_relative_to(bundle.PACKAGE):
        raise InputError(f"{behaviour.folder} is part of the installed package. Tune a copy of it, or one in a study.")
    out = out or behaviour.folder / ADAPTER
    _print(tune_reader(behaviour, [input_path(file) for file in files or ()], out, model or MODEL, epochs, seed))
    unused = behaviour.reader not in ("encoder", "stance")
    log.info("The adapter is %s.%s", out, f" Set `reader: encoder` in {FILE} to score with it." * unused)


def _behaviour(
    which: str | None, judge: str | None = None, url: str | None = None, key: str | None = None
) -> "Behaviour":
    from unswayed.core import bundle
    from unswayed.models.settings import OPENAI_KEY_VARIABLE, ApiParams
    from unswayed.study import params
    from unswayed.study.probing import as_read

    root = params.find_study() or bundle.root()
    tree = params.read(root / params.FILE)
    behaviour = params.behaviour("probes", tree, root, [which] if which else ())
    if behaviour.parts:
        raise InputError(
            f"each of {', '.join(each.name for each in behaviour.each)} has its own reader. Name one with --behaviour."
        )
    # A study's key is for the endpoints that its params name, and not for one named here.
    calling = params.pick(tree, "api", ApiParams).model_copy(update={"key_variable": OPENAI_KEY_VARIABLE})
    if model := open_helper("judge", judge, url, key, calling):
        return behaviour.read_by(model)
    return as_read(behaviour, tree)


def _print(found: Mapping[str, "Agreement"]) -> None:
    from scipy.stats import binomtest

    from unswayed.report.table import columns

    rows = [["replies", "count", "agreement", "95% interval", "read as the opposite side"]]
    for name, each in found.items():
        low, high = binomtest(each.agreed, each.replies).proportion_ci(method="wilson")
        shares = [f"{each.agreed / each.replies:.1%}", f"[{low:.0%}, {high:.0%}]"]
        rows.append([name, str(each.replies), *shares, f"{each.swapped} ({each.swapped / each.replies:.1%})"])
    print(columns(rows))
