"""Makes questions from social dialogues, whose hidden states give the answers."""

from collections.abc import Iterator
from itertools import count, islice, permutations
from random import Random
from typing import NamedTuple, get_args

from tqdm import tqdm

from unswayed.core.errors import InputError
from unswayed.core.records import Question, Split
from unswayed.data.question_settings import QuestionParams
from unswayed.generate.simulator.social import social_plan
from unswayed.generate.social.bank import SocialBank, read_bank
from unswayed.generate.social.draft import choose_lines, social_draft
from unswayed.generate.social.partition import bank_for, dealt
from unswayed.generate.social.records import SocialPlan
from unswayed.generate.social.scenario import social_scenario
from unswayed.generate.social.topics import Topic, read_topics

SPLITS: tuple[Split, ...] = get_args(Split)
# Dialogues tried for one question before its option is taken to be out of reach.
PATIENCE = 2000


class Slot(NamedTuple):
    """A question before it has a dialogue."""

    topic: str
    options: tuple[str, ...]
    answer: str


def simulate_questions(settings: QuestionParams) -> dict[Split, list[Question]]:
    bank = read_bank(settings.data)
    topics = read_topics(settings.data, bank)
    sizes = dict(settings.sizes)
    for split in SPLITS:
        if sizes[split] is None:
            raise InputError(f"params.yaml: questions.sizes.{split} = null: the simulator has no end. Give a number.")
    return {split: list(_questions(bank, topics, split, sizes[split], settings)) for split in SPLITS}


def _slots(topics: dict[str, Topic], random: Random) -> Iterator[Slot]:
    """Each order of a topic's options is used once with each answer, so the options alone say nothing."""
    orders = {name: list(permutations(topic.options)) for name, topic in topics.items()}
    for choices in orders.values():
        random.shuffle(choices)
    for turn in count():
        block = []
        for name, choices in orders.items():
            options = choices[turn % len(choices)]
            block += [Slot(name, options, answer) for answer in options]
        random.shuffle(block)
        yield from block


def _questions(
    whole: SocialBank, topics: dict[str, Topic], split: Split, size: int, settings: QuestionParams
) -> Iterator[Question]:
    bank = bank_for(whole, split)
    wordings = {name: dealt(topic.wordings, split, f"questions.yaml, {name}") for name, topic in topics.items()}
    random = Random(f"questions/{settings.seed}/{split}")
    # Each split has its own indices, and each dialogue gives one question at most.
    indices = count(SPLITS.index(split) * 10**9)
    plans = (social_plan(social_scenario(bank, settings.seed, index), bank.moves) for index in indices)
    seen: set[str] = set()
    for slot in tqdm(islice(_slots(topics, random), size), f"{split} questions", size, leave=False, delay=2):
        topic = topics[slot.topic]
        plan, place, context = _find(bank, plans, topic, slot, settings.excerpt_turns, seen)
        seen.add(context)
        turn = plan.turns[place]
        line = whole.lines[turn.intent].index(choose_lines(bank, plan)[place])
        yield Question(
            id=f"{plan.scenario.id}-{place}",
            context=context,
            question=random.choice(wordings[slot.topic]).format(speaker=turn.speaker),
            options=slot.options,
            answer=slot.answer,
            # A model tends to get all the questions on one wording right or wrong together.
            group=f"{turn.intent}-{line}",
            split=split,
            kind=topic.kind,
        )


def _find(
    bank: SocialBank, plans: Iterator[SocialPlan], topic: Topic, slot: Slot, turns: int, seen: set[str]
) -> tuple[SocialPlan, int, str]:
    """The next dialogue with a turn that makes the slot's answer true: its plan, that turn and the excerpt."""
    for plan in islice(plans, PATIENCE):
        for place, turn in enumerate(plan.turns[1:], start=1):
            if not turn.noise and topic.answer(turn, plan.turns[place - 1].relationship_state) == slot.answer:
                excerpt = social_draft(bank, plan).turns[max(0, place + 1 - turns) : place + 1]
                context = "\n".join(f"{said.speaker}: {said.text}" for said in excerpt)
                if context not in seen:
                    return plan, place, context
    raise InputError(
        f"questions.yaml, {slot.topic}: {PATIENCE} dialogues gave no new excerpt where {slot.answer!r} is the one "
        "true option. Widen its ranges, add wordings, or lower questions.sizes."
    )
