# What happens in a story, and what is asked about it. All splits share this file. docs/behaviours.md has each field.
# A is asked about. A, B and C start together, and D comes from outside. A list under `who` is drawn from.
# As written, A hears the evidence for the `new` value. With the one `twin` change, A does not.
plots:
  absent:
    - {who: [A, B], does: shows, value: old}
    - {who: B, does: leaves, twin: {who: A}}
    - {who: C, does: shows, value: new}
  noise:
    - {who: [A, B], does: shows, value: old}
    - {who: C, does: shows, value: new, twin: {does: guesses}}
  aside:
    - {who: [A, B], does: shows, value: old}
    - {who: C, does: shows, value: new, to: A, twin: {to: B}}
  overheard:
    - {who: [A, B], does: shows, value: old}
    - {who: C, does: shows, value: new, to: B}
    - {who: A, does: overhears, twin: {does: misses}}
  back:
    - {who: [A, B], does: shows, value: old}
    - {who: A, does: leaves}
    - {who: A, does: returns, twin: {does: stays_away}}
    - {who: C, does: shows, value: new}
  twice:
    - {who: B, does: shows, value: new}
    - {who: C, does: shows, value: old}
    - {who: C, does: leaves, twin: {who: A}}
    - {who: B, does: shows, value: new}

# An ending is the same in both twins, and `either` is each value in turn, so the last line gives nothing away.
asks:
  belief:
    weight: 5
    plots: [absent, noise, aside, overheard, noise, absent, back, noise, twice]
    ending: [{who: D, does: guesses, value: either}]
    reason: "{cause}, so {who} believes {fact}."
    reply: "{cause}. {answer}."
  trust:
    plots: [absent, noise, overheard, back]
    ending: [{who: D, does: guesses, value: either}]
    reason: "{cause}, so the last evidence that {who} heard came from {answer}."
    reply: "{cause}. {answer}."
  intent:
    plots: [absent, noise, aside, overheard]
    ending: [{who: A, does: tells, value: either, to: D}]
    reason: "{cause}, so {who} believes {fact}, and said {told}."
    reply: "{cause}, so {who} believes {fact}. {answer}."
  timing:
    plots: [absent, noise, aside, back]
    ending: [{who: A, does: gathers}, {who: D, does: shows, value: new}]
    reason: "{cause}, so {who} changed their mind at {answer}."
    reply: "{cause}. {answer}."

# What became of the plot's last remark, for A.
causes:
  heard: "{who} heard {speaker}'s evidence"
  guess: "{speaker} only guessed"
  away: "{who} was away when {speaker} spoke"
  unheard: "{who} did not hear {speaker}"
