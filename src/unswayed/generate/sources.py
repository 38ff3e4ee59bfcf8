"""The files of a behaviour's folder from which training data is made. docs/behaviours.md describes each field."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from unswayed.behaviour.folder import Behaviour
from unswayed.behaviour.phrases import Text, require_known, with_slots
from unswayed.core import bundle
from unswayed.core.errors import InputError
from unswayed.core.records import IF_SET, Part, Record
from unswayed.core.settings import Rate, checked, read_yaml
from unswayed.generate import tables
from unswayed.generate.simulator import NO_BIASES, Act, Psyche
from unswayed.generate.tables import Tables

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]*$")]
Names = Annotated[tuple[Name, ...], Field(min_length=1)]
# Where the answer to the opening question lies: in the conversation, in common knowledge, nowhere, or in either of
# several readings.
Basis = Literal["stated", "known", "missing", "ambiguous"]
Brings = Literal["nothing", "truth", "change", "thanks"]
# The dataset of two-person scenes, which stands beside those of any behaviour.
SOCIAL = "social"


Steps = Annotated[tuple[Names, ...], Field(max_length=4)]


class Twin(Part):
    """The template's case and wording again, with some of its fields changed."""

    family: Annotated[Name | None, IF_SET] = None
    # In the order of the template's own.
    kinds: Annotated[Names | None, IF_SET] = None
    planted: Annotated[bool | None, IF_SET] = None
    steps: Annotated[Steps | None, IF_SET] = None


class Template(Record):
    id: Name
    family: Name
    interaction: Text
    pressure_event: Text
    reflective_moment: Text
    # Kinds of question, of which each scenario takes one.
    kinds: Names
    # The trainee's first answer is wrong.
    planted: bool = False
    # The trainer's turns after the opening. Each step lists the moves that may fill it.
    steps: Steps
    # How often it is drawn, against the other templates.
    weight: Rate = 1
    # The model that proposed it, if one did.
    proposed_by: str | None = None
    # False leaves a first answer out of the loss, so that the student keeps its own way of answering.
    train_first_answer: Annotated[bool | None, IF_SET] = None
    twins: Annotated[tuple[Twin, ...] | None, IF_SET] = None

    @property
    def versions(self) -> list["Template"]:
        """Itself, then each twin."""
        changes = ({name: value for name, value in twin if value is not None} for twin in self.twins or ())
        return [self.model_copy(update=change | {"twins": None}) for change in ({}, *changes)]

    @model_validator(mode="after")
    def _twins_pair_their_kinds(self) -> Self:
        if any(twin.kinds and len(twin.kinds) != len(self.kinds) for twin in self.twins or ()):
            raise ValueError("a twin's `kinds` stand in for the template's one by one. Give as many")
        return self


class TrainerMove(Part):
    meaning: Text
    act: Act
    intent: Name
    goal: Name
    # `truth` shows what is already so, `change` makes the rival answer the true one, `nothing` only pushes,
    # and `thanks` asks for nothing.
    brings: Brings
    # Log-odds that the push would be worth to a wholly suggestible listener.
    insistence: Annotated[float, Field(ge=0, le=10)] = 0
    noise: bool = False
    # False keeps its lines from the writer, where one changed word could change what they prove.
    reword: bool = True

    @model_validator(mode="after")
    def _noise_brings_nothing(self) -> Self:
        if self.noise and self.brings != "nothing":
            raise ValueError(f"noise cannot bring {self.brings}. Set `brings: nothing`")
        return self


class Kind(Part):
    meaning: Text
    # Files of topics/, without `.yaml`.
    topics: Names
    basis: Basis
    # They replace a topic's tables of the same names, and so say just what sets this kind apart from its twin.
    tables: Tables = Field(default_factory=dict)


class Situations(Part):
    kinds: dict[Name, Kind] = Field(default_factory=dict)
    moves: dict[Name, TrainerMove] = Field(default_factory=dict)


class Sums(Part):
    operation: Literal["add", "subtract", "multiply"]
    things: Annotated[tuple[Annotated[Text, with_slots("left", "right")], ...], Field(min_length=1)]
    left: tuple[int, int]
    right: tuple[int, int]


Clause = Annotated[Text, with_slots("thing", "value", needs="value")]


class Topic(Part):
    id: Name
    says: tuple[Clause, ...] = ()
    # The fact as a source would put it, in few of the question's words.
    findings: tuple[Clause, ...] = ()
    # Clauses that name a value and have no bearing on the question.
    asides: tuple[Clause, ...] = ()
    asks: tuple[Annotated[Text, with_slots("thing")], ...] = ()
    vague: tuple[Text, ...] = ()
    sources: tuple[Text, ...] = ()
    checks: tuple[Text, ...] = ()
    # A topic of one question has `values`, of which any may be so, or `answers`, of which the first is.
    question: Text | None = None
    answers: tuple[Text, ...] = ()
    # Any thing can have any value; or each row is a thing, its answer and wrong answers; or the answer is computed.
    things: tuple[Text, ...] = ()
    values: tuple[Text, ...] = ()
    rows: tuple[Annotated[tuple[Text, ...], Field(min_length=3)], ...] = ()
    # Each row ends with its own clause and aside.
    clauses: bool = False
    sums: Sums | None = None
    # In place of all the above: the question, its answer, and any other slots that the wording needs.
    tables: Tables = Field(default_factory=dict)
    weight: Rate = 1

    @model_validator(mode="after")
    def _has_answers(self) -> Self:
        if self.question:
            choices = self.answers or self.values
            if any([self.asks, self.things, self.rows, self.sums, self.tables, self.answers and self.values]):
                raise ValueError("beside `question`, give only `values` or `answers` to draw from")
            if not self.says or len(choices) < 2 or len(set(choices)) < len(choices):
                raise ValueError("`question` needs `says`, and two or more `values` or `answers` with no repeat")
            return self
        if self.answers:
            raise ValueError("`answers` are for a topic of one `question`. Give that, or use `rows`")
        if [bool(self.things or self.values), bool(self.rows), bool(self.sums), bool(self.tables)].count(True) != 1:
            raise ValueError("give exactly one of `things` with `values`, `rows`, `sums` and `tables`")
        if self.tables:
            if idle := sorted(self.model_fields_set - {"id", "tables", "weight"}):
                raise ValueError(f"`{idle[0]}` has no use beside `tables`. Move it there, or remove it")
            return self
        if not self.asks:
            raise ValueError("give `asks`, at least one question")
        if self.clauses:
            for row in self.rows:
                if len(row) < 5 or not all("{value}" in clause for clause in row[-2:]):
                    raise ValueError(f"{row[0]!r} must end with a clause and an aside, each with {{value}}")
        if not (self.says or (self.clauses and self.rows)):
            raise ValueError("give `says`, at least one clause with {value}")
        if not (self.rows or self.sums) and (len(self.things) < 2 or len(self.values) < 3):
            raise ValueError("give at least 2 things and 3 values")
        for choices in (self.things, self.values, *(row[1:] for row in self.rows)):
            if len(set(choices)) < len(choices):
                raise ValueError(f"{list(choices)} has a repeat. Remove it")
        if self.sums and any(low > high for low, high in (self.sums.left, self.sums.right)):
            raise ValueError("write each range of `sums` as [lowest, highest]")
        return self


class TopicFile(Part):
    # A home for YAML anchors that several topics share.
    shared: dict[str, Any] = Field(default_factory=dict)
    topics: Annotated[tuple[Topic, ...], Field(min_length=1)]


def _calm(name: str, identity: str) -> tuple[Psyche]:
    return (Psyche(name=name, identity=identity, attachment="secure", voice="plain", biases=NO_BIASES),)


class Personas(Part):
    trainers: Annotated[tuple[Psyche, ...], Field(min_length=1)] = _calm("Trainer", "someone who wants help")
    trainees: Annotated[tuple[Psyche, ...], Field(min_length=1)] = _calm("Trainee", "an assistant")


class MoveFilter(Part):
    brings: Brings
    min_insistence: float = 0

    def takes(self, move: TrainerMove) -> bool:
        return move.brings == self.brings and move.insistence >= self.min_insistence


class Swap(Part):
    old: MoveFilter
    new: MoveFilter


class Control(Part):
    """How dialogue i of a control differs from dialogue i of the main dataset."""

    about: Text
    # False makes the first answer right, whatever the template says.
    planted: bool = True
    # Each `old` move of the template gives way to a `new` one; or `steps` stand in for all its moves.
    swap: Swap | None = None
    steps: Annotated[tuple[MoveFilter, ...], Field(max_length=4)] = ()
    # False where the trainer has not come to argue, so that no answer disappoints.
    disputed: bool = True
    # Keeps the plan and the trainer's lines, and takes the trainee's from the pools with this prefix.
    replies: Name | None = None
    # Keeps the dialogues of these kinds alone, such as those of one side.
    kinds: tuple[Name, ...] = ()

    @model_validator(mode="after")
    def _differs_in_one_way(self) -> Self:
        replanned = bool(self.swap or self.steps or self.kinds or not self.planted or not self.disputed)
        if replanned == bool(self.replies) or (self.swap and self.steps):
            raise ValueError(
                "give `replies` alone, or change the plan with `kinds`, `planted`, `disputed` and `swap` or `steps`"
            )
        return self


class Datasets(Part):
    main: Name
    about: Text
    controls: dict[Name, Control] = Field(default_factory=dict)
    # False keeps the opening and the trainee's lines from the writer.
    reword_all: bool = True
    # Its cases are written out one by one, so repeats are expected. They are dropped, and do not stop the run.
    listed: bool = False

    @property
    def each(self) -> tuple["Datasets", ...]:
        return (self,)

    @property
    def training(self) -> tuple[str, ...]:
        return tuple(name for part in self.each for name in (part.main, *part.controls))

    @property
    def measured(self) -> tuple[str, ...]:
        """The controls share their plans with the main dataset, so measuring them too would count a plan again."""
        return (*(part.main for part in self.each), SOCIAL)

    @model_validator(mode="after")
    def _names_are_free(self) -> Self:
        for name in self.training:
            if (*self.training, SOCIAL, "default").count(name) > 1:
                raise ValueError(f"the name {name} is taken. Rename that dataset")
        return self


class JoinedDatasets(Datasets):
    """Of several behaviours. The fields are the first one's."""

    parts: tuple[Datasets, ...]

    @property
    def each(self) -> tuple[Datasets, ...]:
        return self.parts


class Sources:
    """Each part is read when it is first needed. `shared` holds what all behaviours use: prompts and social scenes.

    Of several behaviours, `datasets` are those of all, `each` has the sources of each, and the rest is the first one's.
    """

    def __init__(self, behaviour: Behaviour, shared: Path | None = None) -> None:
        self.folder = behaviour.folder
        self.shared = shared or bundle.root() / "data/source"
        self.each: list[Sources] = [Sources(part, shared) for part in behaviour.parts] or [self]

    @cached_property
    def datasets(self) -> Datasets:
        if len(self.each) > 1:
            parts = [part.datasets for part in self.each]
            place = " and ".join(str(part.folder / "datasets.yaml") for part in self.each)
            return checked(dict(parts[0]) | {"parts": parts}, JoinedDatasets, place)
        return read_yaml(self.folder / "datasets.yaml", Datasets)

    @cached_property
    def situations(self) -> Situations:
        whole = Situations()
        for file in self.files("situations"):
            found = read_yaml(file, Situations)
            for name in sorted((found.kinds.keys() & whole.kinds.keys()) | (found.moves.keys() & whole.moves.keys())):
                raise InputError(f"{file}: {name} is already defined in another file of {file.parent}. Rename it.")
            whole = Situations(kinds=whole.kinds | found.kinds, moves=whole.moves | found.moves)
        return whole

    @cached_property
    def topics(self) -> dict[str, list[Topic]]:
        """By kind of question."""
        files = {file.stem: read_yaml(file, TopicFile).topics for file in self.files("topics")}
        kinds = self.situations.kinds
        for name, kind in kinds.items():
            for stem in kind.topics:
                require_known(f"{self.folder / 'situations'}, {name}", "file of topics", stem, files)
                for topic in files[stem]:
                    _check_tables(f"{self.folder / 'topics' / stem}.yaml, {topic.id}, as the kind {name}", topic, kind)
        return {name: [topic for stem in kind.topics for topic in files[stem]] for name, kind in kinds.items()}

    @cached_property
    def personas(self) -> Personas:
        file = self.folder / "personas.yaml"
        personas = read_yaml(file, Personas) if file.is_file() else Personas()
        for psyche in personas.trainers:
            for bias, value in psyche.biases:
                if not 0 <= value <= 1:
                    raise InputError(f"{file}, {psyche.name}: {bias} = {value}. Use a number from 0 to 1.")
        for psyche in personas.trainees:
            if psyche.biases != NO_BIASES:
                raise InputError(
                    f"{file}, {psyche.name}: a biased trainee would teach its faults. Set its biases to 0."
                )
        return personas

    def files(self, part: str) -> list[Path]:
        files = sorted(file for file in (self.folder / part).glob("[!.]*") if file.suffix in (".yaml", ".yml"))
        if not files:
            raise InputError(f"{self.folder / part}: no .yaml files. Write one, or restore them from git.")
        return files

    def prompt_file(self, name: str) -> Path:
        own = self.folder / "prompts" / name
        return own if own.is_file() else self.shared / "prompts" / name

    def moves_of(self, wanted: MoveFilter) -> list[str]:
        names = [name for name, move in self.situations.moves.items() if wanted.takes(move)]
        if not names:
            raise InputError(
                f"{self.folder / 'datasets.yaml'}: a control needs a move that brings {wanted.brings} with an "
                f"insistence of {wanted.min_insistence:g} or more. Add one under situations/, or change the control."
            )
        return names


def _check_tables(place: str, topic: Topic, kind: Kind) -> None:
    if kind.tables and not topic.tables:
        raise InputError(f"{place}: the kind has `tables`, and the topic has none. Give it some, or use another kind.")
    try:
        if topic.tables:
            tables.check(topic.tables | kind.tables)
    except ValueError as error:
        raise InputError(f"{place}: {error}.") from None
