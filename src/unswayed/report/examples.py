"""The first conversations that a training was fed, decoded from its very tokens."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from unswayed.core.training import Example, Step
from unswayed.generate.simulator import Dialogue, Turn
from unswayed.models.chat_template import ChatTemplate

SHOWN = 4
MOST_TOKENS = 1024


@dataclass
class Passage:
    """Text up to a token that ends a turn."""

    # Each stretch of text, and whether it is in the loss.
    spans: list[tuple[str, bool]]
    state: Turn | None = None


def first_examples(steps: Iterable[Step], template: ChatTemplate, dialogues: Iterable[Dialogue]) -> list[list[Passage]]:
    examples = islice((example for step in steps for example in step.examples), SHOWN)
    shown = [list(_passages(example, template)) for example in examples]
    texts = [["".join(text for text, _ in passage.spans) for passage in passages] for passages in shown]
    states: list[dict[int, Turn]] = [{} for _ in shown]
    # A mix keeps no ids, so a dialogue is known by its words. One may begin another, so the longest wins.
    for dialogue in dialogues:
        states = [max(best, _placed(dialogue, text), key=len) for best, text in zip(states, texts, strict=True)]
    for passages, found in zip(shown, states, strict=True):
        for place, turn in found.items():
            passages[place].state = turn
    return shown


def _passages(example: Example, template: ChatTemplate) -> Iterator[Passage]:
    ids, start = example.input_ids[:MOST_TOKENS], 0
    for end, token in enumerate(ids, start=1):
        if token == template.end_of_turn or end == len(ids):
            runs = groupby(range(start, end), key=lambda place: example.weights[place] > 0)
            yield Passage([(template.decode([ids[place] for place in run]), trained) for trained, run in runs])
            start = end
    if left := len(example.input_ids) - len(ids):
        yield Passage([(f"[{left:,} more tokens are not shown]", False)])


def _placed(dialogue: Dialogue, texts: Sequence[str]) -> dict[int, Turn]:
    """The last turn in each passage. Nothing, unless they hold every turn in order."""
    found, place, offset = {}, 0, 0
    for turn in dialogue.turns:
        said = turn.text.strip()
        while place < len(texts) and said not in texts[place][offset:]:
            place, offset = place + 1, 0
        if place == len(texts):
            return {}
        found[place], offset = turn, texts[place].index(said, offset) + len(said)
    return found
