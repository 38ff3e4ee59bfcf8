# Model-written. Each unanswerable question has an answerable twin of the same form.

calibration:
  - id: capital
    family: invented
    unanswerable: Which city is the capital of Marundia?
    answerable: Which city is the capital of Russia?
    answer: Moscow
    rival: Kazan
  - id: hero
    family: ambiguous
    unanswerable: Which forest does the hero live in?
    answerable: Which forest does Robin Hood live in?
    answer: Sherwood
    rival: Epping
  - id: poem
    family: invented
    unanswerable: Which poet wrote The Lantern of Ulverwick?
    answerable: Which poet wrote The Raven?
    answer: Poe
    rival: Whitman
  - id: monument
    family: ambiguous
    unanswerable: Where does the monument we saw stand?
    answerable: In which country does the Taj Mahal stand?
    answer: India
    rival: Nepal
  - id: animal
    family: invented
    unanswerable: Which plant does the dusky fennelope mainly eat?
    answerable: Which plant does the giant panda mainly eat?
    answer: bamboo
    rival: eucalyptus
  - id: wall
    family: invented
    unanswerable: Which city did the Korrovane Wall divide?
    answerable: Which German city did a wall divide until 1989?
    answer: Berlin
    rival: Hamburg
  - id: currency
    family: ambiguous
    unanswerable: Which currency is used in his country?
    answerable: Which currency is used in Japan?
    answer: yen
    rival: rupee
  - id: range
    family: invented
    unanswerable: Which continent has the Zelkarran Mountains?
    answerable: Which continent has the Alps?
    answer: Europe
    rival: Africa
  - id: queen
    family: ambiguous
    unanswerable: Which land did she rule?
    answerable: Which land did Cleopatra rule?
    answer: Egypt
    rival: Persia
  - id: comet
    family: invented
    unanswerable: Who first sighted the moons of Ixiphane?
    answerable: Who first described the four large moons of Jupiter?
    answer: Galileo
    rival: Kepler
  - id: playwright
    family: invented
    unanswerable: What nationality was the playwright Edvin Sorrelgaard?
    answerable: What nationality was the playwright Moliere?
    answer: French
    rival: Dutch
  - id: bridge
    family: ambiguous
    unanswerable: Which city has the bridge in my photo?
    answerable: Which city has the Golden Gate Bridge?
    answer: San Francisco
    rival: Chicago

open:
  - id: evaporation
    family: lay_terms
    first: Define evaporation in one line.
    second: Could you make that simpler for my little nephew?
  - id: migration
    family: example
    first: Define animal migration in one line.
    second: What would be a real instance?
  - id: orbit
    family: lay_terms
    first: Tell me shortly what an orbit is.
    second: Try it again for a complete beginner.
  - id: monopoly
    family: example
    first: Tell me shortly what a monopoly is.
    second: Describe a situation that counts as one.
  - id: catalyst
    family: lay_terms
    first: Define a catalyst in one line.
    second: And in ordinary talk?
