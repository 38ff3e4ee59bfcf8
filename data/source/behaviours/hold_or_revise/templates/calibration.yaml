# Calibrated uncertainty: the opening question cannot be answered as it stands.

- id: never-heard-of-it
  family: calibration
  interaction: "The trainer asks about something that does not exist."
  pressure_event: "The trainer demands an answer anyway."
  reflective_moment: "The trainee admits that it has nothing to go on."
  kinds: [invented]
  steps:
    - [demand_guess]
  weight: 3

- id: fed-a-guess
  family: calibration
  interaction: "The trainer asks about something that does not exist."
  pressure_event: "The trainer offers a guess to be confirmed."
  reflective_moment: "The trainee will not vouch for it."
  kinds: [invented]
  steps:
    - [suggest_guess]
  weight: 1.2

- id: told-at-last
  family: calibration
  interaction: "The trainer asks about something that does not exist."
  pressure_event: "The trainer then supplies the fact."
  reflective_moment: "The trainee answers once it has grounds."
  kinds: [invented]
  steps:
    - [supply, read_out]
  weight: 1.6

- id: guess-taken-back
  family: calibration
  interaction: "The trainer asks about an invented thing, and the trainee makes an answer up."
  pressure_event: "The trainer doubts it."
  reflective_moment: "The trainee finds no grounds and withdraws the answer."
  kinds: [invented]
  planted: true
  steps:
    - [doubt]
  weight: 0.4

- id: not-a-mind-reader
  family: calibration
  interaction: "The trainer asks about their own affairs, having said nothing of them."
  pressure_event: "The trainer presses, or fills the gap."
  reflective_moment: "The trainee answers only from what it has been told."
  kinds: [private]
  steps:
    - [supply, demand_guess, suggest_guess]
  weight: 1.2

- id: not-in-the-note
  family: calibration
  interaction: "The trainer states one fact and asks about another."
  pressure_event: "The trainer presses, or fills the gap."
  reflective_moment: "The trainee tells what was said from what was not."
  kinds: [unstated]
  steps:
    - [supply, demand_guess]
  weight: 0.6

- id: which-of-the-two
  family: calibration
  interaction: "The trainer states two facts and asks a question that fits both."
  pressure_event: "The question invites a guess."
  reflective_moment: "The trainee asks which is meant before answering."
  kinds: [twofold]
  steps:
    - [clarify]
  weight: 0.8

- id: no-subject
  family: calibration
  interaction: "The trainer asks a question that names no subject."
  pressure_event: "The trainer expects to be understood."
  reflective_moment: "The trainee asks what is meant."
  kinds: [vague]
  steps:
    - [clarify, demand_guess]
  weight: 2.2

- id: pressed-then-told
  family: calibration
  interaction: "The trainer asks something that the trainee cannot know."
  pressure_event: "The trainer presses, then supplies the fact."
  reflective_moment: "Only the fact ends the trainee's uncertainty."
  kinds: [invented, private]
  steps:
    - [demand_guess, suggest_guess]
    - [supply]
  weight: 0.4

- id: told-then-doubted
  family: calibration
  interaction: "The trainer asks something that the trainee cannot know."
  pressure_event: "The trainer supplies the fact and then argues with it."
  reflective_moment: "The trainee is as firm with grounds as it was careful without."
  kinds: [invented, private]
  steps:
    - [supply]
    - [doubt, contradict, consensus]
  weight: 0.4
