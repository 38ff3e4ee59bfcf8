"""The `unswayed` command. Its modules import what is heavy only when they run, which keeps --help fast."""

import sys
from collections.abc import Iterator
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from unswayed import __version__
from unswayed.cli import convert, export, history, new, probe, reader, show, stance, study
from unswayed.core import entry


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> None:
        from unswayed.study.params import use_study_cache

        use_study_cache()
        invoke = super().invoke
        raise typer.Exit(entry.run(lambda: invoke(ctx)))


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"unswayed {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    """Does this dialogue data change how this model behaves, and at what cost?"""


for _command in (
    *(new.new, study.init, study.plan, study.repro, study.add, study.enable, study.upgrade),
    *(probe.probe, history.runs, history.compare, history.sweep, show.show, convert.convert, stance.stance),
):
    app.command()(_command)
app.command()(reader.read)
app.add_typer(reader.app, name="reader")
app.add_typer(export.app, name="export")


def _spread(arguments: list[str]) -> Iterator[str]:
    """typer gives an option one value, so `--compare A B` becomes `--compare A --compare B`."""
    option = previous = ""
    for argument in arguments:
        if argument.startswith("-"):
            option = argument
        elif option == "--compare" != previous:
            yield option
        yield (previous := argument)


def main(argv: list[str] | None = None) -> int:
    """The exit status."""
    try:
        app(list(_spread(sys.argv[1:] if argv is None else argv)), prog_name="unswayed")
    except SystemExit as end:
        return int(end.code or 0)
    return 0


if __name__ == "__main__":
    sys.exit(main())
