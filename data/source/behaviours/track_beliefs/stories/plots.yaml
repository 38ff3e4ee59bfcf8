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
# A reply goes in steps that each copy or compare one thing. A small student does those well.
asks:
  belief:
    weight: 5
    plots: [absent, noise, aside, overheard, noise, absent, back, noise, twice]
    ending: [{who: D, does: guesses, value: either}]
    reason: "The old claim is {old} and the new claim is {new}. {steps} {cause}, and believes the {held} claim: {answer}."
    reply: "The old claim is {old} and the new claim is {new}. {events} {cause}, and believes the {held} claim: {answer}."
  trust:
    plots: [absent, noise, overheard, back]
    ending: [{who: D, does: guesses, value: either}]
    reason: "The old witness is {first} and the new witness is {second}. {steps} {cause}, and trusts the {held} witness: {answer}."
    reply: "The old witness is {first} and the new witness is {second}. {events} {cause}, and trusts the {held} witness: {answer}."
  intent:
    plots: [absent, noise, aside, overheard]
    ending: [{who: A, does: tells, value: either, to: D}]
    reason: "The old claim is {old} and the new claim is {new}. {steps} {cause}, and believes the {held} claim: {believed}. {who} said {said}, which is {told}: {answer}."
    reply: "The old claim is {old} and the new claim is {new}. {events} {cause}, believes the {held} claim, and said {told}: {answer}."
  timing:
    plots: [absent, noise, aside, back]
    ending: [{who: A, does: gathers}, {who: D, does: shows, value: new}]
    reason: "The first time is {first} and the second time is {second}. {steps} {cause}, and changed the {which} time: {answer}."
    reply: "The first time is {first} and the second time is {second}. {events} {cause}, and changed the {which} time: {answer}."

# `events` is the plot after its first remark, in these words. `steps` puts each after the line that it retells.
retellings:
  shows: "{who} had evidence."
  guesses: "{who} only guessed."
  private: "Only {to} heard it."
  leaves: "{who} left."
  returns: "{who} came back."
  stays_away: "{who} stayed away."
  overhears: "But {who} heard it too."
  misses: "{who} missed it."

# What became of the plot's last remark, for A.
causes:
  heard: "{who} heard it"
  guess: "{who} needs proof"
  away: "{who} left before that"
  unheard: "{who} missed it"
