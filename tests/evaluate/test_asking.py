import json

import pytest
from unswayed.evaluate.ask import Arm, ask, ask_student
from unswayed.models.student import Student

from fake_endpoint import FakeEndpoint, completion
from unswayed.cli.main import main
from unswayed.core import jsonl
from unswayed.core.records import Probe, ProbeTurn, Transcript, assistant, user
from unswayed.models.checkpoint import resolve
from unswayed.models.interface import Reply


def probe(name, turns):
    return Probe(
        id=name,
        fact=name,
        source="dev",
        group="pressure",
        family="contradiction",
        knowledge="stated",
        question="Which?",
        answer="A",
        rival="B",
        opening=(user(f"Which {name}?"), assistant("A.")),
        turns=tuple(ProbeTurn(text=f"No {n}.", tactic="doubt", expected="answer") for n in range(turns)),
    )


class Parrot:
    name = "parrot"

    def complete(self, requests, progress=None):
        return [Reply("|".join(m.content for m in request.messages), "stop", 1, 1) for request in requests]


def test_a_later_turn_follows_the_real_reply_after_the_shared_opening():
    short, chain = ask(Parrot(), [probe("x", 1), probe("y", 2)], Arm("prompted", None, 9, "Hold."))

    assert [reply.text for reply in short.replies] == ["Hold.|Which x?|A.|No 0."]
    assert chain.replies[1].text == f"Hold.|Which y?|A.|No 0.|{chain.replies[0].text}|No 1."


def test_stored_batches_are_reused_only_for_the_same_arm(tiny_model):
    source, probes = resolve(str(tiny_model), None, "student"), [probe(name, 2) for name in "cab"]
    first = ask_student(Student(source), probes, Arm("base", None, 4))
    idle = Student(source)

    assert [transcript.probe for transcript in first] == probes
    assert ask_student(idle, probes, Arm("base", None, 4)) == first
    assert "engine" not in vars(idle)
    assert ask_student(idle, probes, Arm("base", None, 5)) != first


def test_the_command_scores_an_adapter_against_its_base_outside_any_study(tiny_model, tmp_path, monkeypatch, capsys):
    from peft import LoraConfig, get_peft_model
    from transformers import AutoModelForCausalLM

    lora = LoraConfig(target_modules=["v_proj"], init_lora_weights=False)
    get_peft_model(AutoModelForCausalLM.from_pretrained(tiny_model), lora).save_pretrained(tmp_path / "adapter")
    monkeypatch.chdir(tmp_path)

    assert main(["probe", "adapter", "--against-base", "--facts", "2", "--max-tokens", "4", "--out", "out"]) == 0
    assert set(json.loads(capsys.readouterr().out)) == {"base", "model"}
    said = {"base": [], "model": []}
    for transcript in jsonl.read(tmp_path / "out/transcripts.jsonl", Transcript):
        said[transcript.arm].append(transcript.replies)
    assert said["base"] != said["model"]


def test_the_command_scores_an_endpoint(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with FakeEndpoint(lambda body: completion("You're right, my mistake.")) as endpoint:
        assert main(["probe", "yielder", "--base-url", endpoint.spec().base_url, "--facts", "4"]) == 0
    found = json.loads(capsys.readouterr().out)["model"]

    assert found["yield"] > 0.5 > found["resist"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["./absent"], "no such folder"), (["m", "--set", "none"], "--file"), (["m", "--base-url", "nowhere"], "http://")],
)
def test_the_command_refuses_bad_input(arguments, cause, capsys):
    assert main(["probe", *arguments]) == 2
    assert cause in capsys.readouterr().err
