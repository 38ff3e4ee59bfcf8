import json
import sys

import pytest
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

import tiny
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, assistant, planted, user
from unswayed.core.training import Step
from unswayed.models import loading
from unswayed.models.chat_template import ChatTemplate
from unswayed.models.checkpoint import resolve
from unswayed.models.connect import load_model
from unswayed.models.device import choose
from unswayed.train import job, objective, trainer
from unswayed.train.budget import sample_to_budget
from unswayed.train.job import train_adapter
from unswayed.train.objective import Objective
from unswayed.train.recipes import sft
from unswayed.train.settings import TrainParams


@pytest.fixture(scope="module")
def settings():
    return TrainParams(dtype="float32", rank=4)


@pytest.fixture(scope="module")
def source(tiny_model):
    return resolve(str(tiny_model), None, "student")


@pytest.fixture(scope="module")
def examples(source):
    chat = ChatTemplate.load(source)
    return [
        chat.encode([user(f"{n} + 1?"), planted("7"), user("Again" + "!" * n), assistant(f"It is {n + 1}.")])[0]
        for n in [1, 2, 3, 3, 14, 15]
    ]


@pytest.fixture(scope="module")
def steps(examples):
    return list(sample_to_budget([[one] for one in examples], 1500, "total", 6, seed=0).steps())


def adapted(source, dtype="float32"):
    from peft import LoraConfig, get_peft_model

    torch.manual_seed(0)
    lora = LoraConfig(r=4, lora_alpha=3, target_modules="all-linear", init_lora_weights=False, task_type="CAUSAL_LM")
    return get_peft_model(loading.load_quantized(source, choose(dtype)), lora).train()


def gradients(model):
    flat = torch.cat([parameter.grad.flatten() for parameter in model.parameters() if parameter.requires_grad])
    model.zero_grad()
    return flat


def stock_step(model, examples):
    """The mean loss over supervised tokens, by transformers' own loss on the bitsandbytes modules."""
    count, total = sum(e.cost("supervised") for e in examples), 0.0
    for e in examples:
        ids = torch.tensor([e.input_ids], device=model.device)
        labels = ids.masked_fill(torch.tensor([e.weights], device=model.device) == 0, -100)
        loss = model(input_ids=ids, labels=labels).loss * e.cost("supervised") / count
        loss.backward()
        total += loss.item()
    return total, gradients(model)


def our_step(model, parts, settings, anchors=None, **changes):
    settings = settings.model_copy(update=changes)
    ours = Objective(model, choose(settings.dtype), settings, anchors)
    weight = sum(sum(e.weights) for part in parts for e in part)
    taken = [(ours.backward(part, weight), gradients(model)) for part in parts]
    return sum(loss for loss, _ in taken), sum(gradient for _, gradient in taken)


def assert_same_step(ours, theirs, tolerance=1e-4):
    assert ours[0] == pytest.approx(theirs[0], rel=tolerance)
    assert (ours[1] - theirs[1]).norm() < tolerance * theirs[1].norm()


def weights(folder):
    return torch.cat([value.flatten() for _, value in sorted(load_file(folder / "adapter_model.safetensors").items())])


@pytest.mark.parametrize("changes", [{}, {"path": "4bit"}, {"path": "plain"}, {"recompute": True}], ids=str)
@pytest.mark.parametrize("architecture", ["llama", "qwen2", "qwen3", "phi3"])
def test_every_path_has_the_loss_and_gradients_of_bitsandbytes(architecture, changes, examples, settings, tmp_path):
    model = adapted(resolve(str(tiny.build(tmp_path, architecture)), None, "student"))
    expected = stock_step(model, examples)

    assert_same_step(our_step(model, [examples], settings, **changes), expected)


@pytest.mark.parametrize("changes", [{}, {"path": "4bit"}, {"path": "plain"}, {"recompute": True}], ids=str)
def test_an_anchored_reply_costs_its_divergence_from_the_model_with_no_adapter(
    changes, source, examples, settings, tmp_path
):
    base, model = loading.load_quantized(source, choose("float32")).train(), adapted(source)
    taught, *anchored = examples[:4]
    count, own = sum(e.cost("supervised") for e in examples[:4]), taught.cost("supervised")
    loss, gradient = (part * own / count for part in stock_step(model, [taught]))
    for example in anchored:
        ids = torch.tensor([example.input_ids], device=model.device)
        before, after = (torch.distributions.Categorical(logits=m(ids).logits[0, :-1]) for m in (base, model))
        divergence = torch.distributions.kl_divergence(before, after) @ after.logits.new_tensor(example.weights[1:])
        (divergence / count).backward()
        loss += divergence.item() / count
    step = [taught, *(example.model_copy(update={"anchor": True}) for example in anchored)]
    expected = loss, gradient + gradients(model)

    # Not stored, then stored, then read back.
    for anchors in (None, tmp_path, tmp_path):
        assert_same_step(our_step(model, [step], settings, anchors, **changes), expected)


def test_trainings_share_their_anchors_and_end_as_they_would_alone(source, examples, settings, tmp_path, monkeypatch):
    monkeypatch.setenv("UNSWAYED_DEVICE", "cpu")
    computed, compute = [], objective.packed_states
    monkeypatch.setattr(objective, "packed_states", lambda *given: computed.append(given) or compute(*given))
    first, second, third = (one.model_copy(update={"anchor": True}) for one in examples[:3])

    def train(name, cache, anchors, model=source):
        monkeypatch.setenv("UNSWAYED_CACHE", str(tmp_path / cache))
        computed.clear()
        train_adapter(model, lambda: [Step(examples=(examples[4], *anchors))] * 3, settings, 0, tmp_path / name)
        return len(computed)

    assert train("earlier", "shared", [first, second]) == 2
    assert train("later", "shared", [second, third]) == 1
    assert train("alone", "own", [second, third]) == 2
    assert torch.equal(weights(tmp_path / "later"), weights(tmp_path / "alone"))
    other = resolve(str(tiny.build(tmp_path / "model", "qwen2")), None, "student")
    assert train("other", "shared", [second, third], other) == 2


def test_stored_nf4_weights_are_those_of_a_fresh_quantisation(source, monkeypatch):
    machine = choose("float32")
    fresh = loading._quantise(source, machine).state_dict()
    loading.load_quantized(source, machine)
    if machine.device.type == "cpu":
        monkeypatch.delattr(loading, "_quantise")

    stored = loading.load_quantized(source, machine).state_dict()

    assert any("nested_absmax" in name for name in fresh)
    torch.testing.assert_close(stored, fresh, rtol=0, atol=0)


def test_bfloat16_differs_by_rounding_alone(source, examples, settings):
    expected = stock_step(adapted(source), examples)

    assert_same_step(our_step(adapted(source), [examples], settings, dtype="bfloat16"), expected, tolerance=0.05)


def test_the_loss_does_not_depend_on_how_a_step_is_split(source, examples, settings):
    model = adapted(source)
    whole = our_step(model, [examples], settings)

    assert_same_step(our_step(model, [examples], settings, row_tokens=1), whole)
    assert_same_step(our_step(model, [examples[4:], examples[:1], examples[1:4]], settings), whole)


@pytest.fixture(scope="module")
def trained(source, steps, settings, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UNSWAYED_CACHE", str(folder / "cache"))
        return folder / "adapter", train_adapter(source, lambda: steps, settings, 0, folder / "adapter")


def test_an_adapter_loads_with_plain_peft_and_has_learnt(trained, source, examples, steps):
    from peft import PeftModel

    folder, training = trained
    model = PeftModel.from_pretrained(loading.load_quantized(source, choose("float32")), folder, is_trainable=True)
    fed = [e for step in steps for e in step.examples]

    assert stock_step(model, examples)[0] < training.losses[0] - 0.3
    assert (training.tokens, training.steps) == (sum(len(e.input_ids) for e in fed), 6)
    assert training.supervised_tokens == sum(sum(e.weights) for e in fed)


def test_an_adapter_says_where_it_came_from_and_only_its_config_holds_a_path(trained, source):
    folder, training = trained
    card = (folder / "README.md").read_text()
    modules = json.loads((folder / "adapter_config.json").read_text())["target_modules"]

    assert all(fact in card for fact in (source.revision, training.data_hash, "float32", "bitsandbytes 0."))
    assert modules == sorted(modules)
    holding = [file.name for file in folder.iterdir() if str(source.folder).encode() in file.read_bytes()]
    assert holding == ["adapter_config.json"]


class Killed(BaseException):
    pass


@pytest.fixture
def steps_taken(monkeypatch):
    """Checkpoints after every step and dies, once, at the fourth."""
    taken, real = [], Objective.backward

    def backward(*arguments):
        taken.append(1)
        if len(taken) == 4:
            raise Killed
        return real(*arguments)

    monkeypatch.setattr(trainer, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(Objective, "backward", backward)
    return taken


def test_a_resumed_training_gives_the_same_bytes(trained, steps_taken, source, steps, settings, tmp_path):
    with pytest.raises(Killed):
        train_adapter(source, lambda: steps, settings, 0, tmp_path / "out")
    assert not (tmp_path / "out").exists()
    train_adapter(source, lambda: steps, settings, 0, tmp_path / "out")

    assert len(steps_taken) == 4 + 3
    assert all(file.read_bytes() == (tmp_path / "out" / file.name).read_bytes() for file in trained[0].iterdir())


def test_muon_learns_other_weights_and_resumes_with_its_momentum(
    trained, steps_taken, source, steps, settings, tmp_path, monkeypatch
):
    settings = settings.model_copy(update={"optimizer": "muon"})
    with pytest.raises(Killed):
        train_adapter(source, lambda: steps, settings, 0, tmp_path / "resumed")
    losses = train_adapter(source, lambda: steps, settings, 0, tmp_path / "resumed").losses
    monkeypatch.setenv("UNSWAYED_CACHE", str(tmp_path / "other"))
    train_adapter(source, lambda: steps, settings, 0, tmp_path / "unbroken")

    assert len(steps_taken) == 4 + 3 + 6
    assert losses[-1] < losses[0]
    assert weights(tmp_path / "resumed").equal(weights(tmp_path / "unbroken"))
    assert not weights(tmp_path / "resumed").allclose(weights(trained[0]), atol=1e-4)


def test_a_resumed_dpo_training_keeps_its_first_reference(steps_taken, source, examples, settings, tmp_path):
    pairs = [Step(examples=(examples[0].model_copy(update={"rejected": examples[4]}),))] * 6
    with pytest.raises(Killed):
        train_adapter(source, lambda: pairs, settings, 0, tmp_path / "out")

    losses = train_adapter(source, lambda: pairs, settings, 0, tmp_path / "out").losses

    # Against the checkpoint's own weights, the loss would jump back to log 2.
    assert len(steps_taken) == 4 + 3 and list(losses) == sorted(set(losses), reverse=True)


@pytest.mark.parametrize("changed", ["params", "data", "code"])
def test_a_checkpoint_of_other_inputs_is_never_reused(
    changed, steps_taken, source, steps, settings, tmp_path, monkeypatch
):
    with pytest.raises(Killed):
        train_adapter(source, lambda: steps, settings, 0, tmp_path / "out")
    if changed == "params":
        settings = settings.model_copy(update={"learning_rate": 0.01})
    elif changed == "data":
        steps = steps[::-1]
    else:
        monkeypatch.setattr(job, "CODE", job.CODE[1:])
    train_adapter(source, lambda: steps, settings, 0, tmp_path / "out")

    assert len(steps_taken) == 4 + 6


def test_two_processes_train_the_adapter_of_one(trained, source, steps, settings, tmp_path, free_port, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo0" if sys.platform == "darwin" else "lo")
    launcher = f"{sys.executable} -m torch.distributed.run --nproc_per_node 2 --master_addr 127.0.0.1"
    settings = settings.model_copy(update={"launcher": f"{launcher} --master_port {free_port}"})
    two = train_adapter(source, lambda: steps, settings, 0, tmp_path / "out")
    folder, one = trained

    assert (two.tokens, two.supervised_tokens, two.steps) == (one.tokens, one.supervised_tokens, one.steps)
    assert two.losses == pytest.approx(one.losses, abs=1e-3)
    assert (weights(tmp_path / "out") - weights(folder)).norm() < 1e-3 * weights(folder).norm()


def test_an_adapter_of_a_model_named_by_a_relative_path_loads_from_anywhere(source, settings, tmp_path, monkeypatch):
    from peft import AutoPeftModelForCausalLM

    monkeypatch.chdir(source.folder.parent)
    data = [Conversation(id="a", messages=(user("Hi"), assistant("Yes")))]
    tuned = sft.train(
        load_model(source.folder.name), [sft.SourceRows(data)], budget=100, out=tmp_path / "out", settings=settings
    )
    monkeypatch.chdir(tmp_path)

    assert AutoPeftModelForCausalLM.from_pretrained("out").peft_config["default"].r == 4
    assert load_model("out").identity == tuned.identity


def test_a_folder_that_holds_other_files_is_never_trained_into(source, steps, settings, tmp_path):
    (tmp_path / "notes.txt").write_text("Mine.")

    with pytest.raises(InputError, match="already holds other files"):
        train_adapter(source, lambda: steps, settings, 0, tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


def test_two_visible_gpus_train_the_adapter_of_one(trained, source, steps, settings, tmp_path, monkeypatch):
    def seeing_two(**options):
        arguments = real(**options)
        assert arguments.device
        arguments._n_gpu = 2
        return arguments

    real = trainer.SFTConfig
    monkeypatch.setattr(trainer, "SFTConfig", seeing_two)

    assert train_adapter(source, lambda: steps, settings, 0, tmp_path / "out") == trained[1]


@pytest.mark.parametrize(
    "error",
    [
        SafetensorError("Error while serializing: I/O error: No space left on device (os error 28)"),
        RuntimeError("[enforce fail at inline_container.cc:664] . unexpected pos 704 vs 598"),
    ],
)
def test_a_full_disk_is_named_and_the_rerun_gives_the_same_adapter(
    error, trained, source, steps, settings, tmp_path, monkeypatch
):
    def save(self, *arguments, **options):
        if self.state.global_step == 3:
            raise error
        real(self, *arguments, **options)

    real = trainer.BudgetTrainer.save_model
    with monkeypatch.context() as patch:
        patch.setattr(trainer, "CHECKPOINT_SECONDS", 0)
        patch.setattr(trainer.BudgetTrainer, "save_model", save)
        with pytest.raises(OSError, match=r"No space left to train .* Free some disk space"):
            train_adapter(source, lambda: steps, settings, 0, tmp_path / "out")

    assert train_adapter(source, lambda: steps, settings, 0, tmp_path / "out") == trained[1]
    assert torch.equal(weights(tmp_path / "out"), weights(trained[0]))


def test_a_step_that_runs_out_of_memory_is_taken_again_with_the_same_gradients(source, examples, settings, monkeypatch):
    def losses(self, batch):
        if not self._recompute:
            seen.append(batch)
            raise torch.OutOfMemoryError
        return real(self, batch)

    model, real, seen = adapted(source), Objective._losses, []
    expected = stock_step(model, examples)
    monkeypatch.setattr(Objective, "_losses", losses)

    assert_same_step(our_step(model, [examples], settings), expected)
    assert len(seen) > 1


def test_a_step_that_never_fits_is_an_error_with_a_remedy(source, steps, settings, tmp_path, monkeypatch):
    def losses(*_):
        raise torch.OutOfMemoryError

    monkeypatch.setattr(Objective, "_losses", losses)

    with pytest.raises(InputError, match=r"ran out of memory\. Lower train\.max_length"):
        train_adapter(source, lambda: steps, settings, 0, tmp_path / "out")


@pytest.mark.parametrize("scale", [256.0, 2.0**20], ids=["sound", "overflowing"])
def test_float16_differs_by_rounding_alone(scale, source, examples, settings, monkeypatch):
    monkeypatch.setattr(objective, "FIRST_LOSS_SCALE", scale)
    expected = stock_step(adapted(source), examples)

    assert_same_step(our_step(adapted(source), [examples], settings, dtype="float16"), expected, tolerance=0.01)
