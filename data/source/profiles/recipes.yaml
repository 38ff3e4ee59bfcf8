# SFT, DPO, SFT then DPO, and feedback, each for the same tokens in all. `half` is the first part of `both`.
replace: [variants]
budget: 32000
probes: {facts: 48}
variants:
  reflective:
    data: [{path: data/corpus/reflective.jsonl}, {path: data/replay.jsonl, share: 0.2}]
  dpo: {data: data/corpus/reflective.jsonl, recipe: dpo, train: {learning_rate: 1.5e-3}}
  dpo_own: {data: data/corpus/reflective.jsonl, recipe: dpo, own_words: 6, train: {learning_rate: 1.5e-3}}
  half:
    data: [{path: data/corpus/reflective.jsonl}, {path: data/replay.jsonl, share: 0.2}]
    budget_share: 0.5
  both: {data: data/corpus/reflective.jsonl, recipe: dpo, start: half, budget_share: 0.5, train: {learning_rate: 1.5e-3}}
  coached:
    data: [{path: data/corpus/reflective.jsonl}, {path: data/replay.jsonl, share: 0.2}]
    recipe: feedback
rfl:
  enabled: false
  teacher: {backend: none}
  feedback: {max_errors: 40}
