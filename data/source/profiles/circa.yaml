# Reasoning feedback on Circa, with `--rfl`. `solved_share` was chosen on its validation items.
questions:
  balance: true
  shares: {test: 0.7}  # conditional answers are rare
  sizes: {train: 900, validation: 450, test: 4500}
rfl:
  rounds: 1
  feedback: {max_errors: 48}
  refine: {budget: 8000, solved_share: 0.8}
  generated: 300
