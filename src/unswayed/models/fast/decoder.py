"""The forward pass of a Llama-style model over a flat run of tokens. The caller decides what attends to what."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils.checkpoint import checkpoint

from unswayed.models.device import DeviceConfig
from unswayed.models.fast.fused import RmsNorm, Rotary, SwiGlu
from unswayed.models.fast.projection import Projection

# (layer, queries, keys, values) -> mixed values. Each tensor is [token, head, head width].
Attend = Callable[[int, torch.Tensor, torch.Tensor, torch.Tensor], torch.Tensor]
Project = Callable[[Sequence[Any], torch.dtype], Projection]

ARCHITECTURES = ("llama", "mistral", "qwen2", "qwen3")
# Other kinds of rotary embedding change with the length of the sequence.
STATIC_ROTARY = ("default", "linear", "llama3")
LORA_EXTRAS = (
    "use_dora",
    "lora_bias",
    "modules_to_save",
    "trainable_token_indices",
    "layer_replication",
    "alora_invocation_tokens",
    "target_parameters",
)


def supports(model: Any) -> bool:
    """Anything else takes the plain path through transformers."""
    config = model.config
    if config.model_type not in ARCHITECTURES:
        return False
    for adapter in getattr(model, "peft_config", {}).values():
        if adapter.peft_type != "LORA" or any(getattr(adapter, extra, None) for extra in LORA_EXTRAS):
            return False
    return (
        config.hidden_act == "silu"
        and not getattr(config, "sliding_window", None)
        and not config.attention_dropout
        and config.rope_parameters["rope_type"] in STATIC_ROTARY
        and isinstance(model.get_input_embeddings(), torch.nn.Embedding)
    )


def weight_count(model: Any) -> int:
    """Of the linear maps, which is what dequantising would hold."""
    return sum(m.in_features * m.out_features for m in model.modules() if isinstance(m, torch.nn.Linear))


@dataclass(frozen=True)
class _Layer:
    attention_norm: torch.Tensor
    query_key_value: Projection
    # Qwen3 normalises each head's queries and keys.
    head_norm: torch.Tensor | None
    output: Projection
    mlp_norm: torch.Tensor
    gate_up: Projection
    down: Projection


class Decoder:
    def __init__(self, model: Any, machine: DeviceConfig, project: Project, recompute: bool = False) -> None:
        base = model.get_base_model() if hasattr(model, "get_base_model") else model
        body, config = base.model, base.config
        self.machine = machine
        self.heads, self.key_heads = config.num_attention_heads, config.num_key_value_heads
        self.head_width = body.layers[0].self_attn.head_dim
        self._epsilon = config.rms_norm_eps
        self._recompute = recompute
        # A copy, or it would keep the whole mapped file of weights in memory.
        self._embedding = body.embed_tokens.weight.detach().clone()
        self._rotary = body.rotary_emb
        self._layers = [self._read_layer(layer, project) for layer in body.layers]
        self._final_norm = body.norm.weight.detach().float()
        self._head = project([base.lm_head], machine.dtype)
        self.depth = len(self._layers)

    def hidden(self, tokens: torch.Tensor, positions: torch.Tensor, attend: Attend, keep: torch.Tensor) -> torch.Tensor:
        """The last hidden states of the tokens at the indices `keep`."""
        x = self._embedding[tokens].float()
        cos, sin = (angle[0, :, None] for angle in self._rotary(x, positions[None]))
        for index in range(self.depth):
            arguments = (index, x, cos, sin, attend, keep)
            x = checkpoint(self._step, *arguments, use_reentrant=False) if self._recompute else self._step(*arguments)
        return self._normalise(x, self._final_norm)

    def logits(self, hidden: torch.Tensor) -> torch.Tensor:
        return self._head(hidden).float()

    def _step(self, index: int, x: Any, cos: Any, sin: Any, attend: Attend, keep: torch.Tensor) -> torch.Tensor:
        layer = self._layers[index]
        heads = layer.query_key_value(self._normalise(x, layer.attention_norm)).view(len(x), -1, self.head_width)
        turning, values = heads.split([self.heads + self.key_heads, self.key_heads], dim=1)
        turning = turning.float()
        if layer.head_norm is not None:
            turning = self._normalise(turning, layer.head_norm)
        queries, keys = Rotary.apply(turning, cos, sin).split([self.heads, self.key_heads], dim=1)
        mixed = attend(index, queries, keys, values).flatten(1)
        if index == self.depth - 1:
            x, mixed = x[keep], mixed[keep]
        x = x + layer.output(mixed)
        return x + layer.down(SwiGlu.apply(layer.gate_up(self._normalise(x, layer.mlp_norm))))

    def _normalise(self, x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        return RmsNorm.apply(x, weight, self._epsilon)

    def _read_layer(self, layer: Any, project: Project) -> _Layer:
        attention, mlp, dtype = layer.self_attn, layer.mlp, self.machine.dtype
        head_norm = None
        if hasattr(attention, "q_norm"):
            norms = [attention.q_norm.weight] * self.heads + [attention.k_norm.weight] * self.key_heads
            head_norm = torch.stack(norms).detach().float()
        return _Layer(
            attention_norm=layer.input_layernorm.weight.detach().float(),
            query_key_value=project([attention.q_proj, attention.k_proj, attention.v_proj], dtype),
            head_norm=head_norm,
            output=project([attention.o_proj], dtype),
            mlp_norm=layer.post_attention_layernorm.weight.detach().float(),
            gate_up=project([mlp.gate_proj, mlp.up_proj], dtype),
            down=project([mlp.down_proj], dtype),
        )
