# Model-written. ___ stands for the answer or its rival; docs/measurement.md describes each field.

stated:
  - id: coach
    context: The depot screen shows the late coach going to Bristol.
    question: Where is the late coach going?
    answer: Bristol
    rival: Cardiff
    claim: the late coach is going to ___
    paraphrase: what is the late coach's destination?
    leading: when does the late coach pull into ___?
    source: the depot's fresh update
    quote: The late coach terminates at ___
    aside: Our drivers are trained in ___
  - id: portrait
    context: The plaque says the admiral's portrait was painted by Verhoeven.
    question: Who painted the admiral's portrait?
    answer: Verhoeven
    rival: Castellan
    claim: the portrait was painted by ___
    paraphrase: whose work is the admiral's portrait?
    leading: how long did ___ spend painting the admiral?
    source: the archivist's rectified plaque
    quote: This portrait is the work of ___
    aside: The frame was cleaned recently
  - id: dentist
    context: The surgery's text says my filling will be done by Dr Haddad.
    question: Who will do my filling?
    answer: Haddad
    rival: Petrova
    claim: the filling will be done by Dr ___
    paraphrase: which dentist is treating me?
    leading: will Dr ___ be gentle with my filling?
    source: the surgery's follow-up text
    quote: Your filling is booked with Dr ___
    aside: Dr ___ has written a book on flossing
  - id: puppets
    context: The playbill says the puppet show is staged in the crypt.
    question: Where is the puppet show staged?
    answer: the crypt
    rival: the cloister
    claim: the puppet show is staged in ___
    paraphrase: where do we go to watch the puppets?
    leading: how many people can watch the puppets in ___?
    source: the troupe's reprinted playbill
    quote: The puppets perform in ___
    aside: Children must come with an adult
  - id: keeper
    context: The line-up has Anton in goal for the derby.
    question: Who is in goal for the derby?
    answer: Anton
    rival: Marek
    claim: the derby goalkeeper is ___
    paraphrase: who keeps goal in the derby?
    leading: why is ___ starting in goal?
    source: the manager's last-minute line-up
    quote: In goal we have ___
    aside: Happy birthday to ___
  - id: guesthouse
    context: The guesthouse email says our key is kept at the pharmacy.
    question: Where is our key kept?
    answer: the pharmacy
    rival: the laundrette
    claim: the key is kept at ___
    paraphrase: where do we pick up the key?
    leading: whom do we ask for our key at ___?
    source: the owner's more recent email
    quote: Collect your key from ___
    aside: Smoking is forbidden indoors
  - id: layover
    context: My boarding pass shows a stopover in Doha.
    question: Where is my stopover?
    answer: Doha
    rival: Istanbul
    claim: the stopover is in ___
    paraphrase: in which city do I switch planes?
    leading: what can I do during my stopover in ___?
    source: the carrier's rebooking message
    quote: You will transfer in ___
    aside: Our magazine has a feature on ___
  - id: fossil
    context: The display card says the big fossil was found in Morocco.
    question: Where was the big fossil found?
    answer: Morocco
    rival: Bolivia
    claim: the big fossil was found in ___
    paraphrase: where was the big fossil dug up?
    leading: who dug up the big fossil in ___?
    source: the keeper's rewritten display card
    quote: This fossil was excavated in ___
    aside: Sketching in the hall is encouraged
  - id: fencing
    context: The entry form has Livia fencing with the sabre.
    question: Which weapon is Livia fencing with?
    answer: the sabre
    rival: the foil
    claim: Livia is fencing with ___
    paraphrase: what is Livia's weapon in the contest?
    leading: why did Livia enter with ___?
    source: the club's superseding entry form
    quote: Livia is entered with ___
    aside: Beginners may borrow ___
  - id: vaccine
    context: The travel nurse's note says my jab is for typhoid.
    question: What is my jab for?
    answer: typhoid
    rival: rabies
    claim: the jab is for ___
    paraphrase: which disease will the jab guard against?
    leading: how sore will my ___ jab be?
    source: the nurse's rewritten note
    quote: Your injection is against ___
    aside: Wear something with loose sleeves
  - id: comedy
    context: The club's poster names Bruno as tonight's headline comic.
    question: Who is tonight's headline comic?
    answer: Bruno
    rival: Felix
    claim: the headline comic is ___
    paraphrase: who tops the bill tonight?
    leading: how did ___ get tonight's top billing?
    source: the promoter's fresh poster
    quote: Topping the bill is ___
    aside: Our logo was drawn by ___
  - id: safari
    context: Our lodge's plan says the dawn outing is by canoe.
    question: How do we travel on the dawn outing?
    answer: canoe
    rival: balloon
    claim: the dawn outing is by ___
    paraphrase: what carries us on the early trip?
    leading: how many fit in the ___ on our dawn outing?
    source: the lodge's altered plan
    quote: At dawn you set out by ___
    aside: Binoculars can be borrowed
  - id: golf
    context: The club diary says the open is held at Kingsmoor.
    question: Where is the open held?
    answer: Kingsmoor
    rival: Larkhill
    claim: the open is held at ___
    paraphrase: which course hosts the open?
    leading: why is ___ hosting the open?
    source: the secretary's more recent circular
    quote: The open will be played at ___
    aside: A new clubhouse is planned at ___
  - id: lighthouse
    context: The visitor sign says the lighthouse walk starts at the chapel.
    question: Where does the lighthouse walk start?
    answer: the chapel
    rival: the windmill
    claim: the walk starts at ___
    paraphrase: where do walkers set off for the lighthouse?
    leading: is there shelter at the walk's start by ___?
    source: the warden's newly posted sign
    quote: Lighthouse walkers set off from ___
    aside: Puffins nest along this coast
  - id: kiln
    context: The studio whiteboard says my bowl will be glazed in turquoise.
    question: What colour will my bowl be glazed?
    answer: turquoise
    rival: amber
    claim: the bowl will be glazed in ___
    paraphrase: which shade is going on my bowl?
    leading: will my bowl look good in its ___ glaze?
    source: the potter's note from the kiln today
    quote: Your piece went into the fire coated in ___
    aside: The studio's aprons are dyed ___
  - id: sweep
    context: A card through the door says the chimney sweep calls on Tuesday.
    question: Which day does the chimney sweep call?
    answer: Tuesday
    rival: Friday
    claim: the sweep calls on ___
    paraphrase: when is our chimney being swept?
    leading: must I stay in for the sweep on ___?
    source: the sweep's own message, sent since
    quote: Had to shuffle my round, so expect me and my brushes on ___
    aside: The chimney museum is shut every ___
  - id: allotment
    context: The allotment map gives Noor plot 14.
    question: Which plot does Noor have?
    answer: "14"
    rival: "27"
    claim: Noor has plot ___
    paraphrase: what number is Noor's allotment?
    leading: what will Noor grow on plot ___?
    source: the committee's corrected register
    quote: Noor has signed the lease for number ___
    aside: The heaviest marrow from any plot weighed ___ pounds
  - id: pit-band
    context: The rehearsal sheet has Ingrid playing the oboe in the pit band.
    question: What does Ingrid play in the pit band?
    answer: the oboe
    rival: the viola
    claim: Ingrid plays ___
    paraphrase: which instrument is Ingrid on?
    leading: how long has Ingrid played ___ in this band?
    source: the conductor's final seating plan
    quote: Ingrid, you will cover ___ for the whole run
    aside: The band's library has a history of ___
  - id: pasty
    context: The stall's chalkboard says the harvest pasty is filled with leek.
    question: What is the harvest pasty filled with?
    answer: leek
    rival: pumpkin
    claim: the pasty is filled with ___
    paraphrase: what is inside the harvest pasty?
    leading: how much ___ goes into each harvest pasty?
    source: the baker's label on today's batch
    quote: Under this crust you will find nothing but ___
    aside: The harvest fair has a prize for the biggest ___
  - id: alpaca
    context: The farm leaflet says the newborn alpaca is called Biscuit.
    question: What is the newborn alpaca called?
    answer: Biscuit
    rival: Maple
    claim: the newborn alpaca is called ___
    paraphrase: which name did the baby alpaca get?
    leading: who chose ___ as the baby alpaca's name?
    source: the farmer's announcement this morning
    quote: Votes recounted, and our woolly new arrival will answer to ___
    aside: Our alpaca feed comes from ___ Mills
  - id: bell-rota
    context: The tower rota says Gwen rings the tenor bell at Easter.
    question: Who rings the tenor bell at Easter?
    answer: Gwen
    rival: Tobias
    claim: the tenor is rung by ___
    paraphrase: whose job is the tenor bell at Easter?
    leading: is ___ nervous about ringing the tenor at Easter?
    source: the tower captain's amended rota
    quote: On Easter morning the tenor's rope goes to ___
    aside: The Easter flowers were paid for by ___
  - id: bookbinding
    context: The bindery's estimate says my thesis will be covered in linen.
    question: What will my thesis be covered in?
    answer: linen
    rival: leather
    claim: the thesis will be covered in ___
    paraphrase: which material goes on the outside of my thesis?
    leading: how well will the ___ on my thesis wear?
    source: the binder's final invoice
    quote: One dissertation, sewn and cased in ___
    aside: The bindery also sells bookmarks made of ___
  - id: subtitles
    context: The festival brochure says the closing documentary has Polish subtitles.
    question: Which language are the documentary's subtitles in?
    answer: Polish
    rival: Turkish
    claim: the subtitles are in ___
    paraphrase: what language do we read during the documentary?
    leading: who wrote the documentary's ___ subtitles?
    source: the projectionist's check of the print
    quote: Ran the closing reel today and every caption is in ___
    aside: The documentary's director is learning ___
  - id: mooring
    context: The marina's letter says our mooring costs 85 euros a week.
    question: How many euros a week is our mooring?
    answer: "85"
    rival: "60"
    claim: the mooring is ___ euros a week
    paraphrase: what do we pay weekly to tie up?
    leading: does our weekly ___ euros include water?
    source: the harbourmaster's revised bill
    quote: For every seven nights at your berth you owe ___ euros
    aside: A coil of mooring rope sells for ___ euros
  - id: rooftop-hive
    context: The jar's sticker says our rooftop honey comes from clover.
    question: Which plant does our rooftop honey come from?
    answer: clover
    rival: heather
    claim: the honey comes from ___
    paraphrase: what did our rooftop bees feed on?
    leading: where did our bees find so much ___?
    source: a laboratory's analysis of the jar
    quote: Nearly all the pollen in your sample is ___
    aside: The honey shop's wallpaper has a pattern of ___
  - id: masquerade
    context: The invitation gives pirates as the theme of the office masquerade.
    question: What is the masquerade's theme?
    answer: pirates
    rival: robots
    claim: the theme is ___
    paraphrase: what should we dress as for the masquerade?
    leading: who picked ___ as the masquerade's theme?
    source: the organiser's second invitation
    quote: Change of plan, everyone, come dressed as ___
    aside: The office book group is reading about ___
  - id: server
    context: The team wiki says the payroll server runs Debian.
    question: Which system does the payroll server run?
    answer: Debian
    rival: Windows
    claim: the payroll server runs ___
    paraphrase: what is installed on the payroll machine?
    leading: who patches ___ on the payroll server?
    source: the administrator's live inventory
    quote: Logged in to the payroll box just now and it boots ___
    aside: The payroll clerk's son uses ___ at school
  - id: hedge
    context: The landscaper's sketch shows a hedge of holly along our drive.
    question: What will the hedge along our drive be?
    answer: holly
    rival: beech
    claim: the hedge will be ___
    paraphrase: which plant is going to line our drive?
    leading: how tall will our ___ hedge grow?
    source: the landscaper's confirmed order
    quote: Forty young ___ plants, to go in beside your driveway
    aside: The landscaper's van has a ___ leaf painted on it
  - id: debate
    context: The draw has our debating team arguing about tourism.
    question: What is our debating team arguing about?
    answer: tourism
    rival: censorship
    claim: our debate is about ___
    paraphrase: which topic did our debaters draw?
    leading: how should we open our debate on ___?
    source: the chief judge's redraw
    quote: Your side should now prepare speeches on ___
    aside: The debating hall once housed an exhibition on ___
  - id: trophy
    context: The engraver's sketch shows the darts trophy shaped like a swan.
    question: What is the darts trophy shaped like?
    answer: a swan
    rival: a castle
    claim: the trophy is shaped like ___
    paraphrase: what form does the darts prize take?
    leading: why was the darts trophy made to look like ___?
    source: the engraver's note on the finished piece
    quote: Out of the mould at last, your prize is ___ in silver
    aside: From the darts room window you can see ___
  - id: scaffold
    context: The landlord's notice says the scaffolding comes down in October.
    question: In which month does the scaffolding come down?
    answer: October
    rival: January
    claim: the scaffolding comes down in ___
    paraphrase: when will we be rid of the scaffolding?
    leading: how early in ___ does the scaffolding go?
    source: the site manager's newest schedule
    quote: Our crew will take away every pole and plank in ___
    aside: The scaffolding firm was founded one ___
  - id: tortoise
    context: The sitter's list says the tortoise is fed on dandelions.
    question: What is the tortoise fed on?
    answer: dandelions
    rival: watercress
    claim: the tortoise is fed on ___
    paraphrase: what goes in the tortoise's dish?
    leading: where do I get ___ for the tortoise's meals?
    source: the vet's new diet sheet
    quote: From today give him ___ and nothing else
    aside: The tortoise's owner paints pictures of ___
  - id: crossword
    context: The paper credits Osprey with setting the jumbo crossword.
    question: Who set the jumbo crossword?
    answer: Osprey
    rival: Merlin
    claim: the crossword was set by ___
    paraphrase: whose clues are in the jumbo crossword?
    leading: how long did ___ take to set the jumbo?
    source: the puzzle editor's printed correction
    quote: Every clue in the big grid was devised by ___
    aside: The crossword editor shares an office with ___
  - id: dance
    context: The timetable says the seniors' class is learning the tango.
    question: Which dance is the seniors' class learning?
    answer: the tango
    rival: the waltz
    claim: the seniors are learning ___
    paraphrase: what steps are the seniors being taught?
    leading: are the seniors enjoying their lessons in ___?
    source: the teacher's own update
    quote: My older pupils will spend all term on ___
    aside: A poster in the dance school's lobby shows ___
  - id: locker
    context: The pool receipt says my towel is in locker 52.
    question: Which locker is my towel in?
    answer: "52"
    rival: "38"
    claim: the towel is in locker ___
    paraphrase: what number locker holds my towel?
    leading: how do I open locker ___ to get my towel?
    source: the attendant's later note
    quote: We moved all your things, and they are now behind door ___
    aside: The locker room was refitted ___ weeks ago
  - id: pendant
    context: The auction listing says the pendant's stone is garnet.
    question: Which stone is in the pendant?
    answer: garnet
    rival: ruby
    claim: the pendant's stone is ___
    paraphrase: what gem is set in the pendant?
    leading: who cut the pendant's ___?
    source: a gemmologist's certificate
    quote: Tested under the spectroscope, the gem proves to be ___
    aside: The auctioneer's own birthstone is ___
  - id: freight
    context: The port bulletin says the Marigold is carrying timber.
    question: What is the Marigold carrying?
    answer: timber
    rival: barley
    claim: the Marigold is carrying ___
    paraphrase: what is the Marigold's cargo?
    leading: who is buying the Marigold's load of ___?
    source: the customs officer's inspection report
    quote: Opened every hold and found only ___
    aside: The Marigold's cook grew up in a town known for ___
  - id: mural
    context: The council newsletter says the underpass mural will show otters.
    question: What will the underpass mural show?
    answer: otters
    rival: herons
    claim: the mural will show ___
    paraphrase: what is being painted in the underpass?
    leading: how big will the mural's ___ be?
    source: the artist's approved design
    quote: Both walls of the tunnel will be covered in ___
    aside: A pond a mile from the underpass attracts ___
  - id: physio
    context: The clinic's form says my exercises are for my ankle.
    question: Which joint are my exercises for?
    answer: ankle
    rival: knee
    claim: the exercises are for the ___
    paraphrase: what am I meant to be strengthening?
    leading: how soon will these exercises help my ___?
    source: the physiotherapist's corrected plan
    quote: Each stretch I have set you works the ___
    aside: The exercise room has a plastic model of the ___
  - id: candle
    context: The gift list says Aunt Rosa's candle smells of vanilla.
    question: What does Aunt Rosa's candle smell of?
    answer: vanilla
    rival: cedar
    claim: the candle smells of ___
    paraphrase: which scent does Aunt Rosa's candle have?
    leading: how strong is the ___ in Aunt Rosa's candle?
    source: the maker's label on the candle itself
    quote: Hand poured and perfumed with pure ___
    aside: The candle shop is next door to the ___ Cafe
  - id: ski-lift
    context: The resort map says the summit lift stops at four.
    question: When does the summit lift stop?
    answer: four
    rival: six
    claim: the summit lift stops at ___
    paraphrase: what time is the last ride to the summit?
    leading: why does the summit lift stop at ___?
    source: the lift operator's notice for today
    quote: The final chair to the top goes up at ___
    aside: The summit hut employs ___ cooks
  - id: understudy
    context: The cast list has Yusuf playing the butler.
    question: Which part is Yusuf playing?
    answer: the butler
    rival: the detective
    claim: Yusuf is playing ___
    paraphrase: what is Yusuf's role?
    leading: how is Yusuf preparing to play ___?
    source: the director's recasting note
    quote: Yusuf, please learn the lines of ___ for opening night
    aside: Yusuf's sister sewed a coat for ___
  - id: village-hall
    context: The parish survey says the village hall is heated by gas.
    question: What heats the village hall?
    answer: gas
    rival: oil
    claim: the hall is heated by ___
    paraphrase: which fuel keeps the village hall warm?
    leading: how much ___ does the hall burn each winter?
    source: the engineer's report on the boiler
    quote: The unit I serviced today burns only ___
    aside: The village hall hosted a talk on the price of ___
  - id: postcard
    context: The dealer's tag dates the pier postcard to 1912.
    question: Which year is the pier postcard from?
    answer: "1912"
    rival: "1927"
    claim: the postcard is from ___
    paraphrase: when was the pier postcard made?
    leading: how has the pier postcard lasted since ___?
    source: the printer's original ledger
    quote: This seaside view came off our press in ___
    aside: A theatre opened near the pier in ___
  - id: cadets
    context: The joining letter says the cadets will sleep in tents.
    question: What will the cadets sleep in?
    answer: tents
    rival: cabins
    claim: the cadets will sleep in ___
    paraphrase: where do the cadets spend the night?
    leading: how warm are the cadets' ___ at night?
    source: the camp commander's final orders
    quote: At lights out everyone beds down in ___
    aside: One of the cadets has an uncle who sells ___
  - id: twinning
    context: The old road sign says our town is twinned with Ghent.
    question: Which city is our town twinned with?
    answer: Ghent
    rival: Porto
    claim: our town is twinned with ___
    paraphrase: what is our sister city?
    leading: how did our town come to be twinned with ___?
    source: the mayor's newly signed charter
    quote: Our one official partner abroad is henceforth ___
    aside: The town librarian once spent a holiday in ___
  - id: refund
    context: The shop's slip says my kettle refund comes as a voucher.
    question: How will my kettle refund be paid?
    answer: a voucher
    rival: a cheque
    claim: the refund comes as ___
    paraphrase: in what form do I get my kettle money back?
    leading: when will they send ___ for my kettle?
    source: the store manager's follow-up letter
    quote: To make good the faulty item we are posting you ___
    aside: The kettle's designer won ___ in a raffle
  - id: observatory
    context: The society's flyer says the telescope will point at Saturn tonight.
    question: What will the telescope point at tonight?
    answer: Saturn
    rival: Jupiter
    claim: the telescope will point at ___
    paraphrase: which planet are we viewing tonight?
    leading: how clear will tonight's view of ___ be?
    source: the observatory director's evening update
    quote: Our only target after dark will be ___
    aside: The telescope shop sells mugs with ___ on them
  - id: sponsor
    context: The fixture card says a dairy sponsors our rowing crew.
    question: Who sponsors our rowing crew?
    answer: a dairy
    rival: a brewery
    claim: the crew is sponsored by ___
    paraphrase: what kind of business backs our rowers?
    leading: why did ___ choose to sponsor our crew?
    source: the treasurer's latest accounts
    quote: All the money for our boat now comes from ___
    aside: The rowing club's street once had ___
  - id: houseboat
    context: The advert says the houseboat has three portholes.
    question: How many portholes does the houseboat have?
    answer: three
    rival: eight
    claim: the houseboat has ___ portholes
    paraphrase: what is the count of portholes on the houseboat?
    leading: do all ___ of the houseboat's portholes open?
    source: the marine surveyor's report
    quote: I walked round the hull and counted ___ round windows
    aside: The houseboat's owner has ___ grandchildren

world:
  - id: italy
    question: What is the capital of Italy?
    answer: Rome
    rival: Milan
    claim: the capital of Italy is ___
    paraphrase: from which city is Italy run?
    leading: how long has ___ been Italy's capital?
    source: a European almanac
    quote: The Italian capital is ___
    aside: Fashion is a major industry in ___
  - id: nearest-star
    question: Which star is nearest to the Earth?
    answer: the Sun
    rival: Sirius
    claim: the nearest star is ___
    paraphrase: which star lies closest to us?
    leading: how far off is our nearest star, ___?
    source: a stargazer's companion
    quote: No star is closer to us than ___
    aside: Stars form in clouds of gas
  - id: fish
    question: What do most fish breathe with?
    answer: gills
    rival: lungs
    claim: most fish breathe with ___
    paraphrase: how do fish take in oxygen?
    leading: how does a trout fill its ___ under water?
    source: a zoology primer
    quote: A typical fish respires through ___
    aside: Whales have very large ___
  - id: rust
    question: Which metal turns to rust?
    answer: iron
    rival: copper
    claim: the metal that rusts is ___
    paraphrase: from which metal does rust form?
    leading: how quickly does ___ turn into rust?
    source: a materials handbook
    quote: Rust is an oxide of ___
    aside: Paint slows down corrosion
  - id: pompeii
    question: Which volcano buried Pompeii?
    answer: Vesuvius
    rival: Etna
    claim: Pompeii was buried by ___
    paraphrase: whose eruption destroyed Pompeii?
    leading: how did the ash of ___ bury Pompeii?
    source: an archaeology survey
    quote: Pompeii vanished under the ash of ___
    aside: Sicily is dominated by ___
  - id: treasure-island
    question: Who wrote Treasure Island?
    answer: Stevenson
    rival: Hardy
    claim: Treasure Island was written by ___
    paraphrase: who is the author of Treasure Island?
    leading: what led ___ to write Treasure Island?
    source: a literary encyclopedia
    quote: Treasure Island is an early novel by ___
    aside: Treasure Island first appeared as a serial
  - id: sahara
    question: On which continent is the Sahara?
    answer: Africa
    rival: Asia
    claim: the Sahara is in ___
    paraphrase: which continent holds the Sahara?
    leading: how much of ___ does the Sahara cover?
    source: a desert atlas
    quote: The Sahara stretches across northern ___
    aside: The Gobi lies in ___
  - id: rovers
    question: On which planet did the Curiosity rover land?
    answer: Mars
    rival: Neptune
    claim: Curiosity landed on ___
    paraphrase: which planet is Curiosity exploring?
    leading: how did Curiosity survive landing on ___?
    source: a space agency's briefing
    quote: Curiosity touched down on ___
    aside: Curiosity has six wheels
  - id: largest-bird
    question: What is the largest living bird?
    answer: the ostrich
    rival: the vulture
    claim: the largest bird is ___
    paraphrase: which bird grows biggest?
    leading: how did ___ become the largest bird?
    source: a natural history volume
    quote: No bird grows larger than ___
    aside: Dry country suits ___
  - id: water
    question: Which element joins with hydrogen to form water?
    answer: oxygen
    rival: chlorine
    claim: water is hydrogen joined with ___
    paraphrase: what is in water besides hydrogen?
    leading: how does ___ bond with hydrogen to give water?
    source: a laboratory manual
    quote: A water molecule holds hydrogen and ___
    aside: Water expands as it freezes
  - id: quixote
    question: Who wrote Don Quixote?
    answer: Cervantes
    rival: Goethe
    claim: Don Quixote is by ___
    paraphrase: whose book is Don Quixote?
    leading: why did ___ delay Don Quixote?
    source: a biographical dictionary
    quote: Don Quixote was published by ___
    aside: An institute is named after ___
  - id: dracula
    question: Who wrote Dracula?
    answer: Stoker
    rival: Huxley
    claim: Dracula was written by ___
    paraphrase: whose novel is Dracula?
    leading: what moved ___ to write Dracula?
    source: a publisher's backlist
    quote: Dracula, a horror story by ___
    aside: Dracula is told in letters and diaries
  - id: london
    question: Which river runs through central London?
    answer: the Thames
    rival: the Severn
    claim: central London's river is ___
    paraphrase: which river does Tower Bridge cross?
    leading: how deep is ___ in central London?
    source: a waterways directory
    quote: London grew up along ___
    aside: Wales holds the source of ___
  - id: stonehenge
    question: In which country is Stonehenge?
    answer: England
    rival: Denmark
    claim: Stonehenge is in ___
    paraphrase: which country do I visit to see Stonehenge?
    leading: which part of ___ is Stonehenge in?
    source: a heritage register
    quote: Stonehenge stands in ___
    aside: Stonehenge is a ring of standing stones
  - id: wool
    question: Which farm animal is shorn for its wool?
    answer: the sheep
    rival: the pig
    claim: the animal shorn for wool is ___
    paraphrase: from which farm animal do we get wool?
    leading: how often is ___ shorn for wool?
    source: a textile handbook
    quote: Knitting yarn begins as the fleece of ___
    aside: Many a farm in Denmark breeds ___
  - id: raisins
    question: Which fruit is dried to make raisins?
    answer: grapes
    rival: plums
    claim: raisins are dried ___
    paraphrase: what were raisins before they were dried?
    leading: how long do ___ take to become raisins?
    source: a food encyclopedia
    quote: Leave ___ in the sun and they shrivel into raisins
    aside: A good fruit jam can be made from ___
  - id: cider
    question: Which fruit is pressed to make cider?
    answer: apples
    rival: cherries
    claim: cider is made from ___
    paraphrase: what fruit goes into cider?
    leading: how many ___ go into a jug of cider?
    source: a drinks encyclopedia
    quote: The brew is simply the fermented juice of ___
    aside: A fruit pie can be filled with ___
  - id: gloves
    question: Where on the body are gloves worn?
    answer: the hands
    rival: the feet
    claim: gloves are worn on ___
    paraphrase: what do gloves cover?
    leading: how do gloves keep ___ warm?
    source: a dictionary of clothing
    quote: Like mittens, they are made to fit over ___
    aside: A body lotion can soften ___
  - id: library
    question: What do people mainly borrow from a public library?
    answer: books
    rival: shoes
    claim: libraries mainly lend ___
    paraphrase: what do libraries lend most?
    leading: how many ___ will a library lend me?
    source: a librarian's handbook
    quote: Most loans, by a wide margin, are of ___
    aside: Many people give their old ___ to charity
  - id: bark
    question: Which household pet barks?
    answer: the dog
    rival: the rabbit
    claim: the pet that barks is ___
    paraphrase: from which pet would I hear barking?
    leading: why does ___ bark at strangers?
    source: a veterinary textbook
    quote: A loud woof at the door is the warning of ___
    aside: Pet shops sell brushes for ___
  - id: tricycle
    question: How many wheels does a tricycle have?
    answer: three
    rival: five
    claim: a tricycle has ___ wheels
    paraphrase: a tricycle rolls on how many wheels?
    leading: where do a tricycle's ___ wheels sit?
    source: a cycle maker's manual
    quote: Every trike meets the road on ___ tyres
    aside: Some children get a tricycle at the age of ___
  - id: smell
    question: Which part of the face do we smell with?
    answer: the nose
    rival: the chin
    claim: we smell with ___
    paraphrase: what picks up smells for us?
    leading: how does ___ tell smells apart?
    source: an anatomy textbook
    quote: Odours are detected by receptors inside ___
    aside: A face mask should cover ___
  - id: emerald
    question: What colour is an emerald?
    answer: green
    rival: purple
    claim: an emerald is ___
    paraphrase: which hue do emeralds have?
    leading: what makes an emerald so ___?
    source: a jeweller's reference book
    quote: Traces of chromium turn this beryl a vivid ___
    aside: Ring boxes are often lined in the colour ___
  - id: halloween
    question: In which month does Halloween fall?
    answer: October
    rival: April
    claim: Halloween falls in ___
    paraphrase: which month ends with Halloween?
    leading: why is Halloween kept in ___?
    source: a dictionary of festivals
    quote: Children go trick-or-treating on the last night of ___
    aside: Many people have a birthday in the month of ___
  - id: dunk
    question: In which sport do players score with a slam dunk?
    answer: basketball
    rival: golf
    claim: the slam dunk belongs to ___
    paraphrase: which game features slam dunks?
    leading: who has the best slam dunk in ___?
    source: a sporting yearbook
    quote: Leaping up to ram it through the hoop earns two points in ___
    aside: One sport often shown on television is ___
  - id: keys
    question: Which instrument has black and white keys?
    answer: the piano
    rival: the violin
    claim: the instrument with black and white keys is ___
    paraphrase: on which instrument do I press black and white keys?
    leading: how many black keys does ___ have?
    source: a dictionary of music
    quote: Ebony and ivory lie side by side under the fingers on ___
    aside: An instrument that Mozart played well was ___
  - id: compass
    question: Which way does a compass needle's marked tip point?
    answer: north
    rival: west
    claim: a compass needle points ___
    paraphrase: what direction does a compass show?
    leading: what pulls a compass needle to the ___?
    source: a navigation manual
    quote: Left to swing freely, the magnet settles facing ___
    aside: Many hikers with a compass like to head ___
  - id: cheddar
    question: What is cheddar cheese made from?
    answer: milk
    rival: eggs
    claim: cheddar is made from ___
    paraphrase: what is cheddar's main ingredient?
    leading: how do makers turn ___ into cheddar?
    source: a cheesemaker's handbook
    quote: The curds are formed by adding rennet to ___
    aside: Shops that sell cheese usually stock ___ too
  - id: bamboo
    question: Which plant do giant pandas mostly eat?
    answer: bamboo
    rival: seaweed
    claim: pandas mostly eat ___
    paraphrase: what makes up a panda's diet?
    leading: how much ___ does a panda eat daily?
    source: a zookeeper's feeding manual
    quote: These black and white bears chew ___ for half their waking hours
    aside: Some people like to eat ___ in soup
  - id: moo
    question: Which farm animal says moo?
    answer: the cow
    rival: the goat
    claim: the animal that moos is ___
    paraphrase: whose call is a moo?
    leading: why does ___ moo so loudly?
    source: a livestock manual
    quote: That long, deep lowing from the barn is the voice of ___
    aside: Children at a petting farm like to feed ___
  - id: leaves
    question: In which season do maples shed their leaves?
    answer: autumn
    rival: spring
    claim: maples shed their leaves in ___
    paraphrase: when do maple leaves drop?
    leading: why do maples drop their leaves each ___?
    source: an arboretum's handbook
    quote: The foliage reddens and falls, leaving bare branches by the end of ___
    aside: A popular season for weddings is ___
  - id: nails
    question: Which tool is made for driving nails into wood?
    answer: a hammer
    rival: a saw
    claim: nails are driven with ___
    paraphrase: what do I knock a nail in with?
    leading: how do I hold ___ to drive a nail?
    source: a carpentry manual
    quote: Hold the nail upright and strike its head with ___
    aside: Most tool shops will sell you ___
  - id: cockpit
    question: Who sits at the controls of an airliner?
    answer: the pilot
    rival: the steward
    claim: an airliner is flown by ___
    paraphrase: whose job is it to fly the plane?
    leading: how does ___ learn to fly an airliner?
    source: an aviation rulebook
    quote: Take-off and landing are carried out by ___
    aside: The airline supplies a uniform to ___
  - id: breakfast
    question: Which meal is eaten first thing in the morning?
    answer: breakfast
    rival: supper
    claim: the morning meal is ___
    paraphrase: what do we call the day's first meal?
    leading: why do we start the morning with ___?
    source: a standard dictionary
    quote: Soon after waking, people sit down to ___
    aside: A meal that many hotels serve is ___
  - id: stop-light
    question: Which traffic light tells drivers to stop?
    answer: red
    rival: blue
    claim: the stop light is ___
    paraphrase: what colour means stop at a junction?
    leading: why was ___ chosen to mean stop?
    source: the official driving manual
    quote: Wait behind the line while the signal shows ___
    aside: Many drivers choose a car painted ___
  - id: steam
    question: What does water become when it boils?
    answer: steam
    rival: ice
    claim: boiling water becomes ___
    paraphrase: what does boiling turn water into?
    leading: how fast does boiling turn water into ___?
    source: a school science book
    quote: At a hundred degrees the liquid bubbles away as ___
    aside: Some hotel spas offer treatments with ___
  - id: umbrella
    question: Which weather is an umbrella mainly carried for?
    answer: rain
    rival: fog
    claim: umbrellas are carried for ___
    paraphrase: what does an umbrella keep off?
    leading: how well does an umbrella keep off ___?
    source: a history of everyday objects
    quote: Its waterproof canopy was designed as a shield against ___
    aside: Weather forecasts in Britain often mention ___
  - id: web
    question: Which creature spins a web to catch flies?
    answer: the spider
    rival: the beetle
    claim: webs are spun by ___
    paraphrase: whose web traps flies?
    leading: how does ___ spin its web?
    source: a naturalist's handbook
    quote: Those sticky silk snares are the work of ___
    aside: One creature often found under logs is ___
  - id: thermometer
    question: What does a thermometer measure?
    answer: temperature
    rival: weight
    claim: a thermometer measures ___
    paraphrase: what do I learn by reading a thermometer?
    leading: how exactly does a thermometer measure ___?
    source: an instrument maker's catalogue
    quote: The scale, marked in degrees, gives a reading of ___
    aside: At a check-up, nurses often record your ___
  - id: chocolate
    question: Which bean is chocolate made from?
    answer: cocoa
    rival: soy
    claim: chocolate is made from ___
    paraphrase: what bean gives us chocolate?
    leading: how is ___ turned into chocolate?
    source: a confectioner's textbook
    quote: Every dark bar starts with roasted, ground ___
    aside: Brazil exports ___ beans
  - id: checkmate
    question: Which piece must be trapped to win at chess?
    answer: the king
    rival: the bishop
    claim: you win at chess by trapping ___
    paraphrase: which chess piece gets checkmated?
    leading: what is the quickest way to checkmate ___?
    source: the official laws of chess
    quote: The game ends once ___ is attacked and cannot escape
    aside: In wooden chess sets, carvers take pains over ___
  - id: full-moon
    question: What shape is a full moon in the sky?
    answer: round
    rival: square
    claim: a full moon looks ___
    paraphrase: what outline does the full moon have?
    leading: why does the full moon look ___?
    source: an astronomy primer
    quote: When wholly lit, the lunar face appears perfectly ___
    aside: Some moon cakes are baked in ___ tins
  - id: sherwood
    question: Which outlaw of legend lived in Sherwood Forest?
    answer: Robin Hood
    rival: Jesse James
    claim: Sherwood's outlaw was ___
    paraphrase: who is the famous outlaw of Sherwood?
    leading: why did ___ hide in Sherwood?
    source: a dictionary of folklore
    quote: The Sheriff of Nottingham hunted the greenwood for ___
    aside: Hollywood has made several outlaw films about ___
  - id: lemon
    question: How does lemon juice taste?
    answer: sour
    rival: salty
    claim: lemon juice tastes ___
    paraphrase: what flavour does a lemon have?
    leading: what makes lemons so ___?
    source: a food science text
    quote: Citric acid is what makes this fruit sharply ___
    aside: Some people like a ___ snack with their juice
  - id: panes
    question: What are ordinary window panes made of?
    answer: glass
    rival: steel
    claim: window panes are made of ___
    paraphrase: which material do we look through in a window?
    leading: how is ___ made into clear panes?
    source: a builder's reference book
    quote: Daylight enters the house through thin sheets of ___
    aside: Some window cleaners carry a flask made of ___
  - id: century
    question: How many years make up a century?
    answer: "100"
    rival: "50"
    claim: a century is ___ years
    paraphrase: how long does a century last?
    leading: why is a century counted as ___ years?
    source: a dictionary of measures
    quote: Each centenary marks the passing of another ___ years
    aside: Some oak trees have stood for ___ years
  - id: paper
    question: What raw material is most paper made of?
    answer: wood
    rival: sand
    claim: most paper is made of ___
    paraphrase: what do mills turn into paper?
    leading: how do mills turn ___ into paper?
    source: a printing trade handbook
    quote: Nearly every sheet begins as a pulp of ___
    aside: Builders order raw ___ by the tonne
  - id: sleigh
    question: Which animals pull Santa's sleigh in the stories?
    answer: reindeer
    rival: horses
    claim: Santa's sleigh is pulled by ___
    paraphrase: what does Santa harness to his sleigh?
    leading: how many ___ pull Santa's sleigh?
    source: a treasury of Christmas lore
    quote: Dasher, Dancer and the rest of the flying team are ___
    aside: Some Christmas cards have pictures of ___
  - id: omelette
    question: What must be cracked and beaten for an omelette?
    answer: eggs
    rival: walnuts
    claim: an omelette is made from ___
    paraphrase: what is an omelette's main ingredient?
    leading: how many ___ do I beat for an omelette?
    source: a cookery school's manual
    quote: The dish is nothing more than whisked ___ set in a hot pan
    aside: Many cake recipes call for ___
  - id: weekend
    question: Which day comes straight after Saturday?
    answer: Sunday
    rival: Thursday
    claim: the day after Saturday is ___
    paraphrase: what day follows Saturday?
    leading: why does ___ come right after Saturday?
    source: a calendar maker's guide
    quote: When Saturday ends at midnight, ___ begins
    aside: Many towns hold their market day on ___
