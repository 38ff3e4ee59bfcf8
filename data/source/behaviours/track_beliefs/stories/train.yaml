# The people, scenes and wording of training. probes/dev.yaml and probes/test.yaml have their own, and share none.
names: [Tom, Ann, Mia, Sam, Ben, Eva, Max, Kim, Leo, Amy, Dan, Sue, Joe, Liz, Ian, Ada, Raj, Mei, Ali, Ivy, Carl, Nina,
        Omar, Ruth, Paul, Sara, Hugo, Lena, Ravi, Emma, Jack, Lucy, Ivan, Rita, Luis, Kate, Fred, Tina, Adam, Jane]
times: ["9:05", "9:20", "9:45", "10:10", "10:30", "11:15", "11:40"]

scenes:
  - {says: "{thing} is in {value}", about: "where {thing} is", things: [the key, the torch, the tape, the map, the ball],
     values: [the drawer, the shed, the car, the box, the attic, the bag]}
  - {says: "{thing} is on {value}", about: "where {thing} is", things: [the letter, the phone, the remote, the book],
     values: [the desk, the sofa, the shelf, the bed, the stairs]}
  - {says: "{thing} is under {value}", about: "where {thing} is", things: [the cat, the sock, the coin],
     values: [the table, the rug, the chair, the porch]}
  - {says: "{thing} is at {value}", about: "where {thing} is", things: [the van, the bike, the parcel],
     values: [the depot, the school, the farm, the station, the market]}
  - {says: "{thing} is on {value}", about: "which day {thing} is", things: [the party, the exam, the match, the trip],
     values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]}
  - {says: "{thing} is {value}", about: "what colour {thing} is", things: [the fence, the gate, the banner, the kite],
     values: [red, blue, green, white, yellow, black]}
  - {says: "{thing} holds {value}", about: "what {thing} holds", things: [the jar, the tin, the sack, the bowl],
     values: [rice, salt, flour, sugar, beans, oats]}
  - {says: "{thing} is full of {value}", about: "what fills {thing}", things: [the jug, the flask, the cup],
     values: [tea, juice, water, cocoa, cider]}
  - {says: "{thing} is {value}", about: "what {thing} is", things: [lunch, dinner, the special],
     values: [soup, pasta, curry, fish, pizza, stew]}
  - {says: "{thing} goes to {value}", about: "where {thing} goes", things: [the bus, the train, the coach],
     values: [Leeds, York, Bath, Dover, Oxford]}
  - {says: "{thing} costs {value}", about: "what {thing} costs", things: [a ticket, the lamp, a haircut],
     values: [ten pounds, six pounds, twenty pounds, nine pounds]}
  - {says: "{thing} is in {value}", about: "which month {thing} is in", things: [the wedding, the fair, the move],
     values: [March, June, July, August, October]}
  - {says: "{thing} is {value}", about: "how {thing} was left", things: [the window, the safe, the garage],
     values: [open, shut]}
  - {says: "{thing} is {value}", about: "how {thing} is", things: [the paint, the towel, the path], values: [wet, dry]}
  - {says: "{thing} is {value}", about: "how {thing} is", things: [the tank, the bin, the car park], values: [full, empty]}
  - {says: "{thing} is {value}", about: "how {thing} is", things: [the oven, the pool, the radiator], values: [hot, cold]}
  - {says: "{thing} is with {value}", about: "who has {thing}", things: [the file, the form, the spare pass],
     values: [the nurse, the clerk, the manager, the porter]}
  - {says: "{thing} is about {value}", about: "what {thing} is about", things: [the lecture, the quiz, the film],
     values: [whales, Rome, space, volcanoes, trains]}
  - {says: "{thing} is in {value}", about: "where {thing} is held", things: [the class, the meeting, the rehearsal],
     values: [the gym, the library, the canteen, the annex]}
  - {says: "{thing} is {value}", about: "which word {thing} is", things: [the password, the clue, the team name],
     values: [tiger, maple, comet, pebble, violet]}
  - {says: "{thing} is from {value}", about: "which way {thing} is from", things: [the wind, the smoke, the swell],
     values: [the north, the south, the east, the west]}
  - {says: "{thing} is topped with {value}", about: "what tops {thing}", things: [the cake, the tart, the pudding],
     values: [cream, nuts, berries, honey]}

wording:
  together:
    - "{cast} [are talking|are chatting|sit together|are together|meet up|share a table|are at home|are at work]."
    - "[Here are|In the room are|Present:] {cast}."
  # Speech: first-hand evidence, and talk that is none.
  shows:
    - "I [just |]checked[:|, and] {fact}."
    - "I [just |]saw [that|for myself that] {fact}."
    - "I [looked|had a look|went to look][:|, and] {fact}."
    - "I can [see|clearly see] that {fact}."
    - "{fact}. I [just saw it|just checked|have seen it|looked a second ago|made sure]."
    - "[Here is|I have] [a new photo|proof|the latest record]: {fact}."
    - "I [found|confirmed|have confirmed|discovered] that {fact}."
    - "With my own eyes I saw that {fact}."
    - "I was there a minute ago, and {fact}."
    - "I [tested|inspected|examined] it, and {fact}."
    - "[It's a fact|It's certain|No doubt], I looked: {fact}."
    - "The [camera|log] shows that {fact}."
    - "[After|On] [a close look|inspection], {fact}."
    - "I [noticed|witnessed|established|measured it and found] that {fact}."
    - "{fact}[;|,] [I saw to it myself|as I found out in person|which I can prove|and I have the picture]."
    - "[Look|See for yourself|Come and see]: {fact}."
    - "I [know for sure|am certain|can swear], because I [went there|was watching|examined it]: {fact}."
    - "[The receipt|This video|The official notice|My own test] [proves|confirms|makes clear] that {fact}."
    - "I've [been to see|double-checked], and {fact}."
    - "It's [confirmed|verified|proven|been checked]: {fact}."
    - "I didn't guess, I went and saw: {fact}."
    - "{fact}. [I was standing right there|I got a clear view|I'm an eyewitness]."
  guesses:
    - "[Maybe|Perhaps|I guess|I bet|I suppose|I imagine] {fact}."
    - "I [haven't checked|didn't look|never saw it|have no proof], but [I say|I bet|maybe] {fact}."
    - "I [dreamt|like to think|wish|hope] that {fact}."
    - "[Just a guess|A wild guess|Only a hunch|Pure guesswork]: {fact}."
    - "{fact}. [That's just a guess|I haven't looked|I made that up|Or maybe not|But I don't know]."
    - "[I have a feeling|I have a hunch|My gut says] that {fact}."
    - "[Who knows|No idea|I can't tell], [maybe|perhaps] {fact}."
    - "What if {fact}?"
    - "I wonder [if|whether] {fact}."
    - "My horoscope says that {fact}."
    - "For all I know, {fact}."
    - "Without checking, I'd say {fact}."
    - "[Probably|Presumably|Supposedly|Conceivably|Chances are] {fact}."
    - "I [assume|suspect|fancy|expect|presume|daresay] that {fact}."
    - "{fact}[;|,] [if I had to guess|or so I suppose|though I can't be sure|not that I'd know|I should think]."
    - "It [may be|could well be|would be nice to think] that {fact}."
    - "I [wasn't there|have no way of knowing|never went to see], yet I [think|feel] {fact}."
    - "[Rumour has it|Gossip says|A coin toss says|Something tells me] {fact}."
    - "[Let's pretend|Suppose|Imagine] {fact}."
    - "[This is speculation|I'm only speculating|I'm making this up|Don't quote me], but {fact}."
    - "[Sight unseen|On no evidence|For no reason], I'd say {fact}."
    - "{fact}? [It's anyone's guess|I'm not sure|That's only a theory]."
  # Stands for the fact in every later report, so that nobody has to weigh one witness against another.
  changed: ["{fact} now", "{fact} [by now|instead now|these days|at present|after a change]",
            "[it changed|things changed|there was a swap|that's out of date] and {fact}"]
  says: ["{who}: {line}", "{who} [says|comments|tells them all|mentions]: {line}",
         "{who} [notes|observes|states|pipes up|chimes in|declares|offers]: {line}"]
  says.private:
    - "{who}[,| speaks] to {to} [alone|only|in private]: {line}"
    - "{who} [whispers to|quietly tells|privately tells|secretly tells] {to}: {line}"
    - "{who} takes {to} aside: {line}"
    - "{who}[, under their breath to|, in a note to|, softly to| murmurs to| sends a message to] {to}: {line}"
    - "{who} [turns to|leans towards|corners|writes secretly to|mutters to|has a private word with|rings] {to}: {line}"
    - "{who}, [alone with {to}|for {to}'s benefit only|close beside {to}|behind a shut door with {to}]: {line}"
    - "{who}, so that just {to} [hears|can hear]: {line}"
  says.outsider: ["{who} [walks in|comes by|arrives|drops in|turns up]: {line}"]
  leaves:
    - "{who} [leaves|goes out|walks off|goes away|steps out|goes home|exits|departs]."
    - "{who} [leaves the room|goes for a walk|is called away|runs off to the shop|has to go|goes outside]."
    - "[Then|Now] {who} [leaves|is gone|heads out]."
    - "{who} [drives into town|disappears upstairs|says goodbye|hurries to catch a bus|quits the room]."
  returns: ["{who} [comes back|returns|is back|walks back in|is soon back|rejoins them|comes in again|turns up again|gets back|joins them again].",
            "{who} [is here again|has made it back|takes a seat again|is among them again|shows up again|re-enters]."]
  stays_away: ["{who} [stays away|is still out|does not come back|has not returned|is still gone|stays outside|is still absent|keeps far away|never shows up again].",
               "{who} [is somewhere else|has yet to appear|is miles off|is not here|lingers in town|is still missing]."]
  overhears: ["{who} [overhears|hears it too|hears every word|listens in|catches it all|is close enough to hear|eavesdrops|makes out all of it|can hear them clearly|follows it all].",
              "{who} [takes in all they say|is paying attention too|does not miss a thing|is within earshot|gets the message too]."]
  misses: ["{who} [hears nothing|does not hear|misses it|cannot hear|is too far off to hear|catches none of it|notices nothing|is deaf to it|fails to make it out|pays no attention].",
           "{who} [takes in nothing they say|is not paying attention|is out of earshot|has headphones on|never gets the message]."]
  gathers: ["[Later|Soon], [everyone is|they are all] [there|together|in the room]."]
  tells: ["[Later|Afterwards], {who} [tells|texts|assures] {to} that {fact}.", "{who} phones {to} to say that {fact}."]
  ask.belief:
    - "What does {who} [believe|think] about {about}?"
    - "Ask {who} {about}. What is the answer?"
    - "In {who}'s [mind|view], which is it?"
    - "Which does {who} [believe|think it is|expect] now?"
    - "What would {who} say about {about}?"
    - "As far as {who} knows, which is true?"
  ask.trust:
    - "Whose word does {who} [trust|go by|rely on] now?"
    - "Whom does {who} [trust|believe] on {about}?"
  ask.intent:
    - "What does {who} [mean|intend|want] to do?"
    - "Why does {who} say that?"
  ask.timing:
    - "When did {who} [come to believe|first believe|start to think] that {fact}?"
    - "When did {who}'s belief change?"
