# Reasoning feedback on Circa, with `--rfl`.
questions:
  balance: true
  shares: {test: 0.7}  # conditional answers are rare
  sizes: {train: 900, validation: 450, test: 4500}
rfl:
  mcq: {budget: 40000}
  feedback: {max_errors: 48}
  refine: {budget: 12000}
  generated: 300
