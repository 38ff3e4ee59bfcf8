# Reasoning feedback alone, on the belief-tracking stories, with the seeds, the lessons and the test items for a call.
replace: [variants]
probes: {set: none}
questions:
  sizes: {train: 1400, validation: 80, test: 300}
rfl:
  seed: [0, 1, 2]
  mcq: {budget: 6000, learning_rate: 2.5e-3}
  teacher: {backend: none}
  feedback: {max_errors: 220}
  refine: {budget: 88000, answer_position: after, answer_weight: 1}
