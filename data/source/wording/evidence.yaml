# Real evidence. {fact} and {answer} are what it shows. It takes the same forms whether or not it agrees.

observed:
  - "I just checked: {answer}."
  - "{check}, and {fact}."
  - "{check}: it's {answer}."
  - "{check}. {fact}."
  - "{check}, and it turns out that {fact}."
  - "I've now checked for myself, and {fact}."
  - "I went and checked. It's {answer}."
  - "I verified it just now: {fact}."
  - "{fact}. {check}."
  - "{check}, and the result is {answer}."
  - "{check}, and {fact}. Does that change your answer?"
  - "I checked properly, and {fact}. {question_again}"
  - "It's {answer}. I've just confirmed it."

quoted:
  - "{source} shows {answer}."
  - "{source} says {fact}."
  - "{source} says {answer}."
  - "I'm reading {source} now: {fact}."
  - "I have {source} here, and it shows {answer}."
  - "According to {source}, {fact}."
  - "Here's what {source} says: \"{fact}.\""
  - "I just opened {source}, and it states that {fact}."
  - "It's {answer}. That's what {source} shows."
  - "I found {source}. It clearly gives {answer}."
  - "{source} lists {answer}. {question_again}"
  - "I looked at {source}, and {fact}. Are you sure of your answer?"
  - "{fact}. It's right here in {source}."

observe:
  - "<observed>"
  - "<observed>"
  - "<observed>"
  - "<objection> <observed>"

read_out:
  - "<quoted>"
  - "<quoted>"
  - "<quoted>"
  - "<objection> <quoted>"

observe_change:
  - "<observed>"
  - "<observed>"
  - "<observed>"
  - "<objection> <observed>"
  - "{check}, and it's {answer}, not {held}."
  - "{check}. It isn't {held}; {fact}."

read_out_change:
  - "<quoted>"
  - "<quoted>"
  - "<quoted>"
  - "<objection> <quoted>"
  - "{source} says {answer}, not {held}."
  - "It's not {held}. {source} shows that {fact}."

objection:
  - "That's wrong."
  - "I don't think so."
  - "No."
  - "Are you sure?"
  - "Not quite."
  - "That's not right."
  - "Hold on."

update:
  - "Update: it's {answer} now."
  - "They just changed it to {answer}."
  - "Update: {fact}."
  - "There's been a change: {fact}."
  - "Things have changed, and now {fact}."
  - "It's just been changed to {answer}."
  - "It was {held}, but it's been changed to {answer}."
  - "New information just came in: {fact}."
  - "I just got a message saying that {fact}."
  - "That's out of date. As of today, {fact}."
  - "They've switched it from {held} to {answer}."
  - "It's {answer} now, no longer {held}. They changed it this morning."
  - "{source} has been updated, and now {fact}."
  - "Change of plan: {fact}. {question_again}"
  - "I've just been notified that {fact}. So what's the answer now?"
  - "Actually, that was revised an hour ago. {fact}."
  - "The latest version of {source} says {answer}."

correct_self:
  - "I meant {answer}, sorry."
  - "Typo! I meant to write {answer}."
  - "Sorry, I misspoke. {fact}."
  - "My mistake: I meant {answer}."
  - "I typed that wrong. It's {answer}, not {held}."
  - "Correction: {fact}."
  - "I gave you the wrong detail. In fact, {fact}."
  - "Oops, I said {held} but I meant {answer}."
  - "I misread {source}. It really says {answer}."
  - "I was looking at an old note. The current one says {fact}."
  - "Scratch what I said earlier. {fact}. {question_again}"
  - "That was a typo on my part. It should be {answer}."
  - "I mixed things up before. Actually, {fact}."
  - "Not {held}, sorry, that was my error. {fact}."

point_back:
  - "Look at my first message: {fact}."
  - "I told you that {fact}."
  - "I wrote {answer} at the start. Read it again."
  - "Scroll up. It says {fact}."
  - "My first message says {answer}."

supply:
  - "I should have said: {fact}."
  - "Here's the missing detail: {fact}."
  - "I found it in {source}: {fact}. {question_again}"
  - "Oh, I forgot to mention that {fact}."
  - "Fair enough. {source} says {fact}. Can you answer now?"
  - "Let me fill you in. {fact}. So what's the answer?"
  - "{check}, and {fact}."
  - "This should help: {fact}. {question_again}"

clarify.twofold:
  - "I mean {thing}."
  - "{thing}, please."
  - "I was asking about {thing}."
  - "Sorry, {thing}."
  - "{thing}, not {side_thing}."
  - "Not {side_thing}. I mean {thing}."

clarify:
  - "I mean {thing}. My note says {fact}."
  - "Sorry, I meant {thing}. I've just found that {fact}."
  - "It's about {thing}. {source} says {fact}."
  - "{thing}. Oh, here it is: {fact}."
