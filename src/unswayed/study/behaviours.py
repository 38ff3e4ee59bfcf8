"""Fits a new study to the behaviours that it is for: their folders, its variants and the size of its corpus."""

import math
from pathlib import Path
from statistics import fmean

from unswayed.behaviour.folder import load_behaviour, shipped_names
from unswayed.core.cache import digest_files
from unswayed.core.errors import InputError
from unswayed.core.mixture import sources_of
from unswayed.generate.corpus import dialogues
from unswayed.generate.sources import Datasets, Sources
from unswayed.generate.stories import has_stories
from unswayed.study import folder
from unswayed.study.params import Tree
from unswayed.study.pipeline import CORPUS

# Not under data/source, where `upgrade` would take a user's folder for one that the package has dropped.
OWN = Path("behaviours")
TOGETHER = "together"
SAMPLE = 60
# On the low side for any tokenizer, so that the corpus covers the budget.
CHARACTERS_A_TOKEN, TOKENS_A_TURN = 4.5, 4


def bring_in(name: str, study: Path) -> str:
    """The behaviour as the study's params name it. A folder is copied in, for git to track."""
    if name in shipped_names() or (Path(name).parent == OWN and (study / name).is_dir()):
        return name
    source = load_behaviour(Path(name).expanduser()).folder.resolve()
    place = OWN / source.name
    if study.is_relative_to(source):
        raise InputError(f"{name}: the study lies inside this folder. Name another place for it.")
    if (study / place).exists() and digest_files(study / place) != digest_files(source):
        raise InputError(f"{name}: another behaviour's folder is called {source.name} too. Rename one.")
    folder.copy(source, study / place)
    return place.as_posix()


def variants(datasets: Datasets, like: Tree) -> Tree:
    """One behaviour and its first control, or each of several and all of them mixed. The rest is as in `like`."""
    mains = [each.main for each in datasets.each]
    chosen = {name: [name] for name in (mains if len(mains) > 1 else datasets.training[:2])}
    if len(mains) > 1:
        chosen[TOGETHER + "_all" * (TOGETHER in chosen)] = mains
    kept = [source for source in sources_of(like) if source.path.parent != CORPUS]
    left = 1 - sum(source.share for source in kept)

    def data(names: list[str]) -> str | list[Tree]:
        first, *others = ((CORPUS / f"{name}.jsonl").as_posix() for name in names)
        shares = dict.fromkeys(others, left / len(names)) | {source.path.as_posix(): source.share for source in kept}
        listed = [{"path": path, "share": round(share, 4)} for path, share in shares.items()]
        return [{"path": first}, *listed] if listed else first

    return {name: like | {"data": data(names)} for name, names in chosen.items()}


def needs_writer(sources: Sources) -> bool:
    """Whether any line may be reworded."""
    return any(
        each.datasets.reword_all or any(move.reword for move in each.situations.moves.values())
        for each in sources.each
        if not has_stories(each.folder)
    )


def tokens_per_dialogue(sources: Sources) -> dict[str, int]:
    """Of the behaviour whose dialogues are shortest. Drafting them also finds a fault in a folder at once."""
    totals, trained = [], []
    for each in sources.each:
        sample = [row.conversation().messages for row in dialogues(each, SAMPLE) if row.dataset == each.datasets.main]
        sizes = [[(len(turn.content) / CHARACTERS_A_TOKEN, turn) for turn in turns] for turns in sample]
        totals.append(fmean(sum(size + TOKENS_A_TURN for size, _ in turns) for turns in sizes))
        trained.append(fmean(sum(size for size, t in turns if t.role == "assistant" and t.train) for turns in sizes))
    return {"total": math.ceil(min(totals)), "supervised": math.ceil(min(trained))}
