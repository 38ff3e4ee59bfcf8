# What `make quick` runs: three seeds of `admit_unknown`, which a small student learns from few tokens.
replace: [variants]
budget: 22000
variants:
  admitting:
    data: [{path: data/corpus/admitting.jsonl}, {path: data/replay.jsonl, share: 0.15}]
train: {learning_rate: 1.5e-3, step_tokens: 400}
corpus:
  behaviour: admit_unknown
  tokens_per_dialogue: {total: 52, supervised: 11}
render:
  writer: {backend: none}  # this behaviour has no line that may be reworded
screen: {max_held_out: 16}
probes: {behaviour: admit_unknown, facts: 40}
probe: {max_tokens: 48}
rfl: {enabled: false}
