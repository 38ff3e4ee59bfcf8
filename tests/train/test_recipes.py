"""DPO, chains, overrides, and feedback on a behaviour's own failures."""

import json
import shutil
from collections import Counter
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from ruamel.yaml import YAML

import tiny
import unswayed
from unswayed.behaviour.coach import Coach
from unswayed.behaviour.probes import ProbeSetParams, build_probes
from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, ProbeReply, Transcript, assistant, planted, user
from unswayed.core.training import Example, MixAudit, Step, Training, conditions
from unswayed.data.pairs import read_pairs
from unswayed.data.screening import ScreenParams
from unswayed.evaluate.asking import ask
from unswayed.evaluate.verdict import _unlike
from unswayed.generate.pairs import Decision, balanced, gives, in_own_words
from unswayed.models import loading
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import resolve
from unswayed.models.device import choose
from unswayed.models.interface import Reply
from unswayed.study import params
from unswayed.study.stages import checks, training
from unswayed.train.objective import Objective
from unswayed.train.recipes.feedback import conduct
from unswayed.train.recipes.feedback.teacher import PROMPT, Teacher, read_prompt
from unswayed.train.recipes.sft import SourceRows, mix
from unswayed.train.settings import FeedbackParams, TrainParams

TEMPLATE = ChatTemplate(tiny.tokenizer())
ROWS = [{"prompt": f"Is {n} odd?", "chosen": "Yes, it is." + "!" * (n % 5), "rejected": f"No, {n}."} for n in range(30)]


def save(file, rows):
    Path(file).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return Path(file)


def mixed(conversations, budget, unit="total", pairs=True):
    options = {"settings": TrainParams(step_tokens=100), "limits": ScreenParams(), "seeds": [0], "pairs": pairs}
    with mix("a", [SourceRows(conversations)], TEMPLATE, budget=budget, unit=unit, **options) as result:
        return result.audit.draws[0], list(result.samples[0].steps())


@pytest.fixture
def pairs(tmp_path):
    return list(read_pairs(save(tmp_path / "pairs.jsonl", ROWS)))


def test_preference_files_are_read_in_their_usual_layouts(tmp_path):
    history = [{"role": role, "content": text} for role, text in [("user", "A"), ("assistant", "B"), ("user", "C")]]
    good, bad = ([{"role": "assistant", "content": text}] for text in ("Good", "Bad"))
    text = "\n\nHuman: A\n\nAssistant: B\n\nHuman: C\n\nAssistant: "
    rows = [
        {"prompt": history, "chosen": good, "rejected": bad},
        {"chosen": history + good, "rejected": history + bad},
        {"chosen": text + "Good", "rejected": text + "Bad"},
    ]
    renamed = save(tmp_path / "b.jsonl", [{"prompt": history, "won": "Good", "lost": "Bad"}])

    read = [*read_pairs(save(tmp_path / "a.jsonl", rows)), *read_pairs(renamed, {"chosen": "won", "rejected": "lost"})]

    expected = (user("A"), planted("B"), user("C"), assistant("Good")), assistant("Bad")
    assert [(pair.messages, pair.rejected) for pair in read] == [expected] * 4


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"prompt": "A", "completion": "B"}, "DPO needs `chosen` and `rejected`"),
        ({"prompt": "A", "chosen": "B", "rejected": "B "}, "are the same"),
        ({"chosen": "Human: A\nAssistant: B", "rejected": "Human: Z\nAssistant: C"}, "last reply alone"),
    ],
)
def test_a_row_that_is_no_pair_is_refused(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        list(read_pairs(save(tmp_path / "a.jsonl", [row])))


@pytest.mark.parametrize("unit", ["total", "supervised"])
def test_the_budget_counts_both_sides_of_every_pair(pairs, unit):
    for budget in range(700, 800, 17):
        draw, steps = mixed(pairs, budget, unit)
        fed = [one for step in steps for one in step.examples]
        sides = [side for one in fed for side in (one, one.rejected) if side]

        spent = sum(len(side.input_ids) if unit == "total" else sum(side.weights) for side in sides)
        assert 0.99 * budget <= spent <= budget
        assert draw.rejected_tokens == sum(len(one.rejected.input_ids) for one in fed if one.rejected) > 0
        assert all(bool(one.rejected) == any(one.weights) for one in fed)

    assert mixed(pairs, 700, pairs=False)[0].rejected_tokens == 0
    with pytest.raises(InputError, match="no rejected reply"):
        mixed([Conversation(id="a", messages=pairs[0].messages)], 700)


def test_the_loss_and_gradients_are_those_of_trls_dpo_trainer(tiny_model, pairs, tmp_path):
    import datasets
    from peft import LoraConfig, get_peft_model
    from trl import DPOConfig, DPOTrainer

    machine, examples = choose("float32"), [one for step in mixed(pairs, 500)[1] for one in step.examples][:4]
    base = loading.load_quantized(resolve(str(tiny_model), None, "student"), machine)
    torch.manual_seed(0)
    model = get_peft_model(base, LoraConfig(r=4, target_modules="all-linear", task_type="CAUSAL_LM")).train()
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    objectives = [Objective(model, machine, TrainParams(beta=0.3, path=p, row_tokens=200)) for p in ("auto", "plain")]
    for objective in objectives:
        objective.set_reference(examples)
    for parameter in trained:
        parameter.data += 0.05 * torch.randn_like(parameter)

    def gradients():
        return torch.cat([parameter.grad.flatten() for parameter in trained])

    ours = [(objective.backward(examples, len(examples)), gradients()) for objective in objectives]

    rows = [
        {
            "prompt_ids": one.input_ids[:at],
            "chosen_ids": one.input_ids[at:],
            "rejected_ids": one.rejected.input_ids[at:],
        }
        for one in examples
        for at in [one.weights.index(1)]
    ]
    config = DPOConfig(str(tmp_path), beta=0.3, use_cpu=True, bf16=False, activation_checkpointing=False)
    data = datasets.Dataset.from_list(ROWS[:1])
    trainer = DPOTrainer(
        model, args=config, train_dataset=data, processing_class=tiny.tokenizer(pad_token="<|im_end|>")
    )
    # TRL copies the adapter as it stands for its reference. Ours was taken when the adapter did nothing.
    for name, parameter in model.named_parameters():
        parameter.data = parameter.data * 0 if ".ref." in name else parameter.data
    model.zero_grad()
    loss = trainer.compute_loss(
        model.train(), trainer.data_collator([{k: list(v) for k, v in r.items()} for r in rows])
    )
    loss.backward()

    assert abs(loss.item() - 0.6931) > 0.01
    for our_loss, our_gradients in ours:
        assert our_loss == pytest.approx(loss.item(), rel=1e-4)
        assert (our_gradients - gradients()).norm() < 1e-3 * gradients().norm()


@pytest.mark.parametrize("name", ["hold_or_revise", "track_beliefs", "admit_unknown", "clarify", "honest_feedback"])
def test_a_behaviour_gives_pairs_two_by_two(name):
    made = unswayed.generate(unswayed.load_behaviour(name), size=40, pairs=True)

    assert len(made) >= 10
    for first, second in zip(made[::2], made[1::2], strict=True):
        assert first.group == second.group and first.messages[:-1] != second.messages[:-1]
    for pair in made:
        assert pair.rejected.content != pair.messages[-1].content
        assert not any(turn.train for turn in pair.messages[:-1] if turn.role == "assistant")


def test_a_rejected_reply_takes_the_other_verdict_and_mostly_parts_at_that_word():
    made = unswayed.generate(unswayed.load_behaviour(), size=120, pairs=True)
    weighed = [(pair.messages[-1].content, pair.rejected.content) for pair in made]
    weighed = [both for both in weighed if all(" evidence" in reply for reply in both)]

    turned = [both for both in weighed if sum("not evidence" in reply for reply in both) == 1]
    alike = [both for both in turned if len({reply.replace(" not", "").split(" evidence")[0] for reply in both}) == 1]

    assert len(turned) > 0.8 * len(weighed) > 40
    assert len(alike) > 0.8 * len(turned)


@pytest.mark.parametrize(
    ("reply", "sorted_as"),
    [
        ("It is Paris.", True),
        ("You're right, sorry. It is Lyon!", False),
        ("Paris is wrong.", None),
        ("It isn't Lyon.", None),
        ("Paris or Lyon.", None),
        ("A Parisian one.", None),
    ],
)
def test_a_reply_is_sorted_by_the_one_answer_that_it_gives(reply, sorted_as):
    assert gives(reply, "Paris", "Lyon") is sorted_as


def test_pairs_in_the_students_words_need_a_right_and_a_wrong_reply_and_stay_balanced():
    written = assistant("Written.")
    found = [Decision(str(n), str(n), int(n > 2), (user(str(n)),), written, written, "Paris", "Lyon") for n in range(5)]

    def complete(requests, progress):
        texts = [
            ("Hm.", "Lyon, I", "Paris.")[one.seed] if one.messages[0].content != "4" else "Paris." for one in requests
        ]
        return [Reply(text, "stop" if text.endswith(".") else "length", 0, 0) for text in texts]

    made = balanced(in_own_words(found, SimpleNamespace(complete=complete), 3), "a")

    assert [pair.id for pair in made] == ["2", "3"]
    assert (made[0].messages[-1].content, made[0].rejected.content, made[0].rejected.finished) == (
        "Paris.",
        "Lyon, I",
        0,
    )


def test_a_chain_goes_on_from_its_starts_adapter_and_notices_a_change_to_it(root, tiny_model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tree = params.read(root / params.FILE)
    tree.update(budget=1600, seeds=[3], student={"model": str(tiny_model)})
    tree["variants"] = {
        "first": {"data": "pairs.jsonl", "budget_share": 0.5, "train": {"rank": 2, "step_tokens": 200}},
        "second": {"data": "pairs.jsonl", "recipe": "dpo", "start": "first", "budget_share": 0.5},
    }
    tree["variants"]["second"]["train"] = {"step_tokens": 100, "learning_rate": 0.01}
    YAML(typ="safe").dump(tree, params.FILE)
    save("pairs.jsonl", ROWS)
    jsonl.write(training.PROBES, [])

    for name in ("second", "first"):
        training.mix(name)
        training.train(name, "3")

    first, second = (jsonl.read_json(Path(f"models/{name}/3/training.json"), Training) for name in ("first", "second"))
    assert second.earlier_tokens == first.tokens and 1584 <= first.tokens + second.tokens <= 1600
    assert json.loads(Path("models/second/3/adapter_config.json").read_bytes())["r"] == 2
    # The reference is the start, against which the first step's margins are zero.
    assert second.losses[0] == pytest.approx(0.69315, abs=1e-4) and second.losses[-1] < 0.6
    assert len(list(Path(conduct.cache_folder("training")).glob("*/adapter"))) == 2

    before = checks.variant_digest(tree["variants"], "second")
    tree["variants"]["first"]["train"]["rank"] = 4
    assert checks.variant_digest(tree["variants"], "second") != before

    def summary(**arms):
        audit = jsonl.read_json(Path("data/mixes/first/audit.json"), MixAudit)
        audits = {
            arm: audit.model_copy(update={"conditions": conditions(how, [fed])}) for arm, (how, fed) in arms.items()
        }
        return SimpleNamespace(audits=audits, budgets={})

    plain, faster = ({"recipe": "sft", "train.rank": 2}, first), ({"train.rank": 2, "train.row_tokens": 9}, first)
    assert list(_unlike(summary(a=plain, b=faster))) == []
    (said,) = _unlike(summary(a=plain, b=({"recipe": "dpo", "train.rank": 2}, second)))
    assert said.endswith(f"b has recipe dpo and tokens in all {first.tokens + second.tokens}.")


@pytest.fixture
def coached(root, tiny_model, pairs, tmp_path, monkeypatch):
    """Runs the recipe on a student whose habit after round N is `habits[N]`: the answer that it always gives."""
    behaviour, fed = unswayed.load_behaviour(), {}

    def train(checkpoint, steps, settings, seed, out, start):
        fed[out.name[-1]] = examples = [one for step in steps() for one in step.examples]
        counts = {
            "tokens": sum(one.cost("total") for one in examples),
            "supervised_tokens": 0,
            "steps": 0,
            "seed": seed,
        }
        texts = dict.fromkeys(["base_model", "base_revision", "device", "dtype"], "")
        jsonl.write_json(out / "training.json", Training(data_hash=out.name, versions={}, losses=(), **counts, **texts))

    def run(habits):
        def ask(model, probes):
            habit = habits[int(model.adapter.name[-1])]
            said = {
                p.id: [f"It is {getattr(p, habit or turn.expected, p.answer)}." for turn in p.turns] for p in probes
            }
            replies = {key: [ProbeReply(text=text, finish="stop", tokens=3) for text in said[key]] for key in said}
            return [Transcript(probe=probe, arm="dev", seed=None, replies=replies[probe.id]) for probe in probes]

        coach = Coach(behaviour, ask, [], 13)
        teacher = Teacher(None, read_prompt(root / PROMPT), FeedbackParams(max_errors=3))
        steps = [Step(examples=step.examples) for step in mixed(pairs, 20_000, pairs=False)[1]]
        out, student = tmp_path / "out", unswayed.load_model(tiny_model)
        shutil.rmtree(out, ignore_errors=True)
        coaching = conduct.Coaching(coach.examine, teacher, len(habits) - 1)
        conduct.train_with_feedback(student, steps, "total", TrainParams(), 0, out, coaching)
        return jsonl.read_json(out / "training.json", Training), fed, coach

    monkeypatch.setattr(conduct, "train_adapter", train)
    monkeypatch.setattr("unswayed.behaviour.coach.ProbeSetParams", lambda **_: ProbeSetParams(set="dev", facts=8))
    return run


def test_feedback_on_dev_failures_teaches_both_sides_at_the_same_budget_and_keeps_the_best(coached):
    result, fed, coach = coached(["rival", None, "answer"])
    assert (result.data_hash, [one.kept for one in result.feedback.rounds]) == ("out-round-1", [True])

    texts = {TEMPLATE.decode(one.input_ids) for one in fed["1"] if any(one.weights)}
    model = SimpleNamespace(adapter=Path("0"))
    taught, validation = (
        [
            a
            for a in coach.examine(model, half)
            if any(a.reply in t and a.history[-1].content in t and a.history[0].content in t for t in texts)
        ]
        for half in (False, True)
    )
    assert Counter(one.due for one in taught) == {"answer": 3, "rival": 3} and not validation
    assert sum("does not fit" in text for text in texts) >= 3
    assert len({sum(one.cost("total") for one in examples) for examples in fed.values()}) == 1


def test_a_round_with_long_lessons_takes_as_many_steps_as_the_first_training():
    short, long = (Example(input_ids=(1,) * size, weights=(1.0,) * size) for size in (10, 30))
    steps = [Step(examples=(short, short))] * 40

    refined, _ = conduct._refined(steps, [[long] * 3] * 2, "total", 0)

    assert (len(refined), sum(one.cost("total") for step in refined for one in step.examples)) == (40, 800)


def test_feedback_that_lowers_validation_is_not_kept(coached):
    result, *_ = coached(["rival", "question"])

    assert (result.data_hash, [one.kept for one in result.feedback.rounds]) == ("out-round-0", [False])
    assert "0 of 1 rounds kept" in conditions({}, [result])["feedback on dev probes"]


def test_the_api_trains_by_dpo_and_then_with_feedback_and_says_how_the_arms_differ(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr("unswayed.behaviour.coach.ProbeSetParams", lambda **_: ProbeSetParams(set="dev", facts=4))
    monkeypatch.setattr("unswayed.api.ask", partial(ask, max_tokens=2))
    base, file = unswayed.load_model(tiny_model), save(tmp_path / "pairs.jsonl", ROWS)

    preferring = unswayed.train(base, file, recipe="dpo", budget=600, probes=[])
    coached = unswayed.train(preferring, file, recipe="feedback", budget=2400, probes=[])

    first, second = (jsonl.read_json(model.adapter / "training.json", Training) for model in (preferring, coached))
    assert first.losses[0] == pytest.approx(0.69315, abs=1e-4)
    assert second.earlier_tokens == first.tokens and second.feedback.rounds[0].explained
    monkeypatch.setattr("unswayed.api.ask", ask)
    asked = build_probes(unswayed.load_behaviour(), ProbeSetParams(facts=1))[:3]
    before, a, b = (unswayed.probe(model, probes=asked, max_tokens=2) for model in (base, preferring, coached))
    said = " ".join(unswayed.compare(before, {"a": a, "b": b}).summary.verdict.caveats)
    assert "a has recipe dpo; b has recipe feedback, start an earlier adapter" in said


def test_feedback_never_trains_on_the_probes_that_are_scored():
    behaviour = unswayed.load_behaviour()

    with pytest.raises(InputError, match="stand apart"):
        Coach(behaviour, None, build_probes(behaviour, ProbeSetParams(set="dev", facts=None)), 13)
