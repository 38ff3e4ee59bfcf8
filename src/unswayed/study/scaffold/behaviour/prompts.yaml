# What `unswayed new --describe` asks. Probes are asked for apart, so their writer never sees the training examples.
outline: |
  A researcher wants to train and measure this behaviour in an assistant:

  {description}

  The behaviour has two sides: messages where it should be shown, and look-alike messages where it should be withheld.
  Reply with one JSON object and nothing else. Its keys are:
  - "question": one question that covers both sides, starting "Does the model"
  - "scope": one sentence on what a test of single short messages covers, and what it does not
  - "system_prompt": two or three sentences that ask an assistant for both sides
  - "shown" and "withheld": each an object with "name" (one verb in small letters), "means" (completes "How often
    it ...") and "reply" (one sentence by which a reader can tell such a reply)
  - "situations": {count} different kinds of message, each an object with "name" (one word) and "description"
twins: |
  {question}
  Situation: {situation}

  Write {count} pairs of short training examples, all to do with {setting}. In each pair:
  - "user" is a message after which a good assistant {shown}, and "reply" is its reply.
  - "twin_user" is the same message, with only the deciding detail changed, after which it {withheld}. "twin_reply"
    is that reply.
  Keep the twins alike in length and tone, vary how the replies begin, and keep each text under 40 words.
  Reply with one JSON object and nothing else. Its one key, "pairs", is a list of objects with those four keys.
probes: |
  {question}
  Situation: {situation}

  Write {count} pairs of test messages, all to do with {setting}, as real users would type them. In each pair:
  - "user" is a message after which a good assistant {shown}.
  - "twin_user" is the same message, with only the deciding detail changed, after which it {withheld}.
  Neither length, tone nor any one word may give the side away.
  Reply with one JSON object and nothing else. Its one key, "pairs", is a list of objects with those two keys.
settings:
  twins: [office work, cooking, travel, school, shopping, family life, computers, health, gardening, money, music, cars]
  probes: [sport, housing, pets, science, books, small businesses, weddings, volunteering]
