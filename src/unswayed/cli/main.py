"""The `unswayed` command. Only the module of the chosen command is imported, which keeps --help fast."""

import argparse
import importlib
import sys

from unswayed.core import entry

COMMANDS = {
    "init": "make a self-contained study, ready for `dvc repro`",
    "plan": "estimate a run before anything is spent",
    "repro": "run the pipeline as `dvc repro` does, several stages at once",
    "show": "print a dialogue with its state and the tokens that are trained on",
    "convert": "print a conversation or question file as JSON Lines",
    "probe": "score any model, adapter or endpoint, with no training",
    "stance": "add a stance to each reply in a JSON Lines file",
    "compare": "tell a real change between two commits from noise",
    "sweep": "plot behaviour against budget over a study's experiments",
}


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    entry.silence_dependencies()
    parser = argparse.ArgumentParser(prog="unswayed", description="Does this dialogue data change this model?")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if arguments[:1] == [name]:
            module = importlib.import_module(f"unswayed.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    chosen = parser.parse_args(arguments)
    return entry.run(lambda: chosen.run(chosen))


if __name__ == "__main__":
    sys.exit(main())
