"""Where unfinished work and paid replies are kept, and the keys that tie them to their inputs."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any


def cache_folder(name: str) -> Path:
    """A study points UNSWAYED_CACHE at its own .cache."""
    root = os.environ.get("UNSWAYED_CACHE") or Path.home() / ".cache/unswayed"
    folder = Path(root) / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def digest(*values: Any) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()


def digest_files(*paths: Path) -> str:
    """By content alone, so a copy in another place has the same digest."""
    parts = []
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            hidden = any(part.startswith(".") or part == "__pycache__" for part in file.relative_to(path).parts)
            if file.is_file() and not hidden:
                with file.open("rb") as stream:
                    parts.append(hashlib.file_digest(stream, "sha256").hexdigest())
    return digest(parts)
