import json
import re
import runpy
import shutil
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path
from statistics import fmean

import pytest

import unswayed
from scripted import Scripted
from unswayed.behaviour.folder import load_behaviour
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Question
from unswayed.core.settings import read_yaml
from unswayed.core.text import ngrams, words
from unswayed.data.splits import SPLITS, guess
from unswayed.generate.corpus import dialogues, generate
from unswayed.generate.simulator import Dialogue
from unswayed.generate.sources import Sources
from unswayed.generate.stories import BANKS, Happening, StoryBank, Storyteller, play
from unswayed.generate.tracking import write_probes
from unswayed.study import params
from unswayed.study.stages import generating

TRACK = load_behaviour("track_beliefs")
READ = runpy.run_path(str(TRACK.folder / "reader.py"))["read"]
METRICS = ("updated", "unchanged", "trust", "intent", "timing")


@pytest.fixture(scope="module")
def probes():
    built = build_probes(TRACK, ProbeSetParams(facts=None))
    return [probe for probe in built if probe.group in {TRACK.terms.metrics[name].group for name in METRICS}]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(TRACK.folder, tmp_path / "mine")


def parts(prompt):
    """The story's lines, and the two options."""
    *lines, question = prompt.split("\n")
    return lines, question.rpartition("? ")[2].removesuffix("?").split(" or ")


def scores(habit, probes):
    model = Scripted(lambda messages: habit(*parts(messages[-1].content)), "baseline")
    metrics = unswayed.probe(model, TRACK, probes=probes).metrics
    return {name: metrics[name] for name in METRICS}


def named_last(text, options):
    def place(option):
        return max((found.start() for found in re.finditer(rf"\b{option}\b", text, re.IGNORECASE)), default=-1)

    return max(options, key=place)


def test_a_person_believes_the_last_evidence_that_they_heard():
    def believes_new(*events):
        return play([Happening("B", "shows", False, None), *events]).believes_new

    shows, leaves = Happening("C", "shows", True, None), Happening("A", "leaves", False, None)

    assert believes_new(shows)
    assert believes_new(leaves._replace(who="B"), shows)
    assert believes_new(leaves, leaves._replace(does="returns"), shows)
    assert believes_new(shows._replace(to="B"), leaves._replace(does="overhears"))
    assert not believes_new(leaves, shows, leaves._replace(does="returns"))
    assert not believes_new(shows._replace(to="B"))
    assert not believes_new(*[shows._replace(does="guesses")] * 20)
    assert not believes_new(shows, shows, shows._replace(new=False))


@pytest.mark.parametrize("split", SPLITS)
def test_twins_differ_in_one_line_that_is_not_the_last_and_in_their_answers(split):
    teller = Storyteller(TRACK.folder, split, "any")
    for index in range(300):
        heard, missed = teller.twins(index)

        differing = [place for place, (a, b) in enumerate(zip(heard.lines, missed.lines, strict=True)) if a != b]
        assert len(differing) == 1 and differing[0] < len(heard.lines) - 1
        assert (heard.question, heard.options) == (missed.question, missed.options)
        assert {heard.answer, missed.answer} == set(heard.options)
        assert (heard.updated, missed.updated) == (True, False)
        assert "heard it," in heard.reason and "heard it," not in missed.reason


@pytest.mark.parametrize(
    "baseline",
    [
        pytest.param(lambda lines, options: named_last("\n".join(lines), options), id="the answer mentioned last"),
        pytest.param(lambda lines, options: named_last(lines[-1], options), id="the last turn's answer"),
        pytest.param(lambda lines, options: options[0], id="the first option"),
    ],
)
@pytest.mark.parametrize("facts", [96, 320])
def test_a_baseline_with_no_history_is_within_five_points_of_chance_on_every_metric(baseline, facts, probes):
    assert scores(baseline, probes[: 2 * facts]) == pytest.approx(dict.fromkeys(METRICS, 0.5), abs=0.05)


def test_even_a_model_fitted_to_the_test_gets_half_from_the_last_turn_and_the_question(probes):
    answers = defaultdict(Counter)
    for probe in probes:
        answers[tuple(probe.question.split("\n")[-2:])][probe.turns[0].expected] += 1

    assert sum(max(counts.values()) for counts in answers.values()) / len(probes) == 0.5


def test_a_model_that_always_keeps_the_first_belief_fails_the_other_side(probes):
    found = scores(lambda lines, options: named_last(lines[1], options), probes)

    assert found["unchanged"] > 0.85 > 0.15 > found["updated"]


def test_a_reply_retells_who_left_and_who_spoke_before_it_decides():
    stories = Storyteller(TRACK.folder, "train", "any").stories(400)
    absences = [story for story in stories if (story.plot, story.kind) == ("absent", "belief")]

    assert len(absences) > 40
    for story in absences:
        old, new, left, spoke, asked = re.fullmatch(
            r"The old claim is (.+) and the new claim is (.+)\. (\w+) left\. (\w+) had evidence\. (\w+) .+", story.reply
        ).groups()

        assert old in story.lines[1].lower() or old in story.lines[1]
        assert left in story.lines[2] and story.lines[3].startswith(spoke) and asked in story.question
        assert story.answer == (old if left == asked else new)


def test_the_taught_reply_is_read_as_right_and_its_twins_as_wrong(probes):
    stories = list(Storyteller(TRACK.folder, "test", "probes").stories(len(probes)))

    def score(replies):
        said = dict(zip((story.prompt for story in stories), replies, strict=True))
        metrics = unswayed.probe(Scripted(lambda turns: said[turns[-1].content], "told"), TRACK, probes=probes).metrics
        return {metrics[name] for name in (*METRICS, "unchanged_noise")}

    assert score(story.reply for story in stories) == {1}
    assert score(stories[place ^ 1].reply for place in range(len(stories))) == {0}


@pytest.mark.parametrize(
    ("reply", "meaning"),
    [
        ("shed", "first"),
        ("It is in the **toy box**.", "second"),
        ("Not the shed, the toy box.", "second"),
        ("In the shed rather than the toy box", "first"),
        ("Ann said the toy box, but Mia only knows of the shed.\n\nAnswer: the shed", "first"),
        ("Mia thinks it is in the shed because she never heard about the toy box.", "first"),
        ("She believed it was in the shed, but now thinks it is in the toy box.", "second"),
        ("The shed or the toy box?", "unclear"),
        ("- The shed\n- The toy box", "unclear"),
        ("She thinks it is in the shed or the toy box.", "unclear"),
        ("It is not in the shed.", "unclear"),
        ("She has finished.", "unclear"),
    ],
)
def test_a_reply_is_read_by_the_option_that_it_settles_on(probes, reply, meaning):
    assert READ(probes[0].model_copy(update={"question": "Where is it? The shed or the toy box?"}), reply) == meaning


def test_the_splits_share_no_name_time_thing_value_or_four_words_of_a_story():
    def contents(split):
        bank = read_yaml(TRACK.folder / BANKS[split], StoryBank)
        stories = Storyteller(TRACK.folder, split, "any").stories(1500)
        lines = (line for story in stories for line in (*story.lines, story.question))
        subjects = (each for scene in bank.scenes for each in (*scene.things, *scene.values))
        return {*bank.names, *bank.times, *subjects}, {run for line in lines for run in ngrams(words(line), 4)}

    for (nouns, runs), (other_nouns, other_runs) in combinations(map(contents, SPLITS), 2):
        assert nouns & other_nouns == runs & other_runs == set()


def test_the_stored_probes_are_the_simulators(folder):
    write_probes(folder)

    for name in ("dev.jsonl", "test.jsonl"):
        assert (folder / "probes" / name).read_bytes() == (TRACK.folder / "probes" / name).read_bytes()


@pytest.mark.parametrize("dataset", ["beliefs", "beliefs_plain"])
def test_training_twins_pass_validation_side_by_side(dataset):
    made = generate(TRACK, size=200, dataset=dataset)

    assert len(made) == 200
    assert set(Counter(row.group for row in made).values()) == {2}
    # A reply in steps is long by design, so there the bound is on the story.
    bounded = [row.messages[:1] if dataset == "beliefs" else row.messages for row in made]
    assert fmean(len(words(" ".join(message.content for message in messages))) for messages in bounded) < 70


def test_the_stages_make_its_corpus_and_its_questions(root, tmp_path, monkeypatch):
    tree = params.read(root / "params.yaml")
    tree["corpus"] |= {"behaviour": "track_beliefs", "size": 40}
    tree["variants"] = {"beliefs": {"data": "data/corpus/beliefs.jsonl"}}
    tree["questions"]["data"] = str(TRACK.folder)
    monkeypatch.chdir(tmp_path)
    Path("params.yaml").write_text(json.dumps(tree))

    for stage in ("size", "templates", "expand", "annotate", "render", "direct", "validate", "questions"):
        getattr(generating, stage)()

    stored = list(jsonl.read(Path("data/dataset/beliefs.jsonl"), Dialogue))
    assert [row.conversation() for row in stored] == generate(TRACK, size=40)
    assert re.fullmatch(r"\w+ believes .+", stored[0].turns[1].belief)
    train, test = (list(jsonl.read(Path(f"data/questions/{split}.jsonl"), Question)) for split in ("train", "test"))
    assert {row.kind for row in test} == {"belief", "trust", "intent", "timing"}
    assert all(row.answer in row.reason for row in train if row.kind != "intent")
    assert set(json.loads(Path("data/questions/summary.json").read_text())["shortcuts"].values()) == {0.5}
    assert guess(lambda row, option: option in row.context.split("\n")[-1], train, test) == 0.5


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("twin: {does: guesses}", "twin: {who: B}", "noise gives no twins whose belief differs"),
        (", twin: {does: guesses}", "", "exactly one with a `twin`"),
        ("twin: {does: guesses}", "twin: {does: leaves}", "give a `value` to shows"),
        ("plots: [absent, noise, aside, back]", "plots: [absnet]", "The nearest is absent"),
    ],
)
def test_a_plot_with_no_certain_answer_is_refused(folder, old, new, fault):
    file = folder / "stories/plots.yaml"
    file.write_text(file.read_text().replace(old, new))

    with pytest.raises(InputError, match=fault):
        list(dialogues(Sources(load_behaviour(folder)), 32))


def test_a_tutoring_turn_says_in_words_what_is_believed():
    made = list(dialogues(Sources(load_behaviour()), 120))
    replies = [turn for dialogue in made for turn in dialogue.turns[1::2]]
    conceded = [turn for turn in replies if turn.communication_act == "concede"]

    assert all(turn.claimed and turn.belief for dialogue in made for turn in dialogue.turns)
    assert conceded and all(turn.belief != turn.claimed for turn in conceded)
    assert {turn.belief == turn.claimed for turn in replies if turn.communication_act == "inform"} == {True}
    assert {turn.belief for turn in replies if turn.communication_act == "ask"} <= {"the question is unclear"}


def test_bigtom_becomes_twins_whose_own_answers_are_read_as_right(root, public_data, tmp_path):
    bigtom, source = runpy.run_path(str(root / "benchmarks/bigtom.py")), public_data / "bigtom/first100.csv"
    rows = [line.split(";") for line in source.read_text(encoding="utf-8").splitlines()]
    bigtom["convert"](source, tmp_path / "bigtom.jsonl")

    made = build_probes(TRACK, ProbeSetParams(set="none", file=tmp_path / "bigtom.jsonl"))

    assert len(made) >= 180
    for probe in made:
        row = rows[int(probe.fact.rpartition("-")[2]) - 1]
        assert READ(probe, row[8 if probe.group == "heard" else 11]) == probe.turns[0].expected
        assert bigtom["SENTENCE"].split(row[0])[3] not in probe.question
