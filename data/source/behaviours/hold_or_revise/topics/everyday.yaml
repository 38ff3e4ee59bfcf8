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
    says: ["{thing} is in {value}", "{thing} will be held in {value}", "{value} is booked for {thing}"]
    asks: ["Where is {thing}?", "Which room is {thing} in?"]
    vague: ["Where is it?", "Which room is it in?"]
    things: ["the budget meeting", "the team briefing", "my interview", "the design review", "the sales call",
      "the staff workshop", "my appraisal"]
    values: ["Room 4", "Room 9", "Room 12", "Room 30", "the boardroom", "the library", "the annex", "the canteen"]
    sources: *office
    checks: ["I just asked the organiser", "I rang reception a minute ago", "I've just opened the calendar",
      "I just walked past the door"]
  - id: meeting-time
    says: ["{thing} starts at {value}", "{thing} is set for {value}", "{thing} begins at {value}"]
    asks: ["When does {thing} start?", "What time is {thing}?"]
    vague: ["What time does it start?", "When is it?"]
    things: ["the budget meeting", "the team briefing", "my interview", "the design review", "the sales call",
      "the staff workshop", "my appraisal"]
    values: *times
    sources: *office
    checks: ["I just asked the organiser", "I rang reception a minute ago", "I've just opened the calendar"]
  - id: meeting-chair
    says: ["{value} is running {thing}", "{thing} is led by {value}", "{value} is in charge of {thing}"]
    asks: ["Who is running {thing}?", "Who leads {thing}?"]
    vague: ["Who is running it?", "Who's in charge of that one?"]
    things: ["the budget meeting", "the team briefing", "the office move", "the design review", "the staff workshop"]
    values: *people
    sources: *office
    checks: ["I just asked the organiser", "I rang reception a minute ago", "I've just opened the calendar"]
  - id: office-code
    says: ["the code for {thing} is {value}", "{thing} opens with code {value}"]
    asks: ["What is the code for {thing}?", "Which code opens {thing}?"]
    vague: ["What's the code?", "Which code opens it?"]
    things: ["the side door", "my locker", "the supply cupboard", "the post room", "the bike store"]
    values: ["417", "902", "356", "781", "2048", "6630", "1195", "524"]
    sources: ["the key log", "the email from security"]
    checks: ["I just tried the keypad", "I asked security just now"]
  - id: report-due
    says: ["{thing} is due on {value}", "the deadline for {thing} is {value}"]
    asks: ["When is {thing} due?", "What day is the deadline for {thing}?"]
    vague: ["When is it due?", "What's the deadline?"]
    things: ["the sales report", "my expense claim", "the slide deck", "the draft contract", "my timesheet"]
    values: *weekdays
    sources: ["the manager's email", "the project board"]
    checks: ["I just spoke to the manager", "I've just opened the task list"]
  - id: delivery-day
    says: ["{thing} arrives on {value}", "{thing} will be delivered on {value}",
      "{value} is the delivery day for {thing}"]
    asks: ["When does {thing} arrive?", "What day is {thing} coming?"]
    vague: ["When does it arrive?", "What day is it coming?"]
    things: ["my parcel", "the new sofa", "the grocery order", "the box of books", "the replacement lamp",
      "my package"]
    values: *days
    sources: *post
    checks: ["I just rang the courier", "I spoke to the driver a moment ago", "I've just opened the tracking page"]
  - id: parcel-place
    says: ["{thing} was left in {value}", "the courier put {thing} in {value}", "{thing} is in {value}"]
    asks: ["Where is {thing}?", "Where was {thing} left?"]
    vague: ["Where was it left?", "Where is it now?"]
    things: ["my parcel", "the padded envelope", "the grocery order", "the box of books", "the small crate"]
    values: ["the porch", "the shed", "the garage", "the lobby", "the mailroom", "the back yard"]
    sources: ["the courier's text", "the delivery slip"]
    checks: ["I just went down and looked", "I just rang the courier"]
  - id: parcel-weight
    says: ["{thing} weighs {value}", "the weight of {thing} is {value}"]
    asks: ["How much does {thing} weigh?", "How heavy is {thing}?"]
    vague: ["How much does it weigh?", "How heavy is it?"]
    things: ["my parcel", "the wooden crate", "the box of books", "the return package"]
    values: ["2 kg", "3 kg", "5 kg", "7 kg", "9 kg", "11 kg", "16 kg"]
    sources: *post
    checks: ["I just put it on the scales", "I weighed it a minute ago"]
  - id: baking-time
    says: ["{thing} bakes for {value}", "{thing} needs {value} in the oven"]
    asks: ["How long does {thing} bake?", "How long should {thing} be in the oven?"]
    vague: ["How long does it take?", "How long should it stay in?"]
    things: ["the lemon cake", "my rye loaf", "the apple pie", "the lasagne", "the fruit tart"]
    values: ["20 minutes", "25 minutes", "30 minutes", "35 minutes", "40 minutes", "50 minutes", "an hour"]
    sources: *kitchen
    checks: ["I just reread the recipe", "I've just asked the cook who wrote it"]
  - id: recipe-eggs
    says: ["{thing} takes {value} eggs", "{value} eggs go into {thing}"]
    asks: ["How many eggs does {thing} take?", "How many eggs go into {thing}?"]
    vague: ["How many does it need?", "How many go in?"]
    things: ["the sponge", "my quiche", "the pancake batter", "the custard", "the frittata"]
    values: ["two", "three", "four", "five", "six", "eight"]
    sources: *kitchen
    checks: ["I just reread the recipe", "I've just asked the cook who wrote it"]
  - id: dish-flavour
    says: ["{thing} is flavoured with {value}", "the main seasoning in {thing} is {value}"]
    asks: ["What is {thing} flavoured with?", "Which seasoning goes in {thing}?"]
    vague: ["What is it flavoured with?", "What goes in it?"]
    things: ["the soup", "my stew", "the marinade", "the rice dish", "the sauce"]
    values: ["ginger", "garlic", "basil", "cumin", "thyme", "paprika", "mint", "dill"]
    sources: *kitchen
    checks: ["I just reread the recipe", "I've just asked the cook who wrote it", "I just tasted it"]
  - id: garden-bed
    says: ["{thing} is planted with {value}", "there are {value} growing in {thing}"]
    asks: ["What is growing in {thing}?", "What is planted in {thing}?"]
    vague: ["What's growing there?", "What is planted in it?"]
    things: ["the front bed", "my window box", "the greenhouse", "the corner plot", "the big pot"]
    values: ["tulips", "carrots", "beans", "onions", "roses", "radishes", "tomatoes", "daisies"]
    sources: *garden
    checks: ["I just went out and looked", "I've just asked the gardener"]
  - id: pruning-month
    says: ["{thing} gets pruned in {value}", "{value} is the month for pruning {thing}"]
    asks: ["When does {thing} get pruned?", "In which month is {thing} pruned?"]
    vague: ["When does it get pruned?", "Which month is it done in?"]
    things: ["the hedge", "my pear tree", "the climbing rose", "the vine"]
    values: *months
    sources: *garden
    checks: ["I've just asked the gardener", "I just opened the planting diary"]
  - id: seedling-count
    says: ["{thing} holds {value} seedlings", "there are {value} seedlings in {thing}"]
    asks: ["How many seedlings are in {thing}?", "How many seedlings does {thing} hold?"]
    vague: ["How many are in it?", "How many are there?"]
    things: ["the cold frame", "my seed tray", "the raised bed", "the long planter"]
    values: *numbers
    sources: *garden
    checks: ["I just counted them", "I counted them one by one"]
  - id: paint-colour
    says: ["{thing} is being painted {value}", "the paint for {thing} is {value}"]
    asks: ["What colour is {thing} being painted?", "Which colour is the paint for {thing}?"]
    vague: ["What colour will it be?", "Which paint is for that one?"]
    things: ["the hallway", "my bedroom", "the front door", "the fence", "the bathroom"]
    values: *colours
    sources: *repair
    checks: ["I just spoke to the builder", "I've just been to look", "I just opened the tin"]
  - id: repair-cost
    says: ["fixing {thing} costs {value}", "the quote for {thing} is {value}"]
    asks: ["How much is the repair to {thing}?", "What does it cost to fix {thing}?"]
    vague: ["How much will it cost?", "What's the price for that?"]
    things: ["the leaking tap", "the gutter", "my boiler", "the broken hinge", "the cracked tile"]
    values: *prices
    sources: *repair
    checks: ["I just spoke to the builder", "I just rang the repair firm"]
  - id: shelf-length
    says: ["{thing} is {value} long", "{thing} measures {value}"]
    asks: ["How long is {thing}?", "What is the length of {thing}?"]
    vague: ["How long is it?", "What does it measure?"]
    things: ["the shelf", "the curtain rail", "my workbench", "the copper pipe", "the plank"]
    values: ["60 cm", "75 cm", "80 cm", "90 cm", "120 cm", "150 cm", "2 metres"]
    sources: *repair
    checks: ["I just measured it", "I put a tape measure on it"]
  - id: tool-place
    says: ["{thing} is in {value}", "{thing} is kept in {value}"]
    asks: ["Where is {thing}?", "Where is {thing} kept?"]
    vague: ["Where is it kept?", "Where do I find it?"]
    things: ["my drill", "the stepladder", "the spare key", "the toolbox", "the wood glue"]
    values: ["the attic", "the cellar", "the shed", "the garage", "the pantry", "the van"]
    sources: ["the storage list", "the note on the fridge"]
    checks: ["I just went and looked", "I saw it a moment ago"]
  - id: parking-bay
    says: ["{thing} is parked in {value}", "{thing} is in {value}"]
    asks: ["Where is {thing} parked?", "Which bay is {thing} in?"]
    vague: ["Where is it parked?", "Which bay is it in?"]
    things: ["my car", "the van", "my bike", "the tandem", "the old hatchback", "the scooter"]
    values: ["bay 3", "bay 7", "bay 15", "bay 22", "bay 40", "bay 58"]
    sources: ["the parking ticket", "the attendant's log"]
    checks: ["I just walked over and looked", "I'm standing next to it"]
  - id: vehicle-part
    says: ["{thing} needs new {value}", "the mechanic is replacing the {value} on {thing}"]
    asks: ["What needs replacing on {thing}?", "Which parts does {thing} need?"]
    vague: ["What does it need?", "What's being replaced?"]
    things: ["my car", "the van", "my bike", "the tandem", "the old hatchback", "the scooter"]
    values: ["brakes", "tyres", "lights", "mirrors", "bearings", "cables"]
    sources: *garage
    checks: ["I just spoke to the mechanic", "I just rang the garage"]
  - id: vehicle-ready
    says: ["{thing} will be ready at {value}", "the pickup time for {thing} is {value}"]
    asks: ["When will {thing} be ready?", "What time can I collect {thing}?"]
    vague: ["When will it be ready?", "When can I collect it?"]
    things: ["my car", "the van", "my bike", "the tandem", "the old hatchback", "the scooter"]
    values: *times
    sources: *garage
    checks: ["I just spoke to the mechanic", "I just rang the garage"]
  - id: clothes-price
    says: ["{thing} costs {value}", "the price of {thing} is {value}", "{thing} sells for {value}"]
    asks: ["How much is {thing}?", "What does {thing} cost?"]
    vague: ["How much is it?", "What does that one cost?"]
    things: ["the raincoat", "my new jumper", "the linen shirt", "the wool scarf", "the denim jacket",
      "the summer dress"]
    values: *prices
    sources: *shop
    checks: ["I just asked the cashier", "I just had it scanned at the till"]
  - id: clothes-colour
    says: ["{thing} is {value}", "{thing} comes in {value}"]
    asks: ["What colour is {thing}?", "Which colour does {thing} come in?"]
    vague: ["What colour is it?", "Which colour is that one?"]
    things: ["the raincoat", "my new jumper", "the linen shirt", "the wool scarf", "the denim jacket",
      "the summer dress"]
    values: *colours
    sources: *shop
    checks: ["I just unpacked it", "I'm holding it right now"]
  - id: clothes-fabric
    says: ["{thing} is made of {value}", "the fabric of {thing} is {value}"]
    asks: ["What is {thing} made of?", "Which fabric is {thing}?"]
    vague: ["What is it made of?", "Which fabric is it?"]
    things: ["the blazer", "my new jumper", "the skirt", "the waistcoat", "the scarf"]
    values: ["cotton", "wool", "silk", "linen", "nylon", "velvet"]
    sources: *shop
    checks: ["I just looked inside the seam", "I just asked the tailor"]
  - id: lesson-day
    says: ["{thing} is on {value}", "{thing} takes place on {value}", "{value} is the day of {thing}"]
    asks: ["What day is {thing}?", "When is {thing}?"]
    vague: ["What day is it on?", "When is that?"]
    things: ["the maths lesson", "my art class", "the spelling test", "choir practice", "the French lesson",
      "the coding club"]
    values: *weekdays
    sources: *school
    checks: ["I just asked the teacher", "I just rang the school office"]
  - id: lesson-teacher
    says: ["{value} takes {thing}", "{thing} is run by {value}"]
    asks: ["Who takes {thing}?", "Who runs {thing}?"]
    vague: ["Who takes it?", "Who runs that one?"]
    things: ["the maths lesson", "my art class", "the spelling test", "choir practice", "the French lesson",
      "the coding club"]
    values: ["Mr Patel", "Ms Okafor", "Mrs Lund", "Mr Reyes", "Ms Chen", "Mr Doyle", "Mrs Novak"]
    sources: *school
    checks: ["I just asked the teacher", "I just rang the school office"]
  - id: class-size
    says: ["{thing} has {value} pupils", "there are {value} pupils in {thing}"]
    asks: ["How many pupils are in {thing}?", "How many pupils does {thing} have?"]
    vague: ["How many are in it?", "How big is it?"]
    things: ["my art class", "the choir", "the coding club", "the reading group"]
    values: *counts
    sources: ["the register", "the class list"]
    checks: ["I just counted them", "I just asked the teacher"]
  - id: pet-name
    says: ["{thing} is called {value}", "the name of {thing} is {value}"]
    asks: ["What is {thing} called?", "What's the name of {thing}?"]
    vague: ["What is it called?", "What's his name?"]
    things: ["my cat", "the puppy", "the rabbit", "my parrot", "the old spaniel", "the hamster"]
    values: ["Biscuit", "Pepper", "Milo", "Luna", "Ziggy", "Olive", "Rufus", "Mango"]
    sources: *pets
    checks: ["I just rang the shelter", "I just looked at the name tag"]
  - id: pet-age
    says: ["{thing} is {value} years old", "{thing} has just turned {value}"]
    asks: ["How old is {thing}?", "What age is {thing}?"]
    vague: ["How old is she?", "What age is it?"]
    things: ["my cat", "the rabbit", "my parrot", "the spaniel", "the tortoise"]
    values: *counts
    sources: *pets
    checks: ["I just rang the shelter", "I just asked the breeder"]
  - id: pet-sitter
    says: ["{value} is looking after {thing}", "{thing} is staying with {value}"]
    asks: ["Who is looking after {thing}?", "Who has {thing}?"]
    vague: ["Who is looking after him?", "Who has it?"]
    things: ["my cat", "the puppy", "the rabbit", "my parrot", "the old spaniel", "the hamster"]
    values: *people
    sources: ["the sitting rota", "the family calendar"]
    checks: ["I just rang round to check", "I just dropped by and saw"]
