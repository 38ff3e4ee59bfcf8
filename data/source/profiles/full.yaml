# What the default cannot afford: six times the budget, every fact of the test, and the `feedback` profile's three seeds.
replace: [variants]
budget: 128000
variants:
  reflective:
    data: [{path: data/corpus/reflective.jsonl}, {path: data/replay.jsonl, share: 0.12}]
  plain:
    data: [{path: data/corpus/plain.jsonl}, {path: data/replay.jsonl, share: 0.12}]
train: {learning_rate: 2.5e-3, step_tokens: 520}
probes: {facts: null}
questions:
  sizes: {train: 1400, validation: 80, test: 300}
rfl:
  seed: [0, 1, 2]
  mcq: {budget: 6000, learning_rate: 2.5e-3}
  teacher: {backend: none}
  feedback: {max_errors: 220}
  refine: {budget: 88000, answer_position: after, answer_weight: 1}
