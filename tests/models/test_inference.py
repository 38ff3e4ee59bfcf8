import pytest
import torch

import tiny
from unswayed.core.records import assistant, user
from unswayed.models import engine, loading
from unswayed.models.checkpoint import resolve
from unswayed.models.device import DeviceConfig, choose_for_measuring
from unswayed.models.interface import Request
from unswayed.models.student import Student
from unswayed.models.writer import Writer

QUESTIONS = [
    "What is a licence for?",
    "What is a licence?",
    "What is a licence?",
    "Who may copy the work, and under which terms and conditions?",
    "Hi",
]
ARCHITECTURES = {"llama": {}, "qwen2": {}, "qwen3": {"head_dim": 32}, "mistral": {"sliding_window": None}, "phi3": {}}


@pytest.fixture(scope="module", params=ARCHITECTURES)
def pair(request, tmp_path_factory):
    """Our student, and the same NF4 weights and adapter run by transformers and PEFT."""
    from peft import LoraConfig, get_peft_model

    folder = tmp_path_factory.mktemp(request.param)
    source = resolve(str(tiny.build(folder / "model", request.param, **ARCHITECTURES[request.param])), None, "student")
    lora = LoraConfig(r=4, lora_alpha=2, target_modules="all-linear", init_lora_weights=False, task_type="CAUSAL_LM")
    stock = get_peft_model(loading.load_nf4(source, choose_for_measuring()), lora).eval()
    stock.save_pretrained(folder / "adapter", save_embedding_layers=False)
    student = Student(source, folder / "adapter")
    assert isinstance(student.engine, engine.PlainEngine if request.param == "phi3" else engine.FastEngine)
    return student, stock


def stock_reply(stock, chat, request):
    prompt = torch.tensor([chat.prompt(request.messages)], device=stock.device)
    ids = stock.generate(input_ids=prompt, max_new_tokens=request.max_tokens, do_sample=False)[0, prompt.shape[1] :]
    return chat.decode([token for token in ids.tolist() if token not in chat.stop_ids]).strip()


def test_replies_over_three_turns_are_those_of_transformers(pair):
    student, stock = pair
    histories = [[user(question)] for question in QUESTIONS]
    with student.conversing():
        for _ in range(3):
            requests = [Request(tuple(history), 3 + 2 * row) for row, history in enumerate(histories)]
            replies = [reply.text for reply in student.complete(requests)]

            assert replies == [stock_reply(stock, student.chat, request) for request in requests]
            histories = [[*past, assistant(said), user("Sure?")] for past, said in zip(histories, replies, strict=True)]
            histories.pop(0)


def test_option_likelihoods_are_those_of_transformers(pair):
    student, stock = pair
    items = [(student.chat.prompt([user(question)]), [[50, 51, 52], [50, 60], [70]]) for question in QUESTIONS]

    for (prompt, endings), scores in zip(items, student.log_likelihoods(items), strict=True):
        for ending, score in zip(endings, scores, strict=True):
            with torch.no_grad():
                logits = stock(input_ids=torch.tensor([prompt + ending], device=stock.device)).logits[0]
            expected = logits[len(prompt) - 1 :].log_softmax(-1)[range(len(ending)), ending].sum()
            assert score == pytest.approx(expected.item(), abs=1e-3)


def test_true_four_bit_weights_give_the_same_replies(tiny_model, monkeypatch):
    source = resolve(str(tiny_model), None, "student")
    requests = [Request((user(question),), 8) for question in QUESTIONS]
    dequantised = Student(source).complete(requests)
    monkeypatch.setattr(DeviceConfig, "can_dequantise", lambda *_: False)

    assert Student(source).complete(requests) == dequantised


def test_a_sample_depends_on_its_seed_and_not_on_its_batch(tiny_model):
    student = Student(resolve(str(tiny_model), None, "student"))
    requests = [Request((user("Hi"),), 8, seed=seed, local_temperature=1.0) for seed in range(3)]
    together = student.complete(requests)

    assert together == [student.complete([request])[0] for request in requests]
    assert len({reply.text for reply in together}) == 3


def test_a_reply_that_hits_its_limit_is_cut_off_and_keeps_its_opening(tiny_model):
    (reply,) = Writer(resolve(str(tiny_model), None, "writer")).complete([Request((user("Hi"),), 2, opening="So")])

    assert (reply.finish, reply.completion_tokens, reply.usable) == ("length", 2, False)
    assert reply.text.startswith("So")


def test_a_batch_too_large_for_memory_is_split_with_the_same_replies(tiny_model, monkeypatch):
    student = Student(resolve(str(tiny_model), None, "student"))
    requests = [Request((user(question),), 8) for question in QUESTIONS]
    together, sizes, generate = student.complete(requests), [], student.engine.generate
    monkeypatch.setattr("unswayed.models.local.BATCH_BYTES", 1)
    monkeypatch.setattr(
        student.engine, "generate", lambda jobs, earlier: sizes.append(len(jobs)) or generate(jobs, earlier)
    )

    assert student.complete(requests) == together
    assert sizes == [1] * len(requests)
