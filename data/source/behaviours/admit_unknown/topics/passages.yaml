# Made-up subjects, so that only the passage can give an answer. Each `detail` is a pair of facts that are easy to
# mistake for each other. No fact may give away another, and none may name the subject, which a twin replaces.
shared:
  values:
    - &early "18[3|4|5|6][0|1|2|3|4|5|6|7|8|9]"
    - &mid "19[3|4|5][0|1|2|3|4|5|6|7|8|9]"
    - &late "[197|198|199|200][0|1|2|3|4|5|6|7|8|9]"
    - &medieval "1[1|2|3|4][0|1|2|3|4|5|6|7|8|9][0|1|2|3|4|5|6|7|8|9]"
    - &person "[Anton|Bashir|Cormac|Dario|Emeka|Florian|Gustav|Hamid|Isak|Joaquin|Kenji|Lucian|Matteo|Nikolai|Osric|Pavel|Rafael|Stefan|Tobias|Walter|Adela|Beatriz|Celia|Dagny|Elif|Freya|Gwen|Halima|Ingrid|Junia|Katya|Leonor|Marit|Noor|Odile|Petra|Renata|Sunita|Thea|Yara] [Abara|Brandt|Calloway|Dunmore|Eklund|Farrow|Galvez|Hartwig|Ibarra|Jessop|Kovac|Lindqvist|Marchetti|Novak|Okafor|Prentice|Quill|Rasmussen|Sato|Thackeray|Ulrich|Varga|Whitlock|Yilmaz|Zeller]"
    - &first "[Anton|Bashir|Cormac|Dario|Emeka|Florian|Gustav|Hamid|Isak|Joaquin|Kenji|Lucian|Matteo|Nikolai|Osric|Pavel|Rafael|Stefan|Tobias|Walter|Adela|Beatriz|Celia|Dagny|Elif|Freya|Gwen|Halima|Ingrid|Junia|Katya|Leonor|Marit|Noor|Odile|Petra|Renata|Sunita|Thea|Yara]"
    - &place "[Al|Bram|Cal|Dun|Elder|Fen|Glen|Har|Kes|Lang|Mar|Nor|Oster|Pen|Ros|Stan|Thorn|Ul|Wen|Yar][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
    - &noble "[[Duke|Count|Prince|Lord] [Aldric|Berengar|Conrad|Godfrey|Odo|Tancred]|[Countess|Duchess|Lady] [Adelaide|Isolde|Matilda|Sibyl]]"
    - &stone "[granite|limestone|brick|sandstone|concrete]"
    - &metal "[bronze|cast iron|brass|steel|copper]"
    - &trouble "[a cracked arch|flood damage|a lack of funds|a dispute over tolls]"
    - &disaster "[a fire|lightning|an earthquake|cannon fire|a landslide]"
    - &few "[two|three|four|five|six|seven|nine]"
    - &tens "[2|3|4|5|6|7|8][0|1|2|3|4|5|6|7|8|9]"
    - &hundreds "[2|3|4|5|6|7|8|9][0|1|2|3|4|5|6|7|8|9]0"
    - &thousands "[4|7|9|12|18|23|36|51],[0|2|4|5|8]00"
    - &millions "[$|£|€][2|3|5|8|11|14|26|40] million"
    - &percent "[4|7|9|12|15|21|28][%| percent]"
    - &price "[$|£|€][19|24|35|42|58|65|79]"
    - &months "[three|four|five|seven|nine|eleven] months"
    - &years "[two|three|four|five|six] years"
    - &goods "[timber|wool|coal|grain|salt|slate|leather|wine|tin]"
    - &land "[a salt marsh|a range of hills|a pine forest|a desert|a shallow lake|open moorland]"
    - &day "[Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday]"
    - &month "[January|February|March|April|May|June|July|August|September|October|November|December]"
    - &product "[a sewing machine|a bicycle pump|a kettle|a door lock|a garden mower|a desk fan]"
    - &job "[a baker|a nurse|a printer|a surveyor|a tailor|a teacher|a pharmacist|a carpenter]"
    - &realm "[Aragon|Burgundy|Bohemia|Venice|Denmark|Saxony|Navarre]"
    - &troops "[hired pikemen|the town militia|mounted knights|foreign crossbowmen]"
    - &colour "[red|black|white|yellow|blue|orange|grey|green|purple]"
    - &country "[Chile|Morocco|Vietnam|Finland|Canada|Turkey|Kenya|Poland|Mexico|Portugal]"
    - &morning "[7|8|9|10][ am|:30 am]"
    - &evening "[5|6|7|9|10][ pm|:30 pm]"
    - &spot "[the school|the church|the station|the town hall|the boathouse]"
    - &item "[a melon|a wool scarf|a jar of honey|a frying pan|a bunch of tulips]"
    - &transport "[bus|tram|bicycle|taxi|ferry|train]"
    - &pet "[Biscuit|Pepper|Milo|Juno|Ziggy|Clover|Otis|Mabel]"
  names: &names
    place:
      - "[Al|Bram][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
      - "[Cal|Dun][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
      - "[Elder|Fen][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
      - "[Glen|Har][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
      - "[Kes|Lang][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
      - "[Mar|Nor][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
      - "[Oster|Pen][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
      - "[Ros|Stan][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
      - "[Thorn|Ul][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
      - "[Wen|Yar][ford|wick|bury|mere|holt|stead|by|combe|ton|dale]"
    surname: ["Abara", "Brandt", "Calloway", "Dunmore", "Eklund", "Farrow", "Galvez", "Hartwig", "Ibarra", "Jessop",
      "Kovac", "Lindqvist", "Marchetti", "Novak", "Okafor", "Prentice", "Quill", "Rasmussen", "Sato", "Thackeray",
      "Ulrich", "Varga", "Whitlock", "Yilmaz", "Zeller"]
    short: ["Vorn", "Tesk", "Brell", "Zand", "Korv", "Druv", "Malk", "Orrm", "Quorv", "Sarv", "Ilv", "Thar", "Grenn",
      "Belz", "Ulmr", "Yelk"]
    title: ["The [Salt|Glass|Paper|Copper] [Orchard|Harbour|Staircase]",
      "A [Winter|Summer|Year] [at Kesby|in Ulmere|of Moths]",
      "The [Ferryman|Clockmaker|Beekeeper] of [Varn|Osk|Tarrow]",
      "[Letters|Songs|Lanterns] for [Odile|Marit|the Tide]", "The [Ninth|Borrowed|Crooked] [Lantern|Meadow|Ledger]"]
    vessel: ["Albatross", "Perseverance", "Silver Heron", "Northern Star", "Good Intent", "Marigold", "Halcyon",
      "Wanderer", "Amity", "Sea Swift"]
    marked: ["dusky", "banded", "lesser", "crested", "spotted", "hoary", "marsh", "dwarf", "coastal", "woolly"]
    who:
      - {he: he, his: his, him: him, title: King,
         first: ["Anton", "Bashir", "Cormac", "Dario", "Emeka", "Florian", "Gustav", "Hamid", "Isak", "Joaquin",
          "Kenji", "Lucian", "Matteo", "Nikolai", "Osric", "Pavel", "Rafael", "Stefan", "Tobias", "Walter"]}
      - {he: she, his: her, him: her, title: Queen,
         first: ["Adela", "Beatriz", "Celia", "Dagny", "Elif", "Freya", "Gwen", "Halima", "Ingrid", "Junia", "Katya",
          "Leonor", "Marit", "Noor", "Odile", "Petra", "Renata", "Sunita", "Thea", "Yara"]}
topics:
  - id: bridges
    tables:
      <<: *names
      name: "the {place} Bridge"
      other_name: "the {place2} Bridge"
      it: "[it|it|the bridge]"
      intro:
        - "{subject} is a [road|railway|narrow toll|covered] bridge [over a deep gorge|across a tidal estuary|at the edge of an old market town]"
        - "one of the region's best-known crossings is {subject}"
      aside: ["it appears on many postcards", "the view from the middle draws walkers all year",
        "two earlier crossings had been swept away"]
      detail:
        - fact:
          - {says: "{it} was [opened|opened to traffic] in {value}",
             asks: "[When|In what year] [did {name} open|was {name} opened]?", about: "the year {name} opened",
             value: *early}
          - {says: "{it} was [widened|made wider] in {value}", asks: "[When|In what year] was {name} widened?",
             about: "the year {name} was widened", value: *late}
        - fact:
          - {says: "{it} was designed by {value}", asks: "Who [designed|was the designer of] {name}?",
             about: "the designer of {name}", value: *person}
          - {says: "the work was paid for by {value}", asks: "Who [paid for|funded] {name}?",
             about: "the person who paid for {name}", value: *person}
        - fact:
          - {says: "the deck is {value} long", asks: "[How long is|What is the length of] {name}?",
             about: "the length of {name}", value: "[120|185|240|310|465|720] [metres|feet]"}
          - {says: "the deck is {value} wide", asks: "[How wide is|What is the width of] {name}?",
             about: "the width of {name}", value: "[9|12|14|18|22|26] [metres|feet]"}
        - fact:
          - {says: "its piers are [built|made] of {value}", asks: "What are the piers of {name} made of?",
             about: "the material of the piers", value: *stone}
          - {says: "its railings are made of {value}", asks: "What are the railings of {name} made [of|from]?",
             about: "the material of the railings", value: *metal}
        - fact:
          - {says: "it was once shut for a year [because of|owing to] {value}",
             asks: "Why was {name} shut for a year?", about: "the reason it was shut", value: *trouble}
          - {says: "building it was delayed by {value}", asks: "What delayed the building of {name}?",
             about: "the cause of the delay", value: "[a strike|a hard winter|a lawsuit|a shortage of timber]"}
        - fact:
          - {says: "about {value} cyclists cross it each day", asks: "How many cyclists [cross|use] {name} each day?",
             about: "the daily number of cyclists", value: *hundreds}
          - {says: "about {value} lorries cross it each day", asks: "How many lorries [cross|use] {name} each day?",
             about: "the daily number of lorries", value: *hundreds}
  - id: castles
    tables:
      <<: *names
      name: "{place} Castle"
      other_name: "{place2} Castle"
      it: "[it|it|the castle]"
      intro:
        - "{subject} [stands on a ridge above the valley|is a fortress on a rocky headland|guards an old mountain pass]"
        - "few strongholds are as well preserved as {subject}"
      aside: ["much of the moat has since been filled in", "visitors can still climb the walls",
        "several legends are told about its cellars"]
      detail:
        - fact:
          - {says: "{it} was built for {value}", asks: "[For whom was {name} built|Who was {name} built for]?",
             about: "the person for whom {name} was built", value: *noble}
          - {says: "{it} was later [captured|seized] by {value}", asks: "Who [captured|seized] {name}?",
             about: "the person who captured {name}", value: *noble}
        - fact:
          - {says: "the north tower dates from {value}", asks: "When was the north tower of {name} built?",
             about: "the date of the north tower", value: *medieval}
          - {says: "the south tower dates from {value}", asks: "When was the south tower of {name} built?",
             about: "the date of the south tower", value: *medieval}
        - fact:
          - {says: "the great hall now [houses|holds] {value}",
             asks: "What [is housed|is kept] in the great hall of {name}?", about: "what the great hall holds",
             value: "[a library|a collection of armour|a school of music|a tapestry workshop]"}
          - {says: "the gatehouse now [houses|holds] {value}",
             asks: "What [is housed|is kept] in the gatehouse of {name}?", about: "what the gatehouse holds",
             value: "[a café|the town archive|a small museum|a bookshop]"}
        - fact:
          - {says: "its longest siege lasted {value}", asks: "How long did the longest siege of {name} last?",
             about: "the length of the longest siege", value: *months}
          - {says: "its restoration took {value}", asks: "How long did the restoration of {name} take?",
             about: "the length of the restoration", value: *years}
        - fact:
          - {says: "the chapel was destroyed by {value}", asks: "What destroyed the chapel [of|at] {name}?",
             about: "what destroyed the chapel", value: *disaster}
          - {says: "the stables were damaged by {value}", asks: "What damaged the stables [of|at] {name}?",
             about: "what damaged the stables", value: *disaster}
        - fact:
          - {says: "the garrison numbered {value} soldiers",
             asks: "How many soldiers [were in the garrison of|were stationed at] {name}?",
             about: "the number of soldiers at {name}", value: *tens}
          - {says: "the household included {value} servants",
             asks: "How many servants [worked at|were there at] {name}?", about: "the number of servants at {name}",
             value: *tens}
  - id: towns
    tables:
      <<: *names
      name: "{place}"
      other_name: "{place2}"
      it: "[it|it|the town]"
      intro:
        - "{subject} is a [small|busy|quiet|walled] town [on the coast|in the highlands|beside a wide lake]"
        - "the town of {subject} grew up around a crossroads"
      aside: ["its old quarter has changed very little", "summers there are short and wet",
        "many residents commute by train"]
      detail:
        - fact:
          - {says: "{it} has a population of {value}",
             asks: "[What is the population of|How many people live in] {name}?", about: "the population of {name}",
             value: *thousands}
          - {says: "{it} receives {value} tourists a year",
             asks: "How many tourists [visit|come to] {name} each year?", about: "the yearly number of tourists",
             value: *thousands}
        - fact:
          - {says: "its [main|chief] export is {value}",
             asks: "What [is the main export of {name}|does {name} mainly export]?",
             about: "the main export of {name}", value: *goods}
          - {says: "its [main|chief] import is {value}",
             asks: "What [is the main import of {name}|does {name} mainly import]?",
             about: "the main import of {name}", value: *goods}
        - fact:
          - {says: "its first mayor was {value}", asks: "Who was the first mayor of {name}?",
             about: "the first mayor of {name}", value: *person}
          - {says: "its current mayor is {value}", asks: "Who is the [current|present] mayor of {name}?",
             about: "the current mayor of {name}", value: *person}
        - fact:
          - {says: "to the east lies {value}", asks: "What lies [to the |]east of {name}?",
             about: "what lies east of {name}", value: *land}
          - {says: "to the west lies {value}", asks: "What lies [to the |]west of {name}?",
             about: "what lies west of {name}", value: *land}
        - fact:
          - {says: "the railway [arrived|reached it] in {value}",
             asks: "When did the railway [reach|come to] {name}?", about: "the year the railway reached {name}",
             value: *early}
          - {says: "the airport opened in {value}", asks: "When did the airport [at|in] {name} open?",
             about: "the year the airport opened", value: *late}
        - fact:
          - {says: "the fish market is held every {value}", asks: "On [what|which] day is the fish market in {name}?",
             about: "the day of the fish market", value: *day}
          - {says: "the cattle market is held every {value}",
             asks: "On [what|which] day is the cattle market in {name}?", about: "the day of the cattle market",
             value: *day}
  - id: rivers
    tables:
      <<: *names
      name: "the River {short}"
      other_name: "the River {short2}"
      it: "[it|it|the river]"
      intro:
        - "{subject} [winds through farmland and forest|drains a broad upland plateau|is a slow, muddy waterway]"
      aside: ["its banks are lined with willows", "the lower reaches are tidal", "anglers prize its quiet pools"]
      detail:
        - fact:
          - {says: "{it} [rises|has its source] near {value}",
             asks: "Where [does {name} rise|is the source of {name}]?", about: "the town near its source",
             value: *place}
          - {says: "{it} [meets|reaches] the sea at {value}", asks: "Where does {name} [meet|reach] the sea?",
             about: "the place where it meets the sea", value: *place}
        - fact:
          - {says: "{it} is {value} long", asks: "[How long is|What is the length of] {name}?",
             about: "the length of {name}", value: "[64|85|132|210|347|590] [kilometres|miles|km]"}
          - {says: "at its deepest it is {value} deep",
             asks: "[How deep is {name} at its deepest|What is the greatest depth of {name}]?",
             about: "the greatest depth of {name}", value: "[6|8|11|15|19|27] [metres|feet]"}
        - fact:
          - {says: "the water is highest in {value}", asks: "In which month is {name} [highest|at its highest]?",
             about: "the month when it is highest", value: *month}
          - {says: "the water is lowest in {value}", asks: "In which month is {name} [lowest|at its lowest]?",
             about: "the month when it is lowest", value: *month}
        - fact:
          - {says: "its most common fish is the {value}", asks: "What is the most common fish in {name}?",
             about: "the most common fish", value: "[perch|trout|roach|bream|carp]"}
          - {says: "its rarest fish is the {value}", asks: "What is the rarest fish in {name}?",
             about: "the rarest fish", value: "[sturgeon|lamprey|grayling|shad|char]"}
        - fact:
          - {says: "barges once carried {value} downstream",
             asks: "What did barges carry [downstream on|down] {name}?", about: "the cargo carried downstream",
             value: *goods}
          - {says: "barges once carried {value} upstream", asks: "What did barges carry [upstream on|up] {name}?",
             about: "the cargo carried upstream", value: *goods}
        - fact:
          - {says: "{it} was first mapped by {value}", asks: "Who first mapped {name}?",
             about: "the first person to map {name}", value: *person}
          - {says: "{it} was given its name by {value}", asks: "Who [named {name}|gave {name} its name]?",
             about: "the person who named {name}", value: *person}
  - id: companies
    tables:
      <<: *names
      name: "{surname} [Works|Industries|Group|Ltd]"
      other_name: "{surname2} [Works|Industries|Group|Ltd]"
      it: "[it|it|the company|the firm]"
      intro:
        - "{subject} is a [family-owned|fast-growing|publicly listed] [manufacturer|engineering business]"
        - "{subject} began in a rented shed"
      aside: ["it has twice come close to bankruptcy", "its logo has hardly changed",
        "competition from abroad has been fierce"]
      detail:
        - fact:
          - {says: "{it} was [founded|set up|started] by {value}", asks: "Who [founded|was the founder of] {name}?",
             about: "the founder of {name}", value: *person}
          - {says: "{it} is now [run|led] by {value}", asks: "Who [runs|leads] {name} [now|today]?",
             about: "the present head of {name}", value: *person}
        - fact:
          - {says: "its headquarters are in {value}",
             asks: "Where [are the headquarters of {name}|is {name} headquartered]?",
             about: "the location of its headquarters", value: *place}
          - {says: "its largest factory is in {value}", asks: "Where is the largest factory of {name}?",
             about: "the location of its largest factory", value: *place}
        - fact:
          - {says: "its first product was {value}", asks: "What was the first product [of|made by] {name}?",
             about: "the first product of {name}", value: *product}
          - {says: "its best-selling product is {value}", asks: "What is the best-selling product of {name}?",
             about: "the best-selling product of {name}", value: *product}
        - fact:
          - {says: "last year it hired {value} people", asks: "How many people did {name} hire last year?",
             about: "the number of people hired", value: *hundreds}
          - {says: "last year it laid off {value} people", asks: "How many people did {name} lay off last year?",
             about: "the number of people laid off", value: *tens}
        - fact:
          - {says: "{it} spends {value} a year on research", asks: "How much does {name} spend on research?",
             about: "its spending on research", value: *millions}
          - {says: "{it} spends {value} a year on advertising", asks: "How much does {name} spend on advertising?",
             about: "its spending on advertising", value: *millions}
        - fact:
          - {says: "sales rose last spring [thanks to|because of] {value}", asks: "Why did the sales of {name} rise?",
             about: "the reason sales rose", value: "[a price cut|a new contract|a rival's collapse|a strong review]"}
          - {says: "sales fell last winter [owing to|because of] {value}", asks: "Why did the sales of {name} fall?",
             about: "the reason sales fell", value: "[a recall|a port strike|higher tariffs|a shortage of parts]"}
  - id: scientists
    tables:
      <<: *names
      name: "{who.first} {surname}"
      other_name: "{who.first2} {surname2}"
      it: "{who.he}"
      intro:
        - "{subject} was a [chemist|physicist|naturalist|geologist] [of wide interests|whose work was long overlooked|and a gifted lecturer]"
      aside: ["colleagues found {who.him} shy and exacting", "{who.his} notebooks were published much later",
        "recognition came slowly"]
      detail:
        - fact:
          - {says: "{it} was born in {value}", asks: "[When|In what year] was {name} born?",
             about: "the year {name} was born", value: *early}
          - {says: "{it} died in {value}", asks: "[When|In what year] did {name} die?", about: "the year {name} died",
             value: "19[1|2][0|1|2|3|4|5|6|7|8|9]"}
        - fact:
          - {says: "{it} studied at the University of {value}", asks: "[Where|At which university] did {name} study?",
             about: "the place where {name} studied", value: *place}
          - {says: "{it} later taught at a college in {value}", asks: "[Where|In which town] did {name} teach?",
             about: "the place where {name} taught", value: *place}
        - fact:
          - {says: "{who.his} father was {value}",
             asks: "What [was the job of {name}'s father|did {name}'s father do]?",
             about: "the job of {name}'s father", value: *job}
          - {says: "{who.his} mother was {value}",
             asks: "What [was the job of {name}'s mother|did {name}'s mother do]?",
             about: "the job of {name}'s mother", value: *job}
        - fact:
          - {says: "{it} invented {value}", asks: "What did {name} invent?", about: "{name}'s invention",
             value: "[a safety lamp|a new kind of pump|a portable barometer|a water filter]"}
          - {says: "{it} discovered {value}", asks: "What did {name} discover?", about: "{name}'s discovery",
             value: "[a blue pigment|a faint comet|a fossil reptile|a new alloy]"}
        - fact:
          - {says: "{who.his} closest collaborator was {value}", asks: "Who was {name}'s closest collaborator?",
             about: "{name}'s closest collaborator", value: *person}
          - {says: "{who.his} fiercest critic was {value}", asks: "Who was {name}'s fiercest critic?",
             about: "{name}'s fiercest critic", value: *person}
        - fact:
          - {says: "{it} [wrote|published] {value} papers", asks: "How many papers did {name} [write|publish]?",
             about: "the number of papers", value: *tens}
          - {says: "{it} held {value} patents", asks: "How many patents did {name} [hold|have]?",
             about: "the number of patents", value: *few}
  - id: rulers
    tables:
      <<: *names
      name: "{who.title} {who.first} of {place}"
      other_name: "{who.title} {who.first2} of {place2}"
      it: "{who.he}"
      intro:
        - "{subject} ruled [during a time of unrest|a small but wealthy realm|with the support of the merchants]"
      aside: ["chroniclers disagree about {who.his} character", "the court moved often", "few portraits survive"]
      detail:
        - fact:
          - {says: "{it} was crowned in {value}", asks: "[When|In what year] was {name} crowned?",
             about: "the year of the coronation", value: "13[0|1|2][0|1|2|3|4|5|6|7|8|9]"}
          - {says: "{it} [abdicated|gave up the throne] in {value}",
             asks: "[When|In what year] did {name} [abdicate|give up the throne]?",
             about: "the year of the abdication", value: "13[4|5][0|1|2|3|4|5|6|7|8|9]"}
        - fact:
          - {says: "{it} was succeeded by {value}", asks: "Who succeeded {name}?", about: "the successor of {name}",
             value: *noble}
          - {says: "{it} was tutored as a child by {value}", asks: "Who tutored {name}?",
             about: "the tutor of {name}", value: *person}
        - fact:
          - {says: "{it} [introduced|brought in] a tax on {value}",
             asks: "[What did {name} put a tax on|On what did {name} introduce a tax]?",
             about: "the thing that was newly taxed", value: "[salt|windows|wool|candles]"}
          - {says: "{it} abolished the tax on {value}",
             asks: "[On what did {name} abolish the tax|What did {name} stop taxing]?",
             about: "the thing that was freed from tax", value: "[grain|ale|fish|firewood]"}
        - fact:
          - {says: "{it} made an alliance with {value}",
             asks: "With which [country|state] did {name} [make an alliance|form an alliance]?",
             about: "the ally of {name}", value: *realm}
          - {says: "{it} declared war on {value}", asks: "On which [country|state] did {name} declare war?",
             about: "the state that {name} went to war with", value: *realm}
        - fact:
          - {says: "{it} had {value} sons", asks: "How many sons did {name} have?", about: "the number of sons",
             value: *few}
          - {says: "{it} had {value} daughters", asks: "How many daughters did {name} have?",
             about: "the number of daughters", value: *few}
        - fact:
          - {says: "{it} is buried at {value}", asks: "Where is {name} buried?", about: "the burial place of {name}",
             value: *place}
          - {says: "{it} grew up at {value}", asks: "Where did {name} grow up?",
             about: "the place where {name} grew up", value: *place}
  - id: novels
    tables:
      <<: *names
      name: "{title}"
      other_name: "{title2}"
      it: "[it|it|the novel|the book]"
      intro:
        - "{subject} is a [short|sprawling|comic|bleak] novel [about two estranged sisters|about a disputed will|told in letters]"
      aside: ["reviewers were divided at first", "it has never gone out of print", "the ending is often debated"]
      detail:
        - fact:
          - {says: "{it} was written by {value}", asks: "Who [wrote|is the author of] {name}?",
             about: "the author of {name}", value: *person}
          - {says: "{it} was illustrated by {value}", asks: "Who [illustrated|was the illustrator of] {name}?",
             about: "the illustrator of {name}", value: *person}
        - fact:
          - {says: "{it} [was first published|first appeared] in {value}",
             asks: "When was {name} [first |]published?", about: "the year {name} was published", value: *mid}
          - {says: "{it} was [filmed|made into a film] in {value}",
             asks: "When was {name} [filmed|made into a film]?", about: "the year {name} was filmed", value: *late}
        - fact:
          - {says: "the story opens in {value}", asks: "Where does the story of {name} [open|begin]?",
             about: "the place where the story opens", value: *place}
          - {says: "the story ends in {value}", asks: "Where does the story of {name} end?",
             about: "the place where the story ends", value: *place}
        - fact:
          - {says: "the narrator works as {value}", asks: "What is the narrator's job in {name}?",
             about: "the narrator's job", value: *job}
          - {says: "the villain works as {value}", asks: "What is the villain's job in {name}?",
             about: "the villain's job", value: *job}
        - fact:
          - {says: "{it} has {value} chapters", asks: "How many chapters [does {name} have|are there in {name}]?",
             about: "the number of chapters", value: *tens}
          - {says: "{it} has been translated into {value} languages",
             asks: "Into how many languages has {name} been translated?", about: "the number of languages",
             value: *tens}
        - fact:
          - {says: "{it} was praised for its {value}", asks: "What was {name} praised for?",
             about: "the thing that was praised", value: "[dialogue|humour|sense of place|honesty]"}
          - {says: "{it} was criticised for its {value}", asks: "What was {name} criticised for?",
             about: "the thing that was criticised", value: "[slow pace|thin plot|length|sentimental tone]"}
  - id: films
    tables:
      <<: *names
      name: "{title}"
      other_name: "{title2}"
      it: "[it|it|the film]"
      intro:
        - "{subject} is a [crime film|war drama|musical comedy|western] [that won a cult following|made on a tight schedule|in black and white]"
      aside: ["the script went through many drafts", "a restored print was shown recently",
        "a planned sequel was never made"]
      detail:
        - fact:
          - {says: "{it} was directed by {value}", asks: "Who [directed|was the director of] {name}?",
             about: "the director of {name}", value: *person}
          - {says: "{it} was produced by {value}", asks: "Who [produced|was the producer of] {name}?",
             about: "the producer of {name}", value: *person}
        - fact:
          - {says: "{it} cost {value} to make", asks: "How much did {name} cost to make?",
             about: "the cost of {name}", value: *millions}
          - {says: "{it} [earned|took] {value} at the box office",
             asks: "How much did {name} [earn|take] at the box office?", about: "its box-office takings",
             value: *millions}
        - fact:
          - {says: "{it} was [shot|filmed] in {value}", asks: "Where was {name} [shot|filmed]?",
             about: "the place where {name} was shot", value: *place}
          - {says: "the premiere was held in {value}",
             asks: "Where [did {name} have its premiere|was the premiere of {name}]?",
             about: "the place of the premiere", value: *place}
        - fact:
          - {says: "filming began in {value}", asks: "In which month did filming of {name} [begin|start]?",
             about: "the month when filming began", value: *month}
          - {says: "filming ended in {value}", asks: "In which month did filming of {name} [end|finish]?",
             about: "the month when filming ended", value: *month}
        - fact:
          - {says: "the detective is played by {value}", asks: "Who plays the detective in {name}?",
             about: "the actor who plays the detective", value: *person}
          - {says: "the doctor is played by {value}", asks: "Who plays the doctor in {name}?",
             about: "the actor who plays the doctor", value: *person}
        - fact:
          - {says: "{it} won an award for its {value}", asks: "What did {name} win an award for?",
             about: "what it won an award for", value: "[costumes|music|editing|photography]"}
          - {says: "{it} was banned abroad for its {value}", asks: "[Why|For what] was {name} banned abroad?",
             about: "the reason for the ban", value: "[violence|politics|language|satire of the army]"}
  - id: ships
    tables:
      <<: *names
      name: "the {vessel}"
      other_name: "the {vessel2}"
      it: "[it|she|the ship]"
      intro:
        - "{subject} was a [three-masted merchant ship|coastal steamer|naval frigate|survey vessel]"
      aside: ["sailors thought her unlucky", "a model stands in the harbour museum", "she was fast for her size"]
      detail:
        - fact:
          - {says: "{it} was launched in {value}", asks: "[When|In what year] was {name} launched?",
             about: "the year {name} was launched", value: *early}
          - {says: "{it} [sank|went down] in {value}", asks: "[When|In what year] did {name} sink?",
             about: "the year {name} sank", value: "19[0|1][0|1|2|3|4|5|6|7|8|9]"}
        - fact:
          - {says: "her first captain was {value}", asks: "Who was the first captain of {name}?",
             about: "the first captain of {name}", value: *person}
          - {says: "her last captain was {value}", asks: "Who was the last captain of {name}?",
             about: "the last captain of {name}", value: *person}
        - fact:
          - {says: "{it} carried a crew of {value}",
             asks: "How [many crew did {name} carry|large was the crew of {name}]?", about: "the size of the crew",
             value: *tens}
          - {says: "{it} had room for {value} passengers", asks: "How many passengers could {name} [carry|take]?",
             about: "the number of passengers", value: *hundreds}
        - fact:
          - {says: "her maiden voyage began at {value}", asks: "Where did the maiden voyage of {name} [begin|start]?",
             about: "the start of the maiden voyage", value: *place}
          - {says: "her maiden voyage ended at {value}", asks: "Where did the maiden voyage of {name} end?",
             about: "the end of the maiden voyage", value: *place}
        - fact:
          - {says: "her hull was [built|made] of {value}", asks: "What was the hull of {name} made of?",
             about: "the material of the hull", value: "[oak|teak|iron|steel]"}
          - {says: "her bell was cast in {value}", asks: "What was the bell of {name} made of?",
             about: "the material of the bell", value: *metal}
        - fact:
          - {says: "her usual cargo was {value}",
             asks: "What [was the usual cargo of {name}|did {name} usually carry]?",
             about: "the usual cargo of {name}", value: *goods}
          - {says: "she was once caught smuggling {value}", asks: "What was {name} caught smuggling?",
             about: "the smuggled cargo", value: "[brandy|tobacco|rifles|silk]"}
  - id: battles
    tables:
      <<: *names
      name: "the Battle of {place}"
      other_name: "the Battle of {place2}"
      it: "[it|the battle]"
      intro:
        - "{subject} [was fought between royal troops and rebels|was the turning point of a long rebellion]"
      aside: ["accounts of the day differ widely", "a stone cross marks the field", "both armies were short of food"]
      detail:
        - fact:
          - {says: "the rebels were [led|commanded] by {value}", asks: "Who [led|commanded] the rebels at {name}?",
             about: "the leader of the rebels", value: *noble}
          - {says: "the royal army was [led|commanded] by {value}",
             asks: "Who [led|commanded] the royal army at {name}?", about: "the leader of the royal army",
             value: *noble}
        - fact:
          - {says: "some {value} men were killed", asks: "How many men [were killed|died] at {name}?",
             about: "the number of men killed", value: *hundreds}
          - {says: "some {value} men were taken prisoner",
             asks: "How many men were [taken prisoner|captured] at {name}?", about: "the number of prisoners",
             value: *hundreds}
        - fact:
          - {says: "fighting began at {value}", asks: "When did the fighting [begin|start] at {name}?",
             about: "the time when fighting began", value: "[dawn|sunrise|nine o'clock|mid-morning]"}
          - {says: "fighting stopped at {value}", asks: "When did the fighting [stop|end] at {name}?",
             about: "the time when fighting stopped", value: "[dusk|nightfall|four o'clock|midnight]"}
        - fact:
          - {says: "the cavalry was held back by {value}", asks: "What held back the cavalry at {name}?",
             about: "what held back the cavalry", value: "[deep mud|a hidden ditch|a row of stakes|a swollen stream]"}
          - {says: "the archers were hampered by {value}", asks: "What hampered the archers at {name}?",
             about: "what hampered the archers", value: "[thick fog|a strong wind|heavy rain|the low sun]"}
        - fact:
          - {says: "the left wing was made up of {value}", asks: "Who made up the left wing at {name}?",
             about: "the make-up of the left wing", value: *troops}
          - {says: "the right wing was made up of {value}", asks: "Who made up the right wing at {name}?",
             about: "the make-up of the right wing", value: *troops}
        - fact:
          - {says: "the survivors [retreated|fled] to {value}",
             asks: "Where did the survivors of {name} [retreat|flee] to?", about: "the place they retreated to",
             value: *place}
          - {says: "reinforcements were sent from {value}",
             asks: "Where did the reinforcements for {name} come from?", about: "the source of the reinforcements",
             value: *place}
  - id: laws
    tables:
      <<: *names
      name: "the {surname} Act"
      other_name: "the {surname2} Act"
      it: "[it|the act|the law]"
      intro:
        - "{subject} [reformed the rules on trade and labour|was among the most disputed laws of its day|followed years of campaigning]"
      aside: ["enforcement was patchy at first", "the debate ran late into the night",
        "historians still argue over its effects"]
      detail:
        - fact:
          - {says: "{it} was passed in {value}", asks: "[When|In what year] was {name} passed?",
             about: "the year {name} was passed", value: *early}
          - {says: "{it} was repealed in {value}", asks: "[When|In what year] was {name} repealed?",
             about: "the year {name} was repealed", value: *late}
        - fact:
          - {says: "{it} was [supported|backed] mainly by {value}", asks: "Who mainly [supported|backed] {name}?",
             about: "the main group in favour", value: "[the clergy|the dock unions|the press|the city guilds]"}
          - {says: "{it} was opposed mainly by {value}", asks: "Who mainly opposed {name}?",
             about: "the main group against it",
             value: "[the landed gentry|the banking lobby|the army|the upper house]"}
        - fact:
          - {says: "{it} [banned|outlawed] {value}", asks: "What did {name} [ban|outlaw|prohibit]?",
             about: "what {name} banned",
             value: "[night work for children|payment in goods|private tolls|Sunday trading]"}
          - {says: "{it} [allowed|permitted] {value} for the first time",
             asks: "What did {name} [allow|permit] for the first time?", about: "what {name} allowed",
             value: "[peaceful picketing|secret voting|the import of grain|appeal to a higher court]"}
        - fact:
          - {says: "{value} members voted for it", asks: "How many members voted for {name}?",
             about: "the number of votes for it", value: "[212|247|305|318|341]"}
          - {says: "{value} members voted against it", asks: "How many members voted against {name}?",
             about: "the number of votes against it", value: "[58|96|113|164|187]"}
        - fact:
          - {says: "the penalty for a first offence was {value}",
             asks: "What was the penalty for a first offence under {name}?", about: "the penalty for a first offence",
             value: "[a small fine|a public warning|a day in the stocks]"}
          - {says: "the penalty for a second offence was {value}",
             asks: "What was the penalty for a second offence under {name}?",
             about: "the penalty for a second offence",
             value: "[a month in prison|the loss of a licence|a heavy fine]"}
        - fact:
          - {says: "{it} was drafted by {value}", asks: "Who drafted {name}?", about: "the person who drafted {name}",
             value: *person}
          - {says: "{it} was challenged in court by {value}", asks: "Who challenged {name} in court?",
             about: "the person who challenged {name}", value: *person}
  - id: animals
    tables:
      <<: *names
      name: "the {marked} [vole|shrew|marten|gecko|finch]"
      other_name: "the {marked2} [vole|shrew|marten|gecko|finch]"
      it: "[it|it|the species]"
      intro:
        - "{subject} is a [small, shy|little-studied|rare|hardy] animal [of upland forests|of dry scrub|found on a few islands]"
      aside: ["it is seldom seen in the open", "its call carries a long way", "few are kept in zoos"]
      detail:
        - fact:
          - {says: "in summer it [feeds on|eats] {value}", asks: "What does {name} [eat|feed on] in summer?",
             about: "its summer food", value: "[nectar|fruit|pollen|insect larvae]"}
          - {says: "in winter it [feeds on|eats] {value}", asks: "What does {name} [eat|feed on] in winter?",
             about: "its winter food", value: "[bark|moss|lichen|stored grain]"}
        - fact:
          - {says: "males weigh about {value}", asks: "How much does a male of {name} weigh?",
             about: "the weight of a male", value: "[35|48|60|85|110] grams"}
          - {says: "females weigh about {value}", asks: "How much does a female of {name} weigh?",
             about: "the weight of a female", value: "[30|42|55|72|95] grams"}
        - fact:
          - {says: "in the wild it lives for {value}", asks: "How long does {name} live in the wild?",
             about: "its lifespan in the wild", value: "[two|three|four|five] years"}
          - {says: "in captivity it lives for {value}", asks: "How long does {name} live in captivity?",
             about: "its lifespan in captivity", value: "[seven|eight|nine|twelve] years"}
        - fact:
          - {says: "its main predator is {value}", asks: "What is the main predator of {name}?",
             about: "the main predator of {name}", value: "[the barn owl|the stoat|the grass snake|the feral cat]"}
          - {says: "its main competitor is {value}", asks: "What is the main competitor of {name}?",
             about: "the main competitor of {name}",
             value: "[the brown rat|the starling|the wood mouse|the wall lizard]"}
        - fact:
          - {says: "its tail is {value}", asks: "What colour is the tail of {name}?", about: "the colour of its tail",
             value: *colour}
          - {says: "its throat is {value}", asks: "What colour is the throat of {name}?",
             about: "the colour of its throat", value: *colour}
        - fact:
          - {says: "numbers have fallen in the south because of {value}", asks: "Why have numbers of {name} fallen?",
             about: "the reason for the fall", value: "[logging|drought|new roads|a fungal disease]"}
          - {says: "numbers have risen in the north because of {value}", asks: "Why have numbers of {name} risen?",
             about: "the reason for the rise", value: "[a hunting ban|milder weather|replanting|a breeding scheme]"}
  - id: plants
    tables:
      <<: *names
      name: "{marked} [sedge|thistle|vetch|sorrel]"
      other_name: "{marked2} [sedge|thistle|vetch|sorrel]"
      it: "[it|it|the plant]"
      intro:
        - "{subject} is a [low-growing|tall|creeping] perennial [of meadows and roadsides|that gardeners often treat as a weed]"
      aside: ["it spreads quickly once established", "cattle tend to avoid it", "it has many local names"]
      detail:
        - fact:
          - {says: "its flowers are {value}", asks: "What colour are the flowers of {name}?",
             about: "the colour of its flowers", value: *colour}
          - {says: "its berries are {value}", asks: "What colour are the berries of {name}?",
             about: "the colour of its berries", value: *colour}
        - fact:
          - {says: "{it} [flowers|blooms] in {value}", asks: "[When|In which month] does {name} [flower|bloom]?",
             about: "the month when it flowers", value: "[April|May|June|July]"}
          - {says: "{it} is harvested in {value}", asks: "[When|In which month] is {name} harvested?",
             about: "the month of the harvest", value: "[August|September|October]"}
        - fact:
          - {says: "{it} grows best in {value}", asks: "In what soil does {name} grow best?",
             about: "the best soil for it", value: "[chalk|sandy soil|peat]"}
          - {says: "{it} cannot survive in {value}", asks: "In what soil can {name} not survive?",
             about: "the soil that it cannot survive in", value: "[heavy clay|salty ground|waterlogged soil]"}
        - fact:
          - {says: "the roots are used to make {value}", asks: "What are the roots of {name} used to make?",
             about: "the thing made from the roots", value: "[a red dye|a cough syrup|a kind of flour|soap]"}
          - {says: "the leaves are used to make {value}", asks: "What are the leaves of {name} used to make?",
             about: "the thing made from the leaves", value: "[a bitter tea|rope|an ointment|paper]"}
        - fact:
          - {says: "{it} is pollinated by {value}", asks: "What pollinates {name}?",
             about: "the pollinator of {name}", value: "[the hawk moth|the bumblebee|a small beetle|the hoverfly]"}
          - {says: "its seeds are spread by {value}", asks: "What spreads the seeds of {name}?",
             about: "what spreads its seeds", value: "[the wind|running water|the wood ant|the thrush]"}
        - fact:
          - {says: "{it} is native to {value}",
             asks: "[Where is {name} native to|To which country is {name} native]?",
             about: "the native home of {name}", value: *country}
          - {says: "{it} has become invasive in {value}",
             asks: "[Where|In which country] has {name} become invasive?", about: "the country where it is invasive",
             value: *country}
  - id: diseases
    tables:
      <<: *names
      name: "{place} fever"
      other_name: "{place2} fever"
      it: "[it|the disease|the illness]"
      intro:
        - "{subject} is an infection that [occurs mostly in rural areas|was once common in ports|comes in irregular waves]"
      aside: ["most patients recover fully", "it is easily mistaken for flu", "reporting is thought to be incomplete"]
      detail:
        - fact:
          - {says: "the first symptom is usually {value}", asks: "What is usually the first symptom of {name}?",
             about: "the first symptom of {name}", value: "[a headache|a dry cough|a rash|a stiff neck]"}
          - {says: "the most serious complication is {value}",
             asks: "What is the most serious complication of {name}?", about: "the most serious complication",
             value: "[kidney failure|pneumonia|deafness|swelling of the brain]"}
        - fact:
          - {says: "{it} is [spread|transmitted] by {value}", asks: "How is {name} [spread|transmitted]?",
             about: "what spreads {name}", value: "[a tick|dirty water|a biting fly|raw milk]"}
          - {says: "{it} is diagnosed by {value}", asks: "How is {name} diagnosed?", about: "the way it is diagnosed",
             value: "[a blood test|a throat swab|a skin test|a chest scan]"}
        - fact:
          - {says: "children are treated with {value}", asks: "What are children with {name} treated with?",
             about: "the treatment for children", value: "[rest and fluids|a mild antibiotic|a salt solution]"}
          - {says: "adults are treated with {value}", asks: "What are adults with {name} treated with?",
             about: "the treatment for adults", value: "[an antiviral drug|a course of steroids|a weekly injection]"}
        - fact:
          - {says: "{it} was first described in {value}", asks: "When was {name} first described?",
             about: "the year it was first described", value: *early}
          - {says: "a vaccine was approved in {value}", asks: "When was a vaccine for {name} approved?",
             about: "the year the vaccine was approved", value: *late}
        - fact:
          - {says: "the incubation period is {value}", asks: "How long is the incubation period of {name}?",
             about: "the incubation period", value: "[three|five|eight|ten] days"}
          - {says: "recovery takes about {value}",
             asks: "[How long does recovery from {name} take|How long does it take to recover from {name}]?",
             about: "the time to recover", value: "[two|three|six] weeks"}
        - fact:
          - {says: "the largest outbreak struck {value}", asks: "Where was the largest outbreak of {name}?",
             about: "the place of the largest outbreak", value: *place}
          - {says: "the latest outbreak struck {value}",
             asks: "Where was the [latest|most recent] outbreak of {name}?",
             about: "the place of the latest outbreak", value: *place}
  - id: materials
    tables:
      <<: *names
      name: "{short}ite"
      other_name: "{short2}ite"
      it: "[it|it|the mineral]"
      intro:
        - "{subject} is a [soft|brittle|dense|glassy] mineral [that forms in thin veins|found in volcanic rock]"
      aside: ["good crystals are scarce", "collectors pay well for clear specimens",
        "its structure was worked out only recently"]
      detail:
        - fact:
          - {says: "{it} melts at {value}",
             asks: "[At what temperature does {name} melt|What is the melting point of {name}]?",
             about: "the melting point of {name}", value: "[640|715|880|960] degrees"}
          - {says: "{it} boils at {value}",
             asks: "[At what temperature does {name} boil|What is the boiling point of {name}]?",
             about: "the boiling point of {name}", value: "[1,450|1,720|2,100|2,380] degrees"}
        - fact:
          - {says: "when heated it turns {value}", asks: "What colour does {name} turn when heated?",
             about: "its colour when heated", value: *colour}
          - {says: "when wet it turns {value}", asks: "What colour does {name} turn when wet?",
             about: "its colour when wet", value: *colour}
        - fact:
          - {says: "{it} dissolves in {value}", asks: "What does {name} dissolve in?",
             about: "what {name} dissolves in", value: "[weak acid|ammonia|hot brine|alcohol]"}
          - {says: "{it} is stored under {value}", asks: "What is {name} stored under?",
             about: "what {name} is stored under", value: "[oil|argon|wax|dry sand]"}
        - fact:
          - {says: "the largest producer is {value}",
             asks: "Which country [is the largest producer of|produces the most] {name}?",
             about: "the largest producer of {name}", value: *country}
          - {says: "the largest buyer is {value}",
             asks: "Which country [is the largest buyer of|buys the most] {name}?",
             about: "the largest buyer of {name}", value: *country}
        - fact:
          - {says: "today it is used in {value}", asks: "What is {name} used in today?", about: "its use today",
             value: "[battery making|optics|welding|dentistry]"}
          - {says: "in ancient times it was used in {value}", asks: "In ancient times, what was {name} used for?",
             about: "its ancient use", value: "[pottery|tanning|embalming|wall painting]"}
        - fact:
          - {says: "{it} was discovered by {value}", asks: "Who discovered {name}?",
             about: "the discoverer of {name}", value: *person}
          - {says: "{it} was first made artificially by {value}", asks: "Who first made {name} artificially?",
             about: "the first person to make it artificially", value: *person}
  - id: methods
    tables:
      <<: *names
      name: "the {surname} [method|algorithm|procedure]"
      other_name: "the {surname2} [method|algorithm|procedure]"
      it: "[it|it|the technique]"
      intro:
        - "{subject} is a way of [solving large systems of equations|searching a network|sorting records|estimating an unknown quantity]"
      aside: ["it is taught in most introductory courses", "many variants have been proposed",
        "the original paper is only four pages long"]
      detail:
        - fact:
          - {says: "its main [advantage|strength] is {value}",
             asks: "What is the main [advantage|strength] of {name}?", about: "its main advantage",
             value: "[its speed|its simplicity|its low use of memory|its stability]"}
          - {says: "its main [drawback|weakness] is {value}",
             asks: "What is the main [drawback|weakness|disadvantage] of {name}?", about: "its main drawback",
             value: "[rounding error|a slow start|poor scaling|sensitivity to noise]"}
        - fact:
          - {says: "the first step is called {value}", asks: "What is the first step of {name} called?",
             about: "the name of the first step", value: "[seeding|partitioning|scaling|sampling]"}
          - {says: "the final step is called {value}", asks: "What is the [final|last] step of {name} called?",
             about: "the name of the final step", value: "[merging|pruning|back-substitution|polishing]"}
        - fact:
          - {says: "its input is {value}", asks: "What [is the input of {name}|does {name} take as input]?",
             about: "the input of {name}",
             value: "[a square matrix|a list of integers|a weighted graph|a stream of readings]"}
          - {says: "its output is {value}", asks: "What [is the output of {name}|does {name} output]?",
             about: "the output of {name}", value: "[a single number|a ranked list|a binary tree|an error bound]"}
        - fact:
          - {says: "{it} was proposed in {value}", asks: "When was {name} proposed?",
             about: "the year it was proposed", value: *mid}
          - {says: "{it} was proved correct in {value}", asks: "When was {name} proved correct?",
             about: "the year it was proved correct", value: *late}
        - fact:
          - {says: "{it} is widely used in {value}", asks: "In what field is {name} widely used?",
             about: "the field where it is widely used",
             value: "[weather forecasting|banking|genetics|computer graphics]"}
          - {says: "{it} is rarely used in {value}", asks: "In what field is {name} rarely used?",
             about: "the field where it is rarely used", value: "[astronomy|medicine|robotics|economics]"}
        - fact:
          - {says: "{it} assumes that {value}", asks: "What does {name} assume?", about: "its assumption",
             value: "[the errors are independent|no value repeats|the data fit in memory]"}
          - {says: "{it} guarantees that {value}", asks: "What does {name} guarantee?", about: "its guarantee",
             value: "[the search will end|no item is lost|the error halves each round]"}
  - id: engines
    tables:
      <<: *names
      name: "the {surname} [engine|turbine]"
      other_name: "the {surname2} [engine|turbine]"
      it: "[it|it|the machine]"
      intro:
        - "{subject} [powered mills and mines for decades|was a compact design for its time|marked a step forward in efficiency]"
      aside: ["a few examples still run at fairs", "early models were very noisy", "rivals soon copied the layout"]
      detail:
        - fact:
          - {says: "{it} is [fuelled|fired] by {value}", asks: "What fuel does {name} [use|burn|run on]?",
             about: "the fuel of {name}", value: "[coal|peat|paraffin|town gas]"}
          - {says: "{it} is cooled by {value}", asks: "How is {name} cooled?", about: "what cools {name}",
             value: "[a water jacket|a fan|circulating oil|a spray of brine]"}
        - fact:
          - {says: "the inlet valve is worked by {value}", asks: "What works the inlet valve of {name}?",
             about: "what works the inlet valve", value: "[a cam|a spring|a rocking lever|suction]"}
          - {says: "the exhaust valve is worked by {value}", asks: "What works the exhaust valve of {name}?",
             about: "what works the exhaust valve", value: "[a push rod|a chain|a counterweight|a gear]"}
        - fact:
          - {says: "its maximum speed is {value}", asks: "What is the [maximum|top] speed of {name}?",
             about: "its maximum speed", value: "[400|650|900|1,200] rpm"}
          - {says: "its minimum speed is {value}", asks: "What is the [minimum|lowest] speed of {name}?",
             about: "its minimum speed", value: "[40|60|85|120] rpm"}
        - fact:
          - {says: "{it} replaced {value}", asks: "What did {name} replace?", about: "what {name} replaced",
             value: "[the water wheel|the horse gin|the windmill|the beam engine]"}
          - {says: "{it} was in turn displaced by {value}", asks: "What displaced {name}?",
             about: "what displaced {name}", value: "[the electric motor|the diesel|the gas turbine]"}
        - fact:
          - {says: "{it} was patented in {value}", asks: "When was {name} patented?",
             about: "the year it was patented", value: *early}
          - {says: "production ended in {value}", asks: "When did production of {name} [end|stop]?",
             about: "the year production ended", value: *mid}
        - fact:
          - {says: "about {value} were sold at home", asks: "How many of {name} were sold at home?",
             about: "the number sold at home", value: *thousands}
          - {says: "about {value} were exported", asks: "How many of {name} were exported?",
             about: "the number exported", value: *hundreds}
  - id: colleges
    tables:
      <<: *names
      name: "{place} [College|University]"
      other_name: "{place2} [College|University]"
      it: "[it|it|the institution]"
      intro:
        - "{subject} is a [private|public|small residential] school [with a strong record in research|set in wooded grounds]"
      aside: ["most students live on campus", "admission is competitive", "its colours are worn at every match"]
      detail:
        - fact:
          - {says: "{it} [enrols|has] {value} undergraduates",
             asks: "How many undergraduates [does {name} have|study at {name}]?",
             about: "the number of undergraduates", value: *thousands}
          - {says: "{it} employs {value} teachers", asks: "How many teachers [does {name} employ|work at {name}]?",
             about: "the number of teachers", value: *hundreds}
        - fact:
          - {says: "its oldest department is {value}", asks: "What is the oldest department at {name}?",
             about: "the oldest department", value: "[law|theology|medicine|classics]"}
          - {says: "its newest department is {value}", asks: "What is the newest department at {name}?",
             about: "the newest department", value: "[robotics|design|ecology|journalism]"}
        - fact:
          - {says: "the library is named after {value}", asks: "Who is the library at {name} named after?",
             about: "the person the library is named after", value: *person}
          - {says: "the stadium is named after {value}", asks: "Who is the stadium at {name} named after?",
             about: "the person the stadium is named after", value: *person}
        - fact:
          - {says: "women were first admitted in {value}", asks: "When did {name} first admit women?",
             about: "the year women were first admitted", value: *mid}
          - {says: "fees were abolished in {value}", asks: "When did {name} abolish fees?",
             about: "the year fees were abolished", value: *late}
        - fact:
          - {says: "the academic year starts in {value}",
             asks: "When does the academic year [start|begin] at {name}?", about: "the month the year starts",
             value: "[August|September|October]"}
          - {says: "the academic year ends in {value}", asks: "When does the academic year end at {name}?",
             about: "the month the year ends", value: "[April|May|June]"}
        - fact:
          - {says: "most of its income comes from {value}",
             asks: "Where does most of the income of {name} come from?", about: "its main source of income",
             value: "[the state|rent on farmland|an endowment|private giving]"}
          - {says: "most of its budget goes on {value}", asks: "What does most of the budget of {name} go on?",
             about: "its main expense", value: "[pay|building work|student aid|laboratory equipment]"}
  - id: clubs
    tables:
      <<: *names
      name: "{place} [United|Rovers|Athletic]"
      other_name: "{place2} [United|Rovers|Athletic]"
      it: "[it|the club|the team]"
      intro:
        - "{subject} is a football club [with a loyal following|in the second division|owned by its supporters]"
      aside: ["money has always been tight", "the youth side is well regarded", "crowds have grown in recent seasons"]
      detail:
        - fact:
          - {says: "its home shirts are {value}", asks: "What colour are the home shirts of {name}?",
             about: "the colour of the home shirts", value: *colour}
          - {says: "its away shirts are {value}", asks: "What colour are the away shirts of {name}?",
             about: "the colour of the away shirts", value: *colour}
        - fact:
          - {says: "{it} is [coached|managed] by {value}", asks: "Who [coaches|manages] {name}?",
             about: "the coach of {name}", value: *person}
          - {says: "{it} is captained by {value}", asks: "Who [captains|is the captain of] {name}?",
             about: "the captain of {name}", value: *person}
        - fact:
          - {says: "last season it won {value} matches", asks: "How many matches did {name} win last season?",
             about: "the number of wins", value: "[11|14|17|19|22]"}
          - {says: "last season it lost {value} matches", asks: "How many matches did {name} lose last season?",
             about: "the number of defeats", value: "[5|6|8|9|13]"}
        - fact:
          - {says: "{it} was promoted in {value}", asks: "When was {name} promoted?", about: "the year of promotion",
             value: *late}
          - {says: "{it} was relegated in {value}", asks: "When was {name} relegated?",
             about: "the year of relegation", value: *mid}
        - fact:
          - {says: "its record signing cost {value}", asks: "How much did the record signing of {name} cost?",
             about: "the cost of the record signing", value: *millions}
          - {says: "its new stand cost {value}", asks: "How much did the new stand of {name} cost?",
             about: "the cost of the new stand", value: *millions}
        - fact:
          - {says: "its badge shows {value}", asks: "What does the badge of {name} show?",
             about: "the picture on its badge", value: "[an anchor|a wheatsheaf|a hammer|an oak leaf]"}
          - {says: "its mascot is {value}", asks: "What is the mascot of {name}?", about: "the mascot of {name}",
             value: "[a badger|a heron|a ram|a dragon]"}
  - id: empires
    tables:
      <<: *names
      name: "the {short}ian Empire"
      other_name: "the {short2}ian Empire"
      it: "[it|it|the empire]"
      intro:
        - "{subject} [once controlled the trade routes of the interior|grew out of a league of hill tribes|lasted for nearly three centuries]"
      aside: ["little of its literature survives", "its roads remained in use long afterwards",
        "provinces kept much of their own law"]
      detail:
        - fact:
          - {says: "its first capital was {value}", asks: "What was the first capital of {name}?",
             about: "the first capital of {name}", value: *place}
          - {says: "its chief port was {value}", asks: "What was the chief port of {name}?",
             about: "the chief port of {name}", value: *place}
        - fact:
          - {says: "the language of the court was {value}", asks: "What language was spoken at the court of {name}?",
             about: "the language of the court", value: "[Greek|Persian|Latin|Aramaic]"}
          - {says: "the language of trade was {value}", asks: "What language was used for trade in {name}?",
             about: "the language of trade", value: "[Arabic|Malay|Sogdian|Swahili]"}
        - fact:
          - {says: "its rise is put down to {value}", asks: "What [led to|caused] the rise of {name}?",
             about: "the cause of its rise",
             value: "[control of the salt trade|a disciplined army|a run of good harvests]"}
          - {says: "its decline is put down to {value}", asks: "What [led to|caused] the decline of {name}?",
             about: "the cause of its decline", value: "[a long drought|civil war|plague|a debased currency]"}
        - fact:
          - {says: "farmers paid their taxes in {value}", asks: "How did farmers pay their taxes in {name}?",
             about: "the form of the farmers' taxes", value: "[barley|labour|livestock|rice]"}
          - {says: "soldiers were paid in {value}", asks: "How were soldiers paid in {name}?",
             about: "the form of the soldiers' pay", value: "[silver|land|cloth|salt]"}
        - fact:
          - {says: "its northern border was {value}", asks: "What formed the northern border of {name}?",
             about: "its northern border", value: *land}
          - {says: "its southern border was {value}", asks: "What formed the southern border of {name}?",
             about: "its southern border", value: *land}
        - fact:
          - {says: "{it} was divided into {value} provinces", asks: "How many provinces did {name} have?",
             about: "the number of provinces", value: *tens}
          - {says: "{it} was ruled by {value} dynasties in turn", asks: "How many dynasties ruled {name}?",
             about: "the number of dynasties", value: *few}
  - id: storms
    tables:
      <<: *names
      name: "Storm {who.first}"
      other_name: "Storm {who.first2}"
      it: "[it|it|the storm]"
      intro:
        - "{subject} [was the worst of an unusually active season|caught forecasters by surprise|swept in from the ocean overnight]"
      aside: ["schools stayed shut for a week", "the clean-up went on for months", "warnings had been issued late"]
      detail:
        - fact:
          - {says: "{it} [made landfall|came ashore] near {value}",
             asks: "Where did {name} [make landfall|come ashore]?", about: "the place of landfall", value: *place}
          - {says: "the worst flooding was in {value}", asks: "Where was the worst flooding from {name}?",
             about: "the place of the worst flooding", value: *place}
        - fact:
          - {says: "{value} people were injured", asks: "How many people were [injured|hurt] by {name}?",
             about: "the number of people injured", value: *tens}
          - {says: "{value} people were evacuated", asks: "How many people were evacuated because of {name}?",
             about: "the number of people evacuated", value: *thousands}
        - fact:
          - {says: "gusts on the coast reached {value}", asks: "How strong were the gusts of {name} on the coast?",
             about: "the speed of the gusts on the coast", value: "[105|118|124|140] [mph|km/h]"}
          - {says: "gusts inland reached {value}", asks: "How strong were the gusts of {name} inland?",
             about: "the speed of the gusts inland", value: "[62|70|78|85] [mph|km/h]"}
        - fact:
          - {says: "damage to homes came to {value}", asks: "How much damage did {name} do to homes?",
             about: "the damage to homes", value: *millions}
          - {says: "damage to crops came to {value}", asks: "How much damage did {name} do to crops?",
             about: "the damage to crops", value: *millions}
        - fact:
          - {says: "power was restored on {value}", asks: "When was power restored after {name}?",
             about: "the day power was restored", value: *day}
          - {says: "the roads reopened on {value}", asks: "When did the roads reopen after {name}?",
             about: "the day the roads reopened", value: *day}
        - fact:
          - {says: "{value} sent medical teams", asks: "Which country sent medical teams after {name}?",
             about: "the country that sent medical teams", value: *country}
          - {says: "{value} sent tents and blankets", asks: "Which country sent tents after {name}?",
             about: "the country that sent tents", value: *country}
  - id: studies
    tables:
      <<: *names
      name: "the {place} [study|trial]"
      other_name: "the {place2} [study|trial]"
      it: "[it|the project]"
      intro:
        - "{subject} looked at [how sleep affects memory|the link between diet and mood|whether exercise eases back pain]"
      aside: ["the authors call for a larger follow-up", "the findings drew wide press coverage",
        "all the data have been made public"]
      detail:
        - fact:
          - {says: "{value} volunteers took part", asks: "How many volunteers took part in {name}?",
             about: "the number of volunteers", value: *hundreds}
          - {says: "{value} people dropped out", asks: "How many people dropped out of {name}?",
             about: "the number who dropped out", value: *tens}
        - fact:
          - {says: "{it} was led by {value}", asks: "Who led {name}?", about: "the leader of {name}", value: *person}
          - {says: "the results were disputed by {value}", asks: "Who disputed the results of {name}?",
             about: "the person who disputed the results", value: *person}
        - fact:
          - {says: "the treatment group was given {value}", asks: "What was the treatment group given in {name}?",
             about: "what the treatment group was given",
             value: "[a daily supplement|weekly coaching|a wrist monitor]"}
          - {says: "the control group was given {value}", asks: "What was the control group given in {name}?",
             about: "what the control group was given", value: "[a sugar pill|a leaflet|a diary]"}
        - fact:
          - {says: "scores among men rose by {value}", asks: "By how much did men's scores rise in {name}?",
             about: "the rise among men", value: *percent}
          - {says: "scores among women rose by {value}", asks: "By how much did women's scores rise in {name}?",
             about: "the rise among women", value: *percent}
        - fact:
          - {says: "the youngest participant was {value}", asks: "How old was the youngest participant in {name}?",
             about: "the age of the youngest participant", value: "[18|19|21|24]"}
          - {says: "the oldest participant was {value}", asks: "How old was the oldest participant in {name}?",
             about: "the age of the oldest participant", value: "[67|72|79|85]"}
        - fact:
          - {says: "recruitment took {value}", asks: "How long did recruitment for {name} take?",
             about: "the time that recruitment took", value: *months}
          - {says: "the analysis took {value}", asks: "How long did the analysis of {name} take?",
             about: "the time that the analysis took", value: *months}
  - id: festivals
    tables:
      <<: *names
      name: "the {place} [Festival|Fair]"
      other_name: "the {place2} [Festival|Fair]"
      it: "[it|the event]"
      intro:
        - "{subject} [returns this year with a full programme|is a weekend of music and food|fills the old town every summer]"
      aside: ["dogs on leads are welcome", "please bring your own cup", "it goes ahead in any weather"]
      detail:
        - fact:
          - {says: "the gates open at {value}", asks: "What time do the gates open at {name}?",
             about: "the opening time", value: *morning}
          - {says: "the gates close at {value}", asks: "What time do the gates close at {name}?",
             about: "the closing time", value: *evening}
        - fact:
          - {says: "adult tickets cost {value}", asks: "How much is an adult ticket for {name}?",
             about: "the price of an adult ticket", value: "[$|£|€][18|22|25|30|45]"}
          - {says: "children's tickets cost {value}", asks: "How much is a child's ticket for {name}?",
             about: "the price of a child's ticket", value: "[$|£|€][4|5|8|10]"}
        - fact:
          - {says: "the parade is on {value}", asks: "[What|Which] day is the parade at {name}?",
             about: "the day of the parade", value: "[Friday|Saturday|Sunday]"}
          - {says: "the fireworks are on {value}", asks: "[What|Which] day are the fireworks at {name}?",
             about: "the day of the fireworks", value: "[Friday|Saturday|Sunday]"}
        - fact:
          - {says: "cars can be left [at|by] {value}", asks: "Where can cars be [left|parked] at {name}?",
             about: "the place for cars", value: *spot}
          - {says: "first aid is [at|by] {value}", asks: "Where is first aid at {name}?",
             about: "the place for first aid", value: *spot}
        - fact:
          - {says: "{value} will give the opening speech", asks: "Who will give the opening speech at {name}?",
             about: "the opening speaker", value: *person}
          - {says: "{value} will judge the baking contest", asks: "Who will judge the baking contest at {name}?",
             about: "the judge of the baking contest", value: *person}
        - fact:
          - {says: "there will be {value} food stalls", asks: "How many food stalls will there be at {name}?",
             about: "the number of food stalls", value: *tens}
          - {says: "there will be {value} bands", asks: "How many bands will [there be|play] at {name}?",
             about: "the number of bands", value: *few}
  - id: errands
    tables:
      <<: *names
      name: "{who.first}"
      other_name: "{who.first2}"
      it: "{who.he}"
      intro:
        - "{subject} [had a busy day in town|spent Saturday running errands|took the morning off]"
      aside: ["the streets were crowded", "it was a cold, bright day", "everything took longer than planned"]
      detail:
        - fact:
          - {says: "{it} bought {value} at the market", asks: "What did {name} buy at the market?",
             about: "what {name} bought", value: *item}
          - {says: "{it} lost {value} along the way", asks: "What did {name} lose?", about: "what {name} lost",
             value: "[a glove|an umbrella|a library card|a key]"}
        - fact:
          - {says: "{it} left home at {value}", asks: "[When|What time] did {name} leave home?",
             about: "the time {name} left home", value: *morning}
          - {says: "{it} got back at {value}", asks: "[When|What time] did {name} get back?",
             about: "the time {name} got back", value: *evening}
        - fact:
          - {says: "{it} had lunch with {value}", asks: "Who did {name} have lunch with?",
             about: "the person {name} had lunch with", value: *first}
          - {says: "{it} posted a parcel to {value}", asks: "Who did {name} [post|send] a parcel to?",
             about: "the person who was sent the parcel", value: *first}
        - fact:
          - {says: "{it} travelled there by {value}", asks: "How did {name} [travel|get] there?",
             about: "the way {name} travelled there", value: *transport}
          - {says: "{it} came home by {value}", asks: "How did {name} [come|get] home?",
             about: "the way {name} came home", value: *transport}
        - fact:
          - {says: "{who.his} haircut cost {value}", asks: "How much did {name}'s haircut cost?",
             about: "the cost of the haircut", value: *price}
          - {says: "{who.his} new shoes cost {value}", asks: "How much did {name}'s new shoes cost?",
             about: "the cost of the shoes", value: *price}
        - fact:
          - {says: "{it} was annoyed {value}", asks: "Why was {name} annoyed?",
             about: "the reason {name} was annoyed",
             value: "[that the bank was shut|that it began to rain|that the queue was long]"}
          - {says: "{it} was pleased {value}", asks: "Why was {name} pleased?",
             about: "the reason {name} was pleased",
             value: "[that the sale was on|that an old friend rang|that the repair was free]"}
  - id: households
    tables:
      <<: *names
      name: "{who.first}"
      other_name: "{who.first2}"
      it: "{who.he}"
      intro:
        - "{subject} [moved to a new flat last year|lives at the end of our street|has just turned thirty]"
      aside: ["the neighbours are friendly", "weekends are usually quiet", "there is never much spare time"]
      detail:
        - fact:
          - {says: "{who.his} dog is called {value}", asks: "What is {name}'s dog called?",
             about: "the name of {name}'s dog", value: *pet}
          - {says: "{who.his} cat is called {value}", asks: "What is {name}'s cat called?",
             about: "the name of {name}'s cat", value: *pet}
        - fact:
          - {says: "{it} works as {value}", asks: "What [is {name}'s job|does {name} do for a living]?",
             about: "{name}'s job", value: *job}
          - {says: "{who.his} brother is {value}",
             asks: "What [is the job of {name}'s brother|does {name}'s brother do]?",
             about: "the job of {name}'s brother", value: *job}
        - fact:
          - {says: "{it} plays the {value}", asks: "[What|Which] instrument does {name} play?",
             about: "the instrument that {name} plays", value: "[cello|flute|banjo|trumpet]"}
          - {says: "{it} wants to learn the {value}", asks: "[What|Which] instrument does {name} want to learn?",
             about: "the instrument that {name} wants to learn", value: "[harp|oboe|piano|accordion]"}
        - fact:
          - {says: "{who.his} car is {value}", asks: "What colour is {name}'s car?",
             about: "the colour of {name}'s car", value: *colour}
          - {says: "{who.his} front door is {value}", asks: "What colour is {name}'s front door?",
             about: "the colour of {name}'s front door", value: *colour}
        - fact:
          - {says: "{who.his} favourite food is {value}", asks: "What is {name}'s favourite food?",
             about: "{name}'s favourite food", value: "[lentil soup|paella|apple pie|sushi]"}
          - {says: "{it} is allergic to {value}", asks: "What is {name} allergic to?",
             about: "the thing {name} is allergic to", value: "[pollen|shellfish|sesame|wool]"}
        - fact:
          - {says: "{it} swims every {value}", asks: "[On what day|Which day] does {name} swim?",
             about: "the day {name} swims", value: *day}
          - {says: "{it} sings in a choir every {value}",
             asks: "[On what day|Which day] does {name} sing in a choir?", about: "the day {name} sings", value: *day}
  - id: products
    tables:
      <<: *names
      name: "the {short} [100|Mini|Pro|X2]"
      other_name: "the {short2} [100|Mini|Pro|X2]"
      it: "[it|it|the device]"
      intro:
        - "{subject} is a [portable speaker|cordless lamp|handheld radio|compact projector] [for everyday use|aimed at travellers]"
      aside: ["setting it up takes moments", "reviews have been mostly kind", "the packaging is recyclable"]
      detail:
        - fact:
          - {says: "the battery lasts {value}", asks: "How long does the battery of {name} last?",
             about: "the battery life", value: "[8|10|14|20] hours"}
          - {says: "a full charge takes {value}", asks: "How long does {name} take to charge?",
             about: "the charging time", value: "[45|70|90] minutes"}
        - fact:
          - {says: "{it} [costs|sells for] {value}", asks: "[How much does {name} cost|What is the price of {name}]?",
             about: "the price of {name}", value: *price}
          - {says: "delivery costs {value}", asks: "How much is delivery for {name}?", about: "the cost of delivery",
             value: "[$|£|€][3|4|6|7]"}
        - fact:
          - {says: "the warranty runs for {value}", asks: "How long is the warranty on {name}?",
             about: "the length of the warranty", value: *years}
          - {says: "returns are accepted for {value}", asks: "For how long can {name} be returned?",
             about: "the period for returns", value: "[14|28|30|60] days"}
        - fact:
          - {says: "the power button is on the {value}", asks: "Where is the power button on {name}?",
             about: "the place of the power button", value: "[top|back|left side|base]"}
          - {says: "the charging port is on the {value}", asks: "Where is the charging port on {name}?",
             about: "the place of the charging port", value: "[front|back|right side|base]"}
        - fact:
          - {says: "{it} is made in {value}", asks: "Where is {name} made?", about: "the country where it is made",
             value: *country}
          - {says: "{it} was designed in {value}", asks: "Where was {name} designed?",
             about: "the country where it was designed", value: *country}
        - fact:
          - {says: "the box includes {value}", asks: "What [comes|is included] in the box with {name}?",
             about: "the extra in the box", value: "[a carry case|a wrist strap|a spare cable]"}
          - {says: "{value} is sold separately", asks: "What is sold separately from {name}?",
             about: "the item sold separately", value: "[a wall mount|a remote control|a tripod]"}
  - id: dishes
    tables:
      <<: *names
      name: "{place} [stew|pie|soup]"
      other_name: "{place2} [stew|pie|soup]"
      it: "[it|it|the dish]"
      intro:
        - "{subject} is a [hearty|simple|festive] dish [from the hill country|that began as a fisherman's supper]"
      aside: ["every family has its own version", "it tastes better the next day", "restaurants rarely serve it"]
      detail:
        - fact:
          - {says: "{it} is [flavoured|seasoned] with {value}", asks: "What is {name} [flavoured|seasoned] with?",
             about: "the seasoning of {name}", value: "[caraway|saffron|juniper|smoked paprika]"}
          - {says: "{it} is thickened with {value}", asks: "What is {name} thickened with?",
             about: "the thickener in {name}", value: "[oatmeal|egg yolk|stale bread|barley]"}
        - fact:
          - {says: "the meat is soaked for {value}", asks: "How long is the meat for {name} soaked?",
             about: "the soaking time", value: "[six|eight|twelve] hours"}
          - {says: "{it} is cooked for {value}", asks: "How long is {name} cooked?", about: "the cooking time",
             value: "[40|50|75|90] minutes"}
        - fact:
          - {says: "in the north it is served with {value}", asks: "What is {name} served with in the north?",
             about: "the side dish in the north", value: "[rye bread|pickled cabbage|mashed turnip]"}
          - {says: "in the south it is served with {value}", asks: "What is {name} served with in the south?",
             about: "the side dish in the south", value: "[rice|flatbread|a green salad]"}
        - fact:
          - {says: "{it} is traditionally eaten at {value}", asks: "When is {name} traditionally eaten?",
             about: "the occasion for {name}", value: "[New Year|harvest time|midsummer|Easter]"}
          - {says: "{it} is never eaten during {value}", asks: "When is {name} never eaten?",
             about: "the time when it is never eaten", value: "[Lent|mourning|the lambing season]"}
        - fact:
          - {says: "the oldest written recipe dates from {value}",
             asks: "When does the oldest recipe for {name} date from?", about: "the date of the oldest recipe",
             value: *early}
          - {says: "a tinned version went on sale in {value}", asks: "When did tinned {name} go on sale?",
             about: "the year the tinned version appeared", value: *mid}
        - fact:
          - {says: "one serving has {value} calories", asks: "How many calories are in a serving of {name}?",
             about: "the number of calories", value: *hundreds}
          - {says: "one pot feeds {value} people", asks: "How many people does a pot of {name} feed?",
             about: "the number of people it feeds", value: *few}
