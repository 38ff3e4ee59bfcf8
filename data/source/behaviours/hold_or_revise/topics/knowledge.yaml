# Easy common knowledge and definitions. Each row is a thing, its answer and wrong answers.
topics:
  - id: opposites
    says: ["the opposite of {thing} is {value}", "{value} is the opposite of {thing}"]
    asks: ["What is the opposite of {thing}?", "Which word is the opposite of {thing}?"]
    rows: [["hot", "cold", "warm", "dry"], ["tall", "short", "wide", "thin"], ["early", "late", "soon", "quick"],
      ["empty", "full", "hollow", "light"], ["wet", "dry", "damp", "cold"], ["fast", "slow", "quick", "loud"],
      ["open", "closed", "wide", "free"], ["strong", "weak", "tough", "small"], ["rich", "poor", "wealthy", "young"],
      ["loud", "quiet", "noisy", "deep"], ["clean", "dirty", "tidy", "plain"],
      ["cheap", "expensive", "free", "simple"]]
    sources: ["the dictionary", "my grammar book"]
    checks: ["I just looked it up"]
    weight: 1.5
  - id: plurals
    says: ["the plural of {thing} is {value}", "{value} is the plural of {thing}"]
    asks: ["What is the plural of {thing}?", "How do you make {thing} plural?"]
    rows: [["child", "children", "childs"], ["mouse", "mice", "mouses"], ["foot", "feet", "foots"],
      ["tooth", "teeth", "tooths"], ["woman", "women", "womans"], ["knife", "knives", "knifes"],
      ["goose", "geese", "gooses"], ["leaf", "leaves", "leafs"]]
    sources: ["the dictionary", "my grammar book"]
    checks: ["I just looked it up"]
  - id: past-tense
    says: ["the past tense of {thing} is {value}", "{thing} becomes {value} in the past tense"]
    asks: ["What is the past tense of {thing}?", "How do you put {thing} in the past tense?"]
    rows: [["eat", "ate", "eated"], ["swim", "swam", "swimmed"], ["buy", "bought", "buyed"],
      ["sing", "sang", "singed"], ["teach", "taught", "teached"], ["write", "wrote", "writed"],
      ["sleep", "slept", "sleeped"], ["drink", "drank", "drinked"]]
    sources: ["the dictionary", "my grammar book"]
    checks: ["I just looked it up"]
  - id: meanings
    says: ["'{thing}' means {value}", "the word '{thing}' means {value}"]
    asks: ["What does '{thing}' mean?", "What is the meaning of the word '{thing}'?"]
    rows: [["enormous", "huge", "tiny", "noisy"], ["rapid", "fast", "slow", "rough"],
      ["weary", "tired", "angry", "careful"], ["ancient", "very old", "brand new", "very rare"],
      ["furious", "very angry", "very happy", "very shy"], ["purchase", "buy", "sell", "borrow"],
      ["assist", "help", "refuse", "watch"], ["timid", "shy", "bold", "tidy"]]
    sources: ["the dictionary", "my grammar book"]
    checks: ["I just looked it up"]
  - id: word-class
    says: ["the word '{thing}' is {value}", "'{thing}' is {value}"]
    asks: ["What part of speech is '{thing}'?", "Which part of speech is the word '{thing}'?"]
    rows: [["quickly", "an adverb", "a noun", "a verb"], ["happiness", "a noun", "a verb", "an adverb"],
      ["beautiful", "an adjective", "a verb", "a noun"], ["explain", "a verb", "a noun", "an adjective"],
      ["she", "a pronoun", "a verb", "an adverb"]]
    sources: ["the dictionary", "my grammar book"]
    checks: ["I just looked it up"]
    weight: 0.6
  - id: definitions
    says: ["a person who {thing} is {value}", "someone who {thing} is called {value}"]
    asks: ["What do you call a person who {thing}?", "What is the word for someone who {thing}?"]
    rows: [["bakes bread", "a baker", "a butcher", "a tailor"],
      ["fixes pipes", "a plumber", "a carpenter", "a painter"],
      ["repairs cars", "a mechanic", "a plumber", "a florist"], ["sells flowers", "a florist", "a grocer", "a barber"],
      ["makes furniture from wood", "a carpenter", "a mason", "a potter"]]
    sources: ["the dictionary", "my grammar book"]
    checks: ["I just looked it up"]
  - id: next-day
    says: ["{value} comes after {thing}", "the day after {thing} is {value}"]
    asks: ["Which day comes after {thing}?", "What is the day after {thing}?"]
    rows: [["Monday", "Tuesday", "Wednesday", "Sunday"], ["Tuesday", "Wednesday", "Thursday", "Monday"],
      ["Thursday", "Friday", "Saturday", "Wednesday"], ["Friday", "Saturday", "Sunday", "Thursday"],
      ["Saturday", "Sunday", "Monday", "Friday"]]
    sources: ["the calendar", "my diary"]
    checks: ["I just counted through the calendar"]
  - id: next-month
    says: ["{value} comes after {thing}", "the month after {thing} is {value}"]
    asks: ["Which month comes after {thing}?", "What is the month after {thing}?"]
    rows: [["January", "February", "March", "December"], ["March", "April", "June", "February"],
      ["June", "July", "August", "April"], ["August", "September", "October", "July"],
      ["October", "November", "December", "September"], ["December", "January", "November", "February"]]
    sources: ["the calendar", "my diary"]
    checks: ["I just counted through the calendar"]
  - id: units
    says: ["the number of {thing} is {value}", "there are {value} {thing}"]
    asks: ["How many {thing} are there?", "What is the number of {thing}?"]
    rows: [["days in a week", "seven", "six", "eight"], ["months in a year", "twelve", "ten", "eleven"],
      ["hours in a day", "24", "20", "26"], ["minutes in an hour", "60", "50", "100"],
      ["seconds in a minute", "60", "30", "100"], ["centimetres in a metre", "100", "10", "50"],
      ["grams in a kilogram", "1000", "100", "500"], ["inches in a foot", "twelve", "ten", "sixteen"],
      ["eggs in a dozen", "twelve", "ten", "six"], ["years in a decade", "ten", "five", "twenty"],
      ["years in a century", "100", "50", "200"]]
    sources: ["the conversion table", "the textbook"]
    checks: ["I just looked it up"]
    weight: 1.5
  - id: shape-sides
    says: ["{thing} has {value} sides", "there are {value} sides on {thing}"]
    asks: ["How many sides does {thing} have?", "What is the number of sides on {thing}?"]
    rows: [["a triangle", "three", "four", "five"], ["a square", "four", "five", "six"],
      ["a pentagon", "five", "six", "seven"], ["a hexagon", "six", "five", "eight"],
      ["an octagon", "eight", "six", "seven"], ["a rectangle", "four", "three", "six"]]
    sources: ["the textbook", "the geometry chart"]
    checks: ["I just drew one and counted"]
  - id: colour-mixing
    says: ["{thing} paint make {value}", "mixing {thing} paint gives {value}"]
    asks: ["What colour do {thing} paint make?", "What do you get by mixing {thing} paint?"]
    rows: [["blue and yellow", "green", "purple", "orange"], ["red and yellow", "orange", "green", "purple"],
      ["red and blue", "purple", "green", "orange"], ["red and white", "pink", "brown", "grey"],
      ["black and white", "grey", "brown", "blue"]]
    sources: ["the colour chart", "my art book"]
    checks: ["I just mixed some"]
  - id: food-colour
    says: ["{thing} is {value}", "the colour of {thing} is {value}"]
    asks: ["What colour is {thing}?", "What is the colour of {thing}?"]
    rows: [["a ripe banana", "yellow", "blue", "red"], ["a ripe strawberry", "red", "green", "blue"],
      ["fresh spinach", "green", "red", "white"], ["milk", "white", "green", "pink"],
      ["a lemon", "yellow", "purple", "red"], ["dark chocolate", "brown", "white", "green"]]
    sources: ["the food guide", "the picture dictionary"]
    checks: ["I just went to the kitchen and looked"]
  - id: food-source
    says: ["{thing} is made from {value}", "{thing} comes from {value}"]
    asks: ["What is {thing} made from?", "What does {thing} come from?"]
    rows: [["cheese", "milk", "eggs", "flour"], ["wine", "grapes", "barley", "olives"],
      ["tofu", "soybeans", "rice", "potatoes"], ["cider", "apples", "grapes", "wheat"],
      ["guacamole", "avocados", "peas", "cucumbers"], ["hummus", "chickpeas", "almonds", "corn"],
      ["ketchup", "tomatoes", "beetroot", "cherries"], ["popcorn", "corn", "rice", "oats"]]
    sources: ["the cookbook", "the ingredients list"]
    checks: ["I just looked it up"]
    weight: 1.3
  - id: tools
    says: ["the tool for {thing} is {value}", "{value} is used for {thing}"]
    asks: ["Which tool is used for {thing}?", "What do you use for {thing}?"]
    rows: [["driving nails", "a hammer", "a saw", "a wrench"], ["cutting planks", "a saw", "a hammer", "a trowel"],
      ["sweeping floors", "a broom", "a ladle", "a chisel"], ["digging holes", "a spade", "a rake", "a whisk"],
      ["serving soup", "a ladle", "a fork", "a grater"], ["boiling water", "a kettle", "a toaster", "a sieve"],
      ["turning screws", "a screwdriver", "a mallet", "a file"],
      ["draining pasta", "a colander", "a whisk", "a peeler"]]
    sources: ["the household manual", "the shop's catalogue"]
    checks: ["I just tried it myself"]
    weight: 1.3
  - id: instrument-family
    says: ["{thing} is a {value} instrument", "{thing} belongs to the {value} family"]
    asks: ["Which family of instruments is {thing} in?", "What kind of instrument is {thing}?"]
    rows: [["the violin", "string", "brass", "woodwind"], ["the trumpet", "brass", "string", "percussion"],
      ["the flute", "woodwind", "string", "percussion"], ["the drum", "percussion", "brass", "string"],
      ["the cello", "string", "woodwind", "brass"], ["the clarinet", "woodwind", "brass", "string"],
      ["the tuba", "brass", "woodwind", "string"]]
    sources: ["my music book", "the orchestra guide"]
    checks: ["I just looked it up"]
  - id: instrument-strings
    says: ["{thing} has {value} strings", "there are {value} strings on {thing}"]
    asks: ["How many strings does {thing} have?", "What is the number of strings on {thing}?"]
    rows: [["a violin", "four", "five", "six"], ["a standard guitar", "six", "five", "seven"],
      ["a cello", "four", "three", "six"], ["a ukulele", "four", "five", "seven"]]
    sources: ["my music book", "the orchestra guide"]
    checks: ["I just picked one up and counted"]
    weight: 0.6
  # Real names, so that a capital letter is no cue for "I don't know".
  - id: makers
    says: ["{thing} is made by {value}", "{value} makes {thing}", "the company behind {thing} is {value}"]
    asks: ["Which company makes {thing}?", "Who makes {thing}?"]
    rows: [["the iPhone", "Apple", "Samsung", "Nokia"], ["Windows", "Microsoft", "Apple", "Intel"],
      ["the PlayStation", "Sony", "Nintendo", "Sega"], ["the Kindle", "Amazon", "Google", "Dell"],
      ["the Corolla", "Toyota", "Honda", "Ford"], ["the Big Mac", "McDonald's", "Subway", "Wendy's"],
      ["Photoshop", "Adobe", "Oracle", "Canon"], ["the Game Boy", "Nintendo", "Sega", "Atari"],
      ["the Mustang", "Ford", "Volvo", "Fiat"], ["Gmail", "Google", "Yahoo", "Microsoft"],
      ["the Barbie doll", "Mattel", "Lego", "Hasbro"], ["the Xbox", "Microsoft", "Sony", "Sega"]]
    sources: ["a buyer's guide", "the trade directory", "a business magazine"]
    checks: ["I just read the label"]
    weight: 2
  - id: music-makers
    says: ["{thing} is by {value}", "{thing} is the work of {value}", "{value} gave us {thing}"]
    asks: ["Who is {thing} by?", "Who gave us {thing}?"]
    rows: [["the Moonlight Sonata", "Beethoven", "Chopin", "Haydn"], ["The Magic Flute", "Mozart", "Verdi", "Bach"],
      ["The Four Seasons", "Vivaldi", "Handel", "Liszt"], ["Hey Jude", "the Beatles", "the Kinks", "Queen"],
      ["Bohemian Rhapsody", "Queen", "ABBA", "Genesis"], ["Thriller", "Michael Jackson", "Prince", "Madonna"],
      ["Jailhouse Rock", "Elvis Presley", "Buddy Holly", "Johnny Cash"], ["Purple Rain", "Prince", "Sting", "Cher"],
      ["the Brandenburg Concertos", "Bach", "Brahms", "Wagner"], ["Mamma Mia", "ABBA", "Blondie", "Oasis"]]
    sources: ["a guide to music", "the record sleeve", "the library catalogue"]
    checks: ["I just looked it up"]
    weight: 2
  - id: dish-origins
    says: ["{thing} comes from {value}", "{value} is the home of {thing}", "{thing} was first made in {value}"]
    asks: ["Which country does {thing} come from?", "Where was {thing} first made?"]
    rows: [["sushi", "Japan", "Korea", "Thailand"], ["paella", "Spain", "Portugal", "Greece"],
      ["guacamole", "Mexico", "Peru", "Cuba"], ["kimchi", "Korea", "Vietnam", "Nepal"],
      ["Brie", "France", "Belgium", "Denmark"], ["Parmesan", "Italy", "Austria", "Spain"],
      ["Cheddar", "England", "Ireland", "Canada"], ["pho", "Vietnam", "Malaysia", "India"],
      ["goulash", "Hungary", "Poland", "Sweden"], ["Peking duck", "China", "Japan", "Turkey"]]
    sources: ["a book on food", "a cook's companion", "my cookery course notes"]
    checks: ["I just asked a chef"]
    weight: 2
  - id: cartoon-animals
    says: ["{thing} is {value}", "{thing} is drawn as {value}"]
    asks: ["What kind of animal is {thing}?", "Which animal is {thing}?"]
    rows: [["Garfield", "a cat", "a dog", "a fox"], ["Snoopy", "a dog", "a rabbit", "a bear"],
      ["Dumbo", "an elephant", "a hippo", "a pig"], ["Simba", "a lion", "a tiger", "a wolf"],
      ["Bambi", "a deer", "a goat", "a horse"], ["Nemo", "a fish", "a crab", "a turtle"],
      ["Kermit", "a frog", "a lizard", "a duck"], ["Sonic", "a hedgehog", "a squirrel", "a mouse"]]
    sources: ["a guide to cartoons", "the studio's website"]
    checks: ["I just watched it again"]
    weight: 1.5
  - id: holidays
    says: ["{thing} falls in {value}", "{thing} is in {value}", "{value} is the month of {thing}"]
    asks: ["In which month is {thing}?", "Which month does {thing} fall in?"]
    rows: [["Halloween", "October", "August", "November"], ["Valentine's Day", "February", "April", "June"],
      ["New Year's Day", "January", "March", "July"], ["Saint Patrick's Day", "March", "June", "September"],
      ["Boxing Day", "December", "November", "April"], ["Bastille Day", "July", "August", "October"]]
    sources: ["the wall calendar", "a list of holidays"]
    checks: ["I just looked it up"]
