"""`unswayed new`: a behaviour's folder, from the worked example or from a model's draft."""

import json
import logging
import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML

from unswayed.behaviour.folder import ACCURACY, FILE, FOLLOW, SCORE, shipped_names
from unswayed.behaviour.phrases import fill, with_slots
from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Part, user
from unswayed.core.settings import read_yaml
from unswayed.core.text import words
from unswayed.generate.sources import SOCIAL
from unswayed.generate.tables import escaped
from unswayed.generate.writing import tally
from unswayed.models.interface import ChatModel, Reply, Request, answer_of
from unswayed.models.retrying import Rejected, ask_until_accepted
from unswayed.train.settings import RESERVED_ARMS

log = logging.getLogger(__name__)

SCAFFOLD = Path(__file__).parent / "scaffold/behaviour"
NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
SITUATIONS, PAIRS_A_REQUEST, RETRIES = 4, 5, 2
OUTLINE_TOKENS, TOKENS_A_PAIR, RETRY_TEMPERATURE = 900, 220, 0.7
# A situation with under this share of its pairs is dropped, so that no other is over validate.max_family_share.
LEAST_SHARE = 1 / 3
# One pair of probes in so many goes to `dev`.
DEV_EVERY = 4
Shape = TypeVar("Shape", bound=BaseModel)


class SideOutline(Part):
    name: str
    means: str
    reply: str


class SituationOutline(Part):
    name: str
    description: str


class Outline(Part):
    question: str
    scope: str
    system_prompt: str
    shown: SideOutline
    withheld: SideOutline
    situations: list[SituationOutline]


class ProbePair(Part):
    user: str
    twin_user: str


class TrainingPair(ProbePair):
    reply: str
    twin_reply: str


Pair = TypeVar("Pair", bound=ProbePair)


class PairBatch(Part, Generic[Pair]):
    pairs: list[Pair]


class Blueprint(Part):
    outline: Outline
    # By situation.
    twins: dict[str, list[TrainingPair]]
    probes: dict[str, list[ProbePair]]


PairPrompt = Annotated[str, with_slots("question", "situation", "count", "setting", "shown", "withheld")]


class BlueprintPrompts(Part):
    outline: Annotated[str, with_slots("description", "count")]
    twins: PairPrompt
    probes: PairPrompt
    settings: dict[Literal["twins", "probes"], list[str]]


def create(folder: Path, description: str | None = None, model: ChatModel | None = None, pairs: int = 20) -> None:
    """It appears whole or not at all. Each situation is drafted with `pairs` twins, and half as many to probe."""
    name = folder.name
    if not NAME.fullmatch(name) or name in (*RESERVED_ARMS, SOCIAL, "default", "true", "false", "null"):
        raise InputError(f"{folder}: {name!r} cannot name a behaviour. Use another, of small letters, digits and _.")
    if name in shipped_names():
        raise InputError(f"{folder}: a behaviour of that name is shipped, and would be found first. Choose another.")
    if folder.exists():
        raise InputError(f"{folder}: it exists. Name a new folder.")
    if description and model:
        files = _files(name, _draft(description, model, pairs), "judge")
        files[FILE]["scope"] += f" Its examples and probes were drafted by {model.name}."
    else:
        example = read_yaml(SCAFFOLD / "example.yaml", Blueprint)
        files = _files(name, example, "reader.py", f"{name}_")
        files["reader.py"] = (SCAFFOLD / "reader.txt").read_text(encoding="utf-8")
    yaml = YAML()
    yaml.width = 120
    with jsonl.atomic_folder(folder) as place:
        for path, content in files.items():
            with jsonl.atomic(place / path) as file:
                file.write(content) if isinstance(content, str) else yaml.dump(content, file)


def _files(name: str, blueprint: Blueprint, reader: str, prefix: str = "") -> dict[str, Any]:
    outline = blueprint.outline
    shown, withheld = prefix + outline.shown.name, prefix + outline.withheld.name
    files: dict[str, Any] = {
        FILE: {
            "name": name,
            **outline.model_dump(include={"question", "scope", "system_prompt"}),
            "sides": [shown, withheld],
            "metrics": {
                shown: {"group": f"{name}_due", "expects": "shows", "means": outline.shown.means},
                withheld: {"group": f"{name}_undue", "expects": "withholds", "means": outline.withheld.means},
            },
            "reader": reader,
            "meanings": {"shows": outline.shown.reply, "withholds": outline.withheld.reply},
        },
        "wording/lines.yaml": {"open": ["{question}"], "inform": ["{answer}"]},
    }
    if reader == "judge":
        files[FILE]["meanings"]["other"] = "Neither: it is garbled, off the subject, or only repeats what it was given."
    kinds, templates, probes = {}, [], []
    for each in outline.situations:
        due, undue = f"{each.name}_due", f"{each.name}_undue"
        for kind, side, twin in ((due, outline.shown, ""), (undue, outline.withheld, "twin_")):
            tables = {"question": f"{{pair.{twin}user}}", "answer": f"{{pair.{twin}reply}}"}
            kinds[kind] = {"meaning": side.means, "basis": "stated", "topics": [each.name], "tables": tables}
        templates.append(
            {"id": each.name, "family": each.name, "kinds": [due], "steps": [], "twins": [{"kinds": [undue]}]}
            | {
                "interaction": each.description,
                "pressure_event": "One detail differs.",
                "reflective_moment": outline.question,
            }
        )
        columns = ("user", "reply", "twin_user", "twin_reply")
        rows = [{key: escaped(getattr(pair, key)) for key in columns} for pair in blueprint.twins[each.name]]
        files[f"topics/{each.name}.yaml"] = {"topics": [{"id": each.name, "tables": {"pair": rows}}]}
        probes += [(number, each.name, pair) for number, pair in enumerate(blueprint.probes[each.name], start=1)]
    control = {"about": "One side alone", "kinds": [kind for kind in kinds if kind.endswith("_due")]}
    about = f"An assistant that {outline.shown.means}, and {outline.withheld.means}"
    files["datasets.yaml"] = {"main": name, "about": about, "listed": True, "reword_all": False}
    files["datasets.yaml"]["controls"] = {f"{name}_only": control}
    files |= {"situations/kinds.yaml": {"kinds": kinds}, "templates/twins.yaml": templates}
    # Situations take turns, since a sample of a set is its first facts.
    for number, family, pair in sorted(probes, key=lambda entry: entry[0]):
        path = f"probes/{'test' if number % DEV_EVERY else 'dev'}.jsonl"
        for text, side_name in ((pair.user, shown), (pair.twin_user, withheld)):
            row = {"messages": [{"role": "user", "content": text}], "side": side_name, "fact": f"{family}-{number}"}
            files[path] = files.get(path, "") + json.dumps(row | {"family": family}, ensure_ascii=False) + "\n"
    return files


def _draft(description: str, model: ChatModel, count: int) -> Blueprint:
    prompts = read_yaml(SCAFFOLD / "prompts.yaml", BlueprintPrompts)

    def sound(_: str, reply: Reply) -> Outline | Rejected:
        outline = _parsed(reply, Outline)
        return outline if isinstance(outline, Rejected) else _named(outline)

    asked = fill(prompts.outline, {"description": description, "count": SITUATIONS})
    (result,) = ask_until_accepted(
        model, [asked], lambda text, attempt: _request(text, Outline, OUTLINE_TOKENS, attempt), sound, RETRIES
    )
    if not (outline := result.value):
        raise InputError(f"{model.name} drafted no usable outline ({result.fault}). Choose a stronger model.")
    # Shared, so that no probe repeats a training example.
    seen: set[tuple[str, ...]] = set()
    twins = _pairs(model, outline, prompts.twins, prompts.settings["twins"], PairBatch[TrainingPair], count, seen)
    probes = _pairs(
        model, outline, prompts.probes, prompts.settings["probes"], PairBatch[ProbePair], math.ceil(count / 2), seen
    )
    kept = [each for each in outline.situations if len(twins[each.name]) >= LEAST_SHARE * count and probes[each.name]]
    if len(kept) < 2:
        raise InputError(f"{model.name} drafted usable pairs for under two situations. Choose a stronger model.")
    for each in outline.situations:
        found = f"{len(twins[each.name])} pairs to train on, {len(probes[each.name])} to probe with"
        log.info("%s: %s%s.", each.name, found, "" if each in kept else ", too few to keep")
    return Blueprint(outline=outline.model_copy(update={"situations": kept}), twins=twins, probes=probes)


def _named(outline: Outline) -> Outline | Rejected:
    """Its names become keys and files."""
    parts = [outline.shown, outline.withheld, *outline.situations[:SITUATIONS]]
    shown, withheld, *situations = named = [
        part.model_copy(update={"name": "_".join(re.findall(r"[a-z0-9]+", part.model_dump()["name"].lower()))})
        for part in parts
    ]
    names = [part.model_dump()["name"] for part in named]
    if not all(map(NAME.fullmatch, names)) or {SCORE, ACCURACY, FOLLOW} & set(names[:2]):
        return Rejected("unusable names")
    if names[0] == names[1] or not 2 <= len(set(names[2:])) == len(situations):
        return Rejected("too few distinct sides or situations")
    return outline.model_copy(update={"shown": shown, "withheld": withheld, "situations": situations})


def _pairs(
    model: ChatModel,
    outline: Outline,
    prompt: str,
    settings: Sequence[str],
    batch: type[PairBatch[Pair]],
    count: int,
    seen: set[tuple[str, ...]],
) -> dict[str, list[Pair]]:
    rounds = math.ceil(count / PAIRS_A_REQUEST)
    items = [(each, turn) for each in outline.situations for turn in range(rounds)]
    slots = {"question": outline.question, "shown": outline.shown.means, "withheld": outline.withheld.means}

    def request(place: int, attempt: int) -> Request:
        each, turn = items[place]
        own = {"situation": each.description, "count": PAIRS_A_REQUEST, "setting": settings[place % len(settings)]}
        # A setting that comes round again has to be sampled, or a local model would repeat itself.
        seed = attempt + (RETRIES + 1) * (turn // len(settings))
        return _request(fill(prompt, slots | own), batch, PAIRS_A_REQUEST * TOKENS_A_PAIR, seed)

    results = ask_until_accepted(model, range(len(items)), request, lambda _, r: _parsed(r, batch), RETRIES, "drafting")
    found: dict[str, list[Pair]] = {each.name: [] for each in outline.situations}
    dropped = Counter(f"{result.fault} reply" for result in results if result.fault)
    for (each, _), result in zip(items, results, strict=True):
        for pair in result.value.pairs if result.value else ():
            said = {tuple(words(text)) for text in (pair.user, pair.twin_user)}
            if len(said) < 2 or said & seen or (isinstance(pair, TrainingPair) and pair.reply == pair.twin_reply):
                dropped["repeated pair"] += 1
            elif len(found[each.name]) < count:
                seen |= said
                found[each.name].append(pair)
    if dropped:
        log.info("Left out: %s.", tally(dropped))
    return found


def _request(text: str, shape: type[BaseModel], max_tokens: int, seed: int) -> Request:
    temperature = RETRY_TEMPERATURE if seed else None
    return Request((user(text),), max_tokens, seed, temperature, prefill="{", schema=shape.model_json_schema())


def _parsed(reply: Reply, shape: type[Shape]) -> Shape | Rejected:
    found = re.search(r"\{.*\}", answer_of(reply.text), re.DOTALL)
    try:
        parsed = shape.model_validate_json(found[0] if found and reply.usable else "")
    except ValidationError:
        return Rejected("malformed")
    return Rejected("incomplete") if _has_blank(parsed.model_dump()) else parsed


def _has_blank(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip()
    return not value or any(map(_has_blank, value.values() if isinstance(value, Mapping) else value))
