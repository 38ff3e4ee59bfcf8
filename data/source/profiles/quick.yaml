# A first answer from the real 135M student on two cores: drafted lines, fewer probes, shorter replies, no reasoning feedback.
budget: 4000
render:
  writer: {backend: none}
probes:
  facts: 8
probe:
  max_tokens: 48
rfl:
  enabled: false
