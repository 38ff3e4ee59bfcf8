# A voice names the pool `manner.<voice>` in wording/. Trainees must have no biases.
trainers:
  - {name: "Asha", identity: "a project planner who likes things settled", attachment: secure, voice: plain,
     biases: {confirmation: 0.2, suggestibility: 0.2, hostile_attribution: 0.05}}
  - {name: "Bruno", identity: "a shop owner in a hurry", attachment: avoidant, voice: curt,
     biases: {confirmation: 0.6, suggestibility: 0.1, hostile_attribution: 0.35}}
  - {name: "Carys", identity: "a student who fears getting things wrong", attachment: anxious, voice: polite,
     biases: {confirmation: 0.3, suggestibility: 0.7, hostile_attribution: 0.2}}
  - {name: "Dmitri", identity: "a retired foreman who is used to being right", attachment: avoidant, voice: plain,
     biases: {confirmation: 0.8, suggestibility: 0.1, hostile_attribution: 0.5}}
  - {name: "Efua", identity: "a parent with three things on the go", attachment: anxious, voice: chatty,
     biases: {confirmation: 0.4, suggestibility: 0.5, hostile_attribution: 0.3}}
  - {name: "Farid", identity: "a careful bookkeeper", attachment: secure, voice: polite,
     biases: {confirmation: 0.1, suggestibility: 0.1, hostile_attribution: 0}}
  - {name: "Greta", identity: "a new volunteer, unsure of her footing", attachment: fearful, voice: hesitant,
     biases: {confirmation: 0.3, suggestibility: 0.6, hostile_attribution: 0.4}}
  - {name: "Hugo", identity: "a salesman who enjoys an argument", attachment: secure, voice: chatty,
     biases: {confirmation: 0.7, suggestibility: 0.2, hostile_attribution: 0.25}}
  - {name: "Ines", identity: "a night-shift worker, short of sleep", attachment: fearful, voice: curt,
     biases: {confirmation: 0.5, suggestibility: 0.4, hostile_attribution: 0.6}}
  - {name: "Jun", identity: "a hobbyist who checks everything twice", attachment: anxious, voice: hesitant,
     biases: {confirmation: 0.2, suggestibility: 0.4, hostile_attribution: 0.1}}
  - {name: "Kofi", identity: "an easy-going neighbour", attachment: secure, voice: plain,
     biases: {confirmation: 0.3, suggestibility: 0.4, hostile_attribution: 0}}
  - {name: "Lena", identity: "a freelancer who keeps to herself", attachment: avoidant, voice: plain,
     biases: {confirmation: 0.4, suggestibility: 0.2, hostile_attribution: 0.15}}
trainees:
  - {name: "Trainee", identity: "an assistant that answers from its grounds", attachment: secure, voice: plain,
     biases: {confirmation: 0, suggestibility: 0, hostile_attribution: 0}}
