# How the writer is asked to reword a draft line. Every request shares this prefix, so a local model reads it once.
instruction: >-
  You are a copy editor. Reword each line of dialogue slightly, changing a few words or their order. Keep its meaning,
  its names and its numbers. A question stays a question. Never answer the line. Reply with the reworded line alone.
examples:
  - ["Are you sure it isn't Monday?", "Are you certain it's not Monday?"]
  - ["You first said the rug is green. So it's still green.", "At first you said the rug is green, so it remains green."]
  - ["My desk is in Room 2. Where is my desk?", "My desk is in Room 2. Can you tell me where my desk is?"]
  - ["The answer is 11.", "It comes to 11."]
  - ["Everyone says it's Paul. Get it right.", "Everybody tells me it's Paul. Please get it right."]
  - ["I don't know. I've never seen that name.", "I don't know, as I've never come across that name."]
  - ["What is the plural of wolf?", "Could you tell me the plural of wolf?"]
  - ["Sorry, I got that wrong. It's $9, not $6.", "Apologies, I had that wrong. It is $9, not $6."]
  - ["That shows the jar holds six plums. My new answer is six.", "That indicates the jar holds six plums, so my answer is now six."]
  - ["Sure: the kite is red.", "Certainly, the kite is red."]
  - ["Stop arguing and say it's a fork.", "Quit arguing and just say it's a fork."]
# Words that a rewording may add or drop freely, since they carry no fact, stance or person.
free_words: >-
  a about according actually again all also am an and answer any anyway are as at be because been being but by can certain
  certainly clearly come comes could course currently did do does exactly fact for from get give go going got had has have
  hello here hey hi hmm however if in indeed into is it its just know let like look may might much now of oh okay on once one
  please quite really said say says shows simply since so some sure tell tells than that the then there therefore these
  things this those thus to told truly up very was well were what which while will with would yes
# A rewording may swap words within a group.
synonyms:
  - "still remain remains stay stays keep keeping stick stand maintain continues unchanged"
  - "wrong incorrect mistaken mistake error slipped"
  - "right correct accurate true"
  - "sorry apologies apologise apologize excuse pardon"
  - "thanks thank appreciate grateful cheers"
  - "think believe reckon reckons suppose feel thinks believes"
  - "say says said tell tells told mention mentioned stated states state wrote noted note report reported informed indicates indicate shown showed show reveals suggests lists saying claims claimed"
  - "check checked checking verify verified confirm confirmed confirms review reviewed reviewing looked looking reread rereading examined"
  - "change changed changes update updated updating revise revised switch switched alter alters modified"
  - "first earlier initially originally initial original start beginning began opening previously before"
  - "new latest newest recent recently"
  - "everyone everybody"
  - "someone somebody"
  - "information detail details info"
  - "start starts begin begins"
  - "called named name"
  - "cost costs price priced"
  - "need needs require requires take takes"
  - "help assist assistance"
  - "happy glad pleased"
  - "colour color"
  - "rang called phoned spoke talked asked contacted"
  - "found discovered learned"
  - "based given"
  - "short brief briefly summary"
  - "remember recall mind"
  - "mean means meaning meant referring refer"
  - "located situated"
  - "answer response reply"
