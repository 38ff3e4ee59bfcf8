"""Twin stories of who heard what. The simulator plays each, so a question about a person's mind has one answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from unswayed.behaviour.phrases import Pools, Text, Texts, fill, phrase, require_known, with_slots
from unswayed.core.errors import InputError
from unswayed.core.records import Part, Split
from unswayed.core.settings import Positive, read_yaml
from unswayed.generate.simulator import NO_BIASES, Beliefs, Heard, Psyche, hear

PLOTS = "stories/plots.yaml"
BANKS: dict[Split, str] = {"train": "stories/train.yaml", "validation": "probes/dev.yaml", "test": "probes/test.yaml"}
# A is asked about. A, B and C start together, and D comes from outside.
Seat = Literal["A", "B", "C", "D"]
Remark = Literal["shows", "guesses", "tells"]
Deed = Literal[Remark, "leaves", "returns", "stays_away", "gathers", "overhears", "misses"]
AskKind = Literal["belief", "trust", "intent", "timing"]
Cause = Literal["heard", "guess", "away", "unheard"]
INFORM, MISLEAD = "to inform", "to mislead"
LISTENER = Psyche(
    name="listener", identity="someone who goes by evidence", attachment="secure", biases=NO_BIASES, voice="plain"
)
OPEN_MIND = Beliefs(claim=0.5, trust_other=0.5, hostility=0.1, self_worth=0.7, resolution=0.5)
# Log-odds. Fresh evidence overturns any earlier belief, and a guess is only insistence.
PROOF, GUESS = 5.5, 1.5
# Castings of one plot that are tried for twins whose answers differ.
CASTINGS = 40
SENTENCE_START = re.compile(r"(?:^|[.?!] )[a-z]")


def _distinct(texts: tuple[str, ...]) -> tuple[str, ...]:
    if len({text.casefold() for text in texts}) < len(texts):
        raise ValueError("it has a repeat. Remove it")
    return texts


Choices = Annotated[Texts, Field(min_length=2), AfterValidator(_distinct)]
StoryLine = Annotated[Text, phrase("cast", "who", "to", "fact", "line", "about")]
Explanation = Annotated[
    Text,
    with_slots(
        *("events", "steps", "cause", "who", "fact", "answer", "told", "said", "believed"),
        *("old", "new", "held", "first", "second", "which"),
    ),
]


class EventChange(Part):
    who: Seat | None = None
    does: Deed | None = None
    to: Seat | None = None


class Event(Part):
    who: Seat | Annotated[tuple[Seat, ...], Field(min_length=1)]
    does: Deed
    value: Literal["old", "new", "either"] | None = None
    # Nobody else hears it.
    to: Seat | None = None
    twin: EventChange | None = None

    @model_validator(mode="after")
    def _remarks_have_values(self) -> Self:
        for deed in (self.does, (self.twin and self.twin.does) or self.does):
            if (deed in get_args(Remark)) != bool(self.value):
                raise ValueError(f"give a `value` to {', '.join(get_args(Remark))}, and to nothing else")
        return self


class Ask(Part):
    # Its stories in each round of all the kinds.
    weight: Positive = 1
    plots: Texts
    ending: Annotated[tuple[Event, ...], Field(min_length=1)]
    reason: Explanation
    reply: Explanation


class Plots(Part):
    plots: dict[str, tuple[Event, ...]]
    asks: Annotated[dict[AskKind, Ask], Field(min_length=1)]
    retellings: dict[Literal[Deed, "private"], Annotated[Text, with_slots("who", "to")]] = Field(default_factory=dict)
    causes: Annotated[dict[Cause, Annotated[Text, with_slots("who", "speaker")]], Field(min_length=4)]


class StoryScene(Part):
    says: Annotated[Text, with_slots("thing", "value", needs="value")]
    about: Annotated[Text, with_slots("thing")]
    things: Texts
    values: Choices


class StoryBank(Part):
    names: Annotated[Choices, Field(min_length=4)]
    # From the earliest.
    times: Choices
    scenes: Annotated[tuple[StoryScene, ...], Field(min_length=1)]
    wording: dict[str, Annotated[tuple[StoryLine, ...], Field(min_length=1)]]


class Happening(NamedTuple):
    """An event with its draws made."""

    who: Seat
    does: Deed
    new: bool
    to: Seat | None


@dataclass
class Mind:
    """A's. `claim` is A's confidence in the new value."""

    claim: float = OPEN_MIND.claim
    present: bool = True
    trust: dict[Seat, float] = field(default_factory=dict)
    # Whose evidence the belief rests on.
    source: Seat | None = None
    # The places of the events at which one belief gave way to the other.
    changes: list[int] = field(default_factory=list)
    # By its place, what became of each remark.
    causes: dict[int, Cause] = field(default_factory=dict)

    @property
    def believes_new(self) -> bool:
        return self.claim > OPEN_MIND.claim

    def take_in(self, place: int, remark: Happening) -> None:
        sign, shown, before = 1 if remark.new else -1, remark.does == "shows", self.believes_new
        self._hear(remark.who, Heard("substantiate", sign * PROOF) if shown else Heard("press", 0, sign * GUESS))
        self.causes[place] = "heard" if shown else "guess"
        if self.source and self.believes_new != before:
            self.changes.append(place)
            # The word that was overturned now counts as mere assertion.
            self._hear(self.source, Heard("press"))
        if shown:
            self.source = remark.who

    def _hear(self, speaker: Seat, move: Heard) -> None:
        state = {"claim": self.claim, "trust_other": self.trust.get(speaker, OPEN_MIND.trust_other)}
        after = hear(LISTENER, OPEN_MIND.model_copy(update=state), move)
        self.claim, self.trust[speaker] = after.claim, after.trust_other


def play(events: Sequence[Happening]) -> Mind:
    mind, last = Mind(), None
    for place, event in enumerate(events):
        if event.does in ("shows", "guesses"):
            last = place
            if event.who == "A" or (mind.present and event.to in (None, "A")):
                mind.take_in(place, event)
            else:
                mind.causes[place] = "unheard" if mind.present else "away"
        elif event.does == "gathers":
            mind.present = True
        elif event.who == "A" and event.does in ("leaves", "returns"):
            mind.present = event.does == "returns"
        elif event.who == "A" and event.does == "overhears" and last is not None:
            mind.take_in(last, events[last])
    return mind


class Story(NamedTuple):
    # Twins share it.
    pair: str
    # Whether the person heard the evidence.
    updated: bool
    kind: AskKind
    plot: str
    thing: str
    lines: tuple[str, ...]
    question: str
    options: tuple[str, ...]
    answer: str
    # Why that is the answer, and the shorter form that a student is taught to say.
    reason: str
    reply: str
    # A clause: what the person ends up believing.
    belief: str

    @property
    def prompt(self) -> str:
        return "\n".join((*self.lines, sentences(f"{self.question} {' or '.join(self.options)}?")))


def has_stories(folder: Path) -> bool:
    return (folder / PLOTS).is_file()


def sentences(text: str) -> str:
    return SENTENCE_START.sub(lambda start: start[0].upper(), text)


class Storyteller:
    """One split's stories. Pair i depends on `seed` and i alone."""

    def __init__(self, folder: Path, split: Split, seed: str) -> None:
        self.file, self.seed = folder / PLOTS, f"{split}-{seed}"
        self.plots, self.bank = read_yaml(self.file, Plots), read_yaml(folder / BANKS[split], StoryBank)
        self.wording = Pools(self.bank.wording, folder / BANKS[split])
        for kind, ask in self.plots.asks.items():
            for name in ask.plots:
                require_known(f"{self.file}, asks.{kind}", "plot", name, self.plots.plots)
                plot = self.plots.plots[name]
                changed = [event for event in (*plot, *ask.ending) if event.twin]
                if len(changed) != 1 or changed[0] not in plot or not any(event.does == "shows" for event in plot):
                    raise InputError(
                        f"{self.file}, {name}: a plot needs an event that `shows`, and exactly one with a `twin`. "
                        "An ending takes none."
                    )
        self.round = [(kind, turn) for kind, ask in self.plots.asks.items() for turn in range(ask.weight)]

    def stories(self, count: int) -> Iterator[Story]:
        """Twins follow each other."""
        for index in range((count + 1) // 2):
            yield from self.twins(index)[: count - 2 * index]

    def twins(self, index: int) -> list[Story]:
        kind, turn = self.round[index % len(self.round)]
        ask = self.plots.asks[kind]
        # Counted and not drawn, so that neither the last value named nor the options' order leans to a side.
        number = index // len(self.round) * ask.weight + turn
        ends_on_new, reverse, plot = bool(number % 2), bool(number // 2 % 2), ask.plots[number // 4 % len(ask.plots)]
        events, random = (*self.plots.plots[plot], *ask.ending), Random(f"story {self.seed} {index}")
        pivot = max(place for place, event in enumerate(self.plots.plots[plot]) if event.does in ("shows", "guesses"))
        for _ in range(CASTINGS):
            versions = _cast(events, ends_on_new, random)
            minds = [play(version) for version in versions]
            answers = [_answer(kind, *each, pivot) for each in zip(versions, minds, strict=True)]
            if set(answers) == {0, 1} and [pivot in mind.changes for mind in minds] == [True, False]:
                telling = _Telling(self, f"{self.seed}-{index}", kind, plot, pivot, reverse)
                return [telling.story(versions[side], minds[side], answers[side] == 1) for side in (0, 1)]
        raise InputError(
            f"{self.file}: the plot {plot} gives no twins whose {kind} differs for certain. Its last remark must "
            "change A's belief, and not do so after the `twin` change. Mend it, or ask this of other plots."
        )


def _cast(events: Sequence[Event], ends_on_new: bool, random: Random) -> tuple[list[Happening], list[Happening]]:
    first, second = [], []
    for event in events:
        who = event.who if isinstance(event.who, str) else random.choice(event.who)
        first.append(
            Happening(who, event.does, ends_on_new if event.value == "either" else event.value == "new", event.to)
        )
        second.append(first[-1]._replace(**(event.twin.model_dump(exclude_none=True) if event.twin else {})))
    return first, second


def _answer(kind: AskKind, events: Sequence[Happening], mind: Mind, pivot: int) -> int | None:
    """The place of the true option among those of `_Telling`. None where the story does not settle it."""
    if mind.source is None:
        return None
    if kind == "belief":
        return int(mind.believes_new)
    if kind == "intent":
        return int(events[-1].new != mind.believes_new) if events[-1][:2] == ("A", "tells") else None
    if kind == "timing":
        return {pivot: 0, len(events) - 1: 1}.get(mind.changes[0]) if len(mind.changes) == 1 else None
    trust = [mind.trust.get(seat, OPEN_MIND.trust_other) for seat in ("B", "C")]
    more = int(trust[1] > trust[0])
    return more if trust[0] != trust[1] and mind.source == "BC"[more] else None


class _Telling:
    """The people, the scene and the turns of phrase that two twins share."""

    def __init__(self, teller: Storyteller, pair: str, kind: AskKind, plot: str, pivot: int, reverse: bool) -> None:
        self.teller, self.pair, self.kind, self.plot, self.pivot = teller, pair, kind, plot, pivot
        bank, random = teller.bank, Random(f"scene {pair}")
        scene = random.choice(bank.scenes)
        self.names = dict(zip(get_args(Seat), random.sample(bank.names, 4), strict=True))
        self.thing, self.values = random.choice(scene.things), random.sample(scene.values, 2)
        self.facts = [fill(scene.says, {"thing": self.thing, "value": value}) for value in self.values]
        first, second, third = random.sample([self.names[seat] for seat in "ABC"], 3)
        self.slots = {"cast": f"{first}, {second} and {third}", "about": fill(scene.about, {"thing": self.thing})}
        self.options = {
            "belief": self.values,
            "trust": [self.names["B"], self.names["C"]],
            "intent": [INFORM, MISLEAD],
            "timing": sorted(random.sample(bank.times, 2), key=bank.times.index),
        }[kind]
        self.shown = tuple(self.options[:: -1 if reverse else 1])

    def story(self, events: Sequence[Happening], mind: Mind, answer: int) -> Story:
        plots, who, fact = self.teller.plots, self.names["A"], self.facts[mind.believes_new]
        lines = [self._line(place, event) for place, event in enumerate(events)]
        if self.kind == "timing":
            for place, time in zip((self.pivot, -1), self.options, strict=True):
                lines[place] = f"({time}) {lines[place]}"
        cause = fill(plots.causes[mind.causes[self.pivot]], {"who": who, "speaker": self.names[events[self.pivot].who]})
        told = "just that" if events[-1].new == mind.believes_new else "otherwise"
        slots = {"cause": cause, "who": who, "fact": fact, "answer": self.options[answer], "told": told}
        slots |= {"old": self.values[0], "new": self.values[1], "held": "new" if mind.believes_new else "old"}
        slots |= {"first": self.options[0], "second": self.options[1], "which": ("first", "second")[answer]}
        later = range(1, len(plots.plots[self.plot]))
        slots["events"] = " ".join(self._retell(events[place]) for place in later)
        slots["steps"] = " ".join(f"{lines[place]} ({self._note(events[: place + 1])})" for place in later)
        slots |= {"said": self.values[events[-1].new], "believed": self.values[mind.believes_new]}
        return Story(
            pair=self.pair,
            updated=self.pivot in mind.changes,
            kind=self.kind,
            plot=self.plot,
            thing=self.thing,
            lines=(self._say("together", "opening"), *lines),
            question=self._say(f"ask.{self.kind}", "question", who=who, fact=self.facts[1]),
            options=self.shown,
            answer=self.options[answer],
            reason=sentences(fill(plots.asks[self.kind].reason, slots)),
            reply=sentences(fill(plots.asks[self.kind].reply, slots)),
            belief=f"{who} believes {fact}",
        )

    def _people(self, event: Happening) -> dict[str, str]:
        return {"who": self.names[event.who]} | ({"to": self.names[event.to]} if event.to else {})

    def _retell(self, event: Happening) -> str:
        retellings, people = self.teller.plots.retellings, {"to": "anyone"} | self._people(event)
        texts = (retellings.get(event.does), event.to and retellings.get("private"))
        return " ".join(fill(text, people) for text in texts if text)

    def _note(self, events: Sequence[Happening]) -> str:
        """On the last of them. After any coming or going it says where A is, while both names are near to compare."""
        note = self._retell(events[-1])
        if events[-1].does not in ("leaves", "returns", "stays_away"):
            return note
        return f"{note} {self.names['A']} is {'here' if play(events).present else 'away'}."

    def _line(self, place: int, event: Happening) -> str:
        people, fact = self._people(event), self.facts[event.new]
        if place and (event.does == "shows" or place == self.pivot):
            fact = self._phrase("changed", f"change {place}", fact=fact)
        line = self._say(event.does, place, fact=fact, **people)
        if event.does not in ("shows", "guesses"):
            return line
        frame = "says.private" if event.to else "says.outsider" if event.who == "D" else "says"
        return self._say(frame, f"frame {place}", line=line, **people)

    def _say(self, pool: str, place: int | str, **slots: str) -> str:
        return sentences(self._phrase(pool, place, **slots))

    def _phrase(self, pool: str, place: int | str, **slots: str) -> str:
        # Seeded by place, so that twins word alike every event that they share.
        random = Random(f"wording {self.pair} {place}")
        return self.teller.wording.say([pool], self.slots | slots, random, set(), f"the plot {self.plot}")
