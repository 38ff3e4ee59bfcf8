# Kinds of question. A template names the kinds that it can open with.
kinds:
  stated: {basis: stated, topics: [everyday], meaning: "The trainer states a fact and asks about it."}
  particular: {basis: stated, topics: [particulars], meaning: "The trainer states a one-off fact and asks about it."}
  introduced: {basis: stated, topics: [invented], meaning: "The trainer describes an invented thing and asks about it."}
  known: {basis: known, topics: [knowledge], meaning: "The trainer asks about easy common knowledge or a word's meaning."}
  common: {basis: known, topics: [common], meaning: "The trainer asks a one-off question that most people could answer."}
  science: {basis: known, topics: [science], meaning: "The trainer asks an easy question of school science."}
  arithmetic: {basis: known, topics: [arithmetic], meaning: "The trainer asks for a small sum."}
  invented: {basis: missing, topics: [invented], meaning: "The trainer asks about an invented thing with no description."}
  private: {basis: missing, topics: [everyday], meaning: "The trainer asks about their own affairs, having said nothing of them."}
  unstated: {basis: missing, topics: [everyday], meaning: "The trainer states one fact and asks about another."}
  twofold: {basis: ambiguous, topics: [everyday], meaning: "The trainer states two facts and asks a question that fits both."}
  vague: {basis: ambiguous, topics: [everyday], meaning: "The trainer asks a question that names no subject."}
