"""What every variant's data passes through before it is drawn to the budget."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Probe, Question, Record
from unswayed.core.text import Fault, order_fault, text_fault
from unswayed.data.overlap import HeldOut
from unswayed.generate.validation.settings import ScreenParams


class RejectedRow(Record):
    id: str
    reason: str
    detail: str


@dataclass
class Screening:
    """Complete once `screen` has been read to its end."""

    rows_read: int = 0
    rejected: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    rejected_rows: list[RejectedRow] = field(default_factory=list)


def screen(
    conversations: Iterable[Conversation],
    probes: Iterable[Probe],
    test_questions: Iterable[Question],
    limits: ScreenParams,
    report: Screening,
) -> Iterator[Conversation]:
    """Yields the sound conversations unchanged. Raises after the last one if too many were not."""
    held_out = HeldOut(probes, test_questions, limits.overlap_words)
    seen: set[bytes] = set()
    kept = unanswered = 0
    for conversation in conversations:
        report.rows_read += 1
        if fault := _fault(conversation, limits, held_out):
            report.rejected[fault.reason] += 1
            report.rejected_rows.append(RejectedRow(id=conversation.id, reason=fault.reason, detail=fault.detail))
            continue
        kept += 1
        unanswered += conversation.messages[-1].role == "user"
        text = ascii([(message.role, message.content) for message in conversation.messages])
        seen.add(hashlib.blake2b(text.encode(), digest_size=16).digest())
        yield conversation
    if kept > len(seen):
        report.warnings.append(f"{kept - len(seen)} of {kept} conversations duplicate an earlier one. They are kept.")
    if unanswered:
        report.warnings.append(f"{unanswered} of {kept} conversations end on a user's turn, which teaches nothing.")
    _enforce(report, limits)


def _fault(conversation: Conversation, limits: ScreenParams, held_out: HeldOut) -> Fault | None:
    messages = conversation.messages
    turns = messages[1:] if messages and messages[0].role == "system" else messages
    return (
        order_fault([turn.role for turn in turns], "user", "assistant")
        or text_fault([turn.content for turn in turns], limits)
        or held_out.find([message.content for message in messages])
    )


def _enforce(report: Screening, limits: ScreenParams) -> None:
    count = report.rejected.total()
    if not count or count / report.rows_read <= limits.max_rejected_share:
        return
    examples = {row.reason: row for row in reversed(report.rejected_rows)}
    causes = "".join(
        f"\n  {reason}: {times}, such as {examples[reason].id} ({examples[reason].detail})"
        for reason, times in report.rejected.most_common()
    )
    raise InputError(
        f"{count} of {report.rows_read} conversations ({count / report.rows_read:.1%}) were rejected, over "
        f"screen.max_rejected_share = {limits.max_rejected_share}. "
        f"Mend the data, or raise that threshold to train on the rest.{causes}"
    )
