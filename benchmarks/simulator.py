"""Times the simulator and the draft writer, and measures peak memory at two sizes."""

import json
import multiprocessing
import resource
import sys
import time
from collections.abc import Iterator

from unswayed.generate.simulator.state import Dialogue
from unswayed.generate.simulator.tutoring import simulate
from unswayed.generate.situations import load_situations, load_templates
from unswayed.generate.wording import Wording

from unswayed.core import bundle
from unswayed.generate.drafting import draft
from unswayed.generate.scenarios import Expander


def drafts(count: int) -> Iterator[Dialogue]:
    source = bundle.root() / "data/source"
    situations = load_situations(source / "situations")
    expander = Expander(load_templates(source / "templates", situations), source, seed=0)
    wording = Wording(source / "wording")
    for index in range(count):
        yield draft(simulate(expander.scenario(index), situations.moves), wording).dialogue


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
        with multiprocessing.get_context("spawn").TokenizedDataset(1) as pool:
            print(json.dumps(pool.apply(measure, (size,))))
