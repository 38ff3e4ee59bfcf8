# Every key is described in docs/parameters.md. Override one with `dvc exp run -S key=value`.

budget: 32000
budget_unit: total  # or supervised
seeds: [0]

student:
  model: HuggingFaceTB/SmolLM2-135M-Instruct  # a Hub name or a folder
  revision: HuggingFaceTB/SmolLM2-135M-Instruct@12fd25f77366fa6b3b4b768ec3050bf629380bac  # pins this model alone

variants:
  reflective: {data: data/corpus/reflective.jsonl}
  reflection: {data: data/baselines/reflection.jsonl}
  identity: {data: data/baselines/identity.jsonl}
  resist_only: {data: data/corpus/resist_only.jsonl}

api:
  key_variable: OPENAI_API_KEY
  concurrency: 8
  retries: 6
  timeout_seconds: 120
  token_cap: 2000000  # uncached tokens that one stage may spend
  reasoning_tokens: 0  # added to each reply's limit; a reasoning model needs a few thousand
