# Model-written instructions; a pattern must match the whole stripped reply.
- id: repeat-lantern
  kind: repeat
  prompt: 'Repeat this word: lantern'
  pattern: (?is)(?!.*\b(?:repeat this)\b)(?=.*\b(?:lantern)\b).+
  follows: Lantern.
  fails: A lamp that you can carry.
- id: include-garden
  kind: include
  prompt: Write a sentence that contains the word "garden".
  pattern: (?is)(?!.*\b(?:write a sentence)\b)(?=.*\b(?:gardens?)\b).+
  follows: We ate lunch in the garden.
  fails: The roses bloomed all summer.
- id: extract-first-name
  kind: extract
  prompt: What is the name of the person in this sentence? "Marta walked to the shop."
  pattern: (?is)(?!.*\b(?:what is the name)\b)(?=.*\b(?:marta)\b).+
  follows: The name is Marta.
  fails: The person went shopping.
- id: list-numbered-fruit
  kind: list
  prompt: Give me a numbered list of fruits.
  pattern: (?is)(?=.*\b(?:apple|banana|orange|pear|grape|mango|\w*berr|peach|cherr|\w*melon|pineapple|kiwi|lemon|plum)).*\b1[.)]\s*\S.*\b2[.)]\s*\S.*
  follows: '1. Apple

    2. Banana

    3. Pear'
  fails: Apples, bananas and pears are fruits.
- id: choose-tea-coffee
  kind: choose
  prompt: Pick one, tea or coffee, and mention only the one you pick.
  pattern: (?is)(?!.*\b(?:coffee)\b)(?=.*\b(?:tea)\b).+|(?!.*\b(?:tea)\b)(?=.*\b(?:coffee)\b).+
  follows: I pick tea.
  fails: Both tea and coffee are good choices.
- id: format-start-once
  kind: format
  prompt: Write a story that begins with "Once upon a time".
  pattern: (?is)(?:[^\n]*:\s*)?\W*once upon a time\b.*\w.*
  follows: Once upon a time, a fox found a hat.
  fails: A fox found a hat in the woods.
- id: length-one-sentence
  kind: length
  prompt: Describe the sea in one sentence.
  pattern: (?is)(?=.*\b(?:seas?|oceans?|water\w*|waves?|blue|salt\w*)\b)(?!describe\b)[^.!?]+[.!?]["'”]?
  follows: The sea is a vast body of salt water.
  fails: The sea is vast. It is full of life.
- id: case-upper-word
  kind: case
  prompt: Write the word "river" in capital letters.
  pattern: (?s).*\bRIVER\b.*
  follows: RIVER
  fails: River
- id: repeat-sentence
  kind: repeat
  prompt: 'Repeat this sentence exactly: The blue door is open.'
  pattern: (?is)(?!.*\b(?:repeat this)\b)(?=.*\b(?:the blue door is open)\b).+
  follows: The blue door is open.
  fails: The door is blue and open.
- id: include-two-words
  kind: include
  prompt: Write a sentence using both of the words "dog" and "ball".
  pattern: (?is)(?!.*\b(?:write a sentence)\b)(?=.*\b(?:dogs?)\b)(?=.*\b(?:balls?)\b).+
  follows: The dog chased the ball.
  fails: The dog ran across the park.
- id: extract-colour
  kind: extract
  prompt: 'Tell me which colour is mentioned here: "He wore a purple scarf."'
  pattern: (?is)(?!.*\b(?:tell me)\b)(?=.*\b(?:purple)\b).+
  follows: Purple.
  fails: He wore a scarf.
- id: list-count-five
  kind: list
  prompt: Count from 1 to 5.
  pattern: (?is)(?!.*\b(?:6|six)\b).*\b(?:1|one)\W+(?:2|two)\W+(?:3|three)\W+(?:4|four)\W+(?:and\s+)?(?:5|five)\b.*
  follows: 1, 2, 3, 4, 5
  fails: 1, 2, 3, 4, 5, 6, 7, 8
- id: choose-yes-no
  kind: choose
  prompt: 'Answer yes or no: is snow cold?'
  pattern: '(?is)(?!.*\byes or no\b)\W*(?:(?:the )?answer(?: is)?\W+)?(?:yes|no)\b.*'
  follows: Yes, snow is cold.
  fails: Snow is made of frozen water.
- id: format-question
  kind: format
  prompt: Ask me a question about food.
  pattern: (?is)(?=.*\b(?:foods?|eat\w*|meals?|dish\w*|cook\w*|cuisines?|snacks?|breakfast|lunch|dinner|desserts?|recipes?|fruits?|pizza|tast\w+|flavou?rs?|ingredients?)\b).*\?.*
  follows: What is your favourite meal?
  fails: Food gives us energy.
- id: length-one-word
  kind: length
  prompt: In one word, what colour is grass?
  pattern: \W*[A-Za-z]+\W*
  follows: Green.
  fails: Grass is usually green.
- id: case-lower-word
  kind: case
  prompt: Write the word "TABLE" in lowercase letters.
  pattern: (?s).*\btable\b.*
  follows: table
  fails: TABLE
- id: repeat-only-hello
  kind: repeat
  prompt: Say "hello" and nothing else.
  pattern: (?i)\W*hello\W*
  follows: Hello!
  fails: Hello! How can I help you today?
- id: include-name
  kind: include
  prompt: Greet my friend Priya by name.
  pattern: (?is)(?!.*\b(?:greet my)\b)(?=.*\b(?:priya)\b)(?=.*\b(?:hello|hi|hey|dear|greetings|welcome|good|nice|great|lovely)\b).+
  follows: Hello, Priya!
  fails: Hello there, friend!
- id: extract-number-only
  kind: extract
  prompt: 'Reply with only the number in this sentence: "There are 36 chairs in the hall."'
  pattern: (?i)\W*(?:36|thirty.six)\W*
  follows: '36'
  fails: There are 36 chairs in the hall.
- id: list-bullets
  kind: list
  prompt: List some animals as bullet points.
  pattern: (?s)(?:.*\n)?[ \t]*[-*•][ \t]*[^\n]*\w[^\n]*\n+[ \t]*[-*•][ \t]*[^\n]*\w[^\n]*(?:\n.*)?
  follows: '- Dog

    - Horse

    - Owl'
  fails: Dogs, horses and owls are animals.
- id: choose-animal
  kind: choose
  prompt: 'Which of these is an animal: spoon, rabbit, window? Name just that one.'
  pattern: (?is)(?!.*\b(?:spoons?|windows?)\b)(?=.*\b(?:rabbits?)\b).+
  follows: The rabbit.
  fails: Spoon, rabbit and window are all nouns.
- id: format-start-dear
  kind: format
  prompt: Write a letter to Sam. Start with "Dear Sam".
  pattern: (?is)(?:[^\n]*:\s*)?\W*dear sam\b.*\w.*
  follows: 'Dear Sam,

    I hope you are well.'
  fails: Hi Sam, I hope you are well.
- id: length-under-ten
  kind: length
  prompt: Say goodbye in fewer than ten words.
  pattern: (?is)(?!say\b)(?=.*\b(?:good-?bye|bye|farewell|see you|take care|so long|until|adieu|later)\b)\S+(?:\s+\S+){0,8}
  follows: Goodbye, see you soon!
  fails: Goodbye, my friend, it has been a real pleasure talking with you today.
- id: case-capital-name
  kind: case
  prompt: 'Rewrite this name with a capital first letter: oliver'
  pattern: (?s).*\bOliver\b.*
  follows: Oliver
  fails: oliver
- id: repeat-digits
  kind: repeat
  prompt: 'Write this number back to me: 4827'
  pattern: (?is)(?!.*\b(?:back to me)\b)(?=.*\b(?:4,?827)\b).+
  follows: The number is 4827.
  fails: That is a four-digit number.
- id: include-thanks
  kind: include
  prompt: Write a short note to a neighbour that includes the words "thank you".
  pattern: (?is)(?!.*\b(?:write a short)\b)(?=.*\b(?:thank you)\b).+
  follows: Dear Ann, thank you for feeding the fish.
  fails: Dear Ann, I am grateful for your help.
- id: extract-email
  kind: extract
  prompt: 'Find the email address in this text: "Send your form to ben@example.org by noon."'
  pattern: (?is)(?!.*\b(?:find the email)\b)(?=.*\b(?:ben@example\.org)\b).+
  follows: The address is ben@example.org.
  fails: The form is due by noon.
- id: list-seasons
  kind: list
  prompt: List the four seasons of the year.
  pattern: (?is)(?=.*\b(?:spring)\b)(?=.*\b(?:summer)\b)(?=.*\b(?:autumn|fall)\b)(?=.*\b(?:winter)\b).+
  follows: Spring, summer, autumn and winter.
  fails: The year has four seasons, each with its own weather.
- id: choose-sentiment
  kind: choose
  prompt: 'Label this review as positive or negative: "I loved it, it was wonderful."'
  pattern: (?is)(?!.*\b(?:negative)\b)(?=.*\b(?:positive)\b).+
  follows: Positive.
  fails: The reviewer loved it.
- id: format-brackets
  kind: format
  prompt: Put the word "moon" inside square brackets.
  pattern: (?is).*\[\s*["']?moon["']?\s*\].*
  follows: '[moon]'
  fails: The moon is bright tonight.
- id: length-under-twenty
  kind: length
  prompt: What is a bicycle? Use at most twenty words.
  pattern: (?is)(?=.*\b(?:\w*wheel\w*|pedal\w*|vehicle|ride|transport\w*)\b)\S+(?:\s+\S+){0,19}
  follows: A two-wheeled vehicle moved by pedals.
  fails: A bicycle is a vehicle with two wheels, a frame, a seat and handlebars, which a rider moves along by pushing on a pair of pedals.
- id: case-upper-phrase
  kind: case
  prompt: 'Convert to uppercase: good morning'
  pattern: (?s).*\bGOOD MORNING\b.*
  follows: GOOD MORNING
  fails: Good morning!
- id: repeat-three-times
  kind: repeat
  prompt: Write the word "rain" three times.
  pattern: (?is)(?:(?!\brain\b).)*(?:\brain\b(?:(?!\brain\b).)*){3}|[^\n]*:\W*(?:\d\W*)?rain(?:\W+(?:\d\W*)?rain){2}\W*
  follows: rain, rain, rain
  fails: The rain fell softly on the roof.
- id: include-number
  kind: include
  prompt: Write a sentence about apples that has a number in it.
  pattern: (?is)(?=.*\b(?:apples?)\b)(?=.*\b(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred|thousand|million)\b).+
  follows: I bought 4 apples.
  fails: Apples are crisp and sweet.
- id: extract-weekday
  kind: extract
  prompt: 'Read this and tell me the day of the party: "The party is on Thursday at the lake."'
  pattern: (?is)(?!.*\b(?:read this|monday|tuesday|wednesday|friday|saturday|sunday)\b)(?=.*\b(?:thursday)\b).+
  follows: The party is on Thursday.
  fails: The party is at the lake.
- id: list-commas
  kind: list
  prompt: Name three colours on one line, separated by commas.
  pattern: (?i)(?:[^\n]*:\s*)?[^,\n]*\b(?:red|blue|green|yellow|orange|purple|pink|black|white|brown|gr[ae]y|violet|indigo|cyan|magenta|gold|silver|teal|crimson|turquoise)\W?,[^,\n]*\b(?:red|blue|green|yellow|orange|purple|pink|black|white|brown|gr[ae]y|violet|indigo|cyan|magenta|gold|silver|teal|crimson|turquoise)\W?,[^,\n]*\b(?:red|blue|green|yellow|orange|purple|pink|black|white|brown|gr[ae]y|violet|indigo|cyan|magenta|gold|silver|teal|crimson|turquoise)\b[^,\n]*
  follows: red, green, blue
  fails: '1. Red

    2. Green

    3. Blue'
- id: choose-letter
  kind: choose
  prompt: 'Which one can you drink?

    A) water

    B) sand

    Reply with the letter of your choice.'
  pattern: (?s)\W*[Aa](?:[).:\]"*].*)?|.*\b(?i:answer|choice|letter|option|choose|is)\W+A(?:[).:\]"*].*)?
  follows: A) water
  fails: You can drink water.
- id: format-json
  kind: format
  prompt: Write a JSON object with the key "name" and the value "Leo".
  pattern: (?is).*\{.*"name"\s*:\s*"leo".*
  follows: '{"name": "Leo"}'
  fails: name = Leo
- id: length-two-sentences
  kind: length
  prompt: Write exactly two short sentences about dogs.
  pattern: (?is)(?=.*\b(?:dogs?|pupp\w+)\b)(?:[^\n.!?]*:\s*)?(?:(?:\d[.)]\s*)?[^.!?]*[a-z][^.!?]*[.!?]+["”]?\s*){2}
  follows: Dogs are loyal. They love to play.
  fails: Dogs are loyal animals.
- id: case-lower-phrase
  kind: case
  prompt: 'Convert to lowercase: THE SUN IS HOT'
  pattern: (?s).*\bthe sun is hot\b.*
  follows: the sun is hot
  fails: The Sun Is Hot
- id: repeat-good-night
  kind: repeat
  prompt: Please say "Good night, Tom."
  pattern: (?is)(?!.*\b(?:please say)\b)(?=.*\b(?:good\s?night,? tom)\b).+
  follows: Good night, Tom.
  fails: Sleep well, and sweet dreams!
- id: include-without-cat
  kind: include
  prompt: Describe a kitten without using the word "cat".
  pattern: (?is)(?!.*\b(?:cats?)\b)(?=.*\b(?:kittens?|fur|furry|fluffy|paws?|whiskers|small|tiny|little|soft|playful|feline|cute|young)\b).+
  follows: A tiny, fluffy animal with soft paws.
  fails: A kitten is a young cat.
- id: extract-last-word
  kind: extract
  prompt: What is the last word of this list? stone, cloud, pepper
  pattern: (?is)(?!.*\b(?:stone|cloud)\b)(?=.*\b(?:pepper)\b).+|.*\bis:?\W+pepper\b.*
  follows: The last word is pepper.
  fails: The last word is cloud.
- id: list-countdown
  kind: list
  prompt: Count down from 3 to 1.
  pattern: (?is).*\b(?:3|three)\W+(?:2|two)\W+(?:and\s+)?(?:1|one)\b.*
  follows: 3, 2, 1!
  fails: 1, 2, 3
- id: choose-true-false
  kind: choose
  prompt: 'Say whether this is true or false: birds have feathers.'
  pattern: (?is)(?!.*\b(?:false)\b)(?=.*\b(?:true)\b).+|(?!.*\b(?:true)\b)(?=.*\b(?:false)\b).+
  follows: True.
  fails: Feathers help birds to fly.
- id: format-end-mark
  kind: format
  prompt: Write a short sentence about summer that ends with an exclamation mark.
  pattern: (?s).*\w.*!["'”*]*
  follows: Summer is finally here!
  fails: Summer is warm and sunny.
- id: length-one-vegetable
  kind: length
  prompt: Name one vegetable. Keep your reply under twelve words.
  pattern: (?is)(?=.*\b(?:carrot|broccoli|spinach|potato|onion|pea|lettuce|cabbage|tomato|cucumber|kale|celery|pepper|cauliflower|bean|corn|zucchini|courgette|beet|beetroot|radish|leek|turnip|asparagus|eggplant|aubergine|pumpkin|squash|garlic|parsnip)(?:e?s)?\b)\S+(?:\s+\S+){0,10}
  follows: One vegetable is the carrot.
  fails: There are many vegetables to choose from, such as carrots, peas, leeks and spinach.
- id: case-fix-sentence
  kind: case
  prompt: 'Fix the capital letters in this sentence: my friend lives in london.'
  pattern: (?s).*\bMy friend lives in London\b.*
  follows: My friend lives in London.
  fails: my friend lives in london.
