"""The stages that watch over the others: what the study stands on, what it can reach, and which arms count."""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.core.cache import digest, digest_files
from unswayed.core.errors import InputError
from unswayed.core.mixture import chain_of, digest_data, sources_of, uses_feedback
from unswayed.study import params

ARMS = Path("data/arms.json")
MIXES = Path("data/mixes")
REPLIES = Path("data/replies")
DIGESTS = Path("data/digests")
COACHING = Path("data/inputs/coaching.json")


def inputs() -> None:
    from unswayed.study.inputs import write_records
    from unswayed.study.pipeline import DOWNLOADS, OWN

    tree = params.read()
    write_records(tree)
    # DVC refuses a missing dependency. This file keeps the folder there for `arms` in a study with no variants.
    jsonl.write_json(MIXES / "variants.json", list(tree["variants"]))
    for folder in (DOWNLOADS, OWN):
        with jsonl.atomic(folder / ".keep") as file:
            file.write("The stage `sources` depends on this folder.\n")


def access() -> None:
    from unswayed.study.access import check_models

    check_models(params.read())


def base() -> None:
    """Fetches the student, checks its chat template and records which weights the study stands on."""
    from unswayed.models.chat_template import ChatTemplate
    from unswayed.models.checkpoint import resolve
    from unswayed.models.settings import StudentParams

    student = params.load("student", StudentParams)
    checkpoint = resolve(student.model, student.revision, "student")
    ChatTemplate.load(checkpoint)
    with jsonl.atomic_folder(params.STUDENT_RECORD.parent) as folder:
        record = {"format": 1, "model": checkpoint.name, "revision": checkpoint.revision}
        jsonl.write_json(folder / params.STUDENT_RECORD.name, record)


def sources() -> None:
    """Digests each variant's files. dvc.yaml cannot turn a list of them into dependencies, so `mix` depends on this."""
    variants = params.load("variants", params.Tree)
    with jsonl.atomic_folder(DIGESTS) as folder:
        for name in variants:
            jsonl.write_json(folder / f"{name}.json", variant_digest(variants, name))
        # DVC keeps no empty folder.
        jsonl.write_json(folder / "_format.json", 1)


def files_behind(variants: params.Tree, name: str) -> list[Path]:
    chain = {link: variants[link] for link in chain_of(variants, name)}
    return [source.file for variant in chain.values() for source in sources_of(variant)] + [COACHING] * uses_feedback(
        chain
    )


def variant_digest(variants: params.Tree, name: str) -> list[str]:
    """With the params of the variants that it starts from."""
    paths = files_behind(variants, name)
    if absent := [path for path in paths if not path.exists()]:
        raise InputError(f"{absent[0]}: no such file. Fetch it with `dvc pull`, or make it with `dvc repro`.")
    return [*map(digest_data, paths), *(digest(variants[start]) for start in chain_of(variants, name)[:-1])]


def arms() -> None:
    """Digests the files of the listed arms alone, so that a clone, which has no others, need not score again."""
    variants, seeds = params.load("variants", params.Tree), params.load("seeds", list[int])
    names = ["base", "prompted", *(f"{variant}/{seed}" for variant in variants for seed in seeds)]
    names += ["rfl"] if params.load("rfl.enabled", bool) else []
    paths = [*(REPLIES / name for name in names), *(MIXES / variant for variant in variants)]
    jsonl.write_json(ARMS, {path.as_posix(): digest_files(path) for path in paths if path.exists()})
