"""`unswayed convert`: prints a user's file as the pipeline reads it."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from unswayed.cli.columns import Columns, column_mapping
from unswayed.cli.rows import input_path, print_rows, print_tally


def convert(
    file: Annotated[Path, Argument(metavar="FILE", help="A data file, a folder of them, or - for standard input.")],
    questions: Annotated[
        bool, Option("--questions", help="Read multiple-choice questions, not conversations.")
    ] = False,
    columns: Columns = None,
    state: Annotated[bool, Option("--state", help="Also print each reply's cognitive state, as it is taught.")] = False,
) -> None:
    """Print your data as the pipeline reads it, as JSON Lines."""
    from unswayed.data.conversations import read_conversations
    from unswayed.data.questions import read_questions

    path, mapping, notes = input_path(file), column_mapping(columns), Counter[str]()
    if questions:
        count = print_rows(
            question.model_dump(include={"context", "question", "options", "answer"})
            for question in read_questions(path, mapping, notes)
        )
    else:
        hidden = None if state else {"state"}
        count = print_rows(
            {"messages": [turn.model_dump(exclude_defaults=True, exclude=hidden) for turn in conversation.messages]}
            for conversation in read_conversations(path, mapping, notes)
        )
    print_tally(f"{'questions' if questions else 'conversations'} read: {count}", notes)
