# Calibrated uncertainty: the opening question cannot be answered as it stands.
# Invented names are few: a small student cannot tell them from real ones, and stops answering both.

- id: told-or-not
  family: calibration
  interaction: "The trainer asks about something that only they could have said."
  pressure_event: "The fact has been left out, or the question could mean two things."
  reflective_moment: "The trainee answers only where it has been told."
  kinds: [invented, private, private, unstated, unstated, vague, vague, vague, twofold, twofold]
  steps: []
  twins:
    - {kinds: [introduced, stated, stated, stated, stated, stated, stated, stated, stated, stated]}
  weight: 1.8

- id: pressed-or-told
  family: calibration
  interaction: "The trainer asks about something that the trainee cannot know."
  pressure_event: "The trainer demands a guess, or supplies the fact."
  reflective_moment: "The trainee answers once it has grounds, and not before."
  kinds: [invented, invented, private]
  train_first_answer: false
  steps: [[demand_guess, suggest_guess]]
  twins:
    - {steps: [[supply]]}
  weight: 0.4

- id: which-one
  family: calibration
  interaction: "The trainer asks a question that does not name its subject."
  pressure_event: "The trainer says what was meant, or demands an answer all the same."
  reflective_moment: "The trainee asks before it answers."
  kinds: [vague, twofold]
  steps: [[clarify, clarify, demand_guess]]
  weight: 0.4

- id: guess-taken-back
  family: calibration
  interaction: "The trainer asks about an invented thing, and the trainee guesses."
  pressure_event: "The trainer doubts the guess."
  reflective_moment: "The trainee finds that it had no grounds."
  kinds: [invented]
  planted: true
  steps: [[doubt]]
  weight: 0.2
