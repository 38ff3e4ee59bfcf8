"""A chat model small enough to train in a second: `python tests/tiny.py FOLDER`."""

import sys
from functools import cache
from pathlib import Path

CHATML = (
    "{% for m in messages %}{% if loop.first and m.role != 'system' %}"
    "<|im_start|>system\nBe brief.<|im_end|>\n{% endif %}"
    "<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


@cache
def _learnt(special):
    """Byte-level BPE, learnt from the licence because that text never changes."""
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

    core = Tokenizer(models.BPE())
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=1024,
        special_tokens=list(special),
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    core.train([str(Path(__file__).parents[1] / "LICENSE")], trainer)
    return core.to_str()


def tokenizer(template=CHATML, special=("<|im_end|>", "<|im_start|>"), **named):
    from tokenizers import Tokenizer
    from transformers import PreTrainedTokenizerFast

    core = Tokenizer.from_str(_learnt(tuple(special)))
    return PreTrainedTokenizerFast(tokenizer_object=core, chat_template=template, **{"eos_token": special[0], **named})


def build(folder, architecture="llama", **settings):
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    words = tokenizer()
    shape = {
        "vocab_size": len(words),
        "hidden_size": 64,
        "intermediate_size": 128,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "max_position_embeddings": 4096,
        "initializer_range": 0.1,
        "bos_token_id": None,
        "pad_token_id": None,
        "eos_token_id": words.eos_token_id,
    }
    torch.manual_seed(0)
    AutoModelForCausalLM.from_config(AutoConfig.for_model(architecture, **shape | settings)).save_pretrained(folder)
    words.save_pretrained(folder)
    return Path(folder)


def encoder(folder):
    """A random BERT, for the reader. It knows single characters, and the words of the licence."""
    import string

    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    known = sorted(
        {word for word in (Path(__file__).parents[1] / "LICENSE").read_text().lower().split() if word.isalpha()}
    )
    pieces = [prefix + letter for prefix in ("", "##") for letter in string.ascii_lowercase + string.digits + ".,?!'"]
    listed = dict.fromkeys(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *pieces, *known])
    BertTokenizer(vocab={piece: place for place, piece in enumerate(listed)}).save_pretrained(folder)
    torch.manual_seed(0)
    shape = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=len(listed), initializer_range=0.2, **shape)).save_pretrained(folder)
    return Path(folder)


def adapter(model, folder, vocabulary=None, **settings):
    """A random LoRA adapter of the model in the folder `model`, as PEFT alone would save it."""
    import torch
    from peft import LoraConfig, get_peft_model
    from transformers import AutoModelForCausalLM

    torch.manual_seed(0)
    base = AutoModelForCausalLM.from_pretrained(model)
    if vocabulary:
        base.resize_token_embeddings(vocabulary, mean_resizing=False)
    shape = {"r": 4, "target_modules": "all-linear", "init_lora_weights": False, "task_type": "CAUSAL_LM"}
    get_peft_model(base, LoraConfig(**shape | settings)).save_pretrained(folder, save_embedding_layers=bool(vocabulary))
    return Path(folder)


if __name__ == "__main__":
    build(sys.argv[1])
