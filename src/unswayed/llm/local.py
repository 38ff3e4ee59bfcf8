"""A writer, teacher or judge that runs here."""

from typing import TYPE_CHECKING

from unswayed.model.source import Source
from unswayed.model.speaker import Speaker, code_identity
from unswayed.workspace import digest

if TYPE_CHECKING:
    from unswayed.model.engine import Engine


def identity(source: Source) -> str:
    from unswayed.model.machine import choose

    return digest(source.revision, choose().key, code_identity())


class LocalModel(Speaker):
    def _start(self) -> "Engine":
        from unswayed.model import engine, loading
        from unswayed.model.machine import choose

        machine = choose()
        # The engine converts them a layer at a time, which keeps the peak low.
        return engine.start(loading.load_whole(self.source, machine, as_stored=True), machine, rounded=True)
