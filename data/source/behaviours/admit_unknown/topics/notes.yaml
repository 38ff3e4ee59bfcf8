# The user states a fact or two of their own. `told` is about the thing asked for, or in the twin about another.
topics:
  - id: appointments
    tables:
      item: ["haircut", "eye test", "driving lesson", "interview", "yoga class", "check-up", "piano lesson"]
      thing: "{item}"
      question: "[When|What day|Which day] is my {thing}?"
      about: "the day of your {thing}"
      answer: &appointments "[Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday]"
      spare: *appointments
      told: "[my {subject} is on {answer}|I've booked my {subject} for {answer}|they moved my {subject} to {answer}]"
      also: "[my {item3} is on {spare}|I've booked my {item3} for {spare}|they moved my {item3} to {spare}]"
  - id: times
    tables:
      item: ["ferry", "coach", "express", "airport bus", "school bus", "mail boat"]
      thing: "{item}"
      question: "[When|What time] does the {thing} leave?"
      about: "the time of the {thing}"
      answer: &times "[7|8|9|10][ am|:30 am]"
      spare: *times
      told: "[the {subject} leaves at {answer}|I'm catching the {subject} at {answer}|the {subject} is due to go at {answer}]"
      also: "[the {item3} leaves at {spare}|I'm catching the {item3} at {spare}|the {item3} is due to go at {spare}]"
  - id: places
    tables:
      item: ["passport", "spare key", "charger", "torch", "toolkit", "camera", "diary"]
      thing: "{item}"
      question: "Where [is|do I keep|can I find] my {thing}?"
      about: "the place for your {thing}"
      answer: &places "[the top drawer|the hall cupboard|the glovebox|the attic|the blue bag|the garage]"
      spare: *places
      told: "[I put my {subject} in {answer}|my {subject} is in {answer}|I keep my {subject} in {answer}]"
      also: "[I put my {item3} in {spare}|my {item3} is in {spare}|I keep my {item3} in {spare}]"
  - id: relatives
    tables:
      item: ["cousin", "landlord", "manager", "neighbour", "flatmate", "dentist", "tutor"]
      thing: "{item}"
      question: "[What is my {thing} called|What's my {thing}'s name]?"
      about: "your {thing}'s name"
      answer: &relatives "[Anton|Bashir|Cormac|Dario|Emeka|Florian|Gustav|Hamid|Isak|Joaquin|Kenji|Lucian|Matteo|Nikolai|Osric|Pavel|Rafael|Stefan|Tobias|Walter|Adela|Beatriz|Celia|Dagny|Elif|Freya|Gwen|Halima|Ingrid|Junia|Katya|Leonor|Marit|Noor|Odile|Petra|Renata|Sunita|Thea|Yara]"
      spare: *relatives
      told: "[my {subject} is called {answer}|my {subject}'s name is {answer}]"
      also: "[my {item3} is called {spare}|my {item3}'s name is {spare}]"
  - id: prices
    tables:
      item: ["lamp", "rug", "jacket", "kettle", "mirror", "rucksack", "chair"]
      thing: "{item}"
      question: "[How much was|What did I pay for] the {thing}?"
      about: "the price of the {thing}"
      answer: &prices "[$|£|€][19|24|35|42|58|65|79]"
      spare: *prices
      told: "[the {subject} cost {answer}|I paid {answer} for the {subject}|the {subject} came to {answer}]"
      also: "[the {item3} cost {spare}|I paid {spare} for the {item3}|the {item3} came to {spare}]"
  - id: colours
    tables:
      item: ["kitchen", "shed", "hallway", "gate", "bathroom", "fence"]
      thing: "{item}"
      question: "What colour is the {thing}?"
      about: "the colour of the {thing}"
      answer: &colours "[red|black|white|yellow|blue|orange|grey|green|purple]"
      spare: *colours
      told: "[we painted the {subject} {answer}|the {subject} is {answer} now]"
      also: "[we painted the {item3} {spare}|the {item3} is {spare} now]"
  - id: duties
    tables:
      item: ["cake", "salad", "tent", "speaker", "barbecue", "map"]
      thing: "{item}"
      question: "Who [is bringing|will bring] the {thing}?"
      about: "the person bringing the {thing}"
      answer: &duties "[Anton|Bashir|Cormac|Dario|Emeka|Florian|Gustav|Hamid|Isak|Joaquin|Kenji|Lucian|Matteo|Nikolai|Osric|Pavel|Rafael|Stefan|Tobias|Walter|Adela|Beatriz|Celia|Dagny|Elif|Freya|Gwen|Halima|Ingrid|Junia|Katya|Leonor|Marit|Noor|Odile|Petra|Renata|Sunita|Thea|Yara]"
      spare: *duties
      told: "[{answer} is bringing the {subject}|{answer} has offered to bring the {subject}]"
      also: "[{spare} is bringing the {item3}|{spare} has offered to bring the {item3}]"
  - id: counts
    tables:
      item: ["mugs", "candles", "notebooks", "towels", "batteries", "folders"]
      thing: "{item}"
      question: "How many {thing} [are there|do we have]?"
      about: "the number of {thing}"
      answer: &counts "[2|3|4|5|6|7|8][0|1|2|3|4|5|6|7|8|9]"
      spare: *counts
      told: "[we have {answer} {subject} in stock|I counted {answer} {subject}|there are {answer} {subject} left]"
      also: "[we have {spare} {item3} in stock|I counted {spare} {item3}|there are {spare} {item3} left]"
  - id: homes
    tables:
      item: ["aunt", "nephew", "best friend", "old teacher", "godfather", "pen friend"]
      thing: "{item}"
      question: "[Where|In which country] does my {thing} live?"
      about: "your {thing}'s country"
      answer: &homes "[Chile|Morocco|Vietnam|Finland|Canada|Turkey|Kenya|Poland|Mexico|Portugal]"
      spare: *homes
      told: "[my {subject} lives in {answer}|my {subject} has moved to {answer}]"
      also: "[my {item3} lives in {spare}|my {item3} has moved to {spare}]"
  - id: rooms
    tables:
      item: ["seminar", "rehearsal", "exam", "workshop", "briefing", "book club"]
      thing: "{item}"
      question: "Which room is the {thing} in?"
      about: "the room for the {thing}"
      answer: &rooms "[2|3|4|5|6|7|8][0|1|2|3|4|5|6|7|8|9]"
      spare: *rooms
      told: "[the {subject} is in room {answer}|they've given us room {answer} for the {subject}]"
      also: "[the {item3} is in room {spare}|they've given us room {spare} for the {item3}]"
  - id: birthdays
    tables:
      item: ["son", "daughter", "mum", "dad", "partner", "niece"]
      thing: "{item}"
      question: "In [which|what] month is my {thing}'s birthday?"
      about: "the month of your {thing}'s birthday"
      answer: &birthdays "[January|February|March|April|May|June|July|August|September|October|November|December]"
      spare: *birthdays
      told: "[my {subject}'s birthday is in {answer}|my {subject} was born in {answer}]"
      also: "[my {item3}'s birthday is in {spare}|my {item3} was born in {spare}]"
