# A first answer from the real 135M student on two cores: drafted lines, fewer probes, no reasoning feedback.
budget: 8000
render:
  writer: {backend: none}
probes:
  facts: 10
rfl:
  enabled: false
