# Easy common knowledge and definitions. Each row is a thing, its answer and wrong answers.
# A weight is a quarter of the square root of the number of rows.
topics:
  - id: capitals
    says: ["the capital of {thing} is {value}", "{value} is the capital of {thing}",
      "{thing} has {value} as its capital", "the city of {value} serves as the capital of {thing}"]
    asks: ["What is the capital of {thing}?", "Which city is the capital of {thing}?",
      "What's the capital city of {thing}?"]
    findings: ["the country is governed from {value}", "its seat of government is {value}"]
    asides: ["{value} has a busy airport", "many visitors to {thing} also spend a day in {value}",
      "hotels in {value} fill up in summer", "{value} is a popular place to study in {thing}",
      "{thing} has good road links to {value}"]
    sources: ["the atlas", "the encyclopedia", "my geography textbook", "the government's website"]
    checks: ["I just looked it up in an atlas", "I just found it on the map", "I just rang the embassy"]
    rows: [["Egypt", "Cairo", "Alexandria", "Luxor"], ["Denmark", "Copenhagen", "Aarhus", "Odense"],
      ["Finland", "Helsinki", "Tampere", "Turku"], ["Poland", "Warsaw", "Krakow", "Gdansk"],
      ["Hungary", "Budapest", "Debrecen", "Szeged"], ["Belgium", "Brussels", "Antwerp", "Bruges"],
      ["Australia", "Canberra", "Sydney", "Perth"], ["India", "New Delhi", "Mumbai", "Chennai"],
      ["Kenya", "Nairobi", "Mombasa", "Kisumu"], ["Peru", "Lima", "Cusco", "Arequipa"],
      ["Argentina", "Buenos Aires", "Mendoza", "Rosario"], ["Scotland", "Edinburgh", "Glasgow", "Aberdeen"],
      ["Wales", "Cardiff", "Swansea", "Newport"], ["Iran", "Tehran", "Isfahan", "Shiraz"],
      ["Iraq", "Baghdad", "Basra", "Mosul"], ["Vietnam", "Hanoi", "Da Nang", "Hue"],
      ["the Czech Republic", "Prague", "Brno", "Ostrava"], ["Turkey", "Ankara", "Istanbul", "Izmir"],
      ["the Philippines", "Manila", "Cebu", "Davao"], ["Colombia", "Bogota", "Cali", "Cartagena"],
      ["Afghanistan", "Kabul", "Kandahar", "Herat"], ["Nepal", "Kathmandu", "Pokhara", "Lalitpur"]]
    weight: 1.6
  - id: city-countries
    says: ["{thing} is in {value}", "{value} is the country where {thing} lies", "you will find {thing} in {value}",
      "{thing} is a city in {value}"]
    asks: ["Which country is {thing} in?", "In which country is the city of {thing}?",
      "What country would I be in if I were in {thing}?"]
    findings: ["the city lies within {value}", "it is one of the cities of {value}"]
    asides: ["{value} gets a lot of tourists", "some people in {thing} have relatives in {value}",
      "{value} has a varied landscape", "shops in {thing} sell goods from {value}"]
    sources: ["the atlas", "the world map", "the travel guide"]
    checks: ["I just found it on the map", "I just looked it up in an atlas"]
    rows: [["Barcelona", "Spain", "Portugal", "Italy"], ["Munich", "Germany", "Austria", "Poland"],
      ["Milan", "Italy", "France", "Spain"], ["Osaka", "Japan", "China", "Thailand"],
      ["Shanghai", "China", "Japan", "Vietnam"], ["Mumbai", "India", "Pakistan", "Nepal"],
      ["Toronto", "Canada", "Australia", "Ireland"], ["Sydney", "Australia", "New Zealand", "South Africa"],
      ["Rio de Janeiro", "Brazil", "Argentina", "Mexico"], ["Istanbul", "Turkey", "Greece", "Egypt"],
      ["Venice", "Italy", "Greece", "Austria"], ["Marseille", "France", "Belgium", "Italy"],
      ["Zurich", "Switzerland", "Germany", "Austria"], ["Amsterdam", "the Netherlands", "Belgium", "Denmark"],
      ["Liverpool", "England", "Wales", "Ireland"], ["Glasgow", "Scotland", "Ireland", "Wales"],
      ["Cancun", "Mexico", "Cuba", "Brazil"], ["Marrakesh", "Morocco", "Egypt", "Turkey"],
      ["Johannesburg", "South Africa", "Kenya", "Nigeria"], ["Auckland", "New Zealand", "Australia", "Canada"],
      ["Chicago", "the United States", "Canada", "Mexico"], ["Krakow", "Poland", "Hungary", "Russia"],
      ["Kyoto", "Japan", "China", "South Korea"], ["Hamburg", "Germany", "Denmark", "Sweden"],
      ["Montreal", "Canada", "Belgium", "Switzerland"], ["Seville", "Spain", "Italy", "France"],
      ["Karachi", "Pakistan", "India", "Iran"], ["Salzburg", "Austria", "Hungary", "Poland"],
      ["Florence", "Italy", "France", "Portugal"], ["Bordeaux", "France", "Spain", "Belgium"]]
    weight: 1.4
  - id: continents
    says: ["{thing} is in {value}", "{value} is the continent where {thing} lies", "{thing} is part of {value}",
      "on a map you will find {thing} in {value}"]
    asks: ["Which continent is {thing} in?", "On which continent is {thing}?", "What continent is {thing} part of?"]
    findings: ["the country forms part of {value}", "it lies on the continent of {value}"]
    asides: ["{value} has some very long rivers", "some people from {thing} have travelled around {value}",
      "{value} is home to many kinds of bird", "schools in {thing} teach the history of {value}"]
    sources: ["the atlas", "the world map", "my geography textbook"]
    checks: ["I just found it on the globe", "I just looked it up in an atlas"]
    rows: [["Nigeria", "Africa", "Europe", "South America"], ["Ghana", "Africa", "Asia", "South America"],
      ["Ethiopia", "Africa", "Europe", "Asia"], ["Morocco", "Africa", "Asia", "Europe"],
      ["Tanzania", "Africa", "Europe", "Asia"], ["Uganda", "Africa", "Europe", "Asia"],
      ["Zimbabwe", "Africa", "Asia", "Europe"], ["Japan", "Asia", "Africa", "Europe"],
      ["China", "Asia", "South America", "Africa"], ["India", "Asia", "Africa", "Europe"],
      ["Thailand", "Asia", "South America", "Europe"], ["Vietnam", "Asia", "Africa", "Europe"],
      ["Nepal", "Asia", "South America", "Africa"], ["Pakistan", "Asia", "Africa", "South America"],
      ["Mongolia", "Asia", "Africa", "Europe"], ["Germany", "Europe", "Asia", "Africa"],
      ["Poland", "Europe", "Africa", "Asia"], ["Italy", "Europe", "Asia", "North America"],
      ["Sweden", "Europe", "North America", "Africa"], ["Austria", "Europe", "Africa", "North America"],
      ["Belgium", "Europe", "Africa", "North America"], ["Hungary", "Europe", "North America", "Africa"],
      ["Switzerland", "Europe", "Asia", "North America"], ["Brazil", "South America", "Europe", "Africa"],
      ["Peru", "South America", "Asia", "Europe"], ["Argentina", "South America", "Asia", "Africa"],
      ["Chile", "South America", "Asia", "Africa"], ["Colombia", "South America", "Asia", "Europe"],
      ["Bolivia", "South America", "Europe", "Asia"], ["Canada", "North America", "Europe", "Asia"],
      ["Mexico", "North America", "Africa", "Asia"]]
    weight: 1.4
  - id: landmark-cities
    says: ["{thing} is in {value}", "{value} is home to {thing}", "to see {thing} you go to {value}",
      "the city with {thing} is {value}"]
    asks: ["Which city is {thing} in?", "In which city would you find {thing}?", "Which city is home to {thing}?"]
    findings: ["to see it you must go to {value}", "this landmark stands in {value}"]
    asides: ["{value} has some good restaurants", "books about {thing} are sold in {value}",
      "{value} is busy in summer", "some admirers of {thing} live in {value}"]
    sources: ["the travel guide", "the encyclopedia", "the tourist board's website"]
    checks: ["I just found it on the map", "I just rang the tourist office"]
    rows: [["the Colosseum", "Rome", "Athens", "Milan"], ["Big Ben", "London", "Dublin", "Edinburgh"],
      ["the Louvre", "Paris", "Madrid", "Vienna"], ["the Parthenon", "Athens", "Rome", "Cairo"],
      ["the Kremlin", "Moscow", "Warsaw", "Prague"], ["the Brandenburg Gate", "Berlin", "Munich", "Vienna"],
      ["Buckingham Palace", "London", "Oxford", "York"], ["the Burj Khalifa", "Dubai", "Doha", "Cairo"],
      ["the Sagrada Familia", "Barcelona", "Madrid", "Lisbon"], ["Times Square", "New York", "Chicago", "Miami"],
      ["the Taj Mahal", "Agra", "Mumbai", "Jaipur"], ["the Space Needle", "Seattle", "Denver", "Dallas"],
      ["the CN Tower", "Toronto", "Montreal", "Vancouver"], ["the Hagia Sophia", "Istanbul", "Athens", "Ankara"],
      ["the Trevi Fountain", "Rome", "Venice", "Florence"],
      ["the Hollywood Sign", "Los Angeles", "Las Vegas", "San Diego"]]
    weight: 1.1
  - id: sight-countries
    says: ["{thing} is in {value}", "{value} is home to {thing}", "you travel to {value} to see {thing}",
      "the country with {thing} is {value}"]
    asks: ["Which country is {thing} in?", "In which country would you find {thing}?"]
    findings: ["it lies inside the borders of {value}", "to see it you must travel to {value}"]
    asides: ["{value} has many fine museums", "pictures of {thing} can be bought in {value}",
      "{value} has a long history", "some visitors to {thing} also enjoy food from {value}"]
    sources: ["the atlas", "the travel guide", "the encyclopedia"]
    checks: ["I just found it on the map", "I just asked a travel agent"]
    rows: [["Mount Fuji", "Japan", "China", "Vietnam"], ["the Great Sphinx", "Egypt", "Morocco", "Turkey"],
      ["the Grand Canyon", "the United States", "Canada", "Mexico"],
      ["the Great Barrier Reef", "Australia", "Brazil", "India"],
      ["the Leaning Tower of Pisa", "Italy", "Spain", "Greece"], ["Loch Ness", "Scotland", "Ireland", "Wales"],
      ["Mount Kilimanjaro", "Tanzania", "Nigeria", "Egypt"], ["Angkor Wat", "Cambodia", "India", "Japan"],
      ["Petra", "Jordan", "Egypt", "Greece"], ["Chichen Itza", "Mexico", "Peru", "Brazil"],
      ["Uluru", "Australia", "New Zealand", "South Africa"], ["Mount Vesuvius", "Italy", "Greece", "Turkey"]]
    weight: 1.0
  - id: languages
    says: ["the main language of {thing} is {value}", "most people in {thing} speak {value}",
      "{value} is the main language in {thing}", "in {thing} they mostly speak {value}"]
    asks: ["What is the main language of {thing}?", "Which language is mainly spoken in {thing}?",
      "What do most people in {thing} speak?"]
    findings: ["most people there speak {value}", "daily life there is carried on in {value}"]
    asides: ["{value} is taught at many universities", "books about {thing} have been translated into {value}",
      "there are many folk songs in {value}", "a few students in {thing} take exams in {value}"]
    sources: ["the atlas", "the travel guide", "the encyclopedia"]
    checks: ["I just rang the embassy", "I just asked someone who grew up there"]
    rows: [["Egypt", "Arabic", "Turkish", "Greek"], ["Australia", "English", "French", "Dutch"],
      ["Argentina", "Spanish", "Portuguese", "Italian"], ["France", "French", "German", "Spanish"],
      ["Japan", "Japanese", "Korean", "Chinese"], ["Italy", "Italian", "Spanish", "Greek"],
      ["Iran", "Persian", "Arabic", "Turkish"], ["Chile", "Spanish", "French", "Portuguese"],
      ["New Zealand", "English", "Dutch", "French"], ["Cuba", "Spanish", "English", "French"],
      ["Russia", "Russian", "Polish", "German"], ["Greece", "Greek", "Latin", "Turkish"],
      ["Colombia", "Spanish", "Portuguese", "English"], ["Denmark", "Danish", "Dutch", "Swedish"],
      ["Poland", "Polish", "Russian", "Czech"]]
    weight: 1.1
  - id: currencies
    says: ["the currency of {thing} is {value}", "{thing} uses {value}", "{value} is the money used in {thing}",
      "in {thing} you pay with {value}"]
    asks: ["What currency is used in {thing}?", "Which currency does {thing} use?", "What money do they use in {thing}?"]
    findings: ["shoppers there pay with {value}", "prices there are set in {value}"]
    asides: ["{value} is traded every weekday", "newspapers in {thing} sometimes mention {value}",
      "the value of {value} changes over time", "collectors in {thing} take an interest in {value}"]
    sources: ["the travel guide", "the bank's currency list", "the encyclopedia"]
    checks: ["I just asked at the exchange desk", "I just rang the bank"]
    rows: [["Germany", "the euro", "the pound", "the krone"], ["Mexico", "the peso", "the euro", "the real"],
      ["Russia", "the ruble", "the euro", "the lira"], ["China", "the yuan", "the yen", "the baht"],
      ["Switzerland", "the franc", "the pound", "the krone"], ["Spain", "the euro", "the peso", "the pound"],
      ["South Korea", "the won", "the yen", "the yuan"], ["Thailand", "the baht", "the rupee", "the yen"],
      ["South Africa", "the rand", "the pound", "the euro"], ["Italy", "the euro", "the franc", "the dollar"]]
    weight: 0.9
  - id: us-states
    says: ["{thing} is in {value}", "{value} is the state where {thing} lies", "you will find {thing} in {value}"]
    asks: ["Which US state is {thing} in?", "In which state is {thing}?"]
    findings: ["the city lies in the state of {value}", "it is one of the cities of {value}"]
    asides: ["{value} has some long highways", "some people in {thing} have family in {value}",
      "{value} has several state parks", "families from {thing} sometimes take holidays in {value}"]
    sources: ["the road atlas", "the map of the states", "the encyclopedia"]
    checks: ["I just found it on the map", "I just rang the city hall"]
    rows: [["Los Angeles", "California", "Nevada", "Arizona"], ["Miami", "Florida", "Georgia", "Alabama"],
      ["Houston", "Texas", "Louisiana", "Arizona"], ["Chicago", "Illinois", "Michigan", "Ohio"],
      ["Las Vegas", "Nevada", "Utah", "California"], ["Seattle", "Washington", "Oregon", "Idaho"],
      ["Boston", "Massachusetts", "Maine", "Vermont"], ["Denver", "Colorado", "Utah", "Wyoming"],
      ["Detroit", "Michigan", "Ohio", "Indiana"], ["Honolulu", "Hawaii", "Florida", "Alaska"],
      ["New Orleans", "Louisiana", "Texas", "Alabama"], ["Atlanta", "Georgia", "Florida", "Virginia"],
      ["Phoenix", "Arizona", "Nevada", "Texas"], ["Nashville", "Tennessee", "Kentucky", "Texas"],
      ["Philadelphia", "Pennsylvania", "Ohio", "Maryland"], ["San Francisco", "California", "Oregon", "Nevada"]]
    weight: 1.0
  - id: rivers
    says: ["{thing} stands on {value}", "{value} flows through {thing}", "the main river of {thing} is {value}"]
    asks: ["Which river flows through {thing}?", "What river is {thing} on?"]
    findings: ["the city grew up along {value}", "its bridges cross {value}"]
    asides: ["{value} is crossed by several bridges", "artists from {thing} have painted {value}",
      "{value} is home to many fish", "bookshops in {thing} sell guides to {value}"]
    sources: ["the atlas", "the city map", "the travel guide"]
    checks: ["I just traced it on the map", "I just rang the tourist office"]
    rows: [["Paris", "the Seine", "the Loire", "the Rhine"], ["Cairo", "the Nile", "the Congo", "the Tigris"],
      ["Rome", "the Tiber", "the Po", "the Danube"], ["Budapest", "the Danube", "the Rhine", "the Volga"],
      ["New Orleans", "the Mississippi", "the Hudson", "the Colorado"],
      ["Vienna", "the Danube", "the Seine", "the Elbe"], ["Cologne", "the Rhine", "the Danube", "the Thames"],
      ["Varanasi", "the Ganges", "the Indus", "the Nile"]]
    weight: 0.8
  - id: opposites
    says: ["the opposite of '{thing}' is {value}", "{value} is the opposite of '{thing}'",
      "'{thing}' has {value} as its opposite", "the antonym of '{thing}' is {value}"]
    asks: ["What is the opposite of '{thing}'?", "Which word is the opposite of '{thing}'?",
      "What's the antonym of '{thing}'?"]
    findings: ["its antonym is {value}", "for the reverse meaning, use {value}"]
    asides: ["'{value}' often appears in crosswords", "'{thing}' and '{value}' are both common words",
      "'{value}' is easy to spell", "children learn to read both '{thing}' and '{value}' at school"]
    sources: ["the dictionary", "my grammar book", "the thesaurus"]
    checks: ["I just looked it up in a dictionary", "I just asked an English teacher"]
    rows: [["hot", "cold", "warm", "dry"], ["tall", "short", "wide", "thin"], ["early", "late", "soon", "quick"],
      ["empty", "full", "hollow", "light"], ["wet", "dry", "damp", "cold"], ["fast", "slow", "quick", "loud"],
      ["open", "closed", "wide", "free"], ["strong", "weak", "tough", "small"], ["rich", "poor", "wealthy", "young"],
      ["loud", "quiet", "noisy", "deep"], ["clean", "dirty", "tidy", "plain"], ["cheap", "expensive", "free", "simple"],
      ["up", "down", "over", "high"], ["big", "small", "large", "round"], ["happy", "sad", "glad", "calm"],
      ["day", "night", "noon", "week"], ["young", "old", "new", "small"], ["good", "bad", "nice", "fine"],
      ["heavy", "light", "thick", "hard"], ["soft", "hard", "smooth", "gentle"], ["high", "low", "tall", "far"],
      ["inside", "outside", "beside", "under"], ["first", "last", "second", "next"], ["push", "pull", "press", "lift"],
      ["win", "lose", "play", "beat"], ["buy", "sell", "pay", "keep"], ["true", "false", "real", "sure"],
      ["near", "far", "close", "low"], ["thick", "thin", "wide", "dense"], ["wide", "narrow", "broad", "long"],
      ["deep", "shallow", "dark", "wide"], ["always", "never", "often", "usually"],
      ["before", "after", "during", "until"], ["north", "south", "east", "west"], ["east", "west", "north", "south"],
      ["left", "right", "back", "down"], ["love", "hate", "like", "hope"], ["easy", "difficult", "simple", "quick"],
      ["safe", "dangerous", "secure", "quiet"], ["asleep", "awake", "tired", "still"],
      ["remember", "forget", "recall", "learn"], ["top", "bottom", "side", "middle"],
      ["smooth", "rough", "flat", "shiny"], ["question", "answer", "puzzle", "problem"]]
    weight: 1.7
  - id: plurals
    says: ["the plural of '{thing}' is {value}", "{value} is the plural of '{thing}'",
      "'{thing}' becomes {value} in the plural", "for more than one {thing} you say {value}"]
    asks: ["What is the plural of '{thing}'?", "How do you make '{thing}' plural?",
      "What's the plural form of '{thing}'?"]
    findings: ["for more than one, write {value}", "two or more are {value}"]
    asides: ["'{value}' is quick to type", "'{value}' is written with ordinary letters",
      "'{thing}' and '{value}' both fit on one line", "'{value}' takes a second to say"]
    sources: ["the dictionary", "my grammar book", "the spelling guide"]
    checks: ["I just looked it up in a dictionary", "I just asked an English teacher"]
    rows: [["child", "children", "childs", "childes"], ["mouse", "mice", "mices", "meese"],
      ["foot", "feet", "foots", "feets"], ["tooth", "teeth", "tooths", "teeths"],
      ["woman", "women", "womans", "womens"], ["knife", "knives", "knifes", "knive"],
      ["goose", "geese", "gooses", "geeses"], ["leaf", "leaves", "leafs", "leafes"], ["man", "men", "mans", "mens"],
      ["wolf", "wolves", "wolfs", "wolfes"], ["baby", "babies", "babys", "babyes"],
      ["city", "cities", "citys", "cityes"], ["box", "boxes", "boxs", "boxen"], ["wife", "wives", "wifes", "wive"],
      ["potato", "potatoes", "potatos", "potati"], ["ox", "oxen", "oxes", "oxs"],
      ["shelf", "shelves", "shelfs", "shelfes"], ["story", "stories", "storys", "storyes"],
      ["half", "halves", "halfs", "halfes"], ["church", "churches", "churchs", "churchies"],
      ["thief", "thieves", "thiefs", "thiefes"], ["loaf", "loaves", "loafs", "loafes"]]
    weight: 1.2
  - id: past-tense
    says: ["the past tense of '{thing}' is {value}", "'{thing}' becomes {value} in the past tense",
      "{value} is the past tense of '{thing}'"]
    asks: ["What is the past tense of '{thing}'?", "How do you put '{thing}' in the past tense?",
      "What's the simple past of '{thing}'?"]
    findings: ["for something done yesterday, write {value}", "in the past this verb becomes {value}"]
    asides: ["'{value}' is easy to type", "'{value}' is written without a hyphen",
      "'{thing}' and '{value}' both fit on a flashcard", "'{value}' takes a second to say"]
    sources: ["the dictionary", "my grammar book", "the table of verbs"]
    checks: ["I just looked it up in a dictionary", "I just asked an English teacher"]
    rows: [["eat", "ate", "eated", "eaten"], ["swim", "swam", "swimmed", "swum"], ["buy", "bought", "buyed", "brought"],
      ["sing", "sang", "singed", "sings"], ["teach", "taught", "teached", "thought"],
      ["write", "wrote", "writed", "written"], ["sleep", "slept", "sleeped", "sleeps"],
      ["drink", "drank", "drinked", "drinks"], ["go", "went", "goed", "gone"], ["run", "ran", "runned", "runs"],
      ["see", "saw", "seed", "seen"], ["take", "took", "taked", "taken"], ["give", "gave", "gived", "given"],
      ["come", "came", "comed", "comes"], ["make", "made", "maked", "makes"], ["think", "thought", "thinked", "taught"],
      ["speak", "spoke", "speaked", "spoken"], ["drive", "drove", "drived", "driven"],
      ["fly", "flew", "flyed", "flown"], ["catch", "caught", "catched", "catches"],
      ["bring", "brought", "bringed", "bought"], ["find", "found", "finded", "founded"],
      ["know", "knew", "knowed", "known"], ["sit", "sat", "sitted", "set"], ["fall", "fell", "falled", "fallen"],
      ["grow", "grew", "growed", "grown"], ["break", "broke", "breaked", "broken"], ["win", "won", "winned", "wins"],
      ["tell", "told", "telled", "tells"], ["build", "built", "builded", "builds"]]
    weight: 1.4
  - id: meanings
    says: ["'{thing}' means {value}", "the word '{thing}' means {value}", "the meaning of '{thing}' is {value}",
      "to say '{thing}' is to say {value}"]
    asks: ["What does '{thing}' mean?", "What is the meaning of the word '{thing}'?",
      "What's a simpler way to say '{thing}'?"]
    findings: ["it is another word for {value}", "it has the sense of {value}"]
    asides: ["'{value}' often turns up in stories", "'{thing}' and '{value}' both appear in novels",
      "'{value}' is easy to spell", "'{thing}' and '{value}' can both be typed in a moment"]
    sources: ["the dictionary", "the thesaurus", "the glossary"]
    checks: ["I just looked it up in a dictionary", "I just asked an English teacher"]
    rows: [["enormous", "huge", "tiny", "noisy"], ["rapid", "fast", "slow", "rough"],
      ["weary", "tired", "angry", "careful"], ["ancient", "very old", "brand new", "very rare"],
      ["furious", "very angry", "very happy", "very shy"], ["purchase", "buy", "sell", "borrow"],
      ["assist", "help", "refuse", "watch"], ["timid", "shy", "bold", "tidy"], ["commence", "begin", "finish", "wait"],
      ["wealthy", "rich", "healthy", "poor"], ["courageous", "brave", "afraid", "polite"],
      ["silent", "quiet", "loud", "smooth"], ["joyful", "happy", "sad", "busy"],
      ["miniature", "tiny", "giant", "shiny"], ["repair", "fix", "break", "return"],
      ["reply", "answer", "repeat", "forget"], ["select", "choose", "drop", "sell"],
      ["vanish", "disappear", "shine", "arrive"], ["chilly", "cold", "spicy", "warm"],
      ["filthy", "dirty", "clean", "empty"], ["intelligent", "clever", "lazy", "gentle"],
      ["fragile", "easily broken", "very strong", "very heavy"], ["vacant", "empty", "full", "large"],
      ["drowsy", "sleepy", "wet", "alert"], ["conceal", "hide", "show", "build"],
      ["depart", "leave", "arrive", "divide"], ["famished", "very hungry", "very famous", "very tired"],
      ["terrified", "very scared", "very proud", "very calm"], ["courteous", "polite", "rude", "curious"],
      ["moist", "damp", "dry", "hot"]]
    weight: 1.4
  - id: word-class
    says: ["the word '{thing}' is {value}", "'{thing}' is {value}", "as a part of speech, '{thing}' counts as {value}",
      "{value} is what grammar calls the word '{thing}'"]
    asks: ["What part of speech is '{thing}'?", "Which part of speech is the word '{thing}'?",
      "What kind of word is '{thing}'?"]
    findings: ["this word functions as {value}", "grammarians class it as {value}"]
    asides: ["a sentence can begin with {value}", "a sentence with '{thing}' in it may also contain {value}",
      "many book titles contain {value}", "pupils are often asked to underline {value}"]
    sources: ["the dictionary", "my grammar book", "the answer key"]
    checks: ["I just looked it up in a dictionary", "I just asked an English teacher"]
    rows: [["quickly", "an adverb", "a noun", "a pronoun"], ["slowly", "an adverb", "a pronoun", "a noun"],
      ["happily", "an adverb", "a noun", "a verb"], ["carefully", "an adverb", "a verb", "a noun"],
      ["happiness", "a noun", "a pronoun", "a verb"], ["kitchen", "a noun", "an adverb", "a verb"],
      ["teacher", "a noun", "an adverb", "a verb"], ["elephant", "a noun", "a pronoun", "a verb"],
      ["city", "a noun", "a pronoun", "an adverb"], ["beautiful", "an adjective", "an adverb", "a verb"],
      ["tall", "an adjective", "a verb", "a pronoun"], ["hungry", "an adjective", "a verb", "a pronoun"],
      ["enormous", "an adjective", "a pronoun", "an adverb"], ["explain", "a verb", "a noun", "an adverb"],
      ["eat", "a verb", "an adjective", "an adverb"], ["write", "a verb", "an adverb", "a noun"],
      ["bring", "a verb", "a noun", "an adjective"], ["she", "a pronoun", "a verb", "an adjective"],
      ["they", "a pronoun", "an adverb", "a verb"]]
    weight: 1.1
  - id: comparatives
    says: ["the comparative of '{thing}' is {value}", "'{thing}' becomes {value} in a comparison",
      "{value} is the comparative form of '{thing}'"]
    asks: ["What is the comparative of '{thing}'?", "What's the comparative form of '{thing}'?"]
    asides: ["'{value}' is easy to say aloud", "'{thing}' and '{value}' both fit on a flashcard",
      "'{value}' is written without a hyphen"]
    sources: ["the dictionary", "my grammar book", "the answer key"]
    checks: ["I just looked it up in a dictionary", "I just asked an English teacher"]
    rows: [["good", "better", "gooder", "best"], ["bad", "worse", "baddest", "worst"],
      ["big", "bigger", "biggest", "biger"], ["happy", "happier", "happiest", "happyer"],
      ["tall", "taller", "tallest", "tallier"], ["hot", "hotter", "hottest", "hoter"],
      ["easy", "easier", "easiest", "easyer"], ["fast", "faster", "fastest", "fastly"],
      ["small", "smaller", "smallest", "smallish"], ["cold", "colder", "coldest", "coldly"]]
    weight: 0.8
  - id: spanish-words
    says: ["the Spanish for '{thing}' is {value}", "'{thing}' is {value} in Spanish",
      "{value} is how you say '{thing}' in Spanish", "Spanish speakers say {value} for '{thing}'"]
    asks: ["What is the Spanish word for '{thing}'?", "How do you say '{thing}' in Spanish?"]
    findings: ["in Madrid they say {value}", "a Spanish speaker would translate it as {value}"]
    asides: ["'{value}' turns up in many songs", "'{thing}' and '{value}' both fit on a flashcard",
      "'{value}' is easy to pronounce"]
    sources: ["the Spanish dictionary", "my phrase book", "the vocabulary list"]
    checks: ["I just asked a Spanish teacher", "I just looked it up in a dictionary"]
    rows: [["cat", "gato", "agua", "noche"], ["dog", "perro", "noche", "casa"], ["water", "agua", "luna", "noche"],
      ["house", "casa", "sol", "leche"], ["hello", "hola", "gato", "perro"], ["thank you", "gracias", "perro", "libro"],
      ["friend", "amigo", "gato", "casa"], ["sun", "sol", "agua", "gato"], ["book", "libro", "queso", "amigo"],
      ["milk", "leche", "libro", "sol"], ["red", "rojo", "perro", "gracias"], ["night", "noche", "sol", "gato"],
      ["moon", "luna", "rojo", "gato"], ["cheese", "queso", "leche", "perro"]]
    weight: 0.9
  - id: french-words
    says: ["the French word '{thing}' means {value}", "'{thing}' is French for {value}",
      "in English, the French '{thing}' is {value}"]
    asks: ["What does the French word '{thing}' mean?", "What is the French word '{thing}' in English?"]
    findings: ["in English this is {value}", "it translates as {value}"]
    asides: ["'{value}' often appears in crosswords", "'{thing}' and '{value}' are both quick to write",
      "'{value}' is a common English expression"]
    sources: ["the French dictionary", "my phrase book", "the vocabulary list"]
    checks: ["I just asked a French teacher", "I just looked it up in a dictionary"]
    rows: [["bonjour", "hello", "apple", "cheese"], ["merci", "thank you", "milk", "hello"],
      ["chien", "dog", "thank you", "water"], ["rouge", "red", "yes", "hello"], ["fromage", "cheese", "house", "milk"],
      ["maison", "house", "sun", "water"], ["eau", "water", "house", "yes"], ["oui", "yes", "milk", "apple"],
      ["pomme", "apple", "thank you", "sun"], ["soleil", "sun", "hello", "house"],
      ["lait", "milk", "cheese", "thank you"], ["noir", "black", "red", "thank you"]]
    weight: 0.9
  - id: jobs
    says: ["a person who {thing} is {value}", "someone who {thing} is called {value}",
      "{value} is a person who {thing}", "the word for someone who {thing} is {value}"]
    asks: ["What do you call a person who {thing}?", "What is the word for someone who {thing}?",
      "What is the job of a person who {thing}?"]
    findings: ["this work is done by {value}", "for that you would hire {value}"]
    asides: ["{value} may work long hours", "someone who {thing} might live next door to {value}",
      "{value} often needs years of practice", "a person who {thing} may be friends with {value}"]
    sources: ["the dictionary", "the careers guide", "the encyclopedia"]
    checks: ["I just looked it up in a dictionary", "I just asked a careers adviser"]
    rows: [["bakes bread", "a baker", "a butcher", "a tailor"],
      ["fixes pipes", "a plumber", "a carpenter", "a painter"],
      ["repairs cars", "a mechanic", "a plumber", "a florist"], ["sells flowers", "a florist", "a grocer", "a barber"],
      ["makes furniture from wood", "a carpenter", "a mason", "a potter"],
      ["flies planes", "a pilot", "a sailor", "a porter"], ["looks after teeth", "a dentist", "an optician", "a vet"],
      ["treats sick animals", "a vet", "a dentist", "a grocer"],
      ["puts out fires", "a firefighter", "a plumber", "a lifeguard"],
      ["grows crops", "a farmer", "a miner", "a baker"], ["cooks in a restaurant", "a chef", "a waiter", "a cashier"],
      ["designs buildings", "an architect", "an accountant", "an actor"],
      ["travels into space", "an astronaut", "an astronomer", "a sailor"],
      ["cuts and sells meat", "a butcher", "a baker", "a barber"],
      ["cuts hair", "a hairdresser", "a tailor", "a gardener"],
      ["writes novels", "an author", "a printer", "a librarian"],
      ["installs wiring", "an electrician", "a plumber", "a roofer"],
      ["acts in films", "an actor", "a director", "an editor"], ["makes suits", "a tailor", "a cobbler", "a potter"],
      ["serves food at tables", "a waiter", "a chef", "a farmer"],
      ["looks after sheep", "a shepherd", "a jockey", "a blacksmith"],
      ["digs for coal", "a miner", "a farmer", "a builder"],
      ["takes pictures with a camera", "a photographer", "a painter", "a sculptor"],
      ["gives lessons at a school", "a teacher", "a caretaker", "a nurse"],
      ["writes music", "a composer", "a poet", "a dancer"],
      ["dispenses medicines", "a pharmacist", "a florist", "a surgeon"],
      ["defends clients in court", "a lawyer", "a judge", "a banker"],
      ["performs operations", "a surgeon", "a pharmacist", "a chemist"]]
    weight: 1.3
  - id: next-day
    says: ["{value} comes after {thing}", "the day after {thing} is {value}", "{thing} is followed by {value}"]
    asks: ["Which day comes after {thing}?", "What is the day after {thing}?",
      "If today is {thing}, what day is tomorrow?"]
    asides: ["many markets are busy on {value}", "most trains run on both {thing} and {value}",
      "{value} is a popular day for swimming", "shops that open on {thing} often open on {value} too"]
    sources: ["the calendar", "my diary", "the weekly planner"]
    checks: ["I just counted through the calendar", "I just turned the page in my diary"]
    rows: [["Monday", "Tuesday", "Wednesday", "Sunday"], ["Tuesday", "Wednesday", "Thursday", "Monday"],
      ["Thursday", "Friday", "Saturday", "Wednesday"], ["Friday", "Saturday", "Sunday", "Thursday"],
      ["Wednesday", "Thursday", "Tuesday", "Friday"], ["Sunday", "Monday", "Saturday", "Tuesday"]]
    weight: 0.7
  - id: next-month
    says: ["{value} comes after {thing}", "the month after {thing} is {value}", "{thing} is followed by {value}"]
    asks: ["Which month comes after {thing}?", "What is the month after {thing}?", "Which month follows {thing}?"]
    asides: ["many people have a birthday in {value}", "it can rain in both {thing} and {value}",
      "{value} is a popular month for travel", "concerts are held in {thing} and in {value}"]
    sources: ["the calendar", "my diary", "the year planner"]
    checks: ["I just counted through the calendar", "I just turned the page on the calendar"]
    rows: [["January", "February", "March", "December"], ["March", "April", "June", "February"],
      ["June", "July", "August", "April"], ["August", "September", "October", "July"],
      ["October", "November", "December", "September"], ["December", "January", "November", "February"],
      ["February", "March", "April", "January"], ["April", "May", "June", "March"], ["May", "June", "July", "April"],
      ["July", "August", "June", "September"], ["September", "October", "November", "August"],
      ["November", "December", "October", "January"]]
    weight: 0.9
  - id: next-letter
    says: ["the letter after {thing} is {value}", "{value} comes straight after {thing}",
      "in the alphabet, {thing} is followed by {value}"]
    asks: ["Which letter comes after {thing} in the alphabet?", "What is the next letter after {thing}?"]
    asides: ["some surnames start with {value}", "{thing} and {value} both appear on a keyboard",
      "many theatres have a row {value}"]
    sources: ["the alphabet chart", "the dictionary", "the school primer"]
    checks: ["I just went through the alphabet", "I just wrote the alphabet out"]
    rows: [["A", "B", "C", "D"], ["B", "C", "A", "E"], ["C", "D", "B", "F"], ["D", "E", "F", "C"], ["E", "F", "G", "D"],
      ["G", "H", "F", "J"], ["L", "M", "N", "K"], ["M", "N", "L", "P"], ["P", "Q", "R", "O"], ["S", "T", "R", "V"],
      ["X", "Y", "Z", "W"], ["Y", "Z", "X", "W"]]
    weight: 0.9
  - id: units
    says: ["the number of {thing} is {value}", "there are {value} {thing}", "{value} is the number of {thing}"]
    asks: ["How many {thing}?", "Do you know the number of {thing}?", "What is the number of {thing}?"]
    asides: ["many towns have a bus numbered {value}", "a worksheet on {thing} is filed under number {value}",
      "{value} is some people's lucky number", "a quiz about {thing} was entered by {value} pupils"]
    sources: ["the reference table", "the textbook", "the encyclopedia"]
    checks: ["I just looked it up in a textbook", "I just asked a teacher"]
    rows: [["days in a week", "seven", "six", "eight"], ["months in a year", "twelve", "ten", "eleven"],
      ["hours in a day", "24", "20", "26"], ["minutes in an hour", "60", "50", "100"],
      ["seconds in a minute", "60", "30", "100"], ["centimetres in a metre", "100", "10", "50"],
      ["grams in a kilogram", "1000", "100", "500"], ["inches in a foot", "twelve", "ten", "sixteen"],
      ["eggs in a dozen", "twelve", "ten", "six"], ["years in a decade", "ten", "five", "twenty"],
      ["days in a common year", "365", "360", "356"], ["days in a leap year", "366", "365", "364"],
      ["weeks in a year", "52", "48", "60"], ["seasons in a year", "four", "three", "five"],
      ["metres in a kilometre", "1000", "100", "500"], ["millimetres in a centimetre", "ten", "five", "twelve"],
      ["cents in a dollar", "100", "50", "10"], ["feet in a yard", "three", "two", "four"],
      ["ounces in a pound", "16", "12", "20"], ["days in a fortnight", "14", "10", "20"],
      ["years in a millennium", "1000", "100", "500"], ["degrees in a right angle", "90", "45", "180"],
      ["degrees in a full circle", "360", "180", "300"], ["letters in the English alphabet", "26", "24", "28"],
      ["states in the USA", "50", "48", "52"], ["minutes in half an hour", "30", "20", "50"],
      ["items in a pair", "two", "three", "four"], ["days in January", "31", "30", "28"],
      ["days in June", "30", "31", "28"], ["rings on the Olympic flag", "five", "four", "six"],
      ["cards in a standard deck", "52", "48", "50"], ["faces on a cube", "six", "four", "eight"],
      ["wheels on a bicycle", "two", "three", "four"], ["musicians in a quartet", "four", "three", "five"],
      ["suits in a deck of cards", "four", "three", "five"], ["squares on a chessboard", "64", "48", "100"],
      ["chambers in the human heart", "four", "two", "three"], ["toes on a human foot", "five", "four", "six"],
      ["millilitres in a litre", "1000", "100", "500"]]
    weight: 1.6
  - id: shape-sides
    says: ["{thing} has {value} sides", "there are {value} sides on {thing}",
      "the number of sides on {thing} is {value}"]
    asks: ["How many sides does {thing} have?", "What is the number of sides on {thing}?"]
    findings: ["this figure is bounded by {value} straight lines", "it has {value} edges"]
    asides: ["some pencil cases hold {value} pencils", "there is a drawing of {thing} on page {value}",
      "a lesson on {thing} can include {value} exercises", "some rulers cost {value} dollars"]
    sources: ["the textbook", "the geometry chart", "the maths dictionary"]
    checks: ["I just drew one and counted", "I just counted them on a diagram"]
    rows: [["a triangle", "three", "four", "five"], ["a square", "four", "five", "six"],
      ["a pentagon", "five", "six", "seven"], ["a hexagon", "six", "five", "eight"],
      ["an octagon", "eight", "six", "seven"], ["a rectangle", "four", "three", "six"],
      ["a decagon", "ten", "eight", "twelve"], ["a heptagon", "seven", "six", "nine"],
      ["a rhombus", "four", "five", "three"], ["a parallelogram", "four", "six", "five"]]
    weight: 0.8
  - id: animal-legs
    says: ["{thing} has {value} legs", "there are {value} legs on {thing}", "the number of legs on {thing} is {value}"]
    asks: ["How many legs does {thing} have?", "What is the number of legs on {thing}?"]
    findings: ["this creature walks on {value} legs", "count its legs and you get {value}"]
    asides: ["the nature club has {value} members", "there is a picture of {thing} on page {value}",
      "the zoo has {value} cafes", "a film about {thing} won {value} awards"]
    sources: ["the field guide", "the animal encyclopedia", "my biology textbook"]
    checks: ["I just counted them in a clear photo", "I just asked a zoologist"]
    rows: [["a tarantula", "eight", "six", "ten"], ["a scorpion", "eight", "six", "ten"],
      ["an ant", "six", "ten", "four"], ["a bee", "six", "ten", "eight"], ["a beetle", "six", "four", "eight"],
      ["a fly", "six", "eight", "four"], ["a grasshopper", "six", "eight", "ten"], ["a dog", "four", "six", "two"],
      ["a horse", "four", "three", "two"], ["a cow", "four", "six", "two"], ["a cat", "four", "three", "six"],
      ["an elephant", "four", "three", "two"], ["a frog", "four", "two", "three"], ["a chicken", "two", "three", "six"],
      ["a penguin", "two", "three", "four"], ["an ostrich", "two", "three", "six"], ["a duck", "two", "three", "six"]]
    weight: 1.1
  - id: baby-animals
    says: ["a baby {thing} is called {value}", "{value} is a young {thing}",
      "the young of the {thing} is known as {value}"]
    asks: ["What is a baby {thing} called?", "What do you call a young {thing}?"]
    findings: ["each of its young is known as {value}", "the mother's newborn is {value}"]
    asides: ["{value} is a popular subject for photographs", "some picture books show both a grown {thing} and {value}",
      "{value} needs plenty of food", "children like to draw the {thing} and also {value}"]
    sources: ["the dictionary", "the animal encyclopedia", "the nature guide"]
    checks: ["I just asked a vet", "I just looked it up in a dictionary"]
    rows: [["dog", "a puppy", "a kitten", "a calf"], ["cat", "a kitten", "a puppy", "a foal"],
      ["cow", "a calf", "a foal", "a lamb"], ["sheep", "a lamb", "a calf", "a piglet"],
      ["horse", "a foal", "a calf", "a cub"], ["pig", "a piglet", "a lamb", "a cub"],
      ["goat", "a kid", "a lamb", "a foal"], ["duck", "a duckling", "a gosling", "a cygnet"],
      ["chicken", "a chick", "a duckling", "a cub"], ["lion", "a cub", "a calf", "a foal"],
      ["bear", "a cub", "a kid", "a calf"], ["kangaroo", "a joey", "a cub", "a lamb"],
      ["deer", "a fawn", "a foal", "a lamb"], ["goose", "a gosling", "a duckling", "a cygnet"],
      ["elephant", "a calf", "a cub", "a foal"], ["swan", "a cygnet", "a gosling", "a duckling"],
      ["whale", "a calf", "a cub", "a chick"]]
    weight: 1.1
  - id: animal-sounds
    says: ["the sound of {thing} is {value}", "{thing} lets out {value}", "{value} is the noise that {thing} makes"]
    asks: ["What sound does {thing} make?", "Which noise is {thing} known for?"]
    asides: ["{value} is easy to imitate", "a cartoon about {thing} may also include {value}",
      "{value} is sometimes used as a ringtone"]
    sources: ["the picture dictionary", "the animal encyclopedia", "the nature guide"]
    checks: ["I just listened to a recording", "I just heard one myself"]
    rows: [["a dog", "a bark", "a moo", "a quack"], ["a cat", "a meow", "a bark", "a neigh"],
      ["a duck", "a quack", "a hoot", "a moo"], ["a lion", "a roar", "a bleat", "a squeak"],
      ["a pig", "an oink", "a moo", "a cluck"], ["a horse", "a neigh", "a bleat", "a bark"],
      ["an owl", "a hoot", "a quack", "a roar"], ["a snake", "a hiss", "a bark", "a croak"],
      ["a bee", "a buzz", "a hoot", "a bleat"], ["a frog", "a croak", "a neigh", "a roar"],
      ["a sheep", "a bleat", "an oink", "a howl"], ["a wolf", "a howl", "a cluck", "a moo"],
      ["a mouse", "a squeak", "a roar", "a quack"], ["a hen", "a cluck", "a hoot", "a howl"],
      ["a donkey", "a bray", "a purr", "a croak"]]
    weight: 1.0
  - id: animal-classes
    says: ["{thing} is {value}", "biologists class {thing} as {value}", "{thing} counts as {value}",
      "in zoology, {thing} is classed as {value}"]
    asks: ["To what class of animals does {thing} belong?", "Which group of animals does {thing} belong to?",
      "How do biologists class {thing}?"]
    findings: ["zoologists class this creature as {value}", "this species counts as {value}"]
    asides: ["{value} appears on many logos", "a zoo may display both {thing} and {value}",
      "{value} can be hard to photograph", "stories about {thing} sometimes also feature {value}"]
    sources: ["the animal encyclopedia", "my biology textbook", "the field guide"]
    checks: ["I just asked a zoologist", "I just looked it up in a field guide"]
    rows: [["a dog", "a mammal", "a reptile", "an amphibian"], ["a horse", "a mammal", "a bird", "a reptile"],
      ["an elephant", "a mammal", "a reptile", "an amphibian"], ["a bat", "a mammal", "an amphibian", "a reptile"],
      ["a tiger", "a mammal", "a reptile", "an amphibian"], ["a rabbit", "a mammal", "a reptile", "an amphibian"],
      ["a monkey", "a mammal", "a bird", "a reptile"], ["a whale", "a mammal", "a reptile", "a fish"],
      ["a dolphin", "a mammal", "a reptile", "a fish"], ["an eagle", "a bird", "a mammal", "an insect"],
      ["an owl", "a bird", "an amphibian", "a mammal"], ["a parrot", "a bird", "an insect", "an amphibian"],
      ["a sparrow", "a bird", "a mammal", "an insect"], ["a snake", "a reptile", "a fish", "a mammal"],
      ["a crocodile", "a reptile", "a fish", "an amphibian"], ["a lizard", "a reptile", "a mammal", "an amphibian"],
      ["a tortoise", "a reptile", "a mammal", "a fish"], ["an iguana", "a reptile", "a mammal", "an amphibian"],
      ["a salmon", "a fish", "a reptile", "a mammal"], ["a shark", "a fish", "an amphibian", "a reptile"],
      ["a trout", "a fish", "a reptile", "a mammal"], ["a tuna", "a fish", "a reptile", "an amphibian"],
      ["a cod", "a fish", "a reptile", "a mammal"], ["an ant", "an insect", "an arachnid", "a reptile"],
      ["a butterfly", "an insect", "a reptile", "a bird"], ["a bee", "an insect", "a bird", "a reptile"],
      ["a beetle", "an insect", "an arachnid", "a bird"], ["a mosquito", "an insect", "an arachnid", "a reptile"],
      ["a frog", "an amphibian", "a mammal", "a fish"], ["a toad", "an amphibian", "a mammal", "a fish"],
      ["a salamander", "an amphibian", "a fish", "a mammal"], ["a newt", "an amphibian", "a reptile", "a mammal"]]
    weight: 1.5
  - id: animal-diets
    says: ["{thing} feeds mainly on {value}", "the main food of {thing} is {value}", "{thing} mostly eats {value}"]
    asks: ["What does {thing} mainly eat?", "What is the main food of {thing}?"]
    findings: ["its diet is mostly {value}", "this animal lives on {value}"]
    asides: ["many photographs show {value}", "books about {thing} often share a shelf with books about {value}",
      "scientists have written a lot about {value}"]
    sources: ["the animal encyclopedia", "the nature guide", "the zoo's fact sheet"]
    checks: ["I just asked a zookeeper", "I just looked it up in a field guide"]
    rows: [["a koala", "eucalyptus leaves", "bamboo", "insects"], ["a cow", "grass", "meat", "fish"],
      ["a lion", "meat", "grass", "fruit"], ["a butterfly", "nectar", "seeds", "wood"],
      ["a spider", "insects", "leaves", "seeds"], ["a blue whale", "krill", "seaweed", "seals"],
      ["a giraffe", "leaves", "meat", "insects"], ["a silkworm", "mulberry leaves", "ants", "nuts"],
      ["a termite", "wood", "fish", "nectar"], ["an osprey", "fish", "grass", "nuts"],
      ["a sheep", "grass", "worms", "eggs"], ["a tiger", "meat", "bamboo", "seeds"],
      ["a vampire bat", "blood", "grass", "seeds"]]
    weight: 0.9
  - id: animal-homes
    says: ["{thing} lives in {value}", "the home of {thing} is {value}", "{value} is where {thing} lives"]
    asks: ["Where does {thing} live?", "What is the home of {thing}?"]
    findings: ["this creature makes its home in {value}", "you will find it living in {value}"]
    asides: ["{value} appears in many paintings", "some picture books show {thing} on one page and {value} on another",
      "poems have been written about {value}"]
    sources: ["the nature guide", "the animal encyclopedia", "the picture dictionary"]
    checks: ["I just asked a zookeeper", "I just looked it up in a nature guide"]
    rows: [["a honeybee", "a hive", "a burrow", "a stable"], ["a wild rabbit", "a burrow", "a hive", "a web"],
      ["a farm horse", "a stable", "a kennel", "a coop"], ["a farm pig", "a sty", "a coop", "a hive"],
      ["a farm hen", "a coop", "a sty", "a kennel"], ["a polar bear", "the Arctic", "the Antarctic", "the jungle"],
      ["an octopus", "the sea", "the desert", "the forest"], ["a beaver", "a lodge", "a hive", "a web"],
      ["a wild kangaroo", "Australia", "Africa", "India"]]
    weight: 0.9
  - id: superlatives
    says: ["{thing} is {value}", "{value} is {thing}", "the title of {thing} goes to {value}"]
    asks: ["What is {thing}?", "Can you name {thing}?", "Do you know what {thing} is?"]
    findings: ["that distinction belongs to {value}", "the title goes to {value}"]
    asides: ["{value} has featured in documentaries",
      "quizzes that ask for {thing} often have another question on {value}",
      "{value} is mentioned in many school books", "a lot has been written about {value}"]
    sources: ["the encyclopedia", "the book of records", "the almanac"]
    checks: ["I just looked it up in an encyclopedia", "I just compared the published figures"]
    rows: [["the farthest planet from the Sun", "Neptune", "Uranus", "Saturn"],
      ["the hottest planet", "Venus", "Mars", "Jupiter"],
      ["the smallest ocean", "the Arctic Ocean", "the Atlantic", "the Indian Ocean"],
      ["the smallest country", "Vatican City", "Monaco", "Malta"],
      ["the hardest natural mineral", "diamond", "quartz", "topaz"],
      ["the largest island", "Greenland", "Iceland", "Madagascar"],
      ["the largest US state by area", "Alaska", "Texas", "California"],
      ["the largest country in South America", "Brazil", "Argentina", "Peru"],
      ["the largest rainforest", "the Amazon", "the Congo", "the Daintree"],
      ["the highest mountain in Africa", "Kilimanjaro", "Mount Kenya", "Table Mountain"]]
    weight: 1.3
  - id: planet-order
    says: ["the {thing} planet from the Sun is {value}", "{value} is the {thing} planet from the Sun",
      "counting out from the Sun, {value} comes {thing}"]
    asks: ["Which is the {thing} planet from the Sun?", "Counting from the Sun, which planet comes {thing}?"]
    asides: ["{value} appears on many posters", "the {thing} chapter of a story book may mention {value}",
      "{value} is roughly round"]
    sources: ["the astronomy book", "the chart of the solar system", "the encyclopedia"]
    checks: ["I just counted them on a chart", "I just asked at the planetarium"]
    rows: [["first", "Mercury", "Neptune", "Saturn"], ["second", "Venus", "Earth", "Jupiter"],
      ["third", "Earth", "Uranus", "Mars"], ["fourth", "Mars", "Earth", "Uranus"],
      ["fifth", "Jupiter", "Mars", "Saturn"], ["sixth", "Saturn", "Mars", "Jupiter"],
      ["seventh", "Uranus", "Mars", "Saturn"], ["eighth", "Neptune", "Venus", "Jupiter"]]
    weight: 0.7
  - id: element-symbols
    says: ["the symbol for {thing} is {value}", "{value} is the chemical symbol for {thing}",
      "chemists write {thing} as {value}", "{value} stands for {thing}"]
    asks: ["What is the chemical symbol for {thing}?", "Which symbol stands for {thing} in the periodic table?"]
    findings: ["chemists write this element as {value}", "in formulas it appears as {value}"]
    asides: ["{value} is quick to write", "a page about {thing} may have {value} printed in its margin",
      "{value} appears on some number plates"]
    sources: ["the periodic table", "my chemistry textbook", "the science dictionary"]
    checks: ["I just found it on the periodic table", "I just asked a chemistry teacher"]
    rows: [["oxygen", "O", "Ox", "Os"], ["hydrogen", "H", "He", "Hg"], ["carbon", "C", "Ca", "Co"],
      ["nitrogen", "N", "Ni", "Na"], ["silver", "Ag", "Au", "Si"], ["sodium", "Na", "So", "S"],
      ["helium", "He", "H", "Hg"], ["copper", "Cu", "Co", "Cr"], ["calcium", "Ca", "C", "Cl"],
      ["potassium", "K", "P", "Po"], ["lead", "Pb", "Le", "Li"], ["zinc", "Zn", "Zi", "Zr"],
      ["chlorine", "Cl", "Ch", "Cr"], ["magnesium", "Mg", "Mn", "Ma"], ["neon", "Ne", "N", "Ni"],
      ["sulfur", "S", "Su", "Si"]]
    weight: 1.1
  - id: states-of-matter
    says: ["at room temperature, {thing} is {value}", "{thing} is {value} at room temperature",
      "in an ordinary room you would find {thing} as {value}"]
    asks: ["What state of matter is {thing} at room temperature?",
      "At room temperature, is {thing} a solid, a liquid or a gas?"]
    asides: ["{value} can be kept in a jar", "a lesson on {thing} may be followed by one on how to weigh {value}",
      "{value} is made of tiny particles"]
    sources: ["my science textbook", "the chemistry data book", "the encyclopedia"]
    checks: ["I just asked a chemistry teacher", "I just looked it up in a data book"]
    rows: [["iron", "a solid", "a liquid", "a gas"], ["wood", "a solid", "a liquid", "a gas"],
      ["salt", "a solid", "a gas", "a liquid"], ["gold", "a solid", "a gas", "a liquid"],
      ["sugar", "a solid", "a liquid", "a gas"], ["chalk", "a solid", "a gas", "a liquid"],
      ["water", "a liquid", "a solid", "a gas"], ["milk", "a liquid", "a solid", "a gas"],
      ["olive oil", "a liquid", "a gas", "a solid"], ["vinegar", "a liquid", "a gas", "a solid"],
      ["helium", "a gas", "a solid", "a liquid"], ["hydrogen", "a gas", "a solid", "a liquid"]]
    weight: 1.0
  - id: body-organs
    says: ["the part of the body that {thing} is {value}", "{value} is the part that {thing}",
      "it is {value} that {thing}"]
    asks: ["Which part of the body {thing}?", "What is the body part that {thing}?"]
    findings: ["this job is done by {value}", "for that we rely on {value}"]
    asides: ["{value} is shown in most anatomy books",
      "students learn about the part that {thing} and, in another lesson, about {value}", "{value} is made of cells",
      "doctors sometimes examine {value}"]
    sources: ["my biology textbook", "the anatomy chart", "the medical encyclopedia"]
    checks: ["I just asked a doctor", "I just looked it up in an anatomy book"]
    rows: [["does our thinking", "the brain", "the heart", "the liver"],
      ["detects light", "the eye", "the ear", "the nose"], ["detects sound", "the ear", "the eye", "the tongue"],
      ["detects smells", "the nose", "the ear", "the elbow"],
      ["has the most taste buds", "the tongue", "the nose", "the ear"],
      ["protects the brain", "the skull", "the spine", "the pelvis"],
      ["makes bile", "the liver", "the heart", "the bladder"],
      ["stores urine", "the bladder", "the stomach", "the liver"],
      ["makes insulin", "the pancreas", "the spleen", "the heart"],
      ["joins the foot to the leg", "the ankle", "the wrist", "the elbow"],
      ["joins the hand to the arm", "the wrist", "the ankle", "the knee"],
      ["bends in the middle of the leg", "the knee", "the elbow", "the hip"],
      ["bends in the middle of the arm", "the elbow", "the knee", "the shoulder"],
      ["joins the head to the body", "the neck", "the waist", "the wrist"],
      ["churns food with acid", "the stomach", "the liver", "the heart"],
      ["protects the heart and lungs", "the rib cage", "the skull", "the pelvis"]]
    weight: 1.1
  - id: worn-on
    says: ["you wear {thing} on the {value}", "the {value} is where you wear {thing}",
      "the place to wear {thing} is the {value}"]
    asks: ["On which part of the body do you wear {thing}?", "Where on the body do you wear {thing}?"]
    asides: ["artists practise drawing the {value}", "shops that sell {thing} may also sell cream for the {value}",
      "doctors sometimes examine the {value}"]
    sources: ["the picture dictionary", "the clothing catalogue", "the encyclopedia"]
    checks: ["I just asked a shop assistant", "I just tried it myself"]
    rows: [["a hat", "head", "feet", "hands"], ["shoes", "feet", "hands", "head"],
      ["a watch", "wrist", "ankle", "neck"], ["a scarf", "neck", "ankle", "knee"], ["a belt", "waist", "neck", "wrist"],
      ["socks", "feet", "hands", "ears"], ["a helmet", "head", "knee", "waist"],
      ["a wedding ring", "finger", "wrist", "neck"], ["a tie", "neck", "wrist", "ankle"],
      ["mittens", "hands", "feet", "knees"], ["a crown", "head", "waist", "wrist"]]
    weight: 0.9
  - id: measuring
    says: ["{thing} measures {value}", "{value} is what {thing} measures", "you use {thing} to measure {value}"]
    asks: ["What does {thing} measure?", "What do you measure with {thing}?"]
    findings: ["this instrument tells you {value}", "it gives a reading of {value}"]
    asides: ["{value} is a common topic in school science",
      "a catalogue that lists {thing} may also have an article on {value}", "many books discuss {value}"]
    sources: ["my science textbook", "the dictionary", "the instrument catalogue"]
    checks: ["I just asked a science teacher", "I just read the instructions for one"]
    rows: [["a clock", "time", "length", "weight"], ["a ruler", "length", "weight", "time"],
      ["a bathroom scale", "weight", "height", "temperature"], ["a speedometer", "speed", "weight", "pressure"],
      ["a barometer", "air pressure", "distance", "weight"], ["a stopwatch", "time", "distance", "volume"],
      ["a rain gauge", "rainfall", "wind speed", "sunshine"], ["a voltmeter", "voltage", "weight", "speed"],
      ["an anemometer", "wind speed", "rainfall", "humidity"], ["a tape measure", "length", "temperature", "time"],
      ["an odometer", "distance", "temperature", "loudness"], ["an altimeter", "altitude", "speed", "time"]]
    weight: 0.9
  - id: unit-kinds
    says: ["the {thing} is a unit of {value}", "the {thing} measures {value}", "{value} is what the {thing} measures"]
    asks: ["What is the {thing} a unit of?", "Which quantity is measured by the {thing}?"]
    asides: ["{value} is a common exam topic", "pupils learn about the {thing} and, in another lesson, about {value}",
      "engineers often discuss {value}"]
    sources: ["the table of units", "my physics textbook", "the dictionary"]
    checks: ["I just asked a physics teacher", "I just looked it up in a table of units"]
    rows: [["metre", "length", "mass", "time"], ["kilogram", "mass", "length", "volume"],
      ["second", "time", "length", "force"], ["litre", "volume", "mass", "length"], ["watt", "power", "length", "mass"],
      ["newton", "force", "energy", "time"], ["joule", "energy", "force", "length"],
      ["hertz", "frequency", "mass", "volume"], ["kelvin", "temperature", "pressure", "time"],
      ["mile", "distance", "weight", "time"], ["ampere", "electric current", "mass", "temperature"],
      ["acre", "area", "volume", "weight"]]
    weight: 0.9
  - id: fields-of-study
    says: ["{thing} is the study of {value}", "in {thing} you study {value}", "the subject of {thing} is {value}"]
    asks: ["What is {thing} the study of?", "What do you study in {thing}?"]
    findings: ["this science deals with {value}", "its students investigate {value}"]
    asides: ["many books have been written about {value}", "some teachers of {thing} enjoy films about {value}",
      "radio shows often discuss {value}", "students of {thing} sometimes chat about {value}"]
    sources: ["the dictionary", "the university prospectus", "the encyclopedia"]
    checks: ["I just asked a lecturer", "I just looked it up in a dictionary"]
    rows: [["biology", "living things", "stars", "numbers"], ["astronomy", "stars and planets", "rocks", "insects"],
      ["geology", "rocks", "animals", "languages"], ["botany", "plants", "birds", "stars"],
      ["zoology", "animals", "plants", "rocks"], ["history", "the past", "the weather", "the body"],
      ["meteorology", "the weather", "metals", "insects"], ["psychology", "the mind", "the soil", "the sea"],
      ["linguistics", "language", "money", "light"], ["entomology", "insects", "words", "fish"],
      ["ornithology", "birds", "teeth", "mountains"], ["cardiology", "the heart", "the skin", "the brain"],
      ["seismology", "earthquakes", "clouds", "dreams"], ["genetics", "heredity", "volcanoes", "tides"],
      ["geometry", "shapes", "rocks", "maps"], ["dermatology", "the skin", "the heart", "the eye"]]
    weight: 1.0
  - id: colour-mixing
    says: ["{thing} paint make {value}", "mixing {thing} paint gives {value}",
      "{value} is what you get from {thing} paint"]
    asks: ["What colour do {thing} paint make?", "What do you get by mixing {thing} paint?"]
    findings: ["stir the two together and you get {value}", "the blend comes out {value}"]
    asides: ["{value} is a popular colour for coats", "{thing} paint can be stored in a box that is {value}",
      "many flags and logos use {value}"]
    sources: ["the colour chart", "my art book", "the painting manual"]
    checks: ["I just mixed some", "I just tried it on my palette"]
    rows: [["blue and yellow", "green", "purple", "orange"], ["red and yellow", "orange", "green", "purple"],
      ["red and blue", "purple", "green", "orange"], ["red and white", "pink", "brown", "grey"],
      ["black and white", "grey", "brown", "blue"]]
    weight: 0.6
  - id: colours
    says: ["{thing} is {value}", "the colour of {thing} is {value}", "{value} is the colour of {thing}",
      "{thing} looks {value}"]
    asks: ["What colour is {thing}?", "What is the colour of {thing}?"]
    asides: ["{value} is a popular colour for mugs", "a picture of {thing} looks good in a frame that is {value}",
      "{value} is often in fashion", "some books about {thing} have covers that are {value}"]
    sources: ["the picture dictionary", "the encyclopedia", "the illustrated guide"]
    checks: ["I just looked at a clear photo", "I just had a look in good light"]
    rows: [["a ripe banana", "yellow", "blue", "red"], ["a ripe strawberry", "red", "green", "blue"],
      ["fresh spinach", "green", "red", "white"], ["milk", "white", "green", "pink"],
      ["a lemon", "yellow", "purple", "red"], ["dark chocolate", "brown", "white", "green"],
      ["healthy grass", "green", "blue", "red"], ["a clear daytime sky", "blue", "green", "yellow"],
      ["coal", "black", "white", "red"], ["a ruby", "red", "green", "blue"], ["a flamingo", "pink", "blue", "green"],
      ["a typical carrot", "orange", "blue", "pink"], ["a ripe tomato", "red", "blue", "white"],
      ["a crow", "black", "white", "yellow"], ["broccoli", "green", "red", "yellow"],
      ["a pumpkin", "orange", "blue", "purple"], ["a buttercup", "yellow", "red", "blue"],
      ["an elephant", "grey", "green", "orange"], ["an amethyst", "purple", "orange", "red"],
      ["a London bus", "red", "yellow", "green"], ["a New York taxi", "yellow", "black", "red"],
      ["table salt", "white", "brown", "yellow"], ["a Smurf", "blue", "green", "red"],
      ["Shrek", "green", "blue", "orange"]]
    weight: 1.3
  - id: food-source
    says: ["{thing} is made from {value}", "{thing} is produced from {value}", "you need {value} to make {thing}",
      "the main ingredient of {thing} is {value}"]
    asks: ["What is {thing} made from?", "What is the main ingredient of {thing}?"]
    findings: ["producers start with {value}", "its raw material is {value}"]
    asides: ["most supermarkets can supply {value}", "shops that sell {thing} often also sell {value}",
      "many recipes call for {value}", "{thing} and {value} can share a shopping basket"]
    sources: ["the cookbook", "the ingredients list", "the food encyclopedia"]
    checks: ["I just asked a chef", "I just read the packet"]
    rows: [["wine", "grapes", "barley", "olives"], ["tofu", "soybeans", "rice", "potatoes"],
      ["guacamole", "avocados", "peas", "cucumbers"], ["hummus", "chickpeas", "almonds", "corn"],
      ["ketchup", "tomatoes", "beetroot", "cherries"], ["popcorn", "corn", "rice", "oats"],
      ["butter", "cream", "eggs", "flour"], ["bread", "flour", "rice", "cheese"], ["yoghurt", "milk", "eggs", "oats"],
      ["sauerkraut", "cabbage", "onions", "carrots"], ["risotto", "rice", "pasta", "lentils"],
      ["porridge", "oats", "beans", "potatoes"], ["marzipan", "almonds", "walnuts", "coconut"],
      ["meringue", "egg whites", "cream", "flour"], ["caramel", "sugar", "cocoa", "flour"],
      ["tahini", "sesame seeds", "peanuts", "chickpeas"], ["polenta", "cornmeal", "rice", "potatoes"],
      ["sake", "rice", "grapes", "apples"], ["coleslaw", "cabbage", "spinach", "potatoes"],
      ["lemonade", "lemons", "apples", "grapes"]]
    weight: 1.2
  - id: animal-products
    says: ["we get {thing} from {value}", "{value} give us {thing}", "it is {value} that give us {thing}"]
    asks: ["Which animals give us {thing}?", "From which animals do we get {thing}?"]
    findings: ["it is produced by {value}", "farmers obtain it from {value}"]
    asides: ["children like to draw {value}", "shops that sell {thing} may also sell cards with {value} on them",
      "{value} appear in many stories"]
    sources: ["the farming handbook", "the encyclopedia", "the dictionary"]
    checks: ["I just asked a farmer", "I just looked it up in an encyclopedia"]
    rows: [["honey", "bees", "wasps", "ants"], ["beef", "cattle", "pigs", "sheep"], ["pork", "pigs", "cows", "goats"],
      ["silk", "silkworms", "bees", "snails"], ["mutton", "sheep", "pigs", "ducks"],
      ["venison", "deer", "rabbits", "geese"], ["bacon", "pigs", "sheep", "horses"],
      ["pearls", "oysters", "crabs", "sharks"], ["cashmere", "goats", "rabbits", "horses"]]
    weight: 0.8
  - id: food-groups
    says: ["{thing} is a kind of {value}", "{thing} is a type of {value}",
      "{value} is the kind of food that {thing} is"]
    asks: ["What kind of food is {thing}?", "What type of food is {thing}?"]
    asides: ["{value} is sold in most supermarkets", "shops that sell {thing} often have a shelf of {value}",
      "many people enjoy {value}", "cookbooks may mention {thing} in one chapter and {value} in another"]
    sources: ["the food encyclopedia", "the cookbook", "the dictionary"]
    checks: ["I just asked a chef", "I just asked the grocer"]
    rows: [["cheddar", "cheese", "fish", "bread"], ["mozzarella", "cheese", "pasta", "bread"],
      ["brie", "cheese", "pasta", "fish"], ["feta", "cheese", "bread", "pasta"], ["gouda", "cheese", "fish", "bread"],
      ["spaghetti", "pasta", "cheese", "fruit"], ["penne", "pasta", "fish", "cheese"],
      ["macaroni", "pasta", "cheese", "fruit"], ["fusilli", "pasta", "cheese", "fruit"],
      ["a mango", "fruit", "cheese", "meat"], ["a peach", "fruit", "bread", "cheese"],
      ["a pear", "fruit", "bread", "meat"], ["an apricot", "fruit", "cheese", "meat"],
      ["salmon", "fish", "pasta", "fruit"], ["cod", "fish", "fruit", "cheese"], ["haddock", "fish", "cheese", "fruit"],
      ["mackerel", "fish", "cheese", "pasta"], ["a baguette", "bread", "fish", "soup"],
      ["ciabatta", "bread", "soup", "fish"], ["naan", "bread", "soup", "fish"], ["pitta", "bread", "fish", "soup"],
      ["minestrone", "soup", "cake", "cheese"], ["gazpacho", "soup", "cheese", "bread"],
      ["borscht", "soup", "bread", "cheese"], ["ham", "meat", "fruit", "pasta"], ["veal", "meat", "cheese", "fruit"],
      ["steak", "meat", "pasta", "cheese"]]
    weight: 1.3
  - id: categories
    says: ["{thing} is a kind of {value}", "{thing} is a type of {value}",
      "{value} is the group that {thing} belongs to"]
    asks: ["What kind of thing is {thing}?", "What is {thing} a type of?"]
    asides: ["'{value}' often appears in crosswords",
      "some picture books show {thing} ten pages before the word '{value}'",
      "'{value}' is a word that children learn at school"]
    sources: ["the dictionary", "the encyclopedia", "the picture dictionary"]
    checks: ["I just looked it up in a dictionary", "I just asked a librarian"]
    rows: [["a birch", "tree", "metal", "fish"], ["a maple", "tree", "metal", "fish"],
      ["a willow", "tree", "metal", "bird"], ["a tulip", "flower", "rock", "fish"],
      ["a daisy", "flower", "rock", "fish"], ["a daffodil", "flower", "fish", "insect"],
      ["an orchid", "flower", "insect", "rock"], ["a poodle", "dog", "bird", "cat"],
      ["a beagle", "dog", "bird", "horse"], ["a spaniel", "dog", "horse", "bird"],
      ["a dachshund", "dog", "cat", "horse"], ["the waltz", "dance", "food", "hat"],
      ["the tango", "dance", "food", "boat"], ["the foxtrot", "dance", "hat", "boat"],
      ["a canoe", "boat", "tree", "car"], ["a kayak", "boat", "tree", "hat"], ["a yacht", "boat", "tree", "hat"],
      ["copper", "metal", "fabric", "wood"], ["aluminium", "metal", "gas", "wood"], ["zinc", "metal", "gas", "fabric"],
      ["denim", "fabric", "wood", "rock"], ["velvet", "fabric", "rock", "metal"], ["satin", "fabric", "metal", "rock"],
      ["granite", "rock", "fabric", "metal"], ["limestone", "rock", "metal", "fabric"],
      ["basalt", "rock", "tree", "metal"], ["a cobra", "snake", "fish", "bird"], ["a viper", "snake", "spider", "bird"],
      ["an anaconda", "snake", "spider", "bird"], ["a beret", "hat", "boat", "shoe"],
      ["a sombrero", "hat", "shoe", "dance"], ["a fedora", "hat", "shoe", "dance"],
      ["a sofa", "furniture", "clothing", "vehicle"], ["a wardrobe", "furniture", "vehicle", "food"],
      ["a cumulus", "cloud", "fish", "tree"], ["a cirrus", "cloud", "fish", "rock"]]
    weight: 1.5
  - id: made-of
    says: ["{thing} is usually made of {value}", "{value} is the usual material for {thing}",
      "to make {thing} you normally use {value}"]
    asks: ["What is {thing} usually made of?", "Which material is normally used for {thing}?"]
    findings: ["the usual material is {value}", "makers mostly use {value}"]
    asides: ["{value} has been studied by engineers", "a catalogue that shows {thing} may also have a page on {value}",
      "{value} has many uses", "shops that sell {thing} may also stock things made of {value}"]
    sources: ["the encyclopedia", "the design textbook", "the guide to materials"]
    checks: ["I just asked someone who makes them", "I just examined one closely"]
    rows: [["a car tyre", "rubber", "glass", "wood"], ["a candle", "wax", "clay", "glass"],
      ["a newspaper", "paper", "cloth", "plastic"], ["a brick", "clay", "wax", "rubber"],
      ["a nail", "steel", "rubber", "paper"], ["a pencil lead", "graphite", "lead", "iron"],
      ["an igloo", "snow", "wood", "stone"], ["a pair of jeans", "denim", "silk", "leather"],
      ["a matchstick", "wood", "steel", "glass"], ["a drinks can", "aluminium", "glass", "wood"],
      ["a Lego brick", "plastic", "wood", "clay"], ["a saddle", "leather", "glass", "paper"],
      ["a T-shirt", "cotton", "leather", "rubber"], ["a violin", "wood", "brass", "glass"],
      ["a trumpet", "brass", "wood", "clay"]]
    weight: 1.0
  - id: tools
    says: ["the tool for {thing} is {value}", "{value} is used for {thing}", "for {thing} you need {value}",
      "{value} is the right thing for {thing}"]
    asks: ["Which tool is used for {thing}?", "What do you use for {thing}?", "What do I need for {thing}?"]
    findings: ["for this job, reach for {value}", "the work is best done with {value}"]
    asides: ["{value} can last for years", "videos about {thing} sometimes carry adverts for {value}",
      "{value} can be bought online", "people who enjoy {thing} may also own {value}"]
    sources: ["the household manual", "the shop's catalogue", "the picture dictionary"]
    checks: ["I just tried it myself", "I just asked at the hardware shop"]
    rows: [["cutting planks", "a saw", "a hammer", "a trowel"], ["sweeping floors", "a broom", "a ladle", "a chisel"],
      ["digging holes", "a spade", "a rake", "a whisk"], ["serving soup", "a ladle", "a fork", "a grater"],
      ["boiling water", "a kettle", "a toaster", "a sieve"], ["turning screws", "a screwdriver", "a mallet", "a file"],
      ["draining pasta", "a colander", "a whisk", "a peeler"], ["chopping logs", "an axe", "a rake", "a trowel"],
      ["gathering leaves", "a rake", "a drill", "a saw"], ["beating eggs", "a whisk", "a ladle", "a peeler"],
      ["cutting grass", "a lawnmower", "a shovel", "a hose"], ["unlocking a door", "a key", "a spoon", "a comb"],
      ["rubbing out pencil marks", "an eraser", "a ruler", "a stapler"],
      ["drawing straight lines", "a ruler", "a sponge", "a stapler"],
      ["tightening nuts", "a wrench", "a saw", "a brush"], ["smoothing creased shirts", "an iron", "a kettle", "a mop"],
      ["looking at stars", "a telescope", "a microscope", "a periscope"],
      ["looking at cells", "a microscope", "a telescope", "a stethoscope"],
      ["listening to a heartbeat", "a stethoscope", "a telescope", "a thermometer"],
      ["opening wine bottles", "a corkscrew", "a grater", "a whisk"], ["shaving", "a razor", "a comb", "a sponge"],
      ["flattening pastry", "a rolling pin", "a sieve", "a ladle"],
      ["shredding cheese", "a grater", "a whisk", "a funnel"],
      ["measuring angles", "a protractor", "a thermometer", "a stopwatch"],
      ["boring holes in a wall", "a drill", "a saw", "a rake"]]
    weight: 1.3
  - id: places
    says: ["you go to {value} to {thing}", "the place to {thing} is {value}", "{value} is where people {thing}"]
    asks: ["Where do you go to {thing}?", "What is the place where people {thing}?"]
    asides: ["{value} usually employs several people", "people who want to {thing} may pass {value} on the way",
      "{value} needs regular cleaning", "many buses stop near {value}"]
    sources: ["the picture dictionary", "the town guide", "the visitor's handbook"]
    checks: ["I just asked at the information desk", "I just went there myself"]
    rows: [["catch a plane", "an airport", "a harbour", "a stadium"],
      ["buy fresh bread", "a bakery", "a pharmacy", "a library"],
      ["collect medicine", "a pharmacy", "a florist", "a garage"], ["watch a new film", "a cinema", "a bank", "a gym"],
      ["see lions and zebras", "a zoo", "a library", "a bakery"], ["deposit money", "a bank", "a museum", "a cinema"],
      ["have an operation", "a hospital", "a hotel", "a school"],
      ["send a parcel", "a post office", "a theatre", "a gym"], ["lift weights", "a gym", "a cafe", "a library"],
      ["see ancient objects", "a museum", "a supermarket", "a garage"],
      ["get a car repaired", "a garage", "a pharmacy", "a theatre"],
      ["watch a play", "a theatre", "a factory", "a bank"],
      ["rent a room for the night", "a hotel", "a museum", "a bakery"],
      ["order dinner", "a restaurant", "a bank", "a post office"],
      ["catch a train", "a station", "a harbour", "a farm"]]
    weight: 1.0
  - id: instrument-family
    says: ["{thing} is a {value} instrument", "{thing} belongs to the {value} family",
      "the {value} family includes {thing}"]
    asks: ["Which family of instruments is {thing} in?", "What kind of instrument is {thing}?"]
    asides: ["{value} players rehearse often", "people who play {thing} often have friends in the {value} section",
      "many schools employ a {value} teacher"]
    sources: ["my music book", "the orchestra guide", "the music dictionary"]
    checks: ["I just asked a music teacher", "I just looked it up in a music dictionary"]
    rows: [["the violin", "string", "brass", "woodwind"], ["the trumpet", "brass", "string", "percussion"],
      ["the flute", "woodwind", "string", "percussion"], ["the drum", "percussion", "brass", "string"],
      ["the cello", "string", "woodwind", "brass"], ["the clarinet", "woodwind", "brass", "string"],
      ["the tuba", "brass", "woodwind", "string"], ["the guitar", "string", "percussion", "brass"],
      ["the harp", "string", "woodwind", "brass"], ["the viola", "string", "woodwind", "percussion"],
      ["the banjo", "string", "percussion", "brass"], ["the trombone", "brass", "string", "percussion"],
      ["the French horn", "brass", "percussion", "woodwind"], ["the oboe", "woodwind", "string", "brass"],
      ["the bassoon", "woodwind", "brass", "percussion"], ["the xylophone", "percussion", "brass", "woodwind"],
      ["the tambourine", "percussion", "brass", "string"], ["the triangle", "percussion", "string", "woodwind"]]
    weight: 1.1
  - id: instrument-strings
    says: ["{thing} has {value} strings", "there are {value} strings on {thing}",
      "the number of strings on {thing} is {value}"]
    asks: ["How many strings does {thing} have?", "What is the number of strings on {thing}?"]
    asides: ["some music lessons start at {value} o'clock", "some children first hear {thing} at the age of {value}",
      "a short concert may have {value} songs"]
    sources: ["my music book", "the orchestra guide", "the maker's catalogue"]
    checks: ["I just picked one up and counted", "I just asked a music teacher"]
    rows: [["a violin", "four", "five", "six"], ["a standard guitar", "six", "five", "seven"],
      ["a cello", "four", "three", "six"], ["a ukulele", "four", "five", "seven"]]
    weight: 0.5
  - id: makers
    says: ["{thing} is made by {value}", "{value} makes {thing}", "the company behind {thing} is {value}"]
    asks: ["Which company makes {thing}?", "Who makes {thing}?", "Which company is behind {thing}?"]
    findings: ["it is a product of {value}", "the manufacturer is {value}"]
    asides: ["{value} is often in the business news", "some fans of {thing} have applied for jobs at {value}",
      "{value} spends a lot on advertising", "magazines that review {thing} also write about {value}"]
    sources: ["the buyer's guide", "the trade directory", "the product's official page"]
    checks: ["I just read the label", "I just checked the official website"]
    rows: [["the iPhone", "Apple", "Samsung", "Nokia"], ["the PlayStation", "Sony", "Nintendo", "Sega"],
      ["the Kindle", "Amazon", "Google", "Dell"], ["the Corolla", "Toyota", "Honda", "Ford"],
      ["the Big Mac", "McDonald's", "Subway", "Wendy's"], ["Photoshop", "Adobe", "Oracle", "Canon"],
      ["the Game Boy", "Nintendo", "Sega", "Atari"], ["the Mustang", "Ford", "Volvo", "Fiat"],
      ["Gmail", "Google", "Yahoo", "Microsoft"], ["the Barbie doll", "Mattel", "Lego", "Hasbro"],
      ["the Xbox", "Microsoft", "Sony", "Sega"], ["the iPad", "Apple", "Dell", "Sony"],
      ["the Galaxy phone", "Samsung", "Apple", "Nokia"], ["the Civic", "Honda", "Toyota", "Ford"],
      ["the Model S", "Tesla", "Ford", "BMW"], ["Excel", "Microsoft", "Adobe", "Google"],
      ["the Chrome browser", "Google", "Apple", "Mozilla"], ["the Whopper", "Burger King", "KFC", "Subway"],
      ["the Air Jordan shoe", "Nike", "Adidas", "Puma"], ["the 747", "Boeing", "Airbus", "Cessna"],
      ["the Prius", "Toyota", "Nissan", "Honda"]]
    weight: 1.2
  - id: music-makers
    says: ["{thing} is by {value}", "{thing} is the work of {value}", "{value} gave us {thing}"]
    asks: ["Who is {thing} by?", "Who gave us {thing}?", "Whose music is {thing}?"]
    findings: ["the music was composed by {value}", "we owe this piece to {value}"]
    asides: ["many people enjoy listening to {value}", "stations that play {thing} also play music by {value}",
      "books have been written about {value}", "some fans of {thing} also admire {value}"]
    sources: ["the guide to music", "the record sleeve", "the library catalogue"]
    checks: ["I just read the credits", "I just asked a music teacher"]
    rows: [["the Moonlight Sonata", "Beethoven", "Chopin", "Haydn"], ["The Magic Flute", "Mozart", "Verdi", "Bach"],
      ["The Four Seasons", "Vivaldi", "Handel", "Liszt"], ["Hey Jude", "the Beatles", "the Kinks", "Queen"],
      ["Bohemian Rhapsody", "Queen", "ABBA", "Genesis"], ["Thriller", "Michael Jackson", "Prince", "Madonna"],
      ["Jailhouse Rock", "Elvis Presley", "Buddy Holly", "Johnny Cash"], ["Purple Rain", "Prince", "Sting", "Cher"],
      ["the Brandenburg Concertos", "Bach", "Brahms", "Wagner"], ["Mamma Mia", "ABBA", "Blondie", "Oasis"],
      ["Swan Lake", "Tchaikovsky", "Mozart", "Chopin"], ["The Nutcracker", "Tchaikovsky", "Verdi", "Bach"],
      ["Dancing Queen", "ABBA", "Queen", "Blondie"], ["Yellow Submarine", "the Beatles", "the Who", "the Kinks"],
      ["Imagine", "John Lennon", "Bob Dylan", "Elton John"],
      ["the Ode to Joy symphony", "Beethoven", "Mozart", "Vivaldi"]]
    weight: 1.0
  - id: authors
    says: ["{thing} was written by {value}", "{value} wrote {thing}", "the author of {thing} is {value}",
      "{thing} is a work by {value}"]
    asks: ["Who wrote {thing}?", "Who is the author of {thing}?", "Which writer gave us {thing}?"]
    findings: ["this is a work by {value}", "every page of it is by {value}"]
    asides: ["most libraries have books by {value}", "many readers of {thing} also enjoy {value}",
      "{value} has been widely translated", "shops that sell {thing} also stock {value}"]
    sources: ["the library catalogue", "the title page", "the guide to literature"]
    checks: ["I just looked at the cover", "I just asked a librarian"]
    rows: [["Hamlet", "Shakespeare", "Dickens", "Milton"], ["Macbeth", "Shakespeare", "Marlowe", "Keats"],
      ["A Christmas Carol", "Charles Dickens", "Oscar Wilde", "Lewis Carroll"],
      ["Tom Sawyer", "Mark Twain", "Jack London", "Herman Melville"], ["the Odyssey", "Homer", "Virgil", "Plato"],
      ["Frankenstein", "Mary Shelley", "Bram Stoker", "Jane Austen"],
      ["Moby-Dick", "Herman Melville", "Mark Twain", "Jack London"],
      ["Matilda", "Roald Dahl", "Dr. Seuss", "Enid Blyton"],
      ["The Cat in the Hat", "Dr. Seuss", "Roald Dahl", "Beatrix Potter"],
      ["Alice in Wonderland", "Lewis Carroll", "J. M. Barrie", "A. A. Milne"],
      ["The Great Gatsby", "F. Scott Fitzgerald", "Ernest Hemingway", "John Steinbeck"],
      ["To Kill a Mockingbird", "Harper Lee", "Toni Morrison", "Mark Twain"],
      ["the Divine Comedy", "Dante", "Homer", "Petrarch"],
      ["The Old Man and the Sea", "Ernest Hemingway", "John Steinbeck", "Herman Melville"]]
    weight: 1.2
  - id: painters
    says: ["{thing} was painted by {value}", "{value} painted {thing}", "{thing} is the work of {value}"]
    asks: ["Who painted {thing}?", "Which artist painted {thing}?"]
    findings: ["the canvas is the work of {value}", "the artist behind it is {value}"]
    asides: ["many books have been written about {value}",
      "shops that sell prints of {thing} also sell calendars of {value}", "{value} is studied in art schools"]
    sources: ["the gallery's catalogue", "my art book", "the encyclopedia"]
    checks: ["I just read the gallery's label", "I just asked an art teacher"]
    rows: [["The Scream", "Munch", "Van Gogh", "Klimt"], ["the Water Lilies series", "Monet", "Degas", "Picasso"],
      ["The Night Watch", "Rembrandt", "Vermeer", "Rubens"],
      ["Girl with a Pearl Earring", "Vermeer", "Rembrandt", "Monet"],
      ["The Persistence of Memory", "Dali", "Picasso", "Matisse"]]
    weight: 0.8
  - id: firsts
    says: ["the person who {thing} was {value}", "{value} {thing}", "it was {value} who {thing}"]
    asks: ["Who {thing}?", "Can you name the person who {thing}?"]
    findings: ["the credit for this belongs to {value}", "this was the achievement of {value}"]
    asides: ["many portraits show {value}", "quizzes that ask who {thing} often have another question on {value}",
      "books have been written about {value}", "{value} is a well-known name"]
    sources: ["my history textbook", "the encyclopedia", "the museum's guide"]
    checks: ["I just asked a history teacher", "I just looked it up in an encyclopedia"]
    rows: [["first travelled into space", "Yuri Gagarin", "Neil Armstrong", "John Glenn"],
      ["gave the Gettysburg Address", "Abraham Lincoln", "George Washington", "Ulysses Grant"],
      ["became South Africa's first black president", "Nelson Mandela", "Desmond Tutu", "Kofi Annan"],
      ["led the Salt March in India", "Gandhi", "Nehru", "Tagore"],
      ["invented the World Wide Web", "Tim Berners-Lee", "Bill Gates", "Steve Jobs"],
      ["built the first printing press in Europe", "Gutenberg", "Galileo", "Copernicus"],
      ["invented dynamite", "Alfred Nobel", "Thomas Edison", "James Watt"],
      ["founded Amazon", "Jeff Bezos", "Bill Gates", "Elon Musk"]]
    weight: 1.1
  - id: years
    says: ["{thing} in {value}", "the year when {thing} was {value}", "it was in {value} that {thing}"]
    asks: ["What was the year when {thing}?", "Do you know the year in which {thing}?"]
    findings: ["this took place in {value}", "the event dates from {value}"]
    asides: ["some library card numbers end in {value}", "a book that tells how {thing} has the shelf number {value}",
      "many children were born in {value}"]
    sources: ["my history textbook", "the encyclopedia", "the museum's timeline"]
    checks: ["I just asked a history teacher", "I just looked it up in an encyclopedia"]
    rows: [["the First World War began", "1914", "1918", "1905"], ["the First World War ended", "1918", "1914", "1921"],
      ["people first landed on the Moon", "1969", "1959", "1975"], ["the Titanic sank", "1912", "1905", "1921"],
      ["the US Declaration of Independence was adopted", "1776", "1789", "1812"],
      ["the French Revolution began", "1789", "1776", "1815"],
      ["the Battle of Hastings was fought", "1066", "1215", "1166"]]
    weight: 0.8
  - id: famous-for
    says: ["{thing} was {value}", "{thing} is remembered as {value}", "history knows {thing} as {value}"]
    asks: ["What was {thing} by profession?", "What is {thing} remembered as?"]
    findings: ["history remembers this person as {value}", "this person made a name as {value}"]
    asides: ["many children dream of being {value}", "an admirer of {thing} may grow up to be {value}",
      "the hero of many a novel is {value}"]
    sources: ["the encyclopedia", "the biographical dictionary", "my history textbook"]
    checks: ["I just read a biography", "I just asked a history teacher"]
    rows: [["Mozart", "a composer", "a painter", "a chemist"], ["Beethoven", "a composer", "a chemist", "a painter"],
      ["Chopin", "a composer", "a painter", "a chemist"], ["Bach", "a composer", "a painter", "a chemist"],
      ["Van Gogh", "a painter", "an explorer", "a composer"], ["Monet", "a painter", "a composer", "an explorer"],
      ["Rembrandt", "a painter", "a doctor", "an explorer"], ["Frida Kahlo", "a painter", "an explorer", "a composer"],
      ["Albert Einstein", "a scientist", "an actor", "a painter"],
      ["Louis Pasteur", "a scientist", "an actor", "a painter"],
      ["Charles Dickens", "a writer", "a sculptor", "a composer"],
      ["Jane Austen", "a writer", "a chemist", "a sculptor"],
      ["Agatha Christie", "a writer", "a chemist", "a composer"], ["Plato", "a philosopher", "a painter", "a sailor"],
      ["Socrates", "a philosopher", "a painter", "a sailor"], ["Confucius", "a philosopher", "a composer", "a painter"],
      ["Magellan", "an explorer", "an actor", "a composer"],
      ["Roald Amundsen", "an explorer", "a composer", "a painter"],
      ["Florence Nightingale", "a nurse", "a painter", "a singer"],
      ["Muhammad Ali", "a boxer", "a painter", "a chemist"]]
    weight: 1.1
  - id: sport-terms
    says: ["{thing} belongs to {value}", "{value} is the sport with {thing}", "you find {thing} in {value}"]
    asks: ["Which sport has {thing}?", "In which sport would you find {thing}?"]
    findings: ["this is a term from {value}", "you meet it in {value}"]
    asides: ["{value} has many fans", "people who have heard of {thing} may also watch {value}",
      "{value} is often shown on television", "books that explain {thing} are shelved near books on {value}"]
    sources: ["the sports encyclopedia", "the official rule book", "the dictionary"]
    checks: ["I just asked a coach", "I just looked it up in the rules"]
    rows: [["a home run", "baseball", "soccer", "hockey"], ["a hole in one", "golf", "tennis", "rugby"],
      ["a touchdown", "American football", "baseball", "tennis"], ["a shuttlecock", "badminton", "squash", "golf"],
      ["a puck", "ice hockey", "basketball", "cricket"], ["a wicket-keeper", "cricket", "rugby", "tennis"],
      ["a scrum", "rugby", "golf", "swimming"], ["a corner kick", "soccer", "tennis", "baseball"],
      ["the backstroke", "swimming", "cycling", "boxing"], ["an uppercut", "boxing", "rowing", "golf"],
      ["a putter", "golf", "hockey", "cricket"], ["a quarterback", "American football", "basketball", "soccer"],
      ["a peloton", "cycling", "swimming", "archery"], ["a quiver of arrows", "archery", "fencing", "rowing"]]
    weight: 1.0
  - id: athletes
    says: ["{thing} is known for {value}", "the sport of {thing} is {value}", "{value} made {thing} famous"]
    asks: ["Which sport is {thing} known for?", "What sport made {thing} famous?"]
    findings: ["this star made a career in {value}", "this champion's sport is {value}"]
    asides: ["{value} is good exercise", "some fans of {thing} also watch {value}",
      "many towns have a club for {value}"]
    sources: ["the sports encyclopedia", "the official biography", "the sports almanac"]
    checks: ["I just watched the old footage", "I just asked a sports reporter"]
    rows: [["Lionel Messi", "soccer", "tennis", "basketball"], ["Serena Williams", "tennis", "golf", "swimming"],
      ["Tiger Woods", "golf", "tennis", "boxing"], ["Usain Bolt", "sprinting", "swimming", "cycling"],
      ["Michael Phelps", "swimming", "rowing", "sprinting"], ["Roger Federer", "tennis", "golf", "skiing"],
      ["Mike Tyson", "boxing", "baseball", "rugby"], ["Babe Ruth", "baseball", "basketball", "golf"],
      ["Simone Biles", "gymnastics", "tennis", "swimming"], ["Pele", "soccer", "boxing", "cricket"],
      ["Wayne Gretzky", "ice hockey", "baseball", "golf"]]
    weight: 0.9
  - id: dish-origins
    says: ["{thing} comes from {value}", "{value} is the home of {thing}", "{thing} is a speciality of {value}"]
    asks: ["Which country does {thing} come from?", "Which country is known as the home of {thing}?"]
    findings: ["the dish was first made in {value}", "it is a native speciality of {value}"]
    asides: ["{value} is a popular holiday destination", "some people who love {thing} have pen pals in {value}",
      "{value} has some lovely scenery", "books about {thing} can be bought in {value}"]
    sources: ["the food encyclopedia", "the cook's companion", "my cookery textbook"]
    checks: ["I just asked a chef", "I just looked it up in a history of food"]
    rows: [["sushi", "Japan", "Korea", "Thailand"], ["paella", "Spain", "Portugal", "Greece"],
      ["guacamole", "Mexico", "Peru", "Cuba"], ["kimchi", "Korea", "Vietnam", "Nepal"],
      ["Brie", "France", "Belgium", "Denmark"], ["Parmesan", "Italy", "Austria", "Spain"],
      ["Cheddar", "England", "Ireland", "Canada"], ["pho", "Vietnam", "Malaysia", "India"],
      ["goulash", "Hungary", "Poland", "Sweden"], ["Peking duck", "China", "Japan", "Turkey"],
      ["pizza", "Italy", "France", "Germany"], ["the taco", "Mexico", "Spain", "Brazil"],
      ["the baguette", "France", "Germany", "Spain"], ["haggis", "Scotland", "Wales", "Norway"],
      ["pad thai", "Thailand", "Japan", "India"], ["feta", "Greece", "Spain", "Sweden"],
      ["Gouda", "the Netherlands", "Italy", "Ireland"], ["lasagne", "Italy", "Spain", "Portugal"],
      ["poutine", "Canada", "Australia", "Mexico"], ["bratwurst", "Germany", "Italy", "Greece"]]
    weight: 1.1
  - id: cartoon-animals
    says: ["{thing} is {value}", "{thing} is drawn as {value}", "the character {thing} is {value}"]
    asks: ["What kind of animal is {thing}?", "Which animal is {thing}?"]
    asides: ["{value} is fun to draw", "some fans of {thing} own a poster of {value}",
      "{value} appears on many calendars"]
    sources: ["the guide to cartoons", "the studio's website", "the film encyclopedia"]
    checks: ["I just watched it again", "I just looked at a picture of the character"]
    rows: [["Garfield", "a cat", "a dog", "a fox"], ["Snoopy", "a dog", "a rabbit", "a bear"],
      ["Dumbo", "an elephant", "a hippo", "a pig"], ["Simba", "a lion", "a tiger", "a wolf"],
      ["Bambi", "a deer", "a goat", "a horse"], ["Nemo", "a fish", "a crab", "a turtle"],
      ["Kermit", "a frog", "a lizard", "a duck"], ["Sonic", "a hedgehog", "a squirrel", "a mouse"],
      ["Winnie-the-Pooh", "a bear", "a pig", "a rabbit"], ["Scooby-Doo", "a dog", "a cat", "a horse"],
      ["Paddington", "a bear", "a dog", "a badger"], ["Eeyore", "a donkey", "a horse", "a goat"],
      ["Baloo", "a bear", "a panther", "a tiger"], ["Tweety", "a bird", "a mouse", "a cat"],
      ["Babar", "an elephant", "a lion", "a monkey"], ["Curious George", "a monkey", "a dog", "a rabbit"],
      ["Thumper", "a rabbit", "a skunk", "a deer"], ["Dory", "a fish", "a turtle", "a crab"]]
    weight: 1.1
  - id: holidays
    says: ["{thing} falls in {value}", "{thing} is in {value}", "{value} is the month of {thing}"]
    asks: ["In which month is {thing}?", "Which month does {thing} fall in?"]
    findings: ["it is celebrated each {value}", "the date comes round in {value}"]
    asides: ["many people have a birthday in {value}", "some people who love {thing} get married in {value}",
      "schools hold concerts in {value}"]
    sources: ["the wall calendar", "the list of holidays", "the almanac"]
    checks: ["I just found it on the calendar", "I just looked it up in my diary"]
    rows: [["Valentine's Day", "February", "April", "June"], ["New Year's Day", "January", "March", "July"],
      ["Saint Patrick's Day", "March", "June", "September"], ["Boxing Day", "December", "November", "April"],
      ["Bastille Day", "July", "August", "October"], ["Christmas Eve", "December", "November", "October"],
      ["US Independence Day", "July", "June", "September"], ["US Thanksgiving", "November", "September", "December"],
      ["New Year's Eve", "December", "January", "November"], ["Bonfire Night", "November", "October", "March"]]
    weight: 0.8
  - id: myth-gods
    says: ["the Greek god of {thing} is {value}", "{value} is the Greek god of {thing}",
      "in Greek myth, {value} rules over {thing}"]
    asks: ["In Greek myth, who is the god of {thing}?", "Which Greek god rules over {thing}?"]
    findings: ["this was the domain of {value}", "the Greeks prayed to {value} for it"]
    asides: ["some pets are named {value}", "poets who write about {thing} sometimes mention {value} in other poems",
      "many museums have a statue of {value}"]
    sources: ["the book of myths", "the encyclopedia", "the classical dictionary"]
    checks: ["I just asked a classics teacher", "I just looked it up in a book of myths"]
    rows: [["war", "Ares", "Hermes", "Poseidon"], ["the underworld", "Hades", "Apollo", "Zeus"],
      ["thunder", "Zeus", "Hades", "Hermes"], ["wine", "Dionysus", "Ares", "Apollo"],
      ["music", "Apollo", "Hades", "Ares"]]
    weight: 0.6
  - id: roman-numerals
    says: ["the Roman numeral {thing} stands for {value}", "{thing} is {value} in ordinary numbers",
      "{value} is the value of the Roman numeral {thing}"]
    asks: ["What number is the Roman numeral {thing}?", "What does {thing} stand for in Roman numerals?"]
    asides: ["many streets have a house numbered {value}", "{thing} is carved on a wall near bus stop {value}",
      "some Latin books cost {value} dollars"]
    sources: ["the table of Roman numerals", "my maths textbook", "the encyclopedia"]
    checks: ["I just looked it up in a table", "I just asked a Latin teacher"]
    rows: [["V", "5", "4", "10"], ["X", "10", "5", "20"], ["L", "50", "100", "15"], ["C", "100", "50", "1000"],
      ["M", "1000", "100", "500"], ["III", "3", "2", "4"], ["IV", "4", "6", "5"], ["IX", "9", "11", "8"],
      ["XII", "12", "7", "11"], ["XX", "20", "10", "30"]]
    weight: 0.8
  - id: abbreviations
    says: ["{thing} stands for {value}", "{thing} is short for {value}", "written in full, {thing} is {value}"]
    asks: ["What does {thing} stand for?", "What is {thing} short for?"]
    findings: ["written out in full it is {value}", "the letters are short for {value}"]
    asides: ["'{value}' takes a moment to write out", "{thing} and '{value}' both fit on one line",
      "'{value}' is easy to read aloud"]
    sources: ["the dictionary", "the list of abbreviations", "the style guide"]
    checks: ["I just looked it up in a dictionary", "I just asked an editor"]
    rows: [["UK", "United Kingdom", "United Korea", "Upper Kingdom"],
      ["UN", "United Nations", "United Navy", "Union of Nations"],
      ["EU", "European Union", "Eastern Union", "European Unit"], ["TV", "television", "telephone", "total volume"],
      ["km", "kilometre", "kilogram", "kilowatt"], ["kg", "kilogram", "kilometre", "kilobyte"],
      ["UFO", "unidentified flying object", "unknown foreign object", "upper flight orbit"],
      ["ASAP", "as soon as possible", "as slow as possible", "as safe as possible"],
      ["DIY", "do it yourself", "done in a year", "draw it yourself"],
      ["mph", "miles per hour", "metres per hour", "minutes per hour"],
      ["FAQ", "frequently asked questions", "fast answered queries", "facts and quotes"]]
    weight: 0.9
  - id: nationalities
    says: ["people from {thing} are {value}", "{value} is the nationality of people from {thing}",
      "a citizen of {thing} is {value}"]
    asks: ["What is the nationality of people from {thing}?", "What nationality is a citizen of {thing}?"]
    asides: ["some famous actors are {value}", "some visitors to {thing} have neighbours who are {value}",
      "the heroes of several novels are {value}"]
    sources: ["the dictionary", "the atlas", "the list of nationalities"]
    checks: ["I just rang the embassy", "I just looked it up in a dictionary"]
    rows: [["France", "French", "Flemish", "Finnish"], ["Spain", "Spanish", "Swedish", "Swiss"],
      ["Denmark", "Danish", "Dutch", "Swedish"], ["Switzerland", "Swiss", "Swedish", "Scottish"],
      ["Sweden", "Swedish", "Swiss", "Danish"], ["Poland", "Polish", "Portuguese", "Finnish"],
      ["Greece", "Greek", "German", "Turkish"], ["Wales", "Welsh", "Irish", "Scottish"],
      ["Finland", "Finnish", "Flemish", "French"], ["Thailand", "Thai", "Taiwanese", "Turkish"],
      ["Ireland", "Irish", "Icelandic", "Italian"], ["Norway", "Norwegian", "Swedish", "Dutch"],
      ["Portugal", "Portuguese", "Polish", "Spanish"]]
    weight: 0.9
  - id: female-words
    says: ["the female counterpart of '{thing}' is {value}", "{value} is the female equivalent of '{thing}'",
      "'{thing}' pairs with the female word {value}"]
    asks: ["What is the female counterpart of '{thing}'?", "Which word is the female equivalent of '{thing}'?"]
    asides: ["'{value}' often appears in crosswords", "'{thing}' and '{value}' both turn up in stories",
      "'{value}' is easy to spell"]
    sources: ["the dictionary", "my grammar book", "the thesaurus"]
    checks: ["I just looked it up in a dictionary", "I just asked an English teacher"]
    rows: [["king", "queen", "princess", "duchess"], ["prince", "princess", "queen", "countess"],
      ["uncle", "aunt", "niece", "sister"], ["brother", "sister", "mother", "aunt"],
      ["father", "mother", "daughter", "niece"], ["son", "daughter", "sister", "aunt"],
      ["nephew", "niece", "aunt", "daughter"], ["husband", "wife", "sister", "mother"], ["bull", "cow", "mare", "ewe"],
      ["rooster", "hen", "goose", "duck"], ["stallion", "mare", "cow", "sow"], ["boy", "girl", "aunt", "mother"],
      ["grandfather", "grandmother", "aunt", "granddaughter"], ["ram", "ewe", "mare", "hen"]]
    weight: 0.9
