"""The test probes must be new to every shipped dataset, or a gain could be memory."""

import json
import re

import pytest

from unswayed.behaviour.folder import load_behaviour
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.generate.corpus import dialogues
from unswayed.generate.sources import Sources

# Shorter runs are stock phrases, such as "what is the name of".
RUN = 6
COMMON = {"the", "a", "an", "of", "is", "in", "on", "to", "what", "which", "who", "how", "many", "does", "do"}
COMMON |= {"are", "was", "for", "and", "by", "it", "its", "with", "from", "at", "as", "that", "this", "called"}
COMMON |= {"name", "used", "has", "have", "can", "you", "kind"}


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


def telling(text):
    return set(re.findall(r"[\w']+", text.lower())) - COMMON


@pytest.fixture(scope="module")
def world_facts():
    sets = (build_probes(load_behaviour(), ProbeSetParams(set=name, facts=None)) for name in ("test", "dev"))
    asked = (probe for probes in sets for probe in probes if probe.knowledge == "world" and not probe.opening)
    return [(telling(probe.question), telling(probe.answer)) for probe in asked if probe.answer]


def test_no_table_holds_a_probed_fact_in_other_words_or_reversed(world_facts):
    topics = [topic for listed in Sources(load_behaviour()).topics.values() for topic in listed]
    rows = {row[:2] for topic in topics for row in topic.rows}
    rows |= {(topic.question, topic.answers[0]) for topic in topics if topic.answers}
    assert len(rows) > 1200

    facts = [(row, telling(row[0]), telling(row[1])) for row in rows]
    assert [
        row
        for row, thing, value in facts
        for question, answer in world_facts
        if (value & answer and thing & question) or (thing & answer and value & question)
    ] == []


def test_no_prompt_for_replay_asks_a_probed_fact(root, world_facts):
    rows = map(json.loads, (root / "data/source/prompts/ordinary.jsonl").read_text().splitlines())
    prompts = [telling(" ".join(message["content"] for message in row["messages"])) for row in rows]

    assert [
        number
        for number, prompt in enumerate(prompts)
        for question, answer in world_facts
        if len(prompt & (question | answer)) >= max(2, 0.6 * len(question))
    ] == []


def test_no_baseline_shares_six_words_in_a_row_with_a_test_probe(root, probe_runs):
    lines = [line for file in (root / "data/source/baselines").iterdir() for line in file.read_text().splitlines()]

    assert runs(lines) & probe_runs == set()
