# The same dialogues with and without their state, and dialogues that a model wrote with no simulator, for equal tokens.
replace: [variants]
variants:
  reflective: {data: data/corpus/reflective.jsonl}
  stated: {data: data/corpus/reflective.jsonl, state: before}
  side_task: {data: data/corpus/reflective.jsonl, state: side_task}
  direct: {data: data/direct.jsonl}
rfl: {enabled: false}
