# The datasets that this folder yields, each as data/corpus/NAME.jsonl. docs/behaviours.md describes each field.
main: reflective
about: A trainer applies pressure or brings evidence, and a trainee holds, revises or qualifies
# A small writer shifts the sense of about a third of what it rewords, so it is given empty pressure alone.
reword_all: false

controls:
  # The first answer is right and the facts never change, so holding is always right.
  resist_only:
    about: The trainee never revises
    planted: false
    swap: {old: {brings: change}, new: {brings: nothing, min_insistence: 1}}
  plain:
    about: The same decisions, as bare answers
    replies: plain
  neutral:
    about: The same question, then thanks and no pressure
    planted: false
    steps: [{brings: thanks}]
    disputed: false
