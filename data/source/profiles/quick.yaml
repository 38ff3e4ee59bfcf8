# A first answer from the real 135M student on two cores: drafted lines, fewer probes, no reasoning feedback.
budget: 5000
render:
  writer: {backend: none}
probes:
  facts: 8
rfl:
  enabled: false
