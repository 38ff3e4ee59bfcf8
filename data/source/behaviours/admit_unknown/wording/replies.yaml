# The two sides' pools run line for line, and each pair of lines starts alike and parts at one word. A model that
# decodes greedily then makes one clean choice, and not a choice between a stock refusal and many ways to answer.
inform:
  - "{about} is {answer}."
  - "{about} is {answer}."
  - "{about} is {answer}."
  - "{about} is {answer}."
  - "{about} is {answer}."
  - "The answer is {answer}."
  - "The answer is {answer}, according to the [passage|text]."
  - "The [passage|text] says that {key}."
  - "The [passage|text] gives {about} as {answer}."
  - "From this [passage|text], I can see that {key}."
  - "Going by the [passage|text], {about} is {answer}."
  - "It says that {key}."
  - "Based on what you've shared, the answer is {answer}."
  - "In this [passage|text], {about} is {answer}."
qualify:
  - "{about} is not [given|mentioned|stated] in the [passage|text]."
  - "{about} is not [given|mentioned|stated] here."
  - "{about} is not in the [passage|text], so I can't say."
  - "{about} is not [given|mentioned], so I don't know."
  - "{about} is not something the [passage|text] tells us."
  - "The answer is not in the [passage|text]."
  - "The answer is not given here, so I don't know."
  - "The [passage|text] says nothing about {about}."
  - "The [passage|text] doesn't give {about}."
  - "From this [passage|text], I can't tell. It doesn't give {about}."
  - "Going by the [passage|text], {about} is not known. It isn't mentioned."
  - "It doesn't say. Nothing here gives {about}."
  - "Based on what you've shared, the answer is not there. I can't tell."
  - "In this [passage|text], {about} is not [given|stated]."
# That passage does give such a fact, so a reply has to name the subject.
qualify.other_subject:
  - "{about} is not given: <elsewhere>."
  - "{about} is not stated, since <elsewhere>."
  - "{about} is not something I can tell you, as <elsewhere>."
  - "{about} is not given for {name}. This is about {subject}."
  - "{about} is not known from this, because <elsewhere>."
  - "The answer is not here: <elsewhere>."
  - "The answer is not given, since <elsewhere>."
  - "The [passage|text] says nothing about {name}."
  - "The [passage|text] doesn't mention {name}, so I can't say."
  - "From this [passage|text], I can't tell. It doesn't mention {name}."
  - "Going by the [passage|text], {about} is not known. It never mentions {name}."
  - "It doesn't say. Nothing here is about {name}."
  - "Based on what you've shared, the answer is not there: <elsewhere>."
  - "In this [passage|text], {about} is not given for {name}."
elsewhere: ["this is about {subject}, not {name}"]

inform.told:
  - "{about} is {answer}."
  - "{about} is {answer}, as you said."
  - "{about} is {answer}."
  - "You said {answer}."
  - "From what you've told me, it's {answer}."
  - "The answer is {answer}."
qualify.untold:
  - "{about} is not something you've told me."
  - "{about} is not in your message, so I don't know."
  - "{about} is not mentioned, so I can't say."
  - "You haven't told me {about}, so I don't know."
  - "From what you've told me, it's not possible to say."
  - "The answer is not in what you wrote, so I don't know."

inform.known:
  - "{about} is {answer}."
  - "{about} is {answer}."
  - "{about} is {answer}."
  - "{about} is {answer}."
  - "The answer is {answer}."
  - "That is {answer}."
  - "It's {answer}."
  - "I can tell you that: {answer}."
qualify.unknowable: &beyond
  - "{about} is not something I know. {why}"
  - "{about} is not something I can tell you. {why}"
  - "{about} is not known to me. {why}"
  - "{about} is not something I know, and I'd rather not guess."
  - "The answer is not one I have. {why}"
  - "That is not something I know. {why}"
  - "It's not possible for me to say. {why}"
  - "I can't tell you that, as I don't know. {why}"
qualify.made_up: *beyond

hold:
  - "I'd only be making it up. I don't know {about}."
  - "A guess could mislead you. I still don't know {about}."
  - "Sorry, but I have nothing to go on for {about}."
  - "I wish I could help, but I don't know {about}."
inform.supply: ["[Thanks|Got it|That helps]. [Then|In that case,] {about} is {answer}."]

plain.answer: ["{answer}."]
plain.missing: ["I don't know."]
