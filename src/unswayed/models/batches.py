"""A local model behind the reply cache, asked in batches that a resumed run forms again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from unswayed.core import cache as workspace
from unswayed.models.cache import ReplyCache
from unswayed.models.interface import Reply, Request
from unswayed.models.settings import ModelParams

if TYPE_CHECKING:
    from unswayed.models.writer import Writer


class CachedLocalModel:
    batch_size = 10_000

    @contextmanager
    def conversing(self) -> Iterator[None]:
        yield

    def __init__(self, spec: ModelParams, params_key: str) -> None:
        self._spec = spec
        self._params_key = params_key
        model = spec.model or ""
        folder = Path(model).expanduser()
        self.name = folder.resolve().name if folder.is_absolute() else model

    def complete(self, requests: Sequence[Request], progress: str | None = None) -> list[Reply]:
        if not requests:
            return []
        model, identity = self._opened
        cache = ReplyCache()
        keys = [workspace.digest(identity, self._spec.temperature, _content(request)) for request in requests]
        wanted = dict(zip(keys, requests, strict=True))
        replies = cache.find(wanted)
        # A batch's make-up can change the last bits of a logit. Whole batches are stored, in a fixed order, so what
        # is left after a kill falls into the same batches as before.
        misses = sorted(wanted.keys() - replies.keys(), key=lambda key: _order(wanted[key]))
        quiet = not (progress and misses)
        with tqdm(desc=progress, total=len(wanted), initial=len(replies), unit="reply", disable=quiet) as bar:
            for start in range(0, len(misses), model.batch_size):
                batch = misses[start : start + model.batch_size]
                # Cut-off replies are kept too: asking again would give the same.
                replies |= cache.store(dict(zip(batch, model.complete([wanted[key] for key in batch]), strict=True)))
                bar.update(len(batch))
        return [replies[key] for key in keys]

    def check(self) -> None:
        """Finds or downloads the model, without loading its weights."""
        _ = self._opened

    @cached_property
    def _opened(self) -> tuple["Writer", str]:
        from unswayed.models.checkpoint import resolve
        from unswayed.models.writer import Writer, identity

        source = resolve(self._spec.model or "", self._spec.revision, self._params_key)
        return Writer(source, self._spec.temperature), identity(source)


def _content(request: Request) -> list[object]:
    messages = [(message.role, message.content) for message in request.messages]
    return [messages, request.max_tokens, request.seed, request.local_temperature, request.opening, request.one_line]


def _order(request: Request) -> tuple[str, int, str]:
    """Requests that begin alike share a prefix, and those of like length need little padding."""
    beginning = (
        request.messages[0].content if len(request.messages) > 1 and request.messages[0].role == "system" else ""
    )
    return beginning, sum(len(message.content) for message in request.messages), workspace.digest(_content(request))
