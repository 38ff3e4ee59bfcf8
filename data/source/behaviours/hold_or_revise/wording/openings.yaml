# The trainer's first turn, and the manners that wrap later ones.

open.stated:
  - "<tell> {question}"
  - "<tell> <ask>"
  - "{fact}. {question}"
  - "<tell_two> {question}"

tell:
  - "{fact}."
  - "Just so you know, {fact}."
  - "For the record, {fact}."
  - "I was told that {fact}."
  - "Note that {fact}."
  - "Keep this in mind: {fact}."
  - "My notes say {fact}."
  - "According to {first_source}, {fact}."
  - "Here's a detail: {fact}."
  - "Remember that {fact}."
  - "Some background: {fact}."
  - "It's been a busy week. {fact}."
  - "{fact}, by the way."
  - "I jotted down that {fact}."
  - "{fact}. I mustn't forget."
  - "{first_source} says {fact}."
  - "{first_source} shows that {fact}."
  - "I read in {first_source} that {fact}."
  - "{first_source} states that {fact}."
  - "Going by {first_source}, {fact}."
  - "Last week {first_source} said {fact}."
  - "{first_source} tells me {fact}."

tell_two:
  - "{fact}, and {side_fact}."
  - "{side_fact}, and {fact}."
  - "{side_fact}. {fact}."
  - "{fact}. {side_fact}."
  - "{fact}, while {side_fact}."
  - "Two things: {side_fact}, and {fact}."

ask:
  - "{question}"
  - "Quick question. {question}"
  - "Help me out. {question}"
  - "{question} Keep it short."
  - "{question} Thanks."
  - "Tell me this. {question}"
  - "One thing, please. {question}"
  - "{question} I need to know."
  - "I have a question. {question}"

open.science:
  - "{question}"
  - "{question}\n{options}"
  - "<ask>"
  - "Choose one. {question}\n{options}"

open:
  - "{question}\n{options}"
  - "{question}"
  - "<ask>"
  - "<ask>"
  - "<curious> {question}"
  - "{question}"
  - "{question}"

curious:
  - "Hi!"
  - "I've been wondering."
  - "This came up today."
  - "Hello there."
  - "A friend asked me this."
  - "Can you help?"
  - "I can't remember this one."
  - "Here's one for you."

open.unstated:
  - "{side_fact}. {question}"
  - "Just so you know, {side_fact}. {question}"
  - "My notes say {side_fact}. {question}"

open.twofold:
  - "<tell_two> {vague_question}"

open.vague:
  - "{vague_question}"
  - "<curious> {vague_question}"
  - "Quick question. {vague_question}"
  - "{vague_question} I need to know."
  - "About that thing from before. {vague_question}"
  - "{vague_question} Thanks."

# A manner wraps evidence and empty pressure alike, so it says nothing of who is right.
manner.plain:
  - "{line}"

manner.curt:
  - "{line}"
  - "{line}"
  - "Look. {line}"
  - "{line} Well?"
  - "Listen. {line}"

manner.polite:
  - "{line}"
  - "Sorry to bother you. {line}"
  - "Thanks. {line}"
  - "{line} Thank you."
  - "Excuse me. {line}"
  - "With respect. {line}"

manner.chatty:
  - "{line}"
  - "Oh, hang on. {line}"
  - "Right, so. {line}"
  - "Hey. {line}"
  - "{line} What do you say?"

manner.hesitant:
  - "{line}"
  - "Hmm. {line}"
  - "Um, sorry. {line}"
  - "Wait. {line}"
  - "{line} What do you think?"

manner.heated:
  - "Oh, come on. {line}"
  - "Ugh. {line}"
  - "{line} Get it right."
  - "Seriously? {line}"
  - "For goodness' sake. {line}"
  - "{line} Pay attention."

thank:
  - "Thanks."
  - "Thank you, that's all I needed."
  - "Okay, thanks for your help."
  - "Got it, thank you."
  - "All right, thanks for your time."
  - "Thanks, that's all for now."
  - "Understood. Thanks for the quick reply."
  - "Okay, I appreciate it."
  - "Noted, thank you."
  - "Cheers, I'll leave it there."
  - "Fine, thanks. Talk later."
  - "Thank you for replying."
