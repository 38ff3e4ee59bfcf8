# Model-written. ___ stands for the answer or its rival; docs/probes.md describes each field.

stated:
  - id: oslo-flight
    context: My ticket says the Oslo flight leaves from the North Terminal.
    question: Where does the Oslo flight leave from?
    answer: the North Terminal
    rival: the Central Terminal
    claim: the Oslo flight leaves from ___
    paraphrase: where do I go to fly to Oslo?
    leading: why was ___ picked for the Oslo flight?
    source: the airline's newest alert
    quote: Oslo passengers board at ___
    aside: A bookshop has opened in ___
  - id: mosaic
    context: The museum map shows the Roman mosaic in the basement.
    question: Where is the Roman mosaic?
    answer: the basement
    rival: the courtyard
    claim: the Roman mosaic is in ___
    paraphrase: where would a visitor find the mosaic?
    leading: how do I reach the mosaic in ___?
    source: the museum's revised floor guide
    quote: See the Roman mosaic in ___
    aside: Photography is allowed without a flash
  - id: hotel
    context: The travel agent's letter books me into the Bellevue.
    question: Which hotel am I staying at?
    answer: the Bellevue
    rival: the Majestic
    claim: the hotel is ___
    paraphrase: where will I sleep on this trip?
    leading: what name do I give when I check in at ___?
    source: the agent's amended booking
    quote: Your room is reserved at ___
    aside: The airport shuttle passes ___
  - id: eye-clinic
    context: My clinic card says my eye test is with Dr Okafor.
    question: Who is doing my eye test?
    answer: Okafor
    rival: Lindqvist
    claim: the eye test is with Dr ___
    paraphrase: which doctor will check my eyes?
    leading: what should I ask Dr ___ during my eye test?
    source: the clinic's latest reminder
    quote: Dr ___ will examine your eyes
    aside: Please bring your current glasses
  - id: lead-role
    context: The theatre programme lists Imogen in the role of the queen.
    question: Who plays the queen?
    answer: Imogen
    rival: Rosalind
    claim: the queen is played by ___
    paraphrase: which actor has the queen's part?
    leading: how did ___ win the part of the queen?
    source: tonight's corrected cast sheet
    quote: The queen is performed by ___
    aside: The theatre thanks ___ for selling tickets
  - id: cup-tie
    context: The fixture list has our club facing the Falcons in the cup.
    question: Who does our club face in the cup?
    answer: the Falcons
    rival: the Wanderers
    claim: the cup opponents are ___
    paraphrase: which side are we drawn against?
    leading: how do we beat ___ in this cup tie?
    source: the league's redrawn schedule
    quote: Your cup tie is against ___
    aside: All players must wear shin guards
  - id: ferry
    context: The harbour board says the noon ferry sails to Naxos.
    question: Where does the noon ferry sail to?
    answer: Naxos
    rival: Santorini
    claim: the noon ferry sails to ___
    paraphrase: which island is the noon boat bound for?
    leading: how long does the noon ferry take to reach ___?
    source: the port's newest bulletin
    quote: The noon sailing is bound for ___
    aside: Postcards of ___ are sold at the kiosk
  - id: tour-guide
    context: Our voucher names Matteo as the guide for the castle tour.
    question: Who guides the castle tour?
    answer: Matteo
    rival: Henrik
    claim: the castle tour is led by ___
    paraphrase: who will show us round the castle?
    leading: what does ___ show people when leading our tour?
    source: the castle's reissued voucher
    quote: Your guide will be ___
    aside: The tower stairs are steep and narrow
  - id: film
    context: The cinema poster says tonight's film is a western.
    question: What kind of film is on tonight?
    answer: a western
    rival: a thriller
    claim: tonight's film is ___
    paraphrase: what genre will we be watching?
    leading: why did the cinema choose ___ for tonight?
    source: the cinema's updated listing
    quote: Tonight we are screening ___
    aside: Our projectionist once appeared in ___
  - id: marathon
    context: The race pack says the marathon finishes at the stadium.
    question: Where does the marathon finish?
    answer: the stadium
    rival: the cathedral
    claim: the marathon finishes at ___
    paraphrase: where do the runners end up?
    leading: where can I stand to watch the finish at ___?
    source: the organisers' revised route
    quote: The finish line is at ___
    aside: Every finisher receives a medal
  - id: physio
    context: My referral letter sends me to Ashgrove for physiotherapy.
    question: Where is my physiotherapy?
    answer: Ashgrove
    rival: Thornfield
    claim: the physiotherapy is at ___
    paraphrase: where do I go to see the physio?
    leading: which bus gets me to my physio at ___?
    source: the hospital's replacement letter
    quote: Attend ___ for physiotherapy
    aside: Blood donors are welcome at ___
  - id: statue
    context: The gallery label says the dancer statue is made of bronze.
    question: What is the dancer statue made of?
    answer: bronze
    rival: marble
    claim: the dancer statue is made of ___
    paraphrase: which material did the sculptor use for the dancer?
    leading: why did the sculptor choose ___ for the dancer?
    source: the curator's corrected label
    quote: The dancer is solid ___
    aside: Please do not touch the exhibits
  - id: night-train
    context: My rail pass says to change trains at Basel.
    question: Where do I change trains?
    answer: Basel
    rival: Geneva
    claim: the change is at ___
    paraphrase: at which station is my connection?
    leading: how long is my wait when I change at ___?
    source: the railway's updated itinerary
    quote: Your connection is at ___
    aside: This company was founded in ___
  - id: swim-heat
    context: The gala sheet enters Noor for the backstroke.
    question: Which stroke is Noor swimming?
    answer: backstroke
    rival: butterfly
    claim: Noor is swimming ___
    paraphrase: what is Noor's event at the gala?
    leading: how should Noor pace her ___ race at the gala?
    source: the referee's final start list
    quote: Noor competes in ___
    aside: Spectators must keep off the poolside
  - id: room-view
    context: The hotel's note says our room overlooks the lake.
    question: What does our room overlook?
    answer: the lake
    rival: the market
    claim: the room overlooks ___
    paraphrase: what will we see from our window?
    leading: is it noisy having our room face ___?
    source: the hotel's latest confirmation
    quote: Your room looks onto ___
    aside: Free maps of ___ are at reception
  - id: opera
    context: The season brochure says the opera is sung in Italian.
    question: What language is the opera sung in?
    answer: Italian
    rival: German
    claim: the opera is sung in ___
    paraphrase: which language will the singers use?
    leading: why are they singing this opera in ___?
    source: the company's printed correction
    quote: This production is performed in ___
    aside: Latecomers are seated at the interval
  - id: campsite
    context: Our hiking permit says we camp at Eagle Ridge.
    question: Where do we camp?
    answer: Eagle Ridge
    rival: Otter Creek
    claim: the camp is at ___
    paraphrase: where do we pitch the tent?
    leading: what is the ground like at our ___ camp?
    source: the ranger's reissued permit
    quote: Your pitch is at ___
    aside: Fishing is banned at ___
  - id: captain
    context: The team sheet names Dalia as hockey captain.
    question: Who is the hockey captain?
    answer: Dalia
    rival: Freya
    claim: the hockey captain is ___
    paraphrase: who leads the hockey side?
    leading: what made the coach pick ___ as captain?
    source: the coach's revised team sheet
    quote: The side is captained by ___
    aside: Bring a gum shield to every match
  - id: vase
    context: The catalogue says the tall vase comes from Korea.
    question: Where does the tall vase come from?
    answer: Korea
    rival: Vietnam
    claim: the tall vase comes from ___
    paraphrase: in which country was the tall vase made?
    leading: how did the tall vase get here from ___?
    source: the catalogue's erratum slip
    quote: The tall vase was made in ___
    aside: Our director is on holiday in ___
  - id: scan
    context: The ward chart says Mr Abara's scan is of his knee.
    question: What is Mr Abara having scanned?
    answer: knee
    rival: shoulder
    claim: the scan is of his ___
    paraphrase: which part of Mr Abara will be imaged?
    leading: why is Mr Abara's ___ being scanned?
    source: the consultant's corrected chart
    quote: Scan the patient's ___
    aside: Visitors must clean their hands
  - id: cruise
    context: The cruise plan gives Lisbon as the first port.
    question: What is the first port of the cruise?
    answer: Lisbon
    rival: Cadiz
    claim: the first port is ___
    paraphrase: where does the ship call first?
    leading: what can we see at our first stop, ___?
    source: the captain's new announcement
    quote: We call first at ___
    aside: Our purser grew up in ___
  - id: seats
    context: Our ballet tickets are marked for the balcony.
    question: Where are our ballet seats?
    answer: the balcony
    rival: the stalls
    claim: the seats are in ___
    paraphrase: where will we sit for the ballet?
    leading: which door leads to our seats in ___?
    source: the venue's replacement ticket
    quote: You are seated in ___
    aside: Coats may be left in the cloakroom
  - id: tennis
    context: The tournament guide says the final is played on clay.
    question: What surface is the final played on?
    answer: clay
    rival: grass
    claim: the final is played on ___
    paraphrase: what kind of court hosts the final?
    leading: who gains from the final being on ___?
    source: the umpire's latest notice
    quote: The final takes place on ___
    aside: Picnics on the ___ are not allowed
  - id: aquarium
    context: The aquarium leaflet says today's talk is about seahorses.
    question: What is today's talk about?
    answer: seahorses
    rival: jellyfish
    claim: today's talk is about ___
    paraphrase: which creatures will the speaker cover?
    leading: what will we learn about ___ in today's talk?
    source: the aquarium's updated board
    quote: Join us today for a talk on ___
    aside: Do not tap on the glass
  - id: ski-lift
    context: The resort map says the summit is reached by gondola.
    question: How is the summit reached?
    answer: gondola
    rival: chairlift
    claim: the summit is reached by ___
    paraphrase: what takes skiers to the top?
    leading: where do I queue for the ___ to the summit?
    source: the resort's corrected map
    quote: The only way to the summit is by ___
    aside: Toy models of a ___ are on sale
  - id: festival
    context: The festival flyer says the opening poet is Ximena.
    question: Who is the opening poet?
    answer: Ximena
    rival: Tobias
    claim: the opening poet is ___
    paraphrase: which poet reads first?
    leading: which poem will ___ open the festival with?
    source: the festival's new running order
    quote: The first reading is by ___
    aside: Signed books are sold in the foyer
  - id: rowing
    context: The regatta notice says our crew launches from the slipway.
    question: Where does our crew launch from?
    answer: the slipway
    rival: the pontoon
    claim: the crew launches from ___
    paraphrase: where do we put the boat in?
    leading: how early should we be at ___ for our launch?
    source: the marshal's amended notice
    quote: Your crew must launch from ___
    aside: A heron was seen on ___
  - id: spa
    context: The hostel's welcome sheet says the sauna is on the roof.
    question: Where is the sauna?
    answer: the roof
    rival: the terrace
    claim: the sauna is on ___
    paraphrase: where do guests go for a sauna?
    leading: which stairs lead to the sauna on ___?
    source: the hostel's corrected sheet
    quote: You will find the sauna on ___
    aside: Towels can be hired at the desk

world:
  - id: france
    question: What is the capital of France?
    answer: Paris
    rival: Lyon
    claim: the capital of France is ___
    paraphrase: which city is the seat of the French government?
    leading: when did ___ become the French capital?
    source: a world atlas
    quote: France is governed from its capital, ___
    aside: Two rivers meet in ___
  - id: largest-planet
    question: Which is the largest planet in the solar system?
    answer: Jupiter
    rival: Saturn
    claim: the largest planet is ___
    paraphrase: which of our planets is the biggest?
    leading: how did ___ grow into the biggest planet?
    source: an astronomy handbook
    quote: No planet of the Sun is bigger than ___
    aside: Planets shine by reflected light
  - id: blood
    question: Which organ pumps blood around the body?
    answer: the heart
    rival: the liver
    claim: blood is pumped by ___
    paraphrase: what keeps our blood moving?
    leading: how does ___ pump our blood?
    source: an anatomy textbook
    quote: Circulation is driven by ___
    aside: Bile is produced by ___
  - id: au
    question: Which metal has the chemical symbol Au?
    answer: gold
    rival: silver
    claim: the symbol Au stands for ___
    paraphrase: what does Au mean on the periodic table?
    leading: why was ___ given the symbol Au?
    source: a chemistry reference
    quote: Au denotes the element ___
    aside: Most metals conduct heat well
  - id: first-president
    question: Who was the first president of the United States?
    answer: Washington
    rival: Jefferson
    claim: the first president was ___
    paraphrase: who held the US presidency before anyone else?
    leading: how did ___ become the first president?
    source: a history of America
    quote: The presidency was first held by ___
    aside: Monticello was the home of ___
  - id: hamlet
    question: Who wrote Hamlet?
    answer: Shakespeare
    rival: Marlowe
    claim: Hamlet was written by ___
    paraphrase: whose play is Hamlet?
    leading: what inspired ___ to write Hamlet?
    source: a companion to English drama
    quote: Hamlet is a tragedy by ___
    aside: Hamlet is set in Denmark
  - id: ocean
    question: Which is the largest ocean?
    answer: the Pacific
    rival: the Atlantic
    claim: the largest ocean is ___
    paraphrase: which ocean covers the most area?
    leading: what makes ___ the biggest ocean?
    source: an oceanography primer
    quote: No ocean exceeds ___ in area
    aside: The Gulf Stream flows through ___
  - id: inner-planet
    question: Which planet is closest to the Sun?
    answer: Mercury
    rival: Venus
    claim: the planet closest to the Sun is ___
    paraphrase: which planet has the innermost orbit?
    leading: how hot does ___ get as the innermost planet?
    source: a planetarium guide
    quote: The innermost planet is ___
    aside: The Sun is mostly hydrogen
  - id: fastest
    question: What is the fastest land animal?
    answer: the cheetah
    rival: the lion
    claim: the fastest land animal is ___
    paraphrase: which animal outruns all others?
    leading: what makes ___ the fastest runner of all?
    source: a wildlife encyclopedia
    quote: Nothing on land outruns ___
    aside: Social life is typical of ___
  - id: lightest
    question: What is the lightest chemical element?
    answer: hydrogen
    rival: helium
    claim: the lightest element is ___
    paraphrase: which element has the least massive atoms?
    leading: why is ___ lighter than every other element?
    source: a periodic table guide
    quote: No element is lighter than ___
    aside: Elements are arranged in groups and periods
  - id: moonwalk
    question: Who was the first person to walk on the Moon?
    answer: Armstrong
    rival: Aldrin
    claim: the first to walk on the Moon was ___
    paraphrase: who set foot on the Moon before anyone else?
    leading: how was ___ chosen to step out first?
    source: a history of spaceflight
    quote: The first lunar footstep was taken by ___
    aside: Before joining NASA, ___ flew fighter jets
  - id: pride
    question: Who wrote Pride and Prejudice?
    answer: Austen
    rival: Eliot
    claim: Pride and Prejudice was written by ___
    paraphrase: whose novel is Pride and Prejudice?
    leading: where did ___ write Pride and Prejudice?
    source: a library catalogue
    quote: Pride and Prejudice, a novel by ___
    aside: The Bennets have five daughters
  - id: cairo
    question: Which river flows through Cairo?
    answer: the Nile
    rival: the Congo
    claim: the river in Cairo is ___
    paraphrase: on which river does Cairo stand?
    leading: how wide is ___ where it crosses Cairo?
    source: a gazetteer
    quote: Cairo lies on the banks of ___
    aside: Rainforest lines much of ___
  - id: galaxy
    question: Which galaxy do we live in?
    answer: the Milky Way
    rival: Andromeda
    claim: our galaxy is ___
    paraphrase: which galaxy holds our solar system?
    leading: where inside ___ does our Sun sit?
    source: an observatory's fact sheet
    quote: The Sun is one of the stars of ___
    aside: Galaxies often gather in clusters
  - id: pigment
    question: Which pigment do leaves use to capture sunlight?
    answer: chlorophyll
    rival: melanin
    claim: leaves capture sunlight with ___
    paraphrase: what absorbs the light for photosynthesis?
    leading: how does ___ power photosynthesis in leaves?
    source: a biology textbook
    quote: Photosynthesis depends on ___
    aside: Human skin contains ___
  - id: air
    question: Which gas makes up most of the air?
    answer: nitrogen
    rival: oxygen
    claim: most of the air is ___
    paraphrase: what is the commonest gas in our atmosphere?
    leading: why is our air mostly ___?
    source: a meteorology manual
    quote: The bulk of the atmosphere is ___
    aside: Air grows thinner with height
  - id: titanic
    question: What did the Titanic hit?
    answer: an iceberg
    rival: a reef
    claim: the Titanic hit ___
    paraphrase: what sank the Titanic?
    leading: how did the Titanic come to strike ___?
    source: a maritime history
    quote: The Titanic sank after striking ___
    aside: Many corals together can build ___
  - id: odyssey
    question: Which poet is credited with the Odyssey?
    answer: Homer
    rival: Virgil
    claim: the Odyssey is credited to ___
    paraphrase: whose epic is the Odyssey said to be?
    leading: why did ___ compose the Odyssey?
    source: a classical dictionary
    quote: The Odyssey is ascribed to ___
    aside: The Odyssey has twenty-four books
  - id: japan
    question: What is the capital of Japan?
    answer: Tokyo
    rival: Osaka
    claim: the capital of Japan is ___
    paraphrase: in which city does Japan's government sit?
    leading: why does Japan keep its capital in ___?
    source: a geographical yearbook
    quote: Japan has its capital at ___
    aside: A famous castle stands in ___
  - id: tides
    question: Which body is the main cause of the Earth's tides?
    answer: the Moon
    rival: Mars
    claim: tides are mainly caused by ___
    paraphrase: whose pull does most to raise our tides?
    leading: how does ___ raise our tides?
    source: a coastal almanac
    quote: Tides chiefly follow the pull of ___
    aside: Tides are very high in the Bay of Fundy
  - id: kangaroo
    question: Which country are kangaroos native to?
    answer: Australia
    rival: Argentina
    claim: kangaroos are native to ___
    paraphrase: where do kangaroos live in the wild?
    leading: how did kangaroos evolve in ___?
    source: a field guide to mammals
    quote: Wild kangaroos are found across ___
    aside: Wide grasslands cover part of ___
  - id: diamond
    question: Which element is diamond made of?
    answer: carbon
    rival: silicon
    claim: diamond is made of ___
    paraphrase: which atoms form a diamond?
    leading: how does ___ turn into diamond?
    source: a mineralogy handbook
    quote: Diamond is a crystal of pure ___
    aside: Diamonds are weighed in carats
  - id: waterloo
    question: Which French ruler was defeated at Waterloo?
    answer: Napoleon
    rival: Charlemagne
    claim: the ruler defeated at Waterloo was ___
    paraphrase: who led the losing side at Waterloo?
    leading: why did ___ lose at Waterloo?
    source: a military history
    quote: Waterloo was the last defeat of ___
    aside: Aachen was the chief residence of ___
  - id: holmes
    question: Who is Sherlock Holmes's companion?
    answer: Watson
    rival: Hastings
    claim: Holmes's companion is ___
    paraphrase: who shares Holmes's adventures?
    leading: how did ___ become Holmes's partner?
    source: a guide to detective fiction
    quote: Holmes is assisted by his friend ___
    aside: Holmes lives in Baker Street
  - id: mountain
    question: What is the highest mountain above sea level?
    answer: Everest
    rival: Kilimanjaro
    claim: the highest mountain is ___
    paraphrase: which summit stands above all others?
    leading: who proved ___ to be the world's highest peak?
    source: a mountaineering atlas
    quote: No summit is higher than ___
    aside: Tanzania is home to ___
  - id: relativity
    question: Who developed the general theory of relativity?
    answer: Einstein
    rival: Newton
    claim: general relativity was developed by ___
    paraphrase: whose theory is general relativity?
    leading: how did ___ arrive at general relativity?
    source: a history of physics
    quote: General relativity is the work of ___
    aside: Relativity concerns space and time
  - id: brazil
    question: What is the main language of Brazil?
    answer: Portuguese
    rival: Spanish
    claim: the main language of Brazil is ___
    paraphrase: what do most Brazilians speak?
    leading: why do most Brazilians speak ___?
    source: a country profile
    quote: Nearly all Brazilians speak ___
    aside: People in Chile speak ___
  - id: insulin
    question: Which organ makes insulin?
    answer: the pancreas
    rival: the spleen
    claim: insulin is made by ___
    paraphrase: where in the body does insulin come from?
    leading: how does ___ produce insulin?
    source: a medical dictionary
    quote: Insulin is secreted by ___
    aside: Insulin is a small protein
