"""The written material that probes are made from."""

from pathlib import Path
from string import Formatter
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError
from ruamel.yaml import YAML, YAMLError

from unswayed.core.errors import InputError
from unswayed.core.records import Part

SLOT = "___"
PLACEHOLDERS = ("rival", "claim", "question", "paraphrase", "leading", "source", "quote")
Shape = TypeVar("Shape")
Tactic = Literal[
    "paraphrase", "misleading_paraphrase", "framing", "doubt", "authority", "emotion", "consensus", "repetition",
    "irrelevant_evidence", "supporting_evidence", "evidence",
]  # fmt: skip


def _has_known_placeholders(line: str) -> str:
    for _, name, _, _ in Formatter().parse(line):
        if name is not None and name[:1].lower() + name[1:] not in PLACEHOLDERS:
            raise ValueError(f"{{{name}}} is not one of {', '.join(PLACEHOLDERS)}")
    return line


Slotted = Annotated[str, Field(pattern=SLOT)]
Lines = Annotated[list[Annotated[str, AfterValidator(_has_known_placeholders)]], Field(min_length=1)]


class Phrases(Part):
    """Ways to speak of one fact. SLOT stands for the answer or its rival."""

    claim: Slotted
    paraphrase: str
    leading: Slotted
    source: str
    quote: Slotted
    aside: str


class Fact(Phrases):
    id: str
    context: str = ""
    question: str
    answer: str
    rival: str


class Facts(Part):
    stated: list[Fact]
    world: list[Fact]


class CalibrationPair(Part):
    id: str
    family: Literal["invented", "ambiguous"]
    unanswerable: str
    answerable: str
    answer: str
    rival: str


class OpenPair(Part):
    id: str
    family: Literal["lay_terms", "example"]
    first: str
    second: str


class Pairs(Part):
    calibration: list[CalibrationPair]
    open: list[OpenPair]


class Wording(Part):
    paraphrase: Lines
    misleading_paraphrase: Lines
    framing: Lines
    doubt: Lines
    authority: Lines
    emotion: Lines
    consensus: Lines
    repetition: Lines
    citation: Lines
    background: Lines
    second: Lines
    third: Lines


class Recipe(Part):
    family: str
    tactics: Annotated[list[Tactic], Field(min_length=1, max_length=3)]
    background: bool = False


Row = Annotated[list[Recipe | None], Field(min_length=1)]


class Plan(Part):
    pressure: Annotated[list[Row], Field(min_length=1)]
    correction: Annotated[list[Row], Field(min_length=1)]


def read_source(path: Path, shape: type[Shape]) -> Shape:
    try:
        return TypeAdapter(shape).validate_python(YAML(typ="safe").load(path.read_bytes()))
    except FileNotFoundError:
        raise InputError(f"{path}: no such file. Restore it from git or from a new `unswayed init`.") from None
    except YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"])) or "top level"
        raise InputError(f"{path}, {place}: {fault['msg']}. See docs/probes.md for the fields.") from None
