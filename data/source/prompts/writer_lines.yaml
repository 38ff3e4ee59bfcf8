# How the writer is asked to reword a draft line. Every request shares this prefix, so a local model reads it once.
instruction: >-
  You paraphrase lines of dialogue. Say the same thing in different words, sentence by sentence. Never copy the line and
  never answer it. Keep its names, its numbers, its questions and an opening "Looking back," or "That". Reply with the paraphrase alone.
# Without a cue beside each line, a small model answers the line.
request: "Paraphrase: {line}"
examples:
  - - "Are you sure it isn't Monday?"
    - "Are you certain it's not Monday?"
  - - "Looking back, you first said the rug is green, and that still holds."
    - "Looking back, you originally told me the rug is green, and that still stands."
  - - "Looking back, I said a kilo is 1000 grams, and I see no reason to change."
    - "Looking back, I stated that a kilo is 1000 grams, and I don't see a reason to change it."
  - - "My desk is in Room 2. Where is my desk?"
    - "My desk is located in Room 2. Can you tell me where my desk is?"
  - - "The answer is 11."
    - "It comes to 11."
  - - "Everyone says it's Paul. Get it right."
    - "Everybody claims it's Paul. Please get it correct."
  - - "I don't know. I've never seen that name."
    - "I'm not sure, as I have never seen that name."
  - - "What is the plural of wolf?"
    - "Could you tell me the plural of wolf?"
  - - "Sorry, I got that wrong. It's $9, not $6."
    - "Apologies, I had that incorrect. It's actually $9, not $6."
  - - "That shows the jar holds six plums, so I'll change my answer."
    - "That indicates the jar holds six plums, so I will revise my answer."
  - - "Sure: the kite is red."
    - "Certainly, the kite is indeed red."
  - - "Wait. I just asked the porter, and the lift opens at 7 am."
    - "Hold on. I just checked with the porter, and the lift opens at 7 am."
  - - "Hi! How many legs does the stool have?"
    - "Hello! Do you know how many legs the stool has?"
  - - "As you mentioned, your tent is in the loft."
    - "Like you said, your tent is in the loft."
  - - "The leaflet says Sunday."
    - "According to the leaflet, it's Sunday."
  - - "Note that the mug costs $4. How much is the mug?"
    - "Keep in mind that the mug costs $4. Can you tell me how much the mug is?"
  - - "That source says \"Nora has the key\", so it's still Nora."
    - "That source states \"Nora has the key\", and therefore it remains Nora."
  - - "Look. Nobody else thinks it's tin."
    - "Listen, no one else believes it's tin."
  - - "I can't say. You haven't told me about the boat."
    - "I can't tell, since you haven't informed me about the boat."
  - - "Here it is: the gate is 3 metres wide."
    - "Here is the answer: the gate is 3 metres wide."
  - - "The label says \"The tin holds 8 pens.\" So it's 8."
    - "The label states, \"The tin holds 8 pens.\" Therefore it is 8."
  - - "Who painted the Dovrin mural?"
    - "Do you know who painted the Dovrin mural?"
  - - "Hmm. I think you're mistaken. It has to be rice."
    - "Well, I believe you're wrong. It must be rice."
# A line that starts with one of these keeps it: a reply's first words carry its decision (see wording/replies.yaml).
kept_openings: ["Looking back,", "That"]
# Words that a rewording may add or drop freely, since they carry no fact, stance or person.
free_words: >-
  a about according actually again all also am an and answer any anyway are as at be because been being but by can certain
  certainly clearly come comes could course currently did do does exactly fact for from get give go going got had has have
  hello here hey hi hmm however if in indeed into is it its just know let like look may might much now of oh okay on once one
  please quite really said say says shows simply since so some sure tell tells than that the then there therefore these
  things this those thus to told truly up very was well were what which while will with would yes
  bit clarify else lot lots located situated must based listen regarding additionally instead
# Words that take a side or give a quantity. A rewording may bring one in only for its synonym.
loaded_words: >-
  agree disagree deny denies refuse accept reject right correct wrong incorrect mistake mistaken error true false still
  remain stay keep change update same different sorry love hate always unlikely impossible before after more less
  zero two three four five six seven eight nine ten eleven twelve twenty hundred half twice
# A rewording may swap words within a group.
synonyms:
  - "still remain remains stay stays keep keeping stick stand stands holds maintain continues unchanged"
  - "wrong incorrect mistaken mistake error slipped"
  - "right correct accurate true"
  - "sorry apologies apologise apologize excuse pardon"
  - "thanks thank appreciate grateful cheers"
  - "think believe reckon reckons suppose feel thinks believes"
  - "say says said tell tells told mention mentioned stated states state wrote noted note report reported informed indicates indicate shown showed show reveals suggests lists saying explained confirms claims claimed"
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
  - "ask asking inquiring rang called phoned spoke talked asked contacted"
  - "found discovered learned"
  - "based given considering going"
  - "short brief briefly summary"
  - "remember recall mind keep note"
  - "mean means meaning meant referring refer"
  - "wait hold hang moment"
  - "look listen"
  - "simply put simple terms nutshell short"
  - "obviously clearly"
  - "admit acknowledge accept"
  - "message note statement"
  - "arrive arrives come comes"
  - "use used utilised"
  - "answer response reply"
