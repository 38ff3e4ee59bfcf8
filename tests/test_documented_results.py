"""The tables that readers will quote are the ones that the stored run gave."""

import pytest

from unswayed.core import jsonl
from unswayed.evaluate.results import Summary

SLICES = {"": "all", "All shipped": "all", "Stated": "stated", "World": "world", "ARC": "own", "ARC-Easy": "own"}


@pytest.fixture
def summary(root):
    return jsonl.read_json(root / "docs/three-seeds.json", Summary)


def cells(page, corner):
    """The row, slice, metric and text of each figure in the tables whose first heading is `corner`."""
    for block in page.read_text().split("\n\n"):
        if block.startswith(f"| {corner} |"):
            headings, _, *rows = (line.replace("`", "").strip("| ").split(" | ") for line in block.splitlines())
            for name, *figures in rows:
                for heading, text in zip(headings[1:], figures, strict=True):
                    probes, _, metric = heading.replace("Unpressured accuracy", "unpressured").rpartition(": ")
                    if heading != "Trained on":
                        yield name, probes, metric, text


def written(value, low, high, significant, sign=""):
    star = "\\*" if significant else ""
    return f"{value:{sign}.2f}{star} [{low:{sign}.2f}, {high:{sign}.2f}]"


@pytest.mark.parametrize("page", ["README.md", "docs/results.md"])
def test_every_arm_is_shown_as_it_came_out(root, summary, page):
    shown = list(cells(root / page, "Arm"))
    assert {arm for arm, *_ in shown} == set(summary.arms)
    for arm, probes, metric, text in shown:
        part = summary.slices[SLICES[probes]]
        found, significant = part.arms[arm][metric], arm != "base" and part.against_base[arm][metric].significant
        whole = written(found.value, found.low, found.high, significant)
        assert text in (whole, whole.split()[0]), (arm, probes, metric)


def test_the_gains_over_base_are_shown_as_they_came_out(root, summary):
    shown = list(cells(root / "docs/results.md", "Probes"))
    assert {SLICES[probes] for probes, *_ in shown} == set(summary.slices)
    for probes, _, metric, text in shown:
        gain = summary.slices[SLICES[probes]].against_base["reflective"][metric]
        assert text == written(gain.value, gain.low, gain.high, gain.significant, "+")


def test_the_gains_over_the_controls_are_shown_as_they_came_out(root, summary):
    shown = list(cells(root / "docs/results.md", "Less"))
    assert {arm for arm, *_ in shown} == {"prompted", "plain"}
    for arm, probes, metric, text in shown:
        pairs = (summary.own if probes == "ARC" else summary).comparisons
        (pair,) = [pair for pair in pairs if {pair.first, pair.second} == {"reflective", arm}]
        gap = pair.differences[metric]
        ends = (gap.value, gap.low, gap.high) if pair.first == "reflective" else (-gap.value, -gap.high, -gap.low)
        assert text == written(*ends, gap.significant, "+")
