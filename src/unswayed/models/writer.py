"""A writer, teacher or judge that runs here."""

from typing import TYPE_CHECKING

from unswayed.core.cache import digest
from unswayed.models.checkpoint import Checkpoint
from unswayed.models.local import LocalModel, code_identity

if TYPE_CHECKING:
    from unswayed.models.engine import Engine


def identity(source: Checkpoint) -> str:
    from unswayed.models.device import choose

    return digest(source.revision, choose().key, code_identity())


class Writer(LocalModel):
    def _start(self) -> "Engine":
        from unswayed.models import engine, loading
        from unswayed.models.device import choose

        machine = choose()
        # The engine converts them a layer at a time, which keeps the peak low.
        return engine.start(loading.load_whole(self.source, machine, as_stored=True), machine, rounded=True)
