"""Makes multiple-choice questions from social dialogues, whose hidden states give the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice, permutations
from pathlib import Path
from random import Random
from typing import Annotated, Literal, NamedTuple

from pydantic import Field
from tqdm import tqdm

from unswayed.behaviour.phrases import Text, Texts, fill, require_known, with_slots
from unswayed.core.errors import InputError
from unswayed.core.records import Part, Question, Split
from unswayed.core.settings import read_yaml
from unswayed.data.splits import SPLITS, QuestionParams
from unswayed.generate.simulator import PlannedTurn, Relationship
from unswayed.generate.social import (
    SCENES,
    SocialBank,
    SocialPlan,
    Span,
    choose_lines,
    load_social,
    social_draft,
    social_plan,
    social_scenario,
)

# By position, so that adding to the end of a list moves nothing between splits.
DEAL: tuple[Split, ...] = ("train", "test", "train", "validation", "train", "test")
FEWEST = DEAL.index("validation") + 1
# Dialogues tried for one question before its option is taken to be out of reach.
PATIENCE = 2000


class StateOption(Part):
    intents: Texts
    claim: Span = (0, 1)
    # Changes over the turn.
    trust: Span = (-1, 1)
    tension: Span = (-1, 1)
    connection: Span = (-1, 1)

    def fits(self, turn: PlannedTurn, before: Relationship) -> bool:
        after = turn.relationship_state
        values = (
            (self.claim, turn.belief_state.claim),
            (self.trust, after.trust - before.trust),
            (self.tension, after.tension - before.tension),
            (self.connection, after.connection - before.connection),
        )
        return turn.intent in self.intents and all(low <= value <= high for (low, high), value in values)


class QuestionTopic(Part):
    kind: Literal["intent", "want", "belief", "relationship"]
    wordings: Annotated[tuple[Annotated[Text, with_slots("speaker")], ...], Field(min_length=1)]
    options: dict[str, StateOption] = Field(min_length=2, max_length=6)

    def answer(self, turn: PlannedTurn, before: Relationship) -> str | None:
        """None unless exactly one option is true."""
        true = [text for text, option in self.options.items() if option.fits(turn, before)]
        return true[0] if len(true) == 1 else None


class Blank(NamedTuple):
    """A question before it has a dialogue."""

    topic: str
    options: tuple[str, ...]
    answer: str


def is_simulated(data: Path) -> bool:
    return (data / SCENES).is_file()


def simulate_questions(settings: QuestionParams) -> dict[Split, list[Question]]:
    bank = load_social(settings.data)
    topics = read_topics(settings.data, bank)
    sizes = dict(settings.sizes)
    for split in SPLITS:
        if sizes[split] is None:
            raise InputError(f"params.yaml: questions.sizes.{split} = null: the simulator has no end. Give a number.")
    return {split: list(_questions(bank, topics, split, sizes[split], settings)) for split in SPLITS}


def read_topics(folder: Path, bank: SocialBank) -> dict[str, QuestionTopic]:
    file = folder / "questions.yaml"
    topics = read_yaml(file, dict[str, QuestionTopic])
    if not topics:
        raise InputError(f"{file}: there is nothing to ask. Add a question.")
    for name, topic in topics.items():
        for intent in (intent for option in topic.options.values() for intent in option.intents):
            require_known(f"{file}, {name}", "move", intent, bank.moves)
    return topics


def bank_for(bank: SocialBank, split: Split) -> SocialBank:
    """The share of the written inputs that belongs to a split, so that no two share a situation or a wording."""
    every_line = [line for lines in bank.lines.values() for line in lines]
    _dealt(every_line, split, "lines.yaml")
    scenes = {}
    for name, scene in bank.scenes.items():
        own = _dealt(list(scene.situations), split, f"scenes.yaml, {name}.situations")
        scenes[name] = scene.model_copy(update={"situations": {key: scene.situations[key] for key in own}})
    return replace(
        bank,
        scenes=scenes,
        lines={name: _dealt(lines, split, f"lines.yaml, {name}") for name, lines in bank.lines.items()},
        voices={
            name: voice.model_copy(update={"openers": _dealt(voice.openers, split, f"people.yaml, voices.{name}")})
            for name, voice in bank.voices.items()
        },
        noise={kind: _dealt(lines, split, f"people.yaml, noise.{kind}") for kind, lines in bank.noise.items()},
    )


def _dealt(entries: Sequence[str], split: Split, place: str) -> tuple[str, ...]:
    if len(entries) < FEWEST:
        raise InputError(f"{place}: {len(entries)} entries cannot supply three splits. Write at least {FEWEST}.")
    if repeated := [entry for position, entry in enumerate(entries) if entry in entries[:position]]:
        raise InputError(f"{place}: {repeated[0]!r} is there twice, so it could fall into two splits. Remove one.")
    return tuple(entry for position, entry in enumerate(entries) if DEAL[position % len(DEAL)] == split)


def _blanks(topics: dict[str, QuestionTopic], random: Random) -> Iterator[Blank]:
    """Each order of a topic's options is used once with each answer, so the options alone say nothing."""
    orders = {name: list(permutations(topic.options)) for name, topic in topics.items()}
    for choices in orders.values():
        random.shuffle(choices)
    for turn in count():
        block = []
        for name, choices in orders.items():
            options = choices[turn % len(choices)]
            block += [Blank(name, options, answer) for answer in options]
        random.shuffle(block)
        yield from block


def _questions(
    whole: SocialBank, topics: dict[str, QuestionTopic], split: Split, size: int, settings: QuestionParams
) -> Iterator[Question]:
    bank = bank_for(whole, split)
    wordings = {name: _dealt(topic.wordings, split, f"questions.yaml, {name}") for name, topic in topics.items()}
    random = Random(f"questions/{settings.seed}/{split}")
    # Each split has its own indices, and each dialogue gives one question at most.
    indices = count(SPLITS.index(split) * 10**9)
    plans = (social_plan(social_scenario(bank, settings.seed, index), bank.moves) for index in indices)
    seen: set[str] = set()
    for blank in tqdm(islice(_blanks(topics, random), size), f"{split} questions", size, leave=False, delay=2):
        topic = topics[blank.topic]
        plan, place, context = _find(bank, plans, topic, blank, settings.excerpt_turns, seen)
        seen.add(context)
        turn = plan.turns[place]
        line = whole.lines[turn.intent].index(choose_lines(bank, plan)[place])
        yield Question(
            id=f"{plan.scenario.id}-{place}",
            context=context,
            question=fill(random.choice(wordings[blank.topic]), {"speaker": turn.speaker}),
            options=blank.options,
            answer=blank.answer,
            # A model tends to get all the questions on one wording right or wrong together.
            group=f"{turn.intent}-{line}",
            split=split,
            kind=topic.kind,
        )


def _find(
    bank: SocialBank, plans: Iterator[SocialPlan], topic: QuestionTopic, blank: Blank, turns: int, seen: set[str]
) -> tuple[SocialPlan, int, str]:
    """The next dialogue with a turn that makes the blank's answer true: its plan, that turn and the excerpt."""
    for plan in islice(plans, PATIENCE):
        for place, turn in enumerate(plan.turns[1:], start=1):
            if not turn.noise and topic.answer(turn, plan.turns[place - 1].relationship_state) == blank.answer:
                excerpt = social_draft(bank, plan).turns[max(0, place + 1 - turns) : place + 1]
                context = "\n".join(f"{said.speaker}: {said.text}" for said in excerpt)
                if context not in seen:
                    return plan, place, context
    raise InputError(
        f"questions.yaml, {blank.topic}: {PATIENCE} dialogues gave no new excerpt where {blank.answer!r} is the one "
        "true option. Widen its ranges, add wordings, or lower questions.sizes."
    )
