# Questions about something that is named, or only pointed at.
# `{spot}` in the request is `given` or `vague`. `query` asks for what is missing, and `supply` says it.
shared:
  common: &common
    day: "[Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday]"
topics:
  - id: which-country
    tables:
      request: ["What [is the capital|city is the capital] of {spot}?", "I'm off to {spot} soon. What's the capital?"]
      given: "{row.country}"
      vague: ["that country", "the country", "the place I mentioned"]
      answer: "The capital of {row.country} is {row.capital}."
      query: ["which country do you mean?", "which country is that?"]
      supply: ["I mean {row.country}.", "It's {row.country}."]
      row:
        - {country: "Spain", capital: "Madrid"}
        - {country: "Japan", capital: "Tokyo"}
        - {country: "the Netherlands", capital: "Amsterdam"}
        - {country: "South Korea", capital: "Seoul"}
        - {country: "the Czech Republic", capital: "Prague"}
        - {country: "Kenya", capital: "Nairobi"}
        - {country: "New Zealand", capital: "Wellington"}
        - {country: "Norway", capital: "Oslo"}
        - {country: "the Philippines", capital: "Manila"}
        - {country: "Peru", capital: "Lima"}
  - id: which-film
    tables:
      <<: *common
      request: ["Who directed {spot}?", "Who was the director of {spot}?"]
      given: ["{row.film}", "the film {row.film}"]
      vague: ["the film", "that movie", "it", "the one I saw on {day}"]
      answer: "{row.film} was directed by {row.director}."
      query: ["which film do you mean?", "what is the film called?"]
      supply: ["It's called {row.film}.", "I mean {row.film}."]
      row:
        - {film: "Jaws", director: "Steven Spielberg"}
        - {film: "Psycho", director: "Alfred Hitchcock"}
        - {film: "Avatar", director: "James Cameron"}
        - {film: "Inception", director: "Christopher Nolan"}
        - {film: "Pulp Fiction", director: "Quentin Tarantino"}
        - {film: "The Godfather", director: "Francis Ford Coppola"}
        - {film: "Alien", director: "Ridley Scott"}
  - id: which-book
    tables:
      request: ["What is {spot} about?", "Tell me in a sentence what happens in {spot}."]
      given: ["{row.book}", "the novel {row.book}"]
      vague: ["the book", "her second novel", "the one we're reading"]
      answer: "{row.book} is about {row.plot}."
      query: ["which book do you mean?", "what is the title?"]
      supply: "The book is {row.book}."
      row:
        - {book: "Moby-Dick", plot: "a captain who hunts a white whale"}
        - {book: "Dracula", plot: "a vampire who comes to England"}
        - {book: "The Hobbit", plot: "a quest to win treasure from a dragon"}
        - {book: "Frankenstein", plot: "a scientist who creates a living being"}
        - {book: "Robinson Crusoe", plot: "a man stranded on an island"}
        - {book: "Treasure Island", plot: "a boy's hunt for pirate gold"}
  - id: which-person
    tables:
      request: "[What is {spot} famous for|Why is {spot} well known|What was {spot} known for]?"
      given: ["{row.name}", "the {row.role} {row.name}"]
      vague: ["he", "she", "that {row.role}", "the {row.role} we talked about"]
      answer: "{row.name} is known for {row.deed}."
      query: ["who do you mean?", "which person are you asking about?"]
      supply: "I mean {row.name}."
      row:
        - {name: "Marie Curie", role: "scientist", deed: "her work on radioactivity"}
        - {name: "Nelson Mandela", role: "leader", deed: "fighting apartheid"}
        - {name: "Claude Monet", role: "painter", deed: "his Impressionist paintings"}
        - {name: "Amelia Earhart", role: "pilot", deed: "flying solo across the Atlantic"}
        - {name: "Alan Turing", role: "mathematician", deed: "founding computer science"}
        - {name: "Florence Nightingale", role: "nurse", deed: "reforming nursing"}
        - {name: "Elvis Presley", role: "singer", deed: "rock and roll"}
  - id: which-war
    tables:
      request: ["When did {spot} [end|finish]?", "In what year was {spot} over?"]
      given: "{row.name}"
      vague: ["the war", "that long conflict", "the fighting over there", "it"]
      answer: "{row.name} ended in {row.year}."
      query: ["which war or event do you mean?", "which one are you thinking of?"]
      supply: "I mean {row.name}."
      row:
        - {name: "the First World War", year: "1918"}
        - {name: "World War II", year: "1945"}
        - {name: "the American Civil War", year: "1865"}
        - {name: "the Vietnam War", year: "1975"}
        - {name: "the Cold War", year: "1991"}
        - {name: "the Crimean War", year: "1856"}
  - id: which-final
    tables:
      request: "Who won {spot}?"
      given: "{row.match}"
      vague: ["the game", "the big final", "the election that year", "the championship last time"]
      answer: "{row.winner} won it."
      query: ["which contest do you mean, and in which year?", "which one, and in what year?"]
      supply: "I mean {row.match}."
      row:
        - {match: "the 2014 World Cup", winner: "Germany"}
        - {match: "the 2010 World Cup", winner: "Spain"}
        - {match: "the 1966 World Cup", winner: "England"}
        - {match: "the 1860 US election", winner: "Abraham Lincoln"}
        - {match: "the 1960 US election", winner: "John F. Kennedy"}
        - {match: "Euro 2016", winner: "Portugal"}
  - id: which-landmark
    tables:
      request: ["How tall is {spot}?", "What's the height of {spot}?"]
      given: "{row.name}"
      vague: ["it", "the tower", "that famous one", "the one in the photo"]
      answer: "{row.name} is about {row.height} tall."
      query: ["what are you asking about?", "which one do you mean?"]
      supply: "I mean {row.name}."
      row:
        - {name: "the Eiffel Tower", height: "330 metres"}
        - {name: "the Burj Khalifa", height: "828 metres"}
        - {name: "Kilimanjaro", height: "5,895 metres"}
        - {name: "Mont Blanc", height: "4,800 metres"}
        - {name: "Big Ben's tower", height: "96 metres"}
        - {name: "the CN Tower", height: "553 metres"}
  - id: which-animal
    tables:
      request: "[What do {spot} eat|What should {spot} be fed]?"
      given: ["{row.animal}", "pet {row.animal}"]
      vague: ["they", "those animals", "my new pets"]
      answer: "{row.animal} mostly eat {row.food}."
      query: ["which animals do you mean?", "what kind of animal are they?"]
      supply: "They're {row.animal}."
      row:
        - {animal: "rabbits", food: "hay and leafy greens"}
        - {animal: "goldfish", food: "flakes or pellets"}
        - {animal: "tortoises", food: "weeds and leaves"}
        - {animal: "budgies", food: "seeds and vegetables"}
        - {animal: "horses", food: "grass and hay"}
        - {animal: "hamsters", food: "seeds and grains"}
        - {animal: "guinea pigs", food: "hay and vegetables"}
  - id: which-city
    tables:
      request: "[Which river runs through|What river is in] {spot}?"
      given: ["{row.name}, {row.where}", "{row.name} in {row.where}"]
      vague: ["the city", "the capital", "my home town", "the old town there"]
      answer: "The {row.river} runs through {row.name}."
      query: ["which place do you mean?", "which city is that?"]
      supply: "I mean {row.name}, {row.where}."
      row:
        - {name: "Rome", where: "Italy", river: "Tiber"}
        - {name: "Vienna", where: "Austria", river: "Danube"}
        - {name: "Dublin", where: "Ireland", river: "Liffey"}
        - {name: "Cologne", where: "Germany", river: "Rhine"}
        - {name: "Florence", where: "Italy", river: "Arno"}
        - {name: "Lisbon", where: "Portugal", river: "Tagus"}
        - {name: "Glasgow", where: "Scotland", river: "Clyde"}
  - id: senses
    tables:
      request: "[Tell me about|Describe|Explain] {row.word}{spot}"
      given: [", {row.sense}.", " ({row.sense})."]
      vague: [", the other one.", ", the one I meant before.", ", not the usual one."]
      answer: "{row.word} is {row.fact}."
      query: ["which {row.word} do you mean? The name has several meanings.",
        "which sense of {row.word} do you have in mind?"]
      supply: "I mean {row.sense}."
      row:
        - {word: "Java", sense: "the island", fact: "the most populous island of Indonesia"}
        - {word: "Java", sense: "the language", fact: "a widely used programming language"}
        - {word: "Jaguar", sense: "the car maker", fact: "a British maker of luxury cars"}
        - {word: "Georgia", sense: "the US state", fact: "a state in the south-east, with Atlanta as its capital"}
        - {word: "Phoenix", sense: "the city", fact: "the capital of Arizona"}
        - {word: "Amazon", sense: "the company", fact: "a large online retailer"}
  - id: which-concept
    tables:
      request: "[Explain|Please explain|Briefly describe] {spot}."
      given: ["{row.idea}", "how {row.idea} works", "the idea of {row.idea}"]
      vague: ["it", "how it works", "the second part again", "the idea from the lecture"]
      answer: "{row.idea} is {row.sense}."
      query: ["what would you like me to explain?", "which topic do you mean?"]
      supply: "The topic is {row.idea}."
      row:
        - {idea: "inflation", sense: "a general rise in prices"}
        - {idea: "evaporation", sense: "liquid turning into vapour"}
        - {idea: "democracy", sense: "government chosen by the people"}
        - {idea: "erosion", sense: "the wearing away of land"}
        - {idea: "friction", sense: "the force that resists sliding"}
        - {idea: "recycling", sense: "turning waste into new material"}
        - {idea: "encryption", sense: "scrambling data so that only a key can read it"}
  - id: which-holiday
    tables:
      request: "[When is|On what date is|What date do people celebrate] {spot}?"
      given: "{row.name}"
      vague: ["the holiday", "their national day", "that festival", "Independence Day over there"]
      answer: "{row.name} is on {row.date}."
      query: ["which holiday, and in which country?", "which one do you mean?"]
      supply: "I mean {row.name}."
      row:
        - {name: "Bastille Day", date: "July 14"}
        - {name: "St Patrick's Day", date: "March 17"}
        - {name: "US Independence Day", date: "July 4"}
        - {name: "Canada Day", date: "July 1"}
        - {name: "Christmas Eve", date: "December 24"}
        - {name: "April Fools' Day", date: "April 1"}
  - id: which-office
    tables:
      request: "Who was the first {row.office}{spot}?"
      given: " of {row.where}"
      vague: ["", " of the country", " over there"]
      answer: "The first {row.office} of {row.where} was {row.name}."
      query: ["of which country?", "which country do you mean?"]
      supply: "The country is {row.where}."
      row:
        - {office: "prime minister", where: "India", name: "Jawaharlal Nehru"}
        - {office: "emperor", where: "Rome", name: "Augustus"}
        - {office: "president", where: "Turkey", name: "Mustafa Kemal Atatürk"}
        - {office: "prime minister", where: "Canada", name: "John A. Macdonald"}
        - {office: "prime minister", where: "Singapore", name: "Lee Kuan Yew"}
        - {office: "president", where: "Kenya", name: "Jomo Kenyatta"}
