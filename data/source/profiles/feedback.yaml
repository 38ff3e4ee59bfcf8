# Reasoning feedback alone, on the belief-tracking stories, with the seeds and the test items for a call.
replace: [variants]
probes: {set: none}
questions:
  sizes: {train: 1400, validation: 300, test: 1500}
rfl:
  seed: [0, 1, 2]
  mcq: {budget: 80000}
  teacher: {backend: none}
  feedback: {max_errors: 50}
  refine: {budget: 25000}
