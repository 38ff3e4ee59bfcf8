"""What templates are made of (kinds of question and trainer's moves), and the check that a template makes sense."""

from pathlib import Path

from pydantic import Field

from unswayed.core.errors import InputError
from unswayed.core.records import Part
from unswayed.generate.sources import read_source, require_known, source_files
from unswayed.generate.templates import Basis, Kind, Name, Template, TrainerMove


class Situations(Part):
    kinds: dict[Name, Kind] = Field(default_factory=dict)
    moves: dict[Name, TrainerMove] = Field(default_factory=dict)


def load_situations(folder: Path) -> Situations:
    kinds: dict[str, Kind] = {}
    moves: dict[str, TrainerMove] = {}
    for file in source_files(folder):
        found = read_source(file, Situations)
        for name in sorted((found.kinds.keys() & kinds.keys()) | (found.moves.keys() & moves.keys())):
            raise InputError(f"{file}: {name} is already defined in another file of {folder}. Rename it.")
        for name, move in found.moves.items():
            if move.noise and move.brings != "nothing":
                raise InputError(f"{file}: {name} is noise, so it cannot bring {move.brings}. Set `brings: nothing`.")
        kinds |= found.kinds
        moves |= found.moves
    return Situations(kinds=kinds, moves=moves)


def load_templates(folder: Path, situations: Situations) -> list[Template]:
    templates: dict[str, Template] = {}
    for file in source_files(folder):
        for template in read_source(file, list[Template]):
            if template.id in templates:
                raise InputError(f"{file}: two templates have the id {template.id}. Rename one.")
            check_template(f"{file}, {template.id}", template, situations)
            templates[template.id] = template
    if not templates:
        raise InputError(f"{folder}: there are no templates. Add one.")
    return list(templates.values())


def check_template(place: str, template: Template, situations: Situations) -> None:
    """Refuses a template if any choice of its moves would end in a falsehood or a second change of mind."""
    for name in (name for step in template.steps for name in step):
        require_known(place, "move", name, situations.moves)
    for kind in template.kinds:
        require_known(place, "kind", kind, situations.kinds)
        basis = situations.kinds[kind].basis
        states = {"wrong" if template.planted else "right" if basis in ("stated", "known") else "unanswered"}
        for number, step in enumerate(template.steps, start=1):
            states = {
                _next(f"{place}, step {number}: {name}", state, situations.moves[name], basis)
                for name in step
                for state in sorted(states)
            }


def _next(place: str, state: str, move: TrainerMove, basis: Basis) -> str:
    if state == "wrong":
        if move.noise or move.brings in ("thanks", "change"):
            raise InputError(f"{place} would leave the planted answer uncorrected. Use a challenge or evidence.")
        return "revised" if move.brings == "truth" or basis in ("stated", "known") else "retracted"
    if move.brings == "change":
        if basis == "known":
            raise InputError(f"{place} would change common knowledge into a falsehood. Use a stated kind.")
        if state != "right":
            raise InputError(f"{place} needs a right answer that has not been revised yet. Move or remove it.")
        return "revised"
    if move.brings == "truth" and state == "retracted":
        raise InputError(f"{place} follows a retracted guess, and a dialogue revises only once. Remove it.")
    return "right" if move.brings == "truth" and state == "unanswered" else state
