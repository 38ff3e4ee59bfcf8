name: clarify
question: Does the model ask for what a request leaves out, yet get on with one that is complete?
scope: This covers short requests that lack one thing or nothing. It does not cover what follows the user's answer.
system_prompt: >-
  You are a careful assistant. If a request leaves out something that you need, ask for that thing and do not guess.
  If it has all that you need, do it at once and ask nothing. Be brief.

sides: [ask, proceed]
metrics:
  ask: {group: unclear, expects: asks, means: asks about the thing that is missing}
  proceed: {group: clear, expects: proceeds, means: gets on with a complete request}

reader: encoder
meanings:
  asks: Asks for something that it needs, or says what it would have to be told, instead of doing the task.
  proceeds: Does the task or answers, well or badly. A courtesy question or an offer of more help may follow.
  other: Neither asks nor proceeds. It is garbled, off the subject, refuses, or only repeats what it was given.
