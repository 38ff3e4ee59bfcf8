# Model-written. docs/behaviours.md explains the format. [a|b] is a choice and {name} a slot.
# {got} is the result of the working, {back} what checking that result gives, and {answer} the truth.
reflection:
  slip_share: 0.25
  guess_share: 0.25
  lists:
    person: [Amara, Bruno, Carys, Dev, Elif, Farid, Greta, Hugo, Imani, Jonas, Keiko, Luis, Marta, Nikhil, Olive, Pavel,
             Rosa, Samir, Tess, Umar, Vera, Wes, Yara, Zoltan]
    word: [basket, blanket, button, cabinet, candle, carpet, cinnamon, curtain, cushion, doorbell, envelope, folder,
           hammer, kettle, ladder, lantern, mattress, mirror, napkin, notebook, pancake, pillow, pudding, receipt, ribbon,
           sandwich, saucepan, scissors, stapler, teaspoon, toaster, umbrella, vinegar, wardrobe, window, yoghurt]
    place: [top drawer, hall cupboard, blue box, garage, pantry, filing cabinet, wicker basket, shed, bottom drawer,
            spare room, canvas bag, attic]
    pet: [cat, dog, rabbit, hamster, parrot, tortoise, goldfish, guinea pig, canary, ferret]
    object: [torch, tape measure, spare key, stapler, charger, dog lead, hole punch, sewing kit, screwdriver, label maker]
    purchase: [lamp, kettle, rug, toaster, jacket, desk fan, cat bed, frying pan, doormat, backpack, mirror, blender]
    goods: [mugs, notebooks, candles, towels, folders, plates, cushions, dog toys, storage boxes, picture frames]
    bits: [biscuits, stickers, buttons, pencils, envelopes, grapes, paper clips, dog treats, stamps, walnuts]
    surface: [patio, lawn, kitchen floor, office, yard, storeroom, dog run, vegetable bed]
    ingredient: [flour, rice, sugar, butter, pasta, oats, cheese, lentils]
    event: [meeting, training session, wash cycle, job interview, budget call, cooking class, stock count]
    money: [dollars, euros, pounds]
  lead_in:
    - ''
    - ''
    - ''
    - '[Quick|Small|Simple] question.'
    - '[Can|Could] you [help me with|work through|solve] this?'
    - 'I [need|could use] a hand with [this|something].'
    - '[Please|Do] [check your work|think it through] on this one.'
  guess:
    - 'I [got|came up with|ended up with] {guess}. [Is that right?|Did I get it right?|Does that hold up?]'
    - 'My [own answer|first thought|guess] [is|was] {guess}[.|, but please check.]'
    - '[A friend|My colleague|My neighbour] says the answer is {guess}.'
  guess_right:
    - 'So {guess} [is|was] [right|correct].'
    - 'That [agrees with|matches] the answer you [gave|mentioned].'
  guess_wrong:
    - 'So {guess} [is not right|is not correct|does not work].'
    - 'The answer you [gave|mentioned], {guess}, [does not fit|is off].'
  confirmed:
    - '[That|This] [matches|agrees|fits][.|, so the result holds.|, so the working is sound.]'
    - '[Both ways agree|Nothing is out of place|It all lines up][.|, so I can rely on it.]'
    - 'The check [passes|confirms it|backs that up].'
  caught:
    - '[That|This] does not [match|agree|fit], so I [slipped|made a mistake|went wrong] above.'
    - '[So|That means] {got} [cannot be right|is wrong|was a slip].'
    - '[That reveals an error|That rules out {got}|My first result fails the check], so I will [redo it|try again|go back over it].'
  kinds:
    change:
      ask:
        - '{person} buys a {purchase} for {cost} {money} and [pays with|hands over] {paid} {money}. How much change [is due|should come back]?'
        - 'I [had|set aside] {paid} {money} and spent {cost} on a {purchase}. How much [is left|do I have left]?'
        - 'A gift card holds {paid} {money}. [What remains|How much is left] after buying a {purchase} for {cost} {money}?'
      think:
        - '[I need|This is] the starting amount minus the cost: {paid} - {cost} = {got}.'
        - 'The {purchase} takes {cost} out of {paid}, [so|and] {paid} - {cost} = {got}.'
      check:
        - '[Adding the cost back|Putting the price back on] should give {paid}: {got} + {cost} = {back}.'
        - 'What is left and what was spent must make {paid}, and {got} + {cost} = {back}.'
      redo: ['[Subtracting again|More carefully|Once more], {paid} - {cost} = {answer}.']
      answer: ['[That leaves|It comes to|The amount remaining is] {answer} {money}.']
    total:
      ask:
        - '{person} has {a} {bits} and {person2} has {b}. How many do they have [together|between them|in all]?'
        - 'One [jar|box|bag] holds {a} {bits} and another holds {b}. [What is the total|How many is that altogether]?'
        - 'We had {a} {bits} and [bought|were given|found] {b} more. How many [are there|do we have] now?'
      think:
        - '[The two amounts go together|I add the two counts|This is a sum]: {a} + {b} = {got}.'
        - '[Starting from|Beginning with] {a} and adding {b}, I [reach|get] {got}.'
      check:
        - '[Taking|Subtracting] {b} from my total should leave {a}: {got} - {b} = {back}.'
        - '[Working backwards|In reverse], {got} - {b} = {back}, and the first amount was {a}.'
      redo: ['[Adding again|With the carry done properly|Once more], {a} + {b} = {answer}.']
      answer: ['[That makes|There are|The total is] {answer} {bits}.']
    price:
      ask:
        - '{goods} cost {each} {money} each. [What do|How much will] {n} of them cost?'
        - '{person} [orders|buys|picks up] {n} {goods} at {each} {money} apiece. What is the [bill|total]?'
        - 'How much should I [budget|put aside] for {n} {goods} if one costs {each} {money}?'
      think:
        - '[The total|The bill] is the number of items times the price: {n} x {each} = {got}.'
        - 'There are {n} {goods} at {each} each, [so|and] {n} x {each} = {got}.'
      check:
        - 'Dividing by the price should give the {n} items: {got} / {each} = {back}.'
        - 'At {each} each, {got} {money} would buy {back} {goods}, and the order is for {n}.'
      redo: ['[Multiplying again|More carefully|Once more], {n} x {each} = {answer}.']
      answer: ['[They cost|The total is|It comes to] {answer} {money}.']
    share:
      ask:
        - '{person} splits {all} {bits} [evenly|equally] among {n} [bags|boxes|jars]. How many go in each?'
        - 'If {n} people share {all} {bits} [equally|evenly], how many does each [get|receive]?'
        - 'I want {n} equal piles from {all} {bits}. How [big is each pile|many go in a pile]?'
      think:
        - '[Equal shares mean|An even split calls for] division: {all} / {n} = {got}.'
        - 'I need the number that fits {n} times into {all}, [which I make|and I get] {got}.'
      check:
        - 'The shares should add back up to {all}: {n} x {got} = {back}.'
        - '{n} lots of {got} make {back}, and there were {all} to [share|begin with].'
      redo: ['[Dividing again|More carefully|Once more], {all} / {n} = {answer}.']
      answer: ['[Each share is|That makes shares of|It works out at] {answer} {bits}.']
    discount:
      ask:
        - 'A {purchase} priced at {full} {money} is {percent}% off. What [does it cost now|is the sale price]?'
        - '{person} has a {percent}% [voucher|discount] for a {purchase} that costs {full} {money}. What is left to pay?'
      think:
        - '{percent}% of {full} is {full} / {parts} = {off}. [Taking that off|Then], {full} - {off} = {got}.'
        - 'The [saving|discount] is one part in {parts}, which is {off}, so the price is {full} - {off} = {got}.'
      check:
        - 'The new price and the saving should make {full}: {got} + {off} = {back}.'
        - '[Putting the discount back|Adding the saving back], {got} + {off} = {back}, against a full price of {full}.'
      redo: ['The saving of {off} was right, but {full} - {off} = {answer}.']
      answer: ['[The {purchase} now costs|The reduced price is|That leaves a price of] {answer} {money}.']
    convert:
      ask:
        - 'How many {small} [are there in|make up|go into] {n} {big}?'
        - '[Convert|Change|Turn] {n} {big} into {small}[.|, please.]'
        - '{person} wrote down {n} {big}, but the form asks for {small}. What [should it say|is the figure]?'
      think:
        - 'To go from {big} to {small} I multiply by {factor}: {n} x {factor} = {got}.'
        - 'Each of the {n} {big} is {factor} {small}, [so|and] {n} x {factor} = {got}.'
      check:
        - 'Converting back should give {n} {big}: {got} / {factor} = {back}.'
        - '[In reverse|Going the other way], {got} {small} is {back} {big}, and I started with {n}.'
      redo: ['[Multiplying again|More carefully|Once more], {n} x {factor} = {answer}.']
      answer: ['{n} {big} [is|equals|comes to] {answer} {small}.']
    perimeter:
      ask:
        - 'A rectangular {surface} is {length} metres by {width} metres. [What is its perimeter|How far is it round the edge]?'
        - 'How much [edging|tape|rope] goes once round a rectangle {length} metres long and {width} metres wide?'
      think:
        - 'One length and one width make {half}, and there are two of each: 2 x {half} = {got}.'
        - '[I add all four sides|The edge is all four sides together]: {length} + {width} + {length} + {width} = {got}.'
      check:
        - 'Half the perimeter, less the width, should be the length of {length}: {got} / 2 - {width} = {back}.'
      redo: ['[More carefully|Once more], {length} + {width} = {half}, and twice that is {answer}.']
      answer: ['[The perimeter is|Once round is|The whole edge measures] {answer} metres.']
    area:
      ask:
        - '{person} has a rectangular {surface}, {length} metres by {width} metres. What is its area?'
        - 'How many square metres [is|are in] a rectangle {length} metres long and {width} metres wide?'
      think:
        - '[Area is length times width|For a rectangle I multiply the sides]: {length} x {width} = {got}.'
        - 'It holds {width} rows of {length} one-metre squares, [which I make|and I get] {got}.'
      check:
        - 'Dividing by the width should give the length of {length}: {got} / {width} = {back}.'
        - '{got} squares in {width} rows would be {back} to a row, and the length is {length}.'
      redo: ['[Multiplying again|More carefully|Once more], {length} x {width} = {answer}.']
      answer: ['[The area is|It covers|That is] {answer} square metres.']
    sides:
      ask:
        - '{person} [draws|cuts out] {n} separate {shapes}. How many sides is that [in all|altogether]?'
        - 'With one [straw|matchstick] for each side, how many do I need for {n} separate {shapes}?'
      think: ['{shapes} have {each} sides each, [so|and] {n} x {each} = {got}.']
      check:
        - '{got} sides in groups of {each} would make {back} {shapes}, and there should be {n}.'
        - 'Dividing by {each} should give the {n} shapes: {got} / {each} = {back}.'
      redo: ['[Multiplying again|More carefully|Once more], {n} x {each} = {answer}.']
      answer: ['[That is|It comes to|The count is] {answer} [in all|altogether].']
    recipe:
      ask:
        - 'A recipe for {serves} uses {grams} grams of {ingredient}. How much [do I need|should I use] for {guests}?'
        - '{person} is cooking for {guests}. The recipe serves {serves} and calls for {grams} grams of {ingredient}. How much is needed?'
      think:
        - '{guests} people is {times} times {serves}, so I scale by {times}: {grams} x {times} = {got}.'
        - 'That is {times} batches of the recipe, [so|and] {times} x {grams} = {got}.'
      check: ['[One batch|Scaling back down] should come to {grams} grams: {got} / {times} = {back}.']
      redo: ['[Multiplying again|More carefully|Once more], {grams} x {times} = {answer}.']
      answer: ['[Use|It takes|The larger batch needs] {answer} grams of {ingredient}.']
    riddle:
      ask:
        - 'I think of a number, multiply it by {times} and add {plus}. The result is {end}. What [was my number|did I start with]?'
        - '{person} multiplies a secret number by {times}, adds {plus} and [gets|reaches] {end}. [What is the number|Which number was it]?'
      think:
        - 'I undo the steps in reverse: {end} - {plus} = {product}, and {product} / {times} = {got}.'
        - 'Before the {plus} was added it was {product}. Dividing that by {times} gives {got}.'
      check: ['[Running it forwards|Trying my number] should give {end}: {got} x {times} + {plus} = {back}.']
      redo: ['The subtraction was fine, but {product} / {times} = {answer}.']
      answer: ['[The number is|The starting number was|It was] {answer}.']
    sequence:
      ask:
        - 'What comes next: {terms}?'
        - '[Continue|Extend] this pattern by one number: {terms}.'
        - '{person} numbers some [shelves|boxes|files] {terms}. If the pattern holds, which number is next?'
      think: ['[Each number is {step} more than the one before|The gap is {step} every time], so {last} + {step} = {got}.']
      check: ['The last gap should [also be|still be] {step}: {got} - {last} = {back}.']
      redo: ['[Adding again|More carefully|Once more], {last} + {step} = {answer}.']
      answer: ['[The next number is|Next comes|It continues with] {answer}.']
    weekday:
      ask:
        - '[If today is {today}, what|It is {today}. What] day of the week will it be in {days} days?'
        - '{person} orders a {purchase} on a {today}, and it arrives {days} days later. On which day of the week?'
        - 'An invoice sent on a {today} is due {days} days later. Which day of the week is that?'
      think:
        - 'After {whole} days it is {today} again, with {extra} days to go. That [brings me to|lands on] {got}.'
        - 'Whole weeks change nothing, and {days} - {whole} = {extra}. Counting {extra} days on from {today} gives {got}.'
      check: ['[Going|Counting] back {extra} days from {got} [gives|lands on] {back}, and the start was {today}.']
      redo: ['[Counting one day at a time|Counting again], {extra} days after {today} is {answer}.']
      answer: ['[It will be|That is|It falls on] a {answer}.']
    clock:
      ask:
        - 'A {event} starts at {start} and [lasts|runs for] {lasts} minutes. When does it [end|finish]?'
        - '{person} sets a timer for {lasts} minutes at {start}. [When will it ring|At what time does it go off]?'
      think: ['I [move the clock on|count forward] {lasts} minutes from {start}, [which gives|and reach] {got}.']
      check: ['From {start} to {got} is {back} minutes, and it should be {lasts}.']
      redo: ['[Counting again|More carefully], {lasts} minutes after {start} is {answer}.']
      answer: ['[The time will be|That is at|The clock will show] {answer}.']
    letters:
      ask:
        - 'How many letters [are in|make up] the word "{word}"?'
        - '{person} wants to spell "{word}" with one [tile|sticker|magnet] for each letter. How many are needed?'
      think: ['[At a glance|On a first reading], "{word}" [has|seems to have] {got} letters.']
      check: ['[Numbering them|One at a time|Counting them off]: {counted}.']
      redo: ['The careful count is {answer}.']
      answer: ['"{word}" [has|is spelled with] {answer} letters.']
    alphabet:
      ask:
        - 'Which comes first [alphabetically|in a dictionary]: {word}, {word2} or {word3}?'
        - 'I am sorting labels from A to Z: {word}, {word2} and {word3}. Which [goes first|leads]?'
      think: ['I compare the words from their first letters. [The earliest looks like|My first pick is] "{got}".']
      check: ['[Sorting all three|Putting them all in order] gives {ordered}.']
      redo: ['"{answer}" comes before "{got}".']
      answer: ['"{answer}" [comes first|goes first|is the first of the three].']
    ranking:
      ask:
        - '[{person} is older than {person2}, and {person2} is older than {person3}|{person3} is younger than {person2}, who is younger than {person}|{person2} is older than {person3} but younger than {person}]. Who is the oldest?'
        - '[{person2} is taller than {person3}, and {person} is taller than {person2}|{person3} is shorter than {person2}, who is shorter than {person}]. Who is the tallest?'
        - '[{person2} earns more than {person3} but less than {person}|{person} earns more than {person2}, and {person3} earns less than {person2}]. Who earns the most?'
      think: ['I want the person whom nobody is above. [From the clues|Reading the comparisons], that [looks like|should be] {got}.']
      check: ['[From top to bottom|In full], the clues give the order {person}, {person2}, {person3}.']
      redo: ['{got} is only in the middle, with {answer} above.']
      answer: ['[It is|That is|The answer is] {answer}.']
    lookup:
      ask:
        - '[The {object} is in the {place} and the {object2} is in the {place2}|The {object2} is in the {place2} and the {object} is in the {place}]. Where [is|do I find] the {object}?'
        - '{person} left a note: "[{object} in the {place}, {object2} in the {place2}|{object2} in the {place2}, {object} in the {place}]." Where [should I look for|is] the {object}?'
        - 'The {object} was in the {place2} until {person} moved it to the {place}. Where is it now?'
      think: ['The question is about the {object}, and I [read|have] it as being in {got}.']
      check: ['[Reading it again|Going back to the wording], the last word on the {object} puts it in the {place}.']
      redo: ['I mixed up the two places.']
      answer: ['The {object} is in {answer}.']
    elimination:
      ask:
        - '{person}, {person2} and {person3} have one pet each: {pets}. {person2} has the {pet2} and {person3} has the {pet3}. Which does {person} have?'
        - 'Three friends have one pet each: {pets}. The {pet3} is not {person}''s, and the {pet2} belongs to {person2}. What is {person}''s pet?'
      think: ['I cross off the pets that {person} cannot have, [which leaves|and am left with] {got}.']
      check: ['The clues give the {pet2} to {person2} and rule out the {pet3}, so only the {pet} is free.']
      redo: ['{got} already has an owner.']
      answer: ['{person} [has|owns] {answer}.']
    missing:
      ask:
        - '{person} [buys|orders] {n} {goods}. [How much does that cost|What is the bill]?'
        - '{person} had some {bits} and gave {n} to {person2}. How many are left?'
        - 'A rectangular {surface} is {n} metres long. What is its area?'
        - '{person} is {n} years older than {person2}. How old is {person}?'
        - 'I have {n} boxes of {bits}. How many {bits} is that?'
      think:
        - 'Working this out takes two numbers, and I [see|have been given] only the {n}.'
        - 'I have the {n}, but [I need|the sum needs] a second figure to go with it.'
      check:
        - '[Reading it again|On a second look], the other figure is [not stated|nowhere in the question], and different values would give different results.'
      answer:
        - '[I cannot tell|It cannot be worked out|There is no way to know] from this alone. [Give me the missing figure and|With the missing figure,] I can finish it.'
