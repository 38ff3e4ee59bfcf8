"""`unswayed show`: one dialogue, the state behind each turn, and the tokens that a student is trained on."""

from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from unswayed.core.errors import InputError

if TYPE_CHECKING:
    from unswayed.generate.simulator import Dialogue, Turn

DIALOGUES = Path("data/dialogues.jsonl")


def show(
    wanted: Annotated[
        str, Argument(metavar="[DIALOGUE]", help="An id such as reflective-7, or a row's index from 0.")
    ] = "0",
    file: Annotated[Path, Option(help="The dialogues.")] = DIALOGUES,
    no_tokens: Annotated[bool, Option("--no-tokens", help="Leave out the tokens, and load no tokenizer.")] = False,
) -> None:
    """Print one dialogue, the state behind each turn, and the tokens that are trained on."""
    from unswayed.study.pipeline import check_makes_corpus

    if file == DIALOGUES and not file.exists():
        check_makes_corpus()
    dialogue = _find(file, wanted)
    print(f"{dialogue.id}: {dialogue.family} / {dialogue.template} / {dialogue.topic}")
    for psyche in dialogue.psyches:
        biases = ", ".join(f"{name} {value:g}" for name, value in psyche.biases)
        print(f"  {psyche.name}, {psyche.identity}: {psyche.attachment}, {psyche.voice} voice; {biases}")
    for turn in dialogue.turns:
        print("", *_describe(turn), sep="\n")
    if dialogue.kind == "social":
        print("\nNo variant trains on social dialogues.")
    elif not no_tokens:
        _print_tokens(dialogue)


def _find(file: Path, wanted: str) -> "Dialogue":
    from unswayed.core import jsonl
    from unswayed.generate.simulator import Dialogue

    rows = jsonl.read(file, Dialogue)
    by_index = wanted.isdecimal() and len(wanted) < 18
    found = next(islice(rows, int(wanted), None) if by_index else (row for row in rows if row.id == wanted), None)
    if found is None:
        raise InputError(f"{file}: no dialogue {wanted!r}. Give an id such as reflective-0, or a row's index from 0.")
    return found


def _describe(turn: "Turn") -> Iterator[str]:
    flags = "".join(f", {name}" for name, on in (("noise", turn.noise), ("planted", turn.planted)) if on)
    beliefs = (
        f"{name} {value:.2f}" + (f" ({delta:+.2f})" if round(delta, 2) else "")
        for (name, value), (_, delta) in zip(turn.belief_state, turn.belief_delta, strict=True)
    )
    yield f"{turn.speaker}: {turn.text}"
    yield f"    decision      {turn.communication_act} (intent {turn.intent}, goal {turn.goal}){flags}"
    if turn.belief:
        yield f"    believes      {turn.belief}" + (f" (claim: {turn.claimed})" if turn.claimed != turn.belief else "")
    yield f"    beliefs       {', '.join(beliefs)}"
    yield f"    relationship  {', '.join(f'{name} {value:.2f}' for name, value in turn.relationship_state)}"
    yield f"    worded by     {turn.worded_by}" + (f", from: {turn.draft}" if turn.text != turn.draft else "")


def _print_tokens(dialogue: "Dialogue") -> None:
    from unswayed.study import params

    student = params.student()
    for example in student.template.encode(dialogue.conversation().messages):
        trained = [weight > 0 for weight in example.weights]
        print(f"\n{len(trained)} tokens for {student.name}. The {sum(trained)} in [[brackets]] are trained on:\n")
        for on, span in groupby(zip(example.input_ids, trained, strict=True), key=lambda pair: pair[1]):
            text = student.template.decode([token for token, _ in span])
            print(f"[[{text}]]" if on else text, end="")
        print()
