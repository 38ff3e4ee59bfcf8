"""`unswayed compare REV1 REV2`"""

import argparse
import sys

from unswayed.core.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="REV1", help="a commit, an experiment's name, or `workspace`")
    parser.add_argument("new", metavar="REV2", help="the same; each change is REV2 less REV1")


def run(args: argparse.Namespace) -> None:
    from unswayed.report.table import columns
    from unswayed.study.changes import changes
    from unswayed.study.revisions import history

    with history() as study:
        found = changes(study.revision(args.old), study.revision(args.new), lambda text: print(text, file=sys.stderr))
    if not found:
        raise InputError(
            f"{args.old} and {args.new} have no arm that faced the same probes or questions, so nothing can be paired. "
            "Run both with the same probes."
        )
    rows = [["on", "arm", "metric", args.old, args.new, "change", "95% interval", "detectable", "call"]]
    for change in found:
        gap = change.difference
        rows.append(
            [
                change.on,
                change.arm,
                change.metric,
                f"{change.before:.3f}",
                f"{change.after:.3f}",
                f"{gap.value:+.3f}",
                f"[{gap.low:+.3f},{gap.high:+.3f}]",
                "over 1" if gap.detectable is None else f"{gap.detectable:.3f}",
                "within noise" if not gap.significant else "rose" if gap.value > 0 else "fell",
            ]
        )
    print(columns(rows))
    real = sum(change.difference.significant for change in found)
    print(f"\n{real} of {len(found)} changes are beyond noise. The intervals hold jointly over all {len(found)}.")
