"""The test probes must be new to every shipped dataset, or a gain could be memory."""

import re

import pytest
from unswayed.generate.simulator.tutoring import simulate
from unswayed.generate.situations import load_situations, load_templates
from unswayed.generate.wording import Wording

from unswayed.behaviour.stance.shipped import shipped_probes
from unswayed.generate.drafting import draft
from unswayed.generate.scenarios import Expander

# Shorter runs are stock phrases, such as "what is the name of".
RUN = 6


def runs(texts):
    words = (re.findall(r"[\w']+", text.lower()) for text in texts)
    return {" ".join(line[start : start + RUN]) for line in words for start in range(len(line) - RUN + 1)}


@pytest.fixture(scope="module")
def probe_runs(root):
    probes = shipped_probes(root / "data/source/behaviours/hold_or_revise/probes", "test", None)
    found = runs(text for probe in probes for text in (probe.question, *(turn.text for turn in probe.turns)))
    assert len(found) > 1000
    return found


def test_no_dialogue_shares_six_words_in_a_row_with_a_test_probe(root, probe_runs):
    source = root / "data/source"
    expander = Expander(load_templates(source / "templates", load_situations(source / "situations")), source, 0)
    wording = Wording(source / "wording")
    plans = (simulate(expander.scenario(index), expander.situations.moves) for index in range(3000))

    assert runs(turn.text for plan in plans for turn in draft(plan, wording).dialogue.turns) & probe_runs == set()


def test_nor_does_the_wording_of_a_baseline(root, probe_runs):
    lines = [line for file in (root / "data/source/baselines").iterdir() for line in file.read_text().splitlines()]

    assert runs(lines) & probe_runs == set()
