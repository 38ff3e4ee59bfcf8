import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.nn.functional import scaled_dot_product_attention

from unswayed.models.device import DeviceConfig
from unswayed.models.fast.packing import BLOCK_TOKENS, TreeAttention, _prefix_tree

# Few tokens in long runs make prefixes, repeats and branches on both sides of a block's size.
RUNS = st.lists(st.tuples(st.integers(0, 1), st.sampled_from([1, 3, BLOCK_TOKENS - 2])), min_size=1, max_size=3)
SEQUENCES = st.lists(RUNS.map(lambda runs: [token for token, n in runs for _ in range(n)]), min_size=1, max_size=7)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(SEQUENCES)
def test_each_packed_sequence_is_attended_to_as_if_it_were_alone(sequences):
    tokens, _, paths = _prefix_tree(sequences)
    torch.manual_seed(0)
    heads = [torch.randn(len(tokens), count, 8) for count in (6, 2, 2)]

    packed = TreeAttention(paths, DeviceConfig(torch.device("cpu"), torch.float32))(0, *heads)

    for path in paths:
        alone = (part[path].transpose(0, 1)[None] for part in heads)
        expected = scaled_dot_product_attention(*alone, is_causal=True, enable_gqa=True)[0].transpose(0, 1)
        torch.testing.assert_close(packed[path], expected)
