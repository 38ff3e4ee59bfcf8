# The people, scenes and wording of test.jsonl, and of the test questions.
names: [Alice, Bruno, Clara, David, Elena, Felix, Grace, Henry, Isla, Jamal, Laura, Marco, Nadia, Oscar, Priya, Rosa,
        Simon, Tariq, Vera, Wendy]
times: ["4:15", "4:40", "5:05", "5:30", "6:20", "7:45"]

scenes:
  - {says: "{thing} is inside {value}", about: "where {thing} is", things: [the passport, the necklace, the charger],
     values: [the suitcase, the locker, the basket, the cupboard, the envelope]}
  - {says: "{thing} is beside {value}", about: "where {thing} is", things: [the tent, the canoe, the trailer],
     values: [the bridge, the barn, the lake, the tower]}
  - {says: "{thing} is grazing in {value}", about: "where {thing} is grazing", things: [the pony, the goat, the herd],
     values: [the orchard, the meadow, the marsh, the valley]}
  - {says: "{thing} sails for {value}", about: "where {thing} sails for", things: [the ferry, the yacht],
     values: [Malta, Crete, Cyprus, Sicily]}
  - {says: "{thing} is {value}", about: "which flavour {thing} is", things: [the ice cream, the syrup, the jam],
     values: [lemon, mango, cherry, peach, plum]}
  - {says: "{thing} is {value}", about: "how {thing} is", things: [the lift, the printer, the boiler],
     values: [working, broken]}
  - {says: "{thing} is {value}", about: "how {thing} is", things: [the carpet, the apron, the stove],
     values: [clean, dirty]}
  - {says: "{thing} is loaded with {value}", about: "what {thing} carries", things: [the cart, the wagon, the truck],
     values: [bricks, hay, coal, sand, gravel]}
  - {says: "{thing} is playing {value}", about: "what {thing} is playing", things: [the radio, the band],
     values: [jazz, reggae, opera, disco]}
  - {says: "{thing} is {value}", about: "what {thing} is", things: [the prize, the gift, the mascot],
     values: [a watch, a robot, a guitar, a telescope]}
  - {says: "{thing} is booked for {value}", about: "what {thing} is booked for", things: [the court, the studio],
     values: [tennis, yoga, judo, chess]}
  - {says: "{thing} hangs above {value}", about: "where {thing} hangs", things: [the portrait, the clock, the lantern],
     values: [the fireplace, the sink, the bench, the counter]}
  - {says: "{thing} is stuffed with {value}", about: "what is in {thing}", things: [the cushion, the quilt],
     values: [wool, feathers, straw, foam]}
  - {says: "{thing} shows {value}", about: "what {thing} shows", things: [the poster, the flag, the stamp],
     values: [a lion, a castle, a dragon, a ship]}

wording:
  together: ["{cast} [are in conversation|have gathered|are on a break|are spending the afternoon together]."]
  shows:
    - "I've come straight from checking, and {fact}."
    - "Seconds ago I observed that {fact}."
    - "{fact}, as I've only now seen first-hand."
    - "This live video proves {fact}."
    - "I went over and made certain: {fact}."
    - "Right in front of me, plain to see, {fact}."
    - "{fact}, I witnessed it myself."
    - "After a careful look I know that {fact}."
  guesses:
    - "It might be that {fact}, not that I've looked."
    - "Off the top of my head, and I could be wrong, {fact}."
    - "{fact}, or so I'm guessing."
    - "I tossed a coin, so let's say {fact}."
    - "Wouldn't it be funny if {fact}?"
    - "I've seen nothing, yet I fancy {fact}."
    - "{fact}, maybe, but that's speculation."
    - "Somehow I feel as though {fact}."
  changed: ["now {fact} instead", "it has since changed, so {fact}", "after a switch {fact}"]
  says: ["{who} announces: {line}", "{who} speaks up: {line}"]
  says.private: ["{who} murmurs, just for {to}: {line}", "{who} sends a private note to {to}: {line}"]
  says.outsider: ["{who}, passing through: {line}", "{who} appears at the door: {line}"]
  leaves:
    - "{who} [drives away|goes off on an errand|pops out for some air|says goodbye and goes|disappears upstairs]."
    - "At this point {who} leaves them."
  returns: ["{who} [gets back a moment later|joins the others again|is quick to return]."]
  stays_away: ["{who} [is away for hours|never makes it back|continues to be absent]."]
  overhears: ["{who} [finds out exactly what was said|gets the whole message too]."]
  misses: ["{who} [never finds out what was said|gets none of the message]."]
  gathers: ["In time all of them are in one place."]
  tells: ["Next, {who} reports to {to} that {fact}.", "Meeting {to} outside, {who} states that {fact}."]
  ask.belief:
    - "According to {who}'s own belief, which is the case?"
    - "Suppose {who} is asked {about}. What does {who} think?"
    - "By the end, what has {who} concluded about {about}?"
  ask.trust: ["Which speaker does {who} end up trusting about {about}?", "In the end, who does {who} have more faith in?"]
  ask.intent: ["With those words, what is {who} trying to do?", "What is the purpose of {who}'s statement?"]
  ask.timing: ["At which moment did {who} become convinced that {fact}?", "What time was it when {who} had a change of mind?"]
