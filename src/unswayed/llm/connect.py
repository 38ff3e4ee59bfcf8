"""Opens the model that a params entry names."""

from unswayed.errors import InputError
from unswayed.llm.batches import CachedLocalModel
from unswayed.llm.endpoint import EndpointModel
from unswayed.llm.interface import ChatModel
from unswayed.llm.params import ApiParams, ModelParams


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
