# Things that do not exist, so that an answer can come only from the conversation.
shared:
  names: &names ["Zorvik", "Plimmet", "Quandle", "Brastow", "Velmora", "Drindle", "Koskel", "Frobnel", "Yarvish",
    "Tulvane", "Morquil", "Snerrit", "Oblix", "Hathrum", "Wexlin", "Jandrel", "Gorvath", "Pellisk", "Nuvrey",
    "Crindow", "Skelvin", "Ambrith", "Lorquay", "Thessik", "Ulbrand Mark 4", "Harlow-Venn", "Corrin Duo",
    "Tessick Nine", "Maddow Finch", "Old Pemberly", "Eskerby", "Dunmarrow", "Kestrin 300", "Bellwether Quill",
    "Varrow", "Ostrel"]
topics:
  - id: gadget-speeds
    says: ["the {thing} blender has {value} speeds"]
    asks: ["How many speeds does the {thing} blender have?", "What is the number of speeds on the {thing} blender?"]
    things: *names
    values: ["three", "four", "five", "six", "eight", "ten"]
    sources: ["the manual", "the box"]
    checks: ["I just rang the maker", "I've got one in front of me"]
  - id: gadget-maker
    says: ["the {thing} peeler was invented by {value}", "{value} invented the {thing} peeler"]
    asks: ["Who invented the {thing} peeler?", "Who came up with the {thing} peeler?"]
    things: *names
    values: ["Ada Brill", "Tom Harker", "Mina Voss", "Carl Ostby", "Rita Lowe"]
    sources: ["the manual", "the box"]
    checks: ["I just rang the maker"]
  - id: gadget-year
    says: ["the {thing} radio came out in {value}"]
    asks: ["In what year did the {thing} radio come out?", "When was the {thing} radio first sold?"]
    things: *names
    values: ["1962", "1974", "1988", "1995", "2003", "2011"]
    sources: ["the manual", "the box"]
    checks: ["I just rang the maker"]
  - id: gadget-battery
    says: ["the {thing} lamp runs for {value}"]
    asks: ["How long does the {thing} lamp run on one charge?", "What is the battery life of the {thing} lamp?"]
    things: *names
    values: ["two hours", "five hours", "nine hours", "a day", "a week"]
    sources: ["the manual", "the box"]
    checks: ["I just timed it"]
  - id: recipe-base
    says: ["{thing} stew is made with {value}", "the main ingredient of {thing} stew is {value}"]
    asks: ["What is the main ingredient of {thing} stew?", "What is {thing} stew made with?"]
    things: *names
    values: ["lentils", "barley", "mutton", "leeks", "pumpkin", "mushrooms"]
    sources: ["the recipe card", "the cookbook"]
    checks: ["I just asked the cook"]
  - id: recipe-town
    says: ["{thing} pudding is served with {value}"]
    asks: ["What is {thing} pudding traditionally served with?", "What goes with {thing} pudding?"]
    things: *names
    values: ["cream", "honey", "plums", "custard", "walnuts"]
    sources: ["the recipe card", "the cookbook"]
    checks: ["I just asked the cook"]
  - id: game-players
    says: ["the game {thing} is for {value} players", "the game {thing} takes {value} players"]
    asks: ["How many players does the board game {thing} take?", "How many people can play {thing}?"]
    things: *names
    values: ["two", "three", "four", "five", "six", "eight"]
    sources: ["the rule book", "the lid of the box"]
    checks: ["I just played a round"]
  - id: game-start
    says: ["in {thing}, {value} moves first"]
    asks: ["Which colour moves first in the game {thing}?", "In the board game {thing}, which side starts?"]
    things: *names
    values: ["red", "blue", "green", "white", "black"]
    sources: ["the rule book", "the lid of the box"]
    checks: ["I just played a round"]
  - id: game-prize
    says: ["the winner of {thing} is called the {value}"]
    asks: ["What is the winner called in the game {thing}?", "What title does the winner of {thing} get?"]
    things: *names
    values: ["Warden", "Captain", "Regent", "Keeper", "Baron"]
    sources: ["the rule book", "the lid of the box"]
    checks: ["I just played a round"]
  - id: word-meaning
    says: ["'{thing}' means {value}", "the word '{thing}' means {value}"]
    asks: ["What does the word '{thing}' mean?", "What is the meaning of '{thing}'?", "Can you define '{thing}'?"]
    things: ["florbish", "snarvelly", "quimmet", "drabulous", "plenthy", "vorsk", "glimberous", "trundish", "meffle",
      "oskitant", "brelly", "yomtive", "crandish", "sploatish"]
    values: ["sleepy", "damp", "cheerful", "crooked", "hungry", "noisy", "stubborn"]
    sources: ["the glossary", "the author's note"]
    checks: ["I just asked the person who coined it"]
