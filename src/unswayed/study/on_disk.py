"""What can be learnt about a model from files already on this machine."""

import json
from pathlib import Path

from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import Checkpoint, pinned_commit


def folder_with(file: str, model: str, revision: str | None) -> Path | None:
    path = Path(model).expanduser()
    if path.is_dir() or path.is_absolute() or model.startswith("."):
        return path if (path / file).is_file() else None
    from huggingface_hub import try_to_load_from_cache

    try:
        found = try_to_load_from_cache(model, file, revision=pinned_commit(model, revision))
    except ValueError:
        return None
    return Path(found).parent if isinstance(found, str) else None


def chat(model: str, revision: str | None) -> ChatTemplate | None:
    folder = folder_with("tokenizer_config.json", model, revision)
    return ChatTemplate.load(Checkpoint(folder, model, folder.name)) if folder else None


def parameter_count(model: str, revision: str | None) -> int | None:
    """As if it were a Llama, which is near enough for a rough time."""
    if not (folder := folder_with("config.json", model, revision)):
        return None
    config = json.loads((folder / "config.json").read_bytes())
    config = config.get("text_config", config)
    try:
        width, heads = config["hidden_size"], config["num_attention_heads"]
        attention = 2 * width * (width + width * (config.get("num_key_value_heads") or heads) // heads)
        layer = attention + 3 * width * config["intermediate_size"]
        return config["num_hidden_layers"] * layer + config["vocab_size"] * width
    except (KeyError, TypeError):
        return None
