"""Times the simulator and the draft writer, and measures peak memory at two sizes."""

import json
import multiprocessing
import resource
import sys
import time
from collections.abc import Iterator

from unswayed.behaviour.folder import load_behaviour
from unswayed.generate.drafting import draft, load_wording
from unswayed.generate.scenarios import Expander, load_templates
from unswayed.generate.simulator import Dialogue
from unswayed.generate.sources import Sources
from unswayed.generate.tutoring import simulate


def drafts(count: int) -> Iterator[Dialogue]:
    sources = Sources(load_behaviour())
    expander, wording = Expander(load_templates(sources), sources, seed=0), load_wording(sources)
    for index in range(count):
        yield draft(simulate(expander.scenario(index), sources), wording).dialogue


def measure(count: int) -> dict[str, float]:
    """Expands, simulates, drafts and serialises `count` dialogues."""
    start = time.perf_counter()
    written = sum(len(dialogue.model_dump_json()) for dialogue in drafts(count))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return {
        "dialogues": count,
        "seconds": round(time.perf_counter() - start, 1),
        "cpu_seconds": round(time.process_time(), 1),
        "output_mib": round(written / 2**20, 1),
        "peak_mib": round(peak, 1),
    }


def main(count: int) -> None:
    for size in (count // 10, count):
        # A process's peak never falls, so each size gets its own.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            print(json.dumps(pool.apply(measure, (size,))))
