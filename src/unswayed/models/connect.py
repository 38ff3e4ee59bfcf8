"""Opens the model that a params entry names."""

from unswayed.core.errors import InputError
from unswayed.models.batches import CachedLocalModel
from unswayed.models.endpoint import EndpointModel
from unswayed.models.interface import ChatModel
from unswayed.models.settings import ApiParams, ModelParams


def open_model(spec: ModelParams, api: ApiParams, params_key: str) -> ChatModel:
    """Cached on disk and lazy: nothing is loaded or called until a request misses the cache."""
    return _open(spec, api, params_key)


def check_access(spec: ModelParams, api: ApiParams, params_key: str) -> None:
    """Raises InputError now, rather than after long work, if the model cannot be reached."""
    if spec.backend != "none":
        _open(spec, api, params_key).check()


def _open(spec: ModelParams, api: ApiParams, params_key: str) -> CachedLocalModel | EndpointModel:
    if spec.backend == "none":
        raise InputError(f"{params_key}.backend = 'none': a model is needed here. Set it to local or openai.")
    return CachedLocalModel(spec, params_key) if spec.backend == "local" else EndpointModel(spec, api, params_key)
