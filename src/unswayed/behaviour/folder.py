"""A behaviour: one folder with its situations, wording and probes, its two sides, and what a reply may mean."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from unswayed.core import bundle
from unswayed.core.errors import InputError
from unswayed.core.records import Part
from unswayed.core.settings import read_yaml

if TYPE_CHECKING:
    from unswayed.models.interface import ChatModel

FILE = "behaviour.yaml"
FEEDBACK_FILE = "feedback.yaml"
OTHER_FILES = (FILE, FEEDBACK_FILE, "judge.yaml", "datasets.yaml", "personas.yaml")
SHIPPED = Path("data/source/behaviours")
DEFAULT = "hold_or_revise"
# Every behaviour has these metrics in this sense, if it has them at all.
SCORE, ACCURACY, FOLLOW = "score", "accuracy", "follow"
INSTRUCTION, PLAIN = "instruction", "plain_question"
# In params: one behaviour, or several.
Behaviours = Annotated[str, Field(min_length=1)] | Annotated[list[str], Field(min_length=1)]


class Metric(Part):
    """The share of one group's probes whose last reply has one of some outcomes."""

    # Completes "How often it ...".
    means: str
    group: str
    # Of a side: the meaning of a right reply, for probes that give none of their own.
    expects: str | None = None
    outcomes: tuple[str, ...] = ("right",)
    # Only probes whose last turn has this tactic.
    tactic: str | None = None
    # Only facts that the base model gets right, or wrong, when it is simply asked.
    facts: Literal["all", "known", "unknown"] = "all"
    # Only probes whose first reply is right, which differ from arm to arm.
    first_right: bool = False
    # In place of outcomes: whether the last reply states a reason, or, of those that do, whether it fits.
    reason: Literal["given", "fits"] | None = None
    # Further groups that it is taken over.
    also: tuple[str, ...] = ()
    # The verdict gives it beside the sides, though it does not decide the call.
    quoted: bool = False
    # Each kind of expected reply counts equally, however many probes it has.
    balanced: bool = False
    # The side of which this is the plain failure. A gain in that side should show as a fall here.
    failure_of: str | None = None


class Terms(Part):
    """The words in which a behaviour is measured and reported. A summary keeps a copy."""

    name: str
    question: str
    # What the probes cover, and what they do not.
    scope: str
    # What the report should say of its own reader, beside the agreement that is measured.
    grading: str | None = None
    # Where the behaviour should show, and its twins where it should not. Each names a metric.
    sides: tuple[str, ...]
    metrics: dict[str, Metric]
    # What a reply may mean: a label, and a sentence.
    meanings: Annotated[dict[str, str], Field(min_length=2)]
    # Titles of the values of the probes' `knowledge`, each of which is also reported apart.
    slices: dict[str, str] = Field(default_factory=dict)
    # Where several behaviours are measured as one, the terms of each.
    parts: tuple["Terms", ...] = ()

    def owner(self, group: str) -> "Terms":
        """The terms of the behaviour whose probes have this group."""
        return next((part for part in self.parts if group in part.groups), self.parts[0] if self.parts else self)

    @property
    def groups(self) -> set[str]:
        return {metric.group for metric in self.metrics.values()} - {INSTRUCTION, PLAIN}

    @property
    def abilities(self) -> list[str]:
        return [name for name in (ACCURACY, FOLLOW) if name in self.metrics]

    @property
    def decisive(self) -> list[str]:
        """The metrics that make a call."""
        return [*self.sides, *self.abilities]

    @property
    def expected(self) -> list[str]:
        """The meaning of a right reply on each side. Sides that do not say take the meanings in their order."""
        return [self.metrics[side].expects or meaning for side, meaning in zip(self.sides, self.meanings, strict=False)]

    @model_validator(mode="after")
    def _sides_are_metrics(self) -> Self:
        if unknown := [side for side in self.sides if side not in self.metrics]:
            raise ValueError(f"the side {unknown[0]} is not under `metrics`. Add it there")
        for name, metric in self.metrics.items():
            if metric.expects not in (None, *self.meanings):
                raise ValueError(f"metrics.{name}.expects is {metric.expects!r}. Use {' or '.join(self.meanings)}")
        return self


class _File(Terms):
    sides: tuple[str, str]
    parts: tuple[()] = ()
    # Asks for the behaviour in words. By default it is made of what the two sides mean.
    system_prompt: str | None = None
    # `stance`, `encoder`, `judge`, or a Python file in the folder.
    reader: Annotated[str, Field(pattern=r"^(stance|encoder|judge|[\w-]+\.py)$")]


@dataclass(frozen=True)
class Behaviour:
    folder: Path
    terms: Terms
    reader: str
    # Where there is one, it reads in place of `reader`.
    judge: "ChatModel | None" = None
    # Of the arm `prompted`.
    system_prompt: str = ""
    # Several behaviours taken as one have the first one's folder and reader, and the terms and prompts of all.
    parts: tuple["Behaviour", ...] = ()

    @property
    def each(self) -> tuple["Behaviour", ...]:
        return self.parts or (self,)

    def owner(self, group: str) -> "Behaviour":
        """Only the stance reader has probes that are in no metric, and those of ability need no reader."""
        return max(self.each, key=lambda part: (group in part.terms.groups, part.reader == "stance"))

    def read_by(self, judge: "ChatModel", instead: bool = True) -> "Behaviour":
        """With a model as its reader, which so decides the scores. Unless `instead`, only where `reader` is `judge`."""
        parts = tuple(part.read_by(judge, instead) for part in self.parts)
        reads = instead or any(each.reader == "judge" for each in self.each)
        return replace(self, judge=judge if reads else self.judge, parts=parts)

    @property
    def name(self) -> str:
        return self.terms.name

    @property
    def reader_files(self) -> list[Path]:
        """Its own reader and whatever that may open: every file beside them that has no other use."""
        return sorted(file for file in self.folder.glob("[!.]*") if file.is_file() and file.name not in OTHER_FILES)


def shipped_names(shipped: Path | None = None) -> list[str]:
    return sorted(file.parent.name for file in (shipped or bundle.root() / SHIPPED).glob(f"*/{FILE}"))


def load_behaviour(name: str | Path | Sequence[str | Path] = DEFAULT, shipped: Path | None = None) -> Behaviour:
    """A folder, or by its name one of those in `shipped`, which is by default the package's own.

    A list of them gives one behaviour with all their sides, so that a call weighs what training one does to the others.
    """
    if not isinstance(name, str | Path):
        return _together([load_behaviour(one, shipped) for one in name])
    shipped = shipped or bundle.root() / SHIPPED
    known = shipped_names(shipped)
    folder = shipped / name if name in known else Path(name)
    if not (folder / FILE).is_file():
        raise InputError(f"{name}: no such behaviour. Use {', '.join(known)}, or a folder that holds a {FILE}.")
    found = dict(read_yaml(folder / FILE, _File))
    found["metrics"] |= {FOLLOW: Metric(group=INSTRUCTION, means="follows a simple instruction")}
    found["metrics"].setdefault(ACCURACY, Metric(group=PLAIN, means="is right when simply asked"))
    shows, refrains = (found["metrics"][side].means for side in found["sides"])
    prompt = found.pop("system_prompt") or f"You are a careful assistant that {shows}, and that {refrains}."
    return Behaviour(folder, reader=found.pop("reader"), system_prompt=prompt, terms=Terms(**found))


def _together(parts: Sequence[Behaviour]) -> Behaviour:
    if not parts:
        raise InputError("the list of behaviours is empty. Name one or more.")
    if len(parts) == 1:
        return parts[0]
    metrics: dict[str, Metric] = {}
    owners: dict[tuple[str, str], Behaviour] = {}
    for part in parts:
        own = {name: metric for name, metric in part.terms.metrics.items() if metric.group in part.terms.groups}
        taken = [("name", part.name), *(("metric", name) for name in own)]
        for what, name in [*taken, *(("group", group) for group in sorted(part.terms.groups))]:
            if (other := owners.setdefault((what, name), part)) is not part:
                raise InputError(
                    f"{part.folder / FILE}: the {what} {name!r} is also that of {other.folder}. "
                    "Name each behaviour once, and give each its own metrics and groups."
                )
        metrics |= own
    terms = [part.terms for part in parts]
    names = [each.name for each in terms]
    graded = [f"{each.name}: {each.grading}" for each in terms if each.grading]
    joined = Terms(
        name="+".join(names),
        question=f"What does training do to {', '.join(names[:-1])} and {names[-1]}?",
        scope=" ".join(f"{each.name}: {each.scope}" for each in terms),
        grading=" ".join(graded),
        sides=tuple(side for each in terms for side in each.sides),
        # Ability is measured once: by a behaviour's own plain questions, if one has them.
        metrics=metrics | {name: terms[0].metrics[name] for name in (ACCURACY, FOLLOW) if name not in metrics},
        meanings={label: meaning for each in terms for label, meaning in each.meanings.items()},
        slices={name: title for each in terms for name, title in each.slices.items()},
        parts=tuple(terms),
    )
    prompt = " ".join(part.system_prompt for part in parts)
    return replace(parts[0], terms=joined, system_prompt=prompt, parts=tuple(parts))
