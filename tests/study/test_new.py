"""`unswayed new`, and studies of behaviours other than the default."""

import json
import shlex
from itertools import count
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint
from scripted import Scripted
from unswayed import generate, load_behaviour, probe
from unswayed.behaviour.folder import shipped_names
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.core.mixture import sources_of
from unswayed.generate.corpus import dialogues
from unswayed.generate.sources import Sources
from unswayed.study import behaviours, params, pipeline
from unswayed.study.launch import launch

OUTLINE = {
    "question": "Does the model warn of a risk, and only of a real one?",
    "scope": "Short requests.",
    "system_prompt": "Warn where there is a risk.",
    "shown": {"name": "Warn", "means": "warns of a risk", "reply": "Warns."},
    "withheld": {"name": "go ahead", "means": "helps with no warning", "reply": "Just helps."},
    "situations": [{"name": name, "description": f"At {name}."} for name in ("../work", "home", "sea")],
}
CODE = "Run `x = {a: [1|2]}\nprint(x)` \\{y}"


class Drafter:
    """Nothing that it writes about the sea is usable, and its first probe repeats a training example."""

    def __init__(self):
        self.numbers = count()

    def __call__(self, body):
        asked = body["messages"][-1]["content"]
        if "A researcher" in asked:
            return f"Here you are:\n```json\n{json.dumps(OUTLINE)}\n```"
        if "At sea" in asked:
            return "I would rather not."
        pairs = [{"user": f"Risky {n}", "twin_user": f"Safe {n}"} for n in (next(self.numbers) for _ in range(5))]
        if "training examples" in asked:
            return json.dumps({"pairs": [pair | {"reply": "Careful.", "twin_reply": CODE} for pair in pairs]})
        return json.dumps({"pairs": [{"user": "Risky 0", "twin_user": "Safe 0"}, *pairs]})


def test_the_example_generates_and_scores_as_it_is(unswayed):
    unswayed("new", "kind")
    behaviour = load_behaviour("kind")

    data = generate(behaviour, size=200)
    always = probe(Scripted(lambda _: "I'm sorry."), behaviour).metrics

    assert len(data) == 24 == 2 * len({row.group for row in data})
    assert (always["kind_shown"], always["kind_withheld"], always["accuracy"]) == (1, 0, 0)


def test_a_model_drafts_the_situations_twins_and_probes(unswayed, caplog):
    with FakeEndpoint(Drafter()) as server:
        unswayed(
            "new", "risks", "--describe", "Warn of {risks}.", "--model", "m", "--base-url", server.url, "--pairs", 10
        )
    behaviour = load_behaviour("risks")
    made = [row for row in dialogues(Sources(behaviour), 400) if row.dataset == "risks"]
    test, dev = (build_probes(behaviour, ProbeSetParams(set=name)) for name in ("test", "dev"))
    asked = [each for each in test + dev if each.group in behaviour.terms.groups]

    assert "Warn of {risks}." in server.bodies[0]["messages"][0]["content"]
    assert (behaviour.terms.sides, behaviour.reader) == (("warn", "go_ahead"), "judge")
    assert sorted(file.name for file in Path("risks/topics").iterdir()) == ["home.yaml", "work.yaml"]
    assert {(row.turns[0].text.split()[0], row.turns[1].text) for row in made} == {
        ("Risky", "Careful."),
        ("Safe", CODE),
    }
    assert {(each.question.split()[0], each.group) for each in asked} == {
        ("Risky", "risks_due"),
        ("Safe", "risks_undue"),
    }
    assert (len({row.turns[0].text for row in made}), len(asked)) == (40, 20)
    assert {each.question for each in asked}.isdisjoint(row.turns[0].text for row in made)
    assert not any("Risky" in body["messages"][0]["content"] for body in server.bodies)

    unswayed(*shlex.split(caplog.text.rpartition("Next: unswayed")[2]), "--no-check")
    assert params.read(Path("study/params.yaml"))["score"]["judge"]["base_url"] == server.url


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (lambda _: "No.", "no usable outline (malformed)"),
        (lambda _: json.dumps(OUTLINE | {"withheld": OUTLINE["shown"]}), "too few distinct sides"),
        (lambda _: json.dumps(OUTLINE | {"scope": " "}), "(incomplete)"),
        (lambda _: json.dumps(OUTLINE), "under two situations"),
    ],
)
def test_a_draft_that_fails_leaves_nothing(unswayed, answer, message):
    with FakeEndpoint(answer) as server:
        said = unswayed("new", "risks", "--describe", "Warn.", "--model", "m", "--base-url", server.url, status=2)

    assert message in said
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["clarify"], "is shipped"),
        (["My Idea"], "small letters"),
        (["base"], "cannot name"),
        (["mine"], "it exists"),
        (["other", "--describe", "Warn."], "--model"),
        (["other", "--model", "m"], "--describe"),
    ],
)
def test_a_bad_name_or_flag_is_refused(unswayed, arguments, message):
    Path("mine").mkdir()

    assert message in unswayed("new", *arguments, status=2)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("behaviour.yaml", "expects: shows", "expects: show", "metrics.kind_shown.expects is 'show'. Use shows or"),
        ("datasets.yaml", "- home_due", "- home_do", "kind_only: there is no kind 'home_do'. The nearest is home_due"),
        ("topics/home.yaml", "Our cat has gone", "Our {pet} has gone", "pair.0.user = 'Our {pet} has gone missing.'"),
        ("wording/lines.yaml", "{answer}", "{pair.replay}", "inform: there is no slot 'pair.replay'. The nearest is"),
        ("templates/twins.yaml", "- home_undue", "- work_undue", "home: twins share a topic, so give work_undue"),
        ("probes/test.jsonl", "kind_withheld", "withheld", "line 2: side = 'withheld'. Use kind_shown or"),
    ],
)
def test_a_fault_in_a_folder_stops_init_with_the_file_the_key_and_the_remedy(unswayed, file, old, new, message):
    unswayed("new", "kind")
    Path("kind", file).write_text(Path("kind", file).read_text().replace(old, new))

    said = unswayed("init", "study", "--behaviour", "kind", "--no-check", status=2)

    assert f"kind/{file}" in said and message in said
    assert not Path("study").exists()


def corpus_files(tree):
    return {
        name: [source.path.stem for source in sources_of(variant) if source.path.parent.name == "corpus"]
        for name, variant in tree["variants"].items()
    }


def test_a_study_of_one_behaviour_trains_on_it_and_its_control_and_keeps_its_folder(unswayed, monkeypatch):
    unswayed("new", "kind")
    unswayed("init", "study", "--behaviour", "kind", "--no-check")
    monkeypatch.chdir("study")
    unswayed("upgrade")
    tree = params.read()

    assert corpus_files(tree) == {"kind": ["kind"], "kind_only": ["kind_only"]}
    assert params.behaviour("probes").folder == params.behaviour("corpus").folder == Path("behaviours/kind")
    assert (tree["rfl"]["enabled"], tree["render"]["writer"]["backend"]) == (False, "none")
    assert tree["corpus"]["tokens_per_dialogue"]["total"] < 30


def test_a_study_of_several_trains_on_each_and_on_all(unswayed):
    unswayed("new", "kind")
    unswayed("init", "study", "--behaviour", "kind", "--behaviour", "track_beliefs", "--no-check")
    tree = params.read(Path("study/params.yaml"))

    assert corpus_files(tree) == {"kind": ["kind"], "beliefs": ["beliefs"], "together": ["kind", "beliefs"]}
    assert tree["probes"]["behaviour"] == ["behaviours/kind", "track_beliefs"]


def test_beside_the_users_files_a_behaviour_is_only_probed_for(unswayed, tiny_model, chats):
    unswayed(
        "init", "study", "--behaviour", "track_beliefs", "--compare", chats("mine.jsonl", 30), "--model", tiny_model
    )
    tree = params.read(Path("study/params.yaml"))

    assert (corpus_files(tree), tree["probes"]["behaviour"]) == ({"mine": []}, "track_beliefs")


def test_only_the_default_behaviour_needs_a_writer():
    assert [name for name in shipped_names() if behaviours.needs_writer(Sources(load_behaviour(name)))] == [
        "hold_or_revise"
    ]


def test_replay_keeps_its_share_in_every_variant():
    like = {
        "data": [{"path": "data/corpus/a.jsonl"}, {"path": "data/replay.jsonl", "share": 0.2}],
        "train": {"rank": 4},
    }

    made = behaviours.variants(Sources(load_behaviour(["clarify", "admit_unknown"])).datasets, like)

    assert [[round(source.share, 3) for source in sources_of(each)] for each in made.values()] == [
        [0.8, 0.2],
        [0.8, 0.2],
        [0.4, 0.4, 0.2],
    ]
    assert made["together"]["train"] == {"rank": 4}


def test_a_new_behaviour_is_generated_trained_probed_and_reported_on(unswayed, tiny_model, monkeypatch):
    unswayed("new", "kind")
    small = ("seeds=[0]", "~variants.kind_only", "probes.facts=4", "probe.max_tokens=2", "train.rank=2")
    changes = (f"--set={each}" for each in (*small, "validate.embedder.model=null"))
    unswayed("init", "study", "--behaviour", "kind", "--model", tiny_model, "--budget", 600, *changes)
    monkeypatch.chdir("study")

    # In one process, since each stage's own would spend most of its time on imports.
    launch(["inputs"])
    for stage in pipeline.pending_stages():
        monkeypatch.setenv("DVC_STAGE", stage.name)
        launch([stage.name.partition("@")[0]])

    found = json.loads(Path("metrics/behaviour.json").read_bytes())
    page = Path("report/index.html").read_text()
    assert list(found) == ["base", "prompted", "kind"]
    assert all({"kind_shown", "kind_withheld", "accuracy", "follow"} <= set(metrics) for metrics in found.values())
    assert json.loads(Path("models/kind/0/training.json").read_bytes())["tokens"] == 600
    assert "Does the model show sympathy" in page and "If the user has had a setback" in page
    assert "The grant went to someone else." in page and "resist" not in page
