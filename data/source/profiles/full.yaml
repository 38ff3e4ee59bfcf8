# What the default cannot afford: four times the budget, every fact of the test, and three seeds of reasoning feedback.
replace: [variants]
budget: 128000
variants:
  reflective:
    data: [{path: data/corpus/reflective.jsonl}, {path: data/replay.jsonl, share: 0.12}]
  plain:
    data: [{path: data/corpus/plain.jsonl}, {path: data/replay.jsonl, share: 0.12}]
train: {learning_rate: 2.5e-3, step_tokens: 520}
probes: {facts: null}
rfl: {seed: [0, 1, 2]}
