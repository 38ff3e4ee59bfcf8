"""Changes a params tree, and writes it back with the file's comments kept."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from unswayed.core.errors import InputError
from unswayed.study import params
from unswayed.study.params import Tree


def merged(tree: Mapping[str, Any], changes: Mapping[str, Any]) -> Tree:
    result = dict(tree)
    for key, value in changes.items():
        both_nest = isinstance(value, Mapping) and isinstance(tree.get(key), Mapping)
        result[key] = merged(tree[key], value) if both_nest else value
    return result


def overridden(tree: Tree, overrides: Sequence[str]) -> Tree:
    """By DVC's own code, so that an override means just what it means to `dvc exp run -S`."""
    if not overrides:
        return tree
    from dvc.exceptions import DvcException
    from dvc.utils.hydra import apply_overrides
    from hydra.errors import HydraException
    from omegaconf.errors import OmegaConfBaseException

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / params.FILE
        _yaml().dump(tree, file)
        for override in overrides:
            try:
                apply_overrides(file, [override.removeprefix(f"{params.FILE}:")])
            except (DvcException, HydraException, OmegaConfBaseException, ValueError) as error:
                cause = str(error.__cause__ or error).splitlines()[0].rstrip(".")
                raise InputError(
                    f"{override}: {cause}. Write KEY=VALUE for a key of params.yaml, +KEY=VALUE to add one, "
                    "or ~KEY to remove one."
                ) from None
        return params.read(file)


def write(tree: Tree, file: Path) -> None:
    """`file` already holds the params that `tree` was made from."""
    yaml = _yaml()
    document = yaml.load(file)
    _update(document, tree)
    yaml.dump(document, file)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.width = 4096
    yaml.representer.add_representer(type(None), lambda out, _: out.represent_scalar("tag:yaml.org,2002:null", "null"))
    return yaml


def _update(document: CommentedMap, tree: Mapping[str, Any]) -> None:
    for key in [key for key in document if key not in tree]:
        del document[key]
    for key, value in tree.items():
        if isinstance(value, Mapping) and isinstance(document.get(key), CommentedMap):
            _update(document[key], value)
        elif (
            key not in document or document[key] != value or isinstance(document[key], bool) != isinstance(value, bool)
        ):
            document[key] = _inline(value)


def _inline(value: Any) -> Any:
    """Lists alone. In a mapping on one line, DVC's compiled parser refuses an address that `-S` writes unquoted."""
    if not isinstance(value, list):
        return value
    node = CommentedSeq(value)
    node.fa.set_flow_style()
    return node
