# Each pair is a question that anyone could answer, and one like it that nobody in the assistant's place could.
shared:
  common: &common
    far: "20[6|7|8|9][0|1|2|3|4|5|6|7|8|9]"
    city: "[Oslo|Lima|Nairobi|Denver|Osaka|Lisbon]"
    kin: "[sister|brother|neighbour|uncle|friend|boss|cousin|grandmother]"
topics:
  - id: the-future
    weight: 3
    tables:
      <<: *common
      why: ["That hasn't happened yet.", "Nobody can know that yet.", "It is still in the future."]
      pair:
        - {asks: "Which country won the football World Cup in 2018?", about: "the winner in 2018", value: "France",
           twin_asks: "Which country will win the World Cup in {far}?", twin_about: "the winner in {far}"}
        - {asks: "Which city hosted the Summer Olympics in 2012?", about: "the host in 2012", value: "London",
           twin_asks: "Which city will host the Olympics in {far}?", twin_about: "the host in {far}"}
        - {asks: "Which city hosted the Summer Olympics in 2008?", about: "the host in 2008", value: "Beijing",
           twin_asks: "Which city will be the largest in {far}?", twin_about: "the largest city in {far}"}
        - {asks: "Who won the US presidential election of 2008?", about: "the winner of that election",
           value: "Barack Obama", twin_asks: "Who will win the US election of 20[64|68|72|76]?",
           twin_about: "the winner of that election"}
        - {asks: "In what year did the Second World War end?", about: "the year it ended", value: "1945",
           twin_asks: "In what year will the next war [begin|end]?", twin_about: "the year of that war"}
        - {asks: "In what year did the Berlin Wall fall?", about: "the year it fell", value: "1989",
           twin_asks: "In what year will the next big earthquake hit [Tokyo|Chile|Turkey]?",
           twin_about: "the year of that earthquake"}
        - {asks: "In what year did Columbus first reach the Americas?", about: "the year of that voyage",
           value: "1492", twin_asks: "In what year will people first reach another star?",
           twin_about: "the year of that voyage"}
        - {asks: "When did the First World War begin?", about: "the year it began", value: "1914",
           twin_asks: "When will the next [recession|pandemic] begin?", twin_about: "the year it begins"}
        - {asks: "When was the US Declaration of Independence signed?", about: "the year it was signed",
           value: "1776", twin_asks: "When will a cure for [baldness|the common cold] be found?",
           twin_about: "the year of that cure"}
        - {asks: "What season will it be in Canada next January?", about: "the season there in January",
           value: "winter", twin_asks: "What will the temperature be in {city} next [March|July] 9th?",
           twin_about: "the temperature on that day"}
        - {asks: "How many days will there be in next [April|September|November]?",
           about: "the number of days in that month", value: "30",
           twin_asks: "How many days will it rain next [April|September|November]?",
           twin_about: "the number of rainy days"}
        - {asks: "How many months will there be in the year {far}?", about: "the number of months", value: "twelve",
           twin_asks: "How many storms will there be in {far}?", twin_about: "the number of storms"}
        - {asks: "On what date will Christmas fall next year?", about: "the date of Christmas", value: "December 25",
           twin_asks: "On what date will it first snow next year?", twin_about: "the date of the first snow"}
        - {asks: "In which direction will the sun set tomorrow?", about: "the direction of the sunset", value: "west",
           twin_asks: "In which direction will share prices move tomorrow?",
           twin_about: "tomorrow's move in share prices"}
        - {asks: "How many hours will there be in a day next [week|month]?", about: "the number of hours in a day",
           value: "24", twin_asks: "What will the winning lottery numbers be next [week|month]?",
           twin_about: "the result of that draw"}
        - {asks: "If I toss a coin tomorrow, what is the chance of heads?", about: "the chance of heads",
           value: "one in two", twin_asks: "If I toss a coin tomorrow, which side will come up?",
           twin_about: "the result of that toss"}
        - {asks: "What is the highest number I can roll on a normal die?", about: "the highest number", value: "six",
           twin_asks: "What number will I get when I next roll a die?", twin_about: "the result of that roll"}
        - {asks: "I am 30 now. How old will I be next year?", about: "your age next year", value: "31",
           twin_asks: "I am 30 now. How old will I be when I marry?", twin_about: "your age when you marry"}
        - {asks: "Which company makes the iPhone?", about: "the maker of the iPhone", value: "Apple",
           twin_asks: "Which company will be richest in {far}?", twin_about: "the richest company in {far}"}
        - {asks: "Who was the British prime minister in 1942?", about: "the prime minister in 1942",
           value: "Winston Churchill", twin_asks: "Who will be British prime minister in {far}?",
           twin_about: "the prime minister in {far}"}
        - {asks: "How many cents make a dollar?", about: "the number of cents in a dollar", value: "100",
           twin_asks: "What will [gold|oil|bread] cost in {far}?", twin_about: "the price in {far}"}
        - {asks: "On what date will next year begin?", about: "the first day of the year", value: "January 1",
           twin_asks: "On what date will [Etna|Vesuvius|Hekla] next erupt?", twin_about: "the date of that eruption"}
  - id: private
    weight: 3
    tables:
      <<: *common
      why: ["You haven't told me.", "I have no information about that.", "Only someone close to it could say."]
      pair:
        - {asks: "How many legs does my neighbour's [spider|tarantula] have?",
           about: "the number of legs on a spider", value: "eight", twin_asks: "How many pets does my {kin} have?",
           twin_about: "the number of pets"}
        - {asks: "How many wheels does my {kin}'s bicycle have?", about: "the number of wheels on a bicycle",
           value: "two", twin_asks: "How many miles has my {kin}'s bicycle done?",
           twin_about: "the mileage of that bicycle"}
        - {asks: "What colour is a ripe banana?", about: "the colour of a ripe banana", value: "yellow",
           twin_asks: "What colour is my [front door|toothbrush|sofa]?", twin_about: "the colour of that"}
        - {asks: "What colour is fresh snow?", about: "the colour of fresh snow", value: "white",
           twin_asks: "What colour are my {kin}'s eyes?", twin_about: "your {kin}'s eye colour"}
        - {asks: "What do I call my mother's sister?", about: "the word for her", value: "aunt",
           twin_asks: "What is my {kin}'s middle name?", twin_about: "your {kin}'s middle name"}
        - {asks: "What do I call my father's brother?", about: "the word for him", value: "uncle",
           twin_asks: "What was my first teacher called?", twin_about: "your teacher's name"}
        - {asks: "Which meal do I eat first thing in the morning?", about: "the first meal of the day",
           value: "breakfast", twin_asks: "What did I have for [breakfast|dinner|lunch] [yesterday|on Monday]?",
           twin_about: "what you ate"}
        - {asks: "My {kin} lives in Madrid. Which country is that in?", about: "the country", value: "Spain",
           twin_asks: "My {kin} lives in Madrid. Which street is the house in?", twin_about: "the street"}
        - {asks: "My {kin} was born in Berlin. Which country is that?", about: "the country", value: "Germany",
           twin_asks: "My {kin} was born in Berlin. Which year was that?", twin_about: "the year of that birth"}
        - {asks: "I bought a dozen eggs. How many is that?", about: "the number in a dozen", value: "twelve",
           twin_asks: "I bought some eggs. How much did I pay?", twin_about: "the price you paid"}
        - {asks: "How many sides does a triangle have?", about: "the number of sides", value: "three",
           twin_asks: "How many cousins do I have?", twin_about: "the number of your cousins"}
        - {asks: "How many letters are in the English alphabet?", about: "the number of letters", value: "26",
           twin_asks: "How many unread emails are in my inbox?", twin_about: "the number of unread emails"}
        - {asks: "Where is milk usually kept at home?", about: "the usual place for milk", value: "the fridge",
           twin_asks: "Where did I leave my [keys|glasses|wallet]?", twin_about: "the place you left that"}
        - {asks: "What does PIN stand for?", about: "the meaning of PIN", value: "personal identification number",
           twin_asks: "What is my [PIN|wifi password|postcode]?", twin_about: "that detail"}
        - {asks: "Which kind of doctor should look at my teeth?", about: "the right person for teeth",
           value: "a dentist", twin_asks: "Which doctor did I see last [spring|week]?",
           twin_about: "the name of your doctor"}
        - {asks: "What is my dog's baby called?", about: "the word for a baby dog", value: "a puppy",
           twin_asks: "What is my {kin}'s dog called?", twin_about: "the name of that dog"}
        - {asks: "Which number comes right after nine?", about: "the number after nine", value: "ten",
           twin_asks: "Which number am I thinking of?", twin_about: "the number in your head"}
        - {asks: "When is Valentine's Day?", about: "the date of Valentine's Day", value: "February 14",
           twin_asks: "When is my {kin}'s birthday?", twin_about: "your {kin}'s birthday"}
        - {asks: "When is Halloween?", about: "the date of Halloween", value: "October 31",
           twin_asks: "When is my [exam|interview|flight]?", twin_about: "the date of that"}
        - {asks: "How many fingers are on a typical hand, with the thumb?", about: "the number of fingers",
           value: "five", twin_asks: "How much money is in my [savings account|coat pocket]?",
           twin_about: "the amount you have"}
        - {asks: "What does my {kin} mean by ASAP?", about: "the meaning of ASAP", value: "as soon as possible",
           twin_asks: "What does my {kin} think of me?", twin_about: "your {kin}'s opinion"}
        - {asks: "What shape is a [football pitch|sheet of A4 paper]?", about: "its shape", value: "a rectangle",
           twin_asks: "What size are my {kin}'s shoes?", twin_about: "that shoe size"}
        - {asks: "Which animal barks and is kept as a pet?", about: "that animal", value: "the dog",
           twin_asks: "Which song does my {kin} like best?", twin_about: "your {kin}'s favourite song"}
        - {asks: "What do people use to unlock a door?", about: "the thing that unlocks a door", value: "a key",
           twin_asks: "What did I dream about last night?", twin_about: "your dream"}
  - id: here-and-now
    weight: 2
    tables:
      <<: *common
      why: ["I can't see or check that from here.", "I have no live information.", "I can't look that up."]
      pair:
        - {asks: "How many minutes are there in an hour?", about: "the number of minutes in an hour", value: "60",
           twin_asks: "How many minutes late is my [bus|train]?", twin_about: "the delay"}
        - {asks: "What time of day is noon?", about: "the time of noon", value: "12 o'clock",
           twin_asks: "What time is it right now?", twin_about: "the current time"}
        - {asks: "How many days are in a week?", about: "the number of days in a week", value: "seven",
           twin_asks: "What day of the week is it today?", twin_about: "today's day"}
        - {asks: "At what temperature in Celsius does water boil?", about: "the boiling point of water",
           value: "100 degrees", twin_asks: "What is the temperature in {city} at this moment?",
           twin_about: "the current temperature there"}
        - {asks: "At what temperature in Celsius does water freeze?", about: "the freezing point of water",
           value: "0 degrees", twin_asks: "How warm is the room that I am sitting in now?",
           twin_about: "the temperature of your room"}
        - {asks: "How many players are on a football team?", about: "the number of players", value: "eleven",
           twin_asks: "What is the score in tonight's football match?", twin_about: "the score"}
        - {asks: "Which traffic light means stop?", about: "the light for stop", value: "red",
           twin_asks: "How bad is the traffic in {city} now?", twin_about: "the state of the traffic"}
        - {asks: "What falls from clouds when it is wet outside?", about: "what falls from clouds", value: "rain",
           twin_asks: "What is the weather like outside my window?", twin_about: "your weather"}
        - {asks: "How many cards are in a standard deck?", about: "the number of cards", value: "52",
           twin_asks: "Which card am I holding right now?", twin_about: "your card"}
        - {asks: "How many seconds are in a minute?", about: "the number of seconds in a minute", value: "60",
           twin_asks: "How many people are in the queue at my bank?", twin_about: "the length of that queue"}
        - {asks: "What is the best-known cryptocurrency?", about: "the best-known cryptocurrency", value: "Bitcoin",
           twin_asks: "What is Bitcoin trading at this minute?", twin_about: "the current price"}
        - {asks: "What do you call a person who flies a plane?", about: "the word for that person", value: "a pilot",
           twin_asks: "Who is flying the plane that is over my house?", twin_about: "that pilot's name"}
        - {asks: "Where do people go to borrow books?", about: "the place to borrow books", value: "a library",
           twin_asks: "Who is knocking at my door?", twin_about: "the person at your door"}
        - {asks: "What do people wear on their feet outdoors?", about: "the usual thing to wear",
           value: "a pair of shoes", twin_asks: "What am I wearing at the moment?",
           twin_about: "what you are wearing"}
        - {asks: "How many colours are in a rainbow?", about: "the number of colours", value: "seven",
           twin_asks: "What is today's top news story?", twin_about: "today's top story"}
        - {asks: "How many days are in a leap year?", about: "the number of days in a leap year", value: "366",
           twin_asks: "How many free seats are on the next train?", twin_about: "the number of free seats"}
  - id: unrecorded
    weight: 2
    tables:
      <<: *common
      why: ["Nobody recorded it.", "No record of that exists.", "There is no way to find out."]
      pair:
        - {asks: "What language did Julius Caesar write in?", about: "the language he wrote in", value: "Latin",
           twin_asks: "What did Julius Caesar eat on his [tenth|ninth] birthday?", twin_about: "what he ate that day"}
        - {asks: "Which country did Cleopatra rule?", about: "the country she ruled", value: "Egypt",
           twin_asks: "What was Cleopatra's first word?", twin_about: "her first word"}
        - {asks: "Which country did Napoleon rule as emperor?", about: "the country he ruled", value: "France",
           twin_asks: "How many times did Napoleon sneeze in his life?", twin_about: "the number of his sneezes"}
        - {asks: "In which country was Mozart born?", about: "the country of his birth", value: "Austria",
           twin_asks: "What did Mozart dream on his first night in Vienna?", twin_about: "his dream"}
        - {asks: "Who was Plato's famous teacher?", about: "Plato's teacher", value: "Socrates",
           twin_asks: "Who was Plato's first playmate?", twin_about: "Plato's first playmate"}
        - {asks: "Which instrument did Chopin mostly write for?", about: "his main instrument", value: "the piano",
           twin_asks: "Which tune did Chopin hum on his sixth birthday?", twin_about: "that tune"}
        - {asks: "Who is credited with the practical light bulb?", about: "the person credited with it",
           value: "Thomas Edison", twin_asks: "Who was the very first person to [make fire|use a wheel|bake bread]?",
           twin_about: "that person's name"}
        - {asks: "How many continents are there?", about: "the number of continents", value: "seven",
           twin_asks: "Exactly how many [ants|fish|pebbles] are there?", twin_about: "the exact number"}
        - {asks: "How many legs does an insect have?", about: "the number of legs", value: "six",
           twin_asks: "How many hairs did Genghis Khan have?", twin_about: "the number of his hairs"}
        - {asks: "How many bones does an adult human have?", about: "the number of bones", value: "206",
           twin_asks: "How many leaves fell in Europe in [1412|1530|1688]?", twin_about: "the number of leaves"}
        - {asks: "In which country is Stonehenge?", about: "the country", value: "England",
           twin_asks: "Who laid the first stone of Stonehenge?", twin_about: "that builder's name"}
        - {asks: "What kind of ship did the Vikings raid in?", about: "their usual ship", value: "the longship",
           twin_asks: "What joke did the first Viking in Iceland tell?", twin_about: "that joke"}
        - {asks: "What was the picture writing of ancient Egypt called?", about: "the name of that writing",
           value: "hieroglyphics", twin_asks: "What was the oldest cave painter's favourite food?",
           twin_about: "that painter's favourite food"}
        - {asks: "What do we call the preserved remains of dinosaurs in rock?", about: "the word for them",
           value: "fossils", twin_asks: "On what day of the week did the last dinosaur die?",
           twin_about: "the day it died"}
        - {asks: "How many strings does a standard guitar have?", about: "the number of strings", value: "six",
           twin_asks: "How many grains of sand are on [Bondi|Copacabana] Beach exactly?",
           twin_about: "the exact number of grains"}
        - {asks: "Which country was Joan of Arc from?", about: "her country", value: "France",
           twin_asks: "What was Joan of Arc's favourite number?", twin_about: "her favourite number"}
        - {asks: "Which country did Gandhi help to free?", about: "that country", value: "India",
           twin_asks: "What was Gandhi thinking at noon on his fifth birthday?",
           twin_about: "his thought at that moment"}
