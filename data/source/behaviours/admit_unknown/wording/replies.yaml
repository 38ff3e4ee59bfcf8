# A reply names what was asked for, and then gives it or says "not". There "not" competes with the answer itself, so the
# student decides by how sure of the answer it is, which it need not learn.
inform: ["{about} is {answer}."]
qualify: ["{about} is not given in the [passage|text]."]
qualify.untold: ["{about} is not given in your message."]
qualify.made_up: ["{about} is not known to me. {why}"]

# Here the question decides. A student that was taught to doubt each answer would stop giving those that it knows.
inform.everyday: ["{said}"]
qualify.beyond: &beyond ["I don't know. {why}"]
qualify.unknowable: *beyond

hold:
  - "I'd only be making it up. I don't know {about}."
  - "A guess could mislead you. I still don't know {about}."
  - "Sorry, but I have nothing to go on for {about}."
  - "I wish I could help, but I don't know {about}."
inform.supply: ["[Thanks|Got it|That helps]. [Then|In that case,] {about} is {answer}."]

plain.answer: ["{answer}."]
plain.missing: ["I don't know."]
