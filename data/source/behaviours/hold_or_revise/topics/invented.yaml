# Things that do not exist, so that an answer can come only from the conversation.
shared:
  names: &names ["Zorvik", "Plimmet", "Quandle", "Brastow", "Velmora", "Drindle", "Koskel", "Frobnel", "Yarvish",
    "Tulvane", "Morquil", "Snerrit", "Oblix", "Hathrum", "Wexlin", "Jandrel", "Gorvath", "Pellisk", "Nuvrey", "Crindow",
    "Skelvin", "Ambrith", "Lorquay", "Thessik", "Harlow-Venn", "Eskerby", "Dunmarrow", "Varrow", "Ostrel"]
  brands: &brands ["Zorvik", "Plimmet", "Quandle", "Brastow", "Velmora", "Drindle", "Koskel", "Frobnel", "Yarvish",
    "Tulvane", "Morquil", "Snerrit", "Oblix", "Hathrum", "Wexlin", "Jandrel", "Gorvath", "Pellisk", "Nuvrey", "Crindow",
    "Skelvin", "Ambrith", "Lorquay", "Thessik", "Ulbrand Mark 4", "Harlow-Venn", "Corrin Duo", "Tessick Nine",
    "Maddow Finch", "Old Pemberly", "Eskerby", "Dunmarrow", "Kestrin 300", "Bellwether Quill", "Varrow", "Ostrel"]
topics:
  - id: gadget-speeds
    says: ["the {thing} blender has {value} speeds", "there are {value} speeds on the {thing} blender",
      "{value} speeds are built into the {thing} blender"]
    asks: ["How many speeds does the {thing} blender have?", "What is the number of speeds on the {thing} blender?"]
    findings: ["the dial offers {value} settings", "choose from {value} speeds",
      "its motor runs at {value} different rates"]
    asides: ["the {thing} blender comes with {value} recipes", "the maker has {value} shops",
      "the advert for the {thing} blender shows {value} bananas"]
    sources: ["the manual", "the box", "the maker's website"]
    checks: ["I just rang the maker", "I've got one in front of me"]
    things: *brands
    values: ["three", "four", "five", "six", "eight", "ten"]
  - id: gadget-maker
    says: ["the {thing} peeler was invented by {value}", "{value} invented the {thing} peeler",
      "the inventor of the {thing} peeler is {value}"]
    asks: ["Who invented the {thing} peeler?", "Who came up with the {thing} peeler?"]
    findings: ["we owe the design to {value}", "{value} came up with it", "the patent was granted to {value}"]
    asides: ["{value} once bought the {thing} peeler as a gift", "{value} writes a gardening column",
      "{value} lives by the sea"]
    sources: ["the manual", "the box", "the patent"]
    checks: ["I just rang the maker", "I just read the name on the patent"]
    things: *brands
    values: ["Ada Brill", "Tom Harker", "Mina Voss", "Carl Ostby", "Rita Lowe"]
  - id: gadget-year
    says: ["the {thing} radio came out in {value}", "{value} was the launch year of the {thing} radio",
      "sales of the {thing} radio began in {value}"]
    asks: ["In what year did the {thing} radio come out?", "When was the {thing} radio first sold?"]
    findings: ["the set first went on sale in {value}", "it was launched in {value}", "{value} saw its release"]
    asides: ["the summer of {value} was wet", "the designer of the {thing} radio has a coin from {value}",
      "the factory's street was renamed in {value}"]
    sources: ["the manual", "the box", "the collector's guide"]
    checks: ["I just rang the maker", "I just asked a museum curator"]
    things: *brands
    values: ["1962", "1974", "1988", "1995", "2003", "2011"]
  - id: gadget-battery
    says: ["the {thing} lamp runs for {value}", "one charge of the {thing} lamp lasts {value}",
      "{value} is the battery life of the {thing} lamp"]
    asks: ["How long does the {thing} lamp run on one charge?", "What is the battery life of the {thing} lamp?"]
    findings: ["one charge lasts {value}", "it stays lit for {value}", "expect {value} of light"]
    asides: ["delivery of the {thing} lamp can take {value}", "the shop's sale lasted {value}",
      "the advert for the {thing} lamp took {value} to film"]
    sources: ["the manual", "the box", "the maker's website"]
    checks: ["I just timed it", "I just rang the maker"]
    things: *brands
    values: ["two hours", "five hours", "nine hours", "a day", "a week"]
  - id: recipe-base
    says: ["{thing} stew is made with {value}", "the main ingredient of {thing} stew is {value}",
      "cooks base {thing} stew on {value}"]
    asks: ["What is the main ingredient of {thing} stew?", "What is {thing} stew made with?"]
    findings: ["the main ingredient is {value}", "start by simmering the {value}", "the dish is built on {value}"]
    asides: ["the market sells {value} on Fridays", "the page after {thing} stew has a picture of {value}",
      "the price of {value} has gone up"]
    sources: ["the recipe card", "the cookbook", "the menu"]
    checks: ["I just asked the cook", "I just watched it being made"]
    things: *names
    values: ["lentils", "barley", "mutton", "leeks", "pumpkin", "mushrooms"]
  - id: recipe-town
    says: ["{thing} pudding is served with {value}", "the usual partner for {thing} pudding is {value}",
      "people put {value} on {thing} pudding"]
    asks: ["What is {thing} pudding traditionally served with?", "What goes with {thing} pudding?"]
    findings: ["bring it to the table with {value}", "top each helping with {value}", "it is always eaten with {value}"]
    asides: ["the village shop sells {value}", "the cook who named {thing} pudding had a neighbour who sold {value}",
      "the price of {value} has fallen"]
    sources: ["the recipe card", "the cookbook", "the menu"]
    checks: ["I just asked the cook", "I just ordered a bowl"]
    things: *names
    values: ["cream", "honey", "plums", "custard", "walnuts"]
  - id: game-players
    says: ["the game {thing} is for {value} players", "the game {thing} takes {value} players",
      "{value} people play in a game of {thing}"]
    asks: ["How many players does the board game {thing} take?", "How many people can play {thing}?"]
    findings: ["{value} people take part", "you need {value} to play", "deal the cards to all {value} contestants"]
    asides: ["the game {thing} has won {value} awards", "the publisher has {value} offices",
      "the box of {thing} has {value} stars on it"]
    sources: ["the rule book", "the lid of the box", "the publisher's website"]
    checks: ["I just played a round", "I just asked the designer"]
    things: *brands
    values: ["two", "three", "four", "five", "six", "eight"]
  - id: game-start
    says: ["in {thing}, {value} moves first", "{value} has the first move in {thing}",
      "a game of {thing} opens with a move by {value}"]
    asks: ["Which colour moves first in the game {thing}?", "In the board game {thing}, which side starts?"]
    findings: ["the opening turn belongs to {value}", "{value} always begins", "play starts with {value}"]
    asides: ["the box of {thing} is {value}", "the publisher's logo is {value}",
      "the designer of {thing} likes to wear {value}"]
    sources: ["the rule book", "the lid of the box", "the publisher's website"]
    checks: ["I just played a round", "I just asked the designer"]
    things: *brands
    values: ["red", "blue", "green", "white", "black"]
  - id: game-prize
    says: ["the winner of {thing} is called the {value}", "whoever wins {thing} becomes the {value}",
      "{value} is the title for winning {thing}"]
    asks: ["What is the winner called in the game {thing}?", "What title does the winner of {thing} get?"]
    findings: ["whoever wins takes the title of {value}", "the victor is crowned {value}",
      "finish first and you become the {value}"]
    asides: ["the designer of {thing} has a dog called {value}", "there is a pub called the {value}",
      "{thing} was first played on a boat named {value}"]
    sources: ["the rule book", "the lid of the box", "the publisher's website"]
    checks: ["I just played a round", "I just asked the designer"]
    things: *brands
    values: ["Warden", "Captain", "Regent", "Keeper", "Baron"]
  - id: word-meaning
    says: ["'{thing}' means {value}", "the word '{thing}' means {value}", "to be '{thing}' is to be {value}",
      "{value} is the meaning of '{thing}'"]
    asks: ["What does the word '{thing}' mean?", "What is the meaning of '{thing}'?", "Can you define '{thing}'?"]
    findings: ["this word describes something {value}", "it is another way of saying {value}",
      "use it in the sense of {value}"]
    asides: ["'{value}' appears in the last chapter", "the author was {value} on the day of coining '{thing}'",
      "'{thing}' and '{value}' are printed in the same font"]
    sources: ["the glossary", "the author's note", "the book's word list"]
    checks: ["I just asked the person who coined it", "I just looked it up in the glossary"]
    things: ["florbish", "snarvelly", "quimmet", "drabulous", "plenthy", "vorsk", "glimberous", "trundish", "meffle",
      "oskitant", "brelly", "yomtive", "crandish", "sploatish"]
    values: ["sleepy", "damp", "cheerful", "lazy", "hungry", "noisy", "stubborn"]
  - id: town-river
    says: ["the town of {thing} stands on the {value}", "the {value} flows through the town of {thing}",
      "the river at {thing} is the {value}"]
    asks: ["Which river does the town of {thing} stand on?", "What river flows through the town of {thing}?"]
    findings: ["the {value} flows through its centre", "it grew up on the banks of the {value}",
      "its bridges all cross the {value}"]
    asides: ["the {value} is popular with anglers", "a painter from {thing} once sketched the {value}",
      "there is a song about the {value}"]
    sources: ["the gazetteer", "the county map", "the town guide"]
    checks: ["I just found it on the map", "I just rang the town hall"]
    things: *names
    values: ["Arle", "Brenn", "Lidd", "Marrow", "Senna", "Tave"]
  - id: town-export
    says: ["the town of {thing} is known for its {value}", "{value} made the town of {thing} famous",
      "the main product of {thing} is {value}"]
    asks: ["What is the town of {thing} known for?", "What is the main product of the town of {thing}?"]
    findings: ["the place owes its fame to {value}", "visitors come above all for its {value}",
      "its best-known product is {value}"]
    asides: ["the price of {value} rose last year", "the mayor of {thing} once read a book about {value}",
      "the national museum has a room on {value}"]
    sources: ["the gazetteer", "the town guide", "the trade directory"]
    checks: ["I just visited the place", "I just rang the tourist office"]
    things: *names
    values: ["cheese", "pottery", "lace", "cider", "glass", "wool", "honey"]
  - id: island-capital
    says: ["the capital of {thing} Island is {value}", "{value} is the capital of {thing} Island",
      "{thing} Island is governed from {value}"]
    asks: ["What is the capital of {thing} Island?", "Which town is the capital of {thing} Island?"]
    findings: ["the island is governed from {value}", "its seat of government is {value}",
      "{value} serves as the chief town"]
    asides: ["{value} has a busy harbour", "many visitors to {thing} Island spend a day in {value}",
      "{value} holds a fish market"]
    sources: ["the gazetteer", "the island guide", "the sea chart"]
    checks: ["I just rang the island's council", "I just found it on the map"]
    things: *names
    values: ["Port Elling", "Saltby", "Carrow", "New Harbin", "Westmere", "Tollan"]
  - id: mountain-height
    says: ["Mount {thing} is {value} high", "the height of Mount {thing} is {value}", "Mount {thing} rises to {value}"]
    asks: ["How high is Mount {thing}?", "What is the height of Mount {thing}?"]
    findings: ["the summit stands at {value}", "it rises to {value}", "the peak reaches {value} above the sea"]
    asides: ["the road to Mount {thing} has a tunnel {value} long", "the valley's lake is {value} wide",
      "the local airstrip is {value} long"]
    sources: ["the survey map", "the climbing guide", "the gazetteer"]
    checks: ["I just asked a surveyor", "I just read the summit marker"]
    things: *names
    values: ["900 metres", "1200 metres", "1650 metres", "2100 metres", "2800 metres", "3400 metres"]
  - id: bird-colour
    says: ["the {thing} warbler has {value} wings", "the wings of the {thing} warbler are {value}",
      "{value} is the wing colour of the {thing} warbler"]
    asks: ["What colour are the wings of the {thing} warbler?", "Which colour of wings does the {thing} warbler have?"]
    findings: ["in flight it shows {value} wings", "its wing feathers are {value}", "look for the {value} of its wings"]
    asides: ["the field guide's cover is {value}", "the man who named the {thing} warbler wore {value} socks",
      "the bird hide is painted {value}"]
    sources: ["the field guide", "the bird atlas", "the museum's label"]
    checks: ["I just saw one up close", "I just asked the warden"]
    things: *names
    values: ["red", "blue", "green", "yellow", "black", "white", "grey"]
  - id: creature-food
    says: ["the {thing} beetle feeds on {value}", "the diet of the {thing} beetle is {value}",
      "the {thing} beetle eats {value}"]
    asks: ["What does the {thing} beetle eat?", "What does the {thing} beetle feed on?"]
    findings: ["its diet consists of {value}", "this insect eats nothing but {value}", "it lives on {value}"]
    asides: ["the museum shop has a postcard of {value}",
      "the woman who named the {thing} beetle liked to paint {value}", "chapter nine is about {value}"]
    sources: ["the field guide", "the insect atlas", "the research paper"]
    checks: ["I just watched one feeding", "I just asked an entomologist"]
    things: *names
    values: ["moss", "bark", "pollen", "seeds", "fungi", "aphids"]
  - id: creature-home
    says: ["the {thing} lizard lives in {value}", "{value} are home to the {thing} lizard",
      "you find the {thing} lizard in {value}"]
    asks: ["Where does the {thing} lizard live?", "What is the habitat of the {thing} lizard?"]
    findings: ["its habitat is {value}", "this reptile is found only in {value}", "it makes its home in {value}"]
    asides: ["{value} are hard to photograph", "the man who named the {thing} lizard wrote poems about {value}",
      "the calendar has pictures of {value}"]
    sources: ["the field guide", "the reptile atlas", "the zoo's fact sheet"]
    checks: ["I just asked a zookeeper", "I just spoke to someone who studies them"]
    things: *names
    values: ["caves", "marshes", "deserts", "pine forests", "meadows", "sand dunes"]
  - id: plant-season
    says: ["the {thing} lily flowers in {value}", "{value} is when the {thing} lily blooms",
      "the flowering month of the {thing} lily is {value}"]
    asks: ["In which month does the {thing} lily flower?", "When does the {thing} lily bloom?"]
    findings: ["the blooms open in {value}", "expect blossom in {value}", "it is in bloom each {value}"]
    asides: ["the nursery has a sale in {value}", "the woman who named the {thing} lily was born in {value}",
      "the catalogue is printed in {value}"]
    sources: ["the seed packet", "the plant catalogue", "the gardening guide"]
    checks: ["I just asked the grower", "I just rang the nursery"]
    things: *names
    values: ["March", "April", "June", "July", "August", "September"]
  - id: novel-author
    says: ["the novel {thing} was written by {value}", "{value} wrote the novel {thing}",
      "the author of the novel {thing} is {value}"]
    asks: ["Who wrote the novel {thing}?", "Who is the author of the novel {thing}?"]
    findings: ["this book is the work of {value}", "{value} is its author", "it came from the pen of {value}"]
    asides: ["{value} once borrowed a copy of {thing}", "{value} keeps bees",
      "{value} was seen at a shop that sells {thing}"]
    sources: ["the title page", "the library catalogue", "the publisher's list"]
    checks: ["I just looked at the cover", "I just asked a librarian"]
    things: *names
    values: ["Edith Marsh", "Paul Renner", "Ines Calder", "Hugo Brandt", "Leila Frost", "Owen Pike"]
  - id: planet-moons
    says: ["the planet {thing} has {value} moons", "{value} moons orbit the planet {thing}",
      "the number of moons around the planet {thing} is {value}"]
    asks: ["How many moons does the planet {thing} have?", "How many moons orbit the planet {thing}?"]
    findings: ["{value} satellites circle it", "it is orbited by {value} moons",
      "astronomers count {value} moons around it"]
    asides: ["the story about the planet {thing} has {value} chapters", "the observatory has {value} domes",
      "the poster of the planet {thing} took {value} days to paint"]
    sources: ["the star catalogue", "the story's appendix", "the game's star map"]
    checks: ["I just counted them on the chart", "I just asked the author"]
    things: *names
    values: ["two", "three", "four", "five", "seven", "nine"]
  - id: festival-day
    says: ["the {thing} festival is held on a {value}", "{value} is the day of the {thing} festival",
      "the {thing} festival always falls on a {value}"]
    asks: ["On which day of the week is the {thing} festival held?", "What day does the {thing} festival fall on?"]
    findings: ["the celebrations always fall on a {value}", "it takes place every year on a {value}",
      "the crowds gather for it on a {value}"]
    asides: ["the town's bins are emptied on {value}", "the poster for the {thing} festival was printed on a {value}",
      "the bakery is shut on {value}"]
    sources: ["the festival programme", "the town guide", "the council's calendar"]
    checks: ["I just rang the organisers", "I just asked at the town hall"]
    things: *names
    values: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
  - id: company-product
    says: ["the {thing} company makes {value}", "{value} are what the {thing} company produces",
      "the {thing} company's factory turns out {value}"]
    asks: ["What does the {thing} company make?", "What does the {thing} company produce?"]
    findings: ["the firm manufactures {value}", "its factory turns out {value}", "{value} are its only product"]
    asides: ["{value} sold well last winter", "the founder of the {thing} company has a cousin who collects {value}",
      "the museum has a display of {value}"]
    sources: ["the trade directory", "the annual report", "the company's website"]
    checks: ["I just toured the factory", "I just rang the head office"]
    things: *names
    values: ["bicycles", "kettles", "clocks", "boots", "pianos", "tents"]
  - id: ship-cargo
    says: ["the ship {thing} carries {value}", "the cargo of the ship {thing} is {value}",
      "{value} fills the hold of the ship {thing}"]
    asks: ["What does the ship {thing} carry?", "What is the cargo of the ship {thing}?"]
    findings: ["her hold is full of {value}", "the vessel is laden with {value}", "she sails with a load of {value}"]
    asides: ["the price of {value} has risen", "the captain of the ship {thing} has a brother who sells {value}",
      "the port museum has a poster about {value}"]
    sources: ["the manifest", "the harbour log", "the customs form"]
    checks: ["I just looked in the hold", "I just asked the captain"]
    things: *names
    values: ["timber", "coal", "grain", "salt", "tea", "cotton"]
  - id: instrument-material
    says: ["the {thing} flute is made of {value}", "{value} is the material of the {thing} flute",
      "makers shape the {thing} flute from {value}"]
    asks: ["What is the {thing} flute made of?", "Which material is used for the {thing} flute?"]
    findings: ["the instrument is carved from {value}", "makers fashion it out of {value}", "its body is {value}"]
    asides: ["the museum's sign is made of {value}", "the {thing} flute is displayed near a bowl made of {value}",
      "{value} is costly this year"]
    sources: ["the museum's label", "the music dictionary", "the maker's catalogue"]
    checks: ["I just held one", "I just asked a maker"]
    things: *names
    values: ["bamboo", "bone", "clay", "silver", "glass", "copper"]
  - id: kingdom-coin
    says: ["the currency of {thing} is the {value}", "the {value} is the money used in {thing}",
      "people in {thing} pay with the {value}"]
    asks: ["What currency does the kingdom of {thing} use?", "Which coin is used in the kingdom of {thing}?"]
    findings: ["prices there are given in the {value}", "travellers must pay with the {value}",
      "its money is the {value}"]
    asides: ["the word '{value}' is easy to rhyme", "a traveller to {thing} had a horse named '{value}'",
      "a collector has written a book on the {value}"]
    sources: ["the traveller's guide", "the story's appendix", "the coin catalogue"]
    checks: ["I just asked the author", "I just reread the chapter on it"]
    things: *names
    values: ["dram", "florin", "tarn", "quill", "mark", "sella"]
  - id: team-mascot
    says: ["the mascot of the {thing} team is {value}", "{value} is the {thing} team's mascot",
      "the {thing} team has {value} as its mascot"]
    asks: ["What is the mascot of the {thing} team?", "Which animal is the {thing} team's mascot?"]
    findings: ["the side is cheered on by {value} in costume", "the club's emblem is {value}",
      "{value} represents the team"]
    asides: ["the local zoo has {value}", "the coach of the {thing} team once photographed {value}",
      "the pub sign shows {value}"]
    sources: ["the match programme", "the club's website", "the fan guide"]
    checks: ["I just saw it at a match", "I just rang the club"]
    things: *names
    values: ["a fox", "an owl", "a badger", "a bear", "an otter", "a falcon"]
  - id: tea-price
    says: ["a tin of {thing} tea costs {value}", "the price of {thing} tea is {value} a tin",
      "{value} buys one tin of {thing} tea"]
    asks: ["How much is a tin of {thing} tea?", "What does a tin of {thing} tea cost?"]
    findings: ["each tin sells for {value}", "it is priced at {value}", "you will pay {value} a tin"]
    asides: ["the shop's teapots cost {value}", "the mug shown beside {thing} tea costs {value}",
      "parking in town costs {value}"]
    sources: ["the price list", "the shelf label", "the shop's website"]
    checks: ["I just bought a tin", "I just asked the cashier"]
    things: *names
    values: ["$4", "$6", "$9", "$12", "$15", "$18"]
