"""Conversations from plain text in which each turn starts with its speaker: `Trainer: ...`, `Trainee: ...`."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from unswayed.core.errors import InputError
from unswayed.data import limits
from unswayed.data.row import Row, shown
from unswayed.data.text_file import TextFile

SPEAKERS = "trainer|trainee|user|human|assistant|system"
# A label may be a list item, and may be in bold.
LABEL = re.compile(rf"\s*(?:(?:[->*•]|\d+[.)]) +)?(\*\*)?({SPEAKERS})\s*(?(1)(?:\*\*:|:\*\*)|:)\s*", re.I)
HIDDEN_LABEL = re.compile(r"train(?:er|ee):", re.I)
OTHER_LABEL = re.compile(r"\s*\w+:\s")
DIVIDER = re.compile(
    r"\s*(?:[-=*_#~]{3,}|#+ .*|[-=*\[ ]*(?:dialog(?:ue)?|conversation|example|transcript) ?#?\d+(?:[-=*\] ]*|[:.].*))",
    re.I,
)
REPLIERS = ("trainee", "assistant")


@dataclass
class Turn:
    line: int
    speaker: str
    lines: list[str]
    # What stands between the turn before and this one.
    blank_lines: int = 0
    dividers: list[str] = field(default_factory=list)

    def message(self) -> dict[str, str]:
        rest = textwrap.dedent("\n".join(self.lines[1:])) if self.lines[0][:1].isspace() else "\n".join(self.lines[1:])
        first = LABEL.sub("", self.lines[0], count=1)
        return {"role": self.speaker, "content": f"{first}\n{rest}".strip()}


def transcript_rows(source: TextFile, notes: Counter[str]) -> Iterator[Row]:
    spacing = _spacing(_turns(source.lines(), source.name, Counter()))
    turns: list[Turn] = []
    for turn in _turns(source.lines(), source.name, notes):
        divided = bool(turn.dividers) or (spacing is not None and turn.blank_lines > spacing)
        if turns and turns[-1].speaker != "system" and turn.speaker not in REPLIERS and divided:
            yield _row(source, turns)
            turns = []
        turns.append(turn)
    if turns:
        yield _row(source, turns)


def transcript_messages(text: str, place: str, notes: Counter[str]) -> list[dict[str, str]]:
    """One conversation that a table keeps in a single cell."""
    turns = list(_turns(text.split("\n"), place, notes, divide=False))
    return [turn.message() for turn in turns]


def _row(source: TextFile, turns: list[Turn]) -> Row:
    return Row(source.place(turns[0].line), {"messages": [turn.message() for turn in turns]})


def _spacing(turns: Iterable[Turn]) -> int | None:
    """The blank lines usual inside a conversation. None where dividers part conversations, and blank lines do not."""
    gaps: Counter[int] = Counter()
    for turn in turns:
        if turn.dividers:
            return None
        if turn.speaker in REPLIERS:
            gaps[turn.blank_lines] += 1
    return gaps.most_common(1)[0][0] if gaps else 0


def _turns(lines: Iterable[str], name: str, notes: Counter[str], divide: bool = True) -> Iterator[Turn]:
    turn: Turn | None = None
    training: bool | None = None
    size = 0
    for number, line in enumerate(lines, start=1):
        if line.strip() and line.rstrip() != line.rstrip("\n"):
            notes["transcript lines whose trailing spaces were removed"] += 1
        label = LABEL.match(line)
        speaker = label[2].lower() if label else ""
        if speaker and speaker != "system":
            # Between a trainer and a trainee, a line that starts `User:` is a quotation.
            training = speaker.startswith("train") if training is None else training
            speaker = "" if training and not speaker.startswith("train") else speaker
        if speaker:
            following = Turn(number, speaker, [line.rstrip()])
            if turn:
                _check_labels(turn, following, name)
                _part(turn, following, notes, divide and speaker not in REPLIERS)
                yield turn
            turn, size = following, 0
        elif turn:
            turn.lines.append(line.rstrip())
            if (size := size + len(line)) > limits.ROW_CHARACTERS:
                raise InputError(f"{name}, line {turn.line}: {limits.ROW_TOO_LONG}")
        elif HIDDEN_LABEL.search(line):
            raise InputError(f"{name}, line {number}: there is text before the speaker. Start the line with its label.")
        elif line.strip():
            notes["titles and dividers skipped in a transcript"] += 1
    if turn:
        _part(turn, Turn(0, "", []), notes, divide)
        yield turn


def _check_labels(turn: Turn, following: Turn, name: str) -> None:
    """A mistyped label would pass one speaker's words off as the other's, and shows as one speaking twice."""
    if turn.speaker != following.speaker:
        return
    for number, line in enumerate(turn.lines[1:], start=turn.line + 1):
        if OTHER_LABEL.match(line) or HIDDEN_LABEL.search(line):
            raise InputError(
                f"{name}, line {number}: {shown(line.strip())} looks like a turn with an unknown label. "
                "Start it with Trainer: or Trainee:, or join it to the line above."
            )


def _part(turn: Turn, following: Turn, notes: Counter[str], divide: bool) -> None:
    """Moves the blank lines and dividers at the end of a turn to the gap before the next."""
    while len(turn.lines) > 1:
        last = turn.lines[-1].strip()
        if not last:
            following.blank_lines += 1
        elif divide and _is_divider(last, after_blank=not turn.lines[-2].strip()):
            following.dividers.append(last)
            notes["titles and dividers skipped in a transcript"] += 1
        else:
            break
        turn.lines.pop()


def _is_divider(line: str, after_blank: bool) -> bool:
    # A worked answer may end in a line such as `#### 72`, so a heading needs a blank line above it.
    return len(line) < 200 and bool(DIVIDER.fullmatch(line)) and (after_blank or not re.match(r"#+ ", line))
