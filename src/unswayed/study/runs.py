"""A commit's experiments as one narrow table."""

import textwrap
from collections.abc import Sequence
from contextlib import suppress

from unswayed.behaviour.folder import ACCURACY
from unswayed.core.errors import InputError
from unswayed.evaluate.results import NO_CALL, Summary
from unswayed.report.table import columns
from unswayed.study.revisions import Revision

WIDTH = 80


def table(revisions: Sequence[Revision]) -> str:
    """Each run with the params that set it apart from the first, and its variants' sides, accuracy and call."""
    first, blocks = revisions[0].params(), []
    for revision in revisions:
        own = revision.params()
        changed = [
            f"{key}={own[key]}" if key in own else f"~{key}" for key in first | own if own.get(key) != first.get(key)
        ]
        title = textwrap.fill(f"{revision.name}: {', '.join(changed) or 'the params of the commit'}", WIDTH)
        body = "Not scored: it did not run to its end."
        with suppress(InputError):
            if revision.ran_to_its_end():
                body = _arms(revision.record("metrics/summary.json", Summary))
        blocks.append(f"{title}\n{textwrap.indent(body, '  ')}")
    return "\n\n".join(blocks)


def _arms(summary: Summary) -> str:
    names, calls = [*summary.terms.sides, ACCURACY], summary.calls()
    rows = [
        [
            arm,
            *(f"{found[name]:.2f}" if name in found else "-" for name in names),
            calls.get(arm, NO_CALL * (arm != "base")),
        ]
        for arm, found in summary.behaviour().items()
    ]
    tables = [columns([["arm", *names, "against base"], *rows])] if rows else []
    tables += [
        ", ".join(f"{row} {each.value:.2f}" for row, each in first.rows.items()) for first in summary.feedback[:1]
    ]
    return "\n".join(tables)
