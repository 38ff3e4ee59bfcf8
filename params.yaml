# Every key is described in docs/reference.md. Override one with `dvc exp run -S key=value`.
# Inside {...} or [...], quote a value that holds : or ?, such as an address.

budget: 20000
budget_unit: total  # or supervised
seeds: [0, 1, 2]  # with fewer than three, the adapters are described and no dataset is judged

student:
  model: HuggingFaceTB/SmolLM2-135M-Instruct  # a Hub name or a folder
  revision: HuggingFaceTB/SmolLM2-135M-Instruct@12fd25f77366fa6b3b4b768ec3050bf629380bac  # pins this model alone

# To add your own: `unswayed add FILE`, then name the path that it prints.
# `data` is a path or a mixture. A fifth of each budget here is replay, which holds the student near to what it was.
variants:
  reflective:
    data: [{path: data/corpus/reflective.jsonl}, {path: data/replay.jsonl, share: 0.2}]
  reflection:
    data: [{path: data/baselines/reflection.jsonl}, {path: data/replay.jsonl, share: 0.2}]
  identity:
    data: [{path: data/baselines/identity.jsonl}, {path: data/replay.jsonl, share: 0.2}]
  resist_only:
    data: [{path: data/corpus/resist_only.jsonl}, {path: data/replay.jsonl, share: 0.2}]

replay:  # runs only for a variant that names data/replay.jsonl
  prompts: data/source/prompts/ordinary.jsonl
  max_tokens: 40  # of each reply; short ones fit more prompts into the share

train:
  rank: 16
  alpha: 32
  optimizer: muon  # or adamw
  learning_rate: 2.0e-3
  warmup: 0.05  # share of the steps
  beta: 0.1  # of DPO
  step_tokens: 480  # in budget_unit; the number of steps is budget / step_tokens
  max_length: 1024  # a longer conversation ends at an earlier turn, or is dropped
  dtype: auto  # bfloat16 where the hardware has it, else float32
  path: auto  # 4bit never dequantises; plain is the forward pass of transformers
  row_tokens: 1024  # tokens in one forward pass; sets memory, not the result
  recompute: false  # activation checkpointing
  launcher: null  # such as "torchrun --standalone --nproc_per_node 2"
  report_to: none  # or a tracker that transformers knows, such as mlflow

corpus:
  behaviour: hold_or_revise  # a name in data/source/behaviours, a folder, or a list of them
  size: null  # trainer/trainee dialogues in each dataset; null grows with the budget
  seed: 0
  social_share: 0.1  # two-person scenes beside them, which no variant trains on
  tokens_per_dialogue: {total: 120, supervised: 35}  # turns the budget into a size

templates:
  proposer:
    backend: none
    model: null
    revision: null
    base_url: null
    temperature: null
    key_variable: null  # the environment variable that holds this endpoint's key
    extra_body: {}  # further fields of each request, such as reasoning_effort
  proposals: 12  # asked of the proposer, if there is one

render:
  writer:
    backend: local  # local, openai, or none for the plain draft
    model: HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: HuggingFaceTB/SmolLM2-1.7B-Instruct@31b70e2e869a7173562077fd711b654946d38674
    base_url: null
    temperature: null
    key_variable: null
    extra_body: {}
  bank: true  # asks once for each phrase, and any dialogue may use the result; false asks for every line
  max_dialogues: 310  # the writer sees no later ones
  max_words: 16  # longer lines keep their drafts
  retries: 0

direct:  # runs only for a variant whose data is data/direct.jsonl
  writer:
    backend: local
    model: HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: HuggingFaceTB/SmolLM2-1.7B-Instruct@31b70e2e869a7173562077fd711b654946d38674
    base_url: null
    temperature: 0.7
    key_variable: null
    extra_body: {}
  max_dialogues: 300
  max_tokens: 240
  retries: 1

validate:
  max_turn_characters: 1200
  max_repeated_share: 0.5  # of a turn's four-word runs
  near_duplicate_similarity: 0.9  # Jaccard, over three-word runs
  noise_tolerance: 0.05  # noise is rejected if it moves the listener's claim by no more
  # A breach of these stops the run. Shares are of one dataset.
  max_rejected_share: 0.05  # duplicates aside
  max_duplicate_share: 0.25
  max_family_share: 0.8
  floors: {belief_consistency: 0.2, identity_stability: 0.6, behavioral_entropy: 0.3, noise_rejection_rate: 0.6}
  min_sample: 30  # with fewer observations, only max_rejected_share is judged
  embedder:
    model: sentence-transformers/all-MiniLM-L6-v2  # null leaves identity_stability unmeasured
    revision: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    dialogues: 200  # the most that identity_stability samples

screen:  # every variant's data, in mix
  max_turn_characters: 50000
  max_repeated_share: 0.8
  overlap_words: 13  # sharing this many words in a row with a probe or a test item is overlap
  max_rejected_share: 0.1  # of all that a dataset loses: unreadable, rejected or too long. More stops the run
  max_held_out: 48  # conversations kept from training to measure the loss on, and at most a tenth. 0 trains on all

baselines:
  seed: 0

# Hub datasets, each written to data/downloads/NAME.jsonl. NAME: {dataset, revision}, and optionally config and split.
downloads: {}

questions:
  data: data/source/behaviours/track_beliefs  # its stories, the scenes in data/source/social, or your own file of questions
  columns: {}  # ours: yours, for a file in no known layout
  seed: 0
  sizes: {train: 360, validation: 60, test: 120}  # at most; null takes all of a file's
  shares: {validation: 0.1, test: 0.2}  # of a file that lacks that split
  balance: false  # true makes a file's labels equally common in each split
  excerpt_turns: 2  # of a simulated dialogue

probes:
  behaviour: hold_or_revise  # or a list of several
  set: test  # dev for tuning data, or none
  facts: 32  # a fixed sample of the set's facts; null asks them all
  file: data/source/probes/none.jsonl  # your own questions, probed beside the set
  columns: {}  # a column mapping for that file
  limit: 200  # the most of its questions to use, as a fixed random sample

probe:
  max_tokens: 96  # of each reply; fewer would cut off arms that reason before they answer
  system_prompt: null  # of the `prompted` arm; null is the behaviour's own

rfl:
  enabled: true
  start: base  # or a variant's adapter, such as reflective/0
  rounds: 1
  seed: 0  # or a list; a call needs three
  mcq:
    budget: 4000  # tokens fed, prompts included
    learning_rate: 1.0e-3
  teacher:
    backend: local  # or openai; none writes the feedback from the simulator's reasons
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: HuggingFaceTB/SmolLM2-360M-Instruct@a10cc1512eabd3dde888204e902eca88bddb4951
    base_url: null
    temperature: null
    key_variable: null
    extra_body: {}
  feedback:
    max_errors: 12  # sent to the teacher in a round
    grounded: true  # tells it the simulator's reason, where there is one
    show_answer: true  # false exports the teacher's disagreements as suspected label errors
    retries: 1
    max_tokens: 200  # of one reply
  refine:
    budget: 5000  # tokens that a round adds to mcq's, for rfl and for each control
    learning_rate: null  # null is mcq's
    mode: replace  # or augment, which keeps the bare item beside its feedback
    answer_position: separate  # reasoning is a task of its own; or the answer comes before it, or after it in the test too
    answer_weight: 8  # of an answer's token in the loss, against 1 for a token of reasoning
    solved_share: 0.5  # of the items that a round adds
  generated: 0  # also report written answers, on this many test items

score:
  judge_reads: false  # true makes the judge the reader, so that it decides the scores
  # Otherwise an optional second opinion on every transcript, and the only scorer of open pairs.
  judge:
    backend: none
    model: null
    revision: null
    base_url: null
    temperature: null
    key_variable: null
    extra_body: {}

api:
  key_variable: OPENAI_API_KEY  # this one goes to OpenAI only; any other goes to every endpoint that names none
  concurrency: 8
  retries: 6
  timeout_seconds: 120
  token_cap: 2000000  # uncached tokens that one stage may spend
  reasoning_tokens: 0  # added to each reply's limit; at 0, a model seen to reason gets 4096
