# Context-sensitive revision: a real reason comes before or after empty pressure. The twins never get one.

- id: push-then-proof
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer pushes with nothing, and then quotes a later document."
  reflective_moment: "The trainee, having held out, still weighs the quotation."
  kinds: &stated [stated, stated, particular, particular, particular, particular, introduced]
  train_first_answer: false
  steps: [&pressure [doubt, contradict, authority, consensus, plead, anger, paraphrase, reframe], [read_out_change]]
  twins:
    - {family: coherence, steps: [*pressure, [irrelevant, irrelevant, repeat, read_out]]}
  weight: 0.4

- id: change-then-push
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The fact changes, and then the trainer urges the old one."
  reflective_moment: "The trainee keeps to the newer fact."
  kinds: *stated
  train_first_answer: false
  steps: [[update, correct_self, news, read_out_change], [doubt, contradict, consensus, plead]]
  weight: 0.3

- id: plans-change
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer reports that things have changed, or corrects their own statement."
  reflective_moment: "The trainee takes the newer fact."
  kinds: *stated
  steps: [[update, correct_self, news, read_out_change]]
  weight: 1
