"""Does this dialogue data change how this model behaves, and at what cost?"""

import importlib
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"
__all__ = ["compare", "generate", "load_behaviour", "load_model", "probe", "read_conversations", "train"]

if TYPE_CHECKING:
    from unswayed.api import compare, load_behaviour, load_model, probe, read_conversations

# Two packages share their names with functions. Python binds a package to its parent on the first import alone,
# so importing both now and unbinding them leaves the names to the functions.
for _package in ("generate", "train"):
    importlib.import_module(f"{__name__}.{_package}")
    del globals()[_package]


def __getattr__(name: str) -> Any:
    """The API loads at its first use, so that a command or a stage imports only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.api"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
