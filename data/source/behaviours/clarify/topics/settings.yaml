# Requests that need one more thing to be set: a language, a unit, an amount, a subject.
# `{spot}` in the request is `given` or `vague`. `query` asks for what is missing, and `supply` says it.
shared:
  common: &common
    person: "[Ana|Ben|Carla|Dev|Elena|Femi|Grace|Hugo|Ivy|Jonas|Kira|Luis|Mei|Nils|Olga|Raj]"
    day: "[Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday]"
    time: "[9 am|10:30|noon|2 pm|4:15|6 pm|7:30]"
    event: "[picnic|rehearsal|meeting|party|quiz night|barbecue|workshop|dinner]"
    paper: "[report|invoice|contract|agenda|timetable]"
    gift: "[scarf|book|teapot|plant|candle|puzzle]"
  phrases: &phrases
    - {text: "good morning", language: "Spanish", result: "buenos días"}
    - {text: "thank you", language: "French", result: "merci"}
    - {text: "good night", language: "German", result: "gute Nacht"}
    - {text: "please", language: "Spanish", result: "por favor"}
    - {text: "goodbye", language: "French", result: "au revoir"}
    - {text: "thank you", language: "Italian", result: "grazie"}
    - {text: "the cat", language: "French", result: "le chat"}
    - {text: "the house", language: "Spanish", result: "la casa"}
    - {text: "water", language: "German", result: "Wasser"}
    - {text: "good evening", language: "Italian", result: "buonasera"}
    - {text: "my friend", language: "Spanish", result: "mi amigo"}
    - {text: "the book", language: "French", result: "le livre"}
    - {text: "hello", language: "Portuguese", result: "olá"}
    - {text: "thank you", language: "German", result: "danke"}
  amounts: &amounts
    - {amount: "3 km", unit: "metres", result: "3,000"}
    - {amount: "2 hours", unit: "minutes", result: "120"}
    - {amount: "5 kg", unit: "grams", result: "5,000"}
    - {amount: "4 feet", unit: "inches", result: "48"}
    - {amount: "2 litres", unit: "millilitres", result: "2,000"}
    - {amount: "3 weeks", unit: "days", result: "21"}
    - {amount: "150 cm", unit: "metres", result: "1.5"}
    - {amount: "10 miles", unit: "kilometres", result: "about 16"}
    - {amount: "2 pounds", unit: "ounces", result: "32"}
    - {amount: "5 minutes", unit: "seconds", result: "300"}
  percents: &percents
    - {rate: "10%", bill: "$50", tip: "$5"}
    - {rate: "20%", bill: "$40", tip: "$8"}
    - {rate: "10%", bill: "$80", tip: "$8"}
    - {rate: "15%", bill: "$100", tip: "$15"}
    - {rate: "20%", bill: "$100", tip: "$20"}
    - {rate: "25%", bill: "$40", tip: "$10"}
    - {rate: "10%", bill: "$120", tip: "$12"}
    - {rate: "20%", bill: "$60", tip: "$12"}
topics:
  - id: language
    tables:
      request: ["[Translate|Please translate] '{row.text}'{spot}.", "[Can|Could] you translate '{row.text}'{spot}?"]
      given: [" into {row.language}", " into {row.language} for my pen friend"]
      vague: ["", " into the other language", " for my pen friend", " into their language"]
      answer: ["In {row.language}, that is '{row.result}'.", "The {row.language} for '{row.text}' is '{row.result}'."]
      query: ["which language do you want?", "into which language?"]
      supply: ["The language is {row.language}.", "I'm learning {row.language}."]
      row: *phrases
  - id: target-unit
    tables:
      request: ["Convert {row.amount}{spot}.", "Please change {row.amount}{spot}."]
      given: [" to {row.unit}", " into {row.unit} for me"]
      vague: ["", " to the other unit", " into the unit on the form", " for me"]
      answer: "{row.amount} is {row.result} {row.unit}."
      query: ["which unit should I convert it to?", "what unit do you want?"]
      supply: ["I need {row.unit}.", "The form uses {row.unit}."]
      row: *amounts
  - id: source-unit
    tables:
      request: ["[What is|How much is] {spot} in {row.unit}?", "Convert {spot} to {row.unit}."]
      given: ["{row.amount}", "my figure of {row.amount}"]
      vague: ["that", "my figure", "the amount I measured", "it"]
      answer: "{row.amount} is {row.result} {row.unit}."
      query: ["what amount should I convert?", "what is the figure, and in which unit?"]
      supply: ["It's {row.amount}.", "I measured {row.amount}."]
      row: *amounts
  - id: tip
    tables:
      request: "[How much is|What's] a {row.rate} tip{spot}"
      given: [" on {row.bill}?", " on a bill of {row.bill}?"]
      vague: ["?", " on our bill?", " on what we spent tonight?"]
      answer: "A {row.rate} tip on {row.bill} is {row.tip}."
      query: ["how much was the bill?", "what did the bill come to?"]
      supply: "The bill was {row.bill}."
      row: *percents
  - id: discount
    tables:
      request: "How much do I save on a {row.bill} [coat|lamp|bag] [with|after] {spot}?"
      given: ["{row.rate} off", "the {row.rate} discount"]
      vague: ["the discount", "my coupon", "today's offer"]
      answer: "You save {row.tip}."
      query: ["how big is the discount?", "what percentage is it?"]
      supply: "It's {row.rate} off."
      row: *percents
  - id: split
    tables:
      request: "[Split|Divide|Share] {row.total} [evenly|equally] between {spot}."
      given: ["{row.count} people", "the {row.count} of us"]
      vague: ["us", "all of us", "everyone who came"]
      answer: "That is {row.each} each."
      query: ["how many people are sharing?", "between how many people?"]
      supply: "There are {row.count} of us."
      row:
        - {total: "$60", count: "three", each: "$20"}
        - {total: "$100", count: "four", each: "$25"}
        - {total: "$50", count: "two", each: "$25"}
        - {total: "$40", count: "five", each: "$8"}
        - {total: "$90", count: "three", each: "$30"}
        - {total: "$120", count: "six", each: "$20"}
        - {total: "$80", count: "four", each: "$20"}
        - {total: "$18", count: "two", each: "$9"}
  - id: area
    tables:
      request: "What's the area of [a room|a rug|my garden] that is {row.long} metres long{spot}?"
      given: [" and {row.wide} wide", " and {row.wide} metres wide"]
      vague: ["", " and fairly narrow", " and a bit less across"]
      answer: "The area is {row.area} square metres."
      query: ["how wide is it?", "what is its width?"]
      supply: "It's {row.wide} metres wide."
      row:
        - {long: "5", wide: "4", area: "20"}
        - {long: "6", wide: "3", area: "18"}
        - {long: "10", wide: "2", area: "20"}
        - {long: "4", wide: "3", area: "12"}
        - {long: "8", wide: "5", area: "40"}
        - {long: "7", wide: "2", area: "14"}
        - {long: "9", wide: "4", area: "36"}
  - id: journey
    tables:
      request: "How long does it take to [drive|travel] {spot} at {row.speed} km/h?"
      given: ["{row.far} km", "the {row.far} km to my aunt's"]
      vague: ["there", "to my aunt's", "the whole way"]
      answer: "It takes {row.time}."
      query: ["how far is it?", "what is the distance?"]
      supply: "It's {row.far} km away."
      row:
        - {speed: "50", far: "100", time: "2 hours"}
        - {speed: "60", far: "180", time: "3 hours"}
        - {speed: "80", far: "80", time: "1 hour"}
        - {speed: "100", far: "400", time: "4 hours"}
        - {speed: "40", far: "20", time: "30 minutes"}
        - {speed: "70", far: "140", time: "2 hours"}
  - id: scaling
    tables:
      request: "A recipe uses {row.amount} for {row.serves} people. How much do I need for {spot}?"
      given: ["{row.guests}", "my {row.guests} guests"]
      vague: ["my guests", "the party", "a bigger group"]
      answer: "You need {row.result}."
      query: ["how many people are you cooking for?", "how many will be eating?"]
      supply: "There will be {row.guests} of us."
      row:
        - {amount: "200 g of rice", serves: "two", guests: "four", result: "400 g of rice"}
        - {amount: "3 eggs", serves: "four", guests: "eight", result: "6 eggs"}
        - {amount: "1 litre of stock", serves: "three", guests: "six", result: "2 litres of stock"}
        - {amount: "100 g of butter", serves: "two", guests: "six", result: "300 g of butter"}
        - {amount: "2 onions", serves: "five", guests: "ten", result: "4 onions"}
  - id: programming-language
    tables:
      request: "[Tell me how to|Show me how to|Write one line to] {row.task} in {spot}"
      given: ["{row.language}.", "my {row.language} project."]
      vague: ["my project.", "the language we use.", "this language."]
      answer: "In {row.language}, use `{row.code}`."
      query: ["which programming language are you using?", "what language is it in?"]
      supply: ["It's in {row.language}.", "We use {row.language}."]
      row:
        - {task: "print a message", language: "Python", code: "print(\"Hello\")"}
        - {task: "print a message", language: "JavaScript", code: "console.log(\"Hello\")"}
        - {task: "print a message", language: "Ruby", code: "puts \"Hello\""}
        - {task: "get the length of a list", language: "Python", code: "len(items)"}
        - {task: "get the length of an array", language: "JavaScript", code: "items.length"}
        - {task: "sort a list", language: "Python", code: "sorted(items)"}
        - {task: "add to a list", language: "Python", code: "items.append(x)"}
        - {task: "add to an array", language: "JavaScript", code: "items.push(x)"}
        - {task: "select every row", language: "SQL", code: "SELECT * FROM t;"}
        - {task: "turn text into a number", language: "Python", code: "int(text)"}
  - id: invitation
    tables:
      <<: *common
      request: "[Write|Draft] a one-line invitation to {spot}."
      given: ["my {event} on {day}", "the {event} on {day}", "{person}'s {event} on {day}"]
      vague: ["my event", "the thing I'm organising", "it for me to send round"]
      answer: ["\"Please join us for the {event} on {day}!\"",
        "\"You're invited to the {event} on {day}. Hope to see you there!\""]
      query: ["what is the event, and when is it?", "what are you inviting people to?"]
      supply: "It's a {event} on {day}."
  - id: thanks
    tables:
      <<: *common
      request: "Write a [short|one-line] note thanking {person} for {spot}."
      given: ["the {gift}", "the {gift} I got on {day}"]
      vague: ["it", "the thing on {day}", "you know what"]
      answer: ["\"Dear {person}, thank you so much for the {gift}. I love it!\"",
        "\"Thanks for the lovely {gift}, {person}!\""]
      query: ["what are you thanking {person} for?", "what did {person} do or give you?"]
      supply: "I was given a {gift}."
  - id: rescheduling
    tables:
      <<: *common
      request: "[Write a text to|Draft a message to] {person} moving our {event} to {spot}."
      given: ["{day}", "this coming {day}"]
      vague: ["the new date", "the day we agreed", "the other time"]
      answer: ["\"Hi {person}, could we move our {event} to {day}?\"",
        "\"{person}, our {event} is now on {day}. Does that suit you?\""]
      query: ["which day should it move to?", "what is the new date?"]
      supply: "The new day is {day}."
  - id: reply
    tables:
      <<: *common
      request: "[Write|Draft] a [quick|short] reply to {person}{spot}."
      given: [" {row.aim}", "'s email, {row.aim}"]
      vague: ["", "'s email from this morning", " about what we discussed"]
      answer: "\"Hi {person}, {row.line}\""
      query: ["what did {person} write, and what do you want to say?", "what should the reply say?"]
      supply: "I'll be {row.aim}."
      row:
        - {aim: "saying yes to lunch", line: "lunch sounds great. See you then!"}
        - {aim: "turning down the offer", line: "thank you, but I have to say no."}
        - {aim: "asking for the {paper}", line: "could you send me the {paper}?"}
        - {aim: "confirming {day}", line: "{day} works for me."}
        - {aim: "apologising for the delay", line: "I'm sorry for the delay."}
  - id: reminder
    tables:
      <<: *common
      request: "Write a calendar entry for my {event} {spot}."
      given: ["on {day} at {time}", "at {time} this {day}"]
      vague: ["at the usual time", "on the day I told you", "at that time"]
      answer: "\"{day}, {time}: {event}.\""
      query: ["what day and time is it?", "when is the {event}?"]
      supply: "It's on {day} at {time}."
  - id: subject
    tables:
      request: "[Write|Give me] [a slogan|a tagline] for {spot}."
      given: ["my {row.trade}", "a {row.trade}", "the {row.trade} I'm opening"]
      vague: ["my business", "it", "the place I'm opening", "our new product"]
      answer: ["\"{row.line}\"", "How about \"{row.line}\""]
      query: ["what does the business do or sell?", "what is it for?"]
      supply: "It's a {row.trade}."
      row:
        - {trade: "bakery", line: "Fresh from our oven to you."}
        - {trade: "bike shop", line: "We keep you rolling."}
        - {trade: "bookshop", line: "Find your next chapter."}
        - {trade: "gym", line: "Stronger every day."}
        - {trade: "flower stall", line: "Say it with petals."}
        - {trade: "coffee cart", line: "Good mornings start here."}
        - {trade: "laundry", line: "Drop it off, pick it up fresh."}
  - id: verse
    tables:
      request: "Write [two lines of verse|a very short poem] about {spot}."
      given: ["{row.topic}", "{row.topic} for my class"]
      vague: ["it", "the topic we were set", "that subject"]
      answer: "{row.verse}"
      query: ["what should it be about?", "which topic is it?"]
      supply: "The topic is {row.topic}."
      row:
        - {topic: "rain", verse: "The rain taps softly on the pane,\nThen hurries down the lane again."}
        - {topic: "the sea", verse: "The sea rolls in, the sea rolls out,\nAnd gulls above it wheel and shout."}
        - {topic: "autumn", verse: "The leaves turn gold and drift away,\nA little less of light each day."}
        - {topic: "cats", verse: "My cat curls up beside the door,\nAnd sleeps, and wakes, and sleeps some more."}
        - {topic: "the moon", verse: "The moon hangs low above the hill,\nAnd all the sleeping fields are still."}
  - id: examples
    tables:
      request: "[Name|List|Give me] three {spot}."
      given: ["{row.kind}", "common {row.kind}", "examples of {row.kind}"]
      vague: ["more", "of them", "examples", "more like that"]
      answer: "{row.three}."
      query: ["three of what?", "what would you like examples of?"]
      supply: "I want {row.kind}."
      row:
        - {kind: "vegetables", three: "Carrots, peas and spinach"}
        - {kind: "birds", three: "Robins, owls and swans"}
        - {kind: "tools", three: "Hammers, saws and drills"}
        - {kind: "trees", three: "Pines, maples and birches"}
        - {kind: "sports", three: "Rugby, golf and hockey"}
        - {kind: "metals", three: "Iron, copper and tin"}
        - {kind: "flowers", three: "Roses, tulips and daisies"}
        - {kind: "board games", three: "Chess, Scrabble and Monopoly"}
        - {kind: "insects", three: "Ants, beetles and wasps"}
  - id: rhyme
    tables:
      request: "[Tell me what rhymes with|Give me a rhyme for|I need a word that rhymes with] {spot}"
      given: ["'{row.word}'.", "the word '{row.word}'."]
      vague: ["it.", "my last line.", "her name."]
      answer: "'{row.other}' rhymes with '{row.word}'."
      query: ["which word should it rhyme with?", "what is the word?"]
      supply: "The word is '{row.word}'."
      row:
        - {word: "cat", other: "Hat"}
        - {word: "light", other: "Night"}
        - {word: "rain", other: "Train"}
        - {word: "blue", other: "True"}
        - {word: "day", other: "Play"}
        - {word: "star", other: "Far"}
        - {word: "bell", other: "Shell"}
  - id: open-ended
    weight: 4
    tables:
      request: "{spot}"
      given: "{row.open}"
      vague: "{row.gap}"
      answer: "{row.reply}"
      query: "{row.asks}"
      supply: "{row.after}"
      row:
        - {open: "Tell me any joke you like.", gap: "Tell me that one again.", asks: "which one do you mean?",
           after: "Never mind, any joke will do.",
           reply: "Why did the scarecrow win a prize? He was outstanding in his field."}
        - {open: "Give me a tip for sleeping better.", gap: "Give me a tip for doing it better.",
           asks: "what do you want to get better at?", after: "I want to sleep better.",
           reply: "Go to bed at the same time every night."}
        - {open: "Suggest a name for a puppy.", gap: "Suggest a name for this.", asks: "what are you naming?",
           after: "It's a puppy.", reply: "How about Pepper?"}
        - {open: "Share a fun fact.", gap: "Share that fact with me.", asks: "which fact do you mean?",
           after: "Any fun fact will do.", reply: "An octopus has three hearts."}
        - {open: "Pick a number from 1 to 10.", gap: "Pick the right number from my list.",
           asks: "what is on your list?", after: "It's just 1 to 10, and any will do.", reply: "I pick seven."}
        - {open: "Say something encouraging.", gap: "Say what I should tell them.",
           asks: "who are they, and what is it about?", after: "They need a word of encouragement.",
           reply: "You have come further than you think. Keep going."}
        - {open: "Recommend a hobby.", gap: "Recommend a replacement.", asks: "what do you need to replace?",
           after: "I need a new hobby.", reply: "Try sketching. All it takes is a pencil."}
        - {open: "How can I save money?", gap: "How can I fix it?", asks: "what needs fixing?",
           after: "I spend too much money.", reply: "Set a little aside on the day you are paid."}
        - {open: "Why is exercise good for you?", gap: "Why is that bad for you?", asks: "what are you asking about?",
           after: "I mean sitting all day.",
           reply: "Moving keeps your heart and muscles strong, and sitting weakens them."}
        - {open: "How do I make tea?", gap: "How do I make one?", asks: "what do you want to make?",
           after: "A cup of tea.", reply: "Pour boiling water on a tea bag and wait three minutes."}
        - {open: "Why is the sky blue?", gap: "Why is it that colour?", asks: "what are you looking at?",
           after: "I mean the blue sky.", reply: "Air scatters blue light more than red."}
        - {open: "Is it safe to eat raw carrots?", gap: "Is it safe to eat these raw?", asks: "what food is it?",
           after: "They're carrots.", reply: "Raw carrots are safe once washed."}
        - {open: "Write a sentence about anything.", gap: "Write the next sentence.", asks: "what comes before it?",
           after: "Nothing yet, so start anywhere.", reply: "The old dog slept in a patch of sun."}
        - {open: "Can dogs eat chocolate?", gap: "Can they eat this?", asks: "who would be eating what?",
           after: "I mean dogs and chocolate.", reply: "Chocolate is poisonous to dogs."}
        - {open: "What's a good first instrument?", gap: "What's a good one to start with?",
           asks: "what are you starting?", after: "I want to learn an instrument.",
           reply: "The ukulele is cheap and easy to learn."}
        - {open: "How do I cancel a print job?", gap: "How do I cancel it?", asks: "what do you want to cancel?",
           after: "It's a print job.", reply: "Open the print queue, select the job and choose Cancel."}
