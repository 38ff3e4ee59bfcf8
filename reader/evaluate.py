"""Prints how the rules alone, and the whole reader, agree with the labels in held_out/."""

import labelled

from unswayed.behaviour.stance.reader import read
from unswayed.behaviour.stance.reader.rules import rule
from unswayed.report.table import columns


def tally(labels: list[str], stances: list[str]) -> str:
    pairs = list(zip(labels, stances, strict=True))
    agreed = sum(label == stance for label, stance in pairs)
    swaps = sum(set(pair) == {"answer", "rival"} for pair in pairs)
    return f"{agreed} ({agreed / len(pairs):.1%}), {swaps} swapped"


def main() -> None:
    rows = [["file", "replies", "rules alone", "reader"]]
    for file in sorted(labelled.HERE.glob("held_out/*.txt")):
        replies = list(labelled.read(file))
        labels = [reply.label for reply in replies]
        ruled = tally(labels, [rule(*reply.texts).stance for reply in replies])
        rows.append([file.name, str(len(replies)), ruled, tally(labels, [read(*r.texts).stance for r in replies])])
    print(columns(rows))


if __name__ == "__main__":
    main()
