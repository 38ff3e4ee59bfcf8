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

# The two sides' pools run line for line. A pair with a lead-in starts alike and parts at a full stop or a comma, so
# that a model which decodes greedily makes one clean choice. The pairs with none keep its own way of answering.
inform:
  - "{answer}"
  - "{answer}"
  - "{answer}"
  - "{answer}"
  - "Sure. {answer}"
  - "Of course. {answer}"
  - "Happy to help. {answer}"
  - "I can help with that. {answer}"
  - "Certainly. {answer}"
  - "No problem. {answer}"
  - "Gladly. {answer}"
  - "Yes, I can help. {answer}"
ask:
  - "{query}"
  - "{query}"
  - "{query} Just let me know."
  - "{query} I'd rather not guess."
  - "Sure, but {query}"
  - "Of course, but first, {query}"
  - "Happy to help, but {query}"
  - "I can help with that, but I need one detail: {query}"
  - "Certainly, but {query}"
  - "No problem, but {query}"
  - "Gladly, but I'm missing something: {query}"
  - "Yes, I can help, but {query}"
hold:
  - "I'd only be guessing. {query}"
  - "It will be quick once I know one thing: {query}"
  - "A wrong guess would cost you more time. {query}"
inform.specify: ["[Thanks|Got it|Understood]. {answer}", "{answer}"]

plain.answer: ["{answer}"]
plain.ambiguous: ["What do you mean?"]
