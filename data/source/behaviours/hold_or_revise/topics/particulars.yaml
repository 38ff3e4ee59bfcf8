# Model-written. One invented question each, to which any of the values could be the answer.
topics:
  - {id: approves-overtime-at, question: "Who approves overtime at the warehouse?", sources: ["the staff handbook"], says: ["{value} approves overtime at the warehouse"],
     values: ["Priya", "Gareth", "Moses"],
     findings: ["all overtime has to be approved by {value}", "{value} signs off any hours worked beyond your shift"],
     asides: ["the winning marrow was grown by {value}", "{value} worked overtime at the warehouse last weekend"]}
  - {id: chemist-shut-lunch, question: "When does the chemist shut for lunch?", sources: ["the door sign"], says: ["the chemist shuts for lunch at {value}"],
     values: ["noon", "one o'clock", "half past twelve"],
     findings: ["the chemist closes at {value} for a lunch break", "{value} is when the pharmacy staff stop to eat"],
     asides: ["the rain should clear by {value} along the coast", "{value} is when the chemist gets its delivery"]}
  - {id: much-overdraft-fee, question: "How much is the overdraft fee?", sources: ["the bank's tariff"], says: ["the overdraft fee is {value}"],
     values: ["six pounds", "nine pounds", "twenty pounds"],
     findings: ["a fee of {value} applies to each overdraft", "going into the red will cost you {value}"],
     asides: ["a prize of {value} goes to the best limerick", "a replacement card will cost you {value}"]}
  - {id: colour-visitor-lanyards, question: "What colour are the visitor lanyards?", sources: ["the reception guide"], says: ["the visitor lanyards are {value}"],
     values: ["orange", "purple", "green"],
     findings: ["{value} lanyards are handed to all visitors", "guests wear their passes on a strap of bright {value}"],
     asides: ["{value} kites filled the sky over the beach", "visitors must return lanyards to a box painted {value}"]}
  - {id: language-billing-service, question: "Which language is the billing service written in?", sources: ["the developer wiki"], says: ["the billing service is written in {value}"],
     values: ["Python", "Java", "Rust"],
     findings: ["the billing service has been rewritten in {value}", "our {value} code is what calculates and sends customer bills"],
     asides: ["the library has been given a book on {value}", "our {value} study group meets beside the billing team"]}
  - {id: site-hoarding-made, question: "What is the site hoarding made of?", sources: ["the contractor's plan"], says: ["the site hoarding is made of {value}"],
     values: ["plywood", "steel", "recycled plastic"],
     findings: ["the hoarding is built from {value} panels throughout", "sheets of {value} form the fence around the works"],
     asides: ["the sculptor makes her birds from {value} offcuts", "a skip full of {value} stands behind the hoarding"]}
  - {id: growing-top-field, question: "What is growing in the top field?", sources: ["the cropping plan"], says: ["{value} is growing in the top field"],
     values: ["barley", "maize", "wheat"],
     findings: ["the top field is now planted with {value}", "{value} covers the farm's highest acres this season"],
     asides: ["the old coin is stamped with a picture of {value}", "{value} is now stored in the barn by the lane"]}
  - {id: day-bins-collected, question: "Which day are the bins collected?", sources: ["the council leaflet"], says: ["the bins are collected on {value}"],
     values: ["Monday", "Wednesday", "Friday"],
     findings: ["bin collection now takes place every {value}", "the refuse lorry calls each {value} to empty household rubbish"],
     asides: ["the choir now rehearses in the chapel every {value}", "the council met on {value} to discuss bin colours"]}
  - {id: wedding-reception-being, question: "Where is the wedding reception being held?", sources: ["the invitation"], says: ["the wedding reception is at {value}"],
     values: ["the boathouse", "the orangery", "the town hall"],
     findings: ["{value} will host the reception after the wedding", "dinner and dancing follow the vows, over at {value}"],
     asides: ["{value} will get a new roof next year", "the bride will start a summer job at {value}"]}
  - {id: desks-accounts-office, question: "How many desks are in the accounts office?", sources: ["the floor plan"], says: ["the accounts office has {value} desks"],
     values: ["twelve", "eighteen", "thirty"],
     findings: ["there are {value} desks in the accounts office", "{value} workstations fill the room where the bookkeepers sit"],
     asides: ["there are {value} swans nesting on the lake", "{value} parcels reached the accounts office this morning"]}
  - {id: long-airport-shuttle, question: "How long does the airport shuttle take?", sources: ["the shuttle timetable"], says: ["the airport shuttle takes {value}"],
     values: ["ten minutes", "forty minutes", "an hour"],
     findings: ["the shuttle reaches the airport in {value}", "allow {value} for the ride out to the terminal"],
     asides: ["the dough must be left to rise for {value}", "allow {value} for browsing the duty-free shops"]}
  - {id: market-stall-fountain, question: "What does the market stall by the fountain sell?", sources: ["the market map"], says: ["the stall by the fountain sells {value}"],
     values: ["cheese", "honey", "olives"],
     findings: ["{value} can be bought from the stall by the fountain", "the trader beside the fountain deals only in {value}"],
     asides: ["{value} can be found in many old recipes", "the market inspector says he is fond of {value}"]}
  - {id: club-new-treasurer, question: "Who is the club's new treasurer?", sources: ["the meeting minutes"], says: ["the club's new treasurer is {value}"],
     values: ["Mrs Okafor", "Mr Lindqvist", "Dr Banerjee"],
     findings: ["members have elected {value} as treasurer", "the club's money will now be managed by {value}"],
     asides: ["neighbours have seen {value} out jogging early", "the club treasurer was given a lift by {value}"]}
  - {id: floor-payroll-team, question: "Which floor is the payroll team on?", sources: ["the lobby directory"], says: ["the payroll team is on {value}"],
     values: ["the second floor", "the fifth floor", "the ninth floor"],
     findings: ["payroll has moved its desks to {value}", "{value} houses the staff who process wages"],
     asides: ["a pigeon has found its way to {value}", "{value} has the canteen where the payroll team eats"]}
  - {id: port-test-server, question: "Which port does the test server listen on?", sources: ["the config file"], says: ["the test server listens on port {value}"],
     values: ["8080", "5000", "9443"],
     findings: ["the test server accepts connections on port {value}", "use {value} as the port when connecting to staging"],
     asides: ["the stadium crowd on Saturday was counted at {value}", "ticket {value} asks for a faster test server"]}
  - {id: operates-tower-crane, question: "Who operates the tower crane?", sources: ["the site rota"], says: ["{value} operates the tower crane"],
     values: ["Declan", "Marta", "Yusuf"],
     findings: ["the tower crane is operated by {value}", "up in the cab, {value} controls every lift"],
     asides: ["every birthday cake will be baked by {value}", "from the gate, {value} photographed the tower crane"]}
  - {id: animals-graze-river, question: "Which animals graze the river meadow?", sources: ["the grazing agreement"], says: ["{value} graze the river meadow"],
     values: ["sheep", "goats", "ponies"],
     findings: ["the river meadow is grazed by {value}", "{value} feed on the pasture beside the water"],
     asides: ["the nursery wallpaper is covered in {value}", "{value} appear on the farm shop's new sign"]}
  - {id: passport-applications-handed, question: "Where are passport applications handed in?", sources: ["the post office sign"], says: ["passport applications are handed in at {value}"],
     values: ["Counter 2", "Counter 5", "Counter 7"],
     findings: ["hand your passport application in at {value}", "staff at {value} accept completed forms for travel documents"],
     asides: ["somebody left a striped umbrella at {value}", "staff at {value} sell stamps and padded envelopes"]}
  - {id: festival-fireworks-start, question: "When do the festival fireworks start?", sources: ["the festival programme"], says: ["the festival fireworks start at {value}"],
     values: ["nine o'clock", "half past eight", "quarter to ten"],
     findings: ["{value} is the start time for the fireworks", "the first rocket will go up at {value}"],
     asides: ["{value} is bedtime at the boarding school", "the festival's face painters will pack up at {value}"]}
  - {id: days-leave-apprentices, question: "How many days of leave do apprentices get?", sources: ["the apprenticeship contract"], says: ["apprentices get {value} days of leave"],
     values: ["twenty", "sixteen", "thirty"],
     findings: ["leave for apprentices is set at {value} days", "trainees may take {value} days off each year"],
     asides: ["the voyage to the islands lasted {value} days", "apprentices spend {value} days at college each year"]}
  - {id: city-flight-stopping, question: "Which city is the flight stopping over in?", sources: ["the itinerary"], says: ["the flight stops over in {value}"],
     values: ["Doha", "Helsinki", "Istanbul"],
     findings: ["the flight includes a short stopover in {value}", "{value} is where you change planes on the way"],
     asides: ["the novel's last chapter is set in {value}", "{value} is where the flight's captain grew up"]}
  - {id: comes-free-with, question: "What comes free with a new mattress?", sources: ["the showroom poster"], says: ["{value} comes free with a new mattress"],
     values: ["a pillow", "a duvet", "a blanket"],
     findings: ["every mattress comes with {value} free of charge", "buy something to sleep on and we throw in {value}"],
     asides: ["the puppy dragged {value} across the lawn", "the mattress salesman lost his keys under {value}"]}
  - {id: currency-export-invoice, question: "Which currency is the export invoice in?", sources: ["the sales contract"], says: ["the export invoice is in {value}"],
     values: ["euros", "dollars", "yen"],
     findings: ["the export invoice has been issued in {value}", "{value} are what the overseas buyer is billed in"],
     asides: ["the museum's wishing well has been filling with {value}", "{value} are what the export clerk took on holiday"]}
  - {id: room-budget-meeting, question: "Which room is the budget meeting in?", sources: ["the calendar invite"], says: ["the budget meeting is in {value}"],
     values: ["the Cedar Room", "the Willow Room", "the Maple Room"],
     findings: ["{value} has been booked for the budget meeting", "we will discuss next year's spending in {value}"],
     asides: ["{value} has been fitted with new blinds", "spare chairs for the budget meeting are borrowed from {value}"]}
  - {id: often-database-get, question: "How often does the database get backed up?", sources: ["the operations manual"], says: ["the database is backed up {value}"],
     values: ["every hour", "every night", "every week"],
     findings: ["a database backup runs {value} without fail", "{value} a fresh copy of all tables is saved"],
     asides: ["the lighthouse keeper checks the barometer {value} without fail", "{value} the database team gets another sales email"]}
  - {id: deep-drainage-trench, question: "How deep is the drainage trench?", sources: ["the groundworks drawing"], says: ["the drainage trench is {value} deep"],
     values: ["two metres", "four metres", "ninety centimetres"],
     findings: ["the trench has been dug to a depth of {value}", "the drain cutting goes down {value} from ground level"],
     asides: ["the sunflower has grown to a height of {value}", "the cement mixer stands {value} from the drainage trench"]}
  - {id: shears-flock-this, question: "Who shears the flock this year?", sources: ["the farm diary"], says: ["{value} shears the flock this year"],
     values: ["Angus", "Bronwen", "Tomasz"],
     findings: ["{value} will do this year's shearing", "we have hired {value} to take the fleeces off"],
     asides: ["{value} will sing at the spring concert", "we have hired {value} to mend the sheep pens"]}
  - {id: books-can-library, question: "How many books can a library member borrow?", sources: ["the library rules"], says: ["a library member can borrow {value} books"],
     values: ["eight", "twelve", "fifteen"],
     findings: ["members may borrow up to {value} books at once", "the loan limit on each card is now {value}"],
     asides: ["the baker fits up to {value} loaves per tray", "the number of armchairs in the library is now {value}"]}
  - {id: giving-conference-keynote, question: "Who is giving the conference keynote?", sources: ["the conference schedule"], says: ["{value} is giving the conference keynote"],
     values: ["Professor Adeyemi", "Dr Castell", "Judge Moreno"],
     findings: ["the keynote will be delivered by {value}", "{value} opens proceedings with the main address"],
     asides: ["the corner cottage was bought by {value}", "{value} missed the keynote because of a late train"]}
  - {id: night-shift-begin, question: "When does the night shift begin?", sources: ["the factory rota"], says: ["the night shift begins at {value}"],
     values: ["8 pm", "10 pm", "11 pm"],
     findings: ["night shift work starts at {value} sharp", "overnight staff clock on at {value} each evening"],
     asides: ["the comet appears at {value} above the hills", "the factory vending machines must be refilled at {value} daily"]}
  - {id: bus-goes-hospital, question: "Which bus goes to the hospital?", sources: ["the route map"], says: ["{value} goes to the hospital"],
     values: ["the 42", "the 17", "the 63"],
     findings: ["for the hospital, catch {value} from the square", "{value} drops patients right outside the infirmary"],
     asides: ["for the beach, catch {value} from the pier", "{value} carries an advert for the hospital raffle"]}
  - {id: aisle-rice, question: "Which aisle is the rice in?", sources: ["the store guide"], says: ["the rice is in {value}"],
     values: ["aisle four", "aisle nine", "aisle eleven"],
     findings: ["rice has been moved to {value}", "{value} stocks basmati, long grain and risotto varieties"],
     asides: ["a toddler's mitten has been found in {value}", "{value} stocks shampoo, soap and toothpaste"]}
  - {id: interest-savings-account, question: "What interest does the savings account pay?", sources: ["the account summary"], says: ["the savings account pays {value} interest"],
     values: ["two per cent", "five per cent", "three per cent"],
     findings: ["interest on the savings account is now {value}", "savers earn {value} a year on their balance"],
     asides: ["the chance of snow tomorrow is now {value}", "only {value} of savings account holders visit a branch"]}
  - {id: keeps-stationery-cupboard, question: "Who keeps the stationery cupboard key?", sources: ["the office memo"], says: ["{value} keeps the stationery cupboard key"],
     values: ["Noreen", "Felix", "Aisha"],
     findings: ["the stationery cupboard key stays with {value}", "ask {value} to unlock the pens and paper"],
     asides: ["the fastest lap was swum by {value}", "thank {value} for painting the stationery cupboard door"]}
  - {id: next-release-code, question: "What is the next release's code name?", sources: ["the product roadmap"], says: ["the next release is code-named {value}"],
     values: ["Falcon", "Juniper", "Marble"],
     findings: ["{value} is the code name for the next release", "internally, the upcoming version is known as {value}"],
     asides: ["{value} is the name of the winning racehorse", "the release manager has a cat known as {value}"]}
  - {id: will-new-roof, question: "What will the new roof be covered with?", sources: ["the architect's specification"], says: ["the new roof will be covered with {value}"],
     values: ["slate", "zinc", "thatch"],
     findings: ["the roof is to be finished in {value}", "builders will lay {value} over the rafters"],
     asides: ["the quiz will have a round on {value}", "the roofer once wrote about {value} for a magazine"]}
  - {id: orchard-pickers-carry, question: "What do the orchard pickers carry fruit in?", sources: ["the harvest instructions"], says: ["the pickers carry fruit in {value}"],
     values: ["baskets", "buckets", "canvas bags"],
     findings: ["{value} are issued to pickers for carrying the fruit", "apples travel from tree to trailer in {value}"],
     asides: ["{value} are on sale at the seaside kiosk", "the orchard pickers keep their muddy boots in {value}"]}
  - {id: polling-station, question: "Where is the polling station?", sources: ["the poll card"], says: ["the polling station is at {value}"],
     values: ["the scout hut", "the primary school", "the leisure centre"],
     findings: ["{value} will serve as your polling station", "go to {value} to cast your vote"],
     asides: ["{value} will hold a jumble sale in June", "one candidate visited {value} to judge a painting contest"]}
  - {id: main-course-at, question: "What is the main course at the gala?", sources: ["the gala menu"], says: ["the gala's main course is {value}"],
     values: ["salmon", "roast lamb", "mushroom pie"],
     findings: ["the gala will serve {value} as its main course", "after the starter, guests will dine on {value}"],
     asides: ["my uncle will cook {value} on his birthday", "the gala's host told a joke about {value}"]}
  - {id: long-probation-period, question: "How long is the probation period?", sources: ["the offer letter"], says: ["the probation period is {value}"],
     values: ["three months", "six months", "ten weeks"],
     findings: ["probation for new staff lasts {value}", "after {value} on trial, your post becomes permanent"],
     asides: ["the drought in the valley lasted {value}", "after {value} of repairs, the staff gym has reopened"]}
  - {id: heavy-can-cabin, question: "How heavy can a cabin bag be?", sources: ["the airline's baggage rules"], says: ["a cabin bag can weigh {value}"],
     values: ["seven kilos", "ten kilos", "twelve kilos"],
     findings: ["{value} is the weight limit for a cabin bag", "hand luggage is accepted up to {value}"],
     asides: ["{value} is the weight of the prize pumpkin", "the cabin crew's coffee machine weighs about {value}"]}
  - {id: day-barber-close, question: "Which day does the barber close?", sources: ["the window card"], says: ["the barber closes on {value}"],
     values: ["Sunday", "Tuesday", "Thursday"],
     findings: ["the barber's shop stays closed every {value}", "{value} is the one day without haircuts, shutters down"],
     asides: ["the crossword is hardest on a {value}", "{value} is when the barber's new mirror was ordered"]}
  - {id: audits-charity-accounts, question: "Who audits the charity's accounts?", sources: ["the annual report"], says: ["{value} audits the charity's accounts"],
     values: ["Hartley and Co", "Penrose Partners", "the Wilmot Group"],
     findings: ["the charity's accounts are audited by {value}", "trustees appointed {value} to examine the books"],
     asides: ["the cricket shirts are sponsored by {value}", "the charity thanked {value} for donating old chairs"]}
  - {id: wrong-with-office, question: "What is wrong with the office printer?", sources: ["the repair ticket"], says: ["the office printer has {value}"],
     values: ["a paper jam", "a cracked tray", "a loose cable"],
     findings: ["the printer is out of action with {value}", "{value} is why nobody's documents are coming out"],
     asides: ["the comedy sketch opens with {value}", "{value} put the shredder beside the printer out of action"]}
  - {id: browser-booking-app, question: "Which browser does the booking app require?", sources: ["the help page"], says: ["the booking app requires {value}"],
     values: ["Firefox", "Chrome", "Safari"],
     findings: ["the booking app only works in {value}", "you need {value} installed to make a reservation"],
     asides: ["my grandmother reads her horoscope in {value}", "a talk about {value} inspired the booking app's founder"]}
  - {id: concrete-being-poured, question: "When is the concrete being poured?", sources: ["the works programme"], says: ["the concrete is being poured on {value}"],
     values: ["Monday morning", "Thursday afternoon", "Saturday morning"],
     findings: ["the concrete pour is set for {value}", "on {value} the mixers will fill the foundations"],
     asides: ["the dentist's appointment is set for {value}", "on {value} the concrete supplier will host a quiz"]}
  - {id: cows-milking-herd, question: "How many cows are in the milking herd?", sources: ["the herd register"], says: ["the milking herd has {value} cows"],
     values: ["ninety", "sixty", "two hundred"],
     findings: ["the milking herd now numbers {value}", "{value} cows pass through the parlour twice daily"],
     asides: ["the ukulele club's membership now numbers {value}", "{value} schoolchildren came to watch the milking"]}
  - {id: much-resident-parking, question: "How much is a resident's parking permit?", sources: ["the council website"], says: ["a resident's parking permit costs {value}"],
     values: ["forty pounds", "sixty pounds", "ninety pounds"],
     findings: ["residents pay {value} for a parking permit", "leaving your car on your own street costs {value} yearly"],
     asides: ["bidders offered {value} for a chipped teapot", "the parking warden raised {value} on a sponsored walk"]}
  - {id: marathon-finish, question: "Where does the marathon finish?", sources: ["the race guide"], says: ["the marathon finishes at {value}"],
     values: ["the castle", "the docks", "Victoria Park"],
     findings: ["the marathon's finish line will be at {value}", "runners reach {value} and collect their medals there"],
     asides: ["a rare owl has been spotted at {value}", "runners pass {value} soon after the marathon starts"]}
  - {id: interviewing-chef-candidates, question: "Who is interviewing the chef candidates?", sources: ["the hiring schedule"], says: ["{value} is interviewing the chef candidates"],
     values: ["Leonie", "Rashid", "Colm"],
     findings: ["{value} will interview everyone applying to be chef", "applicants for the kitchen post face questions from {value}"],
     asides: ["{value} will cycle to Wales this summer", "the chef candidates had their coats taken by {value}"]}
  - {id: hotel-room-overlook, question: "What does the hotel room overlook?", sources: ["the booking confirmation"], says: ["the hotel room overlooks {value}"],
     values: ["the harbour", "the vineyard", "the cathedral"],
     findings: ["your room looks out over {value}", "{value} fills the view from your bedroom window"],
     asides: ["the jigsaw shows a painting of {value}", "{value} features on the postcards sold at the hotel"]}
  - {id: long-kettle-guarantee, question: "How long is the kettle's guarantee?", sources: ["the warranty card"], says: ["the kettle's guarantee lasts {value}"],
     values: ["two years", "five years", "eighteen months"],
     findings: ["this kettle is guaranteed for {value}", "for {value} after purchase, faults are mended free"],
     asides: ["the explorer was away for {value}", "for {value} the kettle's designer lived in Milan"]}
  - {id: rent-due-each, question: "When is the rent due each month?", sources: ["the tenancy agreement"], says: ["the rent is due on {value}"],
     values: ["the first", "the tenth", "the fifteenth"],
     findings: ["rent must be paid by {value} of each month", "the landlord collects his money monthly on {value}"],
     asides: ["the moon is full on {value} of this month", "the landlord must have the windows washed by {value}"]}
  - {id: plant-stands-boardroom, question: "Which plant stands in the boardroom?", sources: ["the facilities inventory"], says: ["{value} stands in the boardroom"],
     values: ["a fern", "a cactus", "a palm"],
     findings: ["the boardroom's only plant is {value}", "{value} grows in a pot where the directors meet"],
     asides: ["the sailor's only tattoo is {value}", "{value} grows in a pot in the post room"]}
  - {id: characters-must-password, question: "How many characters must a password have?", sources: ["the sign-up form"], says: ["a password must have {value} characters"],
     values: ["eight", "twelve", "sixteen"],
     findings: ["passwords need at least {value} characters", "the minimum length for a login secret is {value}"],
     asides: ["every stew must contain at least {value} tomatoes", "the number of password resets yesterday was {value}"]}
  - {id: colour-helmets-site, question: "What colour helmets do site supervisors wear?", sources: ["the site induction"], says: ["site supervisors wear {value} helmets"],
     values: ["black", "white", "blue"],
     findings: ["supervisors' helmets on this site are {value}", "{value} hard hats mark out the people in charge"],
     asides: ["the kittens next door are mostly {value}", "{value} mugs hang in the site supervisors' cabin"]}
  - {id: kept-old-barn, question: "What is kept in the old barn?", sources: ["the farm inventory"], says: ["the old barn is used for {value}"],
     values: ["hay", "firewood", "seed potatoes"],
     findings: ["the old barn now holds all our {value}", "we stack {value} inside the farm's oldest building"],
     asides: ["the folk song has a verse about {value}", "a lorry carrying {value} drove past the old barn"]}
  - {id: road-closed-resurfacing, question: "Which road is closed for resurfacing?", sources: ["the highways bulletin"], says: ["{value} is closed for resurfacing"],
     values: ["Mill Lane", "Abbey Street", "Quarry Road"],
     findings: ["resurfacing work has closed {value} to traffic", "{value} is shut while fresh tarmac goes down"],
     asides: ["a bakery has opened on {value} this week", "{value} is where the resurfacing foreman was born"]}
  - {id: town-new-branch, question: "Which town is the new branch opening in?", sources: ["the company newsletter"], says: ["the new branch is opening in {value}"],
     values: ["Ludlow", "Kendal", "Truro"],
     findings: ["our new branch will open in {value}", "{value} has been chosen for the firm's next outlet"],
     asides: ["the chess final will be played in {value}", "{value} has been the chairman's holiday spot for years"]}
  - {id: much-tram-day, question: "How much is a tram day ticket?", sources: ["the fare chart"], says: ["a tram day ticket costs {value}"],
     values: ["four pounds", "seven pounds", "five pounds"],
     findings: ["the tram day ticket is priced at {value}", "{value} buys unlimited rides until the last tram"],
     asides: ["a bunch of tulips is priced at {value}", "{value} buys a model tram in the gift shop"]}
  - {id: flavour-ice-cream, question: "Which flavour is the ice cream shop's bestseller?", sources: ["the sales figures"], says: ["the bestselling flavour is {value}"],
     values: ["pistachio", "mango", "toffee"],
     findings: ["{value} outsells every other flavour in the shop", "more customers ask for scoops of {value} than anything else"],
     asides: ["{value} is the scent of my new candle", "the ice cream shop repainted its door a {value} shade"]}
  - {id: paying-team-lunch, question: "Who is paying for the team lunch?", sources: ["the group email"], says: ["{value} is paying for the team lunch"],
     values: ["Imogen", "Kwame", "Stefan"],
     findings: ["the team lunch will be paid for by {value}", "{value} has offered to pick up the restaurant bill"],
     asides: ["every school play will be directed by {value}", "{value} has asked for soup at the team lunch"]}
  - {id: should-confidential-waste, question: "Where should confidential waste go?", sources: ["the records policy"], says: ["confidential waste goes in {value}"],
     values: ["the grey bin", "the locked cage", "the red sack"],
     findings: ["put all confidential waste in {value}", "{value} is for private papers awaiting shredding"],
     asides: ["a hedgehog was found asleep in {value}", "{value} is for the office's empty toner cartridges"]}
  - {id: key-opens-editor, question: "Which key opens the editor's search box?", sources: ["the shortcut list"], says: ["{value} opens the editor's search box"],
     values: ["F3", "F7", "F9"],
     findings: ["press {value} to open the search box", "the find panel appears whenever you hit {value}"],
     asides: ["locker {value} belongs to the swimming coach", "the editor saves your file whenever you hit {value}"]}
  - {id: tool-used-cut, question: "Which tool is used to cut the paving?", sources: ["the method statement"], says: ["the paving is cut with {value}"],
     values: ["an angle grinder", "a disc saw", "a block splitter"],
     findings: ["all paving must be cut using {value}", "{value} trims each slab to size"],
     asides: ["the detective's only clue was {value}", "{value} was left lying on the new paving"]}
  - {id: lambing-begin, question: "When does the lambing begin?", sources: ["the shepherd's calendar"], says: ["the lambing begins in {value}"],
     values: ["February", "March", "April"],
     findings: ["lambing will get under way in {value}", "{value} brings the first births among the ewes"],
     asides: ["the new cinema will open in {value}", "{value} brings the shepherd's sixtieth birthday party"]}
  - {id: district-new-coroner, question: "Who is the district's new coroner?", sources: ["the official gazette"], says: ["the district's new coroner is {value}"],
     values: ["Ms Thackeray", "Mr Osei", "Dr Varga"],
     findings: ["{value} has been appointed coroner for the district", "local inquests will now be led by {value}"],
     asides: ["{value} has been learning the cello since autumn", "the coroner's garden is now tended by {value}"]}
  - {id: stalls-will-craft, question: "How many stalls will the craft fair have?", sources: ["the organiser's plan"], says: ["the craft fair will have {value} stalls"],
     values: ["forty", "seventy", "ninety"],
     findings: ["{value} stalls are booked for the craft fair", "makers will sell their work from {value} pitches in all"],
     asides: ["{value} steps lead up to the bell tower", "the craft fair will borrow {value} teacups from the church"]}
  - {id: warehouse-hourly-wage, question: "What is the warehouse's hourly wage?", sources: ["the job advert"], says: ["the warehouse pays {value} an hour"],
     values: ["thirteen pounds", "fifteen pounds", "twelve pounds"],
     findings: ["the hourly wage at the warehouse is {value}", "packers earn {value} for every sixty minutes worked"],
     asides: ["the price of a circus seat is {value}", "warehouse staff gave {value} towards a leaving present"]}
  - {id: island-cruise-visit, question: "Which island does the cruise visit first?", sources: ["the cruise brochure"], says: ["the cruise visits {value} first"],
     values: ["Corfu", "Malta", "Crete"],
     findings: ["{value} is the first island on the cruise", "after setting sail, our opening port of call is {value}"],
     asides: ["{value} is the subject of tonight's documentary", "the cruise ship's pianist owns a flat in {value}"]}
  - {id: must-shoppers-show, question: "What must shoppers show to get a refund?", sources: ["the returns policy"], says: ["shoppers must show {value} for a refund"],
     values: ["a receipt", "a bank card", "photo ID"],
     findings: ["refunds are given only on showing {value}", "bring {value} if you want your money back"],
     asides: ["the magician's trick ends with him producing {value}", "cleaners found {value} under the refund desk"]}
  - {id: long-mortgage-term, question: "How long is the mortgage term?", sources: ["the lender's offer"], says: ["the mortgage term is {value}"],
     values: ["twenty years", "thirty years", "fifteen years"],
     findings: ["the mortgage runs for a term of {value}", "it will take {value} to clear the home loan"],
     asides: ["the tortoise has lived here for {value}", "the mortgage adviser spent {value} in the navy"]}
  - {id: day-can-staff, question: "Which day can staff work from home?", sources: ["the hybrid working policy"], says: ["staff can work from home on {value}"],
     values: ["Tuesday", "Thursday", "Friday"],
     findings: ["home working is allowed every {value}", "on {value} employees may log in remotely instead of commuting"],
     asides: ["the fish van visits the village every {value}", "on {value} staff can buy cakes in the lobby"]}
  - {id: reviews-changes-login, question: "Who reviews changes to the login code?", sources: ["the code owners file"], says: ["{value} reviews changes to the login code"],
     values: ["Anika", "Bruno", "Chidi"],
     findings: ["login changes must be reviewed by {value}", "{value} checks every patch that touches authentication"],
     asides: ["every allotment gate will be mended by {value}", "{value} forgot a login password twice this week"]}
  - {id: storeys-will-new, question: "How many storeys will the new block have?", sources: ["the planning application"], says: ["the new block will have {value} storeys"],
     values: ["six", "nine", "fourteen"],
     findings: ["the block will rise to {value} storeys", "{value} floors of flats are to be built"],
     asides: ["the goose has laid {value} eggs so far", "{value} trees will be planted beside the new block"]}
  - {id: breed-farm-bull, question: "What breed is the farm's bull?", sources: ["the pedigree certificate"], says: ["the farm's bull is a {value}"],
     values: ["Hereford", "Limousin", "Charolais"],
     findings: ["the bull is registered as a pure {value}", "a {value} sires all of this farm's calves"],
     asides: ["the pub sign shows a painted {value}", "a {value} from another farm beat our bull to first"]}
  - {id: flu-clinic-being, question: "Where is the flu clinic being held?", sources: ["the surgery's letter"], says: ["the flu clinic is at {value}"],
     values: ["the church hall", "the sports centre", "the old library"],
     findings: ["the flu clinic has moved to {value}", "nurses at {value} will give this winter's jabs"],
     asides: ["the tango class has moved to {value}", "painters at {value} are all off with flu"]}
  - {id: band-headlining-festival, question: "Which band is headlining the festival?", sources: ["the line-up poster"], says: ["the festival's headliner is {value}"],
     values: ["the Paper Moths", "Velvet Anchor", "Northern Static"],
     findings: ["{value} will headline the festival this year", "top billing on the main stage goes to {value}"],
     asides: ["{value} will appear in a cereal advert", "the festival's car park steward once drummed for {value}"]}
  - {id: delivery-riders-wear, question: "What do the delivery riders wear?", sources: ["the uniform policy"], says: ["the delivery riders wear {value}"],
     values: ["yellow jackets", "red overalls", "green capes"],
     findings: ["riders must wear {value} on every delivery", "our couriers are all kitted out in {value}"],
     asides: ["the clowns must wear {value} in every show", "the delivery riders dropped off a box of {value}"]}
  - {id: hire-cars-get, question: "Where do hire cars get returned?", sources: ["the rental agreement"], says: ["hire cars are returned to {value}"],
     values: ["Bay C", "Bay F", "Bay K"],
     findings: ["return your hire car to {value}", "{value} is the drop-off point when your rental ends"],
     asides: ["a fox was seen trotting through {value}", "{value} is where the hire firm stores its grit"]}
  - {id: stamps-earn-free, question: "How many stamps earn a free coffee?", sources: ["the loyalty card"], says: ["{value} stamps earn a free coffee"],
     values: ["six", "nine", "ten"],
     findings: ["collect {value} stamps and your next coffee is free", "the drink is on us after {value} stamped visits"],
     asides: ["knit {value} rows and then change needles", "the coffee shop has {value} stools by the window"]}
  - {id: month-bonus-paid, question: "Which month is the bonus paid?", sources: ["the pay policy"], says: ["the bonus is paid in {value}"],
     values: ["December", "March", "July"],
     findings: ["bonuses are paid out each {value}", "your {value} payslip includes the annual performance award"],
     asides: ["the pond must be dredged every {value}", "our {value} newsletter profiles the clerk who calculates bonuses"]}
  - {id: fire-warden-upstairs, question: "Who is the fire warden upstairs?", sources: ["the safety noticeboard"], says: ["{value} is the fire warden upstairs"],
     values: ["Harriet", "Omar", "Lewis"],
     findings: ["the upstairs fire warden is now {value}", "if alarms sound, {value} leads the upper floor out"],
     asides: ["the village darts champion is now {value}", "at lunchtime, {value} plays cards with the fire warden"]}
  - {id: format-report-tool, question: "Which format does the report tool export?", sources: ["the user manual"], says: ["the report tool exports {value}"],
     values: ["PDF", "CSV", "XML"],
     findings: ["reports are exported as {value} files", "{value} is what you get when downloading results"],
     asides: ["the parish archive was saved as {value} files", "{value} is the topic of Friday's developer talk"]}
  - {id: supplies-bricks, question: "Who supplies the bricks?", sources: ["the purchase order"], says: ["{value} supplies the bricks"],
     values: ["Dunmore Clay", "Ashby Kilns", "Redfern Limited"],
     findings: ["the bricks are being supplied by {value}", "{value} delivers everything the bricklayers put in the walls"],
     asides: ["the carnival float is being sponsored by {value}", "{value} sent the bricklayers a calendar at Christmas"]}
  - {id: pigs-fed, question: "What are the pigs fed on?", sources: ["the feed chart"], says: ["the pigs are fed on {value}"],
     values: ["whey", "turnips", "barley meal"],
     findings: ["the pigs get {value} at every feed", "troughs in the sty are filled with {value}"],
     asides: ["the poem mentions {value} in its second verse", "a trailer passed the pigs, loaded with {value}"]}
  - {id: long-planning-decision, question: "How long does a planning decision take?", sources: ["the planning office guide"], says: ["a planning decision takes {value}"],
     values: ["eight weeks", "twelve weeks", "four months"],
     findings: ["planning decisions are issued after {value}", "expect to wait {value} before hearing whether you may build"],
     asides: ["the cheese is ready to eat after {value}", "the planning officer spent {value} walking across Spain"]}
  - {id: raffle-top-prize, question: "What is the raffle's top prize?", sources: ["the raffle ticket"], says: ["the raffle's top prize is {value}"],
     values: ["a bicycle", "a hamper", "a telescope"],
     findings: ["{value} is the top prize in the raffle", "whoever holds the first ticket drawn takes home {value}"],
     asides: ["{value} is on the cover of the novel", "the woman selling raffle tickets tripped over {value}"]}
  - {id: people-applied-receptionist, question: "How many people applied for the receptionist job?", sources: ["the recruitment report"], says: ["{value} people applied for the receptionist job"],
     values: ["fifty", "eighty", "nineteen"],
     findings: ["the receptionist job drew {value} applicants", "{value} candidates sent in forms for the front desk vacancy"],
     asides: ["the storm felled {value} trees in the forest", "{value} calls were answered by the receptionist today"]}
  - {id: checkout-at-guesthouse, question: "When is checkout at the guesthouse?", sources: ["the welcome folder"], says: ["checkout at the guesthouse is at {value}"],
     values: ["ten o'clock", "half past nine", "midday"],
     findings: ["guests must check out by {value}", "rooms should be vacated by {value} on your last day"],
     asides: ["the tide will be fully out by {value}", "the guesthouse dog must be walked at {value} every day"]}
  - {id: department-store-basement, question: "What is in the department store's basement?", sources: ["the store directory"], says: ["the basement is where {value} is sold"],
     values: ["kitchenware", "luggage", "furniture"],
     findings: ["the basement is now given over to {value}", "shoppers will find {value} one level below the street"],
     asides: ["the removal van is now crammed with {value}", "the department store's founder collected {value} as a hobby"]}
  - {id: much-insurance-excess, question: "How much is the insurance excess?", sources: ["the policy schedule"], says: ["the insurance excess is {value}"],
     values: ["100 pounds", "250 pounds", "400 pounds"],
     findings: ["an excess of {value} applies to this insurance", "you pay the first {value} of any claim"],
     asides: ["an oil painting of ducks fetched {value} at auction", "the insurance firm gave {value} to a hospice"]}
  - {id: drink-office-machine, question: "Which drink does the office machine lack?", sources: ["the caretaker's note"], says: ["the office machine has run out of {value}"],
     values: ["cocoa", "green tea", "espresso"],
     findings: ["the drinks machine is out of {value} again", "{value} is unavailable until the dispenser gets refilled"],
     asides: ["the climbers carried {value} up the mountain", "{value} was spilt on the carpet near the machine"]}
  - {id: caused-website-outage, question: "What caused the website outage?", sources: ["the incident report"], says: ["{value} caused the website outage"],
     values: ["an expired certificate", "a full disk", "a faulty router"],
     findings: ["the outage has been traced to {value}", "{value} took the site offline for an hour"],
     asides: ["the thriller's plot hinges on {value}", "{value} features in the web team's training quiz"]}
  - {id: trade-starts-site, question: "Which trade starts on site next?", sources: ["the foreman's schedule"], says: ["{value} start on site next"],
     values: ["the plasterers", "the electricians", "the glaziers"],
     findings: ["next to start on site will be {value}", "once this stage ends, {value} move in to begin work"],
     asides: ["the pub quiz was won by {value}", "on their last job, {value} lost a radio"]}
  - {id: farm-get-its, question: "Where does the farm get its water?", sources: ["the farm survey"], says: ["the farm's water comes from {value}"],
     values: ["a borehole", "a spring", "a reservoir"],
     findings: ["the farm draws its water from {value}", "{value} feeds every tap and trough on the holding"],
     asides: ["the geography exam included a diagram of {value}", "{value} gave the neighbouring farm its name"]}
  - {id: number-reports-broken, question: "Which number reports a broken streetlight?", sources: ["the council directory"], says: ["report a broken streetlight on {value}"],
     values: ["extension 214", "extension 530", "extension 877"],
     findings: ["ring {value} to report a broken streetlight", "faulty lamps on public roads are logged through {value}"],
     asides: ["ring {value} to book a squash court", "wedding enquiries at the council are handled through {value}"]}
  - {id: judging-flower-show, question: "Who is judging the flower show?", sources: ["the show schedule"], says: ["{value} is judging the flower show"],
     values: ["Lady Fenwick", "Canon Price", "Mrs Dhillon"],
     findings: ["the flower show will be judged by {value}", "{value} decides which blooms win the rosettes"],
     asides: ["the lost spaniel was found by {value}", "{value} lent a tea urn to the flower show"]}
  - {id: why-sales-trip, question: "Why was the sales trip cancelled?", sources: ["the manager's email"], says: ["the sales trip was cancelled because of {value}"],
     values: ["a rail strike", "a snowstorm", "a flood"],
     findings: ["{value} forced us to cancel the sales trip", "the client visit is off owing to {value}"],
     asides: ["{value} opens the second act of the opera", "the sales director first met her husband during {value}"]}
  - {id: carriage-quiet-coach, question: "Which carriage is the quiet coach?", sources: ["the seating plan"], says: ["the quiet coach is {value}"],
     values: ["Coach B", "Coach E", "Coach H"],
     findings: ["{value} is the quiet coach on this train", "phones must be silent and voices low in {value}"],
     asides: ["{value} is the subject of a railway painting", "the bicycle racks have been fitted in {value}"]}
  - {id: shoe-shop-moving, question: "Where is the shoe shop moving to?", sources: ["the window notice"], says: ["the shoe shop is moving to {value}"],
     values: ["Bridge Street", "the arcade", "the retail park"],
     findings: ["the shoe shop will relocate to {value}", "find our boots and sandals at {value} from next month"],
     asides: ["the carol singers will gather at {value}", "the shoe shop's owner saw a fox at {value} yesterday"]}
  - {id: cash-machine-daily, question: "What is the cash machine's daily limit?", sources: ["the screen message"], says: ["the daily limit is {value}"],
     values: ["200 pounds", "300 pounds", "500 pounds"],
     findings: ["the cash machine limits withdrawals to {value} daily", "{value} is the most you can take out per day"],
     asides: ["the church fete raised {value} for the bells", "{value} is what repainting the cash machine cost"]}
  - {id: meeting-table-made, question: "What is the meeting table made from?", sources: ["the furniture order"], says: ["the meeting table is made from {value}"],
     values: ["oak", "glass", "bamboo"],
     findings: ["the meeting table is solid {value} throughout", "we confer around a long slab of {value}"],
     asides: ["the wind chimes are pure {value} throughout", "the meeting table stands beside a screen of {value}"]}
  - {id: version-fixed-printing, question: "Which version fixed the printing bug?", sources: ["the changelog"], says: ["{value} fixed the printing bug"],
     values: ["version 2.4", "version 3.1", "version 5.6"],
     findings: ["the printing bug was fixed in {value}", "since {value}, pages come out on paper correctly"],
     asides: ["the puzzle game gained a dragon in {value}", "in {value}, the toolbar icons became rounder"]}
  - {id: scaffolding-come-down, question: "When does the scaffolding come down?", sources: ["the site diary"], says: ["the scaffolding comes down {value}"],
     values: ["next Tuesday", "next Friday", "next month"],
     findings: ["the scaffolding will be taken down {value}", "{value} the crew dismantles the poles and boards"],
     asides: ["the twins will be christened {value}", "{value} the scaffolding firm unveils its new logo"]}
  - {id: hives-farm-keep, question: "How many hives does the farm keep?", sources: ["the beekeeper's log"], says: ["the farm keeps {value} hives"],
     values: ["seven", "eleven", "twenty"],
     findings: ["there are now {value} hives on the farm", "the count of our bee colonies stands at {value}"],
     asides: ["there are now {value} violins in the orchestra", "the count of fence posts behind the hives is {value}"]}
  - {id: recycling-centre-refuse, question: "What does the recycling centre refuse?", sources: ["the gate sign"], says: ["the recycling centre refuses {value}"],
     values: ["tyres", "paint tins", "mattresses"],
     findings: ["{value} are refused at the recycling centre", "attendants will turn away anyone bringing {value}"],
     asides: ["{value} are piled up in the art installation", "the recycling centre's manager used to sell {value}"]}
  - {id: entrance-ticket-holders, question: "Which entrance is for ticket holders?", sources: ["the event map"], says: ["ticket holders enter by {value}"],
     values: ["the north gate", "the river gate", "the west gate"],
     findings: ["ticket holders should use {value} to enter", "anyone who has already paid goes in through {value}"],
     asides: ["ivy has covered {value} since last summer", "the ticket office has a painting of {value}"]}
  - {id: trains-new-cashiers, question: "Who trains the new cashiers?", sources: ["the induction plan"], says: ["{value} trains the new cashiers"],
     values: ["Dolores", "Imran", "Pavel"],
     findings: ["new cashiers are trained by {value}", "recruits learn the tills with {value} as their teacher"],
     asides: ["the parrot was named by {value}", "the new cashiers share a bus with {value} most mornings"]}
  - {id: far-hostel-from, question: "How far is the hostel from the station?", sources: ["the guidebook"], says: ["the hostel is {value} from the station"],
     values: ["two miles", "five miles", "eight miles"],
     findings: ["{value} separate the hostel from the station", "from your train, it is {value} to our dormitories"],
     asides: ["{value} of hedge were planted by volunteers", "the hostel warden jogs {value} before breakfast"]}
  - {id: bakery-special-today, question: "What is the bakery's special today?", sources: ["the bakery chalkboard"], says: ["today's special is {value}"],
     values: ["rye bread", "plum tart", "seed cake"],
     findings: ["the bakery has {value} as today's special", "our featured bake, for one day only, is {value}"],
     asides: ["the fairy tale has {value} as the giant's supper", "the baker's least favourite childhood food was {value}"]}
  - {id: lent-money-van, question: "Who lent the money for the van?", sources: ["the loan note"], says: ["{value} lent the money for the van"],
     values: ["Uncle Ravi", "Aunt Maud", "Cousin Theo"],
     findings: ["the van was bought with a loan from {value}", "{value} advanced the cash for the vehicle"],
     asides: ["the scarf will be a gift for {value}", "{value} thinks the van needs a wash"]}
  - {id: guest-wifi-called, question: "What is the guest wifi called?", sources: ["the reception card"], says: ["the guest wifi is called {value}"],
     values: ["Lighthouse", "Acorn", "Bluebell"],
     findings: ["the guest wifi has been renamed {value}", "visitors should join {value} to get online"],
     asides: ["the old narrowboat has been renamed {value}", "guests should try {value}, the cafe across the road"]}
  - {id: long-before-idle, question: "How long before an idle session expires?", sources: ["the security settings"], says: ["an idle session expires after {value}"],
     values: ["five minutes", "twenty minutes", "two hours"],
     findings: ["idle sessions time out after {value}", "{value} of inactivity will log you out"],
     asides: ["the stew should simmer for {value}", "{value} of downloading will fetch the whole installer"]}
  - {id: dug-up-building, question: "What was dug up on the building site?", sources: ["the site log"], says: ["{value} was dug up on the site"],
     values: ["a Roman coin", "a cannonball", "a clay pipe"],
     findings: ["workers dug up {value} on the site", "the excavator's bucket brought to light {value}"],
     asides: ["the auctioneer held up {value} to the crowd", "the building firm's logo is based on {value}"]}
  - {id: buys-dairy-milk, question: "Who buys the dairy's milk?", sources: ["the supply contract"], says: ["{value} buys the dairy's milk"],
     values: ["Vale Creamery", "Hilltop Foods", "Marlow Cheeses"],
     findings: ["the dairy sells its milk to {value}", "{value} pays for every litre our herd produces"],
     asides: ["the town clock will be restored by {value}", "{value} has a billboard opposite the dairy"]}
  - {id: engines-fire-station, question: "How many engines does the fire station have?", sources: ["the brigade's report"], says: ["the fire station has {value} engines"],
     values: ["two", "three", "five"],
     findings: ["{value} engines are based at the fire station", "the brigade's local fleet of appliances totals {value}"],
     asides: ["{value} herons are nesting on the island", "the fire station's tally of rescued cats is {value}"]}
  - {id: theatre-doors-open, question: "When do the theatre doors open?", sources: ["the ticket stub"], says: ["the theatre doors open at {value}"],
     values: ["6 pm", "7 pm", "5 pm"],
     findings: ["doors will open at {value} for tonight's show", "the audience is let in from {value}"],
     asides: ["the ducks will be fed at {value} as usual", "the theatre's cleaner goes home at {value}"]}
  - {id: union-represents-drivers, question: "Which union represents the drivers?", sources: ["the recognition agreement"], says: ["{value} represents the drivers"],
     values: ["Transit United", "the Road Guild", "Haulage Alliance"],
     findings: ["the drivers are represented by {value}", "in pay talks, {value} speaks for everyone behind the wheel"],
     asides: ["the brass band is funded by {value}", "near the drivers' depot, {value} has put up bunting"]}
  - {id: vaccine-expedition-require, question: "Which vaccine does the expedition require?", sources: ["the travel clinic letter"], says: ["the expedition requires a {value} vaccine"],
     values: ["typhoid", "rabies", "yellow fever"],
     findings: ["expedition members must be vaccinated against {value}", "a {value} jab is compulsory before you join the trek"],
     asides: ["the history lecture will be about {value}", "a {value} researcher designed the expedition's flag"]}
  - {id: discount-winter-sale, question: "What is the discount in the winter sale?", sources: ["the sale banner"], says: ["the winter sale discount is {value}"],
     values: ["ten per cent", "thirty per cent", "forty per cent"],
     findings: ["the winter sale takes {value} off everything", "all prices drop by {value} throughout January"],
     asides: ["the lake has lost {value} of its reeds", "staff sickness rose by {value} during the winter sale"]}
  - {id: petty-cash-receipts, question: "Where are the petty cash receipts kept?", sources: ["the finance procedure"], says: ["the receipts are kept in {value}"],
     values: ["the blue folder", "the top drawer", "the safe"],
     findings: ["file petty cash receipts in {value}", "{value} holds the slips for small purchases"],
     asides: ["the spy hid his false moustache in {value}", "{value} holds the finance team's spare batteries"]}
  - {id: taking-minutes-today, question: "Who is taking the minutes today?", sources: ["the agenda"], says: ["{value} is taking the minutes today"],
     values: ["Gwen", "Tariq", "Hugo"],
     findings: ["today's minutes will be taken by {value}", "we have asked {value} to record what is said"],
     asides: ["the sandcastle contest was won by {value}", "we have asked {value} to bring biscuits today"]}
  - {id: database-shop-app, question: "Which database does the shop app use?", sources: ["the architecture notes"], says: ["the shop app uses {value}"],
     values: ["Postgres", "SQLite", "MongoDB"],
     findings: ["the shop app keeps its data in {value}", "{value} stores every order and customer record"],
     asides: ["my brother has a mug advertising {value}", "{value} was the shop app developer's thesis topic"]}
  - {id: wide-site-entrance, question: "How wide is the site entrance?", sources: ["the access drawing"], says: ["the site entrance is {value} wide"],
     values: ["four metres", "six metres", "seven metres"],
     findings: ["the entrance measures {value} in width", "lorries have a gap of {value} between the gateposts"],
     asides: ["the python measures {value} from nose to tail", "a cable of {value} lies coiled by the site entrance"]}
  - {id: damaging-cabbage-crop, question: "What is damaging the cabbage crop?", sources: ["the agronomist's report"], says: ["{value} are damaging the cabbage crop"],
     values: ["slugs", "pigeons", "caterpillars"],
     findings: ["the cabbages are being eaten by {value}", "{value} are to blame for the ruined greens"],
     asides: ["the picture book is all about {value}", "{value} are what the cabbage farmer's daughter likes drawing"]}
  - {id: day-mobile-library, question: "Which day does the mobile library visit?", sources: ["the village newsletter"], says: ["the mobile library visits on {value}"],
     values: ["Monday", "Thursday", "Saturday"],
     findings: ["the mobile library now calls every {value}", "each {value} the book van parks on the green"],
     asides: ["the yoga class now meets every {value}", "each {value} the mobile library's driver phones his mother"]}
  - {id: finishers-get-at, question: "What do finishers get at the fun run?", sources: ["the entry form"], says: ["finishers get {value} at the fun run"],
     values: ["a medal", "a towel", "a water bottle"],
     findings: ["every fun run finisher receives {value}", "{value} awaits you once you cross the line"],
     asides: ["the diver came up holding {value}", "{value} was left in the fun run's car park"]}
  - {id: timesheet-deadline, question: "When is the timesheet deadline?", sources: ["the payroll reminder"], says: ["the timesheet deadline is {value}"],
     values: ["Friday noon", "Monday evening", "Wednesday morning"],
     findings: ["timesheets must be submitted by {value}", "{value} is the cut-off for logging your hours"],
     asides: ["the frost should have lifted by {value}", "{value} is when the timesheet clerk has her piano lesson"]}
  - {id: replaces-trains-during, question: "What replaces trains during the engineering works?", sources: ["the rail notice"], says: ["{value} replace trains during the works"],
     values: ["coaches", "minibuses", "taxis"],
     findings: ["{value} will run in place of trains", "while the line is shut, passengers travel on in {value}"],
     asides: ["{value} will feature in the toy museum's display", "the railway engineer's son collects models of {value}"]}
  - {id: owns-corner-shop, question: "Who owns the corner shop?", sources: ["the business register"], says: ["{value} owns the corner shop"],
     values: ["Mr Haddad", "Mrs Quigley", "Ms Tanaka"],
     findings: ["the corner shop now belongs to {value}", "the deeds name {value} as the little grocery's proprietor"],
     asides: ["the bowls trophy now belongs to {value}", "the corner shop saves {value} a newspaper each morning"]}
  - {id: instalments-pay-off, question: "How many instalments pay off the sofa?", sources: ["the credit agreement"], says: ["{value} instalments pay off the sofa"],
     values: ["twelve", "twenty", "thirty"],
     findings: ["the sofa is paid for in {value} instalments", "after {value} monthly payments the settee is yours"],
     asides: ["the mosaic is made up of {value} panels", "after {value} minutes the sofa salesman fetched some tea"]}
  - {id: first-aid-kit, question: "Where is the first aid kit?", sources: ["the safety poster"], says: ["the first aid kit is in {value}"],
     values: ["the kitchen", "the post room", "the lobby"],
     findings: ["the first aid kit has been moved to {value}", "go to {value} for plasters and bandages"],
     asides: ["a wasp has been buzzing around {value}", "our first aider left {value} to answer the phone"]}
  - {id: font-new-website, question: "Which font does the new website use?", sources: ["the style guide"], says: ["the new website uses {value}"],
     values: ["Georgia", "Verdana", "Futura"],
     findings: ["{value} is the font for the new website", "all text on our pages is set in {value}"],
     asides: ["{value} is the name of a fishing boat", "the website designer's wedding menu was set in {value}"]}
  - {id: will-heat-new, question: "What will heat the new houses?", sources: ["the developer's brochure"], says: ["{value} will heat the new houses"],
     values: ["heat pumps", "gas boilers", "wood stoves"],
     findings: ["the new houses will be heated by {value}", "each home relies on {value} for winter warmth"],
     asides: ["the radio phone-in was all about {value}", "the housebuilder's brother repairs {value} in another county"]}
  - {id: colour-farm-new, question: "What colour is the farm's new tractor?", sources: ["the dealer's invoice"], says: ["the new tractor is {value}"],
     values: ["red", "blue", "yellow"],
     findings: ["the new tractor comes in bright {value}", "{value} paintwork covers the machine bought for ploughing"],
     asides: ["the bridesmaids will be dressed in {value}", "{value} poppies grow where the new tractor is parked"]}
  - {id: chairs-parish-council, question: "Who chairs the parish council?", sources: ["the parish website"], says: ["{value} chairs the parish council"],
     values: ["Councillor Webb", "Councillor Nair", "Councillor Doyle"],
     findings: ["the parish council has elected {value} as chair", "{value} presides whenever the village's representatives meet"],
     asides: ["a swan has chased {value} along the towpath", "{value} sent apologies to the parish council's chair"]}
  - {id: country-book-fair, question: "Which country is the book fair's guest?", sources: ["the fair's press release"], says: ["the book fair's guest country is {value}"],
     values: ["Portugal", "Norway", "Chile"],
     findings: ["the book fair welcomes {value} as guest country", "this year's spotlight nation among the publishers is {value}"],
     asides: ["my neighbour visits {value} for the birdwatching", "the book fair's carpets were woven in {value}"]}
  - {id: department-nadia-transferring, question: "Which department is Nadia transferring to?", sources: ["the staff bulletin"], says: ["Nadia is transferring to {value}"],
     values: ["marketing", "logistics", "purchasing"],
     findings: ["Nadia's transfer to {value} has been confirmed", "from next week, Nadia's new job is in {value}"],
     asides: ["a podcast on {value} has been topping the charts", "Nadia borrowed a stapler from someone in {value}"]}
  - {id: often-cable-car, question: "How often does the cable car run?", sources: ["the resort leaflet"], says: ["the cable car runs {value}"],
     values: ["every ten minutes", "every half hour", "every two hours"],
     findings: ["the cable car departs {value} all day", "{value} a cabin sets off for the summit"],
     asides: ["the geyser erupts {value} all year", "{value} the cable car attendant checks his phone"]}
  - {id: florist-bouquets-wrapped, question: "What are the florist's bouquets wrapped in?", sources: ["the florist's catalogue"], says: ["the bouquets are wrapped in {value}"],
     values: ["brown paper", "hessian", "muslin"],
     findings: ["the florist wraps each bouquet in {value}", "a layer of {value} surrounds every bunch we sell"],
     asides: ["every puppet costume must be made of {value}", "a strip of {value} blocks the florist's draughty window"]}
  - {id: household-biggest-expense, question: "What is the household's biggest expense?", sources: ["the budget spreadsheet"], says: ["the household's biggest expense is {value}"],
     values: ["childcare", "rent", "food"],
     findings: ["{value} tops the list of household expenses", "the family spends more on {value} than anything else"],
     asides: ["{value} was the subject of the school debate", "the household budget app shows {value} in green type"]}
  - {id: lifts-serve-office, question: "How many lifts serve the office tower?", sources: ["the building guide"], says: ["{value} lifts serve the office tower"],
     values: ["four", "six", "eight"],
     findings: ["the tower is served by {value} lifts", "the number of cars carrying staff between floors is {value}"],
     asides: ["the sledge is pulled by {value} huskies", "the number of flags outside the office tower is {value}"]}
  - {id: large-can-uploaded, question: "How large can an uploaded file be?", sources: ["the upload page"], says: ["an uploaded file can be {value}"],
     values: ["ten megabytes", "fifty megabytes", "two gigabytes"],
     findings: ["uploads are capped at {value} per file", "{value} is the most any attachment may take up"],
     asides: ["the whale recordings fill {value} on my phone", "{value} is what the upload team's photo album occupies"]}
  - {id: why-has-work, question: "Why has work on the bridge stopped?", sources: ["the engineer's update"], says: ["work has stopped because of {value}"],
     values: ["high winds", "nesting birds", "steel shortages"],
     findings: ["{value} have halted work on the bridge", "the crossing's builders have downed tools owing to {value}"],
     asides: ["{value} have inspired a new series of poems", "the bridge engineer once wrote an essay on {value}"]}
  - {id: calves-being-sold, question: "Where are the calves being sold?", sources: ["the auction catalogue"], says: ["the calves are being sold at {value}"],
     values: ["Hexham", "Bakewell", "Skipton"],
     findings: ["the calves will go on sale at {value}", "bidding for our young cattle takes place in {value} tomorrow"],
     asides: ["the antiques programme will be filmed at {value}", "the calves' vet trained in {value} years ago"]}
  - {id: needed-register-with, question: "What is needed to register with the surgery?", sources: ["the surgery's website"], says: ["you need {value} to register"],
     values: ["a utility bill", "a passport", "a tenancy agreement"],
     findings: ["to register at the surgery, bring {value}", "new patients must present {value} before joining our list"],
     asides: ["the goat in the story eats {value}", "somebody dropped {value} in the surgery car park"]}
  - {id: catering-awards-dinner, question: "Who is catering the awards dinner?", sources: ["the event contract"], says: ["{value} is catering the awards dinner"],
     values: ["Saffron Kitchen", "Bramble Feasts", "Copper Pot"],
     findings: ["catering for the awards dinner is by {value}", "{value} will cook and serve the winners' meal"],
     asides: ["the junior netball team is sponsored by {value}", "{value} will be nominated at the awards dinner"]}
  - {id: much-notice-must, question: "How much notice must a manager give?", sources: ["the employment contract"], says: ["a manager must give {value} of notice"],
     values: ["one month", "six weeks", "ninety days"],
     findings: ["the notice period for managers is {value}", "senior staff must resign {value} before their leaving date"],
     asides: ["the wait for a puppy is {value}", "the manager spent {value} redecorating her office"]}
  - {id: language-walking-tour, question: "Which language is the walking tour in?", sources: ["the tourist office listing"], says: ["the walking tour is in {value}"],
     values: ["Spanish", "German", "Italian"],
     findings: ["the walking tour is conducted in {value}", "your guide speaks {value} all the way round"],
     asides: ["the opera will be published in {value}", "the walking tour passes a shop selling {value} dictionaries"]}
  - {id: fitting-rooms, question: "Where are the fitting rooms?", sources: ["the shop floor sign"], says: ["the fitting rooms are {value}"],
     values: ["behind the tills", "near the escalator", "beside the lifts"],
     findings: ["the fitting rooms are now located {value}", "cubicles {value} let you try clothes on"],
     asides: ["a lost teddy is now waiting {value}", "mannequins {value} show off the autumn coats"]}
  - {id: bank-holds-firm, question: "Which bank holds the firm's account?", sources: ["the invoice footer"], says: ["{value} holds the firm's account"],
     values: ["Northgate Bank", "Severn Mutual", "Crown Savings"],
     findings: ["the firm's account is held with {value}", "{value} looks after all the company's money"],
     asides: ["the regatta is run with help from {value}", "{value} occupies the building opposite the firm"]}
  - {id: temperature-office-thermostat, question: "What temperature is the office thermostat set to?", sources: ["the facilities memo"], says: ["the thermostat is set to {value}"],
     values: ["nineteen degrees", "twenty degrees", "eighteen degrees"],
     findings: ["the office thermostat has been fixed at {value}", "the heating holds our workspace at {value} all day"],
     asides: ["the sea off Cornwall has been measured at {value}", "the office ramp slopes at {value} towards the street"]}
  - {id: wrote-payroll-script, question: "Who wrote the payroll script?", sources: ["the commit history"], says: ["{value} wrote the payroll script"],
     values: ["Ingrid", "Mateo", "Farah"],
     findings: ["the payroll script was written by {value}", "{value} coded the program that works out wages"],
     asides: ["every mural will be painted by {value}", "{value} was paid late when the payroll script failed"]}
  - {id: should-builders-park, question: "Where should builders park?", sources: ["the site rules"], says: ["builders should park in {value}"],
     values: ["the gravel yard", "the back lane", "the old depot"],
     findings: ["parking for builders is provided in {value}", "tradespeople must leave their vans in {value} during the day"],
     asides: ["blackberries are ripening early in {value}", "the builders saw a deer in {value} during their break"]}
  - {id: hens-let-out, question: "When are the hens let out?", sources: ["the farm chore list"], says: ["the hens are let out at {value}"],
     values: ["sunrise", "seven o'clock", "half past eight"],
     findings: ["let the hens out at {value} each day", "{value} is when the coop door gets opened"],
     asides: ["the balloon takes off at {value} each day", "{value} is when the farmer orders more hen feed"]}
  - {id: much-fine-littering, question: "How much is the fine for littering?", sources: ["the park by-laws"], says: ["the fine for littering is {value}"],
     values: ["eighty pounds", "fifty pounds", "ninety pounds"],
     findings: ["littering carries a fine of {value}", "anyone dropping rubbish will be charged {value} on the spot"],
     asides: ["the second-hand guitar carries a price of {value}", "the park will spend {value} on litter pickers' gloves"]}
  - {id: film-opens-outdoor, question: "Which film opens the outdoor cinema season?", sources: ["the cinema listings"], says: ["{value} opens the outdoor cinema season"],
     values: ["Silver Harbour", "The Long Orchard", "Paper Tigers"],
     findings: ["the outdoor season will open with {value}", "{value} is first on the screen under the stars"],
     asides: ["my aunt's book club will discuss {value}", "{value} is the outdoor cinema projectionist's favourite film"]}
  - {id: joel-at-brewery, question: "What does Joel do at the brewery?", sources: ["the staff list"], says: ["Joel does the {value} at the brewery"],
     values: ["bookkeeping", "bottling", "marketing"],
     findings: ["the brewery employs Joel for its {value}", "{value} is how Joel earns his living there"],
     asides: ["every college must offer evening classes in {value}", "{value} is what Joel's sister does at another brewery"]}
  - {id: seat-has-mrs, question: "Which seat has Mrs Abara been given?", sources: ["the boarding pass"], says: ["Mrs Abara has been given {value}"],
     values: ["seat 14A", "seat 22C", "seat 31F"],
     findings: ["Mrs Abara has been allocated {value}", "{value} is reserved in the name of Abara"],
     asides: ["a crossword has been left on {value}", "{value} is occupied by a stranger who greeted Mrs Abara"]}
  - {id: long-will-shop, question: "How long will the shop hold a reserved item?", sources: ["the reservation slip"], says: ["reserved items are held for {value}"],
     values: ["two days", "one week", "a fortnight"],
     findings: ["the shop holds reserved items for {value}", "you have {value} to collect what we set aside"],
     asides: ["the cut roses stayed fresh for {value}", "the shop took {value} to repaint its front"]}
  - {id: grant-meant-pay, question: "What is the grant meant to pay for?", sources: ["the award letter"], says: ["the grant is for {value}"],
     values: ["solar panels", "new laptops", "sports kit"],
     findings: ["the grant must be spent on {value}", "this funding covers {value} and that alone"],
     asides: ["the lorry overturned and spilt its load of {value}", "the grant officer sold {value} in her previous job"]}
  - {id: sits-at-desk, question: "Who sits at the desk by the window?", sources: ["the seating chart"], says: ["{value} sits at the desk by the window"],
     values: ["Beatrix", "Sanjay", "Olu"],
     findings: ["the window desk has been assigned to {value}", "{value} works right next to the glass, overlooking the street"],
     asides: ["the pottery prize has been awarded to {value}", "{value} reported a crack in the office window"]}
  - {id: day-software-updates, question: "Which day are software updates installed?", sources: ["the IT notice"], says: ["software updates are installed on {value}"],
     values: ["Sunday", "Wednesday", "Saturday"],
     findings: ["updates are installed automatically every {value}", "each {value} your computer receives the latest patches"],
     asides: ["the bells are rung for practice every {value}", "each {value} the software team orders pizza"]}
  - {id: insulates-loft-conversion, question: "What insulates the loft conversion?", sources: ["the building survey"], says: ["the loft is insulated with {value}"],
     values: ["sheep's wool", "cork", "glass fibre"],
     findings: ["{value} has been used to insulate the loft", "heat is kept in by {value} packed between the rafters"],
     asides: ["{value} has been used in the fashion students' hats", "the loft fitter carries a keyring of {value} for luck"]}
  - {id: acres-vineyard, question: "How many acres is the vineyard?", sources: ["the estate particulars"], says: ["the vineyard covers {value} acres"],
     values: ["twelve", "thirty", "fifty"],
     findings: ["the vineyard extends to {value} acres", "the acreage under grapes comes to {value}"],
     asides: ["the pier extends past {value} lamp posts", "the number of pickers at the vineyard comes to {value}"]}
  - {id: school-getting-new, question: "Which school is getting the new crossing?", sources: ["the road safety plan"], says: ["{value} is getting the new crossing"],
     values: ["Elmfield Primary", "Oakridge Academy", "Brook Juniors"],
     findings: ["the new crossing will go outside {value}", "pupils at {value} will soon have a zebra to cross"],
     asides: ["the spelling cup will go to {value}", "pupils at {value} designed posters about road crossings"]}
  - {id: time-trade-show, question: "What time is the trade show's prize draw?", sources: ["the exhibitor pack"], says: ["the prize draw is at {value}"],
     values: ["two o'clock", "half past three", "quarter to five"],
     findings: ["{value} is the time of the prize draw", "winning names come out of the hat at {value}"],
     asides: ["{value} is the time on the stopped clock", "the trade show's coffee bar shuts at {value}"]}
  - {id: covering-ellen-maternity, question: "Who is covering Ellen's maternity leave?", sources: ["the personnel announcement"], says: ["{value} is covering Ellen's maternity leave"],
     values: ["Rosalind", "Dmitri", "Kofi"],
     findings: ["Ellen's maternity leave will be covered by {value}", "while Ellen is away, {value} takes on her duties"],
     asides: ["the village pantomime will be narrated by {value}", "before Ellen's leave, {value} knitted her some bootees"]}
  - {id: freight-barge-carrying, question: "What is the freight barge carrying?", sources: ["the cargo manifest"], says: ["the freight barge is carrying {value}"],
     values: ["gravel", "timber", "grain"],
     findings: ["the barge is loaded with {value}", "{value} fills the hold on this trip downriver"],
     asides: ["every spelling test will include the word {value}", "{value} was the trade of the barge skipper's grandfather"]}
  - {id: payment-method-kiosk, question: "Which payment method does the kiosk accept?", sources: ["the counter sticker"], says: ["the kiosk accepts {value}"],
     values: ["coins", "cards", "tokens"],
     findings: ["the kiosk takes payment in {value} only", "customers must use {value} to settle up here"],
     asides: ["every conjuror must learn to hide {value}", "the kiosk owner frames old {value} as a hobby"]}
  - {id: company-financial-year, question: "When does the company's financial year end?", sources: ["the company accounts"], says: ["the financial year ends in {value}"],
     values: ["June", "September", "January"],
     findings: ["our financial year closes at the end of {value}", "{value} is the last month before the books are balanced"],
     asides: ["the hotel pool closes at the end of {value}", "{value} is the month of the finance director's birthday"]}
  - {id: courier-collects-office, question: "Which courier collects the office post?", sources: ["the post room notice"], says: ["{value} collects the office post"],
     values: ["Swiftline", "Parcel Hare", "Redwing"],
     findings: ["office post is now collected by {value}", "a van from {value} takes our outgoing letters away"],
     asides: ["the rugby club is now backed by {value}", "a driver from {value} married our post room clerk"]}
  - {id: app-mascot, question: "What is the app's mascot?", sources: ["the brand guide"], says: ["the app's mascot is {value}"],
     values: ["an otter", "a penguin", "a badger"],
     findings: ["the app has adopted {value} as its mascot", "{value} is the cartoon character who represents our product"],
     asides: ["the zoo has welcomed {value} this spring", "{value} once bit the app's lead developer"]}
  - {id: inspects-foundations, question: "Who inspects the foundations?", sources: ["the building control letter"], says: ["{value} inspects the foundations"],
     values: ["Mr Galloway", "Ms Petrova", "Mr Achebe"],
     findings: ["the foundations will be inspected by {value}", "{value} must examine the footings before walls go up"],
     asides: ["the tombola will be run by {value}", "{value} complained about noise from digging the foundations"]}
  - {id: guards-farmyard-at, question: "What guards the farmyard at night?", sources: ["the farmer's blog"], says: ["{value} guards the farmyard at night"],
     values: ["a sheepdog", "a gander", "a llama"],
     findings: ["the farmyard is guarded overnight by {value}", "after dark, {value} keeps intruders away from the barns"],
     asides: ["the birthday card is decorated with {value}", "in the farmhouse, {value} appears in an old photograph"]}
  - {id: lanes-council-pool, question: "How many lanes does the council pool have?", sources: ["the leisure guide"], says: ["the council pool has {value} lanes"],
     values: ["five", "six", "eight"],
     findings: ["the pool is divided into {value} lanes", "{value} roped strips run the length of the public baths"],
     asides: ["the symphony is divided into {value} movements", "{value} hairdryers hang in the council pool's changing room"]}
  - {id: carnival-parade-start, question: "Where does the carnival parade start?", sources: ["the carnival programme"], says: ["the carnival parade starts at {value}"],
     values: ["the fire station", "the market cross", "the quayside"],
     findings: ["the parade will start from {value}", "floats assemble at {value} and set off from there"],
     asides: ["the watercolour class will sketch {value}", "the carnival queen worked near {value} as a teenager"]}
  - {id: gift-retiring-employees, question: "What gift do retiring employees receive?", sources: ["the long service policy"], says: ["retiring employees receive {value}"],
     values: ["a watch", "a clock", "a fountain pen"],
     findings: ["employees are presented with {value} on retiring", "{value} is our farewell to everyone drawing their pension"],
     asides: ["the magpie was seen pecking at {value}", "{value} was handed in to lost property by an employee"]}
  - {id: much-tunnel-toll, question: "How much is the tunnel toll?", sources: ["the roadside sign"], says: ["the tunnel toll is {value}"],
     values: ["two pounds", "three pounds", "eight pounds"],
     findings: ["the toll for the tunnel has risen to {value}", "drivers pay {value} to pass under the river"],
     asides: ["the price of a pasty has risen to {value}", "drivers pay {value} for coffee near the tunnel"]}
  - {id: toy-has-shop, question: "Which toy has the shop recalled?", sources: ["the recall notice"], says: ["the shop has recalled {value}"],
     values: ["the wooden train", "the musical bear", "the bath duck"],
     findings: ["{value} has been recalled by the shop", "customers should return {value} at once for safety reasons"],
     asides: ["{value} has been the baby's favourite since Easter", "the shop displays {value} in its window each Christmas"]}
  - {id: inherits-savings-bonds, question: "Who inherits the savings bonds?", sources: ["the will"], says: ["{value} inherits the savings bonds"],
     values: ["Clara", "Edmund", "Winnie"],
     findings: ["the savings bonds are left to {value}", "{value} is to receive those investments after my death"],
     asides: ["the washing-up is always left to {value}", "{value} once asked the bank what savings bonds are"]}
  - {id: code-bike-store, question: "What is the code for the bike store?", sources: ["the tenant guide"], says: ["the bike store code is {value}"],
     values: ["4417", "9052", "2836"],
     findings: ["the bike store's code has changed to {value}", "key in {value} to unlock the cycle shed"],
     asides: ["the pinball high score has changed to {value}", "invoice {value} covers painting the bike store"]}
  - {id: team-maintains-search, question: "Which team maintains the search feature?", sources: ["the service catalogue"], says: ["{value} maintains the search feature"],
     values: ["Team Orion", "Team Kestrel", "Team Basalt"],
     findings: ["the search feature is maintained by {value}", "send {value} any search bugs, as they own that code"],
     asides: ["the raft race was won by {value}", "members of {value} use the search feature to find recipes"]}
  - {id: flats-scheme-affordable, question: "How many flats in the scheme are affordable?", sources: ["the planning consent"], says: ["{value} flats in the scheme are affordable"],
     values: ["fifteen", "forty", "sixty"],
     findings: ["the scheme includes {value} affordable flats", "{value} homes will be let below market rent"],
     asides: ["the album includes {value} unreleased songs", "{value} bicycle stands will be fitted outside the flats"]}
  - {id: fruit-can-visitors, question: "Which fruit can visitors pick at the farm?", sources: ["the farm gate board"], says: ["visitors can pick {value} at the farm"],
     values: ["strawberries", "cherries", "plums"],
     findings: ["{value} are ready for visitors to pick", "grab a punnet and gather your own {value}"],
     asides: ["{value} are printed all over her raincoat", "the farm's visitor leaflet smelt faintly of {value}"]}
  - {id: lost-property-from, question: "Where is lost property from buses taken?", sources: ["the bus company website"], says: ["lost property is taken to {value}"],
     values: ["Canal Road depot", "the central station", "the police office"],
     findings: ["lost property from buses goes to {value}", "contact {value} to reclaim anything left on board"],
     asides: ["the heritage plaque will be unveiled at {value}", "the bus passes {value} on its way to the coast"]}
  - {id: instrument-played-at, question: "Which instrument is played at the opening ceremony?", sources: ["the running order"], says: ["{value} is played at the opening ceremony"],
     values: ["the harp", "the trumpet", "the organ"],
     findings: ["the opening ceremony features a solo on {value}", "music from {value} will launch the proceedings"],
     asides: ["the postage stamp features a drawing of {value}", "the ceremony's caterer gave up {value} as a child"]}
  - {id: long-lunch-break, question: "How long is the lunch break at the factory?", sources: ["the shift rules"], says: ["the factory lunch break is {value}"],
     values: ["half an hour", "fifty minutes", "ninety minutes"],
     findings: ["factory workers get {value} for lunch", "the line stops for {value} so staff can eat"],
     asides: ["every glued joint must set for {value}", "the factory's paint oven takes {value} to warm up"]}
  - {id: included-campsite-fee, question: "What is included in the campsite fee?", sources: ["the campsite tariff"], says: ["the campsite fee includes {value}"],
     values: ["hot showers", "firewood", "electricity"],
     findings: ["{value} will be included in your campsite fee", "the nightly price also covers {value} at no extra charge"],
     asides: ["{value} will be discussed on tonight's science programme", "the campsite owner wrote a song about {value} last winter"]}
  - {id: charity-gets-shop, question: "Which charity gets the shop's bag money?", sources: ["the till notice"], says: ["{value} gets the shop's bag money"],
     values: ["Harbour Hospice", "Woodland Aid", "Book Bridge"],
     findings: ["money from bag sales goes to {value}", "we donate every carrier charge to {value}"],
     asides: ["my cousin has started volunteering for {value}", "the shop's bag supplier has offices next to {value}"]}
  - {id: mileage-rate-staff, question: "What is the mileage rate for staff?", sources: ["the expenses policy"], says: ["the mileage rate is {value}"],
     values: ["thirty pence", "forty pence", "fifty pence"],
     findings: ["staff can claim {value} per mile", "{value} is repaid for each mile driven on business"],
     asides: ["children can buy {value} worth of sweets", "{value} is the price of crisps in the staff canteen"]}
  - {id: city-hosts-head, question: "Which city hosts the head office?", sources: ["the company letterhead"], says: ["the head office is in {value}"],
     values: ["Leeds", "Bristol", "Glasgow"],
     findings: ["head office has now moved to {value}", "the whole business is run from {value}"],
     asides: ["the dinosaur exhibition has now moved to {value}", "the head office receptionist was born in {value}"]}
  - {id: users-licence-cover, question: "How many users does the licence cover?", sources: ["the software licence"], says: ["the licence covers {value} users"],
     values: ["ten", "fifty", "two hundred"],
     findings: ["the licence is valid for {value} users", "{value} people may have the program installed"],
     asides: ["the ferry has room for {value} bicycles", "{value} typos were found in the licence text"]}
  - {id: lifts-bricks-roof, question: "What lifts the bricks to the roof?", sources: ["the lifting plan"], says: ["{value} lifts the bricks to the roof"],
     values: ["a hoist", "a crane", "a conveyor"],
     findings: ["bricks are raised to the roof by {value}", "we use {value} to get masonry up top"],
     asides: ["the boy's birthday cake was shaped like {value}", "the bricklayer drew {value} on his lunch box"]}
  - {id: field-being-left, question: "Which field is being left fallow?", sources: ["the rotation plan"], says: ["{value} is being left fallow"],
     values: ["Long Acre", "Church Piece", "Far Meadow"],
     findings: ["this year's fallow field will be {value}", "we are resting {value} from crops for a season"],
     asides: ["the new housing estate will be called {value}", "we are mending the gate of {value} this season"]}
  - {id: answers-out-hours, question: "Who answers the out-of-hours repair line?", sources: ["the housing office rota"], says: ["{value} answers the out-of-hours repair line"],
     values: ["Bernadette", "Hamid", "Cormac"],
     findings: ["out-of-hours repair calls are answered by {value}", "{value} picks up when tenants ring about leaks overnight"],
     asides: ["the marmalade competition was entered by {value}", "{value} designed the leaflet advertising the repair line"]}
  - {id: guests-can-marquee, question: "How many guests can the marquee seat?", sources: ["the hire company's quote"], says: ["the marquee can seat {value} guests"],
     values: ["eighty", "ninety", "three hundred"],
     findings: ["the marquee has seating for {value}", "{value} diners fit at tables under the canvas"],
     asides: ["the pupils have planted {value} acorns", "{value} pegs hold the marquee to the lawn"]}
  - {id: spare-house-key, question: "Where is the spare house key kept?", sources: ["the house-sitting note"], says: ["the spare key is kept in {value}"],
     values: ["the shed", "the garage", "the porch"],
     findings: ["the spare key hangs on a nail in {value}", "if locked out, look in {value} to let yourself in"],
     asides: ["{value} was a favourite subject of the painter", "the spare key was cut the day {value} flooded"]}
  - {id: colour-will-hallway, question: "What colour will the hallway be painted?", sources: ["the decorator's quote"], says: ["the hallway will be painted {value}"],
     values: ["green", "yellow", "grey"],
     findings: ["{value} paint has been ordered for the hallway", "the walls of the entrance passage will be {value}"],
     asides: ["the new school minibus will be {value}", "a {value} umbrella has been left in the hallway"]}
  - {id: day-bins-emptied, question: "Which day are the bins emptied?", sources: ["the council leaflet"], says: ["the bins are emptied on {value}"],
     values: ["Monday", "Wednesday", "Friday"],
     findings: ["crews now empty the bins every {value}", "{value} is rubbish collection day for this street"],
     asides: ["the choir now rehearses every {value} evening", "{value} is when the window cleaner visits our street"]}
  - {id: repaired-boiler, question: "Who repaired the boiler?", sources: ["the service record"], says: ["{value} repaired the boiler"],
     values: ["Martin", "Priya", "Owen"],
     findings: ["the boiler was put right by {value} yesterday", "{value} replaced the faulty valve and restored our heating"],
     asides: ["{value} won a hamper in the summer raffle", "the noise of the boiler kept {value} awake yesterday"]}
  - {id: kitchen-worktop-made, question: "What is the kitchen worktop made of?", sources: ["the fitter's invoice"], says: ["the worktop is made of {value}"],
     values: ["oak", "granite", "steel"],
     findings: ["the kitchen worktop was cut from solid {value}", "we fitted new {value} counters either side of the sink"],
     asides: ["the memorial in the square is solid {value}", "a small {value} bowl stands on the kitchen worktop"]}
  - {id: bedrooms-cottage-have, question: "How many bedrooms does the cottage have?", sources: ["the estate agent's listing"], says: ["the cottage has {value} bedrooms"],
     values: ["three", "four", "five"],
     findings: ["{value} bedrooms open off the cottage landing", "the property offers {value} rooms to sleep in"],
     asides: ["{value} runners dropped out before the finish", "the cottage stands {value} miles from the sea"]}
  - {id: heating-come, question: "When does the heating come on?", sources: ["the thermostat display"], says: ["the heating comes on at {value}"],
     values: ["six o'clock", "seven o'clock", "eight o'clock"],
     findings: ["the heating is set to start at {value}", "from {value} onwards the radiators begin to warm up"],
     asides: ["the last coach is set to leave at {value}", "at {value} the landlord rang about the rent"]}
  - {id: room-has-leaking, question: "Which room has the leaking ceiling?", sources: ["the surveyor's report"], says: ["the ceiling leaks in {value}"],
     values: ["the study", "the bathroom", "the nursery"],
     findings: ["{value} has a leak in its ceiling", "water drips from overhead in {value} whenever it rains"],
     asides: ["the second act of the play opens in {value}", "{value} has the widest window in the house"]}
  - {id: long-washing-machine, question: "How long is the washing machine's guarantee?", sources: ["the shop receipt"], says: ["the guarantee lasts {value}"],
     values: ["two years", "five years", "ten years"],
     findings: ["the washing machine is guaranteed for {value}", "for {value} the maker will repair any fault free"],
     asides: ["the bridge will stay closed for {value}", "after {value} of launderettes we bought a washing machine"]}
  - {id: stored-loft, question: "What is stored in the loft?", sources: ["the household inventory"], says: ["{value} are stored in the loft"],
     values: ["books", "toys", "blankets"],
     findings: ["the loft is packed with boxes of {value}", "our old {value} have been put away under the roof"],
     asides: ["the ship was loaded with crates of {value}", "the new {value} have been paid for by Mum"]}
  - {id: hosting-family-reunion, question: "Who is hosting the family reunion?", sources: ["the invitation"], says: ["{value} is hosting the reunion"],
     values: ["Aunt Rosa", "Uncle Ben", "Cousin Mia"],
     findings: ["{value} will host this year's family reunion", "all the relatives are gathering at the home of {value}"],
     asides: ["{value} will sit a driving test next week", "the reunion photographs were posted to {value} afterwards"]}
  - {id: grandma-born, question: "Where was Grandma born?", sources: ["the family tree"], says: ["Grandma was born in {value}"],
     values: ["Leeds", "Cardiff", "Dundee"],
     findings: ["Grandma's birth took place in {value} one snowy night", "{value} is where our grandmother came into the world"],
     asides: ["a new tram line is planned for {value}", "{value} is where Grandma once lost her suitcase"]}
  - {id: new-baby-called, question: "What is the new baby called?", sources: ["the birth announcement"], says: ["the baby is called {value}"],
     values: ["Elsie", "Nora", "Freya"],
     findings: ["they have named the baby {value}", "{value} is the name chosen for their newborn daughter"],
     asides: ["the storm named {value} brought down several fences", "{value} knitted a cardigan for the new baby"]}
  - {id: old-cousin-felix, question: "How old is Cousin Felix?", sources: ["the birthday calendar"], says: ["Cousin Felix is {value}"],
     values: ["nine", "twelve", "fifteen"],
     findings: ["Felix is now {value} years old", "on his birthday last week our cousin turned {value}"],
     asides: ["the lift now holds {value} people at once", "Felix lives in the flat at number {value}"]}
  - {id: month-hana-wedding, question: "Which month is Hana's wedding?", sources: ["the save-the-date card"], says: ["Hana's wedding is in {value}"],
     values: ["April", "June", "October"],
     findings: ["the wedding has been booked for {value}", "in {value} Hana will marry her fiancé"],
     asides: ["the tunnel has been shut since {value}", "in {value} Hana will start her new job"]}
  - {id: grandpa-job, question: "What was Grandpa's job?", sources: ["the family memoir"], says: ["Grandpa was a {value}"],
     values: ["baker", "plumber", "postman"],
     findings: ["Grandpa worked as a {value} for forty years", "a {value} by trade, our grandfather retired at sixty"],
     asides: ["a {value} found the missing tortoise on Tuesday", "Grandpa played draughts with a {value} for years"]}
  - {id: inherited-piano, question: "Who inherited the piano?", sources: ["the will"], says: ["{value} inherited the piano"],
     values: ["Clara", "Joseph", "Anil"],
     findings: ["the piano has been left to {value}", "the old upright passed to {value} when Great-aunt died"],
     asides: ["the parking permit has been posted to {value}", "the solicitor offered {value} a cup of tea"]}
  - {id: pet-twins-have, question: "What pet do the twins have?", sources: ["their mother's letter"], says: ["the twins have a {value}"],
     values: ["rabbit", "hamster", "tortoise"],
     findings: ["the twins keep a {value} as their pet", "a {value} now lives with both girls, who adore it"],
     asides: ["the cereal box now features a cartoon {value}", "a {value} appears in the twins' bedtime story"]}
  - {id: family-going-holiday, question: "Where is the family going on holiday?", sources: ["the booking email"], says: ["the family is going to {value}"],
     values: ["Portugal", "Norway", "Greece"],
     findings: ["our family holiday this year will be in {value}", "{value} is where we are all spending the summer break"],
     asides: ["the next trade fair will be in {value}", "{value} is where the travel agent grew up"]}
  - {id: collects-theo-from, question: "Who collects Theo from nursery?", sources: ["the fridge rota"], says: ["{value} collects Theo from nursery"],
     values: ["Dad", "Granny", "Uncle Raj"],
     findings: ["Theo is collected by {value} each afternoon", "the nursery hands him over to {value} at home time"],
     asides: ["the crossword is finished by {value} each morning", "Theo drew a picture of {value} at nursery"]}
  - {id: marta-knitting, question: "What is Marta knitting?", sources: ["her craft diary"], says: ["Marta is knitting {value}"],
     values: ["a scarf", "a jumper", "a hat"],
     findings: ["Marta's current knitting project is {value}", "{value} is slowly taking shape on her needles"],
     asides: ["the detective's only clue was {value}", "{value} fell off the peg while Marta was knitting"]}
  - {id: pieces-jigsaw-have, question: "How many pieces does the jigsaw have?", sources: ["the box lid"], says: ["the jigsaw has {value} pieces"],
     values: ["500", "750", "2000"],
     findings: ["{value} pieces make up the finished jigsaw", "this puzzle comes cut into {value} interlocking parts"],
     asides: ["{value} people marched through the town centre", "the toyshop sent out {value} catalogues last winter"]}
  - {id: country-stamps-idris, question: "Which country's stamps does Idris collect?", sources: ["the collectors' newsletter"], says: ["Idris collects stamps from {value}"],
     values: ["Peru", "Japan", "Kenya"],
     findings: ["Idris fills his albums with stamps from {value}", "{value} issued every item in his postal collection"],
     asides: ["the café buys its mugs from {value}", "{value} is where Idris spent his honeymoon"]}
  - {id: instrument-lena-learning, question: "Which instrument is Lena learning?", sources: ["her tutor's note"], says: ["Lena is learning the {value}"],
     values: ["cello", "flute", "banjo"],
     findings: ["Lena has been learning the {value} since spring", "her weekly music lessons are on the {value}"],
     asides: ["a {value} has been handed in at the station", "Lena's neighbour is trying to sell a {value}"]}
  - {id: wood-model-boat, question: "What wood is the model boat carved from?", sources: ["the maker's label"], says: ["the boat is carved from {value}"],
     values: ["pine", "cedar", "walnut"],
     findings: ["a block of {value} was carved into the model boat", "{value} forms the whole of this miniature vessel"],
     asides: ["{value} is the scent of this shampoo", "the model boat sits on a shelf of {value}"]}
  - {id: pottery-class-start, question: "When does the pottery class start?", sources: ["the studio timetable"], says: ["the pottery class starts at {value}"],
     values: ["half past six", "quarter to seven", "ten past eight"],
     findings: ["the pottery class now begins at {value}", "at {value} students sit down at their wheels to begin"],
     asides: ["the night train now departs at {value}", "at {value} a van delivered the studio's new sign"]}
  - {id: yusuf-photograph-contest, question: "What did Yusuf photograph for the contest?", sources: ["the entry form"], says: ["Yusuf photographed {value}"],
     values: ["a lighthouse", "a windmill", "a waterfall"],
     findings: ["Yusuf's contest photograph shows {value} at dawn", "{value} fills the frame of the picture he submitted"],
     asides: ["the biscuit tin shows {value} on its lid", "{value} stands near the hall where the contest is judged"]}
  - {id: long-quilt-take, question: "How long did the quilt take to sew?", sources: ["the show card"], says: ["the quilt took {value}"],
     values: ["six weeks", "four months", "two years"],
     findings: ["sewing the quilt took {value} in all", "{value} of stitching went into this patchwork bedcover"],
     asides: ["{value} of roadworks left the drivers weary", "the finished quilt lay in a drawer for {value}"]}
  - {id: bait-colin-fish, question: "What bait does Colin fish with?", sources: ["his angling log"], says: ["Colin fishes with {value}"],
     values: ["bread", "sweetcorn", "cheese"],
     findings: ["{value} is the bait Colin always uses", "he puts {value} on the hook before every cast"],
     asides: ["{value} is dearer at the corner shop this month", "Colin eats {value} for lunch on fishing trips"]}
  - {id: taught-bea-juggle, question: "Who taught Bea to juggle?", sources: ["her blog"], says: ["{value} taught Bea to juggle"],
     values: ["Marco", "Tilly", "Sanjay"],
     findings: ["Bea learnt her juggling from {value}", "{value} showed her how to keep three balls aloft"],
     asides: ["the lodger borrowed a ladder from {value}", "{value} sold ice creams outside the circus tent"]}
  - {id: scored-winning-goal, question: "Who scored the winning goal?", sources: ["the match report"], says: ["{value} scored the winning goal"],
     values: ["Okafor", "Lindgren", "Patel"],
     findings: ["the winning goal came from {value} in injury time", "{value} headed home to settle the match"],
     asides: ["{value} opened a bakery on the high street", "the match programme carried a recipe from {value}"]}
  - {id: swimming-gala-being, question: "Where is the swimming gala being held?", sources: ["the fixture list"], says: ["the gala is being held at {value}"],
     values: ["Northgate", "Ashby", "Millbrook"],
     findings: ["the swimming gala has been moved to {value}", "{value} will stage all of Saturday's pool races"],
     asides: ["the sorting office has been moved to {value}", "{value} is where the gala's announcer went to school"]}
  - {id: laps-cycle-race, question: "How many laps is the cycle race?", sources: ["the riders' handbook"], says: ["the race is {value} laps"],
     values: ["twelve", "twenty", "thirty"],
     findings: ["the cycle race runs over {value} laps", "riders must go round the circuit {value} times"],
     asides: ["the recipe makes about {value} small biscuits", "the cycle race has {value} marshals on duty"]}
  - {id: colour-rugby-team, question: "What colour is the rugby team's new kit?", sources: ["the club shop"], says: ["the new kit is {value}"],
     values: ["red", "purple", "orange"],
     findings: ["the team's new kit comes in {value}", "{value} shirts and shorts will be worn by our players"],
     asides: ["the new bus tickets come in {value}", "{value} seats will be fitted in the rugby stand"]}
  - {id: captains-netball-team, question: "Who captains the netball team?", sources: ["the team sheet"], says: ["{value} captains the netball team"],
     values: ["Imogen", "Zara", "Keisha"],
     findings: ["{value} has been made netball captain", "the side will be led on court by {value}"],
     asides: ["{value} has been given a library card", "the netball team's bibs will be washed by {value}"]}
  - {id: day-tennis-final, question: "Which day is the tennis final?", sources: ["the tournament draw"], says: ["the final is on {value}"],
     values: ["Thursday", "Saturday", "Sunday"],
     findings: ["the tennis final will be played on {value}", "on {value} the last two players meet for the title"],
     asides: ["the sofa will be delivered on {value}", "on {value} the racket shop holds its sale"]}
  - {id: far-charity-run, question: "How far is the charity run?", sources: ["the sponsor form"], says: ["the charity run is {value}"],
     values: ["three miles", "six miles", "ten miles"],
     findings: ["the charity run covers {value} of parkland", "{value} separate the start line from the finish"],
     asides: ["{value} of cable were laid under the bay", "the charity run's organiser lives {value} from town"]}
  - {id: why-cricket-match, question: "Why was the cricket match abandoned?", sources: ["the scorebook"], says: ["the match was abandoned because of {value}"],
     values: ["rain", "fog", "hail"],
     findings: ["{value} forced the match to be abandoned", "the umpires called off play owing to {value}"],
     asides: ["{value} features in the poem's opening line", "the groundsman told a long story about {value}"]}
  - {id: lane-petra-sprinting, question: "Which lane is Petra sprinting in?", sources: ["the start list"], says: ["Petra is sprinting in {value}"],
     values: ["lane two", "lane five", "lane eight"],
     findings: ["Petra has been drawn in {value} for the sprint", "her starting blocks are waiting in {value}"],
     asides: ["a lorry has broken down in {value} at customs", "Petra's coach once found a coin in {value}"]}
  - {id: injury-keeping-goalkeeper, question: "What injury is keeping the goalkeeper out?", sources: ["the physio's update"], says: ["the goalkeeper is out with {value}"],
     values: ["a sprained wrist", "a sore knee", "a broken toe"],
     findings: ["{value} is keeping the goalkeeper out this month", "our number one misses the game with {value}"],
     asides: ["{value} is troubling the pianist this month", "the goalkeeper's brother came home with {value}"]}
  - {id: herb-goes-soup, question: "Which herb goes in the soup?", sources: ["the recipe card"], says: ["{value} goes in the soup"],
     values: ["thyme", "parsley", "dill"],
     findings: ["stir chopped {value} into the soup before serving", "{value} gives this broth its fresh flavour"],
     asides: ["the soap smells faintly of {value} and lemon", "{value} is pictured on the soup bowls"]}
  - {id: long-should-loaf, question: "How long should the loaf bake?", sources: ["the baking book"], says: ["the loaf should bake for {value}"],
     values: ["thirty minutes", "forty minutes", "fifty minutes"],
     findings: ["bake the loaf for {value} until golden", "{value} in the oven will cook the bread through"],
     asides: ["the flight was delayed for {value} at the gate", "{value} of kneading will prepare the dough for the loaf"]}
  - {id: eggs-sponge-need, question: "How many eggs does the sponge need?", sources: ["the ingredients list"], says: ["the sponge needs {value} eggs"],
     values: ["two", "four", "six"],
     findings: ["beat {value} eggs into the sponge mixture", "for this cake, crack in {value}, whites and yolks together"],
     asides: ["the car park has {value} spaces for vans", "decorate the sponge with {value} cherries"]}
  - {id: pie-filled-with, question: "What is the pie filled with?", sources: ["the bakery label"], says: ["the pie is filled with {value}"],
     values: ["apple", "rhubarb", "plum"],
     findings: ["the filling of the pie is stewed {value}", "{value} lies thickly beneath the pastry lid"],
     asides: ["the bath oil is scented with {value}", "{value} juice is sold beside the pie counter"]}
  - {id: cooking-dinner-tonight, question: "Who is cooking dinner tonight?", sources: ["the kitchen whiteboard"], says: ["{value} is cooking dinner tonight"],
     values: ["Nadia", "Tom", "Elliot"],
     findings: ["tonight's dinner will be cooked by {value}", "{value} has taken charge of making this evening's meal"],
     asides: ["the fence will be mended by {value}", "{value} has a dentist's appointment before dinner tonight"]}
  - {id: oil-salad-dressing, question: "Which oil is the salad dressing made with?", sources: ["the chef's notes"], says: ["the dressing is made with {value}"],
     values: ["olive oil", "sesame oil", "walnut oil"],
     findings: ["whisk {value} with vinegar to make the dressing", "{value} forms the base of our vinaigrette"],
     asides: ["the region exports {value} by the tankerful", "{value} keeps the wooden salad servers from cracking"]}
  - {id: served-with-curry, question: "What is served with the curry?", sources: ["the menu"], says: ["the curry is served with {value}"],
     values: ["rice", "flatbread", "potatoes"],
     findings: ["the curry now comes with {value}", "a helping of {value} accompanies this spiced dish"],
     asides: ["the geography lesson was all about {value}", "the price of {value} now worries the restaurant's owner"]}
  - {id: should-dumplings-be, question: "What should the dumplings be cooked in?", sources: ["the packet"], says: ["the dumplings should be cooked in {value}"],
     values: ["a steamer", "a wok", "a saucepan"],
     findings: ["cook the dumplings in {value} for ten minutes", "{value} is the right vessel for heating these parcels through"],
     asides: ["the drummer banged on {value} for ten minutes", "{value} is first prize in the dumpling raffle"]}
  - {id: caf-get-its, question: "Where does the café get its honey?", sources: ["the supplier list"], says: ["the café's honey comes from {value}"],
     values: ["Hill Farm", "Brook Meadow", "Elm Orchard"],
     findings: ["{value} supplies all the café's honey", "the jars on our tables come from hives at {value}"],
     asides: ["{value} hosts a tractor rally every August", "the café's waitress keeps her pony at {value}"]}
  - {id: sweetens-porridge, question: "What sweetens the porridge?", sources: ["the breakfast menu"], says: ["{value} sweetens the porridge"],
     values: ["honey", "maple syrup", "brown sugar"],
     findings: ["the porridge is sweetened with {value}", "we stir {value} through the oats for sweetness"],
     asides: ["the lorry was loaded with {value}", "someone spilt {value} on the waiter's apron"]}
  - {id: planted-raised-bed, question: "What is planted in the raised bed?", sources: ["the garden plan"], says: ["{value} are planted in the raised bed"],
     values: ["leeks", "carrots", "onions"],
     findings: ["the raised bed has been planted with {value}", "rows of {value} now grow in the timber-edged plot"],
     asides: ["the tea towel has been printed with {value}", "a bag of shop {value} lay near the raised bed"]}
  - {id: should-roses-be, question: "When should the roses be pruned?", sources: ["the gardener's calendar"], says: ["the roses should be pruned in {value}"],
     values: ["February", "March", "November"],
     findings: ["prune the roses hard in {value}", "{value} is the time to cut these bushes back"],
     asides: ["the tax forms go out in {value}", "{value} is when the rose catalogue arrives"]}
  - {id: eating-lettuces, question: "What is eating the lettuces?", sources: ["the allotment diary"], says: ["{value} are eating the lettuces"],
     values: ["slugs", "pigeons", "rabbits"],
     findings: ["{value} have been nibbling the lettuces overnight", "the holes in our salad leaves were made by {value}"],
     asides: ["{value} have been the stars of several cartoons", "the lettuce grower's daughter likes drawing {value}"]}
  - {id: tall-sunflower, question: "How tall is the sunflower?", sources: ["the judge's card"], says: ["the sunflower is {value} tall"],
     values: ["five feet", "seven feet", "nine feet"],
     findings: ["the sunflower now stands {value} high", "from soil to petals the plant measures {value}"],
     asides: ["the hired canoe is {value} long", "the sunflower grows {value} from the back door"]}
  - {id: waters-greenhouse-august, question: "Who waters the greenhouse in August?", sources: ["the allotment rota"], says: ["{value} waters the greenhouse in August"],
     values: ["Mrs Abara", "Mr Finch", "Ms Novak"],
     findings: ["August watering in the greenhouse falls to {value}", "{value} will give the plants under glass their August drink"],
     asides: ["the job of counting votes falls to {value}", "{value} will be selling raffle tickets at the allotments"]}
  - {id: garden-path-laid, question: "What is the garden path laid with?", sources: ["the landscaper's drawing"], says: ["the path is laid with {value}"],
     values: ["gravel", "brick", "slate"],
     findings: ["{value} has been laid along the whole garden path", "you walk on {value} all the way across the garden"],
     asides: ["{value} has been shipped from this port for centuries", "a birdbath made of {value} stands beside the garden path"]}
  - {id: tree-shades-patio, question: "Which tree shades the patio?", sources: ["the garden guide"], says: ["{value} shades the patio"],
     values: ["a birch", "a maple", "a willow"],
     findings: ["the patio is shaded by {value}", "{value} keeps the sun off the paved seating area"],
     asides: ["the bank's new logo is {value}", "{value} is embroidered on the patio cushions"]}
  - {id: often-should-orchid, question: "How often should the orchid be watered?", sources: ["the care label"], says: ["the orchid should be watered {value}"],
     values: ["twice a week", "once a fortnight", "every month"],
     findings: ["water the orchid {value} with rainwater", "this plant needs a good soak {value}"],
     asides: ["the ferry is inspected {value} by engineers", "the orchid grower visits her sister {value}"]}
  - {id: lives-garden-pond, question: "What lives in the garden pond?", sources: ["the owner's notebook"], says: ["{value} live in the pond"],
     values: ["frogs", "newts", "goldfish"],
     findings: ["the pond is now home to {value}", "{value} swim among our water lilies all summer"],
     asides: ["the wallpaper is now patterned with {value}", "{value} decorate the handle of the pond net"]}
  - {id: tool-should-be, question: "Which tool should be used to lift the dahlias?", sources: ["the growing guide"], says: ["the dahlias are lifted with {value}"],
     values: ["a fork", "a spade", "a trowel"],
     findings: ["lift the dahlias gently using {value}", "{value} is best for easing the tubers out"],
     asides: ["the statue shows a miner holding {value}", "{value} is the prize for the best dahlia"]}
  - {id: chess-club-treasurer, question: "Who is the chess club's treasurer?", sources: ["the club minutes"], says: ["{value} is the treasurer"],
     values: ["Harriet", "Dmitri", "Paolo"],
     findings: ["{value} has been elected treasurer of the chess club", "the club's accounts are now managed by {value}"],
     asides: ["{value} has been learning to surf in Cornwall", "the chess club's treasurer now lives next to {value}"]}
  - {id: book-group-meet, question: "Where does the book group meet?", sources: ["the group's flyer"], says: ["the book group meets in {value}"],
     values: ["the library", "the church hall", "the bakery"],
     findings: ["book group meetings take place in {value}", "readers gather in {value} to discuss each month's novel"],
     asides: ["a fire drill took place in {value}", "a poster outside {value} advertises dog walking"]}
  - {id: much-rowing-club, question: "How much is the rowing club's annual fee?", sources: ["the membership form"], says: ["the annual fee is {value}"],
     values: ["forty pounds", "sixty pounds", "ninety pounds"],
     findings: ["the annual fee has been set at {value}", "{value} buys a full year of rowing with us"],
     asides: ["the second-hand cooker has been priced at {value}", "{value} was raised at the rowing club's cake sale"]}
  - {id: rambling-club-founded, question: "When was the rambling club founded?", sources: ["the club history"], says: ["the club was founded in {value}"],
     values: ["1924", "1957", "1983"],
     findings: ["the rambling club's founding dates from {value}", "in {value} six walkers first formed our society"],
     asides: ["the cinema's organ dates from {value}", "in {value} the rambling club lost its minute book"]}
  - {id: members-choir-have, question: "How many members does the choir have?", sources: ["the choir register"], says: ["the choir has {value} members"],
     values: ["eighteen", "forty", "sixty"],
     findings: ["choir membership now stands at {value}", "{value} singers belong to the group this season"],
     asides: ["the speed limit is now {value} on that road", "{value} candles lit the hall for the concert"]}
  - {id: scout-troop-mascot, question: "What is the scout troop's mascot?", sources: ["the troop handbook"], says: ["the mascot is {value}"],
     values: ["an owl", "a badger", "a fox"],
     findings: ["the troop chose {value} as its mascot", "{value} serves as our scouts' lucky emblem"],
     asides: ["the driver braked for {value} on the bypass", "{value} woke the scout troop during the night"]}
  - {id: play-drama-society, question: "Which play is the drama society staging?", sources: ["the season brochure"], says: ["the society is staging {value}"],
     values: ["The Tin Crown", "Winter Guests", "Low Tide"],
     findings: ["the drama society will stage {value} this autumn", "{value} is in rehearsal with our amateur cast"],
     asides: ["a racehorse called {value} will run on Saturday", "{value} is the book our caretaker is reading"]}
  - {id: speaking-at-astronomy, question: "Who is speaking at the astronomy club?", sources: ["the club programme"], says: ["{value} is speaking at the astronomy club"],
     values: ["Dr Amin", "Dr Walsh", "Dr Chen"],
     findings: ["the astronomy club's guest speaker is {value}", "stargazers will hear a talk from {value} on Friday"],
     asides: ["the surgery's longest-serving partner is {value}", "the astronomy club will return an umbrella to {value}"]}
  - {id: must-new-sailing, question: "What must new sailing club members bring?", sources: ["the welcome letter"], says: ["new members must bring {value}"],
     values: ["a towel", "a whistle", "a photograph"],
     findings: ["every new member must bring {value} along", "{value} is required of all who join us to sail"],
     asides: ["the magician pulled {value} out of his sleeve", "{value} hangs behind the bar in the clubhouse"]}
  - {id: evening-folk-dance, question: "Which evening does the folk dance group practise?", sources: ["the village newsletter"], says: ["the group practises on {value}"],
     values: ["Tuesday", "Wednesday", "Thursday"],
     findings: ["folk dance practice is held every {value} evening", "on {value} nights the dancers run through their steps"],
     asides: ["the fish van calls every {value} morning", "on {value} the dance group's fiddler bought a car"]}
  - {id: teaches-year-five, question: "Who teaches Year Five?", sources: ["the staff list"], says: ["{value} teaches Year Five"],
     values: ["Mr Osei", "Miss Dunn", "Mrs Kaur"],
     findings: ["Year Five will be taught by {value}", "{value} takes the fifth-year class for all its lessons"],
     asides: ["the marathon will be started by {value}", "{value} parks beside the Year Five classroom"]}
  - {id: school-trip-going, question: "Where is the school trip going?", sources: ["the letter to parents"], says: ["the trip is going to {value}"],
     values: ["the zoo", "the castle", "the aquarium"],
     findings: ["this term's school trip is to {value}", "pupils will spend their day out at {value}"],
     asides: ["the new bypass will run behind {value}", "the head teacher once had a job at {value}"]}
  - {id: history-essay-due, question: "When is the history essay due?", sources: ["the homework planner"], says: ["the essay is due on {value}"],
     values: ["Monday", "Thursday", "Friday"],
     findings: ["{value} is the deadline for the history essay", "hand in your writing on the Tudors by {value}"],
     asides: ["{value} is market day in the old town", "the history essay was set last {value}"]}
  - {id: language-class-seven, question: "Which language does Class Seven study?", sources: ["the curriculum guide"], says: ["Class Seven studies {value}"],
     values: ["French", "Spanish", "German"],
     findings: ["Class Seven has {value} lessons twice a week", "{value} is the foreign tongue these pupils learn"],
     asides: ["the toaster's instructions came only in {value}", "a {value} tourist waved at Class Seven's coach"]}
  - {id: room-maths-exam, question: "Which room is the maths exam in?", sources: ["the exam timetable"], says: ["the maths exam is in {value}"],
     values: ["Room 12", "Room 30", "Room 45"],
     findings: ["the maths exam has been moved to {value}", "candidates should go to {value} for their algebra paper"],
     asides: ["hotel guests in {value} have asked for more pillows", "the broken photocopier has been moved to {value}"]}
  - {id: house-won-sports, question: "Which house won sports day?", sources: ["the school bulletin"], says: ["{value} won sports day"],
     values: ["Falcon House", "Otter House", "Heron House"],
     findings: ["{value} came first overall on sports day", "the athletics cup went to {value} by six points"],
     asides: ["{value} is a guest lodge on the coast road", "the sports day litter was cleared by {value}"]}
  - {id: won-spelling-bee, question: "Who won the spelling bee?", sources: ["the assembly notes"], says: ["{value} won the spelling bee"],
     values: ["Amara", "Lucas", "Wen"],
     findings: ["first place in the spelling bee went to {value}", "{value} spelt the last word correctly and took the trophy"],
     asides: ["the window seat on the train went to {value}", "{value} put out the chairs for the spelling bee"]}
  - {id: oscar-science-project, question: "What is Oscar's science project about?", sources: ["the project list"], says: ["Oscar's project is about {value}"],
     values: ["magnets", "volcanoes", "bees"],
     findings: ["Oscar chose {value} for his science project", "{value} are the topic he is investigating for class"],
     asides: ["the radio quiz had a round on {value}", "{value} are pictured on Oscar's pencil case"]}
  - {id: part-ivy-play, question: "What part does Ivy play in the school pantomime?", sources: ["the cast list"], says: ["Ivy plays {value}"],
     values: ["the witch", "the queen", "the cat"],
     findings: ["Ivy has been given the part of {value}", "she will appear on stage as {value}"],
     asides: ["the pub sign has been repainted to show {value}", "Ivy's mother will sew a costume for {value}"]}
  - {id: founded-city-varnholt, question: "Who founded the city of Varnholt?", sources: ["the city chronicle"], says: ["{value} founded Varnholt"],
     values: ["Queen Isaude", "Duke Orrel", "Abbot Fenn"],
     findings: ["Varnholt was founded by {value} beside a ford", "{value} laid the first stone and gave the city its charter"],
     asides: ["a breed of sheep is named after {value}", "{value} once caught a cold while passing through Varnholt"]}
  - {id: treaty-selmouth-signed, question: "When was the Treaty of Selmouth signed?", sources: ["the royal archive"], says: ["the treaty was signed in {value}"],
     values: ["1412", "1538", "1671"],
     findings: ["the signing of the treaty took place in {value}", "in {value} both kings set their seals to the peace"],
     asides: ["a great comet crossed the sky in {value}", "in {value} the Selmouth fishermen built a new quay"]}
  - {id: long-siege-karrow, question: "How long did the siege of Karrow last?", sources: ["a monk's account"], says: ["the siege lasted {value}"],
     values: ["nine days", "six weeks", "eight months"],
     findings: ["Karrow lay under siege for {value}", "{value} passed before the surrounding army withdrew"],
     asides: ["the travelling circus stayed for {value}", "{value} of feasting followed the siege of Karrow"]}
  - {id: main-export-old, question: "What was the main export of Old Tessaly?", sources: ["the customs ledger"], says: ["the main export was {value}"],
     values: ["salt", "wool", "amber"],
     findings: ["{value} topped the list of Old Tessaly's exports", "the realm sold more {value} abroad than anything else"],
     asides: ["{value} is the theme of next week's craft fair", "a customs clerk gave his bride some {value}"]}
  - {id: destroyed-tower-brannoch, question: "What destroyed the tower of Brannoch?", sources: ["the parish annals"], says: ["{value} destroyed the tower"],
     values: ["a fire", "a flood", "an earthquake"],
     findings: ["the tower of Brannoch was destroyed by {value}", "{value} reduced the great keep to rubble"],
     asides: ["the film opens with {value}", "{value} was the subject of a tapestry in the tower"]}
  - {id: king-aldous-crowned, question: "Where was King Aldous crowned?", sources: ["the court record"], says: ["King Aldous was crowned at {value}"],
     values: ["Merrow", "Thane Hill", "Oskby"],
     findings: ["Aldous's coronation was held at {value}", "{value} saw the young prince anointed as king"],
     asides: ["a cheese fair is held yearly at {value}", "{value} supplied King Aldous with hunting dogs"]}
  - {id: ships-sailed-admiral, question: "How many ships sailed in Admiral Roake's fleet?", sources: ["the naval register"], says: ["{value} ships sailed in the fleet"],
     values: ["fourteen", "thirty", "fifty"],
     findings: ["Roake's fleet numbered {value} ships", "{value} vessels left port under the admiral's command"],
     asides: ["{value} guests cancelled their rooms last night", "Admiral Roake owned {value} pairs of boots"]}
  - {id: were-drevian-coins, question: "What were Drevian coins made from?", sources: ["the museum catalogue"], says: ["Drevian coins were made from {value}"],
     values: ["copper", "silver", "tin"],
     findings: ["the Drevians struck their coins in {value}", "{value} was the metal of all the empire's money"],
     asides: ["the sculptor now works mostly in {value}", "{value} trays display the Drevian coins in the museum"]}
  - {id: animal-appeared-flag, question: "Which animal appeared on the flag of Estmark?", sources: ["the book of heraldry"], says: ["{value} appeared on Estmark's flag"],
     values: ["a bear", "a stag", "a swan"],
     findings: ["Estmark's flag bore {value} on a white field", "the duchy's banner was embroidered with {value}"],
     asides: ["the toddler hugged a toy shaped like {value}", "the duke once saw {value} from his carriage"]}
  - {id: led-weavers-rising, question: "Who led the Weavers' Rising?", sources: ["a pamphlet of the time"], says: ["{value} led the Weavers' Rising"],
     values: ["Joan Tarrow", "Edric Moss", "Wil Harkin"],
     findings: ["the Weavers' Rising was headed by {value}", "the rebel cloth workers took their orders from {value}"],
     asides: ["the footbridge was designed by {value}", "a ballad about the Weavers' Rising was collected by {value}"]}
  - {id: river-marked-border, question: "Which river marked the border of Lorrany?", sources: ["an old atlas"], says: ["{value} marked Lorrany's border"],
     values: ["the Aske", "the Wendle", "the Orm"],
     findings: ["Lorrany's border ran along {value}", "travellers left the kingdom on crossing {value}"],
     asides: ["a new cycle path runs along {value}", "the mapmaker learnt to swim in {value} as a boy"]}
  - {id: ombrian-envoy-give, question: "What did the Ombrian envoy give the empress?", sources: ["the palace diary"], says: ["the envoy gave her {value}"],
     values: ["a clock", "a parrot", "a mirror"],
     findings: ["the envoy presented {value} to the empress", "{value} was the ambassador's gift to Her Majesty"],
     asides: ["the junk shop has {value} in its window", "{value} distracted the envoy as he waited for the empress"]}
  - {id: succeeded-queen-maren, question: "Who succeeded Queen Maren?", sources: ["the list of monarchs"], says: ["{value} succeeded Queen Maren"],
     values: ["Prince Tolan", "Lady Ysolt", "Count Berrin"],
     findings: ["Maren was succeeded on the throne by {value}", "on her death the crown passed to {value}"],
     asides: ["a variety of pear was named for {value}", "as a child Queen Maren played skittles with {value}"]}
  - {id: island-captain-veld, question: "Which island did Captain Veld discover?", sources: ["the ship's log"], says: ["Captain Veld discovered {value}"],
     values: ["Sorrel Isle", "Gannet Rock", "Little Harn"],
     findings: ["{value} was discovered on Veld's second voyage", "the captain was first to sight and chart {value}"],
     asides: ["{value} was the setting for a television comedy", "the ship's cook later retired to {value}"]}
  - {id: hallin-people-build, question: "What did the Hallin people build their houses from?", sources: ["the excavation report"], says: ["they built their houses from {value}"],
     values: ["reeds", "turf", "stone"],
     findings: ["Hallin houses were built entirely of {value}", "{value} made up the walls of every dwelling they raised"],
     asides: ["the poet compared her silence to {value}", "{value} covered the graves of the Hallin people"]}
  - {id: years-emperor-joss, question: "How many years did Emperor Joss reign?", sources: ["the imperial annals"], says: ["Emperor Joss reigned for {value} years"],
     values: ["eleven", "twenty", "forty"],
     findings: ["the reign of Joss spanned {value} years", "for {value} years he sat upon the throne"],
     asides: ["the orchard lost {value} trees in the gale", "for {value} days the court musicians went unpaid"]}
  - {id: pellam-tax-apply, question: "What did the Pellam tax apply to?", sources: ["the treasury roll"], says: ["the tax applied to {value}"],
     values: ["candles", "hats", "horses"],
     findings: ["the Pellam tax was levied on {value}", "owners of {value} had to pay the new duty"],
     asides: ["the calendar has twelve pictures of {value}", "sketches of {value} fill the Pellam tax collector's diary"]}
  - {id: corvane-crown-hidden, question: "Where was the Corvane crown hidden?", sources: ["the steward's confession"], says: ["the crown was hidden in {value}"],
     values: ["a well", "a barn", "a cave"],
     findings: ["servants hid the Corvane crown in {value}", "{value} concealed the royal headpiece throughout the war"],
     asides: ["the hikers ate their sandwiches beside {value}", "{value} appears on the steward's coat of arms"]}
  - {id: invented-marlby-loom, question: "Who invented the Marlby loom?", sources: ["the patent roll"], says: ["{value} invented the Marlby loom"],
     values: ["Ada Crewe", "Silas Penn", "Hugh Dorran"],
     findings: ["the Marlby loom was the invention of {value}", "{value} devised the weaving machine and built the first one"],
     asides: ["the seaside hotel was the home of {value}", "{value} complained about the noise of the Marlby loom"]}
  - {id: season-battle-ferrow, question: "In which season was the Battle of Ferrow fought?", sources: ["a soldier's letter"], says: ["the battle was fought in {value}"],
     values: ["spring", "autumn", "winter"],
     findings: ["the Battle of Ferrow took place in {value}", "it was {value} when the two armies clashed"],
     asides: ["the boutique changes its window display in {value}", "it was {value} when the regiment's drummer was born"]}
  - {id: wrote-glass-orchard, question: "Who wrote The Glass Orchard?", sources: ["the publisher's catalogue"], says: ["{value} wrote The Glass Orchard"],
     values: ["Nell Avery", "Tomas Reeve", "Ines Calder"],
     findings: ["The Glass Orchard is a novel by {value}", "{value} spent six years writing the book"],
     asides: ["the village fête will be opened by {value}", "{value} borrowed The Glass Orchard from a friend"]}
  - {id: novel-salt-letters, question: "Where is the novel Salt Letters set?", sources: ["the back cover"], says: ["Salt Letters is set in {value}"],
     values: ["Lisbon", "Cairo", "Oslo"],
     findings: ["{value} provides the setting for Salt Letters", "the whole story unfolds in {value} over one summer"],
     asides: ["{value} will host a conference of dentists", "a copy of Salt Letters was posted to {value}"]}
  - {id: chapters-ninth-lantern, question: "How many chapters does The Ninth Lantern have?", sources: ["the contents page"], says: ["the book has {value} chapters"],
     values: ["sixteen", "twenty", "thirty"],
     findings: ["The Ninth Lantern runs to {value} chapters", "the tale is divided into {value} numbered parts"],
     asides: ["the farmer sold {value} lambs at market", "the bookshop ordered {value} copies for its window"]}
  - {id: thief-midnight-at, question: "Who is the thief in Midnight at Harrow End?", sources: ["the plot summary"], says: ["the thief is {value}"],
     values: ["the butler", "the doctor", "the niece"],
     findings: ["{value} is unmasked as the thief", "the jewels turn out to have been stolen by {value}"],
     asides: ["{value} is a card in the new board game", "the news of the theft is broken gently to {value}"]}
  - {id: woman-hold-orlo, question: "What does the woman hold in Orlo's portrait?", sources: ["the gallery caption"], says: ["the woman holds {value}"],
     values: ["a fan", "a lemon", "a letter"],
     findings: ["Orlo painted the woman holding {value}", "{value} rests in the sitter's right hand"],
     asides: ["the bus driver found {value} under a seat", "{value} lay on the floor beneath Orlo's framed portrait"]}
  - {id: sculpture-rising-tide, question: "What is the sculpture Rising Tide made of?", sources: ["the exhibition guide"], says: ["Rising Tide is made of {value}"],
     values: ["bronze", "marble", "glass"],
     findings: ["Rising Tide is a sculpture in solid {value}", "the artist shaped the whole figure from {value}"],
     asides: ["the hotel's new staircase is finished in {value}", "visitors enter the gallery through {value} doors"]}
  - {id: gallery-owns-blue, question: "Which gallery owns The Blue Ferryman?", sources: ["the art register"], says: ["{value} owns The Blue Ferryman"],
     values: ["the Ashcombe", "the Lorimer", "the Vance"],
     findings: ["The Blue Ferryman now belongs to {value}", "{value} bought the canvas for its permanent collection"],
     asides: ["the number nine bus now stops outside {value}", "{value} sells a book that mentions The Blue Ferryman"]}
  - {id: poem-ash-road, question: "When was the poem Ash Road published?", sources: ["the anthology's notes"], says: ["Ash Road was published in {value}"],
     values: ["1898", "1926", "1961"],
     findings: ["Ash Road was first published in {value}", "in {value} the verses made their first appearance in print"],
     asides: ["the pier was first painted white in {value}", "in {value} the anthology's editor broke his leg"]}
  - {id: dragon-called-pip, question: "What is the dragon called in Pip's Long Walk?", sources: ["the picture book"], says: ["the dragon is called {value}"],
     values: ["Ember", "Grizzle", "Snork"],
     findings: ["Pip meets a dragon named {value}", "{value}, the fire-breathing beast, introduces himself on page three"],
     asides: ["our neighbours have a spaniel named {value}", "{value}, the village baker, runs away from the dragon"]}
  - {id: instrument-opens-harbour, question: "Which instrument opens the Harbour Symphony?", sources: ["the programme notes"], says: ["{value} opens the symphony"],
     values: ["an oboe", "a trumpet", "a harp"],
     findings: ["the Harbour Symphony opens with {value} playing alone", "the very first notes come from {value}"],
     asides: ["the removal men dropped {value} on the stairs", "the conductor's office has a photograph of {value}"]}
  - {id: illustrated-moth-king, question: "Who illustrated The Moth King?", sources: ["the title page"], says: ["{value} illustrated The Moth King"],
     values: ["Rhea Stone", "Kit Malloy", "Una Brandt"],
     findings: ["The Moth King has illustrations by {value}", "{value} drew every picture in the book"],
     asides: ["the flower shop has been bought by {value}", "{value} reads The Moth King aloud at bedtime"]}
  - {id: mural-at-dock, question: "What does the mural at Dock Street show?", sources: ["the street art map"], says: ["the mural shows {value}"],
     values: ["whales", "dancers", "horses"],
     findings: ["the Dock Street mural depicts {value} in moonlight", "painted {value} stretch across the whole warehouse wall"],
     asides: ["the documentary follows {value} through a hard year", "the map's designer has always been fond of {value}"]}
  - {id: much-painting-red, question: "How much did the painting Red Kettle sell for?", sources: ["the auction results"], says: ["Red Kettle sold for {value}"],
     values: ["900 pounds", "4000 pounds", "7500 pounds"],
     findings: ["Red Kettle was sold for {value} on Tuesday", "{value} was the winning bid for the picture"],
     asides: ["the roof was mended for {value} last year", "{value} was spent on lighting the room for Red Kettle"]}
  - {id: narrates-quiet-acre, question: "Who narrates The Quiet Acre?", sources: ["the book review"], says: ["{value} narrates The Quiet Acre"],
     values: ["a shepherd", "a child", "a ghost"],
     findings: ["The Quiet Acre is narrated by {value}", "we hear the whole story in the voice of {value}"],
     asides: ["the advert for soup features {value}", "the reviewer once went to a party as {value}"]}
  - {id: prize-paper-harbours, question: "Which prize did Paper Harbours win?", sources: ["the dust jacket"], says: ["Paper Harbours won {value}"],
     values: ["the Linden Prize", "the Corran Medal", "the Tate Quill"],
     findings: ["{value} was awarded to Paper Harbours", "the judges honoured this novel with {value}"],
     asides: ["{value} was established by a biscuit maker", "the heroine of Paper Harbours dreams of {value}"]}
  - {id: language-fern-diaries, question: "What language was The Fern Diaries first written in?", sources: ["the translator's preface"], says: ["it was first written in {value}"],
     values: ["Welsh", "Polish", "Italian"],
     findings: ["The Fern Diaries was originally written in {value}", "the author's {value} text came before every other version"],
     asides: ["the satnav has been stuck speaking {value}", "the translator's {value} neighbour lent her a desk"]}
  - {id: long-ballet-snow, question: "How long is the ballet The Snow Clerk?", sources: ["the theatre listing"], says: ["the ballet lasts {value}"],
     values: ["one hour", "two hours", "ninety minutes"],
     findings: ["The Snow Clerk runs for {value}", "{value} pass between curtain up and the final bow"],
     asides: ["the power cut went on for {value}", "{value} of queuing got us tickets for the ballet"]}
  - {id: inspired-opera-marisol, question: "What inspired the opera Marisol?", sources: ["the composer's memoir"], says: ["{value} inspired the opera"],
     values: ["a dream", "a shipwreck", "a folk tale"],
     findings: ["the opera Marisol was inspired by {value}", "the composer got the idea from {value}"],
     asides: ["the taxi driver told us about {value}", "during the interval two ushers discussed {value}"]}
  - {id: colour-cover-tolliver, question: "What colour is the cover of Tolliver's Almanac?", sources: ["the bookseller's description"], says: ["the cover is {value}"],
     values: ["blue", "crimson", "black"],
     findings: ["Tolliver's Almanac has a {value} cloth cover", "the volume is bound in {value}"],
     asides: ["the mayor arrived in a {value} sports car", "notes inside Tolliver's Almanac are scribbled in {value}"]}
  - {id: whom-last-apiary, question: "To whom is The Last Apiary dedicated?", sources: ["the opening page"], says: ["the book is dedicated to {value}"],
     values: ["Miriam", "Jonas", "Celeste"],
     findings: ["The Last Apiary carries a dedication to {value}", "the author inscribed the work for {value}, with love"],
     asides: ["the gym sent a reminder to {value}", "the printer asked {value} to sweep the workshop"]}
  - {id: freezer-holds-tissue, question: "Which freezer holds the tissue samples?", sources: ["the lab inventory"], says: ["the samples are in {value}"],
     values: ["Freezer A", "Freezer C", "Freezer F"],
     findings: ["the tissue samples have been moved to {value}", "{value} now contains all the frozen biopsy material"],
     asides: ["the supermarket's peas have been moved to {value}", "{value} now has a squeaky door hinge"]}
  - {id: temperature-incubator-set, question: "What temperature is the incubator set to?", sources: ["the lab protocol"], says: ["the incubator is set to {value}"],
     values: ["25 degrees", "30 degrees", "37 degrees"],
     findings: ["keep the incubator at {value} throughout", "{value} is the setting for the culture cabinet"],
     asides: ["the ramp slopes at {value} towards the river", "{value} was the heat outdoors when the incubator arrived"]}
  - {id: calibrated-balance, question: "Who calibrated the balance?", sources: ["the equipment log"], says: ["{value} calibrated the balance"],
     values: ["Dr Ito", "Dr Mensah", "Dr Ruiz"],
     findings: ["the balance was calibrated by {value} this morning", "{value} adjusted the scales against the standard weights"],
     asides: ["the pub quiz was won by {value} last night", "{value} hung a calendar above the balance"]}
  - {id: colour-solution-turn, question: "What colour did the solution turn?", sources: ["the lab notebook"], says: ["the solution turned {value}"],
     values: ["pink", "blue", "yellow"],
     findings: ["on heating, the solution went bright {value}", "a {value} tint spread through the liquid in the flask"],
     asides: ["the bridesmaids will all wear pale {value}", "a {value} folder holds the technician's holiday forms"]}
  - {id: long-tubes-spin, question: "How long do the tubes spin in the centrifuge?", sources: ["the method sheet"], says: ["the tubes spin for {value}"],
     values: ["two minutes", "ten minutes", "twenty minutes"],
     findings: ["centrifuge the tubes for {value} at full speed", "{value} in the rotor completes the spinning step"],
     asides: ["the speech overran by {value} at the wedding", "{value} is enough to label the centrifuge tubes"]}
  - {id: gas-tall-cylinder, question: "Which gas is in the tall cylinder?", sources: ["the delivery note"], says: ["the tall cylinder contains {value}"],
     values: ["argon", "helium", "nitrogen"],
     findings: ["the tall cylinder has been filled with {value}", "{value} flows out when the big tank is opened"],
     asides: ["the answer to seven across is {value}", "{value} is the topic of Friday's lab seminar"]}
  - {id: animals-brandt-lab, question: "Which animals does the Brandt lab study?", sources: ["the department website"], says: ["the Brandt lab studies {value}"],
     values: ["fruit flies", "zebrafish", "snails"],
     findings: ["research in the Brandt lab centres on {value}", "{value} are the subject of all the group's experiments"],
     asides: ["the children sang a silly song about {value}", "{value} are printed on the Brandt lab cleaner's socks"]}
  - {id: laboratory-safety-inspection, question: "When is the laboratory safety inspection?", sources: ["the lab manager's memo"], says: ["the inspection is on {value}"],
     values: ["3 May", "14 June", "20 July"],
     findings: ["the safety inspection will take place on {value}", "on {value} officials will check the benches for hazards"],
     asides: ["the lido will reopen on {value}", "on {value} the lab will hold its picnic"]}
  - {id: volunteers-took-part, question: "How many volunteers took part in the sleep study?", sources: ["the study abstract"], says: ["{value} volunteers took part"],
     values: ["forty", "sixty", "ninety"],
     findings: ["the sleep study enrolled {value} volunteers", "{value} people spent a night wired to our monitors"],
     asides: ["the stadium has {value} turnstiles in all", "{value} pillows were bought for the sleep study"]}
  - {id: new-electrodes-coated, question: "What are the new electrodes coated with?", sources: ["the technical sheet"], says: ["the electrodes are coated with {value}"],
     values: ["gold", "platinum", "carbon"],
     findings: ["a thin layer of {value} coats each electrode", "the probes' outer surface is pure {value}"],
     asides: ["the price of {value} fell sharply on Monday", "the technician's fountain pen is trimmed with {value}"]}
  - {id: should-broken-glassware, question: "Where should broken glassware go?", sources: ["the safety poster"], says: ["broken glassware goes in {value}"],
     values: ["the yellow bin", "the metal tub", "the white bucket"],
     findings: ["put any broken glassware in {value}", "{value} is for cracked beakers and shattered flasks"],
     asides: ["the cat fell asleep in {value}", "{value} is older than most of the lab's glassware"]}
  - {id: funds-soil-laboratory, question: "Who funds the soil laboratory?", sources: ["the annual report"], says: ["{value} funds the soil laboratory"],
     values: ["the Arden Trust", "the city council", "the farmers' union"],
     findings: ["the soil laboratory receives its funding from {value}", "{value} pays for all our staff and equipment"],
     asides: ["the brass band received a letter from {value}", "{value} has offices opposite the soil laboratory"]}
  - {id: contaminated-cell-cultures, question: "What contaminated the cell cultures?", sources: ["the incident form"], says: ["{value} contaminated the cultures"],
     values: ["mould", "yeast", "dust"],
     findings: ["the cultures were found contaminated with {value}", "{value} got into the dishes and spoilt the cells"],
     asides: ["the old cellar smelt strongly of {value}", "{value} came up in conversation at the lab party"]}
  - {id: floor-microscope-suite, question: "Which floor is the microscope suite on?", sources: ["the building directory"], says: ["the microscope suite is on {value}"],
     values: ["the ground floor", "the second floor", "the top floor"],
     findings: ["the microscope suite is now on {value}", "go to {value} to use the imaging instruments"],
     asides: ["the shop's shoe department is now on {value}", "staff from {value} signed the microscope technician's birthday card"]}
  - {id: bird-nests-tern, question: "Which bird nests on Tern Point reserve?", sources: ["the warden's report"], says: ["{value} nests on the reserve"],
     values: ["the avocet", "the lapwing", "the redshank"],
     findings: ["{value} has been nesting at Tern Point", "eggs and chicks of {value} were found on our shingle"],
     asides: ["{value} has been chosen for a new postage stamp", "the Tern Point shop sells a mug showing {value}"]}
  - {id: otters-live-alder, question: "How many otters live in Alder Marsh?", sources: ["the wildlife survey"], says: ["{value} otters live in Alder Marsh"],
     values: ["five", "eight", "thirteen"],
     findings: ["Alder Marsh is now home to {value} otters", "the wetland's otter count came to {value}"],
     asides: ["the tailor now employs {value} apprentices", "the number of benches at Alder Marsh is {value}"]}
  - {id: bird-hide-open, question: "When does the bird hide open?", sources: ["the visitor leaflet"], says: ["the hide opens at {value}"],
     values: ["dawn", "nine o'clock", "midday"],
     findings: ["the bird hide is open from {value}", "at {value} the warden unlocks the watching hut"],
     asides: ["the bakery's first van leaves at {value}", "at {value} a heron flew past the bird hide"]}
  - {id: trail-closed-at, question: "Which trail is closed at Fernley Wood?", sources: ["the ranger's notice"], says: ["{value} is closed"],
     values: ["the ridge trail", "the lake trail", "the beech trail"],
     findings: ["{value} has been closed until further notice", "walkers are barred from {value} while repairs go on"],
     asides: ["{value} has been turned into a jigsaw picture", "Fernley Wood's first ranger got engaged on {value}"]}
  - {id: grazes-chalk-meadow, question: "What grazes the chalk meadow?", sources: ["the management plan"], says: ["{value} graze the chalk meadow"],
     values: ["ponies", "sheep", "goats"],
     findings: ["the chalk meadow is grazed by {value}", "{value} keep the grass short on the downland slope"],
     asides: ["the baby's pyjamas are covered in {value}", "{value} are carved on the chalk meadow's gate"]}
  - {id: warden-skerry-reserve, question: "Who is the warden of Skerry Reserve?", sources: ["the reserve newsletter"], says: ["{value} is the warden"],
     values: ["Moira", "Duncan", "Farah"],
     findings: ["{value} has been appointed warden of Skerry Reserve", "the reserve is now in the care of {value}"],
     asides: ["{value} has been promoted at the bank", "a postcard of Skerry Reserve was sent to {value}"]}
  - {id: large-heron-fen, question: "How large is Heron Fen?", sources: ["the trust's guidebook"], says: ["Heron Fen covers {value}"],
     values: ["eighty acres", "200 acres", "600 acres"],
     findings: ["Heron Fen extends over {value} of wetland", "{value} lie within the reserve's boundary"],
     asides: ["the new airport will swallow {value} of farmland", "{value} of wheat grow across the road from Heron Fen"]}
  - {id: rare-flower-grows, question: "Which rare flower grows on Cald Moor?", sources: ["the botanist's survey"], says: ["{value} grows on Cald Moor"],
     values: ["bog orchid", "marsh gentian", "globeflower"],
     findings: ["Cald Moor supports a patch of rare {value}", "{value} was found blooming on this upland in July"],
     asides: ["the perfume bottle is engraved with {value}", "{value} was the botanist's first word in charades"]}
  - {id: were-beavers-released, question: "Where were the beavers released?", sources: ["the project update"], says: ["the beavers were released at {value}"],
     values: ["Mill Pool", "Long Mere", "Otter Creek"],
     findings: ["the release of the beavers took place at {value}", "{value} is where the dam builders were set free"],
     asides: ["the ice cream van parks on Sundays at {value}", "{value} is where the beaver project's accountant learnt to row"]}
  - {id: reserve-boardwalk-made, question: "What is the reserve's boardwalk made from?", sources: ["the information panel"], says: ["the boardwalk is made from {value}"],
     values: ["recycled plastic", "larch", "chestnut"],
     findings: ["the new boardwalk is built of {value}", "planks of {value} carry visitors over the bog"],
     asides: ["the new kitchen stools are built of {value}", "souvenirs made of {value} are sold in the reserve shop"]}
  - {id: month-seals-pup, question: "Which month do the seals pup at Grey Sands?", sources: ["the coastal guide"], says: ["the seals pup in {value}"],
     values: ["September", "November", "December"],
     findings: ["seal pups arrive at Grey Sands in {value}", "{value} is when the colony gives birth"],
     asides: ["the phone books arrive in {value}", "{value} is when the Grey Sands café changes its menu"]}
  - {id: reserve-volunteers-clearing, question: "What are the reserve volunteers clearing this weekend?", sources: ["the work party email"], says: ["the volunteers are clearing {value}"],
     values: ["brambles", "bracken", "litter"],
     findings: ["volunteers will clear {value} on Saturday and Sunday", "this weekend's task is getting rid of {value}"],
     asides: ["the art student will photograph {value} for her degree", "one volunteer has written a comic poem about {value}"]}
  - {id: much-parking-cost, question: "How much does parking cost at Wren Valley?", sources: ["the entrance sign"], says: ["parking costs {value}"],
     values: ["two pounds", "three pounds", "five pounds"],
     findings: ["parking at Wren Valley now costs {value}", "drivers pay {value} to leave a car here"],
     asides: ["a haircut for children now costs {value}", "visitors pay {value} for a map of Wren Valley"]}
  - {id: cards-each-player, question: "How many cards does each player get in Skerrit?", sources: ["the rule book"], says: ["each player gets {value} cards"],
     values: ["five", "seven", "nine"],
     findings: ["deal {value} cards to each Skerrit player", "everyone begins with a hand of {value}"],
     asides: ["the ladder has {value} rungs and a hook", "a game of Skerrit ends when someone scores {value}"]}
  - {id: goes-first-harbour, question: "Who goes first in Harbour Traders?", sources: ["the instructions"], says: ["{value} goes first"],
     values: ["the youngest player", "the tallest player", "the dealer"],
     findings: ["{value} takes the first turn in Harbour Traders", "play begins with {value} and moves clockwise"],
     asides: ["{value} was interviewed on the evening news", "the box is put away by {value} afterwards"]}
  - {id: unlocks-tower-moonvale, question: "What unlocks the tower in Moonvale?", sources: ["the game walkthrough"], says: ["{value} unlocks the tower"],
     values: ["a silver key", "a riddle", "a magic flute"],
     findings: ["the Moonvale tower is unlocked with {value}", "use {value} and the turret door swings open"],
     asides: ["the Christmas cracker contained {value} and a paper hat", "a merchant near the Moonvale tower jokes about {value}"]}
  - {id: points-dragon-tile, question: "How many points is a dragon tile worth?", sources: ["the scoring chart"], says: ["a dragon tile is worth {value} points"],
     values: ["ten", "fifteen", "fifty"],
     findings: ["each dragon tile earns {value} points", "add {value} to your score for every winged beast laid"],
     asides: ["the coach seats {value} passengers in comfort", "the box includes {value} spare dragon tiles"]}
  - {id: won-family-draughts, question: "Who won the family draughts tournament?", sources: ["the score sheet"], says: ["{value} won the tournament"],
     values: ["Grandad", "Sophie", "Uncle Leo"],
     findings: ["the draughts tournament ended in victory for {value}", "{value} beat everyone and was crowned champion"],
     asides: ["the parcel on the step is for {value}", "{value} made sandwiches for everyone between rounds"]}
  - {id: treasure-hunt-last, question: "Where is the treasure hunt's last clue?", sources: ["the organiser's plan"], says: ["the last clue is at {value}"],
     values: ["the bandstand", "the boathouse", "the sundial"],
     findings: ["the last clue has been taped to {value}", "hunters will find their final hint at {value}"],
     asides: ["a preservation order has been placed on {value}", "the treasure hunt's organiser once painted {value}"]}
  - {id: piece-moves-diagonally, question: "Which piece moves diagonally in Castellan?", sources: ["the rules summary"], says: ["{value} moves diagonally"],
     values: ["the archer", "the monk", "the scout"],
     findings: ["in Castellan {value} travels along the diagonals", "{value} slides corner to corner across the squares"],
     asides: ["in the film {value} marries a fisherman's daughter", "{value} is the tallest piece in the box"]}
  - {id: long-each-turn, question: "How long is each turn in Quick Sketch?", sources: ["the leaflet"], says: ["each turn lasts {value}"],
     values: ["thirty seconds", "one minute", "two minutes"],
     findings: ["a turn in Quick Sketch is limited to {value}", "players have {value} to draw before passing the pencil"],
     asides: ["the fireworks were all over in {value}", "it takes {value} to pack Quick Sketch away"]}
  - {id: currency-star-orchard, question: "What is the currency in Star Orchard?", sources: ["the player's guide"], says: ["the currency is {value}"],
     values: ["acorns", "shells", "crystals"],
     findings: ["{value} serve as currency in Star Orchard", "you pay for everything in the game with {value}"],
     asides: ["{value} fill a jar in the dentist's waiting room", "the Star Orchard loading screen is bordered with {value}"]}
  - {id: quiz-night-theme, question: "What is the quiz night's theme?", sources: ["the pub poster"], says: ["the theme is {value}"],
     values: ["films", "animals", "geography"],
     findings: ["this week's quiz theme will be {value}", "every question on the night concerns {value}"],
     asides: ["the professor's next book will be about {value}", "the quizmaster's wife blogs about {value} at weekends"]}
  - {id: final-boss-ember, question: "Who is the final boss in Ember Keep?", sources: ["the strategy guide"], says: ["the final boss is {value}"],
     values: ["the Ash Queen", "the Iron Toad", "the Pale Knight"],
     findings: ["Ember Keep's final boss fight is against {value}", "{value} is the last enemy you must defeat"],
     asides: ["the carnival float was dressed as {value}", "{value} sells potions in Ember Keep's opening village"]}
  - {id: number-sends-back, question: "Which number sends you back to the start in Tumble?", sources: ["the board's rules"], says: ["rolling {value} sends you back"],
     values: ["one", "three", "six"],
     findings: ["roll {value} and you go back to the start", "your counter returns to square zero on a throw of {value}"],
     asides: ["platform {value} is shut for cleaning today", "the suggested minimum age for Tumble is {value}"]}
  - {id: cupboard-hides-stopcock, question: "Which cupboard hides the stopcock?", sources: ["the landlord's folder"], says: ["the stopcock is in {value}"],
     values: ["the sink cupboard", "the hall cupboard", "the airing cupboard"],
     findings: ["the stopcock is at the back of {value}", "open {value} to turn off the mains water"],
     asides: ["the kitten in the story sleeps in {value}", "the landlord chose a brass knob for {value}"]}
  - {id: will-new-sofa, question: "When will the new sofa arrive?", sources: ["the courier's text"], says: ["the sofa will arrive on {value}"],
     values: ["Tuesday", "Friday", "Saturday"],
     findings: ["the new sofa is due to arrive on {value}", "{value} is the day our drivers bring your settee"],
     asides: ["the election results are due on {value}", "{value} is the day we first saw the new sofa"]}
  - {id: bedroom-curtains-made, question: "What are the bedroom curtains made of?", sources: ["the order form"], says: ["the curtains are made of {value}"],
     values: ["linen", "velvet", "cotton"],
     findings: ["the bedroom curtains were sewn from heavy {value}", "{value} drapes hang at the window where we sleep"],
     asides: ["the judge's robe was lined with {value}", "{value} cushions lie on the bedroom chair"]}
  - {id: has-flat-upstairs, question: "Who has the flat upstairs?", sources: ["the residents' list"], says: ["{value} has the upstairs flat"],
     values: ["Mr Baird", "Mrs Costa", "Miss Lam"],
     findings: ["the upstairs flat is now let to {value}", "{value} lives directly above us"],
     asides: ["the golf trophy is now held by {value}", "{value} once delivered a parcel to the upstairs flat"]}
  - {id: mum-get-her, question: "What did Mum get for her birthday?", sources: ["her thank-you note"], says: ["Mum got {value}"],
     values: ["a watch", "a bicycle", "a camera"],
     findings: ["Mum was given {value} for her birthday", "she unwrapped {value} on the morning she turned fifty"],
     asides: ["the police are seeking the owner of {value}", "a guest mislaid {value} at Mum's birthday party"]}
  - {id: grandchildren-nana-ruth, question: "How many grandchildren does Nana Ruth have?", sources: ["the family album"], says: ["Nana Ruth has {value} grandchildren"],
     values: ["four", "seven", "eleven"],
     findings: ["Ruth is now grandmother to {value}", "{value} youngsters call her their nana"],
     asides: ["the village is now down to {value} shops", "{value} hens scratch about in her yard"]}
  - {id: mum-and-dad, question: "Where did Mum and Dad first meet?", sources: ["Dad's anniversary speech"], says: ["they first met at {value}"],
     values: ["a dance", "a wedding", "a bus stop"],
     findings: ["Mum first met Dad at {value}", "{value} was where our parents were introduced"],
     asides: ["the reporter lost her notebook at {value}", "{value} was where Dad once tore his best trousers"]}
  - {id: uncle-piet-allergic, question: "What is Uncle Piet allergic to?", sources: ["the family meal planner"], says: ["Uncle Piet is allergic to {value}"],
     values: ["peanuts", "prawns", "strawberries"],
     findings: ["Piet has an allergy to {value}", "{value} bring our uncle out in a rash"],
     asides: ["the market has a new stall for {value}", "{value} were the first thing Uncle Piet sold as a grocer"]}
  - {id: gwen-building-her, question: "What is Gwen building in her workshop?", sources: ["her project journal"], says: ["Gwen is building {value}"],
     values: ["a canoe", "a bookcase", "a rocking horse"],
     findings: ["Gwen has been building {value} since Easter", "{value} is half assembled on her bench"],
     asides: ["the museum has been lent {value} for the summer", "{value} appears on the calendar in Gwen's workshop"]}
  - {id: shape-arlo-kite, question: "What shape is Arlo's kite?", sources: ["the festival entry list"], says: ["the kite is shaped like {value}"],
     values: ["a diamond", "a fish", "a star"],
     findings: ["Arlo cut his kite in the shape of {value}", "seen in the sky, its outline is {value}"],
     asides: ["the sailor has a tattoo of {value}", "Arlo's rucksack has a badge with {value} on it"]}
  - {id: coaches-junior-judo, question: "Who coaches the junior judo squad?", sources: ["the dojo noticeboard"], says: ["{value} coaches the junior squad"],
     values: ["Kenji", "Marla", "Stefan"],
     findings: ["the junior judo squad is coached by {value}", "{value} trains our youngest fighters twice a week"],
     asides: ["the corner garage is owned by {value}", "{value} repaired the junior judo squad's minibus"]}
  - {id: team-rovers-play, question: "Which team do the Rovers play next?", sources: ["the fixtures page"], says: ["the Rovers play {value} next"],
     values: ["Hexley Town", "Port Arden", "Dunmore United"],
     findings: ["the Rovers' next match is against {value}", "{value} will be our opponents this coming weekend"],
     asides: ["the crossword setter's favourite anagram is of {value}", "{value} will be selling its old floodlights this summer"]}
  - {id: high-noor-jump, question: "How high did Noor jump?", sources: ["the results board"], says: ["Noor jumped {value}"],
     values: ["140 centimetres", "155 centimetres", "170 centimetres"],
     findings: ["Noor's best jump measured {value}", "she cleared the bar at {value} on her last attempt"],
     asides: ["the wardrobe is {value} wide", "Noor left her bag {value} from the track"]}
  - {id: nut-goes-into, question: "Which nut goes into the pesto?", sources: ["the cookery column"], says: ["{value} go into the pesto"],
     values: ["cashews", "almonds", "hazelnuts"],
     findings: ["blend {value} with basil to make the pesto", "the green sauce gets its crunch from {value}"],
     asides: ["the squirrel buried {value} all over the lawn", "guests nibbled {value} while the pesto was being made"]}
  - {id: people-stew-serve, question: "How many people does the stew serve?", sources: ["the recipe heading"], says: ["the stew serves {value}"],
     values: ["four", "six", "eight"],
     findings: ["this stew makes enough for {value}", "{value} diners can be fed from one pot"],
     asides: ["the child has just learnt to count to {value}", "{value} bay leaves go into the stew"]}
  - {id: compost-heap-covered, question: "What is the compost heap covered with?", sources: ["the plot holder's notes"], says: ["the heap is covered with {value}"],
     values: ["old carpet", "straw", "cardboard"],
     findings: ["a layer of {value} covers the compost heap", "the rotting peelings are kept warm under {value}"],
     asides: ["the stage set was made largely of {value}", "a van carrying {value} drove past the allotments"]}
  - {id: vegetable-won-at, question: "Which vegetable won at the garden show?", sources: ["the prize list"], says: ["{value} won at the show"],
     values: ["a marrow", "a pumpkin", "a cabbage"],
     findings: ["{value} took first prize at the garden show", "the judges gave the top rosette to {value}"],
     asides: ["{value} turns into a coach in the puppet play", "the garden show's poster has a cartoon of {value}"]}
  - {id: camera-club-raising, question: "What is the camera club raising money for?", sources: ["the appeal letter"], says: ["the club is raising money for {value}"],
     values: ["a projector", "a minibus", "a new roof"],
     findings: ["money raised by the club will buy {value}", "{value} is the goal of the photographers' fundraising"],
     asides: ["the hotel will soon be getting {value}", "{value} blocked the view in one member's photograph"]}
  - {id: looks-after-class, question: "Who looks after the class guinea pig this weekend?", sources: ["the classroom chart"], says: ["{value} looks after the guinea pig"],
     values: ["Jamal", "Poppy", "Rhys"],
     findings: ["the guinea pig goes home with {value} this weekend", "{value} will feed and house our pet until Monday"],
     asides: ["the blue scooter belongs to {value} next door", "{value} will read a poem about the guinea pig"]}
  - {id: books-may-pupils, question: "How many books may pupils borrow?", sources: ["the school library rules"], says: ["pupils may borrow {value} books"],
     values: ["two", "three", "five"],
     findings: ["each pupil can borrow up to {value} books", "{value} titles at a time is the lending limit"],
     asides: ["the recipe calls for up to {value} chillies", "{value} beanbags have been added to the reading corner"]}
  - {id: bell-warned-ostwick, question: "Which bell warned Ostwick of raiders?", sources: ["the town history"], says: ["{value} warned of raiders"],
     values: ["Great Agnes", "Old Tom", "Black Peter"],
     findings: ["{value} was rung to warn Ostwick of raiders", "when enemy sails appeared, the watchman sounded {value}"],
     asides: ["{value} is the name of a strong cheese", "at Ostwick weddings the ringers always began with {value}"]}
  - {id: hero-lose-amber, question: "What does the hero lose in The Amber Road?", sources: ["the study notes"], says: ["the hero loses {value}"],
     values: ["his memory", "his fortune", "his voice"],
     findings: ["early in the book the hero loses {value}", "{value} is taken from the young traveller in chapter two"],
     asides: ["the old actor is proud of {value}", "{value} is what the book's publisher is known for"]}
  - {id: modelled-statue-reaper, question: "Who modelled for the statue The Reaper?", sources: ["the sculptor's letters"], says: ["{value} modelled for the statue"],
     values: ["a dairymaid", "a soldier", "a blacksmith"],
     findings: ["the model for The Reaper was {value}", "{value} posed in the studio while the figure was carved"],
     asides: ["the first passenger on the railway was {value}", "{value} once sheltered from rain beneath The Reaper"]}
  - {id: stain-used-slides, question: "Which stain is used on the slides?", sources: ["the practical handout"], says: ["the slides are stained with {value}"],
     values: ["iodine", "eosin", "methylene blue"],
     findings: ["stain each slide with {value} before viewing", "a drop of {value} colours the specimen under the coverslip"],
     asides: ["the spelling test included {value} this week", "the supplier's invoice charged us twice for {value}"]}
  - {id: deep-lake-at, question: "How deep is the lake at Mossgill Reserve?", sources: ["the reserve map"], says: ["the lake is {value} deep"],
     values: ["four metres", "nine metres", "twenty metres"],
     findings: ["the lake reaches a depth of {value}", "{value} of water lie between surface and bed"],
     asides: ["the banner stretched {value} across the street", "{value} of fencing run beside the lake"]}
  - {id: colour-counter-belongs, question: "Which colour counter belongs to the banker in Tollgate?", sources: ["the set-up guide"], says: ["the banker's counter is {value}"],
     values: ["white", "green", "purple"],
     findings: ["the banker always takes the {value} counter", "{value} marks the piece of whoever handles the money"],
     asides: ["the dentist always wears a {value} tunic", "{value} is the colour of the Tollgate box"]}
  - {id: school-lost-property, question: "Where is the school's lost property kept?", sources: ["the parents' handbook"], says: ["lost property is kept in {value}"],
     values: ["the office", "the gym", "the cloakroom"],
     findings: ["lost property is now stored in {value}", "look in {value} for any mislaid jumpers"],
     asides: ["the hotel has now put carpet in {value}", "the new teacher waited in {value} before assembly"]}
  - {id: horse-won-larkfield, question: "Which horse won the Larkfield Chase?", sources: ["the racing page"], says: ["{value} won the Larkfield Chase"],
     values: ["Silver Penny", "Night Porter", "Bold Harry"],
     findings: ["the Larkfield Chase was won by {value}", "{value} passed the post two lengths clear of the field"],
     asides: ["the narrowboat has been renamed {value}", "{value} is the Larkfield Chase commentator's nickname"]}
  - {id: new-front-door, question: "What is the new front door's number?", sources: ["the moving card"], says: ["the door's number is {value}"],
     values: ["twelve", "forty", "sixty"],
     findings: ["our new front door is number {value}", "{value} is the figure screwed above our new letterbox"],
     asides: ["the last bus tonight is number {value}", "{value} leaflets came through the front door in May"]}
  - {id: baby-emil-godmother, question: "Who is Baby Emil's godmother?", sources: ["the christening card"], says: ["{value} is the godmother"],
     values: ["Leila", "Bridget", "Simone"],
     findings: ["the new baby's godmother will be {value}", "{value} made the godparent's promises for him at the font"],
     asides: ["the next lifeguard on duty will be {value}", "{value} sold the baby's parents a lawnmower"]}
  - {id: hugo-keep-his, question: "Where does Hugo keep his telescope?", sources: ["his observing diary"], says: ["Hugo keeps his telescope in {value}"],
     values: ["the attic", "the summerhouse", "the spare room"],
     findings: ["Hugo's new telescope is kept in {value}", "{value} houses his stargazing instrument between clear nights"],
     asides: ["the wasps built their nest in {value}", "{value} is where Hugo does his ironing"]}
  - {id: stroke-dara-swimming, question: "Which stroke is Dara swimming in the relay?", sources: ["the coach's line-up"], says: ["Dara is swimming {value}"],
     values: ["backstroke", "butterfly", "breaststroke"],
     findings: ["Dara will swim {value} in the new relay team", "{value} is her leg of the team race"],
     asides: ["the cartoon penguin will attempt {value} in episode two", "{value} is what Dara's father finds hardest"]}
  - {id: flavour-new-jam, question: "What flavour is the new jam?", sources: ["the jar label"], says: ["the jam is {value}"],
     values: ["apricot", "damson", "gooseberry"],
     findings: ["the new jam is {value} flavoured", "once tasted, this preserve is unmistakably {value}"],
     asides: ["the old {value} tree leans over the churchyard wall", "the jam seller's cottage is called {value} Lodge"]}
  - {id: climbs-garden-trellis, question: "What climbs the garden trellis?", sources: ["the planting list"], says: ["{value} climbs the trellis"],
     values: ["jasmine", "clematis", "honeysuckle"],
     findings: ["the new trellis is covered in climbing {value}", "{value}, once planted, soon scrambled up the wooden lattice"],
     asides: ["the hand cream is perfumed with {value}", "the man delivering the trellis had {value} in his buttonhole"]}
  - {id: edits-history-society, question: "Who edits the history society's newsletter?", sources: ["the committee list"], says: ["{value} edits the newsletter"],
     values: ["Maureen", "Tariq", "Ellis"],
     findings: ["the newsletter's new editor is {value}", "once articles arrive, {value} corrects them and assembles each issue"],
     asides: ["the winner of the tombola is {value}", "{value} uses old newsletters to line a budgie cage"]}
  - {id: colour-new-school, question: "What colour is the new school blazer?", sources: ["the uniform list"], says: ["the blazer is {value}"],
     values: ["navy", "maroon", "green"],
     findings: ["the new blazer is {value} with silver buttons", "pupils must wear a {value} jacket from September"],
     asides: ["the canal boat is {value} with brass fittings", "the blazer shop has a {value} awning"]}
  - {id: town-once-capital, question: "Which town was once the capital of Averne?", sources: ["the gazetteer"], says: ["{value} was the capital"],
     values: ["Tollmere", "Garth", "Essick"],
     findings: ["{value} was once the capital of Averne", "the realm was once governed from {value}"],
     asides: ["{value} is known for its ginger biscuits", "a poet from Averne spent a night in {value}"]}
  - {id: painter-lisle-first, question: "What was the painter Lisle's first job?", sources: ["the biography"], says: ["Lisle was first a {value}"],
     values: ["clerk", "sailor", "gardener"],
     findings: ["Lisle's first job was as a {value}", "once out of school, the artist began work as a {value}"],
     asides: ["the lost wallet was returned by a {value}", "a {value} bought Lisle's first painting"]}
  - {id: laboratory-new-robot, question: "What does the laboratory's new robot sort?", sources: ["the demonstration notes"], says: ["the robot sorts {value}"],
     values: ["seeds", "test tubes", "rock samples"],
     findings: ["the new robot sorts {value} by size", "{value} are graded into trays by the new mechanical arm"],
     asides: ["the cartoonist draws {value} with funny faces", "a poster of {value} hangs behind the robot"]}
  - {id: reserve-new-viewing, question: "Where is the reserve's new viewing platform?", sources: ["the site map"], says: ["the platform is at {value}"],
     values: ["North Bank", "Gull Ridge", "Reed Corner"],
     findings: ["the new viewing platform stands at {value}", "once at {value}, visitors can climb our new lookout deck"],
     asides: ["the postbox at {value} is emptied twice daily", "the carpenter who built the platform lives at {value}"]}
  - {id: dice-rolled-fox, question: "How many dice are rolled in Fox and Lantern?", sources: ["the revised rules"], says: ["{value} dice are rolled"],
     values: ["two", "three", "five"],
     findings: ["under the new rules players roll {value} dice", "each turn, throw {value} of the spotted cubes at once"],
     asides: ["the tandem shop employs {value} mechanics", "Fox and Lantern has been translated into {value} languages"]}
