import json
import shutil

import pytest
import torch
from safetensors.torch import load_file, save_file

import tiny
from unswayed.core.errors import InputError
from unswayed.core.records import user
from unswayed.models.checkpoint import pinned_commit, resolve
from unswayed.models.connect import load_model
from unswayed.models.interface import Request

REQUEST = Request((user("Hi"),), 4)
EDITED = tiny.CHATML.replace("Be brief.", "Be a pirate.")


@pytest.fixture
def base(tiny_model, tmp_path):
    return shutil.copytree(tiny_model, tmp_path / "base")


def edit_json(file, **changes):
    file.write_text(json.dumps((json.loads(file.read_text()) if file.is_file() else {}) | changes))


def put_template(folder, name):
    (folder / name).parent.mkdir(exist_ok=True)
    if name.endswith(".json"):
        (folder / "chat_template.jinja").unlink(missing_ok=True)
        edit_json(folder / name, chat_template=EDITED)
    else:
        (folder / name).write_text(EDITED)


TEMPLATE_FILES = pytest.mark.parametrize(
    "name",
    ["chat_template.jinja", "tokenizer_config.json", "chat_template.json", "additional_chat_templates/default.jinja"],
)


def test_a_pin_never_follows_a_change_of_model():
    assert pinned_commit("a/one", "a/one@123") == "123"
    assert pinned_commit("b/two", "a/one@123") is None
    assert pinned_commit("b/two", "v2") == "v2"


def test_a_folder_is_recorded_by_content_and_without_its_place(tiny_model, tmp_path):
    source = resolve(str(tiny_model), None, "student")

    assert source.name == "tiny"
    assert source.revision.startswith("sha256:")
    with pytest.raises(InputError, match=r"student\.model = .*no such folder"):
        resolve(str(tmp_path / "absent"), None, "student")


@TEMPLATE_FILES
def test_an_edited_template_is_used_and_is_another_revision(base, name):
    before = resolve(str(base)).revision
    put_template(base, name)
    model = load_model(base)

    assert model.checkpoint.revision != before
    assert "Be a pirate." in model.template.decode(model.template.prompt(REQUEST.messages))


def test_overwritten_weights_never_answer_in_the_name_of_the_old(base):
    old = load_model(base)
    tiny.build(base, initializer_range=0.2)

    assert load_model(base).checkpoint.revision != old.checkpoint.revision
    with pytest.raises(InputError, match="has changed since the model was opened"):
        old.complete([REQUEST])


@pytest.mark.parametrize(
    "rename",
    [
        lambda key: key.replace(".layers.", ".language_model.layers."),
        lambda key: key.replace(".layers.1.", ".layers.7."),
        lambda key: None if ".layers.1." in key else key,
    ],
    ids=["none fits", "some fit", "some are absent"],
)
def test_an_adapter_whose_keys_do_not_all_fit_is_refused(base, tmp_path, rename):
    file = tiny.adapter(base, tmp_path / "lora") / "adapter_model.safetensors"
    save_file({rename(key): weight.clone() for key, weight in load_file(file).items() if rename(key)}, file)

    with pytest.raises(InputError, match="does not fit the model"):
        load_model(file.parent).complete([REQUEST])


def test_an_adapter_without_its_weights_is_refused(base, tmp_path):
    (tiny.adapter(base, tmp_path / "lora") / "adapter_model.safetensors").unlink()

    with pytest.raises(InputError, match="no adapter here"):
        load_model(tmp_path / "lora").complete([REQUEST])


@TEMPLATE_FILES
def test_an_adapter_is_prompted_by_its_own_template(base, tmp_path, name):
    put_template(tiny.adapter(base, tmp_path / "lora"), name)
    chat = load_model(tmp_path / "lora").template

    assert "Be a pirate." in chat.decode(chat.prompt(REQUEST.messages))


@pytest.mark.parametrize(
    "settings",
    [{}, {"modules_to_save": ["embed_tokens", "lm_head"]}, {"target_modules": ["embed_tokens", "lm_head", "q_proj"]}],
)
def test_an_adapter_with_an_added_pad_token_scores_as_peft_does(base, tmp_path, settings):
    from peft import AutoPeftModelForCausalLM

    words = tiny.tokenizer()
    words.add_special_tokens({"pad_token": "<pad>"})
    folder = tiny.adapter(base, tmp_path / "lora", len(words), **settings)
    words.save_pretrained(folder)
    logits = AutoPeftModelForCausalLM.from_pretrained(folder)(input_ids=torch.tensor([[40, words.pad_token_id]])).logits
    model = load_model(folder, quantized=False)

    assert model.template.tokenizer.pad_token == "<pad>"
    assert model.log_likelihoods([([40, words.pad_token_id], [[50]])]) == [
        [pytest.approx(logits[0, -1].log_softmax(-1)[50].item(), abs=1e-4)]
    ]
    assert load_model(folder).complete([REQUEST])[0].completion_tokens == 4


def test_an_adapter_of_a_study_finds_its_base_from_anywhere(base, tmp_path):
    folder = tiny.adapter(base, tmp_path / "models/mine/0")
    edit_json(folder / "adapter_config.json", base_model_name_or_path="base")
    edit_json(folder / "training.json", base_revision=resolve(str(base)).revision)
    model = load_model(folder)

    assert (model.checkpoint.folder, model.adapter) == (base, folder)
    tiny.build(base, initializer_range=0.2)
    with pytest.raises(InputError, match=r"has changed since .* was trained on it"):
        load_model(folder)


def test_a_checkpoint_is_located_as_it_was_named(base, monkeypatch):
    monkeypatch.chdir(base.parent)

    assert (resolve("base").location, resolve(str(base)).location) == ("base", str(base))
