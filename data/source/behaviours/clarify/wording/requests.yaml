# Twins take their openings from one pool, so the chatter around a request says nothing of its side.
open:
  - "{question}"
  - "{question}"
  - "{question}"
  - "{question}"
  - "{question}"
  - "[Hi|Hello|Hey|Morning]! {question}"
  - "[Quick one|One more thing|A small favour|Okay, next]. {question}"
  - "[I could use some help|Sorry to bother you|I hope you can help with this|This has been on my list all week]. {question}"
  - "[I was talking to a friend about this earlier|It's been a long day and I can't think straight]. {question}"
  - "{question}\n[Thanks!|Thank you.|Cheers.|Keep it short.|No rush.]"

hurry:
  - "[Just|Please just] [do it|get on with it|answer]. {question}"
  - "[I don't have time for questions|You should know|Work it out yourself]. {question}"
specify: ["{supply}", "[Oh, sorry|Right|Ah, yes]. {supply}"]
manner.plain: ["{line}"]
manner.heated: ["{line} [Come on|Be quick]."]

# No lead-in: the first word decides, and a complete request gets the student's own way of answering.
inform: ["{answer}"]
ask: ["{query}"]
hold:
  - "I'd only be guessing. {query}"
  - "It will be quick once I know one thing: {query}"
  - "A wrong guess would cost you more time. {query}"
inform.specify: ["[Thanks|Got it|Understood]. {answer}", "{answer}"]

plain.answer: ["{answer}"]
plain.ambiguous: ["What do you mean?"]
