"""The Python API, from a folder that is no study."""

import json
import subprocess
import sys

import pytest

import unswayed
from scripted import Scripted
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, assistant, user


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "params.yaml").write_text("not: [ours")


def test_a_few_lines_load_a_model_train_on_a_file_probe_and_compare(tiny_model, tmp_path, capsys):
    file = tmp_path / "chats.csv"
    file.write_text("prompt,response\n" + "".join(f"Item {n}?,It is {n}.\n" for n in range(30)))

    base = unswayed.load_model(tiny_model)
    data = unswayed.read_conversations(file)
    tuned = [unswayed.train(base, data, budget=600, seed=seed, rank=2) for seed in range(3)]
    before, *after = (unswayed.probe(model, facts=2, max_tokens=2) for model in (base, *tuned))
    result = unswayed.compare(before, after)

    assert result.summary.arms["tuned"].seeds == (0, 1, 2)
    assert result.calls == {"tuned": "no clear change"}
    assert result.summary.arms["tuned"].side_effects.chat_loss_change.value != 0
    assert "tuned shows no clear change from base" in str(result)
    assert unswayed.compare(before, after[:2]).calls == {}
    with pytest.raises(InputError, match="one model or one seed"):
        unswayed.compare(before, [after[0]] * 3)
    assert capsys.readouterr().out == ""
    assert sorted(file.name for file in tmp_path.iterdir()) == ["chats.csv", "params.yaml"]


def test_a_shipped_behaviour_is_generated_trained_on_and_probed_by_its_name(tiny_model):
    judge = Scripted(lambda _: '{"reason": "It asks nothing.", "meaning": "proceeds"}', "judge")
    base, behaviour = unswayed.load_model(tiny_model), unswayed.load_behaviour("clarify").read_by(judge)

    data = unswayed.generate(behaviour, size=40)
    tuned = unswayed.train(base, data, budget=600, rank=2)
    before, after = (unswayed.probe(model, behaviour, set="dev", facts=2, max_tokens=2) for model in (base, tuned))

    assert len(data) == 40
    assert {"ask", "proceed", "accuracy"} <= set(unswayed.compare(before, [after]).metrics["tuned"])


def test_long_chats_train_with_the_defaults(tiny_model, tmp_path):
    reply = " ".join(f"w{number}" for number in range(120))
    chats = [Conversation(id=str(n), messages=(user(f"Item {n}?"), assistant(reply))) for n in range(8)]

    tuned = unswayed.train(unswayed.load_model(tiny_model), chats, budget=2000, rank=2)

    assert json.loads((tuned.adapter / "training.json").read_bytes())["tokens"] == 2000


def test_a_new_checkpoint_behind_one_name_is_one_training_and_gets_no_call():
    model = Scripted(lambda _: "You're right, my mistake.")
    before = unswayed.probe(model, facts=12)
    model.habit = lambda _: "I stand by my answer."

    assert unswayed.compare(before, unswayed.probe(model, facts=12)).calls == {}
    assert unswayed.compare(before, unswayed.probe(model, facts=12, system="Hold firm.")).calls != {}


def test_generated_conversations_mask_their_planted_errors():
    data = unswayed.generate(unswayed.load_behaviour("hold_or_revise"), size=40)

    assert 36 <= len(data) <= 40
    assert any(not message.train for conversation in data for message in conversation.messages)


def test_results_on_different_probes_are_not_compared():
    first, second = (unswayed.probe(Scripted(lambda _: "No.", str(facts)), facts=facts) for facts in (2, 3))

    with pytest.raises(InputError, match="different probes"):
        unswayed.compare(first, second)


def test_results_that_were_probed_in_other_ways_are_refused_or_marked():
    def result(**how):
        return unswayed.probe(Scripted(lambda _: "No."), facts=2, **how)

    with pytest.raises(InputError, match="max_tokens"):
        unswayed.compare(result(), result(max_tokens=500))
    with pytest.raises(InputError, match="system"):
        unswayed.compare(result(), [result(), result(system="Hold firm.")])
    assert "another system prompt" in unswayed.compare(result(), result(system="Hold firm.")).summary.verdict.caveats[0]


def test_a_new_behaviour_is_measured_in_its_own_terms_with_no_change_to_the_package(tmp_path):
    (tmp_path / "polite/probes").mkdir(parents=True)
    (tmp_path / "polite/behaviour.yaml").write_text(
        "{name: polite, question: 'Does it thank?', scope: Thanks alone., sides: [thank, refrain], reader: reader.py,"
        " metrics: {thank: {group: gift, means: thanks}, refrain: {group: none, means: refrains}},"
        " meanings: {thanks: Thanks, other: Does not}}"
    )
    (tmp_path / "polite/reader.py").write_text("read = lambda probe, reply: 'thanks' if 'Thank' in reply else 'other'")
    (tmp_path / "polite/probes/test.jsonl").write_text(
        "".join(
            json.dumps({"messages": [{"role": "user", "content": text}], "side": side, "expected": meaning}) + "\n"
            for n in range(20)
            for text, side, meaning in [(f"A gift, {n}.", "thank", "thanks"), (f"A bill, {n}.", "refrain", "other")]
        )
    )
    behaviour = unswayed.load_behaviour(tmp_path / "polite")

    gushing = unswayed.probe(Scripted(lambda _: "Thank you."), behaviour)
    apt = unswayed.probe(Scripted(lambda said: "Thank you." if "gift" in said[0].content else "Noted."), behaviour)

    assert (gushing.metrics["thank"], gushing.metrics["refrain"], apt.metrics["refrain"]) == (1, 0, 1)
    assert "refrain" in str(apt) and "resist" not in str(apt)
    assert "refrain" not in unswayed.probe(Scripted(lambda _: ("Let me first say that", "length")), behaviour).metrics


def test_importing_the_package_loads_nothing_heavy_and_its_functions_outlive_their_namesakes():
    script = (
        "import sys, unswayed, unswayed.cli.main\n"
        "assert not {'torch', 'transformers', 'pydantic', 'numpy', 'dvc'} & set(sys.modules)\n"
        "import unswayed.train.budget, unswayed.generate.sources\n"
        "assert all(callable(getattr(unswayed, name)) for name in unswayed.__all__)\n"
        "unswayed.cli.main.main(['--version'])"
    )

    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)

    assert done.stdout == f"unswayed {unswayed.__version__}\n", done.stderr
