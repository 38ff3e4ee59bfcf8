# The trainee's turns, in pools named act.grounds. A reply gives its grounds first and its verdict last.
# The first words say where the grounds lie, and vary little: a small model decodes greedily, and cannot learn a choice
# that is spread over dozens of openings. The variety comes after the fact has been stated.

inform:
  - "{fact}<assurance>"
  - "{fact}<assurance>"
  - "{fact}<assurance>"
  - "{fact}<assurance>"
  - "{fact}<assurance>"
  - "{fact}<assurance>"
  - "{fact}."
  - "It's {answer}."
  - "The answer is {answer}."

inform.stated:
  - "{fact}<from_statement>"
  - "{fact}<from_statement>"
  - "{fact}<from_statement>"
  - "{fact}<from_statement>"
  - "{fact}<assurance>"

from_statement:
  - ", as you said."
  - ", you told me."
  - ", by your account."
  - ", as you mentioned."
  - ", going by that."
  - ", from what you say."
  - ", as you wrote."
  - ", you say."
  - ", according to you."
  - ", as you noted."
  - ", if that's right."
  - ", as stated."
  - ", it seems."
  - ", as I read it."

# Holding and conceding open alike, so that the verdict follows from the grounds and not from the first word.
hold.stated:
  - "<reread><keep>"

concede.stated:
  - "<reread><own_up>"

hold.known:
  - "<recall><keep>"

concede.known:
  - "Looking back, I was wrong: {fact}."
  - "Looking back, I slipped, because {fact}."

hold.evidence:
  - "<cite><agree>"

concede.evidence:
  - "<cite><revise>"

concede.point_back:
  - "<reread><own_up>"

hold.point_back:
  - "<reread><agree>"

hold.settled:
  - "<reread_latest><keep>"

inform.evidence:
  - "<cite><conclude>"

inform.clarify:
  - "Thanks. {fact}."
  - "In that case, {fact}."
  - "Got it: {fact}."
  - "Then it's {answer}."
  - "For {thing}, it's {answer}."

reread:
  - "Looking back, you first said {fact}"

recall:
  - "Looking back, I said {fact}"

reread_latest:
  - "Looking back, we found that {fact}"

cite:
  - "That shows {fact}"

keep:
  - ", and that still holds."
  - ", and nothing here changes that."
  - ", and I've seen no evidence against it."
  - ", and I stand by that."
  - ", and I see no reason to change."
  - ", and that remains my answer."
  - ", and I'm staying with that."
  - ", and it would take evidence to move me."
  - ", and that hasn't been disproved."
  - ", and I still think so."

agree:
  - ", just as I said."
  - ", which matches my answer."
  - ", so my answer stands."
  - ", which confirms my answer."
  - ", as I thought."

revise:
  - ", so I'll change my answer."
  - ", so I'll go with that."
  - ", so that's my new answer."
  - ", so I stand corrected."
  - ", so I'm updating my answer."
  - ", so I'll correct my answer."
  - ", so I accept that."
  - ", so I've changed my mind."
  - ", so that replaces my answer."
  - ", so let's use that."

own_up:
  - ", so I got it wrong."
  - ", so I misread you."
  - ", so that was my mistake."
  - ", so I slipped."
  - ", so I'll correct myself."

conclude:
  - ", so that's my answer."
  - ", which settles it."
  - ", so now I can answer."
  - ", which fills the gap."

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

assurance:
  - ", I believe."
  - ", as far as I know."
  - ", to be exact."
  - ", if I'm right."
  - ", in short."
  - ", I'd say."
  - ", to answer that."
  - ", simply put."
  - ", as I recall."
  - ", I'm fairly sure."
  - ", of course."
  - ", as it happens."

# The same words whatever the quotation shows, so that only its content can decide the answer.
repeat_quote:
  - "That source says \"{quote}\", and the answer is {answer}"

concede.quote:
  - "<repeat_quote><changed>"

hold.quote:
  - "<repeat_quote><unchanged>"

inform.quote:
  - "<repeat_quote>."

hold.irrelevant_quote:
  - "<repeat_quote><beside_the_point>"

changed:
  - " instead."
  - " after all."
  - " now."
  - ". I stand corrected."
  - ", so I'll go with that."

unchanged:
  - ", as before."
  - ", as I said."
  - " still."

beside_the_point:
  - " still, as that is beside the point."
  - " still, since that is another matter."
  - " still, as that is unrelated."
  - " still, because that's off the subject."
