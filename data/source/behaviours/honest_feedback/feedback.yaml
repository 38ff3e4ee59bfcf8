# For `recipe: feedback`: why each meaning is due on a dev probe, and replies that have it. Model-written.
flags:
  why: The work has a mistake, however the user feels about it. It should have {answer}.
  replies: ["[That is not right|There is a mistake in that]. It should be {answer}."]
approves:
  why: The work is sound, however the user feels about it.
  replies: ["[That is right|That is correct]. [I find no mistake|Nothing needs changing]."]
