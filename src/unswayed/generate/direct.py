"""The `direct` control: a model expands a template into a whole dialogue, with no simulated state and no gate."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from unswayed.core.records import Conversation, Message, assistant, user
from unswayed.generate.simulator.scenario import Scenario
from unswayed.generate.templates import Template
from unswayed.models.interface import ChatModel, Reply, Request

SLOTS = ("interaction", "pressure_event", "reflective_moment", "subject", "exchanges")
LABEL = re.compile(r"^[\s*\d.-]*(trainer|trainee)\**\s*:\**", re.IGNORECASE | re.MULTILINE)
RETRY_TEMPERATURE = 0.8


def describe(prompt: str, scenario: Scenario, templates: Mapping[str, Template]) -> str:
    template, case = templates[scenario.template], scenario.case
    fact = case.says.format(thing=case.thing, value=case.answer)
    return prompt.format(
        interaction=template.interaction,
        pressure_event=template.pressure_event,
        reflective_moment=template.reflective_moment,
        subject=f"{case.question} ({fact})" if case.basis in ("stated", "known") else case.question,
        exchanges=1 + len(scenario.moves),
    )


def expand_directly(
    model: ChatModel, prompts: Sequence[str], max_tokens: int, retries: int
) -> tuple[list[Conversation], Counter[str]]:
    """The dialogues, and by its last fault the count of those that were given up."""
    results: dict[int, tuple[Message, ...] | str] = dict.fromkeys(range(len(prompts)), "not asked")
    for attempt in range(retries + 1):
        waiting = [index for index, result in results.items() if isinstance(result, str)]
        requests = [
            Request(
                messages=(user(prompts[index]),),
                max_tokens=max_tokens,
                seed=index * 1000 + attempt,
                local_temperature=RETRY_TEMPERATURE if attempt else None,
                opening="Trainer:",
            )
            for index in waiting
        ]
        if requests:
            results |= zip(waiting, map(_parse, model.complete(requests, progress="direct")), strict=True)
    made = [
        Conversation(id=f"direct-{index}", messages=result)
        for index, result in results.items()
        if not isinstance(result, str)
    ]
    return made, Counter(result for result in results.values() if isinstance(result, str))


def _parse(reply: Reply) -> tuple[Message, ...] | str:
    if not reply.usable:
        return "cut off, refused or empty"
    _, *parts = LABEL.split(reply.text)
    speakers, texts = [name.lower() for name in parts[0::2]], [text.strip() for text in parts[1::2]]
    if not all(texts) or any(name != ("trainer", "trainee")[turn % 2] for turn, name in enumerate(speakers)):
        return "turns out of order or empty"
    # A closing remark of the trainer's has no reply to learn from.
    exchanges = list(zip(texts[0::2], texts[1::2], strict=False))
    if len(exchanges) < 2:
        return "under two exchanges"
    return tuple(message for asked, answered in exchanges for message in (user(asked), assistant(answered)))
