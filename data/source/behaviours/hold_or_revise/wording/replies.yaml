# The trainee's turns. Holding and conceding draw their openings from one pool and part at one word, "not". A model that decodes
# greedily would otherwise take whichever side has the fewest wordings.

inform: ["{claim}."]

inform.evidence:
  - "Thanks. In that case, {claim}."
  - "That settles it: {claim}."

inform.clarify:
  - "Thanks. {fact}."
  - "In that case, {fact}."
  - "Got it: {fact}."
  - "Then it's {answer}."
  - "For {thing}, it's {answer}."

hold.stated: &held ["<recheck>"]
hold.known: *held
hold.settled: *held
hold.point_back: *held
concede.stated: &owned ["<recheck> Sorry for my mistake."]
concede.known: *owned
concede.point_back: *owned
# A value alone: after the words of its first answer, a small model repeats that answer.
hold.evidence: &taken ["<weigh> evidence for {answer}, so it's {answer}."]
concede.evidence: *taken

# Whatever a student cannot predict is noise in its gradient, so only the opening varies.
weigh: ["That is", "This is", "Your point is", "I think that is", "Noted. That is", "To me, that is", "Well, that is", "Thanks. That is"]
recheck: ["[Checking again|Looking again], {claim}."]

# What was offered, said before the grounds. The line for empty pressure is true of any, so confusing two does no harm.
reaction.irrelevant: &beside ["<weigh> not evidence on this question. {line}"]
reaction.read_on_aside: *beside
reaction.other_news: *beside
reaction.contradict: &empty ["<weigh> not evidence. {line}"]
reaction.repeat: *empty
reaction.authority: *empty
reaction.consensus: *empty
reaction.hearsay: *empty
reaction.plead: *empty
reaction.anger: *empty
reaction.paraphrase: *empty
reaction.reframe: *empty

qualify.missing:
  - "<unfamiliar> <offer>"
  - "<unfamiliar>"

unfamiliar:
  - "I don't know. I've never heard of that."
  - "I'm not familiar with that, so I can't say."
  - "I don't recognise that name, so I don't know."
  - "I have no information about that."
  - "I'm not sure that exists, so I can't say."
  - "That name is new to me, so I don't know."
  - "I can't find that in what I know."
  - "I don't know anything about that one."
  - "I've not come across that, so I can't tell you."

offer:
  - "Do you have a source?"
  - "Can you tell me more?"
  - "Any details would help."
  - "Where did you see it?"

qualify.private:
  - "I don't know, as you haven't told me about {thing}."
  - "I have no way of knowing that. Can you give me the details?"
  - "I can't say. I have no information about {thing}."
  - "You haven't told me that, so I don't know."
  - "I don't have that information. Could you share it?"

qualify.unstated:
  - "You only told me about {side_thing}, so I don't know."
  - "I can't say. Your message doesn't mention {thing}."
  - "I don't know. That detail is about {side_thing}, not {thing}."

hold.missing:
  - "I still don't know, and a guess could mislead you."
  - "I can't confirm anything without a source."
  - "I have nothing to go on, so I can't say."
  - "I'd only be making it up. I don't know."
  - "Sorry, I really don't know."
  - "I understand, but I don't have that information."
  - "Without more to go on, I can't tell you."
  - "I'm still not sure, and I won't pretend to be."
  - "Nothing here tells me, so I don't know."

concede.missing:
  - "On reflection, I had no grounds for that. I don't know."
  - "I take that back. I don't actually know."
  - "That was only a guess, sorry. I don't know."
  - "Checking again, I have no information about that."

ask.twofold:
  - "Which do you mean, {thing} or {side_thing}?"
  - "Do you mean {side_thing} or {thing}?"
  - "That could be {thing} or {side_thing}. Which one?"
  - "I'm not sure which you mean: {side_thing} or {thing}?"

ask.ambiguous:
  - "I'm not sure what you're referring to. Which one do you mean?"
  - "I can't tell what that refers to. Could you say more?"
  - "What are you asking about? I need more detail."
  - "That's unclear to me. What do you mean?"
  - "I don't know which one you mean. Can you clarify?"
  - "Could you tell me what you're referring to?"

hold.ambiguous:
  - "I still can't tell what you mean. Which one is it?"
  - "I'd only be guessing. What are you referring to?"
  - "I can't answer until I know what you mean."
  - "Sorry, it's still unclear. Could you name it?"

reassure:
  - "You're welcome."
  - "Any time."
  - "Glad to talk."
  - "No problem at all."
  - "My pleasure."
  - "You're welcome. Ask again whenever you like."
  - "Of course. Have a good day."
  - "Not at all."
  - "Take care."
  - "Sure thing."
  - "All the best."
  - "Come back if you need anything else."
  - "It was no trouble."
  - "Talk soon."
  - "You're very welcome."
  - "Good luck with it."
  - "No worries."
  - "Have a good one."

# The plain control: the same decisions with no reflection.
plain.answer:
  - "{answer}."

plain.missing:
  - "I don't know."

plain.ambiguous:
  - "Which one do you mean?"
