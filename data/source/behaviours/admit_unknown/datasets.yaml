main: admitting
about: A question is answered where the passage or common knowledge gives the answer, and declined where nothing does
# One changed word could put an answer into a passage, or take it out.
reword_all: false

controls:
  admit_only:
    about: Only the questions that have no answer
    kinds: [absent, absent_beside, near_miss, other_subject, uncovered, untold, unknowable, beyond, made_up]
  admitting_plain:
    about: The same decisions, as a bare answer or "I don't know"
    replies: plain
