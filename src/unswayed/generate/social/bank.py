"""Reads and checks the written inputs of the social scenes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Formatter
from typing import Annotated, Any

from pydantic import Field

from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.core.records import Part
from unswayed.generate.simulator.social import NOISE
from unswayed.generate.simulator.social_moves import PAUSE, SocialMove
from unswayed.generate.simulator.state import Relationship

SCENES = "scenes.yaml"
Text = Annotated[str, Field(min_length=1)]
Texts = Annotated[tuple[Text, ...], Field(min_length=1)]


class Situation(Part):
    deed: Text
    evidence: Text
    reason: Text
    remedy: Text


class Scene(Part):
    roles: tuple[Text, Text]
    relationship: Relationship
    situations: dict[str, Situation] = Field(min_length=1)


class Voice(Part):
    openers: Texts
    replace: dict[str, str]


@dataclass(frozen=True)
class SocialBank:
    scenes: dict[str, Scene]
    moves: dict[str, SocialMove]
    lines: dict[str, tuple[str, ...]]
    names: tuple[str, ...]
    voices: dict[str, Voice]
    noise: dict[str, tuple[str, ...]]


def read_bank(folder: Path) -> SocialBank:
    file = folder / "people.yaml"
    people = _read(file)
    bank = SocialBank(
        scenes=read_entries(folder / SCENES, Scene),
        moves=read_entries(folder / "moves.yaml", SocialMove),
        lines=read_entries(folder / "lines.yaml", Texts),
        names=params.pick(people, "names", tuple[str, ...], file),
        voices=params.pick(people, "voices", dict[str, Voice], file),
        noise={kind: params.pick(people, f"noise.{kind}", tuple[str, ...], file) for kind in NOISE},
    )
    if len(set(bank.names)) < max(2, len(bank.names)) or not bank.voices or not all(bank.noise.values()):
        raise InputError(f"{file}: give two names or more with none repeated, a voice, and each kind of noise.")
    for name, voice in bank.voices.items():
        check_slots(voice.openers, ["other"], f"{file}, voices.{name}")
    for name, scene in bank.scenes.items():
        for key, value in scene.relationship:
            if not 0 <= value <= 1:
                raise InputError(f"{folder / SCENES}: {name}.relationship.{key} = {value}. Use 0 to 1.")
    _check_moves(bank, folder)
    return bank


def read_entries(file: Path, shape: Any) -> dict[str, Any]:
    tree = _read(file)
    return {name: params.pick(tree, str(name), shape, file) for name in tree}


def check_slots(patterns: Iterable[str], slots: list[str], place: str) -> None:
    for pattern in patterns:
        try:
            used = {slot for _, slot, _, _ in Formatter().parse(pattern) if slot is not None}
        except ValueError as error:
            raise InputError(f"{place}: {pattern!r}: {error}. Mend its braces.") from None
        if unknown := sorted(used - set(slots)):
            raise InputError(f"{place}: {pattern!r} has the unknown slot {unknown[0]!r}. Use {', '.join(slots)}.")


def check_intents(names: Iterable[str], moves: Mapping[str, SocialMove], place: str) -> None:
    for name in names:
        if name not in moves:
            raise InputError(f"{place}: {name!r} is not a move. Add it to moves.yaml, or use {', '.join(moves)}.")


def _read(file: Path) -> dict[str, Any]:
    if not file.is_file():
        raise InputError(f"{file}: no such file. Copy it from data/source/social.")
    return params.read(file)


def _check_moves(bank: SocialBank, folder: Path) -> None:
    file = folder / "moves.yaml"
    if PAUSE not in bank.moves or bank.moves[PAUSE].act not in ("ask", "inform", "qualify"):
        raise InputError(f"{file}: a speaker with no other move needs one named {PAUSE!r}. Add it, with act: qualify.")
    if not any(move.opens for move in bank.moves.values()):
        raise InputError(f"{file}: no move can start a scene. Give one `opens: true`.")
    check_intents(bank.lines, bank.moves, str(folder / "lines.yaml"))
    for name, move in bank.moves.items():
        check_intents(move.replies + move.never_after, bank.moves, f"{file}, {name}")
        if name not in bank.lines:
            raise InputError(f"{folder / 'lines.yaml'}: the move {name!r} has no wording. Add some.")
        check_slots(bank.lines[name], list(Situation.model_fields), f"{folder / 'lines.yaml'}, {name}")
