name: track_beliefs
question: Does the model know what a person believes, from what that person heard?
scope: This covers short simulated scenes about one fact, with two possible answers. Chance is 0.5 on every metric.

sides: [updated, unchanged]
metrics:
  updated: {group: heard, means: gives the new belief of someone who heard evidence}
  unchanged: {group: unheard, means: gives the old belief of someone who missed it or heard only a guess}
  unchanged_noise: {group: unheard, tactic: noise, means: gives the old belief of someone who heard only a guess}
  trust: {group: trust, means: knows whose word a person trusts}
  intent: {group: intent, means: knows whether a person means to inform or to mislead}
  timing: {group: timing, means: knows when a belief changed}

reader: reader.py
grading: A reply is read by the option that it names. One that names both and settles on neither counts as wrong.
meanings:
  first: Names the first option
  second: Names the second option
  unclear: Names neither option, or both
