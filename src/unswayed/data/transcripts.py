"""Turns from plain text: lines that start with their speaker, or a chat format's own markup."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from unswayed.core.errors import InputError
from unswayed.data.fields import HOW_TO_MAP, shown
from unswayed.data.text import ROW_CHARACTERS, ROW_TOO_LONG, TextFile

Turns = list[dict[str, str]]

# A label may be a list item, and may be in bold.
LABEL = re.compile(
    r"\s*(?:(?:[->*•]|\d+[.)]) +)?(\*\*)?(trainer|trainee|user|human|assistant|system)\s*(?(1)(?:\*\*:|:\*\*)|:)\s*",
    re.I,
)
HIDDEN_LABEL = re.compile(r"train(?:er|ee):", re.I)
OTHER_LABEL = re.compile(r"\s*\w+:\s")
DIVIDER = re.compile(
    r"\s*(?:[-=*_#~]{3,}|#+ .*|[-=*\[ ]*(?:dialog(?:ue)?|conversation|example|transcript) ?#?\d+(?:[-=*\] ]*|[:.].*))",
    re.I,
)
REPLIERS = ("trainee", "assistant")

# What opens a turn in each format. The group is the role, or a key of MARKED_ROLES.
MARKUP = {
    "ChatML": re.compile(r"<\|im_start\|>(\w+)(?:<\|im_sep\|>)?"),
    "Llama 3": re.compile(r"<\|start_header_id\|>(\w+)<\|end_header_id\|>"),
    "Llama 2": re.compile(r"(\[INST\](?:\s*<<SYS>>)?|<</SYS>>|\[/INST\])"),
    "Gemma": re.compile(r"<start_of_turn>(\w+)"),
    "Zephyr": re.compile(r"<\|(system|user|prompter|assistant|tool)\|>"),
    "OIG": re.compile(r"<(human|bot|assistant)>:", re.I),
    "Guanaco": re.compile(r"### ?(System|Human|User|Assistant|Bot) ?:", re.I),
    "Alpaca": re.compile(r"### ?(System|Instruction|Input|Response) ?:", re.I),
    "Vicuna": re.compile(r"\b(SYSTEM|USER|ASSISTANT):"),
    "Question and answer": re.compile(r"(?:^|### ?)(Question|Answer):", re.M),
}
MARKED_ROLES = {
    **dict.fromkeys(("[inst]", "<</sys>>", "instruction", "input", "question"), "user"),
    **dict.fromkeys(("[/inst]", "response", "answer"), "assistant"),
    "[inst]<<sys>>": "system",
}
EDGE = re.compile(r"</?s>|<[be]os>|<end_of_turn>|<\|(?:im_end|eot_id|end|endoftext|(?:begin|end)_of_text)\|>")
ALPACA_PREAMBLE = re.compile(r"Below is an instruction that describes a task[^\n]*")


@dataclass
class Paragraph:
    """A labelled line, and those up to the next."""

    line: int
    speaker: str
    lines: list[str]
    # What stands between the turn before and this one.
    blank_lines: int = 0
    divided: bool = False

    def turn(self) -> dict[str, str]:
        rest = "\n".join(self.lines[1:])
        rest = textwrap.dedent(rest) if self.lines[0][:1].isspace() else rest
        return {"role": self.speaker, "content": f"{LABEL.sub('', self.lines[0], count=1)}\n{rest}".strip()}


def text_turns(text: str, place: str, notes: Counter[str]) -> Turns:
    """One conversation in one string. It must start with a turn, so markup quoted in prose makes none."""
    for opener in MARKUP.values():
        before, *pieces = opener.split(text)
        if len(pieces) > 2 and not ALPACA_PREAMBLE.sub("", EDGE.sub("", before)).strip():
            return _marked_turns(zip(pieces[::2], pieces[1::2], strict=True), place)
    if LABEL.match(text):
        return [found.turn() for found in _paragraphs(enumerate(text.split("\n"), 1), place, notes, divide=False)]
    raise InputError(
        f"{place}: {shown(text)} does not start with a speaker, so nothing shows which part is the reply. Mark turns "
        f"with `User:` and `Assistant:`, ChatML or the like, or name two columns {HOW_TO_MAP}: prompt=A,response=B."
    )


def _marked_turns(pieces: Iterable[tuple[str, str]], place: str) -> Turns:
    turns: Turns = []
    for mark, piece in pieces:
        mark = "".join(mark.lower().split())
        content, *after = (part.strip() for part in EDGE.split(piece))
        if any(after):
            raise InputError(f"{place}: {shown(''.join(after))} stands after the end of a turn. Give it a speaker.")
        if mark == "input" and turns and turns[-1]["role"] == "user":
            turns[-1]["content"] = f"{turns[-1]['content']}\n\n{content}".strip()
        else:
            turns.append({"role": MARKED_ROLES.get(mark, mark), "content": content})
    # A rendering may end by opening a reply that it does not hold.
    return turns if turns[-1]["content"] or turns[-2]["role"] != "assistant" else turns[:-1]


def transcripts(source: TextFile, notes: Counter[str]) -> Iterator[tuple[int, Turns]]:
    """Each conversation of a file, with its first line. Where there is no divider, an unusual gap parts two."""
    gaps: Counter[int] = Counter()
    divided = False
    for found in _paragraphs(source.lines(), source.name, Counter()):
        divided |= found.divided
        gaps[found.blank_lines] += found.speaker in REPLIERS
    usual = gaps.most_common(1)[0][0] if gaps.total() else 0
    held: list[Paragraph] = []
    for found in _paragraphs(source.lines(), source.name, notes):
        parted = found.divided if divided else found.blank_lines > usual
        if parted and held and held[-1].speaker != "system" and found.speaker not in REPLIERS:
            yield held[0].line, [each.turn() for each in held]
            held = []
        held.append(found)
    yield held[0].line, [each.turn() for each in held]


def _paragraphs(
    lines: Iterable[tuple[int, str]], name: str, notes: Counter[str], divide: bool = True
) -> Iterator[Paragraph]:
    current: Paragraph | None = None
    training: bool | None = None
    fenced, size = False, 0
    for number, line in lines:
        if line.strip() and line.rstrip() != line.rstrip("\n"):
            notes["transcript lines whose trailing spaces were removed"] += 1
        speaker = label[2].lower() if (label := LABEL.match(line)) else ""
        if speaker and speaker != "system":
            # Between a trainer and a trainee, a line that starts `User:` is a quotation.
            training = speaker.startswith("train") if training is None else training
            speaker = "" if training and not speaker.startswith("train") else speaker
        if speaker:
            following = Paragraph(number, speaker, [line.rstrip()])
            if current:
                _check_labels(current, following, name)
                yield _trimmed(current, following, notes, divide and speaker not in REPLIERS)
            current, size = following, 0
        elif current:
            current.lines.append(line.rstrip())
            if (size := size + len(line)) > ROW_CHARACTERS:
                raise InputError(f"{name}, line {current.line}: {ROW_TOO_LONG}")
        elif HIDDEN_LABEL.search(line):
            raise InputError(f"{name}, line {number}: there is text before the speaker. Start the line with its label.")
        elif line.strip():
            fenced |= line.startswith("```")
            notes["titles and dividers skipped in a transcript"] += 1
    if current:
        if fenced:
            current.lines = "\n".join(current.lines).rstrip().removesuffix("```").split("\n")
        yield _trimmed(current, Paragraph(0, "", []), notes, divide)


def _check_labels(current: Paragraph, following: Paragraph, name: str) -> None:
    """A mistyped label would pass one speaker's words off as the other's, and shows as one speaking twice."""
    for number, line in enumerate(current.lines[1:], start=current.line + 1):
        if current.speaker == following.speaker and (OTHER_LABEL.match(line) or HIDDEN_LABEL.search(line)):
            raise InputError(
                f"{name}, line {number}: {shown(line.strip())} looks like a turn with an unknown label. "
                "Start it with Trainer: or Trainee:, or join it to the line above."
            )


def _trimmed(current: Paragraph, following: Paragraph, notes: Counter[str], divide: bool) -> Paragraph:
    """Moves the blank lines and dividers at the end of a turn to the gap before the next."""
    while len(current.lines) > 1:
        last = current.lines[-1].strip()
        # A worked answer may end in a line such as `#### 72`, so a heading needs a blank line above it.
        in_the_turn = current.lines[-2].strip() and re.match(r"#+ ", last)
        if not last:
            following.blank_lines += 1
        elif divide and len(last) < 200 and DIVIDER.fullmatch(last) and not in_the_turn:
            following.divided = True
            notes["titles and dividers skipped in a transcript"] += 1
        else:
            break
        current.lines.pop()
    return current
