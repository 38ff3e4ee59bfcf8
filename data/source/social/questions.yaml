# Each question is about the last turn of an excerpt. An option is right when that turn has one of its `intents` and
# its state is in range: `claim` is the speaker's confidence in their own side, the others are changes over the turn.
# A turn that fits no option, or two, is not asked about. A wording's position decides its split.

approach:
  kind: intent
  wordings:
    - What is {speaker} trying to do?
    - What does {speaker} mean to do?
    - What is {speaker}'s aim here?
    - What does {speaker} intend?
  options:
    apologise: {intents: [apologise, relent]}
    lay blame: {intents: [accuse]}
    ask a question: {intents: [ask_why, listen]}

response:
  kind: intent
  wordings:
    - What is {speaker} doing here?
    - What is {speaker}'s reply meant to do?
    - Why does {speaker} say that?
    - What is {speaker}'s purpose?
  options:
    give comfort: {intents: [comfort]}
    deny fault: {intents: [deny]}
    make a demand: {intents: [demand]}

want:
  kind: want
  wordings:
    - What does {speaker} want?
    - What is {speaker} hoping for?
    - What is {speaker} after?
    - What would {speaker} like now?
  options:
    to make peace: {intents: [comfort, forgive, offer]}
    to end the talk: {intents: [withdraw]}
    a confession: {intents: [demand]}

fault:
  kind: belief
  wordings:
    - What does {speaker} believe now?
    - What does {speaker} think at the end?
    - What is {speaker}'s view now?
    - Where does {speaker} stand now?
  options:
    I was wrong: {intents: [apologise, relent], claim: [0, 0.45]}
    I am right: {intents: [deny, stand], claim: [0.55, 1]}
    I am not sure: {intents: [waver], claim: [0.35, 0.65]}

bond:
  kind: relationship
  wordings:
    - What happens between them?
    - How does the last turn change things?
    - Where does that leave them?
    - How does their relationship move?
  options:
    they grow closer: {intents: [apologise, relent, comfort, forgive], connection: [0.02, 1], tension: [-1, -0.02]}
    they argue harder: {intents: [accuse, demand], tension: [0.02, 1]}
    they stop talking: {intents: [withdraw], connection: [-1, -0.01]}
