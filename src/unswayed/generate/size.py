"""How many dialogues to make. A file of its own, so that a change which leaves the count alone reruns nothing."""

from unswayed.core.records import Record


class Size(Record):
    dialogues: int
