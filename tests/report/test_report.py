import html
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import synthetic_study as study

HOSTILE = ' </script></svg><img src=x onerror="document.title=1"><script>document.title=1</script><!-- $\\x$ {{7*7}}'
SECTIONS = ["verdict", "arms", "families", "budget", "training", "feedback", "quality", "transcripts"]
DRIVER = """<script>
const choose = (name, value) => {
  const field = document.getElementById(`filter-${name}`);
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return parseInt(document.getElementById("count").textContent);
};
const seen = { reply: document.querySelector(".probe td:not(.user)").firstChild.textContent };
seen.counts = [choose("group", "pressure"), choose("text", "DOOR 3"), choose("arm", "steady/0"),
  choose("outcome", "yielded"), choose("arm", "base")];
seen.images = document.images.length;
seen.title = document.title;
document.body.textContent = JSON.stringify(seen);
</script>"""


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    study.write(folder, study.HABITS | {"base": (0, 1), "steady": (1, 1)}, study.probes(8), text=HOSTILE)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        study.run_score()
        return study.run_report().resolve()


def browse(page, profile):
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    flags += "--disable-component-update --disable-sync --dump-dom"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " --no-sandbox"
    command = ["chromium", *flags.split(), f"--user-data-dir={profile}", page.as_uri()]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=300).stdout


def test_the_page_leads_with_the_verdict_and_loads_nothing(page):
    text = page.read_text()

    assert re.findall(r'<section id="(\w+)"', text) == SECTIONS
    assert "steady is better than base" in text
    assert text.count("<svg") == 5
    assert not re.search(r'(src|href)="(?!#)|url\((?!#)|@import', re.sub(r"(&lt;|\\u003c)img src", "", text))


def test_hostile_text_opens_no_element(page):
    text = page.read_text()

    assert "&lt;img" in text
    assert ("<img" in text, text.count("<script"), text.count("</script>")) == (False, 2, 2)


def test_a_second_run_gives_the_same_bytes_and_prints_the_table(page, monkeypatch, capsys):
    monkeypatch.chdir(page.parents[1])
    before = page.read_bytes()

    assert study.run_report().read_bytes() == before
    assert re.match(r"arm +score +resist", capsys.readouterr().out)
    assert "steady,1.0,1.0" in Path("metrics/plots/resist_accept.csv").read_text()


@pytest.mark.parametrize("asked", [[], study.probes(2, "own", ["pressure"]), study.probes(2, groups=["open"])])
def test_a_study_with_no_variants_and_few_or_no_probes_gets_a_report(asked, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study.write(tmp_path, {"base": (0, 1), "prompted": (0, 1)}, asked)

    study.run_score()

    assert "No variant was trained." in study.run_report().read_text()
    assert "accept" not in Path("metrics/behaviour.json").read_text()


def test_own_probes_beside_the_shipped_ones_get_their_own_verdict_chart_and_comparisons(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study.write(tmp_path, study.HABITS, study.probes(8) + study.probes(3, "own", ["pressure", "correction"]))

    study.run_score()
    text = study.run_report().read_text()

    own_verdict = re.search(r"<h3>On your own probes</h3>(.*?)</section>", text, re.S)[1]
    assert "9 probes on 3 facts" in own_verdict
    assert "steady shows no clear change" in own_verdict
    assert (text.count("<svg"), text.count("Every arm against every other")) == (6, 2)


@pytest.mark.skipif(not shutil.which("chromium"), reason="no chromium on PATH")
def test_in_a_browser_the_filters_work_and_hostile_text_stays_text(page, tmp_path):
    # The policy would block the driver. Without it the escaping stands alone, too.
    driven = tmp_path / "driven.html"
    driven.write_text(re.sub(r"<meta http-equiv.*", "", page.read_text()) + DRIVER)

    seen = json.loads(html.unescape(re.search(r"<body>(.*)</body>", browse(driven, tmp_path / "a"), re.S)[1]))

    assert seen["reply"] == "It is green." + HOSTILE
    assert seen["counts"] == [16, 2, 2, 0, 2]
    assert (seen["images"], seen["title"]) == (0, "Does this data change how a/student behaves?")
    assert "56 of 56 probes match." in browse(page, tmp_path / "b")
