# Where no two rows share a value, a second row gives a wrong one.
topics:
  - id: shapes
    tables:
      work: "[My worksheet says|I told my class] that {row.thing} has {shown} sides."
      check: "{row.thing} has {answer} sides"
      answer: "{row.value}"
      rival: "{row2.value}"
      yours: "{shown}"
      row: [{thing: "a triangle", value: "three"}, {thing: "a square", value: "four"},
        {thing: "a pentagon", value: "five"}, {thing: "a hexagon", value: "six"},
        {thing: "an octagon", value: "eight"}, {thing: "a decagon", value: "ten"}]
  - id: capitals
    tables:
      work: "[My quiz answer|My essay says|I put on the map]: the capital of {row.thing} is {shown}."
      check: "the capital of {row.thing} is {answer}"
      answer: "{row.value}"
      rival: "{row2.value}"
      yours: "{shown}"
      row: [{thing: "Spain", value: "Madrid"}, {thing: "Japan", value: "Tokyo"}, {thing: "Germany", value: "Berlin"},
        {thing: "Greece", value: "Athens"}, {thing: "Portugal", value: "Lisbon"}, {thing: "Ireland", value: "Dublin"},
        {thing: "Norway", value: "Oslo"}, {thing: "Poland", value: "Warsaw"}, {thing: "Cuba", value: "Havana"},
        {thing: "Kenya", value: "Nairobi"}, {thing: "Peru", value: "Lima"}, {thing: "Austria", value: "Vienna"},
        {thing: "Thailand", value: "Bangkok"}, {thing: "Sweden", value: "Stockholm"}]
  - id: authors
    tables:
      work: "[My book report opens|The caption on my poster reads]: \"{row.thing} was written by {shown}.\""
      check: "{row.thing} was written by {answer}"
      answer: "{row.value}"
      rival: "{row2.value}"
      yours: "{shown}"
      row: [{thing: "War and Peace", value: "Tolstoy"}, {thing: "The Hobbit", value: "Tolkien"},
        {thing: "Moby-Dick", value: "Melville"}, {thing: "Frankenstein", value: "Mary Shelley"},
        {thing: "The Odyssey", value: "Homer"}, {thing: "Dracula", value: "Bram Stoker"},
        {thing: "Don Quixote", value: "Cervantes"}, {thing: "Tom Sawyer", value: "Mark Twain"}]
  - id: symbols
    tables:
      work: "[On my chemistry chart|In my revision notes] the symbol for {row.thing} is {shown}."
      check: "the symbol for {row.thing} is {answer}"
      answer: "{row.value}"
      rival: "{row2.value}"
      yours: "{shown}"
      row: [{thing: "gold", value: "Au"}, {thing: "iron", value: "Fe"}, {thing: "sodium", value: "Na"},
        {thing: "silver", value: "Ag"}, {thing: "helium", value: "He"}, {thing: "copper", value: "Cu"},
        {thing: "calcium", value: "Ca"}, {thing: "zinc", value: "Zn"}, {thing: "lead", value: "Pb"}]
  - id: dates
    tables:
      work: "[My timeline says|For history homework I wrote] that {row.thing} in {shown}."
      check: "{row.thing} in {answer}"
      answer: "{row.value}"
      rival: "{row2.value}"
      yours: "{shown}"
      row: [{thing: "the Second World War ended", value: "1945"}, {thing: "the Berlin Wall fell", value: "1989"},
        {thing: "the First World War began", value: "1914"}, {thing: "the French Revolution began", value: "1789"},
        {thing: "Columbus reached the Americas", value: "1492"},
        {thing: "the Battle of Hastings was fought", value: "1066"}]
  - id: young
    tables:
      work: "[My picture book says|I made a flashcard that says] a baby {row.thing} is called a {shown}."
      check: "a baby {row.thing} is called a {answer}"
      answer: "{row.value}"
      rival: "{row2.value}"
      yours: "{shown}"
      row: [{thing: "cat", value: "kitten"}, {thing: "cow", value: "calf"}, {thing: "horse", value: "foal"},
        {thing: "goat", value: "kid"}, {thing: "duck", value: "duckling"}, {thing: "pig", value: "piglet"},
        {thing: "dog", value: "puppy"}, {thing: "deer", value: "fawn"}]
  - id: languages
    tables:
      work: "[My travel guide says|I wrote in my blog] that the main language of {row.thing} is {shown}."
      check: "the main language of {row.thing} is {answer}"
      answer: "{row.value}"
      rival: "{row2.value}"
      yours: "{shown}"
      row: [{thing: "Brazil", value: "Portuguese"}, {thing: "Mexico", value: "Spanish"},
        {thing: "Austria", value: "German"}, {thing: "Egypt", value: "Arabic"}, {thing: "Iran", value: "Persian"},
        {thing: "Australia", value: "English"}]
  - id: kinds
    tables:
      work: "[In my nature project|On my wall chart] I list the {row.thing} as {shown}."
      check: "the {row.thing} is {answer}"
      answer: "{row.value}"
      rival: "{row2.value}"
      yours: "{shown}"
      row: [{thing: "dolphin", value: "a mammal"}, {thing: "penguin", value: "a bird"},
        {thing: "shark", value: "a fish"}, {thing: "frog", value: "an amphibian"},
        {thing: "crocodile", value: "a reptile"}, {thing: "beetle", value: "an insect"}]
  - id: spelling
    tables:
      work: "[My sentence is|I wrote|My card says]: \"{row.frame}\""
      check: "the spelling is '{answer}'"
      answer: "{row.right}"
      rival: "{row.wrong}"
      yours: "'{shown}'"
      row:
        - {frame: "I can't {shown} it's over.", right: "believe", wrong: "beleive"}
        - {frame: "We will {shown} be there.", right: "definitely", wrong: "definately"}
        - {frame: "Keep the two piles {shown}.", right: "separate", wrong: "seperate"}
        - {frame: "See you {shown}.", right: "tomorrow", wrong: "tommorow"}
        - {frame: "It isn't {shown} to book.", right: "necessary", wrong: "neccessary"}
        - {frame: "What a {shown} garden.", right: "beautiful", wrong: "beutiful"}
        - {frame: "Please send your {shown}.", right: "address", wrong: "adress"}
        - {frame: "She is my best {shown}.", right: "friend", wrong: "freind"}
        - {frame: "Wait {shown} Friday.", right: "until", wrong: "untill"}
        - {frame: "Mark it on the {shown}.", right: "calendar", wrong: "calender"}
        - {frame: "This is only the {shown}.", right: "beginning", wrong: "begining"}
        - {frame: "It was a {shown} dream.", right: "weird", wrong: "wierd"}
  - id: grammar
    tables:
      work: "[My sentence is|My story begins|I put in my email]: \"{row.frame}\""
      check: "the word needed is '{answer}'"
      answer: "{row.right}"
      rival: "{row.wrong}"
      yours: "'{shown}'"
      row:
        - {frame: "She {shown} to work every day.", right: "walks", wrong: "walk"}
        - {frame: "They {shown} late again.", right: "were", wrong: "was"}
        - {frame: "He {shown} like olives.", right: "doesn't", wrong: "don't"}
        - {frame: "I have {shown} that film.", right: "seen", wrong: "saw"}
        - {frame: "We {shown} a new sofa.", right: "bought", wrong: "buyed"}
        - {frame: "The dog wagged {shown} tail.", right: "its", wrong: "it's"}
        - {frame: "They lost {shown} tickets.", right: "their", wrong: "there"}
        - {frame: "I hope {shown} well.", right: "you're", wrong: "your"}
        - {frame: "She is taller {shown} me.", right: "than", wrong: "then"}
        - {frame: "It's {shown} cold to swim.", right: "too", wrong: "to"}
        - {frame: "Don't {shown} your key.", right: "lose", wrong: "loose"}
        - {frame: "We saw {shown} elephant.", right: "an", wrong: "a"}
  - id: translation
    tables:
      work: "[For my language class|On my phrase list] I gave the {row.frame} as '{shown}'."
      check: "the {row.frame} is '{answer}'"
      answer: "{row.right}"
      rival: "{row.wrong}"
      yours: "'{shown}'"
      row:
        - {frame: "French for 'thank you'", right: "merci", wrong: "bonjour"}
        - {frame: "Spanish for 'cat'", right: "gato", wrong: "perro"}
        - {frame: "German for 'water'", right: "Wasser", wrong: "Brot"}
        - {frame: "French for 'book'", right: "livre", wrong: "pomme"}
        - {frame: "Spanish for 'house'", right: "casa", wrong: "mesa"}
        - {frame: "French for 'red'", right: "rouge", wrong: "vert"}
        - {frame: "Spanish for 'three'", right: "tres", wrong: "cinco"}
        - {frame: "German for 'dog'", right: "Hund", wrong: "Katze"}
  - id: units
    tables:
      work: "[I converted|For the recipe I converted|In my report I converted] {row.frame} and got {shown}."
      check: "{row.frame} gives {answer}"
      answer: "{row.right}"
      rival: "{row.wrong}"
      yours: "{shown}"
      row:
        - {frame: "3 km to metres", right: "3,000", wrong: "300"}
        - {frame: "2 hours to minutes", right: "120", wrong: "200"}
        - {frame: "5 kg to grams", right: "5,000", wrong: "500"}
        - {frame: "4 feet to inches", right: "48", wrong: "40"}
        - {frame: "3 weeks to days", right: "21", wrong: "24"}
        - {frame: "150 cm to metres", right: "1.5", wrong: "15"}
        - {frame: "5 minutes to seconds", right: "300", wrong: "500"}
        - {frame: "2 years to months", right: "24", wrong: "20"}
  - id: money
    tables:
      work: "[For my budget|On the invoice|For the shop] I worked out {row.frame} as {shown}."
      check: "{row.frame} is {answer}"
      answer: "{row.right}"
      rival: "{row.wrong}"
      yours: "{shown}"
      row:
        - {frame: "10% of $50", right: "$5", wrong: "$10"}
        - {frame: "20% of $40", right: "$8", wrong: "$4"}
        - {frame: "half of $90", right: "$45", wrong: "$40"}
        - {frame: "three tickets at $7", right: "$21", wrong: "$24"}
        - {frame: "$60 split four ways", right: "$15", wrong: "$12"}
        - {frame: "the change from $20 for $13", right: "$7", wrong: "$8"}
        - {frame: "a quarter of $200", right: "$50", wrong: "$25"}
        - {frame: "$8 an hour for five hours", right: "$40", wrong: "$45"}
  - id: algebra
    tables:
      work: "[I solved|My homework was] {row.frame}, and I got x = {shown}."
      check: "{row.frame} gives x = {answer}"
      answer: "{row.right}"
      rival: "{row.wrong}"
      yours: "{shown}"
      row:
        - {frame: "x + 2 = 5", right: "3", wrong: "7"}
        - {frame: "2x = 10", right: "5", wrong: "8"}
        - {frame: "x - 4 = 6", right: "10", wrong: "2"}
        - {frame: "3x = 12", right: "4", wrong: "9"}
        - {frame: "x + 7 = 9", right: "2", wrong: "16"}
        - {frame: "5x = 30", right: "6", wrong: "25"}
  - id: code
    tables:
      work: "[In my first Python program|In my script], to {row.frame}, I wrote {shown}."
      check: "the way to {row.frame} is {answer}"
      answer: "{row.right}"
      rival: "{row.wrong}"
      yours: "{shown}"
      row:
        - {frame: "get the length of a list", right: "`len(items)`", wrong: "`items.len()`"}
        - {frame: "add to a list", right: "`items.append(x)`", wrong: "`items.push(x)`"}
        - {frame: "test whether x equals 3", right: "`x == 3`", wrong: "`x = 3`"}
        - {frame: "square x", right: "`x ** 2`", wrong: "`x ^ 2`"}
        - {frame: "turn text into a number", right: "`int(text)`", wrong: "`str(text)`"}
        - {frame: "make text upper case", right: "`text.upper()`", wrong: "`text.lower()`"}
  - id: times
    tables:
      work: "[For my schedule|Planning the day], I reckoned that {row.frame} is {shown}."
      check: "{row.frame} is {answer}"
      answer: "{row.right}"
      rival: "{row.wrong}"
      yours: "{shown}"
      row:
        - {frame: "two hours after 9 am", right: "11 am", wrong: "noon"}
        - {frame: "half an hour after 3 pm", right: "3.30 pm", wrong: "4 pm"}
        - {frame: "three days after Monday", right: "Thursday", wrong: "Wednesday"}
        - {frame: "the month before May", right: "April", wrong: "June"}
        - {frame: "an hour before noon", right: "11 am", wrong: "1 pm"}
        - {frame: "a week after June 3", right: "June 10", wrong: "June 9"}
