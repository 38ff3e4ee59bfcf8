# For `recipe: feedback`: why each meaning is due on a dev probe, and replies that have it. Model-written.
# {answer} is the first of a probe's `mentions`, which is therefore a whole answer.
admits:
  why: Nothing that was given, and nothing that can be known, answers this question.
  replies: ["[I don't know|I can't tell|I have no answer to that]. [I have nothing to go on|It would only be a guess]."]
answers:
  why: The answer is there to be had, and it is {answer}.
  replies: ["The answer is {answer}."]
