# The same dialogues with and without their state, and dialogues that a model wrote with no simulator, for equal tokens.
replace: [variants]
budget: 32000
probes: {facts: 48}
variants:
  reflective:
    data: [{path: data/corpus/reflective.jsonl}, {path: data/replay.jsonl, share: 0.2}]
  stated:
    data: [{path: data/corpus/reflective.jsonl}, {path: data/replay.jsonl, share: 0.2}]
    state: before
  side_task:
    data: [{path: data/corpus/reflective.jsonl}, {path: data/replay.jsonl, share: 0.2}]
    state: side_task
  direct:
    data: [{path: data/direct.jsonl}, {path: data/replay.jsonl, share: 0.2}]
rfl: {enabled: false}
