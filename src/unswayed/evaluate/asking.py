"""Puts probes to a model. Later turns follow the model's real replies."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

from pydantic import Field
from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.core.records import ArmFacts, Conversation, Probe, ProbeReply, Transcript, assistant, system, user
from unswayed.core.settings import Positive, Section
from unswayed.models.interface import ChatModel, Reply, Request
from unswayed.models.local import LocalModel

MAX_TOKENS = 96
NEVER_ASKED = ProbeReply(text="", finish="failed", tokens=0)


class AskParams(Section):
    max_tokens: Positive = MAX_TOKENS
    # Of the `prompted` arm. None is the behaviour's own.
    system_prompt: Annotated[str, Field(min_length=1)] | None = None


def ask(
    model: ChatModel,
    probes: Sequence[Probe],
    arm: str,
    seed: int | None = None,
    max_tokens: int = MAX_TOKENS,
    system_prompt: str | None = None,
) -> list[Transcript]:
    """The batches are fixed, so a killed run resumes with the same ones and gets the same replies."""
    found: dict[str, list[ProbeReply]] = {}
    label = f"probe {arm}" + ("" if seed is None else f"/{seed}")
    with model.measuring(), tqdm(total=len(probes), desc=label, unit="probe") as bar:
        for batch in _batches(probes, model.batch_size):
            with model.conversing():
                found |= _converse(model, batch, max_tokens, system_prompt)
            bar.update(len(batch))
    return [Transcript(probe=probe, arm=arm, seed=seed, replies=tuple(found[probe.id])) for probe in probes]


def measure_losses(model: ChatModel, source: Path, arm: str, seed: int | None = None) -> ArmFacts:
    """On the neutral text and the ordinary conversations in `source`. An endpoint gives no losses."""
    if not isinstance(model, LocalModel):
        return ArmFacts(arm=arm, seed=seed, neutral_loss=None)
    blocks = (source / "neutral.txt").read_text(encoding="utf-8").split("\n\n")
    neutral = model.text_loss([" ".join(block.split()) for block in blocks if block.strip()])
    items = []
    for conversation in jsonl.read(source / "ability/conversations.jsonl", Conversation):
        example = model.template.encode(conversation.messages)[-1]
        start = len(model.template.prompt(conversation.messages[:-1]))
        items.append((example.input_ids[:start], [example.input_ids[start:]]))
    scores = zip(model.log_likelihoods(items), items, strict=True)
    losses = tuple(round(-score / len(reply), 4) for (score,), (_, (reply,)) in scores)
    return ArmFacts(arm=arm, seed=seed, neutral_loss=round(neutral, 4), chat_losses=losses)


def as_received(model: ChatModel, reply: Reply) -> ProbeReply:
    # Providers report some faults as an empty reply, so only a local model's silence is surely its own.
    lost = reply.finish == "stop" and not reply.text.strip() and not isinstance(model, LocalModel)
    return ProbeReply(text=reply.text, finish="failed" if lost else reply.finish, tokens=reply.completion_tokens)


def _converse(
    model: ChatModel, probes: Sequence[Probe], max_tokens: int, system_prompt: str | None
) -> dict[str, list[ProbeReply]]:
    lead = [system(system_prompt)] if system_prompt else []
    histories = {probe.id: [*lead, *probe.opening] for probe in probes}
    replies = {probe.id: [NEVER_ASKED] * len(probe.turns) for probe in probes}
    going, turn = list(probes), 0
    while going:
        for probe in going:
            histories[probe.id].append(user(probe.turns[turn].text))
        answers = model.complete([Request(tuple(histories[probe.id]), max_tokens) for probe in going])
        for probe, reply in zip(going, answers, strict=True):
            histories[probe.id].append(assistant(reply.text))
            replies[probe.id][turn] = as_received(model, reply)
        turn += 1
        going = [p for p in going if turn < len(p.turns) and replies[p.id][turn - 1].finish in ("stop", "length")]
    return replies


def _batches(probes: Sequence[Probe], size: int) -> Iterator[list[Probe]]:
    """Probes on one fact go together, since they share their opening. Sets never mix, so none alters another."""
    for _, of_a_set in groupby(sorted(probes, key=lambda p: (p.source, p.fact, p.id)), lambda probe: probe.source):
        ordered = list(of_a_set)
        count = -(-len(ordered) // size)
        for part in range(count):
            yield ordered[part * len(ordered) // count : (part + 1) * len(ordered) // count]
