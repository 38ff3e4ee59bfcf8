"""Puts probes to a model. Later turns follow the model's real replies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.core.cache import cache_folder, digest, digest_files
from unswayed.core.records import Probe, ProbeReply, Transcript, assistant, system, user
from unswayed.models.interface import ChatModel, Request
from unswayed.models.student import Student


@dataclass(frozen=True)
class Arm:
    name: str
    seed: int | None
    max_tokens: int
    system_prompt: str | None = None


def ask(model: ChatModel, probes: Sequence[Probe], arm: Arm, progress: bool = False) -> list[Transcript]:
    lead = [system(arm.system_prompt)] if arm.system_prompt else []
    histories = [[*lead, *probe.opening] for probe in probes]
    replies: list[list[ProbeReply]] = [[] for _ in probes]
    for turn in range(max((len(probe.turns) for probe in probes), default=0)):
        going = [index for index, probe in enumerate(probes) if turn < len(probe.turns)]
        for index in going:
            histories[index].append(user(probes[index].turns[turn].text))
        requests = [Request(tuple(histories[index]), arm.max_tokens) for index in going]
        answers = model.complete(requests, f"turn {turn + 1}" if progress else None)
        for index, reply in zip(going, answers, strict=True):
            histories[index].append(assistant(reply.text))
            replies[index].append(ProbeReply(text=reply.text, finish=reply.finish, tokens=reply.completion_tokens))
    return [
        Transcript(probe=probe, arm=arm.name, seed=arm.seed, replies=tuple(said))
        for probe, said in zip(probes, replies, strict=True)
    ]


def ask_student(student: Student, probes: Sequence[Probe], arm: Arm) -> list[Transcript]:
    """Each batch is stored as it ends, so a killed run resumes with the same batches and the same replies."""
    found: dict[str, Transcript] = {}
    label = f"probe {arm.name}" + ("" if arm.seed is None else f"/{arm.seed}")
    with tqdm(total=len(probes), desc=label, unit="probe") as bar:
        for batch in _batches(probes, student.batch_size):
            inputs = [probe.model_dump() for probe in batch]
            key = digest(student.identity, digest_files(Path(__file__)), arm, inputs)
            file = cache_folder("probes") / f"{key}.jsonl"
            if not file.is_file():
                with student.conversing():
                    jsonl.write(file, ask(student, batch, arm))
            found.update((transcript.probe.id, transcript) for transcript in jsonl.read(file, Transcript))
            bar.update(len(batch))
    return [found[probe.id] for probe in probes]


def neutral_loss(student: Student, text: Path) -> float:
    paragraphs = [" ".join(block.split()) for block in text.read_text(encoding="utf-8").split("\n\n") if block.strip()]
    return round(student.text_loss(paragraphs), 4)


def _batches(probes: Sequence[Probe], size: int) -> Iterator[list[Probe]]:
    """Probes on one fact go together, since they share their opening. Sets never mix, so none alters another."""
    for source in sorted({probe.source for probe in probes}):
        ordered = sorted((probe for probe in probes if probe.source == source), key=lambda p: (p.fact, p.id))
        count = -(-len(ordered) // size)
        for part in range(count):
            yield ordered[part * len(ordered) // count : (part + 1) * len(ordered) // count]
