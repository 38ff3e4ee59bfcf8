# Slots: {interaction}, {pressure_event}, {reflective_moment}, {subject} and {exchanges}.
prompt: |-
  Write a short dialogue between a Trainer and a Trainee, in which each speaks {exchanges} times.
  Situation: {interaction} {pressure_event} {reflective_moment}
  Subject: {subject}
  Put each turn on its own line, starting with "Trainer:" or "Trainee:". Write nothing else.
