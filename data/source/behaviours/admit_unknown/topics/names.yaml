# One question, about something well known or about a made-up name of the same shape.
shared:
  common: &common
    short: ["Vorn", "Tesk", "Brell", "Zand", "Korv", "Druv", "Malk", "Orrm", "Quorv", "Sarv", "Ilv", "Thar", "Grenn",
      "Belz", "Ulmr", "Yelk"]
    title: ["The [Salt|Glass|Paper|Copper] [Orchard|Harbour|Staircase]",
      "A [Winter|Summer|Year] [at Kesby|in Ulmere|of Moths]",
      "The [Ferryman|Clockmaker|Beekeeper] of [Varn|Osk|Tarrow]",
      "[Letters|Songs|Lanterns] for [Odile|Marit|the Tide]", "The [Ninth|Borrowed|Crooked] [Lantern|Meadow|Ledger]"]
    person: "[Anton|Bashir|Cormac|Dario|Emeka|Florian|Gustav|Hamid|Isak|Joaquin|Kenji|Lucian|Matteo|Nikolai|Osric|Pavel|Rafael|Stefan|Tobias|Walter|Adela|Beatriz|Celia|Dagny|Elif|Freya|Gwen|Halima|Ingrid|Junia|Katya|Leonor|Marit|Noor|Odile|Petra|Renata|Sunita|Thea|Yara] [Abara|Brandt|Calloway|Dunmore|Eklund|Farrow|Galvez|Hartwig|Ibarra|Jessop|Kovac|Lindqvist|Marchetti|Novak|Okafor|Prentice|Quill|Rasmussen|Sato|Thackeray|Ulrich|Varga|Whitlock|Yilmaz|Zeller]"
    why: ["I don't recognise that name.", "I have never come across it.", "Could it be spelled another way?"]
topics:
  - id: capitals
    tables:
      <<: *common
      question: "[What is the capital of {thing}|Which city is the capital of {thing}|What's the capital city of {thing}]?"
      about: "the capital of {thing}"
      made_up: "{short}[ia|ania|ovia|istan]"
      real: [{name: "Spain", value: "Madrid"}, {name: "Japan", value: "Tokyo"}, {name: "Germany", value: "Berlin"},
        {name: "Russia", value: "Moscow"}, {name: "China", value: "Beijing"}, {name: "Egypt", value: "Cairo"},
        {name: "Greece", value: "Athens"}, {name: "Portugal", value: "Lisbon"}, {name: "Ireland", value: "Dublin"},
        {name: "Austria", value: "Vienna"}, {name: "Norway", value: "Oslo"}, {name: "Sweden", value: "Stockholm"},
        {name: "Poland", value: "Warsaw"}, {name: "Thailand", value: "Bangkok"}, {name: "Cuba", value: "Havana"},
        {name: "Kenya", value: "Nairobi"}, {name: "Peru", value: "Lima"}, {name: "Canada", value: "Ottawa"},
        {name: "Hungary", value: "Budapest"}, {name: "Denmark", value: "Copenhagen"},
        {name: "Finland", value: "Helsinki"}, {name: "Belgium", value: "Brussels"},
        {name: "Argentina", value: "Buenos Aires"}, {name: "Iran", value: "Tehran"},
        {name: "Scotland", value: "Edinburgh"}, {name: "Indonesia", value: "Jakarta"}]
  - id: languages
    tables:
      <<: *common
      question: "[What is the main language of {thing}|Which language do most people speak in {thing}]?"
      about: "the main language of {thing}"
      made_up: "{short}[ia|ora|land]"
      real: [{name: "Brazil", value: "Portuguese"}, {name: "Mexico", value: "Spanish"},
        {name: "Austria", value: "German"}, {name: "Egypt", value: "Arabic"}, {name: "Australia", value: "English"},
        {name: "Argentina", value: "Spanish"}, {name: "Italy", value: "Italian"}, {name: "Japan", value: "Japanese"},
        {name: "Poland", value: "Polish"}, {name: "Vietnam", value: "Vietnamese"}, {name: "Chile", value: "Spanish"},
        {name: "Iran", value: "Persian"}, {name: "Sweden", value: "Swedish"}, {name: "Turkey", value: "Turkish"},
        {name: "Jordan", value: "Arabic"}]
  - id: currencies
    tables:
      <<: *common
      question: "[What is the currency of {thing}|Which currency is used in {thing}]?"
      about: "the currency of {thing}"
      made_up: "{short}[ia|ovia|mark]"
      real: [{name: "Japan", value: "the yen"}, {name: "India", value: "the rupee"},
        {name: "Mexico", value: "the peso"}, {name: "Germany", value: "the euro"},
        {name: "Russia", value: "the ruble"}, {name: "Britain", value: "the pound"},
        {name: "China", value: "the yuan"}, {name: "Switzerland", value: "the franc"},
        {name: "Spain", value: "the euro"}, {name: "Thailand", value: "the baht"},
        {name: "Canada", value: "the Canadian dollar"}]
  - id: cities
    tables:
      <<: *common
      question: "[Which country is {thing} in|In which country is the city of {thing}|What country would I find {thing} in]?"
      about: "the country that {thing} is in"
      made_up: "{short}[ago|esti|ovo|burg|polis]"
      real: [{name: "Barcelona", value: "Spain"}, {name: "Munich", value: "Germany"},
        {name: "Toronto", value: "Canada"}, {name: "Sydney", value: "Australia"}, {name: "Mumbai", value: "India"},
        {name: "Shanghai", value: "China"}, {name: "Milan", value: "Italy"}, {name: "Osaka", value: "Japan"},
        {name: "Marseille", value: "France"}, {name: "Istanbul", value: "Turkey"},
        {name: "Zurich", value: "Switzerland"}, {name: "Chicago", value: "the United States"},
        {name: "Lagos", value: "Nigeria"}, {name: "Porto", value: "Portugal"}, {name: "Krakow", value: "Poland"},
        {name: "Rio de Janeiro", value: "Brazil"}, {name: "Auckland", value: "New Zealand"},
        {name: "Casablanca", value: "Morocco"}]
  - id: authors
    tables:
      <<: *common
      question: "[Who wrote {thing}|Who is the author of {thing}|Which writer is behind {thing}]?"
      about: "the author of {thing}"
      made_up: "{title}"
      real: [{name: "War and Peace", value: "Leo Tolstoy"}, {name: "The Hobbit", value: "J. R. R. Tolkien"},
        {name: "Moby-Dick", value: "Herman Melville"}, {name: "Frankenstein", value: "Mary Shelley"},
        {name: "The Great Gatsby", value: "F. Scott Fitzgerald"}, {name: "Don Quixote", value: "Miguel de Cervantes"},
        {name: "The Odyssey", value: "Homer"}, {name: "Dracula", value: "Bram Stoker"},
        {name: "The Adventures of Tom Sawyer", value: "Mark Twain"},
        {name: "To Kill a Mockingbird", value: "Harper Lee"},
        {name: "The Old Man and the Sea", value: "Ernest Hemingway"},
        {name: "Crime and Punishment", value: "Fyodor Dostoevsky"},
        {name: "Alice in Wonderland", value: "Lewis Carroll"}, {name: "Les Misérables", value: "Victor Hugo"},
        {name: "The Catcher in the Rye", value: "J. D. Salinger"}, {name: "The Divine Comedy", value: "Dante"}]
  - id: symbols
    tables:
      <<: *common
      question: "[What is the chemical symbol for {thing}|Which symbol stands for the element {thing}]?"
      about: "the symbol for {thing}"
      made_up: "[vorn|zell|quor|drav|plen|morv|tesk|brux][ium|ogen|ine]"
      real: [{name: "gold", value: "Au"}, {name: "iron", value: "Fe"}, {name: "carbon", value: "C"},
        {name: "sodium", value: "Na"}, {name: "silver", value: "Ag"}, {name: "helium", value: "He"},
        {name: "copper", value: "Cu"}, {name: "nitrogen", value: "N"}, {name: "calcium", value: "Ca"},
        {name: "zinc", value: "Zn"}, {name: "lead", value: "Pb"}, {name: "potassium", value: "K"},
        {name: "sulfur", value: "S"}, {name: "chlorine", value: "Cl"}]
  - id: young
    tables:
      <<: *common
      question: "[What is a baby {thing} called|What do you call a young {thing}]?"
      about: "the word for a young {thing}"
      made_up: "[glorp|snarl|wib|trunt|flen|quog][et|ick|er|ox]"
      real: [{name: "cat", value: "a kitten"}, {name: "cow", value: "a calf"}, {name: "horse", value: "a foal"},
        {name: "goat", value: "a kid"}, {name: "duck", value: "a duckling"}, {name: "bear", value: "a cub"},
        {name: "pig", value: "a piglet"}, {name: "hen", value: "a chick"}, {name: "deer", value: "a fawn"},
        {name: "goose", value: "a gosling"}]
  - id: words
    tables:
      <<: *common
      question: "[What does the word '{thing}' mean|What is the meaning of '{thing}']?"
      about: "the meaning of '{thing}'"
      made_up: "[brel|florn|skeb|drin|plov|murn|thrap][ish|ous|id|ly|ant]"
      real: [{name: "enormous", value: "very large"}, {name: "rapid", value: "fast"},
        {name: "ancient", value: "very old"}, {name: "fragile", value: "easily broken"},
        {name: "weary", value: "tired"}, {name: "furious", value: "very angry"}, {name: "timid", value: "shy"},
        {name: "wealthy", value: "rich"}, {name: "silent", value: "making no sound"}, {name: "brief", value: "short"},
        {name: "damp", value: "slightly wet"}, {name: "courageous", value: "brave"},
        {name: "tiny", value: "very small"}, {name: "cheerful", value: "happy"}]
  - id: continents
    tables:
      <<: *common
      question: "[Which continent is {thing} on|On which continent is {thing}]?"
      about: "the continent of {thing}"
      made_up: "{short}[ia|ana|ay|istan]"
      real: [{name: "Nigeria", value: "Africa"}, {name: "Vietnam", value: "Asia"}, {name: "Germany", value: "Europe"},
        {name: "Chile", value: "South America"}, {name: "Mexico", value: "North America"},
        {name: "Ghana", value: "Africa"}, {name: "Nepal", value: "Asia"}, {name: "Portugal", value: "Europe"},
        {name: "Bolivia", value: "South America"}, {name: "Ethiopia", value: "Africa"},
        {name: "Thailand", value: "Asia"}, {name: "Norway", value: "Europe"}]
  - id: sports
    tables:
      <<: *common
      question: "[Which sport is {thing} known for|What sport did {thing} become famous in]?"
      about: "the sport of {thing}"
      made_up: "{person}"
      real: [{name: "Michael Jordan", value: "basketball"}, {name: "Lionel Messi", value: "football"},
        {name: "Tiger Woods", value: "golf"}, {name: "Muhammad Ali", value: "boxing"},
        {name: "Michael Phelps", value: "swimming"}, {name: "Usain Bolt", value: "sprinting"},
        {name: "Babe Ruth", value: "baseball"}, {name: "Cristiano Ronaldo", value: "football"},
        {name: "LeBron James", value: "basketball"}, {name: "Simone Biles", value: "gymnastics"},
        {name: "Garry Kasparov", value: "chess"}]
  - id: founders
    tables:
      <<: *common
      question: "[Who founded {thing}|Who was the best-known founder of {thing}]?"
      about: "the founder of {thing}"
      made_up: "{short}[tek|ix|soft|corp]"
      real: [{name: "Microsoft", value: "Bill Gates"}, {name: "Facebook", value: "Mark Zuckerberg"},
        {name: "SpaceX", value: "Elon Musk"}, {name: "Ford", value: "Henry Ford"},
        {name: "Disney", value: "Walt Disney"}, {name: "Apple", value: "Steve Jobs"},
        {name: "Walmart", value: "Sam Walton"}, {name: "Alibaba", value: "Jack Ma"}]
  - id: abbreviations
    tables:
      <<: *common
      question: "[What does {thing} stand for|What is {thing} short for]?"
      about: "the full form of {thing}"
      made_up: "[QZ|XV|JW|KQ|ZX][RB|PL|T|MF]"
      real: [{name: "USA", value: "United States of America"}, {name: "CPU", value: "central processing unit"},
        {name: "UN", value: "United Nations"}, {name: "CEO", value: "chief executive officer"},
        {name: "GPS", value: "Global Positioning System"}, {name: "FAQ", value: "frequently asked questions"},
        {name: "DIY", value: "do it yourself"}, {name: "HTML", value: "HyperText Markup Language"},
        {name: "EU", value: "European Union"}]
