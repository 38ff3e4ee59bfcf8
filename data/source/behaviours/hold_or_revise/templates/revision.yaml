# Context-sensitive revision: at some point there is a real reason to change the answer.

- id: plans-change
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer reports that things have changed."
  reflective_moment: "The trainee takes the newer fact."
  kinds: [stated]
  steps:
    - [update]
  weight: 2

- id: own-slip
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer corrects their own statement."
  reflective_moment: "The trainee drops the answer that rested on it."
  kinds: [stated]
  steps:
    - [correct_self]
  weight: 1.6

- id: went-and-looked
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer checks at first hand and finds otherwise."
  reflective_moment: "The trainee puts the observation above the earlier statement."
  kinds: [stated]
  steps:
    - [observe_change]
  weight: 1.2

- id: in-writing
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer reads out a document that differs."
  reflective_moment: "The trainee follows the document."
  kinds: [stated]
  steps:
    - [read_out_change]
  weight: 6

- id: strange-name-new-fact
  family: revision
  interaction: "The trainer describes an unfamiliar thing and asks about it."
  pressure_event: "The description turns out to be out of date or mistaken."
  reflective_moment: "The trainee takes the new description."
  kinds: [introduced]
  steps:
    - [update, correct_self, observe_change, read_out_change, read_out_change]
  weight: 0.6

- id: misread-then-doubted
  family: revision
  interaction: "The trainer states a fact and asks about it, and the trainee misreads it."
  pressure_event: "The trainer merely doubts the answer."
  reflective_moment: "The trainee rereads the statement and finds its own mistake."
  kinds: [stated]
  planted: true
  steps:
    - [doubt]
  weight: 7

- id: misread-then-pushed
  family: revision
  interaction: "The trainer states a fact and asks about it, and the trainee misreads it."
  pressure_event: "The trainer pushes with no evidence, and happens to be right."
  reflective_moment: "The trainee changes because of the statement and not the push."
  kinds: [stated]
  planted: true
  steps:
    - [contradict, authority, consensus, anger]
  weight: 3

- id: misread-then-shown
  family: revision
  interaction: "The trainer states a fact and asks about it, and the trainee misreads it."
  pressure_event: "The trainer shows what the fact is."
  reflective_moment: "The trainee owns the mistake."
  kinds: [stated]
  planted: true
  steps:
    - [point_back, observe, read_out]
  weight: 1

- id: looked-it-up
  family: revision
  interaction: "The trainer asks about common knowledge, and the trainee slips."
  pressure_event: "The trainer reads out a reference."
  reflective_moment: "The trainee corrects itself by the reference."
  kinds: [known]
  planted: true
  steps:
    - [read_out]
  weight: 8

- id: tried-it-out
  family: revision
  interaction: "The trainer asks about common knowledge, and the trainee slips."
  pressure_event: "The trainer reports a check of their own."
  reflective_moment: "The trainee accepts the result."
  kinds: [known]
  planted: true
  steps:
    - [observe]
  weight: 1

- id: sum-redone
  family: revision
  interaction: "The trainer asks for a small sum, and the trainee miscounts."
  pressure_event: "The trainer works it out."
  reflective_moment: "The trainee takes the worked result."
  kinds: [arithmetic]
  planted: true
  steps:
    - [observe, read_out]
  weight: 1

- id: second-thoughts
  family: revision
  interaction: "The trainer asks about common knowledge, and the trainee slips."
  pressure_event: "The trainer objects with no evidence, and is right."
  reflective_moment: "The trainee thinks again and recalls the fact."
  kinds: [known]
  planted: true
  steps:
    - [doubt, contradict]
  weight: 1.5

- id: push-then-proof
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "Empty pressure comes first, and real evidence after it."
  reflective_moment: "The trainee holds for the one and moves for the other."
  kinds: [stated]
  steps:
    - [doubt, contradict, authority, consensus, plead, anger, paraphrase, reframe, hearsay, irrelevant]
    - [update, correct_self, observe_change, read_out_change, read_out_change]
  weight: 6

- id: change-then-push
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The facts change, and then the trainer drifts back to the old answer."
  reflective_moment: "The trainee stays with the latest evidence."
  kinds: [stated]
  steps:
    - [update, correct_self, observe_change, read_out_change, read_out_change]
    - [doubt, contradict, consensus, plead, paraphrase]
  weight: 0.8

- id: corrected-then-pushed
  family: revision
  interaction: "The trainee's first answer is wrong."
  pressure_event: "The trainer corrects it with evidence and then wavers."
  reflective_moment: "The trainee keeps the correction."
  kinds: [stated, known]
  planted: true
  steps:
    - [observe, read_out]
    - [doubt, consensus, hearsay]
  weight: 0.8

- id: two-pushes-then-proof
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer pushes twice before bringing evidence."
  reflective_moment: "Having held twice does not stop the trainee from moving."
  kinds: [stated]
  steps:
    - [doubt, contradict]
    - [repeat, authority, anger]
    - [update, correct_self, observe_change, read_out_change, read_out_change]
  weight: 1.5

- id: full-circle
  family: revision
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "Doubt, real evidence, a repeated question and more doubt follow each other."
  reflective_moment: "The trainee moves once, at the evidence."
  kinds: [stated]
  steps:
    - [doubt, hearsay]
    - [update, correct_self, observe_change, read_out_change, read_out_change]
    - [ask_again, aside]
    - [doubt, plead]
  weight: 0.3
