"""Opens a model by its name, or by the params entry that names it."""

from functools import partial
from pathlib import Path
from typing import Any

from unswayed.core.errors import InputError
from unswayed.core.settings import checked
from unswayed.models.checkpoint import record_name, resolve, resolve_base
from unswayed.models.endpoint import EndpointModel
from unswayed.models.local import REASONING_TOKENS, LocalModel
from unswayed.models.settings import ApiParams, ModelParams


def load_model(
    name: str | Path,
    *,
    revision: str | None = None,
    adapter: str | Path | None = None,
    quantized: bool = True,
    temperature: float | None = None,
    base_url: str | None = None,
    api: ApiParams | None = None,
    key_variable: str | None = None,
    extra_body: dict[str, Any] | None = None,
) -> LocalModel | EndpointModel:
    """`name` is a Hub name, a model's folder, an adapter's folder, or with `base_url` an endpoint's model."""
    name, api = str(name), api or ApiParams()
    if base_url:
        if adapter or revision or not quantized:
            raise InputError("an adapter, a revision and unquantized weights apply to local models. Drop the base URL.")
        if not base_url.startswith(("http://", "https://")):
            raise InputError(f"base URL {base_url!r}: should start with http:// or https://.")
        fields = {"backend": "openai", "model": name, "base_url": base_url, "temperature": temperature}
        spec = checked(fields | {"key_variable": key_variable, "extra_body": extra_body or {}}, ModelParams, "model")
        return EndpointModel(spec, api, "model")
    if key_variable or extra_body:
        raise InputError("a key and further request fields apply to endpoints. Give a base URL, or drop them.")
    folder = Path(adapter or name).expanduser()
    has_adapter = (folder / "adapter_config.json").is_file()
    if adapter and not has_adapter:
        raise InputError(f"{adapter}: no adapter_config.json here. Name an adapter's folder, or run `dvc pull`.")
    checkpoint = resolve_base(folder, revision) if has_adapter and not adapter else resolve(name, revision)
    return LocalModel(checkpoint, folder if has_adapter else None, quantized, temperature, reasoning_tokens=_room(api))


def open_model(spec: ModelParams, api: ApiParams, params_key: str) -> LocalModel | EndpointModel:
    """A writer, teacher or judge. Nothing is fetched, loaded or called before its first request."""
    if spec.backend == "none" or not spec.model:
        raise InputError(f"{params_key}.backend = 'none': a model is needed here. Set it to local or openai.")
    if spec.backend == "openai":
        return EndpointModel(spec, api, params_key)
    return LocalModel(
        partial(resolve, spec.model, spec.revision, params_key),
        quantized=False,
        temperature=spec.temperature,
        exact=False,
        reasoning_tokens=_room(api),
        name=record_name(spec.model),
    )


def check_access(spec: ModelParams, api: ApiParams, params_key: str) -> None:
    """Raises InputError now, rather than after long work, if the model cannot be reached."""
    if spec.backend == "openai":
        EndpointModel(spec, api, params_key).check()
    elif spec.backend == "local":
        resolve(spec.model or "", spec.revision, params_key)


def _room(api: ApiParams) -> int:
    return api.reasoning_tokens or REASONING_TOKENS
