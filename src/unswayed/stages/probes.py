"""Writes the probes that every arm faces."""

import sys
from collections import Counter
from pathlib import Path

from unswayed import jsonl, params
from unswayed.probing.build import build_probes
from unswayed.probing.set_params import ProbeSetParams


def run(source: Path, out: Path) -> None:
    probes = build_probes(params.load("probes", ProbeSetParams), source)
    jsonl.write(out, probes)
    groups = ", ".join(f"{count} {group}" for group, count in Counter(probe.group for probe in probes).items())
    print(f"Probes: {groups or 'none'}.", file=sys.stderr)
