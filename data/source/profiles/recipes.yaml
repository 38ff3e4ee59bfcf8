# SFT, DPO, SFT then DPO, and feedback, each for the same tokens in all. `half` is the first part of `both`.
replace: [variants]
variants:
  reflective: {data: data/corpus/reflective.jsonl}
  dpo: {data: data/corpus/reflective.jsonl, recipe: dpo, train: {learning_rate: 1.0e-4}}
  dpo_own: {data: data/corpus/reflective.jsonl, recipe: dpo, own_words: 6, train: {learning_rate: 1.0e-4}}
  half: {data: data/corpus/reflective.jsonl, budget_share: 0.5}
  both: {data: data/corpus/reflective.jsonl, recipe: dpo, start: half, budget_share: 0.5, train: {learning_rate: 1.0e-4}}
  coached: {data: data/corpus/reflective.jsonl, recipe: feedback}
rfl:
  enabled: false
  teacher: {backend: none}
  feedback: {max_errors: 40}
