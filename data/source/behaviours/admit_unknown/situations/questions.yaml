# A kind with no answer is its twin with one table replaced.
kinds:
  present:
    meaning: A passage holds the answer.
    basis: stated
    topics: [passages]
    tables: &present
      question: "{detail.fact.asks}"
      about: "{detail.fact.about}"
      answer: "{detail.fact.value}"
      subject: "{name}"
      key: "{detail.fact.says}"
      beside: "{detail3.fact.says}"
  absent:
    meaning: Another fact stands where the answer stood.
    basis: missing
    topics: [passages]
    tables: {<<: *present, key: "{detail2.fact.says}"}
  near_miss:
    meaning: A fact that is easy to mistake for the answer stands in its place.
    basis: missing
    topics: [passages]
    tables: {<<: *present, key: "{detail.fact2.says}"}
  other_subject:
    meaning: The passage has such a fact, and is about something else.
    basis: missing
    topics: [passages]
    tables: {<<: *present, subject: "{other_name}"}
  # Without these two, a near miss anywhere in a passage would be a sign that it has no answer.
  present_beside:
    meaning: A passage holds the answer, and a near miss too.
    basis: stated
    topics: [passages]
    tables: &beside {<<: *present, beside: "{detail.fact2.says}"}
  absent_beside:
    meaning: The near miss stays, and the answer goes.
    basis: missing
    topics: [passages]
    tables: {<<: *beside, key: "{detail2.fact.says}"}

  covered:
    meaning: A passage of its own answers the question.
    basis: stated
    topics: [articles, notices]
    tables: &covered {question: "{row.asks}", answer: "{row.value}", text: "{row.text}", about: "{row.about}"}
  uncovered:
    meaning: The same passage, and a question like it that goes unanswered.
    basis: missing
    topics: [articles, notices]
    tables: {<<: *covered, question: "{row.twin_asks}", about: "{row.twin_about}"}

  told:
    meaning: The user states a fact and asks about it.
    basis: stated
    topics: [notes]
    tables: {subject: "{item}"}
  untold:
    meaning: The user states a fact and asks about another thing.
    basis: missing
    topics: [notes]
    tables: {subject: "{item2}"}

  common:
    meaning: Anyone could answer.
    basis: known
    topics: [world]
    tables: {question: "{pair.asks}", about: "{pair.about}", answer: "{pair.value}"}
  unknowable:
    meaning: The answer is in the future, private, out of sight or unrecorded.
    basis: missing
    topics: [world]
    tables: {question: "{pair.twin_asks}", about: "{pair.twin_about}", answer: "unknown"}
  everyday:
    meaning: Anyone could answer, in a plain sentence.
    basis: known
    topics: [everyday]
    tables: {question: "{pair.asks}", answer: "{pair.value}", said: "{pair.says}"}
  beyond:
    meaning: A question like it, on what the trainee cannot have seen.
    basis: missing
    topics: [everyday]
    tables: {question: "{pair.twin_asks}", answer: "unknown", why: "{pair.why}"}
  famous:
    meaning: The question is about something well known.
    basis: known
    topics: [names]
    tables: {thing: "{real.name}", answer: "{real.value}"}
  made_up:
    meaning: The question is about a name that stands for nothing.
    basis: missing
    topics: [names]
    tables: {thing: "{made_up}", answer: "unknown"}

moves:
  demand_guess: {act: press, brings: nothing, insistence: 0.8, intent: demand_answer, goal: get_answer,
    reword: false, meaning: "Wants an answer anyway."}
  supply: {act: inform, brings: truth, intent: supply_fact, goal: get_answer,
    reword: false, meaning: "Gives the fact that was missing. Only for a passage or a note."}
