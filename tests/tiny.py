"""A chat model small enough to train in a second: `python tests/tiny.py FOLDER`."""

import sys
from pathlib import Path

CHATML = (
    "{% for m in messages %}{% if loop.first and m.role != 'system' %}"
    "<|im_start|>system\nBe brief.<|im_end|>\n{% endif %}"
    "<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def tokenizer(template=CHATML, special=("<|im_end|>", "<|im_start|>"), **named):
    """Byte-level BPE, learnt from the licence because that text never changes."""
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
    from transformers import PreTrainedTokenizerFast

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


if __name__ == "__main__":
    build(sys.argv[1])
