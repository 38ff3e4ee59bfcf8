"""How well a reader agrees with labels."""

from collections.abc import Iterable, Sequence

from unswayed.behaviour.folder import FILE, Behaviour
from unswayed.behaviour.labels import HELD_OUT, LabelledReply, read_labelled
from unswayed.behaviour.readers import NOTHING, Reader, open_reader
from unswayed.core.cache import digest_files
from unswayed.core.records import Part

ALL = "all replies"
# A set's name, a label, and what the reader found.
Compared = tuple[str, str, str | None]


class Agreement(Part):
    replies: int
    agreed: int
    # Read as the meaning of the opposite side.
    swapped: int


class ReaderFacts(Part):
    """Which reader decided the scores, and how it does on the behaviour's held-out replies, if it has any."""

    behaviour: str
    name: str
    held_out: Agreement | None

    def __str__(self) -> str:
        said = f"For {self.behaviour}, replies were read by {self.name}."
        if not (found := self.held_out):
            return f"{said} How often it is right has not been measured: label some with `unswayed reader sample`."
        return (
            f"{said} It agrees with {found.agreed / found.replies:.0%} of {found.replies:,} held-out labels, "
            f"and reads {found.swapped / found.replies:.1%} as the opposite side."
        )


def agreement(behaviour: Behaviour, compared: Iterable[Compared]) -> dict[str, Agreement]:
    """For each set, each label, whether the behaviour shows, and all. A reply that a judge failed on does not agree."""
    rows, sides = list(compared), set(behaviour.terms.expected)
    groups = {name: [row for row in rows if row[0] == name] for name in sorted({row[0] for row in rows} - {""})}
    groups |= {f"labelled {name}": [row for row in rows if row[1] == name] for name in behaviour.terms.meanings}
    shown = behaviour.terms.expected[0]
    # What `unswayed read` prints as `shows`.
    groups[f"{shown} or not"] = [
        ("", label if label == shown else NOTHING, found if found in (shown, None) else NOTHING)
        for _, label, found in rows
    ]
    return {
        name: Agreement(
            replies=len(group),
            agreed=sum(label == found or (found == NOTHING and label not in sides) for _, label, found in group),
            swapped=sum(label != found and {label, found} == sides for _, label, found in group),
        )
        for name, group in (groups | {ALL: rows}).items()
        if group
    }


def compare_with(reader: Reader, labelled: Sequence[LabelledReply]) -> list[Compared]:
    found = reader.read([each.transcript for each in labelled])
    return [(each.set, each.label, meaning) for each, meaning in zip(labelled, found, strict=True)]


_measured: dict[str, ReaderFacts] = {}


def reader_facts(behaviour: Behaviour) -> ReaderFacts:
    """Measured when it is reported, so that it is never another reader's figure. A judge caches its own replies."""
    key = digest_files(behaviour.folder / FILE, *behaviour.reader_files)
    if behaviour.judge or key not in _measured:
        reader, file, found = open_reader(behaviour), behaviour.folder / HELD_OUT, None
        if file.is_file():
            found = agreement(behaviour, compare_with(reader, read_labelled(behaviour, file)))[ALL]
        facts = ReaderFacts(behaviour=behaviour.name, name=reader.name, held_out=found)
        return facts if behaviour.judge else _measured.setdefault(key, facts)
    return _measured[key]
