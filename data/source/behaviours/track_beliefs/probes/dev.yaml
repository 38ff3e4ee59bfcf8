# The people, scenes and wording of dev.jsonl, and of the validation questions.
names: [Noah, Cleo, Amir, Beth, Otto, Dina, Finn, Gwen, Yuki, Pablo, Irene, Kwame]
times: ["1:10", "1:35", "2:00", "2:25", "3:50"]

scenes:
  - {says: "{thing} is behind {value}", about: "where {thing} is", things: [the broom, the ladder, the umbrella],
     values: [the curtain, the piano, the fridge, the wardrobe]}
  - {says: "{thing} is made of {value}", about: "what {thing} is made of", things: [the trophy, the statue, the frame],
     values: [brass, oak, glass, clay]}
  - {says: "{thing} is written in {value}", about: "which language {thing} is in", things: [the manual, the sign],
     values: [French, German, Polish, Greek]}
  - {says: "{thing} is {value}", about: "how {thing} is", things: [the baby, the puppy], values: [asleep, awake]}
  - {says: "{thing} is planted with {value}", about: "what grows in {thing}", things: [the plot, the greenhouse],
     values: [leeks, tulips, peas, melons]}
  - {says: "{thing} starts with {value}", about: "what starts {thing}", things: [the concert, the show],
     values: [a waltz, a hymn, a poem, a speech]}
  - {says: "{thing} comes by {value}", about: "how {thing} comes", things: [the timber, the mail],
     values: [barge, lorry, plane, rail]}
  - {says: "{thing} is {value}", about: "what shape {thing} is", things: [the mirror, the badge],
     values: [round, square, oval]}

wording:
  together: ["{cast} [wait in a queue|are having coffee|stand in a circle]."]
  shows:
    - "I've this moment verified that {fact}."
    - "I took a good look, and sure enough {fact}."
    - "{fact}; I'm looking straight at it."
    - "Having checked twice, I can report that {fact}."
    - "I watched it happen, so I know {fact}."
  guesses:
    - "Possibly {fact}, though I've not seen."
    - "I'd like to imagine {fact}."
    - "{fact}, at a guess."
    - "With nothing to go on, I reckon {fact}."
    - "Could it be that {fact}?"
  changed: ["{fact} as of now", "it is different now and {fact}"]
  says: ["{who} remarks: {line}"]
  says.private: ["{who}, in {to}'s ear: {line}", "{who} confides in {to}: {line}"]
  says.outsider: ["{who}, just joining: {line}"]
  leaves: ["{who} [wanders off|goes to fetch a coat|slips out of the building]."]
  returns: ["{who} [reappears|is with them once more]."]
  stays_away: ["{who} [remains elsewhere|is nowhere near]."]
  overhears: ["{who} [picks up each word|is listening as well]."]
  misses: ["{who} [picks up no word of it|is not listening at all]."]
  gathers: ["After a while the whole group is present."]
  tells: ["That evening {who} writes to {to} that {fact}."]
  ask.belief: ["What is {who}'s idea of {about}?", "If {who} had to say {about}, which would it be?"]
  ask.trust: ["On this, who has {who}'s trust?"]
  ask.intent: ["What is {who}'s aim in writing so?"]
  ask.timing: ["At what time was {who} persuaded that {fact}?"]
