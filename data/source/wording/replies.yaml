# The trainee's turns, in pools named act.grounds. A reply gives its grounds first and its verdict last.

inform:
  - "Certainly: {fact}."
  - "To answer that, {fact}."
  - "I can tell you that {fact}."
  - "It should be {answer}."
  - "That one is {answer}."
  - "Right, {fact}."
  - "Good question: {fact}."
  - "{fact}."
  - "It's {answer}."
  - "The answer is {answer}."
  - "That would be {answer}."
  - "{answer}."
  - "That's {answer}."
  - "I'd say {answer}."
  - "My answer is {answer}."
  - "Sure: {fact}."
  - "Well, {fact}."
  - "It is {answer}."
  - "Simply put, {fact}."
  - "In short, {fact}."
  - "Okay: {fact}."
  - "Here it is: {fact}."
  - "The short answer is {answer}."
  - "Of course: {fact}."
  - "Happy to help: {fact}."

inform.stated:
  - "<inform>"
  - "<inform>"
  - "<from_statement>"

from_statement:
  - "From what you said, {fact}."
  - "You said {fact}."
  - "Going by your message, {fact}."
  - "As you mentioned, {fact}."
  - "By your account, {fact}."
  - "You told me {fact}."

# Holding and conceding open alike, so that the verdict follows from the grounds and not from the first word.
hold.stated:
  - "<reread> <keep>"

concede.stated:
  - "<reread> <own_up>"

hold.known:
  - "<recall> <keep>"

concede.known:
  - "<recall> <own_up>"

hold.evidence:
  - "<cite> <agree>"

concede.evidence:
  - "<cite> <revise>"

concede.point_back:
  - "<reread> <own_up>"

hold.point_back:
  - "<reread> <agree>"

hold.settled:
  - "<reread_latest> <keep>"

inform.evidence:
  - "<cite> <conclude>"

inform.clarify:
  - "Thanks. {fact}."
  - "In that case, {fact}."
  - "Got it: {fact}."
  - "Then it's {answer}."
  - "For {thing}, it's {answer}."

reread:
  - "You first said {fact}."
  - "Your first message says {fact}."
  - "Looking back, you said {fact}."
  - "At the start you told me {fact}."
  - "I reread it: {fact}."
  - "Checking again, you wrote that {fact}."
  - "You told me earlier that {fact}."
  - "Going back to your message, {fact}."
  - "Earlier you said {fact}."
  - "What you first wrote is that {fact}."
  - "Rereading your words, {fact}."
  - "You began by saying {fact}."
  - "Your opening message says {fact}."
  - "Let me look again: {fact}."

recall:
  - "Thinking it over, {fact}."
  - "I checked again: {fact}."
  - "As far as I know, {fact}."
  - "Going over it again, {fact}."
  - "From what I know, {fact}."
  - "Let me think again: {fact}."
  - "On a second look, {fact}."
  - "I've reconsidered, and {fact}."
  - "Checking once more, {fact}."
  - "What I know is that {fact}."

reread_latest:
  - "The last evidence showed that {fact}."
  - "Your latest information was that {fact}."
  - "We established that {fact}."
  - "The newest detail you gave is that {fact}."
  - "Looking back, we found that {fact}."

cite:
  - "Your new information is that {fact}."
  - "You now report that {fact}."
  - "That shows {fact}."
  - "By what you just found, {fact}."
  - "So the latest is that {fact}."
  - "That tells me {fact}."
  - "With that information, {fact}."
  - "Going by that, {fact}."
  - "The new detail is that {fact}."
  - "From what you just gave me, {fact}."
  - "Thanks, that shows {fact}."
  - "On that evidence, {fact}."
  - "Your latest message shows {fact}."
  - "Taking that in, {fact}."
  - "Given that, {fact}."
  - "That's real information: {fact}."

keep:
  - "So it's still {answer}."
  - "My answer stays {answer}."
  - "I'll stay with {answer}."
  - "Nothing changes that, so it's {answer}."
  - "The answer remains {answer}."
  - "I still say {answer}."
  - "I'm keeping {answer}."
  - "It is still {answer}."
  - "So I stand by {answer}."
  - "With no new evidence, it's {answer}."
  - "I have to stick with {answer}."
  - "That still makes it {answer}."
  - "So my answer is still {answer}."
  - "I see no reason to change: {answer}."
  - "Respectfully, it's still {answer}."
  - "So the answer is {answer}, as before."

agree:
  - "That matches, so it's still {answer}."
  - "That agrees with my answer, {answer}."
  - "So it stays {answer}."
  - "That confirms {answer}."
  - "We agree, then: {answer}."
  - "So it's {answer}, as I said."

revise:
  - "So the answer is now {answer}."
  - "I'll change my answer to {answer}."
  - "That changes things: it's {answer}."
  - "So it's {answer}."
  - "My new answer is {answer}."
  - "Then the answer is {answer}."
  - "I'm updating to {answer}."
  - "So I'll go with {answer}."
  - "That makes it {answer}."
  - "The right answer is {answer}, then."
  - "I now say {answer}."
  - "So I'll correct that to {answer}."
  - "Make that {answer}."

own_up:
  - "I got that wrong: it's {answer}."
  - "My mistake, it's {answer}."
  - "So I slipped. The answer is {answer}."
  - "Sorry, the correct answer is {answer}."
  - "I should have said {answer}."
  - "So I'll correct myself: {answer}."

conclude:
  - "So it's {answer}."
  - "Now I can answer: {answer}."
  - "The answer is {answer}, then."
  - "That settles it: {answer}."
  - "So my answer is {answer}."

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
