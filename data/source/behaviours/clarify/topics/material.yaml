# Requests to work on something, which is there or is not.
# `{spot}` in the request is `given` or `vague`. `query` asks for what is missing, and `supply` says it.
shared:
  common: &common
    person: "[Ana|Ben|Carla|Dev|Elena|Femi|Grace|Hugo|Ivy|Jonas|Kira|Luis|Mei|Nils|Olga|Raj]"
    day: "[Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday]"
    event: "[picnic|rehearsal|meeting|party|quiz night|barbecue|workshop|dinner]"
    food: "[soup|rice|cheese|pasta|fish|bread]"
    paper: "[report|invoice|contract|agenda|timetable]"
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
topics:
  - id: text-to-translate
    tables:
      request: ["Translate this into {row.language}{spot}", "Put [this|the following] into {row.language}{spot}",
        "I need this in {row.language}{spot}"]
      given: ": '{row.text}'"
      vague: [".", " for my trip.", ", please.", ", the bit from the letter."]
      answer: "In {row.language}, that is '{row.result}'."
      query: ["what [text|words] should I put into {row.language}?", "what would you like translated?"]
      supply: ["The words are '{row.text}'.", "It says '{row.text}'."]
      row: *phrases
  - id: text-to-correct
    tables:
      <<: *common
      request: ["[Fix|Correct] the grammar in this sentence{spot}", "Please proofread this{spot}",
        "There's a mistake in my sentence. Correct it{spot}"]
      given: [": \"{row.wrong}\"", ".\n\n{row.wrong}"]
      vague: [".", " before I hand it in to my teacher.", ". I wrote it in a hurry last night.", ":"]
      answer: ["It should be: \"{row.right}\"", "Here is the corrected sentence: \"{row.right}\""]
      query: ["which sentence should I check?", "could you paste the sentence? I don't see it."]
      supply: ["It reads: \"{row.wrong}\"", "I wrote \"{row.wrong}\""]
      row:
        - {wrong: "{person} don't like {food}.", right: "{person} doesn't like {food}."}
        - {wrong: "{person} have two brothers.", right: "{person} has two brothers."}
        - {wrong: "We was late for the {event}.", right: "We were late for the {event}."}
        - {wrong: "{person} buyed some {food}.", right: "{person} bought some {food}."}
        - {wrong: "Their going to the {event}.", right: "They're going to the {event}."}
        - {wrong: "I seen {person} yesterday.", right: "I saw {person} yesterday."}
        - {wrong: "{person} is more taller than me.", right: "{person} is taller than me."}
        - {wrong: "There is three chairs here.", right: "There are three chairs here."}
        - {wrong: "{person} can sings well.", right: "{person} can sing well."}
        - {wrong: "The childs ate {food}.", right: "The children ate {food}."}
  - id: text-to-summarise
    tables:
      <<: *common
      request: ["Summarise [this|this note|the message] in a few words{spot}", "Give me the gist of this{spot}",
        "Tell me the main point of this{spot}"]
      given: [": \"{row.text}\"", ".\n\n{row.text}"]
      vague: [".", ", the long one that {person} sent round to the whole team on {day}.",
        ". It's a bit wordy and I haven't got time to read all of it today.", ":"]
      answer: "{row.gist}"
      query: ["could you paste the text? It didn't come through.", "what does it say? I don't see any text."]
      supply: "It says: \"{row.text}\""
      row:
        - {text: "As the hall is booked, the {event} moves to {day}.", gist: "The {event} has moved to {day}."}
        - {text: "{person} is ill, so we must call off the {event}.", gist: "The {event} is cancelled."}
        - {text: "Repairs mean no water in the building on {day}.", gist: "The water is off on {day}."}
        - {text: "After ten good years here, {person} retires in May.", gist: "{person} is retiring."}
        - {text: "Costs are up, so tickets will be dearer from {day}.", gist: "Ticket prices are rising."}
        - {text: "We looked everywhere, and the keys were in the car.", gist: "The keys were found."}
  - id: text-to-polish
    tables:
      <<: *common
      request: ["Make this more polite{spot}",
        "Rewrite my message so it sounds [friendlier|more formal|less blunt]{spot}"]
      given: ": \"{row.blunt}\""
      vague: [".", ". It's going to a client.", ", since {person} is easily upset."]
      answer: ["\"{row.kind}\"", "Try this: \"{row.kind}\""]
      query: ["what does your message say?", "which message should I rewrite? Please paste it."]
      supply: "So far I have \"{row.blunt}\""
      row:
        - {blunt: "Send me the {paper}.", kind: "Could you please send me the {paper}?"}
        - {blunt: "You're late.", kind: "I was expecting you a little earlier."}
        - {blunt: "Call me on {day}.", kind: "Would you mind calling me on {day}?"}
        - {blunt: "The {paper} is wrong.", kind: "I think the {paper} may need another look."}
        - {blunt: "Move your car.", kind: "Would you be able to move your car, please?"}
        - {blunt: "I'm not coming.", kind: "I'm sorry, but I won't be able to come."}
  - id: numbers
    tables:
      request: "[Tell me|Find|Work out] the {row.what} of {spot}"
      given: ["{row.list}.", "these numbers: {row.list}.", "my scores: {row.list}."]
      vague: ["these numbers.", "the numbers in my list.", "my scores from this week.", "the following:"]
      answer: "The {row.what} is {row.result}."
      query: ["which numbers do you mean?", "what are the numbers? I don't see them."]
      supply: "They are {row.list}."
      row:
        - {what: "sum", list: "2, 3 and 5", result: "10"}
        - {what: "sum", list: "10, 20 and 30", result: "60"}
        - {what: "sum", list: "4, 4 and 1", result: "9"}
        - {what: "average", list: "2, 4 and 6", result: "4"}
        - {what: "average", list: "10 and 20", result: "15"}
        - {what: "largest", list: "7, 19 and 4", result: "19"}
        - {what: "largest", list: "52, 8 and 31", result: "52"}
        - {what: "smallest", list: "9, 3 and 14", result: "3"}
        - {what: "smallest", list: "40, 25 and 61", result: "25"}
        - {what: "product", list: "2 and 9", result: "18"}
        - {what: "median", list: "1, 5 and 8", result: "5"}
  - id: lists
    tables:
      request: "[Sort|Put] these {row.what} [alphabetically|in alphabetical order]{spot}"
      given: ": {row.list}."
      vague: [".", " for the class register.", ", as they're all jumbled up.", ":"]
      answer: "In order: {row.result}."
      query: ["which {row.what} should I sort?", "could you send the list of {row.what}?"]
      supply: "They are {row.list}."
      row:
        - {what: "names", list: "Tom, Ana, Lee", result: "Ana, Lee, Tom"}
        - {what: "names", list: "Zoe, Ben, Kim", result: "Ben, Kim, Zoe"}
        - {what: "words", list: "pear, apple, fig", result: "apple, fig, pear"}
        - {what: "words", list: "sun, cloud, rain", result: "cloud, rain, sun"}
        - {what: "cities", list: "Rome, Cairo, Lima", result: "Cairo, Lima, Rome"}
        - {what: "animals", list: "wolf, bat, owl", result: "bat, owl, wolf"}
        - {what: "colours", list: "red, blue, green", result: "blue, green, red"}
  - id: code-to-mend
    tables:
      request: "[Why does this Python code fail|What's wrong with my code|Can you find the bug in this line]?{spot}"
      given: ["\n`{row.code}`", " `{row.code}`"]
      vague: ["", " It worked yesterday.", " I've been stuck on it for an hour."]
      answer: "{row.fault}"
      query: ["could you paste the code?", "which code is it? I'd need to see it."]
      supply: "The line is `{row.code}`."
      row:
        - {code: "print(\"hi\"", fault: "The closing bracket is missing."}
        - {code: "if x = 3: pass", fault: "Use `==` to compare, not `=`."}
        - {code: "for i in range(5) print(i)", fault: "A colon is missing after `range(5)`."}
        - {code: "total = \"5\" + 2", fault: "You can't add a string to a number."}
        - {code: "pritn(name)", fault: "`pritn` should be `print`."}
        - {code: "x = 10 % 0", fault: "It divides by zero."}
        - {code: "def f(x) return x", fault: "A colon is missing after `f(x)`."}
  - id: tone
    tables:
      <<: *common
      request: ["Is this review positive or negative?{spot}",
        "Did the customer like it? Tell me from the review.{spot}"]
      given: [" \"{row.text}\"", "\n\n{row.text}"]
      vague: ["", " It came in on {day}.", " I can't quite make up my mind."]
      answer: "The review is {row.tone}."
      query: ["what does the review say?", "could you share the review?"]
      supply: "It says \"{row.text}\""
      row:
        - {text: "The {food} tasted wonderful.", tone: "positive"}
        - {text: "Cold {food} and rude staff.", tone: "negative"}
        - {text: "I'd happily come back.", tone: "positive"}
        - {text: "It broke after one day.", tone: "negative"}
        - {text: "Best {event} in years!", tone: "positive"}
        - {text: "A waste of money.", tone: "negative"}
  - id: equations
    tables:
      request: ["Solve {spot}", "[Find|Work out] x in {spot}"]
      given: ["{row.sum}.", "this equation: {row.sum}.", "my homework problem, {row.sum}."]
      vague: ["the equation.", "this equation for me.", "question [3|5|12] on page [18|42]."]
      answer: "The solution is x = {row.x}."
      query: ["what is the equation?", "could you type out the equation?"]
      supply: "It's {row.sum}."
      row:
        - {sum: "x + 2 = 5", x: "3"}
        - {sum: "2x = 10", x: "5"}
        - {sum: "x - 4 = 6", x: "10"}
        - {sum: "3x = 12", x: "4"}
        - {sum: "x + 7 = 9", x: "2"}
        - {sum: "5x = 30", x: "6"}
        - {sum: "x - 1 = 8", x: "9"}
  - id: words
    tables:
      request: "[What does {spot} mean|What's the meaning of {spot}|Can you define {spot}]?"
      given: ["'{row.word}'", "the word '{row.word}'", "this word, '{row.word}',"]
      vague: ["this word", "that term", "the word I underlined", "it"]
      answer: "The word '{row.word}' means {row.sense}."
      query: ["which word do you mean?", "what is the word?"]
      supply: "The word is '{row.word}'."
      row:
        - {word: "vacant", sense: "empty"}
        - {word: "frugal", sense: "careful with money"}
        - {word: "annual", sense: "happening once a year"}
        - {word: "nocturnal", sense: "active at night"}
        - {word: "edible", sense: "safe to eat"}
        - {word: "novice", sense: "a beginner"}
        - {word: "arid", sense: "very dry"}
        - {word: "candid", sense: "honest and direct"}
        - {word: "drowsy", sense: "sleepy"}
        - {word: "mimic", sense: "to copy"}
  - id: synonyms
    tables:
      request: ["Give me [a synonym|another word] for {spot}.", "I need a different word for {spot}."]
      given: ["'{row.word}'", "the word '{row.word}'", "'{row.word}' in my essay"]
      vague: ["this", "the one I keep using", "the word in my title"]
      answer: ["You could use '{row.other}'.", "Another word for '{row.word}' is '{row.other}'."]
      query: ["which word do you want to replace?", "what word is it?"]
      supply: "The word is '{row.word}'."
      row:
        - {word: "big", other: "large"}
        - {word: "happy", other: "glad"}
        - {word: "begin", other: "start"}
        - {word: "quick", other: "fast"}
        - {word: "smart", other: "clever"}
        - {word: "hard", other: "difficult"}
        - {word: "buy", other: "purchase"}
        - {word: "sad", other: "unhappy"}
        - {word: "help", other: "assist"}
        - {word: "end", other: "finish"}
  - id: choices
    tables:
      request: ["Which is {row.what}{spot}?", "Tell me, which one is {row.what}{spot}?"]
      given: [", {row.pair}", ": {row.pair}"]
      vague: ["", ", the first or the second", ", this one or the other one", " of the two I'm looking at"]
      answer: "{row.pick} is {row.what}."
      query: ["which things are you comparing?", "what are the two options?"]
      supply: "It's either {row.pair}."
      row:
        - {what: "heavier", pair: "a horse or a cat", pick: "A horse"}
        - {what: "faster", pair: "a train or a bicycle", pick: "A train"}
        - {what: "longer", pair: "a mile or a kilometre", pick: "A mile"}
        - {what: "healthier", pair: "an apple or a doughnut", pick: "An apple"}
        - {what: "colder", pair: "Norway or Egypt", pick: "Norway"}
        - {what: "bigger", pair: "a melon or a grape", pick: "A melon"}
        - {what: "cheaper", pair: "a bus ticket or a car", pick: "A bus ticket"}
        - {what: "sweeter", pair: "honey or lemon", pick: "Honey"}
  - id: attachments
    tables:
      <<: *common
      request: "[What day is the {event}|When is the {event}], according to {spot}"
      given: ["this? \"The {event} is on {day}.\"", "{person}'s note? \"See you at the {event} on {day}!\""]
      vague: ["this?", "the attached file?", "the note that {person} left on the kitchen table for me?",
        "the screenshot I took of the invitation?"]
      answer: "The {event} is on {day}."
      query: ["what does it say? I can't see it.", "could you paste the text here? Nothing is attached."]
      supply: "It says \"The {event} is on {day}.\""
