"""An adapter's loss on the held-out part of its own data, beside its base's on the same rows."""

from itertools import groupby

from unswayed.core.records import HeldOutLosses
from unswayed.core.training import HeldOutPart, HeldOutRow
from unswayed.models.local import LocalModel


def held_out_losses(model: LocalModel, part: HeldOutPart) -> HeldOutLosses | None:
    if not part.rows:
        return None
    tuned, base = (_losses(each, part) for each in (model, model.with_adapter(None)))
    return HeldOutLosses(groups=tuple(row.group for row in part.rows), tuned=tuned, base=base)


def _losses(model: LocalModel, part: HeldOutPart) -> tuple[float, ...]:
    replies = [_replies(row) for row in part.rows]
    scores = iter(model.log_likelihoods([(prompt, [reply]) for row in replies for prompt, reply in row]))
    # Or two copies of the weights would be in memory at once.
    model.release()
    return tuple(round(-sum(next(scores)[0] for _ in row) / sum(len(reply) for _, reply in row), 4) for row in replies)


def _replies(row: HeldOutRow) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Each run of trained tokens, after all that comes before it."""
    found = []
    for example in row.examples:
        start = 0
        for trained, run in groupby(example.weights, bool):
            end = start + len(list(run))
            if trained:
                found.append((example.input_ids[:start], example.input_ids[start:end]))
            start = end
    return found
