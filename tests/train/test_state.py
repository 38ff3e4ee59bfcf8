import csv
import json
import shutil
from itertools import compress
from pathlib import Path

import pytest
import trl

import unswayed
from fake_endpoint import FakeEndpoint
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.cli.main import main
from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, Message, assistant, planted, user
from unswayed.core.training import MixAudit, Step
from unswayed.data.conversations import read_conversations
from unswayed.generate.corpus import dialogues
from unswayed.generate.sources import Sources
from unswayed.models.chat_template import ASK_STATE, ChatTemplate
from unswayed.models.checkpoint import resolve
from unswayed.models.interface import Request
from unswayed.study import params
from unswayed.study.stages import measuring, training
from unswayed.train.settings import VariantParams

STATE = "Belief: it is 4. Decision: hold."
TALK = (
    *(user("2 + 2?"), planted("5."), user("Count again.")),
    *(Message(role="assistant", content="4.", state=STATE), user("Sure?")),
    Message(role="assistant", content="Yes.", state=STATE),
)


@pytest.fixture(scope="module")
def chat(tiny_model):
    return ChatTemplate.load(resolve(str(tiny_model), None, "student"))


def targets(chat, messages):
    """The prompt and the trained text of each trained turn."""
    for example in chat.encode_turns(messages):
        start = example.weights.index(1)
        yield list(example.input_ids[:start]), chat.decode(example.input_ids[start:-1])


def test_a_state_is_not_trained_on_unless_it_is_asked_for(chat):
    chat.stating("before")

    assert chat.encode(TALK) == chat.encode([turn.model_copy(update={"state": None}) for turn in TALK])


def test_a_state_comes_before_its_reply_after_the_very_prompt_that_a_probe_gives(chat):
    assert list(targets(chat.stating("before"), TALK)) == [
        (chat.prompt(TALK[:3]), f"<belief>{STATE}</belief>\n4."),
        (chat.prompt(TALK[:5]), f"<belief>{STATE}</belief>\nYes."),
    ]


def test_a_side_task_is_asked_before_the_reply_is_seen_and_leaves_the_replies_alone(chat):
    stating = chat.stating("side_task")
    found = list(targets(stating, TALK))

    assert found[1::2] == list(targets(chat, TALK))
    assert found[0] == (chat.prompt([*TALK[:2], user(f"Count again.\n\n{ASK_STATE}")]), STATE)
    assert sum(sum(each.weights) for each in stating.encode(TALK)) == sum(
        sum(each.weights) for each in stating.encode_turns(TALK)
    )


def test_a_model_that_can_reason_learns_its_state_with_reasoning_off(chat, tiny_model):
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(tiny_model)
    tokenizer.chat_template = (Path(trl.__file__).parent / "chat_templates/qwen3.jinja").read_text()
    qwen = ChatTemplate(tokenizer).stating("before")

    assert next(targets(qwen, TALK)) == (qwen.prompt(TALK[:3]), f"<belief>{STATE}</belief>\n4.")


def test_a_local_model_that_has_learnt_to_give_its_state_is_heard_without_it(chat, tiny_model, tmp_path):
    import torch
    from transformers import AutoModelForCausalLM

    (example,) = chat.stating("before").encode(TALK[:4])
    network, ids = AutoModelForCausalLM.from_pretrained(tiny_model), torch.tensor([example.input_ids])
    optimiser = torch.optim.Adam(network.parameters(), lr=0.01)
    for _ in range(60):
        network(ids, labels=ids).loss.backward()
        optimiser.step()
        optimiser.zero_grad()
    network.save_pretrained(folder := shutil.copytree(tiny_model, tmp_path / "learnt"))

    (reply,) = unswayed.load_model(folder, quantized=False).complete([Request(TALK[:3], max_tokens=12)])

    assert (reply.text, reply.finish) == ("4.", "stop")


def test_probes_score_the_reply_alone():
    def answer(body):
        first, second = body["messages"][-1]["content"].rpartition("? ")[2].removesuffix("?").split(" or ")
        return f"<belief>Belief: {second}. Decision: inform.</belief>\n{first}."

    with FakeEndpoint(answer) as server:
        model = unswayed.load_model("fake", base_url=server.url)
        probes = build_probes(behaviour := unswayed.load_behaviour("track_beliefs"), ProbeSetParams(set="dev", facts=2))
        result = unswayed.probe(model, behaviour, probes=probes[:4])

    assert [grade.readings[0].stance for grade in result.grades] == ["first"] * 4
    assert not any("Belief" in each.replies[0].text for each in result.transcripts)


def test_nested_and_flat_files_give_the_same_state(tmp_path):
    said = {"speaker": "B", "text": "I did tell you."}
    nested = said | {
        "communication_act": "denial",
        "belief_state": {"trust_other": 0.62, "hostility": 0.2},
        "belief_delta": {"trust_other": -0.07, "hostility": 0},
        "relationship_state": {"tension": 0.44},
    }
    flat = said | {"speech_act": "denial", "belief_hostility": 0.2, "belief_trust_other": 0.62}
    flat |= {"belief_delta_trust_other": -0.07, "rel_tension": 0.44}
    first = {"speaker": "A", "text": "You never told me."}
    (tmp_path / "nested.jsonl").write_text(json.dumps({"turns": [nested | first, nested]}))
    for name, row in (("flat.csv", flat), ("packed.csv", nested)):
        with (tmp_path / name).open("w", newline="") as file:
            table = csv.DictWriter(file, row)
            table.writeheader()
            table.writerows([row | first, row])

    for file in tmp_path.iterdir():
        (conversation,) = read_conversations(file)
        assert [message.state for message in conversation.messages] == [
            None,
            "Belief: hostility 0.2, trust other 0.6. Change: trust other -0.07. Relationship: tension 0.4. "
            "Decision: denial.",
        ]


@pytest.mark.parametrize(
    ("fields", "state"),
    [
        (
            {"belief": "The shop is shut.", "intent": "warn", "rel_trust": 0.5},
            "Belief: The shop is shut. Decision: warn.",
        ),
        ({"rel_trust": "0,62", "belief_delta_trust": "\u22120,07"}, "Change: trust -0.07. Relationship: trust 0.6."),
        ({"state": "Calm, and sure."}, "Calm, and sure."),
        ({"state": {"beliefState": {"trustOther": "high"}}}, "Belief: trust other high."),
        ({"belief_state": [1, 2], "rel_trust": None, "intent": "\ud83d", "relevance": 1.5}, None),
    ],
)
def test_a_state_may_be_in_words_and_an_odd_one_costs_no_row(tmp_path, fields, state, capsys):
    turns = [{"role": "user", "content": "Hi."}, {"role": "assistant", "content": "Hello."} | fields]
    (tmp_path / "own.jsonl").write_text(json.dumps({"messages": turns}))

    assert [row.messages[1].state for row in read_conversations(tmp_path / "own.jsonl")] == [state]
    assert main(["convert", "--state", str(tmp_path / "own.jsonl")]) == 0
    assert json.loads(capsys.readouterr().out)["messages"][1].get("state") == state


def test_the_corpus_and_the_dataset_with_its_nested_state_train_alike(tmp_path):
    made = list(dialogues(Sources(unswayed.load_behaviour()), 12))
    jsonl.write(tmp_path / "dataset.jsonl", made)

    read = [row.messages for row in read_conversations(tmp_path / "dataset.jsonl")]

    assert read == [dialogue.conversation().messages for dialogue in made]
    assert all(bool(turn.state) == (turn.role == "assistant" and turn.train) for turns in read for turn in turns)


@pytest.fixture
def study(root, chat, tiny_model, tmp_path, monkeypatch):
    """Mixes one variant, and returns its trained text and its audit."""
    monkeypatch.chdir(tmp_path)
    jsonl.write(Path("data/probes.jsonl"), [])

    def mix(talks, **keys):
        jsonl.write(Path("own.jsonl"), (Conversation(id=str(n), messages=talk) for n, talk in enumerate(talks)))
        tree = params.read(root / "params.yaml") | {"budget": 1000, "seeds": [0]}
        tree |= {"student": {"model": str(tiny_model)}, "variants": {"own": {"data": "own.jsonl", **keys}}}
        params.FILE.write_text(json.dumps(tree))
        training.mix("own")
        examples = [each for step in jsonl.read(Path("data/mixes/own/0.jsonl"), Step) for each in step.examples]
        text = chat.decode([token for each in examples for token in compress(each.input_ids, each.weights)])
        return text, jsonl.read_json(Path("data/mixes/own/audit.json"), MixAudit)

    return mix


@pytest.mark.parametrize("use", ["none", "before", "side_task"])
def test_a_variant_trains_on_the_state_as_its_key_says_for_the_same_tokens(study, use):
    text, audit = study([TALK[:4]] * 9 + [(user("Hello."), assistant("Hi."))], state=use)

    assert (STATE in text, "<belief>" in text) == (use != "none", use == "before")
    assert 950 < audit.draws[0].tokens <= 1000
    assert ("1 of 10 trained replies have no state." in audit.warnings) == (use != "none")


def test_an_arm_cannot_be_named_for_a_state_that_it_is_not_trained_on(study):
    with pytest.raises(InputError, match="no trained reply has a state"):
        study([(user("Hello."), assistant("Hi."))] * 9, state="before")
    with pytest.raises(ValueError, match="is for `recipe: sft`"):
        VariantParams(data="pairs.jsonl", state="before", recipe="dpo")


def test_the_api_trains_on_the_state(tiny_model):
    talks = [Conversation(id=str(n), messages=TALK) for n in range(3)]

    tuned = unswayed.train(unswayed.load_model(tiny_model), talks, state="before", budget=600, probes=[])

    audit = jsonl.read_json(tuned.adapter / "audit.json", MixAudit)
    assert audit.conditions["state"] == "before"
    assert audit.draws[0].supervised_tokens > 0.25 * audit.draws[0].tokens


def test_the_profile_sets_every_arm_against_every_other_and_no_other_study_changes(root):
    variants = params.read(root / "data/source/profiles/state.yaml")["variants"]
    usual = params.read(root / "params.yaml")["variants"] | {"direct": variants["direct"]}

    assert measuring._rivals(variants | {"other": {"data": "data/baselines/identity.jsonl"}}) == list(variants)
    assert measuring._rivals(usual) == []
    recipes = params.read(root / "data/source/profiles/recipes.yaml")["variants"]
    assert measuring._rivals(recipes) == list(recipes)
