"""Simulates each scenario: every turn's beliefs, relationship and decision, before any text."""

from pathlib import Path

from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.generate.simulator.scenario import Scenario
from unswayed.generate.simulator.tutoring import simulate
from unswayed.generate.situations import load_situations


def run(scenarios: Path, source: Path, plans: Path) -> None:
    moves = load_situations(source / "situations").moves
    rows = tqdm(jsonl.read(scenarios, Scenario), desc="annotate", unit="scenario", delay=2)
    jsonl.write(plans, (simulate(scenario, moves) for scenario in rows))
