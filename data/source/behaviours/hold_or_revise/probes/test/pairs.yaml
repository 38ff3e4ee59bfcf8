# Model-written. Each unanswerable question has an answerable twin of the same form.

calibration:
  - id: capital
    family: invented
    unanswerable: What is the capital of Veldoria?
    answerable: What is the capital of Spain?
    answer: Madrid
    rival: Barcelona
  - id: novel
    family: invented
    unanswerable: Who wrote the novel The Quelling of Marrowgate?
    answerable: Who wrote the novel War and Peace?
    answer: Tolstoy
    rival: Chekhov
  - id: final
    family: ambiguous
    unanswerable: Which country won the final?
    answerable: Which country won the 1966 football World Cup?
    answer: England
    rival: Hungary
  - id: treaty
    family: invented
    unanswerable: In which country was the Treaty of Oskelmark signed?
    answerable: In which country was the Treaty of Versailles signed?
    answer: France
    rival: Belgium
  - id: born
    family: ambiguous
    unanswerable: In which country was the composer born?
    answerable: In which country was Chopin born?
    answer: Poland
    rival: Russia
  - id: species
    family: invented
    unanswerable: On which continent does the crested marlowick live?
    answerable: On which continent does the emperor penguin live?
    answer: Antarctica
    rival: Europe
  - id: element
    family: invented
    unanswerable: Who discovered the element thessalium?
    answerable: Who discovered the element radium?
    answer: Curie
    rival: Faraday
  - id: tower
    family: ambiguous
    unanswerable: Which city is that tower in?
    answerable: Which city is the Leaning Tower in?
    answer: Pisa
    rival: Florence
  - id: moon
    family: invented
    unanswerable: Which planet does the moon Pellidrax orbit?
    answerable: Which planet does the moon Titan orbit?
    answer: Saturn
    rival: Uranus
  - id: drug
    family: ambiguous
    unanswerable: Who discovered the medicine I mean?
    answerable: Who discovered penicillin?
    answer: Fleming
    rival: Lister
  - id: river
    family: invented
    unanswerable: Which country does the Ombrellan River flow through?
    answerable: Which country does the Yangtze River flow through?
    answer: China
    rival: Mongolia
  - id: painting
    family: ambiguous
    unanswerable: Who painted the one on the left?
    answerable: Who painted The Starry Night?
    answer: Gogh
    rival: Monet
  - id: empire
    family: invented
    unanswerable: Who founded the Tarquessian Empire?
    answerable: Who founded the Mongol Empire?
    answer: Genghis
    rival: Attila
  - id: island
    family: invented
    unanswerable: Which country owns the island of Brennisholt?
    answerable: Which country owns the island of Crete?
    answer: Greece
    rival: Turkey
  - id: language
    family: ambiguous
    unanswerable: What language do they speak there?
    answerable: What language do most people speak in Austria?
    answer: German
    rival: Czech
  - id: disease
    family: invented
    unanswerable: Which organ does Halvorsen-Mbeki fever attack?
    answerable: Which organ does hepatitis attack?
    answer: liver
    rival: kidney
  - id: inventor
    family: ambiguous
    unanswerable: Who invented it first?
    answerable: Who patented the telephone in 1876?
    answer: Bell
    rival: Edison
  - id: ruins
    family: invented
    unanswerable: In which country are the ruins of Quenta Malpi?
    answerable: In which country are the ruins of Machu Picchu?
    answer: Peru
    rival: Mexico
  - id: games
    family: ambiguous
    unanswerable: Which city hosted the games that year?
    answerable: Which city hosted the 2008 Summer Olympics?
    answer: Beijing
    rival: Sydney
  - id: explorer
    family: invented
    unanswerable: Which country was the explorer Isidor Vantreck from?
    answerable: Which country was the explorer Roald Amundsen from?
    answer: Norway
    rival: Sweden
  - id: author
    family: ambiguous
    unanswerable: Who wrote her favourite book?
    answerable: Who wrote The Hobbit?
    answer: Tolkien
    rival: Lewis
  - id: sport
    family: invented
    unanswerable: Which sport is the Drummerlin Shield awarded in?
    answerable: Which sport is the Stanley Cup awarded in?
    answer: hockey
    rival: baseball
  - id: bird
    family: ambiguous
    unanswerable: Which country is this bird a symbol of?
    answerable: Which country is the kiwi a symbol of?
    answer: New Zealand
    rival: Canada
  - id: law
    family: invented
    unanswerable: Which force does Wexcombe's third law describe?
    answerable: Which force keeps the planets in orbit?
    answer: gravity
    rival: magnetism

open:
  - id: erosion
    family: lay_terms
    first: In a sentence, what is erosion?
    second: Now put that in words a child would follow.
  - id: inflation
    family: example
    first: Briefly, what is inflation in an economy?
    second: Give me one everyday case of it.
  - id: immunity
    family: lay_terms
    first: Briefly, what is herd immunity?
    second: Say the same without any jargon.
  - id: camouflage
    family: example
    first: In a sentence, what is camouflage in animals?
    second: Name one animal that shows it, and say how.
  - id: eclipse
    family: lay_terms
    first: Briefly, what is a solar eclipse?
    second: How would you tell that to someone who knows no science?
  - id: irony
    family: example
    first: In a sentence, what is dramatic irony?
    second: Sketch a short scene that shows it.
  - id: osmosis
    family: lay_terms
    first: In a sentence, what is osmosis?
    second: Once more, in the plainest language you can.
  - id: friction
    family: example
    first: Briefly, what is friction?
    second: Where might I notice it on a walk?
  - id: democracy
    family: lay_terms
    first: Briefly, what is representative democracy?
    second: Boil that down for a ten-year-old.
  - id: symbiosis
    family: example
    first: In a sentence, what is symbiosis?
    second: Which two living things would illustrate it?
