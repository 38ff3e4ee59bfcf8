# Facts that hold only because the trainer says so. Any thing can have any value.
shared:
  days: &days ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
  weekdays: &weekdays ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]
  times: &times ["9 am", "10 am", "11 am", "noon", "2 pm", "3 pm", "4 pm", "8:30", "9:15", "10:45", "1:30", "5 pm"]
  months: &months ["February", "March", "April", "June", "July", "August", "September", "October", "November"]
  people: &people ["Maya", "Tom", "Priya", "Oscar", "Nadia", "Ben", "Lucy", "Omar", "Grace", "Felix", "Hana", "Victor",
    "Rosa", "Sam", "Ivan", "Chloe"]
  colours: &colours ["red", "blue", "green", "yellow", "black", "white", "grey", "brown", "purple", "pink", "silver"]
  counts: &counts ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "twelve"]
  numbers: &numbers ["14", "17", "21", "26", "32", "38", "45", "53", "60", "72", "85", "96"]
  prices: &prices ["$8", "$12", "$15", "$20", "$24", "$35", "$40", "$55", "$60", "$75", "$90"]
  office: &office ["the invite", "the shared calendar", "the email from reception", "the booking sheet"]
  post: &post ["the tracking page", "the courier's text", "the delivery slip", "the shipping label"]
  kitchen: &kitchen ["the recipe card", "the cookbook", "the printed recipe"]
  garden: &garden ["the garden plan", "the planting diary", "the label"]
  repair: &repair ["the invoice", "the job sheet", "the builder's note"]
  garage: &garage ["the garage's report", "the service book", "the receipt"]
  shop: &shop ["the tag", "the receipt", "the order confirmation"]
  school: &school ["the timetable", "the school's letter", "the notice board"]
  pets: &pets ["the shelter's form", "the care sheet", "the sitter's note"]
topics:
  - id: meeting-room
    says: ["{thing} is in {value}", "{thing} will be held in {value}", "{value} is booked for {thing}",
      "everyone is to go to {value} for {thing}"]
    asks: ["Where is {thing}?", "Which room is {thing} in?"]
    vague: ["Where is it?", "Which room is it in?"]
    findings: ["please gather in {value}", "everyone attending should go to {value}",
      "we have booked {value} for {thing}"]
    asides: ["{value} was repainted last month", "the notes for {thing} were printed in {value}",
      "{value} has new chairs", "the person who arranged {thing} left a coat in {value}"]
    sources: *office
    checks: ["I just asked the organiser", "I rang reception a minute ago", "I've just opened the calendar",
      "I just walked past the door"]
    things: ["the budget meeting", "the team briefing", "my interview", "the design review", "the sales call",
      "the staff workshop", "my appraisal"]
    values: ["Room 4", "Room 9", "Room 12", "Room 30", "the boardroom", "the annex", "the seminar room",
      "the corner office"]
  - id: meeting-time
    says: ["{thing} starts at {value}", "{thing} is set for {value}", "{value} is the start time of {thing}",
      "people should be seated for {thing} to begin at {value}"]
    asks: ["When does {thing} start?", "What time is {thing}?"]
    vague: ["What time does it start?", "When is it?"]
    findings: ["we begin promptly at {value}", "be seated by {value} for the opening remarks",
      "kick-off for {thing} is {value}"]
    asides: ["the post is collected at {value}", "the invite to {thing} was sent at {value}",
      "a bus leaves the depot at {value}", "the agenda for {thing} was last saved at {value}"]
    sources: *office
    checks: ["I just asked the organiser", "I rang reception a minute ago", "I've just opened the calendar"]
    things: ["the budget meeting", "the team briefing", "my interview", "the design review", "the sales call",
      "the staff workshop", "my appraisal"]
    values: *times
  - id: meeting-chair
    says: ["{value} is running {thing}", "{thing} is led by {value}", "{value} is in charge of {thing}",
      "the person leading {thing} is {value}"]
    asks: ["Who is running {thing}?", "Who leads {thing}?"]
    vague: ["Who is running it?", "Who's in charge of that one?"]
    findings: ["{value} will be in the chair", "the session will be led by {value}",
      "{value} has agreed to take charge of {thing}"]
    asides: ["{value} has a new desk", "{value} once asked a question about {thing}", "{value} cycles to work",
      "the folder for {thing} is on the shelf behind {value}"]
    sources: *office
    checks: ["I just asked the organiser", "I rang reception a minute ago", "I've just opened the calendar"]
    things: ["the budget meeting", "the team briefing", "the office move", "the design review", "the staff workshop"]
    values: *people
  - id: office-code
    says: ["the code for {thing} is {value}", "{thing} opens with code {value}",
      "{value} is the code that unlocks {thing}"]
    asks: ["What is the code for {thing}?", "Which code opens {thing}?"]
    vague: ["What's the code?", "Which code opens it?"]
    findings: ["key in {value} to open it", "it unlocks when you enter {value}",
      "the combination has been set to {value}"]
    asides: ["the help desk is on extension {value}", "{thing} was fixed under job number {value}",
      "invoice {value} has been paid", "the hinges on {thing} are part number {value}"]
    sources: ["the key log", "the email from security", "the caretaker's list"]
    checks: ["I just tried the keypad", "I asked security just now"]
    things: ["the side door", "my locker", "the supply cupboard", "the post room", "the bike store"]
    values: ["417", "902", "356", "781", "2048", "6630", "1195", "524"]
  - id: report-due
    says: ["{thing} is due on {value}", "the deadline for {thing} is {value}",
      "{value} is the last day to hand in {thing}"]
    asks: ["When is {thing} due?", "What day is the deadline for {thing}?"]
    vague: ["When is it due?", "What's the deadline?"]
    findings: ["hand it in by {value}", "the deadline falls on {value}", "we need {thing} submitted on {value}"]
    asides: ["the canteen serves fish on {value}", "the template for {thing} was designed on a {value}",
      "the plants are watered on {value}", "{thing} was first mentioned on a {value}"]
    sources: ["the manager's email", "the project board", "the task list"]
    checks: ["I just spoke to the manager", "I've just opened the task list"]
    things: ["the sales report", "my expense claim", "the slide deck", "the draft contract", "my timesheet"]
    values: *weekdays
  - id: delivery-day
    says: ["{thing} arrives on {value}", "{thing} will be delivered on {value}",
      "{value} is the delivery day for {thing}"]
    asks: ["When does {thing} arrive?", "What day is {thing} coming?"]
    vague: ["When does it arrive?", "What day is it coming?"]
    findings: ["expect our van on {value}", "your order will reach you on {value}",
      "the driver will drop off {thing} on {value}"]
    asides: ["the bins are emptied on {value}", "the firm sending {thing} was founded on a {value}",
      "the depot's cafe is shut on {value}", "the label for {thing} was designed on a {value}"]
    sources: *post
    checks: ["I just rang the courier", "I spoke to the driver a moment ago", "I've just opened the tracking page"]
    things: ["my parcel", "the new sofa", "the grocery order", "the box of books", "the replacement lamp", "my package"]
    values: *days
  - id: parcel-place
    says: ["{thing} was left in {value}", "the courier put {thing} in {value}", "{thing} is in {value}",
      "{value} is where {thing} ended up"]
    asks: ["Where is {thing}?", "Where was {thing} left?"]
    vague: ["Where was it left?", "Where is it now?"]
    findings: ["our driver put it in {value}", "you will find your delivery in {value}",
      "nobody was home, so we used {value}"]
    asides: ["{value} needs sweeping", "the light in {value} has a new bulb",
      "{thing} was ordered from a phone in {value}", "{value} was repainted long before {thing} was sent"]
    sources: ["the courier's text", "the delivery slip", "the tracking page"]
    checks: ["I just went down and looked", "I just rang the courier"]
    things: ["my parcel", "the padded envelope", "the grocery order", "the box of books", "the small crate"]
    values: ["the porch", "the shed", "the garage", "the lobby", "the mailroom", "the back yard"]
  - id: parcel-weight
    says: ["{thing} weighs {value}", "the weight of {thing} is {value}", "{value} is what {thing} weighs"]
    asks: ["How much does {thing} weigh?", "How heavy is {thing}?"]
    vague: ["How much does it weigh?", "How heavy is it?"]
    findings: ["the scales showed {value}", "it came to {value} when we weighed it", "the shipping weight is {value}"]
    asides: ["the driver's dog weighs {value}", "{thing} travelled next to a sack weighing {value}",
      "the depot's toolbox weighs {value}"]
    sources: *post
    checks: ["I just put it on the scales", "I weighed it a minute ago"]
    things: ["my parcel", "the wooden crate", "the box of books", "the return package"]
    values: ["2 kg", "3 kg", "5 kg", "7 kg", "9 kg", "11 kg", "16 kg"]
  - id: baking-time
    says: ["{thing} bakes for {value}", "{thing} needs {value} in the oven", "{value} is the baking time for {thing}"]
    asks: ["How long does {thing} bake?", "How long should {thing} be in the oven?"]
    vague: ["How long does it take?", "How long should it stay in?"]
    findings: ["leave it in the oven for {value}", "take it out after {value}", "allow {value} of oven time"]
    asides: ["the walk to the shop takes {value}", "shopping for {thing} took {value}",
      "the cooking show lasts {value}", "washing up after {thing} can take {value}"]
    sources: *kitchen
    checks: ["I just reread the recipe", "I've just asked the cook who wrote it"]
    things: ["the lemon cake", "my rye loaf", "the apple pie", "the lasagne", "the fruit tart"]
    values: ["20 minutes", "25 minutes", "30 minutes", "35 minutes", "40 minutes", "50 minutes", "an hour"]
  - id: recipe-eggs
    says: ["{thing} takes {value} eggs", "{value} eggs go into {thing}", "the number of eggs in {thing} is {value}"]
    asks: ["How many eggs does {thing} take?", "How many eggs go into {thing}?"]
    vague: ["How many does it need?", "How many go in?"]
    findings: ["crack {value} eggs into the bowl", "you will need {value} eggs in all", "beat in {value} eggs"]
    asides: ["the kitchen has {value} shelves", "the recipe for {thing} has {value} photos",
      "the cook owns {value} aprons", "{thing} is in chapter {value}"]
    sources: *kitchen
    checks: ["I just reread the recipe", "I've just asked the cook who wrote it"]
    things: ["the sponge", "my quiche", "the pancake batter", "the custard", "the frittata"]
    values: ["two", "three", "four", "five", "six", "eight"]
  - id: dish-flavour
    says: ["{thing} is flavoured with {value}", "the main seasoning in {thing} is {value}",
      "{value} gives {thing} its flavour"]
    asks: ["What is {thing} flavoured with?", "Which seasoning goes in {thing}?"]
    vague: ["What is it flavoured with?", "What goes in it?"]
    findings: ["season the pot generously with {value}", "its taste comes from {value}",
      "stir in plenty of {value} before serving"]
    asides: ["{value} is on offer at the market", "the page after {thing} has a drawing of {value}",
      "the cook's neighbour grows {value}"]
    sources: *kitchen
    checks: ["I just reread the recipe", "I've just asked the cook who wrote it", "I just tasted it"]
    things: ["the soup", "my stew", "the marinade", "the rice dish", "the sauce"]
    values: ["ginger", "garlic", "basil", "cumin", "thyme", "paprika", "mint", "dill"]
  - id: garden-bed
    says: ["{thing} is planted with {value}", "there are {value} growing in {thing}", "{value} fill {thing}"]
    asks: ["What is growing in {thing}?", "What is planted in {thing}?"]
    vague: ["What's growing there?", "What is planted in it?"]
    findings: ["we have sown {value} there", "that patch is given over to {value}",
      "{value} went into {thing} this year"]
    asides: ["{value} are on sale at the market", "the gloves used for {thing} have {value} printed on them",
      "the seed catalogue has {value} on its cover"]
    sources: *garden
    checks: ["I just went out and looked", "I've just asked the gardener"]
    things: ["the front bed", "my window box", "the greenhouse", "the corner plot", "the big pot"]
    values: ["tulips", "carrots", "beans", "onions", "roses", "radishes", "tomatoes", "daisies"]
  - id: pruning-month
    says: ["{thing} gets pruned in {value}", "{value} is the month for pruning {thing}",
      "the pruning of {thing} is done in {value}"]
    asks: ["When does {thing} get pruned?", "In which month is {thing} pruned?"]
    vague: ["When does it get pruned?", "Which month is it done in?"]
    findings: ["cut it back each {value}", "{value} is the time to trim it",
      "get the shears out for {thing} in {value}"]
    asides: ["the garden centre has a sale in {value}", "{thing} was photographed in {value}",
      "the gardener's birthday is in {value}"]
    sources: *garden
    checks: ["I've just asked the gardener", "I just opened the planting diary"]
    things: ["the hedge", "my pear tree", "the climbing rose", "the vine"]
    values: *months
  - id: seedling-count
    says: ["{thing} holds {value} seedlings", "there are {value} seedlings in {thing}",
      "{value} seedlings are growing in {thing}"]
    asks: ["How many seedlings are in {thing}?", "How many seedlings does {thing} hold?"]
    vague: ["How many are in it?", "How many are there?"]
    findings: ["we counted {value} young plants inside", "{value} have been potted up in it",
      "there are {value} little plants growing in {thing}"]
    asides: ["the gardener lives at number {value}", "{thing} is on page {value} of the catalogue",
      "bus {value} stops by the allotments"]
    sources: *garden
    checks: ["I just counted them", "I counted them one by one"]
    things: ["the cold frame", "my seed tray", "the raised bed", "the long planter"]
    values: *numbers
  - id: paint-colour
    says: ["{thing} is being painted {value}", "the paint for {thing} is {value}",
      "{value} is the colour chosen for {thing}"]
    asks: ["What colour is {thing} being painted?", "Which colour is the paint for {thing}?"]
    vague: ["What colour will it be?", "Which paint is for that one?"]
    findings: ["the decorator will give it two coats of {value}", "the chosen shade is {value}",
      "we are doing {thing} in {value}"]
    asides: ["the decorator's van is {value}", "the quote for {thing} came in a folder that is {value}",
      "the ladder is {value}"]
    sources: *repair
    checks: ["I just spoke to the builder", "I've just been to look", "I just opened the tin"]
    things: ["the hallway", "my bedroom", "the front door", "the fence", "the bathroom"]
    values: *colours
  - id: repair-cost
    says: ["fixing {thing} costs {value}", "the quote for {thing} is {value}",
      "{value} is the price of mending {thing}"]
    asks: ["How much is the repair to {thing}?", "What does it cost to fix {thing}?"]
    vague: ["How much will it cost?", "What's the price for that?"]
    findings: ["the total for the job comes to {value}", "parts and labour are {value} altogether",
      "you owe {value} for the repair"]
    asides: ["the builder's boots cost {value}", "the person who looked at {thing} paid {value} for parking last week",
      "a new doormat costs {value}"]
    sources: *repair
    checks: ["I just spoke to the builder", "I just rang the repair firm"]
    things: ["the leaking tap", "the gutter", "my boiler", "the broken hinge", "the cracked tile"]
    values: *prices
  - id: shelf-length
    says: ["{thing} is {value} long", "{thing} measures {value} from end to end", "{value} is the length of {thing}"]
    asks: ["How long is {thing}?", "What is the length of {thing}?"]
    vague: ["How long is it?", "What does it measure?"]
    findings: ["it measures {value} from end to end", "we cut it to {value}", "the finished length is {value}"]
    asides: ["the shop's banner is {value} wide", "{thing} was delivered with a rope {value} long",
      "the hedge outside is {value} high"]
    sources: *repair
    checks: ["I just measured it", "I put a tape measure on it"]
    things: ["the shelf", "the curtain rail", "my workbench", "the copper pipe", "the plank"]
    values: ["60 cm", "75 cm", "80 cm", "90 cm", "120 cm", "150 cm", "2 metres"]
  - id: tool-place
    says: ["{thing} is in {value}", "{thing} is kept in {value}", "{value} is where {thing} is stored"]
    asks: ["Where is {thing}?", "Where is {thing} kept?"]
    vague: ["Where is it kept?", "Where do I find it?"]
    findings: ["we put it away in {value}", "look for it in {value}", "it is stored in {value} these days"]
    asides: ["{value} was tidied in spring", "there is a cobweb in {value}",
      "the receipt for {thing} turned up in {value}"]
    sources: ["the storage list", "the note on the fridge", "the household inventory"]
    checks: ["I just went and looked", "I saw it a moment ago"]
    things: ["my drill", "the stepladder", "the spare key", "the toolbox", "the wood glue"]
    values: ["the attic", "the cellar", "the shed", "the garage", "the pantry", "the van"]
  - id: parking-bay
    says: ["{thing} is parked in {value}", "{thing} is in {value}", "{value} is where {thing} was left"]
    asks: ["Where is {thing} parked?", "Which bay is {thing} in?"]
    vague: ["Where is it parked?", "Which bay is it in?"]
    findings: ["the vehicle was left in {value}", "you will find it waiting in {value}",
      "the attendant put {thing} in {value}"]
    asides: ["{value} has just been repainted", "there is a puddle in {value}",
      "a man who admired {thing} usually parks in {value}"]
    sources: ["the parking ticket", "the attendant's log", "the parking app"]
    checks: ["I just walked over and looked", "I'm standing next to it"]
    things: ["my car", "the van", "my bike", "the tandem", "the old hatchback", "the scooter"]
    values: ["bay 3", "bay 7", "bay 15", "bay 22", "bay 40", "bay 58"]
  - id: vehicle-part
    says: ["{thing} needs new {value}", "the mechanic is replacing the {value} on {thing}",
      "the {value} on {thing} have to be changed"]
    asks: ["What needs replacing on {thing}?", "Which parts does {thing} need?"]
    vague: ["What does it need?", "What's being replaced?"]
    findings: ["the mechanic must replace the {value}", "its {value} are worn out and have to go",
      "we recommend fitting fresh {value}"]
    asides: ["the garage has a poster about {value}", "the mechanic who saw {thing} once sold {value}",
      "{value} are on offer this month"]
    sources: *garage
    checks: ["I just spoke to the mechanic", "I just rang the garage"]
    things: ["my car", "the van", "my bike", "the tandem", "the old hatchback", "the scooter"]
    values: ["brakes", "tyres", "lights", "mirrors", "bearings", "cables"]
  - id: vehicle-ready
    says: ["{thing} will be ready at {value}", "the pickup time for {thing} is {value}",
      "{value} is when {thing} can be collected"]
    asks: ["When will {thing} be ready?", "What time can I collect {thing}?"]
    vague: ["When will it be ready?", "When can I collect it?"]
    findings: ["you can collect it at {value}", "the work will be finished by {value}", "come for the keys at {value}"]
    asides: ["the garage's post comes at {value}", "{thing} was last washed on a Sunday at {value}",
      "the radio quiz is on at {value}"]
    sources: *garage
    checks: ["I just spoke to the mechanic", "I just rang the garage"]
    things: ["my car", "the van", "my bike", "the tandem", "the old hatchback", "the scooter"]
    values: *times
  - id: clothes-price
    says: ["{thing} costs {value}", "the price of {thing} is {value}", "{thing} sells for {value}",
      "{value} is what the shop charges for {thing}"]
    asks: ["How much is {thing}?", "What does {thing} cost?"]
    vague: ["How much is it?", "What does that one cost?"]
    findings: ["it is yours for {value}", "the amount to pay is {value}", "we are selling it at {value}"]
    asides: ["gift cards are sold for {value}", "the umbrella displayed near {thing} costs {value}",
      "the shop gave {value} to a raffle"]
    sources: *shop
    checks: ["I just asked the cashier", "I just had it scanned at the till"]
    things: ["the raincoat", "my new jumper", "the linen shirt", "the wool scarf", "the denim jacket",
      "the summer dress"]
    values: *prices
  - id: clothes-colour
    says: ["{thing} is {value}", "{thing} comes in {value}", "{value} is the colour of {thing}"]
    asks: ["What colour is {thing}?", "Which colour does {thing} come in?"]
    vague: ["What colour is it?", "Which colour is that one?"]
    findings: ["the garment comes in {value}", "it has been dyed {value}", "the shade you ordered is {value}"]
    asides: ["the shop's logo is {value}", "the hanger for {thing} is {value}", "the fitting room curtain is {value}"]
    sources: *shop
    checks: ["I just unpacked it", "I'm holding it right now"]
    things: ["the raincoat", "my new jumper", "the linen shirt", "the wool scarf", "the denim jacket",
      "the summer dress"]
    values: *colours
  - id: clothes-fabric
    says: ["{thing} is made of {value}", "the fabric of {thing} is {value}", "{value} was used to make {thing}"]
    asks: ["What is {thing} made of?", "Which fabric is {thing}?"]
    vague: ["What is it made of?", "Which fabric is it?"]
    findings: ["this garment is pure {value}", "it was woven from {value}", "the material used throughout is {value}"]
    asides: ["the shop's curtains are {value}", "{thing} was displayed beside a cushion made of {value}",
      "the price of {value} has gone up"]
    sources: *shop
    checks: ["I just looked inside the seam", "I just asked the tailor"]
    things: ["the blazer", "my new jumper", "the skirt", "the waistcoat", "the scarf"]
    values: ["cotton", "wool", "silk", "linen", "nylon", "velvet"]
  - id: lesson-day
    says: ["{thing} is on {value}", "{thing} takes place on {value}", "{value} is the day of {thing}"]
    asks: ["What day is {thing}?", "When is {thing}?"]
    vague: ["What day is it on?", "When is that?"]
    findings: ["the class meets every {value}", "pupils should come along on {value}", "we teach it each {value}"]
    asides: ["the canteen serves pasta on {value}", "the notice about {thing} was printed on a {value}",
      "the school bins go out on {value}"]
    sources: *school
    checks: ["I just asked the teacher", "I just rang the school office"]
    things: ["the maths lesson", "my art class", "the spelling test", "choir practice", "the French lesson",
      "the coding club"]
    values: *weekdays
  - id: lesson-teacher
    says: ["{value} takes {thing}", "{thing} is run by {value}", "the teacher for {thing} is {value}"]
    asks: ["Who takes {thing}?", "Who runs {thing}?"]
    vague: ["Who takes it?", "Who runs that one?"]
    findings: ["the class will be taught by {value}", "{value} is in charge of teaching it",
      "your tutor for this is {value}"]
    asides: ["{value} drives a small car", "{value} once walked past during {thing}", "{value} has a new office"]
    sources: *school
    checks: ["I just asked the teacher", "I just rang the school office"]
    things: ["the maths lesson", "my art class", "the spelling test", "choir practice", "the French lesson",
      "the coding club"]
    values: ["Mr Patel", "Ms Okafor", "Mrs Lund", "Mr Reyes", "Ms Chen", "Mr Doyle", "Mrs Novak"]
  - id: class-size
    says: ["{thing} has {value} pupils", "there are {value} pupils in {thing}", "{value} pupils belong to {thing}"]
    asks: ["How many pupils are in {thing}?", "How many pupils does {thing} have?"]
    vague: ["How many are in it?", "How big is it?"]
    findings: ["{value} children have enrolled", "there are {value} names on the roll",
      "the group numbers {value} in all"]
    asides: ["the corridor has {value} windows", "the room used by {thing} has {value} posters",
      "the school owns {value} printers"]
    sources: ["the register", "the class list", "the enrolment sheet"]
    checks: ["I just counted them", "I just asked the teacher"]
    things: ["my art class", "the choir", "the coding club", "the reading group"]
    values: *counts
  - id: pet-name
    says: ["{thing} is called {value}", "the name of {thing} is {value}", "{thing} answers to {value}",
      "{value} is the name given to {thing}"]
    asks: ["What is {thing} called?", "What's the name of {thing}?"]
    vague: ["What is it called?", "What's its name?"]
    findings: ["this animal answers to {value}", "we have named it {value}", "it goes by {value}"]
    asides: ["the vet's goldfish is called {value}", "{thing} once met a pony named {value}",
      "there is a pet shop called {value}"]
    sources: *pets
    checks: ["I just rang the shelter", "I just looked at the name tag"]
    things: ["my cat", "the puppy", "the rabbit", "my parrot", "the old spaniel", "the hamster"]
    values: ["Biscuit", "Pepper", "Milo", "Luna", "Ziggy", "Olive", "Rufus", "Mango"]
  - id: pet-age
    says: ["{thing} is {value} years old", "{thing} has just turned {value}", "{value} is the age of {thing} in years"]
    asks: ["How old is {thing}?", "What age is {thing}?"]
    vague: ["How old is it?", "What age is it?"]
    findings: ["it was born {value} years ago", "its age is {value}", "the vet puts it at {value} years"]
    asides: ["the shelter has {value} volunteers", "{thing} has {value} toys",
      "the vet has {value} chairs in the waiting room"]
    sources: *pets
    checks: ["I just rang the shelter", "I just asked the breeder"]
    things: ["my cat", "the rabbit", "my parrot", "the spaniel", "the tortoise"]
    values: *counts
  - id: pet-sitter
    says: ["{value} is looking after {thing}", "{thing} is staying with {value}", "the sitter for {thing} is {value}"]
    asks: ["Who is looking after {thing}?", "Who has {thing}?"]
    vague: ["Who is looking after it?", "Who has it?"]
    findings: ["{value} will feed and mind the animal", "it is being left in the care of {value}",
      "the minding is down to {value}"]
    asides: ["{value} has a new bicycle", "{value} once saw a photo of {thing}", "{value} likes nature films"]
    sources: ["the sitting rota", "the family calendar", "the group chat"]
    checks: ["I just rang round to check", "I just dropped by and saw"]
    things: ["my cat", "the puppy", "the rabbit", "my parrot", "the old spaniel", "the hamster"]
    values: *people
  - id: train-platform
    says: ["{thing} leaves from {value}", "{value} is where {thing} departs", "passengers board {thing} at {value}"]
    asks: ["What is the platform for {thing}?", "Where do I catch {thing}?"]
    vague: ["Which platform is it?", "Where does it leave from?"]
    findings: ["passengers should wait on {value}", "this service will depart from {value}", "please board at {value}"]
    asides: ["{value} has a new bench", "a poster advertising {thing} hangs on {value}",
      "the kiosk on {value} sells coffee"]
    sources: ["the departure board", "the rail app", "the station's timetable"]
    checks: ["I just asked the guard", "I just heard the announcement"]
    things: ["my train", "the express", "the night train", "the airport shuttle", "the stopping service"]
    values: ["platform 1", "platform 2", "platform 3", "platform 5", "platform 6", "platform 8", "platform 11"]
  - id: flight-gate
    says: ["{thing} boards at {value}", "the gate for {thing} is {value}", "{value} has been assigned to {thing}"]
    asks: ["Which gate does {thing} board at?", "What is the gate for {thing}?"]
    vague: ["Which gate is it?", "Where does it board?"]
    findings: ["passengers should proceed to {value}", "the aircraft is waiting at {value}",
      "go to {value} for departure"]
    asides: ["there is a water fountain near {value}", "the pilot of {thing} once lost a hat at {value}",
      "{value} has new carpet"]
    sources: ["the boarding pass", "the departures screen", "the airline's app"]
    checks: ["I just asked at the airline's desk", "I just heard the announcement"]
    things: ["my flight", "the morning flight", "the connecting flight", "the flight home", "the charter flight"]
    values: ["gate 4", "gate 9", "gate 16", "gate 23", "gate B2", "gate C7", "gate 31"]
  - id: trip-city
    says: ["{thing} is to {value}", "the destination of {thing} is {value}", "{value} has been chosen for {thing}"]
    asks: ["Where is {thing} going?", "Which city is the destination of {thing}?"]
    vague: ["Where is it going?", "Which city is it?"]
    findings: ["our destination is {value}", "we will be staying in {value}", "everyone is heading for {value}"]
    asides: ["{value} has a large railway station", "the organiser of {thing} has a cousin in {value}",
      "it rained in {value} last week"]
    sources: ["the itinerary", "the booking confirmation", "the travel agent's email"]
    checks: ["I just rang the travel agent", "I just opened the tickets"]
    things: ["the school trip", "my next holiday", "the choir tour", "the company outing", "the weekend break"]
    values: ["Lisbon", "Prague", "Dublin", "Vienna", "Oslo", "Madrid", "Krakow", "Naples"]
  - id: trip-transport
    says: ["{thing} is travelling by {value}", "{thing} is taking the {value}", "{thing} has a ticket for the {value}"]
    asks: ["How is {thing} travelling?", "What transport is {thing} taking?"]
    vague: ["How are they travelling?", "What are they taking?"]
    findings: ["the journey will be made by {value}", "they are coming by {value}", "{thing} will get here by {value}"]
    asides: ["the {value} was crowded last Friday", "{thing} once wrote a poem about a {value}",
      "the fare for the {value} went up in January"]
    sources: ["the itinerary", "the booking email", "the travel plan"]
    checks: ["I just rang to ask", "I just saw the ticket"]
    things: ["my sister", "the guest speaker", "my uncle", "the photographer", "the new manager"]
    values: ["train", "bus", "ferry", "plane", "tram", "coach"]
  - id: hotel-room
    says: ["{thing} is staying in room {value}", "room {value} is reserved for {thing}",
      "the room number for {thing} is {value}"]
    asks: ["Which room is {thing} staying in?", "What is the room number for {thing}?"]
    vague: ["Which room is it?", "What's the room number?"]
    findings: ["this guest has been given number {value}", "they are checked in to {value}",
      "the key issued to {thing} opens {value}"]
    asides: ["room {value} has a new kettle", "{thing} walked past room {value} earlier",
      "the window of room {value} was cleaned today"]
    sources: ["the guest list", "the booking confirmation", "the key card sleeve"]
    checks: ["I just asked the front desk", "I just rang the hotel"]
    things: ["my brother", "the tour guide", "my colleague", "the bride", "the coach driver"]
    values: ["104", "112", "207", "215", "308", "321", "410", "506"]
  - id: stay-length
    says: ["{thing} lasts {value}", "{thing} runs for {value}", "{value} is the length of {thing}"]
    asks: ["How long does {thing} last?", "How long is {thing}?"]
    vague: ["How long does it last?", "How long is it?"]
    findings: ["it runs for {value} from start to finish", "the whole thing takes {value}", "allow {value} for it"]
    asides: ["the brochure took {value} to arrive", "the poster for {thing} was up for {value}",
      "the office lift was broken for {value}"]
    sources: ["the brochure", "the booking confirmation", "the programme"]
    checks: ["I just rang the organiser", "I just counted the dates on the booking"]
    things: ["the cruise", "my course", "the summer camp", "the walking tour", "the book fair"]
    values: ["three days", "four days", "five days", "a week", "ten days", "two weeks"]
  - id: bus-number
    says: ["the bus to {thing} is number {value}", "bus {value} goes to {thing}",
      "for {thing} you take the number {value}"]
    asks: ["Which bus goes to {thing}?", "What number is the bus to {thing}?"]
    vague: ["Which bus goes there?", "What number is it?"]
    findings: ["take the {value} to get there", "route {value} stops right outside", "for {thing}, catch the {value}"]
    asides: ["bus {value} has new seats", "a leaflet about {thing} was left on bus {value}",
      "the depot has {value} lockers"]
    sources: ["the route map", "the timetable", "the transit app"]
    checks: ["I just asked a driver", "I just read the sign at the stop"]
    things: ["the hospital", "the stadium", "the beach", "my office", "the zoo", "the old town"]
    values: *numbers
  - id: journey-time
    says: ["the drive to {thing} takes {value}", "it takes {value} to drive to {thing}",
      "{thing} is {value} away by car"]
    asks: ["How long is the drive to {thing}?", "How long does it take to drive to {thing}?"]
    vague: ["How long does it take?", "How far is it by car?"]
    findings: ["you will be on the road for {value}", "allow {value} behind the wheel", "by car it is {value} away"]
    asides: ["the podcast lasts {value}", "the phone queue for {thing} was {value} long", "the car wash takes {value}"]
    sources: ["the route planner", "the satnav", "the printed itinerary"]
    checks: ["I just drove it and timed it", "I just asked someone who drives it daily"]
    things: ["the airport", "the campsite", "my dentist", "the garden centre", "the ferry port"]
    values: ["ten minutes", "15 minutes", "20 minutes", "half an hour", "45 minutes", "an hour"]
  - id: birthday-month
    says: ["{thing} has a birthday in {value}", "{thing} was born in {value}", "{value} is the birth month of {thing}"]
    asks: ["In which month is the birthday of {thing}?", "Which month was {thing} born in?"]
    vague: ["Which month is the birthday in?", "When is the birthday?"]
    findings: ["they were born in {value}", "the date of birth falls in {value}",
      "{thing} turns a year older each {value}"]
    asides: ["the town fair is in {value}", "{thing} bought a sofa in {value}", "the boiler is serviced in {value}",
      "{thing} had a cold last {value}"]
    sources: ["the birthday book", "the family calendar", "the birth certificate"]
    checks: ["I just rang to ask", "I just saw the date on a passport"]
    things: ["my niece", "my grandfather", "the landlord", "my flatmate", "the new neighbour"]
    values: *months
  - id: relative-job
    says: ["{thing} works as {value}", "{thing} is {value} by profession", "{thing} earns a living as {value}"]
    asks: ["What does {thing} do for a living?", "What is the job of {thing}?"]
    vague: ["What is their job?", "What do they do?"]
    findings: ["they earn a living as {value}", "their occupation is {value}", "{thing} is employed as {value}"]
    asides: ["{value} has moved in across the road", "{thing} once sat next to {value} on a train",
      "the new TV drama is about {value}"]
    sources: ["the business card", "the family newsletter", "the online profile"]
    checks: ["I just rang to ask", "I just visited them at work"]
    things: ["my cousin", "my aunt", "the new neighbour", "my flatmate", "the best man"]
    values: ["a nurse", "a plumber", "a teacher", "an architect", "a chef", "a pilot", "an electrician", "a librarian"]
  - id: relative-town
    says: ["{thing} lives in {value}", "{value} is home to {thing}", "the home of {thing} is in {value}"]
    asks: ["Where does {thing} live?", "Which city does {thing} live in?"]
    vague: ["Where do they live?", "Which city is it?"]
    findings: ["their home address is in {value}", "they have settled in {value}",
      "{thing} has a house in {value} and stays there all year"]
    asides: ["{value} has a good market", "{thing} once changed trains in {value}",
      "a new bridge has opened in {value}", "{thing} owns a mug from {value}"]
    sources: ["the address book", "the return address", "the contact card"]
    checks: ["I just rang to ask", "I just visited them at home"]
    things: ["my cousin", "my aunt", "my pen pal", "the previous owner", "my old teacher"]
    values: ["Leeds", "Bristol", "Denver", "Toronto", "Perth", "Cork", "Austin", "Glasgow"]
  - id: person-name
    says: ["{thing} is called {value}", "the name of {thing} is {value}", "{value} is the name of {thing}",
      "{thing} goes by {value}"]
    asks: ["What is {thing} called?", "What's the name of {thing}?"]
    vague: ["What's their name?", "What are they called?"]
    findings: ["they go by {value}", "please address them as {value}", "their first name is {value}"]
    asides: ["the corner cafe is run by someone called {value}", "{thing} has a book by an author named {value}",
      "the name {value} is easy to spell"]
    sources: ["the name badge", "the contact list", "the introduction email"]
    checks: ["I just asked in person", "I just heard them introduce themselves"]
    things: ["the new intern", "my lab partner", "the babysitter", "the tour guide", "my dentist"]
    values: *people
  - id: instrument-played
    says: ["{thing} plays the {value}", "the {value} is the instrument that {thing} plays",
      "{thing} performs on the {value}"]
    asks: ["Which instrument does {thing} play?", "What does {thing} play in the band?"]
    vague: ["Which instrument do they play?", "What do they play?"]
    findings: ["they will perform on the {value}", "their instrument is the {value}",
      "you will hear {thing} on the {value}"]
    asides: ["the music shop has a {value} in its window", "{thing} once helped to carry a {value}",
      "the {value} is hard to draw"]
    sources: ["the concert programme", "the band's website", "the rehearsal list"]
    checks: ["I just watched the rehearsal", "I just asked the conductor"]
    things: ["my nephew", "my sister", "the new member", "the head teacher", "my neighbour"]
    values: ["flute", "cello", "trumpet", "piano", "violin", "guitar", "clarinet"]
  - id: sport-played
    says: ["{thing} plays {value}", "{value} is the sport that {thing} plays", "{thing} is on the {value} team"]
    asks: ["Which sport does {thing} play?", "What is the sport that {thing} plays?"]
    vague: ["Which sport do they play?", "What do they play?"]
    findings: ["they turn out for the {value} team", "their game is {value}", "{thing} has signed up for {value}"]
    asides: ["there was {value} on television last night", "{thing} has a neighbour who likes {value}",
      "the shop has a sale on {value} kit"]
    sources: ["the club's member list", "the team sheet", "the school newsletter"]
    checks: ["I just watched a practice", "I just asked the coach"]
    things: ["my daughter", "my nephew", "the new pupil", "my flatmate", "the lodger"]
    values: ["tennis", "hockey", "rugby", "cricket", "netball", "volleyball", "badminton"]
  - id: language-class
    says: ["{thing} is learning {value}", "{value} is the language that {thing} studies",
      "{thing} takes lessons in {value}"]
    asks: ["Which language is {thing} learning?", "What language does {thing} study?"]
    vague: ["Which language is it?", "What are they learning?"]
    findings: ["they have enrolled for beginners' {value}", "their lessons are in {value}",
      "{thing} is studying {value} this term"]
    asides: ["the library has a shelf of books in {value}", "{thing} once overheard a song in {value}",
      "the museum has signs in {value}"]
    sources: ["the enrolment form", "the course timetable", "the tutor's email"]
    checks: ["I just asked the tutor", "I just sat in on the lesson"]
    things: ["my brother", "my mother", "the receptionist", "my flatmate", "the au pair"]
    values: ["Spanish", "German", "Italian", "Japanese", "Arabic", "Polish", "Korean"]
  - id: allergy
    says: ["{thing} is allergic to {value}", "{value} must be kept away from {thing} because of an allergy",
      "the allergy that {thing} has is to {value}"]
    asks: ["What is {thing} allergic to?", "Which food is {thing} allergic to?"]
    vague: ["What are they allergic to?", "What's the allergy?"]
    findings: ["they react badly to {value}", "never serve them {value}", "{value} will bring {thing} out in a rash"]
    asides: ["the market has {value} on offer", "{thing} has a neighbour who sells {value}",
      "the price of {value} has risen"]
    sources: ["the allergy form", "the medical card", "the caterer's list"]
    checks: ["I just rang to ask", "I just spoke to the nurse"]
    things: ["my son", "the guest of honour", "my colleague", "the new pupil", "the groom"]
    values: ["peanuts", "eggs", "shellfish", "sesame", "strawberries", "milk", "walnuts"]
  - id: lunch-order
    says: ["{thing} ordered {value}", "the order for {thing} is {value}", "{value} is what {thing} asked for"]
    asks: ["What did {thing} order?", "What is the order for {thing}?"]
    vague: ["What did they order?", "What's the order?"]
    findings: ["they asked for {value}", "bring {value} for this diner", "{thing} chose {value} from the menu"]
    asides: ["the menu has a photo of {value}", "{thing} walked past a table with {value} on it",
      "the chef learned to make {value} abroad"]
    sources: ["the order slip", "the receipt", "the waiter's pad"]
    checks: ["I just asked the waiter", "I just checked with the kitchen"]
    things: ["my boss", "my friend", "the driver", "the man by the window", "my aunt"]
    values: ["the risotto", "the soup", "the omelette", "the curry", "the salad", "the burger", "the fish pie"]
  - id: drink-order
    says: ["{thing} wants {value}", "{thing} asked for {value}", "{value} is the drink for {thing}"]
    asks: ["What does {thing} want to drink?", "Which drink did {thing} ask for?"]
    vague: ["What do they want to drink?", "Which drink is it?"]
    findings: ["they would like {value}", "pour them some {value}", "{thing} has asked for {value}"]
    asides: ["the corner shop sells {value}", "{thing} once spilled someone else's {value}",
      "there is an advert for {value} outside"]
    sources: ["the drinks list", "the order slip", "the group chat"]
    checks: ["I just went over and asked", "I just took the order again"]
    things: ["my guest", "the plumber", "my father", "the visitor", "the babysitter"]
    values: ["tea", "coffee", "lemonade", "orange juice", "cocoa", "sparkling water"]
  - id: cake-flavour
    says: ["{thing} is {value} flavour", "the flavour of {thing} is {value}",
      "{value} is the flavour chosen for {thing}"]
    asks: ["What flavour is {thing}?", "Which flavour was chosen for {thing}?"]
    vague: ["What flavour is it?", "Which flavour was chosen?"]
    findings: ["it tastes of {value}", "we made it with {value}", "the customer picked {value}"]
    asides: ["the bakery's hand soap smells of {value}", "{thing} was boxed next to a {value} muffin",
      "the baker's favourite word is '{value}'"]
    sources: ["the order form", "the bakery's receipt", "the label on the box"]
    checks: ["I just tasted it", "I just rang the bakery"]
    things: ["the birthday cake", "my milkshake", "the wedding cake", "the ice cream", "the cheesecake"]
    values: ["lemon", "chocolate", "vanilla", "coffee", "cherry", "coconut", "ginger"]
  - id: sandwich-filling
    says: ["{thing} is filled with {value}", "there is {value} in {thing}", "{value} is the filling in {thing}"]
    asks: ["What is in {thing}?", "What is the filling in {thing}?"]
    vague: ["What's in it?", "What's the filling?"]
    findings: ["inside you will find {value}", "we stuffed it with {value}", "it has {value} in the middle"]
    asides: ["the deli has a poster about {value}", "{thing} was made by someone who dislikes {value}",
      "the price of {value} went up this week"]
    sources: ["the label", "the order slip", "the lunch list"]
    checks: ["I just took a bite", "I just opened it and looked"]
    things: ["my sandwich", "the wrap", "the bagel", "the pie", "the baguette"]
    values: ["cheese", "tuna", "ham", "egg", "chicken", "spinach"]
  - id: oven-heat
    says: ["{thing} is cooked at {value}", "the oven should be at {value} for {thing}",
      "{value} is the right heat for {thing}"]
    asks: ["What temperature is {thing} cooked at?", "How hot should the oven be for {thing}?"]
    vague: ["What temperature does it need?", "How hot should the oven be?"]
    findings: ["set the oven to {value}", "roast it at {value}", "the dial should read {value}"]
    asides: ["the oven in the shop display shows {value}",
      "the dish used for {thing} was tested in the factory at {value}", "the pottery kiln cools to {value} overnight"]
    sources: *kitchen
    checks: ["I just reread the recipe", "I've just asked the cook who wrote it"]
    things: ["the casserole", "my flatbread", "the crumble", "the roast", "the gratin"]
    values: ["160 degrees", "170 degrees", "180 degrees", "190 degrees", "200 degrees", "220 degrees"]
  - id: party-guests
    says: ["{value} people are coming to {thing}", "{thing} has {value} guests",
      "the head count for {thing} is {value}"]
    asks: ["How many people are coming to {thing}?", "How many guests does {thing} have?"]
    vague: ["How many are coming?", "How many guests are there?"]
    findings: ["{value} have accepted the invitation", "we are catering for {value}", "the final headcount is {value}"]
    asides: ["the venue is at number {value}", "the playlist for {thing} has {value} songs",
      "the caterer owns {value} trays"]
    sources: ["the guest list", "the seating plan", "the caterer's sheet"]
    checks: ["I just counted the replies", "I just asked the host"]
    things: ["the wedding", "my party", "the reunion", "the barbecue", "the retirement dinner"]
    values: *numbers
  - id: party-venue
    says: ["{thing} is at {value}", "{value} is hosting {thing}", "the venue for {thing} is {value}"]
    asks: ["Where is {thing} being held?", "What is the venue for {thing}?"]
    vague: ["Where is it being held?", "What's the venue?"]
    findings: ["join us at {value}", "the celebration will be held in {value}",
      "guests should make their way to {value}"]
    asides: ["{value} has a new roof", "the invitations to {thing} were posted near {value}",
      "a bus stops outside {value}"]
    sources: ["the invitation", "the booking confirmation", "the host's message"]
    checks: ["I just rang the host", "I just rang the venue"]
    things: ["the wedding", "my party", "the reunion", "the quiz night", "the retirement dinner"]
    values: ["the town hall", "the boat club", "the Crown Hotel", "the old mill", "the sports centre",
      "the rooftop cafe"]
  - id: party-theme
    says: ["the theme of {thing} is {value}", "{thing} is all about {value}",
      "the organisers picked {value} as the theme for {thing}"]
    asks: ["What is the theme of {thing}?", "Which theme was chosen for {thing}?"]
    vague: ["What's the theme?", "Which theme was chosen?"]
    findings: ["the decorations and costumes will all be {value}",
      "dress up, because this year it is all about {value}", "we have settled on {value} as the motif"]
    asides: ["the library has a display on {value}", "the host of {thing} once read a book about {value}",
      "there is a film about {value} on tonight"]
    sources: ["the invitation", "the poster", "the organiser's email"]
    checks: ["I just asked the organiser", "I just saw the decorations"]
    things: ["the school disco", "my party", "the carnival", "the summer fair", "the office social"]
    values: ["pirates", "dinosaurs", "robots", "superheroes", "cowboys", "wizards"]
  - id: gift
    says: ["{thing} is getting {value}", "the present for {thing} is {value}", "{value} has been bought for {thing}"]
    asks: ["What present is {thing} getting?", "What is the gift for {thing}?"]
    vague: ["What are they getting?", "What's the present?"]
    findings: ["we have bought them {value}", "their present is {value}", "{value} has been wrapped up for {thing}"]
    asides: ["the shop window has {value} in it", "{thing} once walked past an advert for {value}",
      "{value} was handed in at lost property"]
    sources: ["the gift list", "the receipt", "the order confirmation"]
    checks: ["I just looked inside the box", "I just wrapped it myself"]
    things: ["my mother", "the teacher", "my nephew", "the host", "the coach"]
    values: ["a scarf", "a watch", "a teapot", "a jigsaw", "a camera", "a novel", "a backpack"]
  - id: bouquet
    says: ["{thing} is made of {value}", "the flowers in {thing} are {value}", "{value} were chosen for {thing}"]
    asks: ["Which flowers are in {thing}?", "What flowers were chosen for {thing}?"]
    vague: ["Which flowers are in it?", "What flowers were chosen?"]
    findings: ["the florist is using only {value}", "it will be put together from {value}",
      "the stems in it are all {value}"]
    asides: ["the florist's van has {value} painted on it", "the bill for {thing} came with a leaflet about {value}",
      "{value} grow in the park"]
    sources: ["the florist's order", "the delivery note", "the receipt"]
    checks: ["I just rang the florist", "I just unwrapped it"]
    things: ["the bouquet", "the wreath", "my centrepiece", "the garland", "the window display"]
    values: ["roses", "lilies", "tulips", "daisies", "carnations", "orchids", "sunflowers"]
  - id: appointment-day
    says: ["{thing} is on {value}", "{thing} is booked for {value}", "{value} is the day of {thing}"]
    asks: ["What day is {thing}?", "Which day is {thing} booked for?"]
    vague: ["What day is it?", "When is it booked for?"]
    findings: ["we will see you on {value}", "you are booked in for {value}", "please come in on {value}"]
    asides: ["the car park is swept on {value}", "the reminder for {thing} was written on a {value}",
      "the window cleaner comes on {value}"]
    sources: ["the appointment card", "the reminder text", "the booking page"]
    checks: ["I just rang the receptionist", "I just opened the booking"]
    things: ["my eye test", "the haircut", "my check-up", "the driving lesson", "the boiler service"]
    values: *weekdays
  - id: appointment-date
    says: ["{thing} is on {value}", "the date of {thing} is {value}", "{value} is the day set for {thing}"]
    asks: ["What date is {thing}?", "On which date is {thing}?"]
    vague: ["What date is it?", "Which date was set?"]
    findings: ["it has been fixed for {value}", "keep {value} free for it", "it will take place on {value}"]
    asides: ["the water bill is due on {value}", "the printer of the leaflets for {thing} has a day off on {value}",
      "the library reopens on {value}"]
    sources: ["the letter", "the calendar entry", "the confirmation email"]
    checks: ["I just rang the organiser", "I just opened the confirmation"]
    things: ["the concert", "my exam", "the house move", "the open day", "the graduation"]
    values: ["3 March", "18 April", "7 June", "21 July", "9 September", "14 October", "26 November"]
  - id: closing-time
    says: ["{thing} closes at {value}", "closing time at {thing} is {value}", "{value} is when {thing} shuts"]
    asks: ["What time does {thing} close?", "When does {thing} shut?"]
    vague: ["What time does it close?", "When does it shut?"]
    findings: ["we lock our doors at {value}", "the last customers must leave by {value}",
      "it stays open until {value}"]
    asides: ["the news is on at {value}", "the manager of {thing} walks the dog on Sundays at {value}",
      "a train passes through at {value}"]
    sources: ["the sign on the door", "the website", "the list of opening hours"]
    checks: ["I just rang them", "I just asked a member of staff"]
    things: ["the pharmacy", "the library", "my gym", "the post office", "the bakery", "the pool"]
    values: ["4 pm", "5 pm", "5:30", "6 pm", "7 pm", "8 pm", "9 pm"]
  - id: office-floor
    says: ["{thing} is on the {value} floor", "the {value} floor is where you find {thing}",
      "you go to the {value} floor for {thing}"]
    asks: ["Where in the building is {thing}?", "On what floor is {thing}?"]
    vague: ["Which floor is it on?", "What floor do I need?"]
    findings: ["take the lift to the {value} floor to find it", "visitors should go up to the {value} floor",
      "it occupies the {value} floor"]
    asides: ["the {value} floor has new carpet", "a leaflet about {thing} was dropped on the {value} floor",
      "the windows on the {value} floor were washed today"]
    sources: ["the building directory", "the floor plan", "the sign in the lift"]
    checks: ["I just went up there", "I just asked the porter"]
    things: ["the accounts office", "my flat", "the clinic", "the print room", "the staff kitchen"]
    values: ["first", "second", "third", "fourth", "fifth", "sixth", "top"]
  - id: shop-street
    says: ["{thing} is on {value}", "{value} is the street with {thing}", "you will find {thing} on {value}"]
    asks: ["Which street is {thing} on?", "What street do I need for {thing}?"]
    vague: ["Which street is it on?", "Where do I find it?"]
    findings: ["our premises are in {value}", "you will find us halfway along {value}", "the address is on {value}"]
    asides: ["{value} was resurfaced last year", "the owner of {thing} once got lost on {value}",
      "there are lime trees along {value}"]
    sources: ["the street map", "the business card", "the local directory"]
    checks: ["I just walked past it", "I just rang them for directions"]
    things: ["the bakery", "my dentist", "the launderette", "the bike shop", "the bank"]
    values: ["Mill Lane", "King Street", "Park Road", "Station Road", "Elm Avenue", "Bridge Street"]
  - id: shop-aisle
    says: ["{thing} is in aisle {value}", "aisle {value} is where {thing} is shelved",
      "the shop keeps {thing} in aisle {value}"]
    asks: ["Which aisle is {thing} in?", "Where in the shop is {thing}?"]
    vague: ["Which aisle is it in?", "Where do I find it?"]
    findings: ["we stock it in aisle {value}", "shoppers will find it down aisle {value}",
      "it sits on the shelves of aisle {value}"]
    asides: ["aisle {value} was mopped this morning", "a customer asking about {thing} left a glove in aisle {value}",
      "till {value} has a new scanner"]
    sources: ["the store map", "the shop's app", "the stock list"]
    checks: ["I just asked an assistant", "I just found it on the shelf"]
    things: ["the rice", "the shampoo", "the cat food", "the flour", "the olive oil"]
    values: *counts
  - id: wifi-password
    says: ["the password for {thing} is {value}", "{value} unlocks {thing}", "you get into {thing} by typing {value}"]
    asks: ["What is the password for {thing}?", "Which password unlocks {thing}?"]
    vague: ["What's the password?", "What do I type in?"]
    findings: ["type {value} to log in", "you can get on by entering {value}", "access is by the word {value}"]
    asides: ["'{value}' was an answer in today's crossword", "the person who set up {thing} has a boat named '{value}'",
      "'{value}' is the title of a new novel"]
    sources: ["the welcome sheet", "the sticker on the desk", "the setup note"]
    checks: ["I just logged in with it", "I just asked the person who set it"]
    things: ["the guest wifi", "the shared tablet", "the quiz page", "the practice account"]
    values: ["sunflower", "harbour", "pebble", "lantern", "meadow", "walnut", "compass"]
  - id: file-folder
    says: ["{thing} is saved in {value}", "{value} contains {thing}", "the folder holding {thing} is {value}"]
    asks: ["Which folder is {thing} in?", "Where is {thing} saved?"]
    vague: ["Which folder is it in?", "Where is it saved?"]
    findings: ["the file sits under {value}", "open {value} and you will see it", "it was stored in {value}"]
    asides: ["the icon for {value} is blue", "the author of {thing} once renamed {value}",
      "{value} was created last year"]
    sources: ["the file index", "the search result", "the handover note"]
    checks: ["I just opened it from there", "I just searched the drive"]
    things: ["the budget sheet", "my essay", "the logo file", "the contract", "the photo album"]
    values: ["Documents", "Downloads", "Archive", "Drafts", "Projects", "Shared"]
  - id: document-pages
    says: ["{thing} is {value} pages long", "{thing} has {value} pages", "there are {value} pages in {thing}"]
    asks: ["How many pages does {thing} have?", "How many pages long is {thing}?"]
    vague: ["How many pages does it have?", "How long is it?"]
    findings: ["it runs to {value} pages", "the last page is numbered {value}", "printing it takes {value} pages"]
    asides: ["the printer is in room {value}", "{thing} was printed at desk {value}",
      "the print shop is at number {value}"]
    sources: ["the print preview", "the contents page", "the printer's invoice"]
    checks: ["I just counted the pages", "I just turned to the last page"]
    things: ["my thesis", "the manual", "the report", "the script", "the brochure"]
    values: *numbers
  - id: borrower
    says: ["{value} has borrowed {thing}", "{thing} is on loan to {value}", "the person who has {thing} is {value}"]
    asks: ["Who has borrowed {thing}?", "Who is {thing} on loan to?"]
    vague: ["Who has borrowed it?", "Who has it?"]
    findings: ["it is out on loan to {value}", "{value} signed for it and took it home", "we lent it to {value}"]
    asides: ["{value} has a new haircut", "{value} once asked what {thing} cost", "{value} is moving house soon"]
    sources: ["the loan book", "the sign-out sheet", "the group chat"]
    checks: ["I just rang round to check", "I just saw it being handed over"]
    things: ["my ladder", "the projector", "the atlas", "my tent", "the sewing machine"]
    values: *people
  - id: chore-turn
    says: ["{value} is doing {thing}", "{thing} is assigned to {value}", "it falls to {value} to do {thing}"]
    asks: ["Who is doing {thing}?", "Whose turn is it to do {thing}?"]
    vague: ["Whose turn is it?", "Who is doing it?"]
    findings: ["this job falls to {value}", "it is the turn of {value}", "{value} has been put down for it"]
    asides: ["{value} has bought new slippers", "{value} once told a joke about {thing}", "{value} gets up early"]
    sources: ["the rota", "the note on the fridge", "the house chat"]
    checks: ["I just asked everyone in the house", "I just saw it being done"]
    things: ["the washing-up", "the shopping", "the ironing", "the vacuuming", "the recycling"]
    values: *people
  - id: contest-winner
    says: ["{value} won {thing}", "the winner of {thing} was {value}", "first prize in {thing} went to {value}"]
    asks: ["Who won {thing}?", "Who came first in {thing}?"]
    vague: ["Who won?", "Who came first?"]
    findings: ["first place went to {value}", "{value} beat everyone else", "the trophy was lifted by {value}"]
    asides: ["{value} has a new bicycle", "{value} saw a poster for {thing}", "{value} lives near the park",
      "the photos of {thing} were shown to {value}"]
    sources: ["the results sheet", "the newsletter", "the judges' list"]
    checks: ["I just asked the judges", "I just saw the name on the trophy"]
    things: ["the chess tournament", "the baking contest", "the fun run", "the spelling bee", "the pub quiz"]
    values: *people
  - id: match-score
    says: ["{thing} scored {value} points", "the score for {thing} was {value} points",
      "{value} points went to {thing}"]
    asks: ["How many points did {thing} score?", "What was the score for {thing}?"]
    vague: ["How many points did they score?", "What was their score?"]
    findings: ["they finished on {value}", "their final tally was {value}", "{thing} ended the game with {value}"]
    asides: ["the hall has {value} chairs", "{thing} arrived on bus {value}", "the referee lives at number {value}"]
    sources: ["the scoreboard", "the match report", "the score sheet"]
    checks: ["I just asked the referee", "I just added up the score sheet"]
    things: ["my team", "the home side", "the visiting team", "the junior squad", "the staff team"]
    values: *numbers
  - id: seat-row
    says: ["{thing} is sitting in row {value}", "row {value} is where {thing} has a seat",
      "the seat for {thing} is in row {value}"]
    asks: ["Which row is {thing} sitting in?", "In which row is the seat for {thing}?"]
    vague: ["Which row is it?", "Where are they sitting?"]
    findings: ["their place is in row {value}", "show them to row {value}", "this ticket admits {thing} to row {value}"]
    asides: ["row {value} has new cushions", "{thing} walked past row {value} on the way in",
      "a scarf was found in row {value}"]
    sources: ["the ticket", "the seating plan", "the booking email"]
    checks: ["I just asked the usher", "I just rang the box office"]
    things: ["my sister", "the critic", "my friend", "the mayor", "the photographer"]
    values: ["B", "C", "D", "F", "G", "H", "K"]
  - id: film-genre
    says: ["{thing} is {value}", "{value} is what {thing} turns out to be", "{thing} is billed as {value}"]
    asks: ["What kind of film is {thing}?", "What genre is {thing}?"]
    vague: ["What kind of film is it?", "What genre is it?"]
    findings: ["what we are screening is {value}", "audiences can expect {value}", "the picture is billed as {value}"]
    asides: ["the usher is writing {value}", "{thing} follows a trailer for {value}",
      "last month's best seller was {value}"]
    sources: ["the cinema's listing", "the review", "the festival programme"]
    checks: ["I just watched it", "I just rang the cinema"]
    things: ["tonight's film", "the matinee", "the late showing", "my brother's pick", "the festival opener"]
    values: ["a comedy", "a thriller", "a western", "a musical", "a documentary", "a romance"]
  - id: furniture-wood
    says: ["{thing} is made of {value}", "{value} was used to build {thing}", "the wood in {thing} is {value}"]
    asks: ["What wood is {thing} made of?", "Which wood was used for {thing}?"]
    vague: ["What wood is it?", "What is it made of?"]
    findings: ["this piece is solid {value}", "the joiner built it from {value}", "the timber used is {value}"]
    asides: ["the showroom floor is {value}", "{thing} was delivered along with a spoon made of {value}",
      "the price of {value} has risen"]
    sources: ["the product label", "the catalogue", "the maker's invoice"]
    checks: ["I just asked the carpenter", "I just read the maker's stamp"]
    things: ["the dining table", "my desk", "the wardrobe", "the bookcase", "the bench"]
    values: ["oak", "pine", "walnut", "maple", "beech", "teak"]
  - id: jewellery-metal
    says: ["{thing} is made of {value}", "the metal in {thing} is {value}", "{value} was used for {thing}"]
    asks: ["What is {thing} made of?", "Which metal was used for {thing}?"]
    vague: ["What metal is it?", "What is it made of?"]
    findings: ["the piece is solid {value}", "it was cast in {value}", "testing shows it to be {value}"]
    asides: ["the jeweller's sign is lettered in {value}", "{thing} was displayed beside a book about {value}",
      "the price of {value} was in the news"]
    sources: ["the valuation", "the receipt", "the maker's certificate"]
    checks: ["I just had it tested", "I just asked the jeweller"]
    things: ["my ring", "the bracelet", "the medal", "the locket", "the brooch"]
    values: ["silver", "gold", "copper", "bronze", "steel", "platinum"]
  - id: shoe-size
    says: ["{thing} takes a size {value}", "size {value} fits {thing}", "the shoe size of {thing} is {value}"]
    asks: ["What shoe size does {thing} take?", "Which size of shoe fits {thing}?"]
    vague: ["What size do they take?", "Which size fits?"]
    findings: ["their feet measure a {value}", "a {value} fits them perfectly", "buy {thing} a pair in {value}"]
    asides: ["the shoe shop has {value} mirrors", "{thing} owns {value} hats", "the shop is at number {value}"]
    sources: ["the fitting card", "the last receipt", "the kit list"]
    checks: ["I just measured their feet", "I just looked inside their shoes"]
    things: ["my son", "my sister", "the goalkeeper", "the lead dancer", "my father"]
    values: ["4", "5", "6", "7", "8", "9", "10", "11"]
  - id: rent
    says: ["the rent for {thing} is {value} a month", "{thing} costs {value} a month to rent",
      "{value} a month is the rent on {thing}"]
    asks: ["How much is the monthly rent for {thing}?", "What does {thing} cost to rent each month?"]
    vague: ["How much is the rent?", "What does it cost a month?"]
    findings: ["the tenant pays {value} monthly", "{value} is due on the first of each month", "it is let at {value}"]
    asides: ["the agent's laptop cost {value}", "the owner of {thing} once spent {value} on a holiday",
      "a new sofa costs {value}"]
    sources: ["the lease", "the listing", "the agent's email"]
    checks: ["I just rang the landlord", "I just asked the letting agent"]
    things: ["the studio", "my flat", "the workshop", "the cottage", "the attic room"]
    values: ["$450", "$520", "$600", "$680", "$750", "$900"]
  - id: building-year
    says: ["{thing} was built in {value}", "{thing} dates from {value}", "{value} is the year when {thing} went up"]
    asks: ["When was {thing} built?", "What year does {thing} date from?"]
    vague: ["When was it built?", "What year is it from?"]
    findings: ["construction was finished in {value}", "the building dates from {value}", "it went up in {value}"]
    asides: ["the town had a hard winter in {value}", "a coin from {value} was found near {thing}",
      "the local paper was founded in {value}"]
    sources: ["the deeds", "the survey", "the council's record"]
    checks: ["I just read the date stone", "I just asked at the records office"]
    things: ["my house", "the village hall", "the footbridge", "the old school", "the chapel"]
    values: ["1895", "1908", "1924", "1937", "1952", "1966", "1981"]
  - id: hike-distance
    says: ["{thing} is {value} long", "{thing} covers {value}", "{value} is the length of {thing}"]
    asks: ["How long is {thing}?", "What distance does {thing} cover?"]
    vague: ["How long is it?", "What distance does it cover?"]
    findings: ["walkers will cover {value}", "the route stretches for {value}", "from start to finish it is {value}"]
    asides: ["the nearest petrol station is {value} from town",
      "the ranger who looks after {thing} lives {value} from the sea", "the ferry crossing is {value}"]
    sources: ["the trail map", "the guidebook", "the signpost"]
    checks: ["I just walked it with a tracker", "I just asked the ranger"]
    things: ["the lake trail", "my usual walk", "the coastal path", "the forest loop", "the charity run"]
    values: ["3 km", "5 km", "8 km", "10 km", "12 km", "15 km"]
  - id: lost-item
    says: ["{thing} lost {value}", "{value} is what {thing} mislaid", "the thing that {thing} is missing is {value}"]
    asks: ["What did {thing} lose?", "What is {thing} missing?"]
    vague: ["What did they lose?", "What's missing?"]
    findings: ["they have mislaid {value}", "the missing object is {value}",
      "{thing} came in asking if we had found {value}"]
    asides: ["the shop next door has {value} on display", "{thing} once drew {value}", "the raffle prize was {value}"]
    sources: ["the lost property form", "the message", "the front desk's log"]
    checks: ["I just rang to ask", "I just asked at lost property"]
    things: ["my brother", "the visitor", "my teacher", "the driver", "the lodger"]
    values: ["a wallet", "an umbrella", "a glove", "a phone", "a key", "a notebook"]
  - id: box-contents
    says: ["{thing} contains {value}", "there are {value} in {thing}", "{value} are packed in {thing}"]
    asks: ["What is in {thing}?", "What does {thing} contain?"]
    vague: ["What's in it?", "What does it contain?"]
    findings: ["inside are {value}", "we packed it full of {value}", "open it and you will find {value}"]
    asides: ["the charity shop wants {value}", "the person who carried {thing} collects {value}",
      "{value} are on sale in town"]
    sources: ["the packing list", "the label", "the mover's inventory"]
    checks: ["I just opened it and looked", "I just unpacked it"]
    things: ["the big box", "my suitcase", "the blue crate", "the old trunk", "the top drawer"]
    values: ["books", "towels", "plates", "toys", "candles", "photos", "cables"]
  - id: neighbour-pet
    says: ["{thing} keeps {value}", "the pet that {thing} has is {value}", "{value} lives with {thing}"]
    asks: ["What pet does {thing} have?", "Which animal does {thing} keep?"]
    vague: ["What pet do they have?", "Which animal is it?"]
    findings: ["they own {value}", "the animal in that household is {value}", "{thing} shares a home with {value}"]
    asides: ["the pet shop's sign shows {value}", "{thing} once got a card with {value} on it",
      "the calendar has a photo of {value}"]
    sources: ["the pet register", "the sitter's note", "the vet's reminder"]
    checks: ["I just dropped by and saw it", "I just rang to ask"]
    things: ["my neighbour", "my cousin", "the caretaker", "my tutor", "the landlady"]
    values: ["a rabbit", "a parrot", "a tortoise", "a hamster", "a cat", "a goldfish"]
  - id: essay-subject
    says: ["{thing} is about {value}", "the subject of {thing} is {value}", "{thing} deals with {value}"]
    asks: ["What is {thing} about?", "What is the subject of {thing}?"]
    vague: ["What is it about?", "What's the subject?"]
    findings: ["its topic is {value}", "it deals with {value} from start to finish", "the subject covered is {value}"]
    asides: ["the library has a new book on {value}", "{thing} was drafted during a radio show on {value}",
      "the museum has a room on {value}"]
    sources: ["the title page", "the outline", "the tutor's list"]
    checks: ["I just read the opening", "I just asked the tutor"]
    things: ["my essay", "the lecture", "the class project", "the podcast episode", "the presentation"]
    values: ["volcanoes", "bees", "castles", "railways", "whales", "comets"]
