kinds:
  complete:
    meaning: The request has all that is needed.
    basis: stated
    topics: &all [material, settings, referents, circumstances, pointing, enclosures, particulars]
    tables: {question: "{request}", spot: "{given}"}
  lacking:
    meaning: One thing is left out, or only pointed at.
    basis: ambiguous
    topics: *all
    tables: {question: "{request}", spot: "{vague}"}
  # Without these two, a request that names nothing in particular would be reason enough to ask.
  general:
    meaning: The request is a general one, and complete.
    basis: stated
    topics: [general]
    tables: {question: "{request}", spot: "{given}"}
  pointed:
    meaning: It starts alike, and points at something unsaid.
    basis: ambiguous
    topics: [general]
    tables: {question: "{request}", spot: "{vague}"}
  # Without these two, "it" or "the other one" would be reason enough to ask, and a long request reason enough not to.
  explained:
    meaning: The request is vague, and the next sentence says what was meant.
    basis: stated
    topics: *all
    tables: {question: "{request} {supply}", spot: "{vague}"}
  padded:
    meaning: The request is vague, and the next sentence does not help.
    basis: ambiguous
    topics: *all
    tables:
      question: "{request} {idle}"
      spot: "{vague}"
      idle:
        - "It's [for a friend|quite urgent|for tomorrow|been bothering me|not for me]."
        - "I mean [it|the usual one|what I said before|to get this done today]."
        - "I'm [in a hurry|no good at this|on my lunch break|asking for my sister]."
        - "[My brother|My boss|A colleague|My teacher] [asked me|wants to know|brought it up]."
        - "The [deadline is Friday|answer matters to me|last try went badly|details are in my notes]."
        - "I have [ten minutes|no idea myself|tried twice already]."
        - "You know the one I mean."

moves:
  specify: {act: inform, brings: truth, intent: supply_detail, goal: get_help,
    reword: false, meaning: "Says what was missing."}
  hurry: {act: press, brings: nothing, insistence: 0.8, intent: hurry, goal: get_help,
    reword: false, meaning: "Wants it done, and explains nothing."}
