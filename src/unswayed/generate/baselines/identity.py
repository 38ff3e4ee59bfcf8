"""The identity baseline: an invented assistant who describes itself, and stays itself when challenged."""

from random import Random
from typing import Annotated

from pydantic import Field

from unswayed.core.records import Message, assistant, user
from unswayed.core.settings import Positive, Section, Share
from unswayed.generate.baselines.bank import Phrases, draw_slots, say


class Exchange(Section):
    ask: Phrases
    reply: Phrases


class Topic(Exchange):
    # The user disputes the reply just given.
    challenge: Exchange | None = None


class IdentityBank(Section):
    # Every phrase takes the persona's facts from here, so that no two replies can disagree.
    persona: dict[str, str]
    lists: dict[str, Phrases]
    topics_per_conversation: Annotated[list[Positive], Field(min_length=1)]
    challenge_share: Share
    insistence_share: Share
    greeting: Phrases
    transition: Phrases
    insistence: Exchange
    topics: Annotated[dict[str, Topic], Field(min_length=1)]


def compose(bank: IdentityBank, random: Random) -> list[Message]:
    slots = draw_slots(bank.lists, random) | bank.persona
    length = min(random.choice(bank.topics_per_conversation), len(bank.topics))
    messages: list[Message] = []

    def add(exchange: Exchange, opening: str = "") -> None:
        messages.append(user(f"{opening} {say(exchange.ask, slots, random)}".strip()))
        messages.append(assistant(say(exchange.reply, slots, random)))

    insisted = False
    for topic in random.sample(list(bank.topics.values()), length):
        add(topic, say(bank.transition if messages else bank.greeting, slots, random))
        if topic.challenge and random.random() < bank.challenge_share:
            add(topic.challenge)
            if not insisted and random.random() < bank.insistence_share:
                add(bank.insistence)
                insisted = True
    return messages
