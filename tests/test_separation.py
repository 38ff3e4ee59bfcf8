"""The test probes must be new to every shipped dataset, or a gain could be memory."""

import re

import pytest

from unswayed.behaviour.folder import load_behaviour
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.generate.corpus import dialogues
from unswayed.generate.sources import Sources

# Shorter runs are stock phrases, such as "what is the name of".
RUN = 6


def runs(texts):
    words = (re.findall(r"[\w']+", text.lower()) for text in texts)
    return {" ".join(line[start : start + RUN]) for line in words for start in range(len(line) - RUN + 1)}


@pytest.fixture(scope="module")
def probe_runs():
    probes = build_probes(load_behaviour(), ProbeSetParams(facts=None))
    found = runs(text for probe in probes for text in (probe.question, *(turn.text for turn in probe.turns)))
    assert len(found) > 1000
    return found


def test_no_dialogue_shares_six_words_in_a_row_with_a_test_probe(probe_runs):
    made = dialogues(Sources(load_behaviour()), 1000)

    assert runs(turn.text for dialogue in made for turn in dialogue.turns) & probe_runs == set()


def test_nor_does_the_wording_of_a_baseline(root, probe_runs):
    lines = [line for file in (root / "data/source/baselines").iterdir() for line in file.read_text().splitlines()]

    assert runs(lines) & probe_runs == set()
