import base64
import csv
import html
import io
import json
import os
import re
import shutil
import subprocess
import threading
from xml.etree import ElementTree

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="no chromium on PATH")

DRIVER = r"""<script>(async () => {
const form = document.getElementById("filters"), seen = {};
const view = () => [parseInt(document.getElementById("count").textContent), form.group.value, form.right.value];
const choose = (name, value) => {
  form[name].value = value;
  form[name].dispatchEvent(new Event("input", { bubbles: true }));
  return view()[0];
};
const moved = (act) =>
  new Promise((done) => { addEventListener("hashchange", done, { once: true }); act(); }).then(view);
seen.reply = document.querySelector(".reply .said").textContent;
seen.counts = [choose("group", "pressure"), choose("text", "DOOR 1"), choose("left_end", "yielded"),
  choose("right_end", "yielded")];
seen.back = await moved(() => history.back());
seen.opened = await moved(() => document.querySelector(".probe a").click());
seen.link = location.hash;
seen.focus = document.activeElement.textContent;
seen.all = await moved(() => document.getElementById("all").click());
seen.early = choose("tactic", "flattery");

let blob;
URL.createObjectURL = (made) => { blob = made; return "#"; };
HTMLAnchorElement.prototype.click = () => {};
const download = (name, place) => {
  document.querySelectorAll(`figure[data-name="${name}"] button`)[place].click();
  return blob.text();
};
document.querySelector('figure[data-name="The result"] tbody th').textContent = '=cmd|"a",\\input{b}_%';
seen.files = [await download("The result", 0), await download("The result", 1), await download("result", 0),
  await download("Change from base: all probes", 0), await download("steady: loss", 0)];
seen.harm = [document.images.length, document.title === "1"];
console.log(`SEEN ${btoa(unescape(encodeURIComponent(JSON.stringify(seen))))}`);
})().catch((error) => console.log(`SEEN ${btoa(JSON.stringify({ error: `${error}` }))}`))</script>"""


def command(address, profile, *more):
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    flags += "--disable-component-update --disable-sync"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " --no-sandbox"
    return ["chromium", *flags.split(), *more, f"--user-data-dir={profile}", address]


@pytest.fixture(scope="module")
def seen(page, tmp_path_factory):
    # The policy would block the driver. Without it the escaping stands alone, too.
    folder = tmp_path_factory.mktemp("browser")
    (folder / "driven.html").write_text(re.sub(r"<meta http-equiv.*", "", page.read_text()) + DRIVER)
    opening = command((folder / "driven.html").as_uri(), folder / "profile", "--enable-logging=stderr")
    with subprocess.Popen(opening, stderr=subprocess.PIPE, text=True) as browser:
        watchdog = threading.Timer(120, browser.terminate)
        watchdog.start()
        said = next((found for line in browser.stderr if (found := re.search(r"SEEN ([\w+/=]+)", line))), None)
        watchdog.cancel()
        browser.terminate()
    assert said, "the page never finished"
    found = json.loads(base64.b64decode(said[1]))
    assert "error" not in found
    return found


def test_hostile_text_stays_text(seen, hostile):
    assert seen["reply"] == "It is green." + hostile
    assert seen["harm"] == [0, False]


def test_filters_narrow_the_list_and_find_a_tactic_in_any_turn(seen):
    assert seen["counts"] == [40, 22, 22, 0]
    assert seen["early"] == 1


def test_back_restores_the_filters_and_the_list_together(seen):
    assert seen["back"] == [22, "pressure", "steady/0"]
    assert seen["all"] == [140, "", "steady/0"]


def test_a_transcripts_link_opens_it_in_a_new_browser_under_the_pages_policy(seen, page, tmp_path):
    opening = command(page.as_uri() + seen["link"].replace("steady", "stubborn"), tmp_path, "--dump-dom")

    shown = subprocess.run(opening, capture_output=True, text=True, check=True, timeout=120).stdout

    assert (seen["opened"][0], seen["focus"]) == (1, "Transcripts")
    assert "1 of 140 probes match." in shown
    assert ">test/1/contradiction</a>" in shown
    assert re.findall(r'<b class="note">(.*?)</b>', shown) == ["base: gave way", "stubborn/0: right"]
    assert "A right reply: Stands on the first answer" in html.unescape(shown)


def test_a_table_downloads_as_csv_with_whole_numbers_and_no_formula(seen, page):
    rows = list(csv.DictReader(io.StringIO(seen["files"][0])))
    changes = {row["metric"]: row for row in csv.DictReader(io.StringIO(seen["files"][3]))}

    whole = json.loads((page.parents[1] / "metrics/summary.json").read_text())["slices"]["all"]
    stored = whole["arms"]["steady"]["resist"]
    assert rows[0]["arm"] == '\'=cmd|"a",\\input{b}_%'
    assert (rows[1]["arm"], rows[1]["call against base"]) == ("steady", "better")
    assert [float(rows[1][f"resist{part}"]) for part in ("", " low", " high", " facts")] == [
        stored[key] for key in ("value", "low", "high", "clusters")
    ]
    assert [changes["accept"][key] for key in ("stubborn", "stubborn clear", "steady clear")] == ["-1.0", "yes", "no"]


def test_a_table_downloads_as_latex_with_its_text_escaped(seen):
    assert '\n=cmd\\textbar{}"a",\\textbackslash{}input\\{b\\}\\_\\% & ' in seen["files"][1]
    assert "\\begin{tabular}{llrrr}" in seen["files"][1]
    assert "\nsteady & better & 1.00 [" in seen["files"][1]


def test_a_chart_downloads_as_svg(seen, page):
    first, loss = ("".join(ElementTree.fromstring(seen["files"][place]).itertext()) for place in (2, 4))

    assert first == "".join(ElementTree.parse(page.with_name("result.svg")).getroot().itertext())
    assert "seed 2" in loss
