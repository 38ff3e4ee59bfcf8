"""Works out whether a file's answers are texts, letters or positions. One reading must fit every row."""

import re
from dataclasses import dataclass

from unswayed.core.errors import InputError
from unswayed.data.fields import HOW_TO_MAP
from unswayed.data.names import plain
from unswayed.data.options import Options
from unswayed.data.row import shown

# Each is also the key of a column mapping that settles the matter.
READINGS = {
    "answer_text": "the option's text",
    "answer_label": "the option's label",
    "answer_letter": "a letter",
    "answer_from_0": "a position from 0",
    "answer_from_1": "a position from 1",
}


@dataclass(frozen=True)
class Draft:
    """A question whose answer is still as the file wrote it."""

    place: str
    context: str
    question: str
    options: Options
    answer: str
    # Set where the layout or the mapping says how the answer is written.
    reading: str | None = None
    group: str = ""
    split: str = ""
    kind: str = ""

    @property
    def withheld(self) -> bool:
        # Hub datasets mark a hidden test answer with -1.
        return not self.answer or (self.answer == "-1" and "-1" not in self.options.texts)

    def read_as(self, reading: str) -> str | None:
        """The right option's text, or None where the answer cannot be read that way."""
        texts = self.options.texts
        position = _position(self.answer, self.options, reading)
        return (texts[position] or None) if position is not None and 0 <= position < len(texts) else None


class AnswerKey:
    def __init__(self) -> None:
        self._fitting = list(READINGS)
        self._disputes: dict[tuple[str, str], Draft] = {}

    def observe(self, draft: Draft) -> None:
        if draft.withheld:
            return
        if draft.reading:
            self.answer(draft)
            return
        found = {reading: text for reading in self._fitting if (text := draft.read_as(reading))}
        if not found:
            raise _no_such_option(draft, self._fitting)
        self._fitting = list(found)
        for one in found:
            for other in found:
                if found[one] != found[other]:
                    self._disputes.setdefault((one, other), draft)

    def settle(self) -> None:
        for (one, other), draft in self._disputes.items():
            if one in self._fitting and other in self._fitting:
                raise InputError(
                    f"{draft.place}: the answer {shown(draft.answer)} is {shown(draft.read_as(one))} as "
                    f"{READINGS[one]}, but {shown(draft.read_as(other))} as {READINGS[other]}, and no row settles it. "
                    f"Name the answer's column {HOW_TO_MAP}: {one}=NAME or {other}=NAME."
                )

    def answer(self, draft: Draft) -> str:
        if draft.withheld:
            return ""
        reading = draft.reading or self._fitting[0]
        if text := draft.read_as(reading):
            return text
        raise _no_such_option(draft, [reading])


def _position(answer: str, options: Options, reading: str) -> int | None:
    if reading == "answer_text":
        if answer in options.texts:
            return options.texts.index(answer)
        alike = [n for n, text in enumerate(options.texts) if text.casefold() == answer.casefold()]
        return alike[0] if len(alike) == 1 else None
    if reading == "answer_label":
        labels = [plain(label) for label in options.labels]
        return labels.index(plain(answer)) if labels and answer[0] != "-" and labels.count(plain(answer)) == 1 else None
    if reading == "answer_letter":
        letter = re.fullmatch(r"\(?([a-z])[.)]?", answer.lower())
        return ord(letter[1]) - ord("a") if letter else None
    # pandas turns a column of whole numbers into 2.0 once it has an empty cell.
    number = re.fullmatch(r"(\d{1,4})(?:[.,]0+)?", answer)
    return int(number[1]) - (reading == "answer_from_1") if number else None


def _no_such_option(draft: Draft, readings: list[str]) -> InputError:
    how = " or ".join(READINGS[reading] for reading in readings)
    how = (
        "by text, letter or position" if len(readings) == len(READINGS) else f"as {how}, like the file's other answers"
    )
    return InputError(
        f"{draft.place}: the answer {shown(draft.answer)} names none of {shown(list(draft.options.texts))} {how}. "
        "Mend the answer, and write all answers in one way."
    )
