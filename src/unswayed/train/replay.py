"""Replay: the student's own greedy replies to ordinary prompts. Along them it is held to what it was."""

import logging
import random
from collections.abc import Sequence

from tqdm import tqdm

from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Message
from unswayed.core.training import BudgetUnit
from unswayed.data.screening import ScreenParams, faults_of
from unswayed.models.interface import Request
from unswayed.models.local import LocalModel
from unswayed.train.budget import cost

log = logging.getLogger(__name__)

# Prompts are asked in fixed batches of a fixed order, so a larger share finds the earlier ones in the cache.
BATCH = 64
# For what `mix` may yet leave out.
MARGIN = 1.1


def own_replies(
    student: LocalModel, prompts: Sequence[Conversation], tokens: int, unit: BudgetUnit, max_tokens: int
) -> list[Conversation]:
    """Enough to spend `tokens` in one pass, or else a reply to every prompt. Empty and looping ones are left out."""
    order = random.Random(0).sample(prompts, len(prompts))
    kept: list[Conversation] = []
    asked = 0
    with tqdm(total=round(tokens * MARGIN), desc="replay", unit=" tokens", delay=2) as bar:
        spent = 0
        while spent < tokens * MARGIN and (batch := order[asked : asked + BATCH]):
            asked += len(batch)
            replies = student.complete([Request(prompt.messages, max_tokens) for prompt in batch])
            answered = [
                Conversation(id=prompt.id, messages=(*prompt.messages, _turn(reply.text, reply.finish == "stop")))
                for prompt, reply in zip(batch, replies, strict=True)
            ]
            faults = faults_of(answered, ScreenParams())
            sound = [conversation for row, conversation in enumerate(answered) if row not in faults]
            kept += sound
            spent += (added := sum(cost(student.template.encode(one.messages), unit) for one in sound))
            bar.update(added)
    if not kept:
        raise InputError(
            f"replay: none of the {asked} prompts makes a sound conversation with the student's reply, such as "
            f"{order[-1].id} ({[*faults.values()][-1].detail}). Give other prompts."
        )
    cut = sum(not conversation.messages[-1].finished for conversation in kept)
    log.info("replay: %d replies, %d of them cut off; %d more were empty or looped.", len(kept), cut, asked - len(kept))
    return kept


def _turn(text: str, finished: bool) -> Message:
    return Message(role="assistant", content=text, finished=finished, anchor=True)
