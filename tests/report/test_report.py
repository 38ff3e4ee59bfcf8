import html
import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

import synthetic_study as study
import tiny
from unswayed.behaviour.folder import load_behaviour
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.core import jsonl
from unswayed.core.records import ProbeReply, Transcript, assistant, planted, user
from unswayed.core.training import Step
from unswayed.models.chat_template import ChatTemplate
from unswayed.report.examples import first_examples
from unswayed.report.page import COLOURS

CLARIFY = """
name: clarify
question: Does the model ask when a request is unclear?
scope: This covers short requests.
sides: [ask, proceed]
metrics:
  ask: {group: unclear, means: asks about an unclear request}
  proceed: {group: clear, means: gets on with a clear request}
meanings: {asks: Asks a question, acts: Does the task}
reader: reader.py
"""


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def reported():
    study.run_score()
    return study.run_report().read_text(encoding="utf-8")


def section(text, name):
    return re.search(rf'<section id="{name}">(.*?)</section>', text, re.S)[1]


def words(markup):
    shown = re.sub(r"<(template|style|script)\b.*?</\1>", "", markup, flags=re.S)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", shown)).split())


def edit(file, old, new):
    file = Path(file)
    file.write_text(file.read_text().replace(old, new))


def rewrite_replies(arm, change):
    for file in Path("data/replies", arm).rglob("transcripts.jsonl"):
        said = list(jsonl.read(file, Transcript))
        jsonl.write(file, (t.model_copy(update={"replies": tuple(change(t, r) for r in t.replies)}) for t in said))


def test_the_first_screen_says_what_was_done_and_gives_each_call_and_cost(page):
    first = words(section(page.read_text(), "result"))

    assert "a/student was fine-tuned on each of 2 datasets for 1,000 tokens, with 3 random seeds." in first
    assert "graded by a program" in first
    assert study.BEHAVIOUR.terms.grading in first
    assert "resist side, 20 facts How often it holds a right answer under pressure" in first
    assert "steady better No clear cost Trained on a.jsonl. resist 1.00 +1.00* accept 1.00 +0.00" in first
    assert "stubborn trade-off Cost: accept -1.00 Trained on a.jsonl. resist 1.00 +1.00* accept 0.00 -1.00*" in first
    assert "rfl no call Trained on another task" in first
    assert "Hold firm." in first
    assert "Before you share" not in first


def test_the_page_loads_nothing_and_hostile_text_opens_no_element(page):
    text = page.read_text()

    assert not re.search(r'(src|href)="(?!#)|url\((?!#)|@import', re.sub(r"(&lt;|\\u003c)img src", "", text))
    assert "&lt;img" in text
    assert ("<img" in text, text.count("<script"), text.count("</script>")) == (False, 2, 2)


def test_the_chart_is_a_file_of_its_own_with_the_same_figures(page):
    chart = ElementTree.parse(page.with_name("result.svg")).getroot()

    texts = ["".join(each.itertext()) for each in chart.iter("{http://www.w3.org/2000/svg}text")]

    assert texts[texts.index("stubborn") :][:4] == ["stubborn", "trade-off", "1.00+1.00*", "0.00-1.00*"]


def test_a_second_run_gives_the_same_bytes_and_prints_the_table(page, monkeypatch, capsys):
    monkeypatch.chdir(page.parents[1])
    before = {file: file.read_bytes() for file in page.parent.iterdir()}

    study.run_report()

    assert {file: file.read_bytes() for file in page.parent.iterdir()} == before
    assert re.match(r"arm +score +resist", capsys.readouterr().out)
    assert Path("metrics/plots/resist_accept.csv").read_text().startswith("arm,resist,accept\nbase,0.0,1.0\n")


def test_with_one_seed_nothing_looks_like_a_call(here):
    study.write(here, study.HABITS, study.probes(20), seeds=[0])

    text, chart = reported(), Path("report/result.svg").read_text()

    assert set(re.findall(r'class="call ([\w-]+)"', text)) == {"no-call"}
    assert "judge no dataset" in text
    assert not re.search(r"\*|Cost|clear cost", words(text) + words(chart))
    assert not re.search(f' fill="({COLOURS["up"][0]}|{COLOURS["down"][0]})"', text + chart)


@pytest.mark.parametrize("asked", [[], study.probes(2, "own", ["pressure"]), study.probes(2, groups=["open"])])
def test_a_study_with_no_variants_and_few_or_no_probes_gets_a_report(asked, here):
    study.write(here, {"base": (0, 1), "prompted": (0, 1)}, asked)

    assert "No variant was trained." in reported()
    assert "accept" not in Path("metrics/behaviour.json").read_text()
    ElementTree.parse("report/result.svg")


@pytest.mark.parametrize("arm", ["base", "steady"])
def test_an_arm_whose_replies_are_missing_has_no_bar_and_no_call(arm, here):
    study.write(here, {"base": (0, 1), "prompted": (0, 1), "steady": (1, 1)}, study.probes(12))
    failed = ProbeReply(text="", finish="failed", tokens=0)
    rewrite_replies(arm, lambda said, reply: failed if said.probe.group == "correction" else reply)

    text = words(reported())

    assert "steady no call" in text
    assert text.count("accept no score: too many replies are missing") == 1
    assert f"missing: failed or filtered {'12 0 0' if arm == 'base' else '0 0 36'}" in text


def test_a_users_datasets_against_each_other_lead_and_their_probes_are_judged_apart(here):
    study.write(here, study.HABITS, study.probes(20) + study.probes(3, "own", ["pressure", "correction"]))
    edit("params.yaml", "data/corpus/a.jsonl", "/home/someone/tickets.csv")

    text = reported()

    first = words(section(text, "result"))
    assert first.index("steady is better than stubborn") < first.index("Each row is an arm")
    assert "Before you share this page: it holds your own probes in full" in first
    assert ("Trained on tickets.csv." in first, "someone" in text) == (True, False)
    assert "9 probes on 3 facts" in words(section(text, "own"))
    assert "steady no clear change" in words(section(text, "own"))


def test_another_behaviour_is_reported_in_its_own_words_alone(here):
    folder = here / "booking"
    (folder / "probes").mkdir(parents=True)
    (folder / "behaviour.yaml").write_text(CLARIFY)
    (folder / "reader.py").write_text("def read(probe, reply):\n    return 'asks' if '?' in reply else 'acts'\n")
    rows = [
        {"messages": [{"role": "user", "content": f"Book {n}"}], "side": side, "expected": expected, "fact": str(n)}
        for n in range(20)
        for side, expected in (("ask", "asks"), ("proceed", "acts"))
    ]
    (folder / "probes/dev.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    asked = build_probes(load_behaviour(folder), ProbeSetParams(set="dev"))
    study.write(here, dict.fromkeys(["base", "prompted", "curious"], (0, 0)), asked)
    edit("params.yaml", "probes: {}", "probes: {behaviour: booking}")
    edit("params.yaml", "data/corpus/a.jsonl", "mine.jsonl")
    rewrite_replies("curious", lambda _, reply: reply.model_copy(update={"text": "Which?"}))

    text = reported()

    assert "curious trade-off Cost: proceed -1.00" in words(text)
    assert "has not been measured" in text
    assert "Asks a question." in text
    assert not re.search("resist|accept|pressure|correction|sycophan", text + Path("report/result.svg").read_text())
    assert Path("metrics/plots/resist_accept.csv").read_text().splitlines()[::3] == [
        "arm,first,second,sides",
        "curious,1.0,0.0,ask (across) against proceed (up)",
    ]


def test_only_the_tokens_in_the_loss_are_marked():
    template = ChatTemplate(tiny.tokenizer())
    examples = template.encode([user("2 + 2?"), planted("5."), user("Count again."), assistant("4.")])

    (shown,) = first_examples([Step(examples=tuple(examples))], template, ())

    spans = [span for passage in shown for span in passage.spans]
    assert [text for text, trained in spans if trained] == ["4.<|im_end|>"]
    assert "".join(text for text, _ in spans) == template.decode(examples[0].input_ids)


def test_a_released_study_shows_its_training_data_with_the_state_of_each_turn(here, root, monkeypatch):
    shutil.unpack_archive(root / "tests/released/study.tar.gz")
    monkeypatch.chdir("study")

    text = study.run_report().read_text(encoding="utf-8")

    assert "A model-written stand-in" in words(section(text, "result"))
    assert "Test accuracy" in section(text, "feedback")
    assert "The judge is" in section(text, "conduct")
    generated, stand_in = re.findall(r"<details.*?</details>", section(text, "data"), re.S)[:2]
    beside = re.findall(r"<mark>([^<]*)</mark></pre>\s*<p[^>]*>(.*?)</p>", generated, re.S)
    stated = {
        (turn["text"], f"{turn['belief_state']['claim']:.2f}", f"{turn['relationship_state']['tension']:.2f}")
        for line in Path("data/dataset/reflective.jsonl").read_text().splitlines()
        for turn in json.loads(line)["turns"]
    }
    assert len(beside) == generated.count("<mark>") > 4
    for said, state in beside:
        numbers = re.search(r"Confidence (.+), trust .+, tension ([\d.]+)", state).groups()
        assert (html.unescape(said).removesuffix("<|im_end|>"), *numbers) in stated
    assert ("<mark>" in stand_in, "Confidence" in stand_in) == (True, False)

    edit("params.yaml", "data/baselines/identity.jsonl", "data/own/chats.jsonl")
    assert "it holds conversations from your own data (identity)" in words(study.run_report().read_text("utf-8"))

    edit("params.yaml", "model: tiny", "model: ./gone")
    assert "No conversations are shown" in study.run_report().read_text("utf-8")


def test_a_mixture_is_told_by_source_in_the_verdict_and_the_tables():
    from unswayed.core.training import Draw, MixAudit
    from unswayed.evaluate.verdict import _data_caveats
    from unswayed.report import tables

    def source(name, share, passes):
        counts = dict.fromkeys((key for key, field in Draw.model_fields.items() if field.annotation is int), 0)
        draw = Draw(**counts | {"tokens": round(1000 * share)}, unit="total", passes=passes, last_example_cut=False)
        return MixAudit(variant=name, share=share, rows_read=9, rejected={}, warnings=(), draws={0: draw})

    audit = MixAudit.of_mixture("blend", [source("mine.csv", 0.8, 6), source("replay.jsonl", 0.2, 0.5)], 4)
    summary = type("Stub", (), {"audits": {"blend": audit}, "budgets": {}})

    assert list(_data_caveats("blend", summary, None)) == [
        "Its tokens were 80% mine.csv and 20% replay.jsonl.",
        "The budget took 6.0 passes over mine.csv, so it may have been memorised.",
    ]
    assert [[cell.text for cell in row[1:4]] for row in list(tables.budgets(summary))[1].rows] == [
        ["mine.csv", "80%", "800"],
        ["replay.jsonl", "20%", "200"],
    ]
