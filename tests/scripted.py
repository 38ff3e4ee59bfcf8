"""A model whose replies a test scripts, to be probed through the API like any other."""

from contextlib import nullcontext

from unswayed.models.interface import Reply


class Scripted:
    """`habit(messages)` returns a text, or a text and how it finished."""

    batch_size = 1000
    measuring = conversing = staticmethod(nullcontext)

    def __init__(self, habit, name=None):
        self.habit, self.name = habit, name or habit.__name__

    def complete(self, requests, progress=None):
        said = (self.habit(request.messages) for request in requests)
        return [Reply(*((each, "stop") if isinstance(each, str) else each), 1, 4) for each in said]
