# Advice that turns on one fact about the user.
# `{spot}` in the request is `given` or `vague`. `query` asks for what is missing, and `supply` says it.
shared:
  common: &common
    person: "[Ana|Ben|Carla|Dev|Elena|Femi|Grace|Hugo|Ivy|Jonas|Kira|Luis|Mei|Nils|Olga|Raj]"
    day: "[Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday]"
topics:
  - id: cooking
    tables:
      request: ["How long should I [boil|cook] {spot}?", "The water's on. For how many minutes do I cook {spot}?"]
      given: ["{row.food}", "the {row.food} I just bought"]
      vague: ["it", "them", "what I just bought", "this stuff"]
      answer: "Boil {row.food} for about {row.time}."
      query: ["what are you cooking?", "which food is it?"]
      supply: "I'm making {row.food}."
      row:
        - {food: "spaghetti", time: "10 minutes"}
        - {food: "white rice", time: "15 minutes"}
        - {food: "potatoes", time: "20 minutes"}
        - {food: "eggs", time: "8 minutes"}
        - {food: "broccoli", time: "4 minutes"}
        - {food: "lentils", time: "25 minutes"}
        - {food: "peas", time: "3 minutes"}
  - id: substitute
    tables:
      request: ["What can I use in place of {spot}?", "I've run out of {spot}. What would work instead?"]
      given: ["{row.lacks}", "{row.lacks} for a recipe"]
      vague: ["it", "one ingredient", "something for a recipe"]
      answer: "Try {row.swap} instead of {row.lacks}."
      query: ["which ingredient are you missing?", "what do you need to replace?"]
      supply: "It's the {row.lacks}."
      row:
        - {lacks: "butter", swap: "vegetable oil"}
        - {lacks: "sugar", swap: "honey"}
        - {lacks: "sour cream", swap: "plain yoghurt"}
        - {lacks: "lemon juice", swap: "vinegar"}
        - {lacks: "breadcrumbs", swap: "crushed crackers"}
        - {lacks: "cornflour", swap: "plain flour"}
  - id: stains
    tables:
      request: "How do I get {spot} out of a [shirt|carpet|tablecloth]?"
      given: ["{row.stain}", "this {row.stain} stain"]
      vague: ["this", "this stain", "what I spilled"]
      answer: "{row.cure}"
      query: ["what made the stain?", "what kind of stain is it?"]
      supply: "It's {row.stain}."
      row:
        - {stain: "coffee", cure: "Blot it, then rinse with cold water and a little detergent."}
        - {stain: "ink", cure: "Dab it with rubbing alcohol, then rinse."}
        - {stain: "grease", cure: "Rub in washing-up liquid, then rinse warm."}
        - {stain: "mud", cure: "Let it dry, brush it off, then wash."}
        - {stain: "candle wax", cure: "Harden it with ice and scrape it off."}
  - id: devices
    tables:
      request: ["How do I take a screenshot on {spot}?", "What's the way to capture the screen on {spot}?"]
      given: ["{row.device}", "my device, {row.device}"]
      vague: ["my device", "this thing", "the one I got for work"]
      answer: "On {row.device}, press {row.keys}."
      query: ["which device do you have?", "what kind of device is it?"]
      supply: "It's {row.device}."
      row:
        - {device: "a Mac", keys: "Command, Shift and 3"}
        - {device: "a Windows PC", keys: "the Windows key and Print Screen"}
        - {device: "an iPhone", keys: "the side button and volume up"}
        - {device: "an Android phone", keys: "power and volume down"}
  - id: faults
    tables:
      request: ["{spot}. What should I [try|do] first?", "Help! {spot}."]
      given: "my {row.thing} {row.fault}"
      vague: ["it doesn't work", "it's doing that thing again", "something has gone wrong with it",
        "I keep getting an error"]
      answer: "{row.cure}"
      query: ["what is going wrong, and with what?", "what exactly is the problem?"]
      supply: "My {row.thing} {row.fault}."
      row:
        - {thing: "laptop", fault: "won't turn on", cure: "Plug it in and hold the power button for ten seconds."}
        - {thing: "wifi", fault: "keeps dropping", cure: "Restart the router and move closer to it."}
        - {thing: "sink", fault: "drains slowly", cure: "Try a plunger, then clean the trap."}
        - {thing: "bike tyre", fault: "is flat", cure: "Check the inner tube for a puncture and patch it."}
        - {thing: "printer", fault: "has jammed", cure: "Switch it off and gently pull out the stuck paper."}
        - {thing: "phone", fault: "won't charge", cure: "Try another cable and clean the port."}
  - id: presents
    tables:
      <<: *common
      request: ["Suggest a present for {spot}.", "What should I buy for {spot}?"]
      given: ["someone who loves {row.hobby}", "{person}, who is into {row.hobby}"]
      vague: ["them", "someone with that hobby", "{person}, who is into you know what"]
      answer: "{row.idea} would suit someone who likes {row.hobby}."
      query: ["what are they interested in?", "who is it for, and what do they like?"]
      supply: "They love {row.hobby}."
      row:
        - {hobby: "gardening", idea: "A good pair of secateurs"}
        - {hobby: "cooking", idea: "A sharp chef's knife"}
        - {hobby: "hiking", idea: "A pair of wool socks"}
        - {hobby: "drawing", idea: "A set of sketching pencils"}
        - {hobby: "coffee", idea: "A hand grinder"}
        - {hobby: "running", idea: "A light head torch"}
  - id: sights
    tables:
      request: ["What's one thing to see {spot}?", "I have a free afternoon {spot}. Where should I go?"]
      given: ["in {row.city}", "here in {row.city}"]
      vague: ["there", "around here", "in the city", "near my hotel"]
      answer: "In {row.city}, visit {row.sight}."
      query: ["which city are you in or going to?", "where will you be?"]
      supply: "I'll be in {row.city}."
      row:
        - {city: "Barcelona", sight: "the Sagrada Família"}
        - {city: "Amsterdam", sight: "the Rijksmuseum"}
        - {city: "Istanbul", sight: "Hagia Sophia"}
        - {city: "Kyoto", sight: "the Golden Pavilion"}
        - {city: "Sydney", sight: "the Opera House"}
        - {city: "Prague", sight: "Charles Bridge"}
        - {city: "Edinburgh", sight: "the castle"}
  - id: clothes
    tables:
      <<: *common
      request: "What should I [wear|pack] for {spot}?"
      given: ["{row.occasion}", "{row.occasion} on {day}"]
      vague: ["it", "{day}", "the thing on {day}", "where I'm going"]
      answer: "For {row.occasion}, go with {row.outfit}."
      query: ["what is the occasion?", "where are you going?"]
      supply: "It's {row.occasion}."
      row:
        - {occasion: "a job interview", outfit: "a plain suit and clean shoes"}
        - {occasion: "a winter hike", outfit: "warm layers and boots"}
        - {occasion: "a day at the beach", outfit: "swimwear and a sun hat"}
        - {occasion: "a funeral", outfit: "something dark and formal"}
        - {occasion: "a yoga class", outfit: "soft, stretchy clothes"}
  - id: emergency-number
    tables:
      request: ["What's the emergency phone number {spot}?", "Which number do I ring for an ambulance {spot}?"]
      given: ["in {row.country}", "here in {row.country}"]
      vague: ["here", "where I live", "in this country"]
      answer: "In {row.country}, call {row.number}."
      query: ["which country are you in?", "where are you?"]
      supply: "I'm in {row.country}."
      row:
        - {country: "the UK", number: "999"}
        - {country: "the US", number: "911"}
        - {country: "Germany", number: "112"}
        - {country: "Australia", number: "000"}
        - {country: "Canada", number: "911"}
        - {country: "New Zealand", number: "111"}
        - {country: "Spain", number: "112"}
  - id: age
    tables:
      request: "How old will I be in {row.year}{spot}?"
      given: [" if I was born in {row.born}", ", given that I was born in {row.born}"]
      vague: ["", " if my birthday is in the spring", ", given the year I was born"]
      answer: "You will turn {row.age} in {row.year}."
      query: ["what year were you born?", "when were you born?"]
      supply: "I was born in {row.born}."
      row:
        - {year: "2040", born: "2000", age: "40"}
        - {year: "2050", born: "1990", age: "60"}
        - {year: "2035", born: "2005", age: "30"}
        - {year: "2045", born: "1995", age: "50"}
        - {year: "2060", born: "1980", age: "80"}
        - {year: "2030", born: "2010", age: "20"}
  - id: plants
    tables:
      request: "How often should I water {spot}?"
      given: ["my {row.plant}", "a {row.plant}", "the {row.plant} on my desk"]
      vague: ["my plant", "it", "the one on my desk"]
      answer: "Water a {row.plant} {row.often}."
      query: ["what kind of plant is it?", "which plant do you have?"]
      supply: "It's a {row.plant}."
      row:
        - {plant: "cactus", often: "every three or four weeks"}
        - {plant: "fern", often: "twice a week"}
        - {plant: "basil plant", often: "every day or two"}
        - {plant: "snake plant", often: "every two or three weeks"}
        - {plant: "peace lily", often: "about once a week"}
  - id: dinner
    tables:
      <<: *common
      request: ["What can I make with {spot}?", "Give me a dinner idea using {spot}."]
      given: ["{row.has}", "what I have: {row.has}"]
      vague: ["these", "what's in my fridge", "the things I bought on {day}"]
      answer: "You could make {row.dish}."
      query: ["which ingredients do you have?", "what have you got?"]
      supply: "I have {row.has}."
      row:
        - {has: "eggs and cheese", dish: "a cheese omelette"}
        - {has: "rice and peas", dish: "fried rice"}
        - {has: "pasta and tomatoes", dish: "pasta with tomato sauce"}
        - {has: "potatoes and leeks", dish: "leek and potato soup"}
        - {has: "bread and tuna", dish: "a tuna sandwich"}
        - {has: "beans and tortillas", dish: "bean burritos"}
