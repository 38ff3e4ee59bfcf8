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
