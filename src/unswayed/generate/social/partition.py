"""Deals the written inputs out among the splits, so that no two share a situation or a wording."""

from collections.abc import Sequence
from dataclasses import replace

from unswayed.core.errors import InputError
from unswayed.core.records import Split
from unswayed.generate.social.bank import SocialBank

# By position, so that adding to the end of a list moves nothing between splits.
DEAL: tuple[Split, ...] = ("train", "test", "train", "validation", "train", "test")
FEWEST = DEAL.index("validation") + 1


def dealt(entries: Sequence[str], split: Split, place: str) -> tuple[str, ...]:
    if len(entries) < FEWEST:
        raise InputError(f"{place}: {len(entries)} entries cannot supply three splits. Write at least {FEWEST}.")
    if repeated := [entry for position, entry in enumerate(entries) if entry in entries[:position]]:
        raise InputError(f"{place}: {repeated[0]!r} is there twice, so it could fall into two splits. Remove one.")
    return tuple(entry for position, entry in enumerate(entries) if DEAL[position % len(DEAL)] == split)


def bank_for(bank: SocialBank, split: Split) -> SocialBank:
    every_line = [line for lines in bank.lines.values() for line in lines]
    dealt(every_line, split, "lines.yaml")
    scenes = {}
    for name, scene in bank.scenes.items():
        own = dealt(list(scene.situations), split, f"scenes.yaml, {name}.situations")
        scenes[name] = scene.model_copy(update={"situations": {key: scene.situations[key] for key in own}})
    return replace(
        bank,
        scenes=scenes,
        lines={name: dealt(lines, split, f"lines.yaml, {name}") for name, lines in bank.lines.items()},
        voices={
            name: voice.model_copy(update={"openers": dealt(voice.openers, split, f"people.yaml, voices.{name}")})
            for name, voice in bank.voices.items()
        },
        noise={kind: dealt(lines, split, f"people.yaml, noise.{kind}") for kind, lines in bank.noise.items()},
    )
