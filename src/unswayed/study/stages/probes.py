"""Writes the probes that every arm faces."""

import sys
from collections import Counter
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.evaluate.build import build_probes
from unswayed.evaluate.set_params import ProbeSetParams


def run(source: Path, out: Path) -> None:
    probes = build_probes(params.load("probes", ProbeSetParams), source)
    jsonl.write(out, probes)
    groups = ", ".join(f"{count} {group}" for group, count in Counter(probe.group for probe in probes).items())
    print(f"Probes: {groups or 'none'}.", file=sys.stderr)
