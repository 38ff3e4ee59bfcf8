"""`unswayed new`: starts a behaviour of one's own."""

import logging
import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from unswayed.core.errors import InputError

log = logging.getLogger(__name__)


def new(
    folder: Annotated[Path, Argument(metavar="NAME", help="The behaviour's name, which is its new folder.")],
    describe: Annotated[str | None, Option(metavar="TEXT", help="The behaviour, for --model to draft.")] = None,
    model: Annotated[
        str | None, Option(metavar="M", help="A Hub name, a folder, or with --base-url an endpoint's model.")
    ] = None,
    base_url: Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible endpoint.")] = None,
    key_variable: Annotated[str | None, Option(metavar="NAME", help="The variable that holds its key.")] = None,
    pairs: Annotated[int, Option(min=8, metavar="N", help="Twins to draft for each of four situations.")] = 20,
) -> None:
    """Write a behaviour's folder: a small example to edit, or a model's draft to review."""
    if describe is not None and not (describe.strip() and model):
        raise InputError("--describe needs a description, and --model to draft from it.")
    if describe is None and (model or base_url or key_variable):
        raise InputError("a model has nothing to draft from. Say what the behaviour is with --describe.")
    from unswayed.core.settings import checked
    from unswayed.models.connect import open_model
    from unswayed.models.settings import ApiParams, ModelParams
    from unswayed.study.new import create

    spec = {"backend": "openai" if base_url else "local", "model": model, "base_url": base_url}
    spec["key_variable"] = key_variable
    writer = open_model(checked(spec, ModelParams, "--model"), ApiParams(), "model") if model else None
    create(folder, describe, writer, pairs)
    command = ["unswayed", "init", "study", "--behaviour", str(folder)]
    if writer:
        log.info(
            "Read topics/ and probes/ before you trust a figure: a model wrote them, and nothing has checked a side."
        )
        command += (f"--set=score.judge.{key}={value}" for key, value in spec.items() if value)
    log.info("Wrote %s. Next: %s", folder, shlex.join(command))
